//! Finds a legal way to a named position, with all factions working together and chance named as needed.
//!
//! It plans in a small space and fills in the moves afterwards. A `sketch` is a few errands, such as a march or a
//! purchase. A `playout` plays one on the engine, idly where no errand speaks. `gadgets` change a sketch towards a value
//! that is still wrong, and `search` chooses which sketch to change next. `writing` makes a scenario of the best.

mod beginning;
mod counts;
mod gadgets;
mod goal;
mod looking;
mod playout;
mod points;
mod search;
mod shortfall;
mod sketch;
mod solver;
mod want;
mod writing;

pub use counts::Proof;
pub use shortfall::Shortfall;
pub use solver::{NoWay, SearchProgress, reach};
pub use writing::{Stretch, Way};
