//! Gadgets that place the storm, and bring down the Shield Wall.

use dune_engine::{Action, Card, Draw, Phase, Sector, Set, Territory, Viewer};

use super::{super::sketch::Task, workshop::Workshop};
use crate::run::draws::DealList;

const SECTORS: u8 = 18;
/// The least and the most that the storm moves after the first turn, by two dials or by a card.
const LATER_DIALS: (u8, u8) = (2, 6);
const STORM_CARDS: (u8, u8) = (1, 6);

impl Workshop<'_> {
    pub(super) fn place_storm(&mut self, wanted: Sector) -> Option<()> {
        let ahead = self.end().view(Viewer::Public).storm.distance_to(wanted);
        self.shift_storm(ahead)
    }

    /// Moves the storm on by any distance, which changes storm order and where it blows.
    pub(super) fn turn_the_storm(&mut self) -> Option<()> {
        let ahead = 1 + self.dice.below(usize::from(SECTORS) - 1) as u8;
        self.shift_storm(ahead)
    }

    /// Has the storm stand so many sectors further on: by the first dial, or as far as later turns allow.
    fn shift_storm(&mut self, mut ahead: u8) -> Option<()> {
        self.turn_for(Phase::Storm).filter(|_| self.turns_with(Phase::Storm).next().is_some())?;
        if self.sketch.last_turn != self.playout.sketch.last_turn && self.playout.sketch.last_turn > 1 {
            ahead = (ahead + SECTORS - LATER_DIALS.0) % SECTORS;
        }
        let mut turns = Vec::from_iter(self.turns_with(Phase::Storm));
        if turns.first() != Some(&1) || self.dice.one_in(4) {
            turns.reverse();
        }
        for turn in turns {
            let by_card = turn > 1 && self.playout.drawn.iter().any(|it| it.slot.0 == DealList::Storm);
            let slot = (DealList::Storm, usize::from(turn.saturating_sub(2)));
            let dialed = self.sketch.errands.iter().position(|it| it.turn == turn && matches!(it.task, Task::Dial(_)));
            let now = match (
                dialed.map(|index| &self.sketch.errands[index].task),
                self.beginning.naming(&self.sketch).get(&slot),
            ) {
                (_, Some(&Draw::Storm(card))) if by_card => card,
                (Some(&Task::Dial(sum)), _) => sum,
                _ if turn == 1 => 0,
                _ => LATER_DIALS.0,
            };
            let (least, most) = if turn == 1 {
                (0, SECTORS - 1)
            } else if by_card {
                STORM_CARDS
            } else {
                LATER_DIALS
            };
            let exact = (now + ahead) % SECTORS;
            let new = if (least..=most).contains(&exact) {
                exact
            } else if ahead > SECTORS - 3 {
                least
            } else {
                most
            };
            if by_card && self.name(slot, Draw::Storm(new)).is_none() {
                continue;
            }
            if !by_card {
                dialed.into_iter().for_each(|index| drop(self.sketch.errands.remove(index)));
                self.add(turn, Task::Dial(new));
            }
            ahead = (ahead + SECTORS + now - new) % SECTORS;
            if ahead == 0 {
                break;
            }
        }
        Some(())
    }

    pub(super) fn set_next_storm(&mut self, distance: u8) -> Option<()> {
        match self.open_draws().filter(|drawn| drawn.slot.0 == DealList::Storm).last() {
            Some(drawn) => self.name(drawn.slot, Draw::Storm(distance)),
            None => {
                let turn = self.sketch.last_turn;
                self.sketch.errands.retain(|errand| errand.turn != turn || !matches!(errand.task, Task::Dial(_)));
                self.add(turn, Task::Dial(distance));
                Some(())
            }
        }
    }

    pub(super) fn destroy_the_wall(&mut self) -> Option<()> {
        let (turn, goal) = (self.turn_from(2, Phase::Storm)?, self.goal);
        let faction = self.rather(self.factions(), |faction| !goal.names_faction(*faction))?;
        let wall = self.one_of(Territory::ShieldWall.places())?;
        let beside = self.one_of(self.end().map().reach(wall, 1, Set::default()))?;
        let to = if self.dice.one_in(3) { beside } else { wall };
        self.hand_over(faction, Card::FamilyAtomics, turn - 1)?;
        self.bring_one(faction, to, turn - 1)?;
        self.act(turn, faction, Action::FamilyAtomics);
        Some(())
    }
}
