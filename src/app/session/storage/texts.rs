//! What goes into a saved file.

use super::files::{Files, OwnFile};
use crate::app::platform::{blank_page, disk};
use crate::error::Result;
use crate::files::Parcel;
use crate::format::{Document, Rewritten, tidy};
use crate::game::Game;
use std::path::Path;

/// For a file in `folder`.
pub fn game_text(game: &Game, old: &OwnFile, folder: &Path) -> Result<Rewritten> {
    let mut file = game.to_file();
    file.scenario = file.scenario.with_pictures_moved(game.set_up().folder(), folder);
    merged_into(old, &file)
}

/// The document in the layout of the file's text, or tidily if there is none.
pub fn merged_into<D: Document>(file: &OwnFile, document: &D) -> Result<Rewritten> {
    match &file.source {
        Some(source) => source.rewritten(document),
        None => Ok(Rewritten { text: tidy(document)?, keeps_comments: true }),
    }
}

/// It carries the game, or the scenario if nothing has been played, and the pictures of either.
pub fn page_text(game: &Game, files: &Files) -> Result<Rewritten> {
    let mut file = game.to_file();
    let pictures = file.scenario.gather_pictures(game.set_up().folder());
    let Rewritten { text, keeps_comments } = if game.log().is_empty() {
        merged_into(&files.scenario, &file.scenario)?
    } else {
        merged_into(&files.game, &file)?
    };
    let mut parcel = Parcel::new(text);
    // Only what reads as a picture goes in, whatever file a scenario names. The board already shows which do not.
    for (name, path) in pictures {
        if let Ok(picture) = disk::read_picture(&path) {
            parcel.add_picture(name, &picture.bytes);
        }
    }
    Ok(Rewritten { text: blank_page(files.page.path.as_deref())?.carrying(&parcel)?, keeps_comments })
}
