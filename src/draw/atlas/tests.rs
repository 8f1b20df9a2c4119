//! Laws of the atlas style, on every tiling.
