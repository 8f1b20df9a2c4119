//! Giving counters a picture of the user's own.

use super::draft::Draft;
use super::error::EditError;
use crate::error::Result;
use crate::rules::UnitId;
use crate::scenario::CounterLook;

/// Whose picture it is.
#[derive(Clone, Debug)]
pub enum Pictured {
    /// By its place among the scenario's.
    Kind(usize),
    Units(Vec<UnitId>),
}

impl Draft<'_> {
    pub fn set_picture(&mut self, whose: Pictured, typed: String) -> Result<()> {
        match whose {
            Pictured::Kind(place) => {
                self.scenario.kinds.get_mut(place).ok_or(EditError::KindGone)?.picture = Some(typed);
            }
            Pictured::Units(units) => {
                for unit in units {
                    self.unit(unit)?;
                    self.scenario.units[unit.0].picture = Some(typed.clone());
                }
            }
        }
        self.scenario.counters.take_if(|look| *look != CounterLook::Pictures);
        Ok(())
    }
}
