//! Everything that the lab counts. It is slow enough to be kept off the main thread.

use super::settings::{LabSettings, MOST_POINTS};
use crate::app::ui::widgets::rule_title;
use crate::error::{Error, Result};
use crate::game::Table;
use crate::grid::Board;
use crate::rules::{self, Cost, CountingRule, Score, Suggestion, Survey};
use std::sync::Arc;

pub struct Results {
    /// Those that were counted for.
    pub settings: LabSettings,
    pub surveys: [Result<Survey>; 2],
    pub key: Vec<String>,
    /// The draft and every rule that means something on the right-hand tiling, nearest the circle first.
    pub ranking: Vec<Ranked>,
    /// About rules that are alike, and those that the ranking is unfair to.
    pub notes: Vec<String>,
}

pub struct Ranked {
    /// From 1. Equals share one.
    pub place: usize,
    pub rule: String,
    pub is_draft: bool,
    pub score: Score,
}

impl Results {
    pub fn count(settings: LabSettings, boards: [Arc<Board>; 2], table: &Table) -> Self {
        let points = settings.allowances.points;
        let board = &boards[1];
        let draft = settings.draft.trimmed_to(board.tiling());
        let surveys = [0, 1].map(|side| {
            let half = &settings.halves[side];
            let rule = match &half.rule {
                Some(name) => table.scenario().rule(name)?,
                None if side == 1 => &draft,
                None => half.usual_rule(table, &boards[side]),
            };
            // Its name is the diagram's caption.
            survey(&boards[side], &CountingRule { name: rule_title(&rule.name).to_owned(), ..rule.clone() }, points)
        });
        // Once the draft is in the scenario, it is still listed only once.
        let is_rival = |rule: &&CountingRule| rule.means_something_on(board.tiling()) && **rule != draft;
        let rivals: Vec<&CountingRule> = table.scenario().all_rules().filter(is_rival).collect();
        let ranking = rank(board, &draft, &rivals, points);
        let mut notes = notes(board, &draft, &rivals, points);
        if let [Ok(left), Ok(right)] = &surveys
            && settings.is_one_tiling()
            && left.reached_sites() == right.reached_sites()
        {
            notes.insert(0, "At this allowance, the two diagrams reach the same cells.".to_owned());
        }
        let key = settings.shading.key(surveys.iter().flatten(), settings.is_one_tiling());
        Self { settings, surveys, key, ranking, notes }
    }

    pub fn draft_row(&self) -> Option<usize> {
        self.ranking.iter().position(|ranked| ranked.is_draft)
    }
}

fn survey(board: &Arc<Board>, rule: &CountingRule, points: Cost) -> Result<Survey> {
    if points > MOST_POINTS {
        return Err(Error::Invalid(format!(
            "the lab draws up to {MOST_POINTS} points; `sandtable compare` counts further"
        )));
    }
    Survey::new(board, board.middle(), rule, points)
}

fn rank(board: &Arc<Board>, draft: &CountingRule, rivals: &[&CountingRule], points: Cost) -> Vec<Ranked> {
    let unranked = |rule: &CountingRule, is_draft: bool| {
        let score = Score::of(&survey(board, rule, points).ok()?);
        Some(Ranked { place: 0, rule: rule.name.clone(), is_draft, score })
    };
    let mut ranking = Vec::from_iter(unranked(draft, true));
    ranking.extend(rivals.iter().filter_map(|rule| unranked(rule, false)));
    ranking.sort_by(|a, b| a.score.nearness(&b.score));
    let mut place = 1;
    for equals in ranking.chunk_by_mut(|a, b| a.score.nearness(&b.score).is_eq()) {
        for ranked in equals.iter_mut() {
            ranked.place = place;
        }
        place += equals.len();
    }
    ranking
}

fn notes(board: &Arc<Board>, draft: &CountingRule, rivals: &[&CountingRule], points: Cost) -> Vec<String> {
    if points > MOST_POINTS {
        return Vec::new();
    }
    let in_disguise = |rule: &CountingRule| rules::equivalence(board, board.middle(), rule, points, rivals);
    let of_draft = match rivals.iter().find(|rival| rival.counts_like(draft, board.tiling())) {
        Some(twin) => Some(format!("Your rule counts just as `{}` does.", twin.name)),
        None => in_disguise(draft),
    };
    of_draft.into_iter().chain(rivals.iter().filter_map(|rule| in_disguise(rule))).collect()
}

pub struct Suggestions {
    pub allowances: Vec<Cost>,
    pub found: Vec<Suggestion>,
}

impl Suggestions {
    /// For the tiling on the right, and the allowances in use.
    pub fn search(settings: &LabSettings, table: &Table) -> Result<Self> {
        let mut allowances =
            if table.pieces().is_empty() { settings.allowances.bands() } else { table.allowances_in_use() };
        allowances.push(settings.allowances.points);
        allowances.sort_unstable();
        allowances.dedup();
        let board = settings.halves[1].board(table);
        Ok(Self { found: rules::suggest(&board, board.middle(), &allowances)?, allowances })
    }
}
