//! The file that `-o` asks for: the report, or the figures.

use super::figures;
use crate::cli::error::CommandError;
use crate::cli::output::warn;
use crate::cli::saving;
use crate::error::{Error, Result};
use crate::files::{self, Guard};
use crate::playtest::{Playtest, Results};
use crate::print::{DEFAULT_DPI, Format, Paper, playtest_report};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct WritingArgs {
    /// Also write a report with charts and heat maps, as .pdf, .svg or .png; or the figures, as .json or .csv.
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The paper of a report.
    #[arg(long, default_value = "a4", requires = "output")]
    paper: Paper,
    /// The resolution of a PNG.
    #[arg(long, default_value_t = DEFAULT_DPI, requires = "output")]
    dpi: f64,
}

pub struct OutputFile<'a> {
    path: &'a Path,
    content: Content,
}

enum Content {
    Json,
    Csv,
    Report { paper: Paper, dpi: f64 },
}

impl WritingArgs {
    pub fn file(&self) -> Result<Option<OutputFile<'_>>> {
        let Some(path) = self.output.as_deref() else { return Ok(None) };
        let content = match files::ending(path).as_str() {
            "json" => Content::Json,
            "csv" => Content::Csv,
            _ if Format::of(path).is_ok() => Content::Report { paper: self.paper, dpi: self.dpi },
            _ => {
                let endings = ".pdf, .svg, .png, .json or .csv";
                return Err(CommandError::UnknownReportFormat { path: path.to_owned(), endings }.into());
            }
        };
        Ok(Some(OutputFile { path, content }))
    }
}

impl OutputFile<'_> {
    /// A slip in a folder's name or the paper is better found before the games than after them.
    pub fn check(&self, playtest: &Playtest, guard: &Guard) -> Result<()> {
        guard.check(self.path)?;
        if let Some(folder) = self.path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
            folder.metadata().map_err(Error::file("write", self.path))?;
        }
        match self.content {
            Content::Report { paper, dpi } => {
                playtest_report(&playtest.results(), paper)?.check_resolution(self.path, dpi)
            }
            Content::Json | Content::Csv => Ok(()),
        }
    }

    /// Gives the files written: a picture holds one page.
    pub fn write(&self, results: &Results, guard: &Guard) -> Result<Vec<PathBuf>> {
        let failed = Error::file("write", self.path);
        match self.content {
            Content::Json => guard.write_with(self.path, |file| {
                serde_json::to_writer(file, &figures::as_json(results)).map_err(|error| failed(error.into()))
            })?,
            Content::Csv => guard.write_with(self.path, |file| {
                figures::write_csv(results, file).map_err(|error| failed(error.into()))
            })?,
            Content::Report { paper, dpi } => {
                let pages = playtest_report(results, paper)?;
                for warning in &pages.warnings {
                    warn(format_args!("warning: {warning}"));
                }
                return saving::save(&pages, self.path, dpi, guard);
            }
        };
        Ok(vec![self.path.to_owned()])
    }
}
