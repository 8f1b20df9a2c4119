//! Checks what an export would replace, before it starts.

use super::context::Session;
use super::requests::{ExportRequest, Question};
use crate::app::platform::disk;
use crate::app::session::notice::Notice;
use crate::error::Result;
use crate::files::{self, Existing, Guard};
use crate::print::Format;
use std::path::PathBuf;

impl Session<'_> {
    pub fn export(&mut self, mut request: ExportRequest) {
        let picked = request.path.clone();
        if Format::of(&picked).is_err() {
            request.path = files::with_ending(&picked, request.format.ending());
        }
        match self.files_in_the_way(&request) {
            Ok(in_the_way) if in_the_way.is_empty() => self.start_export(request, Existing::Refuse),
            Ok(in_the_way) if in_the_way == [picked] => self.export_replacing(request),
            Ok(in_the_way) => self.files.question = Some(Question::ReplaceExports(request, in_the_way)),
            Err(error) => self.files.question = Some(Question::failure("Not exported", &error)),
        }
    }

    pub fn export_replacing(&mut self, request: ExportRequest) {
        self.start_export(request, Existing::Replace);
    }

    /// An error if one of them may not be replaced whatever the user says.
    fn files_in_the_way(&self, request: &ExportRequest) -> Result<Vec<PathBuf>> {
        let guard = self.export_guard(request, Existing::Replace);
        let mut paths = request.pages.files(&request.path)?;
        paths.retain(|path| disk::is_taken(path));
        for path in &paths {
            disk::check_writable(path, &guard)?;
        }
        Ok(paths)
    }

    fn export_guard(&self, request: &ExportRequest, existing: Existing) -> Guard {
        Guard::new(existing).sparing(self.files.inputs(self.game(), None)).sparing(request.pictures.clone())
    }

    fn start_export(&mut self, request: ExportRequest, existing: Existing) {
        if self.export.progress().is_some() {
            *self.editor.notice = Notice::refusal("another export is still running");
            return;
        }
        let guard = self.export_guard(&request, existing);
        self.export.start(&self.waker, request, guard);
    }
}
