//! `dune-rules schema`.

use super::exit::Exit;
use crate::{
    input::diagnostic::Diagnostic,
    report::style::say,
    scenario::schema::{rulings_schema, schema},
    sources::Sources,
};

/// Print the JSON Schema of a scenario, with which an editor completes and checks one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SchemaArgs {
    /// Print the schema of a rulings file instead
    #[arg(long)]
    rulings: bool,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules schema > scenario.schema.json
  dune-rules schema --rulings > rulings.schema.json

An editor with the YAML language server uses it for a file that starts with this line:
  # yaml-language-server: $schema=scenario.schema.json";

impl SchemaArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        let sources = Sources::beside(&["."])?;
        let schema = if self.rulings { rulings_schema(&sources) } else { schema(&sources) };
        // The escape means the same in JSON. Without it, GitHub Actions would need lines around the schema to ignore it.
        say(format!("{schema:#}").replace("##[", r"#\u0023["));
        Ok(Exit::Passed)
    }
}
