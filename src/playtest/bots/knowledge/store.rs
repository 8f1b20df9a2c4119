//! The parts of a bot's knowledge, together.

use super::appraisals::Appraisals;
use super::arms::Arms;
use super::atlas::Atlas;
use super::lines::Lines;
use super::stakes::Stakes;
use super::threats::Threats;
use crate::game::{Rulebook, Table};

pub struct Knowledge {
    table: Table,
    pub arms: Arms,
    pub lines: Lines,
    pub appraisals: Appraisals,
    pub threats: Threats,
    pub atlas: Atlas,
    pub stakes: Stakes,
}

impl Knowledge {
    pub fn new(table: &Table) -> Self {
        let rulebook = table.rulebook();
        let arms = Arms::new(rulebook);
        Self {
            table: table.clone(),
            lines: Lines::new(rulebook, arms.longest),
            appraisals: Appraisals::new(rulebook),
            threats: Threats::default(),
            atlas: Atlas::default(),
            stakes: Stakes::new(rulebook),
            arms,
        }
    }

    pub fn rulebook(&self) -> &Rulebook {
        self.table.rulebook()
    }
}
