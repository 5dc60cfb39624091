//! The inside of the `dune-rules` command. It is a library only so that the command, the test harness and the
//! benchmarks can share it: nothing here is a stable interface.
//!
//! Data flows one way: `yaml` and `format`, then `scenario`, then `player` on an `engine`, then `outcome`, then `report`.

#![doc(hidden)]

pub mod atlas;
pub mod book;
pub mod bots;
pub mod built_in;
pub mod checks;
pub mod commands;
pub mod compare;
pub mod contain;
pub mod coverage;
pub mod engine;
pub mod expected_failures;
pub mod format;
pub mod harness;
pub mod limits;
pub mod lint;
pub mod mistake;
pub mod outcome;
pub mod player;
pub mod protocol;
pub mod report;
pub mod rewrite;
pub mod scenario;
pub mod schema;
pub mod soak;
pub mod sources;
pub mod story;
pub mod suite;
pub mod text;
pub mod view;
pub mod workbench;
pub mod yaml;
