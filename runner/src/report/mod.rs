//! Reporters: each is handed every file's outcome in turn, and none plays a game.

pub mod annotations;
pub mod comparison;
pub mod failure;
pub mod html;
pub mod json;
pub mod junit;
pub mod output;
pub mod style;
pub mod terminal;

use crate::{
    mistake::Mistake,
    outcome::{FileOutcome, Tally},
};

pub trait Reporter {
    fn file(&mut self, outcome: &FileOutcome);

    /// # Errors
    /// The report could not be written.
    fn finish(&mut self, tally: &Tally) -> Result<(), Mistake>;
}
