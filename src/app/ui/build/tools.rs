//! The tool in hand, and what it is in the middle of.

use super::border_pen::BorderPen;
use super::combat::RuleDialog;
use super::goal_choice::GoalChoice;
use super::spurs::Spurs;
use super::tool_choices::ToolChoices;
use crate::app::session::{EditScenario, Replacements};
use crate::app::ui::controls::Controls;
use crate::edit::{Edit, Gesture};
use crate::game::Table;
use crate::geometry::Point;
use crate::grid::{Board, Cell};
use crate::rules::UnitId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    Select,
    Unit,
    #[default]
    Brush,
    Fill,
    Eraser,
    Height,
    Border,
    Crossing,
    Road,
    Note,
    Objective,
    Cells,
    Area,
    Link,
    Align,
    /// In hand while the form of a goal with cells is open.
    Goal,
}

impl Tool {
    pub fn keys(self) -> &'static str {
        match self {
            Self::Select => "Click or drag a unit · Q, E or the rose: turn · Ctrl+D: copy · Delete: remove",
            Self::Unit => "Click a cell to place a unit · Drag one to move it · Q, E: turn · Delete: remove",
            Self::Brush => "Click or drag to paint · Shift: paint clear ground",
            Self::Fill => "Click to paint all the joined cells of one terrain",
            Self::Eraser => "Click or drag to clear terrain, roads, borders and notes",
            Self::Height => "Click or drag to set the height · 0 to 9: choose the level · Shift: level 0",
            Self::Border => "Click an edge, or drag where the line should run · Shift: rub out",
            Self::Crossing => "Click a stretch of river to make it a ford or a bridge, and again to take that away",
            Self::Road => "Drag from cell to cell · Shift: rub out",
            Self::Note => "Click a cell, then type in the panel",
            Self::Objective => "Click a cell to make it an objective, or drag over several · Shift: rub out",
            Self::Cells => "Click or drag over cells to remove them, or over gaps to bring them back",
            Self::Area => {
                "Click each corner · Click the first again, or Enter: finish · Backspace: last corner · Esc: give up"
            }
            Self::Link => "Drag from one area to another to link them, or to unlink them",
            Self::Align => "Drag the round handle to move the grid, the square one to turn and size it",
            Self::Goal => "Click or drag to add cells to the goal, or to take them out · Esc: done",
        }
    }
}

/// What the panel holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    Tools,
    Sides,
    Types,
    Rules,
    Turns,
    Combat,
}

/// One press, drag and release. Its points are on the table, which stays put when the board changes shape.
pub struct Stroke {
    pub tool: Tool,
    pub start: Point,
    pub last: Point,
    pub gesture: Gesture,
    /// The last cell that a road passed through.
    pub anchor: Option<Cell>,
    pub pen: Option<BorderPen>,
    pub spurs: Spurs,
    /// Whether it began on a gap in the board or outside the goal, and so adds cells.
    pub adds_cells: bool,
    pub held: Option<UnitId>,
    pub holds_arm: bool,
}

impl Stroke {
    /// All its edits are one step to undo.
    pub fn send(&self, controls: &mut Controls, edit: Edit) {
        controls.send(EditScenario { edit, gesture: Some(self.gesture) });
    }
}

#[derive(Default)]
pub struct Tools {
    pub page: Page,
    pub rule_dialog: Option<RuleDialog>,
    pub(super) tool: Tool,
    pub(super) choices: ToolChoices,
    pub(super) goal: GoalChoice,
    pub(super) wants_typing: bool,
    /// The corners of the area being drawn, on the table.
    pub(super) corners: Vec<Point>,
    pub(super) stroke: Option<Stroke>,
    pub(super) strokes_made: u64,
    replacements_seen: Replacements,
    generation_seen: u64,
}

impl Tools {
    /// A tool that is out of sight must not paint, so on the other pages a click selects.
    pub fn in_hand(&self) -> Tool {
        match self.page {
            Page::Tools => self.tool,
            Page::Turns if self.goal.taking_cells().is_some() => Tool::Goal,
            _ => Tool::Select,
        }
    }

    pub(super) fn goal_in_hand(&self) -> Option<usize> {
        match self.in_hand() {
            Tool::Goal => self.goal.taking_cells(),
            Tool::Objective => self.choices.objective,
            _ => None,
        }
    }

    pub(super) fn take_up(&mut self, tool: Tool) {
        self.page = Page::Tools;
        self.tool = tool;
    }

    /// `generation` tells one opened work from the next, which starts on the tools.
    pub(super) fn follow(&mut self, set_up: &Table, generation: u64) {
        if std::mem::replace(&mut self.generation_seen, generation) != generation {
            self.page = Page::Tools;
            self.goal.close();
            self.rule_dialog = None;
        }
        self.choices.follow(set_up, generation);
    }

    /// After an undo or a reload, the unit in the hand or the area in the panel may be another.
    pub fn follow_replacement(&mut self, replacements: Replacements, board: &Board) {
        if self.replacements_seen == replacements {
            return;
        }
        self.replacements_seen = replacements;
        self.stroke = None;
        if board.is_area_map() {
            self.choices.cell = None;
        }
    }
}
