//! The grid that is asked for.

use super::error::RegridError;
use crate::error::Result;
use crate::geometry::Length;
use crate::grid::{PlayOn, TilingKind};
use crate::names;

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub tiling: TilingKind,
    /// `None` keeps the length of an edge step.
    pub cell_size: Option<Length>,
    /// `None` keeps the scenario's.
    pub play_on: Option<PlayOn>,
}

impl From<TilingKind> for Target {
    fn from(tiling: TilingKind) -> Self {
        Self { tiling, cell_size: None, play_on: None }
    }
}

/// Reads `HexFlat`, `hex-flat`, `4.8.8`, or any tiling as a scenario writes it.
pub fn tiling_named(text: &str) -> Result<TilingKind> {
    let wanted = bare(text);
    if wanted.starts_with("periodic") {
        return ron::from_str(text).map_err(|error| RegridError::UnreadableTiling { why: error.to_string() }.into());
    }
    if wanted.starts_with("area") {
        return Err(RegridError::OntoAreas.into());
    }
    let wanted = wanted.strip_prefix("uniform").unwrap_or(&wanted);
    let known: Vec<String> = TilingKind::all().iter().map(tiling_name).collect();
    match known.iter().position(|name| bare(name) == wanted) {
        Some(place) => Ok(TilingKind::all().swap_remove(place)),
        None => {
            let help = names::suggestion(text, known.iter().map(String::as_str));
            Err(RegridError::UnknownTiling { name: names::clipped(text), help }.into())
        }
    }
}

/// What [`tiling_named`] reads.
pub fn tiling_name(tiling: &TilingKind) -> String {
    match tiling {
        TilingKind::Uniform(name) => name.clone(),
        named => format!("{named:?}"),
    }
}

/// Without letter case, and without the brackets and quotes that a shell may have eaten.
fn bare(text: &str) -> String {
    text.to_lowercase().chars().filter(|&c| c.is_alphanumeric() || c == '.').collect()
}
