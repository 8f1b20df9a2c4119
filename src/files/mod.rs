//! Reading within a limit, and the [`Guard`] that every write goes through.

mod endings;
mod fingerprint;
mod guard;
mod reading;
mod volume;
mod web_page;

pub use endings::{ending, stem, with_ending};
pub use fingerprint::Fingerprint;
pub use guard::{Existing, Guard, Written, is_same_file};
pub use reading::{MOST_TEXT_MB, is_file, list, read};
#[allow(unused_imports, reason = "only a platform with no disk needs them")]
pub use volume::{Volume, mount};
pub use web_page::{Parcel, WebPage, is_web_page, read_picture};
