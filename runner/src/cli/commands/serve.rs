//! `dune-rules serve`.

use std::io::{self, ErrorKind};

use super::exit::Exit;
use crate::{input::diagnostic::Diagnostic, run::protocol};

/// Be an engine: answer the line protocol on standard input and output
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ServeArgs {}

const EXAMPLES: &str = "\
Examples:
  dune-rules run --engine \"dune-rules serve\"              Run the suite through the protocol
  echo '{\"op\":\"hello\",\"protocol\":1}' | dune-rules serve   Ask what this engine supports

The protocol is described in docs/protocol.md.";

impl ServeArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        match protocol::serve(io::stdin().lock(), io::stdout().lock()) {
            Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
                Err(Diagnostic::new(format!("cannot serve: {cause}")))
            }
            _ => Ok(Exit::Passed),
        }
    }
}
