//! The steps, notes and arguments of CHOAM.

use serde::{Deserialize, Serialize};

use crate::api::forms::written_as_ids;
use crate::pieces::{Card, Cards, Faction, Location, Territory};
use crate::set::Set;
use crate::table::state;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ChoamStep {
    Income,
    Inflation,
    Inflate(Inflation),
    BattleIncome,
    Audit,
    BuyOff,
    PhaseEnd,
    Sell(Card),
    JubbaCloak,
    Effect(Worthless),
    Trade(Swap),
    Support,
}

/// A swap on which CHOAM and its ally have agreed: who puts in which card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Swap {
    pub offer: (Faction, Card),
    pub answer: (Faction, Card),
}

/// What CHOAM gets from a worthless card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Worthless {
    Baliset(Faction, Territory),
    JubbaCloak(Territory),
    Kulon,
    LaLaLa(Faction),
    TripToGamont(Faction, Location),
}

state! {
    ChoamNotes {
        inflation: Option<Inflation>,
        inflation_placed_on_turn: Option<u8>,
        income_cancelled: bool,
        traded_on_turn: u8,
        trade_offer: Option<(Faction, Card)>,
        phase: ChoamPhase,
    }

    /// What CHOAM's cards, and Karamas against them, have done in this phase.
    ChoamPhase {
        cloaked: Set<Territory>,
        baliset: Vec<(Faction, Territory)>,
        /// The extra territories that Kulon adds to CHOAM's next move.
        kulon: u8,
        la_la_la: Set<Faction>,
        unsellable: Cards,
        effects_barred: bool,
    }
}

ids! {
    /// A side of the Inflation token.
    pub enum Inflation("side of the Inflation token") { Double = "double", Cancel = "cancel" }
}

written_as_ids!(Inflation: "`double` or `cancel`");
