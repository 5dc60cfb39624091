//! Gadgets that draw, exchange and reveal Face Dancers.

use dune_engine::{Action, Card, Commander, Draw, FaceDance, Faction, Fate, Leader, Phase, Set};

use super::{
    super::{looking::seat, sketch::Task, want::Want},
    workshop::Workshop,
};
use crate::run::draws::DealList;

const TLEILAXU: Faction = Faction::Tleilaxu;

impl Workshop<'_> {
    /// Has these drawn, and then reveals any other that is still held.
    pub(super) fn set_face_dancers(&mut self, wanted: Set<Leader>) -> Option<()> {
        let held = *seat(self.end(), TLEILAXU)?.face_dancers.seen()?;
        if !(wanted - held).is_empty() {
            return (wanted - held).iter().try_for_each(|card| self.draw_face_dancer(card).map(drop));
        }
        let named = self.goal.wants.iter().find_map(|want| match *want {
            Want::RevealedFaceDancers(TLEILAXU, revealed) => Some(revealed),
            _ => None,
        });
        if let Some(revealed) = named {
            return self.set_revealed_face_dancers(revealed);
        }
        // A leader of their own wins no battle for another faction, so another card is revealed in its place.
        let spare = self.one_of(held - wanted)?;
        let (goal, end) = (self.goal, self.end());
        let rivals = self.factions().iter().filter(|faction| *faction != TLEILAXU);
        let others = rivals.filter_map(|rival| seat(end, rival)?.leaders.seen().copied()).collect::<Set<Leader>>();
        let other = self.one_of((others - held).iter().filter(|card| !goal.wants_face_dancer(*card)));
        let is_fit = spare.faction() != TLEILAXU && self.dice.one_in(2);
        self.reveal_face_dancer(other.filter(|_| !is_fit).unwrap_or(spare))
    }

    pub(super) fn set_revealed_face_dancers(&mut self, wanted: Set<Leader>) -> Option<()> {
        let card = self.one_of(wanted - seat(self.end(), TLEILAXU)?.revealed_face_dancers)?;
        self.reveal_face_dancer(card)
    }

    /// Sees to it that the Tleilaxu hold this card: it is drawn in the place of one that the position does not name, or
    /// that one is exchanged for it. Returns the first turn in whose battles they hold it.
    fn draw_face_dancer(&mut self, card: Leader) -> Option<u8> {
        let (goal, held) = (self.goal, *seat(self.end(), TLEILAXU)?.face_dancers.seen()?);
        let draws = Vec::from_iter(self.playout.drawn.iter().filter(|it| it.slot.0 == DealList::FaceDancers));
        let draw_of = |card: Leader| draws.iter().rfind(|it| it.draw == Draw::FaceDancer(card));
        if held.contains(card) {
            return Some(draw_of(card)?.turn.map_or(1, |turn| turn + 1));
        }
        let named = self.beginning.naming(&self.sketch);
        let is_spare = |spare: &Leader| {
            let is_taken =
                |task: &Task| matches!(task, Task::Act { action: Action::ExchangeFaceDancer(it), .. } if it == spare);
            let is_renamed =
                draw_of(*spare).and_then(|it| named.get(&it.slot)).is_some_and(|it| *it != Draw::FaceDancer(*spare));
            !goal.wants_face_dancer(*spare) && !is_renamed && !self.sketch.errands.iter().any(|it| is_taken(&it.task))
        };
        let spare = Vec::from_iter(held.iter().filter(is_spare));
        let given = &self.beginning.given;
        let spare = self.rather(spare, |spare| draw_of(*spare).is_some_and(|it| !given.contains_key(&it.slot)))?;
        let drawn = draw_of(spare)?;
        if self.name(drawn.slot, Draw::FaceDancer(card)).is_some() {
            return Some(drawn.turn.map_or(1, |turn| turn + 1));
        }
        // Each exchange has a turn of its own, and the next draw.
        let is_an_exchange = |task: &Task| matches!(task, Task::Act { action: Action::ExchangeFaceDancer(_), .. });
        let earlier = self.sketch.errands.iter().filter(|it| is_an_exchange(&it.task)).map(|it| it.turn + 1).max();
        let turn = earlier.unwrap_or(*self.turns_with(Phase::Mentat).start());
        while *self.turns_with(Phase::Mentat).end() < turn {
            self.insert_turn(self.sketch.last_turn + 1)?;
        }
        let slot =
            (draws.len()..).map(|position| (DealList::FaceDancers, position)).find(|slot| self.is_open(*slot))?;
        self.act(turn, TLEILAXU, Action::ExchangeFaceDancer(spare));
        self.name(slot, Draw::FaceDancer(card)).map(|()| turn + 1)
    }

    /// Has a battle won by the leader that this card names, and the card revealed.
    fn reveal_face_dancer(&mut self, card: Leader) -> Option<()> {
        let first = self.draw_face_dancer(card)?;
        let is_their_own = card != Leader::CheapHero && card.faction() == TLEILAXU;
        let first = if is_their_own { first.max(self.turns_with(Phase::Battle).start() + 1) } else { first };
        let turn = self.turn_from(first, Phase::Battle)?;
        let game = self.game_at(turn, Phase::Battle);
        let (winner, commander) = match card {
            Leader::CheapHero => {
                let winner = self.bystander(game, TLEILAXU)?;
                self.hand_over(winner, Card::CheapHero, turn)?;
                (winner, Commander::CheapHero)
            }
            _ if is_their_own => {
                let captor = Some(Faction::Harkonnen).filter(|captor| self.factions().contains(*captor))?;
                self.capture_in(turn - 1, captor, card, Fate::Keep)?;
                (captor, Commander::Leader(card))
            }
            _ => (card.faction(), Commander::Leader(card)),
        };
        let loser = self.bystander(game, winner)?;
        let territory = self.meet(winner, loser, turn)?;
        let index = self.duel(turn, territory, winner, loser);
        self.duel_at(index)?.plan_of(winner)?.leader = Some(commander);
        // A weak leader with few forces wins only if the other dies.
        let weakest = seat(game, loser)?.leaders.seen()?.iter().min_by_key(|leader| leader.strength());
        if let Some(weakest) = weakest.filter(|it| it.strength() >= card.strength() && self.dice.one_in(3)) {
            self.kill_in(index, weakest)?;
        }
        self.act(turn, TLEILAXU, Action::FaceDance(FaceDance::new()));
        Some(())
    }
}
