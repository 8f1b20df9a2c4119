//! The goals, and how a game ends, in words.

use super::places::place_name;
use crate::names::{self, listed};
use crate::scenario::{Filter, Goal, SetUp, Victory};

/// A goal of more cells is a region, and no one place.
const MOST_CELLS_OF_PLACES: usize = 60;

/// Some of a goal's cells, with the name that the map gives them all, if it has one.
struct Site {
    place: Option<String>,
    cells: Vec<String>,
}

impl Site {
    /// "Windmill Ridge (1204)", or "1204".
    fn in_words(&self) -> String {
        let cells = self.cells.join(", ");
        self.place.as_ref().map_or_else(|| cells.clone(), |place| format!("{place} ({cells})"))
    }
}

/// "Mill: 2 points to Blue for each cell held, kept until an enemy stops there".
pub fn goal(goal: &Goal) -> String {
    in_words(goal, &[])
}

/// As [`goal`], for a reader who is not shown its cells: "The ridge: 2 points for holding Windmill Ridge (1204)".
pub fn goal_with_cells(goal: &Goal, set_up: &SetUp) -> String {
    let board = &set_up.layout.board;
    let has_places = !board.is_area_map() && goal.cells().len() <= MOST_CELLS_OF_PLACES;
    let mut sites: Vec<Site> = Vec::new();
    for cell in goal.cells().iter().filter_map(|place| board.resolve(place).ok()) {
        let place = has_places.then(|| place_name(set_up, cell)).flatten();
        let place = place.map(|name| name.split_whitespace().collect::<Vec<_>>().join(" "));
        match sites.iter_mut().find(|site| site.place == place) {
            Some(site) => site.cells.push(board.name(cell)),
            None => sites.push(Site { place, cells: vec![board.name(cell)] }),
        }
    }
    in_words(goal, &sites)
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

/// "Windmill Ridge (1204)", "each cell of Aldern (0905, 0906)". A place is not named again after a title that names it.
fn which_cells(sites: &[Site], title: &str, quantifier: &str) -> String {
    let all = || sites.iter().map(Site::in_words).collect::<Vec<_>>().join(", ");
    match sites {
        [Site { place: Some(place), cells }] if names::same(place, title) => match &cells[..] {
            [cell] => format!("its cell ({cell})"),
            _ => format!("{quantifier} of its cells ({})", cells.join(", ")),
        },
        [Site { cells, .. }] if cells.len() == 1 => all(),
        [Site { place: None, cells }] => {
            format!("{quantifier} of {} and {}", cells[..cells.len() - 1].join(", "), cells[cells.len() - 1])
        }
        _ => format!("{quantifier} cell of {}", all()),
    }
}

fn in_words(goal: &Goal, sites: &[Site]) -> String {
    let (Goal::Hold { name, points, side, only, .. }
    | Goal::Destroy { name, points, side, only }
    | Goal::Exit { name, points, side, only, .. }) = goal;
    let scorer = side.as_ref().map(|side| format!(" to {side}")).unwrap_or_default();
    let units = only.as_ref().and_then(|Filter(names)| listed(names.iter().map(String::as_str), "or"));
    let among = units.as_ref().map(|units| format!(" ({units} only)")).unwrap_or_default();
    let deed = match *goal {
        Goal::Hold { keeps, each_turn, .. } => {
            let (holding, by) = match sites {
                [] => ("each cell held".to_owned(), "by"),
                _ => (format!("holding {}", which_cells(sites, name, "each")), "with"),
            };
            let holder = units.map(|units| format!(" {by} {units}")).unwrap_or_default();
            let when = if each_turn { " at the end of each turn" } else { "" };
            let until = if keeps { ", kept until an enemy stops there" } else { "" };
            format!("{holding}{holder}{when}{until}")
        }
        Goal::Destroy { .. } => format!("each enemy destroyed{among}"),
        Goal::Exit { .. } => {
            let place =
                if sites.is_empty() { "there".to_owned() } else { format!("at {}", which_cells(sites, name, "any")) };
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
        let opening = if victory.first_to.is_some() { "Failing that, the" } else { "The" };
        sentences.push(format!("{opening} game ends after turn {turn}, and the side with the most points wins."));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Table;

    #[test]
    fn a_goal_is_told_by_the_places_that_the_map_names() {
        let text = r#"(board: (tiling: Square, shape: Rect(cols: 6, rows: 2), labels: XXYY),
            terrain: [(name: "town", symbol: 't')], map: ["tt....", "......"], heights: ["000011", "000000"],
            notes: [(at: "0101", text: "Aldern"), (at: "0601", text: "Windmill Ridge"), (at: "0302", text: "Mined."),
                (at: "0502", text: "Long Meadow")],
            victory: (goals: [Hold(name: "Aldern", cells: ["0101", "0201"]), Hold(cells: ["0501"]),
                Hold(cells: ["0302", "0402"]), Exit(cells: ["0201", "0502"])]))"#;
        let table = Table::parse(text).unwrap();
        let goals = &table.scenario().victory.as_ref().unwrap().goals;
        let expected = [
            "Aldern: 1 point for holding each of its cells (0101, 0201)",
            "1 point for holding Windmill Ridge (0501)",
            "1 point for holding each of 0302 and 0402",
            "1 point for each unit that leaves the board at any cell of Aldern (0201), Long Meadow (0502)",
        ];
        assert_eq!(goals.iter().map(|goal| goal_with_cells(goal, table.set_up())).collect::<Vec<_>>(), expected);
    }
}
