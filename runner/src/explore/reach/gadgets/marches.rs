//! Gadgets that send a group from one place to another, and choose where.

use dune_engine::{Faction, Forces, Game, Phase, Place, Set, Terrain, Viewer};

use super::{
    super::{
        looking::{board, cheap_landings, groups, out_of, seat, tokens},
        playout::borders_between,
        sketch::{March, Task},
        want::Want,
    },
    workshop::Workshop,
};

/// The most borders that a group crosses in one move without a card.
const LONGEST_MOVE: u8 = 3;

impl Workshop<'_> {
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
        } else if forces.total() > 2 && !cheap_landings(game, faction).contains(to.territory()) && self.dice.one_in(3) {
            // A shipment to a stronghold costs less.
            let strongholds = cheap_landings(game, faction).iter().flat_map(|territory| territory.places());
            march.landing = strongholds.min_by_key(|place| borders_between(game, *place, to));
        }
        let borders = march.from.or(march.landing).map_or(1, |from| borders_between(game, from, to));
        let moves = borders.div_ceil(1 + self.dice.below(LONGEST_MOVE.into()) as u8).max(1);
        self.add(turn.saturating_sub(moves - 1).max(1), Task::March(march));
        (march.forces.total() > 0).then_some(march.forces)
    }

    pub(super) fn bring_one(&mut self, faction: Faction, to: Place, turn: u8) -> Option<()> {
        self.bring(faction, Forces::new(1, 0), to, turn).map(drop)
    }

    /// Takes forces out of a place, to wherever they are wanted or do no harm.
    pub(super) fn send_away(&mut self, faction: Faction, from: Place, forces: Forces) -> Option<()> {
        if self.dice.one_in(2) && self.shrink_march(faction, forces, |march| march.to == from).is_some() {
            return Some(());
        }
        let is_there =
            |turn: &u8| groups(&board(self.game_at(*turn, Phase::Shipment)), faction).iter().any(|it| it.0 == from);
        let first = self.turns_with(Phase::Shipment).find(is_there).unwrap_or(self.sketch.last_turn);
        let turn = self.turn_from(first, Phase::Shipment)?;
        let to = self.resting_place(faction, turn, Some(from))?;
        let whim = self.dice.below(16) as u8;
        self.add(turn, Task::March(March { whim, ..March::new(faction, forces, Some(from), to) }));
        Some(())
    }

    /// A place where the faction lacks forces, or else a safe one of which the position says nothing. It is next to
    /// `near` if that is given, and otherwise by preference a stronghold.
    pub(super) fn resting_place(&mut self, faction: Faction, turn: u8, near: Option<Place>) -> Option<Place> {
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

    pub(super) fn shrink_march(
        &mut self,
        faction: Faction,
        fewer: Forces,
        fits: impl Fn(&March) -> bool,
    ) -> Option<()> {
        let has_some = |march: &March| march.faction == faction && out_of(march.forces, fewer).total() > 0;
        self.change_march(|march| has_some(march) && fits(march), |forces| forces - fewer)
    }

    fn change_march(&mut self, fits: impl Fn(&March) -> bool, change: impl Fn(Forces) -> Forces) -> Option<()> {
        let index = self.one_errand(|task| matches!(task, Task::March(march) if fits(march)))?;
        let Task::March(march) = &mut self.sketch.errands[index].task else { return None };
        march.forces = change(march.forces);
        if march.forces.total() == 0 {
            self.sketch.errands.remove(index);
        }
        Some(())
    }
}
