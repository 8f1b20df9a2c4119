//! The orders of battle and the arrivals: each unit's counter, its name and its cell.

use crate::draw::{Drawing, Face, Path, Scene, palette, side_color};
use crate::game::Table;
use crate::geometry::{Bounds, Point, Transform, point};
use crate::names::{self, counted};
use crate::print::typeset::block::Block;
use crate::print::typeset::galley::{Galley, line_blocks};
use crate::print::typeset::lines::Lines;
use crate::print::typeset::theme::Font;
use crate::rules::{SideId, UnitId};
use crate::scenario::Initiative;
use rustc_hash::FxHashMap;

const ROW: f64 = 2.45;
const TEXT_LEFT: f64 = ROW + 0.5;
const PAIRED_ROW: f64 = 2.95;
const PAIR_GAP: f64 = 0.4;
const BANNER: f64 = 1.75;
const MOST_ROWS_UNBROKEN: usize = 6;

/// How much is said of each unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    EachUnit,
    /// Two units to a row, where their names are short enough.
    EachUnitInPairs,
    /// Like units share a row, which lists their names and cells.
    GroupsWithNames,
    GroupsWithCells,
}

pub fn side_name(table: &Table, side: SideId) -> &str {
    Some(table.sides()[side.0].name.as_str()).filter(|name| !name.is_empty()).unwrap_or("Units")
}

/// A side's name on its colour, and the units that it sets up.
pub fn order_of_battle(galley: &mut Galley, scene: &Scene, side: SideId, units: &[UnitId], detail: Detail) {
    let table = &scene.table;
    let is_first = side.0 == 0 && table.sides().len() > 1 && table.scenario().sequence.initiative == Initiative::Fixed;
    let count = if units.is_empty() { "all to arrive".to_owned() } else { counted(units.len(), "unit") };
    let remark = if is_first { format!("{count}, moves first") } else { count };
    let mut blocks = vec![banner(galley, table, side, &remark)];
    blocks.extend(rows(galley, scene, units, detail));
    galley.push_run(blocks, 0.65, MOST_ROWS_UNBROKEN);
}

pub fn arrivals(galley: &mut Galley, scene: &Scene, units: &[UnitId], detail: Detail) {
    galley.push_run(rows(galley, scene, units, detail), 0.1, MOST_ROWS_UNBROKEN);
    galley.keep_with_next();
    galley.text_in(galley.theme.aside(), "A unit whose cell has no room comes as soon as it has.");
}

fn banner(galley: &Galley, table: &Table, side: SideId, remark: &str) -> Block {
    let (theme, width) = (galley.theme, galley.width);
    let color = side_color(table, side, theme.ink);
    let remark = theme.aside().colored(palette::on(color)).text(remark, point(width - 0.5, BANNER / 2.0)).right();
    let font = theme.strong().sized(1.05).colored(palette::on(color));
    let name = Lines::new(side_name(table, side), font, width - remark.width() - 1.8);
    let height = name.height() + BANNER - font.leading();
    let strip = Path::of_box(Bounds::sized(Point::ZERO, point(width, height)));
    let mut drawing = Drawing::default();
    drawing.fill(strip.clone(), color);
    if !color.is_dark() {
        drawing.stroke(strip, theme.outline());
    }
    name.all(point(0.5, (BANNER - font.leading()) / 2.0)).chain([remark]).for_each(|text| drawing.text(text));
    Block::new(drawing, height + 0.15)
}

fn rows(galley: &Galley, scene: &Scene, units: &[UnitId], detail: Detail) -> Vec<Block> {
    if let Some(rows) = (detail == Detail::EachUnitInPairs).then(|| pairs(galley, scene, units)).flatten() {
        return rows;
    }
    let groups = match detail {
        Detail::EachUnit | Detail::EachUnitInPairs => units.iter().map(|&unit| vec![unit]).collect(),
        Detail::GroupsWithNames | Detail::GroupsWithCells => like_units(&scene.table, units),
    };
    groups.iter().flat_map(|group| row(galley, scene, group, detail)).collect()
}

/// Each has its name, and below that its cell and its kind. `None` if a name or a cell would not fit.
fn pairs(galley: &Galley, scene: &Scene, units: &[UnitId]) -> Option<Vec<Block>> {
    let (theme, width) = (galley.theme, galley.width);
    let pitch = (width + PAIR_GAP) / 2.0;
    let room = pitch - PAIR_GAP - TEXT_LEFT;
    let entries: Vec<_> = units.iter().map(|&unit| (unit, wording(&scene.table, &[unit], Detail::EachUnit))).collect();
    let (name_font, place_font) = (theme.body(), theme.small().colored(theme.text));
    let kind_font = Font { face: Face::SerifItalic, ..theme.small() };
    let kind_left = |place: &str| place_font.width_of(place) + 0.45;
    if entries.iter().any(|(_, [name, _, place, _])| name_font.width_of(name).max(place_font.width_of(place)) > room) {
        return None;
    }
    // All of a list have their kinds, or none.
    let has_kinds = entries.iter().all(|(_, [_, kind, place, _])| kind_left(place) + kind_font.width_of(kind) <= room);
    let set_row = |pair: &[(UnitId, [String; 4])]| {
        let mut drawing = Drawing::default();
        for ((unit, [name, kind, place, _]), left) in pair.iter().zip([0.0, pitch]) {
            let middle = point(left + ROW / 2.0, PAIRED_ROW / 2.0);
            drawing.place(scene.unit_counter(*unit), Transform::new(0.5 * ROW, 0.0, middle));
            let [upper, lower] = [-0.52, 0.6].map(|down| point(left + TEXT_LEFT, middle.y + down));
            drawing.text(name_font.text(name, upper));
            drawing.text(place_font.text(place, lower));
            if has_kinds {
                drawing.text(kind_font.text(kind, lower + point(kind_left(place), 0.0)));
            }
        }
        drawing.stroke(Path::of_line(&[point(0.0, PAIRED_ROW), point(width, PAIRED_ROW)]), theme.hairline());
        Block::new(drawing, PAIRED_ROW)
    };
    Some(entries.chunks(2).map(set_row).collect())
}

/// Those whose counters read the same, and that come onto the board together.
fn like_units(table: &Table, units: &[UnitId]) -> Vec<Vec<UnitId>> {
    let mut places = FxHashMap::default();
    let mut groups: Vec<Vec<UnitId>> = Vec::new();
    for &unit in units {
        let stats = table.stats(unit);
        let ranges: Vec<_> = stats.weapons().iter().map(|weapon| (weapon.melee, weapon.range)).collect();
        let values = (stats.strength(), stats.allowance(), stats.symbol().map(|symbol| symbol as u8), ranges);
        let likeness = (table.side_of(unit).0, stats.unit.arrives, stats.kind.map(|kind| &kind.name), values);
        let place = *places.entry(likeness).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(unit);
    }
    groups
}

/// "Blue infantry 2" and "Hussars" need no "infantry" or "hussar" after them.
fn says_kind(name: &str, kind: &str) -> bool {
    let (name, kind) = (names::fold(name), names::fold(kind));
    format!(" {name}").contains(&format!(" {kind}"))
}

/// What a row says: a title, its kind after that, something at the right, and a list below.
fn wording(table: &Table, group: &[UnitId], detail: Detail) -> [String; 4] {
    let cell = |unit: UnitId| table.board().name(table.piece(unit).cell);
    let stats = table.stats(group[0]);
    let kind = stats.kind.map(|kind| kind.name.clone());
    let turn = stats.unit.arrives.map(|turn| format!("turn {turn}"));
    if let [only] = *group {
        let place = turn.map_or_else(|| cell(only), |turn| format!("{turn} at {}", cell(only)));
        let kind = kind.filter(|kind| !says_kind(&stats.unit.name, kind));
        return [stats.unit.name.clone(), kind.unwrap_or_default(), place, String::new()];
    }
    let entry = |&unit: &UnitId| match detail {
        Detail::GroupsWithNames => format!("{}\u{a0}at\u{a0}{}", table.unit(unit).name, cell(unit)),
        _ => cell(unit),
    };
    let title = kind.map_or_else(|| counted(group.len(), "unit"), |kind| format!("{} × {kind}", group.len()));
    [title, String::new(), turn.unwrap_or_default(), group.iter().map(entry).collect::<Vec<_>>().join(", ")]
}

/// The counter with what fits beside it, and then a block for each further line.
fn row(galley: &Galley, scene: &Scene, group: &[UnitId], detail: Detail) -> Vec<Block> {
    let (theme, width) = (galley.theme, galley.width);
    let room = width - TEXT_LEFT;
    let [title, kind, mut place, mut list] = wording(&scene.table, group, detail);
    if theme.body().width_of(&place) > 0.5 * room {
        list = std::mem::take(&mut place);
    }
    let place_font = theme.body().sized(0.95).colored(theme.muted);
    let title_room = room - place_font.width_of(&place) - 0.7;
    let title = Lines::new(&title, theme.body(), title_room);
    let mut lines = line_blocks(&title, TEXT_LEFT);
    if let Some(first) = lines.first_mut() {
        let middle = theme.body().leading() / 2.0;
        let name = title.line(0, point(TEXT_LEFT, 0.0));
        let kind = Font { face: Face::SerifItalic, ..theme.small() }
            .text(&kind, point(name.at.x + name.width() + 0.5, middle + 0.06));
        if kind.at.x + kind.width() <= TEXT_LEFT + title_room {
            first.drawing.text(kind);
        }
        first.drawing.text(place_font.text(&place, point(width, middle)).right());
    }
    lines.extend(line_blocks(&Lines::new(&list, theme.small(), room), TEXT_LEFT));

    let mut blocks = lines.split_off(lines.len().min(2));
    let text_height: f64 = lines.iter().map(|line| line.height).sum();
    let mut first = Block::new(Drawing::default(), text_height.max(ROW));
    first.drawing.place(scene.unit_counter(group[0]), Transform::new(0.5 * ROW, 0.0, point(ROW, ROW) / 2.0));
    let mut y = (first.height - text_height) / 2.0;
    for line in lines {
        first.drawing.place(line.drawing, Transform::moving(point(0.0, y)));
        y += line.height;
    }
    first.keeps_with_next = !blocks.is_empty();
    blocks.insert(0, first);
    if let Some(last) = blocks.last_mut() {
        last.height += 0.1;
        last.drawing
            .stroke(Path::of_line(&[point(TEXT_LEFT, last.height), point(width, last.height)]), theme.hairline());
    }
    blocks
}
