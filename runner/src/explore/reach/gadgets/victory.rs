//! Gadgets for the prediction and the end of the game.

use dune_engine::{Action, Faction, Phase, Prediction, Set, Territory, Verb, Victory};

use super::{
    super::{
        looking::{board, seat},
        sketch::Task,
        want::Want,
    },
    workshop::Workshop,
};

impl Workshop<'_> {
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
        if winners.len() == 1 && self.dice.one_in(4) && !self.playout.first_options(first, Verb::Predict).is_empty() {
            return self.win_by_prediction();
        }
        let others = winners.iter().skip(1).collect();
        if seat(self.end(), first)?.allies != others {
            self.set_allies(first, others)?;
        }
        self.conquer(winners).map(drop)
    }

    fn win_by_prediction(&mut self) -> Option<()> {
        let seer = self.factions().iter().find(|it| !self.playout.first_options(*it, Verb::Predict).is_empty())?;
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
