use super::*;
use crate::game::{Dice, Table, apply, start};
use crate::scenario::SAMPLES;

#[test]
fn every_level_plays_every_sample_legally_to_its_end() {
    for sample in SAMPLES {
        let table = Table::read(&sample.source()).unwrap();
        let mut bots = [Level::Quick, Level::Random].map(|level| Bot::new(&table, level, 1));
        let (mut dice, mut events) = (Dice::new(1), Vec::new());
        let mut state = start(table.rulebook(), &mut dice, &mut events);
        while let Some(decision) = bots[state.decider().0].decide(&state).filter(|_| state.turn <= MOST_TURNS) {
            apply(table.rulebook(), &mut state, &decision.action, &mut dice, &mut events).unwrap();
        }
        assert!(state.outcome.is_some(), "{}", sample.name);
    }
}
