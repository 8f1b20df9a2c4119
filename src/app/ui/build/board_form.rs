//! The rows of a form for a board: its tiling, its shape and its cells.

use crate::app::ui::numbering_form;
use crate::app::ui::widgets::{self, choice, row};
use crate::geometry::{Angle, Length, MM_PER_INCH, point, polygon};
use crate::grid::{Area, BoardSpec, LabelStyle, PlayOn, Shape, SizeBy, Stagger, TilingKind};
use bevy_egui::egui::Ui;

pub const USUAL_SHAPE: Shape = Shape::Rect { cols: 13, rows: 9 };

/// `old` is the open board, unless this is a new one. `typed_rows` is the text of the field for the lengths of rows.
pub fn rows(ui: &mut Ui, spec: &mut BoardSpec, old: Option<&BoardSpec>, typed_rows: &mut String) {
    let before = (spec.tiling.clone(), spec.play_on, spec.labels);
    // The form has no room for both at once. It remembers when it last showed the numbering, so that a form which is
    // opened anew begins with the board.
    let id = ui.id().with("numbering");
    let pass = ui.ctx().cumulative_pass_nr();
    let was_on_numbering = ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|last| last + 1 == pass);
    let is_on_numbering =
        if was_on_numbering { numbering_page(ui, spec) } else { board_page(ui, spec, old, typed_rows) };
    if is_on_numbering {
        ui.data_mut(|data| data.insert_temp(id, pass));
    }
    if (spec.tiling.clone(), spec.play_on, spec.labels) != before {
        spec.fit_numbering();
    }
}

/// True if the user asks for the numbering.
fn board_page(ui: &mut Ui, spec: &mut BoardSpec, old: Option<&BoardSpec>, typed_rows: &mut String) -> bool {
    tiling_row(ui, spec, old);
    let (Some(kind), Some(shape)) = (spec.tiling.clone(), &mut spec.shape) else { return false };
    shape_row(ui, &kind, shape, typed_rows);
    size_rows(ui, shape, typed_rows);
    cell_rows(ui, &kind, spec);
    row(ui, "Labels", "", |ui| widgets::label_choice(ui, &mut spec.labels));
    let tooltip = "Count as an old map does: slanting, downwards, or from below 0";
    spec.labels != LabelStyle::Off && row(ui, "", "", |ui| ui.button("Numbering…").on_hover_text(tooltip).clicked())
}

/// True until the user goes back.
fn numbering_page(ui: &mut Ui, spec: &mut BoardSpec) -> bool {
    let goes_back = row(ui, "", "", |ui| ui.button("◀ Size and shape").clicked());
    row(ui, "Labels", "", |ui| widgets::label_choice(ui, &mut spec.labels));
    let straight = spec.straight_lines();
    numbering_form::rows(ui, spec.labels, &mut spec.numbering, straight);
    if spec.labels != LabelStyle::Off {
        numbering_form::example_row(ui, spec);
    }
    !goes_back
}

/// Areas are drawn by hand, so tiles cannot become areas.
pub fn tiling_row(ui: &mut Ui, spec: &mut BoardSpec, old: Option<&BoardSpec>) {
    let own = old.and_then(|old| old.tiling.clone()).filter(|kind| !TilingKind::all().contains(kind));
    let mut offers: Vec<_> =
        TilingKind::all().into_iter().chain(own).map(|kind| (Some(kind.clone()), kind.title())).collect();
    if old.is_none_or(|old| old.tiling.is_none()) {
        offers.push((None, "Areas that you draw".to_owned()));
    }
    let mut tiling = spec.tiling.clone();
    row(ui, "Tiling", "", |ui| choice(ui, &mut tiling, offers));
    if tiling == spec.tiling {
        return;
    }
    if tiling.is_some() {
        spec.areas.clear();
        spec.shape.get_or_insert(USUAL_SHAPE);
    } else {
        spec.areas = vec![first_area()];
        spec.shape = None;
        spec.play_on = PlayOn::Cells;
    }
    spec.tiling = tiling;
}

fn first_area() -> Area {
    let corners = polygon::regular(6, 50.0, point(50.0, 50.0), 0.0);
    let outline = corners.iter().map(|at| point(at.x.round(), at.y.round())).collect();
    Area { name: "Area 1".to_owned(), outline, terrain: None, height: 0 }
}

fn cell_rows(ui: &mut Ui, kind: &TilingKind, spec: &mut BoardSpec) {
    let measure = match kind {
        TilingKind::Cairo | TilingKind::Pentagon15 => "The side of a square of the same area",
        _ if kind.is_hex() => "",
        _ => "The length of a side",
    };
    row(ui, "Cell size", measure, |ui| widgets::length(ui, &mut spec.cell_size));
    if kind.is_hex() {
        row(ui, "Measured", "", |ui| {
            choice(
                ui,
                &mut spec.size_by,
                [
                    (SizeBy::Flats, "Across the flats"),
                    (SizeBy::Side, "Along a side"),
                    (SizeBy::Points, "Across the points"),
                ],
            )
        });
    }
    stagger_row(ui, kind, &mut spec.stagger);
    play_on_row(ui, spec);
}

/// A file counts from 0, so its odd rows are a player's second and fourth.
fn stagger_row(ui: &mut Ui, kind: &TilingKind, stagger: &mut Stagger) {
    const LINES: [&str; 2] = ["2nd, 4th, 6th…", "1st, 3rd, 5th…"];
    let (label, tooltip, [odd, even]) = match kind {
        TilingKind::HexPointy | TilingKind::Brick => ("Indented rows", "These lie half a cell to the right", LINES),
        TilingKind::HexFlat => ("Low columns", "These lie half a cell lower", LINES),
        TilingKind::Triangle => {
            ("First triangle", "The one at the top left of a rectangle", ["Points up", "Points down"])
        }
        _ => return,
    };
    row(ui, label, tooltip, |ui| choice(ui, stagger, [(Stagger::Odd, odd), (Stagger::Even, even)]));
}

pub fn play_on_row(ui: &mut Ui, spec: &mut BoardSpec) {
    row(ui, "Pieces stand", "", |ui| {
        choice(ui, &mut spec.play_on, [(PlayOn::Cells, "In the cells"), (PlayOn::Corners, "On the corners")])
    });
}

fn shape_row(ui: &mut Ui, kind: &TilingKind, shape: &mut Shape, rows: &mut String) {
    let feet = |feet: f64| Length::from_mm(12.0 * MM_PER_INCH * feet);
    let is_offset = matches!(kind, TilingKind::HexPointy | TilingKind::Brick);
    let has_hexagon = is_offset || matches!(kind, TilingKind::HexFlat | TilingKind::Triangle);
    let offers = [
        (USUAL_SHAPE, "Rectangle", true),
        (Shape::Hexagon { radius: 5 }, "Hexagon", has_hexagon),
        (
            Shape::Rows(if is_offset { [13, 12].repeat(5)[..9].to_vec() } else { vec![5, 7, 9, 7, 5] }),
            "Centred rows",
            has_hexagon || *kind == TilingKind::Square,
        ),
        (
            Shape::Fit { width: feet(4.0), height: feet(3.0), angle: Angle::default(), center: None },
            "Fill a table",
            true,
        ),
    ];
    let was = offers
        .iter()
        .position(|(offer, _, fits)| *fits && std::mem::discriminant(offer) == std::mem::discriminant(shape));
    let mut chosen = was.unwrap_or(0);
    row(ui, "Shape", "", |ui| {
        choice(
            ui,
            &mut chosen,
            offers.iter().enumerate().filter(|(_, offer)| offer.2).map(|(place, offer)| (place, offer.1)),
        )
    });
    if Some(chosen) != was {
        *shape = offers[chosen].0.clone();
        rows.clear();
    }
}

fn size_rows(ui: &mut Ui, shape: &mut Shape, rows: &mut String) {
    match shape {
        Shape::Rect { cols, rows } => {
            row(ui, "Columns", "", |ui| widgets::number(ui, cols, 1..=4000));
            row(ui, "Rows", "", |ui| widgets::number(ui, rows, 1..=4000));
        }
        Shape::Hexagon { radius } => _ = row(ui, "Radius", "In cells", |ui| widgets::number(ui, radius, 1..=800)),
        Shape::Rows(lengths) => {
            let shown = lengths.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
            if row(ui, "Cells in each", "The length of each row, from the top", |ui| {
                widgets::typed(ui, rows, shown, widgets::FIELD_WIDTH)
            })
            .changed()
            {
                *lengths = rows.split([' ', ',']).filter_map(|length| length.parse().ok()).collect();
            }
        }
        Shape::Fit { width, height, angle, .. } => {
            row(ui, "Table width", "", |ui| widgets::length(ui, width));
            row(ui, "Table depth", "", |ui| widgets::length(ui, height));
            row(ui, "Grid turned", "Counter-clockwise", |ui| widgets::angle(ui, angle, -180.0..=180.0));
        }
    }
}
