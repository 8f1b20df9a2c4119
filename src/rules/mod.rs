//! The rules: what a move costs, where it can end, and what can be seen and shot at.
//!
//! A [`CountingRule`] is data. A [`Mover`] compiles it, with the ground and the other units, into a
//! table of moves between (cell, facing, rule state), and one search over that table answers
//! reach, path, range and comparison.

mod arc;
mod compare;
mod cost;
mod counting;
mod expand;
mod features;
mod field;
mod forces;
mod ground;
mod machine;
mod mover;
mod moves;
mod pricing;
mod queue;
mod range;
mod reach;
mod reasons;
mod route;
mod search;
mod settings;
mod sight;
mod suggest;
mod tariff;
mod vista;

pub use arc::{ArcCell, Aspect, FireArc, battle_line};
pub use compare::{Counted, Survey};
pub use cost::Cost;
pub use counting::{CornerCost, Corners, CountingRule, Leap};
pub use features::{Border, CLEAR, Footing, Pattern, Road, Terrain};
pub use forces::Forces;
pub use ground::{Ground, MOST_TERRAINS, TerrainId};
pub use machine::Progress;
pub use mover::{Movement, Mover};
pub use range::{MEASURED, RangeRule};
pub use reach::Reach;
pub use route::{Route, Step};
pub use settings::{ArcBoundary, CornerPolicy, Settings, SightTie, Turning, ZoneOfControl};
pub use sight::{Obstacle, Sight};
pub use suggest::{MOST_SUGGESTED_POINTS, Suggestion, suggest};
