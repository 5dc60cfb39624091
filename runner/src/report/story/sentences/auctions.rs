//! Who has the highest bid, and who wins a card.

use dune_engine::{Action, Card, Faction, Rule, Spice};
use serde::Deserialize;

use super::{seen::Seen, words::says};
use crate::run::recorded_views::Section;

/// The public part of an auction.
#[derive(Deserialize)]
pub(super) struct StandingBid {
    pub bid: Spice,
    pub bidder: Faction,
}

/// An auction whose card the viewer knows.
#[derive(Deserialize)]
struct KnownLot {
    card: Card,
}

/// The showing of secret bids, and the close of an auction.
pub(super) fn of(seen: &Seen) -> Vec<String> {
    let shown_bid = |&faction: &Faction| {
        let (_, bid) = seen.change::<Option<Spice>>(Section::Faction(faction), "shown-bid")?;
        Some(format!("{} of {}.", says(faction, "show a bid"), bid?))
    };
    Faction::ALL.iter().filter_map(shown_bid).chain(sale(seen)).collect()
}

fn sale(seen: &Seen) -> Option<String> {
    let card = || seen.before(Section::Table, "auction").map_or("the card", |lot: KnownLot| lot.card.name());
    if seen.applies(Rule::RicheseSilentWinner) {
        return Some(format!("The highest of the secret bids wins {}.", card()));
    }
    if !seen.applies(Rule::BiddingSale) {
        return None;
    }
    if let Some((bidder, Action::Bid(_))) = seen.action() {
        return Some(format!("{} {}.", says(bidder, "win"), card()));
    }
    let StandingBid { bid, bidder } = seen.before(Section::Table, "auction")?;
    Some(format!("{} {} with a bid of {bid}.", says(bidder, "win"), card()))
}
