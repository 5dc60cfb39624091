//! Plays the cases of one file. The steps that its branches share are played once for each game.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    settings::{Recording, Settings},
    state::ScriptPlayer,
};
use crate::{
    input::diagnostic::Diagnostic,
    run::{
        engine::NotStarted,
        outcome::{CaseHistory, CaseOutcome, CaseVerdict, Failure, Fault},
    },
    scenario::{Case, Citation, Scenario, ScriptStep},
};

/// Plays the cases that are `wanted`.
///
/// A citation that no case applies is reported as a failure of the file's first case. So if that case is wanted, and
/// the wanted cases leave a cited rule unapplied, the others are played too, to see whether they apply it.
///
/// # Errors
/// The engine finds the start invalid.
pub fn play(
    scenario: &Scenario,
    settings: Settings,
    wanted: impl Fn(Case) -> bool,
) -> Result<Vec<CaseOutcome>, Diagnostic> {
    play_each(scenario, settings, wanted, |_| {})
}

/// Like [`play`], but hands each case to `ended` as soon as it is played, so that its record can be read and dropped. The
/// first case's verdict does not yet tell of the file's citations.
///
/// # Errors
/// The engine finds the start invalid.
pub fn play_each(
    scenario: &Scenario,
    settings: Settings,
    wanted: impl Fn(Case) -> bool,
    mut ended: impl FnMut(&mut CaseOutcome),
) -> Result<Vec<CaseOutcome>, Diagnostic> {
    let (cases, others): (Vec<Case>, Vec<Case>) = scenario.cases().partition(|&case| wanted(case));
    let mut outcomes = play_cases(scenario, settings, &cases, &mut ended)?;
    if settings.engine.names_rules() && cases.first().copied() == scenario.cases().next() {
        let mut unapplied = still_unapplied(scenario.cites.clone(), &outcomes);
        if !unapplied.is_empty() {
            let quietly = Settings { check: None, recording: Recording::Off, ..settings };
            unapplied = still_unapplied(unapplied, &play_cases(scenario, quietly, &others, &mut |_| {})?);
        }
        if let Some(first) = outcomes.first_mut().filter(|_| !unapplied.is_empty()) {
            first.verdict = failed(None, Fault::NotApplied(unapplied));
        }
    }
    Ok(outcomes)
}

/// The citations that none of these cases applied. If any case did not pass, the result is empty, since that case might
/// have applied any rule had it gone on.
fn still_unapplied(mut cites: Vec<Citation>, outcomes: &[CaseOutcome]) -> Vec<Citation> {
    cites.retain(|cite| {
        let rule = cite.rule.rule();
        let lacks_it = |outcome: &CaseOutcome| rule.is_none_or(|rule| !outcome.history.applied.contains(&rule));
        outcomes.iter().all(|outcome| matches!(outcome.verdict, CaseVerdict::Passed) && lacks_it(outcome))
    });
    cites
}

fn failed(step: Option<&ScriptStep>, fault: Fault) -> CaseVerdict {
    CaseVerdict::Failed(Arc::new(Failure { step: step.cloned(), fault }))
}

/// One game, played up to where its branches part.
struct SharedSteps<'a> {
    /// The first case that was played from here.
    first: Case,
    /// The player to go on with, or how every case of this game ends.
    reached: Result<ScriptPlayer<'a>, (CaseVerdict, CaseHistory)>,
    duration: Duration,
}

fn play_cases(
    scenario: &Scenario,
    settings: Settings,
    cases: &[Case],
    ended: &mut dyn FnMut(&mut CaseOutcome),
) -> Result<Vec<CaseOutcome>, Diagnostic> {
    let mut outcomes = Vec::with_capacity(cases.len());
    let mut last: Option<SharedSteps> = None;
    for (&case, lack) in cases.iter().zip(settings.engine.lacks(scenario, cases)) {
        let mut outcome = if let Some(lack) = lack {
            let (verdict, history) = (CaseVerdict::Skipped(lack), CaseHistory::default());
            CaseOutcome { case, verdict, history, duration: Duration::ZERO, fails_with: None }
        } else {
            // The last game is dropped before the next starts, or the two would each need a copy of another engine.
            let shared = match last.take().filter(|shared| shared.first.game == case.game) {
                Some(shared) => shared,
                None => SharedSteps::play(scenario, settings, case)?,
            };
            last.insert(shared).go_on(scenario, case)
        };
        ended(&mut outcome);
        outcomes.push(outcome);
    }
    Ok(outcomes)
}

impl<'a> SharedSteps<'a> {
    fn play(scenario: &Scenario, settings: Settings<'a>, first: Case) -> Result<Self, Diagnostic> {
        let began = Instant::now();
        let reached = match ScriptPlayer::start(settings, scenario.start(first.game), scenario.is_continuation()) {
            Ok(mut player) => {
                let played = play_steps(&mut player, &scenario.inherited).and_then(|()| {
                    player.begin_own_steps();
                    play_steps(&mut player, &scenario.steps)
                });
                player.end_shared_steps();
                match played {
                    Ok(()) => Ok(player),
                    Err(verdict) => Err((verdict, player.history)),
                }
            }
            Err(NotStarted::EngineError(error)) => Err((failed(None, error.into()), CaseHistory::default())),
            Err(NotStarted::Invalid { key, reason }) => {
                let keys = &scenario.opening.keys;
                let span = keys.iter().find(|(own, _)| *own == key).or(keys.first()).map(|&(_, span)| span);
                return Err(Diagnostic::at(&scenario.opening.file, span.unwrap_or_default(), reason));
            }
        };
        Ok(SharedSteps { first, reached, duration: began.elapsed() })
    }

    /// Plays the case's own steps.
    fn go_on(&self, scenario: &Scenario, case: Case) -> CaseOutcome {
        let began = Instant::now();
        let (verdict, history) = match (&self.reached, scenario.branch(case)) {
            (Err(end), _) => end.clone(),
            (Ok(player), None) => (CaseVerdict::Passed, player.history.clone()),
            (Ok(player), Some(branch)) => match player.fork() {
                Ok(mut player) => {
                    (play_steps(&mut player, &branch.steps).err().unwrap_or(CaseVerdict::Passed), player.history)
                }
                Err(error) => (failed(None, error.into()), player.history.clone()),
            },
        };
        let fails_with = (self.reached.is_err() && case != self.first).then_some(self.first);
        CaseOutcome { case, verdict, history, duration: self.duration + began.elapsed(), fails_with }
    }
}

/// Plays the steps in order. If the case ends within them, the error is its verdict.
fn play_steps(player: &mut ScriptPlayer, steps: &[ScriptStep]) -> Result<(), CaseVerdict> {
    steps.iter().try_for_each(|step| match (player.step(step).map_err(|fault| *fault), &step.known_failure) {
        (Ok(()), None) => Ok(()),
        (Ok(()), Some(_)) => Err(failed(Some(step), Fault::NoLongerFails)),
        // `known-failure` excuses only a wrong answer, not a broken engine or a failed standing check.
        (Err(fault @ (Fault::EngineError(_) | Fault::Violation(_))), _) | (Err(fault), None) => {
            Err(failed(Some(step), fault))
        }
        (Err(fault), Some(why)) => Err(CaseVerdict::KnownFailure {
            why: why.clone(),
            failure: Arc::new(Failure { step: Some(step.clone()), fault }),
        }),
    })
}
