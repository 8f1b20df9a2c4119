//! Why there is no window.

use crate::error::Error;

const WITHOUT_A_WINDOW: &str =
    "Every command works without one: try `sandtable export hex-battle -o board.pdf`, or `sandtable --help`.";
const FOR_WAYLAND: &str = "; for Wayland without XWayland, build with `--features wayland`";

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "there is no display to open the window on (DISPLAY is not set{}).\n{WITHOUT_A_WINDOW}",
        if *.has_wayland { FOR_WAYLAND } else { "" }
    )]
    NoDisplay { has_wayland: bool },
    #[error(
        "there is no display to open the window on (the one that DISPLAY names does not answer).\n{WITHOUT_A_WINDOW}"
    )]
    DisplaySilent,
    #[error(
        "no GPU driver was found for the window. On Debian or Ubuntu, install mesa-vulkan-drivers and libvulkan1, \
         which also work with no GPU.\n{WITHOUT_A_WINDOW}"
    )]
    NoDriver,
    #[error(
        "no GPU driver can draw on this display. On Debian or Ubuntu, install mesa-vulkan-drivers.\n{WITHOUT_A_WINDOW}"
    )]
    NoDriverForDisplay,
    #[error(
        "a system library for the window is missing. On Debian or Ubuntu, install libxkbcommon-x11-0, libxcursor1 \
         and libxi6.\n{WITHOUT_A_WINDOW}"
    )]
    MissingLibrary,
    #[error("the window stopped with an error")]
    Stopped,
}

impl From<WindowError> for Error {
    fn from(error: WindowError) -> Self {
        Self::Invalid(error.to_string())
    }
}
