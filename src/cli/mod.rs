//! The command line: each command calls the same engine as the window.

mod choices;
mod commands;
mod error;
mod input;
mod output;
mod progress;
mod saving;
mod trials;

use crate::error::{Error, Result};
use clap::{CommandFactory, Parser, Subcommand};
use commands::{
    actions, arc, balance, cells, check, compare, export, import, kit, lattice, odds, path, pieces, play, playtest,
    reach, regrid, replay, samples, sight, suggest, tiles,
};
use output::Output;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;

/// A tabletop wargame sandbox: write a counting rule, play-test it on any grid, print the board at true scale.
#[derive(Parser)]
#[command(name = "sandtable", version, args_conflicts_with_subcommands = true, max_term_width = 110)]
#[command(after_help = "With no command, the window opens. Every command works with no display.\n\
    Wherever a scenario is asked for, a sample's name works too; `sandtable samples` lists them.")]
struct Cli {
    /// A scenario, a saved game, a shared page or a map to open in the window.
    scenario: Option<PathBuf>,
    /// Answer with one JSON object.
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Find the mistakes in scenarios, and run their expectations.
    Check(check::CheckArgs),
    /// List a board's cells.
    Cells(cells::CellsArgs),
    /// List the cells where a move can end.
    Reach(reach::ReachArgs),
    /// Find the cheapest move to a cell, and show how it is counted.
    Path(path::PathArgs),
    /// List the cells in a firing arc.
    Arc(arc::ArcArgs),
    /// Say whether one cell sees another, or list all that it sees.
    Sight(sight::SightArgs),
    /// Measure counting rules against the true circle.
    Compare(compare::CompareArgs),
    /// Find the simplest rules that come near the true circle.
    Suggest(suggest::SuggestArgs),
    /// Give the exact odds of an attack, and the modifiers that apply.
    Odds(odds::OddsArgs),
    /// List what the side that must decide may do, as entries for a game's log.
    Actions(actions::ActionsArgs),
    /// Play a saved game through, with no window.
    Replay(replay::ReplayArgs),
    /// Have a bot play until another side must decide, and save the game.
    Play(play::PlayArgs),
    /// Have bots play many games, and say who wins and what a change would do.
    Playtest(playtest::PlaytestArgs),
    /// Find the small changes that would make a scenario fair.
    Balance(balance::BalanceArgs),
    /// Print a board at true scale, as PDF, SVG or PNG.
    Export(export::ExportArgs),
    /// Pack pictures or blanks onto sheets, as rectangles, triangles, hexes or circles.
    Tiles(tiles::TilesArgs),
    /// Print a scenario's units as counters.
    Counters(pieces::CounterArgs),
    /// Print a scenario's terrain as loose tiles: one for each painted cell, or --copies of each.
    TerrainTiles(pieces::TerrainArgs),
    /// Print a player aid from a scenario's rules.
    Aid(pieces::AidArgs),
    /// Print a scenario on one page: its map, key, briefing, forces, victory and turn track.
    Sheet(kit::ScenarioSheetArgs),
    /// Print a whole game as one PDF: the sheet, the rules, the player aid, the counters and the board.
    Kit(kit::KitArgs),
    /// List, count or draw the points of a hexagonal lattice at any angle in a box.
    Lattice(lattice::LatticeArgs),
    /// Turn a Tiled map or a spreadsheet into a scenario.
    Import(import::ImportArgs),
    /// Lay a scenario's field on another tiling.
    Regrid(regrid::RegridArgs),
    /// List the sample scenarios, or write one out to start from.
    Samples(samples::SamplesArgs),
}

/// Runs the program with its own arguments.
pub fn run() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| output::exit_with(error));
    let mut output = Output::new(cli.json);
    let out = &mut output;
    let outcome = match cli.command {
        None => open_window(cli.scenario),
        Some(CliCommand::Check(args)) => args.run(out),
        Some(CliCommand::Cells(args)) => args.run(out),
        Some(CliCommand::Reach(args)) => args.run(out),
        Some(CliCommand::Path(args)) => args.run(out),
        Some(CliCommand::Arc(args)) => args.run(out),
        Some(CliCommand::Sight(args)) => args.run(out),
        Some(CliCommand::Compare(args)) => args.run(out),
        Some(CliCommand::Suggest(args)) => args.run(out),
        Some(CliCommand::Odds(args)) => args.run(out),
        Some(CliCommand::Actions(args)) => args.run(out),
        Some(CliCommand::Replay(args)) => args.run(out),
        Some(CliCommand::Play(args)) => args.run(out),
        Some(CliCommand::Playtest(args)) => args.run(out),
        Some(CliCommand::Balance(args)) => args.run(out),
        Some(CliCommand::Export(args)) => args.run(out),
        Some(CliCommand::Tiles(args)) => args.run(out),
        Some(CliCommand::Counters(args)) => args.run(out),
        Some(CliCommand::TerrainTiles(args)) => args.run(out),
        Some(CliCommand::Aid(args)) => args.run(out),
        Some(CliCommand::Sheet(args)) => args.run(out),
        Some(CliCommand::Kit(args)) => args.run(out),
        Some(CliCommand::Lattice(args)) => args.run(out),
        Some(CliCommand::Import(args)) => args.run(out),
        Some(CliCommand::Regrid(args)) => args.run(out),
        Some(CliCommand::Samples(args)) => args.run(out),
    };
    let flushed = output.finish();
    match outcome.and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has all that they wanted.
        Err(Error::File { source, path, .. })
            if source.kind() == ErrorKind::BrokenPipe && path.as_os_str() == output::NAME =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            output::report(&error);
            ExitCode::FAILURE
        }
    }
}

fn open_window(scenario: Option<PathBuf>) -> Result<()> {
    let is_bare_word = |path: &&PathBuf| !path.exists() && path.extension().is_none() && path.components().count() == 1;
    if let Some(word) =
        scenario.as_ref().filter(is_bare_word).filter(|word| crate::scenario::Sample::named(word).is_none())
    {
        let mut command = Cli::command();
        let word = word.to_string_lossy();
        let help = crate::names::suggestion(&word, command.get_subcommands().map(clap::Command::get_name));
        let message = format!("there is no command or file `{}`; {help}", crate::names::printable(&word));
        command.error(clap::error::ErrorKind::InvalidSubcommand, message).exit();
    }
    #[cfg(feature = "gui")]
    return crate::app::run(scenario);
    #[cfg(not(feature = "gui"))]
    Err(error::CommandError::NoWindow.into())
}
