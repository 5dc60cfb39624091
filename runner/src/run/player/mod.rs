//! Plays scripts on an engine. Routing, settling, idle play and matching are here, so they are the same for every engine.

mod cases;
mod idle;
mod log;
mod settings;
mod state;
mod steps;

pub use cases::play;
pub use settings::{Recording, Settings, StandingCheck, TriedAction};
pub use state::ScriptPlayer;
