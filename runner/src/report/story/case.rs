//! Tells the cases of a file from start to verdict. The steps that branches share are told once.

use std::collections::BTreeMap;

use dune_engine::{Mode, Question, Ruling, Set};

use super::{narrator::Narrator, perspective::Perspective, rulings::other_options, view_text::whole_view};
use crate::{
    input::text::{joined, printable, quoted},
    report::{
        failure::{describe_step, provisional_mark, rule_lines},
        style::{BAD, DOUBTFUL, GOOD, STRONG, paint, say},
    },
    run::{
        outcome::{CaseOutcome, CaseVerdict, Scene, StepRecord},
        scenes::{Cutter, Horizon, windows_before},
    },
    scenario::{
        Scenario,
        rulings::{self, Departure, RulingSet},
    },
    sources::Sources,
};

/// Prints the story of a file a case at a time, as they are played.
pub struct Story<'a> {
    scenario: &'a Scenario,
    perspective: Perspective,
    foresight: Foresight,
    sources: &'a Sources,
    /// The game that is being told, with its narrator after the shared steps. There is none if a case ended in those
    /// steps, since every other branch then ends the same way.
    game: Option<(Mode, Option<(Narrator<'a>, Cutter)>)>,
}

/// What must be known of all the cases before the steps that they share can be told.
#[derive(Default)]
pub struct Foresight {
    /// The open questions on which any of them is provisional.
    provisional: Set<Question>,
    /// For each game, how far its branches go alike.
    horizons: BTreeMap<Mode, Horizon>,
    /// For each game, the options other than our defaults that any of its cases meets.
    other_options: BTreeMap<Mode, Vec<Ruling>>,
}

impl Foresight {
    /// Takes in a case that was recorded with its events.
    pub fn add(&mut self, scenario: &Scenario, outcome: &CaseOutcome, table: &[Departure]) {
        self.provisional = outcome.provisional.iter().copied().chain(self.provisional).collect();
        let horizon = Horizon::before(&outcome.history.record.own);
        self.horizons.entry(outcome.case.game).and_modify(|it| *it = it.nearer(horizon)).or_insert(horizon);
        let options = self.other_options.entry(outcome.case.game).or_default();
        let more = other_options(scenario, outcome, table).into_iter().filter(|it| !options.contains(it));
        options.extend(Vec::from_iter(more));
    }
}

fn paragraph(lines: Vec<String>) {
    say(format!("\n{}", lines.join("\n")));
}

fn tell_steps(narrator: &mut Narrator, outcome: &CaseOutcome, steps: &[StepRecord], scenes: &[Scene]) {
    let failures: Vec<_> = outcome.failures().collect();
    for (record, scenes) in steps.iter().zip(scenes.split_inclusive(Scene::is_the_steps_own)) {
        paragraph(narrator.tell(record, scenes, &failures));
    }
}

impl<'a> Story<'a> {
    /// Prints the title, and the rules that the story cannot show.
    pub fn begin(
        scenario: &'a Scenario,
        table: Option<&RulingSet>,
        perspective: Perspective,
        foresight: Foresight,
        sources: &'a Sources,
    ) -> Self {
        say(paint(STRONG, printable(&scenario.title)));
        if let Some(table) = table {
            say(format!("Played under the rulings {}, but for any of its own.", quoted(&table.title)));
        }
        let untraced = scenario.untraced_rules();
        if !untraced.is_empty() {
            say("The engine does not name these untraced rules, so no step below shows them:");
            untraced.iter().flat_map(|id| rule_lines(&id.0, sources)).for_each(|line| say(format!("  {line}")));
        }
        Story { scenario, perspective, foresight, sources, game: None }
    }

    /// Tells the next case, which must have been recorded with `Recording::Views`.
    pub fn tell(&mut self, outcome: &CaseOutcome) {
        if self.game.as_ref().is_none_or(|(game, _)| *game != outcome.case.game) {
            self.game = Some((outcome.case.game, Some(self.tell_shared(outcome))));
        }
        let Some((_, trunk)) = &mut self.game else { return };
        let own = &outcome.history.record.own;
        let Some((mut narrator, mut cutter)) = (if own.is_empty() { trunk.take() } else { trunk.clone() }) else {
            return;
        };
        if let Some(branch) = self.scenario.branch(outcome.case).filter(|_| !own.is_empty()) {
            paragraph(vec![paint(STRONG.underline(), format!("Branch {}", quoted(&branch.name)))]);
        }
        tell_steps(&mut narrator, outcome, own, &cutter.cut(own, &Horizon::END, &outcome.history.left_open));
        paragraph(self.verdict(outcome, &narrator));
    }

    fn tell_shared(&self, outcome: &CaseOutcome) -> (Narrator<'a>, Cutter) {
        let seats =
            self.scenario.opening.start.factions.iter().map(|(faction, circle)| format!("{faction} ({circle})"));
        let whose = self.perspective.0.map(|viewer| format!("Told as {viewer} knows it."));
        let game = format!("The {} game, with their circles: {}.", outcome.case.game, joined(seats, ", "));
        let other_options = self.foresight.other_options.get(&outcome.case.game).cloned().unwrap_or_default();
        let written = other_options.iter().map(|&ruling| format!("`{}`", rulings::written(ruling)));
        let ruled =
            (!other_options.is_empty()).then(|| format!("It departs from our defaults: {}.", joined(written, ", ")));
        paragraph([game].into_iter().chain(ruled).chain(whose).collect());

        let mut narrator = Narrator::new(self.sources, self.perspective, self.foresight.provisional, other_options);
        let (record, mut cutter) = (&outcome.history.record, Cutter::default());
        let horizon = self.foresight.horizons.get(&outcome.case.game).unwrap_or(&Horizon::END);
        let scenes = cutter.cut(&record.shared, horizon, windows_before(&record.own, &outcome.history.left_open));
        tell_steps(&mut narrator, outcome, &record.shared, &scenes);
        (narrator, cutter)
    }

    fn verdict(&self, outcome: &CaseOutcome, narrator: &Narrator) -> Vec<String> {
        let &Story { scenario, perspective, sources, .. } = self;
        let name = scenario.case_name(outcome.case);
        let (heading, failure) = match &outcome.verdict {
            CaseVerdict::Failed(failure) => (format!("{} {name}", paint(BAD.bold(), "FAIL")), failure),
            CaseVerdict::KnownFailure { why, failure } => {
                (format!("{} {name}: {}", paint(DOUBTFUL, "known failure"), printable(why)), failure)
            }
            CaseVerdict::Differs { failure, .. } => {
                let why = outcome.verdict.why().unwrap_or_default();
                (format!("{} {name} under {why}", paint(DOUBTFUL, "differs")), failure)
            }
            CaseVerdict::Passed => {
                // Whether a question matters can turn on a secret, so only a reader who knows them all is told.
                let mark = if perspective.0.is_none() { provisional_mark(outcome) } else { String::new() };
                return vec![format!("{} {name}{mark}", paint(GOOD, "pass"))];
            }
            CaseVerdict::Skipped(lack) => {
                return vec![format!("{} {name}: {}", paint(DOUBTFUL, "skipped"), printable(lack))];
            }
        };
        let account = match perspective.failure(failure) {
            Some(failure) => describe_step(&failure, &outcome.history, sources),
            None => "the cause is not for this viewer to know: leave out `--as` to see it".into(),
        };
        let mut lines = vec![heading];
        lines.extend(account.lines().map(|line| format!("  {line}")));
        if outcome.history.record.last().is_some() {
            lines.push(String::new());
            lines.push(match perspective.0 {
                Some(viewer) => format!("The whole view of {viewer} there:"),
                None => "The whole view there, with all that any faction knows:".into(),
            });
            lines.extend(whole_view(&narrator.view()).iter().map(|line| format!("  {line}")));
        }
        lines
    }
}
