//! Fingers on a screen. One is the pointer; two move the view, and press nothing.

use bevy::input::touch::{TouchInput, TouchPhase};
use bevy_egui::egui::{self, Event, Modifiers, PointerButton, Pos2, TouchDeviceId};
use bevy_egui::helpers::vec2_into_egui_pos2;

/// Letting go here ends a press without a click.
const NOWHERE: Pos2 = Pos2::new(-1000.0, -1000.0);

#[derive(Default)]
pub struct Fingers {
    down: Vec<u64>,
    /// Whether the only one down is acting as the pointer.
    is_pointing: bool,
}

impl Fingers {
    pub fn translate(&mut self, touch: &TouchInput, modifiers: Modifiers) -> Vec<Event> {
        let pos = vec2_into_egui_pos2(touch.position);
        let button = |pos, pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers };
        let finger = |phase| Event::Touch { device_id: TouchDeviceId(0), id: touch.id.into(), phase, pos, force: None };
        match touch.phase {
            TouchPhase::Started => {
                self.down.push(touch.id);
                let was_pointing = std::mem::replace(&mut self.is_pointing, self.down.len() == 1);
                let mut events = vec![finger(egui::TouchPhase::Start)];
                if self.is_pointing {
                    events.extend([Event::PointerMoved(pos), button(pos, true)]);
                } else if was_pointing {
                    events.push(Event::PointerGone);
                }
                events
            }
            TouchPhase::Moved if self.is_pointing => vec![finger(egui::TouchPhase::Move), Event::PointerMoved(pos)],
            TouchPhase::Moved => vec![finger(egui::TouchPhase::Move)],
            TouchPhase::Ended | TouchPhase::Canceled => {
                self.down.retain(|&id| id != touch.id);
                let is_tap = std::mem::take(&mut self.is_pointing) && touch.phase == TouchPhase::Ended;
                let mut events = vec![finger(egui::TouchPhase::End)];
                if self.down.is_empty() {
                    events.extend([button(if is_tap { pos } else { NOWHERE }, false), Event::PointerGone]);
                }
                events
            }
        }
    }
}
