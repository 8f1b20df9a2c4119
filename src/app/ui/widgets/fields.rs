//! A field for each kind of value.

use super::rule_titles::rule_title;
use super::wording::refusal;
use crate::game::Table;
use crate::geometry::{Angle, Bearing};
use crate::grid::LabelStyle;
use crate::print::Format;
use crate::rules::{Cost, CountingRule, DiceRoll};
use crate::scenario::CounterLook;
use bevy_egui::egui::{self, Button, ComboBox, DragValue, Response, TextEdit, Ui};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub const FIELD_WIDTH: f32 = 150.0;

/// A text field for a value. The value follows each keystroke that makes sense; text that does not is kept, and marked.
pub fn typed<T: FromStr<Err: Display>>(ui: &mut Ui, value: &mut T, shown: String, width: f32) -> Response {
    let id = ui.next_auto_id().with("typed");
    let mut text = ui
        .data(|data| data.get_temp::<String>(id))
        .filter(|_| ui.memory(|memory| memory.has_focus(id)))
        .unwrap_or(shown);
    let fault = text.parse::<T>().err().map(|error| error.to_string());
    let response = ui.add(
        TextEdit::singleline(&mut text)
            .id(id)
            .desired_width(width)
            .text_color_opt(fault.as_ref().map(|_| ui.visuals().error_fg_color)),
    );
    if response.changed()
        && let Ok(parsed) = text.parse()
    {
        *value = parsed;
    }
    ui.data_mut(|data| data.insert_temp(id, text));
    match fault {
        Some(fault) => response.on_hover_text(refusal(fault)),
        None => response,
    }
}

/// A text field that gives its value once, when it is left. Esc, or text that makes no sense, gives none.
pub fn entered<T: FromStr + Display>(ui: &mut Ui, shown: T, width: f32) -> Option<T> {
    let id = ui.next_auto_id().with("entered");
    let mut text = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| shown.to_string());
    let color = text.trim().parse::<T>().is_err().then(|| ui.visuals().error_fg_color);
    let field = ui.add(TextEdit::singleline(&mut text).id(id).desired_width(width).text_color_opt(color));
    if field.lost_focus() && !ui.input(|input| input.key_pressed(egui::Key::Escape)) {
        return text.trim().parse().ok();
    }
    if field.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text));
    }
    None
}

/// A name, which is left as it was while the field is empty.
pub fn name(ui: &mut Ui, name: &mut String) -> Response {
    let mut typed_name = name.clone();
    let response = typed(ui, &mut typed_name, name.clone(), FIELD_WIDTH);
    if !typed_name.trim().is_empty() {
        *name = typed_name;
    }
    response
}

pub fn cost(ui: &mut Ui, cost: &mut Cost) -> Response {
    typed(ui, cost, cost.exact_text(), 44.0)
}

/// A cost with buttons that take it down and up by one.
pub fn stepped_cost(ui: &mut Ui, value: &mut Cost) {
    if ui.button("−").on_hover_text("One less").clicked() {
        *value = value.less(Cost::ONE);
    }
    cost(ui, value);
    if ui.button("+").on_hover_text("One more").clicked() {
        *value = value.plus(Cost::ONE).unwrap_or(*value);
    }
}

pub fn length(ui: &mut Ui, length: &mut crate::Length) -> Response {
    typed(ui, length, length.to_string(), 76.0).on_hover_text("25 mm, 2.5 cm, 1 in, 5/8 in, 4 ft")
}

pub fn angle(ui: &mut Ui, angle: &mut Angle, range: RangeInclusive<f64>) {
    let mut degrees = angle.degrees();
    if ui
        .add(DragValue::new(&mut degrees).range(range).clamp_existing_to_range(false).max_decimals(2).suffix("°"))
        .changed()
    {
        *angle = Angle::new(degrees);
    }
}

pub fn bearing(ui: &mut Ui, bearing: &mut Bearing) {
    let mut turned = Angle::new(bearing.degrees());
    angle(ui, &mut turned, -360.0..=720.0);
    *bearing = Bearing::new(turned.degrees());
}

pub fn flag(ui: &mut Ui, is_on: &mut bool, label: &str, tooltip: &str) {
    ui.checkbox(is_on, label).on_hover_text(tooltip);
}

pub fn number<N: egui::emath::Numeric>(ui: &mut Ui, value: &mut N, range: RangeInclusive<N>) -> Response {
    ui.add(DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.1))
}

pub const DICE_TOOLTIP: &str = "How many dice, their sides, and what is added";

pub fn dice(ui: &mut Ui, dice: &mut DiceRoll) {
    ui.spacing_mut().item_spacing.x = 3.0;
    number(ui, &mut dice.count, 1..=20);
    ui.label("d");
    number(ui, &mut dice.sides, 2..=100);
    ui.label("+");
    number(ui, &mut dice.plus, -99..=99);
}

/// A tick box for something optional, with its fields once it is ticked.
pub fn optional<T>(ui: &mut Ui, label: &str, value: &mut Option<T>, usual: T, fields: impl FnOnce(&mut Ui, &mut T)) {
    let mut is_on = value.is_some();
    if ui.checkbox(&mut is_on, label).changed() {
        *value = is_on.then_some(usual);
    }
    if let Some(value) = value {
        fields(ui, value);
    }
}

pub fn choice<T: PartialEq + Clone, S: Into<String>>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, S)>,
) {
    let choices: Vec<(T, String)> = choices.into_iter().map(|(choice, text)| (choice, text.into())).collect();
    let shown = choices.iter().find(|(choice, _)| choice == value).map(|(_, text)| text.clone()).unwrap_or_default();
    combo(ui, &shown).show_ui(ui, |ui| {
        for (choice, text) in choices {
            ui.selectable_value(value, choice, text);
        }
    });
}

pub(super) fn combo(ui: &mut Ui, shown: &str) -> ComboBox {
    ComboBox::from_id_salt(ui.next_auto_id())
        .selected_text(crate::names::clipped(shown))
        .width(FIELD_WIDTH + 8.0)
        .truncate()
}

/// The rules that mean something on the tiling, and the scenario's own, which are greyed where they do not fit.
/// `absent` names the choice of none.
pub fn rule(
    ui: &mut Ui,
    table: &Table,
    tiling: &crate::grid::Tiling,
    chosen: &mut Option<String>,
    absent: Option<&str>,
) {
    let shown = chosen.as_deref().or(absent).unwrap_or_default().to_owned();
    combo(ui, rule_title(&shown)).show_ui(ui, |ui| {
        if let Some(absent) = absent {
            ui.selectable_value(chosen, None, absent);
        }
        let is_offered = |rule: &&CountingRule| {
            rule.means_something_on(tiling) || rule.name == shown || table.scenario().counting.contains(rule)
        };
        for rule in table.scenario().all_rules().filter(is_offered) {
            let fits = rule.check_fits(tiling);
            let button = ui.add_enabled(
                fits.is_ok(),
                Button::selectable(chosen.as_ref() == Some(&rule.name), rule_title(&rule.name)),
            );
            if button
                .on_hover_text(rule.summary())
                .on_disabled_hover_text(fits.err().map(refusal).unwrap_or_default())
                .clicked()
            {
                *chosen = Some(rule.name.clone());
            }
        }
    });
}

pub fn color(ui: &mut Ui, own: &mut Option<crate::color::Color>, usual: crate::color::Color) {
    let [red, green, blue, _] = own.unwrap_or(usual).0;
    let mut rgb = [red, green, blue];
    if ui.color_edit_button_srgb(&mut rgb).changed() {
        *own = Some(crate::color::Color([rgb[0], rgb[1], rgb[2], 255]));
    }
}

pub fn label_choice(ui: &mut Ui, labels: &mut LabelStyle) {
    choice(
        ui,
        labels,
        [(LabelStyle::Xxyy, "0304"), (LabelStyle::A1, "C4"), (LabelStyle::ColRow, "2,3"), (LabelStyle::Off, "None")],
    );
}

/// `None` leaves it as `usual`.
pub fn counter_look(ui: &mut Ui, look: &mut Option<CounterLook>, usual: CounterLook) {
    let words = |look| match look {
        CounterLook::Nato => "NATO",
        CounterLook::Blocks => "Blocks",
        CounterLook::Pictures => "Pictures",
        CounterLook::Discs => "Discs",
    };
    let looks = [CounterLook::Nato, CounterLook::Blocks, CounterLook::Pictures, CounterLook::Discs];
    let others = looks.into_iter().filter(|&other| other != usual || *look == Some(usual));
    let choices: Vec<_> = others.map(|other| (Some(other), words(other).to_owned())).collect();
    choice(ui, look, [(None, format!("{} (usual)", words(usual)))].into_iter().chain(choices));
}

pub fn format_choice(ui: &mut Ui, format: &mut Format) {
    for offer in [Format::Pdf, Format::Svg, Format::Png] {
        ui.selectable_value(format, offer, offer.ending().to_uppercase());
    }
}
