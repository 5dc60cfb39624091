//! The line protocol of `docs/protocol.md`, from both ends: another program as an engine, and our engine as that program.

mod link;
mod messages;
mod process;
mod remote;
mod serve;
mod support;
mod table;

pub use remote::{Remote, questions_of};
pub use serve::serve;
pub use support::Support;
pub use table::RemoteTable;
