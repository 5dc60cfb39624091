//! From a playout to the steps, the comments and the deal of a scenario.

mod captions;
mod deal;
mod script;
mod way;

pub use deal::name_what_matters;
pub use way::{Stretch, Way};
