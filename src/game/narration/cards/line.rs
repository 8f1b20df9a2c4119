//! What a card is made of.

use crate::game::combat::terms::Terms;
use crate::rules::SideId;
use crate::scenario::{CombatRule, Method, ResultId};

/// Of a wider table, only so many columns round the one in use are shown.
const MOST_COLUMNS: usize = 7;

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Heading(SideId, String),
    Text(String),
    /// What matters most.
    Result(String),
    Refusal(String),
    /// A table's headings, with the places of the one that the strengths reach and of the one that it is shifted to.
    Columns {
        headings: Vec<String>,
        reached: Option<usize>,
        used: usize,
    },
    Modifier {
        name: String,
        change: String,
    },
    /// `is_risk` if it would befall the attacker.
    Chance {
        what: String,
        chance: f64,
        is_risk: bool,
    },
    Dice {
        label: String,
        dice: Vec<Die>,
        meaning: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Die {
    pub face: u8,
    pub sides: u8,
    pub reading: Reading,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// It is part of a total.
    Plain,
    Miss,
    Hit,
    Retreat,
    Save,
}

/// The strengths that meet and, for a table, its columns. Empty for a pool or a total.
pub fn match_up(combat: &CombatRule, terms: Terms) -> Vec<Line> {
    let strengths = |attack, defence| format!("Attack {attack} against defence {defence}");
    match (terms, &combat.method) {
        (Terms::Table { attack, defence, reached, column }, Method::Table(table)) => {
            let (reached, used) = (usize::from(reached), usize::from(column));
            let first = used.saturating_sub(MOST_COLUMNS / 2).min(table.columns.len().saturating_sub(MOST_COLUMNS));
            let shown = table.columns.iter().skip(first).take(MOST_COLUMNS);
            let headings = shown.map(|(heading, _)| heading.clone()).collect();
            let mut words = format!("{}: column {}", strengths(attack, defence), table.columns[reached].0);
            if used != reached {
                words += &format!(", shifted to {}", table.columns[used].0);
            }
            vec![Line::Text(words), Line::Columns { headings, reached: reached.checked_sub(first), used: used - first }]
        }
        (Terms::Opposed { attack, defence }, _) => vec![Line::Text(strengths(attack, defence))],
        _ => Vec::new(),
    }
}

pub fn code(combat: &CombatRule, result: Option<ResultId>) -> &str {
    result.map_or("no effect", |result| &combat.results[result.0].code)
}
