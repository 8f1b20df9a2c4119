//! The work in hand, what the user's attention is on, and the requests that change them.
//!
//! Each kind of request is a message. Those of one kind keep their order. Among kinds, a frame takes the mode first,
//! then the focus and the players, undo and redo, edits, actions, and last the files.

mod current;
mod focus;
mod history;
mod mode;
mod notice;
mod players;
mod preferences;
mod review;
mod storage;

pub use current::CurrentTable;
pub use focus::{Focus, SetFocus};
pub use history::{
    ActionTaker, EditScenario, GameHistory, PlayAction, Replacements, RestartGame, StepHistory, UnitsMoved,
};
pub use mode::{Mode, SwitchMode};
pub use notice::{Notice, Notify, Troubles};
pub use players::{Players, SetPlayers};
pub use preferences::{Layers, Pace, Preferences, SetPreferences};
pub use review::{ReviewGame, ShownGame, TakeOverGame};
pub use storage::{
    Answer, CancelExport, Export, ExportRequest, FileRequest, Files, Intent, Opened, Question, Risk, Saving,
};

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((mode::plugin, notice::plugin, preferences::plugin, focus::plugin, history::plugin));
    app.add_plugins((players::plugin, storage::plugin, review::plugin, current::plugin));
}
