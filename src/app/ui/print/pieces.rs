//! The settings for everything but the board: counters, tiles and the player aid.

use crate::app::ui::widgets::Same;
use crate::draw::{Ink, Picture, Scene, Style, missing_glyph_warning};
use crate::error::Result;
use crate::geometry::{Length, point};
use crate::names::counted;
use crate::print::{self, Backs, CounterOptions, Pages, SheetOptions, Sizing, TileLayout, TileShape, TileSheets};
use crate::scenario::{CounterLook, Filter};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum What {
    #[default]
    Board,
    Counters,
    Terrain,
    Pictures,
    Aid,
    Sheet,
    Kit,
}

impl What {
    /// Each with its title, and the ending of its file's name.
    pub const ALL: [(Self, &'static str, &'static str); 7] = [
        (Self::Board, "Board", ""),
        (Self::Counters, "Counters", "-counters"),
        (Self::Terrain, "Terrain tiles", "-terrain"),
        (Self::Pictures, "Picture or blank tiles", "-tiles"),
        (Self::Aid, "Player aid", "-aid"),
        (Self::Sheet, "Scenario sheet", "-sheet"),
        (Self::Kit, "Game kit", "-kit"),
    ];

    /// Whether it is cut into pieces.
    pub fn is_cut_out(self) -> bool {
        matches!(self, Self::Counters | Self::Terrain | Self::Pictures)
    }
}

#[derive(Clone, PartialEq)]
pub struct Pieces {
    pub sheet: SheetOptions,
    pub counter_size: Length,
    /// Whose counters; `None` for everyone's.
    pub only: Option<Filter>,
    /// The fronts, and the backs.
    pub pictures: [Vec<Same<Picture>>; 2],
    /// Whether counters are of the units as the game has left them, and not of the set-up.
    pub shows_losses: bool,
    pub saves_ink: bool,
    /// `None` is the scenario's.
    pub look: Option<CounterLook>,
    pub backs: Backs,
    pub has_reduced_backs: bool,
    pub has_markers: bool,
    pub copies: Option<usize>,
    pub shape: TileShape,
    pub size: [Length; 2],
    pub grid: Option<(u32, u32)>,
    pub fills_page: bool,
    pub shows_whole: bool,
}

impl Default for Pieces {
    fn default() -> Self {
        let size = Length::from_mm(40.0);
        Self {
            sheet: SheetOptions::default(),
            counter_size: size,
            only: None,
            pictures: Default::default(),
            shows_losses: false,
            saves_ink: false,
            look: None,
            backs: Backs::None,
            has_reduced_backs: false,
            has_markers: false,
            copies: None,
            shape: TileShape::Hex,
            size: [size; 2],
            grid: None,
            fills_page: false,
            shows_whole: false,
        }
    }
}

impl Pieces {
    /// The pages, and a line about them.
    pub fn make(&self, what: What, on_screen: &Scene, sheet: SheetOptions) -> Result<(Pages, String)> {
        let ink = if self.saves_ink { Ink::Saver } else { Ink::Color };
        let style = Style { ink, counters: self.look.filter(|_| what == What::Counters), ..Style::default() };
        let scene = Scene { pictures: on_screen.pictures.clone(), ..Scene::bare(on_screen.table.clone(), style) };
        let (mut pages, summary) = self.pages(what, &scene, sheet)?;
        if what != What::Pictures {
            pages.warnings.extend(missing_glyph_warning(scene.texts_on_pieces()));
        }
        if what == What::Counters && scene.counter_look() == CounterLook::Pictures {
            pages.warnings.extend(scene.pictures.warnings().next());
        }
        Ok((pages, summary))
    }

    fn pages(&self, what: What, scene: &Scene, sheet: SheetOptions) -> Result<(Pages, String)> {
        let sheets = match what {
            What::Counters => print::counters(scene, &self.counter_options(), sheet)?,
            What::Terrain => print::terrain_tiles(scene, self.copies, sheet)?,
            What::Pictures => self.picture_tiles(sheet)?,
            What::Aid | What::Board | What::Sheet | What::Kit => {
                let pages = print::player_aid(scene, sheet.paper, sheet.margin)?;
                let count = if pages.count == 1 { "One page".to_owned() } else { counted(pages.count, "page") };
                return Ok((pages, format!("{count} of {}", sheet.paper)));
            }
        };
        let summary = sheets.summary_of(if what == What::Counters { "counter" } else { "tile" });
        Ok((sheets.pages, summary))
    }

    fn counter_options(&self) -> CounterOptions {
        CounterOptions {
            only: self.only.clone(),
            size: self.counter_size,
            backs: self.backs,
            has_reduced_backs: self.has_reduced_backs && self.backs != Backs::None,
            has_markers: self.has_markers,
            copies: self.copies.unwrap_or(1),
        }
    }

    fn picture_tiles(&self, sheet: SheetOptions) -> Result<TileSheets> {
        let size = point(self.size[0].mm(), self.size[usize::from(self.shape == TileShape::Rect)].mm());
        let sizing = self.grid.map_or(Sizing::Size(size), |(cols, rows)| Sizing::Grid {
            cols,
            rows,
            aspect: (!self.fills_page).then_some(point(1.0, 1.0)),
        });
        let [fronts, backs] =
            self.pictures.each_ref().map(|pictures| Vec::from_iter(pictures.iter().map(|same| same.0.clone())));
        TileSheets::of_pictures(
            TileLayout::new(self.shape, sizing, sheet)?,
            &fronts,
            &backs,
            self.shows_whole,
            self.copies,
            None,
        )
    }
}
