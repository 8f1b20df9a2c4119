//! The form for a unit and its weapons.

use super::widgets::{self, fold, form, row, section};
use super::{Controls, rules_form, tools};
use crate::draw::palette;
use crate::geometry::{Angle, Bearing};
use crate::play::{Edit, unused_name};
use crate::rules::Cost;
use crate::scenario::{Band, Emblem, UnitId, Weapon};
use bevy_egui::egui::Ui;

const SYMBOLS: [Emblem; 11] = {
    use Emblem::*;
    [Infantry, Cavalry, Artillery, Armour, Mechanised, Engineers, Archers, Headquarters, Supply, Ship, Aircraft]
};

pub fn show(ui: &mut Ui, controls: &mut Controls, id: UnitId) {
    let table = controls.table();
    let mut unit = table.unit(id).clone();
    section(ui, "Selected unit");
    ui.push_id(id.0, |ui| {
        form(ui, "unit", |ui| {
            row(ui, "Name", "", |ui| widgets::name(ui, &mut unit.name));
            let side = table.side_of(id);
            let sides = table
                .sides
                .iter()
                .enumerate()
                .map(|(n, own)| (if n == side { unit.side.clone() } else { own.name.clone() }, own.name.clone()))
                .collect::<Vec<_>>();
            row(ui, "Side", "Units of the same side are friends", |ui| widgets::choice(ui, &mut unit.side, sides));
            let old = (table.sides[side].name.clone(), Some(palette::side(table, side)));
            let (mut name, mut color) = old.clone();
            row(ui, "Side's name", "For every unit of this side", |ui| widgets::name(ui, &mut name));
            row(ui, "Side's colour", "", |ui| widgets::color(ui, &mut color, palette::INK));
            controls.edit_if_changed(&old, (name, color), |(name, color)| {
                Edit::RenameSide(side, name, color.unwrap_or(palette::INK))
            });
            let symbols = [(None, "Initials".to_owned())]
                .into_iter()
                .chain(SYMBOLS.map(|symbol| (Some(symbol), format!("{symbol:?}"))));
            row(ui, "Symbol", "", |ui| widgets::choice(ui, &mut unit.symbol, symbols));
            row(ui, "Allowance", "Movement points each turn", |ui| widgets::stepped_cost(ui, &mut unit.allowance));
            row(ui, "Strength", "The hits that it can take", |ui| widgets::number(ui, &mut unit.strength, 1..=999));
            row(ui, "Facing", "Degrees clockwise from up; Q and E turn it too", |ui| {
                widgets::optional(ui, "", &mut unit.facing, Bearing::default(), |ui, facing| {
                    let mut angle = Angle::new(facing.degrees());
                    widgets::angle(ui, &mut angle, -360.0..=720.0);
                    *facing = Bearing::new(angle.degrees());
                });
            });
        });
        ui.horizontal(|ui| {
            if ui.button("Copy").on_hover_text("Ctrl+D").clicked() {
                tools::copy_unit(controls, id);
            }
            if ui.button("Delete").on_hover_text("Delete").clicked() {
                controls.edit(Edit::RemoveUnits(controls.focus.selection.clone()));
            }
        });
    });
    fold(ui, "Its weapons", false, |ui| {
        let mut numbers = 0..;
        unit.weapons.retain_mut(|weapon| {
            ui.push_id((id.0, numbers.next()), |ui| ui.group(|ui| weapon_form(ui, weapon)).inner).inner
        });
        if ui.button("Add a weapon").clicked() {
            let name = unused_name("Weapon", unit.weapons.iter().map(|weapon| weapon.name.as_str()));
            unit.weapons.push(Weapon { name, range: Cost::whole(3), arc: Angle::new(90.0), ..Weapon::default() });
        }
    });
    fold(ui, "Its own way of moving", false, |ui| {
        form(ui, "own", |ui| {
            let kinds = [(None, "None".to_owned())]
                .into_iter()
                .chain(table.scenario.kinds.iter().map(|kind| (Some(kind.name.clone()), kind.name.clone())));
            row(ui, "Kind", "Kinds are set up below", |ui| widgets::choice(ui, &mut unit.kind, kinds));
            row(ui, "Rule", "", |ui| {
                widgets::rule(ui, table, table.board().tiling(), &mut unit.movement, Some("The usual"))
            });
        });
        rules_form::turning(ui, &mut unit.turning);
    });
    controls.edit_if_changed(table.unit(id), unit, |unit| Edit::ChangeUnit(id, unit));
}

/// False if it is to be removed.
fn weapon_form(ui: &mut Ui, weapon: &mut Weapon) -> bool {
    form(ui, "weapon", |ui| {
        row(ui, "Name", "", |ui| widgets::name(ui, &mut weapon.name));
        row(ui, "Range", "", |ui| widgets::stepped_cost(ui, &mut weapon.range));
        row(ui, "Arc, offset", "Its whole width, and how far it is turned from the facing: 90 is to starboard", |ui| {
            widgets::angle(ui, &mut weapon.arc, 0.0..=360.0);
            widgets::angle(ui, &mut weapon.offset, -180.0..=180.0);
        });
        row(ui, "Dice, hits on", "How many dice it rolls, and the least score that hits", |ui| {
            widgets::number(ui, &mut weapon.dice, 0..=Weapon::MOST_DICE);
            widgets::number(ui, &mut weapon.hits_on, 1..=6);
        });
        let mut numbers = 1..;
        weapon.bands.retain_mut(|band| {
            row(ui, &format!("Band {}", numbers.next().unwrap_or(0)), "Up to this range it hits on this score", |ui| {
                widgets::cost(ui, &mut band.range);
                widgets::number(ui, band.hits_on.as_mut().unwrap_or(&mut weapon.hits_on), 1..=6);
                !ui.button("×").on_hover_text("Remove this band").clicked()
            })
        });
    });
    let buttons = ui.horizontal(|ui| [ui.button("Add a range band").clicked(), ui.button("Remove").clicked()]).inner;
    if buttons[0] {
        let name = unused_name("close", weapon.bands.iter().map(|band| band.name.as_str()));
        weapon.bands.push(Band {
            name,
            range: weapon.range.min(Cost::ONE),
            hits_on: Some(weapon.hits_on.saturating_sub(1).max(1)),
        });
    }
    !buttons[1]
}
