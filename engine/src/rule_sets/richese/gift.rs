//! Richese's gift of one of its cards to its ally.

use super::types::RicheseStep;
use super::{RICHESE, own_karama};
use crate::prelude::*;
use crate::rule_sets::richese_cards::CACHE;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.secrets.shown_cards.add(|table, faction, shown| {
        for step in table.steps.iter().filter(|_| faction == RICHESE) {
            if let Step::Richese(RicheseStep::Gift(_, card)) = step {
                shown.add(*card);
            }
        }
    });
}

pub(crate) const GIVE_CARD: VerbRules<(Card, Option<Faction>)> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: |table, faction| faction == RICHESE && !table.allies(faction).is_empty(),
        in_setup: Rule::SetupStagesWhoMayAct,
        interrupts: Interrupts::NeverAsAdvantage,
    }),
    judge: |table, faction, &(card, to)| give_card(table, faction, card, to),
    options: Choices::Examples(|table, faction| {
        let to_each = |card| table.receivers(faction).map(move |(_, to)| Action::GiveCard { card, to });
        each(table.free_cards(faction).distinct().flat_map(to_each))
    }),
    audience: Heard::Depending("the giver and the receiver", |table, faction, &(_, to)| {
        to.map_or(table.allies(faction), Set::of).with(faction).into()
    }),
    declares: Declares::Only(Ability::RicheseGift),
};

fn give_card(table: &Table, faction: Faction, card: Card, to: Option<Faction>) -> Verdict {
    let rule = Rule::RicheseAllianceGift;
    require_owner(faction, RICHESE, rule)?;
    let ally = table.require_ally(faction, to, rule)?;
    table.require_gift_unbarred(Ability::RicheseGift, ally)?;
    require!(CACHE.has(card), rule, "{} is not a Richese card", card.name());
    require_possible(table, ally, card)?;
    accept(move |table| {
        table.apply_all([rule, Rule::AllianceAbilities]);
        table.declare(Ability::RicheseGift, RICHESE, RicheseStep::Gift(ally, card));
    })
}

/// Requires that Richese has the card to give, that it counts as a Richese card, and that the ally has room for it.
pub(super) fn require_possible(table: &Table, ally: Faction, card: Card) -> Checked {
    let rule = Rule::RicheseAllianceGift;
    table.require_card(RICHESE, card, rule)?;
    require!(table.has_spare_room(ally), rule, "your ally has no room for it");
    let is_elsewhere = table.richese.cache.has(card) || table.decks.out_of_the_game.has(card);
    require!(!is_elsewhere, rule, "that {} is not the one from your cache", card.name());
    if !own_karama::is_another_copy(table, card) {
        return Ok(());
    }
    match table.ruling() {
        RicheseKaramaGift::AnyOnceReleased => Ok(()),
        RicheseKaramaGift::StraightFromCache => {
            Err(rule.refuses("you did not take that Karama from your cache").given(Question::RicheseKaramaGift))
        }
    }
}

pub(super) fn make(table: &mut Table, ally: Faction, card: Card) {
    if table.lets_gift_through(Ability::RicheseGift, ally) {
        if own_karama::is_another_copy(table, card) {
            table.assume_for(RICHESE, Question::RicheseKaramaGift);
        }
        table.richese.has_own_karama &= card != Card::Karama;
        table.hand_over(RICHESE, ally, card);
        table.apply(Rule::RicheseAllianceGift);
    }
}
