//! Warns of cases that pass only because of a card that the file's `deal` does not name.

use crate::{
    input::{diagnostic::Diagnostic, text::joined},
    report::failure::{drawn, place},
    run::{
        outcome::CaseOutcome,
        reliance::{self, Reliance},
    },
    scenario::Scenario,
};

/// One finding for each open draw that a case relies on, at the first step that needs it.
pub fn reliances(scenario: &Scenario, outcomes: &[CaseOutcome]) -> Vec<Diagnostic> {
    reliance::reliances(scenario, outcomes).into_iter().map(|reliance| finding(scenario, reliance)).collect()
}

fn finding(scenario: &Scenario, Reliance { slot: (list, position), draw, failure }: Reliance) -> Diagnostic {
    let (_, span) = place(scenario, &failure);
    let (key, faction) = list.keys();
    let path = joined(["deal", key].into_iter().chain(faction.map(|faction| faction.id())), ".");
    let inherited = if scenario.is_continuation() { ", counting what `from` brings" } else { "" };
    Diagnostic::at(&scenario.file, span, format!("this passes only because open chance gave {}", drawn(draw))).help(
        format!(
            "name it as item {} of `{path}`{inherited}; if open chance is the point, end that list with `any` there",
            position + 1
        ),
    )
}
