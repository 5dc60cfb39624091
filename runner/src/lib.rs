//! The inside of the `dune-rules` command. It is a library only so that the command, the test harness and the
//! benchmarks can share it: nothing here is a stable interface.
//!
//! A module imports only from those below it in this table, and `tests/layers.rs` holds it to that.
//!
//! | module | job |
//! | --- | --- |
//! | [`cli`] | The subcommands, and the harness behind `cargo test`. |
//! | [`report`] | Puts outcomes into words, for a terminal or a file. |
//! | [`explore`] | Plays games that nobody wrote, and compares two engines. |
//! | [`run`] | Plays scenarios on an engine, and records what came of them. |
//! | [`scenario`] | Reads, writes and edits scenario files. |
//! | [`sources`] | The documents, rules and open questions that scenarios cite. |
//! | [`input`] | Text files, YAML, and diagnostics that point into them. |

#![doc(hidden)]

pub mod cli;
pub mod explore;
pub mod input;
pub mod report;
pub mod run;
pub mod scenario;
pub mod sources;
