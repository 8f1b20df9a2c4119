//! How to read a counter: one of the scenario's own, enlarged, with its parts named.

use crate::draw::{Align, Drawing, Item, Path, Pen, Scene, Text};
use crate::geometry::{Point, Transform, point};
use crate::print::typeset::block::Block;
use crate::print::typeset::galley::Galley;
use crate::print::typeset::lines::Lines;
use crate::print::typeset::theme::Theme;
use crate::rules::{Cost, UnitId};
use crate::scenario::CounterLook;

/// Half the counter's side.
const HALF: f64 = 2.5;
const LEADER: f64 = 1.2;

/// `gap` goes above it.
pub fn counter_guide(galley: &mut Galley, scene: &Scene, gap: f64) {
    let table = &scene.table;
    let has_range = |unit: UnitId| table.stats(unit).weapons().iter().any(|arm| !arm.melee && arm.range > Cost::ONE);
    let has_front = |unit: UnitId| table.piece(unit).facing.is_some();
    let units = (0..table.pieces().len()).map(UnitId);
    let Some(fullest) = units.rev().max_by_key(|&unit| (has_range(unit), has_front(unit))) else { return };
    let counter = scene.unit_counter(fullest);
    let (theme, width) = (galley.theme, galley.width);
    let beside = |words: &str| described(counter.clone(), words, theme, width);
    let block = match scene.counter_look() {
        CounterLook::Discs => {
            beside("The symbol is the unit's type, and the number its strength. A point marks its front.")
        }
        CounterLook::Blocks => {
            beside("The pips or the number at the top are the unit's strength. The picture is its type.")
        }
        CounterLook::Nato | CounterLook::Pictures => {
            labelled(counter.clone(), has_front(fullest), has_range(fullest), theme, width)
        }
    };
    galley.push(block.after(gap));
}

fn described(counter: Drawing, words: &str, theme: Theme, width: f64) -> Block {
    let left = 2.0 * HALF + 0.8;
    let lines = Lines::new(words, theme.aside(), width - left);
    let height = lines.height().max(2.0 * HALF);
    let mut drawing = Drawing::default();
    drawing.place(counter, Transform::new(HALF, 0.0, point(HALF, height / 2.0)));
    lines.all(point(left, (height - lines.height()) / 2.0)).for_each(|line| drawing.text(line));
    Block::new(drawing, height)
}

/// The name is the highest text on a counter, and the numbers are the lowest.
fn heights_of_name_and_numbers(counter: &Drawing) -> (f64, f64) {
    let (mut highest, mut lowest) = (0.0, 0.0);
    counter.visit(Transform::IDENTITY, &mut |item, placed| {
        if let Item::Text(text) = item {
            let y = placed.apply(text.at).y;
            (highest, lowest) = (y.min(highest), y.max(lowest));
        }
    });
    (highest, lowest)
}

fn labelled(counter: Drawing, has_front: bool, has_range: bool, theme: Theme, width: f64) -> Block {
    let (name, numbers) = heights_of_name_and_numbers(&counter);
    let placed = Transform::new(HALF, 0.0, point(width / 2.0, HALF));
    let mut drawing = Drawing::default();
    drawing.place(counter, placed);
    let mut call_out = |words: &str, from: Point, outward: Point| {
        let start = placed.apply(from);
        let length = if outward.x == 0.0 { 0.5 } else { LEADER + (0.86 - from.x.abs()) * HALF };
        let end = start + outward * length;
        drawing.stroke(Path::of_line(&[start, end]), Pen::new(theme.text, 0.05));
        let align = match outward.x {
            0.0 => Align::Center,
            ..0.0 => Align::Right,
            _ => Align::Left,
        };
        let at = end + point(0.3 * outward.x, 0.6 * outward.y);
        drawing.text(Text { align, ..theme.aside().colored(theme.text).text(words, at) });
    };
    let (left, right, down) = (point(-1.0, 0.0), point(1.0, 0.0), point(0.0, 1.0));
    call_out("Unit", point(-0.86, name), left);
    call_out("Strength", point(-0.86, numbers), left);
    call_out("Type", point(0.86, (name + numbers) / 2.0 - 0.06), right);
    call_out("Movement", point(0.86, numbers), right);
    if has_front {
        call_out("Front", point(0.6, -0.8), right);
    }
    if has_range {
        call_out("Range, if over 1", point(0.0, 0.9), down);
    }
    Block::new(drawing, 2.0 * HALF + if has_range { 1.4 } else { 0.0 })
}
