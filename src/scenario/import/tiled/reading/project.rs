//! A Tiled project's custom types. A map leaves out every value that is the default of its class.

use super::json::{list, properties, text};
use super::linked::{LinkedFiles, locate};
use crate::error::Result;
use crate::files;
use crate::scenario::import::error::ImportError;
use crate::scenario::import::properties::{Properties, Property};
use crate::scenario::import::tiled::model::short_name;
use rustc_hash::FxHashMap;
use serde_json::Value;
use std::path::{Path, PathBuf};

/// How many folders are searched, from the map's own upwards.
const MOST_FOLDERS: usize = 5;

/// What a class is given to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    Tile,
    Tileset,
    WangColor,
}

#[derive(Default)]
pub struct Project {
    classes: FxHashMap<(Owner, String), Properties>,
    enums: FxHashMap<String, Vec<String>>,
}

impl Project {
    /// The nearest project that holds the map in this folder, and its file.
    pub fn find(folder: &Path, linked: &mut LinkedFiles) -> Result<Option<(Self, PathBuf)>> {
        let home = locate(folder, ".");
        for above in home.ancestors().take(MOST_FOLDERS) {
            let mut paths = files::list(above);
            paths.retain(|path| files::ending(path) == "tiled-project");
            paths.sort();
            for path in paths {
                let saved: Value = serde_json::from_slice(&linked.read(&path)?)
                    .map_err(|error| ImportError::DamagedProject { path: path.clone(), cause: error })?;
                let holds_map = |listed: &Value| home.starts_with(locate(above, text(listed)));
                if above == home || list(&saved["folders"]).iter().any(holds_map) {
                    return Ok(Some((Self::from_saved(&saved), path)));
                }
            }
        }
        Ok(None)
    }

    fn from_saved(saved: &Value) -> Self {
        let mut project = Self::default();
        for custom in list(&saved["propertyTypes"]) {
            let name = short_name(text(&custom["name"]));
            if text(&custom["type"]) == "class" {
                let uses = list(&custom["useAs"]);
                for (owner, word) in
                    [(Owner::Tile, "tile"), (Owner::Tileset, "tileset"), (Owner::WangColor, "wangcolor")]
                {
                    if uses.is_empty() || uses.iter().any(|usage| text(usage) == word) {
                        project.classes.insert((owner, name.clone()), properties(&custom["members"]));
                    }
                }
            } else if text(&custom["storageType"]) == "int" && custom["valuesAsFlags"] != true {
                let values = list(&custom["values"]).iter().map(|value| short_name(text(value)));
                project.enums.insert(name, values.collect());
            }
        }
        project
    }

    pub fn defaults(&self, owner: Owner, class: &str) -> Option<&Properties> {
        self.classes.get(&(owner, class.to_owned()))
    }

    /// A property's value, or the word for it if it is the number of one in an enum.
    pub fn word<'a>(&'a self, property: &'a Property) -> &'a str {
        let values = property.custom_type.as_ref().and_then(|name| self.enums.get(name));
        values.and_then(|values| values.get(property.value.parse::<usize>().ok()?)).unwrap_or(&property.value)
    }
}
