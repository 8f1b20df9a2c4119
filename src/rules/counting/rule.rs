//! A counting rule: what each kind of step costs over open ground.

use super::corners::{CornerCost, Corners};
use crate::grid::{Board, Family, Link, Tiling, is_default};
use crate::names;
use crate::rules::cost::{Cost, one};
use crate::rules::error::RuleError;
use crate::rules::limit::Limit;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// What a move may remember in one cell: corners taken x straight runs x facings.
pub const MOST_STATES: u64 = 4096;
const LONGEST_LEAP: u32 = 64;
const MOST_LEAPS: usize = 256;

static BUILT_IN: LazyLock<Vec<CountingRule>> = LazyLock::new(|| {
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(include_str!("../../../assets/rules.ron")).expect("the embedded rules are read by the tests")
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Rule")]
pub struct CountingRule {
    pub name: String,
    #[serde(default = "one")]
    pub edge: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub corner: Corners,
    /// On triangles: the cost of a corner step straight across a point.
    #[serde(default, skip_serializing_if = "is_default")]
    pub far_corner: Option<Cost>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_corner_extra: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub max_corners: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub straight_bonus: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub overspend: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub leaps: Vec<Leap>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub description: String,
}

pub fn check_state_count(states: u64, rule: &str) -> Result<(), RuleError> {
    if states > MOST_STATES {
        return Err(RuleError::TooManyStates { rule: rule.to_owned(), states });
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leap {
    pub by: (i32, i32),
    pub cost: Cost,
}

impl CountingRule {
    pub fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    /// Edge steps at 1, and nothing else.
    pub fn plain(name: &str) -> Self {
        Self { name: name.to_owned(), description: String::new(), ..BUILT_IN[0].clone() }
    }

    pub fn default_name(board: &Board) -> &'static str {
        match board.tiling().family {
            _ if board.is_on_corners() => "edges-only",
            Family::Triangle => "edge-1-corner-2",
            Family::Square => "diagonal-1.5",
            Family::Hex | Family::Other => "edges-only",
        }
    }

    /// Refuses a rule that is wrong on any tiling.
    pub fn check(&self) -> Result<(), RuleError> {
        check_state_count(self.corner_states(), &self.name)?;
        if self.leaps.len() > MOST_LEAPS {
            return Err(RuleError::TooManyLeaps { rule: self.name.clone(), most: MOST_LEAPS });
        }
        for Leap { by: (across, down), .. } in &self.leaps {
            match across.unsigned_abs().max(down.unsigned_abs()) {
                0 => return Err(RuleError::LeapToNowhere { rule: self.name.clone() }),
                1..=LONGEST_LEAP => {}
                _ => return Err(RuleError::LeapTooLong { rule: self.name.clone(), most: LONGEST_LEAP }),
            }
        }
        Ok(())
    }

    pub fn check_fits(&self, tiling: &Tiling) -> Result<(), RuleError> {
        if !self.leaps.is_empty() && tiling.family != Family::Square {
            return Err(RuleError::LeapsNeedSquares { rule: self.name.clone() });
        }
        if self.far_corner.is_some() && tiling.family != Family::Triangle {
            return Err(RuleError::FarCornerNeedsTriangles { rule: self.name.clone() });
        }
        self.check()
    }

    pub fn has_corner_steps(&self) -> bool {
        !self.corner.0.is_empty() || self.far_corner.is_some()
    }

    /// After so many corner steps their costs repeat.
    pub fn corner_cycle(&self) -> u64 {
        self.corner.0.len().max(1) as u64
    }

    /// How many different things the rule may need to remember about the corners taken.
    pub fn corner_states(&self) -> u64 {
        match self.max_corners {
            _ if !self.has_corner_steps() => 1,
            Some(most) => most.saturating_add(1),
            None => self.corner_cycle() + u64::from(self.first_corner_extra != Cost::ZERO),
        }
    }

    /// The state that stands for having taken so many corners. States are counts, folded where the costs repeat.
    pub fn corner_state(&self, taken: u64) -> u64 {
        let states = self.corner_states();
        match (self.max_corners, self.corner_cycle()) {
            (Some(_), _) => taken.min(states - 1),
            (None, cycle) if states > cycle && taken > 0 => (taken - 1) % cycle + 1,
            (None, cycle) => taken % cycle,
        }
    }

    /// The rule's own cost of a step after so many corners, or `None` if it forbids the step.
    pub fn step_cost(&self, link: &Link, taken: u64, tiling: &Tiling) -> Result<Option<Cost>, Limit> {
        if !link.is_corner() {
            return Ok(Some(self.edge));
        }
        if self.max_corners.is_some_and(|most| taken >= most) {
            return Ok(None);
        }
        if self.far_corner.is_some() && link.is_straight_across() {
            return Ok(self.far_corner);
        }
        if self.corner.0.is_empty() {
            return Ok(None);
        }
        Ok(Some(match self.corner.0[taken as usize % self.corner.0.len()] {
            CornerCost::Fixed(cost) => cost,
            CornerCost::Exact => Cost::measured(link.distance / tiling.edge_step).times(self.edge)?,
        }))
    }

    /// The most ground that one point can cover, and the longest single step, both in the tiling's unit frame.
    pub fn strides(&self, tiling: &Tiling) -> (f64, f64) {
        let links = tiling.tiles.iter().flat_map(|tile| &tile.links);
        let cheapest = |link: &Link| {
            let costs = (0..self.corner_cycle()).filter_map(|taken| self.step_cost(link, taken, tiling).ok().flatten());
            costs.min().map(|cost| (link.distance, cost))
        };
        let leaps = self.leaps.iter().map(|leap| (libm::hypot(f64::from(leap.by.0), f64::from(leap.by.1)), leap.cost));
        let steps = links.filter_map(cheapest).chain(leaps);
        steps.fold((0.0, 0.0), |(fastest, longest), (distance, cost)| {
            (f64::max(fastest, distance / cost.to_f64()), f64::max(longest, distance))
        })
    }

    /// The description, or else one made from the costs.
    pub fn summary(&self) -> String {
        if !self.description.is_empty() {
            return self.description.clone();
        }
        let mut parts = vec![format!("Edge {}", self.edge)];
        if !self.has_corner_steps() {
            parts.push("no corner steps".to_owned());
        } else if !self.corner.0.is_empty() {
            parts.push(format!("corner {}", self.corner));
        }
        if let Some(cost) = self.far_corner {
            let others = if self.corner.0.is_empty() { ", and no other corner steps" } else { "" };
            parts.push(format!("{cost} straight across a point{others}"));
        }
        let extras = [
            (self.first_corner_extra, "more for the first corner"),
            (self.straight_bonus, "further in a straight line"),
            (self.overspend, "over the allowance is allowed"),
        ];
        parts
            .extend(extras.iter().filter(|(cost, _)| *cost != Cost::ZERO).map(|(cost, what)| format!("{cost} {what}")));
        parts.extend(
            self.max_corners.map(|most| format!("at most {} in a move", names::counted(most as usize, "corner"))),
        );
        parts.extend(self.leaps.iter().map(|leap| format!("leap {:?} for {}", leap.by, leap.cost)));
        parts.join("; ") + "."
    }
}
