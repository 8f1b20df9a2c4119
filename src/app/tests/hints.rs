//! Asking what the computer would do.

use super::driver::Driver;
use super::probe::Probe;
use super::solo::{THREE_TURNS, shoving};
use crate::app::solo::Hint;
use bevy_egui::egui::{Key, Modifiers};

#[test]
fn a_hint_is_shown_in_words_and_on_the_board_and_a_click_plays_it() {
    let (mut driver, _folder) = Driver::with_text(&shoving(THREE_TURNS));
    driver.click_cell("2,2");
    driver.click_cell("3,2");
    assert!(driver.shows("Result: DR"));
    driver.click("Hint");
    assert!(!driver.shows("Result: DR"));
    let advice = driver.app().get::<Hint>().advice().unwrap().clone();
    assert!(advice.deed.starts_with("Retreat X to ") && driver.shows(&advice.deed));
    assert!(!advice.rings.0.is_empty() && driver.shows(&advice.reason));
    assert_eq!(driver.app().game().log().len(), 1);

    driver.click("Play it");
    assert_eq!(driver.app().game().actions_at(1..9).collect::<Vec<_>>(), [advice.action]);
    assert!(!driver.shows("Play it"));
    driver.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(driver.app().game().log().len(), 1);
}

#[test]
fn a_hint_goes_with_its_position_or_on_escape() {
    let (mut driver, _folder) = Driver::with_text(&shoving(THREE_TURNS));
    for (modifiers, key) in
        [(Modifiers::NONE, Key::Escape), (Modifiers::NONE, Key::Enter), (Modifiers::COMMAND, Key::Z)]
    {
        driver.press(Modifiers::NONE, Key::H);
        driver.click_cell("2,2");
        assert!(driver.shows("Play it"));
        driver.press(modifiers, key);
        assert!(!driver.shows("Play it") && !driver.app().get::<Hint>().is_wanted(), "{key:?}");
    }
}

#[test]
fn hints_alone_play_a_game_to_its_end() {
    let (mut driver, _folder) = Driver::with_text(&shoving(THREE_TURNS));
    while !driver.app().game().now().is_over() {
        let played = driver.app().game().log().len();
        driver.press(Modifiers::NONE, Key::H);
        driver.press(Modifiers::NONE, Key::H);
        assert!(driver.app().game().log().len() == played + 1 && played < 100);
    }
    driver.press(Modifiers::NONE, Key::H);
    assert!(driver.shows("There is nothing for you to decide now"));
}
