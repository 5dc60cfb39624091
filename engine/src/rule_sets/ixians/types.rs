//! The steps, notes and arguments of the Ixians.

use serde::{Deserialize, Serialize};

use crate::api::DeckEnd;
use crate::pieces::{Card, Faction, Location, Place};
use crate::table::state;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum IxiansStep {
    /// The starting cards are drawn for the draft.
    Draft,
    KeepCard,
    PlaceStronghold,
    /// The chance to move the stronghold in a Storm phase.
    MoveStronghold,
    /// The stronghold follows the route that has been declared.
    Voyage,
    /// The row is about to be dealt.
    BeforeTheDeal,
    Look,
    PutBack,
    /// The chance to swap the card that is due.
    Technology,
    Swap(Card),
    /// The ally's chance to replace the card that it has bought.
    AllyCard(Faction, Card),
    ReplaceCard(Faction, Card),
    /// The Cyborgs' double strength in this battle.
    Cyborgs,
    /// The chance to give up Suboids for so many lost Cyborgs.
    LostCyborgs(u8),
    ReplaceCyborgs(u8),
}

state! {
    IxiansNotes {
        /// The cards from which they are choosing, in the order in which they see them.
        choices: Vec<Card>,
        /// While they choose a starting card: who is to get each of those cards, if they do not keep it.
        draft: Vec<(Faction, Card)>,
        /// Whether Technology has been used or cancelled in this phase.
        technology_used: bool,
        /// Whether the next card of the row is one that they put there.
        has_swapped_the_next: bool,
        /// The card that their ally has just bought.
        bought_by_ally: Option<Card>,
        /// The declared route of the stronghold, from the place where it starts.
        route: Vec<Place>,
        /// Whether it is to leave the spice on that route.
        leaves_spice: bool,
    }
}

arguments! {
    /// A move of the Hidden Mobile Stronghold.
    Voyage {
        required route: Vec<Location> = "Each place that it enters, in order, each adjoining the one before.",
        optional take_spice: Option<bool> = "Whether it takes the spice on its way. Left out, it does.",
    }
}

arguments! {
    /// The return of a card to the treachery deck.
    #[derive(Copy)]
    PutBack {
        required card: Card = "Which of the cards drawn.",
        optional end: Option<DeckEnd> = "Where it goes. Left out, on top.",
    }
}
