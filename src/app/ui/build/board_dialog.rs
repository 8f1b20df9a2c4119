//! A new board, or another size, shape or tiling for the open one, with a live preview.

use super::board_form::{self, USUAL_SHAPE};
use super::board_preview::{BoardPreview, facts, view_of};
use super::regrid_pane::{self, RegridPane};
use super::turns::rule_set_choice;
use crate::app::platform::Waker;
use crate::app::session::{FileRequest, Intent};
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::{self, Computed, Same, form, hint, row};
use crate::edit::{Edit, Reshaping};
use crate::error::Result;
use crate::game::Table;
use crate::geometry::Length;
use crate::grid::{BoardSpec, LabelStyle, TilingKind};
use crate::scenario::{MapStyle, Scenario};
use bevy_egui::egui::{self, Ui};
use std::sync::Arc;

const FIELDS: egui::Vec2 = egui::vec2(280.0, 380.0);
const PICTURE: egui::Vec2 = egui::vec2(430.0, 300.0);

/// The board that a spec gives, with what resizing to it would lose.
type Trial = Result<(Table, Option<String>)>;

pub struct BoardDialog {
    name: String,
    spec: BoardSpec,
    rows: String,
    rule_set: Option<&'static Scenario>,
    /// The open set-up, when it is being resized.
    old: Option<Table>,
    trial: Computed<(BoardSpec, Option<Same<Scenario>>), Trial>,
    preview: BoardPreview,
    regrid: RegridPane,
}

impl BoardDialog {
    pub fn for_new() -> Self {
        let spec = BoardSpec {
            cell_size: Length::from_mm(40.0),
            labels: LabelStyle::Xxyy,
            ..BoardSpec::new(TilingKind::HexPointy, USUAL_SHAPE)
        };
        Self {
            name: "My battle".to_owned(),
            spec,
            rows: String::new(),
            rule_set: None,
            old: None,
            trial: Computed::default(),
            preview: BoardPreview::default(),
            regrid: RegridPane::default(),
        }
    }

    pub fn for_resizing(table: &Table) -> Self {
        Self { spec: table.scenario().board.clone(), old: Some(table.clone()), ..Self::for_new() }
    }

    /// The file may be reloaded while its board is being resized.
    fn follow(&mut self, set_up: &Table) {
        let Some(old) = self.old.as_mut().filter(|old| !Arc::ptr_eq(old.scenario(), set_up.scenario())) else { return };
        if old.scenario().board != set_up.scenario().board {
            self.spec = set_up.scenario().board.clone();
        }
        *old = set_up.clone();
    }

    /// The open set-up, if it is to be laid on another grid and not only resized.
    fn table_to_regrid(&self) -> Option<&Table> {
        let grid = |spec: &BoardSpec| (spec.tiling.clone(), spec.play_on);
        self.old.as_ref().filter(|old| grid(&old.scenario().board) != grid(&self.spec))
    }

    fn may_accept(&self) -> bool {
        match self.table_to_regrid() {
            Some(_) => self.regrid.outcome().is_some(),
            None => self.trial.current().is_none_or(Result::is_ok),
        }
    }

    /// A click that comes before the trial's outcome is judged at once, so that no later click overtakes it.
    fn is_valid(&self) -> bool {
        match self.trial.current() {
            Some(trial) => trial.is_ok(),
            None => try_spec(self.old.as_ref(), self.spec.clone()).is_ok(),
        }
    }

    fn new_scenario(&self) -> Scenario {
        Scenario { name: self.name.clone(), ..blank(self.spec.clone(), self.rule_set) }
    }

    fn fields(&mut self, ui: &mut Ui) {
        if self.old.is_none() {
            row(ui, "Name", "", |ui| widgets::name(ui, &mut self.name));
        }
        match self.table_to_regrid().cloned() {
            Some(old) => self.regrid_fields(ui, &old),
            None => {
                let old = self.old.as_ref().map(|old| &old.scenario().board);
                board_form::rows(ui, &mut self.spec, old, &mut self.rows);
            }
        }
    }

    fn regrid_fields(&mut self, ui: &mut Ui, old: &Table) {
        board_form::tiling_row(ui, &mut self.spec, Some(&old.scenario().board));
        self.regrid.size_rows(ui, old);
        board_form::play_on_row(ui, &mut self.spec);
        if self.table_to_regrid().is_none() {
            self.spec = old.scenario().board.clone();
            self.regrid = RegridPane::default();
        }
    }

    fn outcome(&mut self, ui: &mut Ui, waker: &Waker, has_game: bool) {
        if let Some(old) = self.table_to_regrid().cloned() {
            self.regrid.show(ui, waker, &old, &self.spec, has_game);
            return;
        }
        let choices = (self.spec.clone(), self.old.as_ref().map(|old| Same(old.scenario().clone())));
        self.trial.update(waker, choices, |(spec, _)| {
            let old = self.old.clone();
            let spec = spec.clone();
            move || try_spec(old.as_ref(), spec)
        });
        match self.trial.latest() {
            Some(Ok((table, losses))) => {
                self.preview.show(ui, waker, table, view_of(table), PICTURE);
                facts(ui, table);
                if let Some(losses) = losses {
                    widgets::trouble(ui, losses);
                }
                if table.board().is_area_map() {
                    hint(ui, "Draw more areas under Build, with New area.");
                }
            }
            Some(Err(error)) => widgets::trouble(ui, error),
            None => {}
        }
    }
}

/// A rule set's description is about the rules, and is no briefing.
fn blank(board: BoardSpec, rule_set: Option<&Scenario>) -> Scenario {
    let rules = rule_set.map_or_else(|| Scenario::new(board.clone()), Scenario::clone);
    Scenario { board, description: String::new(), style: MapStyle::Atlas, ..rules }
}

fn try_spec(old: Option<&Table>, spec: BoardSpec) -> Trial {
    let reshaped = old.map(|old| Reshaping::new(old, spec.clone())).transpose()?;
    let losses = reshaped.as_ref().and_then(Reshaping::losses);
    let scenario = reshaped.map_or_else(|| blank(spec, None), |reshaped| reshaped.scenario);
    Ok((Table::checked(scenario, Default::default(), None)?, losses))
}

pub fn show(context: &egui::Context, controls: &mut Controls, open: &mut Option<BoardDialog>) {
    let Some(dialog) = open else { return };
    dialog.follow(controls.game().set_up());
    let is_new = dialog.old.is_none();
    let modal = egui::Modal::new("board".into()).frame(widgets::dialog_frame(context)).show(context, |ui| {
        let outcome_width = if dialog.table_to_regrid().is_some() { regrid_pane::WIDTH } else { PICTURE.x };
        ui.set_width(FIELDS.x + outcome_width + 10.0);
        ui.heading(if is_new { "New board" } else { "Grid, size and shape" });
        ui.add_space(6.0);
        ui.horizontal_top(|ui| {
            ui.allocate_ui(FIELDS, |ui| {
                ui.vertical(|ui| {
                    ui.set_min_size(FIELDS);
                    form(ui, "board", |ui| dialog.fields(ui));
                })
            });
            ui.vertical(|ui| dialog.outcome(ui, &controls.model.waker, !controls.game().log().is_empty()));
        });
        if is_new {
            ui.separator();
            rule_set_choice(ui, &mut dialog.rule_set);
        }
        widgets::accept_or_close(ui, if is_new { "Create" } else { "Apply" }, dialog.may_accept(), "Cancel")
    });
    let [is_clicked, is_cancelled] = modal.inner;
    if is_cancelled || widgets::is_escaped(&modal) {
        *open = None;
        return;
    }
    if !is_clicked {
        return;
    }
    if dialog.table_to_regrid().is_some() {
        let Some(regridded) = dialog.regrid.outcome() else { return };
        controls.edit(Edit::Regrid(regridded.table.scenario().clone()));
        controls.view.is_fitted = true;
    } else if !dialog.is_valid() {
        return;
    } else if is_new {
        controls.send(FileRequest::Want(Intent::New(Box::new(dialog.new_scenario()))));
    } else {
        controls.edit(Edit::Board(dialog.spec.clone()));
        controls.view.is_fitted = true;
    }
    *open = None;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_preview_has_the_style_of_the_new_board_and_a_rule_set_brings_no_briefing() {
        let dialog = BoardDialog { rule_set: crate::edit::ready_rule_sets().first(), ..BoardDialog::for_new() };
        let (tried, _) = try_spec(None, dialog.spec.clone()).unwrap();
        let made = dialog.new_scenario();
        assert_eq!((tried.scenario().style, made.style), (MapStyle::Atlas, MapStyle::Atlas));
        assert!(made.description.is_empty() && !made.combat.is_empty());
    }

    #[test]
    fn a_board_that_has_not_been_tried_yet_is_judged_at_once() {
        let mut dialog = BoardDialog::for_new();
        assert!(dialog.trial.current().is_none() && dialog.is_valid());
        dialog.spec.cell_size = Length::from_mm(0.0);
        assert!(!dialog.is_valid());
    }
}
