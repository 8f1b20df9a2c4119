//! `sandtable play`.

use super::replay;
use crate::cli::output::{Output, warn};
use crate::cli::{input, saving, trials};
use crate::error::Result;
use crate::files::{Existing, Fingerprint, Guard, is_same_file, is_web_page};
use crate::format::{Source, tidy};
use crate::game::Game;
use crate::playtest::{Level, PlaytestSettings, play_one_side};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct PlayArgs {
    /// A scenario, the name of a sample, or a saved game to go on with.
    scenario: PathBuf,
    /// random, quick or strong.
    #[arg(long, value_name = "LEVEL", default_value_t)]
    bot: Level,
    /// It settles the bot's choices, and the dice of a new game. A saved game keeps its own dice.
    #[arg(long, value_name = "N", default_value_t = PlaytestSettings::USUAL_SEED)]
    seed: u64,
    /// The game to write. It may be the game that was read; any other file of that name is kept, as GAME.bak.
    #[arg(short, long, value_name = "GAME")]
    output: PathBuf,
}

impl PlayArgs {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let source = Source::open_or_sample(&self.scenario)?;
        let mut game =
            if source.is_game() { Game::read(&source)? } else { Game::new(input::read(&source)?, self.seed) };
        let guard = self.guard(&source)?.sparing(game.set_up().set_up().picture_paths());
        guard.check(&self.output)?;

        let (played_before, first_turn) = (game.log().len(), game.now().turn());
        let was_stopped = trials::with_progress("Playing", |job| play_one_side(&mut game, self.bot, self.seed, job))?;
        let file = saving::game_file(&game, self.output.parent().unwrap_or(Path::new("")));
        let text = if source.is_game() { source.rewritten(&file)?.text } else { tidy(&file)? };
        // A file that is too large to be read again is refused.
        Source::from_text("game", &text)?;
        saving::tell_of_backup(&self.output, &guard.write(&self.output, text.as_bytes())?);
        if was_stopped {
            let turns = game.now().turn() - first_turn;
            warn(format_args!("note: the bot stopped after {turns} turns in which no other side had to decide"));
        }

        if out.wants_json {
            return out.json(&replay::as_json(&game, &[]));
        }
        replay::tell(&game, played_before, &[], out)?;
        out.line(format_args!("Wrote {}.", self.output.display()))
    }

    /// A game that goes on in its own file loses nothing by it.
    fn guard(&self, source: &Source) -> Result<Guard> {
        if source.is_game()
            && !is_web_page(&self.scenario)
            && is_same_file(&self.scenario, &self.output)
            && let Some(read) = Fingerprint::of_file(&self.scenario)?
        {
            return Ok(Guard::new(Existing::ReplaceIfStill(read)));
        }
        Ok(Guard::new(Existing::BackUp).sparing([self.scenario.clone()]))
    }
}
