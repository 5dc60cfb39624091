//! The trail that a game leaves: what happened, by which rule, and who may know.

use serde::{Deserialize, Serialize};

use super::{Blind, DeckEnd, Viewer};
use crate::pieces::{Card, Faction, Leader, Place, Revivable, Spice, SpiceCard, Strength, TechToken};
use crate::rule::{Question, Rule};
use crate::set::Set;
use crate::verbs::Verb;

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub what: Happening,
    /// Who may know.
    pub audience: Audience,
}

/// What an [`Event`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Happening {
    /// This rule changed or settled the outcome.
    Applied(Rule),
    /// The outcome rested on an answer to this open question.
    Assumed(Question),
    /// An action was accepted. The audience is who may know its arguments.
    Acted { faction: Faction, verb: Verb },
    /// A card or leader was drawn at random. `named` says whether the deal asked for this outcome.
    Drew { draw: Draw, named: bool },
    /// Someone saw what the next draw will give.
    Foresaw { draw: Draw, named: bool },
    /// A treachery card went to the discard pile.
    Discarded { faction: Faction, card: Card },
    /// A treachery card was taken back from the discard pile, in the open.
    Recovered { faction: Faction, card: Card },
    /// A treachery card was put out of the game, in the open.
    Removed { card: Card },
    /// A leader went to the tanks, in the open. The execution of a captive is not reported.
    Killed { leader: Leader },
    /// Spice changed place.
    Paid(Payment),
    /// An action that had been accepted from this faction was withdrawn, because it had become impossible.
    Lapsed { faction: Faction },
    /// A side's total was counted, in a battle that neither a traitor nor an explosion ended.
    Totalled(BattleTotal),
    /// A faction put a card, face down, at this end of the treachery deck.
    PutBack { faction: Faction, end: DeckEnd },
    /// A faction revived a leader at a price that had been named for it.
    PriceAccepted { faction: Faction, leader: Revivable, spice: Spice },
}

/// What one side of a battle adds up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BattleTotal {
    /// Whose total it is.
    pub faction: Faction,
    /// What its forces count for: the dial, unless `counts_undialed`.
    pub forces: Strength,
    /// Whether the forces that were left off the dial are counted instead, as under a Stone Burner.
    pub counts_undialed: bool,
    /// What its leader counts for: nothing if that leader is killed, or if no leader counts.
    pub leader: Strength,
    /// What is added to that, as by the Kwisatz Haderach.
    pub bonus: Strength,
}

impl BattleTotal {
    /// The total that is compared with the other side's.
    pub fn sum(&self) -> Strength {
        self.forces + self.leader + self.bonus
    }
}

/// Spice that goes from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Payment {
    /// What it is for.
    pub purpose: PaymentPurpose,
    /// Where it comes from.
    pub payer: Purse,
    /// Where it goes.
    pub payee: Purse,
    /// How much.
    pub amount: Spice,
}

/// Where spice can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purse {
    /// The Spice Bank, which never runs out.
    Bank,
    /// Behind this faction's shield.
    Of(Faction),
    /// In front of this faction's shield, until the Mentat Pause.
    InFrontOf(Faction),
    /// On the map.
    At(Place),
}

impl From<Faction> for Purse {
    fn from(faction: Faction) -> Self {
        Self::Of(faction)
    }
}

ids! {
    /// Why spice changes place.
    pub enum PaymentPurpose("purpose of a payment") {
        StartingSpice = "starting-spice",
        SpiceBlow = "spice-blow",
        Destruction = "destruction",
        Charity = "charity",
        CharityShortfall = "charity-shortfall",
        WinningBid = "winning-bid",
        CardPurchase = "card-purchase",
        CardSale = "card-sale",
        Revival = "revival",
        Shipment = "shipment",
        KaramaShipment = "karama-shipment",
        Support = "support",
        Bounty = "bounty",
        Collection = "collection",
        Income = "income",
        Bribe = "bribe",
        BribeCollection = "bribe-collection",
        Gift = "gift",
        AllyShare = "ally-share",
        Fee = "fee",
        Levy = "levy",
    }
}

/// One outcome of chance, by its key in the deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Draw {
    /// A traitor card dealt to a faction.
    Traitor(Faction, Leader),
    /// A starting treachery card.
    Hand(Faction, Card),
    /// A later treachery card.
    Treachery(Card),
    /// A spice card.
    Spice(SpiceCard),
    /// A storm card.
    Storm(u8),
    /// A leader or card picked at random, as for a Harkonnen capture.
    Blind(Blind),
    /// A starting treachery card that goes into the Ixians' draft, in this faction's place in the deal.
    Draft(Faction, Card),
    /// A traitor card drawn as a Face Dancer.
    FaceDancer(Leader),
    /// The next card of an auction row that is being shuffled.
    Row(Card),
    /// An unowned Tech Token that is handed out.
    TechToken(TechToken),
}

/// Who may know of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Everyone.
    Public,
    /// These factions, which may be none.
    Only(Set<Faction>),
}

impl Audience {
    pub(crate) const NOBODY: Self = Self::Only(Set::EMPTY);

    /// Whether this viewer may know.
    pub fn includes(self, viewer: Viewer) -> bool {
        match (self, viewer) {
            (Self::Public, _) => true,
            (Self::Only(factions), Viewer::Faction(faction)) => factions.contains(faction),
            (Self::Only(_), Viewer::Public) => false,
        }
    }
}

impl From<Faction> for Audience {
    fn from(faction: Faction) -> Self {
        Self::Only(Set::of(faction))
    }
}

impl From<Set<Faction>> for Audience {
    fn from(factions: Set<Faction>) -> Self {
        Self::Only(factions)
    }
}
