//! Puts outcomes into words: on the terminal, as JUnit, JSON or HTML, or as the story of one game. It also
//! writes the sheet of a table's rulings.
//! Nothing here plays a game.

pub mod annotations;
mod by_question;
pub mod comparison;
pub mod diff;
pub mod failure;
pub mod html;
pub mod json;
pub mod junit;
pub mod output;
pub mod rulings_template;
pub mod sheet;
pub mod story;
pub mod style;
pub mod terminal;
pub mod workflow;

use crate::{
    input::diagnostic::Diagnostic,
    run::outcome::{FileOutcome, Tally},
};

/// A report of a run. It is handed every file's outcome in turn.
pub trait Reporter {
    fn file(&mut self, outcome: &FileOutcome);

    /// # Errors
    /// The report could not be written.
    fn finish(&mut self, tally: &Tally) -> Result<(), Diagnostic>;
}
