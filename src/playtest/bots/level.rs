//! How well a bot plays.

use crate::error::{Error, Result};
use crate::names;
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Level {
    /// Any legal action, each as likely as the next.
    Random,
    #[default]
    Quick,
    Strong,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Random, Self::Quick, Self::Strong];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Quick => "quick",
            Self::Strong => "strong",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::ALL[names::find("bot", text, Self::ALL.iter().map(|level| level.name()))?])
    }
}
