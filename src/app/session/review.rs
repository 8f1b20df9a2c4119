//! A game from a play-test, shown in place of the user's own. Theirs is not touched unless they take this one over.

use super::focus::{self, Focus};
use super::history::{GameEditor, GameHistory, Replacements, UnitsMoved};
use super::mode::{self, Mode};
use super::notice::{Notice, Notify};
use super::storage::{FileRequest, Intent};
use crate::app::schedule::Step;
use crate::game::Game;
use bevy::{ecs::system::SystemParam, prelude::*};

pub fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_message::<ReviewGame>()
        .add_message::<TakeOverGame>()
        .add_systems(PreUpdate, (open, take_over.run_if(on_message::<TakeOverGame>)).chain().after(mode::switch))
        .add_systems(OnEnter(Mode::Review), set_focus_aside)
        .add_systems(OnExit(Mode::Review), close)
        .add_systems(Update, report_moves.after(focus::set_focus).in_set(Step::Apply).run_if(in_state(Mode::Review)));
}

#[derive(Message, Clone)]
pub struct ReviewGame {
    pub game: Game,
    /// Such as "A win for Blue".
    pub title: String,
    /// Where it comes from.
    pub origin: String,
}

impl ReviewGame {
    /// Whether it is a game of the scenario that `own` is played from, and not of a variant.
    pub fn has_set_up_of(&self, own: &Game) -> bool {
        let (watched, own) = (self.game.set_up(), own.set_up());
        watched.folder() == own.folder() && watched.set_up().has_scenario_of(own.set_up())
    }
}

/// Makes the game under review the user's own, up to the step that is shown.
#[derive(Message)]
pub struct TakeOverGame;

#[derive(Resource, Default)]
pub struct Review {
    /// There is one for as long as the mode is [`Mode::Review`].
    subject: Option<ReviewGame>,
    /// The user's focus on their own game, which is void once that game's set-up is replaced.
    set_aside: (Focus, Replacements),
}

impl Review {
    pub(super) fn game(&self) -> Option<&Game> {
        self.subject.as_ref().map(|subject| &subject.game)
    }
}

/// The game that the board follows.
#[derive(SystemParam)]
pub struct ShownGame<'w> {
    history: Res<'w, GameHistory>,
    review: Res<'w, Review>,
}

impl ShownGame<'_> {
    pub fn get(&self) -> &Game {
        self.review.game().unwrap_or(self.history.now())
    }

    pub fn under_review(&self) -> Option<&ReviewGame> {
        self.review.subject.as_ref()
    }

    pub fn is_changed(&self) -> bool {
        self.history.is_changed() || self.review.is_changed()
    }
}

fn open(mut requests: MessageReader<ReviewGame>, mut review: ResMut<Review>, mut next: ResMut<NextState<Mode>>) {
    if let Some(request) = requests.read().last()
        && review.subject.is_none()
    {
        review.subject = Some(request.clone());
        next.set(Mode::Review);
    }
}

/// A variant is opened as other work, or the next save would write it over the designer's scenario.
fn take_over(
    review: Res<Review>,
    mut editor: GameEditor,
    mut notices: MessageWriter<Notify>,
    mut files: MessageWriter<FileRequest>,
    mut next: ResMut<NextState<Mode>>,
) {
    let Some(subject) = &review.subject else { return };
    let mut game = subject.game.clone();
    game.truncate(editor.focus.log_step.unwrap_or(game.log().len()));
    if subject.has_set_up_of(editor.history.now()) {
        editor.adopt(game);
        notices.write(Notify(Notice::news("This is now your game. Undo brings back the one that you had.")));
        next.set(Mode::Play);
    } else {
        files.write(FileRequest::Want(Intent::Variant(Box::new(game))));
    }
}

fn set_focus_aside(mut review: ResMut<Review>, mut focus: ResMut<Focus>, replacements: Res<Replacements>) {
    let at_the_start = Focus { log_step: Some(0), ..Focus::default() };
    review.set_aside = (std::mem::replace(&mut focus, at_the_start), *replacements);
}

fn close(mut review: ResMut<Review>, mut focus: ResMut<Focus>, replacements: Res<Replacements>) {
    let (own, made_under) = std::mem::take(&mut *review).set_aside;
    *focus = if made_under == *replacements { own } else { Focus::default() };
}

/// So that after one step forward, a unit glides the way that it went.
fn report_moves(
    shown: ShownGame,
    focus: Res<Focus>,
    mut moves: MessageWriter<UnitsMoved>,
    mut last_step: Local<usize>,
) {
    let game = shown.get();
    let step = focus.log_step.unwrap_or(game.log().len());
    let before = std::mem::replace(&mut *last_step, step);
    if step == before + 1 {
        moves.write_batch(
            game.actions_at(before..step).filter_map(|action| UnitsMoved::by(&action, game.after(before))),
        );
    }
}
