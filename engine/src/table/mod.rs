//! All that there is to know about a game in progress, and the few operations that move its pieces.
//!
//! This layer is data. It cites no rule, calls no hook, and never creates or destroys a piece. Some fields here are
//! read by only one rule set. They stay here because the released save format has them here.

/// Declares saved state. A field at its default is left out of the save, so a new field changes no old save.
macro_rules! state {
    ($($(#[$meta:meta])* $type:ident { $($(#[$field_meta:meta])* $field:ident: $field_type:ty,)* })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(crate) struct $type {
            $($(#[$field_meta])* #[serde(skip_serializing_if = "crate::set::is_default")] pub $field: $field_type,)*
        }
    )*};
}
pub(crate) use state;

mod auction;
mod battle;
mod board;
mod cards;
mod chance;
mod leaders;
mod moments;
mod phases;
mod purses;
mod queue;
mod rulings;
mod seat;
mod steps;
mod trail;

pub(crate) use auction::*;
pub(crate) use battle::*;
pub(crate) use board::*;
pub(crate) use cards::*;
pub(crate) use chance::*;
pub(crate) use leaders::*;
pub(crate) use moments::*;
pub(crate) use phases::*;
pub(crate) use purses::*;
pub(crate) use queue::*;
pub(crate) use rulings::*;
pub(crate) use seat::*;
pub(crate) use steps::*;
pub(crate) use trail::*;

use serde::{Deserialize, Serialize};

use crate::api::{Alliances, Prompt, PromptId, Victory};
use crate::pieces::{Ability, CardSet, Faction, Mode, Module, PerFaction, Phase, Sector};
use crate::rule::{Rule, Ruling};
use crate::rule_sets::every_rule_set;
use crate::set::{Set, is_default};
use crate::verbs::{Action, PromptName};

/// What the players settled before set-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Agreed {
    pub mode: Mode,
    pub factions: Set<Faction>,
    pub circles: PerFaction<Option<Sector>>,
    pub turns: u8,
    pub alliances: Alliances,
    pub decks: Set<CardSet>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub modules: Set<Module>,
    pub rulings: Vec<Ruling>,
}

/// A set of rule sets, with a bit for each in the order of `RULE_SETS`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleSets(pub u64);

/// Declares [`Table`]: what a start fixes, the common state, the notes of each rule set, and what is not saved.
macro_rules! table {
    (
        { $($(#[$meta:meta])* $field:ident: $type:ty,)* }
        $($folder:ident { steps: $steps:tt $(, notes: $notes:ident($notes_type:ident))? })*
    ) => {
        /// A game in progress.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct Table {
            pub agreed: Agreed,
            pub phase: Phase,
            /// The storm's sector.
            pub storm: Sector,
            $($(#[$meta])* #[serde(default, skip_serializing_if = "is_default")] pub $field: $type,)*
            $($(
                #[serde(default, skip_serializing_if = "is_default")]
                pub $notes: crate::rule_sets::$folder::types::$notes_type,
            )?)*
            /// How the game was won, and by whom.
            #[serde(default, skip_serializing_if = "is_default")]
            pub result: Option<(Victory, Set<Faction>)>,
            /// The rule sets in play, which follow from what was agreed.
            #[serde(skip)]
            pub rule_sets: RuleSets,
            /// What the game waits for, which follows from the step on top of the stack. It is updated only while the
            /// game advances to its next prompt, so a judge may rely on it but a deed may not.
            #[serde(skip)]
            pub prompt: Option<Prompt>,
            #[serde(skip)]
            pub ledger: Ledger,
            #[serde(skip)]
            pub trail: Trail,
            #[serde(skip)]
            pub readings: Readings,
        }

        impl Table {
            /// A table with nothing on it.
            pub fn new(agreed: Agreed, rule_sets: RuleSets) -> Self {
                let mut table = Self {
                    agreed,
                    phase: Phase::Prediction,
                    storm: Sector::STORM_START,
                    $($field: Default::default(),)*
                    $($($notes: Default::default(),)?)*
                    result: None,
                    rule_sets,
                    prompt: None,
                    ledger: Ledger::default(),
                    trail: Trail::default(),
                    readings: Readings::default(),
                };
                table.order = table.seating_from(Sector::STORM_START);
                table
            }

            /// A copy without the events that nobody has taken yet, which may be those of a whole game.
            pub fn without_events(&self) -> Self {
                Self {
                    agreed: self.agreed.clone(),
                    $($field: self.$field.clone(),)*
                    $($($notes: self.$notes.clone(),)?)*
                    ledger: self.ledger.clone(),
                    trail: Trail::default(),
                    readings: self.readings.clone(),
                    ..*self
                }
            }
        }
    };
}

every_rule_set!(table {
    turn: u8,
    prompt_id: PromptId,
    /// What remains to do. The last step is taken first.
    steps: Vec<Step>,
    /// Storm order. Only the storm changes it.
    order: Line,
    /// The turns in progress, where they are taken one after another.
    queue: Option<Queue>,
    /// Who has yet to answer, where all are asked at once.
    awaited: Set<Faction>,
    /// An accepted action that waits to see whether an ability that it needs is cancelled.
    attempt: Option<(Faction, Action)>,
    /// The accepted play of a Karama that waits, with its card still in hand, for a rival's answer.
    held_karama: Option<(Faction, Action)>,
    /// The abilities cancelled so far in this phase.
    cancelled: Set<Ability>,
    /// The gifts that a Karama has stopped for a purpose that is not yet over: the ability, and who was to receive.
    stopped_gifts: Vec<(Ability, Faction)>,
    /// The clauses by which a Karama cannot stop what has just been done in everyone's sight.
    immunities: Set<Rule>,
    seats: PerFaction<Seat>,
    board: Board,
    leaders: Leaders,
    decks: Decks,
    chance: Chance,
    weather: StormNotes,
    worms: Worms,
    bidding: Bidding,
    auction: Option<Auction>,
    /// The battle in progress, else the last of this turn.
    battle: Option<Battle>,
});

impl Table {
    pub fn is_advanced(&self) -> bool {
        self.agreed.mode == Mode::Advanced
    }

    /// Whether the game waits at a prompt of this name.
    pub fn is_asking(&self, name: PromptName) -> bool {
        self.prompt.is_some_and(|prompt| prompt.name == name)
    }

    pub fn factions(&self) -> Set<Faction> {
        self.agreed.factions
    }

    pub fn is_seated(&self, faction: Faction) -> bool {
        self.factions().contains(faction)
    }

    pub fn allies(&self, faction: Faction) -> Set<Faction> {
        self.seats[faction].allies
    }

    pub fn are_allied(&self, one: Faction, other: Faction) -> bool {
        self.allies(one).contains(other)
    }

    /// A faction with its allies.
    pub fn alliance(&self, faction: Faction) -> Set<Faction> {
        self.allies(faction).with(faction)
    }

    /// The factions counterclockwise from a sector; one whose circle is in that sector comes last.
    pub fn seating_from(&self, sector: Sector) -> Line {
        let mut line: Line = self.factions().iter().collect();
        line.sort_by_key(|faction| self.agreed.circles[*faction].map(|circle| sector.distance_to(circle)));
        line
    }

    /// Whoever may act in a phase that gives each faction one turn.
    pub fn whose_turn(&self) -> Set<Faction> {
        match &self.queue {
            Some(queue) => queue.current().into_iter().collect(),
            None => self.awaited,
        }
    }

    /// Whether a faction's turn in this phase is over.
    pub fn has_finished(&self, faction: Faction) -> bool {
        let to_come = match &self.queue {
            Some(queue) => queue.waiting.contains(&faction),
            None => self.awaited.contains(faction),
        };
        !to_come && !self.steps.contains(&Step::Turn(TurnStep::Play))
    }

    /// Notes that the faction whose turn it is has done something with it.
    pub fn start_faction_turn(&mut self) {
        if let Some(queue) = &mut self.queue {
            queue.start();
        }
    }

    pub fn finish_faction_turn(&mut self, faction: Faction) {
        self.awaited.remove(faction);
        if let Some(queue) = &mut self.queue {
            queue.finish();
        }
    }
}
