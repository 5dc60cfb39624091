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

/// The actor loses nothing by its action that it would have kept by doing nothing.
pub fn kept<G: GameUnderTest>(way: &WayAhead<G>, after: &G) -> Result<(), Violation> {
    let Some((faction, action)) = way.accepted else { return Ok(()) };
    let is_committed = [way.before, after].iter().any(|game| game.game().is_committed(faction));
    // Where a storm dial sends the storm is up to the other dialer as well.
    if !is_committed || matches!(action, Action::Dial(_)) {
        return Ok(());
    }
    // A decision cannot go by, so what a committed faction would have lost in the windows after it is not known. Only
    // a promise, disclosure or bid that it loses at once is put down to its action.
    let is_decision = way.before.prompt().is_some_and(|prompt| prompt.kind() == PromptKind::Decision);
    let is_cut_short = is_decision && way.before.game().is_committed(faction);
    let legs = if is_cut_short { 1 } else { way.legs.len() };
    let lost = losses(way, legs, faction);
    if lost.is_empty() || !way.before.commitments_bind() {
        return Ok(());
    }
    let idle = WayAhead::walk(way.before, None)?;
    let lost_anyway = losses(&idle, idle.legs.len(), faction);
    let is_excused = |loss: &Loss| lost_anyway.contains(loss) || (is_cut_short && *loss == Loss::DeclaredAction);
    match lost.into_iter().find(|loss| !is_excused(loss)) {
        Some(loss) => Err(Violation::new(Check::Commitments, format!("commitments.{faction}"), loss.to_string())),
        None => Ok(()),
    }
}

/// Each commitment that the faction loses in so many legs of the way, or by the end of the phase if that comes first.
fn losses<G: GameUnderTest>(way: &WayAhead<G>, legs: usize, faction: Faction) -> Vec<Loss> {
    let mut losses = Vec::new();
    let legs = || way.legs.iter().take(legs);
    if legs().flat_map(|leg| &leg.events).any(|event| event.what == Happening::Lapsed { faction }) {
        losses.push(Loss::DeclaredAction);
    }
    let phase_ends = legs().position(|leg| leg.prompt.is_none_or(|prompt| prompt.name == PromptName::PhaseStart));
    let end = way.game_after(phase_ends.unwrap_or(legs().count().saturating_sub(1)));
    // A new turn ends every promise.
    if end.game().turn() == way.before.game().turn() {
        losses.extend(way.before.game().commitments_lost(faction, end.game()).into_iter().map(Loss::Commitment));
    }
    losses
}
