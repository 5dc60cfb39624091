//! Turns taken one after another. Every power that changes an order of play is an operation on this one type.

use std::array;
use std::cmp::Ordering;
use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::api::Position;
use crate::pieces::Faction;
use crate::set::Set;

const MOST_PLAYERS: usize = 6;

/// Up to six factions in an order.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Line {
    factions: [Faction; MOST_PLAYERS],
    len: u8,
}

impl Line {
    pub fn each(self) -> impl DoubleEndedIterator<Item = Faction> + Clone {
        self.factions.into_iter().take(self.len.into())
    }

    pub fn position(&self, faction: Faction) -> Option<usize> {
        self.iter().position(|other| *other == faction)
    }

    pub fn without(self, faction: Faction) -> Self {
        // Every faction is written, and the next one overwrites the one to leave out. That needs no branch.
        let mut line = Self::default();
        for other in self.each() {
            line.factions[usize::from(line.len)] = other;
            line.len += u8::from(other != faction);
        }
        line
    }

    /// The same order with `faction` moved or added at `index`, or at the end if `index` is beyond it.
    pub fn with_at(self, index: usize, faction: Faction) -> Self {
        let others = self.without(faction);
        let index = index.min(others.len());
        let factions = array::from_fn(|place| match place.cmp(&index) {
            Ordering::Less => others.factions[place],
            Ordering::Equal => faction,
            Ordering::Greater => others.factions[place - 1],
        });
        Self { factions, len: others.len + u8::from(others.len() < MOST_PLAYERS) }
    }

    /// The same circle, read from this faction on.
    pub fn starting_at(self, first: Faction) -> Self {
        self.after(first).with_at(0, first)
    }

    pub fn with_last(self, faction: Faction) -> Self {
        self.with_at(MOST_PLAYERS, faction)
    }

    /// The same circle, begun with whoever follows `faction`.
    pub fn after(mut self, faction: Faction) -> Self {
        let turned = self.position(faction).map_or(0, |index| index + 1);
        self.rotate_left(turned);
        self
    }
}

impl Default for Line {
    fn default() -> Self {
        Self { factions: [Faction::ALL[0]; MOST_PLAYERS], len: 0 }
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Deref for Line {
    type Target = [Faction];

    fn deref(&self) -> &[Faction] {
        &self.factions[..self.len.into()]
    }
}

impl DerefMut for Line {
    fn deref_mut(&mut self) -> &mut [Faction] {
        &mut self.factions[..self.len.into()]
    }
}

impl FromIterator<Faction> for Line {
    fn from_iter<I: IntoIterator<Item = Faction>>(factions: I) -> Self {
        let mut line = Self::default();
        for (slot, faction) in line.factions.iter_mut().zip(factions) {
            *slot = faction;
            line.len += 1;
        }
        line
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.each())
    }
}

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let listed = Vec::<Faction>::deserialize(deserializer)?;
        let distinct = listed.iter().copied().collect::<Set<Faction>>().len();
        if distinct != listed.len() || distinct > MOST_PLAYERS {
            return Err(de::Error::custom("an order has at most six factions, each once"));
        }
        Ok(listed.into_iter().collect())
    }
}

state! {
    /// An order in which each faction has one turn.
    #[derive(Copy)]
    Queue {
        done: Line,
        /// The turns that remain. The first is the current one.
        waiting: Line,
        /// Who has done something with their turn, finished or not.
        started: Set<Faction>,
        /// Who has been given the current turn, and cannot be displaced from it.
        granted: Option<Faction>,
        /// Who has been put ahead of the rest.
        held_first: Option<Faction>,
        /// Who stays last, whoever else puts off their turn.
        held_last: Option<Faction>,
        /// Whether a card has changed the order.
        rearranged: bool,
        /// In a circle that goes round and round, a change of order that lasts for one trip.
        circuit: Option<Circuit>,
    }
}

/// One trip round a circle in a changed order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Circuit {
    /// Who holds a place for this trip only.
    moved: Faction,
    turns_left: u8,
    /// The order of the next trip.
    then: Line,
}

impl Queue {
    pub fn new(order: Line) -> Self {
        Self { waiting: order, ..Self::default() }
    }

    pub fn current(&self) -> Option<Faction> {
        self.waiting.first().copied()
    }

    pub fn is_under_way(&self) -> bool {
        self.current().is_some_and(|current| self.started.contains(current))
    }

    pub fn start(&mut self) {
        self.started |= self.current().into_iter().collect();
    }

    pub fn finish(&mut self) {
        if let Some(current) = self.current() {
            (self.done, self.waiting) = (self.done.with_last(current), self.waiting.without(current));
            self.granted = None;
        }
    }

    /// In a circle that goes round and round, sends the current faction to the back.
    pub fn come_round(&mut self) {
        if !self.waiting.is_empty() {
            self.waiting.rotate_left(1);
        }
        self.circuit.iter_mut().for_each(|circuit| circuit.turns_left = circuit.turns_left.saturating_sub(1));
        if let Some(Circuit { moved, then, .. }) = self.circuit.take_if(|circuit| circuit.turns_left == 0) {
            self.waiting = then;
            self.drop_hold(moved);
        }
    }

    /// Lets the place that `moved` has just taken last for one trip, after which the circle goes on as it stood `before`.
    pub fn keep_for_one_circuit(&mut self, moved: Faction, before: Self) {
        let unfinished = before.circuit.zip(before.current());
        let then = unfinished.map_or(before.waiting, |(circuit, due)| circuit.then.starting_at(due));
        if let Some((earlier, _)) = unfinished.filter(|(earlier, _)| earlier.moved != moved) {
            self.drop_hold(earlier.moved);
        }
        self.circuit = Some(Circuit { moved, turns_left: self.waiting.len, then });
    }

    /// Lets the place that a faction has just taken outlast any trip in a changed order.
    pub fn keep_beyond_the_circuit(&mut self, faction: Faction, position: Position) {
        self.circuit.take_if(|circuit| circuit.moved == faction);
        if let Some(Circuit { then, .. }) = &mut self.circuit {
            *then = if position == Position::First { then.with_at(0, faction) } else { then.with_last(faction) };
        }
    }

    fn drop_hold(&mut self, faction: Faction) {
        self.held_first.take_if(|first| *first == faction);
        self.held_last.take_if(|last| *last == faction);
    }

    /// Whether the current turn cannot be displaced: it has started and `interrupts` is false, or it has been granted
    /// and has not started.
    fn is_protected(&self, interrupts: bool) -> bool {
        if self.is_under_way() { !interrupts } else { self.granted.is_some() }
    }

    /// Sends a waiting faction that was made first or last back to its place in the `usual` order. A protected turn
    /// stays the current one.
    pub fn release(&mut self, faction: Faction, usual: Line, interrupts: bool) {
        self.drop_hold(faction);
        let fixed = usize::from(self.is_protected(interrupts));
        if self.waiting.position(faction).is_some_and(|place| place >= fixed) {
            let rank = |faction| usual.position(faction).unwrap_or(usize::MAX);
            let others = self.waiting.without(faction);
            let ahead = others.each().skip(fixed).take_while(|other| rank(*other) < rank(faction)).count();
            self.waiting = others.with_at(fixed + ahead, faction);
        }
    }

    /// Gives a waiting faction the current turn.
    pub fn grant(&mut self, faction: Faction) {
        let held_first = self.held_first;
        self.reorder(faction, Position::First, true);
        self.held_first = held_first;
        self.granted = Some(faction).filter(|_| self.current() == Some(faction));
    }

    /// Puts a waiting faction as late as it can go.
    pub fn postpone(&mut self, faction: Faction) {
        if self.waiting.contains(&faction) {
            let others = self.waiting.without(faction);
            let place = self.held_last.and_then(|last| others.position(last)).unwrap_or(others.len());
            self.waiting = others.with_at(place, faction);
        }
    }

    /// Makes a waiting faction first or last of the turns that remain.
    ///
    /// A faction that asks to be first goes second if the current turn is protected.
    pub fn reorder(&mut self, faction: Faction, position: Position, interrupts: bool) {
        if !self.waiting.contains(&faction) {
            return;
        }
        if position == Position::Last {
            self.waiting = self.waiting.with_last(faction);
            self.held_last = Some(faction);
            self.held_first = self.held_first.filter(|first| *first != faction);
            self.granted = self.granted.filter(|granted| *granted != faction);
        } else {
            let behind = self.is_protected(interrupts) && self.current() != Some(faction);
            self.waiting = self.waiting.with_at(usize::from(behind), faction);
            self.held_last = self.held_last.filter(|last| *last != faction);
            self.granted = self.granted.filter(|_| behind);
            self.held_first = Some(faction);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn queue_of(players: usize) -> Queue {
        Queue::new(Faction::ALL[..players].iter().copied().collect())
    }

    #[test]
    fn first_and_last_work_from_every_position() {
        for players in 2..=6 {
            for (finished, started) in (0..players).flat_map(|finished| [(finished, false), (finished, true)]) {
                let mut queue = queue_of(players);
                (0..finished).for_each(|_| queue.finish());
                if started {
                    queue.start();
                }
                for holder in queue.waiting.each() {
                    let (mut first, mut last) = (queue, queue);
                    first.reorder(holder, Position::First, false);
                    last.reorder(holder, Position::Last, false);
                    let behind_a_started_turn = started && queue.current() != Some(holder);
                    assert_eq!(first.waiting.position(holder), Some(usize::from(behind_a_started_turn)));
                    assert_eq!(last.waiting.last(), Some(&holder));
                    for after in [first, last] {
                        assert_eq!(after.waiting.without(holder), queue.waiting.without(holder));
                        assert_eq!(after.done, queue.done);
                    }
                }
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn nobody_is_lost_doubled_or_revived(players in 2..=6usize, changes in prop::collection::vec((0..7, 0..8usize), 0..30)) {
            let mut queue = queue_of(players);
            for (change, faction) in changes {
                let (before, faction) = (queue, Faction::ALL[faction]);
                match change {
                    0 => queue.finish(),
                    1 => queue.start(),
                    2 => queue.grant(faction),
                    3 => queue.postpone(faction),
                    4 => queue.reorder(faction, Position::Last, false),
                    _ => queue.reorder(faction, Position::First, change == 5),
                }
                let mut everyone: Vec<Faction> = queue.done.each().chain(queue.waiting.each()).collect();
                everyone.sort();
                prop_assert_eq!(&everyone[..], &Faction::ALL[..players]);
                prop_assert!(queue.done.starts_with(&before.done));
                if let Some(last) = queue.held_last.filter(|last| queue.waiting.contains(last)) {
                    prop_assert_eq!(queue.waiting.last(), Some(&last));
                }
            }
        }
    }
}
