//! The dice of the action that led to the position on the board.

use crate::app::schedule::Step;
use crate::app::session::{CurrentTable, Focus, ShownGame, StepHistory};
use crate::game::narration::cards::Rolls;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastRolls>().add_systems(Update, follow_log.in_set(Step::Highlight));
}

/// Empty after an undo, where an earlier action's dice would be taken for new ones.
#[derive(Resource, Default, Deref)]
pub struct LastRolls(Rolls);

fn follow_log(
    shown: ShownGame,
    focus: Res<Focus>,
    table: Res<CurrentTable>,
    mut steps: MessageReader<StepHistory>,
    mut rolls: ResMut<LastRolls>,
    mut last_seen: Local<Option<(u64, usize)>>,
) {
    let game = shown.get();
    let actions = focus.log_step.unwrap_or(game.log().len());
    // A roll that decides nothing, or a new game, may leave the position as it was.
    let has_stepped = last_seen.replace((game.seed(), actions)) != Some((game.seed(), actions));
    if matches!(steps.read().last(), Some(StepHistory::Undo)) {
        rolls.0 = Rolls::default();
    } else if has_stepped || table.is_changed() {
        rolls.0 = Rolls::after(game, actions, &table);
    }
}
