//! Lays out the lines of a card of odds or of dice.

use super::die;
use crate::app::ui::widgets::{bold, paint, sentence, side_dot, theme, trouble};
use crate::draw::palette;
use crate::game::Table;
use crate::game::narration::cards::{Die, Line, percent};
use bevy_egui::egui::{self, Color32, Label, Rect, RichText, Sense, Stroke, Ui, vec2};

pub const WIDTH: f32 = 236.0;
const MOST_DICE: usize = 40;

pub fn show(ui: &mut Ui, table: &Table, lines: &[Line]) {
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
    ui.spacing_mut().interact_size.y = 15.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
    for (place, line) in lines.iter().enumerate() {
        match line {
            Line::Heading(side, words) => {
                if place > 0 {
                    ui.separator();
                }
                ui.horizontal_top(|ui| {
                    side_dot(ui, table, *side);
                    ui.add(Label::new(if place == 0 { bold(words) } else { words.into() }).wrap());
                });
            }
            Line::Text(words) => _ = ui.label(RichText::new(sentence(words)).small()),
            Line::Result(words) => _ = ui.label(bold(words).size(12.0)),
            Line::Refusal(why) => trouble(ui, why),
            Line::Columns { headings, reached, used } => columns(ui, headings, *reached, *used),
            Line::Modifier { name, change } => _ = ui.label(RichText::new(format!("• {name}: {change}")).small()),
            Line::Chance { what, chance, is_risk } => chance_bar(ui, what, *chance, *is_risk),
            Line::Dice { label, dice, meaning } => handful(ui, label, dice, meaning),
        }
    }
}

/// The column in use is filled, and the one that it was shifted from is outlined.
fn columns(ui: &mut Ui, headings: &[String], reached: Option<usize>, used: usize) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        for (place, heading) in headings.iter().enumerate() {
            let text = RichText::new(heading).small();
            let text = if place == used { text.color(Color32::WHITE) } else { text.weak() };
            let fill = if place == used { theme::ACCENT } else { ui.visuals().widgets.inactive.bg_fill };
            let rim = if Some(place) == reached { theme::ACCENT } else { fill };
            let cell = egui::Frame::new().fill(fill).stroke(Stroke::new(1.0, rim)).inner_margin(vec2(4.0, 1.0));
            cell.corner_radius(2).show(ui, |ui| ui.add(Label::new(text).extend()));
        }
    });
}

fn chance_bar(ui: &mut Ui, what: &str, chance: f64, is_risk: bool) {
    const BAR: egui::Vec2 = vec2(84.0, 9.0);
    ui.horizontal(|ui| {
        let (whole, _) = ui.allocate_exact_size(BAR, Sense::hover());
        let part = Rect::from_min_size(whole.min, vec2((BAR.x * chance as f32).max(1.5), BAR.y));
        ui.painter().rect_filled(whole, 2, ui.visuals().widgets.inactive.bg_fill);
        ui.painter().rect_filled(part, 2, paint::color(if is_risk { palette::FIRE } else { palette::REACH }));
        ui.label(format!("{} {what}", percent(chance)));
    });
}

fn handful(ui: &mut Ui, label: &str, dice: &[Die], meaning: &str) {
    const LABEL_WIDTH: f32 = 62.0;
    let side = if dice.len() <= 4 { 26.0 } else { 20.0 };
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = side;
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.horizontal_wrapped(|ui| {
            let label = ui.add(Label::new(RichText::new(label).small()).extend());
            ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
            for &die in dice.iter().take(MOST_DICE) {
                die::show(ui, die, side);
            }
            if dice.len() > MOST_DICE {
                ui.weak(format!("and {} more", dice.len() - MOST_DICE));
            }
            ui.add_space(3.0);
            ui.add(Label::new(RichText::new(meaning).small()).extend());
        });
    });
}
