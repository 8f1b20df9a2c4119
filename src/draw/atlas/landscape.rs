//! The ground of part of a board, layer by layer: meadow, heights, terrains, water, and what stands on them.

use super::contour::Contour;
use super::cover::Patch;
use super::hachures;
use super::land::Land;
use super::noise::noise;
use super::samples::{Field, STEP, Window};
use super::stamps::{darker, ink_on};
use super::survey::{Soil, Survey};
use super::town::Builder;
use super::ways::Ways;
use crate::color::Color;
use crate::draw::terrain::looks::Look;
use crate::draw::terrain::motif::Motif;
use crate::draw::{Drawing, Path, Pen, palette};
use crate::geometry::{Bounds, Point, Transform, point};
use crate::grid::CellId;
use crate::rules::{Level, TerrainId};

/// Round what is shown, so much more is surveyed: for the blur, and for the stretches that marks are spaced along.
pub const MARGIN: f64 = 1.25;
/// The largest stamp reaches no farther.
const OVERHANG: f64 = 0.27;
/// A little under a half, so that shapes overlap by a hair and nothing shows between them.
const EDGE: f64 = 0.485;
/// How many roundings inside a shape a point lies, for each unit by which its field is over a half.
const DEPTH_PER_SHARE: f64 = 2.55;
/// Where the contours of successive levels run. They differ, so that a cliff of several shows as several.
const CONTOUR_SHARES: [f64; 3] = [0.45, 0.54, 0.63];
const BEACH: Color = Color::hex(0xe9_dfb6);

/// How finely a landscape is worth drawing, at the size at which it will be seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fineness {
    pub has_cover: bool,
    pub is_curved: bool,
}

pub struct Landscape<'a> {
    land: Land<'a>,
    /// By terrain.
    looks: &'a [Look],
    area: Bounds,
    fineness: Fineness,
    cells: Vec<CellId>,
    survey: Survey,
    rivalry: Rivalry,
    ways: Ways,
}

/// At each sample, the greatest share that any terrain has, and the next. All the waters count as one.
struct Rivalry(Vec<(f32, f32)>);

impl Rivalry {
    fn add(&mut self, share: &Field) {
        for ((first, second), &value) in self.0.iter_mut().zip(&share.values) {
            if value > *second {
                *second = value.min(*first);
                *first = value.max(*first);
            }
        }
    }

    /// Over a half just where this share is the greatest, so that three terrains meet with no gap.
    fn lead(&self, mut share: Field) -> Field {
        for (value, &(first, second)) in share.values.iter_mut().zip(&self.0) {
            *value = 0.5 + 0.5 * (*value - if *value >= first { second } else { first });
        }
        share
    }
}

impl<'a> Landscape<'a> {
    pub fn new(land: Land<'a>, looks: &'a [Look], area: Bounds, fineness: Fineness) -> Self {
        let cells = land.cells_over(area.grown(MARGIN + 0.2));
        let survey = Survey::of(&land, area.grown(MARGIN), &cells, looks);
        let ways = Ways::near(&land, area.grown(MARGIN), looks);
        let rivalry = Rivalry(vec![(0.0, 0.0); survey.window.len()]);
        let mut landscape = Self { land, looks, area, fineness, cells, survey, rivalry, ways };
        let (wet, dry) = landscape.terrains();
        for terrain in dry.into_iter().chain(wet.first().copied()) {
            let share = landscape.share(terrain);
            landscape.rivalry.add(&share);
        }
        landscape
    }

    fn look(&self, terrain: TerrainId) -> Look {
        self.looks[usize::from(terrain.0)]
    }

    /// The wet, and the dry.
    fn terrains(&self) -> (Vec<TerrainId>, Vec<TerrainId>) {
        self.survey.terrains().into_iter().partition(|&terrain| self.look(terrain).is_wet())
    }

    fn share(&self, terrain: TerrainId) -> Field {
        if self.look(terrain).is_wet() {
            self.survey.share(|soil| self.look(soil.terrain).is_wet())
        } else {
            self.survey.share(|soil| soil.terrain == terrain)
        }
    }

    #[cfg(test)]
    pub fn edge_of(&self, terrain: TerrainId) -> Contour {
        Contour::of(&self.shape(terrain), EDGE)
    }

    /// Over a half inside the terrain's shape; for a water, inside that of them all.
    fn shape(&self, terrain: TerrainId) -> Field {
        self.rivalry.lead(self.share(terrain))
    }

    fn outline(&self, field: &Field, level: f64) -> Path {
        Contour::of(field, level).path(self.fineness.is_curved)
    }

    pub fn draw(&self) -> Drawing {
        let clear = self.look(TerrainId::default());
        let base = if clear.is_wet() { BEACH } else { Patch::floor(clear) };
        let mut clearance = self.ways.clearance(self.survey.window);
        let (wet, dry) = self.terrains();
        let mut ground = Drawing::default();
        ground.fill(Path::of_box(self.area.grown(MARGIN)), base);
        if !clear.is_wet() {
            ground.append(self.mottling(base));
        }
        if clear.color == palette::MEADOW {
            ground.append(self.water_meadows(!wet.is_empty()));
        }
        let (tints, mut slopes) = self.relief(base, &mut clearance);
        ground.append(tints);

        let mut covers = Drawing::default();
        for terrain in dry {
            let look = self.look(terrain);
            if terrain == TerrainId::default() && look.marks.motif == Motif::Open {
                continue;
            }
            let shape = self.shape(terrain);
            let edge = Contour::of(&shape, EDGE);
            if look.marks.motif == Motif::Hills {
                ground.append(self.rise(&shape, &edge, look.color));
            } else if terrain != TerrainId::default() {
                let floor = Patch::floor(look);
                let rim = Pen::new(ink_on(floor, 0.3), if has_rim(look.marks.motif) { 0.008 } else { 0.0 });
                ground.shape(edge.path(self.fineness.is_curved), floor, rim);
            }
            if look.marks.motif == Motif::Hills && self.land.ground.terrains[usize::from(terrain.0)].height.0 == 0.0 {
                slopes.append(self.slope(&shape, &edge, &mut clearance));
            }
            covers.append(self.cover(terrain, &shape, Some(&edge), &clearance));
        }
        ground.append(slopes);
        ground.append(self.ways.banks());
        if !wet.is_empty() {
            ground.append(self.waters(&wet, &clearance));
        }
        ground.append(self.tiny_cells());
        ground.append(covers);
        ground
    }

    /// Broad, faint patches, so that open ground is not dead flat.
    fn mottling(&self, base: Color) -> Drawing {
        let turn = Transform::new(1.0, 37.0, Point::ZERO);
        let clouds = |at: Point| noise(turn.apply(at) / 1.9, 6) + 0.5 * noise(turn.apply(at) / 0.7, 7);
        let field = Field::of(Window::over(self.area.grown(0.6), 3.0 * STEP), clouds);
        let shade = match base {
            palette::MEADOW => Color::hex(0xa9_c080),
            _ if base.is_dark() => base.mixed(Color::hex(0x5c_58b0), 0.4),
            _ => darker(base, 0.16),
        };
        let mut drawing = Drawing::default();
        for (level, share) in [(0.0, 0.09), (0.42, 0.18)] {
            drawing.fill(Contour::of(&field, level).path(true), base.mixed(shade, share));
        }
        drawing
    }

    fn water_meadows(&self, has_lakes: bool) -> Drawing {
        let mut drawing = Drawing::default();
        let shore = has_lakes.then(|| self.survey.share(|soil| self.look(soil.terrain).is_wet()));
        for (width, level, share) in [(0.62, 0.05, 0.27), (0.4, 0.22, 0.42)] {
            let green = palette::MEADOW.mixed(Color::hex(0xa4_c285), share);
            drawing.stroke(self.ways.river_lines(), Pen::new(green, width));
            drawing.fill(shore.as_ref().map(|shore| self.outline(shore, level)).unwrap_or_default(), green);
        }
        drawing
    }

    /// The tints of the levels, and their slopes.
    fn relief(&self, base: Color, clearance: &mut Field) -> (Drawing, Drawing) {
        let (mut tints, mut slopes) = (Drawing::default(), Drawing::default());
        let (lowest, highest) = self.survey.levels();
        for level in lowest.min(0) + 1..=highest {
            let field = self.survey.share(|soil: Soil| soil.level >= level);
            let contour = Contour::of(&field, CONTOUR_SHARES[(level - 1).rem_euclid(3) as usize]);
            if let Some(own) = u8::try_from(level).ok().and_then(Level::new).filter(|_| level > 0) {
                tints.append(self.rise(&field, &contour, palette::raised(base, own)));
            }
            slopes.append(self.slope(&field, &contour, clearance));
        }
        (tints, slopes)
    }

    /// Its slope is a shade darker than its top, but for where the light falls.
    fn rise(&self, field: &Field, foot: &Contour, tint: Color) -> Drawing {
        let top = self.outline(field, 0.9);
        let mut lit = Drawing::default();
        lit.fill(top.clone(), tint.mixed(Color::WHITE, 0.12));
        let mut drawing = Drawing::default();
        drawing.fill(foot.path(self.fineness.is_curved), tint.mixed(palette::CONTOUR, 0.1));
        drawing.place(lit, Transform::moving(point(-0.07, -0.08) * self.land.softness));
        drawing.fill(top, tint);
        drawing
    }

    /// Nothing stands on it, so that it shows through a wood.
    fn slope(&self, field: &Field, contour: &Contour, clearance: &mut Field) -> Drawing {
        for (clear, &share) in clearance.values.iter_mut().zip(&field.values) {
            if share > 0.02 && share < 0.98 {
                *clear = clear.min(((share - 0.62).abs() - 0.05) * 0.55);
            }
        }
        let shown = self.area.grown(OVERHANG);
        let marks = if self.fineness.has_cover { contour.marks(hachures::SPACING) } else { Vec::new() };
        let marks = marks.into_iter().filter(|&(at, _)| shown.owns(at));
        hachures::slope(
            contour.path(self.fineness.is_curved),
            marks.map(|(at, number)| (at, field.uphill(at), number % 2 == 0)),
        )
    }

    /// One shore runs round them all.
    fn waters(&self, wet: &[TerrainId], clearance: &Field) -> Drawing {
        let first = self.looks.iter().copied().find(|&look| look.is_wet()).map_or(palette::WATER, |look| look.color);
        let all = self.shape(wet[0]);
        let shore = self.outline(&all, EDGE);
        let (mut water, mut covers) = (Drawing::default(), Drawing::default());
        water.fill(shore.clone(), first);
        for &terrain in wet {
            let own = self.survey.share(|soil| soil.terrain == terrain);
            // What the other waters leave of the whole.
            let mut shape = self.survey.share(|soil| soil.terrain != terrain && self.look(soil.terrain).is_wet());
            for ((value, own), all) in shape.values.iter_mut().zip(own.values).zip(&all.values) {
                *value = all.min(0.5 + 0.5 * (own - *value));
            }
            if self.look(terrain).color != first {
                water.fill(self.outline(&shape, EDGE), self.look(terrain).color);
            }
            covers.append(self.cover(terrain, &shape, None, clearance));
        }
        for (level, opacity) in
            [(0.66, 0.42), (0.82, 0.28), (0.94, 0.16)].into_iter().filter(|_| self.fineness.has_cover)
        {
            water.stroke(self.outline(&all, level), Pen::new(palette::BANK_LINE.with_opacity(opacity), 0.006));
        }
        water.stroke(shore, Pen::new(palette::BANK_LINE, 0.012));
        water.append(covers);
        water
    }

    /// Those that rounding would lose keep their own outlines.
    fn tiny_cells(&self) -> Drawing {
        let mut drawing = Drawing::default();
        for &cell in self.cells.iter().filter(|&&cell| self.land.is_tiny(cell)) {
            let floor = Patch::floor(self.look(self.land.ground.terrain_id(cell)));
            drawing.fill(Path::of_polygon(&self.land.outline(cell)), floor);
        }
        drawing
    }

    fn cover(&self, terrain: TerrainId, shape: &Field, edge: Option<&Contour>, clearance: &Field) -> Drawing {
        let look = self.look(terrain);
        let area = self.survey.extent(|soil| soil.terrain == terrain).intersection(self.area.grown(OVERHANG));
        if !self.fineness.has_cover || area.is_empty() {
            return Drawing::default();
        }
        let depth = |at: Point| match (shape.at(at) - 0.5) * DEPTH_PER_SHARE * self.land.rounding() / self.land.softness
        {
            outside if outside < 0.0 => outside,
            inside => inside.min(clearance.at(at)),
        };
        let marks = edge.filter(|_| look.marks.motif == Motif::Woods).map(|edge| edge.marks(0.11)).unwrap_or_default();
        let edge: Vec<_> =
            marks.into_iter().filter(|&(at, _)| area.owns(at)).map(|(at, _)| (at, shape.uphill(at))).collect();
        let mut drawing = Patch { look, area, depth: &depth, edge: &edge, may_overhang: true }.cover();
        if look.marks.motif == Motif::Town {
            let mut builder = Builder::new(look);
            let thoroughfares = self.ways.thoroughfares();
            for &cell in self.cells.iter().filter(|&&cell| self.land.ground.terrain_id(cell) == terrain) {
                let outline = self.land.outline(cell);
                if Bounds::of(outline.iter().copied()).meets(self.area) {
                    let is_town = |other: CellId| self.land.ground.terrain_id(other) == terrain;
                    let shared = self.land.sides(cell).filter(|(_, beyond)| beyond.is_some_and(is_town));
                    let gates: Vec<Point> = shared.map(|((from, to), _)| from.towards(to, 0.5)).collect();
                    builder.build(&outline, self.land.seat(cell), &gates, &thoroughfares);
                }
            }
            drawing.append(builder.finish());
        }
        drawing
    }
}

/// Ground that would otherwise fade into the meadow has a fine line round it.
fn has_rim(motif: Motif) -> bool {
    !matches!(motif, Motif::Woods | Motif::Marsh | Motif::Cloud | Motif::Firs)
}
