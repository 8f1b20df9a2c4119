//! Input at awkward speeds, through the queue and into the panels.

use super::driver::Driver;
use super::probe::Probe;
use crate::app::board::View;
use crate::app::input::{InputQueue, Translator};
use crate::app::session::{Focus, Preferences};
use bevy::input::ButtonState::{self, Pressed, Released};
use bevy::input::keyboard::{Key, KeyCode, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButton, MouseButtonInput};
use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::prelude::{CursorMoved, Entity, Vec2};
use bevy::window::{WindowEvent, WindowFocused};
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Pos2, vec2};
use std::time::Duration;

const WINDOW: Entity = Entity::PLACEHOLDER;
const FRAME: Duration = Duration::from_millis(16);

/// What they do piles up until the window draws.
struct Person {
    driver: Driver,
    translator: Translator,
    queue: InputQueue,
    clipboard: &'static str,
}

impl Person {
    fn new(sample: &str) -> Self {
        let mut person = Self {
            driver: Driver::new(sample),
            translator: Default::default(),
            queue: Default::default(),
            clipboard: "",
        };
        person.watch();
        person
    }

    fn send(&mut self, event: impl Into<WindowEvent>) {
        for events in self.translator.translate(&event.into()) {
            self.queue.push(events);
        }
    }

    fn frame(&mut self, length: Duration) {
        self.driver.frame(|context, input| self.queue.deliver(context, input, || Some(self.clipboard.to_owned())));
        self.queue.pass_time(length);
    }

    /// Until the window sleeps, and five seconds more.
    fn watch(&mut self) {
        while self.queue.is_busy() {
            self.frame(FRAME);
        }
        self.queue.pass_time(Duration::from_secs(5));
    }

    fn point(&mut self, at: Pos2) {
        self.send(CursorMoved { window: WINDOW, position: Vec2::new(at.x, at.y), delta: None });
    }

    fn button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: WINDOW });
    }

    fn click_at(&mut self, at: Pos2) {
        self.point(at);
        self.button(Pressed);
        self.button(Released);
    }

    fn finger(&mut self, id: u64, phase: TouchPhase, at: Pos2) {
        self.send(TouchInput { id, phase, position: Vec2::new(at.x, at.y), window: WINDOW, force: None });
    }

    fn touch(&mut self, at: Pos2) {
        self.finger(1, TouchPhase::Started, at);
        self.finger(1, TouchPhase::Ended, at);
    }

    fn click(&mut self, label: &str) {
        self.click_at(self.driver.find(label));
    }

    fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState, repeat: bool) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat, window: WINDOW });
    }

    fn tap(&mut self, key: Key) {
        for state in [Pressed, Released] {
            self.key(KeyCode::Unidentified(NativeKeyCode::Unidentified), key.clone(), state, false);
        }
    }

    fn write(&mut self, text: &str) {
        for letter in text.chars() {
            self.tap(Key::Character(letter.to_string().into()));
        }
    }

    fn with_ctrl(&mut self, letter: &str) {
        self.key(KeyCode::ControlLeft, Key::Control, Pressed, false);
        self.write(letter);
        self.key(KeyCode::ControlLeft, Key::Control, Released, false);
    }

    fn log(&self) -> Vec<String> {
        self.driver.app().game().narration().collect()
    }

    fn selected(&self) -> usize {
        self.driver.app().get::<Focus>().selection.len()
    }

    /// With the Name box of a new board focused.
    fn naming_a_board() -> Self {
        let mut person = Self::new("triangle-skirmish");
        person.click("New board…");
        person.watch();
        person.click("My battle");
        person
    }

    fn created_name(&mut self) -> &str {
        self.click("Create");
        self.watch();
        self.driver.app().game().set_up().name()
    }
}

#[test]
fn clicks_and_keys_within_one_frame_all_act_in_order() {
    let mut person = Person::new("triangle-skirmish");
    person.click_at(person.driver.cell("H8"));
    person.click_at(person.driver.cell("H6"));
    person.write("e");
    person.with_ctrl("z");
    person.write("e");
    person.tap(Key::Enter);
    person.tap(Key::Enter);
    person.watch();
    assert_eq!(person.log()[..2], ["Archers: move from H8 to H6 for 3.", "Archers: turn to 30°."]);
    assert_eq!((person.log().len(), person.driver.app().game().now().turn()), (4, 2));
}

#[test]
fn a_long_click_is_a_click() {
    let mut person = Person::new("triangle-skirmish");
    person.point(person.driver.cell("H8"));
    person.button(Pressed);
    person.watch();
    person.button(Released);
    person.watch();
    assert_eq!(person.selected(), 1);
}

#[test]
fn a_shift_drag_within_one_frame_selects_and_the_next_click_is_not_shifted() {
    let mut person = Person::new("triangle-skirmish");
    let canvas = person.driver.app().get::<View>().canvas.grown(-5.0);
    let [start, end] = [canvas.min, canvas.max].map(|corner| Pos2::new(corner.x as f32, corner.y as f32));
    person.key(KeyCode::ShiftLeft, Key::Shift, Pressed, false);
    person.point(start);
    person.button(Pressed);
    person.point(end);
    person.button(Released);
    person.key(KeyCode::ShiftLeft, Key::Shift, Released, false);
    person.watch();
    assert_eq!(person.selected(), 3);
    person.tap(Key::Escape);
    for _ in 0..2 {
        person.click_at(person.driver.cell("H8"));
        person.tap(Key::Escape);
    }
    person.click_at(person.driver.cell("H8"));
    person.watch();
    assert_eq!(person.selected(), 1);
}

#[test]
fn a_paste_between_typed_letters_keeps_its_place_and_loses_its_line_break() {
    let mut person = Person::naming_a_board();
    person.clipboard = "Quatre\nBras\r\n";
    person.with_ctrl("a");
    person.write("At ");
    person.with_ctrl("v");
    person.write(" 18155");
    person.tap(Key::Backspace);
    assert_eq!(person.created_name(), "At Quatre Bras 1815");
}

#[test]
fn a_slow_frame_does_not_part_a_double_click() {
    let mut person = Person::naming_a_board();
    person.watch();
    let last_word = person.driver.find("My battle") + vec2(12.0, 0.0);
    person.click_at(last_word);
    person.frame(Duration::from_secs(1));
    person.click_at(last_word);
    person.write("war");
    assert_eq!(person.created_name(), "My war");
}

#[test]
fn a_modifier_let_go_in_another_window_does_not_stick() {
    let mut person = Person::naming_a_board();
    person.key(KeyCode::ControlLeft, Key::Control, Pressed, false);
    person.write("a");
    person.send(WindowFocused { window: WINDOW, focused: false });
    person.write("Ligny");
    assert_eq!(person.created_name(), "Ligny");
}

#[test]
fn a_held_key_stops_acting_when_it_is_let_go() {
    let mut person = Person::new("triangle-skirmish");
    let before = *person.driver.app().get::<View>();
    for number in 0..50 {
        person.key(KeyCode::ArrowRight, Key::ArrowRight, Pressed, number > 0);
    }
    person.key(KeyCode::ArrowRight, Key::ArrowRight, Released, false);
    person.watch();
    let points = (person.driver.app().get::<View>().center.x - before.center.x) * before.zoom;
    assert_eq!(points.round(), 120.0, "the press, and one repeat");
}

#[test]
fn a_list_opens_again_after_a_click_in_its_dialog() {
    let mut person = Person::new("triangle-skirmish");
    person.click("New board…");
    person.watch();
    let shape = person.driver.find("Rectangle");
    person.click_at(shape);
    person.watch();
    let hexagon = person.driver.find("Hexagon");
    person.tap(Key::Escape);
    person.click("My battle");
    person.click_at(shape);
    person.click_at(hexagon);
    person.watch();
    assert!(person.driver.shows("Radius"));
}

#[test]
fn a_paper_size_can_be_typed_through_that_of_a_named_paper() {
    let mut person = Person::new("triangle-skirmish");
    for label in ["Print…", "A4", "Another size"] {
        person.click(label);
        person.watch();
    }
    person.click("200x300");
    person.with_ctrl("a");
    person.write("210x297");
    person.watch();
    person.write("0");
    person.watch();
    assert_eq!(person.driver.app().get::<Preferences>().paper, "210x2970");
}

#[test]
fn enter_held_down_in_a_box_does_not_go_on_to_end_the_turn() {
    let mut person = Person::new("triangle-skirmish");
    person.click_at(person.driver.cell("H8"));
    person.watch();
    person.click_at(person.driver.find_beside("Allowance", &[Role::TextInput, Role::SpinButton]));
    person.with_ctrl("a");
    person.write("5");
    for is_repeat in [false, true, true] {
        person.key(KeyCode::Enter, Key::Enter, Pressed, is_repeat);
        person.watch();
    }
    assert_eq!(person.log(), ["Archers: allowance now 5."]);
}

#[test]
fn taps_play_a_turn() {
    let mut person = Person::new("triangle-skirmish");
    for at in [person.driver.cell("H8"), person.driver.cell("H6")] {
        person.touch(at);
    }
    person.watch();
    assert_eq!(person.log(), ["Archers: move from H8 to H6 for 3."]);
}

#[test]
fn a_first_tap_on_an_enemy_shows_the_odds_and_a_second_attacks() {
    let mut person = Person::new("river-crossing");
    person.click("End phase");
    for cell in ["0606", "0906"] {
        person.watch();
        person.touch(person.driver.cell(cell));
    }
    person.watch();
    person.driver.settle();
    assert!(person.log().len() == 1 && person.driver.shows("1:2") && person.driver.shows("Tap it again"));
    person.touch(person.driver.cell("0906"));
    person.watch();
    assert!(person.log()[1].starts_with("Foot Battery"), "{:?}", person.log());
}

#[test]
fn two_fingers_zoom_and_pan_and_select_nothing() {
    let mut person = Person::new("triangle-skirmish");
    let zoom = |person: &Person| person.driver.app().get::<View>().zoom;
    let (unit, before) = (person.driver.cell("H8"), zoom(&person));
    person.finger(1, TouchPhase::Started, unit);
    person.finger(2, TouchPhase::Started, unit + vec2(50.0, 0.0));
    for apart in [50.0, 75.0, 100.0] {
        person.watch();
        person.finger(2, TouchPhase::Moved, unit + vec2(apart, 0.0));
    }
    person.watch();
    person.finger(2, TouchPhase::Ended, unit + vec2(100.0, 0.0));
    person.finger(1, TouchPhase::Ended, unit);
    person.watch();
    assert!((zoom(&person) / before - 2.0).abs() < 0.01 && person.selected() == 0);
    let slip = person.driver.cell("H8") - unit;
    assert!(slip.length() < 2.0, "the ground slipped by {slip} under the finger that stayed");
}

#[test]
fn hints_on_a_mac_say_cmd() {
    let mut driver = Driver::new("triangle-skirmish");
    driver.frame(|context, _| context.set_os(bevy_egui::egui::os::OperatingSystem::Mac));
    driver.clicks(&["Build", "Help"]);
    driver.click_containing("Mouse and keys");
    assert!(driver.shows("Cmd+S") && !driver.shows("Ctrl+"));
}
