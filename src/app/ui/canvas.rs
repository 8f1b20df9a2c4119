//! The board as one egui widget, which takes the pointer and hands it to the mode that is open.

use super::board_input::{self, Input};
use super::build::{self, Tools};
use super::controls::Controls;
use super::taps::Taps;
use super::widgets::paint;
use super::{board_text, play, wind_vane};
use crate::app::overlays::Pointer;
use crate::app::session::Mode;
use crate::draw::{Drawing, Path, Pen, palette};
use crate::geometry::Point;
use bevy_egui::egui::{Key, PointerButton, Sense, Ui};

const ZOOM_PER_POINT_SCROLLED: f64 = 1.004;
const KEY_PAN_POINTS: f64 = 60.0;

pub fn show(ui: &mut Ui, controls: &mut Controls, tools: &mut Tools, are_keys_taken: bool) {
    let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let model = controls.model;
    let context = ui.ctx().clone();
    // The meshes are placed by the view as the model has it, so the text must be too.
    let to_screen = model.view.to_screen();
    let taps = Taps::on(&response, to_screen.inverse());
    let input = Input {
        response: &response,
        to_board: to_screen.inverse(),
        hovered: response.hover_pos().map(|at| to_screen.inverse().apply(paint::at(at))).or(taps.latest),
        taps,
        has_keys: !are_keys_taken && !board_input::are_keys_taken(&context),
        is_shifted: context.input(|input| input.modifiers.shift),
    };
    controls.view.canvas = paint::bounds(response.rect);
    controls.view.screen = paint::at(context.viewport_rect().max);
    controls.view.pixels_per_point = f64::from(context.pixels_per_point());
    controls.pointer = input.hovered.map(|at| Pointer::at(&model.scene, &model.focus, at)).unwrap_or_default();
    if controls.mode() == Mode::Review {
        // First, since it takes the arrow keys from panning.
        play::handle_review_input(&input, controls);
    }
    navigate(&input, controls);
    // Before the text, so that it does not strike through a unit's name.
    paint::drawing(&painter, &hovered_outline(controls, to_screen.scale()), to_screen);
    if let Some(advice) = model.hint.advice() {
        paint::drawing(&painter, &advice.rings, to_screen);
    }
    board_text::paint(&painter, controls);

    let mut aids = model.hover.drawing.clone();
    match controls.mode() {
        Mode::Build => build::handle_input(&input, controls, tools, &mut aids),
        Mode::Play => play::handle_input(&input, controls, &mut aids),
        Mode::Review | Mode::Lab | Mode::Playtest => {}
    }
    paint::drawing(&painter, &aids, to_screen);
    wind_vane::paint(&painter, &model.scene, model.view.visible());
    if controls.mode().shows_a_game() {
        play::float_cards(&context, controls, response.rect);
    }
}

fn hovered_outline(controls: &Controls, points_per_mm: f64) -> Drawing {
    let board = controls.table().board();
    let mut drawing = Drawing::default();
    if let Some(cell) = controls.pointer.cell.and_then(|cell| board.at(cell)) {
        let pen = Pen::new(palette::INK.with_opacity(0.8), 1.6 / points_per_mm);
        drawing.stroke(Path::of_polygon(&board.outline(cell)), pen);
    }
    drawing
}

fn navigate(input: &Input, controls: &mut Controls) {
    let response = input.response;
    let board = controls.table().board();
    let drags_the_board = controls.mode().shows_a_game() && !input.is_shifted && play::box_start(response).is_none();
    if response.dragged_by(PointerButton::Secondary)
        || response.dragged_by(PointerButton::Middle)
        || (drags_the_board && response.dragged())
    {
        controls.view.pan(paint::at(response.drag_delta().to_pos2()));
    }
    let fingers = response.ctx.multi_touch().filter(|fingers| response.rect.contains(fingers.start_pos));
    if let Some(fingers) = fingers {
        controls.view.pan(paint::at(fingers.translation_delta.to_pos2()));
    }
    let (scroll, pinch) = response.ctx.input(|input| (input.smooth_scroll_delta.y, input.zoom_delta()));
    let pivot = fingers.map(|fingers| fingers.center_pos).or(response.hover_pos());
    if let Some(pivot) = pivot.filter(|_| scroll != 0.0 || pinch != 1.0) {
        controls.view.zoom_by(ZOOM_PER_POINT_SCROLLED.powf(scroll.into()) * f64::from(pinch), paint::at(pivot), board);
    }
    for (key, degrees) in
        [(Key::ArrowLeft, 0.0), (Key::ArrowUp, 90.0), (Key::ArrowRight, 180.0), (Key::ArrowDown, 270.0)]
    {
        if input.key(key) {
            controls.view.pan(Point::at_angle(degrees) * KEY_PAN_POINTS);
        }
    }
}
