//! What a Tiled map's tilesets say about each tile: its name, its properties and the colour of its picture.

use super::tiled::{attribute, parse};
use super::{Painted, Square};
use crate::color::Color;
use crate::error::Result;
use crate::rules::{CLEAR, Terrain};
use crate::scenario::Source;
use crate::{files, names};
use roxmltree::Node;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// A larger picture is not read just for its colours.
const LARGEST_PICTURE: u32 = 8192;

#[derive(Default)]
struct Described {
    class: Option<String>,
    properties: Vec<(String, String)>,
    picture: Option<PathBuf>,
}

#[derive(Default)]
struct Tileset {
    first: u32,
    name: String,
    tiles: FxHashMap<u32, Described>,
    sheet: Option<image::RgbaImage>,
    /// A tile's width and height, the sheet's margin and the spacing of its tiles, in pixels.
    grid: [u32; 4],
}

pub struct Tilesets {
    sets: Vec<Tileset>,
    by_number: FxHashMap<u32, Square>,
    by_name: FxHashMap<String, Square>,
    unused: BTreeSet<String>,
}

fn open_picture(path: &Path) -> Option<image::RgbaImage> {
    let mut reader = image::ImageReader::new(std::io::Cursor::new(files::read(path, files::MOST_TEXT_MB).ok()?))
        .with_guessed_format()
        .ok()?;
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LARGEST_PICTURE), Some(LARGEST_PICTURE));
    reader.limits(limits);
    Some(reader.decode().ok()?.into_rgba8())
}

fn mean_color<'p>(pixels: impl Iterator<Item = &'p image::Rgba<u8>>) -> Option<Color> {
    let sums = pixels
        .filter(|pixel| pixel[3] > 127)
        .fold([0u64; 4], |sums, pixel| std::array::from_fn(|n| sums[n] + if n < 3 { u64::from(pixel[n]) } else { 1 }));
    let mean = |n: usize| Some(sums[n].checked_div(sums[3])? as u8);
    Some(Color([mean(0)?, mean(1)?, mean(2)?, 255]))
}

impl Tileset {
    fn read(node: Node, first: u32, folder: &Path, notes: &mut Vec<String>) -> Self {
        let picture_of = |node: Node| {
            Some(folder.join(node.children().find(|child| child.has_tag_name("image"))?.attribute("source")?))
        };
        let described = |tile: Node| {
            let properties = tile.descendants().filter(|child| child.has_tag_name("property"));
            let properties = properties
                .filter_map(|property| {
                    Some((names::fold(property.attribute("name")?), property.attribute("value")?.to_owned()))
                })
                .collect();
            Some((
                attribute(tile, "id")?,
                Described {
                    class: tile.attribute("type").or(tile.attribute("class")).map(str::to_owned),
                    properties,
                    picture: picture_of(tile),
                },
            ))
        };
        let (name, path) = (node.attribute("name").unwrap_or("tile").to_owned(), picture_of(node));
        let sheet = path.as_deref().filter(|path| path.is_file()).and_then(open_picture);
        notes.push(match (&path, &sheet) {
            (Some(path), None) => {
                format!("note: the picture {} was not read, so its terrains get made-up colours", path.display())
            }
            _ => format!(
                "note: the pictures of \"{name}\" are not carried over; each terrain takes its tile's mean colour"
            ),
        });
        let grid = ["tilewidth", "tileheight", "margin", "spacing"]
            .map(|name| attribute::<u16>(node, name).map_or(0, u32::from));
        Self {
            first,
            name,
            tiles: node.children().filter(|child| child.has_tag_name("tile")).filter_map(described).collect(),
            sheet,
            grid,
        }
    }

    fn color(&self, id: u32) -> Option<Color> {
        if let Some(path) = self.tiles.get(&id).and_then(|tile| tile.picture.as_deref()).filter(|path| path.is_file()) {
            return mean_color(open_picture(path)?.pixels());
        }
        let (sheet, [width, height, margin, spacing]) = (self.sheet.as_ref()?, self.grid);
        let columns = (sheet.width().checked_sub(margin)? + spacing).checked_div(width + spacing)?;
        let (left, top) = (
            margin + id.checked_rem(columns)? * (width + spacing),
            (id / columns).checked_mul(height + spacing)?.checked_add(margin)?,
        );
        mean_color(
            (top..sheet.height())
                .take(height as usize)
                .flat_map(|y| (left..sheet.width()).take(width as usize).map(move |x| sheet.get_pixel(x, y))),
        )
    }
}

impl Tilesets {
    pub fn read(map: Node, folder: &Path, notes: &mut Vec<String>) -> Self {
        let read = |node: Node| {
            let first = attribute(node, "firstgid").unwrap_or(1);
            let Some(path) = node.attribute("source").map(|source| folder.join(source)) else {
                return Tileset::read(node, first, folder, notes);
            };
            let own = Some(&path).filter(|path| path.is_file()).and_then(|path| Source::open(path).ok());
            own.and_then(|source| {
                Some(Tileset::read(parse(&source.text).ok()?.root_element(), first, &source.folder, notes))
            })
            .unwrap_or_else(|| {
                notes.push(format!(
                    "note: the tileset {} was not read, so its tiles are named by number",
                    path.display()
                ));
                Tileset { first, name: files::stem(&path), ..Tileset::default() }
            })
        };
        let mut sets: Vec<Tileset> =
            map.children().filter(|child| child.has_tag_name("tileset")).take(1000).map(read).collect();
        sets.sort_by_key(|set| set.first);
        Self { sets, by_number: FxHashMap::default(), by_name: FxHashMap::default(), unused: BTreeSet::new() }
    }

    /// Tiles of one class are one terrain; any other tile is a terrain of its own.
    pub fn square(&mut self, number: u32, painted: &mut Painted) -> Result<Square> {
        if let Some(&known) = self.by_number.get(&number) {
            return Ok(known);
        }
        let set = self.sets.iter().rfind(|set| set.first <= number);
        let id = number - set.map_or(0, |set| set.first);
        let tile = set.and_then(|set| set.tiles.get(&id));
        let properties = tile.map_or(&[][..], |tile| &tile.properties);
        let own_name = properties
            .iter()
            .find(|(key, _)| key == "name" || key == "terrain")
            .map(|(_, name)| name.clone())
            .or_else(|| tile?.class.clone());
        let name = own_name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| {
            let plain = format!("{} {id}", set.map_or("tile", |set| &set.name));
            if self.by_name.contains_key(&names::fold(&plain)) { format!("{plain} ({number})") } else { plain }
        });
        let square = match self.by_name.get(&names::fold(&name)) {
            Some(&known) => known,
            None if names::same(&name, CLEAR) => Square::Clear,
            None => {
                let color =
                    set.and_then(|set| set.color(id)).unwrap_or_else(|| Color::nth_pale(painted.terrains.len()));
                let mut terrain = Terrain { color: Some(color), ..Terrain::named(&name) };
                self.unused.extend(
                    properties
                        .iter()
                        .filter(|(key, value)| apply_property(&mut terrain, key, value).is_none())
                        .map(|(key, _)| key.clone()),
                );
                *self.by_name.entry(names::fold(&name)).or_insert(painted.add_terrain(terrain)?)
            }
        };
        self.by_number.insert(number, square);
        Ok(square)
    }

    pub fn unused_properties(&self) -> Option<String> {
        let listed = self.unused.iter().take(20).map(|key| names::clipped(key)).collect::<Vec<_>>().join(", ");
        (!listed.is_empty()).then(|| {
            format!(
                "note: these tile properties mean nothing here, or have values that do not, and are left out: {listed}"
            )
        })
    }
}

fn apply_property(terrain: &mut Terrain, key: &str, value: &str) -> Option<()> {
    match key {
        "name" | "terrain" => {}
        "cost" => terrain.cost = value.parse().ok()?,
        "extra" => terrain.extra = value.parse().ok()?,
        "height" => terrain.height = value.parse().ok()?,
        "cover" => terrain.cover = value.parse().ok()?,
        "impassable" => terrain.impassable = value.parse().ok()?,
        "stops" => terrain.stops = value.parse().ok()?,
        "blocks_sight" => terrain.blocks_sight = value.parse().ok()?,
        _ => return None,
    }
    Some(())
}
