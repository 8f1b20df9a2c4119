//! The page of combats and modifiers.

use super::warnings::Warnings;
use crate::app::ui::controls::Controls;
use bevy_egui::egui::Ui;

pub fn page(_ui: &mut Ui, _controls: &mut Controls, _warnings: &Warnings) {}
