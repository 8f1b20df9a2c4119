//! The rules: what a move costs, where it can end, and what can be seen and shot at.

mod amount;
mod cache;
mod comparing;
mod cost;
mod counting;
mod dice_roll;
mod error;
mod ground;
mod limit;
mod movement;
mod settings;
mod sight;
mod wind;

pub use amount::Amount;
pub use cache::{Pinned, Recent};
pub use comparing::{Counted, MOST_SUGGESTED_POINTS, Score, Suggestion, Survey, equivalence, suggest};
pub use cost::Cost;
pub use counting::{CornerCost, CountingRule, Leap};
pub use dice_roll::DiceRoll;
pub use error::RuleError;
pub use ground::{
    Border, BorderCost, CLEAR, Ground, GroundBuilder, Height, Level, MOST_TERRAINS, Pattern, Road, RoadCost, Terrain,
    TerrainCost, TerrainId, is_ford,
};
pub use limit::Limit;
pub use movement::{
    Absence, Ending, Forces, MoveQuery, MoveRefusal, MoveTable, Mover, Piece, Profile, Progress, Reach, Retreat, Route,
    SideId, Step, UnitId, ZoneShape, add_joined_ground, can_advance, can_gain_to_windward, facing_in_irons,
    for_each_cell_passed, for_each_first_step, is_unwalled, legal_move, legal_route, move_at_any_cost, way_back,
};
pub use settings::{
    ArcBoundary, BlockedRetreat, CornerPolicy, Rules, SightHeights, SightTie, Size, Slopes, Turning, ZoneOfControl,
    check_min_move,
};
pub use sight::{
    ArcCell, Aspect, FireArc, MEASURED, Obstacle, RangeRule, Ranges, Sight, SightGeometry, battle_line, field_of_view,
    sees_each,
};
pub use wind::{PointOfSail, Wind};
