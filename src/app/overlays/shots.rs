//! What the active unit can attack now, and with what odds. The other selected units join in where they can.

use super::highlight::{Inputs, Output, inputs_changed};
use crate::app::schedule::Step;
use crate::app::session::Mode;
use crate::game::narration::attacks;
use crate::game::narration::cards::{self, Line};
use crate::game::{Action, Allies, Attack, Opening, Table};
use crate::rules::UnitId;
use bevy::{ecs::system::SystemParam, prelude::*};

pub fn plugin(app: &mut App) {
    let has_changed = state_changed::<Mode>.or_eager(inputs_changed(|_, focus| focus.selection.clone()));
    app.add_systems(Update, work_out.run_if(has_changed).in_set(Step::Highlight));
}

/// An attack that a click would try.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub attack: Attack,
    pub allies: Allies,
    pub could_join: Vec<UnitId>,
    /// Whether it may be made by those who now join it, or why not.
    pub ruling: Result<(), String>,
    /// Its terms, its modifiers and its odds.
    pub card: Vec<Line>,
    /// The target's mean loss, in thousandths.
    pub worth: u64,
}

impl Offer {
    fn new(table: &Table, opening: Opening, selection: &[UnitId]) -> Self {
        let Opening { attack, could_join, usual_allies } = opening;
        let chosen: Allies = could_join.iter().copied().filter(|ally| selection.contains(ally)).collect();
        let allies = if chosen.is_empty() { usual_allies } else { chosen };
        let shot = table.shot(attack, &allies);
        let mut card = vec![cards::attack_heading(table.rulebook(), attack, &allies)];
        let mut worth = 0;
        match (&shot, table.odds(attack, &allies)) {
            (Err(why), _) => card.push(Line::Refusal(why.clone())),
            (Ok(shot), Err(error)) => {
                card.extend([Line::Text(attacks::terms(table.rulebook(), shot)), Line::Refusal(error.to_string())]);
            }
            (Ok(_), Ok(odds)) => {
                card.extend(cards::odds(table.position(), &odds));
                worth = (1000.0 * odds.mean(|toll| toll.target_loses)) as u64;
            }
        }
        Self { attack, allies, could_join, ruling: shot.map(|_| ()), card, worth }
    }

    pub fn action(&self) -> Action {
        Action::firing(self.attack, self.allies.clone())
    }

    pub fn is_joined_by(&self, unit: UnitId) -> bool {
        self.allies.iter().any(|ally| ally == unit)
    }
}

#[derive(Component)]
pub struct Shots(Vec<Offer>);

#[derive(SystemParam)]
pub struct ActiveShots<'w, 's>(Query<'w, 's, &'static Shots>);

impl ActiveShots<'_, '_> {
    pub fn all(&self) -> &[Offer] {
        self.0.single().map_or(&[], |shots| &shots.0)
    }
}

fn work_out(inputs: Inputs, mode: Res<State<Mode>>, mut output: Output<Shots>) {
    let is_on = *mode.get() == Mode::Play && inputs.table.is_free_to_act();
    output.set_for_unit(&inputs, is_on, |table, unit| {
        let offer = |opening| Offer::new(table, opening, &inputs.focus.selection);
        Ok(Shots(table.openings(unit).into_iter().map(offer).collect()))
    });
}
