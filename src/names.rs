//! Matching the names that people type: any letter case, and help with misspellings.

use crate::error::Error;
use std::borrow::Cow;

const MOST_CHOICES_LISTED: usize = 24;
const LONGEST_QUOTE: usize = 60;

/// The form in which two spellings of one name are equal.
pub fn fold(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

pub fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn same(a: &str, b: &str) -> bool {
    a == b || fold(a) == fold(b)
}

/// Whether a name has one of these as a whole word, or with a common ending: "wooded" has "wood", and "street" no "tree".
pub fn has_word(name: &str, words: &[&str]) -> bool {
    Words::of(name).has_any(words)
}

/// The runs of letters in a text.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// A name, for asking which whole words it has. Those that are asked for are in lower case.
pub struct Words(String);

impl Words {
    pub fn of(name: &str) -> Self {
        Self(fold(name))
    }

    /// A capital also starts a word, as in "hexGrid".
    pub fn of_identifier(name: &str) -> Self {
        let mut spaced = String::new();
        let mut follows_small = false;
        for letter in name.chars() {
            if letter.is_uppercase() && follows_small {
                spaced.push(' ');
            }
            follows_small = letter.is_lowercase();
            spaced.push(letter.to_ascii_lowercase());
        }
        Self(spaced)
    }

    /// As it is, or with a common ending.
    pub fn has_any(&self, wanted: &[&str]) -> bool {
        self.has_with(wanted, &["", "s", "es", "y", "ed", "ous", "land", "lands", "side", "top", "tops"])
    }

    pub fn has_singular_or_plural(&self, wanted: &[&str]) -> bool {
        self.has_with(wanted, &["", "s"])
    }

    pub fn has_exactly(&self, wanted: &[&str]) -> bool {
        self.has_with(wanted, &[""])
    }

    fn has_with(&self, wanted: &[&str], endings: &[&str]) -> bool {
        let is_form_of = |own: &str, word: &str| own.strip_prefix(word).is_some_and(|ending| endings.contains(&ending));
        words(&self.0).any(|own| wanted.iter().any(|word| is_form_of(own, word)))
    }
}

/// A name without what people vary freely: letter case, the marks between words, and a plural's ending.
fn stem(name: &str) -> String {
    let letters = fold(&clipped(name)).replace([' ', '_', '-'], "");
    match letters.strip_suffix("ies") {
        Some(start) => format!("{start}y"),
        None if letters.len() > 3 => letters.strip_suffix('s').unwrap_or(&letters).to_owned(),
        None => letters,
    }
}

/// Whether `typed` is `meant` but for a slip of the fingers. A longer word may have more of them.
pub fn is_slip(typed: &str, meant: &str) -> bool {
    let is_near = |typed: &str, meant: &str| {
        let most_edits = match typed.chars().count().max(meant.chars().count()) {
            ..=1 => 0,
            2..=6 => 1,
            7..=11 => 2,
            _ => 3,
        };
        strsim::damerau_levenshtein(typed, meant) <= most_edits
    };
    is_near(&fold(&clipped(typed)), &fold(&clipped(meant))) || is_near(&stem(typed), &stem(meant))
}

/// Whether `typed` is the start of `meant`, or `meant` and an ending or another word. Both are folded.
fn is_cut_or_lengthened(typed: &str, meant: &str) -> bool {
    let is_addition = |rest: &str| rest.len() <= 3 || rest.starts_with([' ', '_', '-']);
    (typed.len() >= 3 && meant.starts_with(typed))
        || (meant.len() >= 3 && typed.strip_prefix(meant).is_some_and(is_addition))
}

/// The choice that `typed` most likely meant, if any is really near.
pub fn nearest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(&clipped(typed));
    let scored = choices.into_iter().filter_map(|choice| {
        let folded = fold(&clipped(choice));
        let is_near = is_slip(&typed, &folded) || is_cut_or_lengthened(&typed, &folded);
        is_near.then(|| (strsim::normalized_damerau_levenshtein(&typed, &folded), choice))
    });
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, choice)| choice)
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
    let exact = choices.clone().position(|choice| choice == typed);
    match exact.or_else(|| choices.clone().position(|choice| fold(choice) == wanted)) {
        Some(place) => Ok(place),
        None => {
            Err(UnknownName { kind: kind.to_owned(), typed: clipped(typed), help: suggestion(typed, choices) }.into())
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("there is no {kind} `{typed}`; {help}")]
struct UnknownName {
    kind: String,
    typed: String,
    help: String,
}

impl From<UnknownName> for Error {
    fn from(error: UnknownName) -> Self {
        Self::Invalid(error.to_string())
    }
}

/// A user's text, cut short enough to quote in a message.
pub fn clipped(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}..", &text[..end]),
        None => text.to_owned(),
    }
}

/// Whether a terminal would obey a character instead of showing it: a control, a line separator or a bidi override.
pub fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line that is safe to print, with each unprintable character written as RON escapes it.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::new();
    for c in text.chars() {
        if is_unprintable(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    Cow::Owned(escaped)
}

/// "1 cell", "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a or b", "a, b or c". A name that comes again is left out.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>, conjunction: &str) -> Option<String> {
    const MOST: usize = 12;
    let mut distinct = Vec::new();
    for name in names {
        if !distinct.contains(&name) {
            distinct.push(if distinct.len() < MOST { name } else { "others" });
        }
        if distinct.len() > MOST {
            break;
        }
    }
    let (last, rest) = distinct.split_last()?;
    Some(if rest.is_empty() { (*last).to_owned() } else { format!("{} {conjunction} {last}", rest.join(", ")) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_words_match_and_each_question_allows_its_own_endings() {
        let answers = |name: &str| {
            let (name, wood) = (Words::of(name), &["wood"]);
            [name.has_exactly(wood), name.has_singular_or_plural(wood), name.has_any(wood)]
        };
        assert_eq!(answers("Hanger WOOD-2"), [true, true, true]);
        assert_eq!(answers("light_woods"), [false, true, true]);
        assert_eq!(answers("wooded hill"), [false, false, true]);
        for name in ["Sherwood", "wooden", "darkWood", "éwood", ""] {
            assert_eq!(answers(name), [false; 3], "{name}");
        }
        assert!(Words::of_identifier("darkWood").has_exactly(&["wood"]));
        assert!(!Words::of_identifier("DARKWOOD").has_exactly(&["wood"]));
    }
}
