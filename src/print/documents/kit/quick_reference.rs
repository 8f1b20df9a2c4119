//! The kit's player aid: the tables and figures that are looked up in play, without the rulebook's explanations.

use crate::draw::{Align, Drawing, Scene, Text};
use crate::error::Result;
use crate::game::Table;
use crate::game::narration::combats;
use crate::geometry::{Angle, Bounds, Transform, point};
use crate::print::documents::aid_figures::{arc_on_open_ground, caption, counting_diagram, weapons_to_draw};
use crate::print::documents::rules_of_play::{combat_modifiers, combat_results, order_of_play, weapons_in_use};
use crate::print::documents::rules_text::steps_in_words;
use crate::print::documents::sheet::key::Key;
use crate::print::documents::unit_types::{sailing_tables, table_of_types};
use crate::print::typeset::block::Block;
use crate::print::typeset::galley::Galley;
use crate::print::typeset::prose::Prose;
use crate::scenario::Roll;

/// In ems.
const DIAGRAM: f64 = 16.0;
const ARC_HEIGHT: f64 = 8.0;
const ARC_CAPTION: f64 = 2.7;

pub fn quick_reference(galley: &mut Galley, scene: &Scene) -> Result<()> {
    let table = &scene.table;
    galley.heading("A turn");
    order_of_play(galley, &table.scenario().sequence);

    galley.heading("Ground");
    let entries: Vec<_> = scene.whole_legend().collect();
    let key = Key::new(scene, &entries, galley.theme);
    galley.blocks.extend(key.blocks(galley.width));
    counting(galley, table);
    sailing_tables(galley, table);
    combat(galley, table);
    if !table.scenario().kinds.is_empty() {
        galley.heading("Types of unit");
        let before = galley.blocks.len();
        table_of_types(galley, table);
        // Kinds that have no values give no table, and then need no heading.
        if galley.blocks.len() == before {
            galley.blocks.pop();
        }
    }
    arcs(galley, table)
}

fn counting(galley: &mut Galley, table: &Table) {
    let Some(diagram) = counting_diagram(table, galley.theme.ink) else { return };
    galley.heading("Counting a move");
    let mut figure = Block::new(Drawing::default(), DIAGRAM).kept_with_next();
    figure.drawing.place(diagram, Transform::new(DIAGRAM, 0.0, point((galley.width - DIAGRAM) / 2.0, 0.0)));
    galley.push(figure);
    galley.text_in(galley.theme.aside(), &format!("Over open ground. {}", steps_in_words(table)));
}

fn combat(galley: &mut Galley, table: &Table) {
    let scenario = table.scenario();
    if table.all_weapons().next().is_none() {
        return;
    }
    galley.heading("Combat");
    if table.all_weapons().any(|weapon| weapon.combat.is_none()) {
        galley.paragraph("", &combats::plain_shot(scenario));
    }
    for combat in &scenario.combat {
        let is_table = matches!(combat.roll, Roll::Table { .. });
        let words = if is_table { combats::summary(combat) } else { combats::combat(scenario, combat) };
        galley.keep_together(|galley| {
            galley.paragraph(&format!("{}:", combat.name), &words);
            combat_results(galley, combat);
        });
    }
    combat_modifiers(galley, scenario);
    weapons_in_use(galley, table);
}

fn arcs(galley: &mut Galley, table: &Table) -> Result<()> {
    let mut weapons = weapons_to_draw(table);
    weapons.retain(|weapon| !weapon.melee || weapon.arc != Angle::FULL);
    if weapons.is_empty() {
        return Ok(());
    }
    let (theme, width) = (galley.theme, galley.width / 2.0);
    galley.heading("Arcs and ranges");
    if weapons.iter().any(|weapon| weapon.arc != Angle::FULL) {
        galley.text_in(theme.aside(), "A hatched cell is exactly on the arc's side.");
        galley.keep_with_next();
    }
    for pair in weapons.chunks(2) {
        let mut drawing = Drawing::default();
        for (place, weapon) in pair.iter().enumerate() {
            let left = place as f64 * width;
            let lines = [(theme.strong().sized(0.95), weapon.name.clone(), 0.6), (theme.small(), caption(weapon), 1.8)];
            for (font, words, y) in lines {
                let text = font.text(&words, point(left + width / 2.0, y));
                drawing.text(Text { align: Align::Center, ..text }.within(width - 0.6));
            }
            let (arc, bounds) = arc_on_open_ground(table, weapon, theme.ink)?;
            let frame = Bounds::sized(point(left + 0.4, ARC_CAPTION), point(width - 0.8, ARC_HEIGHT));
            drawing.place(arc, bounds.fitted_into(frame));
        }
        galley.push(Block::new(drawing, ARC_CAPTION + ARC_HEIGHT).after(0.6));
    }
    Ok(())
}
