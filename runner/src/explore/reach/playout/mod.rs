//! Plays a sketch on the engine: each errand at its first chance, and idle play wherever no errand has anything to say.
//!
//! It knows a game only through its options and views.

mod auction;
mod battle;
mod chance;
mod dials;
mod march;
mod play;
mod record;
mod revival;
mod stronghold;
mod underway;

pub use chance::{is_drawn_past, piles};
pub use march::borders_between;
pub use play::play;
pub use record::{Drawn, Playout};
