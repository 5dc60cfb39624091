//! Idle play: the answers that change as little as possible, up to the point that an `until` names.

use dune_engine::{
    Action, Card, Faction, Forces, Leader, Location, Method, Offer, Phase, Prediction, PromptKind, PromptName, PutBack,
    Start, Territory, Unsold,
};
use serde::de::DeserializeOwned;

use super::state::{ScriptPlayer, StepResult};
use crate::{
    run::{
        engine::{EngineError, GamePoint, RunningGame},
        outcome::{ExchangeKind, Fault, IdleStop},
    },
    scenario::{Until, view::ViewPath},
};

impl Until {
    /// Whether every given key holds at this point.
    pub fn holds(&self, at: &GamePoint) -> bool {
        let decides =
            |faction| at.prompt.is_some_and(|it| it.kind() == PromptKind::Decision && it.factions.contains(faction));
        self.turn.is_none_or(|turn| turn == at.turn)
            && self.phase.is_none_or(|phase| phase == at.phase)
            && self.prompt.is_none_or(|name| at.prompt.is_some_and(|prompt| prompt.name == name))
            && self.faction.is_none_or(decides)
    }

    /// Why the point that this `until` names can no longer be reached. None if it still can.
    fn missed(&self, began: &GamePoint, at: &GamePoint) -> Option<IdleStop> {
        at.prompt?;
        match self.turn {
            Some(turn) => {
                ((at.turn, at.phase) > (turn, self.phase.unwrap_or(Phase::GameOver))).then_some(IdleStop::Past)
            }
            None if began.phase.is_setup() => (at.turn > 1).then_some(IdleStop::RoundGone),
            None => (at.turn > began.turn && at.phase >= began.phase).then_some(IdleStop::RoundGone),
        }
    }
}

impl ScriptPlayer<'_> {
    pub(super) fn until(&mut self, until: &Until) -> StepResult {
        let began = self.at;
        let mut may_finish_nexus = self.in_nexus;
        let why = loop {
            if let Some(why) = until.missed(&began, &self.at) {
                break why;
            }
            if until.holds(&self.at) {
                self.is_held_by_until = true;
                self.is_in_brief_window &= until.prompt.is_none();
                return Ok(());
            }
            let Some(prompt) = self.at.prompt else { break IdleStop::GameOver };
            if prompt.kind() != PromptKind::Decision {
                self.let_pass()?;
                continue;
            }
            if prompt.name == PromptName::Nexus && !may_finish_nexus {
                break IdleStop::Nexus;
            }
            let Some(faction) = prompt.factions.iter().next() else { break IdleStop::Decision };
            let Some(action) = idle_answer(&*self.game, &self.start, self.at, faction)? else {
                break IdleStop::Decision;
            };
            may_finish_nexus &= !self.ends_nexus(&action);
            if let Some(refusal) = self.apply(faction, &action, ExchangeKind::Idled)? {
                break IdleStop::Refused(faction, action, refusal);
            }
        };
        let asked = self.at.prompt.filter(|_| matches!(why, IdleStop::Decision) && self.game.own_game().is_some());
        let factions = asked.map(|prompt| prompt.factions).unwrap_or_default();
        let options = factions.iter().map(|it| Ok((it, self.game.options(it)?))).collect::<Result<_, EngineError>>()?;
        Err(Fault::Stopped { at: self.at, why, options }.into())
    }
}

/// Idle play's answer to the decision at which the game stands. None for a decision that only the script can make.
///
/// # Errors
/// The engine broke.
pub fn idle_answer(
    game: &dyn RunningGame,
    start: &Start,
    at: GamePoint,
    faction: Faction,
) -> Result<Option<Action>, EngineError> {
    let Some(prompt) = at.prompt else { return Ok(None) };
    Ok(match prompt.name {
        PromptName::Predict => {
            let other = start.factions.iter().find(|&&(other, _)| other != faction);
            other.map(|&(other, _)| Action::Predict(Prediction::new(other, start.turns)))
        }
        PromptName::KeepTraitor => {
            own_list::<Leader>(game, faction, "traitor-choices")?.first().copied().map(Action::KeepTraitor)
        }
        PromptName::Place => {
            let (territory, count) =
                if faction == Faction::Fremen { (Territory::SietchTabr, 10) } else { (Territory::PolarSink, 1) };
            Some(Action::Place(territory.places().iter().map(|place| (place.into(), Forces::new(count, 0))).collect()))
        }
        PromptName::Dial => Some(Action::Dial(if at.turn > 1 { 1 } else { 0 })),
        PromptName::Nexus | PromptName::Charity | PromptName::Revival | PromptName::Shipment => Some(Action::Done),
        PromptName::Bid => Some(Action::Pass),
        PromptName::CacheAuction => Some(Action::CacheAuction(dune_engine::Position::Last)),
        PromptName::Offer => {
            let last = own_list::<Card>(game, faction, "cache")?.into_iter().max_by_key(|card| card.id());
            last.map(|card| Action::Offer(Offer::new(card, Method::Silent)))
        }
        PromptName::Unsold => Some(Action::Unsold(Unsold::Remove)),
        PromptName::KeepCard => own_list(game, faction, "card-choices")?.first().copied().map(Action::KeepCard),
        PromptName::PutBack => {
            let last = own_list(game, faction, "card-choices")?.pop();
            last.map(|card| Action::PutBack(PutBack::new(card)))
        }
        PromptName::PlaceStronghold => Some(Action::PlaceStronghold(Location::Territory(Territory::PolarSink))),
        _ => None,
    })
}

/// A list in the faction's own view of itself.
fn own_list<T: DeserializeOwned>(
    game: &dyn RunningGame,
    faction: Faction,
    field: &'static str,
) -> Result<Vec<T>, EngineError> {
    let path = ViewPath(vec!["factions", faction.id(), field]);
    let list = game.view_with(faction.into(), &[&path])?.read(&path).typed();
    list.ok_or_else(|| {
        EngineError::Broke(format!("idle play needs `{path}`, which the view of {faction} does not list"))
    })
}
