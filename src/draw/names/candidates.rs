//! The ways that a name could be set, and the places where it could lie.

use super::capsule::Capsule;
use super::feature::Feature;
use crate::draw::Text;
use crate::geometry::{Point, Transform, point};

pub const MOST_TYPED_LINES: usize = 8;
pub const MOST_CHARS_OF_A_LINE: usize = 300;
/// In ems: from one line to the next, and from the middle of a line to beyond its halo.
const LEADING: f64 = 1.12;
const HALF_HEIGHT: f64 = 0.66;
/// In cell widths: the longest line, and the step between places.
const LONGEST_LINE: f64 = 3.4;
const STEP: f64 = 0.125;
/// From one end of a bent name to the other.
const MOST_DEGREES_OF_BEND: f64 = 64.0;

pub struct Candidate {
    /// Its place among the name's settings.
    pub setting: usize,
    pub place: Transform,
    /// What is known of its cost without looking at the map.
    pub least_cost: f64,
}

/// A name's lines about the origin, and the room that they take.
#[derive(Clone, Debug)]
pub struct Setting {
    pub lines: Vec<Text>,
    pub room: Vec<Capsule>,
    /// How much worse it is than the name on one line at its full size.
    pub cost: f64,
}

impl Setting {
    fn new(lines: Vec<Text>, cost: f64) -> Self {
        let mut room = Vec::new();
        for line in &lines {
            let ems = line.shaped().width;
            let pieces = if line.bend == 0.0 { 1 } else { 4 };
            let along = |n: u8| line.frame_at((f64::from(n) / f64::from(pieces) - 0.5) * (ems - 0.3).max(0.0)).offset;
            room.extend((0..pieces).map(|n| Capsule {
                from: along(n),
                to: along(n + 1),
                radius: HALF_HEIGHT * line.size,
            }));
        }
        Self { lines, room, cost }
    }

    fn stacked(lines: &[String], feature: Feature, size: f64, cost: f64) -> Self {
        let top = -(lines.len() as f64 - 1.0) / 2.0;
        let set = |(line, number): (&String, u32)| Text {
            at: point(0.0, (top + f64::from(number)) * LEADING * size),
            ..feature.lettered(line, size)
        };
        Self::new(lines.iter().zip(0..).map(set).collect(), cost)
    }

    /// How far it reaches from the origin.
    pub fn radius(&self) -> f64 {
        self.room.iter().map(|room| room.from.length().max(room.to.length()) + room.radius).fold(0.0, f64::max)
    }

    pub fn scaled(&self, by: f64) -> Self {
        let line = |line: &Text| Text { at: line.at * by, size: line.size * by, ..line.clone() };
        let room = |room: &Capsule| Capsule { from: room.from * by, to: room.to * by, radius: room.radius * by };
        Self {
            lines: self.lines.iter().map(line).collect(),
            room: self.room.iter().map(room).collect(),
            cost: self.cost,
        }
    }

    /// `curvature` is in radians a millimetre. `None` if it has several lines.
    pub fn bent(&self, curvature: f64) -> Option<Self> {
        let [line] = &self.lines[..] else { return None };
        let most = MOST_DEGREES_OF_BEND / line.shaped().width.max(4.0);
        let bend = (curvature * line.size).to_degrees().clamp(-most, most);
        // A turned name always has some bend, which is what keeps it in one piece when it is copied.
        let bend = if bend.abs() < 0.01 { 0.01 } else { bend };
        Some(Self::new(vec![Text { bend, ..line.clone() }], self.cost))
    }
}

/// On the lines that it was typed on and on more, each at its full size and smaller.
pub fn settings(words: &str, feature: Feature, cell_width: f64) -> Vec<Setting> {
    let typed: Vec<&str> =
        words.lines().map(str::trim).filter(|line| !line.is_empty()).take(MOST_TYPED_LINES).collect();
    let longest = typed.iter().map(|line| line.chars().count().min(MOST_CHARS_OF_A_LINE)).max().unwrap_or(0);
    // A long text starts as a block some five times as wide as it is high.
    let fewest_parts = if longest > 32 { (longest as f64 / 12.0).sqrt().ceil() as usize } else { 1 };
    let mut settings: Vec<Setting> = Vec::new();
    let mut last_count = 0;
    for (parts, cost) in (fewest_parts..).zip([0.0, 0.45, 1.1]) {
        let lines: Vec<String> = typed.iter().flat_map(|line| broken(line, longest.div_ceil(parts))).collect();
        if std::mem::replace(&mut last_count, lines.len()) == lines.len() {
            continue;
        }
        let whole = Setting::stacked(&lines, feature, feature.size() * cell_width, cost);
        let fit = (LONGEST_LINE * cell_width / (2.0 * whole.radius())).min(1.0);
        for scale in [1.0, 0.85, 0.7, 0.55].map(|scale| scale * fit) {
            settings.push(Setting { cost: cost + 6.0 * (1.0 - scale), ..whole.scaled(scale) });
        }
    }
    settings
}

/// Into lines as near to `length` characters as its words allow.
fn broken(line: &str, length: usize) -> Vec<String> {
    let line: String = line.chars().take(MOST_CHARS_OF_A_LINE).collect();
    let mut lines: Vec<String> = Vec::new();
    for word in line.split_whitespace() {
        match lines.last_mut() {
            Some(last) if last.chars().count() + word.chars().count().div_ceil(2) <= length => {
                *last += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Level places round `anchor`, out to where the name just stands clear of its cell's neighbours.
pub fn places_around(anchor: Point, setting: &Setting, cell_width: f64) -> impl Iterator<Item = Transform> + use<> {
    let across = (setting.radius() + 1.1 * cell_width) / 8.0;
    let offsets = (-10..=10).flat_map(|y| (-8..=8).map(move |x| (f64::from(x), f64::from(y))));
    offsets.map(move |(x, y)| Transform::moving(anchor + point(x * across, y * STEP * cell_width)))
}

/// Level places out to `reach` each way, for a name that has no room near `anchor`.
pub fn places_within(anchor: Point, reach: f64) -> impl Iterator<Item = Transform> {
    let offsets = (-28..=28).flat_map(|y| (-14..=14).map(move |x| point(f64::from(x) / 14.0, f64::from(y) / 28.0)));
    offsets.map(move |offset| Transform::moving(anchor + offset * reach))
}
