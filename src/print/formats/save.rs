//! Writes pages in a format, to files or to memory.

use super::format::Format;
use super::png::{self, PixelSize};
use super::{pdf, svg};
use crate::error::{Error, Result};
use crate::files::{self, Guard};
use crate::print::error::PrintError;
use crate::print::pages::check_page_count;
use crate::print::{Job, Pages};
use std::io::Write;
use std::path::{Path, PathBuf};

pub const DEFAULT_DPI: f64 = 300.0;

#[derive(Clone, Copy)]
enum Encoder {
    Pdf,
    Svg,
    Png(PixelSize),
}

impl Pages {
    /// A PDF holds all the pages; SVG and PNG take a numbered file for each when there are several.
    pub fn files(&self, path: &Path) -> Result<Vec<PathBuf>> {
        if !self.chapters.is_empty() && !matches!(Format::of(path), Ok(Format::Pdf)) {
            return Err(PrintError::KitIsPdf { path: path.to_owned() }.into());
        }
        let format = Format::of(path)?;
        if self.file_count(format) == 1 {
            return Ok(vec![path.to_owned()]);
        }
        let stem = files::stem(path);
        let digits = self.count.to_string().len();
        let numbered = |number: usize| path.with_file_name(format!("{stem}-{number:0digits$}.{}", format.ending()));
        Ok((1..=self.count).map(numbered).collect())
    }

    /// If the guard refuses any of the files, none is written.
    pub fn save(&self, path: &Path, dpi: f64, guard: &Guard, job: &Job) -> Result<Vec<PathBuf>> {
        check_page_count(self.count as f64)?;
        let paths = self.files(path)?;
        for path in &paths {
            guard.check(path)?;
        }
        let encoder = self.encoder(Format::of(path)?, dpi)?;
        for (page, path) in paths.iter().enumerate() {
            let report = |share: f64| job.report((page as f64 + share) / paths.len() as f64);
            guard.write_with(path, |file| self.write(encoder, page, file, path, &report))?;
        }
        Ok(paths)
    }

    /// Fails as [`Self::save`] would, if a picture of a page cannot be made at this resolution.
    pub fn check_resolution(&self, path: &Path, dpi: f64) -> Result<()> {
        self.encoder(Format::of(path)?, dpi).map(drop)
    }

    /// What each of the files would hold.
    pub fn to_bytes(&self, format: Format, dpi: f64) -> Result<Vec<Vec<u8>>> {
        check_page_count(self.count as f64)?;
        let encoder = self.encoder(format, dpi)?;
        let mut files = vec![Vec::new(); self.file_count(format)];
        for (page, bytes) in files.iter_mut().enumerate() {
            self.write(encoder, page, bytes, Path::new("the page"), &|_| Ok(()))?;
        }
        Ok(files)
    }

    fn file_count(&self, format: Format) -> usize {
        if format == Format::Pdf { 1 } else { self.count }
    }

    fn encoder(&self, format: Format, dpi: f64) -> Result<Encoder> {
        Ok(match format {
            Format::Pdf => Encoder::Pdf,
            Format::Svg => Encoder::Svg,
            Format::Png => Encoder::Png(PixelSize::new(self.size, dpi)?),
        })
    }

    /// `name` is what an error calls the file.
    fn write(
        &self,
        encoder: Encoder,
        page: usize,
        file: &mut dyn Write,
        name: &Path,
        report: &dyn Fn(f64) -> Result<()>,
    ) -> Result<()> {
        let failed = Error::file("write", name);
        match encoder {
            Encoder::Pdf => file.write_all(&pdf::write(self, report)?).map_err(failed)?,
            Encoder::Svg => svg::write(self, page, file).map_err(failed)?,
            Encoder::Png(pixels) => png::write(self, page, pixels, file, report, &failed)?,
        }
        report(1.0)
    }
}

/// "Wrote a.pdf", or "Wrote a-1.png to a-9.png".
pub fn wrote(files: &[PathBuf]) -> String {
    match files {
        [] => "Wrote nothing".to_owned(),
        [only] => format!("Wrote {}", only.display()),
        [first, .., last] => format!("Wrote {} to {}", first.display(), last.display()),
    }
}
