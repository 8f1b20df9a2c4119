//! The computer takes its sides' decisions one at a time, and leaves each to be seen.

use super::thinker::{Act, Think, Thinker};
use crate::app::board::View;
use crate::app::overlays::LastRolls;
use crate::app::platform::{Clock, Waker};
use crate::app::session::{ActionTaker, CurrentTable, Files, Focus, GameHistory, Mode, Pace, Players, Preferences};
use crate::app::units::Glide;
use crate::game::Table;
use crate::game::narration::cards::Rolls;
use crate::playtest::MOST_TURNS;
use bevy::{ecs::system::SystemParam, prelude::*};
use std::time::Duration;

/// At the steady pace: to see where a unit has stopped, to read the dice of a turn's start, and those of an attack.
const AFTER_A_MOVE: Duration = Duration::from_millis(350);
const AFTER_A_ROLL: Duration = Duration::from_millis(1300);
const AFTER_AN_ATTACK: Duration = Duration::from_millis(2400);

pub fn plugin(app: &mut App) {
    app.init_resource::<Opponent>()
        .add_message::<PlayOn>()
        .add_systems(Update, act.in_set(Act).run_if(in_state(Mode::Play)))
        .add_systems(Update, (take_stock, think, set_alarm).chain().in_set(Think));
}

/// Lets the computer play from the position that is shown, though that replaces what was undone or comes later in the log.
#[derive(Message)]
pub struct PlayOn;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// The decision is a person's, or nobody's.
    #[default]
    Idle,
    Playing,
    Paused,
    /// To play would lose what Redo can bring back.
    HeldByUndo,
    /// An earlier position is being looked at.
    HeldByLog,
    /// Nobody else plays, and the game has no last turn.
    OutOfTurns,
}

#[derive(Resource, Default)]
pub struct Opponent {
    pub activity: Activity,
    /// The moment in which it has leave to play over later actions.
    leave: Option<u64>,
    /// A moment, and the time since which nothing has moved in it.
    at_rest: Option<(u64, Duration)>,
    /// When the next action may follow.
    due: Option<Duration>,
}

/// All that can keep the computer from playing.
#[derive(SystemParam)]
struct Hindrances<'w> {
    table: Res<'w, CurrentTable>,
    players: Res<'w, Players>,
    history: Res<'w, GameHistory>,
    focus: Res<'w, Focus>,
    mode: Res<'w, State<Mode>>,
}

impl Hindrances<'_> {
    fn activity(&self, has_leave: bool) -> Activity {
        if *self.mode.get() != Mode::Play || self.players.deciding_level(&self.table).is_none() {
            Activity::Idle
        } else if is_out_of_turns(&self.table, &self.players) {
            Activity::OutOfTurns
        } else if self.focus.log_step.is_some() && !has_leave {
            Activity::HeldByLog
        } else if self.history.can_redo() && !has_leave {
            Activity::HeldByUndo
        } else if self.players.is_paused {
            Activity::Paused
        } else {
            Activity::Playing
        }
    }
}

fn is_out_of_turns(table: &Table, players: &Players) -> bool {
    table.turn() > MOST_TURNS
        && table.scenario().victory.as_ref().is_none_or(|victory| victory.turns.is_none())
        && table.state().sides_in_play().all(|side| players.level(table, side).is_some())
}

fn time_to_see(rolls: &Rolls, pace: Pace) -> Duration {
    let steady = if !rolls.combat.is_empty() {
        AFTER_AN_ATTACK
    } else if !rolls.others.is_empty() {
        AFTER_A_ROLL
    } else {
        AFTER_A_MOVE
    };
    match pace {
        Pace::Slow => steady * 2,
        Pace::Steady => steady,
        Pace::Fast => steady / 4,
    }
}

fn take_stock(
    mut requests: MessageReader<PlayOn>,
    hindrances: Hindrances,
    thinker: Res<Thinker>,
    gliding: Query<(), With<Glide>>,
    clock: Res<Clock>,
    mut opponent: ResMut<Opponent>,
) {
    let moment = thinker.moment_number();
    if requests.read().last().is_some() {
        opponent.leave = Some(moment);
    }
    opponent.activity = hindrances.activity(opponent.leave == Some(moment));
    if !gliding.is_empty() {
        opponent.at_rest = None;
    } else if opponent.at_rest.is_none_or(|(known, _)| known != moment) {
        opponent.at_rest = Some((moment, clock.now));
    }
}

/// It thinks while its last action is still being seen.
fn think(
    opponent: Res<Opponent>,
    table: Res<CurrentTable>,
    players: Res<Players>,
    waker: Res<Waker>,
    mut thinker: ResMut<Thinker>,
) {
    if let Some(level) = players.deciding_level(&table).filter(|_| opponent.activity == Activity::Playing) {
        thinker.consult(level, &waker);
    }
}

/// The window sleeps until the next action is due.
fn set_alarm(
    rolls: Res<LastRolls>,
    preferences: Res<Preferences>,
    files: Res<Files>,
    clock: Res<Clock>,
    waker: Res<Waker>,
    mut opponent: ResMut<Opponent>,
) {
    // A question about saving is about the game as it stood when it was asked.
    let is_free_to_play = opponent.activity == Activity::Playing && files.question.is_none();
    let at_rest = opponent.at_rest.filter(|_| is_free_to_play);
    let due = at_rest.map(|(_, since)| since + time_to_see(&rolls, preferences.pace));
    if let Some(due) = due.filter(|_| due != opponent.due) {
        waker.wake_after(due.saturating_sub(clock.now));
    }
    opponent.due = due;
}

fn act(
    opponent: Res<Opponent>,
    table: Res<CurrentTable>,
    clock: Res<Clock>,
    waker: Res<Waker>,
    mut thinker: ResMut<Thinker>,
    mut view: ResMut<View>,
    mut taker: ActionTaker,
) {
    if taker.editor.players.is_paused || opponent.due.is_none_or(|due| clock.now < due) {
        return;
    }
    let Some(level) = taker.editor.players.deciding_level(&table) else { return };
    let Some(advice) = thinker.take_to_play(level, &taker) else { return };
    waker.wake();
    if !taker.play_for_computer(&advice.action) {
        // The notice says why. To ask again would get the same answer.
        taker.editor.players.is_paused = true;
    } else if let Some(cell) = advice.cell {
        view.bring_into_sight(table.board().seat(cell).0);
    }
}
