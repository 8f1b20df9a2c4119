//! The looks of counters, the user's own pictures, backs and markers.

use crate::support::{Folder, is_red, list, rect, words_of};
use image::{Rgb, RgbImage};

const ARMY: &str = r#"
    kinds: [(name: "foot", symbol: Infantry, strength: 5, allowance: 2, save: 4,
        weapons: [(name: "Muskets", range: 3, arc: 90, dice: 2, hits_on: 5)])],
    units: [
        (name: "Guards", side: "Blue", kind: "foot", at: (0, 0), facing: 90),
        (name: "Scouts", side: "Green", at: (3, 0), allowance: 7),
    ]"#;

fn folder(more: &str) -> Folder {
    Folder::with(&rect("Square", 4, 1, &format!("{more} {ARMY}")))
}

fn words(folder: &Folder, command: &str) -> String {
    folder.json(&format!("{command} -o out.svg"));
    words_of(&folder.text("out.svg"))
}

/// The foot's picture is `art/foot.png`, which is not there yet.
fn pictured() -> Folder {
    let folder = folder("");
    folder.write("s.ron", folder.text("s.ron").replace("save: 4,", r#"save: 4, picture: "art/foot.png","#));
    std::fs::create_dir(folder.path("art")).unwrap();
    folder
}

fn add_picture(folder: &Folder) {
    RgbImage::from_pixel(30, 20, Rgb([255, 0, 0])).save(folder.path("art/foot.png")).unwrap();
}

fn shows_picture(folder: &Folder, command: &str) -> bool {
    folder.json(&format!("{command} --dpi 40 -o out.png"));
    folder.picture("out.png").pixels().any(|pixel| is_red(pixel.0))
}

#[test]
fn the_board_and_the_sheet_print_the_same_counter() {
    for (field, print) in [
        ("style: Atlas,", "Guards 5-3-2"),
        ("counters: Nato,", "Scouts Sc 1-7"),
        ("counters: Blocks,", "range 3 move 2 Guards"),
    ] {
        for command in ["export s.ron --units", "export s.ron --units --style ink-saver", "counters s.ron"] {
            assert!(words(&folder(field), command).contains(print), "{field} {command}");
        }
    }
}

#[test]
fn discs_stay_unless_another_look_is_asked_for() {
    for field in ["", "style: Atlas, counters: Discs,"] {
        assert!(words(&folder(field), "export s.ron --units").contains("5 Sc Guards Scouts"), "{field}");
    }
    assert!(words(&folder(""), "export s.ron --units --style atlas").contains("Guards 5-3-2"));
    assert!(words(&folder("counters: Nato,"), "counters s.ron --look blocks").contains("move 2 Guards"));
}

#[test]
fn a_back_gives_the_weapons_in_words_or_half_the_strength() {
    let folder = folder("counters: Nato,");
    let details = words(&folder, "counters s.ron --backs fold");
    assert!(details.contains("foot Muskets 2 dice, 5+ range 3 arc 90° saves on 4+"), "{details}");
    let reduced = words(&folder, "counters s.ron --backs fold --reduced");
    assert!(reduced.contains("Guards 5-3-2 Guards 3-3-2") && reduced.contains("Scouts unarmed"), "{reduced}");
    folder.refuses("counters s.ron --reduced -o c.svg", "reduced strength is printed on the backs");
}

#[test]
fn the_markers_are_those_that_the_game_needs() {
    let markers = |more: &str| words(&folder(more), "counters s.ron --markers");
    let plain = markers("");
    assert!(plain.contains("Turn −1 Strength −2 Strength −4 Strength"), "{plain}");
    assert!(["Points", "Held", "Pinned", "−8"].iter().all(|word| !plain.contains(word)));
    let game = r#"victory: (goals: [Hold(cells: [(1, 0), (2, 0)]), Hold(cells: [(3, 0)], side: "Blue")]),
        combat: [(name: "duel", roll: Opposed(dice: "1d6", doubles: "P", wins: "P", ties: "-", loses: "-", doubled: "-"),
            results: [(code: "P", target: (pin: true))])],"#;
    let full = markers(game);
    assert_eq!(["Points", "Held", "Pinned"].map(|word| full.matches(word).count()), [4, 5, 1]);
    assert_eq!(list(&folder(game).json("counters s.ron -o c.svg")["tiles"]).len(), 2);
}

#[test]
fn a_picture_is_shown_in_colour_and_in_its_own_look_only() {
    let folder = pictured();
    add_picture(&folder);
    assert!(shows_picture(&folder, "counters s.ron") && shows_picture(&folder, "export s.ron --units"));
    assert!(!shows_picture(&folder, "counters s.ron --look nato"));
    assert!(!shows_picture(&folder, "counters s.ron --ink-saver"));
}

#[test]
fn a_missing_picture_is_warned_of_and_the_symbol_stands_in() {
    let folder = pictured();
    for command in ["check s.ron", "export s.ron --units -o b.svg", "counters s.ron -o c.svg"] {
        let warning = folder.run(command).err;
        assert!(warning.contains("foot.png") && warning.contains("shows its symbol instead"), "{command}: {warning}");
    }
    folder.json("counters s.ron --look nato -o nato.svg");
    assert_eq!(folder.text("c.svg"), folder.text("nato.svg"));
    let found = sandtable::check_file(folder.path("s.ron")).unwrap();
    assert_eq!((found.len(), found[0].severity, found[0].line), (1, sandtable::Severity::Warning, 2));
}

#[test]
fn a_picture_is_never_written_over_and_follows_a_save() {
    let folder = pictured();
    add_picture(&folder);
    let picture = folder.read("art/foot.png");
    for command in ["counters", "export", "aid"] {
        folder.refuses(&format!("{command} s.ron -o art/foot.png"), "foot.png");
    }
    assert_eq!(folder.read("art/foot.png"), picture);
    folder.json("regrid s.ron --tiling HexFlat -o art/hexes.ron");
    assert!(folder.text("art/hexes.ron").contains(r#"picture: "foot.png""#));
    assert!(shows_picture(&folder, "counters art/hexes.ron"));
}
