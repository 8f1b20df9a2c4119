//! Lists of names in a sentence.

use crate::scenario::Filter;

/// "A", "A or B", "A, B or C".
pub fn listed(names: &[impl AsRef<str>], conjunction: &str) -> String {
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {conjunction} {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// "guns or cavalry".
pub fn any_of(filter: &Filter) -> String {
    listed(&filter.0, "or")
}
