//! `dune-rules serve`.

use std::io::{self, ErrorKind};

use super::exit::Exit;
use crate::{input::diagnostic::Mistake, run::protocol};

/// Be an engine: answer the line protocol on standard input and output
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Serve {}

const EXAMPLES: &str = "\
Examples:
  dune-rules run --engine \"dune-rules serve\"              Run the suite through the protocol
  echo '{\"op\":\"hello\",\"protocol\":1}' | dune-rules serve   Ask what this engine supports

The protocol is described in docs/protocol.md.";

impl Serve {
    pub fn execute(self) -> Result<Exit, Mistake> {
        match protocol::serve(io::stdin().lock(), io::stdout().lock()) {
            Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(Mistake::new(format!("cannot serve: {cause}"))),
            _ => Ok(Exit::Passed),
        }
    }
}
