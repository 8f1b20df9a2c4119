//! What the user can ask of the session, and what it asks back.

use super::recovery::Recovery;
use crate::error::Error;
use crate::files::{Existing, Fingerprint};
use crate::format::Source;
use crate::game::{Game, Table};
use crate::print::{Format, Pages};
use crate::scenario::{Import, Sample, Scenario};
use bevy::prelude::Message;
use std::path::PathBuf;
use std::sync::Arc;

/// These are steps of one conversation, so they are one kind of message, and keep their order.
#[derive(Message, Clone)]
pub enum FileRequest {
    Want(Intent),
    /// Saves whatever is unsaved, asking for a name where there is none.
    Save,
    AskName(Saving),
    /// The name from the file picker, which has asked about a file of just that name; `None` if the user gave up.
    Named(Option<PathBuf>),
    Export(ExportRequest),
    Answer(Answer),
    CloseImport,
    ChangedOnDisk,
}

/// What the user wants next; it waits while they decide about unsaved work.
#[derive(Clone)]
pub enum Intent {
    Open(PathBuf),
    /// A map whose choices have been made.
    Import(Arc<Import>),
    Sample(Sample),
    New(Box<Scenario>),
    /// A play-test's game of a variant, to be played on.
    Variant(Box<Game>),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    Scenario,
    Game,
    /// The units where they now stand, as a new scenario.
    Position,
    /// The whole of the play-test's game that is under review.
    WatchedGame,
    /// The program, with the scenario or the game inside it.
    WebPage,
}

impl Saving {
    pub fn ending(self) -> &'static str {
        if self == Self::WebPage { "html" } else { "ron" }
    }
}

#[derive(Clone)]
pub struct ExportRequest {
    pub pages: Arc<Pages>,
    /// From the file picker, which has asked about a file of just that name.
    pub path: PathBuf,
    /// For a name that does not say.
    pub format: Format,
    pub dpi: f64,
    /// The files that the pages are made from, besides the scenario's own.
    pub pictures: Vec<PathBuf>,
}

/// One file to write, with what the user has agreed to so far.
#[derive(Clone, Debug)]
pub struct Save {
    pub what: Saving,
    pub path: PathBuf,
    pub existing: Existing,
    pub may_drop_actions: bool,
    pub may_drop_comments: bool,
}

/// What a save would destroy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    /// The file is no longer what was read. This is what it holds now.
    ChangedOnDisk(Fingerprint),
    /// Recovered work does not know what its file held. This is what it holds now.
    MayHaveChanged(Fingerprint),
    /// Some other file has the name.
    NameTaken,
    /// The file holds a game that this one does not continue.
    OtherGame,
    LosesComments,
}

impl Save {
    pub fn new(what: Saving, path: PathBuf, existing: Existing) -> Self {
        Self { what, path, existing, may_drop_actions: false, may_drop_comments: false }
    }

    pub fn accepting(mut self, risk: Risk) -> Self {
        match risk {
            Risk::ChangedOnDisk(now) | Risk::MayHaveChanged(now) => {
                self.existing = Existing::ReplaceIfStill(now);
                self.may_drop_actions = true;
            }
            Risk::NameTaken => self.existing = Existing::Replace,
            Risk::OtherGame => self.may_drop_actions = true,
            Risk::LosesComments => {
                self.existing = Existing::BackUp;
                self.may_drop_comments = true;
            }
        }
        self
    }
}

/// The scenario as another program has saved it.
#[derive(Clone)]
pub struct DiskVersion {
    pub table: Table,
    pub source: Source,
    pub fingerprint: Option<Fingerprint>,
}

#[derive(Clone)]
pub enum Question {
    Unsaved(Intent),
    ChangedOnDisk(Box<DiskVersion>),
    Recover(Arc<Recovery>),
    /// Yes goes ahead, and No asks for another name.
    RiskySave(Save, Risk),
    /// With the files that would be replaced.
    ReplaceExports(ExportRequest, Vec<PathBuf>),
    /// Not a question so much as news that must not be missed: a title and the details.
    Tell(&'static str, String),
    /// The same, where the details quote lines of a file.
    Report(&'static str, String),
}

impl Question {
    pub fn failure(title: &'static str, error: &Error) -> Self {
        match error {
            Error::Mistakes(report) => Self::Report(title, report.clone()),
            _ => Self::Tell(title, error.to_string()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Cancel,
}
