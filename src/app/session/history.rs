//! The game with its undo history, and the requests that change it.

use super::focus::{self, Focus};
use super::notice::Notice;
use super::players::{self, Players};
use crate::app::schedule::Step;
use crate::edit::{Change, Edit, Gesture, History};
use crate::game::{Action, Game, Table};
use crate::rules::UnitId;
use bevy::{ecs::system::SystemParam, prelude::*};
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    let changes = (step, edit, play, restart).chain();
    app.init_resource::<Replacements>()
        .add_message::<StepHistory>()
        .add_message::<EditScenario>()
        .add_message::<PlayAction>()
        .add_message::<RestartGame>()
        .add_message::<UnitsMoved>()
        .add_systems(Update, changes.after(focus::set_focus).after(players::set_players).in_set(Step::Apply));
}

#[derive(Resource, Deref, DerefMut)]
pub struct GameHistory(pub History);

/// How often the set-up has been replaced by another, and not edited. An index from before is void.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Replacements(u64);

#[derive(Message, Clone, Copy)]
pub enum StepHistory {
    Undo,
    Redo,
}

#[derive(Message)]
pub struct EditScenario {
    pub edit: Edit,
    pub gesture: Option<Gesture>,
}

/// It is played from the position that is shown.
#[derive(Message)]
pub struct PlayAction {
    pub action: Action,
    pub gesture: Option<Gesture>,
}

#[derive(Message)]
pub struct RestartGame;

/// A move has been played, or an action that may have made units retreat.
#[derive(Message)]
pub struct UnitsMoved {
    pub before: Table,
    pub action: Action,
}

impl UnitsMoved {
    /// `None` for an action that moves nobody.
    pub(super) fn by(action: &Action, before: Table) -> Option<Self> {
        let may_force_back = matches!(action, Action::Fire(_) | Action::FireTogether(..) | Action::Retreat(..));
        (may_force_back || !action.orders().is_empty()).then(|| Self { before, action: action.clone() })
    }
}

/// Changes the game, and keeps the focus and the notice in step with it.
#[derive(SystemParam)]
pub struct GameEditor<'w> {
    pub history: ResMut<'w, GameHistory>,
    pub focus: ResMut<'w, Focus>,
    pub notice: ResMut<'w, Notice>,
    pub players: ResMut<'w, Players>,
    replacements: ResMut<'w, Replacements>,
}

impl GameEditor<'_> {
    /// Takes up another game, with no history.
    pub fn open(&mut self, game: Game) {
        *self.history = GameHistory(History::new(game));
        *self.focus = Focus::default();
        *self.players = Players::default();
        *self.notice = Notice::default();
        self.replacements.0 += 1;
    }

    /// Takes up another game of the same scenario, as a step that Undo takes back.
    pub(super) fn adopt(&mut self, game: Game) {
        if self.apply(Change::OtherGame(Box::new(game)), None) {
            *self.focus = Focus::default();
            self.replacements.0 += 1;
        }
    }

    /// For a change that may bring another set-up, in which everything is numbered anew.
    pub fn replace<T>(&mut self, change: impl FnOnce(&mut History) -> T) -> T {
        let old = self.history.now().set_up().clone();
        let outcome = change(&mut self.history);
        let new = self.history.now().set_up();
        if !Arc::ptr_eq(old.scenario(), new.scenario()) {
            self.replacements.0 += 1;
            self.focus.follow_replacement(&old, new);
            self.players.follow_sides(&old, new);
        }
        outcome
    }

    /// Whether it went through. The notice says why not, or what else it did.
    fn apply(&mut self, change: Change, gesture: Option<Gesture>) -> bool {
        match self.history.apply(change, gesture) {
            Ok(remark) => {
                *self.notice = Notice::news(remark.unwrap_or_default());
                self.focus.log_step = None;
                true
            }
            Err(error) => {
                *self.notice = Notice::refusal(error);
                false
            }
        }
    }
}

fn step(mut requests: MessageReader<StepHistory>, mut editor: GameEditor) {
    for request in requests.read() {
        match request {
            StepHistory::Undo => editor.replace(History::undo),
            StepHistory::Redo => editor.replace(History::redo),
        }
        editor.focus.log_step = None;
        *editor.notice = Notice::default();
    }
}

fn edit(mut requests: MessageReader<EditScenario>, mut editor: GameEditor) {
    for EditScenario { edit, gesture } in requests.read() {
        let old = editor.history.now().set_up().clone();
        if !editor.apply(Change::Edit(edit.clone()), *gesture) {
            continue;
        }
        let new = editor.history.now().set_up();
        editor.focus.follow_edit(&old, new);
        editor.players.follow_sides(&old, new);
        if edit.adds_units() {
            editor.focus.select(None);
            editor.focus.selection.extend((old.pieces().len()..new.pieces().len()).map(UnitId));
        }
    }
}

/// Plays actions from the position that is shown, and sends the units on their way.
#[derive(SystemParam)]
pub struct ActionTaker<'w> {
    pub editor: GameEditor<'w>,
    moves: MessageWriter<'w, UnitsMoved>,
}

impl ActionTaker<'_> {
    /// Whether it went through.
    pub fn play_for_person(&mut self, action: &Action, gesture: Option<Gesture>) -> bool {
        let editor = &mut self.editor;
        let before = editor.focus.position(editor.history.now());
        if let Some(why) = editor.players.refusal(&before, action) {
            *editor.notice = Notice::refusal(why);
            return false;
        }
        editor.players.note_persons_action(action);
        let change = Change::Play(action.clone(), editor.focus.log_step.unwrap_or(usize::MAX));
        self.play(before, action, change, gesture)
    }

    /// Whether it went through. One that replaces the rest of the log is a step of its own, so Undo brings that back.
    pub fn play_for_computer(&mut self, action: &Action) -> bool {
        let before = self.editor.focus.position(self.editor.history.now());
        let change = match self.editor.focus.log_step {
            Some(after) => Change::Play(action.clone(), after),
            None => Change::Reply(action.clone()),
        };
        self.play(before, action, change, None)
    }

    fn play(&mut self, before: Table, action: &Action, change: Change, gesture: Option<Gesture>) -> bool {
        let editor = &mut self.editor;
        if !editor.apply(change, gesture) {
            return false;
        }
        let game = editor.history.now();
        *editor.notice = Notice::news(game.words(game.log().len() - 1));
        if matches!(action, Action::EndPhase | Action::EndTurn) || game.now().side() != before.side() {
            editor.focus.select(None);
        } else if matches!(action, Action::FireTogether(..)) {
            // The others were selected to join in, and not to follow its next move.
            editor.focus.selection.truncate(1);
        }
        self.moves.write_batch(UnitsMoved::by(action, before));
        true
    }
}

fn play(mut requests: MessageReader<PlayAction>, mut taker: ActionTaker) {
    for PlayAction { action, gesture } in requests.read() {
        taker.play_for_person(action, *gesture);
    }
}

fn restart(mut requests: MessageReader<RestartGame>, mut editor: GameEditor) {
    for _ in requests.read() {
        editor.apply(Change::NewGame { seed: Game::fresh_seed() }, None);
    }
}
