//! The whole window: where its panels lie, and the dialogs over them.

use super::controls::{Controls, Model};
use super::forms::Forms;
use super::picker::Picked;
use super::widgets::theme;
use super::{
    board_input, build, canvas, help, import_dialog, lab, menu, menu_item, play, playtest, questions, side_panel,
    status,
};
use crate::app::overlays::HoldTool;
use crate::app::platform::operating_system;
use crate::app::session::Mode;
use crate::edit::Gesture;
use bevy::asset::AssetEventSystems;
use bevy::ecs::world::CommandQueue;
use bevy::prelude::{App, Commands, IntoScheduleConfigs, PostUpdate, ResMut, run_once};
use bevy_egui::egui::{self, Panel, Ui};
use bevy_egui::{EguiContexts, EguiPostUpdateSet, EguiPrimaryContextPass};

pub fn plugin(app: &mut App) {
    app.init_resource::<Forms>().add_systems(EguiPrimaryContextPass, (name_the_system.run_if(run_once), draw).chain());
    // Otherwise letters that are new to the font's texture may be drawn a frame before it is uploaded.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// egui writes shortcuts as that system's users know them.
fn name_the_system(mut contexts: EguiContexts) -> bevy::prelude::Result {
    contexts.ctx_mut()?.set_os(operating_system());
    Ok(())
}

fn draw(
    mut contexts: EguiContexts,
    model: Model,
    mut forms: ResMut<Forms>,
    mut commands: Commands,
) -> bevy::prelude::Result {
    let mut requests = show(contexts.ctx_mut()?, &model, &mut forms);
    if !requests.is_empty() {
        model.waker.wake();
    }
    commands.append(&mut requests);
    Ok(())
}

/// Gives the requests that the user made.
pub fn show(context: &egui::Context, model: &Model, forms: &mut Forms) -> CommandQueue {
    let was_dark = forms.is_dark.replace(model.preferences.dark);
    if was_dark != forms.is_dark {
        theme::apply(context, model.preferences.dark);
    }
    if was_dark.is_none() {
        // A press is a click however long it lasts; only moving makes it a drag.
        context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        // New fonts take hold on the next frame, and nothing can be drawn without them.
        theme::install_fonts(context);
        model.waker.wake();
        return CommandQueue::default();
    }
    forms.playtest.follow_work(&model.files);
    forms.tools.follow_replacement(*model.replacements, model.scene.table.board());
    let in_use = context.dragged_id().or(context.memory(|memory| memory.focused()));
    let mut controls = Controls::new(model, in_use.map(|id| Gesture(id.value())));
    let has_dialog = forms.has_dialog(&model.files);
    if !has_dialog {
        menu_item::take_shortcuts(context, &mut controls, forms);
    }
    panels(context, &mut controls, forms, has_dialog || forms.were_keys_taken);
    dialogs(context, &mut controls, forms);
    let holds_tool = forms.tools.in_hand() != build::Tool::Select;
    if holds_tool != model.muting.holds_tool {
        controls.send(HoldTool(holds_tool));
    }
    forms.were_keys_taken = has_dialog || board_input::are_keys_taken(context);
    controls.into_requests()
}

/// All that lies under the dialogs.
fn panels(context: &egui::Context, controls: &mut Controls, forms: &mut Forms, are_keys_taken: bool) {
    let model = controls.model;
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    let ui = &mut Ui::new(context.clone(), "window".into(), whole);
    let side = egui::Frame::side_top_panel(ui.style()).inner_margin(egui::Margin::symmetric(12, 10));
    Panel::top("menu")
        .frame(side.inner_margin(egui::Margin::symmetric(10, 5)))
        .show(ui, |ui| menu::bar(ui, controls, forms));
    Panel::bottom("status")
        .frame(side.inner_margin(egui::Margin::symmetric(12, 6)))
        .exact_size(68.0)
        .resizable(false)
        .show(ui, |ui| status::show(ui, controls, forms.tools.in_hand()));
    let mode = controls.mode();
    Panel::left("work").frame(side).exact_size(288.0).resizable(false).show(ui, |ui| {
        if mode == Mode::Build {
            build::tool_bar(ui, controls, &mut forms.tools);
        }
        egui::ScrollArea::vertical().id_salt((mode as u8, forms.tools.page)).auto_shrink(false).show(
            ui,
            |ui| match mode {
                Mode::Play => play::panel(ui, controls, &mut forms.dice),
                Mode::Build => build::panel(
                    ui,
                    controls,
                    &mut forms.tools,
                    &mut forms.board,
                    &mut forms.picker,
                    &mut forms.warnings,
                ),
                Mode::Lab => lab::panel(ui, controls, &mut forms.lab, &mut forms.picker),
                Mode::Playtest => playtest::panel(ui, controls, &mut forms.playtest, &mut forms.picker),
                Mode::Review => play::review_panel(ui, controls),
            },
        );
    });
    if mode == Mode::Lab {
        egui::CentralPanel::default_margins().show(ui, |ui| lab::bench(ui, controls, &mut forms.lab));
    } else if mode == Mode::Playtest {
        egui::CentralPanel::default_margins().show(ui, |ui| playtest::pages(ui, controls, &mut forms.playtest));
    } else {
        // On an upright tablet the board needs the width.
        let is_upright = context.viewport_rect().aspect_ratio() < 1.0;
        let panel = if is_upright {
            Panel::bottom("overlays below").exact_size(300.0)
        } else {
            Panel::right("overlays").exact_size(226.0)
        };
        panel.frame(side).resizable(false).show(ui, |ui| side_panel::show(ui, controls, &forms.warnings));
        status::banner(ui, model);
        egui::CentralPanel::no_frame().show(ui, |ui| canvas::show(ui, controls, &mut forms.tools, are_keys_taken));
    }
}

/// From the bottom up.
fn dialogs(context: &egui::Context, controls: &mut Controls, forms: &mut Forms) {
    build::board_dialog(context, controls, &mut forms.board);
    build::rule_dialog(context, controls, &mut forms.tools.rule_dialog);
    forms.print.show(context, controls, &mut forms.picker);
    import_dialog::show(context, controls, &mut forms.import);
    help::show(context, &mut forms.shows_help);
    match forms.picker.show(context, controls) {
        Some(Picked::Rivals(paths)) => forms.playtest.add_files(paths),
        Some(picked) => forms.print.take_picked(picked),
        None => {}
    }
    questions::show(context, controls);
}
