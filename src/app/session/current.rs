//! The position that is on the board.

use super::focus::Focus;
use super::history::GameHistory;
use super::mode::Mode;
use super::review::ShownGame;
use crate::app::schedule::Step;
use crate::game::Table;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    let table = app.world().resource::<GameHistory>().now().now().clone();
    app.insert_resource(CurrentTable(table)).add_systems(Update, (locate, confine_focus).chain().in_set(Step::Locate));
}

/// The set-up while building, and otherwise the game at the chosen step of its log. It changes only when that differs.
#[derive(Resource, Deref)]
pub struct CurrentTable(Table);

fn locate(
    game: ShownGame,
    mode: Res<State<Mode>>,
    focus: Res<Focus>,
    mut current: ResMut<CurrentTable>,
    mut last_step: Local<Option<usize>>,
) {
    if !game.is_changed() && !mode.is_changed() && *last_step == focus.log_step {
        return;
    }
    *last_step = focus.log_step;
    let table = match mode.get() {
        Mode::Build => game.get().set_up().deployed(),
        Mode::Play | Mode::Lab | Mode::Playtest | Mode::Review => focus.position(game.get()),
    };
    if !table.has_rulebook_of(&current) || table.state() != current.state() {
        current.0 = table;
    }
}

/// After this, nothing meets an index that is out of date.
fn confine_focus(game: ShownGame, table: Res<CurrentTable>, mut focus: ResMut<Focus>) {
    if game.is_changed() || table.is_changed() || focus.is_changed() {
        let mut confined = focus.clone();
        confined.log_step = focus.log_step.filter(|&step| step < game.get().log().len());
        confined.keep_within(&table);
        focus.set_if_neq(confined);
    }
}
