//! A counting rule in a player's words, which never include its name. Each answer is whole sentences.

use crate::grid::Tiling;
use crate::names::counted;
use crate::rules::{CornerCost, CountingRule, RangeRule};

/// What each step costs on this tiling. What cannot happen there is left unsaid.
pub fn steps(rule: &CountingRule, tiling: &Tiling) -> String {
    let edge = rule.edge;
    let mut sentences = match (tiling.has_corner_neighbours(), rule.has_corner_steps()) {
        (false, _) => vec![format!("Each step costs {edge}.")],
        (true, false) => vec![format!("A step crosses an edge, never a corner, and costs {edge}.")],
        (true, true) => corner_steps(rule),
    };
    for leap in &rule.leaps {
        let (along, across) = (leap.by.0.unsigned_abs(), leap.by.1.unsigned_abs());
        sentences.push(format!("A leap of {along} one way and {across} the other costs {}.", leap.cost));
    }
    if !rule.straight_bonus.is_zero() {
        sentences.push(format!("A straight move across edges may spend {} over the allowance.", rule.straight_bonus));
    }
    if !rule.overspend.is_zero() {
        sentences.push(format!("Any move may spend {} over the allowance.", rule.overspend));
    }
    sentences.join(" ")
}

fn corner_steps(rule: &CountingRule) -> Vec<String> {
    let price = |cost: &CornerCost| match cost {
        CornerCost::Fixed(cost) => cost.to_string(),
        CornerCost::Exact => "its true length in edge steps".to_owned(),
    };
    let edges = format!("A step across an edge costs {}", rule.edge);
    let mut sentences = vec![match &rule.corner.0[..] {
        [] => format!("{edges}."),
        [only] => format!("{edges}, and one across a corner {}.", price(only)),
        several => {
            let prices: Vec<String> = several.iter().map(price).collect();
            format!("{edges}. Steps across corners cost {}, and so on round again.", prices.join(", then "))
        }
    }];
    if let Some(cost) = rule.far_corner {
        let others = if rule.corner.0.is_empty() { ", and there are no other corner steps" } else { "" };
        sentences.push(format!("A step straight across a point costs {cost}{others}."));
    }
    if !rule.first_corner_extra.is_zero() {
        sentences.push(format!("The first corner step costs {} more.", rule.first_corner_extra));
    }
    sentences.extend(
        rule.max_corners.map(|most| format!("At most {} may be taken.", counted(most as usize, "corner step"))),
    );
    sentences
}

/// How the distance to a target is found.
pub fn range(rule: &RangeRule, tiling: &Tiling) -> String {
    match rule {
        RangeRule::Measured => {
            "Measure between the centres of two cells. The usual distance between neighbours is 1.".to_owned()
        }
        RangeRule::Counted(rule) => {
            format!("Count the steps to the target, whatever the ground. {}", steps(rule, tiling))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Table;

    fn words(tiling: &str, rule: &str) -> String {
        let table = Table::parse(&format!("(board: (tiling: {tiling}, shape: Rect(cols: 3, rows: 3)))")).unwrap();
        steps(table.scenario().rule(rule).unwrap(), table.board().tiling())
    }

    #[test]
    fn a_rule_is_told_by_what_it_costs_on_its_tiling() {
        assert_eq!(words("HexFlat", "edges-only"), "Each step costs 1.");
        assert_eq!(words("Square", "edges-only"), "A step crosses an edge, never a corner, and costs 1.");
        assert_eq!(words("Square", "edge-2-corner-3"), "A step across an edge costs 2, and one across a corner 3.");
        assert!(words("Square", "alternate-1-2").ends_with("cost 1, then 2, and so on round again."));
        assert!(words("Square", "knight").ends_with("A leap of 2 one way and 1 the other costs 2.25."));
    }

    #[test]
    fn no_two_built_in_rules_read_alike_on_squares() {
        let mut all: Vec<String> = CountingRule::built_in().iter().map(|rule| words("Square", &rule.name)).collect();
        all.sort();
        all.dedup();
        assert_eq!(all.len(), CountingRule::built_in().len());
    }
}
