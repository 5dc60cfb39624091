//! Plays the same moves on our engine and another, and finds the first point of each game at which they differ.

mod divergence;
mod games;
mod grouping;
mod guided;
mod pair;
mod reproduce;

use std::collections::BTreeMap;

use divergence::Compared;
pub use divergence::{Comparison, Divergence, DivergenceKind};
use dune_engine::{Mode, Start};
pub use games::{compare_game, excused};
pub use grouping::{DivergenceGroup, grouped};
use pair::GamePair;
pub use reproduce::scenario as reproducing;

use super::bots::GameInput;
use crate::{
    input::diagnostic::Diagnostic,
    run::{
        guided::Route,
        outcome::{CaseHistory, CaseOutcome, ExchangeKind, Fault, StepRecord},
        player::{self, Recording, Settings},
        protocol::RemoteEngine,
    },
    scenario::{
        Case, Scenario, ScriptStep,
        rulings::{self, Departure},
    },
    sources::Sources,
};

/// Plays the wanted cases on our engine, then repeats every input on both engines and compares the results. That
/// includes the inputs that an `expect` or a `refused` plays on a copy of the game.
///
/// # Errors
/// The start is invalid.
pub fn cases(
    scenario: &Scenario,
    table: &[Departure],
    remote: &RemoteEngine,
    sources: &Sources,
    wanted: impl Fn(Case) -> bool,
) -> Result<Vec<(Case, Comparison)>, Diagnostic> {
    let lacks_verbs = |steps: &[ScriptStep]| {
        remote.support().lacks_verbs(steps.iter().filter_map(|step| Some(step.kind.action()?.1.verb())))
    };
    let shared_lack = lacks_verbs(&scenario.inherited).or_else(|| lacks_verbs(&scenario.steps));
    let starts: BTreeMap<Mode, Start> =
        scenario.opening.games.iter().map(|&it| (it, rulings::under(scenario.start(it), table))).collect();
    let mut trunk: Option<(Mode, Compared<GamePair>)> = None;
    let mut compare = |outcome: &mut CaseOutcome| {
        let start = &starts[&outcome.case.game];
        if remote.support().habits.are_declared() {
            return (outcome.case, with_habits(scenario, start, outcome, remote, sources));
        }
        let record = std::mem::take(&mut outcome.history.record);
        let lack = (remote.support().lacks_to_start(start))
            .or_else(|| shared_lack.clone())
            .or_else(|| lacks_verbs(&scenario.branch(outcome.case)?.steps));
        if let Some(lack) = lack {
            return (outcome.case, Comparison::Skipped(lack));
        }
        let (common, own) = (&record.shared, &record.own);
        trunk.take_if(|(game, _)| *game != start.game);
        let (_, reached) = trunk.get_or_insert_with(|| {
            (
                start.game,
                GamePair::start(remote, start, &[], sources)
                    .and_then(|mut pair| follow(&mut pair, common).map(|()| pair)),
            )
        });
        let compared = match reached {
            Ok(_) if own.is_empty() => Ok(()),
            Ok(pair) => pair.fork().and_then(|mut pair| follow(&mut pair, own)),
            Err(divergence) => Err(divergence.clone()),
        };
        let comparison = match (Comparison::from(compared), outcome.verdict.failure()) {
            (Comparison::Same, Some(failure)) if let Fault::EngineError(error) = &failure.fault => {
                let place = failure.step.as_ref().map(|step| step.file.place(step.span));
                Comparison::from(Divergence { place, ..Divergence::new(DivergenceKind::OursBroke(error.clone())) })
            }
            (Comparison::Same, Some(failure)) if failure.step.is_some() => Comparison::SameUntilFailure,
            (Comparison::CutShort(lack), _) => Comparison::Skipped(lack),
            (comparison, _) => comparison,
        };
        (outcome.case, comparison)
    };
    let settings = Settings { rulings: table, recording: Recording::Events, ..Settings::quiet() };
    let mut compared = Vec::new();
    player::play_each(scenario, settings, wanted, |outcome| compared.push(compare(outcome)))?;
    Ok(compared)
}

fn with_habits(
    scenario: &Scenario,
    start: &Start,
    ours: &mut CaseOutcome,
    remote: &RemoteEngine,
    sources: &Sources,
) -> Comparison {
    let route = Route::of_case(start.clone(), ours);
    ours.history = CaseHistory::default();
    if let Some(lack) = remote.support().lacks_to_start(start).or_else(|| remote.support().lacks_claim(&scenario.cites))
    {
        return Comparison::Skipped(lack);
    }
    let shared = if ours.case.branch.is_some_and(|branch| branch > 0) { scenario.steps.len() } else { 0 };
    match guided::along(&route, scenario.inherited.len() + shared, &[], remote, sources) {
        Comparison::CutShort(lack) => Comparison::Skipped(lack),
        Comparison::Same if ours.verdict.failure().is_some_and(|it| it.step.is_some()) => Comparison::SameUntilFailure,
        comparison => comparison,
    }
}

fn follow(pair: &mut GamePair, records: &[StepRecord]) -> Compared {
    records.iter().try_for_each(|record| {
        let mut copy = None;
        let followed = record.exchanges.iter().try_for_each(|exchange| {
            let input = match &exchange.what {
                ExchangeKind::Started => return Ok(()),
                ExchangeKind::WentBy => GameInput::LetPass,
                ExchangeKind::Idled(faction, action)
                | ExchangeKind::Acted(faction, action)
                | ExchangeKind::Refused(faction, action, _) => GameInput::Act(*faction, action.clone()),
            };
            match &mut copy {
                _ if !exchange.on_copy => pair.play(&input),
                None => copy.insert(pair.fork()?).play(&input),
                Some(copy) => copy.play(&input),
            }
        });
        followed.map_err(|divergence| divergence.placed(record.step.as_ref().map(|step| step.file.place(step.span))))
    })
}
