//! What the dialogs for a combat and for a modifier share.

use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::as_in_forms;
use crate::app::ui::widgets::{self, Same, trouble};
use crate::edit::Edit;
use crate::game::Table;
use crate::scenario::Scenario;
use bevy_egui::egui::{self, Align2, ScrollArea, Ui};

/// It hangs from the top, so that its fields stay under the pointer as it grows.
const TOP: f32 = 10.0;
/// Of the heading, the buttons and the margins.
const FRAME_HEIGHT: f32 = 138.0;
const SCROLL_BAR: f32 = 12.0;

/// The form for a combat or a modifier.
pub trait RuleForm {
    type Rule: Clone + PartialEq;
    const NOUN: &str;
    const WIDTH: f32;

    fn fields(&mut self, ui: &mut Ui, table: &Table);
    /// What the fields now say.
    fn rule(&self) -> Self::Rule;
    /// What is still to be done in the form, before its rule is worth trying.
    fn unfinished(&self, scenario: &Scenario) -> Option<String>;
    fn edit(&self, scenario: &Scenario) -> Edit;
    fn origin(&mut self) -> &mut Origin<Self::Rule>;
}

/// What a dialog was opened on.
pub struct Origin<T> {
    /// `None` for a new rule.
    pub old: Option<(usize, T)>,
    /// What the fields said at first.
    first: Option<T>,
    /// The last rule that was tried, on which scenario, and why it was refused.
    trial: Option<(T, Same<Scenario>, Option<String>)>,
}

impl<T: PartialEq> Origin<T> {
    pub fn new(old: Option<(usize, T)>) -> Self {
        Self { old, first: None, trial: None }
    }

    /// Where the old rule is now. A text editor may have moved it, changed it or taken it away meanwhile.
    pub fn place_in(&self, rules: &[T], name: fn(&T) -> &str) -> Option<usize> {
        let (place, old) = self.old.as_ref()?;
        if rules.get(*place) == Some(old) {
            return Some(*place);
        }
        let same = rules.iter().position(|rule| rule == old);
        same.or_else(|| rules.iter().position(|rule| name(rule) == name(old)))
    }
}

/// False once it is closed.
pub fn modal<F: RuleForm>(context: &egui::Context, controls: &mut Controls, form: &mut F) -> bool {
    let table = controls.game().set_up();
    let before = form.rule();
    let is_opening = form.origin().first.is_none();
    form.origin().first.get_or_insert_with(|| before.clone());
    let is_new = form.origin().old.is_none();
    let window = context.content_rect().size();
    let area = egui::Modal::default_area(F::NOUN.into()).anchor(Align2::CENTER_TOP, [0.0, TOP]);
    let modal = egui::Modal::new(F::NOUN.into()).area(area).frame(widgets::dialog_frame(context));
    let modal = modal.show(context, |ui| {
        ui.set_width(F::WIDTH.min(window.x - 2.0 * TOP));
        ui.set_max_height(window.y);
        ui.heading(format!("{} {}", if is_new { "New" } else { "Change a" }, F::NOUN));
        ui.add_space(6.0);
        let body = ScrollArea::both().max_height(window.y - FRAME_HEIGHT).auto_shrink([false, true]);
        let body = if is_opening { body.scroll_offset(egui::Vec2::ZERO) } else { body };
        let width = ui.available_width() - SCROLL_BAR;
        body.show(ui, |ui| {
            ui.set_max_width(width);
            form.fields(ui, table);
        });
        let fault = form.unfinished(table.scenario()).or_else(|| refusal(form, table));
        ui.scope(|ui| fault.as_ref().map(|fault| trouble(ui, format_args!("{fault}."))));
        widgets::accept_or_close(ui, if is_new { "Add it" } else { "Apply" }, fault.is_none(), "Cancel")
    });
    let [is_accepted, is_cancelled] = modal.inner;
    let after = form.rule();
    if after != before {
        // What was drawn above the field that changed is out of date.
        controls.model.waker.wake();
    }
    let is_untouched = Some(after) == form.origin().first;
    if is_accepted && (is_new || !is_untouched) {
        controls.edit(form.edit(table.scenario()));
    }
    // Escape also leaves a field, so it must not take a whole table with it.
    !(is_accepted || is_cancelled || (is_untouched && widgets::is_escaped(&modal)))
}

/// Why the scenario would not take what the form says.
fn refusal<F: RuleForm>(form: &mut F, table: &Table) -> Option<String> {
    let (rule, scenario) = (form.rule(), Same(table.scenario().clone()));
    if let Some((tried, on, refusal)) = &form.origin().trial
        && *tried == rule
        && *on == scenario
    {
        return refusal.clone();
    }
    let refusal = form.edit(table.scenario()).applied_to(table).err().map(|error| as_in_forms(&error.to_string()));
    form.origin().trial = Some((rule, scenario, refusal.clone()));
    refusal
}
