//! The command line: one module for each subcommand.

mod board;
mod compare;
mod completions;
mod coverage;
mod exit;
mod explain;
mod init;
mod lint;
mod one_file;
mod other_engine;
mod play;
mod reports;
mod run;
mod schema;
mod serve;
mod soak;
mod survey;
mod trace;
mod update;
mod verify_pages;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::report::style::complain;
use exit::Exit;

/// Plays YAML scenarios of the board game Dune (Gale Force Nine, 2019) and checks them against the printed rules.
#[derive(Parser)]
#[command(name = "dune-rules", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules init my-rules                 Make a working folder with an example
  dune-rules run                           Run every scenario in scenarios/
  dune-rules explain my-question.yaml      Tell one file step by step
  dune-rules play                          Play at a prompt, and save the game as a scenario
  dune-rules lint my-question.yaml --fix   Report its mistakes, and fill in its pages
  dune-rules board arrakeen carthag        Find a route
  dune-rules help run                      Show the options and examples of a command";

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Lint(lint::Lint),
    Init(init::Init),
    Explain(explain::Explain),
    Play(play::Play),
    Board(board::Board),
    Schema(schema::Schema),
    Completions(completions::Completions),
    Trace(trace::Trace),
    Coverage(coverage::Cover),
    VerifyPages(verify_pages::VerifyPages),
    Soak(soak::Soak),
    Compare(compare::Compare),
    Serve(serve::Serve),
}

/// Runs the command that the process was called with.
pub fn main() -> ExitCode {
    let ended = match Cli::parse().command {
        Command::Run(command) => command.execute(),
        Command::Lint(command) => command.execute(),
        Command::Init(command) => command.execute(),
        Command::Explain(command) => command.execute(),
        Command::Play(command) => command.execute(),
        Command::Board(command) => command.execute(),
        Command::Schema(command) => command.execute(),
        Command::Completions(command) => command.execute(Cli::command()),
        Command::Trace(command) => command.execute(),
        Command::Coverage(command) => command.execute(),
        Command::VerifyPages(command) => command.execute(),
        Command::Soak(command) => command.execute(),
        Command::Compare(command) => command.execute(),
        Command::Serve(command) => command.execute(),
    };
    ExitCode::from(ended.inspect_err(complain).unwrap_or(Exit::Invalid) as u8)
}
