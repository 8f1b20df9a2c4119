//! The text of a file, and reading a document from it.

use super::diagnostic::{Diagnostic, Diagnostics, Severity};
use super::document::{Document, Losses, Outline, SetAside};
use super::problem::Problem;
use super::reading::decode::decode;
use super::reading::deserialize;
use super::report::Report;
use super::syntax::tree::{Form, Mistake, SyntaxNode};
use super::syntax::{literal, parser};
use crate::error::{Error, Result};
use crate::{files, names};
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("the {name} is over the limit of {most_mb} MB")]
struct TextTooLarge {
    name: String,
    most_mb: u64,
}

impl From<TextTooLarge> for Error {
    fn from(error: TextTooLarge) -> Self {
        Self::Invalid(error.to_string())
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    /// What to call it in a message.
    pub name: String,
    /// Where the pictures that it names are looked for.
    pub folder: PathBuf,
    pub text: String,
    pub(super) had_crlf: bool,
    /// Why the text may not be what was typed.
    pub encoding_doubt: Option<&'static str>,
    pub warnings: Vec<String>,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self> {
        if files::is_web_page(path) {
            let text = files::WebPage::open(path)?.parcel()?.text;
            return Ok(Self { folder: path.to_owned(), ..Self::from_text(&path.display().to_string(), &text)? });
        }
        let source = Self::from_bytes(&path.display().to_string(), &files::read(path, files::MOST_TEXT_MB)?);
        Ok(Self { folder: path.parent().unwrap_or(path).to_owned(), ..source })
    }

    /// A text that a program hands over, within the limit of a file.
    pub fn from_text(name: &str, text: &str) -> Result<Self> {
        if text.len() as u64 > files::MOST_TEXT_MB << 20 {
            return Err(TextTooLarge { name: name.to_owned(), most_mb: files::MOST_TEXT_MB }.into());
        }
        Ok(Self::from_bytes(name, text.as_bytes()))
    }

    pub fn from_bytes(name: &str, bytes: &[u8]) -> Self {
        let decoded = decode(bytes);
        let warnings = decoded.warning.map(|warning| format!("{name}: warning: {warning}")).into_iter().collect();
        Self {
            name: name.to_owned(),
            folder: PathBuf::new(),
            text: decoded.text,
            had_crlf: decoded.had_crlf,
            encoding_doubt: decoded.warning,
            warnings,
        }
    }

    /// Whether the document has this field at its top.
    pub fn has_field(&self, name: &str) -> bool {
        // Looking for the letters first spares most files a parse.
        let is_spelt = self.text.as_bytes().windows(name.len()).any(|part| part.eq_ignore_ascii_case(name.as_bytes()));
        is_spelt && parser::tree(&self.text).is_some_and(|root| root.field(&self.text, name).is_some())
    }

    /// Reads the document and has `check` make something of it. Every mistake of form and of meaning is listed together.
    pub fn read<D: Document, T>(&self, check: impl FnOnce(D) -> Result<T, Vec<Problem>>) -> Result<T> {
        Ok(self.read_or_diagnose(check)?)
    }

    pub fn read_or_diagnose<D: Document, T>(
        &self,
        check: impl FnOnce(D) -> Result<T, Vec<Problem>>,
    ) -> Result<T, Diagnostics> {
        let text = &self.text;
        let (root, mut mistakes) = parser::parse(text, D::OUTLINE.example);
        let report = Report { name: &self.name, text, root: root.as_ref(), outline: D::OUTLINE };
        let refusal = |mistakes| Err(report.of(Severity::Error, mistakes));
        let Some(root) = &root else { return refusal(mistakes) };
        if let Some(mistake) = self.version_mistake::<D>(root) {
            return refusal(vec![mistake]);
        }
        let reading = deserialize::read::<D>(text, root);
        mistakes.extend(reading.mistakes);
        match reading.value.map(check) {
            Some(Ok(made)) if mistakes.is_empty() => return Ok(made),
            Some(Err(problems)) => {
                let embedded = D::OUTLINE.embedded.and_then(|field| root.field(text, field));
                let losses = Losses { text, root: embedded.unwrap_or(root), set_aside: &reading.set_aside };
                for problem in &problems {
                    if !problem.path.iter().any(|&key| (D::OUTLINE.is_echo)(key, &losses)) {
                        mistakes.push(report.placed(problem, &reading.set_aside));
                    }
                }
            }
            _ => {}
        }
        refusal(mistakes)
    }

    /// Problems found after the reading, each with its place in this text.
    pub fn report(&self, outline: &Outline, severity: Severity, problems: &[Problem]) -> Diagnostics {
        if problems.is_empty() {
            return Diagnostics::default();
        }
        let root = parser::tree(&self.text);
        let report = Report { name: &self.name, text: &self.text, root: root.as_ref(), outline };
        report.of(severity, problems.iter().map(|problem| report.placed(problem, &SetAside::default())).collect())
    }

    pub fn encoding_diagnostic(&self) -> Option<Diagnostic> {
        let message = self.encoding_doubt?.to_owned();
        let shown = format!("{}: warning: {message}", names::printable(&self.name));
        Some(Diagnostic { severity: Severity::Warning, line: 1, column: 1, message, shown })
    }

    /// A newer file may mean anything, so nothing else is said about it.
    fn version_mistake<D: Document>(&self, root: &SyntaxNode) -> Option<Mistake> {
        let node = root.field(&self.text, "version")?.plain(&self.text);
        let typed = node.span.of(&self.text);
        let digits = if node.form == Form::Quoted { literal::text(typed).ok()? } else { literal::digits(typed)? };
        let version: f64 = digits.trim().parse().ok()?;
        let message = match version {
            ..1.0 => format!("there is no version {version}; the first is 1"),
            _ if version > f64::from(D::VERSION) => format!(
                "this file is version {version}, newer than this Sandtable reads (version {}); update Sandtable",
                D::VERSION
            ),
            _ => return None,
        };
        Some(Mistake { span: node.span, message })
    }
}
