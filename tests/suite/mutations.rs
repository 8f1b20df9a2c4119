//! A slip anywhere in a scenario is reported at its place and by its cause, a respelling changes nothing,
//! and no mangling makes the engine panic or hang.

use crate::support::{cost, refusal, seeded, table};
use crate::tokens::tokens;
use proptest::prelude::*;
use sandtable::{Angle, Bearing, Table};
use std::ops::Range;

const SCENARIOS: [&str; 6] = [
    include_str!("../../scenarios/square-battle.ron"),
    include_str!("../../scenarios/naval-action.ron"),
    include_str!("../../scenarios/area-campaign.ron"),
    include_str!("../../scenarios/turned-grid.ron"),
    include_str!("../version-1/everything.ron"),
    include_str!("../version-1/periodic.ron"),
];

const NUMBERS: [&str; 14] = [
    "0",
    "-1",
    "1",
    "2",
    "0.001",
    "1e-300",
    "1e300",
    "4096",
    "4294967296",
    "18446744073709551615",
    "NaN",
    "\"1/4294967291\"",
    "359.9999999",
    "0.1234567890123456",
];
const SCRAPS: [&str; 16] =
    ["(", ")", "[", "]", ",", "\"", "'", "\\", "/*", "//", "r#\"", "é", "“", "None", "Some(", "\0"];

/// One token of a scenario, with its neighbours.
struct Site {
    scenario: &'static str,
    range: Range<usize>,
    previous: Range<usize>,
    token: &'static str,
    next: &'static str,
}

impl Site {
    fn all(scenario: &'static str) -> Vec<Self> {
        let site = |three: &[Range<usize>]| Self {
            scenario,
            range: three[1].clone(),
            previous: three[0].clone(),
            token: &scenario[three[1].clone()],
            next: &scenario[three[2].clone()],
        };
        tokens(scenario).windows(3).map(site).collect()
    }

    /// About forty from each scenario, evenly spread over those that pass the test.
    fn sample(is_wanted: impl Fn(&Self) -> bool) -> Vec<Self> {
        let mut sample = Vec::new();
        for scenario in SCENARIOS {
            let wanted: Vec<Self> = Self::all(scenario).into_iter().filter(&is_wanted).collect();
            let step = wanted.len() / 40 + 1;
            sample.extend(wanted.into_iter().step_by(step));
        }
        assert!(sample.len() > 40);
        sample
    }

    fn is_field(&self) -> bool {
        self.next == ":"
    }

    fn is_number(&self) -> bool {
        self.token.parse::<f64>().is_ok()
    }

    fn is_text(&self) -> bool {
        self.token.starts_with('"')
    }

    fn with(&self, replacement: &str) -> String {
        [&self.scenario[..self.range.start], replacement, &self.scenario[self.range.end..]].concat()
    }

    /// Checks that with this in its place there is one mistake, at that offset and for that reason.
    fn is_refused(&self, replacement: &str, at: usize, reason: &str) {
        let text = self.with(replacement);
        let message = refusal(&text);
        let headings: Vec<&str> = message.lines().filter(|line| line.starts_with("scenario:")).collect();
        let is_right = |heading: &str| heading.starts_with(&place(&text, at)) && heading.contains(reason);
        assert!(matches!(headings[..], [only] if is_right(only)), "{}{reason}\n{message}", place(&text, at));
    }
}

fn place(text: &str, at: usize) -> String {
    let line = text[..at].matches('\n').count() + 1;
    let column = text[..at].rsplit('\n').next().unwrap().chars().count() + 1;
    format!("scenario:{line}:{column}: error: ")
}

#[test]
fn a_missing_comma_is_reported_where_it_belongs() {
    for site in Site::sample(|site| site.token == "," && !matches!(site.next, ")" | "]")) {
        site.is_refused(" ", site.previous.end, "a comma is missing");
    }
}

#[test]
fn a_misspelt_field_is_reported_with_its_spelling() {
    for site in Site::sample(|site| site.is_field() && site.token.len() > 2) {
        let doubled = format!("{}{}", &site.token[..1], site.token);
        site.is_refused(&doubled, site.range.start, &format!("`{doubled}`; did you mean `{}`?", site.token));
    }
}

#[test]
fn a_stray_field_is_reported_with_the_valid_ones() {
    for site in Site::sample(Site::is_field) {
        let stray = format!("quux: 1, {}", site.token);
        site.is_refused(&stray, site.range.start, "unknown field `quux`; the choices are ");
    }
}

#[test]
fn an_equals_sign_is_reported_as_no_colon() {
    for site in Site::sample(|site| site.token == ":") {
        site.is_refused("=", site.range.start, "with a colon");
    }
}

#[test]
fn a_quote_left_open_or_curled_is_reported_where_it_opens() {
    for site in Site::sample(Site::is_text) {
        let inner = site.token.trim_matches('"');
        site.is_refused(&format!("\"{inner}"), site.range.start, "never closed");
        site.is_refused(&format!("“{inner}”"), site.range.start, "curly quotes");
    }
}

#[test]
fn a_bracket_of_the_wrong_kind_is_reported_with_the_right_one() {
    for site in Site::sample(|site| matches!(site.token, ")" | "]")) {
        let wrong = if site.token == ")" { "]" } else { ")" };
        site.is_refused(wrong, site.range.start, &format!("needs its `{}` first", site.token));
    }
}

#[test]
fn a_word_for_a_number_is_reported_at_that_number() {
    for site in Site::sample(Site::is_number) {
        let text = site.with("many");
        let message = refusal(&text);
        let own = message.lines().find(|line| line.starts_with(&place(&text, site.range.start)));
        assert!(own.is_some_and(|line| line.contains("`many`") || line.contains("must be a number")), "{message}");
    }
}

#[test]
fn respellings_give_the_same_table() {
    let respellings: [fn(&Site) -> Option<String>; 6] = [
        |site| Some(format!("/* ) \" */\u{a0}{} // ]\n", site.token)),
        |site| site.is_field().then(|| site.token.to_uppercase()),
        |site| site.is_field().then(|| format!("r#{}", site.token)),
        |site| site.token.parse::<u32>().ok().map(|number| format!("{number}.0")),
        |site| site.token.parse::<u32>().ok().map(|number| format!("{number:#x}u32")),
        // In a raw text an escape means something else.
        |site| (site.is_text() && !site.token.contains('\\')).then(|| format!("Some(r##{}##)", site.token)),
    ];
    for scenario in SCENARIOS {
        let original = format!("{:?}", table(scenario));
        for respelt in respellings {
            let mut text = scenario.to_owned();
            for site in Site::all(scenario).iter().rev() {
                text.replace_range(site.range.clone(), &respelt(site).unwrap_or(site.token.to_owned()));
            }
            assert!(text != scenario && format!("{:?}", table(&text)) == original, "{text}");
        }
    }
}

/// Checks that each mistake has a cause, and a place that the text has, and shows that line of it.
fn check_places(text: &str, message: &str) {
    let lines: Vec<&str> = message.lines().filter(|line| !line.starts_with("and ")).collect();
    for mistake in lines.chunks(3) {
        let parts: Vec<&str> = mistake[0].splitn(5, ':').collect();
        let ["scenario", line, column, " error", cause] = parts[..] else { panic!("{message}") };
        let typed = text.split('\n').nth(line.parse::<usize>().unwrap() - 1).unwrap().replace('\0', " ");
        let shown = mistake[1].split_once(" | ").unwrap().1;
        let is_on_the_line = column.parse::<usize>().unwrap() <= typed.chars().count() + 1;
        assert!(cause.len() > 10 && is_on_the_line && typed.contains(shown), "{message}");
    }
}

/// Reads a scenario and asks it everything. An answer must be sane, and a refusal must point into the text.
fn exercise(text: &str) {
    let table = match Table::parse(text) {
        Ok(table) => table,
        Err(error) => return check_places(text, &error.to_string()),
    };
    let board = table.board();
    let first = board.cells().next().unwrap();
    let middle = board.find("center").unwrap();
    assert!(
        board.width().mm().is_finite()
            && board.outline(middle).len() >= 3
            && table.sees(first, middle) == table.sees(middle, first)
    );
    let own =
        ["Guards", "Lark", "Escort", "Reivers", "Lancers"].into_iter().filter_map(|name| table.unit_mover(name).ok());
    for (mover, from, allowance) in
        own.chain(table.mover(None, Some(Bearing::new(10.0))).ok().map(|mover| (mover, middle, cost("5"))))
    {
        assert!(mover.reach(from, allowance).map_or(true, |reach| reach.cells().next() == Some((from, cost("0")))));
        assert!(
            mover
                .path(from, &[middle], first)
                .ok()
                .flatten()
                .is_none_or(|route| route.steps()[0].cell == from && !route.working().is_empty())
        );
    }
    assert!(
        table
            .arc(middle, Bearing::new(0.0), Angle::new(90.0), cost("4"))
            .map_or(true, |cells| cells.len() < board.cell_count())
    );
}

proptest! {
    #![proptest_config(seeded(700))]

    #[test]
    fn with_other_numbers(scenario in prop::sample::select(&SCENARIOS[..]), changes in prop::collection::vec((0..9999usize, prop::sample::select(&NUMBERS[..])), 1..3)) {
        let numbers: Vec<Site> = Site::all(scenario).into_iter().filter(Site::is_number).collect();
        let changes: std::collections::BTreeMap<_, _> = changes.into_iter().map(|(pick, number)| (pick % numbers.len(), number)).collect();
        let mut text = scenario.to_owned();
        for (pick, number) in changes.into_iter().rev() {
            text.replace_range(numbers[pick].range.clone(), number);
        }
        exercise(&text);
    }

    #[test]
    fn with_pieces_cut_out_and_scraps_put_in(scenario in prop::sample::select(&SCENARIOS[..]), changes in prop::collection::vec((0..9999usize, 0..30usize, prop::sample::select(&SCRAPS[..])), 1..4)) {
        let mut text = scenario.to_owned();
        for (at, length, scrap) in changes {
            let start = text.floor_char_boundary(at % text.len());
            text.replace_range(start..text.floor_char_boundary(start + length), scrap);
        }
        exercise(&text);
    }
}
