//! Commitments are kept: no faction's own action costs it a promise, a disclosure or an action that it has declared.
//!
//! The engine refuses such an action by trying it on a copy. This check looks instead at what really follows it.

use std::fmt;

use dune_engine::{Action, Faction, Happening, PromptKind, PromptName, Rule};

use super::{
    game_under_test::GameUnderTest,
    violation::{Check, Violation},
    way_ahead::WayAhead,
};

#[derive(PartialEq)]
enum Loss {
    DeclaredAction,
    /// A commitment under this clause.
    Commitment(Rule),
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DeclaredAction => f.write_str("an action that it had declared was dropped"),
            Self::Commitment(rule) => write!(f, "it can no longer do what it is bound to by {rule}"),
        }
    }
}

/// What the actor loses on the way ahead, it would have lost without its action too.
pub fn kept<G: GameUnderTest>(way: &WayAhead<G>, after: &G) -> Result<(), Violation> {
    let Some((faction, action)) = way.accepted else { return Ok(()) };
    // Where a storm dial sends the storm is up to the other dialer as well.
    let is_committed = [way.before, after].iter().any(|game| game.game().is_committed(faction));
    if !is_committed || matches!(action, Action::Dial(_)) {
        return Ok(());
    }
    // A decision cannot go by, so it is not known whether an action that waits beneath it would have been dropped anyway.
    let is_decision = way.before.prompt().is_some_and(|prompt| prompt.kind() == PromptKind::Decision);
    let mut lost = losses(way, faction);
    lost.retain(|loss| !(*loss == Loss::DeclaredAction && is_decision && way.before.game().is_committed(faction)));
    if lost.is_empty() || !way.before.commitments_bind() {
        return Ok(());
    }
    let lost_anyway = losses(&WayAhead::walk(way.before, None)?, faction);
    match lost.into_iter().find(|loss| !lost_anyway.contains(loss)) {
        Some(loss) => Err(Violation::new(Check::Commitments, format!("commitments.{faction}"), loss.to_string())),
        None => Ok(()),
    }
}

/// Each commitment that the faction has lost by the end of the way, or of the phase if that comes first.
fn losses<G: GameUnderTest>(way: &WayAhead<G>, faction: Faction) -> Vec<Loss> {
    let mut losses = Vec::new();
    if way.legs.iter().flat_map(|leg| &leg.events).any(|event| event.what == Happening::Lapsed { faction }) {
        losses.push(Loss::DeclaredAction);
    }
    let ends_there = |leg: &usize| way.legs[*leg].prompt.is_none_or(|prompt| prompt.name == PromptName::PhaseStart);
    let legs = 0..way.legs.len();
    let end = way.game_after(legs.clone().find(ends_there).or(legs.last()).unwrap_or(0));
    let lost = way.before.game().commitments_lost(faction, end.game());
    losses.extend(lost.into_iter().map(Loss::Commitment));
    losses
}
