//! The user's own pictures for counters.

use crate::draw::Picture;
use crate::format::Problem;
use crate::game::Table;
use crate::rules::UnitId;
use crate::scenario::picture_path;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Debug, Default)]
pub struct UnitPictures {
    /// By their paths as typed; `None` for one that cannot be read.
    read: BTreeMap<String, Option<Arc<Picture>>>,
    /// One for each file that cannot be read, at the first place that names it.
    pub problems: Vec<Problem>,
}

impl UnitPictures {
    pub fn read(table: &Table) -> Self {
        let mut pictures = Self::default();
        for (place, typed) in table.scenario().unit_pictures() {
            if pictures.read.contains_key(typed) {
                continue;
            }
            let picture = Picture::open(&picture_path(typed, table.folder()));
            if let Err(error) = &picture {
                pictures.problems.push(Problem::new(place, format!("{error}; the counter shows its symbol instead")));
            }
            pictures.read.insert(typed.to_owned(), picture.ok());
        }
        pictures
    }

    pub fn of(&self, table: &Table, unit: UnitId) -> Option<&Arc<Picture>> {
        self.read.get(table.stats(unit).picture()?)?.as_ref()
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Picture>> {
        self.read.values().flatten()
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.problems.iter().map(|problem| problem.message.clone())
    }
}
