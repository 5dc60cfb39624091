//! Gadgets that name spice cards, and collect what they put on the board.

use dune_engine::{Draw, Faction, Forces, Location, Phase, Place, Spice, SpiceCard, Territory};

use super::{
    super::{
        looking::{board, groups, some_of},
        playout::{borders_between, is_drawn_past, piles},
        sketch::{March, Task},
        want::less,
    },
    workshop::Workshop,
};
use crate::scenario::view::ViewValue;

impl Workshop<'_> {
    pub(super) fn set_spice_at(&mut self, location: Location, wanted: Spice) -> Option<()> {
        let (territory, there) = (location.territory(), board(self.end()));
        let (place, blown) = territory.spice_blow()?;
        let mut found = there.get(&place).map_or(Spice(0), |there| there.spice);
        if wanted == Spice(0) && self.dice.one_in(2) {
            let drawn =
                self.open_draws().filter(|it| it.draw == Draw::Spice(SpiceCard::Territory(territory))).last()?;
            let others = Territory::ALL.iter().filter(|it| it.spice_blow().is_some() && !self.goal.names(**it));
            let other = self.one_of(Vec::from_iter(others.copied()))?;
            return self.name(drawn.slot, Draw::Spice(SpiceCard::Territory(other)));
        }
        if wanted > blown && found < wanted && self.has_sandtrout() && !self.dice.one_in(5) {
            return self.double_the_blow(territory, blown, wanted);
        }
        if found == blown && wanted > blown {
            return self.blow_twice(territory);
        }
        let mut turn = 1;
        if found < wanted || self.dice.one_in(4) {
            turn = self.turn_for(if blown > wanted { Phase::Collection } else { Phase::SpiceBlow })?;
            self.blow(territory, turn);
            found = blown;
        }
        if found > wanted {
            let turn = self.turn_from(turn, Phase::Collection)?;
            let spare = (found - wanted).0;
            let rate = self.rather([2, 3], |rate| spare.is_multiple_of(*rate))?;
            let goal = self.goal;
            let collector = self.rather(self.factions(), |faction| goal.names_forces(*faction, territory))?;
            let count = u8::try_from(spare.div_ceil(rate)).ok()?;
            let count = self.up_to(count.into()) as u8;
            self.bring(collector, Forces::new(count, 0), place, turn)?;
            if rate == 3 && self.dice.one_in(2) {
                // Whoever is in one of the two cities collects at the higher rate.
                let city = self.one_of([Territory::Arrakeen, Territory::Carthag])?;
                self.bring_one(collector, city.places().iter().next()?, turn)?;
            }
        }
        Some(())
    }

    /// Has the spice cards of this value drawn in place of others, or a worm added.
    pub(super) fn set_spice_cards(&mut self, index: usize) -> Option<()> {
        let cards = |value: &ViewValue| {
            value.typed::<Vec<SpiceCard>>().or_else(|| Some(vec![value.typed()?])).unwrap_or_default()
        };
        let (wanted, found) = (cards(&self.goal.expected[index].value), cards(&self.playout.readings[index].actual));
        let (worms, blows): (Vec<_>, Vec<_>) =
            less(&wanted, &found).into_iter().partition(|it| *it == SpiceCard::ShaiHulud);
        if blows.contains(&SpiceCard::Sandtrout) && wanted.len() > 1 {
            let turn = self.turn_from(2, Phase::SpiceBlow)?;
            self.stop_a_worm(0, turn);
            return Some(());
        }
        if wanted.len() > 1 && !worms.is_empty() && (blows.is_empty() || self.dice.one_in(2)) {
            return self.call_worm().map(drop);
        }
        match self.rename(index) {
            Some(()) => Some(()),
            None if wanted.len() > found.len() => self.add_turn(),
            None => None,
        }
    }

    /// Names a spice blow for this turn, and sends forces to collect from it. Returns the least that they should get.
    pub(super) fn harvest(&mut self, faction: Faction, amount: Spice, turn: u8) -> Option<Spice> {
        let game = self.game_at(turn, Phase::Shipment);
        let (own, free) = (groups(&board(game), faction), self.empty_places(game, Some(faction)));
        let is_named = |territory| self.sketch.errands.iter().any(|it| blown(&it.task) == Some(territory));
        let blows = Territory::ALL.iter().filter(|it| !is_named(**it) && !self.goal.names(**it));
        let blows = blows.filter_map(|territory| territory.spice_blow()).filter(|(place, _)| free.contains(place));
        let nearest = |place: Place| own.iter().copied().min_by_key(|(from, _)| borders_between(game, *from, place));
        let mut blows: Vec<_> = blows.map(|(place, spice)| (place, spice, nearest(place))).collect();
        self.dice.shuffle(&mut blows);
        let pace = 1 + self.dice.below(3) as u8;
        let is_near =
            |place, from: Option<(Place, Forces)>| from.filter(|it| borders_between(game, it.0, place) <= pace);
        let (to, spice, from) =
            blows.into_iter().take(8).max_by_key(|it| (is_near(it.0, it.2).is_some(), it.1.min(amount)))?;
        let count = spice.min(amount).0.div_ceil(2 + self.dice.below(2) as u16) as u8;
        let march = match is_near(to, from) {
            Some((from, group)) => March::new(faction, some_of(group, count), Some(from), to),
            None => March::new(faction, Forces::new(self.up_to(count.into()) as u8, 0), None, to),
        };
        if march.from != Some(to) {
            self.add(turn, Task::March(march));
        }
        self.blow(to.territory(), turn);
        Some(spice.min(Spice(2) * march.forces.total()))
    }

    /// Has a territory's card drawn late in the longest game allowed, and again once the deck has been reshuffled.
    fn blow_twice(&mut self, territory: Territory) -> Option<()> {
        let least = 8 + self.dice.below(10) as u8;
        while self.sketch.last_turn < least && self.add_turn().is_some() {}
        let last = *self.turns_with(Phase::SpiceBlow).end();
        let first = last.checked_sub(1 + self.dice.below(3) as u8)?;
        self.blow(territory, first);
        let pile = self.dice.below(piles(self.beginning.start.game).into()) as u8;
        self.add(last, Task::Blow { pile, card: SpiceCard::Territory(territory), position: 0 });
        Some(())
    }

    /// Has this territory's card drawn in this turn, on a pile for which none is named if there is one.
    /// Returns the pile.
    pub(super) fn blow(&mut self, territory: Territory, turn: u8) -> u8 {
        let is_taken = |pile: &u8| {
            let mut own = self.sketch.errands.iter().filter(|it| it.turn == turn && blown(&it.task).is_some());
            own.any(|errand| matches!(errand.task, Task::Blow { pile: other, .. } if other == *pile))
        };
        let pile = (0..piles(self.beginning.start.game)).find(|pile| !is_taken(pile)).unwrap_or(0);
        self.blow_on(pile, SpiceCard::Territory(territory), turn);
        pile
    }

    /// Has a card drawn on a pile in this turn. Any but a worm is then drawn nowhere else.
    pub(super) fn blow_on(&mut self, pile: u8, card: SpiceCard, turn: u8) {
        self.sketch.errands.retain(|errand| match errand.task {
            _ if card == SpiceCard::ShaiHulud => true,
            Task::Blow { card: other, .. } if is_drawn_past(card) || is_drawn_past(other) => other != card,
            Task::Blow { card: other, pile: own, .. } => other != card && (errand.turn, own) != (turn, pile),
            Task::Name { draw, .. } => draw != Draw::Spice(card),
            _ => true,
        });
        let position =
            usize::from(turn.saturating_sub(1)) * usize::from(piles(self.beginning.start.game)) + usize::from(pile);
        self.add(turn, Task::Blow { pile, card, position });
    }
}

/// The territory whose spice card the task names.
fn blown(task: &Task) -> Option<Territory> {
    if let Task::Blow { card: SpiceCard::Territory(territory), .. } = task { Some(*territory) } else { None }
}
