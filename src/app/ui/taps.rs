//! A finger cannot hover, so on the board its last tap stands in for the pointer.

use super::widgets::paint;
use crate::geometry::{Point, Transform};
use bevy_egui::egui::Response;

/// Positions are the board's millimetres. There are none while the mouse is in use.
#[derive(Clone, Copy, Default)]
pub struct Taps {
    pub is_by_finger: bool,
    pub latest: Option<Point>,
    pub previous: Option<Point>,
}

impl Taps {
    /// With this frame's.
    pub fn on(board: &Response, to_board: Transform) -> Self {
        let id = board.id.with("taps");
        let mut taps: Self = board.ctx.data(|data| data.get_temp(id)).unwrap_or_default();
        match board.ctx.input(|input| input.pointer.any_pressed().then(|| input.any_touches())) {
            Some(true) => taps.is_by_finger = true,
            Some(false) => taps = Self::default(),
            None => {}
        }
        if taps.is_by_finger && board.clicked() {
            taps.previous = taps.latest;
            taps.latest = board.interact_pointer_pos().map(|at| to_board.apply(paint::at(at)));
        }
        board.ctx.data_mut(|data| data.insert_temp(id, taps));
        taps
    }
}
