//! The pages to print on card and cut up: the units, the markers and the tracks.

use super::booklet::Booklet;
use super::tracks::tracks;
use crate::draw::{Drawing, Scene};
use crate::error::Result;
use crate::geometry::{Length, Transform, point};
use crate::print::documents::counters::LoosePieces;
use crate::print::documents::sheet::masthead::{self, Masthead};
use crate::print::error::{PrintError, Size};
use crate::print::typeset::block::{Block, even_rows, height_of};
use crate::print::typeset::galley::Galley;
use crate::print::typeset::prose::Prose;
use crate::print::typeset::theme::Theme;
use crate::print::{Pages, Paper, SheetOptions, size_text};

/// In ems.
const WIDTH: f64 = 56.0;
/// Ten boxes that hold the usual marker fit across A4. The small one is taken where it saves a page.
const USUAL_MARKER_MM: f64 = 15.0;
const SMALL_MARKER_MM: f64 = 12.0;

/// The markers stay with their tracks unless that takes a page more, and no page is left with a few of them alone.
pub fn cut_outs(scene: &Scene, paper: Paper, margin: Length) -> Result<Pages> {
    let theme = Theme::of(scene.style.ink);
    let booklet = Booklet::new(paper.sheet()?, margin, 1, WIDTH, theme)?;
    let sheet = SheetOptions { paper, margin, ..SheetOptions::default() };
    let units = LoosePieces::units(scene, sheet)?;
    let em = booklet.em();
    if units.size.x > WIDTH * em || units.size.y > booklet.room(0) * em {
        return Err(PrintError::TileTooLarge { tile: Size(units.size), paper: paper.to_string() }.into());
    }
    let title = Masthead { title: "Counters", subtitle: masthead::title(&scene.table), facts: "" };
    let set = |largest_marker, may_part: bool| {
        let markers = LoosePieces::markers(scene, Length::from_mm(largest_marker), sheet)?;
        let mut galley = Galley::new(theme, WIDTH);
        let folded = size_text(point(units.size.x, units.size.x));
        let how = format!("Cut on the solid lines, fold on the dashes and glue. Each then measures {folded}.");
        section(&mut galley, "Units", &how, rows(&units, em));
        let first_of_markers = galley.blocks.len();
        section(&mut galley, "Markers", "Cut them apart.", rows(&markers, em));
        galley.keep_together(|galley| tracks(galley, scene, markers.size.x, em));
        if !may_part && height_of(&galley.blocks[first_of_markers..]) <= booklet.room(1) {
            galley.keep_together_from(first_of_markers);
        }
        booklet.pages(&title, galley.blocks)
    };
    let mut best = set(USUAL_MARKER_MM, false)?;
    for (marker, may_part) in [(SMALL_MARKER_MM, false), (USUAL_MARKER_MM, true), (SMALL_MARKER_MM, true)] {
        if best.count > 1 {
            best = std::cmp::min_by_key(best, set(marker, may_part)?, |pages| pages.count);
        }
    }
    Ok(best)
}

fn section(galley: &mut Galley, title: &str, instructions: &str, rows: Vec<Block>) {
    galley.heading(title);
    galley.text_in(galley.theme.aside(), instructions);
    galley.keep_with_next();
    galley.push_run(rows, 0.5, 0);
}

/// At true scale, and edge to edge so that one cut parts two. `em` is in millimetres.
fn rows(pieces: &LoosePieces, em: f64) -> Vec<Block> {
    let size = pieces.size / em;
    let set_row = |row: &[Drawing]| {
        let mut drawing = Drawing::default();
        for (place, piece) in row.iter().enumerate() {
            let middle = point((place as f64 + 0.5) * size.x, size.y / 2.0);
            drawing.place(piece.clone(), Transform::new(em.recip(), 0.0, middle));
        }
        Block::new(drawing, size.y)
    };
    even_rows(&pieces.drawings, (WIDTH / size.x) as usize).map(set_row).collect()
}
