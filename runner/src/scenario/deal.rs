//! Joins and parts deals, list by list.

use dune_engine::Deal;

/// What each list of one deal does with the same list of another.
#[derive(Clone, Copy)]
pub enum DealMerge {
    /// The other's outcomes come after its own, as beside a `from`.
    Extend,
    /// The other takes its place, unless that is empty.
    Replace,
    /// It goes on as the other does, where that is longer.
    Continue,
    /// It loses as many outcomes from its front as the other has.
    Follow,
}

impl DealMerge {
    pub fn apply(self, deal: &mut Deal, other: &Deal) {
        for (faction, leaders) in &other.traitors {
            self.list(deal.traitors.entry(*faction).or_default(), leaders);
        }
        for (faction, cards) in &other.hands {
            self.list(deal.hands.entry(*faction).or_default(), cards);
        }
        deal.traitors.retain(|_, leaders| !leaders.is_empty());
        deal.hands.retain(|_, cards| !cards.is_empty());
        self.list(&mut deal.treachery, &other.treachery);
        self.list(&mut deal.spice, &other.spice);
        self.list(&mut deal.storm, &other.storm);
        self.list(&mut deal.blind, &other.blind);
    }

    fn list<T: Copy>(self, list: &mut Vec<T>, other: &[T]) {
        match self {
            DealMerge::Extend => list.extend(other),
            DealMerge::Replace if other.is_empty() => {}
            DealMerge::Replace => *list = other.to_vec(),
            DealMerge::Continue => list.extend(other.get(list.len()..).unwrap_or_default()),
            DealMerge::Follow => drop(list.drain(..other.len().min(list.len()))),
        }
    }
}
