//! Why a command cannot do as it was asked.

use crate::error::Error;
use crate::names::counted;
use crate::playtest::Level;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error("{failures} of {} did not pass", counted(*.files, "file"))]
    ChecksFailed { failures: usize, files: usize },
    #[error("the diagrams are over the limit of {most} cells; use fewer points or rules")]
    DiagramsTooLarge { most: usize },
    #[error("--points is over the limit of {most} allowances")]
    TooManyAllowances { most: usize },
    #[error("write a number, or two such as 1,11")]
    NotALabelStart,
    #[error("only A1 labels have letters to double; add --labels a1")]
    NoLettersToDouble,
    #[error("write {count} numbers with commas between them")]
    NotNumbers { count: usize },
    #[error("cannot tell what to write from the name {path}; end it in .txt, .png, .svg or .pdf")]
    UnknownLatticeFormat { path: PathBuf },
    #[error(
        "this build has no window (it was made with --no-default-features); `sandtable --help` lists the commands, which all work"
    )]
    #[cfg(not(feature = "gui"))]
    NoWindow,
    #[error("{file} is a scenario, not a saved game; play it in the window and save the game")]
    NotAGame { file: String },
    #[error("write columns x rows, such as 4x6")]
    NotAGrid,
    #[error("`{text}` is no aspect; write W:H, such as 5:7, or fill")]
    NotAnAspect { text: String },
    #[error("--aspect is for rectangles; the other shapes have their own")]
    AspectOfOtherShape,
    #[error("--bot gives {whom} both {} and {}; to set two bots against each other, write --bot SIDE=LEVEL", .levels[0], .levels[1])]
    TwoBots { whom: String, levels: [Level; 2] },
    #[error("kinds of variant do not mix: compare by {first} or by {second}, not both")]
    MixedVariants { first: &'static str, second: &'static str },
    #[error("cannot tell what to write from the name {path}; end it in {endings}")]
    UnknownReportFormat { path: PathBuf, endings: &'static str },
}

impl From<CommandError> for Error {
    fn from(error: CommandError) -> Self {
        Self::Invalid(error.to_string())
    }
}
