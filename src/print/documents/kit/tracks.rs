//! The tracks for the turn and the points, with boxes that hold the kit's markers.

use crate::draw::{Drawing, Scene};
use crate::geometry::{Bounds, point};
use crate::print::documents::sheet::turn_track::{numbered_box, turn_track};
use crate::print::typeset::block::Block;
use crate::print::typeset::galley::Galley;
use crate::print::typeset::prose::Prose;

const ROUND_A_MARKER_MM: f64 = 3.0;

/// A marker's side and the em are in millimetres.
pub fn tracks(galley: &mut Galley, scene: &Scene, marker: f64, em: f64) {
    let side = ((marker + ROUND_A_MARKER_MM) / em).max(4.0).min(galley.width / 5.0);
    turn_track(galley, scene, point(side, side));
    if scene.table.scenario().victory.as_ref().is_some_and(|victory| !victory.goals.is_empty()) {
        points_track(galley, side);
    }
}

fn points_track(galley: &mut Galley, side: f64) {
    galley.heading("Points");
    galley.text_in(
        galley.theme.aside(),
        "Each side's ×1 marker shows the ones of its score, and its ×10 marker the tens.",
    );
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
