//! A field of view that is asked for again, worked out once for the tiling instead of once for each place.
//!
//! On a repeating tiling, which cell hides which does not depend on where the viewer stands. So each cell's shadow
//! is kept as bits over the targets, found by the same test as any line, and a query only merges the shadows of
//! the blockers that are really there. Hills and sight-blocking borders depend on the ends, and are left to the general way.

use super::field::Horizon;
use super::range::OpenGround;
use super::{Cost, CountingRule, RangeRule, Sight, SightTie};
use crate::error::Result;
use crate::geometry::Bounds;
use crate::grid::{Board, CellId, Site};
use std::sync::{Arc, Mutex, PoisonError};

/// Making one takes time that grows with the cube of its radius.
const MOST_CELLS: f64 = 16_000.0;
const MOST_KEPT: usize = 32;

type Key = (usize, Cost, RangeRule);

/// A question is noted the first time, and gets its vista the second.
#[derive(Debug, Default)]
pub struct Vistas(Mutex<Vec<(Key, Option<Arc<Vista>>)>>);

#[derive(Debug)]
struct Vista {
    /// In order round the viewer, so that a shadow's bits lie together.
    targets: Vec<Site>,
    /// The slot offset of each cell that may cast a shadow; kept apart, since every query runs through them all.
    offsets: Vec<i32>,
    casters: Vec<(Site, std::ops::Range<usize>)>,
    /// Which word of the targets' bits, and the bits hidden on each of the two shifted lines.
    shadows: Vec<(usize, [u64; 2])>,
}

impl Vista {
    fn new(board: &Arc<Board>, rule: &RangeRule, from: CellId, range: Cost) -> Result<Self> {
        let (tiling, source) = (board.tiling(), board.site(from));
        let region = Bounds::around(board.center(from), rule.radius(board, range) * board.frame().scale());
        let OpenGround { ground, start } =
            OpenGround::over(board, region.grown(board.cell_width()), from, &CountingRule::plain(""))?;
        let (open, relative) =
            (&ground.board, |site: Site| Site { i: site.i - source.i, j: site.j - source.j, ..site });
        let in_range: Vec<Site> = rule
            .within(open, start, range)?
            .into_iter()
            .filter(|&(cell, _)| cell != start)
            .map(|(cell, _)| open.site(cell))
            .collect();
        let horizon = Horizon::new(in_range.iter().map(|&site| tiling.between(source, site)));

        let targets = horizon.targets.iter().map(|&(number, _)| relative(in_range[number])).collect();
        let mut vista = Self { targets, offsets: Vec::new(), casters: Vec::new(), shadows: Vec::new() };
        for site in open.cells().filter(|&cell| cell != start).map(|cell| open.site(cell)) {
            let (first, nearest) = (vista.shadows.len(), tiling.between(source, site).length() - tiling.radius);
            for place in
                horizon.behind(&tiling.tile(site).outline, tiling.offset_from(source, site)).into_iter().flatten()
            {
                let (number, ray) = horizon.targets[place];
                let shade = if ray.length < nearest || in_range[number] == site {
                    0
                } else {
                    ray.shade_of_cell(tiling, source, site)
                };
                let bits = [1, 2].map(|line| u64::from(shade & line != 0) << (place % 64));
                match vista.shadows[first..].last_mut() {
                    Some((word, known)) if *word == place / 64 => *known = [known[0] | bits[0], known[1] | bits[1]],
                    _ => vista.shadows.extend((shade != 0).then_some((place / 64, bits))),
                }
            }
            if vista.shadows.len() > first {
                vista.offsets.push(board.slots().offset(board.tile_number(from), relative(site)));
                vista.casters.push((relative(site), first..vista.shadows.len()));
            }
        }
        Ok(vista)
    }
}

impl Sight {
    /// `None` where a vista does not apply, or is not yet worth making.
    pub(super) fn field_by_vista(&self, rule: &RangeRule, from: CellId, range: Cost) -> Result<Option<Vec<CellId>>> {
        let (ground, board) = (&*self.ground, &*self.ground.board);
        let is_level =
            ground.terrains.iter().all(|terrain| terrain.blocks_sight || terrain.height == ground.terrains[0].height);
        let is_plain = is_level
            && !ground.terrains[0].blocks_sight
            && ground.terrains.iter().all(|terrain| terrain.height >= ground.terrains[0].height);
        if !is_plain || board.is_area_map() || ground.borders.iter().any(|border| border.blocks_sight) {
            return Ok(None);
        }
        let Some(vista) = self.vista(rule, from, range)? else { return Ok(None) };

        let blocks: Vec<bool> =
            [false].into_iter().chain(ground.terrains.iter().map(|terrain| terrain.blocks_sight)).collect();
        let (source, mut hidden) = (board.site(from), vec![[0u64; 2]; vista.targets.len().div_ceil(64)]);
        for (number, &offset) in vista.offsets.iter().enumerate() {
            let slot = from.shifted(offset);
            if ground.codes.get(slot.index()).is_some_and(|code| blocks[code.entry()])
                || (!self.screens.is_empty() && self.screens.contains(&slot))
            {
                // An offset that leads far off the board may land on some other cell.
                let (site, shadow) = &vista.casters[number];
                if board.at_site(source.plus(*site)).is_some() {
                    vista.shadows[shadow.clone()].iter().for_each(|&(word, bits)| {
                        hidden[word] = [hidden[word][0] | bits[0], hidden[word][1] | bits[1]]
                    });
                }
            }
        }
        let mut visible = Vec::with_capacity(vista.targets.len());
        for ([left, right], targets) in hidden.into_iter().zip(vista.targets.chunks(64)) {
            let mut seen = !if self.tie == SightTie::Strict { left | right } else { left & right };
            while let Some(&target) = targets.get(seen.trailing_zeros() as usize) {
                visible.extend(board.at_site(source.plus(target)));
                seen &= seen - 1;
            }
        }
        Ok(Some(visible))
    }

    fn vista(&self, rule: &RangeRule, from: CellId, range: Cost) -> Result<Option<Arc<Vista>>> {
        let (board, mut kept) =
            (&self.ground.board, self.ground.vistas.0.lock().unwrap_or_else(PoisonError::into_inner));
        let tile = board.tile_number(from);
        if let Some((_, vista)) = kept.iter_mut().find(|(key, _)| key.0 == tile && key.1 == range && key.2 == *rule) {
            if vista.is_none() {
                *vista = Some(Arc::new(Vista::new(board, rule, from, range)?));
            }
            return Ok(vista.clone());
        }
        let cells = (2.0 * rule.radius(board, range) / board.tiling().mean_width).powi(2);
        if cells <= MOST_CELLS.min(4.0 * board.cell_count() as f64) {
            kept.truncate(MOST_KEPT - 1);
            kept.insert(0, ((tile, range, rule.clone()), None));
        }
        Ok(None)
    }
}
