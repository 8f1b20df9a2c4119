//! Lets the program sleep when nothing happens, and wakes it when something does.

use super::Command;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// A change takes a few frames to pass through the model, the meshes and the renderer.
const SETTLING_FRAMES: u32 = 4;
/// The renderer compiles its pipelines in the background at the start.
const WARM_UP: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    // Whatever has news wakes the window, so it need not look for any.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .add_systems(Startup, connect_waker)
        .add_systems(
            PreUpdate,
            (keep_brief_modifiers, drop_unchanged_modifiers)
                .chain()
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(Last, settle);
}

/// For other threads to wake the window with. It does nothing where there is no window.
#[derive(Resource, Clone, Default)]
pub struct Waker(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Waker {
    pub fn wake(&self) {
        self.0.get().into_iter().for_each(|wake| wake());
    }
}

fn connect_waker(waker: Res<Waker>, proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    waker.0.get_or_init(|| Box::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp)));
}

/// bevy_egui gives each event the modifiers as they are at the end of the frame. On a slow frame Ctrl may be
/// up again by then, and Ctrl+S would arrive as a plain S.
fn keep_brief_modifiers(keys: Res<ButtonInput<KeyCode>>, mut inputs: Query<&mut EguiInput>) {
    use KeyCode::*;
    let command = keys.any_just_released(if cfg!(target_os = "macos") {
        [SuperLeft, SuperRight]
    } else {
        [ControlLeft, ControlRight]
    });
    let brief = egui::Modifiers {
        command,
        ctrl: command && !cfg!(target_os = "macos"),
        shift: keys.any_just_released([ShiftLeft, ShiftRight]),
        ..default()
    };
    for mut input in inputs.iter_mut().filter(|_| brief.any()) {
        input.0.events.retain(|event| !(command && matches!(event, egui::Event::Text(_))));
        for event in &mut input.0.events {
            if let egui::Event::Key { modifiers, .. }
            | egui::Event::PointerButton { modifiers, .. }
            | egui::Event::ModifiersChanged(modifiers) = event
            {
                *modifiers |= brief;
            }
        }
    }
}

/// bevy_egui reports the modifiers on every frame, and egui takes any event as a reason to draw again.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.0.events.retain(
            |event| !matches!(event, egui::Event::ModifiersChanged(now) if std::mem::replace(&mut *last, *now) == *now),
        );
    }
}

fn settle(
    mut commands: MessageReader<Command>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames_left: Local<u32>,
    mut started: Local<Option<Instant>>,
) {
    if commands.read().count() > 0 || started.get_or_insert_with(Instant::now).elapsed() < WARM_UP {
        *frames_left = SETTLING_FRAMES;
    }
    if let Some(left) = frames_left.checked_sub(1) {
        *frames_left = left;
        redraw.write(RequestRedraw);
    }
}
