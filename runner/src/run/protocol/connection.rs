//! Requests and their answers, with a program that has said hello. One that breaks is ended, and the fault tells how.

use std::time::Duration;

use serde::de::DeserializeOwned;

use super::{
    messages::{ErrorReply, Request, VERSION, line},
    process::Process,
    support::Support,
};
use crate::{input::text::joined, run::engine::EngineError};

/// How much of a request or an answer a fault quotes.
const QUOTED_CHARACTERS: usize = 200;

pub struct Connection {
    process: Process,
    timeout: Duration,
}

impl Connection {
    pub fn open(command: &str, timeout: Duration) -> Result<(Connection, Support), EngineError> {
        #[derive(serde::Deserialize)]
        struct Version {
            protocol: u32,
        }
        let process =
            Process::spawn(command).map_err(|cause| EngineError(format!("it could not be started: {cause}")))?;
        Connection { process, timeout }.ask(&line(&Request::Hello { protocol: VERSION }), |answer| {
            match read::<Version>(answer)?.protocol {
                VERSION => read(answer),
                other => Err(format!("speaks protocol {other}, and this release speaks {VERSION}")),
            }
        })
    }

    /// `understand` says what is wrong with an answer in words that follow "it".
    pub fn ask<T>(
        mut self,
        request: &str,
        understand: impl FnOnce(&str) -> Result<T, String>,
    ) -> Result<(Connection, T), EngineError> {
        let mut account = match self.process.exchange(request.into(), self.timeout) {
            Ok(answer) => {
                let text = String::from_utf8_lossy(&answer);
                let answer = text.trim_start_matches('\u{feff}').trim_end();
                match understand(answer) {
                    Ok(understood) => return Ok((self, understood)),
                    Err(fault) => vec![format!("it {fault}"), format!("its answer: {}", cut(answer))],
                }
            }
            Err(no_answer) => vec![format!("it {}", no_answer.describe(self.timeout))],
        };
        account.insert(1, format!("the request: {}", cut(request)));
        let stderr = self.process.stop();
        if !stderr.trim().is_empty() {
            account.push("its standard error:".into());
            account.extend(stderr.trim_end().lines().map(|line| format!("  {line}")));
        }
        Err(EngineError(joined(account, "\n")))
    }

    /// What one game wrote on standard error is no part of the next one's fault.
    pub fn forget_stderr(&self) {
        self.process.clear_stderr();
    }
}

/// Reads an answer of the kind that was asked for.
pub fn read<T: DeserializeOwned>(answer: &str) -> Result<T, String> {
    serde_json::from_str(answer).map_err(|misfit| match serde_json::from_str(answer) {
        Ok(ErrorReply { error }) => format!("reported an error: {error}"),
        Err(_) => format!("printed what is no answer to the request: {misfit}"),
    })
}

fn cut(text: &str) -> String {
    text.char_indices().nth(QUOTED_CHARACTERS).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
