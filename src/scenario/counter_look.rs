//! Which look a scenario's counters have.

use super::model::{MapStyle, Scenario};
use super::units::CounterLook;

impl Scenario {
    pub fn counter_look(&self) -> CounterLook {
        self.counters.unwrap_or_else(|| self.usual_counter_look(self.style))
    }

    /// The look where none is chosen, on a map of this style.
    pub fn usual_counter_look(&self, style: MapStyle) -> CounterLook {
        match style {
            _ if self.unit_pictures().next().is_some() => CounterLook::Pictures,
            MapStyle::Atlas => CounterLook::Nato,
            MapStyle::Flat => CounterLook::Discs,
        }
    }
}
