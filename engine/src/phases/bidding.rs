//! The Bidding phase: the row of cards, and the ordinary auction of each.

use super::auction;
use crate::prelude::*;

pub(super) fn open(table: &mut Table) {
    next!(table, BiddingStep::Deal, Moment::RowDealt, BiddingStep::NextCard, Moment::RowOver);
}

impl StepRules for BiddingStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        let auction = table.auction.as_ref().filter(|_| self == Self::Bid)?;
        let due =
            auction.circle.current().filter(|due| auction.is_to_speak(*due) && auction::may_bid(table, auction, *due));
        PromptName::Bid.of(due?)
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Deal => deal(table),
            Self::NextCard if table.bidding.row.is_empty() => {
                table.bidding = Bidding::default();
                table.apply(Rule::BiddingEnd);
            }
            Self::NextCard => {
                next!(table, Self::Offer);
                notify::card_due(table);
            }
            Self::Offer => {
                let card = *table.bidding.row.first()?;
                table.bidding.row.remove(0);
                table.auction = Some(Auction::new(card, Lot::Row, Method::Normal));
                table.apply(Rule::BiddingOneAtATime);
                next!(table, Moment::CardOffered, Self::Open, Self::NextCard);
            }
            Self::Open => open_auction(table)?,
            Self::Bid => go_round(table)?,
            Self::Sold => auction::sell(table)?,
            Self::Unpaid => match auction::fall_back(table)? {
                true => next!(table, Self::Sold),
                false => strike_out(table)?,
            },
            Self::Pay => auction::pay(table)?,
            Self::Deliver => auction::deliver(table)?,
        }
        Some(())
    }
}

/// How many cards a row would have if it were dealt now.
pub(crate) fn cards_due(table: &Table) -> usize {
    let bidders = table.factions().such_that(|faction| table.has_room(faction));
    bidders.len().saturating_sub(table.bidding.fewer.into())
}

/// Deals the row, unless a rule set has done so.
fn deal(table: &mut Table) {
    table.apply_all([Rule::BiddingDeclareHands, Rule::BiddingDeal]);
    for faction in table.factions() {
        if table.hand(faction).len() >= Sheet::HAND_LIMIT {
            table.apply_all([Rule::BiddingHandLimit, faction.sheet().hand_rule]);
        }
    }
    if table.bidding.row.is_empty() {
        table.bidding.row = (0..cards_due(table)).map_while(|_| table.draw_treachery(Audience::NOBODY)).collect();
    }
}

/// Picks the opening bidder for this card, and starts the bidding from that faction.
fn open_auction(table: &mut Table) -> Option<()> {
    let auction = table.auction.as_ref()?;
    let none_placed = table.bidding.placed.is_empty();
    let rota = table.bidding.last_opener.map_or(table.order, |last| table.order.after(last));
    let opener = opener_in(table, auction, rota);
    let circle = circle_from(table, opener.or(rota.first().copied()));
    table.apply(if table.bidding.last_opener.is_some() { Rule::BiddingNextOpener } else { Rule::BiddingFirstOpener });
    table.apply_if(opener != rota.first().copied() && none_placed, Rule::BiddingFullHandPasses);
    notify::bidding_opened(table, false);
    table.bidding.last_opener = opener.or(table.bidding.last_opener);
    table.auction.as_mut()?.circle = circle;
    next!(table, BiddingStep::Bid);
    Some(())
}

/// The first faction in `rota` that may bid, other than one that Juice of Sapho has made first or last for the phase.
pub(crate) fn opener_in(table: &Table, auction: &Auction, rota: Line) -> Option<Faction> {
    let is_placed = |faction| table.bidding.placed.iter().any(|(other, _)| *other == faction);
    rota.each().find(|faction| !is_placed(*faction) && auction::may_bid(table, auction, *faction))
}

/// The bidders in storm order from `first`, with any that Juice of Sapho has made first or last moved there.
fn circle_from(table: &Table, first: Option<Faction>) -> Queue {
    let mut circle = Queue::new(first.map_or(table.order, |first| table.order.starting_at(first)));
    for (faction, position) in &table.bidding.placed {
        circle.reorder(*faction, *position, true);
    }
    circle
}

/// Strikes out the winning bid, since neither spice nor a Karama can pay it. If its Karama was barred, and not lost,
/// no earlier bid stands again.
fn strike_out(table: &mut Table) -> Option<()> {
    if table.is_barred_from_karama(table.auction?.high?.bidder, Purpose::Buy) {
        return sell_afresh(table);
    }
    let earlier = table.auction?.outbid.filter(|earlier| table.has_room(earlier.bidder));
    match earlier.map(|earlier| (earlier, table.ruling())) {
        Some((earlier, KaramaLostBeforePayment::PreviousBid)) => resume_from(table, earlier),
        Some((_, KaramaLostBeforePayment::RestartAuction)) | None => sell_afresh(table),
    }
}

/// Lets an earlier bid stand again, and the bidding go on from its maker.
fn resume_from(table: &mut Table, earlier: Tender) -> Option<()> {
    let standing = auction::renewed(table, earlier);
    let auction = table.auction.as_mut()?;
    (auction.high, auction.outbid) = (Some(standing), None);
    (auction.passed, auction.skipped) = (Set::EMPTY, Set::EMPTY);
    for _ in 0..auction.circle.waiting.position(earlier.bidder).unwrap_or(0) {
        auction.circle.come_round();
    }
    table.apply(Rule::KaramaOverbid);
    table.assume(Question::KaramaLostBeforePayment);
    next!(table, BiddingStep::Bid);
    Some(())
}

/// Auctions the card again from the start.
fn sell_afresh(table: &mut Table) -> Option<()> {
    let Auction { card, lot, method, seen_by, .. } = table.auction?;
    let circle = circle_from(table, table.bidding.last_opener);
    table.auction = Some(Auction { seen_by, circle, ..Auction::new(card, lot, method) });
    table.apply(Rule::KaramaOverbid);
    notify::bidding_opened(table, true);
    table.assume(Question::KaramaLostBeforePayment);
    next!(table, BiddingStep::Bid);
    Some(())
}

/// Moves on to the next faction that can bid, or closes the auction if all have been heard.
fn go_round(table: &mut Table) -> Option<()> {
    let auction = table.auction.as_ref()?;
    let due = auction.circle.current()?;
    if !auction.circle.waiting.each().any(|faction| auction.is_to_speak(faction)) {
        return close(table);
    }
    let skips = auction.is_to_speak(due);
    let auction = table.auction.as_mut()?;
    auction.circle.come_round();
    if skips {
        auction.skipped.insert(due);
        table.apply_all([Rule::BiddingFullHandPasses, due.sheet().hand_rule]);
    }
    next!(table, BiddingStep::Bid);
    Some(())
}

fn close(table: &mut Table) -> Option<()> {
    let auction = table.auction.as_ref()?;
    if auction.high.is_some() {
        table.apply(Rule::BiddingSale);
        next!(table, BiddingStep::Sold);
    } else if auction.lot == Lot::Row {
        let unsold = std::iter::once(table.auction.take()?.card).chain(table.bidding.row.drain(..));
        table.decks.returned.splice(..0, unsold);
        table.apply(Rule::BiddingAllPass);
        notify::all_passed(table);
    } else {
        next!(table, Moment::CardUnsold);
    }
    Some(())
}

/// The clauses under which it is not a faction's turn to bid.
pub(crate) fn out_of_turn(table: &Table, faction: Faction) -> ConditionalClauses {
    let is_full = !table.has_room(faction);
    vec![
        (is_full, Rule::BiddingFullHandPasses),
        (is_full, faction.sheet().hand_rule),
        (is_full, Rule::BiddingHandLimit),
        (table.auction.as_ref().is_some_and(|auction| auction.method == Method::Normal), Rule::BiddingRaiseOrPass),
    ]
}

/// Why a faction has no bid to make. `None` if no card is up for auction, or it is simply another faction's turn.
pub(crate) fn why_no_bid(table: &Table, faction: Faction) -> Option<Reason> {
    let has_room = table.auction.as_ref().map_or(table.has_room(faction), |it| auction::may_bid(table, it, faction));
    if !has_room {
        return Some("your hand is full".into());
    }
    let auction = table.auction.as_ref()?;
    let is_once_around = auction.method == Method::OnceAround;
    first_reason([
        (auction.sealed[faction].is_some(), "you have already made your sealed bid"),
        (is_once_around && auction.circle.done.contains(&faction), "you have had your one chance to bid on this card"),
        (auction.high_bidder() == Some(faction), "yours is already the highest bid"),
        (auction.passed.contains(faction), "you have passed, and nobody has raised since"),
    ])
    .or_else(|| table.pending_business().filter(|_| !table.is_asking(PromptName::Bid)))
}

pub(crate) const BID: VerbRules<Bid> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, _| out_of_turn(table, faction)),
        Why::Depending(|table, faction, _| why_no_bid(table, faction), "no card is up for auction"),
    ),
    judge: |table, faction, &offered| bid(table, faction, offered),
    options: Choices::All(auction::bid_choices),
    audience: Heard::Depending(
        "everyone, but the bidder alone if bids are sealed or a Karama stands behind it",
        |table, faction, bid| {
            if table.bids_are_sealed() || bid.karama || bid.with.is_some() { faction.into() } else { Audience::Public }
        },
    ),
    declares: Declares::Nothing,
};

fn bid(table: &Table, faction: Faction, bid: Bid) -> Verdict {
    let standing = table.require_auction()?.high_bid();
    require!(bid.spice > standing, Rule::BiddingRaiseOrPass, "the bid must be more than {standing}");
    let tender = auction::tender(table, faction, bid)?;
    accept(move |table| {
        notify::bid_raised(table);
        let Some(auction) = &mut table.auction else { return };
        let reenters = auction.ever_passed.contains(faction);

        auction.outbid = auction.high.filter(|_| tender.karama.is_some());
        (auction.high, auction.begun) = (Some(tender), true);
        (auction.passed, auction.skipped) = (Set::EMPTY, Set::EMPTY);
        auction.circle.come_round();
        table.apply(Rule::BiddingRaiseOrPass);
        table.apply_if(reenters, Rule::BiddingReenter);

        auction::note_backing(table, &tender);
    })
}

pub(crate) const PASS: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, ()| out_of_turn(table, faction)),
        Why::Depending(|table, faction, ()| why_no_bid(table, faction), "no card is up for auction"),
    ),
    judge: |_, faction, ()| pass(faction),
    options: Choices::All(|_, _| each([Action::Pass])),
    audience: Heard::Depending("everyone, but the bidder alone if bids are sealed", |table, faction, ()| {
        if table.bids_are_sealed() { faction.into() } else { Audience::Public }
    }),
    declares: Declares::Nothing,
};

fn pass(faction: Faction) -> Verdict {
    accept(move |table| {
        let Some(auction) = &mut table.auction else { return };
        auction.passed.insert(faction);
        auction.ever_passed.insert(faction);
        auction.begun = true;
        auction.circle.come_round();
        table.apply(Rule::BiddingRaiseOrPass);
    })
}
