//! Where lines come from: a terminal with history and completion, or a pipe.

use std::{
    collections::VecDeque,
    io::{BufRead, IsTerminal, Read, stdin},
};

use rustyline::{CompletionType, Config, Editor, error::ReadlineError, history::DefaultHistory};

use super::complete::Vocabulary;
use crate::{
    input::{
        diagnostic::Diagnostic,
        limits,
        text::{lines, printable, unmarked},
    },
    report::style::{STRONG, paint, say},
};

pub struct Console {
    /// None when the input is piped.
    editor: Option<Editor<Vocabulary, DefaultHistory>>,
    /// Lines that were read ahead or pasted together.
    waiting: VecDeque<String>,
}

/// What came of asking for a line.
pub enum ConsoleInput {
    Line(String),
    /// Ctrl-C.
    Cancelled,
    Ended,
}

impl Console {
    pub fn open() -> Result<Console, Diagnostic> {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let editor = stdin().is_terminal().then(|| Editor::with_config(config)).transpose();
        let editor = editor.map_err(|cause| Diagnostic::new(format!("cannot use the terminal: {cause}")))?;
        Ok(Console { editor, waiting: VecDeque::new() })
    }

    pub fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    pub fn offer(&mut self, words: impl FnOnce() -> Vocabulary) {
        if let Some(editor) = &mut self.editor {
            editor.set_helper(Some(words()));
        }
    }

    /// Reads the next line. A piped or pasted line is echoed after the prompt, as if it had been typed there.
    pub fn read(&mut self, prompt: &str) -> ConsoleInput {
        let is_typed = self.is_terminal() && self.waiting.is_empty();
        let input = self.take(prompt);
        if let ConsoleInput::Line(line) = &input
            && !(is_typed && self.waiting.is_empty())
            && !line.trim().is_empty()
        {
            say(paint(STRONG, format!("{prompt}{}", printable(line))));
        }
        input
    }

    /// The lines that are indented further than `depth`, up to an empty one.
    pub fn block(&mut self, depth: usize) -> Vec<String> {
        let mut lines = Vec::new();
        while let ConsoleInput::Line(line) = self.take("... ") {
            if line.len() - line.trim_start().len() <= depth || line.trim().is_empty() {
                self.waiting.push_front(line);
                break;
            }
            if !self.is_terminal() {
                say(paint(STRONG, format!("  {}", printable(&line))));
            }
            lines.push(line);
        }
        lines
    }

    /// Asks a yes-or-no question. None if the input ends first. A piped line that is neither yes nor no counts as no,
    /// and is kept to be read as the next line.
    pub fn confirm(&mut self, question: &str) -> Option<bool> {
        let prompt = format!("{question} [y/N] ");
        let is_typed = self.is_terminal() && self.waiting.is_empty();
        let input = self.take(&prompt);
        let word = if let ConsoleInput::Line(line) = &input { line.trim().to_lowercase() } else { String::new() };
        let yes = matches!(&*word, "y" | "yes");
        if !is_typed {
            say(format!("{prompt}{}", if yes { "yes" } else { "no" }));
        }
        match input {
            ConsoleInput::Ended => return None,
            ConsoleInput::Line(line) if !is_typed && !yes && !matches!(&*word, "n" | "no") => {
                self.waiting.push_front(line)
            }
            _ => {}
        }
        Some(yes)
    }

    fn take(&mut self, prompt: &str) -> ConsoleInput {
        if self.waiting.is_empty() {
            let text = match &mut self.editor {
                Some(editor) => match editor.readline(prompt) {
                    Ok(text) => text,
                    Err(ReadlineError::Interrupted) => return ConsoleInput::Cancelled,
                    Err(_) => return ConsoleInput::Ended,
                },
                None => {
                    let mut bytes = Vec::new();
                    match stdin().lock().take(limits::FILE_BYTES as u64).read_until(b'\n', &mut bytes) {
                        Ok(1..) => String::from_utf8_lossy(&bytes).into_owned(),
                        _ => return ConsoleInput::Ended,
                    }
                }
            };
            self.waiting.extend(lines(unmarked(&text)).map(|(_, line)| line.to_owned()));
        }
        ConsoleInput::Line(self.waiting.pop_front().unwrap_or_default())
    }
}
