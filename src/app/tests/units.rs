//! The units' entities: how long they last, and how they glide.

use super::probe::{Probe, headless};
use crate::app::platform::{Clock, Waker};
use crate::app::session::{FileRequest, Focus, Intent, Notice, SetFocus, StepHistory};
use crate::app::units::{BoardUnit, Facing, Glide, Pose, Roster, Seat, Selected};
use crate::edit::Edit;
use crate::game::{Action, Attack, Order, WeaponId};
use crate::geometry::Bearing;
use crate::grid::{Cell, CellId};
use crate::rules::UnitId;
use crate::scenario::{SAMPLES, Unit};
use bevy::prelude::*;
use std::time::Duration;

/// The scout must go round the lake.
const TEXT: &str = r#"(
    board: (tiling: Square, shape: Rect(cols: 5, rows: 3)),
    rules: (movement: "edges-only"),
    terrain: [(name: "lake", symbol: 'l', impassable: true)],
    map: [".l...", ".l...", "....."],
    units: [
        (name: "Scout", side: "Blue", at: (0, 0), facing: 350, allowance: 9),
        (name: "Guns", side: "Blue", at: (4, 0), weapons: [(name: "Gun", range: 3, arc: 360, hits_on: 1)]),
        (name: "Picket", side: "Red", at: (4, 2)),
    ],
)"#;
const SCOUT: UnitId = UnitId(0);

fn open() -> App {
    open_text(TEXT)
}

fn open_text(text: &str) -> App {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("s.ron"), text).unwrap();
    headless(folder.path().join("s.ron"), None)
}

/// In the order of the units.
fn entities(app: &mut App) -> Vec<Entity> {
    let mut units: Vec<_> = app.world_mut().query::<(Entity, &BoardUnit)>().iter(app.world()).collect();
    units.sort_by_key(|(_, unit)| unit.0);
    units.into_iter().map(|(entity, _)| entity).collect()
}

fn part<C: Component>(app: &App, unit: UnitId) -> Option<&C> {
    app.world().get(app.get::<Roster>().entity(unit).unwrap())
}

fn cell(app: &App, name: &str) -> CellId {
    app.game().set_up().board().find(name).unwrap()
}

fn move_scout(app: &mut App, to: &str, facing: Option<Bearing>) {
    app.play(Action::Move(Order::new(SCOUT, cell(app, to), facing)));
}

/// Each pose of the scout until it has arrived.
fn watch(app: &mut App) -> Vec<Pose> {
    let mut poses = Vec::new();
    while part::<Glide>(app, SCOUT).is_some() {
        assert!(poses.len() < 100, "a glide is over within a second");
        app.world_mut().resource_mut::<Clock>().now += Duration::from_millis(10);
        app.update();
        let pose = *part::<Pose>(app, SCOUT).unwrap();
        assert_eq!(part::<Transform>(app, SCOUT).unwrap().translation.x, pose.center.x as f32);
        poses.push(pose);
    }
    poses
}

fn cells_passed(app: &mut App) -> Vec<(i32, i32)> {
    let poses = watch(app);
    let board = app.game().set_up().board();
    let mut cells: Vec<Cell> = poses.iter().map(|pose| board.cell(board.pick(pose.center).unwrap())).collect();
    cells.dedup();
    cells.into_iter().map(|cell| (cell.col as i32, cell.row as i32)).collect()
}

#[test]
fn entities_last_through_moves_losses_renames_and_undo() {
    let mut app = open();
    let first = entities(&mut app);
    move_scout(&mut app, "2,0", None);
    app.play(Action::Fire(Attack::new(UnitId(1), WeaponId(0), UnitId(2))));
    assert_eq!(part(&app, UnitId(2)), Some(&Visibility::Hidden));
    let renamed = Unit { name: "Hussars".into(), ..app.game().set_up().unit(SCOUT).clone() };
    app.edit(Edit::ChangeUnit(SCOUT, renamed));
    assert_eq!(entities(&mut app), first);
    for _ in 0..3 {
        app.send(StepHistory::Undo);
    }
    assert_eq!(entities(&mut app), first);
    assert_eq!(part(&app, UnitId(2)), Some(&Visibility::Inherited));
}

#[test]
fn only_units_that_come_or_go_are_spawned_or_despawned() {
    let mut app = open();
    let first = entities(&mut app);
    app.select(2);
    app.edit(Edit::RemoveUnits(vec![SCOUT]));
    assert_eq!(entities(&mut app), first[1..]);
    assert!(part::<Selected>(&app, UnitId(1)).is_some() && part::<Selected>(&app, UnitId(0)).is_none());
    app.send(StepHistory::Undo);
    assert!(entities(&mut app).len() == 3 && entities(&mut app)[1..] == first[1..]);

    app.send(FileRequest::Want(Intent::Sample(SAMPLES[0])));
    assert!(entities(&mut app).len() == 6 && entities(&mut app).iter().all(|entity| !first.contains(entity)));
}

#[test]
fn a_move_glides_along_its_route_an_undo_glides_straight_and_then_the_window_may_sleep() {
    let mut app = open();
    move_scout(&mut app, "2,0", None);
    assert_eq!(cells_passed(&mut app), [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0)]);
    assert_eq!(part::<Pose>(&app, SCOUT).unwrap().center, part::<Seat>(&app, SCOUT).unwrap().0);
    app.send(StepHistory::Undo);
    assert_eq!(cells_passed(&mut app), [(2, 0), (1, 0), (0, 0)]);

    assert!(app.get::<Waker>().was_woken());
    // A worker that is still drawing would wake it too.
    app.finish_work();
    app.get::<Waker>().was_woken();
    app.update();
    assert!(!app.get::<Waker>().was_woken());
}

#[test]
fn a_unit_turns_by_the_shorter_way() {
    let mut app = open();
    move_scout(&mut app, "0,0", Some(Bearing::new(90.0)));
    assert_eq!(part(&app, SCOUT), Some(&Facing(Some(Bearing::new(90.0)))));
    let turned: Vec<f64> = watch(&mut app).iter().map(|pose| (pose.facing.unwrap().degrees() + 10.0) % 360.0).collect();
    assert!(turned.len() > 10 && turned.is_sorted() && turned.last() == Some(&100.0), "{turned:?}");
}

#[test]
fn a_glide_holds_up_neither_the_next_move_nor_the_log() {
    let mut app = open();
    move_scout(&mut app, "0,1", None);
    move_scout(&mut app, "0,2", None);
    assert_eq!(app.game().log().len(), 2);
    app.send(SetFocus(Focus { log_step: Some(1), ..Focus::default() }));
    assert_eq!(cells_passed(&mut app), [(0, 0), (0, 1)]);
}

#[test]
fn a_refused_move_goes_nowhere_and_an_edit_does_not_glide() {
    let mut app = open();
    move_scout(&mut app, "1,0", None);
    assert!(app.get::<Notice>().is_refusal && watch(&mut app).is_empty());
    let board = app.game().set_up().layout().board.clone();
    let to = cell(&app, "3,1");
    app.edit(Edit::ChangeUnit(SCOUT, Unit { at: board.place(to), ..app.game().set_up().unit(SCOUT).clone() }));
    assert!(watch(&mut app).is_empty() && part::<Pose>(&app, SCOUT).unwrap().center == board.seat(to).0);
}

#[test]
fn a_slow_frame_does_not_swallow_a_glide() {
    let mut app = open();
    move_scout(&mut app, "2,0", None);
    app.world_mut().resource_mut::<Clock>().now += Duration::from_secs(5);
    app.update();
    assert!(cells_passed(&mut app).contains(&(1, 2)));
}

#[test]
fn a_retreat_glides_round_what_it_cannot_cross() {
    let mut app = open_text(
        r#"(board: (tiling: Square, shape: Rect(cols: 4, rows: 3)), rules: (movement: "edges-only"),
        terrain: [(name: "lake", symbol: 'l', impassable: true)], map: ["..l.", "l.ll", "...."],
        combat: [(name: "push", roll: Table(dice: "1d1", columns: ["1:1"], rows: ["R"]),
            results: [(code: "R", target: (retreat: 4))])],
        units: [(name: "Scout", side: "Red", at: (1, 0)),
            (name: "Pikes", side: "Blue", at: (0, 0), weapons: [(name: "Pikes", melee: true, combat: "push")])])"#,
    );
    app.play(Action::EndTurn);
    app.play(Action::Fire(Attack::new(UnitId(1), WeaponId(0), SCOUT)));
    assert_eq!(cells_passed(&mut app), [(1, 0), (1, 1), (1, 2), (2, 2), (3, 2)]);
}
