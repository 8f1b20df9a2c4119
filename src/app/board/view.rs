//! Which part of the board is on screen.

use super::scene::BoardScene;
use crate::app::schedule::Step;
use crate::app::session::Files;
use crate::geometry::{Bounds, Point, Transform as Map, point};
use bevy::prelude::*;

/// Points left free round a fitted board.
const PADDING: f64 = 22.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .add_message::<SetView>()
        .add_systems(Update, (apply.in_set(Step::Apply), keep_board_in_view.after(Step::Place).before(Step::Draw)));
}

#[derive(Message)]
pub struct SetView(pub View);

/// The screen is measured in egui's points.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The board's millimetres at the middle of the canvas.
    pub center: Point,
    /// Points to a millimetre.
    pub zoom: f64,
    /// Until the user pans or zooms, the whole board is kept in view.
    pub is_fitted: bool,
    pub canvas: Bounds,
    pub screen: Point,
    pub pixels_per_point: f64,
}

impl Default for View {
    fn default() -> Self {
        let screen = point(1280.0, 720.0);
        Self {
            center: Point::ZERO,
            zoom: 1.0,
            is_fitted: true,
            canvas: Bounds::sized(Point::ZERO, screen),
            screen,
            pixels_per_point: 1.0,
        }
    }
}

impl View {
    pub fn to_screen(self) -> Map {
        Map::new(self.zoom, 0.0, self.canvas.center() - self.center * self.zoom)
    }

    /// The board's millimetres under the canvas.
    pub fn visible(self) -> Bounds {
        self.canvas.transformed(self.to_screen().inverse())
    }

    /// Centres on a point of the board, unless it can be seen already.
    pub fn bring_into_sight(&mut self, at: Point) {
        if !self.visible().owns(at) {
            self.center = at;
        }
    }

    pub fn pan(&mut self, by: Point) {
        self.center = self.center - by / self.zoom;
        self.is_fitted = false;
    }

    /// Keeps what is under `pivot` there. It stops when one cell fills the canvas, or the board is a speck.
    pub fn zoom_by(&mut self, factor: f64, pivot: Point, board: &crate::Board) {
        let side = self.canvas.size().y.max(100.0);
        let under = self.to_screen().inverse().apply(pivot);
        let least = 0.1 * side / board.bounds().size().length();
        let most = side / board.cell_width();
        self.zoom = (self.zoom * factor).clamp(least.min(self.zoom), most.max(self.zoom).max(least));
        self.center = under - (pivot - self.canvas.center()) / self.zoom;
        self.is_fitted = false;
    }

    fn fit(&mut self, bounds: Bounds) {
        self.center = bounds.center();
        let canvas = self.canvas.grown(-PADDING);
        if !canvas.is_empty() {
            self.zoom = bounds.fitted_into(canvas).scale().max(1e-9);
        }
    }
}

fn apply(mut requests: MessageReader<SetView>, mut view: ResMut<View>) {
    if let Some(&SetView(wanted)) = requests.read().last() {
        view.set_if_neq(wanted);
    }
}

fn keep_board_in_view(
    scene: Res<BoardScene>,
    files: Res<Files>,
    mut view: ResMut<View>,
    mut last_origin: Local<Point>,
    mut last_generation: Local<u64>,
) {
    let board = scene.table.board();
    let mut next = *view;
    // A board's millimetres start at its own top left, which moves when a cell is added or removed there.
    next.center = next.center + *last_origin - board.origin();
    next.is_fitted |= *last_generation != files.generation;
    *last_origin = board.origin();
    *last_generation = files.generation;
    if next.is_fitted {
        let room = if board.is_area_map() && board.cell_count() < 3 { board.cell_width() } else { 0.0 };
        next.fit(scene.bounds().grown(room));
    }
    view.set_if_neq(next);
}
