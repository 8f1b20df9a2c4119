//! The map in its frame, with the ground running to the frame's edge.

use super::compass::compass;
use crate::draw::{Drawing, Path, Pen, Scene, Style};
use crate::game::Table;
use crate::geometry::number::trimmed;
use crate::geometry::{Bounds, Length, Transform};
use crate::grid::LabelStyle;
use crate::print::typeset::theme::Theme;
use crate::scenario::{MapStyle, Scenario};

/// Printed narrower than these, in millimetres, a cell loses its label, and then its scenery.
const NARROWEST_LABELLED: f64 = 3.5;
const NARROWEST_DETAILED: f64 = 1.5;
/// In millimetres on A4.
const LARGEST_LABEL: f64 = 2.1;
const COMPASS: f64 = 6.0;

/// The sheet and the rules name cells, so a board that has no labels is given some.
pub fn with_labels(scene: &Scene) -> Scene {
    let (table, scenario) = (&scene.table, scene.table.scenario());
    let names_cells = !scenario.units.is_empty() || table.objectives().next().is_some();
    if scenario.board.labels != LabelStyle::Off || table.board().is_area_map() || !names_cells {
        return scene.clone();
    }
    let mut labelled = Scenario::clone(scenario);
    labelled.board.labels = LabelStyle::Xxyy;
    let table = Table::checked(labelled, table.folder().clone(), None).unwrap_or_else(|_| table.clone());
    Scene { table, ..scene.clone() }
}

/// The board, with a little ground all round.
pub fn extent(scene: &Scene) -> Bounds {
    let bounds = scene.bounds();
    bounds.grown(0.014 * bounds.size().length())
}

pub struct FramedMap {
    scene: Scene,
    /// On the page.
    window: Bounds,
    placed: Transform,
    /// With the compass.
    border: Drawing,
    pub warning: Option<String>,
}

impl FramedMap {
    /// `unit` is a millimetre on A4.
    pub fn new(scene: &Scene, frame: Bounds, theme: Theme, unit: f64) -> Self {
        let window = frame.grown(-1.3 * unit);
        let placed = extent(scene).fitted_into(window);
        let mut border = Drawing::default();
        let mut band = Path::of_box(frame);
        band.polygon(&frame.grown(-0.55 * unit).corners().into_iter().rev().collect::<Vec<_>>());
        border.fill(band, theme.text);
        border.stroke(Path::of_box(window), Pen::new(theme.text, 0.18 * unit));

        let mut style = Style { units: true, mat: Some(window.transformed(placed.inverse())), ..scene.style };
        style.largest_label = Some(Length::from_mm(LARGEST_LABEL * unit / placed.scale()));
        let board = scene.table.board();
        let cell = board.cell_width() * placed.scale();
        let mut warning = None;
        if cell < NARROWEST_LABELLED && !board.is_area_map() {
            style.labels = Some(LabelStyle::Off);
            let width = trimmed(cell, 1);
            warning = Some(format!("the sheet's cells are {width} mm wide, too small to label; use larger paper"));
        }
        if cell < NARROWEST_DETAILED {
            style.map = Some(MapStyle::Flat);
        }
        let scene = Scene { style, ..scene.clone() };
        border.place(compass(&scene, window.transformed(placed.inverse()), COMPASS * unit / placed.scale()), placed);
        Self { scene, window, placed, border, warning }
    }

    /// What shows in `region` of the page.
    pub fn draw(&self, region: Bounds) -> Drawing {
        let mut drawing = Drawing::default();
        if self.window.meets(region) {
            let map = self.scene.draw(region.intersection(self.window).transformed(self.placed.inverse()));
            drawing.place_within(map, self.placed, Path::of_box(self.window));
        }
        drawing.append(self.border.clone());
        drawing
    }
}
