//! What the Storm and the Spice Blow have to remember.

use crate::pieces::{Faction, PerFaction, Territory};
use crate::set::Set;

state! {
    /// The storm's next move.
    StormNotes {
        /// Who last held the battle wheels.
        dialers: Set<Faction>,
        dials: PerFaction<Option<u8>>,
        /// The storm card lying face down.
        card: Option<u8>,
        foreseen_by: Set<Faction>,
        /// This turn's distance, from when all know it until the storm has moved.
        distance: Option<u8>,
        /// Whether a card has been played on this turn's storm.
        card_played: bool,
        shield_wall_destroyed: bool,
    }

    /// The worms of this Spice Blow.
    Worms {
        /// The worms drawn in the first turn, which go back into the deck.
        set_aside: u8,
        nexus_due: bool,
        /// Whether pile A is finished, and had a worm.
        pile_a_had_one: bool,
        /// Whether the Nexus of pile A's worm waits for pile B.
        nexus_put_off: bool,
        /// Whether the first worm on this pile has yet to strike, because it may still be placed elsewhere.
        first_is_held: bool,
        /// Where the first worm on this pile appeared.
        first: Option<Territory>,
        /// Where a worm was called with a special Karama power, while its Nexus is still to come.
        called: Option<Territory>,
        /// One entry for each worm that can be ridden, by where it is boarded.
        rides: Vec<Territory>,
        /// Where a worm has been boarded.
        ridden: Set<Territory>,
    }
}
