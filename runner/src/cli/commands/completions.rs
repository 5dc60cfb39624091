//! `dune-rules completions`.

use clap_complete::Shell;

use super::exit::Exit;
use crate::{input::diagnostic::Diagnostic, report::style::say};

/// Print the script with which a shell completes commands and options
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell that will read it
    shell: Shell,
}

const EXAMPLES: &str = "\
Examples:
  source <(dune-rules completions bash)                                       In ~/.bashrc
  source <(dune-rules completions zsh)                                        In ~/.zshrc, after compinit
  dune-rules completions fish > ~/.config/fish/completions/dune-rules.fish    Once
  dune-rules completions powershell | Out-String | Invoke-Expression          In $PROFILE";

impl CompletionsArgs {
    pub fn execute(self, mut cli: clap::Command) -> Result<Exit, Diagnostic> {
        let (name, mut script) = (cli.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.shell, &mut cli, name, &mut script);
        // In the bash script, clap_complete 4.6 encodes the hyphen of `dune-rules` in two different ways, so that no
        // subcommand completes. The replacement makes them agree.
        say(String::from_utf8_lossy(&script).replace("dune__subcmd__rules", "dune__rules").trim_end());
        Ok(Exit::Passed)
    }
}
