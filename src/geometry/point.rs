//! Positions and displacements.

use super::error::GeometryError;
use super::length::Length;
use crate::error::Error;
use serde::{Deserialize, Serialize};
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::str::FromStr;

/// A position or a displacement. On a board, both coordinates are millimetres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "TypedPoint", into = "TypedPoint")]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Down.
    pub y: f64,
}

/// A point as a file gives it: two lengths, with or without the word `Point` before them.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Point")]
struct TypedPoint(Length, Length);

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) const ZERO: Self = point(0.0, 0.0);

    /// The unit vector `degrees` from the x axis towards the y axis.
    pub(crate) fn at_angle(degrees: f64) -> Self {
        let (sin, cos) = libm::sincos(degrees.to_radians());
        point(cos, sin)
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub(crate) fn distance(self, other: Self) -> f64 {
        (self - other).length()
    }

    /// The same direction with length 1; zero stays zero.
    pub(crate) fn unit(self) -> Self {
        let length = self.length();
        if length > 0.0 { self / length } else { self }
    }

    /// A quarter turn from the x axis towards the y axis.
    pub(crate) fn perpendicular(self) -> Self {
        point(-self.y, self.x)
    }

    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    pub(crate) fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let along = to - from;
        let share = (self - from).dot(along) / along.dot(along).max(f64::MIN_POSITIVE);
        self.distance(from + along * share.clamp(0.0, 1.0))
    }
}

impl From<TypedPoint> for Point {
    fn from(TypedPoint(x, y): TypedPoint) -> Self {
        (x, y).into()
    }
}

impl From<Point> for TypedPoint {
    fn from(point: Point) -> Self {
        let (x, y) = point.into();
        Self(x, y)
    }
}

impl From<(Length, Length)> for Point {
    fn from((x, y): (Length, Length)) -> Self {
        point(x.mm(), y.mm())
    }
}

impl From<Point> for (Length, Length) {
    fn from(at: Point) -> Self {
        (Length::from_mm(at.x), Length::from_mm(at.y))
    }
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (x, y) = text.split_once(',').ok_or_else(|| GeometryError::NotAPoint { text: text.to_owned() })?;
        Ok((x.parse()?, y.parse()?).into())
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for Point {
    type Output = Self;
    fn div(self, divisor: f64) -> Self {
        point(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        point(-self.x, -self.y)
    }
}
