//! What the mode keeps from frame to frame, and the work that it has in hand.

use super::findings::{Example, Findings, Remedies};
use super::heat_page::HeatPage;
use super::plan::Plan;
use super::task::Task;
use super::unused_page::UnusedPage;
use crate::app::session::{Files, ReviewGame};
use crate::app::ui::controls::Controls;
use crate::error::{Error, Result};
use crate::job::Job;
use crate::playtest::Playtest;
use crate::print::{Pages, Paper, playtest_report};
use crate::scenario::Scenario;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    Answer,
    Heat,
    Units,
    Unused,
    Balance,
}

#[derive(Default)]
pub struct Playtesting {
    pub(super) plan: Plan,
    pub(super) page: Page,
    pub(super) findings: Option<Arc<Findings>>,
    /// Whether the findings are those of an earlier run than the last to be started.
    pub(super) is_awaiting_findings: bool,
    pub(super) remedies: Option<Remedies>,
    /// Why the last thing that was asked for could not be done.
    pub(super) trouble: Option<Error>,
    pub(super) run: Option<Task<Arc<Findings>>>,
    pub(super) search: Option<Task<Remedies>>,
    pub(super) replay: Option<Task<ReviewGame>>,
    pub(super) report: Option<Task<Pages>>,
    pub(super) heat: HeatPage,
    pub(super) unused: UnusedPage,
    /// Where the run leaves what it has found so far.
    news: Arc<Mutex<Option<Arc<Findings>>>>,
    /// Which opened work all this is about.
    generation: u64,
}

impl Playtesting {
    /// Other work starts afresh, but for the number of games. A variant that is played on keeps the results it came from.
    pub fn follow_work(&mut self, files: &Files) {
        if self.generation != files.generation && !files.is_variant {
            let games = self.plan.settings.games;
            *self = Self::default();
            self.plan.settings.games = games;
        }
        self.generation = files.generation;
    }

    pub fn add_files(&mut self, paths: Vec<PathBuf>) {
        for path in paths {
            if !self.plan.files.contains(&path) {
                self.plan.files.push(path);
            }
        }
    }

    /// A play-test and a search each take every core, so there is one at a time.
    pub(super) fn is_busy(&self) -> bool {
        self.run.is_some() || self.search.is_some()
    }

    pub(super) fn has_balance_page(&self) -> bool {
        self.remedies.is_some() || self.search.is_some()
    }

    /// The last results stay until the new run has some.
    pub(super) fn start_run(&mut self, controls: &Controls) {
        let table = controls.game().set_up().clone();
        let plan = self.plan.clone();
        let begun: Arc<OnceLock<Arc<Playtest>>> = Arc::default();
        self.news = Arc::default();
        self.is_awaiting_findings = true;
        let publish = publisher(begun.clone(), table.scenario().clone(), self.news.clone());
        self.run = Some(Task::start(&controls.model.waker, publish, async move |job| {
            let playtest = Arc::new(Playtest::new(plan.variants(&table)?, plan.settings)?);
            begun.get_or_init(|| playtest).run(job).await?;
            let playtest = begun.get().filter(|playtest| playtest.games_played() > 0).ok_or(Error::Cancelled)?;
            Ok(Findings::so_far(playtest, table.scenario()))
        }));
        self.trouble = None;
        if self.page == Page::Balance {
            self.page = Page::Answer;
        }
    }

    pub(super) fn start_search(&mut self, controls: &Controls) {
        let table = controls.game().set_up().clone();
        let settings = self.plan.settings.clone();
        let search = async move |job: &Job| Remedies::search(&table, &settings, job).await;
        self.search = Some(Task::start(&controls.model.waker, || {}, search));
        self.trouble = None;
        self.page = Page::Balance;
    }

    pub(super) fn start_replay(&mut self, controls: &Controls, findings: Arc<Findings>, example: Example) {
        self.replay = Some(Task::start(&controls.model.waker, || {}, async move |_| findings.replay(example).await));
    }

    /// On the paper that was last printed on.
    pub(super) fn start_report(&mut self, controls: &Controls, findings: Arc<Findings>) {
        let paper = controls.preferences.paper.parse().ok().filter(|paper: &Paper| paper.sheet().is_ok());
        let lay_out = async move |_: &Job| playtest_report(&findings.results, paper.unwrap_or(Paper::A4));
        self.report = Some(Task::start(&controls.model.waker, || {}, lay_out));
    }

    pub(super) fn take_report(&mut self) -> Option<Pages> {
        let finished = Task::collect(&mut self.report);
        self.accept(finished)
    }

    /// Takes in what the tasks have come to.
    pub(super) fn collect(&mut self, controls: &mut Controls) {
        let finished = Task::collect(&mut self.run);
        let news = self.news.lock().ok().and_then(|mut news| news.take());
        if let Some(findings) = self.accept(finished).or(news) {
            self.findings = Some(findings);
            self.is_awaiting_findings = false;
        }
        let finished = Task::collect(&mut self.search);
        if let Some(remedies) = self.accept(finished) {
            self.remedies = Some(remedies);
        }
        if self.page == Page::Balance && !self.has_balance_page() {
            self.page = Page::Answer;
        }
        let finished = Task::collect(&mut self.replay);
        if let Some(game) = self.accept(finished) {
            controls.view.is_fitted = true;
            controls.send(game);
        }
    }

    /// Notes a failure. Being stopped is none.
    fn accept<T>(&mut self, outcome: Option<Result<T>>) -> Option<T> {
        match outcome? {
            Ok(value) => return Some(value),
            Err(Error::Cancelled) => {}
            Err(error) => self.trouble = Some(error),
        }
        None
    }
}

fn publisher(
    begun: Arc<OnceLock<Arc<Playtest>>>,
    scenario: Arc<Scenario>,
    news: Arc<Mutex<Option<Arc<Findings>>>>,
) -> impl Fn() {
    move || {
        let Some(playtest) = begun.get().filter(|playtest| playtest.games_played() > 0) else { return };
        let findings = Findings::so_far(playtest, &scenario);
        if let Ok(mut news) = news.lock() {
            *news = Some(findings);
        }
    }
}
