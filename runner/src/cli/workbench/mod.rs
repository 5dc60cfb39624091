//! The prompt of `dune-rules play`: a game played line by line, which grows into a scenario.
//!
//! Every step goes through the same parser and player as a file's, so what passes here passes when it is saved.

mod command;
mod complete;
mod console;
mod draft;
mod help;
mod interrupt;
mod options;
mod save;
mod session;

pub use console::{Console, ConsoleInput};
pub use draft::Draft;
pub use session::Session;
