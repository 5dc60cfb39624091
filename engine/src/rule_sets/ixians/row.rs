//! The Ixians' look at the cards that are drawn for auction, one of which they put back.

use super::IXIANS;
use super::types::{IxiansStep, PutBack};
use crate::phases::bidding;
use crate::prelude::*;
use crate::rule_sets::richese;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.phase_opens.add(70, |table| {
        if table.phase == Phase::Bidding {
            next!(table, IxiansStep::BeforeTheDeal);
        }
    });
    // Unsold cards cover the one that was put on top.
    hooks.on.all_passed.add(20, |table| {
        table.apply_if(!table.cancelled.contains(Ability::IxianBidding), Rule::IxiansBiddingShuffle);
    });
    hooks.secrets.view_rules.add(|sight, rules| {
        let Some(auction) = sight.table.auction.as_ref().filter(|_| sight.is(IXIANS)) else { return };
        let rule = if auction.lot == Lot::Row { Rule::IxiansBiddingShuffle } else { Rule::IxiansBiddingRichese };
        rules.add(&[(!auction.seen_by.contains(IXIANS), "auction.card", rule)]);
    });
}

pub(super) fn ask_to_look(table: &mut Table) {
    let is_cache_card_first = table.richese.announced == Some(Position::First) && bidding::cards_due(table) > 0;
    match is_cache_card_first.then(|| table.ruling()) {
        None => {}
        Some(IxianLookAndCacheAuction::LookFirst) => table.assume(Question::IxianLookAndCacheAuction),
        Some(IxianLookAndCacheAuction::CacheFirst) => {
            table.assume(Question::IxianLookAndCacheAuction);
            next!(table, IxiansStep::BeforeTheDeal);
            return richese::auctions::hold_if_announced(table, Position::First);
        }
    }
    if bidding::cards_due(table) > 0 {
        table.declare(Ability::IxianBidding, IXIANS, IxiansStep::Look);
    } else {
        table.apply(Rule::IxiansBiddingLook);
        table.apply_if(table.bidding.fewer > 0, Rule::IxiansBiddingRichese);
    }
}

pub(super) fn look(table: &mut Table) {
    let due = bidding::cards_due(table);
    let count = if due > 0 { due + 1 } else { 0 };
    table.ixians.choices = (0..count).map_while(|_| table.draw_treachery(IXIANS.into())).collect();
    table.apply(Rule::IxiansBiddingLook);
    table.apply_if(table.bidding.fewer > 0, Rule::IxiansBiddingRichese);
    next!(table, IxiansStep::PutBack);
}

pub(crate) const PUT_BACK: VerbRules<PutBack> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            vec![
                (true, Rule::IxiansBiddingPutBack),
                (true, Rule::IxiansBiddingLook),
                (table.cancelled.contains(Ability::IxianBidding), Rule::IxiansKaramaBidding),
            ]
        }),
        Why::Only("a card is put back straight after the cards for auction are drawn and shown to you"),
    ),
    judge: |table, _, &returned| put_back(table, returned),
    options: Choices::All(|table, _| {
        let cards: Cards = table.ixians.choices.iter().copied().collect();
        let ends = [None, Some(DeckEnd::Bottom)];
        each(cards.distinct().flat_map(|card| ends.map(|end| Action::PutBack(PutBack { card, end }))))
    }),
    audience: Heard::ByTheActor,
    declares: Declares::Nothing,
};

/// Of two like cards, the one drawn later goes back.
fn put_back(table: &Table, PutBack { card, end }: PutBack) -> Verdict {
    let rule = Rule::IxiansBiddingPutBack;
    let place = table.ixians.choices.iter().rposition(|drawn| *drawn == card);
    let place = place.ok_or_else(|| rule.refuses(format!("{} is not among the cards drawn", card.name())))?;
    let end = end.unwrap_or(DeckEnd::Top);
    accept(move |table| {
        let mut rest = std::mem::take(&mut table.ixians.choices);
        rest.remove(place);
        match end {
            DeckEnd::Top => table.decks.returned.insert(0, card),
            DeckEnd::Bottom => table.decks.bottom.push(card),
        }
        table.report(Audience::Public, Happening::PutBack { faction: IXIANS, end });
        let count = rest.len();
        table.bidding.row =
            table.shuffle((rest, count), (Stream::Row, |deal| &mut deal.row), Audience::NOBODY, Draw::Row);
        table.close_prompt();
        table.apply_all([rule, Rule::IxiansBiddingShuffle]);
    })
}
