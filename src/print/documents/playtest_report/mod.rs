//! A play-test as a report: the answer in words, and then the charts and maps that it rests on.

mod course;
mod layout;
mod maps;
mod method;
mod report;
#[cfg(test)]
mod tests;
mod units;
mod wins;

pub use report::playtest_report;
