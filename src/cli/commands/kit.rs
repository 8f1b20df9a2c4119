//! `sandtable sheet` and `kit`: a scenario on one page, and all that is needed to play it in one PDF.

use crate::cli::input::ScenarioArg;
use crate::cli::output::{Output, position, warn};
use crate::cli::saving;
use crate::draw::{Ink, Scene, Style};
use crate::error::Result;
use crate::geometry::Length;
use crate::names::counted;
use crate::print::{self, DEFAULT_DPI, Pages, Paper};
use crate::scenario::MapStyle;
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum SheetStyle {
    /// A landscape in full colour, under the grid.
    #[default]
    Atlas,
    /// Each cell in its terrain's colour.
    #[value(alias = "colour", alias = "flat")]
    Color,
    /// Black on white, with terrain as symbols and hatching.
    #[value(alias = "ink")]
    InkSaver,
}

#[derive(clap::Args)]
struct PageArgs {
    #[command(flatten)]
    scenario: ScenarioArg,
    /// a0 to a6, letter, legal, tabloid or WxH. It is turned whichever way suits.
    #[arg(long, default_value = "a4")]
    paper: Paper,
    #[arg(long, value_name = "LENGTH", default_value = "10mm", allow_hyphen_values = true)]
    margin: Length,
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    style: SheetStyle,
    /// The same as --style ink-saver.
    #[arg(long, conflicts_with = "style")]
    ink_saver: bool,
}

type Document = fn(&Scene, Paper, Length) -> Result<Pages>;

impl PageArgs {
    fn print(&self, document: Document, output: &Path, dpi: f64, out: &mut Output) -> Result<()> {
        let ink = if self.ink_saver || self.style == SheetStyle::InkSaver { Ink::Saver } else { Ink::Color };
        let map = Some(if self.style == SheetStyle::Color { MapStyle::Flat } else { MapStyle::Atlas });
        let scene = Scene::new(self.scenario.open_set_up()?, Style { ink, map, ..Style::default() })?;
        saving::warn_of_missing_glyphs(scene.texts_in_rules());
        saving::warn_of_unread_pictures(&scene);
        let pages = document(&scene, self.paper, self.margin)?;
        for warning in &pages.warnings {
            warn(format_args!("warning: {warning}"));
        }
        let files = saving::save(&pages, output, dpi, &self.scenario.guard(&scene.table))?;
        let answer = json!({"pages": pages.count, "page_mm": position(pages.size)});
        out.answer(&answer, format_args!("{}: {}.", print::wrote(&files), counted(pages.count, "page")))
    }
}

#[derive(clap::Args)]
pub struct ScenarioSheetArgs {
    #[command(flatten)]
    page: PageArgs,
    /// The .pdf, .svg or .png to write.
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The resolution of a PNG.
    #[arg(long, default_value_t = DEFAULT_DPI)]
    dpi: f64,
}

impl ScenarioSheetArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        self.page.print(print::scenario_sheet, &self.output, self.dpi, out)
    }
}

#[derive(clap::Args)]
pub struct KitArgs {
    #[command(flatten)]
    page: PageArgs,
    /// The .pdf to write.
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl KitArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        self.page.print(print::game_kit, &self.output, DEFAULT_DPI, out)
    }
}
