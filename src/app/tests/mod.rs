//! The window's systems in a headless `App`, its panels under a test harness, and the real window under X.

mod armies;
mod attacks;
mod combat_forms;
mod driver;
mod files;
mod first_games;
mod forms;
mod ground;
mod imports;
mod input;
mod lab;
mod numbering;
mod overlays;
mod panels;
mod printing;
mod probe;
mod program;
mod real_window;
mod refocus;
mod regrid;
mod rulebooks;
mod saving;
mod systems;
mod turns;
mod units;
mod whole_games;
