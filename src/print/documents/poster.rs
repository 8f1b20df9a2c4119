//! A board on paper: one page, or sheets to join with a map of how they go together.

use super::assembly_map::assembly_map;
use super::poster_legend::legend_on_one_sheet;
use super::poster_options::PosterOptions;
use super::stencil;
use crate::draw::{Drawing, Ink, Path, Scene, Style, Text, palette};
use crate::error::Result;
use crate::geometry::number::trimmed;
use crate::geometry::{Bounds, Length, MM_PER_INCH, Point, Transform, point};
use crate::names::counted;
use crate::print::error::PrintError;
use crate::print::paper::{orientations, printable};
use crate::print::sheets::marks::{BAND_END_MM, caption_and_ruler, joining_marks, strip_marks};
use crate::print::sheets::spread::Sheets;
use crate::print::sheets::strips::{Placed, one_to_a_page, sharing_pages};
use crate::print::{Pages, Paper, size_text};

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
struct PosterContent {
    scene: Scene,
    extras: Drawing,
    /// Where the title, the legend, the wind and the background picture lie.
    extra_bounds: Vec<Bounds>,
    /// Between the title and the legend.
    room_for_ground: Bounds,
}

impl PosterContent {
    fn new(scene: Scene, options: &PosterOptions) -> Self {
        let board = scene.bounds();
        let mut extras = Drawing::default();
        let mut extra_bounds = vec![scene.backdrop_bounds(), scene.wind_bounds()];
        let unit = (board.size().x / 36.0).clamp(5.0, 30.0).min(board.size().x / 8.0);
        let mut room_for_ground = board.grown(f64::INFINITY);
        if let Some(title) = options.title.as_ref().filter(|title| !title.is_empty()) {
            room_for_ground.min.y = board.min.y - 0.35 * unit;
            extras.text(
                Text::new(title, point(board.center().x, board.min.y - 1.2 * unit), 1.2 * unit, palette::INK)
                    .face(scene.lettering())
                    .bold()
                    .within(board.size().x),
            );
            extra_bounds.push(Bounds { min: board.min - point(0.0, 2.0 * unit), max: point(board.max.x, board.min.y) });
        }
        if options.legend {
            room_for_ground.max.y = board.max.y + 0.35 * unit;
            let (legend, height) = scene.draw_legend(board.size().x, unit);
            let corner = point(board.min.x, board.max.y + 0.8 * unit);
            extras.place(legend, Transform::moving(corner));
            extra_bounds.push(Bounds::sized(corner, point(board.size().x, height)));
        }
        Self { scene, extras, extra_bounds, room_for_ground }
    }

    /// An atlas's ground runs on to fill `mat`, but for where the title and the legend are.
    fn on_mat(mut self, mat: Bounds) -> Self {
        if self.scene.has_landscape() {
            self.scene.style.mat = Some(mat.intersection(self.room_for_ground));
        }
        self
    }

    fn bounds(&self) -> Bounds {
        self.extra_bounds.iter().fold(self.scene.bounds(), |all, &extra| all.union(extra))
    }

    fn has_ink(&self, region: Bounds) -> bool {
        let board = self.scene.table.board();
        self.extra_bounds.iter().any(|extra| extra.meets(region)) || board.has_cells_in(region)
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
    /// The wind goes beside the board, unless that would take more sheets.
    pub fn new(scene: Scene, options: &PosterOptions) -> Result<Self> {
        if scene.wind_bounds().is_empty() {
            return Self::laid_out(scene, options);
        }
        let style = Style { wind_within_board: true, ..scene.style };
        let compact = Self::laid_out(Scene { style, ..scene.clone() }, options)?;
        Ok(Self::laid_out(scene, options).ok().filter(|roomy| roomy.sheets <= compact.sheets).unwrap_or(compact))
    }

    fn laid_out(scene: Scene, options: &PosterOptions) -> Result<Self> {
        if scene.style.line_width.is_some_and(|width| !(0.0..=scene.table.board().cell_width()).contains(&width.mm())) {
            return Err(PrintError::LineWidth.into());
        }
        let name = scene.table.name().to_owned();
        let ink = scene.style.ink;
        let board_size = scene.table.board().bounds().size();
        if ink == Ink::Stencil {
            let pages = stencil::page(&scene, options)?;
            return Ok(Self { pages, sheets: 1, scale: 1.0, board_size, board_origin: Point::ZERO });
        }
        let content = PosterContent::new(scene, options);
        let (mut pages, sheets, placed) = match options.paper {
            Paper::Board => on_own_page(&name, content, options.margin)?,
            Paper::Sheet(paper) => on_paper(&name, content, paper, options)?,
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

/// The pages, how many of them are sheets of the board, and where the board lies if there is just one.
type Imposed = (Pages, usize, Transform);

fn on_own_page(name: &str, content: PosterContent, margin: Length) -> Result<Imposed> {
    let bounds = content.bounds();
    let corner = point(margin.mm(), margin.mm());
    let size = bounds.size() + corner * 2.0;
    let placed = Transform::moving(corner - bounds.min);
    printable(size, margin)?;
    Ok((one_page(name, size, content, placed, Drawing::default()), 1, placed))
}

fn on_paper(name: &str, content: PosterContent, paper: Point, options: &PosterOptions) -> Result<Imposed> {
    let bounds = content.bounds();
    let (turned, placed) = centred(bounds, paper, options.margin)?;
    if placed.scale() < 1.0 && !options.fit {
        let (content, sheets) = on_sheets(content, paper, options)?;
        // A flat board keeps a page for each sheet, as scripts that join them expect.
        let pages =
            if content.scene.is_atlas() { sharing_pages(&sheets, content.bounds()) } else { one_to_a_page(&sheets) };
        let count = pages.len();
        return Ok((spread(name, content, sheets, pages, options.guide), count, Transform::IDENTITY));
    }
    let has_room = bounds.transformed(placed).min.y >= BAND_END_MM;
    let caption = joined(name, &scale_text(placed.scale()));
    let marks = if has_room { caption_and_ruler(turned, "", &caption) } else { Drawing::default() };
    Ok((one_page(name, turned, content, placed, marks), 1, placed))
}

/// The legend moves to where one sheet holds it, unless that would take more sheets.
fn on_sheets(content: PosterContent, paper: Point, options: &PosterOptions) -> Result<(PosterContent, Sheets)> {
    let sheets_for = |content: &PosterContent| {
        Sheets::fewest(content.bounds(), paper, options.margin, options.overlap, |region| content.has_ink(region))
    };
    let sheets = sheets_for(&content)?;
    if options.legend {
        let mut bare = PosterContent::new(content.scene.clone(), &PosterOptions { legend: false, ..options.clone() });
        let mut own = sheets_for(&bare)?;
        if let Some((legend, bounds)) = legend_on_one_sheet(&bare.scene, bare.bounds(), &mut own, sheets.kept.len()) {
            bare.extras.append(legend);
            bare.extra_bounds.push(bounds);
            return Ok((bare, own));
        }
    }
    Ok((content, sheets))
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

fn one_page(name: &str, size: Point, content: PosterContent, placed: Transform, marks: Drawing) -> Pages {
    let mut mat = Bounds::sized(Point::ZERO, size).grown(1.0);
    if !marks.0.is_empty() && content.scene.terrain_colors()[0].is_dark() {
        // The caption and the ruler would not show on it.
        mat = Bounds { min: point(mat.min.x, BAND_END_MM), max: point(mat.max.x, size.y - BAND_END_MM) };
    }
    let content = content.on_mat(mat.transformed(placed.inverse()));
    Pages::new(name, size, 1, move |_, region| {
        let mut page = Drawing::default();
        page.place(content.draw(region, placed), placed);
        page.append(marks.clone());
        page
    })
}

fn spread(name: &str, content: PosterContent, sheets: Sheets, pages: Vec<Vec<Placed>>, has_guide: bool) -> Pages {
    let title = name.to_owned();
    let mat = content.scene.table.board().bounds().grown(0.3 * content.scene.table.board().mark_width());
    let content = content.on_mat(mat);
    let first = usize::from(has_guide && sheets.kept.len() > 1);
    Pages::new(name, sheets.paper, pages.len() + first, move |page, region| {
        let Some(number) = page.checked_sub(first) else {
            return assembly_map(&joined(&title, "Assembly map"), &content.scene, &sheets, &pages);
        };
        let mut page = Drawing::default();
        for &Placed { sheet, paper } in &pages[number] {
            page.append(part_of_board(&content, &sheets, Placed { sheet, paper }, region));
            page.append(if paper.size() == sheets.paper {
                caption_and_ruler(
                    sheets.paper,
                    &sheet.name(),
                    &joined(&title, &format!("{} of {}", number + 1, pages.len())),
                )
            } else {
                strip_marks(&sheet.name(), paper, sheets.paper)
            });
            let marks = joining_marks(&sheets, sheet, paper.size());
            page.place(marks, Transform::moving(paper.min));
        }
        page
    })
}

/// What one sheet shows in `region` of its page.
fn part_of_board(content: &PosterContent, sheets: &Sheets, Placed { sheet, paper }: Placed, region: Bounds) -> Drawing {
    let margin = sheets.printable.min.x;
    let printable = paper.grown(-margin);
    let placed = Transform::moving(printable.min - sheets.window(sheet).min);
    // The board's outermost line lies half outside it, and is not to be clipped.
    let spare = |across, down| {
        if sheets.neighbour(sheet, across, down).is_some() { 0.0 } else { content.scene.grid_pen().width.min(margin) }
    };
    let clip = Bounds {
        min: printable.min - point(spare(-1, 0), spare(0, -1)),
        max: printable.max + point(spare(1, 0), spare(0, 1)),
    };
    let mut drawing = Drawing::default();
    if clip.meets(region) {
        drawing.place_within(content.draw(region.intersection(clip), placed), placed, Path::of_box(clip));
    }
    drawing
}
