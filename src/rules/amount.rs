//! Exact numbers that may be negative, for combat.

use super::cost::Cost;
use super::limit::Limit;
use crate::geometry::number::deserialize_by_parsing;
use crate::names;
use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedMul, Signed};
use std::{fmt, str::FromStr};

/// An attack, a defence, or what a modifier adds or multiplies by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount(Ratio<i64>);

impl Amount {
    pub const ZERO: Self = Self::whole(0);
    pub const HALF: Self = Self(Ratio::new_raw(1, 2));
    pub const ONE: Self = Self::whole(1);

    pub const fn whole(number: i64) -> Self {
        Self(Ratio::new_raw(number, 1))
    }

    pub fn of(cost: Cost) -> Result<Self, Limit> {
        let part = |number: u64| i64::try_from(number).map_err(|_| Limit::Amounts);
        Ok(Self(Ratio::new_raw(part(cost.numerator())?, part(cost.denominator())?)))
    }

    pub fn plus(self, other: Self) -> Result<Self, Limit> {
        Self::checked(self.0.checked_add(&other.0))
    }

    pub fn times(self, other: Self) -> Result<Self, Limit> {
        Self::checked(self.0.checked_mul(&other.0))
    }

    /// Half the range is kept free, so that negating and rounding cannot overflow.
    fn checked(ratio: Option<Ratio<i64>>) -> Result<Self, Limit> {
        let fits = |ratio: &Ratio<i64>| ratio.numer().unsigned_abs().max(ratio.denom().unsigned_abs()) < 1 << 62;
        ratio.filter(fits).map(Self).ok_or(Limit::Amounts)
    }

    pub fn negated(self) -> Self {
        Self(-self.0)
    }

    pub fn rounded_down(self) -> i64 {
        self.0.numer().div_euclid(*self.0.denom())
    }

    pub fn rounded_up(self) -> i64 {
        -self.negated().rounded_down()
    }

    pub fn is_negative(self) -> bool {
        self.0.is_negative()
    }

    pub fn is_whole(self) -> bool {
        self.0.is_integer()
    }

    /// It reads back as the same amount.
    pub fn exact_text(self) -> String {
        format!("{}{}", if self.is_negative() { "-" } else { "" }, self.size().exact_text())
    }

    /// Without its sign.
    pub fn size(self) -> Cost {
        Cost::fraction(self.0.numer().unsigned_abs(), self.0.denom().unsigned_abs())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a number that fits here; write 1, -2, 0.5 or \"1/3\"")]
pub struct NotAnAmount(String);

impl FromStr for Amount {
    type Err = NotAnAmount;

    fn from_str(text: &str) -> Result<Self, NotAnAmount> {
        let below_zero = text.trim().strip_prefix(['-', '−', '–']);
        let size = below_zero.unwrap_or(text).parse().ok().and_then(|size| Self::of(size).ok());
        let size = size.ok_or_else(|| NotAnAmount(names::clipped(text)))?;
        Ok(if below_zero.is_some() { size.negated() } else { size })
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let plus = if formatter.sign_plus() { "+" } else { "" };
        write!(formatter, "{}{}", if self.is_negative() { "-" } else { plus }, self.size())
    }
}

impl serde::Serialize for Amount {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.size().exact_text() {
            _ if !self.is_negative() => self.size().serialize(serializer),
            _ if self.0.is_integer() => serializer.serialize_i64(*self.0.numer()),
            fraction if fraction.contains('/') => serializer.serialize_str(&format!("-{fraction}")),
            _ => serializer.serialize_f64(-self.size().to_f64()),
        }
    }
}

deserialize_by_parsing!(Amount, "a number such as 1, -2, 0.5 or \"1/3\"");
