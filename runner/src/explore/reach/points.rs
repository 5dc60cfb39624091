//! Where to look for a position that names no `until`.

use dune_engine::{Game, Phase, PromptName};
use serde::de::DeserializeOwned;

use super::want::Want;
use crate::scenario::{Expected, Until};

/// Between them, these come after each phase in which much can change.
const PHASES: [Phase; 5] = [Phase::Mentat, Phase::Battle, Phase::Shipment, Phase::Storm, Phase::Collection];

/// The points at which these values are likely to hold, after the given steps have led to `game`. Never empty.
pub fn likely_points(expected: &[Expected], game: &Game) -> Vec<Until> {
    let at = |phase| Until { phase: Some(phase), ..Until::default() };
    let asking = |prompt| Until { prompt: Some(prompt), ..Until::default() };
    let names = |key| expected.iter().any(|it| it.path.0.first() == Some(&key) && !it.value.0.is_null());
    let (phase, prompt) = (value_at(expected, &["phase"]), value_at(expected, &["prompt", "name"]));
    let has_winners = value_at::<Vec<String>>(expected, &["winners"]).is_some_and(|winners| !winners.is_empty());
    let wants = |is_it: fn(&Want) -> bool| expected.iter().any(|it| is_it(&Want::of(it)));
    if phase.is_some() || prompt.is_some() {
        vec![Until { phase, prompt, ..Until::default() }]
    } else if game.prompt().is_none() || has_winners || names("victory") {
        vec![at(Phase::GameOver)]
    } else if wants(|it| matches!(it, Want::CardChoices(_, cards) if !cards.is_empty())) {
        let in_set_up = game.phase().is_setup() && value_at(expected, &["turn"]).is_none_or(|turn: u8| turn == 0);
        [PromptName::PutBack].into_iter().chain(in_set_up.then_some(PromptName::KeepCard)).map(asking).collect()
    } else if wants(|it| matches!(it, Want::RevivalLimit(..) | Want::OfferedLeader(..) | Want::OfferedPrice(..))) {
        vec![at(Phase::Revival)]
    } else if wants(|it| matches!(it, Want::TechIncome(spice) if spice.0 > 0)) {
        [Phase::Shipment, Phase::Charity, Phase::Revival].map(at).into()
    } else if value_at(expected, &["turn"]) == Some(0) {
        vec![at(game.phase()), at(Phase::Forces)]
    } else if names("auction") {
        vec![asking(PromptName::Bid)]
    } else if names("battle") {
        vec![at(Phase::Collection), asking(PromptName::Plan)]
    } else {
        let present = Some(game.phase()).filter(|phase| !phase.is_setup());
        present.into_iter().chain(PHASES).map(at).collect()
    }
}

fn value_at<T: DeserializeOwned>(expected: &[Expected], path: &[&str]) -> Option<T> {
    expected.iter().find(|it| it.path.0 == path)?.value.typed()
}
