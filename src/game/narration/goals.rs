//! The goals, and how a game ends, in words.

use crate::grid::Board;
use crate::names::listed;
use crate::scenario::{Filter, Goal, Victory};

/// "Mill: 2 points to Blue for each cell held, kept until an enemy stops there".
pub fn goal(goal: &Goal) -> String {
    in_words(goal, &[])
}

/// As [`goal`], for a reader who is not shown its cells: "Mill: 2 points for holding each of 0503, 0504".
pub fn goal_with_cells(goal: &Goal, board: &Board) -> String {
    let cells = goal.cells().iter().filter_map(|place| board.resolve(place).ok());
    let names: Vec<String> = cells.map(|cell| board.name(cell)).collect();
    in_words(goal, &names)
}

/// Its name, or else what sort of goal it is.
pub fn title(goal: &Goal) -> &str {
    match goal {
        Goal::Hold { name, .. } | Goal::Destroy { name, .. } | Goal::Exit { name, .. } if !name.is_empty() => name,
        Goal::Hold { .. } => "Hold",
        Goal::Destroy { .. } => "Destroy",
        Goal::Exit { .. } => "Exit",
    }
}

fn in_words(goal: &Goal, cells: &[String]) -> String {
    let (Goal::Hold { name, points, side, only, .. }
    | Goal::Destroy { name, points, side, only }
    | Goal::Exit { name, points, side, only, .. }) = goal;
    let scorer = side.as_ref().map(|side| format!(" to {side}")).unwrap_or_default();
    let units = only.as_ref().and_then(|Filter(names)| listed(names.iter().map(String::as_str), "or"));
    let among = units.as_ref().map(|units| format!(" ({units} only)")).unwrap_or_default();
    let deed = match *goal {
        Goal::Hold { keeps, each_turn, .. } => {
            let (holding, by) = match cells {
                [] => ("each cell held".to_owned(), "by"),
                [cell] => (format!("holding {cell}"), "with"),
                _ => (format!("holding each of {}", cells.join(", ")), "with"),
            };
            let holder = units.map(|units| format!(" {by} {units}")).unwrap_or_default();
            let when = if each_turn { " at the end of each turn" } else { "" };
            let until = if keeps { ", kept until an enemy stops there" } else { "" };
            format!("{holding}{holder}{when}{until}")
        }
        Goal::Destroy { .. } => format!("each enemy destroyed{among}"),
        Goal::Exit { .. } => {
            let place = match cells {
                [] => "there".to_owned(),
                [cell] => format!("at {cell}"),
                _ => format!("at any of {}", cells.join(", ")),
            };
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
