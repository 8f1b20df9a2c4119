//! What every panel is handed: the model to read, and a way to send requests.

use crate::app::board::{Backdrop, BoardScene, SetView, View};
use crate::app::overlays::{Absentees, ActiveShots, Hover, LastRolls, MovePointer, Muting, Objectives, Pointer};
use crate::app::platform::Waker;
use crate::app::session::{
    EditScenario, Export, Files, Focus, GameHistory, Mode, Notice, PlayAction, Players, Preferences, Replacements,
    SetFocus, SetPlayers, SetPreferences, ShownGame, Troubles,
};
use crate::app::solo::{Hint, Opponent};
use crate::app::units::{Counters, ReadyUnits, UnitSprites};
use crate::edit::{Edit, Gesture};
use crate::game::{Action, Game, Table};
use bevy::ecs::{system::SystemParam, world::CommandQueue};
use bevy::prelude::{Message, Query, Res, State, World};

#[derive(SystemParam)]
pub struct Model<'w, 's> {
    pub history: Res<'w, GameHistory>,
    pub game: ShownGame<'w>,
    pub replacements: Res<'w, Replacements>,
    pub mode: Res<'w, State<Mode>>,
    pub focus: Res<'w, Focus>,
    pub preferences: Res<'w, Preferences>,
    pub players: Res<'w, Players>,
    pub opponent: Res<'w, Opponent>,
    pub hint: Res<'w, Hint>,
    pub files: Res<'w, Files>,
    pub export: Res<'w, Export>,
    pub notice: Res<'w, Notice>,
    pub troubles: Res<'w, Troubles>,
    pub scene: Res<'w, BoardScene>,
    pub backdrop: Res<'w, Backdrop>,
    pub view: Res<'w, View>,
    pub counters: Counters<'w, 's>,
    pub unit_sprites: Res<'w, UnitSprites>,
    pub shots: ActiveShots<'w, 's>,
    pub ready: Res<'w, ReadyUnits>,
    pub rolls: Res<'w, LastRolls>,
    pub objectives: Query<'w, 's, &'static Objectives>,
    pub absentees: Query<'w, 's, &'static Absentees>,
    pub pointer: Res<'w, Pointer>,
    pub muting: Res<'w, Muting>,
    pub hover: Res<'w, Hover>,
    pub waker: Res<'w, Waker>,
}

/// It has copies of the parts of the model that a panel may adjust. Those that end up changed are sent as requests.
pub struct Controls<'a> {
    pub model: &'a Model<'a, 'a>,
    pub focus: Focus,
    pub preferences: Preferences,
    pub players: Players,
    pub view: View,
    pub pointer: Pointer,
    /// The widget being dragged or typed in, whose changes are one step to undo.
    pub gesture: Option<Gesture>,
    requests: CommandQueue,
}

impl<'a> Controls<'a> {
    pub fn new(model: &'a Model<'a, 'a>, gesture: Option<Gesture>) -> Self {
        Self {
            model,
            focus: model.focus.clone(),
            preferences: model.preferences.clone(),
            players: model.players.clone(),
            view: *model.view,
            pointer: Pointer::default(),
            gesture,
            requests: CommandQueue::default(),
        }
    }

    pub fn mode(&self) -> Mode {
        *self.model.mode.get()
    }

    pub fn table(&self) -> &'a Table {
        &self.model.scene.table
    }

    pub fn game(&self) -> &'a Game {
        self.model.game.get()
    }

    pub fn send(&mut self, request: impl Message) {
        self.requests.push(move |world: &mut World| {
            world.write_message(request);
        });
    }

    pub fn edit(&mut self, edit: Edit) {
        self.send(EditScenario { edit, gesture: self.gesture });
    }

    /// Sends the edit if a form has changed its copy of `old`.
    pub fn edit_if_changed<T: PartialEq>(&mut self, old: &T, new: T, edit: impl FnOnce(T) -> Edit) {
        if *old != new {
            self.edit(edit(new));
        }
    }

    pub fn play(&mut self, action: Action) {
        self.send(PlayAction { action, gesture: None });
    }

    pub fn into_requests(mut self) -> CommandQueue {
        let model = self.model;
        if self.focus != *model.focus {
            self.send(SetFocus(self.focus.clone()));
        }
        if self.preferences != *model.preferences {
            self.send(SetPreferences(self.preferences.clone()));
        }
        if self.players != *model.players {
            self.send(SetPlayers(self.players.clone()));
        }
        if self.view != *model.view {
            self.send(SetView(self.view));
        }
        if self.pointer != *model.pointer {
            self.send(MovePointer(self.pointer));
        }
        self.requests
    }
}
