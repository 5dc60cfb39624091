//! Every case of `scenarios/` as a test.

use std::{path::Path, process::ExitCode};

fn main() -> ExitCode {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new(".."));
    dune_rules::cli::harness::main(&workspace.join("scenarios"))
}
