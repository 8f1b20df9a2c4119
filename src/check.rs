//! Finds every mistake in a scenario or a saved game: in its text, its meaning, its examples and its picture.

use crate::draw::{Picture, UnitPictures, name_problems};
use crate::error::{Error, Result};
use crate::format::problem::keys;
use crate::format::{Diagnostic, Diagnostics, Key, Problem, Severity, Source};
use crate::game::{self, Game, Table};
use std::path::Path;

/// All that `sandtable check` finds in a scenario or a saved game, in the order of the text. Of each kind of mistake,
/// the first 200 are given. The error is for a file that cannot be read at all.
pub fn check_file(path: impl AsRef<Path>) -> Result<Vec<Diagnostic>> {
    Ok(diagnose(&Source::open(path.as_ref())?))
}

/// As [`check_file`], for a text. A background picture is looked for from the working directory.
///
/// ```
/// use sandtable::Severity;
///
/// let found = sandtable::check_text("(\n  board: (tiling: Squar, shape: Rect(cols: 3, rows: 3)),\n)")?;
/// assert_eq!((found[0].severity, found[0].line, found[0].column), (Severity::Error, 2, 19));
/// assert_eq!(found[0].message, "unknown word `Squar`; did you mean `Square`?");
/// # Ok::<(), sandtable::Error>(())
/// ```
pub fn check_text(text: &str) -> Result<Vec<Diagnostic>> {
    Ok(diagnose(&Source::from_text("text", text)?))
}

fn diagnose(source: &Source) -> Vec<Diagnostic> {
    let mut all = Vec::from_iter(source.encoding_diagnostic());
    match Findings::of(source) {
        Err(errors) => all.extend(errors.first),
        Ok(findings) => {
            all.extend(findings.warnings.first);
            all.extend(findings.failures.into_iter().flat_map(|failures| failures.first));
            if let Some(error) = findings.picture_error {
                let problem = Problem::new(keys!["background", "picture"], error);
                all.extend(placed(source, Severity::Error, vec![problem]).first);
            }
        }
    }
    all.sort_by_key(|found| (found.line, found.column));
    all
}

/// What is amiss in a file that can be opened. A game's expectations are about its set-up.
pub(crate) struct Findings {
    pub set_up: Table,
    pub warnings: Diagnostics,
    /// Units that cannot move, then expectations that do not hold. Neither is here if there are none.
    pub failures: Vec<Diagnostics>,
    pub picture_error: Option<Error>,
}

impl Findings {
    /// The error lists what keeps the file from being opened.
    pub fn of(source: &Source) -> Result<Self, Diagnostics> {
        let set_up = if source.is_game() {
            source.read_or_diagnose(|file| Game::from_file(file, &source.folder))?.set_up().clone()
        } else {
            source.read_or_diagnose(|scenario| Table::new(scenario, source.folder.clone(), None))?
        };
        let mut failures = vec![
            placed(source, Severity::Error, game::immobile_units(set_up.rulebook())),
            placed(source, Severity::FailedExpectation, game::failed_expectations(&set_up)),
        ];
        failures.retain(|found| found.count > 0);
        let mut oddities = game::warnings(set_up.rulebook());
        oddities.extend(UnitPictures::read(&set_up).problems);
        oddities.extend(name_problems(&set_up));
        let warnings = placed(source, Severity::Warning, oddities);
        let picture_error = set_up.background_path().and_then(|path| Picture::open(&path).err());
        Ok(Self { set_up, warnings, failures, picture_error })
    }
}

/// The problems are with the scenario, which a game holds in one of its fields.
fn placed(source: &Source, severity: Severity, mut problems: Vec<Problem>) -> Diagnostics {
    if !problems.is_empty() && source.is_game() {
        for problem in &mut problems {
            problem.path.insert(0, Key::Field("scenario"));
        }
    }
    source.explain(severity, &problems)
}
