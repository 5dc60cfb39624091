//! How a use of a recovered Juice of Sapho combines with an earlier one.

use super::SaphoPlay;
use crate::prelude::*;

/// Requires that an earlier use in this phase, if there was one, does not bar another.
pub(super) fn require_phase_is_open(table: &Table) -> Checked {
    let is_spent = table.sapho.last_played == Some((table.turn, table.phase))
        && table.ruling::<SaphoRepeatedUse>() == SaphoRepeatedUse::OncePerPhase;
    require!(!is_spent, Rule::JuiceOfSaphoReuse, "the card has already been played in this phase");
    Ok(())
}

impl SaphoPlay<'_> {
    /// Whether this use takes the place of an earlier one on the same order. Ask only if there is one.
    pub(super) fn replaces_earlier_use(self) -> bool {
        match self.table.ruling() {
            SaphoRepeatedUse::EarlierPlaceProtected | SaphoRepeatedUse::OncePerPhase => false,
            SaphoRepeatedUse::LatestWins => true,
        }
    }

    /// The queue in which the holder takes its place. A rival that the card has moved either goes back to its place in
    /// `usual`, or stays where it is, and then keeps the holder from a last place that it has secured.
    pub(super) fn make_way(self, mut queue: Queue, usual: Line, interrupts: bool) -> Checked<Queue> {
        let is_rival = |faction: &Faction| *faction != self.holder && queue.waiting.contains(faction);
        let [first, last] = [queue.held_first, queue.held_last].map(|held| held.filter(is_rival));
        if first.or(last).is_some() && self.replaces_earlier_use() {
            first.into_iter().chain(last).for_each(|rival| queue.release(rival, usual, interrupts));
        } else {
            let is_taken = last.is_some() && self.position == Position::Last;
            require!(!is_taken, Rule::JuiceOfSaphoReuse, "another faction has secured the last place");
        }
        Ok(queue)
    }

    /// The places that factions hold for longer than one queue, once the holder has taken its own. A rival keeps the
    /// holder from the same place if that place is `exclusive`.
    pub(super) fn take_place(self, held: &[(Faction, Position)], exclusive: bool) -> Checked<Vec<(Faction, Position)>> {
        let mut places: Vec<_> = held.iter().copied().filter(|(other, _)| *other != self.holder).collect();
        if !places.is_empty() && self.replaces_earlier_use() {
            places.clear();
        }
        let is_taken = exclusive && places.iter().any(|(_, place)| *place == self.position);
        require!(!is_taken, Rule::JuiceOfSaphoReuse, "another faction has secured that place");
        places.push((self.holder, self.position));
        Ok(places)
    }
}
