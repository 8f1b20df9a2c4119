//! The tracks for the turn and the points, with boxes that hold the kit's markers.

use super::booklet::Booklet;
use crate::draw::{Drawing, Scene};
use crate::error::Result;
use crate::geometry::{Bounds, Length, Point, point};
use crate::print::documents::sheet::masthead::{self, Masthead};
use crate::print::documents::sheet::turn_track::{numbered_box, turn_track};
use crate::print::typeset::block::Block;
use crate::print::typeset::galley::Galley;
use crate::print::typeset::prose::Prose;
use crate::print::typeset::theme::Theme;
use crate::print::{Pages, usual_counter_size};

/// In ems.
const WIDTH: f64 = 56.0;
const ROUND_A_MARKER_MM: f64 = 3.0;

pub fn tracks(scene: &Scene, paper: Point, margin: Length) -> Result<Pages> {
    let theme = Theme::of(scene.style.ink);
    let booklet = Booklet::new(paper, margin, 1, WIDTH, theme)?;
    let side = ((usual_counter_size(&scene.table).mm() + ROUND_A_MARKER_MM) / booklet.em()).clamp(4.0, WIDTH / 5.0);
    let mut galley = Galley::new(theme, WIDTH);
    turn_track(&mut galley, scene, point(side, side));
    if scene.table.scenario().victory.as_ref().is_some_and(|victory| !victory.goals.is_empty()) {
        points_track(&mut galley, side);
    }
    booklet.pages(&Masthead { title: "Tracks", subtitle: masthead::title(&scene.table), facts: "" }, galley.blocks)
}

fn points_track(galley: &mut Galley, side: f64) {
    galley.heading("Points");
    galley.paragraph("", "Each side's ×1 marker shows the ones of its score, and its ×10 marker the tens.");
    galley.keep_with_next();
    let across = if 10.0 * side <= galley.width { 10 } else { 5 };
    let size = point(galley.width / f64::from(across), side);
    let mut drawing = Drawing::default();
    for digit in 0..10 {
        let corner = point(f64::from(digit % across) * size.x, f64::from(digit / across) * size.y);
        drawing.append(numbered_box(Bounds::sized(corner, size), Some(digit), false, galley.theme));
    }
    galley.push(Block::new(drawing, f64::from(10 / across) * side).after(0.6));
}
