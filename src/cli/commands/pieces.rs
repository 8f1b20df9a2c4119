//! `sandtable counters`, `terrain-tiles` and `aid`: what a scenario needs on the table besides its board.

use super::tiles::SheetArgs;
use crate::cli::input::ScenarioArg;
use crate::cli::output::{Output, position};
use crate::cli::saving;
use crate::draw::{Ink, Scene, Style};
use crate::error::Result;
use crate::game::Table;
use crate::geometry::Length;
use crate::print::{self, Backs, CounterOptions, DEFAULT_DPI, Paper};
use crate::scenario::{CounterLook, Filter};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct SceneArgs {
    #[command(flatten)]
    scenario: ScenarioArg,
    /// Black on white.
    #[arg(long)]
    ink_saver: bool,
}

impl SceneArgs {
    fn open(&self) -> Result<Scene> {
        Ok(self.scene_of(self.scenario.open()?))
    }

    fn scene_of(&self, table: Table) -> Scene {
        let ink = if self.ink_saver { Ink::Saver } else { Ink::Color };
        let scene = Scene::bare(table, Style { ink, ..Style::default() });
        saving::warn_of_missing_glyphs(scene.texts_on_pieces());
        scene
    }
}

#[derive(clap::Args)]
pub struct CounterArgs {
    #[command(flatten)]
    scene: SceneArgs,
    /// The side of a counter [default: one that suits the cells].
    #[arg(long, value_name = "LENGTH")]
    size: Option<Length>,
    #[arg(long, value_enum, default_value_t)]
    backs: Backs,
    /// The backs show each unit at half strength, in place of its kind and weapons.
    #[arg(long)]
    reduced: bool,
    /// Add the markers that the game needs: turn, points, objectives held, pinned and strength lost.
    #[arg(long)]
    markers: bool,
    /// What the counters look like [default: as the scenario says].
    #[arg(long, value_enum)]
    look: Option<CounterLook>,
    /// Of a saved game, print the units that are left, at their present strength, in place of the set-up's.
    #[arg(long)]
    current: bool,
    /// Print only the units whose name, kind, tag or side is one of these.
    #[arg(long, value_name = "NAME", num_args = 1..)]
    only: Option<Vec<String>>,
    #[command(flatten)]
    sheet: SheetArgs,
}

impl CounterArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let scenario = &self.scene.scenario;
        let table = if self.current { scenario.open()? } else { scenario.open_set_up()? };
        let mut scene = self.scene.scene_of(table);
        scene.style.counters = self.look;
        let scene = scene.with_unit_pictures();
        saving::warn_of_unread_pictures(&scene);
        let options = CounterOptions {
            only: self.only.map(Filter),
            size: self.size.unwrap_or_else(|| print::usual_counter_size(&scene.table)),
            backs: self.backs,
            has_reduced_backs: self.reduced,
            has_markers: self.markers,
            copies: self.sheet.copies.unwrap_or(1),
        };
        let sheets = print::counters(&scene, &options, self.sheet.options())?;
        self.sheet.save(&sheets, &scenario.guard(&scene.table), out)
    }
}

#[derive(clap::Args)]
pub struct TerrainArgs {
    #[command(flatten)]
    scene: SceneArgs,
    #[command(flatten)]
    sheet: SheetArgs,
}

impl TerrainArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let scene = self.scene.open()?;
        let sheets = print::terrain_tiles(&scene, self.sheet.copies, self.sheet.options())?;
        self.sheet.save(&sheets, &self.scene.scenario.guard(&scene.table), out)
    }
}

#[derive(clap::Args)]
pub struct AidArgs {
    #[command(flatten)]
    scene: SceneArgs,
    /// The .pdf, .svg or .png to write.
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long, default_value = "a4")]
    paper: Paper,
    #[arg(long, value_name = "LENGTH", default_value = "10mm")]
    margin: Length,
    /// The resolution of a PNG.
    #[arg(long, default_value_t = DEFAULT_DPI)]
    dpi: f64,
}

impl AidArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let scene = self.scene.open()?;
        let pages = print::player_aid(&scene, self.paper, self.margin)?;
        let files = saving::save(&pages, &self.output, self.dpi, &self.scene.scenario.guard(&scene.table))?;
        out.answer(&json!({"pages": pages.count, "page_mm": position(pages.size)}), print::wrote(&files) + ".")
    }
}
