//! Ready rules for a whole game. Each set is a scenario with a blank board and no units.

use super::draft::Draft;
use super::presets::{ready_kinds, ready_terrain};
use crate::format::Source;
use crate::grid::Tiling;
use crate::names::{self, counted};
use crate::rules::{Rules, Terrain};
use crate::scenario::{Scenario, Stats};
use std::sync::LazyLock;

/// All name their kinds alike, so that one battle can be fought under each in turn, and no two share a combat's name.
const FILES: [&[u8]; 5] = [
    include_bytes!("../../assets/rule-sets/odds-table.ron"),
    include_bytes!("../../assets/rule-sets/limited-orders.ron"),
    include_bytes!("../../assets/rule-sets/die-of-losses.ron"),
    include_bytes!("../../assets/rule-sets/hit-and-save.ron"),
    include_bytes!("../../assets/rule-sets/opposed-rolls.ron"),
];

static RULE_SETS: LazyLock<[Scenario; FILES.len()]> = LazyLock::new(|| {
    FILES.map(|file| Source::from_bytes("rule set", file).read(Ok).expect("the embedded sets are read by the tests"))
});

pub fn ready_rule_sets() -> &'static [Scenario] {
    &*RULE_SETS
}

impl Draft<'_> {
    /// It replaces only what is still as the program gave it. The remark names the designer's work that is in its way.
    pub fn adopt_rule_set(&mut self, set: &Scenario) {
        // An older file may have a set's summary for its briefing, which would now be untrue.
        if RULE_SETS.iter().any(|ready| ready.description == self.scenario.description) {
            self.scenario.description.clear();
        }
        let mut adoption = Adoption { scenario: &mut self.scenario, set, kept: Vec::new() };
        adoption.turns_and_victory();
        adoption.zones_and_retreats();
        adoption.ground();
        adoption.kinds(self.table.board().tiling());
        adoption.modifiers();
        adoption.combats();
        let kept = adoption.kept;
        self.follow_units_in_expectations();
        let but = if kept.is_empty() { String::new() } else { format!(", but you keep your own {}", kept.join(", ")) };
        let mut news = vec![format!("The rules are now “{}”{but}.", set.name)];
        let strangers = self.scenario.units.iter().filter(|unit| fights_apart(self.scenario.stats(unit), set)).count();
        if strangers > 0 {
            let units = counted(strangers, "unit");
            news.push(format!("Choose its combat for the weapons of {units}."));
        }
        news.extend(self.remark.take());
        self.remark = Some(news.join(" "));
    }
}

/// Whether a unit is armed, but with nothing that uses a combat of the set.
fn fights_apart(unit: Stats, set: &Scenario) -> bool {
    let mut combats = unit.weapons().iter().filter_map(|weapon| weapon.combat.as_ref());
    !unit.weapons().is_empty() && !combats.any(|own| set.combat.iter().any(|combat| names::same(&combat.name, own)))
}

struct Adoption<'a> {
    scenario: &'a mut Scenario,
    set: &'a Scenario,
    /// What the designer has in place of something of the set's.
    kept: Vec<String>,
}

impl Adoption<'_> {
    fn turns_and_victory(&mut self) {
        if self.may_replace("order of play", |scenario| scenario.sequence.clone()) {
            self.scenario.sequence = self.set.sequence.clone();
        }
        if self.may_replace("victory", |scenario| scenario.victory.clone()) {
            self.scenario.victory.clone_from(&self.set.victory);
        }
    }

    fn zones_and_retreats(&mut self) {
        let Rules { zone_of_control, retreat, always_one_step, .. } = self.set.rules;
        if self.may_replace("zones of control", |scenario| scenario.rules.zone_of_control) {
            self.scenario.rules.zone_of_control = zone_of_control;
        }
        if self.may_replace("retreats", |scenario| scenario.rules.retreat) {
            self.scenario.rules.retreat = retreat;
        }
        self.scenario.rules.always_one_step |= always_one_step;
    }

    /// Whether a part is as a blank scenario or some set has it. If not, it is noted as kept.
    fn may_replace<T: PartialEq>(&mut self, noun: &str, part: fn(&Scenario) -> T) -> bool {
        let blank = Scenario::new(self.set.board.clone());
        let own = part(self.scenario);
        let is_ready = RULE_SETS.iter().chain([&blank]).any(|ready| part(ready) == own);
        self.kept.extend((!is_ready).then(|| noun.to_owned()));
        is_ready
    }

    fn ground(&mut self) {
        let Scenario { terrain, borders, .. } = &mut *self.scenario;
        let is_ready = |own: &Terrain| {
            let mut ready = RULE_SETS.iter().flat_map(|set| &set.terrain).chain(ready_terrain());
            ready.any(|ready| *own == Terrain { symbol: own.symbol, ..ready.clone() })
        };
        for offer in &self.set.terrain {
            // The map is written in the scenario's own symbols.
            let symbol = match terrain.iter().find(|own| names::same(&own.name, &offer.name)) {
                Some(own) => own.symbol,
                None => offer.symbol.filter(|_| terrain.iter().all(|own| own.symbol != offer.symbol)),
            };
            self.kept.extend(take(terrain, Terrain { symbol, ..offer.clone() }, |terrain| &terrain.name, is_ready));
        }
        for offer in &self.set.borders {
            if !borders.iter().any(|own| names::same(&own.name, &offer.name)) {
                borders.push(offer.clone());
            }
        }
    }

    fn kinds(&mut self, tiling: &Tiling) {
        let mut ready = ready_kinds(tiling);
        ready.extend(RULE_SETS.iter().flat_map(|set| &set.kinds).cloned());
        for offer in &self.set.kinds {
            self.kept.extend(take(
                &mut self.scenario.kinds,
                offer.clone(),
                |kind| &kind.name,
                |own| ready.contains(own),
            ));
        }
    }

    fn modifiers(&mut self) {
        let modifiers = &mut self.scenario.modifiers;
        modifiers.retain(|own| !RULE_SETS.iter().any(|set| set.modifiers.contains(own)));
        for offer in &self.set.modifiers {
            self.kept.extend(take(modifiers, offer.clone(), |modifier| &modifier.name, |_| false));
        }
    }

    /// Those of another set go, unless a weapon or a modifier still names them.
    fn combats(&mut self) {
        let mut combats = std::mem::take(&mut self.scenario.combat);
        let conditions = self.scenario.modifiers.iter().flat_map(|modifier| [&modifier.when, &modifier.unless]);
        let of_weapons = self.scenario.listed_weapons().filter_map(|weapon| weapon.combat.as_ref());
        let named: Vec<&String> = of_weapons.chain(conditions.flat_map(|conditions| &conditions.combat)).collect();
        let is_ready = |own: &_| RULE_SETS.iter().any(|set| set.combat.contains(own));
        combats.retain(|own| !is_ready(own) || named.iter().any(|name| names::same(name, &own.name)));
        for offer in &self.set.combat {
            self.kept.extend(take(&mut combats, offer.clone(), |combat| &combat.name, is_ready));
        }
        self.scenario.combat = combats;
    }
}

/// Adds an offer, or puts it in the place of a ready one of its name. Gives the name if the designer's own has it.
fn take<T>(list: &mut Vec<T>, offer: T, name: fn(&T) -> &str, is_ready: impl Fn(&T) -> bool) -> Option<String> {
    match list.iter_mut().find(|own| names::same(name(own), name(&offer))) {
        None => list.push(offer),
        Some(own) if is_ready(own) => *own = offer,
        Some(own) => return Some(format!("“{}”", name(own))),
    }
    None
}
