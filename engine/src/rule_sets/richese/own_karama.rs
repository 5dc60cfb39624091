//! Follows the cache's Karama, which is the same `Card` as the two in the deck.

use super::RICHESE;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.discarded.add(21, note_if_gone);
    hooks.at.card_bought.add(45, |table, _, _| note_if_gone(table));
    hooks.on.card_handed_over.add(10, note_if_gone);
}

/// Notes who gets a card from a cache auction, if it is the Karama.
pub(super) fn note_keeper(table: &mut Table, keeper: Faction, card: Card) {
    if card == Card::Karama {
        table.richese.karama_went_to = Some(keeper);
        table.richese.has_own_karama = keeper == RICHESE;
    }
}

/// Records the clauses of the cache's Karama, if the faction that has just discarded a Karama was its keeper.
pub(super) fn note_discard(table: &mut Table, faction: Faction) {
    if table.richese.karama_went_to.take_if(|keeper| *keeper == faction).is_some() {
        table.apply_for(faction, Rule::KaramaUpdatedRicheseCopy);
        table.apply_for(faction, Rule::RicheseCacheDiscards);
    }
}

/// Notes that Richese has parted with its own Karama, once it has no Karama in its hand or on the way there.
fn note_if_gone(table: &mut Table) {
    let is_coming = table.auction.as_ref().is_some_and(|sale| sale.card == Card::Karama && sale.may_go_to(RICHESE));
    table.richese.has_own_karama &= is_coming || table.hand(RICHESE).has(Card::Karama);
}

/// Whether this card is a Karama that Richese did not take from its cache.
pub(super) fn is_another_copy(table: &Table, card: Card) -> bool {
    card == Card::Karama && !table.richese.has_own_karama
}
