//! Reading what people wrote: text files, YAML, the limits on both, and the diagnostics that point into them.
//! It knows nothing of the game.

pub mod built_in;
pub mod diagnostic;
pub mod file;
pub mod hash;
pub mod limits;
pub mod panics;
pub mod paths;
pub mod text;
pub mod yaml;
