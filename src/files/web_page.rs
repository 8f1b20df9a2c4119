//! The program as one web page, and the scenario or game that such a page carries.
//!
//! To the rest of the engine a page is a text and a folder of pictures at once: `battle.html/map.png` names a picture
//! inside `battle.html`.

use super::endings::ending;
use super::reading::{is_file, read};
use crate::error::{Error, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

/// In the tag of the script element that holds the parcel.
const MARK: &str = r#"id="sandtable-work""#;
const END_TAG: &str = "</script";
const VERSION: u32 = 1;
const MOST_MB: u64 = 400;

#[derive(Debug, thiserror::Error)]
enum PageError {
    #[error("{0} is not a page that Sandtable saved")]
    Foreign(PathBuf),
    #[error("{0} has no scenario or game inside; open it in a browser, and use Save as web page")]
    Empty(PathBuf),
    #[error("{0} is damaged or cut short; ask for it to be sent again")]
    Damaged(PathBuf),
    #[error("{0} was saved by a newer Sandtable; update Sandtable, or open the page in a browser")]
    Newer(PathBuf),
    #[error("{page} has no picture {name} inside")]
    NoPicture { page: PathBuf, name: String },
    #[error("the page would be over the limit of {MOST_MB} MB; use smaller pictures")]
    TooLarge,
}

impl From<PageError> for Error {
    fn from(error: PageError) -> Self {
        Self::Invalid(error.to_string())
    }
}

/// What a page carries.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    version: u32,
    /// Of a scenario's file, or a game's.
    pub text: String,
    /// In base 64, by the names that the text gives them.
    pictures: BTreeMap<String, String>,
}

impl Parcel {
    pub fn new(text: String) -> Self {
        Self { version: VERSION, text, pictures: BTreeMap::new() }
    }

    pub fn add_picture(&mut self, name: String, bytes: &[u8]) {
        self.pictures.insert(name, BASE64_STANDARD.encode(bytes));
    }
}

pub struct WebPage {
    path: PathBuf,
    html: String,
    parcel: Range<usize>,
}

impl WebPage {
    pub fn open(path: &Path) -> Result<Self> {
        Self::parse(path, String::from_utf8_lossy(&read(path, MOST_MB)?).into_owned())
    }

    /// `path` is what to call it in a message.
    pub fn parse(path: &Path, html: String) -> Result<Self> {
        let after = |start: usize, wanted: &str| Some(start + html[start..].find(wanted)?);
        let mark = after(0, MARK).ok_or_else(|| PageError::Foreign(path.to_owned()))?;
        let parcel = after(mark, ">").and_then(|tag_end| Some(tag_end + 1..after(tag_end, END_TAG)?));
        Ok(Self { path: path.to_owned(), parcel: parcel.ok_or_else(|| PageError::Damaged(path.to_owned()))?, html })
    }

    pub fn parcel(&self) -> Result<Parcel> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let json = self.html[self.parcel.clone()].trim();
        let fault = match serde_json::from_str::<Versioned>(json) {
            Ok(Versioned { version }) if version > VERSION => PageError::Newer,
            _ if json.is_empty() => PageError::Empty,
            _ => match serde_json::from_str(json) {
                Ok(parcel) => return Ok(parcel),
                Err(_) => PageError::Damaged,
            },
        };
        Err(fault(self.path.clone()).into())
    }

    /// The same page, with this in place of whatever it carried.
    pub fn carrying(&self, parcel: &Parcel) -> Result<String> {
        let json = serde_json::to_string(parcel).map_err(|error| Error::Invalid(error.to_string()))?;
        // With no `<` in it, nothing that a user wrote can end the element or begin another.
        let json = json.replace('<', r"\u003c");
        let html = [&self.html[..self.parcel.start], &json, &self.html[self.parcel.end..]].concat();
        if html.len() as u64 > MOST_MB << 20 { Err(PageError::TooLarge.into()) } else { Ok(html) }
    }
}

pub fn is_web_page(path: &Path) -> bool {
    matches!(ending(path).as_str(), "html" | "htm")
}

/// A picture's own file, or one inside a page.
pub fn read_picture(path: &Path, most_mb: u64) -> Result<Vec<u8>> {
    let Some(page) = path.parent().filter(|page| is_web_page(page) && is_file(page)) else {
        return read(path, most_mb);
    };
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let Some(encoded) = WebPage::open(page)?.parcel()?.pictures.remove(&name) else {
        return Err(PageError::NoPicture { page: page.to_owned(), name }.into());
    };
    Ok(BASE64_STANDARD.decode(encoded).map_err(|_| PageError::Damaged(page.to_owned()))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BLANK: &str = include_str!("../../web/page.html");

    fn page(html: &str) -> Result<WebPage> {
        WebPage::parse(Path::new("a.html"), html.to_owned())
    }

    #[test]
    fn whatever_a_user_wrote_comes_back_and_adds_no_markup() {
        let mut parcel = Parcel::new(format!("</script><!--<SCRIPT {MARK}>alert(1)\r\n\0\u{2028}é \\u003c"));
        parcel.add_picture("</script>.png".to_owned(), &[0, 255]);
        let once = page(BLANK).unwrap().carrying(&parcel).unwrap();
        assert_eq!(once.matches('<').count(), BLANK.matches('<').count());
        assert_eq!(page(&once).unwrap().parcel().unwrap(), parcel);
        assert_eq!(page(&once).unwrap().carrying(&parcel).unwrap(), once);
    }

    #[test]
    fn each_kind_of_useless_page_is_told_apart() {
        let element = |json: &str| format!("<script {MARK}>{json}</script>");
        for (html, words) in [
            ("<p>A letter".to_owned(), "not a page that Sandtable saved"),
            (BLANK.to_owned(), "no scenario or game inside"),
            (format!("<script {MARK}>{{\"version\":1,\"te"), "cut short"),
            (element(r#"{"version":1}"#), "damaged"),
            (element(r#"{"version":2,"other":[]}"#), "newer Sandtable"),
        ] {
            let error = page(&html).and_then(|page| page.parcel()).unwrap_err().to_string();
            assert!(error.contains(words), "{error}");
        }
    }
}
