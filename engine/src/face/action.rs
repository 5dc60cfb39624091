//! What a faction can do.

use serde::{Deserialize, Serialize};

use super::arguments::*;
use crate::pieces::{Card, Faction, Forces, Leader, Location, Spice, Territory};

/// Declares [`Action`] and [`Verb`] from one list.
macro_rules! actions {
    ($($(#[$doc:meta])* $id:literal $variant:ident $(($argument:ty))? $({ $($(#[$meta:meta])* $field:ident: $type:ty),* })?,)*) => {
        /// One thing that a faction does. Its serde form is the scenario's, with every argument named.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        #[non_exhaustive]
        pub enum Action {
            $($(#[$doc])* #[serde(rename = $id)] $variant $(($argument))? $({ $(#[allow(missing_docs)] $(#[$meta])* $field: $type),* })?),*
        }

        ids! {
            /// An action without its arguments.
            pub enum Verb("verb") { $($variant = $id),* }
        }

        impl Action {
            /// Its verb.
            pub fn verb(&self) -> Verb {
                match self {
                    $(Self::$variant { .. } => Verb::$variant),*
                }
            }
        }
    };
}

actions! {
    /// Name who will win, and when.
    "predict" Predict(Prediction),
    /// Keep one of the four traitor cards.
    "keep-traitor" KeepTraitor(Leader),
    /// Place starting forces.
    "place" Place(Groups),
    /// Dial the storm.
    "dial" Dial(u8),
    /// Set the storm's distance.
    "weather-control" WeatherControl(u8),
    /// Destroy the Shield Wall.
    "family-atomics" FamilyAtomics,
    /// Shelter CHOAM's forces in a territory.
    "jubba-cloak" JubbaCloak(Territory),
    /// Choose which forces are lost.
    "take-losses" TakeLosses(Groups),
    /// Place an additional worm.
    "send-worm" SendWorm(Territory),
    /// Name an ally.
    "ally" Ally(Faction),
    /// Leave an alliance.
    "break-alliance" BreakAlliance,
    /// End one's nexus, charity, revival or shipment turn.
    "done" Done,
    /// Ride a worm.
    "ride" Ride(Ride),
    /// Claim CHOAM Charity.
    "claim-charity" ClaimCharity,
    /// Offer a card from the hand.
    "black-market" BlackMarket(Offer),
    /// Say when the cache card is sold.
    "cache-auction" CacheAuction(Position),
    /// Offer a card from the cache.
    "offer" Offer(Offer),
    /// Bid on the card up for auction.
    "bid" Bid(Bid),
    /// Do not bid.
    "pass" Pass,
    /// Keep or remove a cache card that nobody bid on.
    "unsold" Unsold(Unsold),
    /// Revive forces or a leader.
    "revive" Revive(Revival),
    /// Take the Guild's turn now.
    "take-turn" TakeTurn,
    /// Ship forces.
    "ship" Ship(Ship),
    /// Move a group.
    "move" Move(Move),
    /// Gain a second move.
    "hajr" Hajr,
    /// Play the Ornithopter card for the coming move.
    "ornithopter" Ornithopter(Flight),
    /// Lengthen CHOAM's move.
    "kulon" Kulon,
    /// Put off the Guild's turn.
    "wait" Wait,
    /// Turn the fighters that were intruded on into advisors.
    "become-advisors" BecomeAdvisors,
    /// Send a free force with another faction's shipment.
    "accompany" Accompany(Location),
    /// Choose the next battle.
    "fight" Fight { #[serde(rename = "in")] territory: Territory, against: Faction },
    /// Use the Voice.
    "voice" Voice(Voice),
    /// Ask for one element of the opposing plan.
    "prescience" Prescience(Element),
    /// Answer Prescience; `None` is no card, or no leader.
    "disclose" Disclose(Option<Disclosure>),
    /// Commit a battle plan.
    "plan" Plan(Plan),
    /// Add a Portable Snooper to a revealed plan.
    "portable-snooper" PortableSnooper,
    /// Use the Poison Tooth of a revealed plan.
    "poison-tooth" PoisonTooth,
    /// Choose what the Stone Burner does to the leaders.
    "stone-burner" StoneBurner(Burn),
    /// Commit to a number of undialed tokens.
    "undialed" Undialed(u8),
    /// Reveal a traitor.
    "call-traitor" CallTraitor,
    /// Discard cards that the winner played.
    "discard" Discard(Vec<Card>),
    /// Take one of the loser's leaders.
    "capture" Capture,
    /// Keep or kill the leader just taken.
    "captive" Captive(Fate),
    /// Look at the opponent's cards.
    "audit" Audit,
    /// Pay to call the audit off.
    "buy-off-audit" BuyOffAudit,
    /// Place the Inflation token.
    "inflation" Inflation(Inflation),
    /// Sell duplicate or worthless cards.
    "sell" Sell(Vec<Card>),
    /// Offer a card in the swap between CHOAM and its ally.
    "trade" Trade(Card),
    /// Take a card just discarded.
    "semuta-drug" SemutaDrug(Card),
    /// Play a Karama.
    "karama" Karama(Karama),
    /// Spend a Karama on the faction's own power.
    "special-karama" SpecialKarama(SpecialKarama),
    /// Answer a Truthtrance.
    "answer" Answer(Answer),
    /// Take a card from the discard pile.
    "take-card" TakeCard(Card),
    /// Hand back as many cards as were taken.
    "return-cards" ReturnCards(Vec<Card>),
    /// Pay a bribe.
    "bribe" Bribe { to: Faction, spice: Spice },
    /// Set what the ally may draw on.
    "permit" Permit(Permit),
    /// Give the Emperor's ally spice.
    "give" Give { spice: Spice, #[serde(default, skip_serializing_if = "Option::is_none")] to: Option<Faction> },
    /// Pay for extra revivals of the Emperor's ally.
    "revive-ally" ReviveAlly { forces: Forces, #[serde(default, skip_serializing_if = "Option::is_none")] to: Option<Faction> },
    /// Turn advisors into fighters.
    "become-fighters" BecomeFighters(Territory),
    /// Revive forces or a leader for free.
    "tleilaxu-ghola" TleilaxuGhola(Revival),
    /// Put a question to another faction.
    "truthtrance" Truthtrance(Truthtrance),
    /// Go first, go last or be the aggressor.
    "juice-of-sapho" JuiceOfSapho { mode: SaphoMode, scope: SaphoScope },
    /// Search the discard pile.
    "nullentropy-box" NullentropyBox,
    /// Give a card to any faction.
    "distrans" Distrans { card: Card, to: Faction },
    /// Kill one of the opponent's leaders at random.
    "residual-poison" ResidualPoison,
    /// Reveal the No-Field token.
    "reveal-no-field" RevealNoField,
    /// Give Richese's ally a Richese card.
    "give-card" GiveCard { card: Card, #[serde(default, skip_serializing_if = "Option::is_none")] to: Option<Faction> },
    /// Bar a faction from moving into a territory.
    "baliset" Baliset { against: Faction, #[serde(rename = "in")] territory: Territory },
    /// Deny a faction its free revival.
    "la-la-la" LaLaLa(Faction),
    /// Send one force home.
    "trip-to-gamont" TripToGamont { faction: Faction, from: Location },
}

impl Verb {
    /// The verbs that need no prompt of their own. Both kinds of Karama have some uses that do.
    pub const ANY_TIME: &'static [Verb] = &[
        Verb::Karama,
        Verb::SpecialKarama,
        Verb::Bribe,
        Verb::Permit,
        Verb::Give,
        Verb::ReviveAlly,
        Verb::BecomeFighters,
        Verb::TleilaxuGhola,
        Verb::Truthtrance,
        Verb::JuiceOfSapho,
        Verb::NullentropyBox,
        Verb::Distrans,
        Verb::ResidualPoison,
        Verb::RevealNoField,
        Verb::GiveCard,
        Verb::Baliset,
        Verb::LaLaLa,
        Verb::TripToGamont,
    ];
}

impl Action {
    /// Whether it needs no prompt of its own, and is legal whenever its rule says so.
    pub fn is_any_time(&self) -> bool {
        match self {
            Self::Karama(karama) => matches!(karama.purpose, Purpose::Ship(_)),
            Self::SpecialKarama(power) => !matches!(power, SpecialKarama::Stop { .. } | SpecialKarama::See { .. }),
            _ => Verb::ANY_TIME.contains(&self.verb()),
        }
    }
}
