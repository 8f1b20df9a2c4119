//! The page that shows how the sheets of a board go together.

use crate::color::Color;
use crate::draw::{Drawing, Path, Pen, Scene, Style, Text, palette};
use crate::geometry::number::trimmed;
use crate::geometry::{Bounds, Point, point};
use crate::grid::LabelStyle;
use crate::names::counted;
use crate::print::sheets::spread::Sheets;
use crate::print::sheets::strips::Placed;
use crate::print::size_text;
use crate::scenario::MapStyle;

/// Above this, the assembly map shows the sheets alone.
const MOST_CELLS_ON_GUIDE: usize = 20_000;
/// With more cells, a landscape would be too small to see, and as large a file as the rest.
const MOST_LANDSCAPED: usize = 600;

pub fn assembly_map(heading: &str, scene: &Scene, sheets: &Sheets, pages: &[Vec<Placed>]) -> Drawing {
    let paper = sheets.paper;
    let mut page = Drawing::default();
    let unit = paper.x.min(paper.y) / 60.0;
    let area = Bounds::sized(Point::ZERO, paper).grown(-sheets.printable.min.x.max(3.0 * unit).max(5.5));
    page.text(
        Text::new(heading, area.min + point(0.0, unit), 1.8 * unit, palette::INK)
            .face(scene.lettering())
            .bold()
            .left()
            .within(area.size().x),
    );
    for (line, number) in instructions(scene, sheets, pages.len()).iter().zip(0u8..) {
        page.text(
            Text::new(line, area.min + point(0.0, (3.6 + 1.5 * f64::from(number)) * unit), 0.85 * unit, palette::INK)
                .face(scene.lettering())
                .left()
                .within(area.size().x),
        );
    }

    let window = |part: &Placed| {
        let window = sheets.window(part.sheet);
        Bounds { max: window.max - (paper - part.paper.size()), ..window }
    };
    let whole = pages.iter().flatten().fold(Bounds::EMPTY, |all, part| all.union(window(part)));
    let placed = whole.fitted_into(Bounds { min: area.min + point(0.0, 9.0 * unit), ..area });
    if scene.table.board().cell_count() <= MOST_CELLS_ON_GUIDE {
        let map =
            if scene.table.board().cell_count() > MOST_LANDSCAPED { Some(MapStyle::Flat) } else { scene.style.map };
        let style = Style { labels: Some(LabelStyle::Off), units: false, map, mat: None, ..scene.style };
        let small = Scene { style, overlay: Default::default(), ..scene.clone() };
        page.place(small.draw(small.bounds()), placed);
    }
    for part @ Placed { sheet, .. } in pages.iter().flatten() {
        let frame = sheets.own_part(*sheet).intersection(window(part)).transformed(placed);
        page.stroke(Path::of_box(frame), Pen::new(palette::REACH, 0.1 * unit));
        let whole_sheet = sheets.own_part(*sheet).size() * placed.scale();
        let size = (0.25 * whole_sheet.x.min(whole_sheet.y)).min(1.6 * unit);
        page.plate(
            Text::new(sheet.name(), frame.center(), size, palette::REACH_TEXT).bold(),
            Color::WHITE.with_opacity(0.9),
        );
    }
    page
}

fn instructions(scene: &Scene, sheets: &Sheets, pages: usize) -> [String; 3] {
    let strips = if pages < sheets.kept.len() { " The narrow strips share the last of them." } else { "" };
    let joining = if sheets.overlap > 0.0 {
        format!(
            "Neighbours both print a strip of {} mm. Cut one of each pair at the ticks, and lay it on the other so that the crosses meet.",
            trimmed(sheets.overlap, 1)
        )
    } else {
        "Cut each sheet at the ticks, and butt it against its neighbour so that the marks meet.".to_owned()
    };
    [
        format!(
            "{} make a board of {}.{strips}",
            counted(pages, "sheet"),
            size_text(scene.table.board().bounds().size())
        ),
        "Print at 100% (actual size), not \"fit to page\". Check the ruler on one sheet before you print the rest."
            .to_owned(),
        joining,
    ]
}
