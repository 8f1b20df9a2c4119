//! The window's events in egui's terms.

use super::touch::Fingers;
use crate::app::platform::operating_system;
use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};
use bevy::input::mouse::{MouseButton, MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::window::{Ime, WindowEvent};
use bevy_egui::egui::{self, Event, ImeEvent, Modifiers, PointerButton, Pos2};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key, vec2_into_egui_pos2};

pub struct Translator {
    is_mac: bool,
    pointer: Pos2,
    fingers: Fingers,
    /// By their place on the keyboard, since a key may have another meaning by the time it is let go.
    held_modifiers: Vec<(KeyCode, Key)>,
}

impl Default for Translator {
    fn default() -> Self {
        let is_mac = operating_system().is_mac();
        Self { is_mac, pointer: Pos2::ZERO, fingers: Fingers::default(), held_modifiers: Vec::new() }
    }
}

impl Translator {
    /// Each group of events belongs to one frame, as a key and the text that it types do.
    pub fn translate(&mut self, event: &WindowEvent) -> Vec<Vec<Event>> {
        match event {
            WindowEvent::TouchInput(touch) => {
                self.fingers.translate(touch, self.modifiers()).into_iter().map(|event| vec![event]).collect()
            }
            _ => vec![self.mouse_or_keys(event)],
        }
    }

    fn mouse_or_keys(&mut self, event: &WindowEvent) -> Vec<Event> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                self.pointer = vec2_into_egui_pos2(moved.position);
                vec![Event::PointerMoved(self.pointer)]
            }
            WindowEvent::MouseButtonInput(button) => Vec::from_iter(self.button(button)),
            WindowEvent::MouseWheel(wheel) => vec![self.wheel(wheel)],
            WindowEvent::KeyboardInput(key) => self.key(key),
            WindowEvent::Ime(Ime::Preedit { value, cursor, .. }) => {
                let active_range_chars = cursor.map(|(start, end)| {
                    let chars_before = |byte| value.char_indices().take_while(|&(at, _)| at < byte).count();
                    chars_before(start)..chars_before(end)
                });
                vec![Event::Ime(ImeEvent::Preedit { text: value.clone(), active_range_chars })]
            }
            WindowEvent::Ime(Ime::Commit { value, .. }) => vec![Event::Ime(ImeEvent::Commit(value.clone()))],
            // They will be let go in some other window.
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                self.held_modifiers.clear();
                vec![Event::ModifiersChanged(Modifiers::NONE)]
            }
            _ => Vec::new(),
        }
    }

    fn is_held(&self, modifier: &Key) -> bool {
        self.held_modifiers.iter().any(|(_, held)| held == modifier)
    }

    fn modifiers(&self) -> Modifiers {
        let ctrl = self.is_held(&Key::Control);
        let mac_cmd = self.is_mac && self.is_held(&Key::Super);
        Modifiers {
            alt: self.is_held(&Key::Alt),
            ctrl,
            shift: self.is_held(&Key::Shift),
            mac_cmd,
            command: if self.is_mac { mac_cmd } else { ctrl },
        }
    }

    fn button(&self, input: &MouseButtonInput) -> Option<Event> {
        let button = match input.button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            MouseButton::Back => PointerButton::Extra1,
            MouseButton::Forward => PointerButton::Extra2,
            MouseButton::Other(_) => return None,
        };
        let pressed = input.state.is_pressed();
        Some(Event::PointerButton { pos: self.pointer, button, pressed, modifiers: self.modifiers() })
    }

    fn wheel(&self, wheel: &MouseWheel) -> Event {
        let unit = match wheel.unit {
            MouseScrollUnit::Line => egui::MouseWheelUnit::Line,
            MouseScrollUnit::Pixel => egui::MouseWheelUnit::Point,
        };
        let delta = egui::vec2(wheel.x, wheel.y);
        Event::MouseWheel { unit, delta, phase: egui::TouchPhase::Move, modifiers: self.modifiers() }
    }

    fn key(&mut self, input: &KeyboardInput) -> Vec<Event> {
        let pressed = input.state.is_pressed();
        let was_modifier = self.held_modifiers.iter().any(|(code, _)| *code == input.key_code);
        if was_modifier || matches!(input.logical_key, Key::Shift | Key::Control | Key::Alt | Key::Super) {
            self.held_modifiers.retain(|(code, _)| *code != input.key_code);
            if pressed {
                self.held_modifiers.push((input.key_code, input.logical_key.clone()));
            }
            return vec![Event::ModifiersChanged(self.modifiers())];
        }
        let mut events = Vec::new();
        let physical_key = bevy_to_egui_physical_key(&input.key_code);
        // Shortcuts go by the key's place on a keyboard that has no Latin letters.
        if let Some(key) = bevy_to_egui_key(&input.logical_key).or(physical_key) {
            events.push(Event::Key { key, physical_key, pressed, repeat: input.repeat, modifiers: self.modifiers() });
        }
        if pressed {
            events.extend(self.text(input).map(Event::Text));
        }
        events
    }

    fn text(&self, input: &KeyboardInput) -> Option<String> {
        let modifiers = self.modifiers();
        // Windows reports AltGr as Ctrl and Alt.
        let is_alt_gr = !self.is_mac && modifiers.ctrl && modifiers.alt;
        let is_shortcut = (modifiers.ctrl && !is_alt_gr) || self.is_held(&Key::Super);
        let text = input.text.as_ref().filter(|text| !is_shortcut && !text.contains(char::is_control))?;
        Some(text.to_string())
    }
}
