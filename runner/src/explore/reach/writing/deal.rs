//! Makes a way's deal name what matters, and nothing else.

use dune_engine::{Draw, Module};

use super::{
    super::beginning::{Beginning, Naming},
    way::Way,
};
use crate::run::{
    draws::{DealList, DealSlot},
    player::Settings,
    reliance::reliances,
};

/// Naming one card changes what open chance gives for the others, so reliances are looked for again, this often.
const MOST_ROUNDS: usize = 6;

/// Leaves open each outcome that the way does not need, and names each open one that it relies on.
pub fn name_what_matters(mut way: Way, beginning: &Beginning) -> Way {
    let with = |way: &Way, naming: Naming| {
        let mut other = Way { deal: beginning.deal(&naming), naming, ..way.clone() };
        other.provisional = other.questions(beginning).filter(|questions| questions.is_subset(&way.provisional))?;
        Some(other)
    };
    let given = |way: &Way| {
        let outcomes = way.play(beginning, Settings::with_events()).unwrap_or_default();
        outcomes
            .iter()
            .flat_map(|outcome| &outcome.history.draws.given)
            .map(|(slot, (draw, _))| (*slot, *draw))
            .collect::<Naming>()
    };
    // A name that is never drawn still keeps its card from open chance, so what open chance gave is named in its stead.
    let mut drawn = given(&way);
    let all_drawn = drawn.clone();
    drawn.retain(|slot, _| way.naming.contains_key(slot));
    way = with(&way, drawn).or_else(|| with(&way, all_drawn)).unwrap_or(way);
    if beginning.is_seeded() {
        return way;
    }
    for slot in Vec::from_iter(way.naming.keys().rev().copied()) {
        let mut fewer = way.naming.clone();
        fewer.remove(&slot);
        way = with(&way, fewer).unwrap_or(way);
    }
    for _ in 0..MOST_ROUNDS {
        let outcomes = way.play(beginning, Settings::with_events()).unwrap_or_default();
        let relied_on = reliances(&way.scenario(beginning), &outcomes);
        if relied_on.is_empty() {
            break;
        }
        let mut more = way.naming.clone();
        more.extend(relied_on.iter().map(|reliance| (reliance.slot, reliance.draw)));
        way = with(&way, more).or_else(|| with(&way, given(&way))).unwrap_or(way);
    }
    // There are so few Tech Tokens that one other order which stops the way is reason enough to name theirs.
    let is_open_token = |slot: &DealSlot| slot.0 == DealList::TechTokens && !beginning.given.contains_key(slot);
    if beginning.start.modules.contains(&Module::TechTokens) {
        let tokens = Vec::from_iter(given(&way).into_iter().filter(|(slot, _)| is_open_token(slot)));
        let named = |swapped: &[(DealSlot, Draw)]| {
            way.naming.clone().into_iter().chain(tokens.iter().chain(swapped).copied()).collect()
        };
        let mut pairs =
            tokens.iter().enumerate().flat_map(|(index, one)| tokens[..index].iter().map(move |other| (one, other)));
        if pairs.any(|(one, other)| with(&way, named(&[(one.0, other.1), (other.0, one.1)])).is_none()) {
            way = with(&way, named(&[])).unwrap_or(way);
        }
    }
    way
}
