//! What scores, and when a game ends.

use crate::grid::{Place, is_default};
use crate::scenario::filter::Filter;
use serde::{Deserialize, Serialize};

/// Victory points. A penalty is below 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Points(pub i64);

impl std::ops::AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 = self.0.saturating_add(other.0);
    }
}

impl std::fmt::Display for Points {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} point{}", self.0, if self.0.unsigned_abs() == 1 { "" } else { "s" })
    }
}

fn one() -> Points {
    Points(1)
}

fn is_one(points: &Points) -> bool {
    *points == one()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Victory {
    /// The game ends after this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub turns: Option<u32>,
    /// It ends as soon as a side has these.
    #[serde(skip_serializing_if = "is_default")]
    pub first_to: Option<Points>,
    /// The side that wins a tie of which it is part.
    #[serde(skip_serializing_if = "is_default")]
    pub ties_to: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub goals: Vec<Goal>,
}

impl Victory {
    /// The cells of each goal that has any.
    pub fn cell_lists_mut(&mut self) -> impl Iterator<Item = &mut Vec<Place>> {
        self.goals.iter_mut().filter_map(Goal::cells_mut)
    }
}

/// `side` alone scores it, where given. `only` says who can hold or exit, or whose loss counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Goal {
    /// Scores for each of its cells.
    Hold {
        #[serde(default, skip_serializing_if = "is_default")]
        name: String,
        cells: Vec<Place>,
        #[serde(default = "one", skip_serializing_if = "is_one")]
        points: Points,
        #[serde(default, skip_serializing_if = "is_default")]
        side: Option<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        only: Option<Filter>,
        /// A cell stays held when the unit leaves, until an enemy stops there.
        #[serde(default, skip_serializing_if = "is_default")]
        keeps: bool,
        /// The points are banked at the end of every turn.
        #[serde(default, skip_serializing_if = "is_default")]
        each_turn: bool,
    },
    /// Scores for each enemy unit destroyed.
    Destroy {
        #[serde(default, skip_serializing_if = "is_default")]
        name: String,
        #[serde(default = "one", skip_serializing_if = "is_one")]
        points: Points,
        #[serde(default, skip_serializing_if = "is_default")]
        side: Option<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        only: Option<Filter>,
    },
    /// Scores for each unit that ends a move in one of its cells, and takes it off the board.
    Exit {
        #[serde(default, skip_serializing_if = "is_default")]
        name: String,
        cells: Vec<Place>,
        #[serde(default = "one", skip_serializing_if = "is_one")]
        points: Points,
        #[serde(default, skip_serializing_if = "is_default")]
        side: Option<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        only: Option<Filter>,
    },
}

impl Goal {
    /// Empty for a goal that has no place.
    pub fn cells(&self) -> &[Place] {
        match self {
            Self::Hold { cells, .. } | Self::Exit { cells, .. } => cells,
            Self::Destroy { .. } => &[],
        }
    }

    pub fn cells_mut(&mut self) -> Option<&mut Vec<Place>> {
        match self {
            Self::Hold { cells, .. } | Self::Exit { cells, .. } => Some(cells),
            Self::Destroy { .. } => None,
        }
    }
}
