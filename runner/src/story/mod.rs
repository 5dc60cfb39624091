//! Tells what was recorded of a game in a player's words, for everyone or for one viewer. It never plays a game.

pub mod case;
pub mod table;
pub mod values;

use std::collections::BTreeSet;

use dune_engine::{Action, Draw, Faction, Happening, PromptKind, Rule, Start, Viewer};

use crate::{
    engine::{Event, Position},
    mistake::Mistake,
    outcome::{Deed, Failure, Fault, Moment, StepRecord, Stop},
    report::{
        failure::{drawn, rule_lines},
        style::{DOUBTFUL, FAINT, PLACE, STRONG, paint, width},
    },
    scenario::{Step, StepKind, write},
    sources::Sources,
    text::{joined, printable},
    view::ViewTree,
};

/// The items with commas between them, on as few lines of `width` as hold them unbroken.
pub fn filled(items: impl IntoIterator<Item = impl ToString>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items.into_iter().map(|item| item.to_string()) {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() + 3 <= width => *line += &format!(", {item}"),
            Some(line) => {
                line.push(',');
                lines.push(item);
            }
            None => lines.push(item),
        }
    }
    lines
}

/// The lines in a column, with the label beside the first.
pub fn labelled(label: &str, lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    labels.zip(lines).map(|(label, line)| format!("  {}{line}", paint(FAINT, format!("{label:11}"))))
}

/// Whose knowledge is told: one viewer's, or all that there is to know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Eyes(pub Option<Viewer>);

impl Eyes {
    /// # Errors
    /// They are those of a faction that is not in this game.
    pub fn seated_in(self, start: &Start) -> Result<Eyes, Mistake> {
        let seated = || start.factions.iter().map(|&(faction, _)| faction);
        match self.0 {
            Some(Viewer::Faction(faction)) if seated().all(|own| own != faction) => {
                let help = format!("the factions in this game are {}", joined(seated(), ", "));
                Err(Mistake::new(format!("`{faction}` is not seated")).help(help))
            }
            _ => Ok(self),
        }
    }

    pub fn see(self, event: &Event) -> bool {
        self.0.is_none_or(|viewer| event.audience.includes(viewer))
    }

    /// Whether they know all that this viewer knows.
    pub fn share(self, viewer: impl Into<Viewer>) -> bool {
        let viewer = viewer.into();
        viewer == Viewer::Public || self.0.is_none_or(|own| own == viewer)
    }

    /// The events of these moments that they may know of.
    pub fn witness<'a>(self, moments: impl IntoIterator<Item = &'a Moment>) -> Vec<Happening> {
        let events = moments.into_iter().flat_map(|moment| &moment.events);
        events.filter(|event| self.see(event)).map(|event| event.what).collect()
    }

    /// An action that was accepted, without its arguments if they are secret.
    fn action(self, faction: Faction, action: &Action, moment: &Moment) -> String {
        let acted = Happening::Acted { faction, verb: action.verb() };
        if self.share(faction) || self.witness([moment]).contains(&acted) {
            write::act(faction, action)
        } else {
            format!("{faction} {}, in secret", action.verb())
        }
    }

    /// The step as it is written, less what they may not know.
    pub fn step(self, step: &Step, moments: &[Moment]) -> Vec<String> {
        match (&step.kind, moments.last()) {
            (StepKind::Act { faction, action }, Some(moment)) => vec![self.action(*faction, action, moment)],
            (StepKind::Act { faction, .. } | StepKind::Refused { faction, .. }, _) if !self.share(*faction) => {
                vec![format!("{faction} tries something, in secret")]
            }
            (StepKind::Expect(expected), _) => {
                let known: Vec<_> = expected.iter().filter(|it| self.share(it.viewer)).cloned().collect();
                let rest = (known.len() < expected.len()).then(|| paint(FAINT, "  # and values in other views"));
                write::step(&StepKind::Expect(known)).into_iter().chain(rest).collect()
            }
            (kind, _) => write::step(kind),
        }
    }

    /// The failure without what they may not know, if anything is left of it.
    pub fn failure(self, failure: &Failure) -> Option<Failure> {
        let mut known = failure.clone();
        let may_know = match (&mut known.fault, failure.step.as_ref().map(|step| &step.kind)) {
            (Fault::Differs { differences, .. }, _) => {
                differences.retain(|it| self.share(it.expected.viewer));
                !differences.is_empty()
            }
            (Fault::Misdeal(_) | Fault::Breach(_) | Fault::NotApplied(_) | Fault::OtherGrounds { .. }, _) => {
                self.0.is_none()
            }
            (Fault::Stopped { why: Stop::Refused(faction, ..), .. }, _) => self.share(*faction),
            (Fault::Stopped { options, .. }, _) => {
                options.retain(|(faction, _)| self.share(*faction));
                true
            }
            (_, Some(StepKind::Act { faction, .. } | StepKind::Refused { faction, .. })) => self.share(*faction),
            _ => true,
        };
        may_know.then_some(known)
    }
}

/// The rules that these events applied, each once, in the order in which they came.
pub fn rules_of(events: &[Happening]) -> Vec<Rule> {
    let mut seen = BTreeSet::new();
    let rules = events.iter().filter_map(|event| if let Happening::Applied(rule) = event { Some(*rule) } else { None });
    rules.filter(|&rule| seen.insert(rule)).collect()
}

/// What chance gave in these events, a line for each deck or hand.
pub fn chance_of(events: &[Happening]) -> Vec<String> {
    let mut lines: Vec<(String, Vec<String>)> = Vec::new();
    for event in events {
        let (from, card) = match *event {
            Happening::Drew { draw: Draw::Traitor(faction, leader), .. } => {
                (format!("traitor cards of {faction}"), leader.to_string())
            }
            Happening::Drew { draw: Draw::Hand(faction, card), .. } => {
                (format!("starting hand of {faction}"), card.to_string())
            }
            Happening::Drew { draw: Draw::Treachery(card), .. } => ("treachery deck".into(), card.to_string()),
            Happening::Drew { draw: Draw::Spice(card), .. } => ("spice deck".into(), card.to_string()),
            Happening::Drew { draw, .. } => ("drawn".into(), drawn(draw)),
            Happening::Foresaw { draw, .. } => ("foreseen".into(), drawn(draw)),
            _ => continue,
        };
        match lines.iter_mut().find(|(own, _)| *own == from) {
            Some((_, cards)) => cards.push(card),
            None => lines.push((from, vec![card])),
        }
    }
    lines.iter().map(|(from, cards)| format!("{from}: {}", cards.join(", "))).collect()
}

/// `set-up, traitors`, `turn 2, bidding`.
fn phase_of(at: &Position) -> String {
    if at.turn == 0 { format!("set-up, {}", at.phase) } else { format!("turn {}, {}", at.turn, at.phase) }
}

/// Tells the steps of one case in turn. A copy tells a branch.
#[derive(Clone)]
pub struct Teller<'a> {
    sources: &'a Sources,
    eyes: Eyes,
    /// The table after the last moment told.
    known: Option<ViewTree>,
    /// A rule's words are given once.
    worded: BTreeSet<Rule>,
}

impl<'a> Teller<'a> {
    pub fn new(sources: &'a Sources, eyes: Eyes) -> Self {
        Teller { sources, eyes, known: None, worded: BTreeSet::new() }
    }

    /// The lines that tell a step, which must have been recorded with every moment's views.
    pub fn tell(&mut self, record: &StepRecord) -> Vec<String> {
        let Some(step) = &record.step else {
            let mut lines = vec![paint(STRONG, "the game is set up")];
            lines.extend(self.passage(&record.moments, false).into_iter().skip(1));
            return lines;
        };
        let mut lines: Vec<String> = self.eyes.step(step, &record.moments).iter().map(|it| paint(STRONG, it)).collect();
        let heading = format!("{}, step {}", paint(PLACE, step.file.place(step.span)), step.number);
        lines.insert(0, heading);
        if matches!(step.kind, StepKind::Refused { faction, .. } if !self.eyes.share(faction)) {
            return lines;
        }

        let real = self.known.clone();
        let is_idle = |moment: &Moment| matches!(moment.what, Deed::WentBy | Deed::Idled(..));
        let together =
            |a: &Moment, b: &Moment| is_idle(a) && is_idle(b) && (a.at.turn, a.at.phase) == (b.at.turn, b.at.phase);
        // Windows that are open when a step begins mostly hold up the action before it, whose effect comes now.
        let is_window = |moment: &&Moment| is_idle(moment) && moment.at.kind() == Some(PromptKind::Window);
        let (pending, rest) = record.moments.split_at(record.moments.iter().take_while(is_window).count());
        lines.extend(self.passage(pending, true));
        for moments in rest.chunk_by(together) {
            lines.extend(self.passage(moments, !matches!(step.kind, StepKind::Until(_))));
        }
        if record.moments.iter().any(|moment| moment.on_copy) {
            self.known = real;
        }
        if matches!(&step.kind, StepKind::Expect(expected) if expected.iter().all(|it| self.eyes.share(it.viewer))) {
            let of_events = rules_of(&Eyes(None).witness(&record.moments));
            let of_views = record.applied.iter().copied().filter(|rule| !of_events.contains(rule));
            let rules = self.rules(of_views, true);
            lines.extend((!rules.is_empty()).then(|| "  the views that it read".into()));
            lines.extend(labelled("rules", rules).map(|line| format!("  {line}")));
        }
        if matches!(step.kind, StepKind::Act { .. }) && record.after.kind() == Some(PromptKind::Window) {
            lines.push(format!("  then {}", record.after));
        }
        lines
    }

    /// One scripted action, or all that went by or was idly played within one phase.
    fn passage(&mut self, moments: &[Moment], with_words: bool) -> Vec<String> {
        let (Some(first), Some(last)) = (moments.first(), moments.last()) else { return Vec::new() };
        let heading = match first.what {
            Deed::Acted(..) | Deed::Refused(..) => first.at.to_string(),
            _ => phase_of(&first.at),
        };
        let aside = if first.on_copy { " (on a copy of the game)" } else { "" };
        let mut lines = Vec::new();

        let went_by = |moment: &Moment| matches!(moment.what, Deed::WentBy);
        let name = |moment: &Moment| moment.at.prompt.map(|prompt| prompt.name);
        for run in moments.chunk_by(|a, b| (went_by(a) && went_by(b)) || name(a) == name(b)) {
            lines.extend(self.deeds(run));
        }

        let events = self.eyes.witness(moments);
        lines.extend(labelled("chance", chance_of(&events)));
        let known = ViewTree::known_to(self.eyes.0, &last.views);
        lines.extend(labelled("changed", self.known.iter().flat_map(|before| values::changes(before, &known))));
        self.known = Some(known);

        let mut questions: BTreeSet<_> =
            events.iter().filter_map(|it| if let Happening::Assumed(open) = it { Some(*open) } else { None }).collect();
        let mut rules = rules_of(&events);
        if let Deed::Refused(faction, _, refusal) = &last.what
            && self.eyes.share(*faction)
        {
            rules.extend(&refusal.rules);
            questions.extend(&refusal.questions);
        }
        lines.extend(labelled("rules", self.rules(rules, with_words)));
        let open = questions.iter().map(|question| format!("{question} {}", paint(DOUBTFUL, "(provisional)")));
        lines.extend(labelled("rests on", open));
        [format!("{heading}{}", paint(FAINT, aside))].into_iter().chain(lines).map(|line| format!("  {line}")).collect()
    }

    /// Windows that went by in a row, or the answers to prompts of one name.
    fn deeds(&self, run: &[Moment]) -> Vec<String> {
        let prompts = || run.iter().filter_map(|moment| moment.at.prompt);
        let (label, lines) = match run.first().map(|moment| &moment.what) {
            Some(Deed::WentBy) => {
                let windows = prompts().map(|prompt| match prompt.kind() {
                    PromptKind::Window => format!("{} ({})", prompt.name, joined(prompt.factions, " ")),
                    _ => "the start of the phase".into(),
                });
                ("went by", filled(windows, width() - 15))
            }
            Some(Deed::Idled(..)) => {
                let answers = run.iter().filter_map(|moment| match &moment.what {
                    Deed::Idled(faction, action) => Some(self.eyes.action(*faction, action, moment)),
                    _ => None,
                });
                let asked = prompts().next().map(|prompt| format!("at `{}`: ", prompt.name)).unwrap_or_default();
                let answers = answers.enumerate().map(|(n, it)| if n == 0 { format!("{asked}{it}") } else { it });
                ("idle play", filled(answers, width() - 15))
            }
            Some(Deed::Refused(faction, _, refusal)) if self.eyes.share(*faction) => {
                ("refused", vec![printable(&refusal.reason).into_owned()])
            }
            _ => return Vec::new(),
        };
        labelled(label, lines).collect()
    }

    fn rules(&mut self, rules: impl IntoIterator<Item = Rule>, with_words: bool) -> Vec<String> {
        let lines = |rule: Rule| {
            let wanted = if with_words && self.worded.insert(rule) { usize::MAX } else { 1 };
            rule_lines(rule.id(), self.sources).into_iter().take(wanted)
        };
        rules.into_iter().flat_map(lines).collect()
    }
}
