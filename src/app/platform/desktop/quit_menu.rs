//! On macOS, Cmd+Q belongs to the menu bar, whose Quit ends the program on the spot. Here it closes the window instead,
//! which asks about unsaved work.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated};
use objc2::sel;
use objc2_app_kit::NSApplication;
use objc2_foundation::MainThreadMarker;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, make_quit_ask.run_if(on_message::<WindowCreated>));
}

#[expect(unsafe_code, reason = "winit does not let its menu be changed")]
fn make_quit_ask(_main_thread: NonSendMarker) {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    // SAFETY: this is the main thread, and every window answers `performClose:`.
    unsafe {
        let Some(bar) = NSApplication::sharedApplication(main_thread).mainMenu() else { return };
        for menu in bar.itemArray().iter().filter_map(|heading| heading.submenu()) {
            for item in menu.itemArray().iter().filter(|item| item.action() == Some(sel!(terminate:))) {
                item.setAction(Some(sel!(performClose:)));
            }
        }
    }
}
