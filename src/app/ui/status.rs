//! The bottom of the window: what is under the pointer, what just happened, and which keys do what.

use super::build::Tool;
use super::controls::{Controls, Model};
use super::play;
use super::widgets::{bold, key_hint, refusal, sentence, with_rule_title};
use crate::app::session::{CancelExport, Mode};
use bevy_egui::egui::{self, Label, RichText, Ui};

pub fn show(ui: &mut Ui, controls: &mut Controls, tool: Tool) {
    let hover = &controls.model.hover;
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().interact_size.y = 16.0;
    ui.horizontal(|ui| {
        export_progress(ui, controls);
        news(ui, controls.model);
    });
    ui.horizontal(|ui| {
        line(ui, bold(&hover.place), false);
        ui.add_space(8.0);
        line(ui, RichText::new(refusal(&hover.explanation)), hover.is_refusal);
    });
    line(ui, RichText::new(key_hint(ui, &keys(controls, tool))).small().weak(), false);
}

fn line(ui: &mut Ui, text: RichText, is_refusal: bool) {
    ui.add(Label::new(if is_refusal { text.color(ui.visuals().error_fg_color) } else { text }).truncate());
}

fn export_progress(ui: &mut Ui, controls: &mut Controls) {
    let Some(progress) = controls.model.export.progress() else { return };
    ui.add(egui::ProgressBar::new(progress as f32).desired_width(220.0).text("Exporting"));
    if ui.small_button("Cancel").clicked() {
        controls.send(CancelExport);
    }
    ui.ctx().request_repaint();
}

fn news(ui: &mut Ui, model: &Model) {
    let notice = &model.notice;
    match model.troubles.first() {
        Some(trouble) if !notice.is_refusal => line(ui, RichText::new(refusal(trouble)), true),
        _ if notice.text.is_empty() => line(ui, RichText::new(facts(model)).weak(), false),
        _ if notice.is_refusal => line(ui, RichText::new(refusal(&notice.text)), true),
        _ => line(ui, RichText::new(sentence(&with_rule_title(&notice.text))), false),
    }
}

fn keys(controls: &Controls, tool: Tool) -> String {
    let keys = match controls.mode() {
        Mode::Play => play::keys(controls),
        Mode::Review => play::REVIEW_KEYS.to_owned(),
        Mode::Playtest => return "Point at a bar, a chart or a map for its figures · F1: help".to_owned(),
        Mode::Build => tool.keys().to_owned(),
        Mode::Lab => return "Click a rule in the table to put it on the right · F1: help".to_owned(),
    };
    format!("{keys} · Wheel: zoom · Right-drag: pan · F: fit · F1: help")
}

/// The board's size, and where it is saved.
fn facts(model: &Model) -> String {
    let board = model.scene.table.board();
    let file = model.files.path().map(|path| format!(" · {}", path.display())).unwrap_or_default();
    let advice = if model.files.is_kept_in_a_page() { " · To send it on: File > Save as web page" } else { "" };
    format!(
        "{}, {}{file}{advice}",
        crate::names::counted(board.cell_count(), "cell"),
        crate::print::size_text(board.bounds().size())
    )
}

/// What stays true until the user does something about it. It floats, so that the board does not jump.
pub fn banner(ui: &mut Ui, model: &Model) {
    let game = model.game.get();
    let room = ui.available_rect_before_wrap().shrink(8.0);
    let (title, details) = match (&model.files.disk_error, &game.restarted) {
        (Some(error), _) => {
            ("The file on disk has mistakes. This is the last good board.", RichText::new(error).monospace())
        }
        (_, Some(why)) => (
            "The game so far does not fit the new set-up, so it starts again. Undo brings it back.",
            RichText::new(refusal(why)),
        ),
        _ => return,
    };
    egui::Area::new("banner".into()).fixed_pos(room.min).interactable(model.files.disk_error.is_some()).show(
        ui.ctx(),
        |ui| {
            egui::Frame::popup(ui.style()).stroke((2.0, ui.visuals().error_fg_color)).show(ui, |ui| {
                ui.set_width(room.width() - 16.0);
                ui.label(bold(title).color(ui.visuals().error_fg_color));
                egui::ScrollArea::vertical()
                    .max_height(130.0)
                    .show(ui, |ui| ui.add(Label::new(details).wrap().selectable(true)));
            });
        },
    );
}
