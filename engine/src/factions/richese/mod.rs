//! Richese: the cache, gifts to the ally, and the windows that its cards need.

pub(crate) mod auctions;
pub(crate) mod no_field;

use super::{require_owner, require_special, use_special};
use crate::phases::deals::require_spice;
use crate::prelude::*;

const RICHESE: Faction = Faction::Richese;
const SPECIAL_PRICE: Spice = Spice(3);

const CACHE: Cards = Cards::NONE.and(
    1,
    &[
        Card::Distrans,
        Card::JuiceOfSapho,
        Card::Karama,
        Card::MirrorWeapon,
        Card::NullentropyBox,
        Card::Ornithopter,
        Card::PortableSnooper,
        Card::ResidualPoison,
        Card::SemutaDrug,
        Card::StoneBurner,
    ],
);

pub(crate) struct Richese;

impl Advantages for Richese {
    fn sheet(&self) -> &'static Sheet {
        &const {
            Sheet {
                deck: CardSet::ChoamRichese,
                own_cards: CACHE,
                ..Sheet::common(5, 2, Rule::RicheseSetup, Rule::RicheseLeaders)
            }
        }
    }

    fn at(&self, moment: Moment, table: &mut Table) {
        match moment {
            Moment::SetupOpens => {
                table.richese.cache = CACHE;
                table.apply(Rule::RicheseCacheContents);
            }
            Moment::Discarded => note_discards(table),
            Moment::LastChance => next!(table, CardStep::Aggressor),
            _ => auctions::at(moment, table),
        }
    }

    fn objects(&self, table: &Table, action: &Action) -> Checked {
        no_field::require_dial_unasked(table, action)
    }

    fn check_permit(&self, _: &Table, permit: &Permit) -> Checked {
        require_favours(permit, &[Rule::RicheseAllianceNoField])?;
        permit.no_field.map_or(Ok(()), no_field::require_token)
    }

    fn favours(&self) -> Vec<Permit> {
        no_field::TOKENS.iter().map(|value| Permit { no_field: Some(*value), ..Permit::new() }).collect()
    }

    fn permit(&self, table: &mut Table, permit: Permit) {
        table.richese.lent_no_field = permit.no_field.or(table.richese.lent_no_field);
    }

    fn lose_ally(&self, table: &mut Table) {
        table.richese.lent_no_field = None;
    }

    fn own_contribution(&self, table: &mut Table) -> Purse {
        table.apply(if table.is_advanced() { Rule::RicheseCacheAllyContribution } else { Rule::RicheseCachePayment });
        table.assume(Question::RicheseAllyContribution);
        if table.is_advanced() { card_merchant(table) } else { RICHESE.into() }
    }

    fn tokens(&self) -> &'static [u8] {
        &no_field::TOKENS
    }

    fn lends_token(&self, table: &Table, value: u8, terms: &mut ShipmentTerms) -> Option<Checked> {
        Some(no_field::check(table, value, terms))
    }

    fn ships_token(&self, table: &mut Table, shipper: Faction, value: u8, to: Place) -> bool {
        no_field::ship(table, shipper, value, to)
    }
}

/// Who is paid for a card that Richese buys from itself.
fn card_merchant(table: &Table) -> Purse {
    table.is_seated(Faction::Emperor).then_some(Faction::Emperor).into()
}

/// Offers each discard to Semuta Drug, wherever that card is.
fn note_discards(table: &mut Table) {
    for (faction, card) in table.decks.dropping.clone() {
        if card == Card::Karama && table.richese.karama_went_to == Some(faction) {
            table.richese.karama_went_to = None;
            table.apply_for(faction, Rule::KaramaUpdatedRicheseCopy);
            table.apply_for(faction, Rule::RicheseCacheDiscards);
        }
        table.apply_if(card != Card::Karama && CACHE.has(card), Rule::RicheseCacheDiscards);
    }
    table.decks.just_discarded = table.decks.dropping.clone();
    next!(table, CardStep::SemutaDrug);
}

/// Notes who has the cache's Karama, which looks like the other two.
fn note_keeper(table: &mut Table, keeper: Faction, card: Card) {
    if card == Card::Karama {
        table.richese.karama_went_to = Some(keeper);
    }
}

pub(crate) fn give_card(table: &Table, faction: Faction, card: Card, to: Option<Faction>) -> Verdict {
    let rule = Rule::RicheseAllianceGift;
    require_owner(faction, RICHESE, rule)?;
    let ally = table.require_ally(faction, to, rule)?;
    require!(CACHE.has(card), rule, "{} is not a Richese card", card.name());
    table.require_card(faction, card, rule)?;
    let is_elsewhere = table.richese.cache.has(card) || table.decks.out_of_the_game.has(card);
    require!(!is_elsewhere, rule, "that {} is not the one from your cache", card.name());
    require!(table.has_spare_room(ally), rule, "your ally has no room for it");
    accept(move |table| {
        table.hand_over(faction, ally, card);
        table.apply_all([rule, Rule::AllianceAbilities]);
    })
}

pub(crate) fn buy(table: &Table, faction: Faction, card: Card) -> Verdict {
    let rule = Rule::RicheseSpecialKarama;
    require_special(table, faction, RICHESE, rule)?;
    require!(table.richese.cache.has(card), rule, "{} is not in your cache", card.name());
    require_spice(table, faction, SPECIAL_PRICE, rule)?;
    accept(move |table| {
        table.note_full_hand(faction);
        use_special(table, faction, rule);
        table.pay(faction, card_merchant(table), SPECIAL_PRICE);
        table.richese.cache.remove(card);
        table.seats[faction].hand.add(card);
    })
}
