//! The Bidding phase's row of cards, and the auction of one card.

use serde::{Deserialize, Serialize};

use super::{Line, Queue, Shares, Table};
use crate::api::{Method, Position};
use crate::pieces::{Card, Faction, PerFaction, Spice};
use crate::set::Set;

state! {
    Bidding {
        /// The cards still to be sold, next first.
        row: Vec<Card>,
        /// How many cards fewer than usual are dealt.
        fewer: u8,
        last_opener: Option<Faction>,
        /// The factions that Juice of Sapho has made first or last in every ordinary auction of this phase.
        placed: Vec<(Faction, Position)>,
        /// Whether Juice of Sapho changed the order of bidding in the last auction, for that auction only.
        reordered: bool,
    }
}

/// Where the card on offer came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Lot {
    Row,
    /// Face up, from this faction's cache.
    Cache(Faction),
    /// Face down, from this faction's hand, to which it returns if unsold.
    Hand(Faction),
}

/// A bid that has been accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tender {
    pub bidder: Faction,
    pub price: Spice,
    /// The spice that the bidder and each ally would pay. If a Karama is to pay, what they must keep in case it does not.
    pub shares: Shares,
    pub karama: Option<Card>,
    /// Whether the Karama is to be spent only if spice cannot pay the bid when it wins.
    #[serde(default, skip_serializing_if = "crate::set::is_default")]
    pub last_resort: bool,
    /// The ally's part, if the bid named one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ally_part: Option<Spice>,
}

impl Tender {
    /// A bid with no means of payment filled in.
    pub fn unfunded(bidder: Faction, price: Spice) -> Self {
        Self { bidder, price, shares: Shares::default(), karama: None, last_resort: false, ally_part: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Auction {
    pub card: Card,
    pub lot: Lot,
    pub method: Method,
    pub seen_by: Set<Faction>,
    /// The bidders, from the one due to bid. Where bids are sealed it is empty, unless a card has changed the tie-break.
    pub circle: Queue,
    /// Who has passed since the last bid.
    pub passed: Set<Faction>,
    /// Who has passed at any time in this auction.
    pub ever_passed: Set<Faction>,
    /// Who has been skipped since the last bid, because their hand is full.
    pub skipped: Set<Faction>,
    pub high: Option<Tender>,
    /// The bid before the standing one, if that rests on a Karama and so may yet go unpaid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outbid: Option<Tender>,
    pub sealed: PerFaction<Option<Tender>>,
    /// Whether anyone has bid or passed.
    pub begun: bool,
    /// Who is paid, if not the bank.
    pub payee: Option<Faction>,
}

impl Auction {
    pub fn new(card: Card, lot: Lot, method: Method) -> Self {
        Self {
            card,
            lot,
            method,
            seen_by: Set::EMPTY,
            circle: Queue::default(),
            passed: Set::EMPTY,
            ever_passed: Set::EMPTY,
            skipped: Set::EMPTY,
            high: None,
            outbid: None,
            sealed: PerFaction::default(),
            begun: false,
            payee: None,
        }
    }

    pub fn seller(&self) -> Option<Faction> {
        match self.lot {
            Lot::Row => None,
            Lot::Cache(seller) | Lot::Hand(seller) => Some(seller),
        }
    }

    pub fn high_bidder(&self) -> Option<Faction> {
        self.high.map(|high| high.bidder)
    }

    /// The order in which equal sealed bids win.
    pub fn tie_break(&self, storm_order: Line) -> Line {
        if self.circle.waiting.is_empty() { storm_order } else { self.circle.waiting }
    }

    pub fn high_bid(&self) -> Spice {
        self.high.map_or(Spice::NONE, |high| high.price)
    }
}

impl Table {
    /// Whether an auction is in progress whose bids are all made in secret.
    pub fn bids_are_sealed(&self) -> bool {
        self.auction.as_ref().is_some_and(|auction| auction.method == Method::Silent)
    }
}
