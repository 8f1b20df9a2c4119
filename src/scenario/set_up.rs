//! A scenario that has been checked and laid out.

use super::checks::{check_lists, check_rules};
use super::compiled::{PlayRules, Resolver};
use super::ground::{Legend, lay_ground};
use super::layout::Layout;
use super::map::changed_rows;
use super::model::{Scenario, Side};
use super::pictures::picture_path;
use super::short_names::short_names;
use super::sight_checks::check_sight;
use super::units::Stats;
use crate::format::problem::{Problem, Problems, keys};
use crate::grid::{Board, CellId};
use crate::names;
use crate::rules::{Absence, Ground, Piece, Progress, SideId, UnitId};
use rustc_hash::FxHashMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

#[derive(Clone, Debug)]
pub struct SetUp {
    pub scenario: Arc<Scenario>,
    /// Where the scenario's pictures are looked for.
    pub folder: PathBuf,
    pub layout: Layout,
    pub ground: Arc<Ground>,
    /// One for each of the scenario's units, as it starts.
    pub pieces: Vec<Piece>,
    /// One for each of the scenario's notes.
    pub note_cells: Vec<CellId>,
    /// In the order that they take turns: those that the scenario lists, then the rest as their units appear.
    pub sides: Vec<Side>,
    /// For each unit, the place of its kind among the scenario's.
    pub unit_kinds: Vec<Option<usize>>,
    pub play: Arc<PlayRules>,
    legend: Legend,
    short_names: OnceLock<Vec<String>>,
}

impl SetUp {
    /// Whatever is the same in an `earlier` set-up is used again, so that an edit costs what it touches.
    pub fn new(mut scenario: Scenario, folder: PathBuf, earlier: Option<&Self>) -> Result<Self, Vec<Problem>> {
        let mut problems = Problems::default();
        check_lists(&scenario, &mut problems);
        check_sight(&scenario, &mut problems);
        let legend = Legend::of(&scenario, &mut problems);
        let earlier = earlier.filter(|earlier| earlier.scenario.board == scenario.board);
        let layout = Layout::of(&scenario, earlier.map(|earlier| (&*earlier.scenario, &earlier.layout)), &mut problems);
        check_rules(&scenario, layout.as_ref().map(|layout| &*layout.board), &mut problems);
        let Some(layout) = layout else { return Err(problems.0) };

        let earlier = earlier.filter(|earlier| legend.extends(&earlier.legend));
        let earlier = earlier.map(|earlier| (&*earlier.scenario, &*earlier.ground));
        let ground = lay_ground(&scenario, &layout, &legend, earlier, &mut problems);
        let note_cells = note_cells(&scenario, &layout.board, &mut problems);
        let unit_kinds = unit_kinds(&scenario);
        let (pieces, sides) = pieces_and_sides(&scenario, &unit_kinds, &layout.board, &mut problems);
        let play = Arc::new(PlayRules::new(&mut Resolver::new(&scenario, &unit_kinds, &sides, &ground, &mut problems)));
        if !problems.0.is_empty() {
            return Err(problems.0);
        }
        scenario.version = scenario.version.max(scenario.needed_version());
        let short_names = OnceLock::new();
        let (scenario, ground) = (Arc::new(scenario), Arc::new(ground));
        Ok(Self { scenario, folder, layout, ground, pieces, note_cells, sides, unit_kinds, play, legend, short_names })
    }

    pub fn stats(&self, unit: UnitId) -> Stats<'_> {
        let kind = self.unit_kinds[unit.0].map(|place| &self.scenario.kinds[place]);
        Stats { unit: &self.scenario.units[unit.0], kind }
    }

    /// Whether the two scenarios say the same. A painted row is found without reading those that they share.
    pub fn has_scenario_of(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.scenario, &other.scenario);
        changed_rows(&own.map, &theirs.map).is_some_and(|rows| rows.is_empty()) && own == theirs
    }

    pub fn background_path(&self) -> Option<PathBuf> {
        Some(picture_path(&self.scenario.background.as_ref()?.picture, &self.folder))
    }

    /// The background and the units' pictures, which nothing may be written over.
    pub fn picture_paths(&self) -> impl Iterator<Item = PathBuf> {
        self.scenario.pictures().map(|(_, typed)| picture_path(typed, &self.folder))
    }

    /// A few letters that tell a unit from the others of its side.
    pub fn short_name(&self, unit: UnitId) -> &str {
        &self.short_names.get_or_init(|| short_names(&self.scenario.units))[unit.0]
    }
}

fn note_cells(scenario: &Scenario, board: &Board, problems: &mut Problems) -> Vec<CellId> {
    let notes = scenario.notes.iter().enumerate();
    notes.filter_map(|(n, note)| problems.check(board.resolve(&note.at), || keys!["notes", n, "at"])).collect()
}

fn unit_kinds(scenario: &Scenario) -> Vec<Option<usize>> {
    let places: FxHashMap<String, usize> = scenario.kinds.iter().map(|kind| names::fold(&kind.name)).zip(0..).collect();
    scenario.units.iter().map(|unit| places.get(&names::fold(unit.kind.as_ref()?)).copied()).collect()
}

fn pieces_and_sides(
    scenario: &Scenario,
    unit_kinds: &[Option<usize>],
    board: &Board,
    problems: &mut Problems,
) -> (Vec<Piece>, Vec<Side>) {
    let mut sides = scenario.sides.clone();
    let mut numbers: FxHashMap<String, usize> = sides.iter().map(|side| names::fold(&side.name)).zip(0..).collect();
    let mut pieces = Vec::with_capacity(scenario.units.len());
    for (n, unit) in scenario.units.iter().enumerate() {
        let Some(cell) = problems.check(board.resolve(&unit.at), || keys!["units", n, "at"]) else { continue };
        let side = *numbers.entry(names::fold(&unit.side)).or_insert(sides.len());
        if side == sides.len() {
            sides.push(Side { name: unit.side.clone(), color: None });
        }
        let stats = Stats { unit, kind: unit_kinds[n].map(|place| &scenario.kinds[place]) };
        pieces.push(Piece {
            cell,
            strength: stats.strength(),
            absence: unit.arrives.map(|_| Absence::Waiting),
            side: SideId(side),
            facing: unit.facing,
            allowance: stats.allowance(),
            size: stats.size(),
            has_zone: stats.has_zone(),
            progress: Progress::default(),
        });
    }
    (pieces, sides)
}
