//! Why an edit is refused, where the scenario that it would make is not at fault.

use crate::error::Error;
use crate::rules::CLEAR;

#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error("that unit is gone")]
    UnitGone,
    #[error("that side is gone")]
    SideGone,
    #[error("that type of unit is gone")]
    KindGone,
    #[error("that goal is gone")]
    GoalGone,
    #[error("that rule is gone")]
    RuleGone,
    #[error("a code is one word, such as `DR`; `-` always means no effect")]
    NotACode,
    #[error("nothing else modifies the roll, which the last rows of `{combat}` need; remove those rows first")]
    RowsNeedModifier { combat: String },
    #[error("there is no river there to cross; click a stretch of one")]
    NothingToCross,
    #[error("`{border}` holds one way only, so it can have a bridge but no ford")]
    OneWayFord { border: String },
    #[error("{unit} already stands in {cell}")]
    CellTaken { unit: String, cell: String },
    #[error("{unit} stands there; move it first")]
    UnitInTheWay { unit: String },
    #[error("there is no empty cell near {unit}")]
    NoRoomForCopy { unit: String },
    #[error("that board has no room for {unit}")]
    NoRoomOnBoard { unit: String },
    #[error("a map needs at least one area; draw another before removing this one")]
    LastArea,
    #[error("a phase, a goal or a modifier is about `{name}` alone; change that rule first")]
    NamedByRule { name: String },
    #[error("this is no area map")]
    NotAnAreaMap,
    #[error("another {noun} is called `{name}`; give each its own name")]
    NameTaken { noun: &'static str, name: String },
    #[error("`{CLEAR}` is the name of open ground; give this terrain another")]
    NameOfClear,
}

impl From<EditError> for Error {
    fn from(error: EditError) -> Self {
        Self::Invalid(error.to_string())
    }
}
