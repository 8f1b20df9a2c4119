//! Where a board only just runs onto its last column or row of sheets, those strips share their pages.

use super::marks::BAND_END_MM;
use super::spread::{Sheet, Sheets};
use crate::geometry::{Bounds, Point, point};

const MOST_ON_A_PAGE: usize = 3;

/// A sheet on its page. A strip is a smaller sheet, with margins and marks of its own.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub sheet: Sheet,
    pub paper: Bounds,
}

/// What each page holds, when every sheet has its own.
pub fn one_to_a_page(sheets: &Sheets) -> Vec<Vec<Placed>> {
    sheets.kept.iter().map(|&sheet| vec![whole(sheets, sheet)]).collect()
}

/// What each page holds, on as few as will do. `content` is all that has to be printed.
pub fn sharing_pages(sheets: &Sheets, content: Bounds) -> Vec<Vec<Placed>> {
    let shared = [point(1.0, 0.0), point(0.0, 1.0)].into_iter().filter_map(|axis| with_strips(sheets, content, axis));
    std::iter::once(one_to_a_page(sheets)).chain(shared).min_by_key(Vec::len).unwrap_or_default()
}

fn whole(sheets: &Sheets, sheet: Sheet) -> Placed {
    Placed { sheet, paper: Bounds::sized(Point::ZERO, sheets.paper) }
}

/// The last sheets along `axis` become strips, and come last.
fn with_strips(sheets: &Sheets, content: Bounds, axis: Point) -> Option<Vec<Vec<Placed>>> {
    let margin = sheets.printable.min.x;
    let line = |sheet: Sheet| if axis.x > 0.0 { sheet.col } else { sheet.row };
    let last = sheets.kept.iter().copied().max_by_key(|&sheet| line(sheet))?;
    let needed = (content.max - sheets.window(last).min).dot(axis) + 2.0 * margin;
    let count = ((sheets.paper.dot(axis) / needed) as usize).min(MOST_ON_A_PAGE);
    // Without a margin, a strip would have nowhere to bear its name.
    if count < 2 || line(last) == 0 || margin < BAND_END_MM {
        return None;
    }
    let pitch = axis * (sheets.paper.dot(axis) / count as f64);
    let size = sheets.paper - pitch * (count - 1) as f64;
    let (strips, others): (Vec<Sheet>, Vec<Sheet>) = sheets.kept.iter().partition(|&&sheet| line(sheet) == line(last));
    let place = |(place, &sheet): (usize, &Sheet)| Placed { sheet, paper: Bounds::sized(pitch * place as f64, size) };
    let shared = strips.chunks(count).map(|strips| strips.iter().enumerate().map(place).collect());
    Some(others.into_iter().map(|sheet| vec![whole(sheets, sheet)]).chain(shared).collect())
}
