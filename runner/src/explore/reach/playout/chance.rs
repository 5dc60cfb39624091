//! Finds the positions of a deal at which a sketch's cards must lie. A deck is drawn from in order, so these depend on
//! all that was drawn before.

use std::collections::{BTreeMap, BTreeSet};

use dune_engine::{Card, Draw, Faction, Mode, Set, SpiceCard};

use super::{
    super::{
        beginning::Beginning,
        sketch::{Errand, Sketch, Task},
    },
    record::Drawn,
};
use crate::run::draws::{DealList, DrawLog, as_named};

/// What chance has given so far.
pub struct DrawnSoFar {
    pub drawn: Vec<Drawn>,
    /// The next position of each list.
    next: BTreeMap<DealList, usize>,
    /// The first position of the treachery deck whose card may still be unsold.
    first_unsold: usize,
    /// The positions from there on whose cards have been bought.
    bought: BTreeSet<usize>,
}

impl DrawnSoFar {
    /// What the given steps have drawn, in a game of these factions.
    pub fn after(log: &DrawLog, factions: Set<Faction>) -> DrawnSoFar {
        let drawn = log.given.iter().map(|(&slot, &(draw, _))| Drawn { slot, draw, turn: None }).collect();
        let next = log.given.keys().map(|&(list, _)| (list, log.made(list))).collect();
        // No more than one row can have been put back on the deck, with the Ixians' extra card.
        let most_unsold = factions.len() + usize::from(factions.contains(Faction::Ixians));
        let first_unsold = log.made(DealList::Treachery).saturating_sub(most_unsold);
        DrawnSoFar { drawn, next, first_unsold, bought: BTreeSet::new() }
    }

    pub fn note_drawn(&mut self, draw: Draw, turn: u8) {
        self.note_foreseen(draw, turn);
        DealList::of(draw).into_iter().for_each(|list| *self.next.entry(list).or_default() += 1);
    }

    pub fn note_foreseen(&mut self, draw: Draw, turn: u8) {
        let Some(list) = DealList::of(draw) else { return };
        let slot = (list, self.next.get(&list).copied().unwrap_or(0));
        self.drawn.retain(|earlier| earlier.slot != slot);
        self.drawn.push(Drawn { slot, draw: as_named(draw), turn: (turn > 0).then_some(turn) });
    }

    /// Notes that this card has been bought, and returns its position in the deck.
    pub fn note_bought(&mut self, card: Card) -> Option<usize> {
        let copies = self.drawn.iter().filter(|it| it.draw == Draw::Treachery(card)).map(|it| it.slot.1);
        let position = copies.filter(|it| *it >= self.first_unsold && !self.bought.contains(it)).min()?;
        self.bought.insert(position);
        Some(position)
    }

    /// The position of the first draw from a list in this turn or a later one.
    fn first_from(&self, list: DealList, turn: u8) -> usize {
        let since = self.drawn.iter().filter(|it| it.slot.0 == list && it.turn >= Some(turn));
        since.map(|it| it.slot.1).min().unwrap_or(self.next.get(&list).copied().unwrap_or(0))
    }

    /// Gives each spice card and blind pick of a sketch the position that it would have had in this playout.
    pub fn place_cards(&self, sketch: &mut Sketch, beginning: &Beginning) {
        let is_placed = |errand: &&Errand| matches!(errand.task, Task::Blow { .. } | Task::Pick { .. });
        for turn in sketch.errands.iter().filter(is_placed).map(|errand| errand.turn).collect::<BTreeSet<u8>>() {
            let mut tasks: Vec<&mut Task> =
                sketch.errands.iter_mut().filter(|errand| errand.turn == turn).map(|errand| &mut errand.task).collect();
            let picks = tasks.iter_mut().filter_map(|task| match task {
                Task::Pick { position, .. } => Some(position),
                _ => None,
            });
            picks.zip(self.first_from(DealList::Blind, turn)..).for_each(|(position, next)| *position = next);
            place_blows(&mut tasks, self.first_from(DealList::Spice, turn), beginning);
        }
    }
}

/// How many spice piles a game has.
pub fn piles(game: Mode) -> u8 {
    if game == Mode::Advanced { 2 } else { 1 }
}

/// Whether another card is drawn to the same pile after this one, as after a worm or Sandtrout.
pub fn is_drawn_past(card: SpiceCard) -> bool {
    !matches!(card, SpiceCard::Territory(_))
}

/// Each pile draws its worms and Sandtrout, the given ones first and the rest in their order, and then one territory.
fn place_blows(tasks: &mut [&mut Task], mut next: usize, beginning: &Beginning) {
    for this_pile in 0..piles(beginning.start.game) {
        while matches!(beginning.given.get(&(DealList::Spice, next)), Some(Draw::Spice(card)) if is_drawn_past(*card)) {
            next += 1;
        }
        for come_first in [true, false] {
            for task in tasks.iter_mut() {
                if let Task::Blow { pile, card, position } = task
                    && *pile == this_pile
                    && come_first == is_drawn_past(*card)
                {
                    *position = next;
                    next += usize::from(come_first);
                }
            }
        }
        next += 1;
    }
}
