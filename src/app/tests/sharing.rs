//! A game that comes in a web page is played on, and goes back in it.

use super::probe::{Probe, headless};
use crate::app::board::BoardScene;
use crate::app::session::{Answer, FileRequest, Files, Intent, Opened, Question, RestartGame, Risk, Saving};
use crate::draw::Picture;
use crate::edit::{Edit, Pictured};
use crate::game::Action;
use crate::rules::UnitId;
use bevy::prelude::App;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const SENT: &str = include_str!("../../../tests/version-2/page.html");

fn received() -> (App, PathBuf, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("sent.html");
    fs::write(&page, SENT).unwrap();
    (headless(&page, None), page, folder)
}

#[test]
fn save_puts_the_turn_back_in_the_page_and_leaves_the_rest_of_it() {
    let (mut app, page, _folder) = received();
    assert!(app.get::<BoardScene>().background.is_some());
    app.play(Action::EndTurn);
    app.send(FileRequest::Save);
    assert!(!app.get::<Files>().is_unsaved(app.game()));

    let html = fs::read_to_string(&page).unwrap();
    assert!(html.contains("// Sent to the club.") && html.ends_with("</script>\n<p>The program would follow.\n"));
    let again = headless(&page, None);
    assert_eq!((again.game().seed(), again.game().log().len()), (7, 2));
    assert!(again.get::<BoardScene>().background.is_some());
}

#[test]
fn starting_again_asks_before_it_replaces_the_game_in_the_page() {
    let (mut app, page, _folder) = received();
    app.send(RestartGame);
    app.edit(Edit::About { name: "Second try".to_owned(), description: String::new() });
    app.send(FileRequest::Save);
    assert!(matches!(app.get::<Files>().question, Some(Question::RiskySave(_, Risk::OtherGame))));
    assert_eq!(fs::read_to_string(&page).unwrap(), SENT);
    app.send(FileRequest::Answer(Answer::Yes));
    assert_eq!(Opened::path(&page).unwrap().game.set_up().name(), "Second try");
}

#[test]
fn pictures_of_one_name_are_kept_apart_and_other_files_stay_out() {
    let (mut app, _, folder) = received();
    let [picture, diary, reply] = ["map.png", "diary.png", "reply.html"].map(|name| folder.path().join(name));
    image::GrayImage::new(5, 5).save(&picture).unwrap();
    fs::write(&diary, "Dear diary").unwrap();
    for (unit, path) in [picture, diary].iter().enumerate() {
        app.edit(Edit::Picture(Pictured::Units(vec![UnitId(unit)]), path.to_string_lossy().into_owned()));
    }
    app.send(FileRequest::AskName(Saving::WebPage));
    app.send(FileRequest::Named(Some(folder.path().join("reply"))));

    let game = Opened::path(&reply).unwrap().game;
    let widths = game.set_up().set_up().picture_paths().map(|path| Picture::open(&path).ok().map(|found| found.width));
    assert_eq!(widths.collect::<Vec<_>>(), [Some(2), Some(5), None]);
    assert!(!fs::read_to_string(&reply).unwrap().contains("RGVhciBkaWFyeQ"));
}

#[test]
fn a_picture_that_was_missing_is_taken_up_when_it_is_dropped_and_other_files_are_explained() {
    let folder = tempfile::tempdir().unwrap();
    let [scenario, map, notes] = ["s.ron", "map.png", "notes.txt"].map(|name| folder.path().join(name));
    let text =
        r#"(board: (tiling: Square, shape: Rect(cols: 2, rows: 2)), background: (picture: "map.png", width: 9))"#;
    fs::write(&scenario, text).unwrap();
    let mut app = headless(&scenario, None);
    image::GrayImage::new(2, 2).save(&map).unwrap();
    app.send(FileRequest::Want(Intent::Open(map)));
    app.finish_work();
    assert!(app.get::<BoardScene>().background.is_some());

    fs::write(&notes, "Buy more dice").unwrap();
    assert!(Opened::path(&notes).is_err_and(|error| error.to_string().contains("is not a scenario")));
    fs::write(&notes, text).unwrap();
    assert!(Opened::path(&notes).is_ok());
}
