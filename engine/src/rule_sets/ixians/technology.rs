//! Technology: the Ixians' swap of a card from their hand for the one that is about to be auctioned.

use super::IXIANS;
use super::types::IxiansStep;
use crate::prelude::*;

const RULE: Rule = Rule::IxiansTechnology;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.row_over.add(20, |table| table.ixians.technology_used = false);
    hooks.on.card_due.add(10, |table| {
        if table.is_advanced() {
            next!(table, IxiansStep::Technology);
        }
    });
    hooks.at.card_offered.add(5, |table| {
        let is_theirs = std::mem::take(&mut table.ixians.has_swapped_the_next);
        let Some(auction) = &mut table.auction else { return };
        auction.seen_by.set(IXIANS, is_theirs);
        let is_richeses = auction.lot != Lot::Row;
        table.apply_if(is_richeses && table.is_advanced() && is_at_hand(table), Rule::RicheseCacheIxianTechnology);
    });
    hooks.secrets.view_rules.add(|sight, rules| {
        let is_theirs = sight.table.auction.as_ref().is_some_and(|auction| auction.seen_by.contains(IXIANS));
        rules.add(&[(is_theirs, "auction.card", Rule::IxiansTechnologyNotAPurchase)]);
    });
    hooks.secrets.shown_cards.add(|table, faction, shown| {
        for step in table.steps.iter().filter(|_| faction == IXIANS) {
            if let Step::Ixians(IxiansStep::Swap(card)) = step {
                shown.add(*card);
            }
        }
    });
}

/// Whether they could still make the swap in this phase. The size of their hand is public in Bidding.
pub(super) fn is_at_hand(table: &Table) -> bool {
    !table.ixians.technology_used && !table.hand(IXIANS).is_empty()
}

pub(super) fn go_unused(table: &mut Table) {
    table.apply(RULE);
    table.apply_if(table.cancelled.contains(Ability::IxianTechnology), Rule::IxiansKaramaTechnology);
}

pub(crate) const TECHNOLOGY: VerbRules<Card> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            let is_richeses = table.auction.as_ref().is_some_and(|auction| auction.lot != Lot::Row)
                || table.is_asking(PromptName::Offer);
            vec![(!table.is_advanced(), Rule::GameMode), (true, RULE), (is_richeses, Rule::RicheseCacheIxianTechnology)]
        }),
        Why::Depending(
            |table, _, _| first_reason([(table.ixians.technology_used, "you have had your swap in this phase")]),
            "the swap is made as a card of the row comes up, before anyone sees it or bids",
        ),
    ),
    judge: |table, _, &card| technology(table, card),
    options: Choices::All(|table, _| each(table.hand(IXIANS).distinct().map(Action::Technology))),
    audience: Heard::ByTheActor,
    declares: Declares::Only(Ability::IxianTechnology),
};

fn technology(table: &Table, card: Card) -> Verdict {
    table.require_card(IXIANS, card, RULE)?;
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::IxianTechnology, IXIANS, IxiansStep::Swap(card));
    })
}

pub(super) fn swap(table: &mut Table, card: Card) -> Option<()> {
    let taken = std::mem::replace(table.bidding.row.first_mut()?, card);
    table.seats[IXIANS].hand = table.hand(IXIANS).without(card).with(taken);
    (table.ixians.technology_used, table.ixians.has_swapped_the_next) = (true, true);
    table.apply_all([RULE, Rule::IxiansTechnologyNotAPurchase]);
    Some(())
}
