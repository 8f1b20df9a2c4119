//! Asks for files, and sends them where they were wanted.

use super::controls::Controls;
use crate::app::platform::{FileDialog, Pick, disk};
use crate::app::session::{ExportRequest, FileRequest, Intent, Saving};
use crate::edit::{Edit, Pictured};
use crate::files;
use crate::geometry::{Length, Point};
use crate::grid::Board;
use crate::print::{Format, Pages};
use crate::scenario::Background;
use bevy_egui::egui;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const PICTURES: [&str; 6] = ["png", "jpg", "jpeg", "PNG", "JPG", "JPEG"];
const MAPS: [&str; 10] = ["tmx", "tmj", "json", "csv", "tsv", "TMX", "TMJ", "JSON", "CSV", "TSV"];
const OPENABLE: [&str; 16] = [
    "ron", "html", "htm", "tmx", "tmj", "json", "csv", "tsv", "RON", "HTML", "HTM", "TMX", "TMJ", "JSON", "CSV", "TSV",
];

#[derive(Clone)]
pub enum Purpose {
    Open,
    Import,
    Save(Saving),
    Export {
        pages: Arc<Pages>,
        format: Format,
        dpi: f64,
        suffix: &'static str,
    },
    Background,
    CounterPicture(Pictured),
    /// Scenarios to play-test against the open one.
    Rivals,
    /// For the fronts (0) or the backs (1).
    TilePictures(usize),
}

/// What a form needs to hear of.
pub enum Picked {
    Rivals(Vec<PathBuf>),
    ExportName,
    TilePictures(usize, Vec<PathBuf>),
}

#[derive(Default)]
pub struct Picker {
    open: Option<(Purpose, FileDialog)>,
    /// Where the last file was picked.
    pub folder: Option<PathBuf>,
    /// Those picked for tiles, which no export may replace.
    tile_pictures: Vec<PathBuf>,
}

impl Picker {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn open(&mut self, purpose: Purpose, controls: &Controls) {
        let new_name = |suffix: &str, ending| Pick::NewName { stem: usual_stem(controls) + suffix, ending };
        let (title, pick) = match &purpose {
            Purpose::Open => ("Open", Pick::One { kind: "Scenarios, games and maps", endings: &OPENABLE }),
            Purpose::Import => ("Import a map", Pick::One { kind: "Spreadsheets and Tiled maps", endings: &MAPS }),
            Purpose::Background => ("Background picture", Pick::One { kind: "Pictures", endings: &PICTURES }),
            Purpose::CounterPicture(_) => {
                ("Picture for the counter", Pick::One { kind: "Pictures", endings: &PICTURES })
            }
            Purpose::Rivals => {
                ("Scenarios to compare with", Pick::Several { kind: "Scenarios", endings: &["ron", "RON"] })
            }
            Purpose::TilePictures(_) => {
                ("Pictures for the tiles", Pick::Several { kind: "Pictures", endings: &PICTURES })
            }
            Purpose::Save(Saving::Scenario) => ("Save the scenario: the board, rules and set-up", new_name("", "ron")),
            Purpose::Save(Saving::Game) => {
                ("The moves played go in a file of their own: save the game", new_name("-game", "ron"))
            }
            Purpose::Save(Saving::Position) => ("Save this position as a new scenario", new_name("-position", "ron")),
            Purpose::Save(Saving::WatchedGame) => ("Save the play-test's game", new_name("-playtest-game", "ron")),
            Purpose::Save(Saving::WebPage) => {
                ("Save as a web page", Pick::NewName { stem: page_stem(controls), ending: "html" })
            }
            Purpose::Export { format, suffix, .. } => ("Export", new_name(suffix, format.ending())),
        };
        let of_the_work = || Some(disk::in_full(controls.model.files.path()?).parent()?.to_owned());
        let dialog = FileDialog::open(title, self.folder.clone().or_else(of_the_work), &pick);
        self.open = Some((purpose, dialog));
    }

    pub fn show(&mut self, context: &egui::Context, controls: &mut Controls) -> Option<Picked> {
        if let Some(saving) = controls.model.files.naming.filter(|_| !self.is_open()) {
            self.open(Purpose::Save(saving), controls);
        }
        let paths = self.open.as_mut()?.1.show(context)?;
        let (purpose, _) = self.open.take()?;
        let first = paths.first().cloned();
        if let Some(folder) = first.as_deref().and_then(Path::parent) {
            self.folder = Some(folder.to_owned());
        }
        match (purpose, first) {
            (Purpose::Save(_), path) => controls.send(FileRequest::Named(path)),
            (_, None) => {}
            (Purpose::Open | Purpose::Import, Some(path)) => controls.send(FileRequest::Want(Intent::Open(path))),
            (Purpose::Background, Some(path)) => {
                controls.edit(Edit::Background(Some(as_wide_as(controls.table().board(), &path))));
            }
            (Purpose::CounterPicture(whose), Some(path)) => {
                controls.edit(Edit::Picture(whose, path.to_string_lossy().into_owned()));
            }
            (Purpose::Export { pages, format, dpi, .. }, Some(path)) => {
                let pictures = self.tile_pictures.clone();
                controls.send(FileRequest::Export(ExportRequest { pages, path, format, dpi, pictures }));
                return Some(Picked::ExportName);
            }
            (Purpose::Rivals, Some(_)) => return Some(Picked::Rivals(paths)),
            (Purpose::TilePictures(side), Some(_)) => {
                self.tile_pictures.extend_from_slice(&paths);
                return Some(Picked::TilePictures(side, paths));
            }
        }
        None
    }
}

fn as_wide_as(board: &Board, picture: &Path) -> Background {
    let width = Length::from_mm((board.width().mm() + board.origin().x.max(0.0)).round().max(1.0));
    Background { picture: picture.to_string_lossy().into_owned(), width, at: Point::default() }
}

/// With the turn, so that the pages of a game that goes back and forth can be told apart.
fn page_stem(controls: &Controls) -> String {
    const TURN: &str = "-turn-";
    let usual = usual_stem(controls);
    let earlier = usual.rsplit_once(TURN).filter(|(_, turn)| turn.starts_with(|c: char| c.is_ascii_digit()));
    let stem = earlier.map_or(usual.as_str(), |(stem, _)| stem);
    let game = controls.game();
    if game.log().is_empty() { stem.to_owned() } else { format!("{stem}{TURN}{}", game.now().turn()) }
}

/// The name of the scenario's file, or else one made from its title.
fn usual_stem(controls: &Controls) -> String {
    let own = &controls.model.files;
    if let Some(path) = own.scenario.path.as_ref().or(own.page.path.as_ref()) {
        return files::stem(path);
    }
    let title = controls.table().name().to_lowercase();
    let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "board".to_owned() } else { words.join("-") }
}
