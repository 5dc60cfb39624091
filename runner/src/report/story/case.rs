//! Tells the cases of a file from start to verdict. The steps that branches share are told once.

use dune_engine::{Mode, Question, Set};

use super::{narrator::Narrator, perspective::Perspective, view_text::whole_view};
use crate::{
    input::text::{joined, printable, quoted},
    report::{
        failure::{describe_step, provisional_mark, rule_lines},
        style::{BAD, DOUBTFUL, GOOD, STRONG, paint, say},
    },
    run::outcome::{CaseOutcome, CaseVerdict},
    scenario::{Scenario, rulings::RulingSet},
    sources::Sources,
};

/// Prints the story of a file a case at a time, as they are played.
pub struct Story<'a> {
    scenario: &'a Scenario,
    perspective: Perspective,
    /// The open questions on which any of the cases is provisional.
    provisional: Set<Question>,
    sources: &'a Sources,
    /// The game that is being told, with its narrator after the shared steps. There is none if a case ended in those
    /// steps, since every other branch then ends the same way.
    game: Option<(Mode, Option<Narrator<'a>>)>,
}

fn paragraph(lines: Vec<String>) {
    say(format!("\n{}", lines.join("\n")));
}

impl<'a> Story<'a> {
    /// Prints the title, and the rules that the story cannot show.
    pub fn begin(
        scenario: &'a Scenario,
        table: Option<&RulingSet>,
        perspective: Perspective,
        provisional: Set<Question>,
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
        Story { scenario, perspective, provisional, sources, game: None }
    }

    /// Tells the next case, which must have been recorded with `Recording::ExchangeViews`.
    pub fn tell(&mut self, outcome: &CaseOutcome) {
        if self.game.as_ref().is_none_or(|(game, _)| *game != outcome.case.game) {
            self.game = Some((outcome.case.game, Some(self.tell_shared(outcome))));
        }
        let Some((_, trunk)) = &mut self.game else { return };
        let own = &outcome.history.record.own;
        let Some(mut narrator) = (if own.is_empty() { trunk.take() } else { trunk.clone() }) else { return };
        if let Some(branch) = self.scenario.branch(outcome.case).filter(|_| !own.is_empty()) {
            paragraph(vec![paint(STRONG.underline(), format!("Branch {}", quoted(&branch.name)))]);
        }
        own.iter().for_each(|record| paragraph(narrator.tell(record)));
        paragraph(self.verdict(outcome, &narrator));
    }

    fn tell_shared(&self, outcome: &CaseOutcome) -> Narrator<'a> {
        let seats =
            self.scenario.opening.start.factions.iter().map(|(faction, circle)| format!("{faction} ({circle})"));
        let whose = self.perspective.0.map(|viewer| format!("Told as {viewer} knows it."));
        let game = format!("The {} game, with their circles: {}.", outcome.case.game, joined(seats, ", "));
        paragraph([game].into_iter().chain(whose).collect());

        let mut narrator = Narrator::new(self.sources, self.perspective, self.provisional);
        outcome.history.record.shared.iter().for_each(|record| paragraph(narrator.tell(record)));
        narrator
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
