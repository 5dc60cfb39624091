//! Paying spice, and what an ally adds to a price.

use crate::prelude::*;

/// Why a price cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortfall {
    /// The payer lacks its own part.
    Own,
    /// The ally's part is more than the price, or than is on offer.
    Ally,
}

/// Who hears of a payment. Everyone sees spice come to or from the map or the front of a shield. Any other payment is
/// known only to its parties.
fn witnesses(Payment { payer, payee, .. }: Payment) -> Audience {
    match (payer, payee) {
        (Purse::Of(payer), Purse::Of(payee)) => Set::of(payer).with(payee).into(),
        (Purse::Of(faction), Purse::Bank) | (Purse::Bank, Purse::Of(faction)) => faction.into(),
        _ => Audience::Public,
    }
}

impl Table {
    /// The one way in which spice changes place. The rule sets may first change who pays, who is paid and how much.
    pub fn pay(&mut self, purpose: PaymentPurpose, payer: impl Into<Purse>, payee: impl Into<Purse>, amount: Spice) {
        self.settle(Payment { purpose, payer: payer.into(), payee: payee.into(), amount });
    }

    fn settle(&mut self, mut payment: Payment) {
        let mut audience = None;
        amend::payment(self, &mut payment, &mut audience);
        self.transfer(payment, audience.unwrap_or_else(|| witnesses(payment)));
    }

    /// Returns the spice in these places to the bank, and says whether there was any.
    pub fn destroy_spice(&mut self, places: Set<Place>) -> bool {
        let spiced = self.board.spice.places() & places;
        for place in spiced {
            self.pay(PaymentPurpose::Destruction, Purse::At(place), Purse::Bank, self.board.spice[place]);
        }
        !spiced.is_empty()
    }

    /// The most that `ally` will contribute to one payment by a faction allied to it. Nothing is deducted for standing
    /// bids, since only one bid is ever paid.
    pub fn on_offer_from(&self, ally: Faction) -> Spice {
        self.seats[ally].spice.min(self.seats[ally].offer)
    }

    /// The most that a faction can pay for a card or a shipment.
    pub fn spice_with_allies(&self, faction: Faction) -> Spice {
        self.seats[faction].spice + self.allies(faction).iter().map(|ally| self.on_offer_from(ally)).sum()
    }

    /// Splits a price between a faction and its allies. If `ally_part` is not given, the allies cover whatever the
    /// payer cannot.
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
