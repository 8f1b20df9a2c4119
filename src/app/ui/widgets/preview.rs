//! A drawing painted by the same code as a PNG, off the main thread.

use super::computed::Computed;
use super::paint::{at, bounds, pos};
use crate::app::platform::Waker;
use crate::color::Color;
use crate::draw::Drawing;
use crate::geometry::{Bounds, Point, Transform, point};
use bevy_egui::egui::{self, Color32, Pos2, Rect, TextureHandle, Ui, pos2};

/// It is kept until what it shows, or its size, changes.
pub struct Preview<K>(Computed<(K, (u32, u32)), TextureHandle>);

impl<K> Default for Preview<K> {
    fn default() -> Self {
        Self(Computed::default())
    }
}

impl<K: PartialEq> Preview<K> {
    /// Shows `view` of the drawing, on white, as large as fits `room`. Gives the point of it that is hovered.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        waker: &Waker,
        key: K,
        view: Bounds,
        room: egui::Vec2,
        draw: impl FnOnce() -> Drawing + Send + 'static,
    ) -> Option<Point> {
        let (frame, response) = ui.allocate_exact_size(room.max(egui::Vec2::splat(8.0)), egui::Sense::hover());
        let scale = view.fitted_into(bounds(frame)).scale() * f64::from(ui.pixels_per_point());
        let size = (((view.size().x * scale) as u32).max(1), ((view.size().y * scale) as u32).max(1));
        let context = ui.ctx().clone();
        let render = move || {
            let pixels =
                crate::print::render(&draw(), Transform::new(scale, 0.0, -view.min * scale), size, Color::WHITE);
            let image = egui::ColorImage::from_rgba_premultiplied([size.0 as usize, size.1 as usize], &pixels);
            context.load_texture("preview", image, egui::TextureOptions::NEAREST)
        };
        self.0.update(waker, (key, size), |_| render);
        if let Some(texture) = self.0.latest() {
            paint_centred(ui, texture, frame);
        }
        response.hover_pos().map(|pointer| view.fitted_into(bounds(frame)).inverse().apply(at(pointer)))
    }

    /// Whether it is still painting what it was last asked to show.
    pub fn is_behind(&self) -> bool {
        self.0.is_behind()
    }
}

/// Pixel for pixel.
fn paint_centred(ui: &Ui, texture: &TextureHandle, frame: Rect) {
    let per_point = f64::from(ui.pixels_per_point());
    let size = point(texture.size()[0] as f64, texture.size()[1] as f64);
    let corner = bounds(frame).center() * per_point - size / 2.0;
    let corner = point(corner.x.round(), corner.y.round());
    let rect = Rect::from_min_max(pos(corner / per_point), pos((corner + size) / per_point));
    let painter = ui.painter_at(frame.expand(2.0));
    painter.image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    painter.rect_stroke(rect, 0.0, ui.visuals().widgets.noninteractive.bg_stroke, egui::StrokeKind::Outside);
}
