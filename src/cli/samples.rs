//! `sandtable samples`.

use super::Output;
use crate::error::Result;
use crate::scenario::SAMPLES;
use crate::{files, names};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The sample to show.
    name: Option<String>,
    /// Write it to this file.
    #[arg(short, long, value_name = "FILE", requires = "name")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let Some(name) = self.name else {
            let listed = SAMPLES.map(|sample| json!({"name": sample.name, "title": sample.title}));
            return out.answer(
                &json!({"samples": listed}),
                SAMPLES.map(|sample| format!("{:<20}{}", sample.name, sample.title)).join("\n"),
            );
        };
        let sample = SAMPLES[names::find("sample", &name, SAMPLES.iter().map(|sample| sample.name))?];
        let json = json!({"name": sample.name, "text": sample.text});
        match self.output {
            Some(path) => files::write(&path, sample.text.as_bytes())
                .and_then(|()| out.answer(&json, format_args!("Wrote {}", path.display()))),
            None => out.answer(&json, sample.text.trim_end()),
        }
    }
}
