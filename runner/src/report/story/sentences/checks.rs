//! The values of an `expect`, each as a statement about the game.

use std::collections::BTreeSet;

use dune_engine::{
    Card, Commander, Faction, Forces, Kind, Leader, Location, Phase, PromptName, Revivable, TechToken, Viewer,
};
use serde_json::Value;

use super::{
    prompts, tech_tokens, tleilaxu,
    words::{self, capitalized, clause, joint_clause, listed, of_the, phase_name, place, spaced, the},
};
use crate::{
    input::text::counted,
    report::story::perspective::Perspective,
    run::outcome::{Failure, Fault, ValueDifference},
    scenario::{Expected, view::ViewValue},
};

/// A sentence for each value that the perspective may know, those that differ first.
pub(super) fn of(expected: &[Expected], perspective: Perspective, failure: Option<&Failure>) -> Vec<String> {
    let differences = match failure.map(|failure| &failure.fault) {
        Some(Fault::Differs { differences, .. }) => &differences[..],
        _ => &[],
    };
    let differing = BTreeSet::from_iter(differences.iter().map(|it| (it.expected.viewer, &it.expected.path)));
    let (known, others): (Vec<_>, Vec<_>) = expected.iter().partition(|it| perspective.knows_all_of(it.viewer));
    let wrong = differences.iter().filter(|it| perspective.knows_all_of(it.expected.viewer)).map(contrast);
    let right = known.into_iter().filter(|it| !differing.contains(&(it.viewer, &it.path)));
    // A step that failed in another way may not have been compared at all.
    let is_compared = failure.is_none() || !differences.is_empty();
    let told = |it: &Expected| match statement(it, &it.value) {
        statement if is_compared => format!("{}.", capitalized(&statement)),
        statement => format!("The scenario expects that {statement}."),
    };
    let mut lines: Vec<_> = wrong.chain(right.map(told)).collect();
    let mut viewers: Vec<_> = others.iter().filter_map(|it| faction_of(it.viewer)).collect();
    viewers.sort();
    viewers.dedup();
    if !viewers.is_empty() {
        let also = if lines.is_empty() { "" } else { " also" };
        lines.push(format!("The scenario{also} checks what only {}.", joint_clause(&viewers, "may see")));
    }
    lines
}

fn faction_of(viewer: Viewer) -> Option<Faction> {
    if let Viewer::Faction(faction) = viewer { Some(faction) } else { None }
}

fn contrast(ValueDifference { expected, actual, .. }: &ValueDifference) -> String {
    format!("The scenario expects that {}, but {}.", statement(expected, &expected.value), statement(expected, actual))
}

/// Says that the path has this value in the view.
fn statement(Expected { viewer, path, .. }: &Expected, value: &ViewValue) -> String {
    let keys = &path.0[..];
    let onlooker = faction_of(*viewer);
    if value.is_hidden() {
        return format!("{} cannot see {}", onlooker.map_or("the public".into(), the), subject(keys));
    }
    let plain = particular(keys, value).unwrap_or_else(|| general(keys, value));
    match (onlooker, keys) {
        (Some(own), ["factions", owner, ..]) if own.id() == *owner => plain,
        (_, ["turn" | "phase" | "prompt", ..]) => plain,
        (Some(onlooker), _) => clause(onlooker, &format!("see that {plain}")),
        (None, _) => plain,
    }
}

/// The statement for a value that has a wording of its own.
fn particular(keys: &[&str], value: &ViewValue) -> Option<String> {
    let factions = || value.typed::<Vec<Faction>>();
    let shown = || shown(&value.0);
    Some(match *keys {
        ["turn"] => format!("it is turn {}", shown()),
        ["phase"] => match value.typed()? {
            Phase::GameOver => "the game is over".into(),
            phase => format!("the game has come to {}", phase_name(phase)),
        },
        ["prompt", "name"] => match value.typed()? {
            PromptName::PhaseStart => "a phase is about to start".into(),
            name => format!("it is the time to {}", prompts::chance(name)?),
        },
        ["prompt", "factions"] => joint_clause(&factions()?, "are asked"),
        ["storm"] => format!("the storm is in sector {}", shown()),
        ["winners"] if factions()?.is_empty() => "nobody has won".into(),
        ["winners"] => joint_clause(&factions()?, "have won"),
        ["victory"] => format!("the game is won {}", words::victory(value.typed()?)),
        ["queue", "current"] => format!("it is {} turn", of_the(value.typed()?)),
        ["queue", "done"] if factions()?.is_empty() => "nobody has had a turn".into(),
        ["queue", "done"] => in_order(&factions()?, "have had a turn"),
        ["queue", "waiting"] if factions()?.is_empty() => "nobody else has a turn to come".into(),
        ["queue", "waiting"] => in_order(&factions()?, "have a turn to come"),
        ["auction", "bidder"] if value.0.is_null() => "nobody has bid".into(),
        ["auction", "bidder"] => clause(value.typed()?, "have the highest bid"),
        ["battle", "aggressor"] => clause(value.typed()?, "are the aggressor"),
        ["battle", "traitors"] if value.is_blank() => "no traitor is revealed".into(),
        ["battle", "traitors"] if value.0[1].is_null() => format!("{} is revealed as a traitor", shown()),
        ["inflation"] if value.0.is_null() => "the Inflation token is not on the table".into(),
        ["inflation"] => format!("the Inflation token shows {}", capitalized(&shown())),
        ["mobile-stronghold"] if value.0.is_null() => "the Hidden Mobile Stronghold is not on the map".into(),
        ["mobile-stronghold"] => format!("the Hidden Mobile Stronghold points at {}", shown()),
        ["sandtrout"] if value.0.is_null() => "Sandtrout is not waiting".into(),
        ["sandtrout"] => "Sandtrout waits for the next worm".into(),
        ["tech-income"] => format!("{} spice lies on this phase’s Tech Token", amount(value)),
        ["factions", owner, "revival-offer", "leader"] => {
            clause(owner.parse().ok()?, &format!("are offered the early revival of {}", shown()))
        }
        ["factions", owner, "revival-offer", "spice"] => {
            clause(owner.parse().ok()?, &format!("are offered an early revival for {} spice", shown()))
        }
        ["truthtrance", "answer"] if value.0.is_null() => "the Truthtrance is not yet answered".into(),
        ["truthtrance", "answer"] => format!("the answer to the Truthtrance is “{}”", shown()),
        ["truthtrance", "asker"] => clause(value.typed()?, "have played the Truthtrance"),
        ["factions", owner, "prediction", "faction"] => {
            clause(owner.parse().ok()?, &format!("have predicted a win for {}", shown()))
        }
        ["factions", owner, "prediction", "turn"] => {
            clause(owner.parse().ok()?, &format!("have predicted a win in turn {}", shown()))
        }
        ["factions", owner, "no-field", "at"] => {
            format!("{} No-Field token is in {}", of_the(owner.parse().ok()?), shown())
        }
        ["board", at] if value.0.is_null() => format!("{} is empty", place(at.parse::<Location>().ok()?)),
        ["board", at, "spice"] => {
            format!("{} spice lies in {}", amount(value), place(at.parse::<Location>().ok()?))
        }
        ["board", at, owner] => {
            let (owner, at) = (owner.parse().ok()?, at.parse::<Location>().ok()?);
            clause(owner, &format!("have {} in {}", words::forces(owner, value.typed()?), place(at)))
        }
        ["battle", "winner"] => match value.typed()? {
            Some(winner) => clause(winner, "have won the battle"),
            None => "the battle has no winner".into(),
        },
        ["battle", "in"] => format!("the battle is in {}", shown()),
        ["battle" | "auction" | "truthtrance"] if value.0.is_null() => format!("there is no {}", keys[0]),
        ["factions", owner, field] => {
            let owner = owner.parse().ok()?;
            clause(owner, &holding(owner, field, value)?)
        }
        _ => return None,
    })
}

fn in_order(factions: &[Faction], deed: &str) -> String {
    joint_clause(factions, deed) + if factions.len() > 1 { ", in that order" } else { "" }
}

/// What a faction has, as the words that follow its name.
fn holding(owner: Faction, field: &str, value: &ViewValue) -> Option<String> {
    let list = |nothing: &str| if value.is_blank() { nothing.to_owned() } else { shown(&value.0) };
    let some = |kind: &str| match &value.0 {
        _ if value.is_blank() => format!("no {kind}"),
        items if items[1].is_null() => format!("{} as a {kind}", shown(items)),
        items => format!("{} as {kind}s", shown(items)),
    };
    Some(match field {
        "spice" => format!("have {} spice", amount(value)),
        "bribes" => format!("have {} spice in bribes to collect", amount(value)),
        "hand" => format!("hold {}", list("no cards")),
        "hand-size" => format!("hold {}", counted(value.typed()?, "card")),
        "reserves" => format!("have {} in reserve", words::forces(owner, value.typed::<Forces>()?)),
        "tanks" => format!("have {} in the tanks", words::forces(owner, value.typed::<Forces>()?)),
        "dead-leaders" => format!("have {} in the tanks", list("no leader")),
        "leaders" => format!("have {} left to lead", list("nobody")),
        "traitors" if value.is_blank() => "hold no traitor card".into(),
        "traitors" => {
            format!("hold the traitor {} of {}", if value.0[1].is_null() { "card" } else { "cards" }, shown(&value.0))
        }
        "no-field" if value.0.is_null() => "have no No-Field token on the map".into(),
        "battle-losses" => format!("have lost {} in battle", counted(value.typed()?, "force")),
        "captives" => format!("hold {} captive", list("nobody")),
        "ally" | "allies" if value.is_blank() => "have no ally".into(),
        "ally" | "allies" => format!("are allied with {}", shown(&value.0)),
        "may" if value.is_blank() => "may do nothing now".into(),
        "may" => format!("have just these verbs to choose from: {}", shown(&value.0)),
        "face-down-leaders" => format!("have {} face down in the tanks", list("no leader")),
        "tech-tokens" if value.is_blank() => "have no Tech Token".into(),
        "tech-tokens" => format!("have {}", tech_tokens::the_tokens(&value.typed::<Vec<TechToken>>()?)),
        "card-choices" => format!("have {} to choose from", list("no cards")),
        "face-dancers" => format!("hold {}", some("face-down Face Dancer")),
        "revealed-face-dancers" => format!("have {}", some("face-up Face Dancer")),
        "gholas" => format!("have {}", some("ghola")),
        "revival-limit" if value.0.is_null() => "have no raised revival limit".into(),
        "revival-limit" => format!("have a revival limit raised to {}", counted(value.typed()?, "force")),
        "revival-offer" if value.0.is_null() => "are offered no early revival".into(),
        "revival-offer" => format!("are offered the early revival of {}", tleilaxu::priced(value.typed()?)),
        "shown-bid" | "shown-spice" | "sealed-bid" | "storm-dial" | "prediction" if value.0.is_null() => {
            format!("have no {}", noun(field))
        }
        _ => return None,
    })
}

fn amount(value: &ViewValue) -> String {
    if value.is_blank() { "no".into() } else { shown(&value.0) }
}

fn general(keys: &[&str], value: &ViewValue) -> String {
    match value.0.is_array() {
        true => {
            format!("{} {} {}", subject(keys), if subject(keys).ends_with('s') { "are" } else { "is" }, shown(&value.0))
        }
        false => format!("{} is {}", subject(keys), shown(&value.0)),
    }
}

/// What a path names.
fn subject(keys: &[&str]) -> String {
    let owned = |owner: &str| owner.parse().map_or(owner.to_owned(), of_the);
    let words = match *keys {
        ["next-storm"] => "the storm’s next distance",
        ["next-spice"] => "the next spice card",
        ["order"] => "storm order",
        ["queue"] => "the order of turns",
        ["queue", "done"] => "the turns taken",
        ["queue", "current"] => "the faction to move",
        ["queue", "waiting"] => "the turns to come",
        ["shield-wall"] => "the Shield Wall",
        ["inflation"] => "the Inflation token’s side",
        ["mobile-stronghold"] => "where the Hidden Mobile Stronghold points",
        ["victory"] => "the kind of victory",
        ["discards", "treachery"] => "the top treachery discard",
        ["discards", "size"] => "the number of treachery discards",
        ["discards", "spice-a"] => "the top card of spice pile A",
        ["discards", "spice-b"] => "the top card of spice pile B",
        ["discards", "spice-cards"] => "the discarded spice cards",
        ["discards", "treachery-cards"] => "the discarded treachery cards",
        ["truthtrance", "asked"] => "the faction under the Truthtrance",
        ["auction", "card"] => "the card up for auction",
        ["auction", "bid"] => "the standing bid",
        ["auction", "bidder"] => "the top bidder",
        ["auction", "remaining"] => "the number of cards still to be offered",
        ["battle", "voice"] => "the Voice’s order",
        ["battle", "voice", "must"] => "what the Voice demands",
        ["battle", "voice", "must-not"] => "what the Voice forbids",
        ["battle", "traitors"] => "the revealed traitors",
        ["battle", "audit"] => "the audited cards",
        ["battle", "watched"] => "the side whose whole plan is seen",
        ["battle", "plans", owner] => return format!("{} battle plan", owned(owner)),
        ["battle", "plans", owner, part] => return format!("the {} in {} plan", noun(part), owned(owner)),
        ["factions", owner, "no-field", "value"] => return format!("the number on {} No-Field token", owned(owner)),
        ["factions", owner, ref fields @ ..] => {
            return format!("{} {}", owned(owner), Vec::from_iter(fields.iter().map(|field| noun(field))).join("’s "));
        }
        _ => return format!("the {}", Vec::from_iter(keys.iter().map(|key| noun(key))).join("’s ")),
    };
    words.into()
}

fn noun(key: &str) -> String {
    let words = match key {
        "kwisatz-haderach" => "Kwisatz Haderach",
        "truthtrance" => "Truthtrance",
        "no-field" => "No-Field token",
        "last-no-field" => "face-up No-Field token",
        "traitor-choices" => "dealt traitor cards",
        "face-down-leaders" => "face-down leaders",
        "battle-losses" => "count of forces lost in battle",
        "face-dancers" => "Face Dancers",
        "revealed-face-dancers" => "revealed Face Dancers",
        "tech-tokens" => "Tech Tokens",
        "card-choices" => "cards to choose from",
        "revival-offer" => "offer of an early revival",
        "may" => "possible actions",
        "ally" => "ally’s part",
        "at" => "place",
        _ => return spaced(key),
    };
    words.into()
}

/// A value with each id as its name.
fn shown(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::Bool(is_so) => if *is_so { "in use" } else { "not in use" }.into(),
        Value::Number(number) => number.to_string(),
        Value::Array(items) => listed(items.iter().map(shown), "and"),
        Value::Object(parts) => listed(parts.iter().map(|(key, part)| format!("{} {}", noun(key), shown(part))), "and"),
        Value::String(id) => name_of(id).unwrap_or_else(|| spaced(id)),
    }
}

fn name_of(id: &str) -> Option<String> {
    (id.parse().map(the).ok())
        .or_else(|| id.parse::<Location>().map(place).ok())
        .or_else(|| id.parse::<Card>().map(|card| card.name().into()).ok())
        .or_else(|| id.parse::<Leader>().map(|leader| words::commander(Commander::Leader(leader)).into()).ok())
        .or_else(|| id.parse::<Revivable>().map(|who| words::revivable(who).into()).ok())
        .or_else(|| id.parse::<Kind>().map(words::kind).ok())
        .or_else(|| id.parse().map(|card| words::spice_card(card).into()).ok())
}
