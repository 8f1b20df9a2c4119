//! Why a play-test is refused.

use crate::error::Error;

#[derive(Debug, thiserror::Error)]
pub enum PlaytestError {
    #[error("a play-test needs at least 1 game")]
    NoGames,
    #[error("that is over the limit of 100 million games")]
    TooManyGames,
    #[error("there is nothing to compare; choose at least one variant")]
    NoVariants,
    #[error("{count} variants are over the limit of {most} variants")]
    TooManyVariants { count: usize, most: usize },
    #[error("the scenario has no units, so there is nothing to play")]
    NoUnits,
    #[error("balancing needs two sides that have units")]
    NoOpponent,
    #[error("{variant}: {why}")]
    InVariant { variant: String, why: Box<Error> },
    #[error("`{text}` does not say what to vary; write NAME.FIELD=V,V.., such as Hussars.allowance=4,5,6")]
    NotAVariation { text: String },
    #[error("{owner} has no field `{field}` to vary; {help}")]
    UnknownField { owner: String, field: String, help: String },
    #[error("{owner} has no weapons")]
    Unarmed { owner: String },
    #[error("{owner} has several weapons; name one, as in {example}")]
    WhichWeapon { owner: String, example: String },
    #[error("`{text}` is no value for `{field}`; write {wanted}")]
    BadValue { field: &'static str, text: String, wanted: &'static str },
    #[error("the bot of {side} found nothing that it may do in turn {turn} of the game with the seed {seed}")]
    Stuck { side: String, turn: u32, seed: u64 },
}

impl From<PlaytestError> for Error {
    fn from(error: PlaytestError) -> Self {
        Self::Invalid(error.to_string())
    }
}
