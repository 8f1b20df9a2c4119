//! A scenario's terrain as loose tiles, to lay on a plain grid.

use super::tiles::{Design, TileSheets};
use crate::draw::{Ink, Path, Pen, Scene, Text, palette};
use crate::error::Result;
use crate::game::Table;
use crate::geometry::{Bounds, Point, point, polygon};
use crate::grid::Family;
use crate::print::error::PrintError;
use crate::print::{SheetOptions, Sizing, TileLayout, TileShape};
use crate::rules::TerrainId;

/// How much of a cell's width a terrain tile has, so that it lies inside the lines.
const TERRAIN_TILE_SHARE: f64 = 0.95;
const MOST_TILES: usize = 100_000;

/// A tile for each painted cell, or `copies` of each terrain in each shape of cell.
pub fn terrain_tiles(scene: &Scene, copies: Option<usize>, options: SheetOptions) -> Result<TileSheets> {
    let tiling = scene.table.board().tiling();
    let scale = scene.table.board().frame().scale() * TERRAIN_TILE_SHARE;
    let across = |measure: f64| point(measure, measure) * scale;
    let widest = Bounds::of(tiling.tiles.iter().map(|tile| tile.bounds.size())).max;
    let (shape, size) = match tiling.family {
        Family::Triangle => (TileShape::Triangle, across(widest.x.max(widest.y))),
        Family::Hex => (TileShape::Hex, across(widest.x.min(widest.y))),
        Family::Square | Family::Other => (TileShape::Rect, widest * scale),
    };
    let layout = TileLayout::new(shape, Sizing::Size(size), options)?;
    let mut wanted = if copies.is_some() { each_kind(&scene.table) } else { painted_cells(&scene.table) };
    if wanted.is_empty() {
        return Err(PrintError::NoTerrain.into());
    }
    if wanted.len() > MOST_TILES {
        return Err(PrintError::TooManyTerrainTiles.into());
    }
    wanted.sort_unstable();
    let designs = wanted.iter().map(|&(terrain, tile)| design(scene, &layout, terrain, tile, scale)).collect();
    let copies = copies.unwrap_or(1);
    TileSheets::new(scene.table.name(), layout, designs, copies, wanted.len().saturating_mul(copies))
}

/// Each terrain with each of the tiling's tiles that has a shape of its own. It stops just past the limit.
fn each_kind(table: &Table) -> Vec<(TerrainId, usize)> {
    let tiling = table.board().tiling();
    let shapes = if tiling.family == Family::Other { tiling.tiles.len() } else { 1 };
    let terrains = (1..table.ground().terrains.len() as u16).map(TerrainId);
    terrains.flat_map(|terrain| (0..shapes).map(move |tile| (terrain, tile))).take(MOST_TILES + 1).collect()
}

fn painted_cells(table: &Table) -> Vec<(TerrainId, usize)> {
    let board = table.board();
    let shape_of = |cell| if board.tiling().family == Family::Other { board.tile_number(cell) } else { 0 };
    let all = board.cells().map(|cell| (table.ground().terrain_id(cell), shape_of(cell)));
    all.filter(|(terrain, _)| terrain.0 > 0).collect()
}

fn design(scene: &Scene, layout: &TileLayout, terrain: TerrainId, tile: usize, scale: f64) -> Design {
    let tiling = scene.table.board().tiling();
    let own = &tiling.tiles[tile];
    let placed = |at: Point| (at - own.bounds.center()) * scale;
    let (outline, seat) = match layout.tile.outline() {
        Some(regular) if tiling.family != Family::Other => (regular, Point::ZERO),
        _ => (own.outline.iter().copied().map(placed).collect(), placed(own.seat)),
    };
    let room = own.room * scale;
    let mut front = scene.loose_cell(terrain, &polygon::offset(&outline, layout.options.bleed.mm()), (seat, room));
    let place = usize::from(terrain.0);
    let ink = if scene.style.ink == Ink::Color { palette::on(scene.terrain_colors()[place]) } else { palette::INK };
    let name = &scene.table.ground().terrains[place].name;
    let label = Text::new(name, seat - point(0.0, 0.45 * room), 0.26 * room, ink).within(1.5 * room);
    let halo = Pen::new(scene.terrain_colors()[place], 0.08 * room);
    front.text(if scene.has_landscape() { label.halo(halo) } else { label });
    Design { front, back: None, cut: Some(Path::of_polygon(&outline)) }
}
