//! Puts outcomes into words: on the terminal, as JUnit, JSON or HTML, or as the story of one game. It also
//! writes the sheet of a table's rulings.
//! Nothing here plays a game.

pub mod annotations;
mod by_question;
mod cause;
pub mod comparison;
pub mod diff;
pub mod failure;
pub mod found;
mod held_back;
pub mod html;
pub mod json;
pub mod junit;
mod missed_window;
pub mod output;
pub mod probed;
pub mod reached;
pub mod reviews;
pub mod rulings_template;
pub mod scorecard;
pub mod seal;
pub mod sheet;
pub mod story;
pub mod style;
pub mod terminal;
pub mod transcripts;
pub mod workflow;

use crate::{
    input::diagnostic::Diagnostic,
    run::outcome::{FileOutcome, Tally},
};

/// A report of a run. It is handed every file's outcome in turn.
pub trait Reporter {
    fn file(&mut self, outcome: &FileOutcome);

    /// Takes another engine's scorecard, which comes after the last file.
    fn scorecard(&mut self, _: &scorecard::Scorecard) {}

    /// # Errors
    /// The report could not be written.
    fn finish(&mut self, tally: &Tally) -> Result<(), Diagnostic>;
}
