//! A board on paper: one page, or sheets to join with a map of how they go together.

use super::furniture::{BAND_END_MM, caption_and_ruler, joining_marks};
use super::paper::{orientations, printable, size_text};
use super::sheets::Sheets;
use super::{Pages, Paper, stencil};
use crate::color::Color;
use crate::draw::{Drawing, Ink, Path, Pen, Scene, Style, Text, palette};
use crate::error::{Result, ensure};
use crate::geometry::{Bounds, Length, MM_PER_INCH, Point, Transform, number::trimmed, point, polygon};
use crate::grid::LabelStyle;
use crate::names::counted;

/// Above this, the assembly map shows the sheets alone.
const MOST_CELLS_ON_GUIDE: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct PosterOptions {
    pub paper: Paper,
    pub margin: Length,
    pub overlap: Length,
    pub fit: bool,
    pub guide: bool,
    pub title: Option<String>,
    pub legend: bool,
}

impl Default for PosterOptions {
    fn default() -> Self {
        Self {
            paper: Paper::A4,
            margin: Paper::DEFAULT_MARGIN,
            overlap: Length::from_mm(10.0),
            fit: false,
            guide: true,
            title: None,
            legend: false,
        }
    }
}

pub struct Poster {
    pub pages: Pages,
    /// Not counting the assembly map.
    pub sheets: usize,
    /// 1 is true scale.
    pub scale: f64,
    /// The board as printed, in millimetres.
    pub board_size: Point,
    /// Where the board's top left lies on the page, when there is just one.
    pub board_origin: Point,
}

pub struct PixelGrid {
    pub size: Point,
    pub cell: f64,
    pub offset: Point,
}

impl std::fmt::Display for PixelGrid {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [cell, x, y] = [self.cell, self.offset.x, self.offset.y].map(|pixels| trimmed(pixels, 2));
        write!(
            formatter,
            "{:.0} x {:.0} pixels; a cell is {cell} pixels, and the grid starts at {x}, {y}.",
            self.size.x, self.size.y
        )
    }
}

/// The board with its title and legend.
struct Content {
    scene: Scene,
    extras: Drawing,
    /// Where the title, the legend and the background picture lie.
    extra_bounds: Vec<Bounds>,
}

impl Content {
    fn new(scene: Scene, options: &PosterOptions) -> Self {
        let (board, mut extras, mut extra_bounds) = (scene.bounds(), Drawing::default(), vec![scene.backdrop_bounds()]);
        let unit = (board.size().x / 36.0).clamp(5.0, 30.0).min(board.size().x / 8.0);
        if let Some(title) = options.title.as_ref().filter(|title| !title.is_empty()) {
            extras.text(
                Text::new(title, point(board.center().x, board.min.y - 1.2 * unit), 1.2 * unit, palette::INK)
                    .bold()
                    .within(board.size().x),
            );
            extra_bounds.push(Bounds { min: board.min - point(0.0, 2.0 * unit), max: point(board.max.x, board.min.y) });
        }
        if options.legend {
            let ((legend, height), corner) =
                (scene.draw_legend(board.size().x, unit), point(board.min.x, board.max.y + 0.8 * unit));
            extras.place(legend, Transform::moving(corner));
            extra_bounds.push(Bounds::sized(corner, point(board.size().x, height)));
        }
        Self { scene, extras, extra_bounds }
    }

    fn bounds(&self) -> Bounds {
        self.extra_bounds.iter().fold(self.scene.bounds(), |all, &extra| all.union(extra))
    }

    fn has_ink(&self, region: Bounds) -> bool {
        let board = self.scene.table.board();
        let covers = |cell| polygon::signed_area(&polygon::clipped(&board.outline(cell), region)) > 1e-6;
        self.extra_bounds.iter().any(|extra| extra.meets(region))
            || board.pick(region.center()).is_some()
            || board.cells_over(region).into_iter().any(covers)
    }

    /// What shows in `region` of a page that the content is `placed` on.
    fn draw(&self, region: Bounds, placed: Transform) -> Drawing {
        let mut drawing = self.scene.draw(region.transformed(placed.inverse()));
        if self.extra_bounds.iter().any(|extra| extra.transformed(placed).meets(region)) {
            drawing.append(self.extras.clone());
        }
        drawing
    }
}

impl Poster {
    pub fn new(scene: Scene, options: &PosterOptions) -> Result<Self> {
        ensure!(
            scene.style.line_width.is_none_or(|width| (0.0..=scene.table.board().cell_width()).contains(&width.mm())),
            "the line width must be between 0 and the width of a cell"
        );
        let (name, ink, board_size) =
            (scene.table.name().to_owned(), scene.style.ink, scene.table.board().bounds().size());
        if ink == Ink::Stencil {
            let pages = stencil::page(&scene, options)?;
            return Ok(Self { pages, sheets: 1, scale: 1.0, board_size, board_origin: Point::ZERO });
        }
        let content = Content::new(scene, options);
        let (bounds, margin) = (content.bounds(), options.margin.mm());
        let (mut pages, sheets, placed) = match options.paper {
            Paper::Board => {
                let (size, placed) = (
                    bounds.size() + point(margin, margin) * 2.0,
                    Transform::moving(point(margin, margin) - bounds.min),
                );
                printable(size, options.margin)?;
                (one_page(&name, size, content, placed, Drawing::default()), 1, placed)
            }
            Paper::Sheet(paper) => {
                let (turned, placed) = centred(bounds, paper, options.margin)?;
                let needs_several = placed.scale() < 1.0 && !options.fit;
                let sheets = needs_several
                    .then(|| {
                        Sheets::fewest(bounds, paper, options.margin, options.overlap, |region| content.has_ink(region))
                    })
                    .transpose()?;
                match sheets {
                    Some(sheets) => {
                        let count = sheets.kept.len();
                        (spread(&name, content, sheets, options.guide), count, Transform::IDENTITY)
                    }
                    None => {
                        let has_room = bounds.transformed(placed).min.y >= BAND_END_MM;
                        let caption = joined(&name, &scale_text(placed.scale()));
                        (
                            one_page(
                                &name,
                                turned,
                                content,
                                placed,
                                if has_room { caption_and_ruler(turned, "", &caption) } else { Drawing::default() },
                            ),
                            1,
                            placed,
                        )
                    }
                }
            }
        };
        pages.is_transparent = !ink.shows_ground();
        Ok(Self {
            pages,
            sheets,
            scale: placed.scale(),
            board_size: board_size * placed.scale(),
            board_origin: placed.offset,
        })
    }

    /// What a virtual tabletop needs to know of a PNG of the one page.
    pub fn in_pixels(&self, cell_size: Length, dpi: f64) -> PixelGrid {
        let per_mm = dpi / MM_PER_INCH;
        PixelGrid {
            size: self.pages.size * per_mm,
            cell: cell_size.mm() * self.scale * per_mm,
            offset: self.board_origin * per_mm,
        }
    }

    /// "1300 x 808.3 mm on 24 sheets of 210 x 297 mm, and an assembly map".
    pub fn summary(&self) -> String {
        let guide = if self.pages.count > self.sheets { ", and an assembly map" } else { "" };
        let scale = if self.scale < 1.0 { scale_text(self.scale) } else { "true scale".to_owned() };
        format!(
            "{} at {scale}, on {} of {}{guide}",
            size_text(self.board_size),
            counted(self.sheets, "sheet"),
            size_text(self.pages.size)
        )
    }
}

fn scale_text(scale: f64) -> String {
    if scale < 1.0 - 1e-9 {
        format!("scale {}% (1:{})", trimmed(100.0 * scale, 1), trimmed(scale.recip(), 2))
    } else {
        "true scale: print at 100%".to_owned()
    }
}

fn joined(name: &str, rest: &str) -> String {
    if name.is_empty() { rest.to_owned() } else { format!("{name} · {rest}") }
}

/// The orientation in which the content is largest, and its place there. It is never enlarged.
fn centred(content: Bounds, paper: Point, margin: Length) -> Result<(Point, Transform)> {
    let mut best = (paper, Transform::new(0.0, 0.0, Point::ZERO));
    for paper in orientations(paper) {
        let fitting = content.fitted_into(printable(paper, margin)?).scale();
        let scale = if fitting > 1.0 - 1e-7 { 1.0 } else { fitting };
        if scale > best.1.scale() {
            best = (paper, Transform::new(scale, 0.0, paper / 2.0 - content.center() * scale));
        }
    }
    Ok(best)
}

fn one_page(name: &str, size: Point, content: Content, placed: Transform, furniture: Drawing) -> Pages {
    Pages::new(name, size, 1, move |_, region| {
        let mut page = furniture.clone();
        page.place(content.draw(region, placed), placed);
        page
    })
}

fn spread(name: &str, content: Content, sheets: Sheets, has_guide: bool) -> Pages {
    let (title, first) = (name.to_owned(), usize::from(has_guide && sheets.kept.len() > 1));
    Pages::new(name, sheets.paper, sheets.kept.len() + first, move |page, region| {
        let Some(number) = page.checked_sub(first) else {
            return guide(&title, &content, &sheets);
        };
        let (sheet, mut page) = (sheets.kept[number], Drawing::default());
        let placed = Transform::moving(sheets.printable.min - sheets.window(sheet).min);
        // The board's outermost line lies half outside it, and is not to be clipped.
        let spare = |across, down| {
            if sheets.neighbour(sheet, across, down).is_some() {
                0.0
            } else {
                content.scene.grid_pen().width.min(sheets.printable.min.x)
            }
        };
        let clip = Bounds {
            min: sheets.printable.min - point(spare(-1, 0), spare(0, -1)),
            max: sheets.printable.max + point(spare(1, 0), spare(0, 1)),
        };
        if clip.meets(region) {
            page.place_within(content.draw(region.intersection(clip), placed), placed, Path::of_box(clip));
        }
        page.append(caption_and_ruler(
            sheets.paper,
            &sheet.name(),
            &joined(&title, &format!("{} of {}", number + 1, sheets.kept.len())),
        ));
        page.append(joining_marks(&sheets, sheet));
        page
    })
}

/// The assembly map.
fn guide(title: &str, content: &Content, sheets: &Sheets) -> Drawing {
    let (paper, mut page) = (sheets.paper, Drawing::default());
    let unit = paper.x.min(paper.y) / 60.0;
    let area = Bounds::sized(Point::ZERO, paper).grown(-sheets.printable.min.x.max(3.0 * unit).max(5.5));
    let joining = if sheets.overlap > 0.0 {
        format!(
            "Neighbours both print a strip of {} mm. Cut one of each pair at the ticks, and lay it on the other so that the crosses meet.",
            trimmed(sheets.overlap, 1)
        )
    } else {
        "Cut each sheet at the ticks, and butt it against its neighbour so that the marks meet.".to_owned()
    };
    let lines = [
        format!(
            "{} make a board of {}.",
            counted(sheets.kept.len(), "sheet"),
            size_text(content.scene.table.board().bounds().size())
        ),
        "Print at 100% (actual size), not \"fit to page\". Check the ruler on one sheet before you print the rest."
            .to_owned(),
        joining,
    ];
    page.text(
        Text::new(joined(title, "Assembly map"), area.min + point(0.0, unit), 1.8 * unit, palette::INK)
            .bold()
            .left()
            .within(area.size().x),
    );
    for (line, number) in lines.iter().zip(0u8..) {
        page.text(
            Text::new(line, area.min + point(0.0, (3.6 + 1.5 * f64::from(number)) * unit), 0.85 * unit, palette::INK)
                .left()
                .within(area.size().x),
        );
    }

    let whole = sheets.kept.iter().fold(Bounds::EMPTY, |all, &sheet| all.union(sheets.window(sheet)));
    let placed = whole.fitted_into(Bounds { min: area.min + point(0.0, 9.0 * unit), ..area });
    if content.scene.table.board().cell_count() <= MOST_CELLS_ON_GUIDE {
        let style = Style { labels: Some(LabelStyle::Off), units: false, ..content.scene.style };
        let small = Scene { style, overlay: Default::default(), ..content.scene.clone() };
        page.place(small.draw(small.bounds()), placed);
    }
    for &sheet in &sheets.kept {
        let frame = sheets.own_part(sheet).transformed(placed);
        page.stroke(Path::of_box(frame), Pen::new(palette::REACH, 0.1 * unit));
        let size = (0.25 * frame.size().x.min(frame.size().y)).min(1.6 * unit);
        page.plate(
            Text::new(sheet.name(), frame.center(), size, palette::REACH_TEXT).bold(),
            Color::WHITE.with_opacity(0.9),
        );
    }
    page
}
