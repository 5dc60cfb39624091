//! Gadgets that kill, revive, capture and betray leaders.

use dune_engine::{
    Action, Blind, Card, Commander, Draw, Faction, Fate, Leader, Phase, Revivable, Revival, Role, Set, Verb,
};

use super::{
    super::{
        looking::{plain_roles, seat},
        sketch::{Duel, Task},
    },
    workshop::Workshop,
};
use crate::run::draws::DealList;

impl Workshop<'_> {
    /// Kills one of the `doomed`, or brings back one of the `mourned`.
    pub(super) fn kill_and_revive(&mut self, doomed: Set<Leader>, mourned: Set<Leader>) -> Option<()> {
        match (self.one_of(doomed), self.one_of(mourned)) {
            (Some(doomed), Some(mourned)) if self.stand_in(doomed, mourned).is_some() => Some(()),
            (Some(doomed), _) => self.kill(doomed, 1).map(drop),
            (None, Some(mourned)) if self.dice.one_in(4) => self.revive_leader(mourned, 1).map(drop),
            (None, _) => None,
        }
    }

    /// Has one leader fight the battle in which another is meant to.
    fn stand_in(&mut self, leader: Leader, spared: Leader) -> Option<()> {
        let leads = |duel: &Duel| duel.sides.iter().any(|(_, plan)| plan.leader == Some(Commander::Leader(spared)));
        let index = self.one_errand(|task| matches!(task, Task::Fight(duel) if leads(duel)))?;
        self.duel_at(index)?.plan_of(leader.faction())?.leader = Some(Commander::Leader(leader));
        Some(())
    }

    /// Kills a leader, not before `earliest`, by a weapon or as a traitor. Returns the turn.
    fn kill(&mut self, leader: Leader, earliest: u8) -> Option<u8> {
        let victim = leader.faction();
        let has_no_leader =
            |duel: &Duel| duel.sides.iter().any(|(side, plan)| *side == victim && plan.leader.is_none());
        let fought = self.one_errand(|task| matches!(task, Task::Fight(duel) if has_no_leader(duel)));
        let index = match fought.filter(|index| self.sketch.errands[*index].turn >= earliest && !self.dice.one_in(3)) {
            Some(index) => index,
            None => {
                let turn = self.turn_from(earliest, Phase::Battle)?;
                self.face_a_killer(victim, turn)?
            }
        };
        self.kill_in(index, leader).map(|()| self.sketch.errands[index].turn)
    }

    /// Adds a battle of this faction's, by preference against a rival with a weapon. Returns its index.
    pub(super) fn face_a_killer(&mut self, victim: Faction, turn: u8) -> Option<usize> {
        let game = self.game_at(turn, Phase::Battle);
        let armed = self.rivals(game, victim).into_iter().filter(|rival| self.weapon_of(*rival, turn).is_some());
        let armed = self.one_of(Vec::from_iter(armed)).filter(|_| !self.dice.one_in(4));
        let killer = armed.or_else(|| self.bystander(game, victim))?;
        let (winner, loser) = if self.dice.one_in(4) { (victim, killer) } else { (killer, victim) };
        let territory = self.meet(winner, loser, turn)?;
        Some(self.duel(turn, territory, winner, loser))
    }

    /// Has a leader fight, and die, in the battle of this errand.
    pub(super) fn kill_in(&mut self, index: usize, leader: Leader) -> Option<()> {
        let (turn, victim) = (self.sketch.errands[index].turn, leader.faction());
        let killer = self.duel_at(index)?.opponent_of(victim)?;
        self.duel_at(index)?.plan_of(victim)?.leader = Some(Commander::Leader(leader));
        let held = self.weapon_of(killer, turn);
        if held.is_none() && killer != Faction::Tleilaxu && self.dice.one_in(4) {
            return self.betray(killer, leader, turn);
        }
        let weapon = held.or_else(|| self.spare_card(killer, &[Role::ProjectileWeapon, Role::PoisonWeapon]))?;
        self.hand_over(killer, weapon, turn)?;
        self.duel_at(index)?.plan_of(killer)?.weapon = Some(weapon);
        Some(())
    }

    /// A plain weapon that the faction holds as this turn's battles begin.
    fn weapon_of(&self, faction: Faction, turn: u8) -> Option<Card> {
        let game = self.game_at(turn, Phase::Battle);
        let hand = seat(game, faction)?.hand.seen()?.clone();
        hand.into_iter().find(|card| {
            let roles = plain_roles(game, faction, *card);
            (roles.contains(Role::ProjectileWeapon) || roles.contains(Role::PoisonWeapon))
                && card.id().parse::<Verb>().is_err()
        })
    }

    /// Gives a faction this traitor, and has it call in this turn.
    pub(super) fn betray(&mut self, faction: Faction, traitor: Leader, turn: u8) -> Option<()> {
        if !seat(self.end(), faction)?.traitors.seen()?.contains(traitor) {
            self.deal_traitors(faction, [traitor].into_iter().collect())?;
        }
        self.act(turn, faction, Action::CallTraitor);
        Some(())
    }

    /// Deals these traitors first, so that idle play keeps them. One that is dealt already is kept by a step.
    pub(super) fn deal_traitors(&mut self, faction: Faction, traitors: Set<Leader>) -> Option<()> {
        let list = Some(DealList::Traitors(faction)).filter(|_| faction != Faction::Tleilaxu)?;
        let given = &self.beginning.given;
        let mut open = (0..).filter(|position| !given.contains_key(&(list, *position)));
        for traitor in traitors {
            let draw = Draw::Traitor(faction, traitor);
            if !given.values().any(|other| *other == draw) {
                self.name((list, open.next()?), draw)?;
            }
            if given.contains_key(&(list, 0)) {
                self.act(0, faction, Action::KeepTraitor(traitor));
            }
        }
        Some(())
    }

    /// Revives a leader, not before `earliest`, in the Revival phase or by a card. Returns the turn.
    fn revive_leader(&mut self, leader: Leader, earliest: u8) -> Option<u8> {
        let (faction, mut revival) = (leader.faction(), Revival::new());
        revival.leader = Some(Revivable::Leader(leader));
        let turn = self.turn_from(earliest, Phase::Revival)?;
        let has_none_left = seat(self.game_at(turn, Phase::Revival), faction)?.leaders.seen()?.is_empty();
        if has_none_left && !self.dice.one_in(4) {
            self.act(turn, faction, Action::Revive(revival));
        } else if self.factions().contains(Faction::Tleilaxu) && !self.dice.one_in(4) {
            self.revive_early(leader, turn);
        } else {
            self.hand_over(faction, Card::TleilaxuGhola, turn)?;
            self.add(turn, Task::Act { faction, action: Action::TleilaxuGhola(revival), during: Some(Phase::Revival) });
        }
        Some(turn)
    }

    /// Has one of these leaders killed a second time, or executed as a captive.
    pub(super) fn turn_face_down(&mut self, leaders: Set<Leader>) -> Option<()> {
        let leader = self.one_of(leaders)?;
        if self.dice.one_in(3) {
            let captor = self.one_of(self.rivals(self.end(), leader.faction()))?;
            return self.capture(captor, leader, Fate::Kill);
        }
        let is_dead = |turn: &u8| {
            let own = seat(self.game_at(*turn, Phase::Revival), leader.faction());
            own.is_some_and(|own| own.dead_leaders.seen().is_some_and(|dead| dead.contains(leader)))
        };
        let dead_from = (1..=self.sketch.last_turn + 1).find(is_dead);
        let dead_from = dead_from.or_else(|| Some(self.kill(leader, 1)? + 1))?;
        let revived = self.revive_leader(leader, dead_from)?;
        self.kill(leader, revived).map(drop)
    }

    pub(super) fn capture_one(&mut self, captor: Faction, leaders: Set<Leader>) -> Option<()> {
        let leader = self.one_of(leaders)?;
        self.capture(captor, leader, Fate::Keep)
    }

    fn capture(&mut self, captor: Faction, leader: Leader, fate: Fate) -> Option<()> {
        let turn = self.turn_for(Phase::Battle)?;
        self.capture_in(turn, captor, leader, fate)
    }

    pub(super) fn capture_in(&mut self, turn: u8, captor: Faction, leader: Leader, fate: Fate) -> Option<()> {
        let territory = self.meet(captor, leader.faction(), turn)?;
        self.duel(turn, territory, captor, leader.faction());
        self.act(turn, captor, Action::Capture);
        self.add(turn, Task::Pick { pick: Blind::Leader(leader), position: 0 });
        self.act(turn, captor, Action::Captive(fate));
        Some(())
    }
}
