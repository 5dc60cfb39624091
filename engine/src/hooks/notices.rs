//! What the common rules tell the rule sets in the middle of a step. Unlike a moment, a notice is never a step itself.

use super::hook::{Hook, act_in_order};
use super::{Disaster, HOOKS, Journey};
use crate::api::Permit;
use crate::pieces::{Ability, Card, Faction, Forces, Leader, Place, Revivable, Spice, SpiceCard, Territory};
use crate::rule::Rule;
use crate::set::Set;
use crate::table::{Pile, Table};
use crate::verbs::Action;

/// What a faction would gain by having forces in some places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Benefit {
    /// The spice that lies there.
    Harvest,
    /// A stronghold's income, or its part in a victory.
    Control,
}

/// A group that has just moved.
#[derive(Clone, Copy)]
pub(crate) struct Moved {
    pub to: Place,
    pub forces: Forces,
    /// Whether a face-down token went too.
    pub with_token: bool,
    /// Whether it was the second part of a move in two parts.
    pub is_second_part: bool,
}

/// Whose forces or leader come back from the tanks, and by whose act.
#[derive(Clone, Copy)]
pub(crate) struct RevivalAct {
    /// Who pays, or plays the card.
    pub actor: Faction,
    /// Who has the pieces afterwards.
    pub receiver: Faction,
    /// The clause of the card or special power that revives them for nothing, if one does.
    pub by_card: Option<Rule>,
}

impl RevivalAct {
    /// A faction's revival of its own pieces in its turn.
    pub fn ordinary(faction: Faction) -> Self {
        Self { actor: faction, receiver: faction, by_card: None }
    }
}

/// A revival that has been made.
#[derive(Clone, Copy)]
pub(crate) struct Revived {
    pub act: RevivalAct,
    /// What the bank was paid. `None` if there was no price, which a price agreed to be 0 still is.
    pub price: Option<Spice>,
    pub forces: Forces,
    /// How many of them came back under the receiver's free revival.
    pub free: u8,
}

macro_rules! notices {
    ($($(#[$doc:meta])* $name:ident($($fact:ident: $type:ty),*),)*) => {
        hooks! {
            /// The hook of each notice. A function here may change the table and add steps.
            Notices { $($(#[$doc])* $name: Hook<fn(&mut Table $(, $type)*)>,)* }
        }

        /// Gives a notice to the rule sets in play.
        pub(crate) mod notify {
            use super::*;

            $(
                $(#[$doc])*
                pub(crate) fn $name(table: &mut Table $(, $fact: $type)*) {
                    act_in_order(&HOOKS.on.$name, table, |hear, table| hear(table $(, $fact)*));
                }
            )*
        }
    };
}

notices! {
    /// A faction's action has been accepted, and has yet to take effect.
    acting(faction: Faction, action: &Action),

    /// Every faction has kept its traitors, and no spice has been given out.
    traitors_kept(),
    /// The starting cards have been dealt.
    starting_cards_dealt(),
    /// The treachery discards have become a new deck.
    treachery_reshuffled(),
    /// A spice card has been drawn, and has yet to take effect.
    spice_card_drawn(),
    /// A spice card that is neither a territory nor a worm has been drawn. It lies on no pile, and drawing goes on.
    other_spice_card(card: SpiceCard),
    /// A territory card has put this much spice on the map.
    spice_blown(place: Place, amount: Spice),
    /// A territory card has put no spice on the map, since its sector is in the storm.
    blow_lost(),
    /// A worm is about to devour in this territory.
    worm_surfaced(territory: Territory),
    /// A pile has its territory card. A step added here is taken after any Nexus for that pile.
    pile_finished(pile: Pile),

    /// A faction's forces in these places are about to be lost or to fight, so a No-Field token there must be revealed.
    forces_exposed(faction: Faction, places: Set<Place>),
    /// A disaster is about to take all that a faction has in these places.
    forces_struck(faction: Faction, places: Set<Place>, disaster: Disaster),
    /// A faction's forces have been spared by a worm, and no Karama cancelled that.
    spared_from_worm(faction: Faction),
    /// What a faction has in these places is being counted.
    forces_counted(faction: Faction, places: Set<Place>, benefit: Benefit),

    /// A faction has set what its ally may draw on.
    permitted(faction: Faction, permit: Permit),
    /// A faction's last ally has gone.
    left_without_ally(faction: Faction),
    /// An ally's presence is about to cost a faction its forces in a territory, or may do so later.
    allies_parting(faction: Faction, territory: Territory),

    /// The next card of the row is about to be put up for auction.
    card_due(),
    /// The order of bidders has been set for an ordinary auction. `afresh` means that the card is being auctioned
    /// again, because its winning bid could not be paid.
    bidding_opened(afresh: bool),
    /// A bid in an ordinary auction is about to replace the standing one.
    bid_raised(),
    /// All have passed on a card of the row, and what was left of the row has gone back on the deck.
    all_passed(),
    /// The card of an auction has gone to its buyer, and `Moment::CardBought` is to follow.
    card_delivered(buyer: Faction, card: Card),
    /// A card has gone from one faction's hand straight to another's.
    card_handed_over(),
    /// A revival has been declared. The steps that carry it out are the uppermost `steps` of the stack.
    revival_declared(act: RevivalAct, steps: usize),
    /// A revival has been made and paid for.
    revived(revived: Revived),
    /// These forces of a faction have come back from the tanks, by whatever means.
    forces_revived(faction: Faction, forces: Forces),
    /// A dead leader, or the Kwisatz Haderach, is about to be revived by this clause.
    leader_revived(who: Revivable, by: Rule),

    /// A faction's shipped or moved forces are about to be put in this place.
    arriving(faction: Faction, journey: Journey, to: Place),
    /// A shipment that was not free has been paid for.
    fare_paid(),
    /// A faction is shipping the No-Field token with this number. If no function puts the token on the map, the forces
    /// that it stands for are shipped instead.
    token_shipped(faction: Faction, value: u8, to: Place),
    /// A faction's shipment is on the map.
    shipment_landed(faction: Faction, to: Place, forces: Forces),
    /// A force of this faction has come free from off-planet, with another faction's shipment.
    free_force_landed(faction: Faction, to: Place),
    /// A faction's group has moved.
    group_moved(faction: Faction, moved: Moved),
    /// A faction has just entered a territory or ends its turn in one, and may be sharing it.
    company_kept(faction: Faction, territory: Territory),
    /// A cancel of this ability has withdrawn a faction's action.
    action_withdrawn(faction: Faction, ability: Ability, action: &Action),

    /// The table's battle has just been chosen.
    battle_chosen(),
    /// A side has committed its plan.
    plan_sealed(faction: Faction),
    /// A committed plan has been given back, and its side must plan again.
    plan_withdrawn(),
    /// A side's plan is being revealed.
    plan_revealed(faction: Faction),
    /// A side has chosen what its revealed weapon does.
    weapon_used(faction: Faction),
    /// A faction has called a traitor aloud, where the sides call in turn.
    called_aloud(caller: Faction),
    /// A leader has been shown to be a traitor.
    leader_betrayed(leader: Leader),
    /// The totals are equal, and the aggressor wins.
    battle_tied(),
    /// A side's leader is about to die, or has survived a battle that was fought out.
    leader_fought(faction: Faction, leader: Leader, is_slain: bool),
    /// A leader is about to be killed in the open.
    leader_killed(leader: Leader),
    /// The battle has its result. The winner has yet to choose its losses and its discards.
    battle_resolved(),
    /// The winner of the battle has lost these forces for its dial.
    winner_lost(winner: Faction, forces: Forces),
    /// Something that can kill leaders, such as a battle or a card, has taken its whole effect.
    leaders_killed(),
}
