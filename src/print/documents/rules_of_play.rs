//! The player aid's parts on turns, victory and combat. A scenario that has none of them gets none.

use super::column::Column;
use crate::game::Table;
use crate::game::narration::{combats, goals, modifiers, sequence, weapons};
use crate::names::listed;
use crate::rules::UnitId;
use crate::scenario::{Combat, Roll, Scenario, Sequence, Weapon};

/// Of each list. The aid says how many more there are.
const MOST_LISTED: usize = 200;

pub fn turns_and_victory(page: &mut Column, table: &Table) {
    let scenario = table.scenario();
    let arrivals: Vec<String> =
        scenario.units.iter().filter_map(|unit| sequence::arrival(unit, table.board())).collect();
    if scenario.sequence != Sequence::default() || !arrivals.is_empty() {
        page.heading("A turn");
        page.paragraph("", &sequence::order_of_play(&scenario.sequence).join(" "));
        for (number, phase) in (1..).zip(&scenario.sequence.phases) {
            page.paragraph(&format!("{number}."), &format!("{}.", sequence::phase(phase)));
        }
        each(page, &arrivals, |page, arrival| page.paragraph("", &format!("{arrival}.")));
    }
    if let Some(victory) = &scenario.victory {
        page.heading("Victory");
        each(page, &victory.goals, |page, goal| {
            page.paragraph("", &format!("{}.", goals::goal_with_cells(goal, table.board())));
        });
        page.paragraph("", &goals::ending(victory).join(" "));
    }
}

pub fn combat(page: &mut Column, table: &Table) {
    let scenario = table.scenario();
    if scenario.combat.is_empty() && scenario.modifiers.is_empty() {
        return;
    }
    page.heading("Combat");
    if table.all_weapons().any(|weapon| weapon.combat.is_none()) {
        let topic = if scenario.combat.is_empty() { "" } else { "Plain shots:" };
        page.paragraph(topic, &combats::plain_shot(scenario));
    }
    each(page, &scenario.combat, |page, combat| one_combat(page, scenario, combat));
    for (topic, words) in combats::aftermath(scenario) {
        page.paragraph(topic, &words);
    }
    if !scenario.modifiers.is_empty() {
        page.subheading("Modifiers: add first, and then multiply");
        each(page, &scenario.modifiers, |page, modifier| {
            page.paragraph(&format!("{}:", modifier.name), &format!("{}.", modifiers::modifier(modifier)));
        });
    }
    let armoury = armoury(table);
    if !armoury.is_empty() {
        page.subheading("Weapons");
        each(page, &armoury, |page, (weapon, bearers)| {
            let bearers = listed(bearers.iter().copied(), "and").unwrap_or_default();
            page.paragraph(
                &format!("{} ({bearers}):", weapon.name),
                &format!("{}.", weapons::weapon(scenario, weapon)),
            );
        });
    }
}

fn each<T>(page: &mut Column, list: &[T], mut set: impl FnMut(&mut Column, &T)) {
    for item in list.iter().take(MOST_LISTED) {
        set(page, item);
    }
    if list.len() > MOST_LISTED {
        page.paragraph("", &format!("The scenario has {} more.", list.len() - MOST_LISTED));
    }
}

fn one_combat(page: &mut Column, scenario: &Scenario, combat: &Combat) {
    page.paragraph(&format!("{}:", combat.name), &combats::combat(scenario, combat));
    if let Roll::Table { dice, columns, rows, .. } = &combat.roll {
        let mut lines = vec![[&[dice.to_string()], &columns[..]].concat()];
        for (total, row) in (dice.lowest()..).zip(rows) {
            lines.push([total.to_string()].into_iter().chain(row.split_whitespace().map(str::to_owned)).collect());
        }
        page.keep_together(|page| page.table(&lines));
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
