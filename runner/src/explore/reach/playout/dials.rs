//! Shares out the distance that the storm should move between the two who dial.

use dune_engine::{Action, Faction, Prompt, Range, Verb};

use super::{
    super::sketch::Task,
    underway::{ErrandStage, GameUnderway},
};

impl GameUnderway {
    /// The first to dial takes as much of the sum as it can, and leaves the other at least the least.
    pub fn dial(&mut self, prompt: Prompt, faction: Faction) -> bool {
        let turn = self.game.turn();
        let due = self.due().find_map(|(errand, task)| match *task {
            Task::Dial(sum) if self.sketch.errands[errand].turn == turn => Some((errand, sum)),
            _ => None,
        });
        let Some((errand, sum)) = due else { return false };
        let choices = self.game.options_for(faction, Verb::Dial);
        let Some(&Range::Number { least, most }) = choices.first().and_then(|it| it.ranges.first()) else {
            return false;
        };
        let (least, most, is_last) = (least as u8, most as u8, prompt.factions.len() == 1);
        let own = sum.saturating_sub(if is_last { 0 } else { least }).min(most).max(least);
        let left = sum.saturating_sub(own);
        self.left[errand] = Task::Dial(left);
        let stage = if is_last || left <= least { ErrandStage::Done } else { ErrandStage::Begun };
        own > least && self.act_for(errand, stage, faction, Action::Dial(own))
    }
}
