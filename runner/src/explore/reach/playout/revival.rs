//! Revives forces, over as many turns as it takes.

use dune_engine::{Action, Faction, Forces, Range, Revival, Verb};

use super::{
    super::sketch::Task,
    underway::{ErrandStage, GameUnderway},
};

impl GameUnderway {
    /// Revives as many as the faction's first such errand still wants and its options allow.
    pub fn revive(&mut self, faction: Faction) -> bool {
        let due = self.due().find_map(|(errand, task)| match *task {
            Task::Revive { faction: own, forces } if own == faction => Some((errand, forces)),
            _ => None,
        });
        let Some((errand, wanted)) = due else { return false };
        // Where elites have a price of their own, each mix that can be paid for is a range.
        let ranges = self.game.options_for(faction, Verb::Revive).into_iter().flat_map(|choice| choice.ranges);
        let mixes = ranges.filter_map(|range| {
            let Range::Forces { pool, limit } = range else { return None };
            let elite = wanted.elite.min(pool.elite).min(limit);
            Some(Forces::new(wanted.regular.min(pool.regular).min(limit - elite), elite))
        });
        let mut revival = Revival::new();
        revival.forces = mixes.max_by_key(|mix| (mix.total(), mix.elite)).unwrap_or_default();
        let forces = wanted - revival.forces;
        let stage = if forces.total() == 0 { ErrandStage::Done } else { ErrandStage::Begun };
        let is_played = forces != wanted && self.act_for(errand, stage, faction, Action::Revive(revival));
        if is_played {
            self.left[errand] = Task::Revive { faction, forces };
        }
        is_played
    }
}
