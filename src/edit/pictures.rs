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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edit::Edit;
    use crate::game::Table;

    #[test]
    fn a_picture_shows_at_once_and_stays_with_its_unit_as_kinds_come_and_go() {
        let text = r#"(board: (tiling: Square, shape: Rect(cols: 1, rows: 1)), counters: Blocks,
            kinds: [(name: "foot")], units: [(name: "A", kind: "foot", at: (0, 0))])"#;
        let mut table = Table::parse(text).unwrap();
        for edit in [Edit::Picture(Pictured::Kind(0), "a.png".into()), Edit::RemoveKind(0), Edit::MakeKindOf(UnitId(0))]
        {
            table = edit.applied_to(&table).unwrap().0;
            assert_eq!(table.stats(UnitId(0)).picture(), Some("a.png"));
            assert_eq!(table.scenario().counter_look(), CounterLook::Pictures);
        }
    }
}
