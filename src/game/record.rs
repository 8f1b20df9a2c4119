//! A game: a set-up, a seed and a log of actions.

use super::action::Action;
use super::dice::Dice;
use super::event::Event;
use super::journal::{Checkpoint, Entry, Journal};
use super::narration::{self, attacks::listed};
use super::saved::{GameFile, LoggedAction};
use super::table::Table;
use super::turn_rolls::{take_recorded, turn_rolls};
use crate::error::{Error, Result};
use crate::format::problem::{Key, Problem, keys};
use crate::format::{Source, tidy};
use crate::scenario::Scenario;
use crate::shared_list::SharedList;
use std::path::Path;
use std::sync::{Arc, OnceLock};

pub type Log = SharedList<LoggedAction, 64>;

/// A game in play. The same seed and the same actions always give the same dice.
///
/// ```
/// use sandtable::{Action, Game, Table};
///
/// let table = Table::parse(r#"(
///     board: (tiling: Square, shape: Rect(cols: 4, rows: 1)),
///     units: [
///         (name: "Guns", side: "Blue", at: (0, 0), weapons: [(name: "Shell", range: 3, hits_on: 1)]),
///         (name: "Picket", side: "Red", at: (3, 0)),
///     ],
/// )"#)?;
/// let mut game = Game::new(table, 1815);
/// let shot = game.legal_actions().into_iter().find(|action| matches!(action, Action::Fire(_)));
/// game.play(&shot.expect("the picket is in range"))?;
/// assert_eq!(game.now().winner(), Some("Blue"));
///
/// let reopened = Game::parse(&game.to_ron()?)?;
/// assert!(reopened.narration().eq(game.narration()));
/// # Ok::<(), sandtable::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    seed: u64,
    start: Checkpoint,
    /// What happened before the first action.
    opening: Arc<[Event]>,
    now: Checkpoint,
    log: Log,
    journal: OnceLock<Journal>,
    /// Why the game before this one had to be given up, until something is played in this one.
    pub(crate) restarted: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("the dice are recorded as {}, but this game's seed gives {}", listed(.recorded), listed(.thrown))]
struct WrongDice {
    recorded: Vec<u8>,
    thrown: Vec<u8>,
}

fn check_dice(logged: &LoggedAction, thrown: &[u8]) -> Result<()> {
    if logged.dice().is_empty() || logged.dice() == thrown {
        return Ok(());
    }
    Err(Error::Invalid(WrongDice { recorded: logged.dice().to_vec(), thrown: thrown.to_vec() }.to_string()))
}

impl Game {
    /// A game from the set-up of the table's scenario.
    pub fn new(table: Table, seed: u64) -> Self {
        let (mut dice, mut opening) = (Dice::new(seed), Vec::new());
        let start = Checkpoint { table: table.at_start(&mut dice, &mut opening), dice };
        Self {
            seed,
            now: start.clone(),
            start,
            opening: opening.into(),
            log: Log::default(),
            journal: OnceLock::new(),
            restarted: None,
        }
    }

    /// Reads a saved game, and plays it through.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::read(&Source::open(path.as_ref())?)
    }

    /// Reads a saved game from its text, and plays it through.
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(&Source::from_text("game", text)?)
    }

    /// The text of a saved game, which holds its own copy of the scenario.
    pub fn to_ron(&self) -> Result<String> {
        tidy(&self.to_file())
    }

    /// What the dice come from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The position before the first action.
    pub fn set_up(&self) -> &Table {
        &self.start.table
    }

    /// The position after the last action.
    pub fn now(&self) -> &Table {
        &self.now.table
    }

    /// What the side that must decide may do: the choices of a retreat or an advance; or else each move of one unit,
    /// each attack, and last the ways to end. It is empty once the game is over.
    pub fn legal_actions(&self) -> Vec<Action> {
        self.now().legal_actions()
    }

    /// Plays an action. One that is refused changes nothing, and the error says why.
    pub fn play(&mut self, action: &Action) -> Result<()> {
        let thrown = self.advance(action)?;
        self.log.push(LoggedAction::of(self.set_up().rulebook(), action, thrown));
        self.restarted = None;
        Ok(())
    }

    /// What happened, in a line for each action.
    pub fn narration(&self) -> impl ExactSizeIterator<Item = String> + '_ {
        (0..self.log.len()).map(|place| self.words(place))
    }

    /// Short enough to read out.
    pub(crate) fn fresh_seed() -> u64 {
        getrandom::u64().unwrap_or_default() % 1_000_000
    }

    pub(crate) fn read(source: &Source) -> Result<Self> {
        source.read(|file| Self::from_file(file, &source.folder))
    }

    pub(crate) fn from_file(file: GameFile, folder: &Path) -> Result<Self, Vec<Problem>> {
        let set_up = Table::new(file.scenario, folder.to_owned(), None).map_err(|mut problems| {
            for problem in &mut problems {
                problem.path.insert(0, Key::Field("scenario"));
            }
            problems
        })?;
        Self::replayed(set_up, file.seed, file.log).map_err(|problem| vec![problem])
    }

    pub(crate) fn to_file(&self) -> GameFile {
        let scenario = Scenario::clone(self.set_up().scenario());
        let mut log = self.rolls_after(0);
        for (place, action) in self.log.iter().enumerate() {
            log.push(action.clone());
            log.extend(self.rolls_after(place + 1));
        }
        GameFile::new(self.seed, scenario, log)
    }

    /// The records of the rolls for initiative and orders that follow so many actions.
    fn rolls_after(&self, actions: usize) -> Vec<LoggedAction> {
        let rulebook = self.set_up().rulebook();
        if !rulebook.sequence().has_rolls() {
            return Vec::new();
        }
        let events = match actions.checked_sub(1) {
            Some(place) => self.entry(place).map_or(&[][..], |entry| &entry.events),
            None => &self.opening,
        };
        turn_rolls(rulebook, events)
    }

    pub(crate) fn replayed(set_up: Table, seed: u64, log: Vec<LoggedAction>) -> Result<Self, Problem> {
        let mut game = Self::new(set_up, seed);
        let mut rolls = game.rolls_after(0);
        for (n, logged) in log.into_iter().enumerate() {
            let refused = |what: String| Problem::new(keys!["log", n], what);
            if let Some(made) = take_recorded(&mut rolls, &logged) {
                check_dice(&logged, made.dice())
                    .map_err(|error| refused(format!("this roll cannot be played: {error}")))?;
                continue;
            }
            let number = game.log.len() + 1;
            game.replay(logged).map_err(|error| refused(format!("action {number} cannot be played: {error}")))?;
            rolls = game.rolls_after(number);
        }
        Ok(game)
    }

    /// The entry is kept as it was typed, so that a save leaves it alone.
    fn replay(&mut self, logged: LoggedAction) -> Result<()> {
        let thrown = self.advance(&logged.resolve(self.set_up().rulebook())?)?;
        check_dice(&logged, &thrown)?;
        self.log.push(logged.with_dice(thrown));
        Ok(())
    }

    /// Plays an action without logging it, and gives its dice.
    fn advance(&mut self, action: &Action) -> Result<Vec<u8>> {
        self.journal();
        let (entry, thrown) = self.now.play(action)?;
        if let Some(journal) = self.journal.get_mut() {
            journal.push(entry, &self.now);
        }
        Ok(thrown)
    }

    pub(crate) fn log(&self) -> &Log {
        &self.log
    }

    /// The actions at some places of the log.
    pub(crate) fn actions_at(&self, places: std::ops::Range<usize>) -> impl Iterator<Item = Action> + '_ {
        places.filter_map(|place| self.log.get(place)?.resolve(self.set_up().rulebook()).ok())
    }

    pub(crate) fn entry(&self, place: usize) -> Option<&Entry> {
        self.journal().entries().get(place)
    }

    /// What happened before the first action: rolls, arrivals and the first count of the points. It may be empty.
    pub(crate) fn opening_words(&self) -> String {
        narration::events::events(self.set_up().rulebook(), &self.opening, &[])
    }

    /// What the last of so many actions brought about, with its dice; after none, what opened the game.
    pub(super) fn events_after(&self, actions: usize) -> (&[Event], &[u8]) {
        let Some(place) = actions.checked_sub(1) else { return (&self.opening, &[]) };
        let played = self.entry(place).zip(self.log.get(place));
        played.map_or((&[], &[]), |(entry, logged)| (&entry.events, logged.dice()))
    }

    /// Empty beyond the end of the log.
    pub(crate) fn words(&self, place: usize) -> String {
        let played = self.entry(place).zip(self.log.get(place));
        played
            .map(|(entry, logged)| narration::events::events(self.set_up().rulebook(), &entry.events, logged.dice()))
            .unwrap_or_default()
    }

    /// The position after so many actions, or the latest if there are fewer.
    pub(crate) fn after(&self, actions: usize) -> Table {
        self.checkpoint_after(actions).table
    }

    /// Takes back all but so many actions.
    pub(crate) fn truncate(&mut self, actions: usize) {
        self.now = self.checkpoint_after(actions);
        self.log.truncate(actions);
        if let Some(journal) = self.journal.get_mut() {
            journal.truncate(actions);
        }
    }

    /// Gives up its own copy of whatever the log of `other` has too.
    pub(crate) fn share_log_with(&mut self, other: &Self) {
        self.log.share_with(&other.log);
    }

    /// Frees all that playing the log again would give back.
    pub(crate) fn forget_journal(&mut self) {
        self.journal.take();
    }

    /// As the rolls that open the game have left them.
    pub(super) fn dice_at_start(&self) -> Dice {
        self.start.dice.clone()
    }

    fn journal(&self) -> &Journal {
        self.journal.get_or_init(|| {
            let mut journal = Journal::new(self.set_up().pieces().len());
            self.play_again(self.start.clone(), 0..self.log.len(), |entry, after| journal.push(entry, after));
            journal
        })
    }

    fn checkpoint_after(&self, actions: usize) -> Checkpoint {
        if actions >= self.log.len() {
            return self.now.clone();
        }
        let (done, from) = match self.journal().checkpoint_within(actions) {
            Some((done, checkpoint)) => (done, checkpoint.clone()),
            None => (0, self.start.clone()),
        };
        self.play_again(from, done..actions, |_, _| {})
    }

    /// All that is in the log has been played once, so none of it is refused.
    fn play_again(
        &self,
        mut now: Checkpoint,
        places: std::ops::Range<usize>,
        mut visit: impl FnMut(Entry, &Checkpoint),
    ) -> Checkpoint {
        for action in self.actions_at(places) {
            if let Ok((entry, _)) = now.play(&action) {
                visit(entry, &now);
            }
        }
        now
    }
}
