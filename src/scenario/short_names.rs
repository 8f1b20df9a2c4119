//! Units' names cut down to a few letters, for counters too small to carry them whole.

use super::units::Unit;
use crate::names::{self, capitalised};
use rustc_hash::FxHashSet;

/// A name this short is left alone.
const MOST_LETTERS: usize = 6;
const MOST_WORDS: usize = 3;
const VOWELS: &str = "aeiouyàáâãäåæèéêëìíîïòóôõöøœùúûüаеёиоуыэюяіαεηιουωάέήίόύώ";

/// In the units' order. No two of one side are the same.
pub fn short_names(units: &[Unit]) -> Vec<String> {
    let mut taken = FxHashSet::default();
    let short_name = |(unit, number): (&Unit, usize)| {
        let short = shortened(&unit.name, &unit.side);
        let stem = short.trim_end_matches('.');
        let mut choices = [short.clone()].into_iter().chain((number..).map(|number| format!("{stem}/{number}")));
        choices.find(|choice| taken.insert((names::fold(&unit.side), names::fold(choice)))).unwrap_or(short)
    };
    units.iter().zip(1..).map(short_name).collect()
}

/// Numbers stay, the last word keeps its beginning, and other words keep a letter. Whatever is cut ends in a stop.
fn shortened(name: &str, side: &str) -> String {
    if name.chars().count() <= MOST_LETTERS {
        return name.to_owned();
    }
    let mut words: Vec<&str> = name.split_whitespace().collect();
    // The colour already tells the side.
    if words.len() > 1 && names::same(words[0], side) {
        words.remove(0);
    }
    if words.len() > MOST_WORDS {
        words.drain(1..=words.len() - MOST_WORDS);
    }
    let longest_whole = if words.len() == 1 { MOST_LETTERS } else { MOST_LETTERS - 1 };
    let main = words.iter().rposition(|word| number_in(word).is_none());
    let cut = |(place, &word): (usize, &&str)| match number_in(word) {
        Some(number) => number.chars().take(MOST_LETTERS).collect(),
        None if Some(place) != main => word.chars().take(1).flat_map(char::to_uppercase).chain(['.']).collect(),
        None if word.chars().count() <= longest_whole => capitalised(word),
        None => capitalised(&abbreviated(word)),
    };
    words.iter().enumerate().map(cut).collect::<Vec<String>>().join(" ")
}

/// It ends on a consonant after a vowel where it can, as "Inf." and "Gren." do.
fn abbreviated(word: &str) -> String {
    let is_vowel = |letter: &char| letter.to_lowercase().any(|letter| VOWELS.contains(letter));
    let letters: Vec<char> = word.chars().take(5).collect();
    let reads_well = |start: &&[char]| {
        start.iter().any(is_vowel) && start.last().is_some_and(|last| last.is_alphabetic() && !is_vowel(last))
    };
    let mut starts = [4, 3, 5].into_iter().filter_map(|length| letters.get(..length));
    starts.find(reads_well).or(letters.get(..4)).unwrap_or(&letters).iter().chain(&['.']).collect()
}

/// The "21" of "21st", or a Roman numeral.
fn number_in(word: &str) -> Option<&str> {
    if word.starts_with(|letter: char| letter.is_ascii_digit()) {
        return Some(["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word));
    }
    word.chars().all(|letter| "IVX".contains(letter)).then_some(word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Table;

    fn short(names: &[(&str, &str)]) -> Vec<String> {
        let unit = |(name, side): &(&str, &str)| format!("(name: {name:?}, side: {side:?}, at: (0, 0))");
        let units = names.iter().map(unit).collect::<Vec<_>>().join(",");
        let text = format!("(board: (tiling: Square, shape: Rect(cols: 1, rows: 1)), units: [{units}])");
        short_names(&Table::parse(&text).unwrap().scenario().units)
    }

    #[test]
    fn a_short_name_keeps_what_tells_units_apart() {
        let names = ["Guards", "Téméraire", "21st Line", "Foot Battery", "French infantry 2", "XIV Corps"];
        let expected = ["Guards", "Tém.", "21 Line", "F. Batt.", "Inf. 2", "XIV Corps"];
        assert_eq!(short(&names.map(|name| (name, "French"))), expected);
        assert_eq!(short(&[("2nd Battalion of the Black Watch", "")]), ["2 B. Watch"]);
    }

    #[test]
    fn one_word_is_cut_after_a_consonant() {
        let names = ["Blue infantry", "Cavalry", "Artillery", "Hussars", "Schützen"];
        assert_eq!(short(&names.map(|name| (name, "Blue"))), ["Inf.", "Cav.", "Art.", "Huss.", "Schüt."]);
    }

    #[test]
    fn no_two_units_of_a_side_share_a_short_name() {
        let names = [("Grenadiers", "A"), ("Grenzers", "A"), ("Grenadier", "B")];
        assert_eq!(short(&names), ["Gren.", "Gren/2", "Gren."]);
    }
}
