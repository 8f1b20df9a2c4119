//! The rules in plain sentences, for players who have never seen the program.

use super::dice::dice_in_words;
use crate::draw::Scene;
use crate::error::Result;
use crate::game::Table;
use crate::geometry::Angle;
use crate::names::{counted, listed};
use crate::print::documents::rules_of_play::{
    arrivals, combat_modifiers, how_to_win, order_of_play, resolving_attacks, weapons_in_use,
};
use crate::print::documents::rules_text::{movement_in_words, range_in_words, sight_in_words, steps_in_words};
use crate::print::documents::sheet::briefing::Briefing;
use crate::print::documents::sheet::counter_guide::counter_guide;
use crate::print::documents::sheet::forces::side_name;
use crate::print::documents::unit_types::{sailing_tables, unit_types};
use crate::print::typeset::galley::Galley;
use crate::print::typeset::prose::Prose;
use crate::rules::{ArcBoundary, SideId};
use crate::scenario::{Initiative, Roll};

pub fn rules(galley: &mut Galley, scene: &Scene) -> Result<()> {
    let table = &scene.table;
    galley.number_headings();
    the_game(galley, table);
    if !table.pieces().is_empty() {
        setting_up(galley, scene);
    }
    a_turn(galley, table);
    moving(galley, table);
    sailing_tables(galley, table);
    range_and_sight(galley, table)?;
    if table.all_weapons().next().is_some() {
        attacking(galley, table);
    }
    unit_types(galley, table);
    galley.heading("Victory");
    match &table.scenario().victory {
        Some(victory) => how_to_win(galley, table, victory),
        None => galley.paragraph("", "The scenario sets no goal and no last turn. Agree on them before you begin."),
    }
    Ok(())
}

fn the_game(galley: &mut Galley, table: &Table) {
    galley.heading("The game");
    for paragraph in Briefing::of(&table.scenario().description).paragraphs {
        galley.paragraph("", paragraph);
    }
    let sides = (0..table.sides().len()).map(|side| side_name(table, SideId(side)));
    if let Some(names) = listed(sides, "and").filter(|_| table.sides().len() > 1) {
        let is_fixed = table.scenario().sequence.initiative == Initiative::Fixed;
        galley.paragraph("Sides.", &format!("{names}{}.", if is_fixed { ", who play in that order" } else { "" }));
    }
    if let Some(words) = dice_in_words(table) {
        galley.paragraph("Dice.", &words);
    }
}

fn setting_up(galley: &mut Galley, scene: &Scene) {
    let table = &scene.table;
    galley.heading("Setting up");
    let has_facings = table.pieces().iter().any(|piece| piece.facing.is_some());
    let facing = if has_facings { ", facing as its map shows" } else { "" };
    let units = counted(table.pieces().len(), "unit");
    galley.paragraph("", &format!("The game has {units}. Put each in the cell that the scenario sheet gives{facing}."));
    galley.paragraph("", "Put the turn marker on the first box of the turn track.");
    if table.scenario().victory.as_ref().is_some_and(|victory| !victory.goals.is_empty()) {
        galley.paragraph("", "Put each side's two Points markers on 0 of the points track.");
    }
    arrivals(galley, table);
    counter_guide(galley, scene, 1.0);
}

fn a_turn(galley: &mut Galley, table: &Table) {
    let sequence = &table.scenario().sequence;
    galley.heading("A turn");
    order_of_play(galley, sequence);
    let deeds = if sequence.phases.is_empty() {
        "In its side's turn a unit may move and attack, in either order, and use each of its weapons once."
    } else {
        "In each phase that lets it, a unit has its whole movement allowance and one use of each weapon."
    };
    galley.paragraph("", &format!("{deeds} When every side has played, the next turn begins."));
}

fn moving(galley: &mut Galley, table: &Table) {
    galley.heading("Moving");
    galley.paragraph(
        "",
        "A unit moves from cell to neighbouring cell, and pays for each step out of its movement allowance. What it does \
         not spend is lost. It may not enter an enemy's cell.",
    );
    galley.paragraph(
        "Ground.",
        "The key gives the cost of the ground that a step enters: “×2” doubles the step, and “+1” adds to it. A border \
         that it crosses adds its own cost. No step may enter or cross what is impassable.",
    );
    galley.paragraph("Steps.", &steps_in_words(table));
    for (topic, words) in movement_in_words(table) {
        galley.paragraph(topic, &words);
    }
}

fn range_and_sight(galley: &mut Galley, table: &Table) -> Result<()> {
    galley.heading("Range and sight");
    galley.paragraph("Range.", &range_in_words(table)?);
    galley.paragraph(
        "",
        "A line of sight runs between the centres of two cells. Only what lies between them can block it.",
    );
    for (topic, words) in sight_in_words(table) {
        galley.paragraph(topic, &words);
    }
    Ok(())
}

fn attacking(galley: &mut Galley, table: &Table) {
    let scenario = table.scenario();
    galley.heading("Combat");
    let mut sentences = vec!["A unit attacks one enemy at a time, with one of its weapons."];
    if table.all_weapons().any(|weapon| !weapon.melee) {
        sentences.push("The target must be in range and in sight.");
    }
    if table.all_weapons().any(|weapon| weapon.melee) {
        sentences.push(
            "A melee weapon reaches only a neighbour, and not over an impassable border unless a road crosses there.",
        );
    }
    if table.all_weapons().any(|weapon| weapon.arc != Angle::FULL) {
        sentences.push(match scenario.rules.arc_boundary {
            ArcBoundary::Exclude => {
                "The centre of its cell must lie inside the weapon's arc, and not on the arc's side."
            }
            _ => "The centre of its cell must lie inside the weapon's arc, or on the arc's side.",
        });
    }
    galley.paragraph("", &sentences.join(" "));
    galley.paragraph(
        "Losses.",
        "Put Strength markers under a unit for what it has lost. With none left it is destroyed, and leaves the board.",
    );
    if scenario.combat.iter().any(|combat| matches!(combat.roll, Roll::Table { .. } | Roll::Opposed { .. })) {
        galley.paragraph(
            "Attack and defence.",
            "Each is the strength that the unit has left, unless its weapon or its type gives another.",
        );
    }
    if scenario.modifiers.iter().any(|modifier| !modifier.when.aspect.is_empty() || !modifier.unless.aspect.is_empty())
    {
        let front = scenario.rules.front_width();
        galley.paragraph(
            "Flanks.",
            &format!("A unit's front is the {front} ahead of it, and its rear the {front} behind. The rest is flank."),
        );
    }
    resolving_attacks(galley, table);
    combat_modifiers(galley, scenario);
    weapons_in_use(galley, table);
}
