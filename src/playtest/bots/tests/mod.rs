mod aiming;
mod fighting;
mod matches;
mod movement;
mod support;
