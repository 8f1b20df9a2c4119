//! A Tiled map (`.tmx`): each kind of tile is a terrain, and an empty tile is clear.

use super::tilesets::Tilesets;
use super::{Painted, Square};
use crate::error::{Result, ensure, invalid};
use crate::grid::{Stagger, TilingKind, check_cell_count};
use crate::names::counted;
use crate::scenario::Source;
use base64::prelude::{BASE64_STANDARD, Engine};
use roxmltree::{Document, Node, ParsingOptions};
use std::io::Read;
use std::str::FromStr;

/// The top four bits of a tile's number say how it is flipped and turned.
const FLAG_BITS: u32 = 0xf000_0000;
const DEEPEST: usize = 64;
/// In all layers together.
const MOST_TILES: f64 = 64e6;

pub fn parse(text: &str) -> Result<Document<'_>, String> {
    // The parser recurses once for each open element.
    let depths = text.split('<').skip(1).scan(0usize, |depth, tag| {
        let is_leaf = tag.starts_with(['?', '!']) || tag.split('>').next().is_some_and(|inside| inside.ends_with('/'));
        *depth = if tag.starts_with('/') { depth.saturating_sub(1) } else { *depth + usize::from(!is_leaf) };
        Some(*depth)
    });
    if depths.max().unwrap_or(0) > DEEPEST {
        return Err(format!("it is nested deeper than the limit of {DEEPEST}"));
    }
    Document::parse_with_options(
        text,
        ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..ParsingOptions::default() },
    )
    .map_err(|error| error.to_string())
}

pub fn attribute<T: FromStr>(node: Node, name: &str) -> Option<T> {
    node.attribute(name)?.trim().parse().ok()
}

/// A rectangle of one layer's tiles: the whole layer, or one chunk of an infinite map.
struct Patch<'d> {
    node: Node<'d, 'd>,
    data: Node<'d, 'd>,
    corner: [i64; 2],
    size: [i64; 2],
}

pub fn read(source: &Source, notes: &mut Vec<String>) -> Result<Painted> {
    let document = parse(&source.text).map_err(|cause| invalid!("{} is not a Tiled map: {cause}", source.name))?;
    let map = document.root_element();
    ensure!(map.has_tag_name("map"), "{} is not a Tiled map: it has no <map>", source.name);
    let at = |node: Node, message: String| {
        let place = document.text_pos_at(node.range().start);
        crate::Error::Mistakes(format!("{}:{}:{}: error: {message}", source.name, place.row, place.col))
    };
    let size_of = |node: Node| {
        attribute::<u32>(node, "width")
            .zip(attribute::<u32>(node, "height"))
            .map(|(width, height)| [width, height].map(i64::from))
    };
    let own_size = size_of(map)
        .ok_or_else(|| at(map, "the map needs a width and a height within the limit of 4 million cells".to_owned()))?;
    let patches = patches(map, notes).into_iter().map(|(node, data)| {
        let corner = ["x", "y"].map(|axis| i64::from(attribute::<i32>(node, axis).unwrap_or(0)));
        Patch { node, data, corner, size: size_of(node).unwrap_or(own_size) }
    });
    let patches: Vec<Patch> = patches.collect();

    let is_infinite = map.attribute("infinite") == Some("1") && !patches.is_empty();
    let corner = [0, 1]
        .map(|axis| if is_infinite { patches.iter().map(|patch| patch.corner[axis]).min().unwrap_or(0) } else { 0 });
    let size = [0, 1].map(|axis| {
        if is_infinite {
            patches.iter().map(|patch| patch.corner[axis] + patch.size[axis] - corner[axis]).max().unwrap_or(0)
        } else {
            own_size[axis]
        }
    });
    let (tiling, stagger) = tiling(map, corner, notes).map_err(|error| at(map, error.to_string()))?;
    let mut painted = Painted::new(tiling, size[0] as usize, size[1] as usize)?;
    painted.board.stagger = stagger;
    ensure!(
        patches.iter().map(|patch| patch.size[0] as f64 * patch.size[1] as f64).sum::<f64>() <= MOST_TILES,
        "the layers together are over the limit of 64 million tiles"
    );

    let (mut tiles, mut covered, mut flipped, mut outside) = (vec![0; painted.squares.len()], 0, 0, 0);
    for patch in &patches {
        for (number, place) in patch
            .tiles()
            .map_err(|error| at(patch.node, error.to_string()))?
            .into_iter()
            .zip(0..)
            .filter(|(number, _)| number & !FLAG_BITS != 0)
        {
            let [x, y] = [
                patch.corner[0] + place % patch.size[0] - corner[0],
                patch.corner[1] + place / patch.size[0] - corner[1],
            ];
            if !(0..size[0]).contains(&x) || !(0..size[1]).contains(&y) {
                outside += 1;
                continue;
            }
            covered += usize::from(std::mem::replace(&mut tiles[(y * size[0] + x) as usize], number & !FLAG_BITS) != 0);
            flipped += usize::from(number & FLAG_BITS != 0);
        }
    }
    let tallies = [
        (covered, "covered by a higher layer: a cell takes its topmost tile"),
        (flipped, "flipped or turned: the terrain is kept, the orientation is not"),
        (outside, "outside the map: left out"),
    ];
    notes.extend(
        tallies
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, fate)| format!("note: {} {fate}", counted(*count, "tile"))),
    );

    let mut tilesets = Tilesets::read(map, &source.folder, notes);
    for (place, &tile) in tiles.iter().enumerate() {
        painted.squares[place] = if tile == 0 { Square::Clear } else { tilesets.square(tile, &mut painted)? };
    }
    notes.extend(tilesets.unused_properties());
    Ok(painted)
}

/// Each visible layer's or chunk's element, with the `<data>` that says how it is encoded; bottom layer first.
fn patches<'d>(map: Node<'d, 'd>, notes: &mut Vec<String>) -> Vec<(Node<'d, 'd>, Node<'d, 'd>)> {
    let mut found = Vec::new();
    for node in map.descendants().filter(|node| node.ancestors().all(|above| !above.has_tag_name("tileset"))) {
        let name = crate::names::clipped(node.attribute("name").unwrap_or_default());
        let is_shifted = ["offsetx", "offsety"]
            .iter()
            .any(|offset| attribute::<f64>(node, offset).is_some_and(|pixels| pixels != 0.0));
        match node.tag_name().name() {
            "layer" if node.ancestors().any(|above| above.attribute("visible") == Some("0")) => {
                notes.push(format!("note: the hidden layer \"{name}\" is left out"))
            }
            "layer" => {
                notes.extend(is_shifted.then(|| format!("note: the offset of the layer \"{name}\" is left out")));
                for data in node.children().filter(|child| child.has_tag_name("data")) {
                    let chunks: Vec<_> = data
                        .children()
                        .filter(|child| child.has_tag_name("chunk"))
                        .map(|chunk| (chunk, data))
                        .collect();
                    found.extend(if chunks.is_empty() && map.attribute("infinite") != Some("1") {
                        vec![(node, data)]
                    } else {
                        chunks
                    });
                }
            }
            "objectgroup" => notes.push(format!(
                "note: the object layer \"{name}\" is left out, with its {}",
                counted(node.children().filter(|child| child.has_tag_name("object")).count(), "object")
            )),
            "imagelayer" => notes.push(format!(
                "note: the image layer \"{name}\" is left out; a picture can be given as the scenario's background"
            )),
            "properties" if node.parent().is_some_and(|owner| owner == map || owner.has_tag_name("layer")) => {
                notes.push("note: the custom properties of the map or of a layer are left out".to_owned())
            }
            _ => {}
        }
    }
    notes.dedup();
    found
}

fn tiling(map: Node, corner: [i64; 2], notes: &mut Vec<String>) -> Result<(TilingKind, Stagger)> {
    match map.attribute("orientation").unwrap_or("orthogonal") {
        "hexagonal" => {
            let is_flat = map.attribute("staggeraxis") == Some("x");
            // An infinite map may begin on an odd column or row, which then becomes number 0.
            let shifts_even =
                (map.attribute("staggerindex") == Some("even")) != (corner[usize::from(!is_flat)] % 2 != 0);
            Ok((
                if is_flat { TilingKind::HexFlat } else { TilingKind::HexPointy },
                if shifts_even { Stagger::Even } else { Stagger::Odd },
            ))
        }
        view @ ("orthogonal" | "isometric") => {
            let is_square = view == "orthogonal" && map.attribute("tilewidth") == map.attribute("tileheight");
            notes.extend((!is_square).then(|| {
                format!(
                    "note: the map's {} tiles become plain squares",
                    if view == "isometric" { "isometric" } else { "oblong" }
                )
            }));
            Ok((TilingKind::Square, Stagger::Odd))
        }
        other => Err(invalid!(
            "a map with {} orientation cannot be imported; only orthogonal, isometric and hexagonal ones can",
            crate::names::clipped(other)
        )),
    }
}

impl Patch<'_> {
    fn tiles(&self) -> Result<Vec<u32>> {
        check_cell_count(self.size[0] as f64 * self.size[1] as f64)?;
        let (expected, holder) = (
            (self.size[0] * self.size[1]) as usize,
            if self.node.has_tag_name("chunk") { self.node } else { self.data },
        );
        let text = holder.text().unwrap_or_default();
        let number = |text: &str| {
            text.trim().parse().map_err(|_| invalid!("`{}` is not a tile's number", crate::names::clipped(text.trim())))
        };
        let tiles: Vec<u32> = match self.data.attribute("encoding") {
            None => holder
                .children()
                .filter(|child| child.has_tag_name("tile"))
                .map(|tile| number(tile.attribute("gid").unwrap_or("0")))
                .collect::<Result<_>>()?,
            Some("csv") => text.trim().trim_end_matches(',').split(',').map(number).collect::<Result<_>>()?,
            Some("base64") => self
                .unpacked(text, 4 * expected)?
                .as_chunks::<4>()
                .0
                .iter()
                .map(|bytes| u32::from_le_bytes(*bytes))
                .collect(),
            Some(other) => return Err(invalid!("the layer's encoding `{}` is unknown", crate::names::clipped(other))),
        };
        ensure!(
            tiles.len() == expected,
            "this layer should hold {expected} tiles, but has {}",
            if tiles.len() > expected { "more".to_owned() } else { tiles.len().to_string() }
        );
        Ok(tiles)
    }

    /// Never much more than `length` bytes, whatever the data would unpack to.
    fn unpacked(&self, text: &str, length: usize) -> Result<Vec<u8>> {
        let damaged = |cause: &dyn std::fmt::Display| invalid!("this layer's data is damaged ({cause})");
        let packed =
            BASE64_STANDARD.decode(text.split_whitespace().collect::<String>()).map_err(|error| damaged(&error))?;
        let reader: Box<dyn Read> = match self.data.attribute("compression").unwrap_or_default() {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
            "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|error| damaged(&error))?),
            other => return Err(invalid!("the layer's compression `{}` is unknown", crate::names::clipped(other))),
        };
        let mut bytes = Vec::new();
        reader.take(length as u64 + 4).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        Ok(bytes)
    }
}
