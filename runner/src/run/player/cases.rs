//! Plays the cases of one file. The steps that its branches share are played once for each game.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::{Duration, Instant},
};

use dune_engine::{Question, Start};

use super::{
    missed_window::Hindsight,
    progress::Progress,
    replays::Replays,
    settings::{Recording, Settings},
    state::ScriptPlayer,
};
use crate::{
    input::diagnostic::Diagnostic,
    run::{
        engine::NotStarted,
        outcome::{CaseHistory, CaseOutcome, CaseVerdict, Failure, Fault},
    },
    scenario::{Case, Citation, Scenario, ScriptStep, rulings},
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
            let quietly = Settings { check: None, recording: Recording::Off, replays: false, ..settings };
            unapplied = still_unapplied(unapplied, &play_cases(scenario, quietly, &others, &mut |_| {})?);
        }
        if let Some(first) = outcomes.first_mut().filter(|_| !unapplied.is_empty()) {
            first.verdict = CaseVerdict::failed(None, Fault::NotApplied(unapplied));
        }
    }
    Ok(outcomes)
}

/// Plays one case, with no regard to the file's citations. None if the start is invalid.
pub fn play_alone(scenario: &Scenario, settings: Settings, case: Case) -> Option<CaseOutcome> {
    play_cases(scenario, settings, &[case], &mut |_| {}).ok()?.pop()
}

/// The citations that none of these cases applied. If any case did not pass, the result is empty, since that case might
/// have applied any rule had it gone on. An untraced rule is never among them.
fn still_unapplied(mut cites: Vec<Citation>, outcomes: &[CaseOutcome]) -> Vec<Citation> {
    cites.retain(|cite| {
        let Some(rule) = cite.rule.rule() else { return false };
        let lacks_it = |outcome: &CaseOutcome| !outcome.history.applied.contains(&rule);
        outcomes.iter().all(|outcome| matches!(outcome.verdict, CaseVerdict::Passed) && lacks_it(outcome))
    });
    cites
}

/// One game, played up to where its branches part.
struct SharedSteps<'a> {
    /// The first case that was played from here.
    first: Case,
    /// The scenario's start, without the table's rulings.
    own_start: Start,
    reached: Progress<'a>,
    replays: Replays<'a>,
    /// None on another engine, whose windows ours cannot answer for.
    hindsight: Option<Hindsight<'a>>,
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
    for (&case, lack) in cases.iter().zip(settings.engine.lacks(scenario, settings.rulings, cases)) {
        let mut outcome = if let Some(lack) = lack {
            CaseOutcome {
                case,
                verdict: CaseVerdict::Skipped(lack),
                history: CaseHistory::default(),
                duration: Duration::ZERO,
                fails_with: None,
                other_verdicts: BTreeMap::new(),
                provisional: BTreeSet::new(),
                assessment: None,
            }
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
    fn play(scenario: &'a Scenario, settings: Settings<'a>, first: Case) -> Result<Self, Diagnostic> {
        let began = Instant::now();
        let own_start = scenario.start(first.game);
        let start = rulings::under(own_start.clone(), settings.rulings);
        let hindsight =
            settings.engine.is_built_in().then(|| Hindsight::new(start.clone(), &scenario.inherited, &scenario.steps));
        let mut reached = match ScriptPlayer::start(settings, start, scenario.is_continuation()) {
            Ok(player) => Progress::going_on(player),
            Err(NotStarted::EngineError(error)) => {
                Progress::ended(CaseVerdict::failed(None, error.into()), CaseHistory::default())
            }
            Err(NotStarted::Invalid { key, reason }) => {
                let keys = &scenario.opening.keys;
                let span = keys.iter().find(|(own, _)| *own == key).or(keys.first()).map(|&(_, span)| span);
                return Err(Diagnostic::at(&scenario.opening.file, span.unwrap_or_default(), reason));
            }
        };
        let replayed = reached.player().filter(|_| settings.replays && settings.engine.is_built_in());
        let mut replays = replayed.map_or_else(Replays::none, |player| Replays::beside(player, &own_start));

        scenario.inherited.iter().for_each(|step| replays.play_beside(&mut reached, step));
        reached.player_mut().into_iter().for_each(ScriptPlayer::begin_own_steps);
        replays.begin_own_steps();
        scenario.steps.iter().for_each(|step| replays.play_beside(&mut reached, step));
        reached.history_mut().record.share();
        note_missed_window(&mut reached.verdict, hindsight.as_ref(), &[]);
        Ok(SharedSteps { first, own_start, reached, replays, hindsight, duration: began.elapsed() })
    }

    /// Plays the case's own steps.
    fn go_on(&self, scenario: &Scenario, case: Case) -> CaseOutcome {
        let began = Instant::now();
        let mut replays = self.replays.fork();
        let (mut verdict, mut history) = match scenario.branch(case) {
            None => {
                let left_open = self.reached.player().map(ScriptPlayer::windows_left_open).unwrap_or_default();
                (self.reached.verdict.clone(), CaseHistory { left_open, ..self.reached.history().clone() })
            }
            Some(branch) => {
                let mut progress = self.reached.fork();
                branch.steps.iter().for_each(|step| replays.play_beside(&mut progress, step));
                if self.reached.player().is_some() {
                    note_missed_window(&mut progress.verdict, self.hindsight.as_ref(), &branch.steps);
                }
                (progress.verdict.clone(), progress.into_history())
            }
        };
        if let Some(lapse) = history.failures.first().cloned()
            && let CaseVerdict::Failed(last) = std::mem::replace(&mut verdict, CaseVerdict::Failed(lapse))
        {
            history.failures.push(last);
        }
        let other_verdicts = replays.other_verdicts(&verdict);
        let untested = history.assumed.iter().copied().filter(|&question| self.has_unbuilt_option(question));
        let provisional = other_verdicts.keys().map(|ruling| ruling.question()).chain(untested).collect();
        let fails_with = (self.reached.player().is_none() && case != self.first).then_some(self.first);
        let duration = self.duration + began.elapsed();
        CaseOutcome { case, verdict, history, duration, fails_with, other_verdicts, provisional, assessment: None }
    }

    /// Whether the scenario leaves the question open, and no replay can try one of its options.
    fn has_unbuilt_option(&self, question: Question) -> bool {
        !rulings::rules_on(&self.own_start, question) && question.rulings().any(|it| !it.is_built_for(self.first.game))
    }
}

/// Adds to a failure the window that would have taken its action, if one went by.
fn note_missed_window(verdict: &mut CaseVerdict, hindsight: Option<&Hindsight>, branch: &[ScriptStep]) {
    if let CaseVerdict::Failed(failure) = verdict
        && let Some((hindsight, step)) = hindsight.zip(failure.step.as_ref())
        && let Some(fault) = hindsight.explain(branch, step, &failure.fault)
    {
        *failure = Arc::new(Failure { step: Some(step.clone()), fault });
    }
}
