//! Gadgets that arrange a battle, and lose forces in one.

use dune_engine::{
    Action, Card, Faction, Forces, Groups, KwisatzHaderach, Mode, Phase, Place, Plan, Set, Strength, Terrain, Territory,
};

use super::{
    super::{
        looking::{board, groups, out_of, seat, some_of},
        sketch::{Duel, Task},
    },
    workshop::Workshop,
};

/// The losses in battle that wake the Kwisatz Haderach.
const WAKING_LOSSES: u8 = 7;

impl Workshop<'_> {
    /// Brings two factions together in this turn, with one force from each that is not there already.
    pub(super) fn meet(&mut self, host: Faction, guest: Faction, turn: u8) -> Option<Territory> {
        self.receive(host, guest, None, turn)
    }

    /// Brings the guest's `forces`, or else any one, to where the host is. A host with no fit place ships to an empty one.
    fn receive(&mut self, host: Faction, guest: Faction, forces: Option<Forces>, turn: u8) -> Option<Territory> {
        let (goal, game) = (self.goal, self.game_at(turn, Phase::Battle));
        let there = board(game);
        let is_alone = |territory: Territory| {
            let places = territory.places().iter().filter_map(|place| there.get(&place));
            places.flat_map(|there| there.forces.keys()).all(|faction| *faction == host)
        };
        let homes = groups(&there, host).into_iter().filter(|(place, forces)| {
            forces.advisors == 0 && place.territory().terrain() != Terrain::Polar && is_alone(place.territory())
        });
        let is_stronghold = |place: &Place| game.map().strongholds().contains(place.territory());
        let home = self
            .rather(homes.map(|(place, _)| place), |it| is_stronghold(it) && !goal.names_forces(guest, it.territory()));
        let place = match home.filter(|_| !self.dice.one_in(8)) {
            Some(home) => home,
            None => {
                let mut places = self.empty_places(game, None);
                places.retain(|place| place.territory().terrain() != Terrain::Polar);
                let place = self.rather(places, is_stronghold)?;
                self.bring_one(host, place, turn)?;
                place
            }
        };
        match forces {
            Some(forces) => self.bring(guest, forces, place, turn).map(drop)?,
            None => self.bring_one(guest, place, turn)?,
        }
        Some(place.territory())
    }

    /// Adds a battle that `winner` wins, and returns its index among the errands.
    pub(super) fn duel(&mut self, turn: u8, territory: Territory, winner: Faction, loser: Faction) -> usize {
        let sides = [(winner, Plan::new()), (loser, Plan::new())];
        self.add(turn, Task::Fight(Duel { territory, sides, winner: Some(winner) }));
        self.sketch.errands.len() - 1
    }

    /// The index of a battle of this faction's that `fits`: one that is fought already, or a new one that it loses.
    pub(super) fn battle_of(&mut self, faction: Faction, fits: impl Fn(&Duel) -> bool) -> Option<usize> {
        let is_own =
            |task: &Task| matches!(task, Task::Fight(duel) if duel.opponent_of(faction).is_some() && fits(duel));
        if let Some(index) = self.one_errand(is_own).filter(|_| !self.dice.one_in(3)) {
            return Some(index);
        }
        let turn = self.turn_for(Phase::Battle)?;
        let winner = self.bystander(self.game_at(turn, Phase::Battle), faction)?;
        let territory = self.meet(winner, faction, turn)?;
        Some(self.duel(turn, territory, winner, faction))
    }

    pub(super) fn duel_at(&mut self, index: usize) -> Option<&mut Duel> {
        if let Task::Fight(duel) = &mut self.sketch.errands.get_mut(index)?.task { Some(duel) } else { None }
    }

    pub(super) fn lose_in_battle(&mut self, faction: Faction, forces: Forces) -> Option<()> {
        let lost_in = self.sketch.errands.iter().filter_map(|errand| match errand.task {
            Task::Fight(duel) if duel.winner.is_some() && duel.opponent_of(faction) == duel.winner => {
                Some(duel.territory)
            }
            _ => None,
        });
        let lost_in: Set<Territory> = lost_in.collect();
        if self.dice.one_in(2) && self.enlarge_march(faction, forces, |to| lost_in.contains(to.territory())).is_some() {
            return Some(());
        }
        let turn = self.turn_for(Phase::Battle)?;
        if self.dice.one_in(2) && self.lose_from_the_board(faction, forces, turn).is_some() {
            return Some(());
        }
        let winner = self.bystander(self.game_at(turn, Phase::Battle), faction)?;
        let count = self.up_to(forces.total().into()) as u8;
        let forces = if self.dice.one_in(2) { forces } else { some_of(forces, count) };
        let territory = self.receive(winner, faction, Some(forces), turn)?;
        self.duel(turn, territory, winner, faction);
        Some(())
    }

    /// Sends these forces to a rival, which beats them in this turn.
    pub(super) fn lose_to_a_rival(&mut self, faction: Faction, forces: Forces, turn: u8) -> Option<()> {
        let winner = self.bystander(self.game_at(turn, Phase::Battle), faction)?;
        let territory = self.receive(winner, faction, Some(forces), turn)?;
        self.duel(turn, territory, winner, faction);
        Some(())
    }

    /// A rival attacks a group, which loses if no more than these forces would die, and otherwise dials them. Returns
    /// the forces that should be lost.
    pub(super) fn lose_from_the_board(&mut self, faction: Faction, forces: Forces, turn: u8) -> Option<Forces> {
        let (goal, game) = (self.goal, self.game_at(turn, Phase::Battle));
        let mut own = groups(&board(game), faction);
        own.retain(|&(place, group)| {
            place.territory().terrain() != Terrain::Polar && out_of(group, forces).total() > 0
        });
        let (place, group) = self.rather(own, |(place, _)| !goal.names_forces(faction, place.territory()))?;
        let (rival, lost) = (self.bystander(game, faction)?, out_of(group, forces));
        self.bring_one(rival, place, turn)?;
        if lost == group {
            self.duel(turn, place.territory(), rival, faction);
            return Some(lost);
        }
        // A force without spice counts half in the Advanced game, and an elite one double.
        let worth = u16::from(lost.regular) + 2 * u16::from(lost.elite);
        let mut halves =
            if self.beginning.start.game == Mode::Advanced && !self.dice.one_in(3) { worth } else { 2 * worth };
        if faction == Faction::Ixians {
            // A Suboid counts half whatever is spent, and a dial seldom tells them from Cyborgs.
            halves -= if halves > worth { u16::from(lost.regular) } else { 0 };
            self.act(turn, faction, Action::TakeLosses(Groups::from([(place.into(), lost)])));
        }
        let duel = self.duel(turn, place.territory(), faction, rival);
        self.duel_at(duel)?.plan_of(faction)?.dial = Strength::from_halves(halves);
        Some(lost)
    }

    pub(super) fn set_battle_losses(&mut self, faction: Faction, wanted: u8) -> Option<()> {
        let lacking = wanted.checked_sub(*seat(self.end(), faction)?.battle_losses.seen()?).filter(|it| *it > 0)?;
        let own = seat(self.end(), faction)?;
        if lacking > own.reserves.total() && own.tanks.total() > 0 && self.dice.one_in(2) {
            self.revive(faction, some_of(own.tanks, lacking))?;
        }
        let army = self.end().army(faction) - own.tanks;
        self.lose_in_battle(faction, some_of(if army.total() > 0 { army } else { own.tanks }, lacking))
    }

    pub(super) fn set_kwisatz_haderach(&mut self, faction: Faction, wanted: KwisatzHaderach) -> Option<()> {
        match (wanted, (*seat(self.end(), faction)?.kwisatz_haderach.seen()?)?) {
            (KwisatzHaderach::Inactive, _) => return None,
            (KwisatzHaderach::Active, _) => return self.set_battle_losses(faction, WAKING_LOSSES),
            (_, KwisatzHaderach::Inactive) => self.set_battle_losses(faction, WAKING_LOSSES)?,
            _ => {}
        }
        // Only an explosion kills it.
        let woken = self.sketch.errands.iter().filter(|it| matches!(it.task, Task::Fight(_))).map(|it| it.turn).max();
        let turn = self.turn_from(woken.unwrap_or(0) + 1, Phase::Battle)?;
        let rival = self.bystander(self.game_at(turn, Phase::Battle), faction)?;
        let territory = self.meet(rival, faction, turn)?;
        let index = self.duel(turn, territory, rival, faction);
        self.hand_over(rival, Card::Lasgun, turn)?;
        self.hand_over(faction, Card::Shield, turn)?;
        let duel = self.duel_at(index)?;
        duel.plan_of(rival)?.weapon = Some(Card::Lasgun);
        let plan = duel.plan_of(faction)?;
        (plan.defense, plan.kwisatz_haderach) = (Some(Card::Shield), true);
        Some(())
    }
}
