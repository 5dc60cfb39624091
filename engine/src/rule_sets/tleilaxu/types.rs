//! The steps, notes and arguments of the Tleilaxu.

use serde::{Deserialize, Serialize};

use crate::api::Groups;
use crate::pieces::{Ability, Faction, Forces, Leader, Location, PerFaction, Place, Revivable, Spice};
use crate::set::Set;
use crate::table::state;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TleilaxuStep {
    /// The chance to reveal the winning leader as a Face Dancer.
    FaceDance,
    /// The chance to exchange a Face Dancer.
    ExchangeFaceDancer,
    Redraw(Leader),
    /// The chance to stop the revival that so many steps beneath carry out.
    StopRevival {
        actor: Faction,
        receiver: Faction,
        steps: u8,
    },
    /// The price of a revival, which the bank holds meanwhile, goes on to the Tleilaxu.
    Payment(Spice),
    /// The bank pays them for a faction's free revival.
    FreeRevivalIncome,
    /// The bank pays them for a play of the Tleilaxu Ghola card.
    GholaCardIncome,
}

state! {
    TleilaxuNotes {
        revealed: Set<Leader>,
        /// The sectors in which the sides of the last battle had forces.
        battlefield: Set<Place>,
        /// The leaders whose latest revival was as a ghola, living or dead since.
        made_gholas: Set<Leader>,
        /// The gholas that were captured in secret. Each counts for as long as that is still a secret.
        captured_gholas: Set<Leader>,
        withholds_discount: bool,
        revival: RevivalNotes,
    }

    /// What they have granted, earned and been denied in this Revival phase.
    RevivalNotes {
        raised: Set<Faction>,
        offers: PerFaction<Option<RevivalOffer>>,
        revived_early: Set<Faction>,
        /// The factions for whose free revival the bank has had to pay.
        counted: Set<Faction>,
        /// The factions that the special Karama has barred from reviving.
        barred: Set<Faction>,
        /// The leaders whose revival by an ability a Karama has stopped.
        stopped: Vec<(Ability, Revivable)>,
    }
}

arguments! {
    /// The reveal of a Face Dancer, and the forces that take the winner's place.
    #[derive(Default)]
    FaceDance {
        optional forces: Forces = "The forces that come from reserves.",
        optional from: Groups = "The forces that come from each place on the board.",
        optional to: Option<Location> = "Where they land. It is needed only if the two sides had forces in several sectors.",
    }
}

arguments! {
    /// A price for the early revival of a leader.
    #[derive(Copy)]
    RevivalOffer {
        required leader: Revivable = "The dead leader.",
        required spice: Spice = "The price, which may be 0.",
    }
}
