//! The command line: one module for each subcommand.

mod board;
mod compare;
mod completions;
mod coverage;
mod exit;
mod explain;
mod found_games;
mod init;
mod inputs;
mod jobs;
mod lint;
mod one_file;
mod other_engine;
mod play;
mod probe;
mod reach;
mod reports;
mod review;
mod rulings;
mod run;
mod schema;
mod search_timeout;
mod serve;
mod soak;
mod survey;
mod table_rulings;
mod trace;
mod update;
mod verify_pages;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::{
    input::diagnostic::Diagnostic,
    report::style::{check_output, complain, say_verbatim, warn},
};
use exit::Exit;

/// Plays YAML scenarios of the board game Dune (Gale Force Nine, 2019) and checks them against the printed rules.
#[derive(Parser)]
#[command(name = "dune-rules", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: CliCommand,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules init my-rules                 Make a working folder with an example
  dune-rules run                           Run every scenario in scenarios/
  dune-rules explain my-question.yaml      Tell one file step by step
  dune-rules play                          Play at a prompt, and save the game as a scenario
  dune-rules reach position.yaml           Find a legal way to a position that you name
  dune-rules lint my-question.yaml --fix   Report its mistakes, and fill in its pages
  dune-rules rulings landsraad             Show how a table answers the open questions
  dune-rules board arrakeen carthag        Find a route
  dune-rules help run                      Show the options and examples of a command";

#[derive(Subcommand)]
enum CliCommand {
    Run(run::RunArgs),
    Lint(lint::LintArgs),
    Init(init::InitArgs),
    Explain(explain::ExplainArgs),
    Play(play::PlayArgs),
    Reach(reach::ReachArgs),
    Rulings(rulings::RulingsArgs),
    Board(board::BoardArgs),
    Schema(schema::SchemaArgs),
    Completions(completions::CompletionsArgs),
    Trace(trace::TraceArgs),
    Coverage(coverage::CoverageArgs),
    Review(review::ReviewArgs),
    VerifyPages(verify_pages::VerifyPagesArgs),
    Soak(soak::SoakArgs),
    Probe(probe::ProbeArgs),
    Compare(compare::CompareArgs),
    Serve(serve::ServeArgs),
}

/// Runs the command that the process was called with.
pub fn main() -> ExitCode {
    let ended = Cli::try_parse().map_or_else(|answer| Ok(say_usage(&answer)), |cli| execute(cli.command));
    let exit = ended.inspect_err(complain).unwrap_or(Exit::Invalid);
    ExitCode::from(check_output().inspect_err(complain).map_or(Exit::Invalid, |()| exit) as u8)
}

/// Prints the help, the version, or what is wrong with the call.
fn say_usage(answer: &clap::Error) -> Exit {
    let text = answer.render().ansi().to_string();
    if answer.use_stderr() {
        warn(text.trim_end());
        Exit::Invalid
    } else {
        say_verbatim(text.trim_end());
        Exit::Passed
    }
}

fn execute(command: CliCommand) -> Result<Exit, Diagnostic> {
    match command {
        CliCommand::Run(command) => command.execute(),
        CliCommand::Lint(command) => command.execute(),
        CliCommand::Init(command) => command.execute(),
        CliCommand::Explain(command) => command.execute(),
        CliCommand::Play(command) => command.execute(),
        CliCommand::Reach(command) => command.execute(),
        CliCommand::Rulings(command) => command.execute(),
        CliCommand::Board(command) => command.execute(),
        CliCommand::Schema(command) => command.execute(),
        CliCommand::Completions(command) => command.execute(Cli::command()),
        CliCommand::Trace(command) => command.execute(),
        CliCommand::Coverage(command) => command.execute(),
        CliCommand::Review(command) => command.execute(),
        CliCommand::VerifyPages(command) => command.execute(),
        CliCommand::Soak(command) => command.execute(),
        CliCommand::Probe(command) => command.execute(),
        CliCommand::Compare(command) => command.execute(),
        CliCommand::Serve(command) => command.execute(),
    }
}
