//! Who gets a Tech Token, and the spice that is put on one.

use dune_engine::{Faction, Phase, Rule, Spice, TechToken, Verb};

use super::{
    seen::Seen,
    words::{listed, says, the},
};
use crate::run::recorded_views::Section;

pub(super) fn the_token(token: TechToken) -> String {
    the_tokens(&[token])
}

/// `the Heighliners token`, `the Axlotl Tanks and Heighliners tokens`.
pub(super) fn the_tokens(tokens: &[TechToken]) -> String {
    let noun = if tokens.len() == 1 { "token" } else { "tokens" };
    format!("the {} {noun}", listed(tokens.iter().map(|token| token.name()), "and"))
}

/// The token on which spice is put in a phase.
pub fn earning_in(phase: Phase) -> Option<TechToken> {
    match phase {
        Phase::Charity => Some(TechToken::SpiceProduction),
        Phase::Revival => Some(TechToken::AxlotlTanks),
        Phase::Shipment => Some(TechToken::Heighliners),
        _ => None,
    }
}

/// The token whose spice its holder takes in this scene.
pub(super) fn emptied(seen: &Seen) -> Option<String> {
    earning_in(seen.scene.at.phase).filter(|_| seen.applies(Rule::TechTokensIncomeAtPhaseEnd)).map(the_token)
}

pub(super) fn news(seen: &Seen) -> Vec<String> {
    let gains = Faction::ALL.iter().filter(|&&faction| seen.verb_of(faction) != Some(Verb::TakeToken));
    gains.filter_map(|&faction| gain(seen, faction)).chain(income(seen)).collect()
}

fn gain(seen: &Seen, faction: Faction) -> Option<String> {
    let tokens = seen.gained::<TechToken>(faction, "tech-tokens")?;
    let had_one = |&other: &Faction| {
        let held = seen.before::<Vec<TechToken>>(Section::Faction(other), "tech-tokens");
        held.is_some_and(|held| held.iter().any(|token| tokens.contains(token)))
    };
    let deed = match Faction::ALL.iter().copied().find(had_one) {
        Some(loser) => format!("take {} from {}", the_tokens(&tokens), the(loser)),
        None => format!("receive {}", the_tokens(&tokens)),
    };
    Some(format!("{}.", says(faction, &deed)))
}

fn income(seen: &Seen) -> Option<String> {
    let (_, spice) = seen.change::<Spice>(Section::Table, "tech-income").filter(|(old, new)| new > old)?;
    let token = earning_in(seen.scene.at.phase).map_or("a Tech Token".into(), the_token);
    Some(format!("{spice} spice is put on {token}."))
}
