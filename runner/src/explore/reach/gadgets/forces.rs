//! Gadgets that put forces on the board, in the tanks or in reserve.

use dune_engine::{Action, Destination, Faction, Forces, Game, Groups, Location, Origin, Phase, Place, Range, Set};
use dune_engine::{Ship, Spice, Stance, Terrain, Verb, Viewer};

use super::{
    super::{
        playout::borders_between,
        sketch::{March, Task},
        want::Want,
    },
    workshop::{Workshop, board, groups, out_of, seat, some_of, tokens},
};

/// The most borders that a group crosses in one move without a card.
const LONGEST_MOVE: u8 = 3;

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
            self.add(turn, Task::Send(March::new(faction, some_of(spare, count), None, to)));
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
        if self.dice.one_in(4) {
            self.lose_to_the_storm(faction, lacking)
        } else {
            self.lose_in_battle(faction, lacking)
        }
    }

    /// Sends as many of these forces as one group has, to arrive by `turn`. Returns those that are sent.
    pub(super) fn bring(&mut self, faction: Faction, forces: Forces, to: Place, turn: u8) -> Option<Forces> {
        let game = self.game_at(turn, Phase::Shipment);
        let reserves = out_of(seat(game, faction)?.reserves, forces);
        let mut on_the_board = groups(&board(game), faction);
        on_the_board.retain(|&(place, group)| place != to && out_of(tokens(group), forces).total() > 0);
        let goal = self.goal;
        let is_handy = |&(place, _): &(Place, Forces)| borders_between(game, place, to) <= LONGEST_MOVE;
        let group = self.rather(on_the_board, is_handy);
        let marches = group.is_some_and(|group| match reserves.total() {
            0 => true,
            _ if goal.wants.iter().any(|want| matches!(want, Want::Reserves(own, _) if *own == faction)) => {
                self.dice.one_in(2)
            }
            _ if is_handy(&group) && !goal.names_forces(faction, group.0.territory()) => self.dice.one_in(2),
            _ => self.dice.one_in(6),
        });
        let mut march = March { whim: self.dice.below(16) as u8, ..March::new(faction, reserves, None, to) };
        if let Some((from, group)) = group.filter(|_| marches) {
            (march.from, march.forces) = (Some(from), out_of(tokens(group), forces));
        } else if forces.total() > 2 && !game.map().strongholds().contains(to.territory()) && self.dice.one_in(3) {
            // A shipment to a stronghold costs less.
            let strongholds = game.map().strongholds().iter().flat_map(|territory| territory.places());
            march.landing = strongholds.min_by_key(|place| borders_between(game, *place, to));
        }
        let borders = march.from.or(march.landing).map_or(1, |from| borders_between(game, from, to));
        let moves = borders.div_ceil(1 + self.dice.below(LONGEST_MOVE.into()) as u8).max(1);
        self.add(turn.saturating_sub(moves - 1).max(1), Task::Send(march));
        (march.forces.total() > 0).then_some(march.forces)
    }

    /// Takes forces out of a place, to wherever they are wanted or do no harm.
    fn send_away(&mut self, faction: Faction, from: Place, forces: Forces) -> Option<()> {
        if self.dice.one_in(2) && self.shrink_march(faction, forces, |march| march.to == from).is_some() {
            return Some(());
        }
        let is_there =
            |turn: &u8| groups(&board(self.game_at(*turn, Phase::Shipment)), faction).iter().any(|it| it.0 == from);
        let first = self.turns_with(Phase::Shipment).find(is_there).unwrap_or(self.sketch.last_turn);
        let turn = self.turn_from(first, Phase::Shipment)?;
        let to = self.resting_place(faction, turn, Some(from))?;
        let whim = self.dice.below(16) as u8;
        self.add(turn, Task::Send(March { whim, ..March::new(faction, forces, Some(from), to) }));
        Some(())
    }

    /// A place where the faction lacks forces, or else a safe one of which the position says nothing. It is next to
    /// `near` if that is given, and otherwise by preference a stronghold.
    fn resting_place(&mut self, faction: Faction, turn: u8, near: Option<Place>) -> Option<Place> {
        let (goal, game) = (self.goal, self.game_at(turn, Phase::Battle));
        let wanting = goal.wants.iter().zip(&self.playout.readings).filter_map(|(want, reading)| match *want {
            Want::ForcesAt(own, location, forces) if own == faction && reading.miss > 0 && forces.total() > 0 => {
                location.places().iter().find(|place| near.is_none_or(|near| near.territory() != place.territory()))
            }
            _ => None,
        });
        if let Some(place) = self.one_of(wanting).filter(|_| !self.dice.one_in(3)) {
            return Some(place);
        }
        let mut places = self.empty_places(game, Some(faction));
        places.retain(|place| near.is_none_or(|near| near.territory() != place.territory()));
        let neighbours = near.map(|near| game.map().reach(near, 1, Set::default()));
        places.retain(|place| neighbours.is_none_or(|neighbours| neighbours.contains(*place)));
        let own: Set<Place> = groups(&board(game), faction).into_iter().map(|(place, _)| place).collect();
        let joins = self.dice.one_in(2) && places.iter().any(|place| own.contains(*place));
        self.rather(places, |place| match near {
            Some(_) => game.map().shelters(place.territory()),
            None if joins => own.contains(*place),
            None => game.map().strongholds().contains(place.territory()),
        })
    }

    /// The places out of the storm that the position does not name, in territories that hold no faction but `own`.
    pub(super) fn empty_places(&self, game: &Game, own: Option<Faction>) -> Vec<Place> {
        let view = game.view(Viewer::Public);
        let held = view.board.iter().filter(|(_, there)| there.forces.keys().any(|other| Some(*other) != own));
        let held = held.filter(|(place, _)| place.territory().terrain() != Terrain::Polar);
        let free =
            game.map().places() - held.map(|(place, _)| place.territory().places()).collect() - view.storm.places();
        let is_named = |place: &Place| match own {
            Some(own) => self.goal.names_forces(own, place.territory()),
            None => self.goal.names(place.territory()),
        };
        free.iter().filter(|place| !is_named(place)).collect()
    }

    /// Adds forces to a march from the reserves that `ends` well.
    pub(super) fn enlarge_march(&mut self, faction: Faction, more: Forces, ends: impl Fn(Place) -> bool) -> Option<()> {
        self.change_march(|march| march.faction == faction && ends(march.to), |forces| forces + more)
    }

    fn shrink_march(&mut self, faction: Faction, fewer: Forces, fits: impl Fn(&March) -> bool) -> Option<()> {
        let has_some = |march: &March| march.faction == faction && out_of(march.forces, fewer).total() > 0;
        self.change_march(|march| has_some(march) && fits(march), |forces| forces - fewer)
    }

    fn change_march(&mut self, fits: impl Fn(&March) -> bool, change: impl Fn(Forces) -> Forces) -> Option<()> {
        let index = self.one_errand(|task| matches!(task, Task::Send(march) if fits(march)))?;
        let Task::Send(march) = &mut self.sketch.errands[index].task else { return None };
        march.forces = change(march.forces);
        if march.forces.total() == 0 {
            self.sketch.errands.remove(index);
        }
        Some(())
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

    /// Makes a faction's forces in a place advisors. They stay so only beside another faction.
    fn seat_advisors(&mut self, faction: Faction, to: Place, lacking: Forces) -> Option<()> {
        let turn = self.turn_for(Phase::Shipment)?;
        let there = board(self.game_at(turn, Phase::Shipment));
        let hosts =
            there.iter().filter(|(place, _)| place.territory() == to.territory()).flat_map(|it| it.1.forces.keys());
        let host = self.one_of(hosts.copied().filter(|host| *host != faction));
        let goal = self.goal;
        let rivals = self.rivals(self.end(), faction);
        let guest = host.or_else(|| self.rather(rivals, |other| goal.names_forces(*other, to.territory())))?;
        let arrives = Task::Send(March::new(guest, Forces::new(1, 0), None, to));
        match self.dice.below(4) {
            0 => return self.place_at_set_up(faction),
            1 if lacking.total() > 0 => {
                self.add(turn, arrives);
                self.act(turn, faction, Action::Accompany(to.into()));
            }
            2 if lacking.total() > 0 && host.is_some() => {
                let landing = self.one_of(self.end().map().reach(to, 1, Set::default()) - to.territory().places());
                let march = March { landing, stance: Some(Stance::Advisors), ..March::new(faction, lacking, None, to) };
                self.add(turn, Task::Send(march));
            }
            _ => {
                if lacking.total() > 0 {
                    let before = turn.saturating_sub(self.dice.below(2) as u8);
                    self.bring(faction, lacking, to, before)?;
                }
                self.add(turn, arrives);
                self.act(turn, faction, Action::BecomeAdvisors);
            }
        }
        Some(())
    }

    pub(super) fn revive(&mut self, faction: Faction, forces: Forces) -> Option<()> {
        let are_dead =
            |turn: &u8| seat(self.game_at(*turn, Phase::Revival), faction).is_some_and(|it| it.tanks.total() > 0);
        let first = (1..=self.sketch.last_turn).find(are_dead)?;
        let turn = self.turn_from(first, Phase::Revival)?;
        let turn = if self.dice.one_in(2) { first } else { turn };
        self.add(turn, Task::Revive { faction, forces });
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
        let to = self.one_of(places)?;
        self.bring(faction, forces, to, turn).map(drop)
    }

    /// Ships a face-down token with the number, and to the place, that the position names.
    pub(super) fn ship_token(&mut self, faction: Faction) -> Option<()> {
        let turn = self.turn_for(Phase::Shipment)?;
        let (mut to, mut value) = (self.resting_place(faction, turn, None), self.one_of(self.token_values(faction)));
        for want in &self.goal.wants {
            match *want {
                Want::TokenAt(own, location) if own == faction => to = self.one_of(location.places()),
                Want::TokenValue(own, wanted) if own == faction => value = Some(wanted),
                _ => {}
            }
        }
        if self.dice.one_in(2) {
            self.drop_one(|task| {
                matches!(task, Task::Act { action: Action::Ship(Ship { no_field: Some(_), .. }), .. })
            });
        }
        self.act(turn, faction, token_shipment(to?, value?));
        Some(())
    }

    /// Ships a token and reveals it, so that it lies face up.
    pub(super) fn show_token(&mut self, faction: Faction, value: u8) -> Option<()> {
        let turn = self.turn_for(Phase::Shipment)?;
        let to = self.resting_place(faction, turn, None)?;
        self.act(turn, faction, token_shipment(to, value));
        if self.dice.one_in(2) {
            self.add(turn, Task::Act { faction, action: Action::RevealNoField, during: Some(Phase::Shipment) });
        }
        Some(())
    }

    /// The numbers on the tokens that a faction was first offered to ship.
    fn token_values(&self, faction: Faction) -> Vec<u8> {
        let shipments = self.playout.first_options(faction, Verb::Ship).into_iter().map(|choice| choice.action);
        shipments.filter_map(|action| if let Action::Ship(ship) = action { ship.no_field } else { None }).collect()
    }
}

fn token_shipment(to: Place, value: u8) -> Action {
    let mut ship = Ship::new(Destination::Map(to.into()));
    ship.no_field = Some(value);
    Action::Ship(ship)
}
