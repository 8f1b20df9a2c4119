//! Directions and angles, in degrees.

use super::error::GeometryError;
use super::number::{self, deserialize_by_parsing};
use super::point::{Point, point};
use crate::error::Error;
use crate::names;
use std::fmt;
use std::str::FromStr;

/// Two directions closer than this are one. It lets a facing printed to six decimals be typed back.
const SAME_DEGREES: f64 = 1e-6;

/// A direction, in degrees clockwise from the grid's own up.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Bearing(f64);

/// An amount of turning, or the width of an arc.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Angle(f64);

// A bearing is tidied when it is made, so equal ones have equal bits.
impl Eq for Bearing {}

impl std::hash::Hash for Bearing {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.to_bits().hash(hasher);
    }
}

impl Bearing {
    /// The bearing of so many degrees, brought into 0 to 360.
    pub fn new(degrees: f64) -> Self {
        let wrapped = degrees.rem_euclid(360.0);
        let tidy = (wrapped * 1e9).round() / 1e9;
        Self(if tidy < 360.0 - SAME_DEGREES { tidy + 0.0 } else { 0.0 }.abs())
    }

    /// From 0 up to, but not including, 360.
    pub const fn degrees(self) -> f64 {
        self.0
    }

    pub(crate) fn of(vector: Point) -> Self {
        Self::new(libm::atan2(vector.x, -vector.y).to_degrees())
    }

    pub(crate) fn direction(self) -> Point {
        let (sin, cos) = libm::sincos(self.0.to_radians());
        point(sin, -cos)
    }

    pub(crate) fn turned(self, by: Angle) -> Self {
        Self::new(self.0 + by.0)
    }

    pub(crate) fn opposite(self) -> Self {
        self.turned(Angle::FULL.half())
    }

    /// The smaller angle between two bearings.
    pub(crate) fn angle_to(self, other: Self) -> Angle {
        let apart = (self.0 - other.0).abs();
        Angle(apart.min(360.0 - apart))
    }

    pub(crate) fn is(self, other: Self) -> bool {
        self.angle_to(other).0 < SAME_DEGREES
    }

    /// Sorts bearings and drops the repeats.
    pub(crate) fn distinct(mut bearings: Vec<Self>) -> Vec<Self> {
        bearings.sort_by(|a, b| a.0.total_cmp(&b.0));
        bearings.dedup_by(|a, b| a.is(*b));
        bearings
    }

    /// Where this bearing stands in a list made by [`Self::distinct`].
    pub(crate) fn place_in(self, sorted: &[Self]) -> Option<usize> {
        let place = sorted.partition_point(|other| other.0 <= self.0 - SAME_DEGREES);
        sorted.get(place).is_some_and(|other| other.is(self)).then_some(place)
    }

    /// The next of the sorted `choices` to the right or to the left of this bearing.
    pub(crate) fn next_among(self, choices: &[Self], clockwise: bool) -> Option<Self> {
        let mut others = choices.iter().copied().filter(|choice| !choice.is(self));
        if clockwise {
            others.clone().find(|choice| choice.0 > self.0).or(others.next())
        } else {
            others.clone().rfind(|choice| choice.0 < self.0).or(others.next_back())
        }
    }

    pub(crate) fn nearest_among(self, choices: &[Self]) -> Option<Self> {
        choices.iter().copied().min_by(|a, b| a.angle_to(self).0.total_cmp(&b.angle_to(self).0))
    }
}

impl Angle {
    pub(crate) const FULL: Self = Self(360.0);

    /// An angle of so many degrees.
    pub const fn new(degrees: f64) -> Self {
        Self(degrees)
    }

    /// The angle in degrees.
    pub const fn degrees(self) -> f64 {
        self.0
    }

    pub(crate) fn half(self) -> Self {
        Self(self.0 / 2.0)
    }

    pub(crate) fn is(self, other: Self) -> bool {
        (self.0 - other.0).abs() < SAME_DEGREES
    }

    pub(crate) fn is_within(self, limit: Self) -> bool {
        self.0 < limit.0 + SAME_DEGREES
    }
}

impl FromStr for Angle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        number::with_decimal_point(text.trim().trim_end_matches('°'))
            .and_then(|digits| digits.parse().ok())
            .filter(|degrees: &f64| degrees.is_finite())
            .map(Self)
            .ok_or_else(|| GeometryError::NotDegrees { text: names::clipped(text) }.into())
    }
}

impl FromStr for Bearing {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(|Angle(degrees)| Self::new(degrees))
    }
}

macro_rules! written_in_degrees {
    ($type:ty) => {
        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                write!(formatter, "{}°", number::trimmed(self.0, 1))
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                number::serialize(&self.0, serializer)
            }
        }

        deserialize_by_parsing!($type, "a number of degrees");
    };
}

written_in_degrees!(Bearing);
written_in_degrees!(Angle);
