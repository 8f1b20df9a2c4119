//! The names that a map's notes give to its cells.

use crate::grid::CellId;
use crate::rules::{Ground, TerrainId};
use crate::scenario::SetUp;

/// How many steps a name spreads from its note, over the town, wood or hill that it is on.
const SPREAD: usize = 3;
const MOST_WORDS: usize = 5;

/// That of the nearest note on the cell, or on the same stretch of ground.
pub fn place_name(set_up: &SetUp, cell: CellId) -> Option<&str> {
    let ground = &set_up.ground;
    let mut near = vec![cell];
    for _ in 0..SPREAD {
        for place in 0..near.len() {
            for other in ground.board.edge_neighbours(near[place]) {
                if is_one_feature(ground, cell, other) && !near.contains(&other) {
                    near.push(other);
                }
            }
        }
    }
    let notes = set_up.scenario.notes.iter().map(|note| note.text.trim()).zip(&set_up.note_cells);
    let names = notes.filter_map(|(text, at)| Some((near.iter().position(|cell| cell == at)?, text)));
    names.filter(|(_, text)| is_name(text)).min_by_key(|&(nearness, _)| nearness).map(|(_, text)| text)
}

/// Open ground is a feature only where it is raised.
fn is_one_feature(ground: &Ground, a: CellId, b: CellId) -> bool {
    let is_raised = |cell| ground.level(cell).get() > 0;
    ground.terrain_id(a) == ground.terrain_id(b)
        && (ground.terrain_id(a) != TerrainId::default() || (is_raised(a) && is_raised(b)))
}

/// Other notes are remarks.
fn is_name(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    let trails_off = words.len() > 2 && words[words.len() - 1].starts_with(char::is_lowercase);
    (1..=MOST_WORDS).contains(&words.len()) && !trails_off && !text.ends_with(['.', '!', '?']) && !text.contains(':')
}
