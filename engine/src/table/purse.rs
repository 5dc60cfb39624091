//! Payments, and spice that is spoken for.

use super::Table;
use crate::pieces::{Faction, PerFaction, Spice};

/// Who pays or is paid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purse {
    Bank,
    Of(Faction),
}

impl From<Faction> for Purse {
    fn from(faction: Faction) -> Self {
        Self::Of(faction)
    }
}

impl From<Option<Faction>> for Purse {
    fn from(faction: Option<Faction>) -> Self {
        faction.map_or(Self::Bank, Self::Of)
    }
}

/// Each faction's part of one price.
pub(crate) type Shares = PerFaction<Spice>;

/// Why a price cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortfall {
    /// The payer lacks its own part.
    Own,
    /// The ally's part is more than the price, or than is on offer.
    Ally,
}

impl Table {
    /// The one way in which spice changes hands. No faction pays more than it has.
    pub fn pay(&mut self, payer: impl Into<Purse>, payee: impl Into<Purse>, mut amount: Spice) {
        if let Purse::Of(faction) = payer.into() {
            amount = amount.min(self.seats[faction].spice);
            self.seats[faction].spice -= amount;
        }
        if let Purse::Of(faction) = payee.into() {
            self.seats[faction].spice += amount;
        }
    }

    /// The faction's spice that stands behind a bid or a sealed plan.
    pub fn pledged(&self, faction: Faction) -> Spice {
        let for_bid =
            self.auction.as_ref().map_or(Spice::NONE, |auction| auction.pledged(faction, &self.seats[faction]));
        let for_battle = self.battle.as_ref().map_or(Spice::NONE, |battle| battle.pledged(faction));
        for_bid + for_battle
    }

    pub fn spendable(&self, faction: Faction) -> Spice {
        self.seats[faction].spice - self.pledged(faction)
    }

    /// What a faction's ally can draw from it in one payment. Only one bid is ever paid, so bids do not compete.
    pub fn on_offer_from(&self, ally: Faction) -> Spice {
        self.seats[ally].spice.min(self.seats[ally].offer)
    }

    /// The most that a faction can pay for a card or a shipment.
    pub fn means(&self, faction: Faction) -> Spice {
        self.seats[faction].spice + self.allies(faction).iter().map(|ally| self.on_offer_from(ally)).sum()
    }

    /// Splits a price between a faction and its allies. If no part is named, they cover what it cannot.
    pub fn split(&self, payer: Faction, price: Spice, ally_part: Option<Spice>) -> Result<Shares, Shortfall> {
        let own = self.seats[payer].spice;
        let mut wanted = ally_part.unwrap_or(price - own);
        if wanted > price {
            return Err(Shortfall::Ally);
        }
        let mut shares = Shares::default();
        shares[payer] = price - wanted;
        for ally in self.order.each().filter(|ally| self.are_allied(payer, *ally)) {
            shares[ally] = wanted.min(self.on_offer_from(ally));
            wanted -= shares[ally];
        }
        match (wanted.is_some(), shares[payer] > own) {
            (true, _) if ally_part.is_some() => Err(Shortfall::Ally),
            (false, false) => Ok(shares),
            _ => Err(Shortfall::Own),
        }
    }
}
