//! Hands each press, drag and release on the board to the tool in hand.

use super::ground_tools::{Sweep, nearest_side};
use super::spurs::Spurs;
use super::tools::{Stroke, Tool, Tools};
use super::{aids, shaping, turns, unit_tools};
use crate::app::session::{Notice, Notify};
use crate::app::ui::board_input::Input;
use crate::app::ui::controls::Controls;
use crate::app::ui::widgets::paint;
use crate::draw::Drawing;
use crate::edit::{Edit, Gesture};
use crate::geometry::Point;
use crate::grid::Board;
use crate::rules::Level;
use bevy_egui::egui::{self, Event, Key, PointerButton};

pub fn handle(input: &Input, controls: &mut Controls, tools: &mut Tools, drawing: &mut Drawing) {
    let response = input.response;
    let is_on_board = |at| response.contains_pointer() && response.rect.contains(at) && !response.ctx.any_popup_open();
    // Every event is followed, so that a quick stroke on a slow frame leaves no gaps.
    for event in response.ctx.input(|input| input.events.clone()) {
        let to_board = |at: egui::Pos2| input.to_board.apply(paint::at(at));
        match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } if is_on_board(pos) => {
                press(tools, to_board(pos), input, controls)
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                release(tools, to_board(pos), input, controls)
            }
            Event::PointerMoved(pos) if response.rect.contains(pos) => drag(tools, to_board(pos), input, controls),
            _ => {}
        }
    }
    if tools.in_hand() == Tool::Area {
        shaping::area_keys(&mut tools.corners, input, controls);
    } else if tools.in_hand() == Tool::Goal {
        if input.key(Key::Escape) {
            tools.goal.close();
        }
    } else if tools.in_hand() == Tool::Objective {
        turns::objective_tool::keys(&mut tools.choices.objective, input, controls);
    } else {
        unit_tools::keys(input, controls);
    }
    if tools.in_hand() == Tool::Height {
        let digits = [
            Key::Num0,
            Key::Num1,
            Key::Num2,
            Key::Num3,
            Key::Num4,
            Key::Num5,
            Key::Num6,
            Key::Num7,
            Key::Num8,
            Key::Num9,
        ];
        let typed = digits.into_iter().zip(0..).find(|&(key, _)| input.key(key));
        tools.choices.level = typed.and_then(|(_, digit)| Level::new(digit)).unwrap_or(tools.choices.level);
    }
    turns::draw_marks(controls, tools.goal_in_hand(), input.to_board.scale(), drawing);
    aids::draw(tools, input, controls, drawing);
}

fn press(tools: &mut Tools, at: Point, input: &Input, controls: &mut Controls) {
    let table = controls.table();
    let board = table.board();
    let cell = board.pick(at).map(|cell| board.cell(cell));
    let tool = tools.in_hand();
    // The view holds still under the pointer while the board changes shape.
    controls.view.is_fitted &= !matches!(tool, Tool::Cells | Tool::Area | Tool::Align);
    tools.strokes_made += 1;
    let stroke = tools.stroke.insert(Stroke {
        tool,
        start: at + board.origin(),
        last: at + board.origin(),
        gesture: Gesture(tools.strokes_made),
        anchor: cell,
        pen: None,
        spurs: Spurs::default(),
        adds_cells: cell.is_none(),
        held: None,
        holds_arm: shaping::handles(table).is_some_and(|[_, arm]| arm.distance(at) < 16.0 * input.to_board.scale()),
    });
    let rubs_out = input.is_shifted;
    match (tool, cell) {
        (Tool::Select | Tool::Unit, _) => unit_tools::press(stroke, &mut tools.choices, at, input, controls),
        (Tool::Fill, Some(cell)) => Sweep { stroke, choices: &tools.choices, rubs_out, controls }.fill(cell),
        (Tool::Crossing, _) => Sweep { stroke, choices: &tools.choices, rubs_out, controls }.toggle_crossing(at),
        (Tool::Note, _) => {
            tools.choices.cell = cell;
            tools.wants_typing = true;
        }
        (Tool::Goal, _) => {
            if let Some(goal) = tools.goal.taking_cells() {
                turns::press_goal_cell(stroke, goal, at, rubs_out, controls);
            }
        }
        (Tool::Objective, _) => {
            turns::objective_tool::press(stroke, &mut tools.choices.objective, at, rubs_out, controls)
        }
        (Tool::Area, _) => shaping::add_corner(&mut tools.corners, at, input, controls),
        _ => Sweep { stroke, choices: &tools.choices, rubs_out, controls }.along(&[at]),
    }
}

fn drag(tools: &mut Tools, to: Point, input: &Input, controls: &mut Controls) {
    let Some(stroke) = &mut tools.stroke else { return };
    let table = controls.table();
    let board = table.board();
    if stroke.tool == Tool::Border && stroke.last == stroke.start && is_near_start(stroke, to, board) {
        return;
    }
    let from = std::mem::replace(&mut stroke.last, to + board.origin()) - board.origin();
    let count = (from.distance(to) / (0.1 * board.cell_width())).ceil().clamp(1.0, 20_000.0);
    let trail: Vec<Point> = (1..=count as u32).map(|n| from.towards(to, f64::from(n) / count)).collect();
    let mut sweep = Sweep { stroke, choices: &tools.choices, rubs_out: input.is_shifted, controls };
    match sweep.stroke.tool {
        Tool::Select | Tool::Unit => unit_tools::drag(stroke, to, controls),
        Tool::Brush | Tool::Height | Tool::Eraser | Tool::Cells => sweep.along(&trail),
        Tool::Border => sweep.follow_borders(&trail, (to - from).unit()),
        Tool::Road => {
            for at in trail {
                sweep.extend_road(at);
            }
        }
        Tool::Align => {
            if let Some(spec) = shaping::aligned(table, stroke, to) {
                stroke.send(controls, Edit::Board(spec));
            }
        }
        Tool::Goal => {
            if let Some(goal) = tools.goal.taking_cells() {
                turns::sweep_goal_cells(stroke, goal, &trail, controls);
            }
        }
        Tool::Objective => turns::objective_tool::sweep(stroke, &mut tools.choices.objective, &trail, controls),
        Tool::Fill | Tool::Crossing | Tool::Note | Tool::Area | Tool::Link => {}
    }
}

fn release(tools: &mut Tools, at: Point, input: &Input, controls: &mut Controls) {
    let Some(stroke) = &mut tools.stroke.take() else { return };
    let board = controls.table().board();
    let has_stayed = is_near_start(stroke, at, board);
    match (stroke.tool, stroke.anchor.zip(board.pick(at).map(|cell| board.cell(cell)))) {
        (Tool::Border, _) if has_stayed => {
            if let Some((_, pair)) = nearest_side(board, at) {
                Sweep { stroke, choices: &tools.choices, rubs_out: input.is_shifted, controls }.click_border(pair);
            }
        }
        (Tool::Border, _) => {
            if let Some(pair) = stroke.pen.and_then(|pen| pen.lift(board, at)) {
                Sweep { stroke, choices: &tools.choices, rubs_out: input.is_shifted, controls }.draw_border(pair);
            }
        }
        (Tool::Link, Some((from, to))) if from != to => stroke.send(controls, Edit::ToggleLink(from, to)),
        (Tool::Road, _) if has_stayed => {
            controls.send(Notify(Notice::refusal("a road is drawn by dragging from one cell to the next")));
        }
        _ => {}
    }
}

/// Whether the stroke could still be a click.
fn is_near_start(stroke: &Stroke, at: Point, board: &Board) -> bool {
    stroke.start.distance(at + board.origin()) < 0.2 * board.cell_width()
}
