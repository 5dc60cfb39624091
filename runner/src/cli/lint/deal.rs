//! Cards that a file's own `deal` names and that no case of it draws.

use std::collections::BTreeSet;

use crate::{
    input::{diagnostic::Diagnostic, text::counted, yaml::Node},
    report::failure::drawn,
    run::{
        draws::{DealList, DealSlot, lists},
        outcome::CaseOutcome,
    },
    scenario::{Scenario, format::names::FACTIONS, items},
};

/// One finding for each list, at the first card of it that is never drawn.
pub fn undrawn(scenario: &Scenario, root: &Node, outcomes: &[CaseOutcome]) -> Vec<Diagnostic> {
    let reached: BTreeSet<DealSlot> =
        outcomes.iter().flat_map(|outcome| outcome.history.draws.given.keys().copied()).collect();
    let finding = |(list, named): (DealList, Vec<_>)| {
        let own = written(root, list)?;
        let inherited = named.len().checked_sub(own.len())?;
        let positions = (inherited..).zip(own).filter(|(position, _)| !reached.contains(&(list, *position)));
        let mut undrawn = positions.filter_map(|(position, node)| Some((named[position]?, node.span)));
        let (first, span) = undrawn.next()?;
        let (message, span) = match undrawn.enumerate().last() {
            None => (format!("{} is never drawn", drawn(first)), span),
            Some((index, (_, last))) => (
                format!("{} and {} after it are never drawn", drawn(first), counted(index + 1, "other")),
                span.to(last),
            ),
        };
        let help = "every case ends before that draw: shorten the list, or play on to it".to_owned();
        Some(Diagnostic::at(&scenario.file, span, message).help(help))
    };
    lists(&scenario.opening.start.deal).into_iter().filter_map(finding).collect()
}

/// The items of a deal list that are written in this file. In the whole list they come after those that `from` brings.
fn written<'n, 'a>(root: &'n Node<'a>, list: DealList) -> Option<&'n [Node<'a>]> {
    let (key, faction) = list.keys();
    let node = root.get("start").unwrap_or(root).get("deal")?.get(key)?;
    let Some(faction) = faction else { return Some(items(node)) };
    let entry = node.entries().iter().find(|entry| FACTIONS.id_of(&entry.key) == Some(faction.id()))?;
    Some(items(&entry.value))
}
