//! What all dialogs have in common.

use super::layout::main_button_if;
use bevy_egui::egui::{self, Key, ModalResponse, Ui};

pub fn dialog_frame(context: &egui::Context) -> egui::Frame {
    egui::Frame::popup(&context.global_style()).inner_margin(16)
}

/// A stray click beside a dialog does not close it; only Escape does.
pub fn is_escaped<T>(modal: &ModalResponse<T>) -> bool {
    modal.is_top_modal
        && !modal.any_popup_open
        && modal.response.ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape))
}

/// The buttons at the foot of a dialog, and whether each was clicked.
pub fn accept_or_close(ui: &mut Ui, accept: &str, can_accept: bool, close: &str) -> [bool; 2] {
    ui.separator();
    let buttons = |ui: &mut Ui| [main_button_if(ui, can_accept, accept).clicked(), ui.button(close).clicked()];
    ui.horizontal(buttons).inner
}
