//! The rows of a form for how cells are numbered, shared by the board's form and the print dialog.

use super::widgets::{self, choice, optional, paint, row};
use crate::draw::{Drawing, Path, Pen, Text, palette};
use crate::grid::{
    Board, BoardSpec, Descending, LabelOrder, LabelPlace, LabelStyle, Letters, Numbering, Oblique, Shape, Straight,
    TilingKind,
};
use bevy_egui::egui::{self, Ui};
use std::sync::Arc;

const EXAMPLE_SIZE: egui::Vec2 = egui::vec2(widgets::FIELD_WIDTH + 24.0, 112.0);
const EXAMPLE_TEXT: f64 = 10.5;
const FARTHEST_START: i32 = 9999;

/// Only those that mean something under this style, on a board with these straight lines.
pub fn rows(ui: &mut Ui, style: LabelStyle, numbering: &mut Numbering, straight: Option<Straight>) {
    if style == LabelStyle::Off {
        return;
    }
    let before = *numbering;
    let corners = [
        (Descending::Neither, "Top left"),
        (Descending::Columns, "Top right"),
        (Descending::Rows, "Bottom left"),
        (Descending::Both, "Bottom right"),
    ];
    row(ui, "Count from", "The corner with the lowest numbers", |ui| choice(ui, &mut numbering.descending, corners));
    start_row(ui, style, numbering);
    if let Some(straight) = straight {
        let slants =
            [(Oblique::Off, "Zig-zag"), (Oblique::Rising, "Slanting up  /"), (Oblique::Falling, "Slanting down  \\")];
        let label = if straight == Straight::Rows { "Columns run" } else { "Rows run" };
        let tooltip = "Many old maps are oblique: a number follows a straight, slanting line of hexes";
        row(ui, label, tooltip, |ui| choice(ui, &mut numbering.oblique, slants));
    }
    let orders = [(LabelOrder::ColumnFirst, "Column, then row"), (LabelOrder::RowFirst, "Row, then column")];
    row(ui, "Order", "", |ui| choice(ui, &mut numbering.order, orders));
    if style == LabelStyle::A1 {
        letters_row(ui, numbering);
    }
    row(ui, "Digits", "The fewest in each number, padded with zeros", |ui| {
        optional(ui, "", &mut numbering.digits, 2, |ui, digits| _ = widgets::number(ui, digits, 1..=6));
        ui.weak(if numbering.digits.is_some() { "at least" } else { "as usual" });
    });
    let places = [(LabelPlace::Top, "Top"), (LabelPlace::Center, "Centre"), (LabelPlace::Bottom, "Bottom")];
    row(ui, "Place", "Where in its cell a label is printed", |ui| choice(ui, &mut numbering.place, places));
    if *numbering != before {
        *numbering = numbering.fitted(style, straight.is_some());
    }
}

fn start_row(ui: &mut Ui, style: LabelStyle, numbering: &mut Numbering) {
    let before = numbering.start.unwrap_or(style.usual_start());
    let (mut col, mut line) = before;
    row(ui, "Start at", "The lowest column and row. Numbers may start at 0 or below; in letters, 1 is A", |ui| {
        ui.spacing_mut().interact_size.x = 30.0;
        for (name, number, letters) in [("column", &mut col, Letters::Column), ("row", &mut line, Letters::Row)] {
            let is_lettered = style == LabelStyle::A1 && numbering.letters == letters;
            ui.weak(name);
            widgets::number(ui, number, if is_lettered { 1 } else { -FARTHEST_START }..=FARTHEST_START);
        }
    });
    if (col, line) != before {
        numbering.start = Some((col, line)).filter(|&start| start != style.usual_start());
    }
}

fn letters_row(ui: &mut Ui, numbering: &mut Numbering) {
    let offers = [
        ((Letters::Column, false), "Columns: Z, AA, AB"),
        ((Letters::Column, true), "Columns: Z, AA, BB"),
        ((Letters::Row, false), "Rows: Z, AA, AB"),
        ((Letters::Row, true), "Rows: Z, AA, BB"),
    ];
    let mut chosen = (numbering.letters, numbering.doubled_letters);
    row(ui, "Letters for", "Which half is letters, and how they go on after Z", |ui| choice(ui, &mut chosen, offers));
    (numbering.letters, numbering.doubled_letters) = chosen;
}

/// A board of a few cells, numbered as `spec` says, so that the labels are large enough to read.
pub fn example_row(ui: &mut Ui, spec: &BoardSpec) {
    let Some(board) = small_board(ui, spec) else { return };
    ui.label("Example").on_hover_text("The same numbering on a very small board");
    let (rect, response) = ui.allocate_exact_size(EXAMPLE_SIZE, egui::Sense::hover());
    ui.end_row();
    let to_screen = board.bounds().fitted_into(paint::bounds(rect));
    let labeller = board.labeller_for(spec.labels, spec.numbering);
    let labels: Vec<String> = board.cells().filter_map(|cell| board.label_by(&labeller, cell)).collect();
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Image, true, labels.join(" ")));
    paint::drawing(ui.painter(), &example(&board, labels, EXAMPLE_TEXT / to_screen.scale()), to_screen);
}

fn example(board: &Board, labels: Vec<String>, text_size: f64) -> Drawing {
    let mut drawing = Drawing::default();
    for (cell, label) in board.cells().zip(labels) {
        let pen = Pen::new(palette::GRID, 0.02 * board.cell_width());
        drawing.shape(Path::of_polygon(&board.outline(cell)), palette::GROUND, pen);
        let (seat, room) = board.seat(cell);
        drawing.text(Text::new(label, seat, text_size, palette::INK).within(1.85 * room));
    }
    drawing
}

/// Hexes where the cells lie as hexes do, and otherwise squares. It is kept, since laying out takes a moment.
fn small_board(ui: &Ui, spec: &BoardSpec) -> Option<Arc<Board>> {
    let tiling = match spec.straight_lines() {
        Some(Straight::Rows) if spec.tiling == Some(TilingKind::Brick) => TilingKind::Brick,
        Some(Straight::Rows) => TilingKind::HexPointy,
        Some(Straight::Columns) => TilingKind::HexFlat,
        None => TilingKind::Square,
    };
    let id = egui::Id::new(("numbering example", tiling.title(), spec.stagger as u8));
    let small = BoardSpec { stagger: spec.stagger, ..BoardSpec::new(tiling, Shape::Rect { cols: 4, rows: 3 }) };
    ui.data_mut(|data| data.get_temp_mut_or_insert_with(id, || small.lay_out().ok().map(Arc::new)).clone())
}
