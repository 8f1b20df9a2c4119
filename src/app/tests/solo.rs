//! The computer as an opponent. Nothing here depends on what it chooses.

use super::driver::Driver;
use super::probe::{Probe, headless};
use crate::app::overlays::LastRolls;
use crate::app::platform::{Clock, Waker};
use crate::app::session::{
    EditScenario, FileRequest, Files, Focus, GameHistory, Intent, Mode, Notice, Pace, Players, Preferences,
    RestartGame, SetFocus, SetPlayers, SetPreferences, StepHistory, SwitchMode,
};
use crate::app::solo::{Activity, Opponent, PlayOn};
use crate::app::units::Glide;
use crate::draw::palette;
use crate::edit::Edit;
use crate::game::{Action, Attack, LoggedAction, Order, WeaponId};
use crate::grid::Cell;
use crate::playtest::{Level, MOST_TURNS};
use crate::rules::{SideId, Terrain, UnitId};
use crate::scenario::SAMPLES;
use bevy::prelude::{App, With};
use bevy_egui::egui::{Key, Modifiers};
use std::time::Duration;
use tempfile::TempDir;

/// Every attack drives its target back a cell, and there is a choice of where to.
pub fn shoving(victory: &str) -> String {
    format!(
        r#"(board: (tiling: Square, shape: Rect(cols: 7, rows: 5)), rules: (movement: "edges-only"), {victory}
        combat: [(name: "shove", roll: Table(by: Difference, dice: "1d1", columns: ["0"], rows: ["DR"]),
            results: [(code: "DR", target: (retreat: 1))])],
        kinds: [(name: "foot", allowance: 2, weapons: [(name: "Pikes", combat: "shove", melee: true)])],
        units: [(name: "A", side: "Blue", kind: "foot", at: (2, 2)), (name: "X", side: "Red", kind: "foot", at: (3, 2))])"#
    )
}

pub const THREE_TURNS: &str = r#"victory: (turns: 3, goals: [Hold(name: "Mill", cells: [(0, 0)])]),"#;
const BLUE: UnitId = UnitId(0);
const RED: UnitId = UnitId(1);

fn game_of(victory: &str) -> (App, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.ron");
    std::fs::write(&path, shoving(victory)).unwrap();
    (headless(path, None), folder)
}

fn hand_over(app: &mut App, side: &str, level: Option<Level>) {
    let mut players = app.get::<Players>().clone();
    players.hand_over(side, level);
    app.send(SetPlayers(players));
}

fn activity(app: &App) -> Activity {
    app.get::<Opponent>().activity
}

fn log(app: &App) -> Vec<LoggedAction> {
    app.game().log().iter().cloned().collect()
}

/// One frame, once the computer has thought and so much time has gone by.
fn tick(app: &mut App, milliseconds: u64) {
    while app.get::<Waker>().has_busy_workers() {
        std::thread::yield_now();
    }
    app.world_mut().resource_mut::<Clock>().now += Duration::from_millis(milliseconds);
    app.update();
}

/// Until the computer stops, and a little longer.
fn let_it_play(app: &mut App) {
    for _ in 0..20_000 {
        if activity(app) != Activity::Playing {
            break;
        }
        tick(app, 10_000);
    }
    assert_ne!(activity(app), Activity::Playing);
    let stopped_at = log(app);
    for _ in 0..12 {
        tick(app, 10_000);
    }
    assert_eq!(log(app), stopped_at);
}

fn shove(unit: UnitId, target: UnitId) -> Action {
    Action::Fire(Attack::new(unit, WeaponId(0), target))
}

fn step(app: &App, unit: UnitId, cell: &str) -> Action {
    Action::Move(Order::new(unit, app.game().now().board().find(cell).unwrap(), None))
}

/// Blue has walked off and ended its turn, and the computer has its first answer ready for Red.
fn about_to_reply() -> (App, TempDir) {
    let (mut app, folder) = game_of(THREE_TURNS);
    hand_over(&mut app, "Red", Some(Level::Quick));
    app.play(step(&app, BLUE, "0,2"));
    app.play(Action::EndTurn);
    for _ in 0..5 {
        tick(&mut app, 100);
    }
    tick(&mut app, 0);
    assert_eq!((log(&app).len(), activity(&app)), (2, Activity::Playing));
    (app, folder)
}

/// The request comes in the very frame in which the computer's action is due.
fn forestall(app: &mut App, request: impl bevy::prelude::Message) {
    app.world_mut().resource_mut::<Clock>().now += Duration::from_secs(60);
    app.send(request);
}

#[test]
fn each_level_plays_its_turn_and_then_lets_the_window_sleep() {
    for level in Level::ALL {
        let (mut app, _folder) = game_of(THREE_TURNS);
        hand_over(&mut app, "Red", Some(level));
        let_it_play(&mut app);
        assert!(log(&app).is_empty());
        app.play(Action::EndTurn);
        let_it_play(&mut app);
        assert!(log(&app).len() > 1 && app.game().now().side_to_move() == "Blue", "{level}");

        app.get::<Waker>().was_woken();
        tick(&mut app, 10_000);
        assert!(!app.get::<Waker>().was_woken() && !app.get::<Waker>().has_busy_workers());
    }
}

#[test]
fn it_waits_for_a_glide_and_for_the_dice_to_be_read_at_the_pace_chosen() {
    let waits = [Pace::Fast, Pace::Steady, Pace::Slow].map(|pace| {
        let (mut app, _folder) = game_of(THREE_TURNS);
        app.send(SetPreferences(Preferences { pace, ..Preferences::default() }));
        hand_over(&mut app, "Red", Some(Level::Quick));
        app.play(shove(BLUE, RED));
        let mut waited = 0;
        while log(&app).len() == 1 {
            assert!(!app.get::<LastRolls>().combat.is_empty() && waited < 60_000);
            tick(&mut app, 100);
            waited += 100;
        }
        assert!(matches!(log(&app)[1], LoggedAction::Retreat { .. }));
        waited
    });
    assert_eq!(waits, [600, 2400, 4800]);

    let (mut app, _folder) = game_of(THREE_TURNS);
    hand_over(&mut app, "Red", Some(Level::Quick));
    app.play(step(&app, BLUE, "0,2"));
    app.play(Action::EndTurn);
    let mut frames = 0;
    while app.world_mut().query_filtered::<(), With<Glide>>().iter(app.world()).next().is_some() {
        tick(&mut app, 10_000);
        frames += 1;
    }
    assert!(frames > 1 && log(&app).len() == 2);
}

#[test]
fn it_waits_for_a_persons_retreat_in_its_own_turn() {
    let (mut app, _folder) = game_of(THREE_TURNS);
    app.play(Action::EndTurn);
    app.play(shove(RED, BLUE));
    hand_over(&mut app, "Red", Some(Level::Quick));
    let_it_play(&mut app);
    assert_eq!(app.game().now().state().choosing_unit(), Some(BLUE));
    app.play(app.game().legal_actions().remove(0));
    let_it_play(&mut app);
    assert_eq!(app.game().now().turn(), 2);
}

#[test]
fn a_person_may_umpire_in_its_turn_but_not_decide_until_the_side_is_taken_back() {
    let (mut app, _folder) = about_to_reply();
    app.play(Action::EndTurn);
    assert!(app.get::<Notice>().text.starts_with("the computer is playing Red") && log(&app).len() == 2);
    app.play(Action::Roll { count: 1, sides: 6 });
    assert_eq!(log(&app).len(), 3);
    hand_over(&mut app, "Red", None);
    let_it_play(&mut app);
    app.play(Action::EndTurn);
    assert_eq!((log(&app).len(), app.game().now().turn()), (4, 2));
}

#[test]
fn undo_goes_back_to_before_a_persons_last_action_and_redo_brings_the_replies_back() {
    let (mut app, _folder) = about_to_reply();
    let_it_play(&mut app);
    let whole = log(&app);
    for length in [1, 0] {
        app.send(StepHistory::Undo);
        let_it_play(&mut app);
        assert_eq!(log(&app), whole[..length]);
    }
    app.send(StepHistory::Redo);
    app.send(StepHistory::Redo);
    assert_eq!(log(&app), whole);
}

#[test]
fn it_does_not_play_over_an_undo_until_told_to_and_is_not_undone_with_an_edit() {
    let (mut app, _folder) = game_of(THREE_TURNS);
    app.edit(Edit::Paint(vec![Cell::new(6, 4)], Terrain::named("woods")));
    hand_over(&mut app, "Blue", Some(Level::Quick));
    let_it_play(&mut app);
    app.send(StepHistory::Undo);
    let_it_play(&mut app);
    assert!(log(&app).is_empty() && activity(&app) == Activity::HeldByUndo);
    assert!(app.get::<GameHistory>().can_undo() && app.get::<GameHistory>().can_redo());
    app.send(PlayOn);
    let_it_play(&mut app);
    assert!(!log(&app).is_empty() && !app.get::<GameHistory>().can_redo());
}

#[test]
fn it_plays_from_an_earlier_line_of_the_log_only_when_told_to_and_undo_brings_the_rest_back() {
    let (mut app, _folder) = game_of(THREE_TURNS);
    for _ in 0..4 {
        app.play(Action::EndTurn);
    }
    let whole = log(&app);
    hand_over(&mut app, "Red", Some(Level::Quick));
    app.send(SetFocus(Focus { log_step: Some(1), ..Focus::default() }));
    let_it_play(&mut app);
    assert_eq!((activity(&app), log(&app)), (Activity::HeldByLog, whole.clone()));
    app.send(PlayOn);
    let_it_play(&mut app);
    assert!(app.game().now().turn() < 3 && app.get::<Focus>().log_step.is_none());
    app.send(StepHistory::Undo);
    assert_eq!(log(&app), whole);
}

#[test]
fn an_answer_is_dropped_by_whatever_comes_before_it_is_played() {
    let is_dropped = |interrupt: &dyn Fn(&mut App), actions_left: usize| {
        let (mut app, _folder) = about_to_reply();
        interrupt(&mut app);
        let_it_play(&mut app);
        log(&app).len() == actions_left
    };
    assert!(!is_dropped(&|app| forestall(app, SetFocus(Focus::default())), 2));
    assert!(is_dropped(&|app| forestall(app, StepHistory::Undo), 1));
    assert!(is_dropped(&|app| forestall(app, RestartGame), 0));
    assert!(is_dropped(&|app| forestall(app, SwitchMode(Mode::Build)), 2));
    assert!(is_dropped(&|app| forestall(app, SetPlayers(Players::default())), 2));
    assert!(is_dropped(&|app| forestall(app, SetFocus(Focus { log_step: Some(0), ..Focus::default() })), 2));
}

#[test]
fn it_thinks_again_after_an_edit_and_gives_up_its_sides_with_the_file() {
    let (mut app, _folder) = about_to_reply();
    let lake = Terrain { impassable: true, ..Terrain::named("lake") };
    let shores = vec![Cell::new(3, 1), Cell::new(3, 3), Cell::new(4, 2), Cell::new(2, 1), Cell::new(2, 3)];
    forestall(&mut app, EditScenario { edit: Edit::Paint(shores, lake), gesture: None });
    assert_eq!(log(&app).len(), 2);
    let_it_play(&mut app);
    assert!(activity(&app) == Activity::Idle && !app.get::<Notice>().is_refusal);

    let (mut app, _folder) = game_of(THREE_TURNS);
    hand_over(&mut app, "Blue", Some(Level::Quick));
    app.send(FileRequest::Want(Intent::Sample(SAMPLES[0])));
    let_it_play(&mut app);
    assert!(log(&app).is_empty() && *app.get::<Players>() == Players::default());
}

#[test]
fn a_side_stays_in_the_same_hands_when_it_is_renamed_and_when_that_is_undone() {
    let (mut app, _folder) = game_of(THREE_TURNS);
    hand_over(&mut app, "Red", Some(Level::Strong));
    let levels = |app: &App| [0, 1].map(|side| app.get::<Players>().level(app.game().now(), SideId(side)));
    for (side, name) in [(1, "Persians"), (0, "Red"), (1, "PERSIANS")] {
        let edit = Edit::RenameSide(SideId(side), name.to_owned(), palette::INK);
        app.send(EditScenario { edit, gesture: None });
        assert_eq!(app.game().now().sides()[side].name, name);
        assert_eq!(levels(&app), [None, Some(Level::Strong)], "{name}");
    }
    for _ in 0..3 {
        app.send(StepHistory::Undo);
        assert_eq!(levels(&app), [None, Some(Level::Strong)]);
    }
}

#[test]
fn it_waits_while_a_question_about_saving_is_open() {
    let (mut app, _folder) = about_to_reply();
    app.send(FileRequest::Want(Intent::Quit));
    for _ in 0..5 {
        tick(&mut app, 10_000);
    }
    assert!(app.get::<Files>().question.is_some() && log(&app).len() == 2);
}

#[test]
fn a_pause_outlasts_umpiring_but_not_a_persons_next_decision() {
    let (mut app, _folder) = about_to_reply();
    let mut players = app.get::<Players>().clone();
    players.is_paused = true;
    forestall(&mut app, SetPlayers(players));
    app.play(Action::Roll { count: 1, sides: 6 });
    let_it_play(&mut app);
    assert_eq!((activity(&app), log(&app).len()), (Activity::Paused, 3));
    app.send(StepHistory::Undo);
    app.send(StepHistory::Undo);
    app.play(Action::EndTurn);
    assert_eq!(activity(&app), Activity::Playing);
}

#[test]
fn two_computers_stop_at_the_end_of_the_game_or_where_it_has_none_after_the_most_turns() {
    let (mut app, _folder) = game_of(THREE_TURNS);
    hand_over(&mut app, "Blue", Some(Level::Random));
    hand_over(&mut app, "Red", Some(Level::Quick));
    let_it_play(&mut app);
    assert!(app.game().now().is_over());

    let (mut app, _folder) = game_of("");
    for _ in 0..2 * (MOST_TURNS - 1) {
        app.play(Action::EndTurn);
    }
    hand_over(&mut app, "Blue", Some(Level::Quick));
    hand_over(&mut app, "Red", Some(Level::Quick));
    let_it_play(&mut app);
    assert_eq!((activity(&app), app.game().now().turn()), (Activity::OutOfTurns, MOST_TURNS + 1));
    hand_over(&mut app, "Red", None);
    assert_eq!(activity(&app), Activity::Playing);
}

#[test]
fn a_side_is_handed_over_paused_and_taken_back_in_the_panel() {
    let (mut driver, _folder) = Driver::with_text(&shoving(THREE_TURNS));
    driver.clicks(&["Computer: not playing ⏷", "Strong"]);
    driver.press(Modifiers::NONE, Key::Escape);
    assert!(driver.shows("Computer: Red, strong"));
    driver.click("End turn");
    assert!(driver.shows("The computer is playing.") && !driver.shows("End turn"));
    driver.press(Modifiers::NONE, Key::Space);
    driver.pass_time(Duration::from_secs(60));
    assert!(driver.shows("The computer is paused.") && driver.app().game().log().len() == 1);
    driver.click("Play on");
    assert!(driver.app().game().log().len() > 1);

    driver.press(Modifiers::COMMAND, Key::Z);
    driver.click("End turn");
    driver.clicks(&["Computer: Red, strong ⏷", "You"]);
    assert!(driver.shows("Turn 1/3 · Red") && driver.shows("End turn"));
}

#[test]
fn a_side_can_be_handed_over_in_the_middle_of_its_turn() {
    let (mut app, _folder) = game_of(THREE_TURNS);
    app.play(shove(BLUE, RED));
    hand_over(&mut app, "Blue", Some(Level::Quick));
    let retreat = app.game().now().board().find("4,2").unwrap();
    app.play(Action::Retreat(RED, retreat));
    tick(&mut app, 0);
    let_it_play(&mut app);
    assert_eq!((app.game().now().turn(), app.game().now().side()), (1, SideId(1)));
}
