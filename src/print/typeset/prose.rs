//! What the rules are written onto, so that the player aid and the kit's rulebook share their wording.

pub trait Prose {
    fn heading(&mut self, title: &str);

    fn subheading(&mut self, title: &str);

    /// `topic`, which may be empty, opens it in bold.
    fn paragraph(&mut self, topic: &str, text: &str);

    /// The first row is the header, and the rest are as long. A column that is empty below it is left out.
    fn table(&mut self, rows: &[impl AsRef<[String]>]);

    /// A table of short codes, to be looked up by row and column. It stays on one page if it can.
    fn results_table(&mut self, rows: &[Vec<String>]);

    /// What is set here stays in one column, if any is tall enough.
    fn keep_together(&mut self, set: impl FnOnce(&mut Self));
}
