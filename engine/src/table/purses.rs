//! The one operation that moves spice, and the ledger by which the audit checks that nothing else moved any.

use super::Table;
use crate::api::{Audience, Happening, Payment, Purse};
use crate::pieces::{Faction, PerFaction, Spice};

/// Each faction's part of one price.
pub(crate) type Shares = PerFaction<Spice>;

/// How much spice there is outside the bank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    pub behind_shields: PerFaction<Spice>,
    pub in_front_of_shields: PerFaction<Spice>,
    pub on_the_map: u32,
}

impl Ledger {
    /// The spice that lies on the table, however it came there.
    pub fn counted_on(table: &Table) -> Self {
        let spice = &table.board.spice;
        let mut ledger =
            Self { on_the_map: spice.places().iter().map(|place| u32::from(spice[place].0)).sum(), ..Self::default() };
        for faction in Faction::ALL.iter().copied() {
            ledger.behind_shields[faction] = table.seats[faction].spice;
            ledger.in_front_of_shields[faction] = table.seats[faction].bribes;
        }
        ledger
    }
}

impl Table {
    /// What lies in a purse. The bank's spice is not counted.
    fn spice_in(&self, purse: Purse) -> Option<Spice> {
        match purse {
            Purse::Bank => None,
            Purse::Of(faction) => Some(self.seats[faction].spice),
            Purse::InFrontOf(faction) => Some(self.seats[faction].bribes),
            Purse::At(place) => Some(self.board.spice[place]),
        }
    }

    /// Makes the same change to a purse and to its entry in the ledger.
    fn change_purse(&mut self, purse: Purse, change: impl Fn(Spice) -> Spice) {
        let (seats, ledger) = (&mut self.seats, &mut self.ledger);
        let [held, booked] = match purse {
            Purse::Bank => return,
            Purse::Of(faction) => [&mut seats[faction].spice, &mut ledger.behind_shields[faction]],
            Purse::InFrontOf(faction) => [&mut seats[faction].bribes, &mut ledger.in_front_of_shields[faction]],
            Purse::At(place) => {
                let (before, after) = (self.board.spice[place], change(self.board.spice[place]));
                ledger.on_the_map = (ledger.on_the_map + u32::from(after.0)).saturating_sub(before.0.into());
                return self.board.spice.set(place, after);
            }
        };
        (*held, *booked) = (change(*held), change(*booked));
    }

    /// Moves the spice, or as much of it as the payer has, without letting the rule sets amend the payment. Rules
    /// normally call `pay`, which does let them.
    pub fn transfer(&mut self, payment: Payment, audience: Audience) {
        let amount = self.spice_in(payment.payer).map_or(payment.amount, |there| there.min(payment.amount));
        if amount.is_some() {
            self.change_purse(payment.payer, |spice| spice - amount);
            self.change_purse(payment.payee, |spice| spice + amount);
            self.report(audience, Happening::Paid(Payment { amount, ..payment }));
        }
    }
}
