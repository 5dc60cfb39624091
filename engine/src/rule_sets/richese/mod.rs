//! Richese: the cache, gifts from it to the ally, and the special purchase. Its cards are a rule set of their own.

pub(crate) mod auctions;
mod bids;
pub(crate) mod no_field;
mod no_field_clauses;
pub(crate) mod types;

use crate::prelude::*;
use crate::rule_sets::richese_cards::CACHE;

const RICHESE: Faction = Faction::Richese;
const SPECIAL_PRICE: Spice = Spice(3);

const SHEET: Sheet =
    Sheet { deck: CardSet::ChoamRichese, ..Sheet::common(5, 2, Rule::RicheseSetup, Rule::RicheseLeaders) };

pub(super) const RULES: RuleSet = RuleSet {
    in_play: InPlay::Faction(RICHESE, SHEET),
    cards: &[],
    abilities: &[
        AbilityRules::of_several_clauses(Ability::RicheseCacheAuction, Rule::RicheseKaramaCacheAuction),
        AbilityRules::new(Ability::RicheseNoField, Rule::RicheseNoFieldShip, Rule::RicheseKaramaNoField),
        AbilityRules::new(Ability::RicheseBlackMarket, Rule::RicheseBlackMarketOffer, Rule::RicheseKaramaBlackMarket),
    ],
    attach,
};

fn attach(hooks: &mut Hooks) {
    hooks.at.setup_opens.add(30, |table| {
        table.richese.cache = CACHE;
        table.apply(Rule::RicheseCacheContents);
    });
    hooks.at.discarded.add(20, note_discards);
    hooks.refuse.obstacle.add(|table, faction, _, obstacle, refusal| match obstacle {
        Obstacle::CardNotHeld(card) if faction == RICHESE => {
            refusal.also_if(table.richese.cache.has(card), Rule::RicheseCacheContents)
        }
        _ => refusal,
    });
    hooks
        .secrets
        .view_rules
        .add(|_, rules| rules.add_for_faction(RICHESE, &[(true, "cache", Rule::RicheseCacheContents)]));
    hooks.secrets.census.add(|table, census| {
        ensure!(CACHE.has_all(table.richese.cache), "cache", "it holds a card that is not one of Richese's");
        census.cards = census.cards.plus(table.richese.cache);
        Ok(())
    });

    auctions::attach(hooks);
    bids::attach(hooks);
    no_field::attach(hooks);
    no_field_clauses::attach(hooks);
}

/// The view's `factions.FACTION.cache`.
pub(crate) fn cache_as_seen(sight: Sight, faction: Faction) -> Known<Vec<Card>> {
    Known::when(sight.is(faction), || sight.table.richese.cache.iter().filter(|_| faction == RICHESE).collect())
}

/// Records that a discarded cache card joins the ordinary pile.
fn note_discards(table: &mut Table) {
    for (faction, card) in table.decks.dropping.clone() {
        if card == Card::Karama && table.richese.karama_went_to == Some(faction) {
            table.richese.karama_went_to = None;
            table.apply_for(faction, Rule::KaramaUpdatedRicheseCopy);
            table.apply_for(faction, Rule::RicheseCacheDiscards);
        }
        table.apply_if(card != Card::Karama && CACHE.has(card), Rule::RicheseCacheDiscards);
    }
}

/// Who is paid for a card that Richese buys from itself.
fn card_merchant(table: &Table) -> Purse {
    if table.is_seated(Faction::Emperor) { Faction::Emperor.into() } else { Purse::Bank }
}

/// Notes who gets the cache's Karama, since the engine cannot tell that copy from the two in the deck.
fn note_keeper(table: &mut Table, keeper: Faction, card: Card) {
    if card == Card::Karama {
        table.richese.karama_went_to = Some(keeper);
    }
}

pub(crate) const GIVE_CARD: VerbRules<(Card, Option<Faction>)> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: |table, faction| faction == RICHESE && !table.allies(faction).is_empty(),
        in_setup: Rule::SetupStagesWhoMayAct,
        interrupts: Interrupts::Never,
    }),
    judge: |table, faction, &(card, to)| give_card(table, faction, card, to),
    options: Choices::Examples(|table, faction| {
        let to_each = |card| table.receivers(faction).map(move |(_, to)| Action::GiveCard { card, to });
        each(table.free_cards(faction).distinct().flat_map(to_each))
    }),
    audience: Heard::Depending("the giver and the receiver", |table, faction, &(_, to)| {
        to.map_or(table.allies(faction), Set::of).with(faction).into()
    }),
    declares: Declares::Nothing,
};

fn give_card(table: &Table, faction: Faction, card: Card, to: Option<Faction>) -> Verdict {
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

pub(crate) const BUY: SpecialPower<Card> = SpecialPower {
    owner: RICHESE,
    rule: Rule::RicheseSpecialKarama,
    window: None,
    judge: |table, &card| buy(table, card),
    options: |table| each(table.richese.cache.iter().map(|buy| Action::SpecialKarama(SpecialKarama::Buy { buy }))),
    audience: Heard::ByTheActor,
};

fn buy(table: &Table, card: Card) -> Verdict {
    let rule = Rule::RicheseSpecialKarama;
    require!(table.richese.cache.has(card), rule, "{} is not in your cache", card.name());
    table.require_spice(RICHESE, SPECIAL_PRICE, rule)?;
    accept(move |table| {
        table.pay(PaymentPurpose::CardPurchase, RICHESE, card_merchant(table), SPECIAL_PRICE);
        table.richese.cache.remove(card);
        table.seats[RICHESE].hand.add(card);
        // The card takes the Karama's place, so the hand is as full as it was.
        table.note_full_hand(RICHESE);
    })
}
