//! One sitting at the prompt: each line is read, played and answered.

mod inspecting;
mod saving;

use std::{path::PathBuf, sync::Arc};

use dune_engine::{Action, Faction, PromptKind};

use super::{
    command::{self, Command},
    console::{Console, Input},
    draft::{Draft, Edit, Stuck},
    help,
};
use crate::{
    input::{
        diagnostic::Mistake,
        text::{Span, TextFile, counted, joined, printable, quoted, suggestion},
    },
    report::{
        failure::{describe_step, rule_lines},
        story::Eyes,
        style::{BAD, FAINT, complain, fit_to_terminal, paint, say, say_verbatim},
    },
    run::{
        engine::{Broke, catch_engine_panic},
        outcome::{Failure, Fault, Moment, Stop, Trail},
        player::Player,
        view::ViewTree,
    },
    scenario::{self, Grounds, RuleId, Step, StepKind},
    sources::Sources,
};

pub struct Session<'a> {
    sources: &'a Sources,
    console: Console,
    /// The draft before any edit.
    first: Draft,
    /// Each edit, with the line that made it.
    edits: Vec<(Edit, String)>,
    draft: Draft,
    player: Player<'static>,
    eyes: Eyes,
    /// The action that was refused since the last edit, and the rule that refused it.
    refusal: Option<(Faction, Action, Option<RuleId>)>,
    /// Where the draft was last saved.
    file: Option<PathBuf>,
    /// How many edits that file has; none once one of them is undone.
    saved: Option<usize>,
    troubles: Troubles,
}

/// The piped lines that came to nothing. At a terminal they were seen and dealt with, so none is counted.
#[derive(Clone, Copy, Default)]
pub struct Troubles {
    pub failed: usize,
    pub invalid: usize,
}

/// Why a line changed nothing.
enum Trouble {
    Invalid(Vec<Mistake>),
    Failed(Box<Failure>),
}

type Done<T = ()> = Result<T, Trouble>;

impl From<Vec<Mistake>> for Trouble {
    fn from(mistakes: Vec<Mistake>) -> Trouble {
        Trouble::Invalid(mistakes)
    }
}

impl From<Mistake> for Trouble {
    fn from(mistake: Mistake) -> Trouble {
        Trouble::Invalid(vec![mistake])
    }
}

impl From<Broke> for Trouble {
    fn from(broke: Broke) -> Trouble {
        Trouble::Failed(Box::new(Failure { step: None, fault: broke.into() }))
    }
}

/// As much of a failure as these eyes may know.
fn account(failure: &Failure, eyes: Eyes, trail: &Trail, sources: &Sources) -> String {
    match eyes.failure(failure) {
        Some(known) => describe_step(&known, trail, sources),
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
    /// The start is no game, or the terminal cannot be used.
    pub fn begin(mut draft: Draft, eyes: Eyes, sources: &'a Sources) -> Result<Self, Mistake> {
        let player = loop {
            match draft.play() {
                Ok(player) => break player,
                Err(Stuck::Start(mistake)) => return Err(mistake),
                Err(Stuck::At(index, failure)) => {
                    let place = failure.step.as_ref().map(|step| step.file.place(step.span)).unwrap_or_default();
                    say(format!("{place}: {}", account(&failure, eyes, &Trail::default(), sources)));
                    say("Play goes on from before that step.\n");
                    draft.steps.truncate(index);
                }
            }
        };
        let (eyes, console, first) = (eyes.seated_in(&draft.start())?, Console::open()?, draft.clone());
        let (edits, troubles) = (Vec::new(), Troubles::default());
        Ok(Session {
            sources,
            console,
            first,
            edits,
            draft,
            player,
            eyes,
            refusal: None,
            file: None,
            saved: None,
            troubles,
        })
    }

    /// Takes lines until the user leaves or the input ends.
    pub fn run(mut self) -> Troubles {
        say(paint(FAINT, "Type a step such as `until: bidding`, or `help`. Tab completes.\n"));
        let shown = self.show_table();
        self.answer(shown);
        loop {
            let prompt = self.eyes.0.map_or("> ".into(), |viewer| format!("as {viewer}> "));
            let line = match self.console.read(&prompt) {
                Input::Line(line) => self.whole(&line),
                Input::Cancelled => continue,
                Input::Ended => "quit".into(),
            };
            fit_to_terminal();
            let done = match Command::of(&line) {
                _ if line.is_empty() || line.starts_with('#') => continue,
                Some((Command::Quit, _)) if self.may_leave() => return self.troubles,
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
            && matches!(Command::of(text), None | Some((Command::Start | Command::Deal, _)))
            && !text.starts_with('#')
            && scenario::parse_step(&typed(text), self.draft.seated(), self.sources).is_err();
        let block = if is_open { self.console.block(line.len() - text.len()) } else { Vec::new() };
        [text.trim_end().to_owned()].into_iter().chain(block).collect::<Vec<_>>().join("\n")
    }

    fn answer(&mut self, done: Done) {
        let counts = usize::from(!self.console.is_terminal());
        match done {
            Ok(()) => {}
            Err(Trouble::Invalid(mistakes)) => {
                mistakes.iter().for_each(complain);
                self.troubles.invalid += counts;
            }
            Err(Trouble::Failed(failure)) => {
                say(account(&failure, self.eyes, self.player.trail(), self.sources));
                let advice = match &failure.fault {
                    Fault::Refused { .. } if self.refusal.is_some() => {
                        " Type `refused` to record that this must be refused.".into()
                    }
                    Fault::Stopped { at, why: Stop::Decision | Stop::Nexus, .. } if let Some(prompt) = at.prompt => {
                        format!(" Get there with `until: {{turn: {}, prompt: {}}}`.", at.turn, prompt.name)
                    }
                    _ => String::new(),
                };
                say(paint(FAINT, format!("Nothing has changed.{advice}")));
                self.troubles.failed += counts;
            }
        }
    }

    fn command(&mut self, command: Command, rest: &str, line: &str) -> Done {
        let words = rest.split_once(" #").map_or(rest, |(words, _)| words.trim_end());
        let words = if words.starts_with('#') { "" } else { words };
        match command {
            Command::Start if self.draft.opened.is_some() => {
                let help = "`deal:` can add to its lists; `dune-rules play` without a file begins a new game";
                Err(Mistake::new("the start is that of the opened file").help(help.to_owned()).into())
            }
            Command::Start => self.replay(Edit::Start(scenario::parse_start(&typed(line), self.sources)?), line),
            Command::Deal => {
                self.replay(Edit::Deal(scenario::parse_deal(&typed(line), self.draft.seated(), self.sources)?), line)
            }
            Command::Expect => self.record_values(words, line),
            Command::Refused => self.record_refusal(words, line),
            Command::Title if rest.is_empty() => Err(Mistake::new("`title` needs a sentence").into()),
            Command::Title => {
                self.commit(Edit::Title(rest.to_owned()), line);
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

    fn commit(&mut self, edit: Edit, line: &str) {
        self.draft.edit(edit.clone());
        self.edits.push((edit, line.to_owned()));
        self.refusal = None;
    }

    fn typed_step(&mut self, line: &str) -> Done {
        let step = scenario::parse_step(&typed(line), self.draft.seated(), self.sources)
            .map_err(|mistakes| command::misspelt(line).map_or(mistakes, |mistake| vec![mistake]))?;
        if step.known_failure.is_some() {
            return Err(Mistake::new("`known-failure` belongs in a file: here every step must pass").into());
        }
        let (settled, real) =
            (self.known()?, ViewTree::known_to(self.eyes.0, &catch_engine_panic(|| self.player.views())??));
        let kind = step.kind.clone();
        self.step(step.kind, step.grounds, line)?;
        match kind {
            StepKind::Until(_) => self.show_table(),
            // A reaction undoes what was shown as following if nobody reacted.
            StepKind::Act { .. } if self.last_reacted() => self.show_changes(&real),
            StepKind::Act { .. } | StepKind::Skip(_) => self.show_changes(&settled),
            StepKind::Expect(_) | StepKind::Refused { .. } => {
                say("That holds, and is recorded.");
                Ok(())
            }
        }
    }

    /// Whether the last step was played in a window, with none but windows gone by on the way.
    fn last_reacted(&self) -> bool {
        let in_window = |moment: &Moment| moment.at.kind() == Some(PromptKind::Window);
        self.player.trail().record.last().is_some_and(|record| record.moments.iter().all(in_window))
    }

    /// Plays a step on a copy, which becomes the game if the step passes.
    fn step(&mut self, kind: StepKind, grounds: Grounds, line: &str) -> Done {
        let (span, number) = (Span::new(0..line.len()), self.draft.steps.len() + 1);
        let step = Step { file: typed(line), span, number, kind, grounds, known_failure: None };
        let mut player = self.player.fork()?;
        if let Err(fault) = player.step(&step) {
            if let (StepKind::Act { faction, action }, Fault::Refused { refusal, .. }) = (&step.kind, &*fault) {
                self.refusal = Some((*faction, action.clone(), refusal.rules.first().map(|it| RuleId(it.to_string()))));
            }
            return Err(Trouble::Failed(Box::new(Failure { step: Some(step), fault: *fault })));
        }
        self.player = player;
        self.commit(Edit::Step(step), line);
        Ok(())
    }

    fn play_again(&self, draft: &Draft) -> Done<Player<'static>> {
        draft.play().map_err(|stuck| match stuck {
            Stuck::Start(mistake) => mistake.into(),
            Stuck::At(index, failure) => {
                let step = failure.step.iter().flat_map(|step| self.eyes.step(step, &[]));
                say(format!("step {} fails:\n  {}", index + 1, joined(step, "\n  ")));
                Trouble::Failed(failure)
            }
        })
    }

    /// Makes an edit after which the game must be played again.
    fn replay(&mut self, edit: Edit, line: &str) -> Done {
        let mut draft = self.draft.clone();
        draft.edit(edit.clone());
        self.player = self.play_again(&draft)?;
        self.commit(edit, line);
        self.eyes = self.eyes.seated_in(&draft.start()).unwrap_or_default();
        self.show_table()
    }

    fn undo(&mut self, count: &str) -> Done {
        let count: usize = if count.is_empty() { Ok(1) } else { count.parse() }
            .map_err(|_| Mistake::new(format!("expected a number of lines, found {}", quoted(count))))?;
        let Some(kept) = self.edits.len().checked_sub(count) else {
            let left = if self.edits.is_empty() {
                "nothing".into()
            } else {
                format!("only {}", counted(self.edits.len(), "line"))
            };
            return Err(Mistake::new(format!("there is {left} to undo")).into());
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
        self.eyes = self.eyes.seated_in(&draft.start()).unwrap_or_default();
        (self.draft, self.refusal, self.saved) = (draft, None, self.saved.filter(|&saved| saved <= kept));
        self.show_table()
    }

    fn rule_ids(&self, words: &str) -> Done<Vec<RuleId>> {
        let id = |word| match self.sources.clause(word) {
            Some(clause) => Ok(RuleId(clause.id.clone())),
            None => {
                let help = suggestion(word, self.sources.rule_ids());
                Err(Mistake::new(format!("unknown rule {}", quoted(word))).help(help).into())
            }
        };
        words.split([' ', ',', '[', ']']).filter(|word| !word.is_empty()).map(id).collect()
    }

    fn record_refusal(&mut self, words: &str, line: &str) -> Done {
        let Some((faction, action, rule)) = self.refusal.clone() else {
            let help = "type the forbidden action first, then `refused`".to_owned();
            return Err(Mistake::new("no action was just refused").help(help).into());
        };
        let rules = if words.is_empty() { rule.into_iter().collect() } else { self.rule_ids(words)? };
        self.step(StepKind::Refused { faction, action, rules }, Grounds::default(), line)?;
        self.troubles.failed = self.troubles.failed.saturating_sub(1);
        let recorded = self.draft.steps.last().into_iter().flat_map(|step| self.eyes.step(step, &[]));
        say(format!("- {}", joined(recorded, "\n  ")));
        Ok(())
    }

    fn cite(&mut self, words: &str, line: &str) -> Done {
        let rules = self.rule_ids(words)?;
        let citable = self.citable()?;
        let is_applied = |id: &RuleId| id.rule().is_some_and(|rule| citable.contains(&rule));
        let mistake = match rules.iter().find(|id| !is_applied(id)) {
            Some(id) => format!("no step has applied `{id}`, so citing it would fail the scenario"),
            None if rules.is_empty() => "`cite` needs a rule".into(),
            None => {
                tell(rules.iter().flat_map(|id| rule_lines(&id.0, self.sources)));
                self.commit(Edit::Cite(rules), line);
                return Ok(());
            }
        };
        Err(Mistake::new(mistake).help("`rules` lists those of the last step".to_owned()).into())
    }
}
