//! What the computer would do in a person's place.

use super::advice::Advice;
use super::thinker::{Act, Think, Thinker};
use crate::app::board::View;
use crate::app::platform::Waker;
use crate::app::session::{ActionTaker, CurrentTable, Mode, Players};
use crate::game::Table;
use crate::playtest::Level;
use bevy::prelude::*;

const LEVEL: Level = Level::Strong;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_message::<HintRequest>()
        .add_systems(Update, take_requests.in_set(Act).run_if(in_state(Mode::Play)))
        .add_systems(Update, follow_thinker.in_set(Think));
}

#[derive(Message, Clone, Copy)]
pub enum HintRequest {
    Show,
    Play,
    Dismiss,
}

/// It lasts until the position changes.
#[derive(Resource, Default)]
pub struct Hint {
    /// The moment that it was asked for in.
    wanted: Option<u64>,
    advice: Option<Advice>,
}

impl Hint {
    /// Whether a person has something to decide.
    pub fn is_possible(table: &Table, players: &Players) -> bool {
        let has_ended = table.is_over() || table.winner().is_some();
        !has_ended && table.state().sides_in_play().next().is_some() && players.deciding_level(table).is_none()
    }

    pub fn is_wanted(&self) -> bool {
        self.wanted.is_some()
    }

    /// `None` too while the bot is thinking.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }
}

fn take_requests(
    mut requests: MessageReader<HintRequest>,
    mut hint: ResMut<Hint>,
    mut thinker: ResMut<Thinker>,
    mut taker: ActionTaker,
) {
    match requests.read().last() {
        Some(HintRequest::Show) => hint.wanted = Some(thinker.moment_number()),
        Some(HintRequest::Play) if hint.advice.is_some() => {
            if let Some(advice) = thinker.take_to_play(LEVEL, &taker) {
                taker.play_for_person(&advice.action, None);
            }
        }
        Some(HintRequest::Dismiss) => *hint = Hint::default(),
        Some(HintRequest::Play) | None => {}
    }
}

fn follow_thinker(
    table: Res<CurrentTable>,
    players: Res<Players>,
    waker: Res<Waker>,
    mut thinker: ResMut<Thinker>,
    mut hint: ResMut<Hint>,
    mut view: ResMut<View>,
) {
    if hint.wanted != Some(thinker.moment_number()) || !Hint::is_possible(&table, &players) {
        *hint = Hint::default();
    } else if hint.advice.is_none()
        && let Some(advice) = thinker.consult(LEVEL, &waker)
    {
        if let Some(cell) = advice.cell {
            view.bring_into_sight(table.board().seat(cell).0);
        }
        hint.advice = Some(advice.clone());
    }
}
