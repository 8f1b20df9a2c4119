//! A scale with round ends and round steps.

use crate::color::Color;
use crate::draw::Pen;
use crate::geometry::number::trimmed;

/// The size of a chart's figures and labels, in millimetres.
pub(super) const SMALL_TEXT: f64 = 2.7;
pub(super) const GRID_PEN: Pen = Pen::new(Color::hex(0xdc_d9d0), 0.15);
/// Keeps a figure that is on a tick but for rounding from bringing in the next.
const SLACK: f64 = 1e-9;

/// It always takes in 0, so that no bar is out of proportion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    step: f64,
    /// In steps from 0.
    first: i32,
    last: i32,
    unit: &'static str,
}

impl Axis {
    pub const PERCENT: Self = Self { step: 25.0, first: 0, last: 4, unit: "%" };

    /// The shortest that holds all of `figures` in about five steps. Charts that are to be compared share one.
    pub fn covering(figures: impl IntoIterator<Item = f64>, unit: &'static str) -> Self {
        let finite = figures.into_iter().filter(|figure| figure.is_finite());
        let (low, high) = finite.fold((0.0, 0.0), |(low, high), figure| (figure.min(low), figure.max(high)));
        let high = if high - low < SLACK { 1.0 } else { high };
        let step = round_step((high - low) / 5.0);
        Self { step, first: (low / step + SLACK).floor() as i32, last: (high / step - SLACK).ceil() as i32, unit }
    }

    /// How far along a figure lies, from 0 to 1.
    pub(super) fn share(self, figure: f64) -> f64 {
        ((figure / self.step - f64::from(self.first)) / f64::from(self.last - self.first)).clamp(0.0, 1.0)
    }

    /// Each with its label.
    pub(super) fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        (self.first..=self.last).map(move |steps| {
            let figure = self.step * f64::from(steps);
            let sign = match steps {
                ..=-1 => "−",
                1.. if self.first < 0 => "+",
                _ => "",
            };
            (figure, format!("{sign}{}{}", trimmed(figure.abs(), 9), self.unit))
        })
    }
}

/// The least of 1, 2, 5, 10 and so on, either way, that is no less.
pub(super) fn round_step(least: f64) -> f64 {
    let power = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|digit| digit * power)
        .into_iter()
        .find(|&step| step * (1.0 + SLACK) >= least)
        .unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(figures: &[f64]) -> String {
        Axis::covering(figures.iter().copied(), "").ticks().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn an_axis_just_holds_its_figures_and_zero() {
        assert_eq!(labels(&[3.0, 17.0]), "0 5 10 15 20");
        assert_eq!(labels(&[0.1 + 0.2]), "0 0.1 0.2 0.3");
        assert_eq!(labels(&[-9.0, 2.5]), "−10 −5 0 +5");
        assert_eq!(labels(&[-3.0]), "−3 −2 −1 0");
        assert_eq!(labels(&[0.0, f64::NAN]), "0 0.2 0.4 0.6 0.8 1");
        assert_eq!(Axis::covering([-9.0, 2.5], "").share(-2.5), 0.5);
    }
}
