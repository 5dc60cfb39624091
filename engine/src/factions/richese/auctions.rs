//! The cache auction and the Black Market, by Once Around and Silent bidding.

use super::{RICHESE, note_keeper};
use crate::phases::auction::{self, may_bid};
use crate::prelude::*;

pub(super) fn at(moment: Moment, table: &mut Table) {
    match (moment, table.auction) {
        (Moment::PhaseOpens, _) if table.phase == Phase::Bidding => {
            next!(table, RicheseStep::BlackMarket, RicheseStep::Cache)
        }
        (Moment::RowDealt, _) => {
            let peddled = std::mem::take(&mut table.richese.peddled);
            table.apply_if(peddled, Rule::RicheseBlackMarketResume);
            hold_if_announced(table, Position::First);
        }
        (Moment::RowOver, _) => {
            let ended_early = table.richese.announced.is_some() && !table.decks.returned.is_empty();
            table.apply_if(ended_early, Rule::RicheseCacheLastStillHeld);
            hold_if_announced(table, Position::Last);
        }
        (Moment::CardSold, Some(sale)) if sale.seller() == Some(RICHESE) => settle(table, sale),
        (Moment::CardUnsold, Some(unsold)) if unsold.lot == Lot::Hand(RICHESE) => {
            table.auction = None;
            table.seats[RICHESE].hand.add(unsold.card);
            table.apply(Rule::RicheseBlackMarketUnsold);
        }
        (Moment::CardUnsold, _) => next!(table, RicheseStep::Unsold),
        _ => {}
    }
}

fn hold_if_announced(table: &mut Table, position: Position) {
    if table.richese.announced.take_if(|announced| *announced == position).is_some() {
        table.apply(Rule::RicheseCacheFirstOrLast);
        next!(table, RicheseStep::Offer);
    }
}

fn settle(table: &mut Table, sale: Auction) {
    let Some(buyer) = sale.high_bidder() else { return };
    table.auction = Some(Auction { payee: (buyer != RICHESE).then_some(RICHESE), ..sale });
    if sale.lot == Lot::Cache(RICHESE) {
        note_keeper(table, buyer, sale.card);
        table.apply(Rule::RicheseCachePayment);
    } else {
        table.bidding.fewer = table.bidding.fewer.saturating_add(1);
        table.apply(if buyer == RICHESE { Rule::RicheseBlackMarketSelfBid } else { Rule::RicheseBlackMarketSold });
    }
}

impl Stage for RicheseStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        let may_bid = |faction| table.auction.as_ref().is_some_and(|auction| may_bid(table, auction, faction));
        match self {
            Self::BlackMarket if table.is_advanced() && !table.hand(RICHESE).is_empty() => {
                PromptName::BlackMarket.of(RICHESE)
            }
            Self::Announce if !table.richese.cache.is_empty() => PromptName::CacheAuction.of(RICHESE),
            Self::Offer if !table.richese.cache.is_empty() => PromptName::Offer.of(RICHESE),
            Self::OnceAround => {
                PromptName::Bid.of(table.auction.as_ref()?.circle.current().filter(|due| may_bid(*due))?)
            }
            Self::Silent => {
                let sealed = &table.auction.as_ref()?.sealed;
                PromptName::Bid
                    .of_all(table.factions().such_that(|faction| sealed[faction].is_none() && may_bid(faction)))
            }
            Self::Unsold => PromptName::Unsold.of(RICHESE),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Peddle(offer) if table.holds(RICHESE, offer.card) => {
                table.seats[RICHESE].hand.remove(offer.card);
                table.richese.peddled = true;
                table.apply_all([Rule::RicheseBlackMarketOffer, Rule::RicheseBlackMarketFaceDown]);
                open(table, offer, Lot::Hand(RICHESE));
            }
            Self::Cache | Self::Announce | Self::Announced if table.richese.cache.is_empty() => call_off(table),
            Self::Cache => table.declare(Ability::RicheseCacheAuction, RICHESE, Self::Announce),
            Self::Announced => {
                table.bidding.fewer = table.bidding.fewer.saturating_add(1);
                table.apply_all([Rule::RicheseCacheOnePerRound, Rule::RicheseCacheFirstOrLast]);
            }
            Self::OnceAround => go_once_around(table)?,
            Self::Silent => open_the_bids(table)?,
            Self::BlackMarket | Self::Peddle(_) | Self::Announce | Self::Offer | Self::Unsold => {}
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        if matches!(self, Self::Announce | Self::Announced) {
            call_off(table);
        }
    }
}

fn call_off(table: &mut Table) {
    table.richese.announced = None;
    table.apply(Rule::RicheseCacheNoAuction);
}

/// A Karama may stop the auction before the announcement, and again once it is heard.
pub(crate) fn announce(position: Position) -> Verdict {
    accept(move |table| {
        table.close_prompt();
        table.richese.announced = Some(position);
        table.declare(Ability::RicheseCacheAuction, RICHESE, RicheseStep::Announced);
    })
}

fn require_direction(offer: Offer) -> Checked {
    let goes_around = offer.method == Method::OnceAround;
    require!(offer.direction.is_some() || !goes_around, Rule::RicheseOnceAroundOrder, "name a direction");
    require!(
        offer.direction.is_none() || goes_around,
        Rule::RicheseOnceAroundOrder,
        "only Once Around has a direction"
    );
    Ok(())
}

pub(crate) fn black_market(table: &Table, offer: Offer) -> Verdict {
    table.require_card(RICHESE, offer.card, Rule::RicheseBlackMarketOffer)?;
    require_direction(offer)?;
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::RicheseBlackMarket, RICHESE, RicheseStep::Peddle(offer));
    })
}

pub(crate) fn offer(table: &Table, offer: Offer) -> Verdict {
    let rule = Rule::RicheseCacheReveal;
    let is_cached = table.richese.cache.has(offer.card);
    require!(is_cached, Rule::RicheseCacheOnePerRound => Rule::RicheseCacheContents, "{} is not in your cache", offer.card.name());
    require!(offer.method != Method::Normal, rule, "a cache card is sold by Once Around or Silent bidding");
    require_direction(offer)?;
    accept(move |table| {
        table.close_prompt();
        table.richese.cache.remove(offer.card);
        table.apply(rule);
        open(table, offer, Lot::Cache(RICHESE));
    })
}

/// Every way to offer one of these cards.
pub(crate) fn offers(cards: Cards) -> impl Iterator<Item = Offer> {
    let around = Direction::ALL.iter().map(|direction| (Method::OnceAround, Some(*direction)));
    let ways = [(Method::Silent, None), (Method::Normal, None)].into_iter().chain(around);
    cards
        .distinct()
        .flat_map(move |card| ways.clone().map(move |(method, direction)| Offer { card, method, direction }))
}

fn open(table: &mut Table, offer: Offer, lot: Lot) {
    let mut auction = Auction::new(offer.card, lot, offer.method);
    match offer.method {
        Method::Normal => next!(table, Moment::CardOffered, BiddingStep::Open),
        Method::Silent => next!(table, Moment::CardOffered, RicheseStep::Silent),
        Method::OnceAround => {
            // Storm order runs counterclockwise.
            let mut others = table.order.after(RICHESE).without(RICHESE);
            if offer.direction == Some(Direction::Clockwise) {
                others.reverse();
            }
            auction.circle = Queue::new(others.with_last(RICHESE));
            table.apply(Rule::RicheseOnceAroundOrder);
            next!(table, Moment::CardOffered, RicheseStep::OnceAround);
        }
    }
    table.auction = Some(auction);
}

/// Passes over a full hand, or closes the auction once all have acted.
fn go_once_around(table: &mut Table) -> Option<()> {
    let auction = table.auction.as_mut()?;
    if let Some(full) = auction.circle.current() {
        auction.circle.waiting = auction.circle.waiting.without(full);
        table.apply(full.sheet().hand_rule);
        next!(table, RicheseStep::OnceAround);
    } else {
        table.apply(Rule::RicheseOnceAroundOneBid);
        close(table);
    }
    Some(())
}

fn open_the_bids(table: &mut Table) -> Option<()> {
    let (order, auction) = (table.order, table.auction.as_mut()?);
    let sealed = std::mem::take(&mut auction.sealed);
    let bids = order.each().filter_map(|faction| sealed[faction]).filter(|tender| tender.price.is_some());
    auction.high = bids.rev().max_by_key(|tender| tender.price);
    let sold = auction.high.is_some();
    table.apply(Rule::RicheseSilentSealed);
    table.apply_if(sold, Rule::RicheseSilentWinner);
    close(table);
    Some(())
}

fn close(table: &mut Table) {
    match table.auction.and_then(|auction| auction.high) {
        Some(_) => next!(table, BiddingStep::Sold),
        None => next!(table, Moment::CardUnsold),
    }
}

/// A bid, or with `None` a pass, in a Once Around auction.
pub(crate) fn bid_once(table: &Table, faction: Faction, bid: Option<Bid>) -> Verdict {
    let (rule, standing) = (Rule::RicheseOnceAroundOneBid, table.require_auction()?.high_bid());
    let closes = faction == RICHESE && standing.is_some();
    if bid.is_some_and(|bid| bid.spice <= standing) {
        let refusal = rule.refuses(format!("the bid must be more than {standing}"));
        return Err(refusal.also_if(closes, Rule::RicheseOnceAroundRicheseOutbids));
    }
    let tender = bid.map(|bid| auction::tender(table, faction, bid)).transpose()?;
    accept(move |table| {
        let Some(auction) = &mut table.auction else { return };
        auction.high = tender.or(auction.high);
        auction.circle.finish();
        table.apply(rule);
        table.apply_if(closes && tender.is_some(), Rule::RicheseOnceAroundRicheseOutbids);
        tender.iter().for_each(|tender| auction::note_backing(table, tender));
    })
}

pub(crate) fn bid_silently(table: &Table, faction: Faction, bid: Option<Bid>) -> Verdict {
    let tender = auction::tender(table, faction, bid.unwrap_or(Bid::new(Spice::NONE)));
    let tender = tender.map_err(|refusal| refusal.also(Rule::RicheseSilentSealed))?;
    accept(move |table| {
        let Some(auction) = &mut table.auction else { return };
        auction.sealed[faction] = Some(tender);
        table.apply(Rule::RicheseSilentSealed);
        auction::note_backing(table, &tender);
        if tender.shares[faction] < tender.price {
            table.assume_for(faction, Question::SilentAllyFunding);
        }
    })
}

pub(crate) fn unsold(table: &Table, fate: Unsold) -> Verdict {
    let (rule, card) = (Rule::RicheseCacheUnbid, table.require_auction()?.card);
    require!(fate == Unsold::Remove || table.has_room(RICHESE), rule => Rule::BiddingHandLimit, "your hand is full");
    accept(move |table| {
        table.close_prompt();
        table.auction = None;
        table.apply(rule);
        if fate == Unsold::Keep {
            table.seats[RICHESE].hand.add(card);
            note_keeper(table, RICHESE, card);
        } else {
            table.decks.out_of_the_game.add(card);
        }
    })
}
