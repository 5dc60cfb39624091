//! One sitting at the prompt: each line is read, played and answered.

mod inspecting;
mod reaching;
mod saving;

use std::{path::PathBuf, sync::Arc, time::Duration};

use dune_engine::PromptKind;

use super::{
    command::{self, Command},
    console::{Console, ConsoleInput},
    draft::{Draft, DraftEdit, DraftError},
    help,
};
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{Span, TextFile, counted, joined, printable, quoted, suggestion},
    },
    report::{
        failure::{describe_step, rule_lines},
        story::Perspective,
        style::{BAD, FAINT, complain, fit_to_terminal, paint, say, say_verbatim},
    },
    run::{
        engine::{EngineError, catch_engine_panic},
        outcome::{CaseHistory, Exchange, Failure, Fault, IdleStop, RefusalNote},
        player::ScriptPlayer,
        view::ViewTree,
    },
    scenario::{self, Grounds, RuleId, ScriptStep, StepKind},
    sources::Sources,
};

pub struct Session<'a> {
    sources: &'a Sources,
    console: Console,
    /// The draft before any edit.
    first: Draft,
    /// Each edit, with the line that made it.
    edits: Vec<(DraftEdit, String)>,
    draft: Draft,
    player: ScriptPlayer<'static>,
    perspective: Perspective,
    /// The action that was refused since the last edit, and the rule that refused it.
    refusal: Option<(StepKind, Option<RuleId>)>,
    /// Where the draft was last saved.
    file: Option<PathBuf>,
    /// How many edits the saved file contains. None before the first save, or once one of those edits is undone.
    saved: Option<usize>,
    /// How long `reach` may look for a first way.
    timeout: Duration,
    errors: LineErrorCounts,
}

/// How many piped lines failed or were invalid. Lines typed at a terminal are not counted, since the user saw the error
/// and could correct it.
#[derive(Clone, Copy, Default)]
pub struct LineErrorCounts {
    pub failed: usize,
    pub invalid: usize,
}

/// Why a line changed nothing.
enum LineError {
    Invalid(Vec<Diagnostic>),
    Failed(Box<Failure>),
    /// No way was found to a position, for the reasons in these lines.
    Unreached(Vec<String>),
}

type LineResult<T = ()> = Result<T, LineError>;

impl From<Vec<Diagnostic>> for LineError {
    fn from(diagnostics: Vec<Diagnostic>) -> LineError {
        LineError::Invalid(diagnostics)
    }
}

impl From<Diagnostic> for LineError {
    fn from(diagnostic: Diagnostic) -> LineError {
        LineError::Invalid(vec![diagnostic])
    }
}

impl From<EngineError> for LineError {
    fn from(error: EngineError) -> LineError {
        LineError::Failed(Box::new(Failure { step: None, fault: error.into() }))
    }
}

/// Describes a failure, leaving out what `perspective` may not know.
fn account(failure: &Failure, perspective: Perspective, history: &CaseHistory, sources: &Sources) -> String {
    match perspective.failure(failure) {
        Some(known) => describe_step(&known, history, sources),
        None => paint(BAD.bold(), "the step failed, and the cause is not for this viewer to know: `as all` sees it"),
    }
}

/// A line as a file of its own, so that a mistake can point into it.
fn typed(line: &str) -> Arc<TextFile> {
    TextFile::new("typed", line)
}

fn tell(lines: impl IntoIterator<Item = String>) {
    lines.into_iter().for_each(say);
}

impl<'a> Session<'a> {
    /// Plays the draft. If a step of it fails, the session begins before that step.
    ///
    /// # Errors
    /// The start is invalid, the viewer is not seated, or the terminal cannot be used.
    pub fn begin(
        mut draft: Draft,
        perspective: Perspective,
        sources: &'a Sources,
        timeout: Duration,
    ) -> Result<Self, Diagnostic> {
        let player = loop {
            match draft.play() {
                Ok(player) => break player,
                Err(DraftError::Start(diagnostic)) => return Err(diagnostic),
                Err(DraftError::At(index, failure)) => {
                    let place = failure.step.as_ref().map(|step| step.file.place(step.span)).unwrap_or_default();
                    say(format!("{place}: {}", account(&failure, perspective, &CaseHistory::default(), sources)));
                    say("Play goes on from before that step.\n");
                    draft.steps.truncate(index);
                }
            }
        };
        let (perspective, console, first) = (perspective.seated_in(&draft.start())?, Console::open()?, draft.clone());
        let (edits, errors) = (Vec::new(), LineErrorCounts::default());
        Ok(Session {
            sources,
            console,
            first,
            edits,
            draft,
            player,
            perspective,
            refusal: None,
            file: None,
            saved: None,
            timeout,
            errors,
        })
    }

    /// Takes lines until the user leaves or the input ends.
    pub fn run(mut self) -> LineErrorCounts {
        say(paint(FAINT, "Type a step such as `until: bidding`, or `help`. Tab completes.\n"));
        let shown = self.show_table();
        self.answer(shown);
        loop {
            let prompt = self.perspective.0.map_or("> ".into(), |viewer| format!("as {viewer}> "));
            let line = match self.console.read(&prompt) {
                ConsoleInput::Line(line) => self.whole(&line),
                ConsoleInput::Cancelled => continue,
                ConsoleInput::Ended => "quit".into(),
            };
            fit_to_terminal();
            let done = match Command::of(&line) {
                _ if line.is_empty() || line.starts_with('#') => continue,
                Some((Command::Quit, _)) if self.may_leave() => return self.errors,
                Some((command, rest)) => self.command(command, rest, &line),
                None => self.typed_step(&line),
            };
            self.answer(done);
            say("");
        }
    }

    /// The line without a list's dash, and with the block under it if it ends at a key that needs a value.
    fn whole(&mut self, line: &str) -> String {
        let text = line.trim_start().trim_start_matches("- ").trim_start();
        let is_open = text.trim_end().ends_with(':')
            && matches!(Command::of(text), None | Some((Command::Start | Command::Deal | Command::Reach, _)))
            && !text.starts_with('#')
            && scenario::parse_step(&typed(text), self.draft.seated(), self.sources).is_err();
        let block = if is_open { self.console.block(line.len() - text.len()) } else { Vec::new() };
        [text.trim_end().to_owned()].into_iter().chain(block).collect::<Vec<_>>().join("\n")
    }

    fn answer(&mut self, done: LineResult) {
        let counts = usize::from(!self.console.is_terminal());
        match done {
            Ok(()) => {}
            Err(LineError::Invalid(diagnostics)) => {
                diagnostics.iter().for_each(complain);
                self.errors.invalid += counts;
            }
            Err(LineError::Unreached(lines)) => {
                tell(lines.into_iter().chain([paint(FAINT, "Nothing has changed.")]));
                self.errors.failed += counts;
            }
            Err(LineError::Failed(failure)) => {
                say(account(&failure, self.perspective, self.player.history(), self.sources));
                let advice = match &failure.fault {
                    Fault::Refused { note: Some(RefusalNote::MissedWindow(missed)), .. }
                        if missed.earlier.is_some() && self.refusal.is_some() =>
                    {
                        " `undo` takes back the earlier steps, and `refused` records that this must be refused.".into()
                    }
                    Fault::Refused { .. } if self.refusal.is_some() => {
                        " Type `refused` to record that this must be refused.".into()
                    }
                    Fault::Stopped { at, why: IdleStop::Decision | IdleStop::Nexus, .. }
                        if let Some(prompt) = at.prompt =>
                    {
                        format!(" Get there with `until: {{turn: {}, prompt: {}}}`.", at.turn, prompt.name)
                    }
                    _ => String::new(),
                };
                say(paint(FAINT, format!("Nothing has changed.{advice}")));
                self.errors.failed += counts;
            }
        }
    }

    fn command(&mut self, command: Command, rest: &str, line: &str) -> LineResult {
        let words = rest.split_once(" #").map_or(rest, |(words, _)| words.trim_end());
        let words = if words.starts_with('#') { "" } else { words };
        match command {
            Command::Start if self.draft.opened.is_some() => {
                let help = "`deal:` can add to its lists; `dune-rules play` without a file begins a new game";
                Err(Diagnostic::new("the start is that of the opened file").help(help.to_owned()).into())
            }
            Command::Start => self.replay(DraftEdit::Start(scenario::parse_start(&typed(line), self.sources)?), line),
            Command::Deal => self
                .replay(DraftEdit::Deal(scenario::parse_deal(&typed(line), self.draft.seated(), self.sources)?), line),
            Command::Reach => self.reach(rest, line),
            Command::Expect => self.record_values(words, line),
            Command::Refused => self.record_refusal(words, line),
            Command::Title if rest.is_empty() => Err(Diagnostic::new("`title` needs a sentence").into()),
            Command::Title => {
                self.commit(DraftEdit::Title(rest.to_owned()), line);
                Ok(())
            }
            Command::Cite => self.cite(words, line),
            Command::Undo => self.undo(words),
            Command::As => self.look_as(words),
            Command::Show => self.show(words),
            Command::Options => self.show_options(words),
            Command::Rules if words.is_empty() => self.show_rules(),
            Command::Rules => Ok(help::search(words, self.sources).map(tell)?),
            Command::Script => self.script().map(|text| say_verbatim(text.trim_end())),
            Command::Save => self.save(words),
            Command::Help => Ok(if words.is_empty() { Ok(help::overview()) } else { help::on(words) }.map(tell)?),
            Command::Quit => Ok(()),
        }
    }

    fn commit(&mut self, edit: DraftEdit, line: &str) {
        self.draft.edit(edit.clone());
        self.edits.push((edit, line.to_owned()));
        self.refusal = None;
    }

    fn typed_step(&mut self, line: &str) -> LineResult {
        let step = scenario::parse_step(&typed(line), self.draft.seated(), self.sources)
            .map_err(|diagnostics| command::misspelt(line).map_or(diagnostics, |diagnostic| vec![diagnostic]))?;
        if step.known_failure.is_some() {
            return Err(Diagnostic::new("`known-failure` belongs in a file: here every step must pass").into());
        }
        let (settled, real) =
            (self.known()?, ViewTree::known_to(self.perspective.0, &catch_engine_panic(|| self.player.views())??));
        let kind = step.kind.clone();
        self.step(step.kind, step.grounds, line)?;
        match kind {
            StepKind::Until(_) => self.show_table(),
            // The changes last shown assumed that nobody would react. This step is a reaction, so compare with the game
            // as it really stood.
            StepKind::Act { .. } if self.last_reacted() => self.show_changes(&real),
            StepKind::Act { .. } | StepKind::Fight { refused: None, .. } | StepKind::Skip(_) => {
                self.show_changes(&settled)
            }
            StepKind::Expect(_) | StepKind::Refused { .. } | StepKind::Fight { .. } => {
                say("That holds, and is recorded.");
                Ok(())
            }
        }
    }

    /// Whether the last step was a reaction: it was played in a window, and only windows went by before it.
    fn last_reacted(&self) -> bool {
        let in_window = |exchange: &Exchange| exchange.at.kind() == Some(PromptKind::Window);
        self.player.history().record.last().is_some_and(|record| record.exchanges.iter().all(in_window))
    }

    /// Plays a step, and adds it to the draft if it passes.
    fn step(&mut self, kind: StepKind, grounds: Grounds, line: &str) -> LineResult {
        let (span, number) = (Span::new(0..line.len()), self.draft.steps.len() + 1);
        let step = ScriptStep { file: typed(line), span, number, kind, grounds, known_failure: None };
        if let Err(fault) = self.player.step_or_stay(&step) {
            if let Fault::Refused { refusal, .. } = &*fault {
                self.refusal = Some((step.kind.clone(), refusal.rules.first().map(|it| RuleId(it.to_string()))));
            }
            return Err(LineError::Failed(self.draft.failure(self.draft.steps.len(), &step, *fault)));
        }
        self.commit(DraftEdit::Step(step), line);
        Ok(())
    }

    fn play_again(&self, draft: &Draft) -> LineResult<ScriptPlayer<'static>> {
        draft.play().map_err(|stuck| match stuck {
            DraftError::Start(diagnostic) => diagnostic.into(),
            DraftError::At(index, failure) => {
                let step = failure.step.iter().flat_map(|step| self.perspective.step(step, &[]));
                say(format!("step {} fails:\n  {}", index + 1, joined(step, "\n  ")));
                LineError::Failed(failure)
            }
        })
    }

    /// Makes an edit after which the game must be played again.
    fn replay(&mut self, edit: DraftEdit, line: &str) -> LineResult {
        let mut draft = self.draft.clone();
        draft.edit(edit.clone());
        self.player = self.play_again(&draft)?;
        self.commit(edit, line);
        self.perspective = self.perspective.seated_in(&draft.start()).unwrap_or_default();
        self.show_table()
    }

    fn undo(&mut self, count: &str) -> LineResult {
        let count: usize = if count.is_empty() { Ok(1) } else { count.parse() }
            .map_err(|_| Diagnostic::new(format!("expected a number of lines, found {}", quoted(count))))?;
        let Some(kept) = self.edits.len().checked_sub(count) else {
            let left = if self.edits.is_empty() {
                "nothing".into()
            } else {
                format!("only {}", counted(self.edits.len(), "line"))
            };
            return Err(Diagnostic::new(format!("there is {left} to undo")).into());
        };
        let mut draft = self.first.clone();
        self.edits[..kept].iter().for_each(|(edit, _)| draft.edit(edit.clone()));
        self.player = self.play_again(&draft)?;
        tell(
            self.edits
                .drain(kept..)
                .rev()
                .map(|(_, line)| format!("undone: {}", joined(line.lines().map(|it| printable(it.trim())), " "))),
        );
        self.perspective = self.perspective.seated_in(&draft.start()).unwrap_or_default();
        (self.draft, self.refusal, self.saved) = (draft, None, self.saved.filter(|&saved| saved <= kept));
        self.show_table()
    }

    fn rule_ids(&self, words: &str) -> LineResult<Vec<RuleId>> {
        let id = |word| match self.sources.clause(word) {
            Some(clause) => Ok(RuleId(clause.id.clone())),
            None => {
                let help = suggestion(word, self.sources.rule_ids());
                Err(Diagnostic::new(format!("unknown rule {}", quoted(word))).help(help).into())
            }
        };
        words.split([' ', ',', '[', ']']).filter(|word| !word.is_empty()).map(id).collect()
    }

    fn record_refusal(&mut self, words: &str, line: &str) -> LineResult {
        let Some((action, rule)) = self.refusal.clone() else {
            let help = "type the forbidden action first, then `refused`".to_owned();
            return Err(Diagnostic::new("no action was just refused").help(help).into());
        };
        let rules = if words.is_empty() { rule.into_iter().collect() } else { self.rule_ids(words)? };
        action.with_refused(rules).map_or(Ok(()), |kind| self.step(kind, Grounds::default(), line))?;
        self.errors.failed = self.errors.failed.saturating_sub(1);
        let recorded = self.draft.steps.last().into_iter().flat_map(|step| self.perspective.step(step, &[]));
        say(format!("- {}", joined(recorded, "\n  ")));
        Ok(())
    }

    fn cite(&mut self, words: &str, line: &str) -> LineResult {
        let rules = self.rule_ids(words)?;
        let citable = self.citable()?;
        let is_citable = |id: &RuleId| id.rule().is_none_or(|rule| citable.contains(&rule));
        let diagnostic = match rules.iter().find(|id| !is_citable(id)) {
            Some(id) => format!("no step has applied `{id}`, so citing it would fail the scenario"),
            None if rules.is_empty() => "`cite` needs a rule".into(),
            None => {
                tell(rules.iter().flat_map(|id| rule_lines(&id.0, self.sources)));
                self.commit(DraftEdit::Cite(rules), line);
                return Ok(());
            }
        };
        Err(Diagnostic::new(diagnostic).help("`rules` lists those of the last step".to_owned()).into())
    }
}
