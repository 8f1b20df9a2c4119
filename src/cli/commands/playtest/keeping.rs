//! The folder of `--keep`.

use crate::cli::saving;
use crate::error::{Error, Result};
use crate::files::Guard;
use crate::format::tidy;
use crate::game::Game;
use crate::playtest::Playtest;
use std::path::Path;

const LONGEST_NAME: usize = 40;

pub struct KeptGames<'a> {
    folder: &'a Path,
    guard: &'a Guard,
    /// By variant. With the numbers padded, the files sort by variant and then by game.
    prefixes: Vec<String>,
    digits: usize,
}

impl<'a> KeptGames<'a> {
    /// Makes the folder, if need be.
    pub fn new(folder: &'a Path, playtest: &Playtest, guard: &'a Guard) -> Result<Self> {
        std::fs::create_dir_all(folder).map_err(Error::file("make the folder", folder))?;
        let variants = playtest.variants();
        let digits = variants.len().to_string().len();
        let prefix = |place: usize| match variants.len() {
            1 => String::new(),
            _ => format!("{:0digits$}-{}-", place + 1, fit_for_a_file(&variants[place].name)),
        };
        let prefixes = (0..variants.len()).map(prefix).collect();
        Ok(Self { folder, guard, prefixes, digits: playtest.settings().games.to_string().len() })
    }

    pub fn save(&self, variant: usize, number: u64, game: &Game) -> Result<()> {
        let name = format!("{}game-{number:0digits$}.ron", self.prefixes[variant], digits = self.digits);
        let text = tidy(&saving::game_file(game, self.folder))?;
        self.guard.write(&self.folder.join(name), text.as_bytes())?;
        Ok(())
    }
}

fn fit_for_a_file(name: &str) -> String {
    let words = name.trim_end_matches(".ron").split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let letters: Vec<char> = words.collect::<Vec<_>>().join("-").chars().collect();
    // It is at their ends that the names of variants differ.
    letters[letters.len().saturating_sub(LONGEST_NAME)..].iter().collect()
}
