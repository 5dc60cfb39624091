//! How far one play of a script has come.

use std::sync::Arc;

use super::{settings::Settings, state::ScriptPlayer};
use crate::{
    run::outcome::{CaseHistory, CaseVerdict, Failure, Fault},
    scenario::ScriptStep,
};

pub(super) struct Progress<'a> {
    /// None once the case has ended. The game may then be broken, and is not used again.
    player: Option<ScriptPlayer<'a>>,
    /// `Passed` for as long as the case goes on.
    pub verdict: CaseVerdict,
    /// The player's history, once the case has ended.
    left: CaseHistory,
}

impl<'a> Progress<'a> {
    pub fn going_on(player: ScriptPlayer<'a>) -> Self {
        Progress { player: Some(player), verdict: CaseVerdict::Passed, left: CaseHistory::default() }
    }

    pub fn ended(verdict: CaseVerdict, history: CaseHistory) -> Self {
        Progress { player: None, verdict, left: history }
    }

    pub fn player(&self) -> Option<&ScriptPlayer<'a>> {
        self.player.as_ref()
    }

    pub fn player_mut(&mut self) -> Option<&mut ScriptPlayer<'a>> {
        self.player.as_mut()
    }

    pub fn history(&self) -> &CaseHistory {
        self.player.as_ref().map_or(&self.left, |player| &player.history)
    }

    pub fn history_mut(&mut self) -> &mut CaseHistory {
        self.player.as_mut().map_or(&mut self.left, |player| &mut player.history)
    }

    /// The history of a case that has no more steps.
    pub fn into_history(self) -> CaseHistory {
        self.player.map_or(self.left, |player| CaseHistory { left_open: player.windows_left_open(), ..player.history })
    }

    /// Plays the step, unless the case has ended.
    pub fn play(&mut self, step: &ScriptStep) {
        let Some(player) = &mut self.player else { return };
        let verdict = match (player.step(step).map_err(|fault| *fault), &step.known_failure) {
            (Ok(()), None) => return,
            (Ok(()), Some(_)) => CaseVerdict::failed(Some(step), Fault::NoLongerFails),
            // `known-failure` excuses only a wrong answer, not a broken engine or a failed standing check.
            (Err(fault), Some(why)) if !fault.is_a_defect() => CaseVerdict::KnownFailure {
                why: why.clone(),
                failure: Arc::new(Failure { step: Some(step.clone()), fault }),
            },
            (Err(fault), None) if goes_on_after(&fault, player.settings) => {
                return player.history.failures.push(Arc::new(Failure { step: Some(step.clone()), fault }));
            }
            (Err(fault), _) => CaseVerdict::failed(Some(step), fault),
        };
        *self = Progress::ended(verdict, std::mem::take(&mut player.history));
    }

    /// A copy to be played on separately. If the engine breaks in making it, the copy has failed.
    pub fn fork(&self) -> Self {
        match self.player.as_ref().map(ScriptPlayer::fork) {
            Some(Ok(player)) => Progress::going_on(player),
            Some(Err(error)) => Progress::ended(CaseVerdict::failed(None, error.into()), self.history().clone()),
            None => Progress::ended(self.verdict.clone(), self.left.clone()),
        }
    }
}

fn goes_on_after(fault: &Fault, settings: Settings) -> bool {
    (settings.goes_on && fault.is_of_a_check()) || (fault.is_a_lapse() && !settings.engine.is_built_in())
}
