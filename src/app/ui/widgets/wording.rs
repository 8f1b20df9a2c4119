//! The engine's messages name settings as files and flags do. This puts them in the words of the window.

use super::rule_titles::rule_title;
use std::fmt::Display;

/// What the forms call each setting.
const LABELS: &[(&str, &str)] = &[
    ("A1", "C4"),
    ("add", "Adds"),
    ("arc_boundary", "Arc's sides"),
    ("arrives", "Arrives"),
    ("at_start", "May turn before moving"),
    ("beyond", "Range over"),
    ("blocks_sight", "Blocks sight"),
    ("blocks_zones", "Blocks zones of control"),
    ("center", "Centre"),
    ("combine", "Attacks combine"),
    ("downhill", "Downhill"),
    ("enter", "Cost to enter"),
    ("extra", "Extra cost"),
    ("facing", "Facing"),
    ("far_corner", "Far corner"),
    ("first_to", "First to"),
    ("flies", "Flies"),
    ("forbid", "Forbids the attack"),
    ("forward", "May veer"),
    ("front_only", "To the front only"),
    ("has_zone", "Has a zone of control"),
    ("height", "Height"),
    ("heights", "Height"),
    ("hits_on", "Hits on"),
    ("ignores_zones", "Ignores enemy zones"),
    ("impassable", "Impassable"),
    ("labels", "Labels"),
    ("leave", "Cost to leave"),
    ("locks", "No unit may leave one"),
    ("max_per_cell", "Turn limit"),
    ("max_per_cell: 0", "Turn limit: 0"),
    ("min_move", "Min. move"),
    ("min_straight", "Then straight"),
    ("most_obscured", "Sees through"),
    ("Needs", "The score needed"),
    ("obscures", "Obscures"),
    ("obscures: 1", "Obscures: 1"),
    ("off_wind", "Angle"),
    ("on", "Changes"),
    ("one_way", "One way only"),
    ("orders", "Orders"),
    ("results", "Results"),
    ("reverse", "Reverse cost"),
    ("roads", "Road costs"),
    ("rules", "Rules"),
    ("sailing", "Sailing"),
    ("save", "Save"),
    ("see_over_adjacent", "Seen over from beside it"),
    ("sight_heights", "Line of sight"),
    ("sight_heights: Sloped", "Line of sight: Sloped"),
    ("slopes", "Slopes"),
    ("Table", "results table"),
    ("tall", "Stands tall"),
    ("times", "Multiplies by"),
    ("turning", "Turning"),
    ("turns", "Last turn"),
    ("uphill", "Uphill"),
    ("uses_roads", "Uses roads"),
    ("uses_roads: false", "Uses roads: off"),
    ("wind", "Wind"),
    ("within", "Range up to"),
    ("zone_of_control", "Zone of control"),
    ("zone_to_zone", "May step from zone to zone"),
];

/// Wordings that only make sense in a file or on a command line.
const PHRASES: &[(&str, &str)] = &[
    ("cell_size must", "a cell must"),
    ("`check` now warns", "There is now a warning"),
    (", or --fit", ", or tick “Shrink to one page”"),
    ("lower --dpi", "take fewer dots an inch"),
    (" (NaN)", ""),
    ("`forward: ", "`May veer: "),
    ("leave `corner` out", "leave the field empty"),
    ("does not `combine`", "does not let attacks combine"),
];

/// A message about the file, in the words of the window.
pub fn as_in_forms(message: &str) -> String {
    let mut message = PHRASES.iter().fold(message.to_owned(), |message, (old, new)| message.replace(old, new));
    if let Some((opening, _)) = message.split_once(", so `numbering` is now") {
        message = format!("{opening}; see “Numbering…” for how it is now.");
    }
    let mut words = String::new();
    for (place, part) in message.split('`').enumerate() {
        if place % 2 == 0 {
            // The forms call a kind of unit a type, but a kind of roll a kind.
            words += &part.replace(" kind ", " type ").replace(" type of roll", " kind of roll");
        } else {
            let field = part.strip_suffix(": true").unwrap_or(part);
            let label = LABELS.iter().find(|(known, _)| *known == field).map_or(part, |(_, label)| label);
            // A plain word such as "knight" may as well be a unit's name as a rule's.
            let label = if label.contains('-') { rule_title(label) } else { label };
            words += &format!("“{label}”");
        }
    }
    words
}

/// The same, to stand alone.
pub fn refusal(why: impl Display) -> String {
    sentence(&as_in_forms(&why.to_string()))
}

pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
