//! The results in a designer's words, for the command, the window and the report alike.

use super::bots::MOST_TURNS;
use super::results::{Results, SideResults, VariantResults};
use super::statistics::{Difference, Rate};
use crate::names::{self, listed};

/// Whole sentences.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// One for each variant: "Blue wins 61% (60 to 62).", "Under diagonal-1 that falls by 9 points (8 to 10)."
    pub headline: Vec<String>,
    /// Whether it is fair, and what to bear in mind. The last says that these are bots.
    pub remarks: Vec<String>,
}

impl Results {
    pub fn answer(&self) -> Answer {
        let Some((first, others)) = self.variants.split_first().filter(|_| self.games > 0) else {
            return Answer { headline: vec!["No game has been finished.".to_owned()], remarks: Vec::new() };
        };
        let mut headline = Vec::new();
        if let Some(side) = first.playing_sides().next() {
            headline.push(self.about(first, format!("{} wins {}", side.name, side.rate.in_words())));
            headline.extend(others.iter().filter_map(|variant| change_in_words(variant, side)));
        }
        let mut remarks = Vec::new();
        for remark in [fairness, draws, sameness, regridding] {
            remarks.extend(self.for_each_variant(remark));
        }
        remarks.push(self.provenance());
        Answer { headline, remarks }
    }

    /// A clause as a sentence, which names its variant where there are several.
    fn about(&self, variant: &VariantResults, clause: String) -> String {
        if self.variants.len() == 1 { sentence(&clause) } else { format!("{}, {clause}.", variant.variant.phrase) }
    }

    /// What holds for them all is said once.
    fn for_each_variant(&self, remark: fn(&VariantResults, u64) -> Option<String>) -> Vec<String> {
        let clauses: Vec<Option<String>> = self.variants.iter().map(|variant| remark(variant, self.games)).collect();
        match &clauses[..] {
            [Some(clause), _, ..] if clauses.iter().all(|other| *other == clauses[0]) => {
                vec![format!("In every variant, {clause}.")]
            }
            _ => self.variants.iter().zip(clauses).filter_map(|(one, clause)| Some(self.about(one, clause?))).collect(),
        }
    }

    fn provenance(&self) -> String {
        let sides = self.variants[0].playing_sides();
        let bots = match sides.clone().next() {
            Some(first) if sides.clone().all(|side| side.level == first.level) => format!("the {} bots", first.level),
            _ => {
                let each: Vec<String> = sides.map(|side| format!("{} for {}", side.level, side.name)).collect();
                format!("these bots ({})", each.join(", "))
            }
        };
        let planned = if self.is_whole() { String::new() } else { format!(" of {}", grouped(self.settings.games)) };
        let games = if self.settings.games == 1 { "game" } else { "games" };
        let each = if self.variants.len() > 1 { " of each variant" } else { "" };
        format!(
            "These figures describe {bots}, not people: {}{planned} {games}{each}, with 95% intervals in brackets.",
            grouped(self.games)
        )
    }
}

fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// `subject` is the side of the first variant that the answer is about.
fn change_in_words(variant: &VariantResults, subject: &SideResults) -> Option<String> {
    let phrase = &variant.variant.phrase;
    let Some(side) = variant.sides.iter().find(|side| names::same(&side.name, &subject.name)) else {
        let side = variant.playing_sides().next()?;
        return Some(format!("{phrase}, {} wins {}.", side.name, side.rate.in_words()));
    };
    let Difference { by, low, high, is_within_chance } = side.change?;
    let points = Percentages::to_tell_apart(low, high);
    let unit = if points.plain(by.abs()) == "1" { "point" } else { "points" };
    Some(if by == 0.0 && low == high {
        format!("{phrase} that does not change: {} wins the very same games.", side.name)
    } else if is_within_chance && !(low..=high).contains(&0.0) {
        format!("{phrase} the difference is within chance: too few games changed hands to tell.")
    } else if is_within_chance {
        let (by, low, high) = (points.signed(by), points.signed(low), points.signed(high));
        format!("{phrase} the difference is within chance: {by} {unit} ({low} to {high}).")
    } else {
        let (verb, least, most) = if by > 0.0 { ("rises", low, high) } else { ("falls", -high, -low) };
        let by = points.plain(by.abs());
        format!("{phrase} that {verb} by {by} {unit} ({} to {}).", points.plain(least), points.plain(most))
    })
}

fn regridding(variant: &VariantResults, _games: u64) -> Option<String> {
    let clause = "the ground and the units lie only as near to their places as the new cells allow, which can move a \
                  rate too: see the notes";
    variant.variant.is_regridded.then(|| clause.to_owned())
}

fn fairness(variant: &VariantResults, _games: u64) -> Option<String> {
    let sides: Vec<&SideResults> = variant.playing_sides().collect();
    if let [only] = sides[..] {
        return Some(format!("only {} has units, so it has nobody to beat", only.name));
    }
    let leader = sides.iter().max_by_key(|side| side.wins).filter(|side| side.wins > 0)?;
    let rate = leader.decided_rate;
    Some(if rate.low <= 1.0 / sides.len() as f64 {
        "no side is ahead by more than chance".to_owned()
    } else {
        let of = if variant.draws == 0 { "" } else { " of the decided games" };
        format!("the game favours {}, with {}{of}", leader.name, rate.in_words())
    })
}

fn draws(variant: &VariantResults, games: u64) -> Option<String> {
    let stopped = format!("had no turn limit and no winner after {MOST_TURNS} turns");
    let of_all = |count: u64| format!("{} of {}", grouped(count), grouped(games));
    match (2 * variant.draws > games, variant.stopped) {
        (true, 0) => Some(format!("most games were drawn ({})", of_all(variant.draws))),
        (true, count) if count == variant.draws => {
            Some(format!("most games were drawn: {} {stopped}, and were stopped", of_all(count)))
        }
        (true, count) => Some(format!(
            "most games were drawn ({}); {} {stopped}, and were stopped",
            of_all(variant.draws),
            grouped(count)
        )),
        (false, 0) => None,
        (false, 1) => Some(format!("1 game {stopped}, and was stopped as a draw")),
        (false, count) => Some(format!("{} games {stopped}, and were stopped as draws", grouped(count))),
    }
}

fn sameness(variant: &VariantResults, games: u64) -> Option<String> {
    let about = if variant.is_different_games_estimated { "about " } else { "" };
    match variant.different_games {
        1 if games > 1 => Some("the games were all alike, move for move and die for die".to_owned()),
        different if 2 * different < games => Some(format!(
            "the games were mostly alike: only {about}{} of {} were different",
            grouped(different),
            grouped(games)
        )),
        _ => None,
    }
}

impl VariantResults {
    /// A sentence for each sort of thing that played no part in any game.
    pub fn unused_in_words(&self) -> Vec<String> {
        let (table, unused) = (&self.variant.table, &self.unused);
        let weapons: Vec<String> = (unused.weapons.iter().filter(|(unit, _)| !unused.units.contains(unit)))
            .map(|&(unit, weapon)| {
                format!("{} of {}", table.rulebook().weapon(unit, weapon).name, table.unit(unit).name)
            })
            .collect();
        let units = unused.units.iter().map(|&unit| table.unit(unit).name.as_str());
        let modifiers = unused.modifiers.iter().map(|&place| table.scenario().modifiers[place].name.as_str());
        let ground = match unused.cells.len() {
            0 => None,
            1 => Some("1 cell".to_owned()),
            count => Some(format!("{} cells", grouped(count as u64))),
        };
        let findings = [
            ("Ground never entered", ground),
            ("Units that never moved or attacked", listed(units, "and")),
            ("Weapons never used", listed(weapons.iter().map(String::as_str), "and")),
            ("Modifiers that never applied", listed(modifiers, "and")),
        ];
        findings.into_iter().filter_map(|(heading, found)| Some(format!("{heading}: {}.", found?))).collect()
    }
}

impl Rate {
    /// "61% (60 to 62)".
    pub fn in_words(self) -> String {
        let points = Percentages::to_tell_apart(self.low, self.high);
        format!("{}% ({} to {})", points.plain(self.share), points.plain(self.low), points.plain(self.high))
    }
}

impl Difference {
    /// "-9 (-10 to -8)", in points.
    pub fn in_words(self) -> String {
        let points = Percentages::to_tell_apart(self.low, self.high);
        format!("{} ({} to {})", points.signed(self.by), points.signed(self.low), points.signed(self.high))
    }
}

/// Writes shares in hundredths.
#[derive(Clone, Copy)]
struct Percentages {
    decimals: usize,
}

impl Percentages {
    /// Whole numbers, unless the interval is too narrow for them.
    fn to_tell_apart(low: f64, high: f64) -> Self {
        Self {
            decimals: if high - low >= 0.015 {
                0
            } else if high - low >= 0.0015 {
                1
            } else {
                2
            },
        }
    }

    fn plain(self, share: f64) -> String {
        crate::geometry::number::trimmed(100.0 * share, self.decimals)
    }

    fn signed(self, share: f64) -> String {
        match self.plain(share) {
            text if share > 0.0 && text != "0" => format!("+{text}"),
            text => text,
        }
    }
}

/// "10,000".
pub fn grouped(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}
