//! The options with which `run` and `compare` reach another engine.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use annotate_snippets::Level;

use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{counted, joined, printable, quoted},
    },
    report::style::{say, warn},
    run::{engine::Engine, expected_failures::ExpectedFailures, outcome::FileOutcome, protocol::RemoteEngine},
};

/// At most this many warnings are shown about lines of an `--expect-failures` file that match no case, or about unknown names.
const MOST_UNUSED: usize = 5;

#[derive(clap::Args)]
pub struct TimeoutArgs {
    /// How long the engine may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, requires = "engine")]
    timeout: Duration,
}

/// Reads the value of a `--timeout`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 86_400.0);
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0, and at most 86400")
}

impl TimeoutArgs {
    /// Starts `command` as an engine.
    ///
    /// # Errors
    /// The command does not answer `hello`. The details have then been printed on standard error.
    pub fn connect(&self, command: &str) -> Result<RemoteEngine, Diagnostic> {
        let engine = RemoteEngine::connect(command, self.timeout).map_err(|error| {
            warn(format!("the engine {} broke:", quoted(command)));
            error.to_string().lines().for_each(|line| warn(format!("  {}", printable(line))));
            Diagnostic::new("nothing was played: the engine did not answer `hello`").help(
                "`--engine` takes a command that speaks docs/protocol.md, such as \"dune-rules serve\"".to_owned(),
            )
        })?;
        let unknown = joined(engine.support().unknown_names().take(MOST_UNUSED).map(|name| quoted(name)), ", ");
        if !unknown.is_empty() {
            warn(format!("warning: `hello` names a prompt or rule that this release does not know: {unknown}"));
        }
        Ok(engine)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Another engine")]
pub struct OtherEngineArgs {
    /// Play on this shell command, which speaks the line protocol, and not on the built-in engine
    #[arg(long, value_name = "COMMAND", conflicts_with = "update")]
    engine: Option<String>,
    #[command(flatten)]
    timeout: TimeoutArgs,
    /// A file of the cases that the engine is known to fail, one a line. One that passes fails the run
    #[arg(long, value_name = "FILE")]
    expect_failures: Option<PathBuf>,
    /// Keep the lines of each case that fails in this folder, beside our engine's answers
    #[arg(long, value_name = "DIR", requires = "engine")]
    pub transcript: Option<PathBuf>,
}

impl OtherEngineArgs {
    pub fn expected_failures_file(&self) -> Option<&Path> {
        self.expect_failures.as_deref()
    }

    /// Starts the engine, if one is named, and prints which checks cannot be made on it.
    ///
    /// # Errors
    /// The `--expect-failures` file is unreadable or malformed, or the engine does not answer `hello`.
    pub fn open(&self) -> Result<(Option<RemoteEngine>, OutcomeAmender), Diagnostic> {
        let expected = self.expect_failures.as_deref().map(ExpectedFailures::read).transpose()?;
        let remote = self.engine.as_ref().map(|command| self.timeout.connect(command)).transpose()?;
        if let Some(remote) = &remote {
            let more = match remote.support().names_rules {
                true if remote.names_rules() => "",
                true => ", citations",
                false => ", citations, the rule of a refusal",
            };
            say(format!("engine: {} (not checked: the standing checks{more})", printable(&remote.support().name)));
        }
        Ok((remote, OutcomeAmender { expected }))
    }
}

/// Adjusts each outcome for `--expect-failures` before it is reported.
pub struct OutcomeAmender {
    expected: Option<ExpectedFailures>,
}

impl OutcomeAmender {
    pub fn amend(&mut self, outcome: &mut FileOutcome) {
        self.expected.iter_mut().for_each(|expected| expected.judge(outcome));
    }

    pub fn finish(self) {
        let unused = self.expected.as_ref().map(ExpectedFailures::unused).unwrap_or_default();
        unused.iter().take(MOST_UNUSED).for_each(|line| warn(line.render(Level::WARNING)));
        if let Some(more @ 1..) = unused.len().checked_sub(MOST_UNUSED) {
            warn(format!("and {} like these", counted(more, "more line")));
        }
    }
}
