//! The Tleilaxu's own deeds: Face Dancers, gholas and the prices that they name.

use dune_engine::{Commander, Draw, FaceDance, Faction, Happening, Revival, RevivalOffer, Rule, Verb};
use serde::Deserialize;
use serde_json::Value;

use super::{
    seen::Seen,
    words::{self, forces, listed, place, says, traitor_card},
};
use crate::run::recorded_views::Section;

const TLEILAXU: Faction = Faction::Tleilaxu;

/// `Duncan Idaho for 3 spice`.
pub(super) fn priced(offer: RevivalOffer) -> String {
    format!("{} for {} spice", words::revivable(offer.leader), offer.spice)
}

pub(super) fn is_of_a_ghola(reviver: Faction, revival: &Revival) -> bool {
    reviver == TLEILAXU && revival.leader.and_then(|who| who.leader()).is_some_and(|it| it.faction() != TLEILAXU)
}

/// Whether the Tleilaxu are there to claim what this faction pays for a revival.
pub(super) fn may_be_paid_by(seen: &Seen, payer: Faction) -> bool {
    payer != TLEILAXU && seen.after::<Vec<Faction>>(Section::Table, "order").is_some_and(|it| it.contains(&TLEILAXU))
}

pub(super) fn face_dance(seen: &Seen, faction: Faction, dance: &FaceDance) -> String {
    let from_reserves = (dance.forces.total() > 0).then(|| format!("{} from reserves", forces(faction, dance.forces)));
    let from_the_board =
        dance.from.iter().map(|(&at, &count)| format!("{} from {}", forces(faction, count), place(at)));
    let groups: Vec<_> = from_reserves.into_iter().chain(from_the_board).collect();
    let reveal = format!("reveal {} as a Face Dancer", winning_leader(seen).unwrap_or("the winning leader"));
    if groups.is_empty() {
        return reveal;
    }
    let to = dance.to.map(|to| format!(" in {}", place(to))).unwrap_or_default();
    format!("{reveal}, with {} to take the winner’s place{to}", listed(groups, "and"))
}

/// None unless the reveal was accepted, since a refused one may have been tried at another battle than the scene shows.
fn winning_leader(seen: &Seen) -> Option<&'static str> {
    let battle: Value = seen.before(Section::Table, "battle").filter(|_| seen.verb() == Some(Verb::FaceDance))?;
    let leader = Commander::deserialize(&battle["plans"][battle["winner"].as_str()?]["leader"]).ok()?;
    Some(leader.leader().map_or("the Cheap Hero", traitor_card))
}

/// What they do in a scene that its action does not say.
pub(super) fn news(seen: &Seen) -> Vec<String> {
    let accepted = |event: &Happening| match *event {
        Happening::PriceAccepted { faction, leader, spice } => {
            let price = format!("accept the Tleilaxu’s price of {spice} spice for {}", words::revivable(leader));
            Some(format!("{}.", says(faction, &price)))
        }
        _ => None,
    };
    let new_set = seen
        .applies(Rule::FaceDancersNewSet)
        .then(|| "All three Face Dancers have been revealed, and go back into the traitor deck.".to_owned());
    seen.events.iter().filter_map(accepted).chain(new_set).chain(draw(seen)).collect()
}

/// Everyone sees them draw Face Dancers, and only they see which.
fn draw(seen: &Seen) -> Option<String> {
    let drawn = |event: &Happening| match *event {
        Happening::Drew { draw: Draw::FaceDancer(card), .. } => Some(traitor_card(card)),
        _ => None,
    };
    let what = match &seen.events.iter().filter_map(drawn).collect::<Vec<_>>()[..] {
        [] if seen.applies(Rule::FaceDancersDraw) || seen.applies(Rule::FaceDancersNewSet) => "3 Face Dancers".into(),
        [] if seen.applies(Rule::FaceDancersExchange) && seen.verb() != Some(Verb::ExchangeFaceDancer) => {
            "a Face Dancer".into()
        }
        [] => return None,
        [card] => format!("{card} as a Face Dancer"),
        cards => format!("{} as Face Dancers", listed(cards, "and")),
    };
    Some(format!("The Tleilaxu draw {what}."))
}
