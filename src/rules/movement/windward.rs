//! Whether a ship can beat to windward on a tiling, and get out of irons.

use super::leaps::leap_paths;
use super::profile::Profile;
use super::progress::Progress;
use super::table::MoveTable;
use crate::geometry::{Bearing, TIE};
use crate::grid::Board;

/// A step that a ship may take from one tile of the patch to another.
struct Tack {
    from: usize,
    to: usize,
    /// How far it goes towards the wind.
    gain: f64,
}

/// Whether some run of steps that can be repeated over open water ends nearer the wind. True where there is no wind.
pub fn can_gain_to_windward(board: &Board, profile: &Profile) -> bool {
    let Some(wind) = profile.wind else { return true };
    let tiling = board.tiling();
    let towards_wind = |bearing: Bearing| libm::cos(bearing.angle_to(wind.from).degrees().to_radians());
    let can_sail = |bearing: Bearing| profile.wind_multiple(bearing).is_some();
    if leap_paths(&profile.rule, board).iter().any(|leap| can_sail(leap.bearing) && towards_wind(leap.bearing) > TIE) {
        return true;
    }
    let mut tacks = Vec::new();
    for (from, tile) in tiling.tiles.iter().enumerate() {
        for link in &tile.links {
            if can_sail(link.bearing) && profile.rule.step_cost(link, 0, tiling) != Ok(None) {
                tacks.push(Tack { from, to: link.to.tile as usize, gain: link.distance * towards_wind(link.bearing) });
            }
        }
    }
    if board.is_area_map() {
        return tacks.iter().any(|tack| tack.gain > TIE);
    }
    has_gaining_cycle(&tacks, tiling.tiles.len())
}

/// Bellman and Ford's test: without such a cycle, the best gains settle within as many rounds as there are tiles.
fn has_gaining_cycle(tacks: &[Tack], tiles: usize) -> bool {
    let mut best = vec![0.0; tiles];
    (0..=tiles).all(|_| {
        let mut has_improved = false;
        for tack in tacks {
            if best[tack.from] + tack.gain > best[tack.to] + TIE {
                best[tack.to] = best[tack.from] + tack.gain;
                has_improved = true;
            }
        }
        has_improved
    })
}

/// A facing with which the wind lets a ship take no step, while it may not turn before it has taken one.
pub fn facing_in_irons(board: &Board, table: &MoveTable) -> Option<Bearing> {
    table.states.facings.iter().copied().find(|&facing| {
        let state = table.states.resume(&Progress::default(), Some(facing));
        let mut options = (0..board.tiling().tiles.len()).map(|tile| table.transitions.from(tile, state));
        table.profile.wind_multiple(facing).is_none()
            && options.all(|open| open.steps.is_empty() && open.turns.is_empty())
    })
}
