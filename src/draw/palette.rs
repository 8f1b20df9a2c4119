//! The colours. Meanings are told apart by blue against orange and by marks, never by red against green.

use super::terrain::motif::flat_by_name;
use crate::color::Color;
use crate::game::Table;
use crate::names;
use crate::rules::{Border, Level, Pattern, Road, SideId, Terrain, TerrainId};

pub const GROUND: Color = Color::hex(0xf7_f2e4);
/// Those of an atlas.
pub const PAPER: Color = Color::hex(0xf8_f3e4);
pub const MEADOW: Color = Color::hex(0xe4_e5b9);
pub const WATER: Color = Color::hex(0x9c_c8dc);
pub const BANK_LINE: Color = Color::hex(0x41_799a);

pub const GRID: Color = Color::hex(0x8c_8676);
pub const INK: Color = Color::hex(0x2b_2d31);
pub const MUTED: Color = Color::hex(0x6b_675d);
pub const REACH: Color = Color::hex(0x1f_72c4);
pub const REACH_LIGHT: Color = Color::hex(0x7c_c4ff);
pub const FIRE_LIGHT: Color = Color::hex(0xff_c04d);
pub const OTHER_LIGHT: Color = Color::hex(0xc2_9cf0);
pub const REACH_TEXT: Color = Color::hex(0x0d_3a6b);
pub const FIRE: Color = Color::hex(0xe0_7b00);
pub const THREAT: Color = Color::hex(0xb0_3060);
pub const OTHER: Color = Color::hex(0x6a_3fa0);
pub const SELECTION: Color = Color::hex(0xff_c933);
/// The halo of a unit that can still act, and the grey that one which cannot is faded with.
pub const READY: Color = Color::hex(0x35_e0a1);
pub const SPENT: Color = Color::hex(0x8f_8f8f);
/// The frame of an objective that nobody holds.
pub const OBJECTIVE: Color = Color::hex(0xb8_8a00);
pub const CONTOUR: Color = Color::hex(0x76_532a);
pub const WIND: Color = Color::hex(0x1f_5f8b);

const EARTH: Color = Color::hex(0x9a_6b32);
const RIVER: Color = Color::hex(0x4f_94c4);
const WALL: Color = Color::hex(0x45_413b);
const HEDGE: Color = Color::hex(0x55_7a3f);
const BANK: Color = Color::hex(0x9a_7b4f);

const SIDES: [u32; 8] = [0x1f_64a8, 0xc4_4a1c, 0x2e_8b62, 0x8e_5aa8, 0xb8_8a00, 0x4a_4f57, 0xcc_79a7, 0x8a_6238];
const TERRAINS: [u32; 8] = [0xd8_c9a3, 0xb7_cfb0, 0xb9_cde0, 0xdd_bfb0, 0xcf_c2dc, 0xe6_dc9e, 0xaf_d3cf, 0xc9_c5bd];
/// Clear ground at each level from 1.
const HEIGHTS: [u32; 9] =
    [0xee_e0b6, 0xe3_cb96, 0xd7_b67d, 0xcb_a26b, 0xbf_9060, 0xb2_815b, 0x9c_6d52, 0x87_5d4b, 0x72_5046];
/// The same above the meadow.
const UPLANDS: [u32; 9] =
    [0xe6_d49a, 0xd6_b679, 0xc8_a068, 0xba_8e5e, 0xad_8058, 0xa0_7454, 0x91_6850, 0x82_5d4c, 0x72_5248];
const HATCHES: [Pattern; 5] =
    [Pattern::Hatch, Pattern::Dots, Pattern::BackHatch, Pattern::Stripes, Pattern::CrossHatch];

pub fn terrain(id: TerrainId, terrain: &Terrain) -> Color {
    let by_place =
        || id.0.checked_sub(1).map_or(GROUND, |place| Color::hex(TERRAINS[usize::from(place) % TERRAINS.len()]));
    terrain.color.or_else(|| Some(flat_by_name(terrain)?.0)).unwrap_or_else(by_place)
}

/// Clear ground takes a level's own colour. Any other is only tinged, so that it is still known.
pub fn raised(fill: Color, level: Level) -> Color {
    let Some(place) = level.get().checked_sub(1) else { return fill };
    if fill == GROUND || fill == MEADOW {
        return Color::hex(if fill == MEADOW { UPLANDS } else { HEIGHTS }[usize::from(place)]);
    }
    fill.mixed(EARTH.with_opacity(fill.opacity()), 0.11 + 0.045 * f64::from(place))
}

/// A terrain with no pattern of its own or of its name is plain in colour, and hatched without it.
pub fn pattern(id: TerrainId, terrain: &Terrain, has_color: bool) -> Pattern {
    let hatch = match id.0.checked_sub(1) {
        Some(place) if !has_color => Some(HATCHES[usize::from(place) % HATCHES.len()]),
        _ => None,
    };
    terrain.pattern.or_else(|| Some(flat_by_name(terrain)?.1)).or(hatch).unwrap_or(Pattern::Plain)
}

pub fn is_water(border: &Border) -> bool {
    names::has_word(&border.name, &["river", "stream", "brook", "creek", "canal", "ford", "shallows"])
}

pub fn border(border: &Border) -> Color {
    match border.color {
        Some(own) => own,
        None if is_water(border) => RIVER,
        None if border.impassable => WALL,
        None if border.blocks_sight => HEDGE,
        None => BANK,
    }
}

/// That of a one-way border in an atlas.
pub fn scarp(border: &Border) -> Color {
    border.color.unwrap_or(if border.impassable { Color::hex(0x5c_4226) } else { BANK })
}

pub fn road(road: &Road) -> Color {
    road.color.unwrap_or(Color::hex(0xe9_d3a1))
}

/// Its own colour, the one it is named after, or else the first that no side is named after.
pub fn side(table: &Table, SideId(side): SideId) -> Color {
    let own = |side: &crate::scenario::Side| side.color.or_else(|| Color::named(&side.name));
    own(&table.sides()[side]).unwrap_or_else(|| {
        let taken: Vec<Color> = table.sides().iter().take(SIDES.len() - 1).filter_map(own).collect();
        let free = SIDES.into_iter().map(Color::hex).filter(|color| !taken.contains(color));
        free.cycle()
            .nth(table.sides()[..side.min(SIDES.len())].iter().filter(|side| own(side).is_none()).count())
            .unwrap_or(INK)
    })
}

/// Black or white, whichever reads on `ground`.
pub fn on(ground: Color) -> Color {
    if ground.is_dark() { Color::WHITE } else { INK }
}
