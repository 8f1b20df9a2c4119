//! Values, grids and times as a designer would say them, where the commands use the file's spelling.

use crate::app::ui::widgets::sentence;
use crate::game::Table;
use crate::names::counted;
use crate::playtest::{Holder, Remedy, Variable};
use std::time::Duration;

/// "allowance", "Musket hits on".
pub fn variable_title(variable: &Variable) -> String {
    let field = variable.as_it_is.field.replace('_', " ");
    variable.part.as_ref().map_or(field.clone(), |part| format!("{part} {field}"))
}

/// A variant's name, and how a sentence about it begins.
pub fn value_titles(holder: &Holder, variable: &Variable, value: &str) -> (String, String) {
    let setting = match (variable.as_it_is.field.as_str(), value) {
        ("turns", "none") => "no turn limit".to_owned(),
        ("turns", "1") => "1 turn".to_owned(),
        ("turns", _) => format!("{value} turns"),
        ("ties_to", "none") => "ties drawn".to_owned(),
        ("first_to", "none") => "no winning score".to_owned(),
        ("first_to", _) => format!("a winning score of {value}"),
        ("arrives", _) => format!("arrival in turn {value}"),
        _ => format!("{} {value}", variable_title(variable)),
    };
    match holder {
        Holder::Victory => (sentence(&setting), format!("With {setting}")),
        Holder::Kind(name) | Holder::Unit(name) => (format!("{name}: {setting}"), format!("With {setting} for {name}")),
    }
}

/// "Hussars: Sabres hits on 3, not 4".
pub fn remedy(table: &Table, remedy: &Remedy) -> String {
    let tweak = &remedy.tweak;
    for holder in Holder::all(table).filter(|holder| tweak.name.starts_with(holder.name())) {
        if let Some(variable) = holder.variables(table).iter().find(|variable| variable.at(&tweak.value) == *tweak) {
            let (name, _) = value_titles(&holder, variable, &tweak.value);
            return if remedy.was == "none" { name } else { format!("{name}, not {}", remedy.was) };
        }
    }
    sentence(&remedy.in_words())
}

/// "Hexes, flat tops" becomes "hexes with flat tops".
pub fn grid_in_a_sentence(title: &str) -> String {
    if title.starts_with("Cairo") { title.to_owned() } else { title.to_lowercase().replace(", ", " with ") }
}

/// In round terms, so that it does not flicker.
pub fn time_left(time: Option<Duration>) -> String {
    let Some(seconds) = time.map(|time| time.as_secs() as usize) else { return "Timing it…".to_owned() };
    let amount = match seconds {
        ..50 => counted((seconds / 10 + 1) * 10, "second"),
        50..5400 => counted((seconds + 30) / 60, "minute"),
        _ => counted((seconds / 60 + 30) / 60, "hour"),
    };
    format!("About {amount} left, at this rate.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_is_in_round_terms() {
        for (seconds, words) in
            [(0, "10 seconds"), (49, "50 seconds"), (50, "1 minute"), (700, "12 minutes"), (5400, "2 hours")]
        {
            assert_eq!(time_left(Some(Duration::from_secs(seconds))), format!("About {words} left, at this rate."));
        }
    }
}
