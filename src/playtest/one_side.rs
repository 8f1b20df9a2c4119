//! A bot takes up a game for the side that must decide.

use super::bots::{Bot, Level, MOST_TURNS};
use super::players::stuck;
use super::seeds;
use crate::error::Result;
use crate::game::{Game, Table};
use crate::job::Job;

/// The most turns played at one go in a game that has a limit of its own.
const MOST_LIMITED_TURNS: u32 = 1000;

/// Plays until another side must decide or the game ends; or, if neither comes, for [`MOST_TURNS`]. Returns whether it
/// had to stop for that. The bot's choices depend on `seed` and never on the game's own, which holds the dice to come.
pub fn play_one_side(game: &mut Game, level: Level, seed: u64, job: &Job) -> Result<bool> {
    let (side, first_turn) = (game.now().state().decider(), game.now().turn());
    let has_limit = game.now().scenario().victory.as_ref().is_some_and(|victory| victory.turns.is_some());
    let most_turns = if has_limit { MOST_LIMITED_TURNS } else { MOST_TURNS };
    let mut bot = Bot::new(game.now(), level, seeds::drawn_from(seed, game.log().len() as u64));
    while !has_ended(game.now()) && game.now().state().decider() == side {
        let turns = game.now().turn() - first_turn;
        if turns >= most_turns {
            return Ok(true);
        }
        job.report(f64::from(turns) / f64::from(most_turns))?;
        let now = game.now();
        let decision = bot.decide(now.state()).ok_or_else(|| stuck(now.rulebook(), now.state(), game.seed()))?;
        game.play(&decision.action)?;
    }
    Ok(false)
}

/// Without a `victory`, there is nothing left to play for once one side holds the field.
fn has_ended(table: &Table) -> bool {
    table.is_over() || (table.winner().is_some() && table.is_free_to_act())
}
