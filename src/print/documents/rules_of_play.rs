//! The rules of turns, victory and combat, for the player aid, the sheet and the rulebook.

use crate::game::Table;
use crate::game::narration::{combats, goals, modifiers, sequence, weapons};
use crate::names::listed;
use crate::print::typeset::prose::Prose;
use crate::rules::UnitId;
use crate::scenario::{Combat, Roll, Scenario, Sequence, Victory, Weapon};

/// Of each list. The aid says how many more there are.
const MOST_LISTED: usize = 200;

pub fn turns_and_victory(page: &mut impl Prose, table: &Table) {
    let scenario = table.scenario();
    if scenario.sequence != Sequence::default() || scenario.units.iter().any(|unit| unit.arrives.is_some()) {
        page.heading("A turn");
        order_of_play(page, &scenario.sequence);
        arrivals(page, table);
    }
    if let Some(victory) = &scenario.victory {
        page.heading("Victory");
        how_to_win(page, table, victory);
    }
}

pub fn order_of_play(page: &mut impl Prose, order: &Sequence) {
    page.paragraph("", &sequence::order_of_play(order).join(" "));
    for (number, phase) in (1..).zip(&order.phases) {
        page.paragraph(&format!("{number}."), &format!("{}.", sequence::phase(phase)));
    }
}

pub fn arrivals(page: &mut impl Prose, table: &Table) {
    let arrivals = table.scenario().units.iter().filter_map(|unit| sequence::arrival(unit, table.board()));
    each(page, &arrivals.collect::<Vec<_>>(), |page, arrival| page.paragraph("", &format!("{arrival}.")));
}

pub fn how_to_win(page: &mut impl Prose, table: &Table, victory: &Victory) {
    each(page, &victory.goals, |page, goal| {
        let sentence = format!("{}.", goals::goal_with_cells(goal, table.set_up()));
        let topic = format!("{}:", goals::title(goal));
        match sentence.strip_prefix(&topic) {
            Some(rest) => page.paragraph(&topic, rest),
            None => page.paragraph("", &sentence),
        }
    });
    page.paragraph("", &goals::ending(victory).join(" "));
}

pub fn combat(page: &mut impl Prose, table: &Table) {
    let scenario = table.scenario();
    if scenario.combat.is_empty() && scenario.modifiers.is_empty() {
        return;
    }
    page.heading("Combat");
    resolving_attacks(page, table);
    combat_modifiers(page, scenario);
    weapons_in_use(page, table);
}

/// Each way of resolving an attack with its table, and then retreats, advances and pins.
pub fn resolving_attacks(page: &mut impl Prose, table: &Table) {
    let scenario = table.scenario();
    if table.all_weapons().any(|weapon| weapon.combat.is_none()) {
        let topic = if scenario.combat.is_empty() { "" } else { "Plain shots:" };
        page.paragraph(topic, &combats::plain_shot(scenario));
    }
    each(page, &scenario.combat, |page, combat| {
        page.keep_together(|page| {
            page.paragraph(&format!("{}:", combat.name), &combats::combat(scenario, combat));
            combat_results(page, combat);
        });
    });
    for (topic, words) in combats::aftermath(scenario) {
        page.paragraph(topic, &words);
    }
}

pub fn combat_modifiers(page: &mut impl Prose, scenario: &Scenario) {
    if !scenario.modifiers.is_empty() {
        page.subheading("Modifiers: add first, and then multiply");
        each(page, &scenario.modifiers, |page, modifier| {
            page.paragraph(&format!("{}:", modifier.name), &format!("{}.", modifiers::modifier(modifier)));
        });
    }
}

pub fn weapons_in_use(page: &mut impl Prose, table: &Table) {
    let armoury = armoury(table);
    if !armoury.is_empty() {
        page.subheading("Weapons");
        each(page, &armoury, |page, (weapon, bearers)| {
            let bearers = listed(bearers.iter().copied(), "and").unwrap_or_default();
            page.paragraph(
                &format!("{} ({bearers}):", weapon.name),
                &format!("{}.", weapons::weapon(table.scenario(), weapon)),
            );
        });
    }
}

fn each<P: Prose, T>(page: &mut P, list: &[T], mut set: impl FnMut(&mut P, &T)) {
    for item in list.iter().take(MOST_LISTED) {
        set(page, item);
    }
    if list.len() > MOST_LISTED {
        page.paragraph("", &format!("The scenario has {} more.", list.len() - MOST_LISTED));
    }
}

/// Its table, if it has one, and what each result means.
pub fn combat_results(page: &mut impl Prose, combat: &Combat) {
    if let Roll::Table { dice, columns, rows, .. } = &combat.roll {
        let mut lines = vec![[&[dice.to_string()], &columns[..]].concat()];
        for (total, row) in (dice.lowest()..).zip(rows) {
            lines.push([total.to_string()].into_iter().chain(row.split_whitespace().map(str::to_owned)).collect());
        }
        page.results_table(&lines);
    }
    each(page, &combat.results, |page, result| page.paragraph(&result.code, &combats::result(result)));
}

/// Each different weapon, with the kinds that have it and the units that have it of their own.
fn armoury(table: &Table) -> Vec<(&Weapon, Vec<&str>)> {
    let mut armoury: Vec<(&Weapon, Vec<&str>)> = Vec::new();
    for stats in (0..table.pieces().len()).map(|unit| table.stats(UnitId(unit))) {
        let bearer = stats.kind.filter(|_| stats.unit.weapons.is_none()).map_or(&stats.unit.name, |kind| &kind.name);
        for weapon in stats.weapons() {
            match armoury.iter_mut().take(MOST_LISTED).find(|(known, _)| *known == weapon) {
                Some((_, bearers)) => bearers.push(bearer),
                None => armoury.push((weapon, vec![bearer])),
            }
        }
    }
    armoury
}
