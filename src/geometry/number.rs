//! Numbers as people write them, for the types that take either a number or a text.

use serde::{Deserializer, Serializer, de};
use std::{fmt, marker::PhantomData, str::FromStr};

/// Turns a decimal comma into a point. `None` where it might separate thousands, as in `1,250`.
pub fn with_decimal_point(text: &str) -> Option<String> {
    let ambiguous = text
        .split_once(',')
        .is_some_and(|(whole, part)| part.len() == 3 && (1..=3).contains(&whole.len()) && whole != "0");
    (!ambiguous).then(|| text.replacen(',', ".", 1))
}

/// A number with at most `decimals` decimals and no trailing zeros.
pub fn trimmed(value: f64, decimals: usize) -> String {
    let text = format!("{value:.decimals$}");
    let text = if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { &text };
    if text == "-0" { "0" } else { text }.to_owned()
}

/// Writes a whole number without its `.0`.
pub fn serialize<S: Serializer>(value: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    if value.fract() == 0.0 && value.abs() < 1e15 {
        serializer.serialize_i64(*value as i64)
    } else {
        serializer.serialize_f64(*value)
    }
}

/// Reads a number or a text through the type's own `FromStr`.
pub fn deserialize<'de, D, T>(deserializer: D, expecting: &'static str) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: fmt::Display>,
{
    deserializer.deserialize_any(Parsed(expecting, PhantomData))
}

struct Parsed<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for Parsed<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<T, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<T, E> {
        self.visit_str(&value.to_string())
    }

    // The shortest decimal that gives this float is the one that was typed.
    fn visit_f64<E: de::Error>(self, value: f64) -> Result<T, E> {
        self.visit_str(&value.to_string())
    }
}

/// Implements `Deserialize` for a type that reads a number or a text through its `FromStr`.
macro_rules! deserialize_by_parsing {
    ($type:ty, $expecting:literal) => {
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::geometry::number::deserialize(deserializer, $expecting)
            }
        }
    };
}

pub(crate) use deserialize_by_parsing;
