//! The canvas that fills the browser's window.

use super::page;
use crate::app::platform::sleep::Waker;
use crate::error::Result;
use bevy::{diagnostic::FrameCount, prelude::*};
use bevy_egui::EguiContext;
use bevy_egui::egui::{Key, os::OperatingSystem};
use wasm_bindgen::closure::Closure;

pub const CAN_QUIT: bool = false;
/// Those that never reach the program when Ctrl or Cmd is held.
pub const RESERVED_KEYS: &[Key] = &[Key::N, Key::Q];
/// By then the fonts have taken hold and the board is in view.
const FIRST_WHOLE_FRAME: u32 = 4;

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    page::on_news(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    app.add_systems(Last, (show_when_drawn, pass_on_title, pass_on_typing));
}

pub fn main_window() -> Result<Window> {
    Ok(Window {
        title: "Sandtable".to_owned(),
        canvas: Some("#table".to_owned()),
        fit_canvas_to_parent: true,
        // The page holds back the keys that the program uses, and leaves reloading and pasting to the browser.
        prevent_default_event_handling: false,
        ..default()
    })
}

pub fn operating_system() -> OperatingSystem {
    OperatingSystem::from_user_agent(&page::user_agent())
}

/// The app goes on in the browser's own loop.
pub fn conclude(_exit: &AppExit) -> Result<()> {
    Ok(())
}

fn show_when_drawn(frames: Res<FrameCount>) {
    if frames.0 == FIRST_WHOLE_FRAME {
        page::show_canvas();
    }
}

fn pass_on_title(window: Single<&Window, Changed<Window>>) {
    page::set_title(&window.title);
}

fn pass_on_typing(mut context: Single<&mut EguiContext>) {
    page::set_typing(context.get_mut().text_edit_focused());
}
