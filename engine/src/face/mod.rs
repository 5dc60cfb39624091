//! What a client says to the game and hears from it. These types hold no rules.

mod action;
mod arguments;
mod choice;
mod event;
mod prompt;
mod refusal;
mod start;
mod view;

pub use action::*;
pub use arguments::*;
pub use choice::*;
pub use event::*;
pub use prompt::*;
pub use refusal::*;
pub use start::*;
pub use view::*;
