//! What points and units are worth in one scenario, on one scale.

use crate::game::{Attack, Matchup, Outlook, Party, Rulebook, Slope, Support};
use crate::rules::{Aspect, Cost, Piece, TerrainId, UnitId};
use crate::scenario::{Aim, Deed, VictoryRule};

/// An average side's whole army, with the game before it, is worth 1.
pub type Worth = f32;

/// All the points that a side can hope for.
const ALL_POINTS: Worth = 2.0;
/// A unit's attack is judged against so many enemies at most.
const MOST_RIVALS: usize = 12;
/// The turns for which a goal is taken to be banked, where the game has no last.
pub const USUAL_TURNS: u32 = 8;

pub struct Stakes {
    pub point: Worth,
    /// By unit, at its first strength.
    pub fighting_worth: Vec<Worth>,
    /// By unit: the points that its loss gives away.
    pub bounty: Vec<f32>,
    /// The measure of what is too small to matter.
    pub mean_unit: Worth,
}

impl Stakes {
    pub fn new(rulebook: &Rulebook) -> Self {
        let pieces = &rulebook.set_up.pieces;
        let units = (0..pieces.len()).map(UnitId);
        let count = pieces.len().max(1) as f32;
        let sides = (0..rulebook.set_up.sides.len())
            .filter(|&side| pieces.iter().any(|piece| piece.side.0 == side))
            .count()
            .max(1) as f32;
        let blows: Vec<f32> = units.clone().map(|unit| blow(rulebook, unit)).collect();
        // An unarmed unit still holds ground and draws fire.
        let least_blow = 0.2 * blows.iter().sum::<f32>() / count + 1e-3;
        let might = |(piece, blow): (&Piece, &f32)| (piece.strength as f32 * (blow + least_blow)).sqrt();
        let total = pieces.iter().zip(&blows).map(might).sum::<f32>().max(f32::MIN_POSITIVE);
        let victory = rulebook.play().victory.as_ref();
        let bounty = |unit: UnitId| {
            let goals = victory.iter().flat_map(|victory| &victory.goals);
            let counts = goals.filter(|goal| {
                goal.aim == Aim::Destroy && goal.units.has(unit) && goal.side != Some(pieces[unit.0].side)
            });
            counts.map(|goal| goal.points.0 as f32).sum()
        };
        Self {
            point: victory.map_or(0.0, |victory| ALL_POINTS / points_to_hope_for(rulebook, victory, sides)),
            fighting_worth: pieces.iter().zip(&blows).map(|unit| might(unit) * sides / total).collect(),
            bounty: units.map(bounty).collect(),
            mean_unit: sides / count,
        }
    }
}

/// The mean harm of its best weapon, head on and in the open.
fn blow(rulebook: &Rulebook, unit: UnitId) -> f32 {
    let pieces = &rulebook.set_up.pieces;
    let party = |unit: UnitId| Party { strength: pieces[unit.0].strength, terrain: TerrainId::default() };
    let rivals =
        (0..pieces.len()).map(UnitId).filter(|other| pieces[other.0].side != pieces[unit.0].side).take(MOST_RIVALS);
    let harm = |attack: Attack| {
        let matchup = Matchup {
            attack,
            range: Cost::ONE,
            attacker: party(unit),
            target: party(attack.target),
            slope: Slope::Level,
            aspect: Some(Aspect::Front),
            across: None,
            has_moved: false,
            helpers: 0,
            turn: 1,
        };
        let outlook = Outlook::of(rulebook, &matchup, Support::default());
        outlook.map_or(0.0, |Outlook { target, .. }| target.lost + 0.5 * (target.retreats + target.pinned))
    };
    if !rulebook.play().phases.iter().any(|phase| phase.lets(unit, Deed::Attack)) {
        return 0.0;
    }
    let mean = |weapon| {
        rivals.clone().map(|target| harm(Attack::new(unit, weapon, target))).sum::<f32>()
            / rivals.clone().count().max(1) as f32
    };
    rulebook.weapons_of(unit).map(mean).fold(0.0, f32::max)
}

fn points_to_hope_for(rulebook: &Rulebook, victory: &VictoryRule, sides: f32) -> f32 {
    let units = (0..rulebook.set_up.pieces.len()).map(UnitId);
    let mut total = 0.0;
    for goal in &victory.goals {
        let each_side = (units.clone().filter(|&unit| goal.units.has(unit)).count() as f32 / sides).max(1.0);
        let cells = goal.objectives.len() as f32;
        let times = match goal.aim {
            Aim::Destroy | Aim::Exit => each_side,
            Aim::Hold { keeps, each_turn } => {
                let turns = if each_turn { victory.turns.unwrap_or(USUAL_TURNS) } else { 1 };
                cells.min(if keeps { 3.0 * each_side } else { each_side }) * turns as f32
            }
        };
        total += times * (goal.points.0 as f32).abs();
    }
    victory.first_to.map_or(total, |points| total.min(points.0 as f32)).max(1.0)
}
