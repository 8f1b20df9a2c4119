//! What the menus offer, and the keys that do the same.

use super::build::BoardDialog;
use super::controls::Controls;
use super::forms::Forms;
use super::picker::Purpose;
use crate::app::platform::RESERVED_KEYS;
use crate::app::session::{FileRequest, Intent, Mode, RestartGame, Saving, StepHistory, SwitchMode};
use bevy_egui::egui::{self, Key, KeyboardShortcut, Modifiers, Ui};

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    New,
    Open,
    Import,
    Save,
    SaveAs(Saving),
    Print,
    Quit,
    Undo,
    Redo,
    NewGame,
    Resize,
    Zoom(i8),
    Fit,
    Switch(Mode),
    Help,
}

const SHIFT_COMMAND: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Those with Shift come first, since egui takes Ctrl+Shift+S for Ctrl+S too.
const KEYS: [(Modifiers, Key, Item); 18] = [
    (SHIFT_COMMAND, Key::S, Item::SaveAs(Saving::Scenario)),
    (SHIFT_COMMAND, Key::Z, Item::Redo),
    (Modifiers::COMMAND, Key::N, Item::New),
    (Modifiers::COMMAND, Key::O, Item::Open),
    (Modifiers::COMMAND, Key::S, Item::Save),
    (Modifiers::COMMAND, Key::P, Item::Print),
    (Modifiers::COMMAND, Key::Q, Item::Quit),
    (Modifiers::COMMAND, Key::Z, Item::Undo),
    (Modifiers::COMMAND, Key::Y, Item::Redo),
    (Modifiers::COMMAND, Key::Num1, Item::Switch(Mode::Play)),
    (Modifiers::COMMAND, Key::Num2, Item::Switch(Mode::Build)),
    (Modifiers::COMMAND, Key::Num3, Item::Switch(Mode::Lab)),
    (Modifiers::COMMAND, Key::Num4, Item::Switch(Mode::Playtest)),
    (Modifiers::NONE, Key::Plus, Item::Zoom(1)),
    (Modifiers::NONE, Key::Equals, Item::Zoom(1)),
    (Modifiers::NONE, Key::Minus, Item::Zoom(-1)),
    (Modifiers::NONE, Key::F, Item::Fit),
    (Modifiers::NONE, Key::F1, Item::Help),
];

fn shortcuts() -> impl Iterator<Item = (Modifiers, Key, Item)> {
    KEYS.into_iter().filter(|(_, key, _)| !RESERVED_KEYS.contains(key))
}

impl Item {
    pub fn run(self, controls: &mut Controls, forms: &mut Forms) {
        match self {
            Self::New => forms.board = Some(BoardDialog::for_new()),
            Self::Resize => forms.board = Some(BoardDialog::for_resizing(controls.game().set_up())),
            Self::Open => forms.picker.open(Purpose::Open, controls),
            Self::Import => forms.picker.open(Purpose::Import, controls),
            Self::Save => controls.send(FileRequest::Save),
            Self::SaveAs(saving) => controls.send(FileRequest::AskName(saving)),
            Self::Print => forms.print.open(controls),
            Self::Quit => controls.send(FileRequest::Want(Intent::Quit)),
            Self::Undo => controls.send(StepHistory::Undo),
            Self::Redo => controls.send(StepHistory::Redo),
            Self::NewGame => controls.send(RestartGame),
            Self::Zoom(steps) => controls.view.zoom_by(
                1.3f64.powi(steps.into()),
                controls.view.canvas.center(),
                controls.model.scene.table.board(),
            ),
            Self::Fit => controls.view.is_fitted = true,
            Self::Switch(mode) => controls.send(SwitchMode(mode)),
            Self::Help => forms.shows_help = true,
        }
    }

    /// A game from a play-test cannot be changed, and the user's own is out of sight behind it.
    pub fn is_offered_in(self, mode: Mode) -> bool {
        let is_about_the_game = matches!(
            self,
            Self::Undo
                | Self::Redo
                | Self::NewGame
                | Self::Resize
                | Self::SaveAs(Saving::Game | Saving::Position | Saving::WebPage)
        );
        mode != Mode::Review || !is_about_the_game
    }

    pub fn keys(self, ui: &Ui) -> String {
        shortcuts()
            .find(|(.., item)| *item == self)
            .map(|(modifiers, key, _)| ui.ctx().format_shortcut(&KeyboardShortcut::new(modifiers, key)))
            .unwrap_or_default()
    }
}

pub fn take_shortcuts(context: &egui::Context, controls: &mut Controls, forms: &mut Forms) {
    for (modifiers, key, item) in shortcuts() {
        let is_for_the_text =
            context.text_edit_focused() && (modifiers.is_none() || matches!(item, Item::Undo | Item::Redo));
        if !is_for_the_text
            && item.is_offered_in(controls.mode())
            && context.input_mut(|input| input.consume_key(modifiers, key))
        {
            item.run(controls, forms);
        }
    }
}
