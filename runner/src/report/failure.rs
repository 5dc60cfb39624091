//! A failure in a player's words: where, what differs or was refused, and the rules at stake with their pages.

use std::{collections::BTreeSet, sync::Arc};

use dune_engine::{Choice, Draw, Faction, Verb};

use super::{
    diff, missed_window,
    style::{BAD, DOUBTFUL, FAINT, GOOD, PLACE, STRONG, paint, width, wrapped},
};
use crate::{
    input::text::{Span, TextFile, counted, joined, printable, quoted},
    run::{
        engine::{GamePoint, ReportedRefusal},
        outcome::{CaseHistory, CaseOutcome, Failure, Fault, IdleStop, RefusalNote, ValueDifference},
    },
    scenario::{Case, Ground, Scenario, ScriptStep, rulings, write},
    sources::Sources,
};

const MOST_OPTIONS: usize = 8;
/// The characters of a step's line that are shown.
const MOST_QUOTED: usize = 200;
/// The differing values of a shared step that are given again for the later branches, in all. A list counts as its items.
const MOST_REPEATED: usize = 10_000;
/// The differing values that a branch past that limit still gets.
const ALWAYS_REPEATED: usize = 20;

/// What went wrong, in one line without colour.
pub fn headline(fault: &Fault) -> String {
    let line = match fault {
        Fault::Differs { differences, .. } if differences.len() == 1 => "1 value differs".into(),
        Fault::Differs { differences, .. } => format!("{} values differ", differences.len()),
        Fault::Refused { refusal, note: Some(RefusalNote::OfPairing { battle, waits_for }), .. } => {
            let cannot = format!("{} cannot fight in {}", joined(battle.between, " and "), battle.location);
            match waits_for {
                Some(chooser) => format!("refused: {cannot} yet: {chooser} must choose a battle first"),
                None => format!("refused: {cannot}: {}", refusal.reason),
            }
        }
        Fault::Refused { refusal, .. } => format!("refused: {}", refusal.reason),
        Fault::Accepted { wanted, .. } => format!("accepted, but it must be refused under {}", joined(wanted, " or ")),
        Fault::NotStopped { faction, action, .. } => {
            format!("`{}` was accepted after this Karama, which must stop it", write::act(*faction, action))
        }
        Fault::OtherRule { refusal, wanted, .. } => {
            format!("refused, but not under {}: {}", joined(wanted, " or "), refusal.reason)
        }
        Fault::OtherGrounds { unmet, .. } => {
            let missing = unmet.applies.iter().map(|ground| format!("must rest on {ground}, but does not"));
            let extra = unmet.without.iter().map(|ground| format!("rests on {ground}, but must not"));
            format!("this step {}", joined(missing.chain(extra), "; it "))
        }
        Fault::Stopped { why, .. } => match why {
            IdleStop::Decision => "idle play stopped at a decision that the script must make".into(),
            IdleStop::Nexus => {
                "idle play stopped at a Nexus: reach it with `until: {prompt: nexus}`, then go on".into()
            }
            IdleStop::GameOver => "the game ended before that point".into(),
            IdleStop::Past => "the game went past that turn or phase without reaching that point".into(),
            IdleStop::RoundGone => "that point did not come within a round: name its `turn` to go further".into(),
            IdleStop::Refused(faction, action, refusal) => {
                format!("idle play's `{}` was refused: {}", write::act(*faction, action), refusal.reason)
            }
        },
        Fault::NoWindow { window, .. } => format!("no window `{window}` came before the next decision or turn"),
        Fault::OutOfStep { ours, theirs } => match theirs.prompt_name() {
            _ if let Some(prompt) = ours.prompt_name().filter(|_| ours.is_before(theirs)) => {
                format!("the engine does not ask `{prompt}`")
            }
            Some(prompt) => format!("the engine waits at `{prompt}`, where the script has nothing to say"),
            None => "the engine's game is over".into(),
        },
        Fault::Misdeal(draw) => format!("`deal` names {}, which was not there to be drawn", drawn(*draw)),
        Fault::NoLongerFails => "this step passes now: remove its `known-failure`".into(),
        Fault::Listed { place } => format!("this case passes now: remove it from {place}"),
        Fault::Unchanged(rulings) => {
            let rulings = joined(rulings.iter().map(|&ruling| format!("`{}`", rulings::written(ruling))), " and ");
            format!("this step passes as under our defaults, but must not under {rulings}")
        }
        Fault::NotApplied(cites) => {
            format!("cited, but applied in no case of this file: {}", joined(cites.iter().map(|cite| &cite.rule), ", "))
        }
        Fault::Violation(violation) => violation.headline(),
        Fault::EngineError(_) => "the engine broke".into(),
    };
    printable(&line).into_owned()
}

/// What follows a case's name if it is provisional.
pub fn provisional_mark(outcome: &CaseOutcome) -> String {
    match outcome.provisional.len() {
        0 => String::new(),
        _ => format!("  {} {}", paint(DOUBTFUL, "provisional:"), joined(&outcome.provisional, ", ")),
    }
}

/// An outcome of chance in words.
pub fn drawn(draw: Draw) -> String {
    match draw {
        Draw::Traitor(faction, leader) => format!("the traitor card `{leader}` for {faction}"),
        Draw::Hand(faction, card) | Draw::Draft(faction, card) => format!("the starting card `{card}` for {faction}"),
        Draw::Treachery(card) => format!("the treachery card `{card}`"),
        Draw::Spice(card) => format!("the spice card `{card}`"),
        Draw::Storm(card) => format!("the storm card {card}"),
        Draw::Blind(pick) => format!("the blind pick `{pick}`"),
        Draw::FaceDancer(leader) => format!("the Face Dancer `{leader}`"),
        Draw::Row(card) => format!("the card `{card}` for the auction row"),
        Draw::TechToken(token) => format!("the Tech Token `{token}`"),
        _ => "an outcome".into(),
    }
}

/// The file and the place in it that a failure points at.
pub fn place<'a>(scenario: &'a Scenario, failure: &'a Failure) -> (&'a TextFile, Span) {
    match (&failure.step, &failure.fault) {
        (Some(step), Fault::Differs { differences, .. }) if let Some(first) = differences.first() => {
            (&step.file, first.expected.span)
        }
        (Some(step), _) => (&step.file, step.span),
        (None, Fault::NotApplied(cites)) if let Some(first) = cites.first() => (&scenario.file, first.span),
        (None, Fault::Listed { .. }) => (&scenario.file, Span::default()),
        (None, _) => (&scenario.opening.file, scenario.opening.keys.first().map(|key| key.1).unwrap_or_default()),
    }
}

/// The differences to show for a case. If a shared step has so many that the earlier branches have used up
/// [`MOST_REPEATED`], these are only the first few, and come with the case that shows them all.
pub fn differences_shown<'a>(outcome: &CaseOutcome, failure: &'a Failure) -> (&'a [ValueDifference], Option<Case>) {
    let Fault::Differs { differences, .. } = &failure.fault else { return (&[], None) };
    let first_past = |most: usize| {
        let mut items = 0;
        differences.iter().position(|difference| {
            items += difference.expected.value.0.as_array().map_or(1, |list| list.len().max(1));
            items > most
        })
    };
    let repeats = outcome.fails_with.and_then(|first| outcome.case.branch?.checked_sub(first.branch?));
    let share = repeats.and_then(|repeats| MOST_REPEATED.checked_div(repeats));
    match share.and_then(first_past).and_then(|_| first_past(ALWAYS_REPEATED)) {
        Some(count) => (&differences[..count], outcome.fails_with),
        None => (differences, None),
    }
}

/// Each option as a step that plays it, with the ways in which it may vary. Of each verb, only the first few, unless `all`.
pub fn option_lines(faction: Faction, options: &[Choice], all: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for of_verb in options.chunk_by(|a, b| a.verb() == b.verb()) {
        let (shown, left_out) = of_verb.split_at(if all { of_verb.len() } else { of_verb.len().min(MOST_OPTIONS) });
        for (index, choice) in shown.iter().enumerate() {
            let step = write::act(faction, &choice.action);
            let is_repeated = shown[..index].last().is_some_and(|above| above.ranges == choice.ranges);
            let ranges = if is_repeated { "likewise".into() } else { joined(&choice.ranges, "; ") };
            if choice.ranges.is_empty() {
                lines.push(step);
            } else if step.len() + ranges.len() + 8 <= width() {
                lines.push(format!("{step}  {}", paint(FAINT, format!("# {ranges}"))));
            } else {
                lines.push(step);
                lines.extend(wrapped(&ranges, width() - 8).iter().map(|line| paint(FAINT, format!("  # {line}"))));
            }
        }
        if !left_out.is_empty() {
            let more = counted(left_out.len(), "more form");
            lines.push(paint(FAINT, format!("and {more} of `{}`", of_verb[0].verb())));
        }
    }
    lines
}

/// A rule's id and graded pages, then its words, as lines in colour.
pub fn rule_lines(id: &str, sources: &Sources) -> Vec<String> {
    let name = paint(STRONG, printable(id));
    let Some(clause) = sources.clause(id) else { return vec![name] };
    let words = wrapped(&clause.says, width() - 6).into_iter().map(|line| format!("  {line}"));
    [format!("{name}  {}", paint(PLACE, printable(&clause.pages())))].into_iter().chain(words).collect()
}

/// The whole account of a failed case, in colour, without a heading that names the case.
pub fn describe(scenario: &Scenario, outcome: &CaseOutcome, failure: &Failure, sources: &Sources) -> String {
    let mut text = FailureText { sources, lines: Vec::new(), rules_shown: BTreeSet::new() };
    text.lines.push(printable(&scenario.title).into_owned());
    let (file, span) = place(scenario, failure);
    let step = failure.step.as_ref().map(|step| step_name(scenario, outcome, step)).unwrap_or_default();
    text.lines.push(format!("{}{step}", paint(PLACE, file.place(span))));
    text.particulars(scenario, outcome, failure);
    text.rules("cited:", scenario.cites.iter().map(|cite| cite.rule.0.as_str()));
    if !outcome.provisional.is_empty() {
        text.lines.push(format!("{} {}", paint(DOUBTFUL, "provisional:"), joined(&outcome.provisional, ", ")));
    }
    joined(text.lines.iter().map(|line| format!("  {line}")), "\n")
}

/// The lines of [`describe`] between the place of the failure and the cited rules.
pub fn particulars(scenario: &Scenario, outcome: &CaseOutcome, failure: &Failure, sources: &Sources) -> Vec<String> {
    let mut text = FailureText { sources, lines: Vec::new(), rules_shown: BTreeSet::new() };
    text.particulars(scenario, outcome, failure);
    text.lines
}

/// The headline and details of a fault alone, in colour, for a step that is in no file.
pub fn describe_step(failure: &Failure, history: &CaseHistory, sources: &Sources) -> String {
    let lines = vec![paint(BAD.bold(), headline(&failure.fault))];
    let mut text = FailureText { sources, lines, rules_shown: BTreeSet::new() };
    text.fault(failure, history);
    text.lines.join("\n")
}

fn step_name(scenario: &Scenario, outcome: &CaseOutcome, step: &ScriptStep) -> String {
    let is_it = |other: &ScriptStep| other.span == step.span;
    match scenario.branch(outcome.case) {
        _ if !Arc::ptr_eq(&step.file, &scenario.file) => format!(", step {}, reached through `from`", step.number),
        Some(branch) if branch.steps.iter().any(is_it) => format!(", step {} of {}", step.number, quoted(&branch.name)),
        _ => format!(", step {}", step.number),
    }
}

struct FailureText<'a> {
    sources: &'a Sources,
    lines: Vec<String>,
    /// The rules whose text has been printed for this failure, so that none is printed twice.
    rules_shown: BTreeSet<String>,
}

impl FailureText<'_> {
    fn particulars(&mut self, scenario: &Scenario, outcome: &CaseOutcome, failure: &Failure) {
        if let Some(step) = failure.step.as_ref().filter(|_| !matches!(failure.fault, Fault::Differs { .. })) {
            let written = step.file.slice(step.file.line_around(step.span)).trim();
            self.lines.push(format!("  {}", printable(&written.chars().take(MOST_QUOTED).collect::<String>())));
        }
        self.lines.push(paint(BAD.bold(), headline(&failure.fault)));
        match (&failure.fault, differences_shown(outcome, failure)) {
            (Fault::Differs { at, .. }, (some, Some(first))) => {
                self.differs(at, some, failure.step.as_ref());
                let first = scenario.case_name(first);
                self.lines.push(format!("the step is shared, and all that differs is shown for {first}"));
            }
            _ => self.fault(failure, &outcome.history),
        }
    }

    fn section(&mut self, heading: &str, lines: Vec<String>) {
        if !lines.is_empty() {
            self.lines.push(heading.to_owned());
            self.lines.extend(lines.iter().map(|line| format!("  {line}")));
        }
    }

    fn rules<'r>(&mut self, heading: &str, ids: impl IntoIterator<Item = &'r str>) {
        let mut lines = Vec::new();
        let mut listed = BTreeSet::new();
        for id in ids.into_iter().filter(|&id| listed.insert(id)) {
            let wanted = if self.rules_shown.insert(id.to_owned()) { usize::MAX } else { 1 };
            lines.extend(rule_lines(id, self.sources).into_iter().take(wanted));
        }
        self.section(heading, lines);
    }

    fn point(&mut self, at: &GamePoint) {
        self.lines.push(format!("at {at}"));
    }

    fn refusal(&mut self, at: &GamePoint, refusal: &ReportedRefusal) {
        self.point(at);
        self.rules("refused under:", refusal.rules.iter().map(|rule| rule.id()));
    }

    fn fault(&mut self, failure: &Failure, history: &CaseHistory) {
        match &failure.fault {
            Fault::Differs { at, differences } => self.differs(at, differences, failure.step.as_ref()),
            Fault::Refused { began, at, faction, refusal, options, note } => {
                if let Some(RefusalNote::MissedWindow(missed)) = note {
                    self.lines.extend(missed_window::lines(missed));
                }
                if (began.turn, began.phase) != (at.turn, at.phase) {
                    self.lines.push(format!("the step began at {began}"));
                }
                self.refusal(at, refusal);
                options.iter().for_each(|options| self.options(*faction, options));
            }
            Fault::Accepted { at, wanted } => {
                self.point(at);
                self.rules("it must be refused under:", wanted.iter().map(|rule| rule.0.as_str()));
            }
            Fault::NotStopped { rules, .. } => {
                self.rules("it must be refused under:", rules.iter().map(|rule| rule.id()))
            }
            Fault::OtherRule { at, refusal, wanted } => {
                self.refusal(at, refusal);
                self.rules("the step names:", wanted.iter().map(|rule| rule.0.as_str()));
            }
            Fault::OtherGrounds { unmet, applied } => {
                let rules = unmet.applies.iter().chain(&unmet.without).filter_map(|ground| match ground {
                    Ground::Rule(rule) => Some(rule.0.as_str()),
                    Ground::Question(_) => None,
                });
                self.rules("at stake:", rules);
                self.section("this step applied:", wrapped(&joined(applied, ", "), width() - 4));
                self.lines.push("what waits behind a window counts at the step that lets it go by".into());
            }
            Fault::Stopped { at, why: IdleStop::Refused(_, _, refusal), .. } => self.refusal(at, refusal),
            Fault::Stopped { at, options, .. } => {
                self.point(at);
                options.iter().for_each(|(faction, options)| self.options(*faction, options));
            }
            Fault::NoWindow { at, .. } => self.point(at),
            Fault::OutOfStep { ours, theirs } => {
                self.point(theirs);
                self.lines.push(format!("our engine has come to {ours}"));
            }
            Fault::NotApplied(_) => {
                self.section("this case applied:", wrapped(&joined(&history.applied, ", "), width() - 4));
            }
            Fault::Violation(violation) => self.verbatim(&violation.detail),
            Fault::EngineError(error) => self.verbatim(&error.to_string()),
            Fault::Misdeal(_) | Fault::NoLongerFails | Fault::Listed { .. } | Fault::Unchanged(_) => {}
        }
    }

    fn verbatim(&mut self, text: &str) {
        self.lines.extend(text.lines().map(|line| format!("  {}", printable(line))));
    }

    fn differs(&mut self, at: &GamePoint, differences: &[ValueDifference], step: Option<&ScriptStep>) {
        self.point(at);
        self.differences(differences, step);
        let secrets = differences.iter().filter(|it| it.actual.is_hidden() || it.expected.value.is_hidden());
        self.rules("known or hidden under:", secrets.flat_map(|it| &it.rules).map(|rule| rule.id()));
    }

    fn differences(&mut self, differences: &[ValueDifference], step: Option<&ScriptStep>) {
        for block in differences.chunk_by(|a, b| a.expected.viewer == b.expected.viewer) {
            let lines = block.iter().flat_map(|it| {
                let line = step.filter(|_| differences.len() > 1).map(|step| step.file.line(it.expected.span));
                let [expected, actual] = diff_lines(it);
                [expected + &line.map(|line| paint(FAINT, format!("  # line {line}"))).unwrap_or_default(), actual]
            });
            let whose = match block[0].expected.viewer {
                dune_engine::Viewer::Public => "the public view".into(),
                viewer => format!("the view of {viewer}"),
            };
            let heading = format!("in {whose} ({}, {}):", paint(BAD, "- expected"), paint(GOOD, "+ actual"));
            self.section(&heading, lines.collect());
        }
    }

    fn options(&mut self, faction: Faction, options: &[Choice]) {
        let (any_time, answers): (Vec<Choice>, Vec<Choice>) =
            options.iter().cloned().partition(|it| it.action.is_any_time());
        let mut lines = option_lines(faction, &answers, false);
        let verbs: BTreeSet<Verb> = any_time.iter().map(|choice| choice.verb()).collect();
        if !verbs.is_empty() {
            lines.push(format!("any-time verbs: {}", joined(verbs, ", ")));
        }
        if lines.is_empty() {
            self.lines.push(format!("{faction} had nothing to do there"));
        }
        self.section(&format!("{faction} could have played:"), lines);
    }
}

/// The expected line and the actual one, with the words that differ in bold.
pub fn diff_lines(difference: &ValueDifference) -> [String; 2] {
    let path = write::short_path(&difference.expected);
    let [old, new] =
        [&difference.expected.value, &difference.actual].map(|it| write::view_value(&difference.expected.path, it));
    let [old, new] = diff::by_words(&old, &new);
    [paint(BAD, format!("- {path}: ")) + &old, paint(GOOD, format!("+ {path}: ")) + &new]
}
