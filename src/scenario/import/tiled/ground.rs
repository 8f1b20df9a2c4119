//! Finds each cell's ground: its topmost tile that is not a grid, a number, a road or a marker laid over it.

use super::layers::Role;
use super::pictures::Look;
use super::stack::{Frame, Stack, TileKind, UnpackedLayer};
use crate::names::{Words, counted};
use crate::scenario::import::notes::{Notes, listed, quoted};
use std::collections::BTreeSet;

/// Words for what stands on the ground, however much of it the picture hides.
const PIECE_WORDS: [&str; 6] = ["unit", "counter", "piece", "token", "army", "fog"];
/// Words for what is drawn with the ground showing round it. They decide only where there is no picture to judge by.
const OVERLAY_WORDS: [&str; 36] = [
    "grid",
    "hexgrid",
    "gridline",
    "line",
    "outline",
    "number",
    "numbering",
    "hexnumber",
    "coord",
    "coordinate",
    "label",
    "text",
    "road",
    "rail",
    "railway",
    "railroad",
    "track",
    "trail",
    "path",
    "river",
    "stream",
    "bridge",
    "hexside",
    "border",
    "boundary",
    "boundaries",
    "marker",
    "flag",
    "objective",
    "deployment",
    "zone",
    "overlay",
    "highlight",
    "shadow",
    "decor",
    "decoration",
];
/// A layer that would hide this much of the ground was not painted to hide it.
const BLANKET_SHARE: f64 = 0.9;

/// What is known of one kind of tile.
pub struct Evidence<'a> {
    pub look: Option<Look>,
    pub name: Option<&'a str>,
    pub tileset: &'a str,
}

fn has_word(name: &str, words: &[&str]) -> bool {
    Words::of_identifier(name).has_singular_or_plural(words)
}

/// What a tile is when it is laid over the ground.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Solid,
    SeeThrough,
    /// It has no picture, and its name suggests an overlay.
    LikelyOverlay,
    Unknown,
}

impl Evidence<'_> {
    fn verdict(&self) -> Verdict {
        match self.look {
            Some(look) if look.is_see_through => Verdict::SeeThrough,
            Some(_) => Verdict::Solid,
            None if has_word(self.name.unwrap_or(self.tileset), &OVERLAY_WORDS) => Verdict::LikelyOverlay,
            None => Verdict::Unknown,
        }
    }
}

/// Why a whole layer is not terrain.
#[derive(Clone, Copy, PartialEq)]
enum LayerVerdict {
    Certain(&'static str),
    /// For the tiles that have no picture.
    Likely(&'static str),
    No,
}

pub struct GroundTiles<'a> {
    frame: Frame,
    evidence: &'a [Evidence<'a>],
    verdicts: Vec<Verdict>,
    lacks_pictures: bool,
    /// Row by row.
    pub cells: Vec<Option<TileKind>>,
    /// The places among the map's tile layers of those that gave any terrain.
    pub used_layers: BTreeSet<usize>,
    /// The first tile that was laid, and whether any other kind was.
    first_kind: Option<TileKind>,
    is_varied: bool,
    filled: usize,
    covered: usize,
    outside: usize,
}

impl<'a> GroundTiles<'a> {
    /// `evidence` has an entry for each kind of tile in the stack.
    pub fn find(stack: &Stack, frame: Frame, evidence: &'a [Evidence<'a>], notes: &mut Notes) -> Self {
        let mut ground = Self {
            frame,
            evidence,
            verdicts: evidence.iter().map(Evidence::verdict).collect(),
            lacks_pictures: evidence.iter().any(|tile| tile.look.is_none()),
            cells: vec![None; (frame.cols * frame.rows) as usize],
            used_layers: BTreeSet::new(),
            first_kind: None,
            is_varied: false,
            filled: 0,
            covered: 0,
            outside: 0,
        };
        for layer in &stack.layers {
            ground.lay(layer, notes);
        }
        if ground.covered > 0 {
            let used = stack.layers.iter().filter(|layer| ground.used_layers.contains(&layer.place));
            notes
                .terrain(format_args!(
                    "{} covered by a higher layer: a cell takes its topmost tile in {}",
                    counted(ground.covered, "tile"),
                    listed(used.map(|layer| quoted(&layer.source.name)))
                ))
                .advise("--layer chooses among them");
        }
        if ground.outside > 0 {
            notes.terrain(format_args!("{} outside the map: left out", counted(ground.outside, "tile")));
        }
        ground
    }

    fn lay(&mut self, layer: &UnpackedLayer, notes: &mut Notes) {
        // The lowest tiles are the ground, whatever they look like.
        let is_judged = layer.source.role == Role::Judged && self.filled > 0;
        let overlay = if is_judged { self.judge(layer) } else { LayerVerdict::No };
        let mut is_used = false;
        let mut passed_over = PassedOver::default();
        layer.for_each_tile(|coord, kind| {
            let reason = match (overlay, self.verdicts[kind.place()]) {
                _ if !is_judged => None,
                (LayerVerdict::Certain(reason), _) => Some(reason),
                (_, Verdict::Solid) | (LayerVerdict::No, Verdict::Unknown) => None,
                (_, Verdict::SeeThrough) => Some("they are see-through"),
                (LayerVerdict::Likely(reason), _) => Some(reason),
                (LayerVerdict::No, Verdict::LikelyOverlay) => {
                    Some("they have no pictures, and are named as see-through")
                }
            };
            match (reason, self.frame.place_of(coord)) {
                (_, None) => self.outside += 1,
                (Some(reason), Some(_)) => passed_over.add(kind, reason),
                (None, Some(place)) => {
                    self.put(place, kind);
                    is_used = true;
                }
            }
        });
        if is_used {
            self.used_layers.insert(layer.place);
        }
        passed_over.report(&layer.source.name, self.evidence, notes);
    }

    fn put(&mut self, place: usize, kind: TileKind) {
        match self.cells[place].replace(kind) {
            Some(_) => self.covered += 1,
            None => self.filled += 1,
        }
        self.is_varied |= *self.first_kind.get_or_insert(kind) != kind;
    }

    fn judge(&self, layer: &UnpackedLayer) -> LayerVerdict {
        let is_named = |words: &[&str]| layer.source.layer.placing.path.iter().any(|name| has_word(name, words));
        if layer.source.is_translucent() {
            LayerVerdict::Certain("the layer is see-through")
        } else if is_named(&PIECE_WORDS) {
            LayerVerdict::Certain("by its name, the layer holds what stands on the ground")
        } else if is_named(&OVERLAY_WORDS) {
            LayerVerdict::Likely("they have no pictures, and by its name the layer is see-through")
        } else if self.lacks_pictures && self.is_blanket(layer) {
            LayerVerdict::Likely(
                "they have no pictures, and would hide nearly all the ground, so are taken as see-through",
            )
        } else {
            LayerVerdict::No
        }
    }

    /// Whether tiles without pictures lie over nearly all the ground. Over a plain fill they may be the real map,
    /// unless they are all alike, as a grid is, or all nameless and different, as hex numbers are.
    fn is_blanket(&self, layer: &UnpackedLayer) -> bool {
        let mut hiding = 0;
        let mut kinds = KindSet::default();
        layer.for_each_tile(|coord, kind| {
            let is_over_ground = self.frame.place_of(coord).is_some_and(|place| self.cells[place].is_some());
            if is_over_ground && self.verdicts[kind.place()] == Verdict::Unknown {
                hiding += 1;
                kinds.add(kind);
            }
        });
        let is_nameless = kinds.all.iter().all(|kind| self.evidence[kind.place()].name.is_none());
        let is_pattern = is_nameless && (kinds.all.len() == 1 || kinds.all.len() == hiding);
        hiding as f64 >= BLANKET_SHARE * self.filled as f64 && (self.is_varied || is_pattern)
    }
}

/// Every tile of a layer is added to one of these, so it does no hashing.
#[derive(Default)]
struct KindSet {
    all: Vec<TileKind>,
    /// By the kind's place.
    has: Vec<bool>,
}

impl KindSet {
    /// Whether the kind is new.
    fn add(&mut self, kind: TileKind) -> bool {
        if self.has.len() <= kind.place() {
            self.has.resize(kind.place() + 1, false);
        }
        let is_new = !self.has[kind.place()];
        if is_new {
            self.has[kind.place()] = true;
            self.all.push(kind);
        }
        is_new
    }
}

/// The tiles of one layer that are not terrain.
#[derive(Default)]
struct PassedOver {
    count: usize,
    kinds: KindSet,
    reasons: BTreeSet<&'static str>,
}

impl PassedOver {
    fn add(&mut self, kind: TileKind, reason: &'static str) {
        self.count += 1;
        if self.kinds.add(kind) {
            self.reasons.insert(reason);
        }
    }

    fn report(self, layer: &str, evidence: &[Evidence], notes: &mut Notes) {
        if self.count == 0 {
            return;
        }
        let names: BTreeSet<&str> = self.kinds.all.iter().filter_map(|kind| evidence[kind.place()].name).collect();
        let names = if names.is_empty() { String::new() } else { format!(" ({})", listed(names)) };
        notes
            .terrain(format_args!(
                "not counted as terrain: {}{names} on the layer {}, since {}",
                counted(self.count, "tile"),
                quoted(layer),
                Vec::from_iter(self.reasons).join(", or ")
            ))
            .advise("every tile counts on layers chosen with --layer");
    }
}
