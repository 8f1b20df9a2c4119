//! Where the kit's pages break.

use super::binding::game_kit;
use crate::draw::{Item, Scene, Style};
use crate::game::Table;
use crate::geometry::{Bounds, Transform};
use crate::print::Paper;

/// The words on each page of a part.
fn pages_of(part: &str, rest: &str, paper: &str) -> Vec<String> {
    let text = format!(r#"(board: (tiling: Square, shape: Rect(cols: 8, rows: 8), cell_size: "40mm"), {rest})"#);
    let scene = Scene::bare(Table::parse(&text).unwrap(), Style::default());
    let kit = game_kit(&scene, paper.parse().unwrap(), Paper::DEFAULT_MARGIN).unwrap();
    let place = kit.chapters.iter().position(|chapter| chapter.title == part).unwrap();
    let words = |page| {
        let mut words = Vec::new();
        kit.draw(page, Bounds::EMPTY).visit(Transform::IDENTITY, &mut |item, _| {
            if let Item::Text(text) = item {
                words.push(text.text.clone());
            }
        });
        words.join(" ")
    };
    (kit.chapters[place].first_page..kit.chapters[place + 1].first_page).map(words).collect()
}

#[test]
fn however_many_units_there_are_no_page_has_a_few_markers_alone() {
    for count in [1, 7, 13, 19, 25] {
        let unit =
            |n| format!(r#"(name: "U{n}x", at: ({}, {}), strength: 3, weapons: [(name: "Bow")]),"#, n % 8, n / 8);
        let pages = pages_of("Counters", &format!("units: [{}]", (0..count).map(unit).collect::<String>()), "a4");
        let markers = |words: &str| words.matches("Strength").count();
        assert_eq!(markers(&pages.concat()), 2 * count);
        assert!((0..count).all(|n| pages.concat().contains(&format!("U{n}x"))));
        for words in pages {
            assert!(words.contains("Bow") || words.contains("Turn track") || markers(&words) >= 24, "{words}");
        }
    }
}

#[test]
fn a_combat_table_is_on_the_page_of_its_paragraph_wherever_that_falls() {
    for lines in (0..100).step_by(9) {
        let rest = format!(
            r#"description: "{}", units: [(name: "A", at: (0, 0), weapons: [(name: "Pikes", combat: "push")])],
            combat: [(name: "push", combine: true, results: [(code: "DR", target: (retreat: 1))],
                roll: Table(dice: "1d6", columns: ["1:1", "7:2"], rows: ["- -", "- -", "- DR", "- DR", "DR DR", "DR DR"]))]"#,
            "They march.\\n".repeat(lines)
        );
        let pages = pages_of("Rules", &rest, "a4");
        let page = pages.iter().find(|words| words.contains("Push:")).unwrap();
        assert!(page.contains("1:1 7:2") && page.contains("The target retreats 1 cell."), "{lines}: {page}");
    }
}
