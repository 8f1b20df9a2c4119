//! What the window calls the built-in counting rules. Files and commands use their names.

const TITLES: [(&str, &str); 14] = [
    ("edges-only", "Edge steps only"),
    ("edge-1-corner-2", "Edge 1, corner 2"),
    ("diagonal-1", "Diagonals cost 1"),
    ("diagonal-1.5", "Diagonals cost 1.5"),
    ("diagonal-1.5-overspend", "Diagonals 1.5, half over"),
    ("edge-2-corner-3", "Edge 2, corner 3"),
    ("diagonal-exact", "True diagonals"),
    ("one-diagonal", "One diagonal a move"),
    ("diagonal-penalty", "First diagonal costs 2"),
    ("straight-bonus", "Straight-line bonus"),
    ("alternate-1-2", "Diagonals 1, 2, 1, 2"),
    ("alternate-2-1", "Diagonals 2, 1, 2, 1"),
    ("knight", "Knight's leaps"),
    ("knight-camel-zebra", "Three kinds of leap"),
];

/// A designer's own rule goes by its name.
pub fn rule_title(name: &str) -> &str {
    TITLES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map_or(name, |(_, title)| title)
}

/// For a line of the log, which may tell of a change of rule.
pub fn with_rule_title(words: &str) -> String {
    const LEAD: &str = " counted by ";
    match words.strip_suffix('.').and_then(|words| words.split_once(LEAD)) {
        Some((opening, name)) if rule_title(name) != name => format!("{opening}{LEAD}“{}”.", rule_title(name)),
        _ => words.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::CountingRule;

    #[test]
    fn every_built_in_rule_has_a_title() {
        let names: Vec<&str> = CountingRule::built_in().iter().map(|rule| rule.name.as_str()).collect();
        assert_eq!(names, TITLES.map(|(name, _)| name));
        assert_eq!(rule_title("house-rule"), "house-rule");
    }
}
