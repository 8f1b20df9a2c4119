use super::playtest_report;
use crate::draw::Item;
use crate::game::Table;
use crate::geometry::{Bounds, Point, Transform, point};
use crate::job::{Job, run_to_end};
use crate::playtest::{Comparison, Level, Playtest, PlaytestSettings, Results};
use crate::print::{Format, Pages, Paper};

fn duel(more_units: usize) -> Table {
    let more = (0..more_units)
        .map(|n| format!(r#"(name: "Reserve {n}", side: "Red", at: ({}, {}), allowance: 0),"#, n % 9, 3 + n / 9));
    let text = format!(
        r#"(name: "Duel", board: (tiling: Square, shape: Rect(cols: 9, rows: 12)),
        victory: (turns: 3, goals: [Hold(name: "Mill", cells: [(1, 1)]), Destroy()]),
        modifiers: [(name: "snow", when: (turns: [9]), on: Dice, add: 1)],
        units: [(name: "Pikes", side: "Blue", at: (0, 0), allowance: 1, weapons: [(name: "Bow", range: 4)]),
            (name: "Guns", side: "Red", at: (2, 0), allowance: 1, weapons: [(name: "Shot", range: 4)]), {}])"#,
        more.collect::<String>()
    );
    Table::parse(&text).unwrap()
}

fn playtest(comparison: Comparison) -> Playtest {
    let settings = PlaytestSettings { games: 12, seed: 1815, levels: Level::Random.into(), threads: None };
    Playtest::new(comparison.variants().unwrap(), settings).unwrap()
}

fn results(comparison: Comparison) -> Results {
    let playtest = playtest(comparison);
    run_to_end(playtest.run(&Job::default())).unwrap();
    playtest.results()
}

fn alone(table: Table) -> Comparison {
    Comparison::Scenarios(vec![("duel".to_owned(), table)])
}

/// The words of each page, once it is sure that all of them lie on it.
fn words(pages: &Pages) -> Vec<String> {
    let sheet = Bounds::sized(Point::ZERO, pages.size).grown(-5.0);
    let of_page = |page| {
        let mut words = Vec::new();
        pages.draw_whole(page).visit(Transform::IDENTITY, &mut |item, transform| {
            if let Item::Text(text) = item {
                let start = text.start(text.width() / text.size);
                let ends = [start, start + point(text.width(), 0.0)];
                assert!(ends.iter().all(|&end| sheet.owns(transform.apply(end))), "{text:?}");
                words.push(text.text.clone());
            }
        });
        words.join(" ")
    };
    (0..pages.count).map(of_page).collect()
}

fn report(results: &Results) -> Vec<String> {
    words(&playtest_report(results, Paper::A4).unwrap())
}

#[test]
fn the_answer_comes_first_and_every_figure_is_that_of_the_results() {
    let results = results(alone(duel(1)));
    let (variant, pages) = (&results.variants[0], report(&results));
    assert!(pages[0].starts_with(&format!("PLAY-TEST REPORT Duel {}", results.answer().headline[0])));
    let all = pages.join(" ");
    for side in &variant.sides {
        assert!(all.contains(&format!("{} {}", side.name, side.rate.in_words())), "{all}");
    }
    let pikes = &variant.units[0];
    assert!(all.contains(&format!(
        "Pikes Blue {:.0}% {:.2} {:.2}",
        100.0 * pikes.survives,
        pikes.inflicts,
        pikes.loses
    )));
    for part in
        ["Victory points", "Where units go", "Where they fall", "Reserve 0.", "snow.", "seed was 1815", "Red random"]
    {
        assert!(all.contains(part), "{part}");
    }
    assert!(!all.contains("difference from") && !all.contains("variants change"));
}

#[test]
fn variants_are_compared_on_the_board_where_they_share_their_ground() {
    let names = |names: [&str; 2]| names.map(str::to_owned).to_vec();
    let results_by_rule = results(Comparison::Rules(duel(0), names(["edges-only", "diagonal-1"])));
    let all = report(&results_by_rule).join(" ");
    let change = results_by_rule.variants[1].sides[0].change.unwrap().in_words();
    assert!(all.contains(&format!("diagonal-1 Blue {change}")) && all.contains("the difference from edges-only"));
    assert!(!all.contains("Between two grids"));

    assert!(
        report(&results(Comparison::Tilings(duel(0), names(["Square", "HexFlat"]))))
            .join(" ")
            .contains("Between two grids")
    );

    let other =
        r#"(board: (tiling: HexFlat, shape: Rect(cols: 3, rows: 1)), units: [(name: "A", side: "Green", at: (0, 0))])"#;
    let files = vec![("duel".to_owned(), duel(0)), ("other".to_owned(), Table::parse(other).unwrap())];
    let all = report(&results(Comparison::Scenarios(files))).join(" ");
    assert!(all.contains("Green") && !all.contains("difference from") && !all.contains("variants change"));
}

#[test]
fn a_long_chart_repeats_its_header_and_loses_no_row_on_any_paper() {
    let results = results(alone(duel(70)));
    let has_row = |page: &str, n: usize| page.contains(&format!("Reserve {n} Red"));
    for paper in ["a4", "letter", "a6", "420x297"] {
        let pages = words(&playtest_report(&results, paper.parse().unwrap()).unwrap());
        let with_rows: Vec<&String> = pages.iter().filter(|page| (0..70).any(|n| has_row(page, n))).collect();
        assert!(with_rows.len() > 1 && with_rows.iter().all(|page| page.contains("Survives")), "{paper}");
        assert!((0..70).all(|n| with_rows.iter().any(|page| has_row(page, n))));
        assert!(pages[1].ends_with(&format!("page 2 of {}", pages.len())));
    }
}

#[test]
fn a_report_of_no_games_says_so_and_draws_no_charts() {
    let pages = playtest_report(&playtest(alone(duel(0))).results(), Paper::A4).unwrap();
    let [page] = &words(&pages)[..] else { panic!("{} pages", pages.count) };
    assert!(
        page.contains("No game has been finished.")
            && page.contains("after 0 of the 12 games")
            && !page.contains("Who wins")
    );
    assert!(pages.to_bytes(Format::Pdf, 72.0).unwrap()[0].starts_with(b"%PDF"));
}

#[test]
fn long_names_keep_the_ends_that_tell_them_apart() {
    let named = |ending: &str| (format!("{}/{ending}.ron", "campaigns/1815".repeat(6)), duel(0));
    let all = report(&results(Comparison::Scenarios(vec![named("early"), named("late")]))).join(" ");
    assert!(all.contains("early.ron Blue ") && all.contains("late.ron Blue "));
}
