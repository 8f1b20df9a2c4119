//! Names as on a map: what is named, in which letters, and where each name lies.

mod candidates;
mod capsule;
mod courses;
mod feature;
mod gazetteer;
mod name;
mod numbers;
mod obstacles;
mod placing;
mod subjects;
#[cfg(test)]
mod tests;
mod warnings;
mod water;

pub use gazetteer::NameCache;
pub use name::MapName;
pub use warnings::name_problems;
