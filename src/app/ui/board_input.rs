//! The pointer and the keys, as far as they are meant for the board.

use super::taps::Taps;
use super::widgets::paint;
use crate::geometry::{Point, Transform};
use bevy_egui::egui::{self, Key, PointerButton, Response};

/// Positions are the board's millimetres.
pub struct Input<'a> {
    pub response: &'a Response,
    pub to_board: Transform,
    pub hovered: Option<Point>,
    pub has_keys: bool,
    pub is_shifted: bool,
    pub taps: Taps,
}

impl Input<'_> {
    pub fn click(&self, button: PointerButton) -> Option<Point> {
        self.response
            .interact_pointer_pos()
            .filter(|_| self.response.clicked_by(button))
            .map(|at| self.to_board.apply(paint::at(at)))
    }

    pub fn key(&self, key: Key) -> bool {
        let take = |input: &mut egui::InputState| {
            // Held down, these may be left over from a field or a dialog that the first press closed, or undo that press.
            let acts_once =
                matches!(key, Key::Enter | Key::Escape | Key::Delete | Key::Backspace | Key::Space | Key::H);
            let is_repeat = input.events.iter().any(|event| matches!(event, egui::Event::Key { repeat: true, .. }));
            !(acts_once && is_repeat) && input.consume_key(egui::Modifiers::NONE, key)
        };
        self.has_keys && self.response.ctx.input_mut(take)
    }

    /// Whether to turn clockwise, if Q or E was pressed.
    pub fn turn(&self) -> Option<bool> {
        [(Key::Q, false), (Key::E, true)].into_iter().find(|&(key, _)| self.key(key)).map(|(_, clockwise)| clockwise)
    }
}

pub fn are_keys_taken(context: &egui::Context) -> bool {
    context.memory(|memory| memory.focused().is_some()) || context.any_popup_open()
}
