//! Gadgets that set how many forces a faction has in a place, in reserve or in the tanks.

use dune_engine::{
    Action, Destination, Faction, Forces, Groups, Location, Origin, Phase, Place, Range, Ship, Spice, Verb, Viewer,
};

use super::{
    super::{
        looking::{board, groups, out_of, seat, some_of, tokens},
        playout::borders_between,
        sketch::{March, Task},
        want::Want,
    },
    revivals::USUAL_LIMIT,
    workshop::Workshop,
};

impl Workshop<'_> {
    pub(super) fn set_forces_at(&mut self, faction: Faction, location: Location, wanted: Forces) -> Option<()> {
        let here =
            groups(&board(self.end()), faction).into_iter().filter(|(place, _)| location.places().contains(*place));
        let here = Vec::from_iter(here);
        let found: Forces = here.iter().map(|(_, forces)| *forces).sum();
        let (lacking, spare) = (tokens(wanted) - tokens(found), tokens(found) - tokens(wanted));
        if self.dice.one_in(3) && self.place_at_set_up(faction).is_some() {
            return Some(());
        }
        if spare.total() > 0 {
            let (place, group) = self.one_of(here)?;
            return self.send_away(faction, place, out_of(tokens(group), spare));
        }
        let to = match self.one_of(here) {
            Some((place, _)) => place,
            None => self.one_of(location.places())?,
        };
        if wanted.advisors > 0 && found.advisors == 0 {
            return self.seat_advisors(faction, to, lacking);
        }
        if wanted.advisors == 0 && found.advisors > 0 {
            let (turn, action) = (self.turn_for(Phase::Shipment)?, Action::BecomeFighters(to.territory()));
            self.add(turn, Task::Act { faction, action, during: Some(Phase::Shipment) });
            return Some(());
        }
        if self.dice.one_in(2) && self.enlarge_march(faction, lacking, |end| end == to).is_some() {
            return Some(());
        }
        let turn = self.turn_for(Phase::Shipment)?;
        self.bring(faction, lacking, to, turn).map(drop)
    }

    pub(super) fn clear(&mut self, location: Location) -> Option<()> {
        let there = board(self.end()).into_iter().filter(|(place, _)| location.places().contains(*place));
        match self.one_of(there)?.1.forces.keys().next() {
            Some(&faction) => self.set_forces_at(faction, location, Forces::default()),
            None => self.set_spice_at(location, Spice(0)),
        }
    }

    pub(super) fn set_reserves(&mut self, faction: Faction, wanted: Forces) -> Option<()> {
        let own = seat(self.end(), faction)?;
        let (lacking, spare) = (wanted - own.reserves, own.reserves - wanted);
        if lacking.elite + spare.elite > 0 && self.dice.one_in(2) && self.place_at_set_up(faction).is_some() {
            return Some(());
        }
        if spare.total() > 0 {
            if self.dice.one_in(2) && self.enlarge_march(faction, spare, |_| true).is_some() {
                return Some(());
            }
            let count = self.up_to(spare.total().into()) as u8;
            let turn = self.turn_for(Phase::Shipment)?;
            let to = self.resting_place(faction, turn, None)?;
            self.add(turn, Task::March(March::new(faction, some_of(spare, count), None, to)));
            return Some(());
        }
        let dead = out_of(own.tanks, lacking);
        match self.dice.below(4) {
            0 => self.shrink_march(faction, lacking, |march| march.from.is_none()),
            1 if self.ship_home(faction, lacking).is_some() => Some(()),
            _ if dead.total() > 0 => self.revive(faction, dead),
            _ => {
                let turn =
                    self.one_of(self.turns_with(Phase::Battle).take(2)).or_else(|| self.turn_for(Phase::Battle))?;
                let lost = self.lose_from_the_board(faction, lacking, turn)?;
                self.add(turn + 1, Task::Revive { faction, forces: lost });
                Some(())
            }
        }
    }

    pub(super) fn set_tanks(&mut self, faction: Faction, wanted: Forces) -> Option<()> {
        let found = seat(self.end(), faction)?.tanks;
        let (lacking, spare) = (wanted - found, found - wanted);
        if spare.total() > 0 && (lacking.total() == 0 || self.dice.one_in(2)) {
            let fewer = self.dice.one_in(3).then(|| self.shrink_march(faction, spare, |_| true)).flatten();
            return fewer.or_else(|| self.revive(faction, spare));
        }
        if self.dice.one_in(3) {
            self.lose_to_the_storm(faction, lacking)
        } else {
            self.lose_in_battle(faction, lacking)
        }
    }

    /// Chooses where a faction starts: with what the position asks for where it can, and the rest in one place.
    pub(super) fn place_at_set_up(&mut self, faction: Faction) -> Option<()> {
        let set_up = self.playout.phases.iter().take_while(|game| game.phase().is_setup());
        let mut ranges =
            set_up.flat_map(|game| game.options_for(faction, Verb::Place)).flat_map(|choice| choice.ranges);
        let Range::Spread { places, mut pool, mut total } = ranges.next()? else { return None };
        let (goal, mut placed) = (self.goal, Groups::new());
        for want in &goal.wants {
            if let Want::ForcesAt(own, location, forces) = *want
                && own == faction
                && let Some(place) = self.one_of(location.places() & places)
                && let forces = some_of(out_of(pool, tokens(forces)), total)
                && forces.total() > 0
            {
                placed.insert(place.into(), forces);
                (pool, total) = (pool - forces, total - forces.total());
            }
        }
        let elite = self.dice.below(usize::from(pool.elite.min(total)) + 1) as u8;
        let rest = self.rather(places, |place| !goal.names_forces(faction, place.territory()))?;
        if total > 0 {
            *placed.entry(rest.into()).or_default() += Forces::new(total - elite, elite);
        }
        self.drop_one(
            |task| matches!(task, Task::Act { faction: own, action: Action::Place(_), .. } if *own == faction),
        );
        self.act(0, faction, Action::Place(placed));
        Some(())
    }

    pub(super) fn revive(&mut self, faction: Faction, forces: Forces) -> Option<()> {
        let are_dead =
            |turn: &u8| seat(self.game_at(*turn, Phase::Revival), faction).is_some_and(|it| it.tanks.total() > 0);
        let first = (1..=self.sketch.last_turn).find(are_dead)?;
        let turn = self.turn_from(first, Phase::Revival)?;
        let turn = if self.dice.one_in(2) { first } else { turn };
        self.add(turn, Task::Revive { faction, forces });
        if forces.total() > USUAL_LIMIT && self.factions().contains(Faction::Tleilaxu) && self.dice.one_in(2) {
            self.raise_limit(faction, turn);
        }
        Some(())
    }

    /// Ships forces from the board back to the reserves, which few factions may.
    fn ship_home(&mut self, faction: Faction, forces: Forces) -> Option<()> {
        let turn = self.turn_for(Phase::Shipment)?;
        let (from, group) = self.one_of(groups(&board(self.game_at(turn, Phase::Shipment)), faction))?;
        let mut ship = Ship::new(Destination::Reserves);
        (ship.from, ship.forces) = (Some(Origin::One(from.into())), out_of(tokens(group), forces));
        self.act(turn, faction, Action::Ship(ship));
        Some(())
    }

    /// Leaves forces on the sand in the storm's way.
    pub(super) fn lose_to_the_storm(&mut self, faction: Faction, forces: Forces) -> Option<()> {
        let turn = self.turn_from(2, Phase::Storm)? - 1;
        let storm = |turn| self.game_at(turn, Phase::SpiceBlow).view(Viewer::Public).storm;
        let (game, now) = (self.game_at(turn, Phase::Battle), storm(turn));
        let distance = if storm(turn + 1) == now { 2 } else { now.distance_to(storm(turn + 1)) };
        let mut places = self.empty_places(game, None);
        places.retain(|place| !game.map().shelters(place.territory()) && now.distance_to(place.sector()) <= distance);
        let own = groups(&board(game), faction);
        let is_near = |to: &Place| own.iter().any(|(from, _)| borders_between(game, *from, *to) <= 2);
        let to = self.rather(places, is_near)?;
        self.bring(faction, forces, to, turn).map(drop)
    }
}
