//! A scenario's rules in plain English, a paragraph for each.

use crate::error::Result;
use crate::game::Table;
use crate::game::narration::steps;
use crate::names::{counted, listed};
use crate::rules::{Border, CornerPolicy, Rules, SightHeights, SightTie, Size, UnitId, ZoneOfControl};

/// A topic, which may be empty, and what there is to say of it.
pub type Paragraph = (&'static str, String);

/// Only those that the scenario uses.
pub fn rules_in_words(table: &Table) -> Result<Vec<Paragraph>> {
    let has_cover = table.ground().terrains.iter().any(|terrain| terrain.cover > 0);
    let cover = if has_cover { " Cover adds to the score needed to hit." } else { "" };
    let counter = ("", format!("A counter reads strength, range, allowance.{cover}"));
    let counting = ("Movement.", steps_in_words(table));
    let range = ("Range.", range_in_words(table)?);
    Ok([vec![counting], movement_in_words(table), vec![range], sight_in_words(table), vec![counter]].concat())
}

pub fn steps_in_words(table: &Table) -> String {
    steps::steps(table.movement_rule(None), table.board().tiling())
}

pub fn range_in_words(table: &Table) -> Result<String> {
    Ok(steps::range(table.range_rule(None)?.rule(), table.board().tiling()))
}

/// All but the counting rule.
pub fn movement_in_words(table: &Table) -> Vec<Paragraph> {
    let rules = &table.scenario().rules;
    let rule = table.movement_rule(None);
    let has_corner_steps = rule.has_corner_steps() && table.board().tiling().has_corner_neighbours();
    in_use([
        ("", has_corner_steps.then(|| corner_steps(rules.corners).to_owned())),
        ("", rules.always_one_step.then(|| "A unit may always move one cell.".to_owned())),
        ("Turning.", rules.turning.map(|turning| turning.in_words())),
        ("Minimum move.", minimum_moves(table)),
        ("Slopes.", rules.slopes.map(|slopes| slopes.in_words())),
        ("Roads.", roads(table)),
        ("One-way borders.", one_way_borders(table)),
        ("Stacking.", Some(stacking(table))),
        ("Zones of control.", rules.zone_of_control.and_then(|zone| zones(table, zone))),
    ])
}

pub fn sight_in_words(table: &Table) -> Vec<Paragraph> {
    in_use([("Sight.", Some(sight(table))), ("Thin cover.", thin_cover(table))])
}

fn in_use(paragraphs: impl IntoIterator<Item = (&'static str, Option<String>)>) -> Vec<Paragraph> {
    paragraphs.into_iter().filter_map(|(topic, words)| Some((topic, words?))).collect()
}

fn corner_steps(policy: CornerPolicy) -> &'static str {
    match policy {
        CornerPolicy::Loose => "A corner step needs one open way round the corner.",
        CornerPolicy::Strict => "A corner step needs both ways round the corner open.",
        CornerPolicy::Free => "A corner step may squeeze between impassable cells, but not through a wall.",
    }
}

fn borders_where(table: &Table, is_meant: impl Fn(&Border) -> bool) -> Option<String> {
    listed(table.ground().borders.iter().filter(|border| is_meant(border)).map(|border| border.name.as_str()), "or")
}

fn minimum_moves(table: &Table) -> Option<String> {
    const HOW: &str = "It moves in one go, and its side cannot end the turn while it can still move and has not.";
    let scenario = table.scenario();
    let own = scenario.kinds.iter().map(|kind| kind.min_move).chain(scenario.units.iter().map(|unit| unit.min_move));
    match scenario.rules.min_move {
        Some(steps @ 1..) => Some(format!("A unit must take at least {}. {HOW}", counted(steps as usize, "step"))),
        _ if own.flatten().any(|steps| steps > 0) => {
            Some(format!("A unit that has one must take at least that many steps. {HOW}"))
        }
        _ => None,
    }
}

fn roads(table: &Table) -> Option<String> {
    let words = "A step along one may pay the road's cost, in place of terrain, borders and slopes.";
    (!table.ground().roads.is_empty()).then(|| words.to_owned())
}

fn one_way_borders(table: &Table) -> Option<String> {
    let names = borders_where(table, |border| border.one_way)?;
    Some(format!("The {names} hinders only a step against its teeth; a step the way they point is free."))
}

fn stacking(table: &Table) -> String {
    let limit = table.scenario().rules.stacking_limit().0;
    if (0..table.pieces().len()).all(|unit| table.stats(UnitId(unit)).size() == Size::USUAL) {
        return format!("Friends may be passed through; at most {limit} may end in a cell.");
    }
    format!(
        "Friends may be passed through. The sizes of those that end in one cell may add up to {limit}; \
        a lone unit always fits."
    )
}

fn zones(table: &Table, zone: ZoneOfControl) -> Option<String> {
    let mut entering = Vec::new();
    if zone.stops {
        entering.push("ends a move".to_owned());
    }
    if !zone.extra.is_zero() {
        entering.push(format!("costs {} more", zone.extra));
    }
    let mut sentences = Vec::new();
    if !entering.is_empty() {
        sentences.push(format!("Entering one {}.", entering.join(" and ")));
    }
    if zone.locks {
        sentences.push("A unit in one cannot step out of its cell.".to_owned());
    } else {
        sentences
            .extend((!zone.leave.is_zero()).then(|| format!("A step that starts in one costs {} more.", zone.leave)));
        sentences.extend((!zone.zone_to_zone).then(|| "No step may both start and end in one.".to_owned()));
    }
    if sentences.is_empty() {
        return None;
    }
    if let Some(names) = borders_where(table, |border| border.blocks_zones || (border.impassable && !border.one_way)) {
        sentences.push(format!("A zone does not reach across the {names}."));
    }
    if let Some(names) = borders_where(table, |border| border.impassable && border.one_way && !border.blocks_zones) {
        sentences.push(format!("It does not reach against the teeth of the {names}."));
    }
    let place = if zone.front_only { "in front of" } else { "next to" };
    Some(format!("A cell {place} an enemy is in its zone. {}", sentences.join(" ")))
}

fn is_sloped(rules: &Rules) -> bool {
    rules.sight_heights == SightHeights::Sloped
}

fn sight(table: &Table) -> String {
    let (rules, ground) = (&table.scenario().rules, table.ground());
    let has_heights = ground.has_levels() || ground.terrains.iter().any(|terrain| terrain.height.0 != 0.0);
    let mut sentences = Vec::new();
    if is_sloped(rules) {
        sentences.push("The line slopes from half a level above one cell to half a level above the other.");
        sentences.push("A cell between them blocks it if its top is above the line, abreast of its centre.");
        sentences.push("What blocks sight or obscures stands 1 above its ground, unless it says how tall it is.");
        if ground.borders.iter().any(|border| border.blocks_sight) {
            sentences.push("A border stands on the higher of its cells, and is judged at its middle.");
        }
    } else if has_heights {
        sentences.push("A cell higher than both ends blocks it.");
    }
    if rules.units_block_sight {
        sentences.push(if is_sloped(rules) { "Units block sight, and stand 1 tall." } else { "Units block sight." });
    }
    sentences.push(match rules.sight {
        SightTie::Strict => "A line that only grazes something is blocked.",
        SightTie::Lenient => "A line that only grazes something is clear.",
    });
    sentences.join(" ")
}

fn thin_cover(table: &Table) -> Option<String> {
    let rules = &table.scenario().rules;
    let thin = table.ground().terrains.iter().filter(|terrain| terrain.is_thin_cover());
    let names = listed(thin.map(|terrain| terrain.name.as_str()), "or")?;
    let slope = if is_sloped(rules) { " It counts only where its top is above the line." } else { "" };
    let most = rules.obscuring_limit();
    Some(format!("Add up what each cell of {names} between the ends obscures: more than {most} blocks sight.{slope}"))
}
