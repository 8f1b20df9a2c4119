//! What the designer has chosen to compare. The scenario as it stands is always the first variant.

use super::wording::{grid_in_a_sentence, value_titles};
use crate::app::session::Opened;
use crate::app::ui::widgets::rule_title;
use crate::edit::renamed;
use crate::error::Result;
use crate::files;
use crate::game::Table;
use crate::grid::TilingKind;
use crate::playtest::{Comparison, Holder, PlaytestSettings, Variable, Variant};
use crate::regrid::tiling_name;
use crate::rules::CountingRule;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Topic {
    #[default]
    Nothing,
    Rules,
    Grids,
    Value,
    Files,
}

/// It keeps the choices for every topic, so that looking at another loses none.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub topic: Topic,
    pub rules: Vec<String>,
    /// By their titles.
    pub grids: Vec<String>,
    pub holder: Holder,
    /// Its place among the holder's.
    pub variable: usize,
    pub values: Vec<String>,
    pub files: Vec<PathBuf>,
    pub settings: PlaytestSettings,
    /// Their names when the bots were last matched to them.
    sides: Vec<String>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            topic: Topic::default(),
            rules: Vec::new(),
            grids: Vec::new(),
            holder: Holder::Victory,
            variable: 0,
            values: Vec::new(),
            files: Vec::new(),
            settings: PlaytestSettings::default(),
            sides: Vec::new(),
        }
    }
}

/// Those that would count differently on this board from the scenario's own.
pub fn other_rules(table: &Table) -> impl Iterator<Item = &CountingRule> {
    let tiling = table.board().tiling();
    let own = table.movement_rule(None);
    table.fitting_rules().filter(move |rule| rule.means_something_on(tiling) && !rule.counts_like(own, tiling))
}

pub fn other_grids(table: &Table) -> Vec<TilingKind> {
    let mut all = TilingKind::all();
    all.retain(|kind| table.scenario().board.tiling.as_ref() != Some(kind));
    all
}

pub fn own_grid(table: &Table) -> String {
    table.scenario().board.tiling.as_ref().map_or("Areas".to_owned(), TilingKind::title)
}

impl Plan {
    /// Lets go of the choices that the scenario no longer offers.
    pub fn keep_within(&mut self, table: &Table) {
        self.follow_sides(table);
        self.rules.retain(|name| other_rules(table).any(|rule| rule.name == *name));
        self.grids.retain(|title| *title != own_grid(table));
        if !Holder::all(table).any(|holder| holder == self.holder) {
            self.holder = Holder::Victory;
            self.variable = 0;
            self.values.clear();
        }
        let offers = self.chosen_variable(table).map(|variable| variable.offers).unwrap_or_default();
        self.values = offers.into_iter().filter(|offer| self.values.contains(offer)).collect();
    }

    /// A side keeps its bot under a new name.
    fn follow_sides(&mut self, table: &Table) {
        let old: Vec<&str> = self.sides.iter().map(String::as_str).collect();
        let new: Vec<&str> = table.sides().iter().map(|side| side.name.as_str()).collect();
        let bots = &mut self.settings.levels.by_side;
        *bots = bots.iter().filter_map(|(name, level)| Some((renamed(name, &old, &new)?.to_owned(), *level))).collect();
        self.sides = new.into_iter().map(str::to_owned).collect();
    }

    /// Picks something to compare with, if nothing is picked yet.
    pub fn suggest(&mut self, table: &Table) {
        match self.topic {
            Topic::Rules if self.rules.is_empty() => {
                self.rules.extend(other_rules(table).next().map(|rule| rule.name.clone()));
            }
            Topic::Grids if self.grids.is_empty() => {
                let is_on_squares = table.scenario().board.tiling == Some(TilingKind::Square);
                self.grids.push(if is_on_squares { TilingKind::HexFlat } else { TilingKind::Square }.title());
            }
            Topic::Value if self.values.is_empty() => {
                self.values.extend(self.chosen_variable(table).map(|variable| variable.next));
            }
            _ => {}
        }
    }

    pub fn chosen_variable(&self, table: &Table) -> Option<Variable> {
        self.holder.variables(table).into_iter().nth(self.variable)
    }

    /// Why it cannot be run yet.
    pub fn lack(&self, table: &Table) -> Option<&'static str> {
        match self.topic {
            _ if table.pieces().is_empty() => Some("There are no units yet. Place some under Build."),
            Topic::Rules if self.rules.is_empty() => Some("Tick a rule to compare with."),
            Topic::Grids if self.grids.is_empty() => Some("Tick a grid to compare with."),
            Topic::Value if self.values.is_empty() => Some("Tick a value to compare with."),
            Topic::Files if self.files.is_empty() => Some("Add a file to compare with."),
            _ => None,
        }
    }

    /// Slow: it reads the files, and lays the board on the other grids.
    pub fn variants(&self, table: &Table) -> Result<Vec<Variant>> {
        let as_it_is = Comparison::Scenarios(vec![("your scenario".to_owned(), table.clone())]);
        let mut variants = as_it_is.variants()?;
        let others = match self.topic {
            Topic::Nothing => None,
            Topic::Rules => Some(Comparison::Rules(table.clone(), self.rules.clone())),
            Topic::Grids => {
                Some(Comparison::Tilings(table.clone(), self.tilings(table).iter().map(tiling_name).collect()))
            }
            Topic::Value => self.chosen_variable(table).map(|variable| {
                Comparison::Tweaks(table.clone(), self.values.iter().map(|value| variable.at(value)).collect())
            }),
            Topic::Files => {
                let read = |path: &PathBuf| Ok((self.file_title(path), Opened::path(path)?.game.set_up().clone()));
                Some(Comparison::Scenarios(self.files.iter().map(read).collect::<Result<_>>()?))
            }
        };
        if let Some(others) = others {
            variants.extend(others.variants()?);
        }
        for (variant, (name, phrase)) in variants.iter_mut().zip(self.titles(table)) {
            variant.name = name;
            variant.phrase = phrase;
        }
        Ok(variants)
    }

    fn tilings(&self, table: &Table) -> Vec<TilingKind> {
        other_grids(table).into_iter().filter(|kind| self.grids.contains(&kind.title())).collect()
    }

    /// The names and phrases of the variants in the form's words, as far as those differ from the command's.
    fn titles(&self, table: &Table) -> Vec<(String, String)> {
        match self.topic {
            Topic::Nothing | Topic::Files => vec![("Your scenario".to_owned(), "In your scenario".to_owned())],
            Topic::Rules => {
                let names = [&table.movement_rule(None).name].into_iter().chain(&self.rules);
                names.map(|name| rule_title(name)).map(|title| (title.to_owned(), format!("Under “{title}”"))).collect()
            }
            Topic::Grids => {
                let titles =
                    [own_grid(table)].into_iter().chain(self.tilings(table).into_iter().map(|kind| kind.title()));
                titles.map(|title| (title.clone(), format!("On {}", grid_in_a_sentence(&title)))).collect()
            }
            Topic::Value => {
                let Some(variable) = self.chosen_variable(table) else { return Vec::new() };
                let values = [&variable.as_it_is.value].into_iter().chain(&self.values);
                values.map(|value| value_titles(&self.holder, &variable, value)).collect()
            }
        }
    }

    /// With its folder, if another has the same name.
    pub fn file_title(&self, path: &Path) -> String {
        let has_namesake = self.files.iter().any(|other| other != path && other.file_name() == path.file_name());
        match path.parent().and_then(Path::file_name).filter(|_| has_namesake) {
            Some(folder) => format!("{}/{}", folder.to_string_lossy(), files::stem(path)),
            None => files::stem(path),
        }
    }
}
