//! The modifiers, with their conditions as tests on ids.

use super::resolver::{Resolver, UnitSet, under};
use crate::format::Key;
use crate::format::problem::keys;
use crate::names;
use crate::rules::{Amount, Aspect, Cost};
use crate::scenario::play::{Conditions, Factor, Modifier};
use rustc_hash::FxHashSet;

const MOST_MODIFIERS: usize = 1000;

#[derive(Debug)]
pub struct ModifierRule {
    /// `None` forbids the attack.
    pub on: Option<Factor>,
    pub add: Amount,
    pub times: Amount,
    pub when: Vec<Test>,
    pub unless: Vec<Test>,
}

/// One condition. A list of flags is in the order of the ground's list, or by combat id.
#[derive(Debug)]
pub enum Test {
    Attacker(UnitSet),
    Target(UnitSet),
    /// Every spelling that the scenario has of the names.
    Weapon(FxHashSet<String>),
    Combat(Vec<bool>),
    AttackerIn(Vec<bool>),
    TargetIn(Vec<bool>),
    Across(Vec<bool>),
    Aspect(Vec<Aspect>),
    Turns(Vec<u32>),
    Within(Cost),
    Beyond(Cost),
    Moved(bool),
    Uphill(bool),
    Downhill(bool),
    Helpers(u32),
}

/// Which facts of an attack some modifier asks about. The rest need not be worked out.
#[derive(Clone, Copy, Debug)]
pub struct Asks {
    pub aspect: bool,
    pub attacker_terrain: bool,
    pub borders: bool,
    pub helpers: bool,
    pub moved: bool,
    pub range: bool,
    pub slope: bool,
    pub target_terrain: bool,
    pub turn: bool,
}

impl Asks {
    pub fn of(modifiers: &[ModifierRule]) -> Self {
        let has = |is_meant: fn(&Test) -> bool| {
            modifiers.iter().flat_map(|rule| rule.when.iter().chain(&rule.unless)).any(is_meant)
        };
        Self {
            aspect: has(|test| matches!(test, Test::Aspect(_))),
            attacker_terrain: has(|test| matches!(test, Test::AttackerIn(_))),
            borders: has(|test| matches!(test, Test::Across(_))),
            helpers: has(|test| matches!(test, Test::Helpers(_))),
            moved: has(|test| matches!(test, Test::Moved(_))),
            range: has(|test| matches!(test, Test::Within(_) | Test::Beyond(_))),
            slope: has(|test| matches!(test, Test::Uphill(_) | Test::Downhill(_))),
            target_terrain: has(|test| matches!(test, Test::TargetIn(_))),
            turn: has(|test| matches!(test, Test::Turns(_))),
        }
    }
}

pub fn modifiers(resolver: &mut Resolver) -> Vec<ModifierRule> {
    let scenario = resolver.scenario;
    let listed = resolver.within_limit(&scenario.modifiers, MOST_MODIFIERS, "modifiers", keys!["modifiers"]);
    if listed.is_empty() {
        return Vec::new();
    }
    let all = scenario.listed_weapons();
    let mut seen = FxHashSet::default();
    let weapons: Vec<&str> = all.map(|weapon| weapon.name.as_str()).filter(|&name| seen.insert(name)).collect();
    let mut rules = Vec::new();
    for (n, modifier) in listed.iter().enumerate() {
        if let Some((field, fault)) = fault(modifier) {
            resolver.problems.add(keys!["modifiers", n, field], fault);
        }
        rules.push(ModifierRule {
            on: modifier.on,
            add: modifier.add.unwrap_or(Amount::ZERO),
            times: modifier.times.unwrap_or(Amount::ONE),
            when: tests(resolver, &modifier.when, &weapons, &keys!["modifiers", n, "when"]),
            unless: tests(resolver, &modifier.unless, &weapons, &keys!["modifiers", n, "unless"]),
        });
    }
    rules
}

fn fault(modifier: &Modifier) -> Option<(&'static str, &'static str)> {
    let has_amount = modifier.add.is_some() || modifier.times.is_some();
    match modifier {
        _ if names::fold(&modifier.name).is_empty() => Some(("name", "a name cannot be empty")),
        Modifier { forbid: true, on, .. } if on.is_some() || has_amount => Some((
            "forbid",
            "a modifier that forbids an attack changes nothing in it; leave out `on`, `add` and `times`",
        )),
        Modifier { forbid: true, .. } => None,
        Modifier { on: None, .. } => Some((
            "name",
            "say what it changes with `on`: Dice, Needs, Attack, Defence, Column, Roll or Losses; or give `forbid: true`",
        )),
        _ if !has_amount => Some(("on", "say how much it changes, with `add` or `times`")),
        _ if modifier.times.is_some_and(Amount::is_negative) => Some(("times", "`times` cannot be negative")),
        _ => None,
    }
}

fn tests<'a>(resolver: &mut Resolver<'a>, conditions: &Conditions, weapons: &[&'a str], path: &[Key]) -> Vec<Test> {
    let mut tests = Vec::new();
    if conditions.attacker.is_some() {
        tests.push(Test::Attacker(resolver.units(conditions.attacker.as_ref(), under(path, "attacker"))));
    }
    if conditions.target.is_some() {
        tests.push(Test::Target(resolver.units(conditions.target.as_ref(), under(path, "target"))));
    }
    tests.extend(named_things(resolver, conditions, weapons, path));
    tests.extend((!conditions.aspect.is_empty()).then(|| Test::Aspect(conditions.aspect.clone())));
    tests.extend((!conditions.turns.is_empty()).then(|| Test::Turns(conditions.turns.clone())));
    if let Some(place) = conditions.turns.iter().position(|&turn| turn == 0) {
        resolver.problems.add(under(&under(path, "turns"), place), "turns are counted from 1");
    }
    tests.extend(conditions.within.map(Test::Within));
    tests.extend(conditions.beyond.map(Test::Beyond));
    if conditions.within.zip(conditions.beyond).is_some_and(|(within, beyond)| within <= beyond) {
        resolver.problems.add(under(path, "beyond"), "no range is both `within` the one and `beyond` the other");
    }
    tests.extend(conditions.moved.map(Test::Moved));
    tests.extend(conditions.uphill.map(Test::Uphill));
    tests.extend(conditions.downhill.map(Test::Downhill));
    if conditions.uphill == Some(true) && conditions.downhill == Some(true) {
        resolver.problems.add(under(path, "downhill"), "no attack is both `uphill` and `downhill`");
    }
    tests.extend(conditions.helpers.map(Test::Helpers));
    tests
}

/// The conditions that list weapons, combats, terrains and borders.
fn named_things<'a>(
    resolver: &mut Resolver<'a>,
    conditions: &Conditions,
    weapons: &[&'a str],
    path: &[Key],
) -> Vec<Test> {
    let (scenario, ground) = (resolver.scenario, resolver.ground);
    let combats = || scenario.combat.iter().map(|combat| combat.name.as_str()).collect();
    let terrains = || ground.terrains.iter().map(|terrain| terrain.name.as_str()).collect();
    let borders = || ground.borders.iter().map(|border| border.name.as_str()).collect();
    let mut chosen = |field: &'static str, noun: &str, listed: &[String], known: &dyn Fn() -> Vec<&'a str>| {
        (!listed.is_empty()).then(|| resolver.chosen(noun, listed, &known(), &under(path, field)))
    };
    let spellings = |flags: Vec<bool>| {
        weapons.iter().zip(flags).filter(|(_, is_chosen)| *is_chosen).map(|(&name, _)| name.to_owned()).collect()
    };
    let tests = [
        chosen("weapon", "weapon", &conditions.weapon, &|| weapons.to_vec())
            .map(|flags| Test::Weapon(spellings(flags))),
        chosen("combat", "combat", &conditions.combat, &combats)
            .map(|flags| Test::Combat([vec![false], flags].concat())),
        chosen("attacker_in", "terrain", &conditions.attacker_in, &terrains).map(Test::AttackerIn),
        chosen("target_in", "terrain", &conditions.target_in, &terrains).map(Test::TargetIn),
        chosen("across", "border", &conditions.across, &borders).map(Test::Across),
    ];
    tests.into_iter().flatten().collect()
}
