//! Plays the cases of one file. The steps that its branches share are played once for each game.

use std::time::{Duration, Instant};

use dune_engine::Mode;

use super::{
    settings::{Recording, Settings},
    state::Player,
};
use crate::{
    input::diagnostic::Mistake,
    run::{
        engine::NotStarted,
        outcome::{CaseOutcome, Failure, Fault, Trail, Verdict},
    },
    scenario::{Case, Citation, Scenario, Step},
};

/// Plays the cases that are `wanted`.
///
/// The first case answers for the file's citations. If it is wanted, and the wanted cases leave a cited rule
/// unapplied, the others are played too, to see whether they apply it.
///
/// # Errors
/// The engine finds the start invalid.
pub fn play(
    scenario: &Scenario,
    settings: Settings,
    wanted: impl Fn(Case) -> bool,
) -> Result<Vec<CaseOutcome>, Mistake> {
    let (cases, others): (Vec<Case>, Vec<Case>) = scenario.cases().partition(|&case| wanted(case));
    let mut outcomes = play_cases(scenario, settings, &cases)?;
    if settings.engine.names_rules() && cases.first().copied() == scenario.cases().next() {
        let mut unapplied = still_unapplied(scenario.cites.clone(), &outcomes);
        if !unapplied.is_empty() {
            let quietly = Settings { check: None, recording: Recording::Off, ..settings };
            unapplied = still_unapplied(unapplied, &play_cases(scenario, quietly, &others)?);
        }
        if let Some(first) = outcomes.first_mut().filter(|_| !unapplied.is_empty()) {
            first.verdict = failed(None, Fault::NotApplied(unapplied));
        }
    }
    Ok(outcomes)
}

/// A case that did not play to its end might have applied any rule, so it leaves none in doubt.
fn still_unapplied(mut cites: Vec<Citation>, outcomes: &[CaseOutcome]) -> Vec<Citation> {
    cites.retain(|cite| {
        let rule = cite.rule.rule();
        let lacks_it = |outcome: &CaseOutcome| rule.is_none_or(|rule| !outcome.trail.applied.contains(&rule));
        outcomes.iter().all(|outcome| matches!(outcome.verdict, Verdict::Passed) && lacks_it(outcome))
    });
    cites
}

fn failed(step: Option<&Step>, fault: Fault) -> Verdict {
    Verdict::Failed(Box::new(Failure { step: step.cloned(), fault }))
}

/// One game, played up to where its branches part.
struct Trunk<'a> {
    game: Mode,
    /// The player to go on with, or how every case of this game ends.
    reached: Result<Player<'a>, (Verdict, Trail)>,
    duration: Duration,
}

fn play_cases(scenario: &Scenario, settings: Settings, cases: &[Case]) -> Result<Vec<CaseOutcome>, Mistake> {
    let mut outcomes = Vec::with_capacity(cases.len());
    let mut last: Option<Trunk> = None;
    for &case in cases {
        if let Some(lack) = settings.engine.lacks(scenario, case) {
            let (verdict, trail) = (Verdict::Skipped(lack), Trail::default());
            outcomes.push(CaseOutcome { case, verdict, trail, duration: Duration::ZERO });
            continue;
        }
        let trunk = match last.take() {
            Some(trunk) if trunk.game == case.game => trunk,
            _ => Trunk::play(scenario, settings, case.game)?,
        };
        let began = Instant::now();
        let (verdict, trail) = match (&trunk.reached, scenario.branch(case)) {
            (Err(end), _) => end.clone(),
            (Ok(player), None) => (Verdict::Passed, player.trail.clone()),
            (Ok(player), Some(branch)) => match player.fork() {
                Ok(mut player) => {
                    (play_steps(&mut player, &branch.steps).err().unwrap_or(Verdict::Passed), player.trail)
                }
                Err(broke) => (failed(None, broke.into()), player.trail.clone()),
            },
        };
        outcomes.push(CaseOutcome { case, verdict, trail, duration: trunk.duration + began.elapsed() });
        last = Some(trunk);
    }
    Ok(outcomes)
}

impl<'a> Trunk<'a> {
    fn play(scenario: &Scenario, settings: Settings<'a>, game: Mode) -> Result<Self, Mistake> {
        let began = Instant::now();
        let reached = match Player::start(settings, scenario.start(game), scenario.is_continuation()) {
            Ok(mut player) => {
                let played = play_steps(&mut player, &scenario.inherited).and_then(|()| {
                    player.begin_own_steps();
                    play_steps(&mut player, &scenario.steps)
                });
                match played {
                    Ok(()) => Ok(player),
                    Err(verdict) => Err((verdict, player.trail)),
                }
            }
            Err(NotStarted::Broke(broke)) => Err((failed(None, broke.into()), Trail::default())),
            Err(NotStarted::Invalid { key, reason }) => {
                let keys = &scenario.opening.keys;
                let span = keys.iter().find(|(own, _)| *own == key).or(keys.first()).map(|&(_, span)| span);
                return Err(Mistake::at(&scenario.opening.file, span.unwrap_or_default(), reason));
            }
        };
        Ok(Trunk { game, reached, duration: began.elapsed() })
    }
}

/// The error is the verdict of a case that ends within these steps.
fn play_steps(player: &mut Player, steps: &[Step]) -> Result<(), Verdict> {
    steps.iter().try_for_each(|step| match (player.step(step).map_err(|fault| *fault), &step.known_failure) {
        (Ok(()), None) => Ok(()),
        (Ok(()), Some(_)) => Err(failed(Some(step), Fault::NoLongerFails)),
        // A known failure is a known wrong answer: it excuses no crash and no breach.
        (Err(fault @ (Fault::Broke(_) | Fault::Breach(_))), _) | (Err(fault), None) => Err(failed(Some(step), fault)),
        (Err(fault), Some(why)) => Err(Verdict::KnownFailure {
            why: why.clone(),
            failure: Box::new(Failure { step: Some(step.clone()), fault }),
        }),
    })
}
