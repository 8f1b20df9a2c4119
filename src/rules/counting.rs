//! Counting rules as data, and the built-in ones.

use super::Cost;
use super::machine::check_state_count;
use crate::error::{Error, Result, ensure};
use crate::geometry::number::deserialize_by_parsing;
use crate::grid::{Board, Family, Link, Tiling, is_default};
use crate::names;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, str::FromStr, sync::LazyLock};

const LONGEST_LEAP: u32 = 64;
const MOST_LEAPS: usize = 256;

static BUILT_IN: LazyLock<Vec<CountingRule>> = LazyLock::new(|| {
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(include_str!("../../assets/rules.ron")).expect("the embedded rules are read by the tests")
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Rule")]
pub struct CountingRule {
    pub name: String,
    #[serde(default = "one")]
    pub edge: Cost,
    #[serde(default, skip_serializing_if = "is_default")]
    pub corner: Corners,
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

pub(super) fn one() -> Cost {
    Cost::ONE
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leap {
    pub by: (i32, i32),
    pub cost: Cost,
}

/// What the first, second .. corner step of a move costs; the list repeats. Empty: no corner steps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Corners(pub Vec<CornerCost>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CornerCost {
    Fixed(Cost),
    /// The distance between the centres, in edge steps.
    Exact,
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
    pub fn check(&self) -> Result<()> {
        let name = &self.name;
        check_state_count(self.corner_states(), name)?;
        ensure!(self.leaps.len() <= MOST_LEAPS, "the rule `{name}` is over the limit of {MOST_LEAPS} leaps");
        for Leap { by: (across, down), .. } in &self.leaps {
            let length = across.unsigned_abs().max(down.unsigned_abs());
            ensure!(length > 0, "the rule `{name}` has a leap by (0, 0), which goes nowhere");
            ensure!(length <= LONGEST_LEAP, "the rule `{name}` has a leap over the limit of {LONGEST_LEAP} squares");
        }
        Ok(())
    }

    pub fn check_fits(&self, tiling: &Tiling) -> Result<()> {
        ensure!(
            self.leaps.is_empty() || tiling.family == Family::Square,
            "the rule `{}` does not fit this tiling: its leaps are counted in squares, so it needs a Square board",
            self.name
        );
        self.check()
    }

    /// How many different things the rule may need to remember about the corners taken.
    pub(super) fn corner_states(&self) -> u64 {
        match self.max_corners {
            _ if self.corner.0.is_empty() => 1,
            Some(most) => most.saturating_add(1),
            None => self.corner.0.len() as u64 + u64::from(self.first_corner_extra != Cost::ZERO),
        }
    }

    /// The state that stands for having taken so many corners. States are counts, folded where the costs repeat.
    pub(super) fn corner_state(&self, taken: u64) -> u64 {
        let states = self.corner_states();
        match (self.max_corners, self.corner.0.len() as u64) {
            (Some(_), _) | (_, 0) => taken.min(states - 1),
            (None, cycle) if states > cycle && taken > 0 => (taken - 1) % cycle + 1,
            (None, cycle) => taken % cycle,
        }
    }

    /// The rule's own cost of a step after so many corners, or `None` if it forbids the step.
    pub(super) fn step_cost(&self, link: &Link, taken: u64, tiling: &Tiling) -> Result<Option<Cost>> {
        if !link.is_corner() {
            return Ok(Some(self.edge));
        }
        if self.corner.0.is_empty() || self.max_corners.is_some_and(|most| taken >= most) {
            return Ok(None);
        }
        Ok(Some(match self.corner.0[taken as usize % self.corner.0.len()] {
            CornerCost::Fixed(cost) => cost,
            CornerCost::Exact => Cost::measured(link.distance / tiling.edge_step).times(self.edge)?,
        }))
    }

    /// The most ground that one point can cover, and the longest single step, both in the tiling's unit frame.
    pub(super) fn strides(&self, tiling: &Tiling) -> (f64, f64) {
        let links = tiling.tiles.iter().flat_map(|tile| &tile.links);
        let cheapest = |link: &Link| {
            let costs = (0..self.corner.0.len().max(1) as u64)
                .filter_map(|taken| self.step_cost(link, taken, tiling).ok().flatten());
            costs.min().map(|cost| (link.distance, cost))
        };
        let leaps = self.leaps.iter().map(|leap| (f64::from(leap.by.0).hypot(f64::from(leap.by.1)), leap.cost));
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
        parts.push(if self.corner.0.is_empty() {
            "no corner steps".to_owned()
        } else {
            format!("corner {}", self.corner)
        });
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

impl FromStr for CornerCost {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if names::same(text, "exact") { Ok(Self::Exact) } else { text.parse().map(Self::Fixed) }
    }
}

deserialize_by_parsing!(CornerCost, "a cost or \"exact\"");

impl Serialize for CornerCost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Fixed(cost) => cost.serialize(serializer),
            Self::Exact => serializer.serialize_str("exact"),
        }
    }
}

impl fmt::Display for Corners {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = |corner: &CornerCost| match corner {
            CornerCost::Fixed(cost) => cost.exact_text(),
            CornerCost::Exact => "exact".to_owned(),
        };
        formatter.write_str(&self.0.iter().map(text).collect::<Vec<_>>().join(", "))
    }
}

impl FromStr for Corners {
    type Err = Error;

    /// The costs as a form takes them: `1, 2`.
    fn from_str(text: &str) -> Result<Self> {
        text.split([',', ';']).filter(|part| !part.trim().is_empty()).map(str::parse).collect::<Result<_>>().map(Self)
    }
}

impl Serialize for Corners {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [only] => only.serialize(serializer),
            list => list.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Corners {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(OneOrList)
    }
}

struct OneOrList;

impl<'de> de::Visitor<'de> for OneOrList {
    type Value = Corners;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a cost, \"exact\", or a list of costs such as [1, 2]")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Corners, E> {
        text.parse().map(|only| Corners(vec![only])).map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Corners, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Corners, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Corners, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_none<E: de::Error>(self) -> Result<Corners, E> {
        Ok(Corners::default())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Corners, A::Error> {
        let costs = Vec::deserialize(de::value::SeqAccessDeserializer::new(items))?;
        if costs.is_empty() {
            return Err(de::Error::custom(
                "the list of corner costs is empty; leave `corner` out to forbid corner steps",
            ));
        }
        Ok(Corners(costs))
    }
}
