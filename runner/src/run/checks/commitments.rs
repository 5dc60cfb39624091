//! Commitments are kept: no faction's own action costs it a promise, a disclosure or an action that it has declared.
//!
//! The engine refuses such an action by trying it on a copy. This check looks instead at what really follows it.

use dune_engine::{Action, Faction, Happening, PromptName};

use super::{
    game_under_test::GameUnderTest,
    violation::{Check, Violation},
    way_ahead::WayAhead,
};

/// What the actor loses on the way ahead, it would have lost without its action too.
pub fn kept<G: GameUnderTest>(way: &WayAhead<G>, after: &G) -> Result<(), Violation> {
    let Some((faction, action)) = way.accepted else { return Ok(()) };
    // Where a storm dial sends the storm is up to the other dialer as well.
    let is_committed = [way.before, after].iter().any(|game| game.game().is_committed(faction));
    if !is_committed || matches!(action, Action::Dial(_)) {
        return Ok(());
    }
    let lost = losses(way, faction);
    if lost.is_empty() || !way.before.commitments_bind() {
        return Ok(());
    }
    let lost_anyway = losses(&WayAhead::walk(way.before, None)?, faction);
    match lost.into_iter().find(|loss| !lost_anyway.contains(loss)) {
        Some(loss) => Err(Violation::new(Check::Commitments, format!("commitments.{faction}"), loss)),
        None => Ok(()),
    }
}

/// Each commitment that the faction has lost by the end of the way, or of the phase if that comes first.
fn losses<G: GameUnderTest>(way: &WayAhead<G>, faction: Faction) -> Vec<String> {
    let mut losses = Vec::new();
    if way.legs.iter().flat_map(|leg| &leg.events).any(|event| event.what == Happening::Lapsed { faction }) {
        losses.push("an action that it had declared was dropped".to_owned());
    }
    let ends_there = |leg: &usize| way.legs[*leg].prompt.is_none_or(|prompt| prompt.name == PromptName::PhaseStart);
    let legs = 0..way.legs.len();
    let end = way.game_after(legs.clone().find(ends_there).or(legs.last()).unwrap_or(0));
    let lost = way.before.game().commitments_lost(faction, end.game());
    losses.extend(lost.into_iter().map(|rule| format!("it can no longer do what it is bound to by {rule}")));
    losses
}
