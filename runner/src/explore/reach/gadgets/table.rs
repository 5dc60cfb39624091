//! Gadgets for what concerns the whole table: the storm, worms, alliances, the Shield Wall and victory.

use dune_engine::{Action, Card, Draw, Faction, Phase, Prediction, Sector, Set, SpiceCard, Territory, Victory, Viewer};

use super::{
    super::{
        playout::piles,
        sketch::Task,
        want::{Want, less},
    },
    workshop::{Workshop, board, seat},
};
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

    /// Has the spice cards of this value drawn in place of others, or a worm added.
    pub(super) fn set_spice_cards(&mut self, index: usize) -> Option<()> {
        let cards = |value: &crate::scenario::view::ViewValue| {
            value.typed::<Vec<SpiceCard>>().or_else(|| Some(vec![value.typed()?])).unwrap_or_default()
        };
        let (wanted, found) = (cards(&self.goal.expected[index].value), cards(&self.playout.readings[index].actual));
        let (worms, blows): (Vec<_>, Vec<_>) =
            less(&wanted, &found).into_iter().partition(|it| *it == SpiceCard::ShaiHulud);
        if wanted.len() > 1 && !worms.is_empty() && (blows.is_empty() || self.dice.one_in(2)) {
            return self.call_worm().map(drop);
        }
        match self.rename(index) {
            Some(()) => Some(()),
            None if wanted.len() > found.len() => self.add_turn(),
            None => None,
        }
    }

    /// Has a worm drawn, and so a Nexus held. Returns the turn.
    pub(super) fn call_worm(&mut self) -> Option<u8> {
        let turn = self.turn_from(2, Phase::SpiceBlow)?;
        let pile = self.dice.below(piles(self.beginning.start.game).into()) as u8;
        self.blow_on(pile, SpiceCard::ShaiHulud, turn);
        Some(turn)
    }

    pub(super) fn set_allies(&mut self, faction: Faction, wanted: Set<Faction>) -> Option<()> {
        let found = seat(self.end(), faction)?.allies;
        let is_own =
            |task: &Task| matches!(task, Task::Act { faction: own, action: Action::Ally(_), .. } if *own == faction);
        if wanted.is_empty() && self.drop_one(is_own).is_some() {
            return Some(());
        }
        let worms =
            self.sketch.errands.iter().filter(|it| matches!(it.task, Task::Blow { card: SpiceCard::ShaiHulud, .. }));
        let held = self.one_of(Vec::from_iter(worms.map(|errand| errand.turn))).filter(|_| !self.dice.one_in(4));
        let turn = held.or_else(|| self.call_worm())?;
        if !(found - wanted).is_empty() {
            self.act(turn, faction, Action::BreakAlliance);
        }
        let members = Vec::from_iter(wanted.iter().chain([faction]));
        for (index, one) in members.iter().enumerate() {
            for other in members.iter().skip(index + 1) {
                self.act(turn, *one, Action::Ally(*other));
                self.act(turn, *other, Action::Ally(*one));
            }
        }
        Some(())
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

    /// Makes the prediction that the position names. What it leaves out is taken from `rest`, or else as idle play would.
    pub(super) fn predict(&mut self, seer: Faction, rest: Option<Prediction>) -> Option<()> {
        let other = self.beginning.start.factions.iter().find(|(other, _)| *other != seer)?.0;
        let mut prediction = rest.unwrap_or(Prediction::new(other, self.beginning.start.turns));
        for want in &self.goal.wants {
            match *want {
                Want::PredictedWinner(_, faction) => prediction.faction = faction,
                Want::PredictedTurn(_, turn) => prediction.turn = turn,
                _ => {}
            }
        }
        self.drop_one(|task| matches!(task, Task::Act { action: Action::Predict(_), .. }));
        self.act(0, seer, Action::Predict(prediction));
        Some(())
    }

    pub(super) fn win_by(&mut self, victory: Victory) -> Option<()> {
        let named = self.goal.wants.iter().find_map(|want| if let Want::Winners(it) = want { Some(*it) } else { None });
        let winners = named.or_else(|| Some(self.one_of(self.factions()).into_iter().collect()))?;
        match victory {
            Victory::Prediction => self.win_by_prediction(),
            Victory::Strongholds => self.win(winners),
            _ => self.drop_something(),
        }
    }

    /// Has these factions ally, if they are several, and take strongholds.
    pub(super) fn win(&mut self, winners: Set<Faction>) -> Option<()> {
        let first = winners.iter().next()?;
        if winners.len() == 1
            && self.dice.one_in(4)
            && !self.playout.first_options(first, dune_engine::Verb::Predict).is_empty()
        {
            return self.win_by_prediction();
        }
        let others = winners.iter().skip(1).collect();
        if seat(self.end(), first)?.allies != others {
            self.set_allies(first, others)?;
        }
        self.conquer(winners).map(drop)
    }

    fn win_by_prediction(&mut self) -> Option<()> {
        let seer = self
            .factions()
            .iter()
            .find(|it| !self.playout.first_options(*it, dune_engine::Verb::Predict).is_empty())?;
        let winner = self.bystander(self.end(), seer)?;
        let turn = self.conquer([winner].into_iter().collect())?;
        self.predict(seer, Some(Prediction::new(winner, turn)))
    }

    /// Sends these factions to some of the strongholds that they lack, one a turn. Returns the last of those turns.
    pub(super) fn conquer(&mut self, factions: Set<Faction>) -> Option<u8> {
        let there = board(self.end());
        let holder = |territory: Territory| {
            territory.places().iter().find_map(|it| there.get(&it)?.forces.keys().next().copied())
        };
        let strongholds = self.end().map().strongholds().iter();
        let mut lacking: Vec<Territory> =
            strongholds.filter(|it| holder(*it).is_none_or(|it| !factions.contains(it))).collect();
        self.dice.shuffle(&mut lacking);
        lacking.sort_by_key(|territory| holder(*territory).is_some());
        lacking.truncate(1 + self.dice.below(lacking.len()));
        let turns = self.turns_with(Phase::Battle);
        let first = match self.goal.turn() {
            Some(_) => (*turns.end() + 1).saturating_sub(lacking.len() as u8).max(*turns.start()),
            None => *turns.start() + self.dice.below(2) as u8,
        };
        let mut last = first;
        for (turn, territory) in (first..).zip(lacking) {
            let (faction, place) = (self.one_of(factions)?, self.one_of(territory.places())?);
            last = turn.min(*turns.end());
            self.bring_one(faction, place, last)?;
            if let Some(rival) = holder(territory) {
                self.duel(last, territory, faction, rival);
            }
        }
        Some(last)
    }
}
