//! Brings every click and key to the panels: in order, with the modifiers that were held, and on a true clock.
//!
//! bevy_egui hands egui all that happened since the last frame at once, pointer first, with the modifiers as they
//! ended up, and with the time at which the renderer last finished, which after a sleep is long ago.

mod queue;
mod touch;
mod translate;

pub use queue::InputQueue;
pub use translate::Translator;

use super::platform::{Clipboard, Clock};
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiInput, EguiPreUpdateSet, egui};
use std::time::Duration;

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    let systems = &mut settings.input_system_settings;
    systems.run_write_window_pointer_moved_messages = false;
    systems.run_write_pointer_button_messages = false;
    systems.run_write_window_touch_messages_system = false;
    systems.run_write_mouse_wheel_messages_system = false;
    systems.run_write_keyboard_input_messages_system = false;
    systems.run_write_ime_messages_system = false;
    app.init_resource::<InputQueue>().add_systems(
        PreUpdate,
        (tick, receive, deliver).chain().after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

fn tick(clock: Res<Clock>, mut queue: ResMut<InputQueue>, mut last_frame: Local<Option<Duration>>) {
    if let Some(last_frame) = last_frame.replace(clock.now) {
        queue.pass_time(clock.now - last_frame);
    }
}

fn receive(
    mut events: MessageReader<WindowEvent>,
    mut inputs: Query<&mut EguiInput>,
    mut translator: Local<Translator>,
    mut queue: ResMut<InputQueue>,
) {
    for event in events.read() {
        for events in translator.translate(event) {
            queue.push(events);
        }
    }
    // A touchpad's pinches are left to bevy_egui. It also repeats the modifiers each frame, which keeps egui awake.
    for mut input in &mut inputs {
        for event in input.0.events.drain(..).filter(|event| !matches!(event, egui::Event::ModifiersChanged(_))) {
            queue.push(vec![event]);
        }
    }
}

fn deliver(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    mut queue: ResMut<InputQueue>,
    mut clipboard: Clipboard,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut context, mut input) = egui.into_inner();
    queue.deliver(context.get_mut(), &mut input.0, || clipboard.text());
    if queue.is_busy() {
        redraw.write(RequestRedraw);
    }
}
