//! One page of corner marks that repeats: pierce the marks, dot the cloth through them, and move it along.

use super::furniture::caption_and_ruler;
use super::paper::{orientations, printable, size_text};
use super::{Pages, Paper, PosterOptions};
use crate::color::Color;
use crate::draw::{Drawing, Path, Pen, Scene};
use crate::error::{Result, ensure, invalid};
use crate::geometry::{Bounds, Point, Transform};

const RING_MM: f64 = 3.0;
const SMALLEST_CELL_MM: f64 = 2.0;

pub fn page(scene: &Scene, options: &PosterOptions) -> Result<Pages> {
    let board = scene.table.board();
    let period = board.tiling().period.ok_or_else(|| invalid!("an area map does not repeat, so it has no stencil"))?;
    ensure!(board.cell_width() >= SMALLEST_CELL_MM, "cells under {SMALLEST_CELL_MM} mm are too small for a stencil");
    let (across, down) = (board.frame().vector(period.across), board.frame().vector(period.down));
    let paper = options.paper.sheet().or_else(|_| Paper::A4.sheet())?;

    // The largest whole number of repeats each way whose parallelogram fits the page.
    let mut best: Option<(u32, Point, [Point; 4])> = None;
    for paper in orientations(paper) {
        let room = printable(paper, options.margin)?.grown(-RING_MM).size();
        for (i, j) in (1..=200u32).flat_map(|i| (1..=200u32).map(move |j| (i, j))) {
            let (a, b) = (across * f64::from(i), down * f64::from(j));
            let size = Bounds::of([Point::ZERO, a, b, a + b]).size();
            if size.x <= room.x && size.y <= room.y && best.is_none_or(|(most, ..)| i * j > most) {
                best = Some((i * j, paper, [Point::ZERO, a, a + b, b]));
            }
        }
    }
    let one_repeat = || size_text(Bounds::of([Point::ZERO, across, down, across + down]).size());
    let (_, paper, rings) = best.ok_or_else(|| {
        invalid!(
            "one repeat of this grid is {}, which does not fit the paper; use larger paper or a smaller margin",
            one_repeat()
        )
    })?;

    let (area, first) =
        (printable(paper, options.margin)?, board.cells().next().ok_or_else(|| invalid!("the board has no cells"))?);
    let anchor = if board.is_on_corners() { board.center(first) } else { board.outline(first)[0] };
    let placed = Transform::moving(paper / 2.0 - anchor - rings[2] / 2.0);
    let (mut dots, mut lines) = (Path::default(), Path::default());
    for site in board.sites_over(area.transformed(placed.inverse())) {
        let (tile, frame) = (board.tiling().tile(site), board.frame_of(site).then(placed));
        let corners: Vec<Point> = if board.is_on_corners() {
            vec![frame.apply(tile.center)]
        } else {
            tile.outline.iter().map(|&at| frame.apply(at)).collect()
        };
        lines.polygon(&corners);
        corners
            .into_iter()
            .filter(|&at| area.owns(at))
            .for_each(|at| dots.circle(at, (0.04 * board.cell_width()).min(0.8)));
    }
    let (mut faint, mut page) = (Drawing::default(), Drawing::default());
    faint.stroke(lines, Pen::new(Color::hex(0xcc_cccc), 0.15));
    page.place_within(faint, Transform::IDENTITY, Path::of_box(area));
    page.fill(dots, scene.grid_pen().color);
    let ringed =
        Path::made(|path| rings.into_iter().for_each(|ring| path.circle(placed.apply(anchor + ring), RING_MM)));
    page.stroke(ringed, Pen::new(Color::BLACK, 0.3));
    page.append(caption_and_ruler(
        paper,
        "",
        "Stencil: pierce the dots and mark the cloth. Then slide it until two rings lie where the opposite two were.",
    ));
    Ok(Pages::single(scene.table.name(), paper, page))
}
