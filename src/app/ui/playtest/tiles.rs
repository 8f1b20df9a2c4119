//! Pictures of boards that keep up with a running play-test, and share the room between them.

use super::findings::Findings;
use crate::app::ui::widgets::{choice, hint};
use crate::draw::HeatMap;
use crate::geometry::Bounds;
use crate::playtest::{Results, VariantResults, grouped};
use bevy_egui::egui::{Rect, Ui, Vec2, vec2};
use std::sync::Arc;

const GAP: f32 = 10.0;

/// The findings that some pictures are of. A picture may take longer to paint than newer findings take to come, so
/// it is finished first.
#[derive(Default)]
pub struct Pictured(Option<Arc<Findings>>);

impl Pictured {
    pub fn follow(&mut self, latest: &Arc<Findings>, is_painting: bool) -> Arc<Findings> {
        self.0.take_if(|known| !is_painting || !Arc::ptr_eq(&known.playtest, &latest.playtest));
        self.0.get_or_insert_with(|| latest.clone()).clone()
    }
}

/// A frame for each of `count` pictures of `board`, in the rows and columns that make them largest. Each frame has
/// `text_height` besides.
pub fn frames(room: Rect, count: usize, board: Bounds, text_height: f32) -> Vec<Rect> {
    let shape = vec2(board.size().x as f32, board.size().y as f32);
    let size_with = |across: usize| {
        let grid = vec2(across as f32, count.div_ceil(across) as f32);
        let most = (room.size() + Vec2::splat(GAP)) / grid - vec2(GAP, GAP + text_height);
        shape * (most / shape).min_elem().max(0.0)
    };
    let across = (1..=count).max_by(|&a, &b| size_with(a).x.total_cmp(&size_with(b).x)).unwrap_or(1);
    let width = (room.width() + GAP) / across as f32 - GAP;
    let size = vec2(width, size_with(across).y + text_height);
    let corner =
        |place: usize| room.min + (size + Vec2::splat(GAP)) * vec2((place % across) as f32, (place / across) as f32);
    (0..count).map(|place| Rect::from_min_size(corner(place), size)).collect()
}

/// Says so, if the board is too large.
pub fn can_be_drawn(ui: &mut Ui, variant: &VariantResults) -> bool {
    let fits = variant.variant.table.board().cell_count() <= HeatMap::MOST_CELLS;
    if !fits {
        hint(ui, format!("A board of over {} cells is too large to map here.", grouped(HeatMap::MOST_CELLS as u64)));
    }
    fits
}

pub fn variant_choice(ui: &mut Ui, results: &Results, chosen: &mut usize) {
    choice(ui, chosen, results.variants.iter().map(|one| one.variant.name.as_str()).enumerate());
}
