//! A play-test as a report: the answer in words, and then the charts and maps that it rests on.

mod boards;
mod course;
mod heat;
mod layout;
mod method;
mod report;
mod set_up;
#[cfg(test)]
mod tests;
mod units;
mod unused;
mod wins;

pub use report::playtest_report;
