//! Wins auctions: the buyer opens at its price, and everyone else passes.

use dune_engine::{Action, Bid, Card, Faction, Prompt, Viewer};

use super::{
    super::{looking::hand, sketch::Task, want::less},
    underway::{ErrandStage, GameUnderway},
};

/// A bid whose cards have not yet been looked at.
pub struct OpenPurchase {
    errand: usize,
    faction: Faction,
    hand_before: Vec<Card>,
}

impl GameUnderway {
    /// Bids for the first purchase that is due, if its buyer is asked and nobody has bid yet.
    pub fn bid(&mut self, prompt: Prompt, open: &mut Option<OpenPurchase>) -> bool {
        let purchases =
            || self.due().filter_map(|(errand, task)| if let Task::Buy(it) = task { Some((errand, it)) } else { None });
        if !purchases().any(|(_, purchase)| prompt.factions.contains(purchase.faction)) {
            return false;
        }
        let Some(auction) = self.game.view(Viewer::Public).auction.filter(|it| it.bidder.is_none()) else {
            return false;
        };
        let face_up = auction.card.seen().copied();
        let mut bids = purchases().filter(|(_, it)| it.offered == face_up && prompt.factions.contains(it.faction));
        let legal = bids.find_map(|(errand, purchase)| {
            let bid = Action::Bid(Bid::new(purchase.price));
            self.game.check(purchase.faction, &bid).is_ok().then_some((errand, purchase.faction, bid))
        });
        drop(bids);
        let Some((errand, faction, bid)) = legal else { return false };
        self.close_purchase(open);
        *open = Some(OpenPurchase { errand, faction, hand_before: hand(&self.game, faction) });
        self.act_for(errand, ErrandStage::Done, faction, bid)
    }

    /// Notes where in the deck the cards of the last purchase lay.
    pub fn close_purchase(&mut self, open: &mut Option<OpenPurchase>) {
        let Some(OpenPurchase { errand, faction, hand_before }) = open.take() else { return };
        let gained = less(&hand(&self.game, faction), &hand_before);
        if let Task::Buy(purchase) = &mut self.sketch.errands[errand].task {
            purchase.positions = gained.into_iter().filter_map(|card| self.chance.note_bought(card)).collect();
            purchase.positions.sort_unstable();
        }
    }
}
