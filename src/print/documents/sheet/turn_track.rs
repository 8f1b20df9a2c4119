//! A box for each turn, with the counters of the units that arrive in it.

use crate::draw::{Align, Drawing, Path, Scene, Text};
use crate::geometry::{Bounds, Point, Transform, point};
use crate::print::typeset::block::{Block, even_rows};
use crate::print::typeset::galley::Galley;
use crate::print::typeset::prose::Prose;
use crate::print::typeset::theme::Theme;
use crate::rules::UnitId;
use std::collections::BTreeMap;

/// On the sheet, where it is read and holds no marker.
pub const SMALL_BOX: Point = point(1.85, NUMBER_HEIGHT);
const NUMBER_HEIGHT: f64 = 2.0;
const ARRIVAL_HEIGHT: f64 = 1.9;
const TURNS_WITHOUT_A_LIMIT: u32 = 10;
/// A longer game's track skips to its last turn.
const MOST_BOXES: u32 = 60;

pub fn turn_track(galley: &mut Galley, scene: &Scene, least_box: Point) {
    let table = &scene.table;
    let mut arriving: BTreeMap<u32, Vec<UnitId>> = BTreeMap::new();
    for unit in (0..table.pieces().len()).map(UnitId) {
        if let Some(turn) = table.unit(unit).arrives {
            arriving.entry(turn).or_default().push(unit);
        }
    }
    let limit = table.scenario().victory.as_ref().and_then(|victory| victory.turns);
    let boxes = boxes(limit, arriving.keys().copied().max());
    let rows = even_rows(&boxes, (galley.width / least_box.x) as usize);
    let across = rows.clone().next().map_or(1, <[_]>::len);
    let width = (galley.width / across as f64).min(2.0 * least_box.x);
    let units_of = |turn: Option<u32>| turn.and_then(|turn| arriving.get(&turn)).map_or(&[][..], Vec::as_slice);
    let theme = galley.theme;
    let set_row = |row: &[Option<u32>]| {
        let has_arrivals = row.iter().any(|&turn| !units_of(turn).is_empty());
        let height = least_box.y.max(NUMBER_HEIGHT + if has_arrivals { ARRIVAL_HEIGHT } else { 0.0 });
        let mut drawing = Drawing::default();
        for (place, &turn) in row.iter().enumerate() {
            let frame = Bounds::sized(point(place as f64 * width, 0.0), point(width, height));
            drawing.append(numbered_box(frame, turn, turn.is_some() && turn == limit, theme));
            drawing.append(arrivals_in(frame, scene, units_of(turn)));
        }
        Block::new(drawing, height)
    };
    galley.heading("Turn track");
    galley.push_run(rows.map(set_row).collect(), 0.3, usize::MAX);
}

/// `None` stands for the turns that are not shown.
fn boxes(limit: Option<u32>, last_arrival: Option<u32>) -> Vec<Option<u32>> {
    match limit {
        Some(last) if last <= MOST_BOXES => (1..=last.max(1)).map(Some).collect(),
        Some(last) => (1..MOST_BOXES - 1).map(Some).chain([None, Some(last)]).collect(),
        None => {
            let shown = last_arrival.unwrap_or(0).clamp(TURNS_WITHOUT_A_LIMIT - 1, MOST_BOXES - 1);
            (1..=shown).map(Some).chain([None]).collect()
        }
    }
}

pub fn numbered_box(frame: Bounds, turn: Option<u32>, is_last: bool, theme: Theme) -> Drawing {
    let mut drawing = Drawing::default();
    let (fill, font) = match is_last {
        true => (theme.tint.mixed(theme.accent, 0.2), theme.strong().colored(theme.accent)),
        false => (theme.tint, theme.strong()),
    };
    drawing.shape(Path::of_box(frame), fill, theme.outline());
    let number = turn.map_or("…".to_owned(), |turn| turn.to_string());
    let text = font.text(&number, point(frame.center().x, frame.min.y + NUMBER_HEIGHT / 2.0));
    drawing.text(Text { align: Align::Center, ..text }.within(0.85 * frame.size().x));
    drawing
}

/// A counter for each side that gets any. The list of arrivals has the rest.
fn arrivals_in(frame: Bounds, scene: &Scene, units: &[UnitId]) -> Drawing {
    let mut shown = units.to_vec();
    shown.sort_by_key(|&unit| scene.table.side_of(unit));
    shown.dedup_by_key(|unit| scene.table.side_of(*unit));
    let pitch = (0.94 * frame.size().x / shown.len() as f64).min(frame.size().y - NUMBER_HEIGHT);
    let mut drawing = Drawing::default();
    for (place, &unit) in shown.iter().enumerate() {
        let x = frame.center().x + (place as f64 - (shown.len() - 1) as f64 / 2.0) * pitch;
        let middle = point(x, (frame.min.y + NUMBER_HEIGHT + frame.max.y) / 2.0 - 0.15);
        drawing.place(scene.unit_counter(unit), Transform::new(0.5 * pitch, 0.0, middle));
    }
    drawing
}
