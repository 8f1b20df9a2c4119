//! What a terrain's name says that it is.

use crate::color::Color;
use crate::names::{Words, has_word};
use crate::rules::{Pattern, Terrain, is_ford};

/// What an atlas draws on a terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motif {
    Open,
    Woods,
    Firs,
    Orchard,
    Marsh,
    Water,
    Shoal,
    Mountains,
    Hills,
    Town,
    Camp,
    Ruins,
    Paving,
    Fields,
    Dunes,
    Scrub,
    Snow,
    Cloud,
    Stars,
    Rocks,
    /// One of the patterns that are only lines.
    Hatched(Pattern),
}

/// How many symbols a terrain has, or how close its lines are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Density {
    Sparse,
    #[default]
    Usual,
    Dense,
}

struct Usual {
    words: &'static [&'static str],
    motif: Motif,
    in_atlas: u32,
    /// In the flat style. With none, a terrain is told by its place in the list.
    flat: Option<(u32, Pattern)>,
}

const fn usual(words: &'static [&'static str], motif: Motif, in_atlas: u32, flat: Option<(u32, Pattern)>) -> Usual {
    Usual { words, motif, in_atlas, flat }
}

const TREES: Option<(u32, Pattern)> = Some((0xa3_c08c, Pattern::Trees));
const WAVES: Option<(u32, Pattern)> = Some((0xa4_c8e1, Pattern::Waves));
const PEAKS: Option<(u32, Pattern)> = Some((0xb9_b2a8, Pattern::Peaks));
const HOUSES: Option<(u32, Pattern)> = Some((0xd9_b8a6, Pattern::Houses));
const DOTS: Option<(u32, Pattern)> = Some((0xea_dcb0, Pattern::Dots));

const FORD: Usual = usual(&[], Motif::Shoal, 0xc6_e0e0, Some((0xd3_e6ee, Pattern::Dots)));

/// The first that has a word of the name counts, so an "asteroid field" is no farm.
const USUAL: [Usual; 24] = [
    usual(&["pine", "fir", "conifer", "spruce", "taiga", "pinewood"], Motif::Firs, 0x7c_a07c, TREES),
    usual(&["orchard", "grove", "vineyard", "plantation"], Motif::Orchard, 0xc6_d39a, TREES),
    usual(&["jungle", "rainforest"], Motif::Woods, 0x62_9463, TREES),
    usual(&["wood", "forest", "tree", "copse", "thicket"], Motif::Woods, 0x85_a56b, TREES),
    usual(
        &["marsh", "swamp", "bog", "boggy", "fen", "wetland", "mire"],
        Motif::Marsh,
        0xb6_d1b6,
        Some((0xc3_d6c2, Pattern::Reeds)),
    ),
    usual(&["shoal", "reef", "sandbank"], Motif::Shoal, 0xc6_e0e0, None),
    usual(&["sea", "ocean"], Motif::Water, 0x84_b6d6, WAVES),
    usual(&["water", "lake", "river", "pond", "tarn", "loch", "lagoon", "pool"], Motif::Water, 0x9c_c8dc, WAVES),
    usual(&["asteroid", "debris", "meteor"], Motif::Rocks, 0x33_3549, None),
    usual(&["nebula"], Motif::Cloud, 0x5a_3f7c, None),
    usual(&["space", "void", "star"], Motif::Stars, 0x16_1b33, None),
    usual(&["mountain", "rock", "crag", "craggy", "cliff", "peak"], Motif::Mountains, 0xc0_b5a4, PEAKS),
    usual(&["hill", "ridge", "height", "slope"], Motif::Hills, 0xe0_c48e, Some((0xe0_c694, Pattern::Hills))),
    usual(&["ruin", "rubble"], Motif::Ruins, 0xcd_c4b2, None),
    usual(&["street", "road", "square", "plaza", "pavement", "courtyard"], Motif::Paving, 0xdc_d6c6, None),
    usual(
        &["town", "village", "city", "cities", "building", "house", "fort", "fortress", "hamlet"],
        Motif::Town,
        0xe0_c9a8,
        HOUSES,
    ),
    usual(&["camp", "tent"], Motif::Camp, 0xd8_c29c, None),
    usual(&["ice", "icy", "glacier"], Motif::Snow, 0xd5_e8f0, None),
    usual(&["snow", "tundra"], Motif::Snow, 0xf4_f7f8, None),
    usual(&["cloud", "fog", "mist", "smoke"], Motif::Cloud, 0xe9_edf2, None),
    usual(&["sand", "desert", "beach", "dune"], Motif::Dunes, 0xf0_dca4, DOTS),
    usual(&["rough", "scrub", "heath", "moor", "brush"], Motif::Scrub, 0xcf_c897, DOTS),
    usual(&["lava", "magma"], Motif::Rocks, 0xc9_5a2e, None),
    usual(
        &["field", "crop", "farm", "cornfield", "wheat"],
        Motif::Fields,
        0xeb_db98,
        Some((0xee_e0a3, Pattern::Stripes)),
    ),
];

fn by_name(terrain: &Terrain) -> Option<&'static Usual> {
    let name = Words::of(&terrain.name);
    if is_ford(&terrain.name) { Some(&FORD) } else { USUAL.iter().find(|usual| name.has_any(usual.words)) }
}

/// The colour and the pattern that a terrain's name suggests for the flat style.
pub fn flat_by_name(terrain: &Terrain) -> Option<(Color, Pattern)> {
    by_name(terrain)?.flat.map(|(rgb, pattern)| (Color::hex(rgb), pattern))
}

/// With the colour that goes with it, if any does. A terrain's own pattern wins, unless its name only says it better.
pub fn motif(terrain: &Terrain) -> (Motif, Option<Color>) {
    let agrees = |usual: &&Usual| match terrain.pattern {
        None | Some(Pattern::Dots) => true,
        Some(Pattern::Waves) if matches!(usual.motif, Motif::Cloud | Motif::Shoal) => true,
        Some(Pattern::Houses) if matches!(usual.motif, Motif::Camp | Motif::Ruins) => true,
        own => own == usual.flat.map(|(_, pattern)| pattern),
    };
    if let Some(usual) = by_name(terrain).filter(agrees) {
        return (usual.motif, Some(Color::hex(usual.in_atlas)));
    }
    let motif = match terrain.pattern {
        None if terrain.color.is_some_and(is_night) => Motif::Stars,
        None | Some(Pattern::Plain) => Motif::Open,
        Some(Pattern::Trees) => Motif::Woods,
        Some(Pattern::Waves) => Motif::Water,
        Some(Pattern::Hills) => Motif::Hills,
        Some(Pattern::Peaks) => Motif::Mountains,
        Some(Pattern::Houses) => Motif::Town,
        Some(Pattern::Reeds) => Motif::Marsh,
        Some(Pattern::Dots) => Motif::Dunes,
        Some(lines) => Motif::Hatched(lines),
    };
    (motif, USUAL.iter().rfind(|usual| usual.motif == motif).map(|usual| Color::hex(usual.in_atlas)))
}

/// Nearly black, and no warmer than grey.
fn is_night(Color([red, green, blue, _]): Color) -> bool {
    red.max(green) < 56 && blue >= red
}

pub fn density_by_name(terrain: &Terrain) -> Density {
    if has_word(&terrain.name, &["light", "open", "sparse", "thin", "scattered", "shallow", "low", "hamlet"]) {
        Density::Sparse
    } else if has_word(&terrain.name, &["heavy", "dense", "thick", "deep", "dark", "high", "city"]) {
        Density::Dense
    } else {
        Density::Usual
    }
}
