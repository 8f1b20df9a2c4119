//! The values of a scenario that can be varied, and how each is read from a text.

use super::error::PlaytestError;
use crate::error::Result;
use crate::names;
use crate::rules::{Cost, Size};
use crate::scenario::{Goal, Kind, Points, Unit, Victory, Weapon};
use std::str::FromStr;

/// Stands for a value that the file leaves out.
const LEFT_OUT: &str = "none";

/// One value of a `T`.
pub struct Field<T> {
    pub name: &'static str,
    set: fn(&mut T, Typed) -> Result<()>,
}

impl<T> Field<T> {
    pub fn set(&self, owner: &mut T, text: &str) -> Result<()> {
        (self.set)(owner, Typed { field: self.name, text })
    }
}

impl<T: Clone + PartialEq> Field<T> {
    /// Whether the file gives a value that it could leave out.
    pub fn is_given(&self, owner: &T) -> bool {
        let mut without = owner.clone();
        self.set(&mut without, LEFT_OUT).is_ok() && without != *owner
    }
}

pub fn field_named<T>(fields: &'static [Field<T>], name: &str) -> Option<&'static Field<T>> {
    fields.iter().find(|field| names::same(field.name, name))
}

#[derive(Clone, Copy)]
struct Typed<'a> {
    field: &'static str,
    text: &'a str,
}

impl Typed<'_> {
    fn read<V: FromStr>(self, wanted: &'static str) -> Result<V> {
        let refusal = |_| PlaytestError::BadValue { field: self.field, text: names::clipped(self.text), wanted }.into();
        self.text.parse().map_err(refusal)
    }

    fn whole(self) -> Result<u32> {
        self.read("a whole number, not below 0")
    }

    fn score(self) -> Result<u8> {
        self.read("the score on a die")
    }

    fn cost(self) -> Result<Cost> {
        self.read("a number that is not below 0, such as 2, 1.5 or 1/3")
    }

    fn size(self) -> Result<Size> {
        self.whole().map(Size)
    }

    fn points(self) -> Result<Points> {
        self.read("a whole number of points").map(Points)
    }

    fn name(self) -> Result<String> {
        Ok(self.text.to_owned())
    }

    fn put<V>(self, place: &mut V, read: fn(Self) -> Result<V>) -> Result<()> {
        *place = read(self)?;
        Ok(())
    }

    fn put_optional<V>(self, place: &mut Option<V>, read: fn(Self) -> Result<V>) -> Result<()> {
        *place = if names::same(self.text, LEFT_OUT) { None } else { Some(read(self)?) };
        Ok(())
    }
}

pub const UNIT_FIELDS: &[Field<Unit>] = &[
    Field { name: "allowance", set: |unit, typed| typed.put_optional(&mut unit.allowance, Typed::cost) },
    Field { name: "strength", set: |unit, typed| typed.put_optional(&mut unit.strength, Typed::whole) },
    Field { name: "defence", set: |unit, typed| typed.put_optional(&mut unit.defence, Typed::cost) },
    Field { name: "save", set: |unit, typed| typed.put_optional(&mut unit.save, Typed::score) },
    Field { name: "size", set: |unit, typed| typed.put_optional(&mut unit.size, Typed::size) },
    Field { name: "min_move", set: |unit, typed| typed.put_optional(&mut unit.min_move, Typed::whole) },
    Field { name: "movement", set: |unit, typed| typed.put_optional(&mut unit.movement, Typed::name) },
    Field { name: "arrives", set: |unit, typed| typed.put_optional(&mut unit.arrives, Typed::whole) },
    Field { name: "facing", set: |unit, typed| typed.put_optional(&mut unit.facing, |typed| typed.read("degrees")) },
];

pub const KIND_FIELDS: &[Field<Kind>] = &[
    Field { name: "allowance", set: |kind, typed| typed.put_optional(&mut kind.allowance, Typed::cost) },
    Field { name: "strength", set: |kind, typed| typed.put_optional(&mut kind.strength, Typed::whole) },
    Field { name: "defence", set: |kind, typed| typed.put_optional(&mut kind.defence, Typed::cost) },
    Field { name: "save", set: |kind, typed| typed.put_optional(&mut kind.save, Typed::score) },
    Field { name: "size", set: |kind, typed| typed.put_optional(&mut kind.size, Typed::size) },
    Field { name: "min_move", set: |kind, typed| typed.put_optional(&mut kind.min_move, Typed::whole) },
    Field { name: "movement", set: |kind, typed| typed.put_optional(&mut kind.movement, Typed::name) },
];

pub const WEAPON_FIELDS: &[Field<Weapon>] = &[
    Field { name: "range", set: |weapon, typed| typed.put(&mut weapon.range, Typed::cost) },
    Field { name: "dice", set: |weapon, typed| typed.put(&mut weapon.dice, Typed::whole) },
    Field { name: "hits_on", set: |weapon, typed| typed.put(&mut weapon.hits_on, Typed::score) },
    Field { name: "attack", set: |weapon, typed| typed.put_optional(&mut weapon.attack, Typed::cost) },
    Field { name: "arc", set: |weapon, typed| typed.put(&mut weapon.arc, |typed| typed.read("degrees")) },
];

pub const VICTORY_FIELDS: &[Field<Victory>] = &[
    Field { name: "turns", set: |victory, typed| typed.put_optional(&mut victory.turns, Typed::whole) },
    Field { name: "first_to", set: |victory, typed| typed.put_optional(&mut victory.first_to, Typed::points) },
    Field { name: "ties_to", set: |victory, typed| typed.put_optional(&mut victory.ties_to, Typed::name) },
];

pub const GOAL_FIELDS: &[Field<Goal>] = &[Field {
    name: "points",
    set: |(Goal::Hold { points, .. } | Goal::Destroy { points, .. } | Goal::Exit { points, .. }), typed| {
        typed.put(points, Typed::points)
    },
}];

pub fn goal_name(goal: &Goal) -> &str {
    let (Goal::Hold { name, .. } | Goal::Destroy { name, .. } | Goal::Exit { name, .. }) = goal;
    name
}
