//! Finds out, before Bevy would panic over it, whether a window can open at all.

use super::error::WindowError;

pub fn check_display() -> Result<(), WindowError> {
    if cfg!(all(unix, not(target_os = "macos"))) {
        let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let has_wayland = is_set("WAYLAND_DISPLAY");
        let has_display = is_set("DISPLAY") || (cfg!(feature = "wayland") && has_wayland);
        if !has_display {
            return Err(WindowError::NoDisplay { has_wayland });
        }
    }
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    if bevy::tasks::block_on(instance.enumerate_adapters(wgpu::Backends::all())).is_empty() {
        return Err(WindowError::NoDriver);
    }
    explain_windowing_panics();
    Ok(())
}

/// Bevy and winit report a display that does not answer, or a missing system library, only by panicking.
fn explain_windowing_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let cause = match panic.payload_as_str().unwrap_or_default() {
            text if text.contains("libxkbcommon") || text.contains("LibraryOpenError") => WindowError::MissingLibrary,
            text if text.contains("Failed to build event loop") => WindowError::DisplaySilent,
            text if text.contains("Unable to find a GPU") => WindowError::NoDriverForDisplay,
            _ => return usual(panic),
        };
        eprintln!("error: {cause}");
        std::process::exit(1);
    }));
}
