//! Picks out of a list of events the rules that were applied and the cards that were drawn.

use std::collections::BTreeSet;

use dune_engine::{Draw, Happening, Rule};

use crate::report::failure::drawn;

/// The rules that these events applied, each once, in the order in which they came.
pub fn rules_of(events: &[Happening]) -> Vec<Rule> {
    let mut seen = BTreeSet::new();
    let rules = events.iter().filter_map(|event| if let Happening::Applied(rule) = event { Some(*rule) } else { None });
    rules.filter(|&rule| seen.insert(rule)).collect()
}

/// What chance gave in these events, a line for each deck or hand.
pub fn chance_of(events: &[Happening]) -> Vec<String> {
    let mut lines: Vec<(String, Vec<String>)> = Vec::new();
    for event in events {
        let (from, card) = match *event {
            Happening::Drew { draw: Draw::Traitor(faction, leader), .. } => {
                (format!("traitor cards of {faction}"), leader.to_string())
            }
            Happening::Drew { draw: Draw::Hand(faction, card), .. } => {
                (format!("starting hand of {faction}"), card.to_string())
            }
            Happening::Drew { draw: Draw::Draft(_, card), .. } => ("starting cards".into(), card.to_string()),
            Happening::Drew { draw: Draw::FaceDancer(card), .. } => ("Face Dancers".into(), card.to_string()),
            Happening::Drew { draw: Draw::Row(card), .. } => ("shuffled row".into(), card.to_string()),
            Happening::Drew { draw: Draw::TechToken(token), .. } => ("Tech Tokens".into(), token.to_string()),
            Happening::Drew { draw: Draw::Treachery(card), .. } => ("treachery deck".into(), card.to_string()),
            Happening::Drew { draw: Draw::Spice(card), .. } => ("spice deck".into(), card.to_string()),
            Happening::Drew { draw, .. } => ("drawn".into(), drawn(draw)),
            Happening::Foresaw { draw, .. } => ("foreseen".into(), drawn(draw)),
            _ => continue,
        };
        match lines.iter_mut().find(|(own, _)| *own == from) {
            Some((_, cards)) => cards.push(card),
            None => lines.push((from, vec![card])),
        }
    }
    lines.iter().map(|(from, cards)| format!("{from}: {}", cards.join(", "))).collect()
}
