//! A scenario's description, read as a subtitle and paragraphs.

const LONGEST_SUBTITLE: usize = 80;

pub struct Briefing<'a> {
    pub subtitle: &'a str,
    pub paragraphs: Vec<&'a str>,
}

impl<'a> Briefing<'a> {
    /// Each line is a paragraph. A short first one that is not a sentence, with more after it, is the subtitle.
    pub fn of(description: &'a str) -> Self {
        let mut paragraphs: Vec<&str> = description.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let is_subtitle =
            |line: &str| line.chars().count() <= LONGEST_SUBTITLE && line.ends_with(char::is_alphanumeric);
        let has_subtitle = paragraphs.len() > 1 && is_subtitle(paragraphs[0]);
        Self { subtitle: if has_subtitle { paragraphs.remove(0) } else { "" }, paragraphs }
    }

    pub fn as_one_paragraph(&self) -> String {
        let text = self.paragraphs.join(" ");
        if self.subtitle.is_empty() { text } else { format!("{}. {text}", self.subtitle) }
    }
}
