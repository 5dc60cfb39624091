//! What single phases, cards and factions have to remember.

use serde::{Deserialize, Serialize};

use crate::face::Answer;
use crate::face::{Claim, Inflation, Position, Prediction};
use crate::pieces::{Card, Cards, Faction, Forces, PerFaction, Place, SpiceCard, Territory};
use crate::set::Set;

state! {
    /// The storm's next move.
    Weather {
        /// Who last held the battle wheels.
        dialers: Set<Faction>,
        dials: PerFaction<Option<u8>>,
        /// The storm card lying face down.
        card: Option<u8>,
        foreseen_by: Set<Faction>,
        /// This turn's distance, from when all know it until the storm has moved.
        distance: Option<u8>,
        card_played: bool,
        shield_wall_destroyed: bool,
    }

    /// The worms of this Spice Blow.
    Worms {
        set_aside: u8,
        nexus_due: bool,
        /// Where the first worm on this pile appeared.
        first: Option<Territory>,
        /// A worm that was called, and whose Nexus is still to come.
        called: Option<Territory>,
        /// One entry for each worm that can be ridden, by where it is boarded.
        rides: Vec<Territory>,
        ridden: Set<Territory>,
    }

    /// The Truthtrances of this turn.
    Truthtrances {
        /// Unanswered, in the order in which they will be.
        pending: Vec<Asked>,
        /// Whether one of those played together has been answered.
        begun: bool,
        /// The places among them that Juice of Sapho has secured.
        secured: Vec<(Faction, Position)>,
        /// The last answered: who asked, who was asked, and the answer.
        answered: Option<(Faction, Faction, Answer)>,
    }

    AtreidesNotes {
        next_spice: Option<SpiceCard>,
        kwisatz_haderach_dead: bool,
        kwisatz_haderach_used_in: Option<Territory>,
    }

    BeneGesseritNotes {
        prediction: Option<Prediction>,
        /// Lone advisors that a Karama keeps from becoming fighters.
        held: Set<Territory>,
        /// Lone advisors whose chance to be held is still to come.
        flipping: Set<Territory>,
        /// One entry for each advisor that accompanied a shipment this turn, by where it is now.
        fresh: Vec<Place>,
        /// Where a Karama has stopped them declaring battle this turn.
        kept_peaceful: Set<Territory>,
        /// Arrivals that a Karama has stopped this turn: from which places, or none for reserves, and to where.
        turned_back: Vec<(Set<Place>, Territory)>,
    }

    FremenNotes {
        withholds_revival: bool,
        withholds_protection: bool,
        /// Forces in the storm, half of which have yet to be chosen as lost.
        caught: Vec<(Place, Forces)>,
    }

    GuildNotes {
        /// Whether it has put off its turn.
        waiting: bool,
        /// Whether the shipment in progress is paid to the bank in its place.
        unpaid: bool,
    }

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
        /// How many territories further its next move may go.
        kulon: u8,
        la_la_la: Set<Faction>,
        unsellable: Cards,
        effects_barred: bool,
    }

    RicheseNotes {
        cache: Cards,
        announced: Option<Position>,
        last_no_field: Option<u8>,
        lent_no_field: Option<u8>,
        /// Whether a Black Market auction has just been held.
        peddled: bool,
        /// Who won or kept the cache's Karama, until they discard one.
        karama_went_to: Option<Faction>,
    }
}

/// A Truthtrance that waits for its answer. A question in words has no claim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Asked {
    pub asker: Faction,
    pub asked: Faction,
    pub claim: Option<Claim>,
}
