//! A place for a poster's legend where no seam runs through it.

use crate::draw::{Drawing, Scene};
use crate::geometry::{Bounds, Transform, point};
use crate::print::sheets::spread::{Sheet, Sheets};

/// The sides of a swatch to try, in millimetres.
const SWATCHES: [f64; 4] = [12.0, 10.0, 8.0, 6.0];
/// In swatches.
const NARROWEST: f64 = 7.5;
const GAP_MM: f64 = 5.0;
const CLEAR_OF_THE_SEAM_MM: f64 = 2.0;

/// The legend below or beside `taken`, with its bounds. If no sheet has room, it adds one below while there are fewer
/// than `most`.
pub fn legend_on_one_sheet(
    scene: &Scene,
    taken: Bounds,
    sheets: &mut Sheets,
    most: usize,
) -> Option<(Drawing, Bounds)> {
    let taken = taken.grown(GAP_MM + 0.3 * scene.table.board().mark_width());
    let on = |sheet: Sheet, size: f64| {
        let Bounds { min, max } = sheets.window(sheet).grown(-sheets.overlap - CLEAR_OF_THE_SEAM_MM);
        let corners = [point(min.x, min.y.max(taken.max.y)), point(min.x.max(taken.max.x), min.y)];
        corners.into_iter().find_map(|corner| legend_within(scene, Bounds { min: corner, max }, size))
    };
    let on_any = |size| sheets.kept.iter().find_map(|&sheet| on(sheet, size));
    if let Some(legend) = SWATCHES.into_iter().find_map(on_any) {
        return Some(legend);
    }
    let last_row = sheets.kept.last().filter(|_| sheets.kept.len() < most)?.row;
    let below = Sheet { row: last_row + 1, ..*sheets.kept.iter().find(|sheet| sheet.row == last_row)? };
    let legend = SWATCHES.into_iter().find_map(|size| on(below, size))?;
    sheets.kept.push(below);
    Some(legend)
}

fn legend_within(scene: &Scene, room: Bounds, size: f64) -> Option<(Drawing, Bounds)> {
    if room.size().x < NARROWEST * size || room.size().y < size {
        return None;
    }
    let (legend, height) = scene.draw_legend(room.size().x, size);
    let mut drawing = Drawing::default();
    drawing.place(legend, Transform::moving(room.min));
    (height <= room.size().y).then(|| (drawing, Bounds::sized(room.min, point(room.size().x, height))))
}
