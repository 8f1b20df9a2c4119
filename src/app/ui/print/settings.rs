//! What is to be printed and how, and the pages that this gives.

use super::pieces::{Pieces, What};
use crate::draw::{Ink, Scene, Style, missing_glyph_warning};
use crate::error::Result;
use crate::geometry::MM_PER_INCH;
use crate::names::counted;
use crate::print::{DEFAULT_DPI, Format, Pages, Poster, PosterOptions, SheetOptions, game_kit, scenario_sheet};
use crate::scenario::MapStyle;
use std::sync::Arc;

/// A page with more cells than this would take too long to preview.
const MOST_CELLS_PREVIEWED: usize = 30_000;

#[derive(Clone, PartialEq)]
pub struct PrintSettings {
    pub what: What,
    pub pieces: Pieces,
    pub format: Format,
    pub poster: PosterOptions,
    /// Its box must not vanish when what is typed so far happens to be a named paper.
    pub is_paper_typed: bool,
    pub style: Style,
    pub with_overlays: bool,
    pub dpi: f64,
    pub pixels_per_cell: Option<f64>,
}

pub struct Printout {
    pub pages: Arc<Pages>,
    pub summary: String,
    pub can_preview: bool,
}

impl Default for PrintSettings {
    fn default() -> Self {
        Self {
            what: What::Board,
            pieces: Pieces::default(),
            format: Format::Pdf,
            poster: PosterOptions::default(),
            is_paper_typed: false,
            style: Style::default(),
            with_overlays: false,
            dpi: DEFAULT_DPI,
            pixels_per_cell: None,
        }
    }
}

impl PrintSettings {
    pub fn dpi(&self, scene: &Scene) -> f64 {
        self.pixels_per_cell
            .filter(|_| self.what == What::Board)
            .map_or(self.dpi, |pixels| pixels / scene.table.scenario().board.cell_size.mm() * MM_PER_INCH)
    }

    pub fn make(&self, scene: &Scene) -> Result<Printout> {
        match self.what {
            What::Board => return self.make_board(scene),
            What::Sheet | What::Kit => return self.make_sheet_or_kit(scene),
            _ => {}
        }
        let sheet = SheetOptions { paper: self.poster.paper, margin: self.poster.margin, ..self.pieces.sheet };
        let (pages, summary) = self.pieces.make(self.what, scene, sheet)?;
        Ok(Printout { pages: Arc::new(pages), summary, can_preview: true })
    }

    fn make_sheet_or_kit(&self, on_screen: &Scene) -> Result<Printout> {
        let ink = if self.pieces.saves_ink { Ink::Saver } else { Ink::Color };
        let scene = Scene {
            style: Style { ink, map: Some(MapStyle::Atlas), ..Style::default() },
            overlay: Arc::default(),
            background: on_screen.background.clone().filter(|_| ink == Ink::Color),
            ..on_screen.clone()
        };
        let document = if self.what == What::Kit { game_kit } else { scenario_sheet };
        let mut pages = document(&scene, self.poster.paper, self.poster.margin)?;
        pages.warnings.extend(missing_glyph_warning(scene.texts_in_rules()));
        pages.warnings.extend(scene.background.as_ref().and_then(|_| scene.table.outside_picture_warning()));
        let summary = format!("{} of {}", counted(pages.count, "page"), self.poster.paper);
        let can_preview = scene.table.board().cell_count() <= MOST_CELLS_PREVIEWED;
        Ok(Printout { pages: Arc::new(pages), summary, can_preview })
    }

    fn make_board(&self, on_screen: &Scene) -> Result<Printout> {
        let overlay = if self.with_overlays { on_screen.overlay.clone() } else { Arc::default() };
        let style = Style {
            dual: self.with_overlays && on_screen.style.dual,
            fine_hexes: self.with_overlays && on_screen.style.fine_hexes,
            wind_within_board: self.format == Format::Png && self.pixels_per_cell.is_some(),
            ..self.style
        };
        let scene = Scene {
            style,
            overlay,
            background: on_screen.background.clone().filter(|_| style.ink == Ink::Color),
            ..on_screen.clone()
        };
        let warnings = [
            missing_glyph_warning(scene.texts().chain(self.poster.title.as_deref())),
            scene.name_warning(),
            scene.table.outside_picture_warning().filter(|_| style.ink == Ink::Color),
        ];
        let mut poster = Poster::new(scene, &self.poster)?;
        poster.pages.warnings.extend(warnings.into_iter().flatten());
        let mut summary = poster.summary();
        if self.format == Format::Png && poster.pages.count == 1 {
            summary +=
                &format!(". {}", poster.in_pixels(on_screen.table.scenario().board.cell_size, self.dpi(on_screen)));
        }
        let can_preview = on_screen.table.board().cell_count() / poster.sheets <= MOST_CELLS_PREVIEWED;
        Ok(Printout { pages: Arc::new(poster.pages), summary, can_preview })
    }
}
