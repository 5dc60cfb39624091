//! Rulings files, presets and their sheets; playing under them; and what a case is provisional on.

pub mod examples;

mod files;
mod playing;
mod provisional;
mod sheet;
mod whole_suite;
