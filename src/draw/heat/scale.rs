//! The shade that stands for each figure, and the key to them.

use crate::color::Color;
use crate::draw::{Drawing, Path, Pen, Text, palette};
use crate::geometry::number::trimmed;
use crate::geometry::{Bounds, point};

/// Every run of shades darkens steadily, so it reads in grey and with any colour blindness.
const GREENS: [u32; 6] = [0xe4_f3dc, 0xbf_e3c0, 0x8c_ccab, 0x55_ae9d, 0x2b_8a8a, 0x17_646f];
const EMBERS: [u32; 6] = [0xfe_efc4, 0xfc_d48e, 0xf7_ac68, 0xe8_7c55, 0xc4_4f55, 0x8e_2f55];
const PURPLES: [u32; 4] = [0xe6_e0f2, 0xc3_b7e0, 0x97_84c6, 0x66_4da1];
const ORANGES: [u32; 4] = [0xfd_e8c8, 0xfa_c583, 0xec_983c, 0xbd_6510];
/// Keeps a figure that is a limit but for rounding in the shade below it.
const SLACK: f64 = 1.0 + 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ramp {
    Visits,
    Losses,
    /// Purple for less, and orange for more.
    Difference,
}

/// Shades between round limits that go up as 1, 2, 5, 10, since a few cells see most of a battle.
#[derive(Clone, Debug, PartialEq)]
pub struct HeatScale {
    ramp: Ramp,
    /// Rising. For counts, each is the top of a shade. For differences, the first is the most that is left white.
    limits: Vec<f64>,
}

impl HeatScale {
    /// Of the box that a key is drawn in, as a share of its width.
    pub const KEY_HEIGHT: f64 = 0.1;

    /// One that holds all of `figures`. Maps that are to be compared share one.
    pub fn new(ramp: Ramp, figures: impl IntoIterator<Item = f64>) -> Self {
        let largest = figures.into_iter().map(f64::abs).filter(|figure| figure.is_finite()).fold(0.0, f64::max);
        let largest = if largest > 0.0 { largest } else { 1.0 };
        let mut top = 3 * largest.log10().floor() as i32;
        while round_number(top) * SLACK < largest {
            top += 1;
        }
        let count = if ramp == Ramp::Difference { ORANGES.len() + 1 } else { GREENS.len() };
        Self { ramp, limits: (top + 1 - count as i32..=top).map(round_number).collect() }
    }

    /// A count is white only if it is nothing at all.
    pub fn color(&self, figure: f64) -> Color {
        let step = self.limits.partition_point(|limit| limit * SLACK < figure.abs()).min(self.limits.len() - 1);
        match self.ramp {
            Ramp::Difference if step == 0 => Color::WHITE,
            Ramp::Difference if figure < 0.0 => Color::hex(PURPLES[step - 1]),
            Ramp::Difference => Color::hex(ORANGES[step - 1]),
            _ if figure <= 0.0 => Color::WHITE,
            Ramp::Visits => Color::hex(GREENS[step]),
            Ramp::Losses => Color::hex(EMBERS[step]),
        }
    }

    /// A strip of the shades with the limits under it, from the origin, `width` wide and [`Self::KEY_HEIGHT`] of that high.
    pub fn key(&self, width: f64, ink: Color) -> Drawing {
        let edges = self.edges();
        let height = Self::KEY_HEIGHT * width;
        let step = width / (edges.len() as f64 + if self.ramp == Ramp::Difference { 0.0 } else { 0.5 });
        let start = width - (edges.len() as f64 - 0.5) * step;
        let mut key = Drawing::default();
        let mut swatch = |left: f64, color| {
            let bounds = Bounds::sized(point(left, 0.0), point(step, 0.45 * height));
            key.shape(Path::of_box(bounds), color, Pen::new(palette::GRID, 0.02 * height));
        };
        if self.ramp != Ramp::Difference {
            swatch(0.0, Color::WHITE);
        }
        for (place, pair) in edges.windows(2).enumerate() {
            swatch(start + step * place as f64, self.color(pair[0].midpoint(pair[1])));
        }
        let label =
            |text: String, x: f64| Text::new(text, point(x, 0.76 * height), 0.31 * height, ink).within(0.94 * step);
        for (place, &edge) in edges.iter().enumerate() {
            key.text(if edge == 0.0 {
                label("none".to_owned(), step / 2.0)
            } else {
                label(self.figure_text(edge), start + step * place as f64)
            });
        }
        key
    }

    /// With its sign, if it is a difference.
    fn figure_text(&self, figure: f64) -> String {
        let sign = match self.ramp {
            Ramp::Difference if figure < 0.0 => "−",
            Ramp::Difference => "+",
            _ => "",
        };
        format!("{sign}{}", trimmed(figure.abs(), 9))
    }

    /// The figures at which one shade meets the next, and the two ends.
    fn edges(&self) -> Vec<f64> {
        let mut edges = match self.ramp {
            Ramp::Difference => self.limits.iter().rev().map(|limit| -limit).collect(),
            Ramp::Visits | Ramp::Losses => vec![0.0],
        };
        edges.extend(&self.limits);
        edges
    }
}

/// The series 1, 2, 5, 10, which goes on both ways.
fn round_number(place: i32) -> f64 {
    [1.0, 2.0, 5.0][place.rem_euclid(3) as usize] * 10f64.powi(place.div_euclid(3))
}
