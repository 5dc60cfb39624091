//! Plays the same moves on our engine and another, and finds the first point of each game at which they part.

mod divergence;
mod grouping;
mod pair;
mod views;

use std::sync::Arc;

use divergence::Compared;
pub use divergence::{How, Parting};
use dune_engine::Mode;
pub use grouping::{Group, grouped};
use pair::Pair;
pub use views::Unlike;

use super::bots::{BotGame, Play};
use crate::{
    input::diagnostic::Mistake,
    run::{
        outcome::{CaseOutcome, Deed, Fault, StepRecord, Verdict},
        player::{self, Recording, Settings},
        protocol::Remote,
    },
    scenario::{Case, Scenario, StepKind},
};

/// What came of one case or one bot game.
#[derive(Clone, Debug)]
pub enum Likeness {
    Same,
    /// The same up to a step that fails on both, so the rest was not compared.
    SameUntilFailure,
    Skipped(String),
    Parted(Arc<Parting>),
}

fn likeness(compared: Compared) -> Likeness {
    compared.map_or_else(|parting| Likeness::Parted(parting.into()), |()| Likeness::Same)
}

/// Compares all that our engine does for the wanted cases, on copies too.
///
/// # Errors
/// The start is invalid.
pub fn cases(
    scenario: &Scenario,
    remote: &Remote,
    wanted: impl Fn(Case) -> bool,
) -> Result<Vec<(Case, Likeness)>, Mistake> {
    let played =
        player::play(scenario, Settings { check: None, recording: Recording::Events, ..Settings::default() }, wanted)?;
    let shared = 1 + scenario.inherited.len() + scenario.steps.len();
    let mut trunk: Option<(Mode, Compared<Pair>)> = None;
    let compare = |outcome: &CaseOutcome| {
        let (start, record) = (scenario.start(outcome.case.game), &outcome.trail.record);
        let verbs = scenario.script(outcome.case).filter_map(|step| match &step.kind {
            StepKind::Act { action, .. } | StepKind::Refused { action, .. } => Some(action.verb()),
            _ => None,
        });
        if let Some(lack) = remote.support().lacks_to_start(&start).or_else(|| remote.support().lacks_verbs(verbs)) {
            return (outcome.case, Likeness::Skipped(lack));
        }
        let (common, own) = record.split_at(shared.min(record.len()));
        trunk.take_if(|(game, _)| *game != start.game);
        let (_, reached) = trunk.get_or_insert_with(|| {
            (start.game, Pair::start(remote, &start).and_then(|mut pair| follow(&mut pair, common).map(|()| pair)))
        });
        let compared = match reached {
            Ok(_) if own.is_empty() => Ok(()),
            Ok(pair) => pair.fork().and_then(|mut pair| follow(&mut pair, own)),
            Err(parting) => Err(parting.clone()),
        };
        let stopped = match &outcome.verdict {
            Verdict::Failed(failure) | Verdict::KnownFailure { failure, .. } => Some(failure),
            _ => None,
        };
        let likeness = match (likeness(compared), stopped) {
            (Likeness::Same, Some(failure)) if let Fault::Broke(broke) = &failure.fault => {
                let place = failure.step.as_ref().map(|step| step.file.place(step.span));
                Likeness::Parted(Arc::new(Parting { place, ..Parting::new(How::OursBroke(broke.clone())) }))
            }
            (Likeness::Same, Some(failure)) if failure.step.is_some() => Likeness::SameUntilFailure,
            (likeness, _) => likeness,
        };
        (outcome.case, likeness)
    };
    Ok(played.iter().map(compare).collect())
}

fn follow(pair: &mut Pair, records: &[Arc<StepRecord>]) -> Compared {
    records.iter().try_for_each(|record| {
        let mut copy = None;
        let followed = record.moments.iter().try_for_each(|moment| {
            let play = match &moment.what {
                Deed::Started => return Ok(()),
                Deed::WentBy => Play::LetPass,
                Deed::Idled(faction, action) | Deed::Acted(faction, action) | Deed::Refused(faction, action, _) => {
                    Play::Act(*faction, action.clone())
                }
            };
            match &mut copy {
                _ if !moment.on_copy => pair.play(&play),
                None => copy.insert(pair.fork()?).play(&play),
                Some(copy) => copy.play(&play),
            }
        });
        followed.map_err(|parting| parting.placed(record.step.as_ref().map(|step| step.file.place(step.span))))
    })
}

/// Compares a whole game that the bots played on our engine.
pub fn bot_game(BotGame { start, plays }: &BotGame, remote: &Remote) -> Likeness {
    let verbs =
        plays.iter().filter_map(|play| if let Play::Act(_, action) = play { Some(action.verb()) } else { None });
    if let Some(lack) = remote.support().lacks_to_start(start).or_else(|| remote.support().lacks_verbs(verbs)) {
        return Likeness::Skipped(lack);
    }
    likeness(Pair::start(remote, start).and_then(|mut pair| {
        (1..).zip(plays).try_for_each(|(number, play): (usize, _)| {
            pair.play(play).map_err(|parting| parting.placed(Some(format!("move {number}"))))
        })
    }))
}
