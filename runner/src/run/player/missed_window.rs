//! Finds the window that would have taken an any-time action, once that action has been refused.
//!
//! Nothing is kept for this while a case passes: the script is played again, on our own engine. No advice is given that
//! has not been played.

use std::cell::OnceCell;

use dune_engine::{Phase, PromptKind, PromptName, Start};

use super::{settings::Settings, state::ScriptPlayer};
use crate::{
    run::{
        engine::catch_engine_panic,
        outcome::{EarlierStep, Fault, MissedWindow, RefusalNote},
    },
    scenario::{Grounds, ScriptStep, StepKind, Until},
};

/// How many steps before the refused one are searched for the step that let the window go by.
const MOST_STEPS_BACK: usize = 20;

/// Looks back over a script. The steps that several branches share are played again once for all of them.
pub struct Hindsight<'s> {
    start: Start,
    shared: [&'s [ScriptStep]; 2],
    /// The game before the last [`MOST_STEPS_BACK`] shared steps, once it is needed.
    near_the_end: OnceCell<Option<ScriptPlayer<'static>>>,
}

impl<'s> Hindsight<'s> {
    /// For scripts that begin with the `inherited` steps and then the file's `own`.
    pub fn new(start: Start, inherited: &'s [ScriptStep], own: &'s [ScriptStep]) -> Self {
        Hindsight { start, shared: [inherited, own], near_the_end: OnceCell::new() }
    }

    /// The fault with a note of the window that was missed. None unless `step` is an any-time action that was refused,
    /// and a window that went by would have taken it. `step` is a shared step, or one of the `branch` that follows them.
    pub fn explain(&self, branch: &[ScriptStep], step: &ScriptStep, fault: &Fault) -> Option<Fault> {
        let mut fault = matches!(fault, Fault::Refused { .. } if is_any_time(step)).then(|| fault.clone())?;
        let missed = catch_engine_panic(|| self.search(branch, step)).ok()??;
        if let Fault::Refused { note, .. } = &mut fault {
            *note = Some(RefusalNote::MissedWindow(Box::new(missed)));
        }
        Some(fault)
    }

    fn search(&self, branch: &[ScriptStep], refused: &ScriptStep) -> Option<MissedWindow> {
        let shared = || self.shared.into_iter().flatten();
        let begun = || ScriptPlayer::start(Settings::quiet(), self.start.clone(), true).ok();
        let (player, played) = if branch.iter().any(|step| step.is(refused)) {
            let played = shared().count().saturating_sub(MOST_STEPS_BACK);
            let kept = self.near_the_end.get_or_init(|| replayed(begun()?, shared().take(played)));
            (kept.as_ref()?.fork().ok()?, played)
        } else {
            (begun()?, 0)
        };
        let before = Vec::from_iter(shared().chain(branch).skip(played).take_while(|step| !step.is(refused)));
        // Any other step takes the script past these windows on purpose.
        let may_be_unintended = |step: &&&ScriptStep| is_any_time(step) || step.asserts();
        let count = before.iter().rev().take(MOST_STEPS_BACK).take_while(may_be_unintended).count();
        let (settled, recent) = before.split_at(before.len() - count);
        let player = replayed(player, settled.iter().copied())?;
        (0..=count).rev().find_map(|index| {
            let (earlier, since) = recent.split_at(index);
            missed_in(&replayed(player.fork().ok()?, earlier.iter().copied())?, since, refused)
        })
    }
}

fn is_any_time(step: &ScriptStep) -> bool {
    matches!(&step.kind, StepKind::Act { action, .. } if action.is_any_time())
}

/// The game after these steps. Checks are left out, since they change nothing.
fn replayed<'p, 's>(
    mut player: ScriptPlayer<'p>,
    steps: impl Iterator<Item = &'s ScriptStep>,
) -> Option<ScriptPlayer<'p>> {
    steps.filter(|step| !step.asserts()).try_for_each(|step| player.step(step)).ok()?;
    Some(player)
}

/// Searches the windows that go by in the next step from `player`: the first of `since`, or else the `refused` one.
fn missed_in(player: &ScriptPlayer, since: &[&ScriptStep], refused: &ScriptStep) -> Option<MissedWindow> {
    let windows = windows_passed(player, since.first().copied().unwrap_or(refused))?;
    let try_at = |window: PromptName, must_follow_action: bool| {
        let mut trial = player.fork().ok()?;
        trial.begin_own_steps();
        let stop = Until { prompt: Some(window), ..Until::default() };
        trial.step(&in_place_of(refused, StepKind::Until(stop))).ok()?;
        since.iter().filter(|_| !must_follow_action).try_for_each(|step| trial.step(step)).ok()?;
        trial.step(&in_place_of(refused, refused.kind.clone())).ok()?;
        let earlier = (!since.is_empty()).then_some(EarlierStep { distance: since.len(), must_follow_action });
        let release = if must_follow_action { None } else { release(&trial, refused) };
        Some(MissedWindow { window, stop, earlier, release })
    };
    // The last window is the nearest to where the action was written.
    let find = |must_follow_action| windows.iter().rev().find_map(|&window| try_at(window, must_follow_action));
    find(false).or_else(|| if since.is_empty() { None } else { find(true) })
}

/// The names of the windows that go by on the way to where this step's action is tried, each once. None if it is no action.
fn windows_passed(player: &ScriptPlayer, step: &ScriptStep) -> Option<Vec<PromptName>> {
    let StepKind::Act { faction, action } = &step.kind else { return None };
    let mut windows = Vec::new();
    let passed = player.fork().ok()?.settle_or_stop_at(|prompt| {
        let takes_it = prompt.takes(*faction, action);
        windows.extend((!takes_it && !windows.contains(&prompt.name)).then_some(prompt.name));
        takes_it
    });
    passed.ok().map(|()| windows)
}

/// The `until` that takes a game which is held in a window to where an `expect` would otherwise read it.
fn release(held: &ScriptPlayer, refused: &ScriptStep) -> Option<Until> {
    let mut free = held.fork().ok().filter(|it| it.at.kind() == Some(PromptKind::Window))?;
    free.is_held_by_until = false;
    free.settle().ok()?;
    let until = match free.at.prompt_name() {
        None => Until { phase: Some(Phase::GameOver), ..Until::default() },
        Some(PromptName::PhaseStart) => Until { phase: Some(free.at.phase), ..Until::default() },
        prompt => Until { prompt, ..Until::default() },
    };
    let mut trial = held.fork().ok()?;
    trial.step(&in_place_of(refused, StepKind::Until(until))).ok()?;
    (trial.at == free.at).then_some(until)
}

/// A step of this kind with nothing beside it, to be played on trial.
fn in_place_of(step: &ScriptStep, kind: StepKind) -> ScriptStep {
    ScriptStep { kind, grounds: Grounds::default(), known_failure: None, ..step.clone() }
}
