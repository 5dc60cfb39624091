//! The games of one scenario's page, as the value that `replay.js` reads.

use dune_engine::Ruling;
use serde_json::{Value, json};

use super::{
    failures::FailurePlace,
    files::{Files, file_name, shown},
    frames::view_id,
    shared_values::{Shared, SharedValues},
};
use crate::{
    input::text::printable,
    report::story::other_options,
    run::outcome::CaseOutcome,
    scenario::{
        Scenario,
        rulings::{self, Departure},
    },
};

/// Adds the games of a scenario to the shared values, which hold their frames already.
pub fn add(scenario: &Scenario, cases: &[CaseOutcome], table: &[Departure], shared: &mut SharedValues) -> Shared {
    let cases: Vec<_> = cases.iter().map(|outcome| case(scenario, outcome, table, shared)).collect();
    let brought = Files::of(scenario).brought.into_iter().map(|file| json!([file_name(file), shown(&file.text)]));
    let fields = [
        ("files", shared.value(&brought.collect())),
        ("seats", shared.value(&json!(scenario.opening.start.factions))),
        ("cited", shared.texts(scenario.cites.iter().map(|cite| &cite.rule.0))),
        ("cases", shared.list(&cases)),
    ];
    shared.map(&fields)
}

fn case(scenario: &Scenario, outcome: &CaseOutcome, table: &[Departure], shared: &mut SharedValues) -> Shared {
    let own_start = scenario.start(outcome.case.game);
    let ruling = |ruling: Ruling| {
        let is_own = rulings::rules_on(&own_start, ruling.question()) && own_start.rulings.contains(&ruling);
        json!({"question": ruling.question(), "option": ruling.name(), "isOwn": is_own})
    };
    let failure = FailurePlace::of(scenario, outcome).map(|it| json!({"step": it.step, "view": view_id(it.view)}));
    let standing = json!({
        "game": outcome.case.game.name(), "verdict": outcome.verdict.id(), "provisional": outcome.provisional,
        "why": outcome.verdict.why().as_deref().map(printable), "failure": failure,
        "rulings": Value::from_iter(other_options(scenario, outcome, table).into_iter().map(ruling)),
    });
    let branch = scenario.branch(outcome.case).map(|branch| printable(&branch.name));
    let parts = Vec::from_iter(outcome.history.scenes.iter().map(|kept| Shared(kept.0)));
    let fields = [
        ("branch", shared.value(&json!(branch))),
        ("standing", shared.value(&standing)),
        ("parts", shared.list(&parts)),
    ];
    shared.map(&fields)
}
