//! The fields for the kind of file and the paper.

use super::pieces::What;
use super::settings::PrintSettings;
use crate::app::ui::widgets::{self, choice, row};
use crate::geometry::Point;
use crate::print::{Format, Paper};
use bevy_egui::egui::{self, Ui};

/// `usual_paper` is the one that is remembered from one start to the next.
pub fn show(ui: &mut Ui, settings: &mut PrintSettings, usual_paper: &mut String) {
    let before = settings.format;
    let poster = &mut settings.poster;
    if settings.what == What::Kit {
        settings.format = Format::Pdf;
    } else {
        row(ui, "File", "", |ui| widgets::format_choice(ui, &mut settings.format));
    }
    let is_board = settings.what == What::Board;
    if settings.format != before || (!is_board && poster.paper == Paper::Board) {
        poster.paper = if settings.format == Format::Pdf || !is_board {
            usual_paper.parse().unwrap_or(Paper::A4)
        } else {
            Paper::Board
        };
        settings.is_paper_typed = false;
    }
    let before = poster.paper;
    paper_choice(ui, &mut poster.paper, &mut settings.is_paper_typed, is_board);
    if poster.paper != before && poster.paper != Paper::Board {
        *usual_paper = poster.paper.to_string();
    }
    row(ui, "Margin", "", |ui| widgets::length(ui, &mut poster.margin));
    if settings.format == Format::Png {
        row(ui, "Dots an inch", "", |ui| {
            ui.add_enabled(
                settings.pixels_per_cell.is_none(),
                egui::DragValue::new(&mut settings.dpi).range(10.0..=2400.0),
            )
        });
    }
}

fn paper_choice(ui: &mut Ui, paper: &mut Paper, is_typed: &mut bool, offers_board: bool) {
    const FIRST_TYPED: Paper = Paper::Sheet(Point { x: 200.0, y: 300.0 });
    let is_listed = *paper == Paper::Board || Paper::named().any(|named| named == *paper);
    let before = (is_listed && !*is_typed).then_some(*paper);
    let offers = Paper::named()
        .map(|named| (Some(named), named.to_string()))
        .chain([(None, "Another size".to_owned())])
        .chain(offers_board.then(|| (Some(Paper::Board), "As large as the board".to_owned())));
    let mut chosen = before;
    row(ui, "Paper", "", |ui| choice(ui, &mut chosen, offers));
    if chosen != before {
        *paper = chosen.unwrap_or(FIRST_TYPED);
    }
    *is_typed = chosen.is_none();
    if *is_typed {
        let shown = paper.to_string();
        row(ui, "Its size", "Such as 200x300 or 11x17in", |ui| widgets::typed(ui, paper, shown, widgets::FIELD_WIDTH));
    }
}
