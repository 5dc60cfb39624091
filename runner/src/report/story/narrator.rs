//! Tells the recorded steps of a case, one at a time.

use std::{collections::BTreeSet, rc::Rc};

use dune_engine::{Happening, PromptKind, Question, Rule, Ruling, Set};

use super::{
    columns::{filled, labelled},
    events::{chance_of, rules_of},
    perspective::Perspective,
    sentences::Teller,
    values,
};
use crate::{
    input::text::{joined, printable},
    report::{
        failure::rule_lines,
        style::{DOUBTFUL, FAINT, PLACE, STRONG, paint, width, wrapped},
    },
    run::{
        engine::GamePoint,
        outcome::{Exchange, ExchangeKind, Failure, Scene, StepRecord},
        recorded_views::TableViews,
        view::ViewTree,
    },
    scenario::{StepKind, rulings},
    sources::Sources,
};

const LOOK_AHEAD: &str = "If nobody reacts:";

/// The turn and phase in words, such as `set-up, traitors` or `turn 2, bidding`.
fn phase_of(at: &GamePoint) -> String {
    if at.turn == 0 { format!("set-up, {}", at.phase) } else { format!("turn {}, {}", at.turn, at.phase) }
}

/// Tells the steps of one case in turn. It is cloned where the branches part, to tell each of them.
#[derive(Clone)]
pub struct Narrator<'a> {
    sources: &'a Sources,
    perspective: Perspective,
    /// The open questions on which a verdict turns.
    provisional: Set<Question>,
    /// The options other than our defaults under which the game is played.
    other_options: Vec<Ruling>,
    /// The view after the last exchange that was told, against which changes are found.
    known: Option<Rc<ViewTree>>,
    /// The views as far as the record has been read.
    views: TableViews,
    /// The rules whose text has been printed. Later mentions give only the id and pages.
    worded: BTreeSet<Rule>,
}

impl<'a> Narrator<'a> {
    pub fn new(
        sources: &'a Sources,
        perspective: Perspective,
        provisional: Set<Question>,
        other_options: Vec<Ruling>,
    ) -> Self {
        Narrator {
            sources,
            perspective,
            provisional,
            other_options,
            known: None,
            views: TableViews::default(),
            worded: BTreeSet::new(),
        }
    }

    /// The lines that tell a step, which must have been recorded with `Recording::Views`. `scenes` are the step's, and
    /// `failures` those of its case.
    pub fn tell(&mut self, record: &StepRecord, scenes: &[Scene], failures: &[&Failure]) -> Vec<String> {
        let sentences = scenes.iter().flat_map(|scene| {
            let aside = (scene.is_look_ahead && !scene.is_the_steps_own()).then_some(LOOK_AHEAD);
            let told = Teller::new(scene, failures).tell(self.perspective).sentences;
            wrapped(&joined(aside.into_iter().chain(told.iter().map(String::as_str)), " "), width() - 4)
        });
        let sentences = sentences.map(|line| format!("  {} {line}", paint(FAINT, ">"))).collect();
        let lines = self.step(record, sentences);
        self.views = record.views.clone();
        lines
    }

    /// What is known after the last step that was told.
    pub fn view(&self) -> ViewTree {
        self.views.known_to(self.perspective.0)
    }

    fn step(&mut self, record: &StepRecord, sentences: Vec<String>) -> Vec<String> {
        let Some(step) = &record.step else {
            let mut lines = vec![paint(STRONG, "the game is set up")];
            lines.extend(sentences);
            lines.extend(self.passage(&record.exchanges, false).into_iter().skip(1));
            return lines;
        };
        let mut lines: Vec<String> =
            self.perspective.step(step, &record.exchanges).iter().map(|it| paint(STRONG, it)).collect();
        let heading = format!("{}, step {}", paint(PLACE, step.file.place(step.span)), step.number);
        lines.insert(0, heading);
        lines.extend(sentences);
        if matches!(step.kind, StepKind::Refused { faction, .. } if !self.perspective.knows_all_of(faction)) {
            return lines;
        }

        let real = self.known.clone();
        let is_idle = |exchange: &Exchange| matches!(exchange.what, ExchangeKind::WentBy | ExchangeKind::Idled(..));
        let together =
            |a: &Exchange, b: &Exchange| is_idle(a) && is_idle(b) && (a.at.turn, a.at.phase) == (b.at.turn, b.at.phase);
        // Windows that are open when a step begins mostly belong to the previous action, which takes effect as they go
        // by. They are therefore told as a passage of their own.
        let is_window = |exchange: &&Exchange| is_idle(exchange) && exchange.at.kind() == Some(PromptKind::Window);
        let (pending, rest) = record.exchanges.split_at(record.exchanges.iter().take_while(is_window).count());
        lines.extend(self.passage(pending, true));
        for exchanges in rest.chunk_by(together) {
            lines.extend(self.passage(exchanges, !matches!(step.kind, StepKind::Until(_))));
        }
        if record.exchanges.iter().any(|exchange| exchange.on_copy) {
            self.known = real;
        }
        if matches!(&step.kind, StepKind::Expect(expected) if expected.iter().all(|it| self.perspective.knows_all_of(it.viewer)))
        {
            let of_events = rules_of(&Perspective(None).known_events(&record.exchanges));
            let of_views = record.applied.iter().copied().filter(|rule| !of_events.contains(rule));
            let rules = self.rules(of_views, true);
            lines.extend((!rules.is_empty()).then(|| "  the views that it read".into()));
            lines.extend(labelled("rules", rules).map(|line| format!("  {line}")));
        }
        if step.kind.acts() && record.after.kind() == Some(PromptKind::Window) {
            lines.push(format!("  then {}", record.after));
        }
        lines
    }

    /// The lines that tell a passage: one scripted action, or all that went by or was idly played within one phase.
    /// `with_words` adds the text of each rule that has not been printed yet.
    fn passage(&mut self, exchanges: &[Exchange], with_words: bool) -> Vec<String> {
        let (Some(first), Some(last)) = (exchanges.first(), exchanges.last()) else { return Vec::new() };
        let heading = match first.what {
            ExchangeKind::Acted(..) | ExchangeKind::Refused(..) => first.at.to_string(),
            _ => phase_of(&first.at),
        };
        let aside = if first.on_copy { " (on a copy of the game)" } else { "" };
        let mut lines = Vec::new();

        let went_by = |exchange: &Exchange| matches!(exchange.what, ExchangeKind::WentBy);
        let name = |exchange: &Exchange| exchange.at.prompt.map(|prompt| prompt.name);
        for run in exchanges.chunk_by(|a, b| (went_by(a) && went_by(b)) || name(a) == name(b)) {
            lines.extend(self.exchange_lines(run));
        }

        let events = self.perspective.known_events(exchanges);
        lines.extend(labelled("chance", chance_of(&events)));
        self.views = last.views.clone();
        let known = self.view();
        lines.extend(labelled("changed", self.known.iter().flat_map(|before| values::changes(before, &known))));
        self.known = Some(Rc::new(known));

        let mut questions: BTreeSet<_> =
            events.iter().filter_map(|it| if let Happening::Assumed(open) = it { Some(*open) } else { None }).collect();
        let mut rules = rules_of(&events);
        if let ExchangeKind::Refused(faction, _, refusal) = &last.what
            && self.perspective.knows_all_of(*faction)
        {
            rules.extend(&refusal.rules);
            questions.extend(&refusal.questions);
        }
        lines.extend(labelled("rules", self.rules(rules, with_words)));
        let open = questions.into_iter().map(|question| match self.provisional.contains(question) {
            true => format!("{question} {}", paint(DOUBTFUL, "(provisional)")),
            false => format!("{question} {}", paint(FAINT, "(an open question)")),
        });
        lines.extend(labelled("rests on", open));
        [format!("{heading}{}", paint(FAINT, aside))].into_iter().chain(lines).map(|line| format!("  {line}")).collect()
    }

    /// The lines for a run of exchanges: windows that went by in a row, or the answers to prompts of one name.
    fn exchange_lines(&self, run: &[Exchange]) -> Vec<String> {
        let prompts = || run.iter().filter_map(|exchange| exchange.at.prompt);
        let (label, lines) = match run.first().map(|exchange| &exchange.what) {
            Some(ExchangeKind::WentBy) => {
                let windows = prompts().map(|prompt| match prompt.kind() {
                    PromptKind::Window => format!("{} ({})", prompt.name, joined(prompt.factions, " ")),
                    _ => "the start of the phase".into(),
                });
                ("went by", filled(windows, width() - 15))
            }
            Some(ExchangeKind::Idled(..)) => {
                let answers = run.iter().filter_map(|exchange| match &exchange.what {
                    ExchangeKind::Idled(faction, action) => Some(self.perspective.action(*faction, action, exchange)),
                    _ => None,
                });
                let asked = prompts().next().map(|prompt| format!("at `{}`: ", prompt.name)).unwrap_or_default();
                let answers = answers.enumerate().map(|(n, it)| if n == 0 { format!("{asked}{it}") } else { it });
                ("idle play", filled(answers, width() - 15))
            }
            Some(ExchangeKind::Refused(faction, _, refusal)) if self.perspective.knows_all_of(*faction) => {
                ("refused", vec![printable(&refusal.reason).into_owned()])
            }
            _ => return Vec::new(),
        };
        labelled(label, lines).collect()
    }

    fn rules(&mut self, rules: impl IntoIterator<Item = Rule>, with_words: bool) -> Vec<String> {
        let lines = |rule: Rule| {
            let mut lines = rule_lines(rule.id(), self.sources);
            if !(with_words && self.worded.insert(rule)) {
                lines.truncate(1);
                return lines;
            }
            for &ruling in self.other_options.iter().filter(|it| self.sources.bears_on(it.question(), rule.id())) {
                let says = self.sources.option(ruling).map_or("", |option| &option.says);
                let note = format!("That is our default. Here `{}` holds: {says}", rulings::written(ruling));
                lines.extend(wrapped(&printable(&note), width() - 17).iter().map(|line| format!("  {line}")));
            }
            lines
        };
        rules.into_iter().flat_map(lines).collect()
    }
}
