//! A user's PNG or JPEG, checked once and kept as it came.

mod encoding;
mod error;
mod parts;

pub use encoding::Encoding;
pub use parts::{Part, PartLimits};

use crate::error::{Error, Result};
use crate::files;
use crate::geometry::{Point, point};
use encoding::{decode, encode};
use error::{PictureError, UnreadablePicture};
use image::metadata::Orientation;
use image::{ImageFormat, RgbaImage};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

const MOST_FILE_MB: u64 = 256;

pub struct Picture {
    /// Upright, whatever a camera's orientation tag said.
    pub bytes: Arc<Vec<u8>>,
    pub encoding: Encoding,
    pub width: u32,
    pub height: u32,
    /// The pixels, premultiplied, at full size, half size, quarter size and so on; each made when first wanted.
    reductions: [OnceLock<RgbaImage>; 20],
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Picture({} x {})", self.width, self.height)
    }
}

impl Picture {
    pub fn open(path: &Path) -> Result<Arc<Self>> {
        let unreadable = |cause| UnreadablePicture { path: path.to_owned(), cause };
        // Opening a pipe waits for a writer, who may never come.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(unreadable(PictureError::NotAFile).into());
        }
        let bytes = files::read_picture(path, MOST_FILE_MB)?;
        Ok(Arc::new(Self::from_bytes(bytes).map_err(unreadable)?))
    }

    /// A file named twice is read once. Every one that cannot be read is named.
    pub fn open_all(paths: &[PathBuf]) -> Result<Vec<Arc<Self>>> {
        let distinct: BTreeSet<&PathBuf> = paths.iter().collect();
        let opened: BTreeMap<&PathBuf, Result<Arc<Self>>> =
            distinct.into_par_iter().map(|path| (path, Self::open(path))).collect();
        let failures: Vec<String> =
            opened.values().filter_map(|opened| Some(opened.as_ref().err()?.to_string())).collect();
        if !failures.is_empty() {
            return Err(Error::Invalid(failures.join("\n")));
        }
        Ok(paths.iter().filter_map(|path| opened[path].as_ref().ok().cloned()).collect())
    }

    fn from_bytes(mut bytes: Vec<u8>) -> Result<Self, PictureError> {
        let encoding = match image::guess_format(&bytes) {
            Ok(ImageFormat::Png) => Encoding::Png,
            Ok(ImageFormat::Jpeg) => Encoding::Jpeg,
            _ => return Err(PictureError::UnknownFormat),
        };
        if !encoding::is_whole(encoding, &bytes) {
            return Err(PictureError::Truncated);
        }
        let (mut pixels, orientation) = decode(&bytes)?;
        if orientation != Orientation::NoTransforms {
            pixels.apply_orientation(orientation);
            bytes = encode(&pixels, encoding)?;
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
                for channel in &mut pixel.0[..3] {
                    *channel = (u16::from(*channel) * alpha / 255) as u8;
                }
            }
            if halvings == 0 {
                full
            } else {
                image::imageops::thumbnail(&full, (self.width >> halvings).max(1), (self.height >> halvings).max(1))
            }
        })
    }

    /// The same pixels as they look on white paper: opaque, so that how they are blended no longer matters.
    pub fn on_paper(&self, share: f64) -> RgbaImage {
        let mut pixels = self.pixels(share).clone();
        for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
            let paper = u8::MAX - pixel[3];
            pixel.0 = pixel.0.map(|channel| channel.saturating_add(paper));
        }
        pixels
    }
}
