//! What a faction could do. Each verb's rules propose choices, and only those that would be accepted are offered.

use super::judge::has_a_choice;
use crate::prelude::*;

/// The verbs that are worth trying: the prompt's, then the any-time verbs whose card or power is at hand.
pub(super) fn verbs(table: &Table, faction: Faction) -> impl Iterator<Item = Verb> {
    let asked = asked(table, faction);
    let unasked = move |verb: &Verb| !asked.contains(verb) && is_at_hand(table, faction, *verb);
    asked.iter().copied().chain(Verb::ANY_TIME.iter().copied().filter(unasked))
}

/// Whether [`verbs`] would include this verb.
pub(super) fn is_worth_trying(table: &Table, faction: Faction, verb: Verb) -> bool {
    asked(table, faction).contains(&verb) || is_at_hand(table, faction, verb)
}

fn asked(table: &Table, faction: Faction) -> &'static [Verb] {
    table.prompt.filter(|prompt| prompt.factions.contains(faction)).map_or(&[], |prompt| prompt.name.verbs())
}

fn is_at_hand(table: &Table, faction: Faction, verb: Verb) -> bool {
    let is_playing = table.prompt.is_some() && !table.phase.is_setup() && table.is_seated(faction);
    is_playing && verb.outline().any_time.is_some_and(|any_time| (any_time.is_at_hand)(table, faction))
}

/// The verbs for which a faction has at least one option.
pub(super) fn may(table: &Table, faction: Faction) -> Vec<Verb> {
    verbs(table, faction).filter(|verb| has_a_choice(table, faction, *verb)).collect()
}
