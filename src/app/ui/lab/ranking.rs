//! The table of rules, nearest the circle first. Its header lies outside the part that scrolls.

use super::results::{Ranked, Results};
use super::state::Lab;
use crate::app::ui::widgets::{ROW_HEIGHT, bold, column, rule_title};
use bevy_egui::egui::{self, Align, Button, RichText, Ui};

const PLACE_WIDTH: f32 = 26.0;
const NAME_WIDTH: f32 = 220.0;
const FIGURE_WIDTH: f32 = 94.0;
/// With the gaps between the columns, and the scroll bar.
pub const WIDTH: f32 = PLACE_WIDTH + NAME_WIDTH + 4.0 * FIGURE_WIDTH + 56.0;
const FIGURES: [(&str, &str); 4] = [
    ("Reached", "The cells where a move can end"),
    ("Missed", "Inside the true circle, but not reached"),
    ("Beyond", "Reached, but outside the true circle"),
    ("Worst error", "The largest difference between a cost and the true distance"),
];

pub fn show(ui: &mut Ui, results: &Results, lab: &mut Lab) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    ui.spacing_mut().button_padding.y = 0.0;
    header(ui);
    let has_draft_moved = std::mem::replace(&mut lab.draft_row, results.draft_row()) != results.draft_row();
    let chosen = &mut lab.settings.halves[1].rule;
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (number, ranked) in results.ranking.iter().enumerate() {
            let stripe = if number % 2 == 0 { ui.visuals().faint_bg_color } else { egui::Color32::TRANSPARENT };
            let line = egui::Frame::new().fill(stripe).show(ui, |ui| ui.horizontal(|ui| row(ui, ranked, chosen)));
            if ranked.is_draft && has_draft_moved {
                ui.scroll_to_rect_animation(
                    line.response.rect,
                    Some(Align::Center),
                    egui::style::ScrollAnimation::none(),
                );
            }
        }
    });
}

fn header(ui: &mut Ui) {
    ui.horizontal(|ui| {
        column(ui, PLACE_WIDTH, Align::Max, |_| {});
        column(ui, NAME_WIDTH, Align::Min, |ui| {
            ui.add_space(ui.spacing().button_padding.x);
            ui.label(bold("Nearest the circle first"));
        });
        for (title, meaning) in FIGURES {
            column(ui, FIGURE_WIDTH, Align::Max, |ui| _ = ui.label(bold(title)).on_hover_text(meaning));
        }
    });
}

fn row(ui: &mut Ui, ranked: &Ranked, chosen: &mut Option<String>) {
    let styled = |text: String| if ranked.is_draft { bold(text) } else { RichText::new(text) };
    let choice = (!ranked.is_draft).then(|| ranked.rule.clone());
    let title = rule_title(&ranked.rule);
    let name = if ranked.is_draft { format!("{title} (yours)") } else { title.to_owned() };
    column(ui, PLACE_WIDTH, Align::Max, |ui| _ = ui.label(styled(ranked.place.to_string())));
    column(ui, NAME_WIDTH, Align::Min, |ui| {
        if ui.add(Button::selectable(*chosen == choice, styled(name)).truncate()).clicked() {
            *chosen = choice;
        }
    });
    let score = ranked.score;
    let counts = [score.reached, score.missed, score.beyond].map(|count| count.to_string());
    for figure in counts.into_iter().chain([format!("{:.1}%", 100.0 * score.worst_error)]) {
        column(ui, FIGURE_WIDTH, Align::Max, |ui| _ = ui.label(styled(figure)));
    }
}
