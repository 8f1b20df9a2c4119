//! Opening, saving and exporting, and the questions that keep work from being lost.

mod autosave;
mod context;
mod dispatch;
mod export;
mod export_job;
mod files;
mod open;
mod opened;
mod recovery;
mod reload;
mod requests;
mod save;
mod texts;
mod watch;

pub use export_job::{CancelExport, Export};
pub use files::Files;
pub use opened::Opened;
pub use requests::{Answer, ExportRequest, FileRequest, Intent, Question, Risk, Saving};

use bevy::prelude::App;

pub fn plugin(app: &mut App) {
    app.add_plugins((dispatch::plugin, export_job::plugin, watch::plugin, autosave::plugin));
}
