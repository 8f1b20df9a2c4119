//! Small charts, painted in the theme's colours.

use crate::geometry::number::trimmed;
use crate::playtest::Rate;
use bevy_egui::egui::{
    Align2, Color32, FontId, Label, Painter, PopupAnchor, Pos2, Rect, Response, Sense, Shape, Tooltip, Ui, Vec2, pos2,
    remap, vec2,
};

const BAR_HEIGHT: f32 = 14.0;
/// For the figures along the axes.
const LEFT_MARGIN: f32 = 32.0;
const BOTTOM_MARGIN: f32 = 14.0;
/// The least room for the number of a turn.
const TURN_LABEL_WIDTH: f32 = 18.0;

/// A bar from 0 to 1 of its width.
pub fn bar(ui: &mut Ui, width: f32, share: f64, color: Color32) -> Response {
    let (track, response) = ui.allocate_exact_size(vec2(width, BAR_HEIGHT), Sense::hover());
    ui.painter().rect_filled(track, 2.0, ui.visuals().widgets.inactive.bg_fill);
    let end = track.left() + width * share.clamp(0.0, 1.0) as f32;
    ui.painter().rect_filled(track.with_max_x(end), 2.0, ui.visuals().panel_fill.lerp_to_gamma(color, 0.62));
    response
}

/// A bar with a whisker over its interval, and a mark at the share that would be `even`.
pub fn rate_bar(ui: &mut Ui, width: f32, rate: Rate, even: f64, color: Color32) -> Response {
    let response = bar(ui, width, rate.share, color);
    let track = response.rect;
    let x_of = |share: f64| track.left() + width * share as f32;
    let painter = ui.painter();
    painter.vline(x_of(even), track.y_range().expand(4.0), (1.0, ui.visuals().weak_text_color()));
    let whisker = (1.6, ui.visuals().strong_text_color());
    painter.hline(x_of(rate.low)..=x_of(rate.high), track.center().y, whisker);
    for end in [rate.low, rate.high] {
        painter.vline(x_of(end), track.y_range().shrink(2.5), whisker);
    }
    response
}

/// The scale under some bars, which begin at `indent`.
pub fn rate_axis(ui: &mut Ui, indent: f32, width: f32, even: f64) {
    let (rect, _) = ui.allocate_exact_size(vec2(indent + width, BAR_HEIGHT), Sense::hover());
    let mut marks = vec![(0.0, "0", Align2::LEFT_TOP), (1.0, "100%", Align2::RIGHT_TOP)];
    if (0.1..0.85).contains(&even) {
        marks.push((even, "even", Align2::CENTER_TOP));
    }
    for (share, text, anchor) in marks {
        let at = pos2(rect.left() + indent + width * share as f32, rect.top());
        ui.painter().text(at, anchor, text, axis_font(), ui.visuals().weak_text_color());
    }
}

/// At the pointer, and at once: the figures are there to be read one after another.
pub fn tooltip(ui: &Ui, text: String) {
    let tooltip = Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), ui.id().with("figures"), PopupAnchor::Pointer);
    tooltip.gap(14.0).show(|ui| ui.add(Label::new(text).extend()));
}

fn axis_font() -> FontId {
    FontId::proportional(10.5)
}

/// What a chart by turn holds. Charts that are to be compared have the same.
#[derive(Clone, Copy)]
pub struct Extent {
    pub turns: usize,
    pub low: f64,
    pub high: f64,
}

impl Extent {
    /// From 0 or below, to a round figure.
    pub fn holding(turns: usize, figures: impl Iterator<Item = f64> + Clone) -> Self {
        let low = -round_up(-figures.clone().fold(0.0, f64::min));
        let high = round_up(figures.fold(0.0, f64::max));
        Self { turns: turns.max(1), low, high: if high > low { high } else { 1.0 } }
    }
}

fn round_up(figure: f64) -> f64 {
    if figure <= 0.0 {
        return 0.0;
    }
    let unit = 10f64.powf(figure.log10().floor());
    let steps = [1.0, 2.0, 3.0, 4.0, 6.0, 8.0].into_iter().map(|step| step * unit);
    steps.fold(10.0 * unit, |least, step| if step >= figure { least.min(step) } else { least })
}

/// A chart with the turns along the bottom.
pub struct TurnChart {
    painter: Painter,
    plot: Rect,
    extent: Extent,
    response: Response,
}

impl TurnChart {
    /// Paints the axes. `unit` follows each figure up the side.
    pub fn new(ui: &mut Ui, size: Vec2, extent: Extent, unit: &str) -> Self {
        let (response, painter) = ui.allocate_painter(size, Sense::hover());
        let plot = Rect::from_min_max(
            response.rect.min + vec2(LEFT_MARGIN, 6.0),
            response.rect.max - vec2(2.0, BOTTOM_MARGIN),
        );
        let chart = Self { painter, plot, extent, response };
        let ink = ui.visuals().weak_text_color();
        if let Some(turn) = chart.hovered_turn() {
            chart.painter.rect_filled(chart.slot(turn), 0.0, ui.visuals().widgets.inactive.bg_fill);
        }
        let middle = if extent.low < 0.0 { 0.0 } else { extent.high / 2.0 };
        for figure in [extent.low, middle, extent.high] {
            let y = chart.y_of(figure);
            chart.painter.hline(plot.x_range(), y, ui.visuals().widgets.inactive.bg_stroke);
            let text = format!("{}{unit}", trimmed(figure, 2));
            chart.painter.text(pos2(plot.left() - 3.0, y), Align2::RIGHT_CENTER, text, axis_font(), ink);
        }
        let every = match (TURN_LABEL_WIDTH / chart.slot(1).width()).ceil() as usize {
            few @ ..=2 => few.max(1),
            many => many.next_multiple_of(5),
        };
        for turn in (every..=extent.turns).step_by(every) {
            chart.painter.text(
                chart.slot(turn).center_bottom() + vec2(0.0, 1.0),
                Align2::CENTER_TOP,
                turn,
                axis_font(),
                ink,
            );
        }
        chart
    }

    /// From 1.
    pub fn hovered_turn(&self) -> Option<usize> {
        let pointer = self.response.hover_pos().filter(|at| self.plot.x_range().contains(at.x))?;
        let turn = (pointer.x - self.plot.left()) / self.slot(1).width();
        Some((turn as usize + 1).min(self.extent.turns))
    }

    /// One figure for each turn from 1.
    pub fn columns(&self, figures: impl Iterator<Item = f64>, color: Color32) {
        for (figure, turn) in figures.zip(1..).filter(|&(figure, _)| figure > 0.0) {
            let slot = self.slot(turn);
            let column = slot.shrink2(vec2(0.12 * slot.width(), 0.0));
            self.painter.rect_filled(column.with_min_y(self.y_of(figure).min(slot.bottom() - 1.0)), 0.0, color);
        }
    }

    pub fn line(&self, figures: &[f64], color: Color32) {
        let point = |(&figure, turn)| pos2(self.slot(turn).center().x, self.y_of(figure));
        let points: Vec<Pos2> = figures.iter().zip(1..).map(point).collect();
        if self.slot(1).width() > 8.0 || points.len() == 1 {
            self.painter.extend(points.iter().map(|&at| Shape::circle_filled(at, 2.4, color)));
        }
        self.painter.add(Shape::line(points, (1.8, color)));
    }

    fn slot(&self, turn: usize) -> Rect {
        let width = self.plot.width() / self.extent.turns as f32;
        let left = self.plot.left() + width * (turn - 1) as f32;
        Rect::from_x_y_ranges(left..=left + width, self.plot.y_range())
    }

    fn y_of(&self, figure: f64) -> f32 {
        remap(figure as f32, self.extent.low as f32..=self.extent.high as f32, self.plot.bottom()..=self.plot.top())
    }
}
