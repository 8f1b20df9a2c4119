//! The questions that must be answered before going on.

use super::controls::Controls;
use super::widgets::{self, main_button};
use crate::app::session::{Answer, FileRequest, Question, Risk};
use crate::names::counted;
use bevy_egui::egui::{self, Button, Label, RichText, ScrollArea, Ui};
use std::path::{Path, PathBuf};
use std::time::Duration;

const TALLEST_TEXT: f32 = 360.0;

/// The first is the one that is offered most plainly.
type Answers = &'static [(&'static str, Answer)];

const REPLACE_OR_RENAME: Answers =
    &[("Choose another name…", Answer::No), ("Replace it", Answer::Yes), ("Cancel", Answer::Cancel)];

struct Wording {
    title: &'static str,
    text: String,
    answers: Answers,
}

pub fn show(context: &egui::Context, controls: &mut Controls) {
    let Some(question) = &controls.model.files.question else { return };
    let Wording { title, text, answers } = wording(question);
    let quotes_a_file = matches!(question, Question::Report(..));
    let modal = egui::Modal::new("question".into()).frame(widgets::dialog_frame(context)).show(context, |ui| {
        ui.set_width(if quotes_a_file { 760.0 } else { 420.0 });
        ui.heading(title);
        ui.add_space(4.0);
        if quotes_a_file {
            let excerpts = Label::new(RichText::new(text).monospace()).extend().selectable(true);
            ScrollArea::both().max_height(TALLEST_TEXT).show(ui, |ui| ui.add(excerpts));
        } else {
            // As tall as its text, whatever the size of the question before it.
            let area = ScrollArea::vertical().max_height(TALLEST_TEXT).min_scrolled_height(TALLEST_TEXT);
            area.show(ui, |ui| ui.label(widgets::refusal(&text)));
        }
        ui.add_space(8.0);
        ui.horizontal(|ui| buttons(ui, answers)).inner
    });
    if let Some(answer) = modal.inner.or(widgets::is_escaped(&modal).then_some(Answer::Cancel)) {
        controls.send(FileRequest::Answer(answer));
    }
}

fn buttons(ui: &mut Ui, answers: Answers) -> Option<Answer> {
    let mut chosen = None;
    for (place, &(label, answer)) in answers.iter().enumerate() {
        let button = if place == 0 { main_button(label) } else { Button::new(label) };
        if ui.add(button).clicked() {
            chosen = Some(answer);
        }
    }
    chosen
}

fn wording(question: &Question) -> Wording {
    match question {
        Question::Unsaved(_) => Wording {
            title: "Save your work first?",
            text: "There are changes that are not saved.".to_owned(),
            answers: &[("Save", Answer::Yes), ("Don't save", Answer::No), ("Cancel", Answer::Cancel)],
        },
        Question::ChangedOnDisk(version) => Wording {
            title: "The file changed on disk",
            text: format!(
                "Another program has saved {}, and there are unsaved edits here. If you load it, Undo brings your \
                 edits back. If you keep them, your next save replaces what the other program changed.",
                quoted(Path::new(&version.source.name))
            ),
            answers: &[("Load the file", Answer::Yes), ("Keep my edits", Answer::No)],
        },
        Question::Recover(recovery) => Wording {
            title: "Recover unsaved work?",
            text: recovery_text(&recovery.name, recovery.file.as_deref(), recovery.age),
            answers: &[("Recover", Answer::Yes), ("Throw it away", Answer::No), ("Ask next time", Answer::Cancel)],
        },
        Question::RiskySave(save, risk) => risk_wording(*risk, &quoted(&save.path)),
        Question::ReplaceExports(_, paths) => Wording {
            title: "Replace what is there?",
            text: format!("This export would replace {}.", listed(paths)),
            answers: &[("Replace", Answer::Yes), ("Cancel", Answer::Cancel)],
        },
        Question::Tell(title, text) | Question::Report(title, text) => {
            Wording { title, text: text.clone(), answers: &[("OK", Answer::Cancel)] }
        }
    }
}

fn recovery_text(name: &str, file: Option<&Path>, age: Option<Duration>) -> String {
    let name = if name.is_empty() { "Untitled" } else { name };
    let mut text = format!("Sandtable stopped while \"{name}\" had unsaved changes.");
    if let Some(age) = age {
        text += &format!(" The last was made {} ago.", in_round_terms(age));
    }
    match file {
        Some(file) => format!("{text}\n\nIts file is {}.", file.display()),
        None => format!("{text}\n\nIt has no file yet."),
    }
}

fn in_round_terms(age: Duration) -> String {
    let minutes = (age.as_secs() / 60) as usize;
    match minutes {
        0 => "less than a minute".to_owned(),
        1..120 => counted(minutes, "minute"),
        120..2880 => counted(minutes / 60, "hour"),
        _ => counted(minutes / 1440, "day"),
    }
}

fn risk_wording(risk: Risk, file: &str) -> Wording {
    let replace_or_rename = |title, text| Wording { title, text, answers: REPLACE_OR_RENAME };
    match risk {
        Risk::ChangedOnDisk(_) => replace_or_rename(
            "The file changed on disk",
            format!(
                "Another window or program has saved {file} since you opened it. Replacing it loses those changes."
            ),
        ),
        Risk::MayHaveChanged(_) => replace_or_rename(
            "The file may have changed on disk",
            format!("This work was recovered, and cannot tell whether {file} has been edited meanwhile."),
        ),
        Risk::NameTaken => replace_or_rename("Replace what is there?", format!("There is already a file {file}.")),
        Risk::OtherGame => replace_or_rename(
            "Replace the saved game?",
            format!("This game does not carry on from the one in {file}. Replacing it loses the actions saved there."),
        ),
        Risk::LosesComments => Wording {
            title: "The comments cannot be kept",
            text: format!(
                "This change cannot be fitted into the file's text, so {file} would be written afresh, without \
                 comments. Any old file of that name is kept beside it, as .bak."
            ),
            answers: &[("Save without comments", Answer::Yes), ("Cancel", Answer::Cancel)],
        },
    }
}

fn quoted(path: &Path) -> String {
    format!("\"{}\"", path.file_name().unwrap_or_default().to_string_lossy())
}

fn listed(paths: &[PathBuf]) -> String {
    match paths {
        [] => "nothing".to_owned(),
        [only] => quoted(only),
        [first, .., last] => format!("{} files, from {} to {}", paths.len(), quoted(first), quoted(last)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_offer_to_recover_names_the_file_and_its_age() {
        let text = recovery_text("Ligny", Some(Path::new("ligny.ron")), Some(Duration::from_mins(200)));
        assert!(text.contains("3 hours ago") && text.contains("Its file is ligny.ron."), "{text}");
    }
}
