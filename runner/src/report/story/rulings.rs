//! The open questions on which a case departs from our defaults. A rule's paraphrase states the default, so a story must
//! say where it does not hold.

use dune_engine::Ruling;

use crate::{
    run::outcome::CaseOutcome,
    scenario::{
        Scenario,
        rulings::{self, Departure},
    },
};

/// The options other than our default under which a case is played: all of its own, and those of the table's that it met.
pub fn other_options(scenario: &Scenario, outcome: &CaseOutcome, table: &[Departure]) -> Vec<Ruling> {
    let (own, history) = (scenario.start(outcome.case.game), &outcome.history);
    let mut played = rulings::under(own.clone(), table).rulings;
    played.retain(|ruling| {
        let question = ruling.question();
        let was_met = history.read.contains(question) || history.assumed.contains(&question);
        question.default_in(own.game) != Some(*ruling) && (own.rulings.contains(ruling) || was_met)
    });
    played
}
