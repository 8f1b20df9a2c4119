//! Scenarios: the model, its checks and its imports.
//!
//! A [`Scenario`] is the file as data. A [`SetUp`] is a scenario that has been checked and laid out.

mod checks;
mod compiled;
mod counter_look;
mod expectation;
mod filter;
mod ground;
mod heights;
mod import;
mod layout;
mod map;
mod model;
mod outline;
mod pictures;
mod play;
mod pruning;
mod samples;
mod set_up;
mod short_names;
mod sight_checks;
mod units;
mod version;
mod weapon;

pub use compiled::{
    Aim, Asks, CombatId, CombatRule, GoalRule, Method, ModifierRule, OpposedCodes, PhaseRule, PlayRules, ResultId,
    Test, VictoryRule,
};
pub use expectation::Expectation;
pub use filter::Filter;
pub use heights::level_symbol;
pub use import::{
    Import, ImportOptions, LayerChoice, Separator, Title, has_import_choices, is_importable, is_sheet, tile_layers,
};
pub use layout::Layout;
pub use map::{CLEAR_SYMBOL, HOLE_SYMBOL, MapSheet, Symbols};
pub use model::{Background, MapStyle, Note, Scenario, Side};
pub use outline::OUTLINE;
pub use pictures::picture_path;
pub use play::{Combat, CombatResult, Conditions, Modifier, Roll, TableBy, is_no_effect};
pub use play::{Deed, Effect, Factor, Goal, Initiative, NO_EFFECT, Orders, Phase, Points, Sequence, Victory};
pub use samples::{SAMPLES, Sample};
pub use set_up::SetUp;
pub use units::{CounterLook, Kind, Stats, Unit, UnitSymbol};
pub use weapon::{Band, Weapon};
