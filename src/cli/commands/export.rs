//! `sandtable export`.

use crate::cli::error::CommandError;
use crate::cli::input::ScenarioArg;
use crate::cli::output::{Output, position, rounded, warn};
use crate::cli::saving;
use crate::color::Color;
use crate::draw::{Finish, Overlay, Scene, Style};
use crate::error::Result;
use crate::game::Table;
use crate::geometry::{Length, MM_PER_INCH};
use crate::grid::{Descending, LabelOrder, LabelPlace, LabelStyle, Letters, Numbering, Oblique};
use crate::print::{DEFAULT_DPI, Format, Paper, Poster, PosterOptions};
use serde_json::json;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct ExportArgs {
    #[command(flatten)]
    scenario: ScenarioArg,
    /// The .pdf, .svg or .png to write.
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten, next_help_heading = "Paper")]
    paper: PaperArgs,
    #[command(flatten, next_help_heading = "What is drawn")]
    look: LookArgs,
    #[command(flatten, next_help_heading = "Numbering")]
    numbering: NumberingArgs,
}

#[derive(clap::Args)]
struct PaperArgs {
    /// a0 to a6, letter, legal, tabloid, WxH, or board for one page as large as the board [default: a4 for PDF, else board].
    #[arg(long)]
    paper: Option<Paper>,
    /// [default: 10mm, or 0 with --pixels-per-cell]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    margin: Option<Length>,
    /// How much two neighbouring sheets both print.
    #[arg(long, value_name = "LENGTH", default_value = "10mm", allow_hyphen_values = true)]
    overlap: Length,
    /// Shrink the board to one page.
    #[arg(long)]
    fit: bool,
    /// Leave out the assembly map.
    #[arg(long)]
    no_guide: bool,
    /// The resolution of a PNG.
    #[arg(long, default_value_t = DEFAULT_DPI, allow_negative_numbers = true)]
    dpi: f64,
    /// Size a PNG by the pixels to one cell_size instead, for a virtual tabletop.
    #[arg(long, value_name = "N", conflicts_with_all = ["dpi", "fit", "paper"])]
    pixels_per_cell: Option<f64>,
}

#[derive(clap::Args)]
struct LookArgs {
    /// In place of the scenario's own.
    #[arg(long, value_enum, ignore_case = true)]
    style: Option<Finish>,
    /// Draw the units.
    #[arg(long)]
    units: bool,
    /// Draw the units, and this one's reach and arcs.
    #[arg(long, value_name = "NAME")]
    unit: Option<String>,
    /// Leave out that unit's reach.
    #[arg(long, requires = "unit")]
    no_reach: bool,
    /// Leave out that unit's arcs.
    #[arg(long, requires = "unit")]
    no_arc: bool,
    /// Count that unit's reach by this rule.
    #[arg(long, value_name = "NAME")]
    rule: Option<String>,
    /// A title above the board; the scenario's name if no text is given.
    #[arg(long, value_name = "TEXT", num_args = 0..=1)]
    title: Option<Option<String>>,
    /// A key to the terrain below the board.
    #[arg(long)]
    legend: bool,
    /// The width of the grid's lines.
    #[arg(long, value_name = "LENGTH")]
    line_width: Option<Length>,
    /// Their colour: "#rrggbb" or a name.
    #[arg(long, value_name = "COLOR", alias = "line-colour")]
    line_color: Option<Color>,
    /// A dot at each cell's centre.
    #[arg(long, alias = "center-dots")]
    dots: bool,
    /// Draw the dual grid too.
    #[arg(long)]
    dual: bool,
    /// On triangles, draw the finer hex grid too.
    #[arg(long)]
    fine_hexes: bool,
}

#[derive(clap::Args)]
struct NumberingArgs {
    /// In place of the scenario's own.
    #[arg(long, value_enum, ignore_case = true)]
    labels: Option<LabelStyle>,
    /// The lowest number, which may be 0 or negative: N, or COL,ROW.
    #[arg(long, value_name = "N", value_parser = parse_start, allow_hyphen_values = true)]
    label_start: Option<(i32, i32)>,
    /// Which numbers count down, to end at the right or at the bottom.
    #[arg(long, value_enum, ignore_case = true)]
    label_descending: Option<Descending>,
    /// Number hexes along slanting lines, which rise or fall from left to right.
    #[arg(long, value_enum, ignore_case = true)]
    label_oblique: Option<Oblique>,
    #[arg(long, value_enum)]
    label_order: Option<LabelOrder>,
    /// The fewest digits in each number.
    #[arg(long, value_name = "N")]
    label_digits: Option<u8>,
    /// Which half of an A1 label is letters.
    #[arg(long, value_enum)]
    label_letters: Option<Letters>,
    /// After Z come AA, BB, CC.
    #[arg(long)]
    label_doubled_letters: bool,
    #[arg(long, value_enum)]
    label_place: Option<LabelPlace>,
}

fn parse_start(text: &str) -> Result<(i32, i32)> {
    let numbers = text.trim().trim_start_matches('(').trim_end_matches(')');
    let (col, row) = numbers.split_once(',').unwrap_or((numbers, numbers));
    col.trim().parse().ok().zip(row.trim().parse().ok()).ok_or_else(|| CommandError::NotALabelStart.into())
}

impl NumberingArgs {
    /// The style, if it is not the scenario's own, and the numbering.
    fn applied_to(&self, table: &Table) -> Result<(Option<LabelStyle>, Numbering)> {
        let own_style = table.scenario().board.labels;
        let own = table.scenario().board.numbering;
        let numbering = Numbering {
            start: self.label_start.or(own.start),
            descending: self.label_descending.unwrap_or(own.descending),
            oblique: self.label_oblique.unwrap_or(own.oblique),
            order: self.label_order.unwrap_or(own.order),
            digits: self.label_digits.or(own.digits),
            letters: self.label_letters.unwrap_or(own.letters),
            doubled_letters: self.label_doubled_letters || own.doubled_letters,
            place: self.label_place.unwrap_or(own.place),
        };
        // Asking how cells are numbered is asking for numbers.
        let asks_for_letters = self.label_letters.is_some() || self.label_doubled_letters;
        let implied = if asks_for_letters { LabelStyle::A1 } else { LabelStyle::Xxyy };
        let style = self.labels.or((numbering != own && own_style == LabelStyle::Off).then_some(implied));
        let printed = style.unwrap_or(own_style);
        if self.label_doubled_letters && printed != LabelStyle::A1 {
            return Err(CommandError::NoLettersToDouble.into());
        }
        table.board().check_numbering(printed, numbering)?;
        Ok((style, numbering))
    }
}

impl ExportArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let table = self.scenario.open()?;
        let format = Format::of(&self.output)?;
        let scene = self.scene(table.clone())?;
        let paper = &self.paper;
        let usual_margin = if paper.pixels_per_cell.is_some() { Length::default() } else { Paper::DEFAULT_MARGIN };
        let options = PosterOptions {
            paper: paper.paper.unwrap_or(if paper.fit { Paper::A4 } else { format.usual_paper() }),
            margin: paper.margin.unwrap_or(usual_margin),
            overlap: paper.overlap,
            fit: paper.fit,
            guide: !paper.no_guide,
            title: self.look.title.map(|title| title.unwrap_or_else(|| table.name().to_owned())),
            legend: self.look.legend,
        };
        saving::warn_of_missing_glyphs(scene.texts().chain(options.title.as_deref()));
        if let Some(warning) = scene.name_warning() {
            warn(format_args!("warning: {warning}"));
        }
        let poster = Poster::new(scene, &options)?;
        let cell_size = table.scenario().board.cell_size.mm();
        let dpi = paper.pixels_per_cell.map_or(paper.dpi, |pixels| pixels / cell_size * MM_PER_INCH);
        let files = saving::save(&poster.pages, &self.output, dpi, &self.scenario.guard(&table))?;

        let size = poster.board_size;
        let mut text = format!("{}: {}.", crate::print::wrote(&files), poster.summary());
        let mut json = json!({
            "pages": poster.pages.count,
            "width_mm": rounded(size.x, 6),
            "height_mm": rounded(size.y, 6),
            "sheets": poster.sheets,
            "scale": poster.scale,
            "page_mm": position(poster.pages.size),
            "files": files.iter().map(|file| file.to_string_lossy()).collect::<Vec<_>>(),
        });
        if format == Format::Png && poster.pages.count == 1 {
            let grid = poster.in_pixels(table.scenario().board.cell_size, dpi);
            json["pixels"] = json!([rounded(grid.size.x, 0), rounded(grid.size.y, 0)]);
            json["cell_px"] = rounded(grid.cell, 6);
            json["offset_px"] = json!(position(grid.offset));
            text += &format!("\n{grid}");
        }
        out.answer(&json, text)
    }

    fn scene(&self, table: Table) -> Result<Scene> {
        let look = &self.look;
        let (labels, numbering) = self.numbering.applied_to(&table)?;
        let style = Style {
            ink: look.style.map(Finish::ink).unwrap_or_default(),
            map: look.style.and_then(Finish::map),
            mat: None,
            largest_label: None,
            line_width: look.line_width,
            line_color: look.line_color,
            center_dots: look.dots,
            labels,
            numbering: Some(numbering),
            units: look.units || look.unit.is_some(),
            counters: None,
            dual: look.dual,
            fine_hexes: look.fine_hexes,
            wind_within_board: self.paper.pixels_per_cell.is_some(),
        };
        if let Some(rule) = &look.rule {
            table.find_rule(rule)?;
        }
        let overlay = look.unit.as_ref().map(|name| {
            Overlay::of_unit(&table, table.find_unit(name)?, look.rule.as_deref(), !look.no_reach, !look.no_arc)
        });
        let scene = Scene { overlay: Arc::new(overlay.transpose()?.unwrap_or_default()), ..Scene::new(table, style)? };
        if style.units {
            saving::warn_of_unread_pictures(&scene);
        }
        Ok(scene)
    }
}
