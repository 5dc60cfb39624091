//! A sketch of a game: a few errands, with idle play between them. The search works on sketches, and a playout fills
//! in the moves.

use dune_engine::{Action, Blind, Card, Draw, Faction, Forces, Phase, Place, Plan, Spice, SpiceCard, Stance};
use dune_engine::{Territory, Verb};

use crate::run::draws::DealSlot;

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    /// The turn in which the position is to stand.
    pub last_turn: u8,
    pub errands: Vec<Errand>,
}

/// A task that is done at the first chance from its turn on, so that it survives changes to what comes before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Errand {
    pub turn: u8,
    pub task: Task,
    /// The errands that one gadget added share a number, so that they can be dropped together.
    pub batch: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// This very action: where a prompt takes it or, with a phase, at any time in that phase.
    Act {
        faction: Faction,
        action: Action,
        during: Option<Phase>,
    },
    /// One of the options for this verb, chosen by the seed `pick`, once `chances_let_go` have gone by.
    Use {
        faction: Faction,
        verb: Verb,
        during: Option<Phase>,
        pick: u64,
        chances_let_go: u8,
    },
    March(March),
    Steer(Course),
    /// As many a turn as the limit allows.
    Revive {
        faction: Faction,
        forces: Forces,
    },
    Buy(Purchase),
    Fight(Duel),
    /// The sum of the two storm dials, in its own turn only.
    Dial(u8),
    /// A card for this spice pile, counted from 0, in its own turn.
    Blow {
        pile: u8,
        card: SpiceCard,
        position: usize,
    },
    /// A blind pick of its own turn.
    Pick {
        pick: Blind,
        position: usize,
    },
    /// An outcome of chance at a fixed position of the deal.
    Name {
        slot: DealSlot,
        draw: Draw,
    },
}

/// A group that ships and moves, over as many turns as it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct March {
    pub faction: Faction,
    pub forces: Forces,
    /// None for the reserves.
    pub from: Option<Place>,
    /// Where it lands from the reserves, if not as near to its end as it can.
    pub landing: Option<Place>,
    pub to: Place,
    pub stance: Option<Stance>,
    /// Chooses among ways that are equally good.
    pub whim: u8,
}

/// The way of the Hidden Mobile Stronghold: it is placed at its end, or goes there over as many turns as it takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Course {
    pub to: Place,
    pub takes_spice: bool,
    /// Whether it also moves by the special Karama, if the Ixians hold one.
    pub uses_karama: bool,
}

/// A winning bid.
#[derive(Clone, Debug, PartialEq)]
pub struct Purchase {
    pub faction: Faction,
    pub price: Spice,
    /// The card that another faction offers face up. None for the next card of the row.
    pub offered: Option<Card>,
    /// What it should gain from the deck: the card bought, then any that comes with it.
    pub cards: Vec<Card>,
    /// The positions in the deck of what it gained when it was last played.
    pub positions: Vec<usize>,
}

/// A battle, with the parts of each plan that matter. Leaders and dials that are left out are chosen to suit the winner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duel {
    pub territory: Territory,
    /// In the order in which they plan.
    pub sides: [(Faction, Plan); 2],
    pub winner: Option<Faction>,
}

impl Sketch {
    /// Puts an idle turn in the place of `turn`, and moves that one and the later ones back.
    pub fn insert_turn(&mut self, turn: u8) {
        self.last_turn += 1;
        self.later_than(turn.saturating_sub(1)).for_each(|errand| errand.turn += 1);
    }

    /// Moves every turn after this one forward, so that this one's errands share a turn with the next one's.
    pub fn remove_turn(&mut self, turn: u8) {
        self.last_turn -= 1;
        self.later_than(turn).for_each(|errand| errand.turn -= 1);
    }

    /// The first dial stays where it is, since it places the storm for the whole game.
    fn later_than(&mut self, turn: u8) -> impl Iterator<Item = &mut Errand> {
        let stays = |errand: &Errand| errand.turn == 1 && matches!(errand.task, Task::Dial(_));
        self.errands.iter_mut().filter(move |errand| errand.turn > turn && !stays(errand))
    }
}

impl Task {
    /// Whether it names an outcome of chance, and so takes no step.
    pub fn is_chance(&self) -> bool {
        matches!(self, Task::Blow { .. } | Task::Pick { .. } | Task::Name { .. })
    }

    /// Who does it, if that is one faction.
    pub fn faction(&self) -> Option<Faction> {
        match *self {
            Task::Act { faction, .. } | Task::Use { faction, .. } | Task::Revive { faction, .. } => Some(faction),
            Task::March(March { faction, .. }) | Task::Buy(Purchase { faction, .. }) => Some(faction),
            _ => None,
        }
    }
}

impl March {
    pub fn new(faction: Faction, forces: Forces, from: Option<Place>, to: Place) -> March {
        March { faction, forces, from, landing: None, to, stance: None, whim: 0 }
    }
}

impl Purchase {
    /// The next card of the row, for 1 spice.
    pub fn new(faction: Faction, cards: Vec<Card>) -> Purchase {
        Purchase { faction, price: Spice(1), offered: None, cards, positions: Vec::new() }
    }
}

impl Duel {
    pub fn is_between(&self, one: Faction, other: Faction) -> bool {
        let [(first, _), (second, _)] = self.sides;
        (first, second) == (one, other) || (second, first) == (one, other)
    }

    pub fn plan_of(&mut self, faction: Faction) -> Option<&mut Plan> {
        self.sides.iter_mut().find(|(own, _)| *own == faction).map(|(_, plan)| plan)
    }

    pub fn opponent_of(&self, faction: Faction) -> Option<Faction> {
        let [(first, _), (second, _)] = self.sides;
        [(first, second), (second, first)].into_iter().find(|(own, _)| *own == faction).map(|(_, other)| other)
    }
}
