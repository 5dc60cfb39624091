//! Tells what was recorded of a game in a player's words, for everyone or for one viewer. It never plays a game.

pub mod case;
mod columns;
mod events;
mod narrator;
mod perspective;
mod rulings;
pub mod sentences;
pub mod values;
pub mod view_text;

pub use columns::{filled, labelled};
pub use events::{chance_of, rules_of};
pub use perspective::Perspective;
pub use rulings::other_options;
