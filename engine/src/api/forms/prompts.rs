//! When a prompt opens and whom it names, as data for the manual. The steps that ask a prompt do not read it.

use crate::pieces::{Card, Faction};
use crate::verbs::Verb;

/// What a manual says of a prompt, beyond its kind and its verbs.
#[derive(Clone, Copy, Debug)]
pub struct PromptDeclaration {
    /// When it opens under the default rulings, in a sentence or two.
    pub opens: &'static str,
    pub names: Named,
}

/// Whom a prompt names. A side is one of the two factions that fight a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Nobody,
    Everyone,
    Only(Faction),
    AllBut(Faction),
    /// That faction and its allies.
    AllianceOf(Faction),
    /// One of that faction's allies.
    AllyOf(Faction),
    /// Each of these in a prompt of its own, in this order.
    OneAtATime(&'static [Faction]),
    /// The faction whose use of this verb opened the prompt.
    WhoSaid(Verb),
    AllButWhoSaid(Verb),
    /// Everyone, but for a faction that made all the discards.
    AllButTheDiscarder,
    /// The faction to which a Truthtrance is put.
    Asked,
    /// The faction at the head of the queue.
    WhoseTurn,
    /// Every faction that has yet to say `done`.
    YetToBeDone,
    /// `WhoseTurn` in the Advanced game, and `YetToBeDone` in the Basic.
    InTurnOrYetToBeDone,
    /// Every faction that has traitor cards to choose from.
    YetToKeepATraitor,
    /// Those of the two holders of the battle wheels that have yet to dial.
    Dialers,
    /// The next faction to speak in an auction, or in a Silent one all that have yet to.
    Bidders,
    Sides,
    /// Both sides, and this faction if its ally is one of them.
    SidesAndAlly(Faction),
    /// The side that fights this faction or its ally.
    OpponentOf(Faction),
    /// The sides without a plan, or only the one whose plan another faction is to see first.
    YetToPlan,
    /// The sides that might add a card to a revealed plan, or use one that is in it.
    SidesWithLateCards,
    /// One side whose weapon acts as this card.
    SideWielding(Card),
    /// The sides whose dial can stand for several numbers of tokens, and that have yet to say which.
    SidesYetToCount,
    /// The side that won the battle.
    Winner,
}
