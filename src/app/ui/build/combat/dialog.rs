//! The dialog that is open on a combat or a modifier.

use super::combat_dialog::CombatDialog;
use super::modifier_dialog::ModifierDialog;
use super::rule_form::modal;
use crate::app::ui::controls::Controls;
use bevy_egui::egui;

pub enum RuleDialog {
    Combat(Box<CombatDialog>),
    Modifier(Box<ModifierDialog>),
}

impl From<CombatDialog> for RuleDialog {
    fn from(dialog: CombatDialog) -> Self {
        Self::Combat(Box::new(dialog))
    }
}

impl From<ModifierDialog> for RuleDialog {
    fn from(dialog: ModifierDialog) -> Self {
        Self::Modifier(Box::new(dialog))
    }
}

pub fn show(context: &egui::Context, controls: &mut Controls, open: &mut Option<RuleDialog>) {
    let stays_open = match open {
        None => return,
        Some(RuleDialog::Combat(dialog)) => modal(context, controls, &mut **dialog),
        Some(RuleDialog::Modifier(dialog)) => modal(context, controls, &mut **dialog),
    };
    if !stays_open {
        *open = None;
    }
}
