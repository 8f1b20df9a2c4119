//! A compass rose, in a corner of the map that has nothing else to show.

use crate::draw::{Drawing, Face, Path, Pen, Scene, Text, palette};
use crate::geometry::{Bearing, Bounds, Point, Transform};
use crate::grid::CellId;
use crate::rules::TerrainId;

/// From its middle to the frame, in radii, which leaves room for its letter.
const INSET: f64 = 1.65;

/// `window` and `radius` are in the board's millimetres. A wind has a rose of its own.
pub fn compass(scene: &Scene, window: Bounds, radius: f64) -> Drawing {
    let (table, board) = (&scene.table, scene.table.board());
    let is_bare = |cell: CellId| {
        table.ground().terrain_id(cell) == TerrainId::default()
            && !table.ground().is_near_line(cell)
            && !table.note_cells().contains(&cell)
            && table.pieces().iter().all(|piece| piece.cell != cell)
    };
    let is_free = |&middle: &Point| {
        let room = Bounds::around(middle, 1.2 * radius);
        let cells = board.cells_over(room);
        cells.iter().all(|&cell| is_bare(cell) || !Bounds::of(board.outline(cell)).meets(room))
    };
    let [top_left, top_right, bottom_right, bottom_left] = window.grown(-INSET * radius).corners();
    let place = [bottom_right, bottom_left, top_right, top_left].into_iter().find(is_free);
    let mut drawing = Drawing::default();
    if let Some(middle) = place.filter(|_| scene.has_landscape() && table.scenario().wind.is_none()) {
        drawing.place(rose(board.direction(Bearing::default())), Transform::new(radius, 0.0, middle));
    }
    drawing
}

fn rose(north: Point) -> Drawing {
    let mut rose = Drawing::default();
    let pen = Pen::new(palette::INK, 0.02);
    rose.shape(Path::of_circle(Point::ZERO, 0.74), palette::PAPER.with_opacity(0.7), pen);
    rose.stroke(Path::of_circle(Point::ZERO, 0.66), Pen { width: 0.012, ..pen });
    // The lesser points go underneath.
    for (turn, length, width) in [(45.0, 0.6, 0.1), (0.0, 1.0, 0.15)] {
        for quarter in 0..4 {
            let way = Transform::new(1.0, turn + 90.0 * f64::from(quarter), Point::ZERO).apply(north);
            for (side, color) in [(1.0, palette::INK), (-1.0, palette::PAPER)] {
                let shoulder = (way + way.perpendicular() * side) * width;
                rose.shape(Path::of_polygon(&[Point::ZERO, way * length, shoulder]), color, pen);
            }
        }
    }
    let letter = Text::new("N", north * 1.27, 0.5, palette::INK).face(Face::SerifBold);
    rose.text(letter.halo(Pen::new(palette::PAPER.with_opacity(0.8), 0.1)));
    rose
}
