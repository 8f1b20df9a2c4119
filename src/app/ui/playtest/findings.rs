//! What a play-test or a search for balance has found, and of which scenario.

use super::wording;
use crate::app::session::ReviewGame;
use crate::edit::Edit;
use crate::error::Result;
use crate::game::Table;
use crate::job::Job;
use crate::playtest::{Answer, Balance, Playtest, PlaytestSettings, Rate, Results, balance, grouped};
use crate::scenario::Scenario;
use std::sync::Arc;

/// A play-test at one moment.
pub struct Findings {
    pub playtest: Arc<Playtest>,
    /// The designer's, as it was when the games began.
    pub scenario: Arc<Scenario>,
    pub results: Results,
    pub answer: Answer,
}

/// One game of a play-test.
pub struct Example {
    pub variant: usize,
    pub number: u64,
    pub title: String,
}

impl Findings {
    pub fn so_far(playtest: &Arc<Playtest>, scenario: &Arc<Scenario>) -> Arc<Self> {
        let results = playtest.results();
        Arc::new(Self { playtest: playtest.clone(), scenario: scenario.clone(), answer: results.answer(), results })
    }

    /// Slow: the bots play it again.
    pub async fn replay(&self, example: Example) -> Result<ReviewGame> {
        let game = self.playtest.game(example.variant, example.number).await?;
        let mut origin = format!("Game {} of the play-test", grouped(example.number));
        if self.results.variants.len() > 1 {
            origin += &format!(" ({})", self.results.variants[example.variant].variant.name);
        }
        Ok(ReviewGame { game, title: example.title, origin: origin + "." })
    }
}

pub struct Remedies {
    /// The designer's, as it was when the search began.
    pub scenario: Arc<Scenario>,
    pub balance: Balance,
    /// One for each of its changes.
    pub offers: Vec<Offer>,
}

pub struct Offer {
    pub words: String,
    pub rate: Rate,
    pub edit: Edit,
    /// What the edit makes of the scenario.
    pub outcome: Arc<Scenario>,
}

impl Remedies {
    pub async fn search(table: &Table, settings: &PlaytestSettings, job: &Job) -> Result<Self> {
        let balance = balance(table, settings, job).await?;
        let mut offers = Vec::new();
        for remedy in &balance.changes {
            let edit = remedy.tweak.edit(table)?;
            let (edited, _) = edit.clone().applied_to(table)?;
            let words = wording::remedy(table, remedy);
            offers.push(Offer { words, rate: remedy.rate, edit, outcome: edited.scenario().clone() });
        }
        Ok(Self { scenario: table.scenario().clone(), balance, offers })
    }
}

/// An edit that has been undone, or made and made good by hand, leaves it the same.
pub fn is_same(a: &Arc<Scenario>, b: &Arc<Scenario>) -> bool {
    Arc::ptr_eq(a, b) || a == b
}
