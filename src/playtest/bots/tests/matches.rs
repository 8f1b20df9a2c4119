//! Whole games between bots.

use super::support::play_until;
use crate::game::tests::random_rules::seeded_table;
use crate::game::{Game, Table};
use crate::playtest::Level;
use crate::playtest::bots::Opponents;
use crate::scenario::SAMPLES;

#[test]
fn quick_beats_random_from_either_seat_of_every_sample() {
    for sample in SAMPLES {
        let table = Table::read(&sample.source()).unwrap();
        for (seat, levels) in [[Level::Quick, Level::Random], [Level::Random, Level::Quick]].iter().enumerate() {
            let mut winners = (1..=2).map(|seed| play_until(&table, levels, seed, |_| false).now().winning_side());
            assert!(winners.any(|winner| winner.is_some_and(|side| side.0 == seat)), "{} {levels:?}", sample.name);
        }
    }
}

#[test]
fn on_random_rules_every_choice_is_legal_and_every_turn_ends() {
    for seed in 0..60 {
        let level = if seed % 30 == 0 { Level::Strong } else { Level::Quick };
        let is_enough = |game: &Game| {
            assert!(game.log().len() < 2_000, "seed {seed} is stuck in turn {}", game.now().turn());
            game.now().turn() > if level == Level::Strong { 1 } else { 6 }
        };
        play_until(&seeded_table(seed), &[level], seed, is_enough);
    }
}

#[test]
fn a_bot_that_has_played_before_plays_as_a_new_one_does() {
    for sample in [SAMPLES[2], SAMPLES[5], SAMPLES[7]] {
        let table = Table::read(&sample.source()).unwrap();
        let story = |bot: &mut Opponents, seed: u64| {
            let mut game = Game::new(table.clone(), seed);
            bot.reseed([seed; 2]);
            while let Some(decision) = bot.decide(game.now().state()) {
                game.play(&decision.action).unwrap();
            }
            game.narration().collect::<Vec<_>>()
        };
        let mut veteran = Opponents::new(&table, [Level::Quick; 2]);
        let others = [1, 2].map(|seed| story(&mut veteran, seed));
        let own = story(&mut Opponents::new(&table, [Level::Quick; 2]), 3);
        assert_eq!(story(&mut veteran, 3), own, "{}", sample.name);
        assert!(!others.contains(&own));
    }
}
