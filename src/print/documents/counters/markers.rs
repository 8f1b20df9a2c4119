//! The markers that a game needs besides its units.

use crate::color::Color;
use crate::draw::{self, Badge, Drawing, Ink, Path, Text, palette};
use crate::game::Table;
use crate::geometry::{Transform, point};
use crate::rules::{SideId, UnitId};
use crate::scenario::Aim;
use std::iter::repeat_n;

const NEUTRAL: Color = Color::hex(0xfb_f4de);
/// Of one side. Beyond these, players will sooner use a pencil.
const MOST_CONTROL_MARKERS: usize = 24;

/// Its colour, and its print in the unit square about the origin.
type Marker = (Color, Drawing);

/// For a game between these units.
pub fn markers(table: &Table, units: &[UnitId], ink: Ink) -> Vec<Marker> {
    let neutral = if ink == Ink::Color { NEUTRAL } else { Color::WHITE };
    let mut sides: Vec<SideId> = units.iter().map(|&unit| table.side_of(unit)).collect();
    sides.dedup();
    let mut markers: Vec<Marker> = sides.into_iter().flat_map(|side| of_side(table, side, ink)).collect();
    markers.push(marker(neutral, hourglass(), "Turn"));
    if can_pin(table) {
        let sign = Badge::Pinned.draw_in(ink);
        markers.extend(repeat_n(marker(neutral, sign, "Pinned"), units.len().div_ceil(2)));
    }
    if table.all_weapons().next().is_some() {
        let dye = if ink == Ink::Color { palette::THREAT } else { Color::BLACK };
        for (lost, count) in losses(table, units) {
            markers.extend(repeat_n(marker(neutral, figure(format!("−{lost}"), dye), "Strength"), count));
        }
    }
    markers
}

/// Its points, in ones and tens, and a marker for each objective that it could hold.
fn of_side(table: &Table, side: SideId, ink: Ink) -> Vec<Marker> {
    let Some(victory) = table.rulebook().play().victory.as_ref().filter(|victory| !victory.goals.is_empty()) else {
        return Vec::new();
    };
    let color = draw::side_color(table, side, ink);
    let points = ["×1", "×10"].map(|worth| marker(color, figure(worth.to_owned(), palette::on(color)), "Points"));
    let held = victory.goals.iter().filter(|goal| matches!(goal.aim, Aim::Hold { .. }));
    let count: usize =
        held.filter(|goal| goal.side.is_none_or(|own| own == side)).map(|goal| goal.objectives.len()).sum();
    let control = marker(color, draw::held_marker(Some(color), ink), "Held");
    points.into_iter().chain(repeat_n(control, count.min(MOST_CONTROL_MARKERS))).collect()
}

fn can_pin(table: &Table) -> bool {
    let mut results = table.scenario().combat.iter().flat_map(|combat| &combat.results);
    results.any(|result| result.target.pin || result.attacker.pin)
}

/// Worths of 1, 2, 4 and so on, each with how many are needed for every unit to show any loss that it can survive.
fn losses(table: &Table, units: &[UnitId]) -> impl Iterator<Item = (u32, usize)> {
    let survivors = |lost: u32| units.iter().filter(|&&unit| table.piece(unit).strength > lost).count();
    (0..u32::BITS).map(|power| 1 << power).map(move |lost| (lost, survivors(lost))).take_while(|&(_, count)| count > 0)
}

/// `sign` reaches 1 from the origin.
fn marker(color: Color, sign: Drawing, word: &str) -> Marker {
    let mut print = Drawing::default();
    print.place(sign, Transform::new(0.27, 0.0, point(0.0, -0.12)));
    print.text(Text::new(word, point(0.0, 0.31), 0.17, palette::on(color)).bold().within(0.84));
    (color, print)
}

fn figure(text: String, color: Color) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.text(Text::new(text, point(0.0, 0.1), 1.6, color).bold().within(3.0));
    drawing
}

fn hourglass() -> Drawing {
    let mut drawing = Drawing::default();
    for end in [-1.0, 1.0] {
        let half = [(-0.7, 1.0), (0.7, 1.0), (0.7, 0.82), (0.55, 0.82), (0.5, 0.5), (0.07, 0.0), (-0.07, 0.0)];
        let half = half.into_iter().chain([(-0.5, 0.5), (-0.55, 0.82), (-0.7, 0.82)]);
        drawing.fill(Path::of_polygon(&Vec::from_iter(half.map(|(x, y)| point(x, end * y)))), palette::INK);
    }
    drawing
}
