//! Floats the cards over the board, where they hide least. Clicks go through them.

use super::{card, ending, prompts};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{hint, paint};
use crate::draw::{Wash, palette};
use crate::game::narration::cards::Rolls;
use crate::geometry::Bounds;
use crate::grid::CellId;
use bevy_egui::egui::{self, Align2, Context, Id, Rect, Ui, Vec2};

const GAP: f32 = 8.0;
/// So that the board can be read through a card that the pointer is on.
const FADED: f32 = 0.2;
/// How much it matters to stay near the target, and to keep each kind of thing in view.
const A_POINT_FARTHER: f32 = 0.012;
const IN_REACH: f32 = 0.1;
const ANY_UNIT: f32 = 1.0;
const AT_STAKE: f32 = 20.0;
const ANOTHER_CARD: f32 = 200.0;
/// A larger reach leaves no room that a card could keep to.
const MOST_LIT: usize = 1000;

pub fn show(context: &Context, controls: &mut Controls, canvas: Rect) {
    let banner = ending::banner(context, controls, canvas);
    let (model, table) = (controls.model, controls.table());
    // The last dice would lie over the hint, which is often about the same fight.
    let no_rolls = Rolls::default();
    let rolls: &Rolls = if model.hint.advice().is_some() { &no_rolls } else { &model.rolls };
    if model.focus.measure.is_some() || (model.hover.offer.is_none() && rolls.is_empty()) {
        return;
    }
    let mut room = Room::new(context, controls, canvas);
    room.in_view.extend(banner.map(|rect| (rect, ANOTHER_CARD)));
    let offer = model.hover.offer.as_ref();
    let aimed_at = offer.map(|offer| table.piece(offer.attack.target).cell);
    // Just after an attack the pointer is still on its target, which another weapon may reach.
    if let Some(cells) = rolls.fought_in.filter(|cells| aimed_at.is_none_or(|cell| cell == cells[0])) {
        let cells = cells.map(|cell| on_screen(controls, cell));
        room.float_beside("combat", &cells, |ui| card::show(ui, table, &rolls.combat));
    }
    if let Some(offer) = offer {
        let units = [offer.attack.target, offer.attack.unit].into_iter().chain(offer.allies.iter());
        let cells: Vec<Rect> = units.map(|unit| on_screen(controls, table.piece(unit).cell)).collect();
        room.float_beside("odds", &cells, |ui| {
            card::show(ui, table, &offer.card);
            ui.separator();
            hint(ui, prompts::attack_keys(controls, offer).join("\n"));
        });
    } else if !rolls.others.is_empty() {
        room.float_at_edge("rolls", |ui| card::show(ui, table, &rolls.others));
    }
}

fn on_screen(controls: &Controls, cell: CellId) -> Rect {
    let (seat, room) = controls.table().board().seat(cell);
    let bounds = Bounds::around(seat, room).transformed(controls.model.view.to_screen());
    Rect::from_min_max(paint::pos(bounds.min), paint::pos(bounds.max))
}

struct Room<'a> {
    context: &'a Context,
    canvas: Rect,
    /// What a card should not cover, and how much that matters.
    in_view: Vec<(Rect, f32)>,
}

impl<'a> Room<'a> {
    fn new(context: &'a Context, controls: &Controls, canvas: Rect) -> Self {
        let table = controls.table();
        let units = table.units_on_board().map(|unit| (table.piece(unit).cell, ANY_UNIT));
        let layers = controls.model.scene.overlay.layers.iter();
        let choices = layers.filter(|(wash, _)| [Wash::RETREAT, Wash::ADVANCE].contains(wash));
        let choices = choices.flat_map(|(_, cells)| cells).map(|&cell| (cell, AT_STAKE));
        let lit = controls.model.scene.overlay.costs.keys().take(MOST_LIT).map(|&cell| (cell, IN_REACH));
        let in_view =
            units.chain(choices).chain(lit).map(|(cell, weight)| (on_screen(controls, cell), weight)).collect();
        Self { context, canvas: canvas.shrink(GAP), in_view }
    }

    /// Near the first of `cells`, and over none of them.
    fn float_beside(&mut self, name: &str, cells: &[Rect], content: impl FnOnce(&mut Ui)) {
        self.in_view.extend(cells.iter().map(|&cell| (cell, AT_STAKE)));
        let target = cells[0];
        let places = |size: Vec2| {
            // Each ring is a cell farther out, and each place in it has the card's side or corner to the target.
            let rings = [0.0, 1.0, 2.0].map(|cells| target.expand2(size + Vec2::splat(GAP + cells * target.width())));
            rings.into_iter().flat_map(|ring| around(ring, size)).collect()
        };
        self.float(name, Some(target), places, content);
    }

    fn float_at_edge(&mut self, name: &str, content: impl FnOnce(&mut Ui)) {
        let canvas = self.canvas;
        self.float(name, None, |size| around(canvas, size).collect(), content);
    }

    /// Of the `places` for a card of some size, takes the one that hides least and is nearest to any `target`.
    fn float(
        &mut self,
        name: &str,
        target: Option<Rect>,
        places: impl FnOnce(Vec2) -> Vec<Rect>,
        content: impl FnOnce(&mut Ui),
    ) {
        let (context, id) = (self.context, Id::new(("card", name)));
        let size = context.memory(|memory| memory.area_rect(id)).map_or(Vec2::splat(card::WIDTH), |rect| rect.size());
        let drawback = |place: Rect| {
            let distance = target.map_or(0.0, |target| place.distance_to_pos(target.center()));
            self.hidden_by(place) + A_POINT_FARTHER * distance
        };
        let places = places(size).into_iter().map(|place| self.moved_onto_canvas(place));
        let Some(place) = places.min_by(|&a, &b| drawback(a).total_cmp(&drawback(b))) else { return };
        let is_pointed_at = context.pointer_hover_pos().is_some_and(|at| place.contains(at));
        let area = egui::Area::new(id).fixed_pos(place.min).interactable(false).fade_in(false);
        let shown = area.show(context, |ui| {
            ui.set_opacity(if is_pointed_at { FADED } else { 1.0 });
            if let Some(target) = target.filter(|target| self.canvas.contains(target.center())) {
                point_at(ui, place, target);
            }
            egui::Frame::popup(ui.style()).inner_margin(8).show(ui, content);
        });
        // A card's size is known only once it has been laid out.
        if (shown.response.rect.size() - size).length() > 1.0 {
            context.request_discard("a card has changed its size");
            context.request_repaint();
        }
        self.in_view.push((place, ANOTHER_CARD));
    }

    fn moved_onto_canvas(&self, place: Rect) -> Rect {
        Rect::from_min_size(place.min.min(self.canvas.max - place.size()).max(self.canvas.min), place.size())
    }

    fn hidden_by(&self, place: Rect) -> f32 {
        let covered = self.in_view.iter().filter(|(rect, _)| rect.intersects(place));
        covered.fold(0.0, |sum, &(rect, weight)| sum + weight * rect.intersect(place).area() / rect.area().max(1.0))
    }
}

/// A line from a card to the rim of the cell that it is about.
fn point_at(ui: &Ui, card: Rect, cell: Rect) {
    let start = card.shrink(GAP).clamp(cell.center());
    let end = cell.center() + (start - cell.center()).normalized() * (0.45 * cell.width());
    let ink = paint::color(palette::INK);
    ui.painter().line_segment([start, end], (1.5, ink));
    ui.painter().circle_filled(end, 3.0, ink);
}

/// The places just inside the middle of each side of a frame, and then those in its corners.
fn around(frame: Rect, size: Vec2) -> impl Iterator<Item = Rect> {
    let sides = [Align2::CENTER_TOP, Align2::RIGHT_CENTER, Align2::LEFT_CENTER, Align2::CENTER_BOTTOM];
    let corners = [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM];
    sides.into_iter().chain(corners).map(move |align| align.align_size_within_rect(size, frame))
}
