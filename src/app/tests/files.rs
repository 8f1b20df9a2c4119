use super::probe::{Probe, headless, wait_for};
use crate::app::board::{SetView, View};
use crate::app::session::{Answer, FileRequest, Files, Intent, Preferences, Question, SetPreferences, StepHistory};
use crate::edit::Edit;
use crate::game::Action;
use crate::rules::UnitId;
use crate::scenario::{SAMPLES, Unit};
use bevy::prelude::App;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const TEXT: &str = SAMPLES[1].text;
const NAME: &str = "The bridge at Millford";

fn opened() -> (TempDir, PathBuf, App) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("s.ron");
    fs::write(&path, TEXT).unwrap();
    let app = headless(&path, Some(&folder.path().join("home")));
    (folder, path, app)
}

fn rename(app: &mut App, name: &str) {
    app.edit(Edit::About { name: name.to_owned(), description: app.game().set_up().scenario().description.clone() });
}

fn question(app: &App) -> Option<&Question> {
    app.get::<Files>().question.as_ref()
}

#[test]
fn quitting_asks_first_and_saves_both_the_scenario_and_the_game() {
    let (folder, path, mut app) = opened();
    rename(&mut app, "Mine");
    app.play(Action::EndTurn);
    app.send(FileRequest::Want(Intent::Quit));
    app.send(FileRequest::Answer(Answer::Cancel));
    assert!(app.should_exit().is_none() && fs::read_to_string(&path).unwrap() == TEXT);

    app.send(FileRequest::Want(Intent::Quit));
    app.send(FileRequest::Answer(Answer::Yes));
    assert!(app.should_exit().is_none() && fs::read_to_string(&path).unwrap() == TEXT.replace(NAME, "Mine"));
    app.send(FileRequest::Named(Some(folder.path().join("g.ron"))));
    assert!(app.should_exit().is_some() && headless(folder.path().join("g.ron"), None).game().log().len() == 1);
    assert_eq!(folder.path().join("home/autosave").read_dir().unwrap().count(), 0);
}

#[test]
fn a_failed_save_keeps_the_old_file_and_the_edits() {
    let (_folder, path, mut app) = opened();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    rename(&mut app, "Mine");
    app.send(FileRequest::Want(Intent::Quit));
    app.send(FileRequest::Answer(Answer::Yes));
    assert!(matches!(question(&app), Some(Question::Tell("Not saved", _))) && app.should_exit().is_none());
    assert!(fs::read_to_string(&path).unwrap() == TEXT && app.game().set_up().name() == "Mine");
}

#[test]
fn a_file_changed_on_disk_reloads_keeps_the_last_good_board_or_asks() {
    let (_folder, path, mut app) = opened();
    let view = View { zoom: 3.0, is_fitted: false, ..*app.get::<View>() };
    app.send(SetView(view));
    let save_as_an_editor_does = |text: String| {
        fs::write(path.with_extension("new"), text)
            .and_then(|()| fs::rename(path.with_extension("new"), &path))
            .unwrap()
    };
    save_as_an_editor_does(TEXT.replace(NAME, "Second"));
    app.until(|app| app.game().set_up().name() == "Second");
    assert_eq!(*app.get::<View>(), view);

    save_as_an_editor_does(TEXT.replace("terrain:", "terain:"));
    app.until(|app| {
        app.get::<Files>().disk_error.as_ref().is_some_and(|error| error.contains("did you mean `terrain`?"))
    });
    assert_eq!(app.game().set_up().name(), "Second");

    rename(&mut app, "Mine");
    save_as_an_editor_does(TEXT.replace(NAME, "Third"));
    app.until(|app| matches!(question(app), Some(Question::ChangedOnDisk(..))));
    app.send(FileRequest::Answer(Answer::Yes));
    assert!(app.game().set_up().name() == "Third" && app.get::<Files>().disk_error.is_none());
    app.send(StepHistory::Undo);
    assert_eq!(app.game().set_up().name(), "Mine");
}

#[test]
fn after_a_crash_the_next_start_offers_the_autosave() {
    let (folder, path, mut app) = opened();
    let home = folder.path().join("home");
    rename(&mut app, "Mine");
    app.play(Action::EndTurn);
    let is_kept = |file: fs::DirEntry| fs::read_to_string(file.path()).is_ok_and(|text| text.contains("EndTurn"));
    wait_for("the autosave", || home.join("autosave").read_dir().unwrap().flatten().any(is_kept));
    assert!(question(&headless("hex-battle", Some(&home))).is_none(), "a window that is still running keeps its own");
    drop(app);

    wait_for("the lock to be let go", || question(&headless("hex-battle", Some(&home))).is_some());
    let mut next = headless("hex-battle", Some(&home));
    next.send(FileRequest::Answer(Answer::Yes));
    assert!(next.game().set_up().name() == "Mine" && next.game().log().len() == 1);
    next.send(FileRequest::Save);
    assert_eq!(fs::read_to_string(path).unwrap(), TEXT.replace(NAME, "Mine"));
}

#[test]
fn a_map_opens_as_unsaved_work_and_settings_are_remembered() {
    let (folder, _, mut app) = opened();
    let map = folder.path().join("m.csv");
    fs::write(&map, "woods;.\n.;lake\n").unwrap();
    app.send(SetPreferences(Preferences { dark: true, ..Preferences::default() }));
    let import = crate::scenario::Import::read(&map, &Default::default()).unwrap();
    app.send(FileRequest::Want(Intent::Import(import.into())));
    assert!(app.game().set_up().board().cell_count() == 4 && app.get::<Files>().is_unsaved(app.game()));
    let next = headless("hex-battle", Some(&folder.path().join("home")));
    assert!(next.get::<Preferences>().dark && next.get::<Preferences>().recent == [map]);
}

#[test]
fn version_1_settings_and_autosaves_still_open() {
    let (home, frozen) =
        (tempfile::tempdir().unwrap(), PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/version-1"));
    fs::create_dir(home.path().join("autosave")).unwrap();
    fs::copy(frozen.join("settings.ron"), home.path().join("settings.ron")).unwrap();
    fs::copy(frozen.join("autosave.ron"), home.path().join("autosave/1-1.ron")).unwrap();
    let mut app = headless("hex-battle", Some(home.path()));
    app.send(FileRequest::Answer(Answer::Yes));
    let preferences = app.get::<Preferences>();
    assert!(
        preferences.dark
            && preferences.show.threat
            && !preferences.show.labels
            && preferences.paper == "Letter"
            && preferences.recent.len() == 1
    );
    assert!(app.game().set_up().name() == "Left behind" && app.game().log().len() == 1);
}

#[test]
fn a_game_that_an_edit_has_ended_is_told_of_and_its_file_is_not_written_over_unasked() {
    let (folder, _, mut app) = opened();
    let path = folder.path().join("g.ron");
    let table = app.game().set_up();
    let order = crate::Order::new(table.find_unit("Guards").unwrap(), table.board().find("4,4").unwrap(), None);
    app.play(Action::Move(order));
    app.send(FileRequest::Save);
    app.send(FileRequest::Named(Some(path.clone())));

    let mut app = headless(&path, None);
    let guards = Unit { allowance: Some(crate::Cost::ZERO), ..app.game().set_up().unit(UnitId(0)).clone() };
    app.edit(Edit::ChangeUnit(UnitId(0), guards));
    app.edit(Edit::Note(crate::Cell::new(0, 0), "a later edit".into()));
    assert!(app.game().restarted.as_ref().is_some_and(|why| why.contains("Guards")));
    app.send(FileRequest::Save);
    assert!(matches!(question(&app), Some(Question::RiskySave(..))) && headless(&path, None).game().log().len() == 1);
}
