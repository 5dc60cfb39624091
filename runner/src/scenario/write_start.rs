//! Writes `start` and `deal` in the scenario's own syntax.

use dune_engine::{Alliances, Deal, Mode, Sector, Start};
use serde_json::{Value, json};

use super::{
    format::{
        Shape,
        file::{ALLIANCES, DEAL},
    },
    write::flow,
};
use crate::input::text::joined;

/// The lines of `start`, without the keys that have their default.
pub fn start(start: &Start) -> Vec<String> {
    start_of(&[start.game], start)
}

/// Like [`start`], for a file that has a case in each of these games.
pub fn start_of(games: &[Mode], start: &Start) -> Vec<String> {
    let usual = Start::new(start.game, &[]);
    let word = |value: Value| flow(&value, &Shape::Views);
    // The order of the factions is kept, since idle play's Bene Gesserit prediction depends on it.
    let factions = if start.factions.iter().zip(Sector::CIRCLES).all(|(seat, circle)| seat.1 == circle) {
        format!("[{}]", joined(start.factions.iter().map(|(faction, _)| faction), ", "))
    } else {
        format!("{{{}}}", joined(start.factions.iter().map(|(faction, circle)| format!("{faction}: {circle}")), ", "))
    };
    let alliances = || flow(&json!(start.alliances), &Shape::Map(&ALLIANCES));
    let rulings = start.rulings.iter().map(|ruling| (ruling.question().id(), ruling.name()));
    let keys = [
        ("game", Some(if let [game] = games { game.to_string() } else { word(json!(games)) })),
        ("factions", Some(factions)),
        ("turns", (start.turns != usual.turns).then(|| start.turns.to_string())),
        ("alliances", (start.alliances != Alliances::default()).then(alliances)),
        ("decks", (!start.decks.is_empty()).then(|| word(json!(start.decks)))),
        ("modules", (!start.modules.is_empty()).then(|| word(json!(start.modules)))),
        ("rulings", (!start.rulings.is_empty()).then(|| word(rulings.collect()))),
        ("seed", start.seed.map(|seed| seed.to_string())),
    ];
    let keys = keys.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?)));
    under("start", keys.chain(deal(&start.deal)))
}

/// The lines of `deal`; none if it names nothing.
pub fn deal(deal: &Deal) -> Vec<String> {
    let lists = json!(deal);
    let lines = DEAL.fields.iter().flat_map(|field| match (&lists[field.key], field.shape.map()) {
        (Value::Object(by_faction), Some(map)) if let Some((_, shape)) = &map.others => {
            under(field.key, by_faction.iter().map(|(faction, list)| format!("{faction}: {}", flow(list, shape))))
        }
        (Value::Null, _) => Vec::new(),
        (list, _) => vec![format!("{}: {}", field.key, flow(list, &field.shape))],
    });
    under("deal", lines)
}

/// The key with the lines indented under it; nothing if there are none.
pub fn under(key: &str, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = lines.into_iter().map(|line| format!("  {line}")).collect();
    if !lines.is_empty() {
        lines.insert(0, format!("{key}:"));
    }
    lines
}
