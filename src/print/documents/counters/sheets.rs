//! Which counters are printed, and how each lies on the sheet with its back.

use super::markers::markers;
use super::{backs, plain};
use crate::color::Color;
use crate::draw::{Body, CounterFace, Drawing, Path, Pen, Scene, palette};
use crate::error::Result;
use crate::game::Table;
use crate::geometry::{Bounds, Length, Point, Transform, point};
use crate::print::documents::tiles::{CUT_LINE, Design, TileSheets};
use crate::print::error::PrintError;
use crate::print::packing::tile::path_of;
use crate::print::{SheetOptions, Sizing, TileLayout, TileShape};
use crate::rules::UnitId;
use crate::scenario::{CounterLook, Filter};

/// A name is cut short sooner than printed smaller than this.
const SMALLEST_NAME_MM: f64 = 1.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backs {
    /// Fronts only.
    #[default]
    None,
    /// Each back is joined to its front, to fold and glue.
    Fold,
    /// The backs are on the other side of the page.
    Duplex,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CounterOptions {
    /// `None` for every unit.
    pub only: Option<Filter>,
    pub size: Length,
    pub backs: Backs,
    /// Whether a back shows its unit at half strength, in place of its kind and weapons.
    pub has_reduced_backs: bool,
    pub has_markers: bool,
    pub copies: usize,
}

/// A square that sits easily in a cell, and is still large enough to read.
pub fn usual_counter_size(table: &Table) -> Length {
    Length::from_mm((0.75 * table.board().largest_base().mm()).clamp(12.0, 30.0).round())
}

/// The units on the board that the filter matches, side by side.
fn chosen_units(table: &Table, only: Option<&Filter>) -> Result<Vec<UnitId>> {
    let mut units: Vec<UnitId> = table.deployed().units_on_board().collect();
    if units.is_empty() {
        return Err(PrintError::NoUnits.into());
    }
    if let Some(filter) = only {
        table.scenario().check_filter(filter)?;
        units.retain(|&unit| filter.matches(table.stats(unit)));
        if units.is_empty() {
            return Err(PrintError::NoUnitMatches { names: filter.0.clone() }.into());
        }
    }
    units.sort_by_key(|&unit| table.side_of(unit));
    Ok(units)
}

/// Pieces of one size, each drawn about its centre with the line to cut on. Lengths are in millimetres.
pub struct LoosePieces {
    pub size: Point,
    pub drawings: Vec<Drawing>,
}

impl LoosePieces {
    fn new(cutouts: Vec<Cutout>, side: Length, backs: Backs, sheet: SheetOptions) -> Result<Self> {
        let layout = layout_for(side, backs, sheet)?;
        let outlined = |cutout: Cutout| {
            let mut drawing = cutout.design(&layout, backs).front;
            drawing.stroke(path_of(layout.tile), CUT_LINE);
            drawing
        };
        Ok(Self { size: layout.tile.size, drawings: cutouts.into_iter().map(outlined).collect() })
    }

    /// Each has a back to fold over, so that any printer will do.
    pub fn units(scene: &Scene, sheet: SheetOptions) -> Result<Self> {
        let (size, backs) = (usual_counter_size(&scene.table), Backs::Fold);
        let options =
            CounterOptions { only: None, size, backs, has_reduced_backs: false, has_markers: false, copies: 1 };
        let units = chosen_units(&scene.table, None)?.into_iter();
        let look = scene.counter_look();
        Self::new(units.map(|unit| unit_cutout(scene, unit, look, &options)).collect(), size, backs, sheet)
    }

    /// They are no larger than the units.
    pub fn markers(scene: &Scene, largest: Length, sheet: SheetOptions) -> Result<Self> {
        let side = Length::from_mm(usual_counter_size(&scene.table).mm().min(largest.mm()));
        Self::new(marker_cutouts(scene, &chosen_units(&scene.table, None)?), side, Backs::None, sheet)
    }
}

fn layout_for(side: Length, backs: Backs, sheet: SheetOptions) -> Result<TileLayout> {
    let side = side.mm();
    let height = if backs == Backs::Fold { 2.0 * side } else { side };
    TileLayout::new(TileShape::Rect, Sizing::Size(point(side, height)), sheet)
}

pub fn counters(scene: &Scene, options: &CounterOptions, sheet: SheetOptions) -> Result<TileSheets> {
    let layout = layout_for(options.size, options.backs, sheet)?;
    if options.has_reduced_backs && options.backs == Backs::None {
        return Err(PrintError::ReducedWithoutBacks.into());
    }
    let units = chosen_units(&scene.table, options.only.as_ref())?;
    let look = scene.counter_look();
    let mut pieces: Vec<Cutout> = units.iter().map(|&unit| unit_cutout(scene, unit, look, options)).collect();
    if options.has_markers {
        pieces.extend(marker_cutouts(scene, &units));
    }
    let count = pieces.len().saturating_mul(options.copies);
    let designs = pieces.into_iter().map(|piece| piece.design(&layout, options.backs)).collect();
    TileSheets::new(scene.table.name(), layout, designs, options.copies, count)
}

/// Both drawings are in the unit square about the origin.
struct Cutout {
    color: Color,
    front: Drawing,
    back: Drawing,
}

fn marker_cutouts(scene: &Scene, units: &[UnitId]) -> Vec<Cutout> {
    let both_sides = |(color, sign): (Color, Drawing)| Cutout { color, front: sign.clone(), back: sign };
    markers(&scene.table, units, scene.style.ink).into_iter().map(both_sides).collect()
}

fn unit_cutout(scene: &Scene, unit: UnitId, look: CounterLook, options: &CounterOptions) -> Cutout {
    let table = &scene.table;
    let mut face = scene.counter_face(unit, look);
    face.legible = face.legible.min(2.0 * SMALLEST_NAME_MM / options.size.mm());
    let body = Body::upright(table.piece(unit).facing.is_some());
    let front = front(&face, body);
    let back = if options.has_reduced_backs && face.strength > 1 {
        reduced(face, body)
    } else if look == CounterLook::Discs {
        plain::back(table, unit, palette::on(face.color))
    } else {
        backs::details(table, unit, &face)
    };
    Cutout { color: face.color, front, back }
}

fn front(face: &CounterFace, body: Body) -> Drawing {
    if face.look == CounterLook::Discs {
        return plain::front(face);
    }
    let mut drawing = Drawing::default();
    drawing.place(face.printed_on(body), body.on_cut_square());
    drawing
}

/// Half its strength, rounded up. A stripe behind the numbers tells it from the front; a block has its hollow pips.
fn reduced(mut face: CounterFace, body: Body) -> Drawing {
    face.strength = face.strength.div_ceil(2);
    let mut drawing = Drawing::default();
    let stripe = Bounds { min: point(-0.5, 0.17), max: point(0.5, 0.46) };
    drawing.fill(Path::of_box(stripe), face.color.mixed(palette::on(face.color), 0.3));
    drawing.append(front(&face, body));
    drawing
}

impl Cutout {
    fn design(self, layout: &TileLayout, backs: Backs) -> Design {
        let side = layout.tile.size.x;
        let mut own = Drawing::default();
        own.fill(path_of(layout.inked()), self.color);
        let mut reverse = own.clone();
        if backs == Backs::Fold {
            own.place(self.front, Transform::new(side, 0.0, point(0.0, side / 2.0)));
            own.place(self.back, Transform::new(side, 180.0, point(0.0, -side / 2.0)));
            own.stroke(
                Path::made(|fold| fold.dashes(point(-side / 2.0, 0.0), point(side / 2.0, 0.0), 0.06 * side)),
                Pen::new(palette::on(self.color), 0.15),
            );
        } else {
            own.place(self.front, Transform::new(side, 0.0, Point::ZERO));
            reverse.place(self.back, Transform::new(side, 0.0, Point::ZERO));
        }
        if layout.options.cut_lines && self.color.is_dark() {
            own.stroke(path_of(layout.tile), Pen::new(Color::WHITE, 0.5));
        }
        Design { front: own, back: (backs == Backs::Duplex).then_some(reverse), cut: None }
    }
}
