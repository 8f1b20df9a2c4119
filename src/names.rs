//! Matching the names that people type: any letter case, and help with misspellings.

use crate::error::{Error, invalid};

const MOST_CHOICES_LISTED: usize = 16;
const LONGEST_QUOTE: usize = 60;

/// The form in which two spellings of one name are equal.
pub fn fold(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

pub fn same(a: &str, b: &str) -> bool {
    a == b || fold(a) == fold(b)
}

/// The choice that `typed` most likely meant, if any is close.
pub fn nearest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(&clipped(typed));
    choices
        .into_iter()
        .map(|choice| {
            let folded = fold(&clipped(choice));
            let likeness = strsim::normalized_damerau_levenshtein(&typed, &folded);
            let is_start = typed.len() >= 3 && (folded.starts_with(&typed) || typed.starts_with(&folded));
            (if is_start { likeness.max(0.55) } else { likeness }, choice)
        })
        .filter(|(likeness, _)| *likeness >= 0.5)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, choice)| choice)
}

/// "did you mean ..", or else the list of choices.
pub fn suggestion<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let choices: Vec<&str> = choices.into_iter().collect();
    match nearest(typed, choices.iter().copied()) {
        Some(choice) => format!("did you mean `{choice}`?"),
        None if choices.is_empty() => "none is defined".to_owned(),
        None => {
            let more = if choices.len() > MOST_CHOICES_LISTED { " .." } else { "" };
            let listed = &choices[..choices.len().min(MOST_CHOICES_LISTED)];
            format!("the choices are {}{more}", listed.join(", "))
        }
    }
}

/// The place of `typed` among `choices`, or an error that names the kind of thing and the nearest spelling.
pub fn find<'a>(kind: &str, typed: &str, choices: impl Iterator<Item = &'a str> + Clone) -> Result<usize, Error> {
    let wanted = fold(typed);
    choices
        .clone()
        .position(|choice| choice == typed)
        .or_else(|| choices.clone().position(|choice| fold(choice) == wanted))
        .ok_or_else(|| invalid!("there is no {kind} `{}`; {}", clipped(typed), suggestion(typed, choices)))
}

/// A user's text, cut short enough to quote in a message.
pub fn clipped(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}..", &text[..end]),
        None => text.to_owned(),
    }
}

/// "1 cell", "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
