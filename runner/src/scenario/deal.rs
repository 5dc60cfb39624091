//! Combines two deals, or removes one from the front of another, list by list.

use dune_engine::Deal;

/// How each list of a deal is changed by the same list of another deal.
#[derive(Clone, Copy)]
pub enum DealMerge {
    /// The other list is appended, as for a `deal` beside a `from`.
    Extend,
    /// The other list replaces it, unless the other is empty.
    Replace,
    /// If the other list is longer, its items beyond this list's length are appended.
    FillTail,
    /// Each position that it leaves open takes the other list's item there.
    FillOpen,
    /// As many items are removed from its front as the other list has.
    DropPrefix,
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
        self.list(&mut deal.face_dancers, &other.face_dancers);
        self.list(&mut deal.row, &other.row);
        self.list(&mut deal.tech_tokens, &other.tech_tokens);
    }

    fn list<T: Copy>(self, list: &mut Vec<Option<T>>, other: &[Option<T>]) {
        match self {
            DealMerge::Extend => list.extend(other),
            DealMerge::Replace if other.is_empty() => {}
            DealMerge::Replace => *list = other.to_vec(),
            DealMerge::FillTail => list.extend(other.get(list.len()..).unwrap_or_default()),
            DealMerge::FillOpen => list.iter_mut().zip(other).for_each(|(own, other)| *own = own.or(*other)),
            DealMerge::DropPrefix => drop(list.drain(..other.len().min(list.len()))),
        }
    }
}
