//! The commands take a shared page wherever they take a scenario or a game.

use crate::support::Folder;

fn with_a_page() -> Folder {
    let folder = Folder::new();
    folder.write("sent.html", include_str!("../version-2/page.html"));
    folder
}

fn has_red_backdrop(folder: &Folder, file: &str) -> bool {
    assert_eq!(folder.run(&format!("export {file} --dpi 30 -o board.png")).err, "");
    folder.picture("board.png").pixels().any(|pixel| pixel.0 == [0xcc, 0, 0, 0xff])
}

#[test]
fn a_page_is_a_game_with_its_pictures() {
    let folder = with_a_page();
    let game = sandtable::Game::open(folder.path("sent.html")).unwrap();
    assert_eq!((game.set_up().name(), game.narration().len()), ("A </script> in the woods", 1));
    assert!(has_red_backdrop(&folder, "sent.html"));
}

#[test]
fn a_game_played_on_from_a_page_finds_its_pictures_there_and_never_replaces_it() {
    let folder = with_a_page();
    folder.json("play sent.html -o next.ron");
    assert!(folder.text("next.ron").contains("sent.html/map.png") && has_red_backdrop(&folder, "next.ron"));
    folder.refuses("play sent.html -o sent.html", "would replace");
}

#[test]
fn a_page_that_has_been_through_windows_still_opens() {
    let folder = with_a_page();
    folder.write("SENT.HTM", format!("\u{feff}{}", folder.text("sent.html").replace('\n', "\r\n")));
    assert_eq!(folder.json("replay SENT.HTM"), folder.json("replay sent.html"));
}
