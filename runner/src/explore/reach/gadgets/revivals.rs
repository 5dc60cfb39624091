//! Gadgets for the revivals that the Tleilaxu grant, sell and make: a raised limit, an early leader, a ghola.

use dune_engine::{
    Ability, Action, Faction, Forces, KwisatzHaderach, Leader, Phase, PromptName, Revivable, Revival, RevivalOffer,
    Set, Spice,
};

use super::{
    super::{
        looking::{seat, some_of},
        sketch::Task,
        want::Want,
    },
    workshop::Workshop,
};

const TLEILAXU: Faction = Faction::Tleilaxu;
/// How many forces a faction revives in a turn without the Tleilaxu's leave.
pub(super) const USUAL_LIMIT: u8 = 3;
/// With so many living leaders the Tleilaxu have no room for a ghola.
const MOST_LEADERS: usize = 5;

/// Whether the prompt is one that the Tleilaxu's being in the game opens after a revival.
pub(super) fn follows_a_revival(prompt: PromptName) -> bool {
    use {Ability as A, PromptName as P};
    matches!(
        prompt,
        P::StopRevival
            | P::Cancel(A::TleilaxuLimit | A::TleilaxuPrice | A::TleilaxuPayment | A::TleilaxuIncome)
            | P::Cancel(A::TleilaxuEarlyRevival | A::Ghola)
    )
}

impl Workshop<'_> {
    pub(super) fn raise_limit(&mut self, faction: Faction, turn: u8) -> Option<()> {
        self.act_during(turn, Phase::Revival, TLEILAXU, Action::RaiseLimit(faction));
        Some(())
    }

    /// Revives a leader while others of its faction live: one of the Tleilaxu's own, or one for which they ask nothing.
    pub(super) fn revive_early(&mut self, leader: Leader, turn: u8) {
        let who = Revivable::Leader(leader);
        if leader.faction() != TLEILAXU {
            self.act_during(turn, Phase::Revival, TLEILAXU, Action::OfferRevival(RevivalOffer::new(who, Spice(0))));
        }
        self.act(turn, leader.faction(), revival_of(who));
    }

    /// Has the Tleilaxu make, in the last turn, the offer that the position names. Returns for whom it is.
    pub(super) fn stage_an_offer(&mut self, faction: Faction) -> Option<Revivable> {
        let (mut who, mut price) = (None, Spice(0));
        for want in &self.goal.wants {
            match *want {
                Want::OfferedLeader(own, named) if own == faction => who = Some(named),
                Want::OfferedPrice(own, named) if own == faction => price = named,
                _ => {}
            }
        }
        let turn = self.last_turn_after_a_battle()?;
        let who = who.or_else(|| self.one_to_mourn(faction, turn).map(Revivable::Leader))?;
        match who.leader() {
            Some(leader) => self.kill_before(leader, turn)?,
            None => self.set_kwisatz_haderach(faction, KwisatzHaderach::Dead)?,
        }
        let offer = Action::OfferRevival(RevivalOffer::new(who, price));
        self.act_during(self.sketch.last_turn, Phase::Revival, TLEILAXU, offer);
        Some(who)
    }

    pub(super) fn add_ghola(&mut self, lacking: Set<Leader>) -> Option<()> {
        let leader = self.one_of(lacking)?;
        let turn = self.turn_from(self.turns_with(Phase::Battle).start() + 1, Phase::Revival)?;
        self.make_ghola(leader, turn)
    }

    /// Has a leader killed before this turn, and one of the Tleilaxu's if they have no room, and revives it as theirs.
    pub(super) fn make_ghola(&mut self, leader: Leader, turn: u8) -> Option<()> {
        let own = seat(self.end(), TLEILAXU)?;
        let (living, gholas) = (*own.leaders.seen()?, *own.gholas.seen()?);
        if gholas.contains(leader) {
            return Some(());
        }
        let goal = self.goal;
        let is_wanted_dead = |doomed: &Leader| {
            goal.wants.iter().all(|want| match want {
                Want::DeadLeaders(TLEILAXU, dead) => dead.contains(*doomed),
                Want::Leaders(TLEILAXU, living) => !living.contains(*doomed),
                _ => true,
            })
        };
        let doomed = self.rather(living, is_wanted_dead).filter(|_| living.len() + gholas.len() >= MOST_LEADERS);
        match doomed {
            Some(doomed) if !self.is_dead(leader, turn) && !self.dice.one_in(3) => {
                let before = self.turn_before(turn)?;
                let territory = self.meet(leader.faction(), TLEILAXU, before)?;
                let index = self.duel(before, territory, leader.faction(), TLEILAXU);
                self.kill_in(index, leader)?;
                self.kill_in(index, doomed)?;
            }
            _ => doomed.into_iter().chain([leader]).try_for_each(|leader| self.kill_before(leader, turn))?,
        }
        self.act(turn, TLEILAXU, revival_of(Revivable::Leader(leader)));
        Some(())
    }

    /// Has a revival declared in the last turn, of a kind after which this prompt opens.
    pub(super) fn stage_a_revival(&mut self, prompt: PromptName) -> Option<()> {
        let (goal, turn) = (self.goal, self.last_turn_after_a_battle()?);
        let others = self.factions().iter().filter(|faction| *faction != TLEILAXU);
        let other = self.rather(others, |faction| goal.names_faction(*faction))?;
        let either = if self.dice.one_in(2) { TLEILAXU } else { other };
        match prompt {
            PromptName::Cancel(Ability::Ghola) => {
                let leader = self.one_to_mourn(other, turn)?;
                self.make_ghola(leader, turn)
            }
            PromptName::Cancel(Ability::TleilaxuEarlyRevival) if either == TLEILAXU => {
                let leader = self.one_to_mourn(TLEILAXU, turn)?;
                self.revive_early(leader, turn);
                self.kill_before(leader, turn)
            }
            PromptName::Cancel(Ability::TleilaxuEarlyRevival) => {
                let who = self.stage_an_offer(other)?;
                self.act(self.sketch.last_turn, other, revival_of(who));
                Some(())
            }
            PromptName::Cancel(Ability::TleilaxuLimit) => {
                if either != TLEILAXU {
                    self.raise_limit(either, turn);
                }
                self.lose_and_revive(either, USUAL_LIMIT + 1, turn)
            }
            PromptName::Cancel(Ability::TleilaxuPrice) => self.lose_and_revive(TLEILAXU, USUAL_LIMIT, turn),
            PromptName::Cancel(Ability::TleilaxuPayment) => {
                let count = self.up_to(USUAL_LIMIT.into()) as u8;
                self.lose_and_revive(other, count, turn)
            }
            _ => self.lose_and_revive(other, 1, turn),
        }
    }

    /// Has a faction revive so many forces in this turn, and lose beforehand those that are not dead.
    pub(super) fn lose_and_revive(&mut self, faction: Faction, count: u8, turn: u8) -> Option<()> {
        let dead = some_of(seat(self.game_at(turn, Phase::Revival), faction)?.tanks, count);
        let lacking = Forces::new(count - dead.total(), 0);
        if lacking.total() > 0 {
            let before = self.turn_before(turn)?;
            self.lose_to_a_rival(faction, lacking, before)?;
        }
        self.add(turn, Task::Revive { faction, forces: dead + lacking });
        Some(())
    }

    /// A leader of this faction's, and by preference one that is dead by this turn's Revival.
    fn one_to_mourn(&mut self, faction: Faction, turn: u8) -> Option<Leader> {
        let own = seat(self.game_at(turn, Phase::Revival), faction)?;
        let dead = *own.dead_leaders.seen()?;
        self.rather(dead | *own.leaders.seen()?, |leader| dead.contains(*leader))
    }

    /// Sees to it that a leader is dead by this turn's Revival.
    fn kill_before(&mut self, leader: Leader, turn: u8) -> Option<()> {
        if self.is_dead(leader, turn) {
            return Some(());
        }
        let before = self.turn_before(turn)?;
        let index = self.face_a_killer(leader.faction(), before)?;
        self.kill_in(index, leader)
    }

    fn is_dead(&self, leader: Leader, turn: u8) -> bool {
        let own = seat(self.game_at(turn, Phase::Revival), leader.faction());
        own.is_some_and(|own| own.dead_leaders.seen().is_some_and(|dead| dead.contains(leader)))
    }

    /// An earlier turn whose battles are still to come.
    fn turn_before(&mut self, turn: u8) -> Option<u8> {
        self.one_of(*self.turns_with(Phase::Battle).start()..turn)
    }
}

fn revival_of(who: Revivable) -> Action {
    let mut revival = Revival::new();
    revival.leader = Some(who);
    Action::Revive(revival)
}
