//! The real program under X. The harness finds where each thing is, and xdotool clicks there.

use super::driver::{Driver, RealWindow};
use crate::play::{Action, Game};
use crate::scenario::{Source, Table};
use bevy_egui::egui::{Key, Modifiers};
use std::sync::{Mutex, PoisonError};

/// The display has one pointer.
static DISPLAY: Mutex<()> = Mutex::new(());

fn in_the_real_window(story: impl FnOnce(&mut Driver)) {
    let _turn = DISPLAY.lock().unwrap_or_else(PoisonError::into_inner);
    let mut driver = Driver::new("triangle-skirmish");
    driver.window = Some(RealWindow::open());
    story(&mut driver);
}

fn accept_file_name(driver: &mut Driver) {
    driver.click("📥  Save");
}

#[test]
#[ignore = "needs a display and xdotool"]
fn select_move_and_export() {
    in_the_real_window(|driver| {
        ["H8", "H6"].into_iter().for_each(|cell| driver.click_cell(cell));
        driver.press(Modifiers::NONE, Key::E);
        driver.press(Modifiers::COMMAND, Key::S);
        accept_file_name(driver);
        let game =
            Game::read(&Source::from_bytes("game", &driver.wait_for_file("the-beacon-on-the-hill-game.ron"))).unwrap();
        assert_eq!(
            game.log.iter().map(|entry| entry.words.as_str()).collect::<Vec<_>>(),
            ["Archers: move from H8 to H6 for 3.", "Archers: turn to 30°."]
        );

        ["Print…", "Export…"].into_iter().for_each(|label| driver.click(label));
        accept_file_name(driver);
        assert!(driver.wait_for_file("the-beacon-on-the-hill.pdf").starts_with(b"%PDF"));
    });
}

#[test]
#[ignore = "needs a display and xdotool"]
fn from_an_empty_window_to_a_saved_game() {
    in_the_real_window(ten_minutes);
}

/// A painted board, two armies, three turns and the files.
pub fn ten_minutes(driver: &mut Driver) {
    driver.click("New board…");
    assert!(driver.shows("540 x 323 mm: fits 2 x 2 ft") && driver.shows("up to 40 mm"));
    driver.click("Create");
    driver.drag(&["1,4", "3,4"].map(|cell| driver.cell(cell)));
    driver.click("hill");
    driver.click_cell("10,4");
    driver.click("River, wall");
    driver.click_at(driver.cell("8,4").lerp(driver.cell("9,4"), 0.45));
    driver.click("Road");
    driver.drag(&["7,4", "9,4"].map(|cell| driver.cell(cell)));
    driver.click("Place unit");
    ["6,8", "4,8"].into_iter().for_each(|cell| driver.click_cell(cell));
    driver.click("Red");
    ["6,0", "4,0"].into_iter().for_each(|cell| driver.click_cell(cell));

    driver.click("Play");
    driver.press(Modifiers::NONE, Key::Escape);
    for clicks in [
        &["6,8", "6,6"][..],
        &["6,0", "6,2"],
        &["6,6", "6,4", "6,2"],
        &["4,0", "4,2"],
        &["4,8", "4,6"],
        &["4,2", "4,4"],
    ] {
        clicks.iter().for_each(|cell| driver.click_cell(cell));
        driver.click("End turn");
    }
    driver.press(Modifiers::COMMAND, Key::S);
    (0..2).for_each(|_| accept_file_name(driver));

    let table = Table::read(&Source::from_bytes("scenario", &driver.wait_for_file("my-battle.ron"))).unwrap();
    assert_eq!(
        (&*table.scenario.map[4], table.scenario.borders[0].between.len(), table.scenario.roads[0].through.len()),
        (".www......h..", 1, 3)
    );
    assert_eq!(
        (table.pieces.len(), table.sides.len(), table.board().name(table.pieces[0].cell).as_str()),
        (4, 2, "0709")
    );
    let game = Game::read(&Source::from_bytes("game", &driver.wait_for_file("my-battle-game.ron"))).unwrap();
    assert_eq!(
        (
            game.now().turn,
            game.log.len(),
            game.actions().filter(|action| matches!(action, Action::Fire { .. })).count()
        ),
        (4, 13, 1)
    );
}
