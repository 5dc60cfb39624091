//! Plays the same moves on our engine and another, and finds the first point of each game at which they differ.

mod divergence;
mod grouping;
mod pair;
mod views;

use std::sync::Arc;

use divergence::Compared;
pub use divergence::{Divergence, DivergenceKind};
use dune_engine::Mode;
pub use grouping::{DivergenceGroup, grouped};
use pair::GamePair;
pub use views::ViewDifference;

use super::bots::{BotGame, GameInput};
use crate::{
    input::diagnostic::Diagnostic,
    run::{
        outcome::{CaseOutcome, CaseVerdict, ExchangeKind, Fault, StepRecord},
        player::{self, Recording, Settings},
        protocol::RemoteEngine,
    },
    scenario::{Case, Scenario, StepKind},
};

/// What came of one case or one bot game.
#[derive(Clone, Debug)]
pub enum Comparison {
    Same,
    /// The same up to a step that fails on both, so the rest was not compared.
    SameUntilFailure,
    Skipped(String),
    Diverged(Arc<Divergence>),
}

fn comparison(compared: Compared) -> Comparison {
    compared.map_or_else(|divergence| Comparison::Diverged(divergence.into()), |()| Comparison::Same)
}

/// Plays the wanted cases on our engine, then repeats every input on both engines and compares the results. That
/// includes the inputs that an `expect` or a `refused` plays on a copy of the game.
///
/// # Errors
/// The start is invalid.
pub fn cases(
    scenario: &Scenario,
    remote: &RemoteEngine,
    wanted: impl Fn(Case) -> bool,
) -> Result<Vec<(Case, Comparison)>, Diagnostic> {
    let played =
        player::play(scenario, Settings { check: None, recording: Recording::Events, ..Settings::default() }, wanted)?;
    let shared = 1 + scenario.inherited.len() + scenario.steps.len();
    let mut trunk: Option<(Mode, Compared<GamePair>)> = None;
    let compare = |outcome: &CaseOutcome| {
        let (start, record) = (scenario.start(outcome.case.game), &outcome.history.record);
        let verbs = scenario.script(outcome.case).filter_map(|step| match &step.kind {
            StepKind::Act { action, .. } | StepKind::Refused { action, .. } => Some(action.verb()),
            _ => None,
        });
        if let Some(lack) = remote.support().lacks_to_start(&start).or_else(|| remote.support().lacks_verbs(verbs)) {
            return (outcome.case, Comparison::Skipped(lack));
        }
        let (common, own) = record.split_at(shared.min(record.len()));
        trunk.take_if(|(game, _)| *game != start.game);
        let (_, reached) = trunk.get_or_insert_with(|| {
            (start.game, GamePair::start(remote, &start).and_then(|mut pair| follow(&mut pair, common).map(|()| pair)))
        });
        let compared = match reached {
            Ok(_) if own.is_empty() => Ok(()),
            Ok(pair) => pair.fork().and_then(|mut pair| follow(&mut pair, own)),
            Err(divergence) => Err(divergence.clone()),
        };
        let stopped = match &outcome.verdict {
            CaseVerdict::Failed(failure) | CaseVerdict::KnownFailure { failure, .. } => Some(failure),
            _ => None,
        };
        let comparison = match (comparison(compared), stopped) {
            (Comparison::Same, Some(failure)) if let Fault::EngineError(error) = &failure.fault => {
                let place = failure.step.as_ref().map(|step| step.file.place(step.span));
                Comparison::Diverged(Arc::new(Divergence {
                    place,
                    ..Divergence::new(DivergenceKind::OursBroke(error.clone()))
                }))
            }
            (Comparison::Same, Some(failure)) if failure.step.is_some() => Comparison::SameUntilFailure,
            (comparison, _) => comparison,
        };
        (outcome.case, comparison)
    };
    Ok(played.iter().map(compare).collect())
}

fn follow(pair: &mut GamePair, records: &[Arc<StepRecord>]) -> Compared {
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

/// Compares a whole game that the bots played on our engine.
pub fn bot_game(BotGame { start, inputs }: &BotGame, remote: &RemoteEngine) -> Comparison {
    let verbs = inputs
        .iter()
        .filter_map(|input| if let GameInput::Act(_, action) = input { Some(action.verb()) } else { None });
    if let Some(lack) = remote.support().lacks_to_start(start).or_else(|| remote.support().lacks_verbs(verbs)) {
        return Comparison::Skipped(lack);
    }
    comparison(GamePair::start(remote, start).and_then(|mut pair| {
        (1..).zip(inputs).try_for_each(|(number, input): (usize, _)| {
            pair.play(input).map_err(|divergence| divergence.placed(Some(format!("move {number}"))))
        })
    }))
}
