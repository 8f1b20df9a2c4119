//! A place where a unit could end, and what speaks for and against it.

use crate::game::Attack;
use crate::geometry::Bearing;
use crate::grid::CellId;
use crate::playtest::bots::knowledge::stakes::Worth;
use crate::rules::Aspect;

/// The best attacks from one place.
#[derive(Clone, Copy, Default)]
pub struct Volley {
    /// Of all its weapons together.
    pub gain: Worth,
    /// The one that gains most, with the side that it strikes and its chance to destroy.
    pub best: Option<(Attack, Option<Aspect>, f32)>,
}

#[derive(Clone, Copy)]
pub struct Spot {
    pub cell: CellId,
    /// `None` where the unit has no facing, or has yet to choose one.
    pub facing: Option<Bearing>,
    pub volley: Volley,
    /// The volley is fired from where the unit is, before it moves.
    pub fires_first: bool,
    /// What standing there scores and denies.
    pub post: Worth,
    /// That, or the pull of an errand or of the enemy.
    pub ground: Worth,
    pub danger: Worth,
    pub is_exit: bool,
    /// The unit goes nowhere, and needs no action for it.
    pub is_idle: bool,
    /// All of it together, with a little chance.
    pub score: Worth,
}
