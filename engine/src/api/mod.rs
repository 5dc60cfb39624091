//! What a client says to the game and hears from it. These types hold no rules.

#[macro_use]
mod declare_arguments;
#[macro_use]
mod declare_views;

mod arguments;
mod choice;
mod event;
#[doc(hidden)]
pub mod forms;
mod map;
mod prompt;
mod refusal;
mod start;
mod viewer;

pub use arguments::*;
pub use choice::*;
pub use event::*;
pub use map::*;
pub use prompt::*;
pub use refusal::*;
pub use start::*;
pub use viewer::*;
