//! What is in the kit, on which pages, and what to do with each part.

use crate::print::Paper;
use crate::print::typeset::galley::Galley;
use crate::print::typeset::prose::Prose;

pub struct Entry {
    pub title: &'static str,
    pub page_count: usize,
    pub instructions: String,
}

pub fn contents(galley: &mut Galley, entries: &[&Entry], paper: Paper) {
    galley.heading("What to print and cut");
    let mut rows = vec![["Part", "Pages", "What to do"].map(str::to_owned)];
    let mut first = 1;
    for Entry { title, page_count, instructions } in entries {
        let last = first + page_count - 1;
        let pages = if last == first { first.to_string() } else { format!("{first}–{last}") };
        rows.push([(*title).to_owned(), pages, instructions.clone()]);
        first = last + 1;
    }
    galley.table(&rows);
    galley.paragraph("", &format!("Print on one side of {paper} paper at 100% (actual size), never “fit to page”."));
}
