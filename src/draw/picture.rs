//! A user's PNG or JPEG, checked once and kept as it came.

use crate::error::{Result, ensure, invalid};
use crate::files;
use crate::geometry::{Point, point};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

const MOST_MEGAPIXELS: u64 = 150;
const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
const MOST_FILE_MB: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Png,
    Jpeg,
}

pub struct Picture {
    /// Upright, whatever a camera's orientation tag said.
    pub bytes: Arc<Vec<u8>>,
    pub encoding: Encoding,
    pub width: u32,
    pub height: u32,
    /// The pixels, premultiplied, at full size, half size, quarter size and so on; each made when first wanted.
    reductions: [OnceLock<RgbaImage>; 12],
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Picture({} x {})", self.width, self.height)
    }
}

impl Picture {
    pub fn open(path: &Path) -> Result<Arc<Self>> {
        let bytes = files::read(path, MOST_FILE_MB)?;
        Self::from_bytes(bytes)
            .map(Arc::new)
            .map_err(|error| invalid!("cannot read the picture {}: {error}", path.display()))
    }

    /// A file named twice is read once. Every one that cannot be read is named.
    pub fn open_all(paths: &[PathBuf]) -> Result<Vec<Arc<Self>>> {
        let distinct: BTreeSet<&PathBuf> = paths.iter().collect();
        let opened: BTreeMap<&PathBuf, Result<Arc<Self>>> =
            distinct.into_par_iter().map(|path| (path, Self::open(path))).collect();
        let failures: Vec<String> =
            opened.values().filter_map(|opened| Some(opened.as_ref().err()?.to_string())).collect();
        ensure!(failures.is_empty(), "{}", failures.join("\n"));
        Ok(paths.iter().filter_map(|path| opened[path].as_ref().ok().cloned()).collect())
    }

    fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let (format, encoding) = match image::guess_format(&bytes) {
            Ok(format @ ImageFormat::Png) => (format, Encoding::Png),
            Ok(format @ ImageFormat::Jpeg) => (format, Encoding::Jpeg),
            _ => return Err(invalid!("it is not a PNG or a JPEG")),
        };
        // The JPEG decoder fills a missing end with grey, and says nothing.
        let is_cut_short = || !bytes.windows(2).any(|mark| mark == END_OF_IMAGE);
        ensure!(encoding == Encoding::Png || !is_cut_short(), "it is damaged (its end is missing)");
        let (mut pixels, orientation) = decode(&bytes)?;
        let mut bytes = bytes;
        if orientation != Orientation::NoTransforms {
            pixels.apply_orientation(orientation);
            bytes.clear();
            let written = match format {
                ImageFormat::Jpeg => {
                    pixels.write_with_encoder(image::codecs::jpeg::JpegEncoder::new_with_quality(&mut bytes, 95))
                }
                _ => pixels.write_to(Cursor::new(&mut bytes), format),
            };
            written.map_err(|error| invalid!("{error}"))?;
        }
        Ok(Self {
            bytes: Arc::new(bytes),
            encoding,
            width: pixels.width(),
            height: pixels.height(),
            reductions: Default::default(),
        })
    }

    pub fn size(&self) -> Point {
        point(f64::from(self.width), f64::from(self.height))
    }

    /// Premultiplied pixels, halved as often as leaves at least `share` of the width.
    pub fn pixels(&self, share: f64) -> &RgbaImage {
        let halvings = (share.recip().log2().max(0.0) as usize).min(self.reductions.len() - 1);
        self.reductions[halvings].get_or_init(|| {
            let mut full = decode(&self.bytes).map_or_else(|_| RgbaImage::new(1, 1), |(pixels, _)| pixels.into_rgba8());
            for pixel in full.pixels_mut().filter(|pixel| pixel[3] < 255) {
                let alpha = u16::from(pixel[3]);
                pixel.0[..3].iter_mut().for_each(|channel| *channel = (u16::from(*channel) * alpha / 255) as u8);
            }
            if halvings == 0 {
                full
            } else {
                image::imageops::thumbnail(&full, (self.width >> halvings).max(1), (self.height >> halvings).max(1))
            }
        })
    }
}

fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation)> {
    let damaged = |error: image::ImageError| invalid!("it is damaged ({error})");
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| invalid!("{error}"))?;
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_MEGAPIXELS * 1_000_000,
        "{width} x {height} pixels are over the limit of {MOST_MEGAPIXELS} megapixels"
    );
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(damaged)?, orientation))
}
