//! What each faction has, and what it has used of its turn.

use crate::api::Flight;
use crate::pieces::{Ability, Cards, Faction, Forces, Kind, Leader, Place, Spice, Territory};
use crate::rule::Rule;
use crate::set::Set;

state! {
    /// One faction's side of the table.
    Seat {
        spice: Spice,
        /// Spice in front of the shield.
        bribes: Spice,
        hand: Cards,
        traitors: Set<Leader>,
        /// The traitor cards that it holds, unrevealed, as Face Dancers.
        face_dancers: Set<Leader>,
        /// The traitor cards dealt, until one is kept.
        traitor_choices: Vec<Leader>,
        reserves: Forces,
        tanks: Forces,
        /// Forces lost in battles, over the whole game.
        battle_losses: u8,
        allies: Set<Faction>,
        allied_on_turn: u8,
        /// The factions that it has asked to ally with in this Nexus.
        courting: Set<Faction>,
        /// The most that an ally may draw in one payment.
        offer: Spice,
        special_karama_spent: bool,
        turn: ThisTurn,
    }

    /// What a faction has done this turn, and what has been done to it.
    ThisTurn {
        /// Abilities that a Karama has taken away from its action.
        denied: Set<Ability>,
        claimed_charity: bool,
        /// The spice that it showed to claim ordinary charity.
        spice_shown: Option<Spice>,
        revived: u8,
        revived_free: u8,
        revived_by_ally: u8,
        revived_elite: u8,
        revived_leader: bool,
        /// Whether its shipment is used up.
        shipped: bool,
        /// The clause that stopped its shipment, if one did.
        shipment_stopped_by: Option<Rule>,
        shipped_to: Option<Territory>,
        karama_shipment: bool,
        /// The forces that it shipped into an ally's territory and has not moved clear of its allies. An entry with no
        /// forces stands for a No-Field token.
        guests: Vec<(Place, Forces)>,
        moves_made: u8,
        /// Moves that a card has added.
        extra_moves: u8,
        flew_two_groups: bool,
        /// The use chosen for an Ornithopter card, until its one or two groups have moved.
        flight: Option<Flight>,
        /// The same use, for the rest of the turn.
        flight_chosen: Option<Flight>,
        /// Forces that have just ridden a worm or made the first part of a move in two parts, and cannot go again.
        landed: Vec<(Place, Forces)>,
        /// Whether its No-Field token has just made the first part of a move in two parts, and cannot go again.
        token_landed: bool,
        promises: Promises,
    }

    /// The Truthtrance answers that a faction has given about what it will do, and that bind it.
    Promises {
        /// Kinds of card that it will, or will not, play in this battle.
        play: Vec<(Kind, bool)>,
        claim_charity: Option<bool>,
        ship_to: Option<Territory>,
        not_ship_to: Set<Territory>,
    }
}
