//! A bot's decision, in words and drawn on the board.

use crate::draw::{Drawing, Overlay, Path, Pen, palette};
use crate::game::narration::cards::{self, Line};
use crate::game::{Action, Allies, Attack, Order, Table};
use crate::grid::CellId;
use crate::names::listed;
use crate::playtest::Decision;
use crate::rules::UnitId;

#[derive(Clone, Debug)]
pub struct Advice {
    pub action: Action,
    /// "Move Hoplites to 0403".
    pub deed: String,
    /// "to attack Medes from the flank".
    pub reason: String,
    /// The chances of an attack.
    pub odds: Vec<Line>,
    /// Round the units and the cells that it is about. They go under the names, and the rest of the drawing over them.
    pub rings: Drawing,
    pub drawing: Drawing,
    /// Where it happens. An ending has no place.
    pub cell: Option<CellId>,
}

impl Advice {
    pub fn new(table: &Table, Decision { action, reason }: Decision) -> Self {
        let mut advice = Self {
            action: action.clone(),
            deed: String::new(),
            reason: reason.in_words(table.position()),
            odds: Vec::new(),
            rings: Drawing::default(),
            drawing: Drawing::default(),
            cell: None,
        };
        match action {
            Action::Fire(attack) => advice.describe_attack(table, attack, &Allies::default()),
            Action::FireTogether(attack, allies) => advice.describe_attack(table, attack, &allies),
            Action::Retreat(unit, to) => advice.describe_choice(table, "Retreat", unit, to),
            Action::Advance(unit, to) => advice.describe_choice(table, "Advance", unit, to),
            Action::EndActivation => advice.deed = "End this unit's go".to_owned(),
            Action::EndPhase => advice.deed = "End the phase".to_owned(),
            Action::EndTurn => advice.deed = "End the turn".to_owned(),
            moving => advice.describe_move(table, &moving),
        }
        advice
    }

    fn describe_move(&mut self, table: &Table, action: &Action) {
        for (_, route) in table.routes(action) {
            self.drawing.append(Overlay::route(table.board(), &route, palette::OTHER));
        }
        for &Order { unit, to, facing } in action.orders() {
            self.ring(table, table.piece(unit).cell);
            if let Some(facing) = facing {
                let (seat, room) = table.board().seat(to);
                let ahead = table.board().direction(facing);
                let arrow = Path::made(|path| path.arrowhead(seat + ahead * (1.45 * room), ahead, 0.55 * room));
                self.drawing.fill(arrow, palette::OTHER);
            }
            self.cell = Some(to);
        }
        let orders: Vec<String> = action.orders().iter().map(|&order| order_in_words(table, order)).collect();
        self.deed = orders.join(". ");
    }

    fn describe_attack(&mut self, table: &Table, attack: Attack, allies: &Allies) {
        let name = |unit| table.unit(unit).name.as_str();
        let target = table.piece(attack.target).cell;
        let attackers = || [attack.unit].into_iter().chain(allies.iter());
        for unit in attackers() {
            self.ring(table, table.piece(unit).cell);
            self.drawing.append(Overlay::attack_arrow(table.board(), table.piece(unit).cell, target));
        }
        let names = listed(attackers().map(name), "and").unwrap_or_default();
        let weapon = &table.rulebook().weapon(attack.unit, attack.weapon).name;
        self.deed = format!("Attack {} with {names} ({weapon})", name(attack.target));
        self.odds = table.odds(attack, allies).map(|odds| cards::odds(table.position(), &odds)).unwrap_or_default();
        self.cell = Some(target);
    }

    fn describe_choice(&mut self, table: &Table, verb: &str, unit: UnitId, to: CellId) {
        let name = &table.unit(unit).name;
        self.deed = if table.piece(unit).cell == to {
            format!("Keep {name} where it is")
        } else {
            format!("{verb} {name} to {}", table.board().name(to))
        };
        self.ring(table, to);
        self.cell = Some(to);
    }

    fn ring(&mut self, table: &Table, cell: CellId) {
        let board = table.board();
        let (seat, room) = board.seat(cell);
        self.rings.stroke(Path::of_circle(seat, room), Pen::new(palette::OTHER, 0.07 * board.mark_width()));
    }
}

fn order_in_words(table: &Table, Order { unit, to, facing }: Order) -> String {
    let (name, piece) = (&table.unit(unit).name, table.piece(unit));
    let cell = table.board().name(to);
    match facing.filter(|&facing| Some(facing) != piece.facing) {
        Some(facing) if to == piece.cell && table.rulebook().min_move(unit) == 0 => {
            format!("Turn {name} to face {facing}")
        }
        Some(facing) => format!("Move {name} to {cell}, facing {facing}"),
        None => format!("Move {name} to {cell}"),
    }
}
