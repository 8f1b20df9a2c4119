//! What the user is asked to choose in a file dialog.

pub enum Pick {
    One { kind: &'static str, endings: &'static [&'static str] },
    Several { kind: &'static str, endings: &'static [&'static str] },
    NewName { stem: String, ending: &'static str },
}
