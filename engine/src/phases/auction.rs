//! What every auction shares: what backs a bid, and how the winner pays and gets the card.

use crate::common::Shortfall;
use crate::prelude::*;

/// Whether a faction has room for the card. A faction that is selling it from its own hand always has.
pub(crate) fn may_bid(table: &Table, auction: &Auction, faction: Faction) -> bool {
    table.has_room(faction) || auction.lot == Lot::Hand(faction)
}

/// Checks that a bid can be paid, by spice or by a Karama, and records how.
pub(crate) fn tender(table: &Table, bidder: Faction, bid: Bid) -> Checked<Tender> {
    let karama_serves = table.require_auction()?.lot == Lot::Row;
    let karama = table.karamas(bidder).find(|card| bid.with.is_none_or(|with| with == *card));
    let unfunded = Tender { ally_part: bid.ally, karama, ..Tender::unfunded(bidder, bid.spice) };
    if bid.karama || bid.with.is_some() {
        require!(karama_serves, Rule::KaramaPurchase; Obstacle::CardNotForKarama, "a Karama cannot pay for this card");
        let stands_in = bid.with.and_then(|card| table.card_terms(bidder, card).karama_by);
        stands_in.map_or(Ok(()), |ability| table.require_unsuspended(ability))?;
        require!(karama.is_some(), Rule::KaramaPurchase => Rule::BiddingBidLimit, "you hold no Karama");
        return Ok(on_a_karama(table, unfunded));
    }
    match table.split(bidder, bid.spice, bid.ally) {
        Ok(shares) => Ok(Tender { shares, karama: None, ..unfunded }),
        Err(Shortfall::Own) if karama_serves && karama.is_some() => Ok(Tender { last_resort: true, ..unfunded }),
        Err(Shortfall::Own) => Err(Rule::BiddingBidLimit
            .refuses(format!("you cannot pay your part of {}", bid.spice))
            .because(Obstacle::BidUnfunded)
            .also_if(karama_serves, Rule::KaramaOverbid)
            .also_if(table.seats[bidder].bribes.is_some(), Rule::BribesEscrow)
            .also_if(!table.allies(bidder).is_empty(), Rule::AllianceFundBid)),
        Err(Shortfall::Ally) => {
            let reason = "an ally pays no more than it has offered, and no more than the price";
            Err(Rule::AllianceFundBid.refuses(reason).also(Rule::BiddingBidLimit))
        }
    }
}

/// A bid that a Karama is to pay. It ties up no spice, unless a rule set says so.
fn on_a_karama(table: &Table, bid: Tender) -> Tender {
    let mut bid = Tender { shares: Shares::default(), ..bid };
    amend::karama_bid(table, &mut bid);
    bid
}

/// A bid that had been beaten, as it stands again. Its maker may have spent the spice meanwhile, which is secret, so it
/// then stands like an overbid and is tested only if it wins.
pub(super) fn renewed(table: &Table, bid: Tender) -> Tender {
    match table.split(bid.bidder, bid.price, bid.ally_part) {
        _ if bid.karama.is_some() => on_a_karama(table, bid),
        Ok(shares) => Tender { shares, ..bid },
        Err(_) => Tender { shares: Shares::default(), karama: Some(Card::Karama), last_resort: true, ..bid },
    }
}

/// If the bid is more than the bidder's own spice, records the rule that allows that, for the bidder alone to see.
pub(crate) fn note_backing(table: &mut Table, tender: &Tender) {
    if tender.price > table.seats[tender.bidder].spice {
        let backing = if tender.karama.is_some() { Rule::KaramaOverbid } else { Rule::AllianceFundBid };
        table.apply_for(tender.bidder, backing);
        table.apply_for(tender.bidder, Rule::BiddingBidLimit);
    }
}

pub(crate) fn bid_choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let Some(auction) = &table.auction else { return Vec::new() };
    let least = if auction.method == Method::Silent { Spice::NONE } else { auction.high_bid() + Spice(1) };
    let (own, with_allies) = (table.seats[faction].spice, table.spice_with_allies(faction));
    let goes_unaided = with_allies > own && table.bids_are_sealed() && !table.allies_raise_sealed_bids();
    let most = if goes_unaided { own } else { with_allies };
    let in_spice = Action::Bid(Bid::new(least)).with_range(Range::spice(least, most));
    let by_karama = (auction.lot == Lot::Row && table.karamas(faction).next().is_some())
        .then(|| Action::Bid(Bid { karama: true, ..Bid::new(least) }).with_range(Range::spice(least, Spice(u16::MAX))));
    in_spice.into_iter().chain(by_karama.flatten()).collect()
}

/// Starts payment of the winning bid, by its Karama or by spice.
pub(super) fn sell(table: &mut Table) -> Option<()> {
    let high = table.auction.as_ref()?.high?;
    let Some(promised) = high.karama else {
        next!(table, Moment::CardSold, BiddingStep::Pay, BiddingStep::Deliver);
        return None;
    };
    let spice_would_do = table.split(high.bidder, high.price, high.ally_part).is_ok();
    if high.last_resort && spice_would_do {
        next!(table, BiddingStep::Unpaid);
        return None;
    }
    let karama = table.karamas(high.bidder).find(|card| *card == promised).or(table.karamas(high.bidder).next());
    match karama.filter(|_| !table.is_barred_from_karama(high.bidder, Purpose::Buy)) {
        Some(card) => {
            table.apply_if(!spice_would_do, Rule::KaramaOverbid);
            next!(table, BiddingStep::Unpaid);
            table.play_karama(high.bidder, card, Purpose::Buy);
        }
        None => next!(table, BiddingStep::Unpaid),
    }
    Some(())
}

/// Called when the Karama that was to pay the winning bid is gone, or not needed. Switches the bid to spice if that
/// suffices, and returns whether the bid can still be paid, by spice or by another Karama.
pub(super) fn fall_back(table: &mut Table) -> Option<bool> {
    let high = table.auction.as_ref()?.high?;
    let Ok(shares) = table.split(high.bidder, high.price, high.ally_part) else {
        return Some(table.could_buy_with_karama(high.bidder));
    };
    table.auction.as_mut()?.high = Some(Tender { shares, karama: None, ..high });
    Some(true)
}

pub(super) fn pay(table: &mut Table) -> Option<()> {
    let auction = table.auction.as_ref()?;
    let (high, payee) = (auction.high?, auction.payee.map_or(Purse::Bank, Purse::Of));
    table.pay_shares(PaymentPurpose::WinningBid, high.bidder, payee, high.shares);
    table.apply_if_helped(high.bidder, &high.shares, Rule::AllianceFundBid);
    Some(())
}

/// Who knows that this faction pays part of its ally's winning bid: the two of them.
pub(crate) fn buyer_and(table: &Table, helper: Faction) -> Set<Faction> {
    table.auction.as_ref().and_then(Auction::high_bidder).into_iter().fold(Set::of(helper), Set::with)
}

pub(super) fn deliver(table: &mut Table) -> Option<()> {
    let buyer = table.auction.as_ref()?.high?.bidder;
    let auction = table.auction.take()?;
    table.seats[buyer].hand.add(auction.card);
    table.apply_if(table.hand(buyer).len() > Sheet::HAND_LIMIT, buyer.sheet().hand_rule);
    next!(table, Moment::CardBought(buyer, auction.lot));
    notify::card_delivered(table, buyer, auction.card);
    Some(())
}

impl Auction {
    /// Whether a faction has yet to be heard since the last bid.
    pub fn is_to_speak(&self, faction: Faction) -> bool {
        self.high_bidder() != Some(faction) && !(self.passed | self.skipped).contains(faction)
    }
}
