//! A look for each terrain, and no two alike.
//!
//! Each depends only on the terrains before it, so adding one changes no other.

use super::motif::{Density, Motif, density_by_name, motif};
use crate::color::Color;
use crate::draw::palette;
use crate::rules::{Pattern, Terrain, TerrainId};
use rustc_hash::{FxHashMap, FxHashSet};

/// Colours that are nearer than this, channel by channel as a distance, cannot be told apart in print.
const ALIKE: f64 = 16.0;
const CLEARLY_APART: f64 = 28.0;
/// A colour is compared with those of so many terrains before it.
const MOST_COMPARED: usize = 64;
const LINES: [Pattern; 4] = [Pattern::Stripes, Pattern::Hatch, Pattern::BackHatch, Pattern::CrossHatch];
const TINTS: [u32; 6] = [0x1e_2a18, 0xff_fbe8, 0xc8_7828, 0x28_64a0, 0x96_3c82, 0xdc_d228];

/// What a look is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Medium {
    Flat,
    Atlas,
    /// Black on white.
    Lines,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub color: Color,
    pub marks: Marks,
}

impl Look {
    pub fn is_wet(self) -> bool {
        matches!(self.marks.motif, Motif::Water | Motif::Shoal)
    }
}

/// All but the colour. An atlas draws the motif, and the other styles the pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marks {
    pub motif: Motif,
    pub pattern: Pattern,
    pub density: Density,
    /// From 1: which lines lie under the rest, where nothing else tells it from another.
    pub underlay: u16,
}

impl Marks {
    /// The degrees and the spacing, in cells, of the lines beneath.
    pub fn underlay_lines(self) -> Option<(f64, f64)> {
        let place = self.underlay.checked_sub(1)?;
        // Twelve slants, each far from the one before and none that of a pattern.
        Some((97.0 + 75.0 * f64::from(place % 12), 0.11 + 0.045 * f64::from(place / 12 % 8)))
    }

    fn is_blank(self) -> bool {
        self.motif == Motif::Open && self.pattern == Pattern::Plain
    }
}

/// By terrain.
pub fn looks(terrains: &[Terrain], medium: Medium) -> Vec<Look> {
    let mut looks: Vec<Look> = Vec::with_capacity(terrains.len());
    let mut taken: FxHashSet<Marks> = FxHashSet::default();
    let mut underlays: FxHashMap<Marks, u16> = FxHashMap::default();
    let mut given: FxHashMap<(Option<Color>, Pattern), Look> = FxHashMap::default();
    for (terrain, id) in terrains.iter().zip(0..) {
        let mut look = wanted(TerrainId(id), terrain, medium);
        let own = terrain.pattern.filter(|_| terrain.color.is_some()).map(|pattern| (terrain.color, pattern));
        if let Some(&same) = own.and_then(|own| given.get(&own)) {
            looks.push(same);
            continue;
        }
        let earlier = &looks[looks.len().saturating_sub(MOST_COMPARED)..];
        let is_alike = |other: &Look| other.marks == look.marks && distance(other.color, look.color) < ALIKE;
        if taken.contains(&look.marks) && (medium == Medium::Lines || earlier.iter().any(is_alike)) {
            let density = density_by_name(terrain);
            if terrain.color.is_none() {
                look.color = shade_apart(look.color, density, earlier);
            }
            look.marks = marks_apart(look.marks, density, &taken, &mut underlays);
        }
        taken.insert(look.marks);
        given.extend(own.map(|own| (own, look)));
        looks.push(look);
    }
    looks
}

fn wanted(id: TerrainId, terrain: &Terrain, medium: Medium) -> Look {
    let plain = Marks { motif: Motif::Open, pattern: Pattern::Plain, density: Density::Usual, underlay: 0 };
    if medium != Medium::Atlas {
        let pattern = palette::pattern(id, terrain, medium == Medium::Flat);
        return Look { color: palette::terrain(id, terrain), marks: Marks { pattern, ..plain } };
    }
    let (motif, usual_color) = motif(terrain);
    // A pale tint alone would be lost among the patches of a meadow.
    let is_unknown = motif == Motif::Open && terrain.color.is_none() && terrain.pattern.is_none() && id.0 > 0;
    let motif = if is_unknown { Motif::Hatched(LINES[usize::from(id.0) % LINES.len()]) } else { motif };
    let density = if motif == Motif::Open { Density::Usual } else { density_by_name(terrain) };
    let usual = usual_color.unwrap_or(if id.0 == 0 { palette::MEADOW } else { palette::terrain(id, terrain) });
    let usual = match density {
        Density::Sparse if !usual.is_dark() => usual.mixed(Color::hex(TINTS[1]), 0.18),
        Density::Dense if motif == Motif::Water => usual.mixed(Color::hex(0x1c_5a9c), 0.33),
        Density::Dense if motif != Motif::Town => usual.mixed(Color::hex(0x10_3030), 0.2),
        _ => usual,
    };
    Look { color: terrain.color.unwrap_or(usual), marks: Marks { motif, density, ..plain } }
}

fn shade_apart(color: Color, density: Density, earlier: &[Look]) -> Color {
    let tints = TINTS.iter().skip(usize::from(density == Density::Sparse));
    let mut shades = [0.2, 0.34].into_iter().flat_map(|share| tints.clone().map(move |&tint| (tint, share)));
    let is_apart = |shade: &Color| earlier.iter().all(|other| distance(other.color, *shade) >= CLEARLY_APART);
    shades.find_map(|(tint, share)| Some(color.mixed(Color::hex(tint), share)).filter(is_apart)).unwrap_or(color)
}

/// `underlays` counts those that each kind of marks has been given.
fn marks_apart(marks: Marks, named: Density, taken: &FxHashSet<Marks>, underlays: &mut FxHashMap<Marks, u16>) -> Marks {
    let densities = [named, Density::Dense, Density::Sparse].map(|density| Marks { density, ..marks });
    densities.into_iter().find(|other| !marks.is_blank() && !taken.contains(other)).unwrap_or_else(|| {
        let count = underlays.entry(marks).or_default();
        *count += 1;
        Marks { underlay: *count, ..marks }
    })
}

fn distance(a: Color, b: Color) -> f64 {
    a.0.into_iter().zip(b.0).map(|(a, b)| f64::from(a.abs_diff(b)).powi(2)).sum::<f64>().sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MEDIA: [Medium; 3] = [Medium::Flat, Medium::Atlas, Medium::Lines];

    fn named(names: &[&str]) -> Vec<Terrain> {
        ["clear"].iter().chain(names).map(|name| Terrain::named(name)).collect()
    }

    #[test]
    fn no_two_terrains_look_alike_in_any_medium() {
        let unknown: Vec<String> = (0..30).map(|number| format!("zone {number}")).collect();
        let mut names =
            vec!["light woods", "heavy woods", "woods", "forest", "jungle", "lake", "sea", "pond", "hill", "ridge"];
        names.extend(unknown.iter().map(String::as_str));
        let mut terrains = named(&names);
        for (name, rgb) in [("red", 0xff_0000), ("blue", 0x00_00ff)] {
            terrains.push(Terrain {
                color: Some(Color::hex(rgb)),
                pattern: Some(Pattern::Dots),
                ..Terrain::named(name)
            });
        }
        for medium in MEDIA {
            let all = looks(&terrains, medium);
            for (place, look) in all.iter().enumerate() {
                let has_own_color =
                    |other: &Look| medium != Medium::Lines && distance(look.color, other.color) >= ALIKE;
                assert!(
                    all[..place].iter().all(|other| other.marks != look.marks || has_own_color(other)),
                    "{medium:?}"
                );
                assert!(terrains[place].color.is_none_or(|own| own == look.color));
            }
            assert_eq!(looks(&terrains[..9], medium), all[..9]);
        }
    }

    #[test]
    fn terrains_that_were_given_the_same_look_keep_it() {
        let green = |name| Terrain {
            color: Some(Color::hex(0x30_8030)),
            pattern: Some(Pattern::Trees),
            ..Terrain::named(name)
        };
        for medium in MEDIA {
            let all = looks(&[Terrain::named("clear"), green("near"), green("far")], medium);
            assert_eq!(all[1], all[2]);
        }
    }

    #[test]
    fn names_match_by_whole_words() {
        let names = ["street", "research station", "fence", "comfort", "Wooded hills", "farmland", "asteroid field"];
        let patterns: Vec<Pattern> =
            looks(&named(&names), Medium::Flat).iter().map(|look| look.marks.pattern).collect();
        assert_eq!(patterns[..5], [Pattern::Plain; 5]);
        let atlas = looks(&named(&names), Medium::Atlas);
        assert_eq!(
            [1, 5, 6, 7].map(|place| atlas[place].marks.motif),
            [Motif::Paving, Motif::Woods, Motif::Fields, Motif::Rocks]
        );
    }
}
