//! The ways in which a person starts the runner: the subcommands, and the harness behind `cargo test`.
//!
//! It also owns the two tools for scenario writers that draw on every other module: `lint`, and the workbench of `play`.

mod commands;
mod composing;
pub mod harness;
mod lint;
mod seeking;
mod workbench;

pub use commands::{Cli, main};
