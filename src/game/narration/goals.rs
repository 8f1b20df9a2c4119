//! The goals, and how a game ends, in words.

use super::lists::{any_of, listed};
use crate::grid::Board;
use crate::scenario::{Goal, Victory};

/// "Mill: 2 points to Blue for each cell held, kept until an enemy stops there".
pub fn goal(goal: &Goal) -> String {
    in_words(goal, None)
}

/// As [`goal`], for a reader who is not shown its cells: "Mill: 2 points for each cell held (0503 and 0504)".
pub fn goal_with_cells(goal: &Goal, board: &Board) -> String {
    let cells = goal.cells().iter().filter_map(|place| board.resolve(place).ok());
    let names: Vec<String> = cells.map(|cell| board.name(cell)).collect();
    in_words(goal, (!names.is_empty()).then(|| listed(&names, "and")))
}

fn in_words(goal: &Goal, cells: Option<String>) -> String {
    let (Goal::Hold { name, points, side, only, .. }
    | Goal::Destroy { name, points, side, only }
    | Goal::Exit { name, points, side, only, .. }) = goal;
    let scorer = side.as_ref().map(|side| format!(" to {side}")).unwrap_or_default();
    let among = only.as_ref().map(|only| format!(" ({} only)", any_of(only))).unwrap_or_default();
    let deed = match *goal {
        Goal::Hold { keeps, each_turn, .. } => {
            let place = cells.map(|cells| format!(" ({cells})")).unwrap_or_default();
            let holder = only.as_ref().map(|only| format!(" by {}", any_of(only))).unwrap_or_default();
            let when = if each_turn { " at the end of each turn" } else { "" };
            let until = if keeps { ", kept until an enemy stops there" } else { "" };
            format!("each cell{place} held{holder}{when}{until}")
        }
        Goal::Destroy { .. } => format!("each enemy destroyed{among}"),
        Goal::Exit { .. } => {
            let place = cells.map_or_else(|| "there".to_owned(), |cells| format!("at {cells}"));
            format!("each unit that leaves the board {place}{among}")
        }
    };
    let title = if name.is_empty() { String::new() } else { format!("{name}: ") };
    format!("{title}{points}{scorer} for {deed}")
}

/// A sentence for each way that the game can end, and one for a tie.
pub fn ending(victory: &Victory) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(points) = victory.first_to {
        sentences.push(format!("The first side to have {points} wins."));
    }
    if let Some(turn) = victory.turns {
        sentences.push(format!("The game ends after turn {turn}, and the side with the most points wins."));
    }
    let has_exit = victory.goals.iter().any(|goal| matches!(goal, Goal::Exit { .. }));
    let proviso = if has_exit { "; but if an enemy has exited, points decide" } else { "" };
    sentences.push(format!("The last side with units on the board or still to come wins{proviso}."));
    sentences.push(match &victory.ties_to {
        Some(side) => format!("{side} wins a tie."),
        None => "A tie is a draw.".to_owned(),
    });
    sentences
}
