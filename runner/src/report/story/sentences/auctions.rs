//! Who has the highest bid, and who wins a card.

use dune_engine::{Action, Faction, Happening, Rule, Spice};
use serde::Deserialize;

use super::{seen::Seen, words::says};
use crate::run::recorded_views::Section;

/// The public part of an auction.
#[derive(Deserialize)]
pub(super) struct StandingBid {
    pub bid: Spice,
    pub bidder: Faction,
}

/// The close of an open auction, if the scene has one.
pub(super) fn sale(seen: &Seen) -> Option<String> {
    if !seen.events.contains(&Happening::Applied(Rule::BiddingSale)) {
        return None;
    }
    if let Some((bidder, Action::Bid(_))) = seen.action() {
        return Some(format!("{}.", says(bidder, "win the auction")));
    }
    let StandingBid { bid, bidder } = seen.before(Section::Table, "auction")?;
    Some(format!("{} with a bid of {bid}.", says(bidder, "win the auction")))
}
