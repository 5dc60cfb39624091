//! The points in the order of play at which rule sets act.

use serde::{Deserialize, Serialize};

use super::{Cause, Lot};
use crate::pieces::{Faction, Place, Territory};

/// A named point in the order of play. The rule sets in play act there, in the order of their ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Moment {
    /// The decks are shuffled, and no traitor card has been dealt.
    SetupOpens,
    /// Spice and fixed forces have been given out, and the factions with a choice place theirs.
    Placement,
    /// Every other force is placed, and the starting cards are next.
    LastPlacement,
    /// A turn after the first has begun, and its Storm phase has not.
    TurnOpens,
    /// The `phase-start` prompt has gone by, and nothing of the phase has happened.
    PhaseOpens,
    /// All that the phase does is done. In the Mentat Pause, victory has yet to be tested.
    PhaseEnds,
    /// The storm's distance is known, and the cards that change it have had their chance.
    StormAboutToMove,
    /// The storm has moved and taken its toll, and storm order is still last turn's.
    StormHasMoved,
    /// Storm order is set, and next turn's storm card has been laid face down.
    StormCardDrawn,
    /// An additional worm has been drawn: one directly after another or, under a ruling, any after the phase's first.
    FurtherWorm,
    /// Every faction is done with a Nexus, or the Nexus of a called worm is passed over.
    NexusOver,
    /// The row of cards has been dealt, and none of it is on offer yet.
    RowDealt,
    /// A card has been put up for auction, and nobody has bid.
    CardOffered,
    /// An auction has been won by a bid in spice, which has yet to be paid.
    CardSold,
    /// Nobody bid on a card that a faction was selling.
    CardUnsold,
    /// The card of an auction is in the hand of this buyer.
    CardBought(Faction, Lot),
    /// The last card of the row is sold, or all have passed on one.
    RowOver,
    /// A faction is about to take its Shipment and Movement turn.
    BetweenTurns,
    /// This faction has declared a shipment from off-planet, and no ability that it needs has been declared yet.
    ShipmentDeclared(Faction),
    /// No ability that this faction's shipment needs was cancelled, and the fare is about to be paid.
    ShipmentPriced(Faction),
    /// This faction's forces have arrived in a territory by shipment, move or worm ride.
    Entered(Faction, Territory),
    /// This faction's shipment from off-planet has landed, and `Entered` is over.
    Landed(Faction, Place),
    /// This faction has shipped forces that were already on the planet, and any `Entered` is over.
    ShippedOnPlanet(Faction),
    /// This faction has moved a group, and any `Entered` is over.
    Moved(Faction),
    /// The last step or action brought forces onto a place or took some off it. This comes before the next step.
    ForcesStirred(Cause),
    /// The last step or action discarded treachery cards. This comes before the next step.
    Discarded,
    /// A battle has been chosen, and the Voice may be used.
    Orders,
    /// Any Voice has been used, and Prescience may be.
    Questions,
    /// Any Prescience has been answered, and the advantages that affect strength are now declared.
    Strengths,
    /// Those advantages are settled, and plans are next.
    BeforePlans,
    /// Both plans have been revealed, and the `late-cards` window is next.
    PlansRevealed,
    /// The `late-cards` window has gone by, and traitors are called next.
    LateCardsPlayed,
    /// The combatants have shown the traitors that they called.
    TraitorsCalled,
    /// Every traitor is shown, and the battle is about to be resolved.
    LastChance,
    /// The battle is resolved: losses are taken, support is paid and played cards are discarded or kept.
    SupportPaid,
    /// Any income from that support has been paid, and the battle's other consequences, such as a capture, follow.
    Spoils,
    /// Everything else in the battle is done, and the next one has yet to be chosen.
    BattleOver,
    /// The Mentat Pause has found a victory by strongholds, and the game has yet to end.
    StrongholdsWon,
    /// The last turn's Mentat Pause has found no victory by strongholds.
    LastTurnUnwon,
    /// The special victories have been tested. If nobody has won after this moment, the most strongholds win.
    NoSpecialVictory,
    /// The last turn's winners are known, and they did not win by strongholds.
    WonOtherwise,
}
