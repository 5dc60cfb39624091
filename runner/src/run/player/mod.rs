//! Plays scripts on an engine. Finding the prompt for an action, letting windows go by, idle play and the comparison of
//! expected values are all done here, so they are the same for every engine.

mod cases;
mod idle;
mod log;
mod missed_window;
mod progress;
mod replays;
mod settings;
mod state;
mod steps;

pub use cases::{play, play_alone, play_each};
pub use idle::idle_answer;
pub use missed_window::Hindsight;
pub use settings::{Recording, Settings, StandingCheck, TriedAction};
pub use state::ScriptPlayer;
