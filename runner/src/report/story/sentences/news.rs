//! What a scene brings about, beyond what its step says: a sentence for each event and each change that a player would
//! remark on.

use dune_engine::{
    Action, Card, Draw, Faction, Happening, Inflation, KwisatzHaderach, Leader, Purse, Rule, Sector, SpiceCard, Verb,
};
use serde::Deserialize;

use super::{
    actions::{self, TokenOnTheMap},
    auctions, battle,
    forces::{self, ChangedPlace},
    ixians, payments,
    seen::Seen,
    tech_tokens, tleilaxu,
    words::{self, capitalized, cards, clause, joint_clause, listed, of_the, phase_name, place, says},
};
use crate::{input::text::counted, run::recorded_views::Section};

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
struct Discards {
    size: usize,
    spice_cards: Vec<SpiceCard>,
}

/// The sentences, each cause before its effect.
pub(super) fn of(seen: &Seen) -> Vec<String> {
    let places = forces::changed_places(seen);
    let factions = || Faction::ALL.iter().copied();
    let (blown, others): (Vec<_>, Vec<_>) = places.iter().partition(|it| it.after.spice > it.before.spice);
    let is_blow_lost = seen.applies(Rule::SpiceBlowInStorm);
    let mut lines = Vec::from_iter(seen.change::<Vec<Faction>>(Section::Table, "winners").map(|_| ending(seen)));
    lines.extend(weather(seen));
    lines.extend(reshuffles(seen));
    lines.extend(draws(seen));
    lines.extend(sandtrout(seen));
    lines.extend(auctions::of(seen));
    lines.extend(battle::opening(seen));
    lines.extend(factions().flat_map(|faction| no_field(seen, faction)));
    lines.extend(seen.events.iter().filter_map(|event| fate(seen, event)));
    lines.extend(battle::result(seen));
    lines.extend(factions().flat_map(|faction| forces::of(seen, faction, &places)));
    lines.extend(others.into_iter().chain(blown).filter_map(|changed| spice_on_the_map(seen, changed)));
    lines.extend(is_blow_lost.then(|| "No spice blows where the storm is.".to_owned()));
    lines.extend(alliances(seen));
    lines.extend(factions().flat_map(|faction| holdings(seen, faction)));
    lines.extend(tleilaxu::news(seen));
    lines.extend(tech_tokens::news(seen));
    lines.extend(ixians::news(seen));
    lines.extend(payments::of(seen));
    lines.extend(seen.events.iter().filter_map(|event| discard(seen, event)));
    lines
}

/// The sentence for a scene whose changes are all hidden from the viewer, who still sees what kind of thing is done.
pub(super) fn unseen(seen: &Seen) -> String {
    let done = |event: &Happening| match event {
        Happening::Applied(Rule::AtreidesSeeSpiceCard) => Some("The Atreides look at the next spice card."),
        Happening::Applied(Rule::FremenStormForesight) => Some("The Fremen look at the next storm card."),
        Happening::Applied(Rule::HarkonnenBonusCard) => Some("The Harkonnen draw their extra card."),
        Happening::Applied(Rule::ChoamOpeningIncome | Rule::ChoamForcesIncome) => Some("CHOAM takes its income."),
        Happening::Applied(Rule::CollectionStrongholdIncome) => Some("The strongholds pay their income."),
        Happening::Applied(Rule::TleilaxuRevivalPayments) => Some("The price of the revival goes to the Tleilaxu."),
        Happening::Applied(Rule::TleilaxuIncomeFreeRevival | Rule::TleilaxuIncomeGholaCard) => {
            Some("The Tleilaxu take their income.")
        }
        _ => None,
    };
    seen.events.iter().find_map(done).map_or_else(
        || format!("{} goes on, with nothing for this view to see.", capitalized(&phase_name(seen.scene.at.phase))),
        str::to_owned,
    )
}

/// Who has won, and how.
pub(super) fn ending(seen: &Seen) -> String {
    let winners = seen.after::<Vec<Faction>>(Section::Table, "winners").unwrap_or_default();
    let how = seen
        .after(Section::Table, "victory")
        .map(|victory| format!(" {}", words::victory(victory)))
        .unwrap_or_default();
    format!("The game is over: {}{how}.", joint_clause(&winners, "win"))
}

fn weather(seen: &Seen) -> Vec<String> {
    let moved = seen.change::<Sector>(Section::Table, "storm").map(|(old, new)| match seen.scene.at.turn {
        0 | 1 => format!("The storm is placed in sector {new}."),
        _ => format!("The storm moves {}, to sector {new}.", counted(old.distance_to(new).into(), "sector")),
    });
    let is_first_storm = seen.scene.at.turn == 1 && seen.applies(Rule::StormFirstPlayer);
    let is_at_start = seen.after(Section::Table, "storm") == Some(Sector::STORM_START);
    let moved = moved.or_else(|| {
        (is_first_storm && is_at_start).then(|| format!("The storm is placed in sector {}.", Sector::STORM_START))
    });
    let coming = seen.learned::<u8>(Section::Table, "next-storm");
    let coming = coming.map(|sectors| format!("The storm will next move {}.", counted(sectors.into(), "sector")));
    let wall = seen.change::<String>(Section::Table, "shield-wall").map(|_| "The Shield Wall is destroyed.".to_owned());
    let is_placed = seen.verb() == Some(Verb::Inflation);
    let inflation = seen.change::<Option<Inflation>>(Section::Table, "inflation").filter(|_| !is_placed);
    let inflation = inflation.map(|(_, side)| match side {
        Some(side) => format!("The Inflation token now shows {}.", capitalized(side.id())),
        None => "The Inflation token leaves the game.".into(),
    });
    [wall, moved, coming, inflation].into_iter().flatten().collect()
}

/// The discard piles that have become decks.
fn reshuffles(seen: &Seen) -> Vec<String> {
    if !seen.applies(Rule::DecksReshuffle) {
        return Vec::new();
    }
    let Some((old, new)) = seen.change::<Discards>(Section::Table, "discards") else { return Vec::new() };
    let piles = [("treachery", new.size < old.size), ("spice", !new.spice_cards.starts_with(&old.spice_cards))];
    let shuffled = piles.into_iter().filter(|&(_, is_shuffled)| is_shuffled);
    shuffled.map(|(deck, _)| format!("The {deck} deck is made anew from its discards.")).collect()
}

/// What chance gave that no view shows by itself.
fn draws(seen: &Seen) -> Vec<String> {
    let mut spice_cards = Vec::new();
    let mut lines = Vec::new();
    for event in &seen.events {
        match *event {
            Happening::Drew { draw: Draw::Spice(card), .. } => spice_cards.push(words::spice_card(card)),
            Happening::Drew { draw: Draw::Blind(pick), .. } => {
                let name = pick.id().parse().map(Leader::name).or(pick.id().parse().map(Card::name));
                lines.extend(name.map(|name| format!("The blind pick is {name}.")));
            }
            _ => {}
        }
    }
    let foreseen = seen.learned::<SpiceCard>(Section::Table, "next-spice");
    lines.extend(foreseen.map(|card| format!("The next spice card is foreseen: {}.", words::spice_card(card))));
    let run = |run: &[&str]| if run.len() > 1 { format!("{} {} times", run[0], run.len()) } else { run.concat() };
    let runs: Vec<_> = spice_cards.chunk_by(|one, other| one == other).map(run).collect();
    let drawn = (!runs.is_empty()).then(|| format!("The spice deck turns up {}.", runs.join(", then ")));
    drawn.into_iter().chain(lines).collect()
}

/// What Sandtrout does, in the order in which it does it.
fn sandtrout(seen: &Seen) -> Vec<String> {
    let deed = |event: &Happening| match event {
        Happening::Applied(Rule::SandtroutEndsAlliances) => {
            Some("Sandtrout ends all alliances, and waits for the next worm.")
        }
        Happening::Applied(Rule::SandtroutStopsWorm) => Some("Sandtrout stops the worm, and is discarded."),
        Happening::Applied(Rule::SandtroutDoubles) => Some("Sandtrout doubles the blow."),
        _ => None,
    };
    seen.events.iter().filter_map(deed).map(str::to_owned).collect()
}

/// A death, or an action that came to nothing.
fn fate(seen: &Seen, event: &Happening) -> Option<String> {
    Some(match *event {
        Happening::Killed { leader } => format!("{} is killed.", leader.name()),
        Happening::Lapsed { faction } => {
            format!("{} declared action has become impossible, and is withdrawn.", capitalized(&of_the(faction)))
        }
        Happening::Recovered { faction, card } if seen.verb() != Some(Verb::SemutaDrug) => {
            format!("{} {} from the discards.", says(faction, "take"), card.name())
        }
        Happening::Removed { card } => format!("{} leaves the game.", card.name()),
        _ => return None,
    })
}

fn discard(seen: &Seen, event: &Happening) -> Option<String> {
    let &Happening::Discarded { faction, card } = event else { return None };
    let is_said = seen.action().is_some_and(|(actor, action)| {
        let is_played = action.verb().id() == card.id();
        let names_it = matches!(action.verb(), Verb::Discard | Verb::Sell | Verb::Karama | Verb::SpecialKarama);
        actor == faction && (is_played || names_it)
    });
    (!is_said).then(|| format!("{} {}.", says(faction, "discard"), card.name()))
}

/// Spice that came to a place or left it. What a faction collects is told as a payment instead.
fn spice_on_the_map(seen: &Seen, changed: &ChangedPlace) -> Option<String> {
    let is_collected = |event: &Happening| match event {
        Happening::Paid(paid) => paid.payer == Purse::At(changed.place) && paid.payee != Purse::Bank,
        _ => false,
    };
    let (old, new, at) = (changed.before.spice, changed.after.spice, place(changed.place));
    match new.cmp(&old) {
        std::cmp::Ordering::Greater => Some(format!("{} spice blows in {at}.", new - old)),
        std::cmp::Ordering::Less if !seen.events.iter().any(is_collected) => {
            let cause = forces::cause(seen);
            Some(format!("{} spice in {at} is {}{cause}.", old - new, if cause.is_empty() { "gone" } else { "lost" }))
        }
        _ => None,
    }
}

fn alliances(seen: &Seen) -> Vec<String> {
    let line = |faction: Faction| {
        let (_, mut members) = seen.change::<Vec<Faction>>(Section::Faction(faction), "allies")?;
        members.push(faction);
        members.sort();
        match members[..] {
            [_] => Some(format!("{} now.", says(faction, "have no ally"))),
            _ => {
                (members[0] == faction).then(|| format!("{}.", capitalized(&joint_clause(&members, "are now allied"))))
            }
        }
    };
    Faction::ALL.iter().copied().filter_map(line).collect()
}

/// The cards, leaders and tokens that a faction gained or lost.
fn holdings(seen: &Seen, faction: Faction) -> Vec<String> {
    let section = Section::Faction(faction);
    if seen.changed_in(section).next().is_none() {
        return Vec::new();
    }
    let own_verb = seen.verb_of(faction);
    let leaders = |key| seen.gained::<Leader>(faction, key).map(|it| listed(it.into_iter().map(Leader::name), "and"));
    let dealt = |event: &Happening| match *event {
        Happening::Drew { draw: Draw::Traitor(own, leader), .. } if own == faction => Some(leader.name()),
        _ => None,
    };
    let dealt: Vec<_> = seen.events.iter().filter_map(dealt).collect();
    let more_cards = seen.change::<usize>(section, "hand-size").and_then(|(old, new)| new.checked_sub(old));
    let hand = match seen.gained::<Card>(faction, "hand") {
        _ if matches!(own_verb, Some(Verb::TakeCard | Verb::SemutaDrug | Verb::KeepCard)) => None,
        Some(new) => Some(format!("receive {}", cards(&new))),
        None => more_cards.map(|count| format!("receive {}", counted(count, "card"))),
    };
    let is_own_revival = matches!(own_verb, Some(Verb::Revive | Verb::TleilaxuGhola | Verb::SpecialKarama));
    let returned = leaders("leaders").filter(|_| seen.scene.at.turn > 0 && !is_own_revival);
    let kwisatz_haderach = seen.change::<Option<KwisatzHaderach>>(section, "kwisatz-haderach");
    let deeds = [
        (!dealt.is_empty()).then(|| format!("are dealt the traitor cards {}", listed(dealt, "and"))),
        hand,
        leaders("captives").map(|names| format!("take {names} captive")),
        leaders("gholas").filter(|_| !is_own_revival).map(|names| format!("have {names} as a ghola")),
        returned.map(|names| format!("have {names} back")),
        kwisatz_haderach.and_then(|(_, state)| match state? {
            KwisatzHaderach::Active => Some("have the Kwisatz Haderach ready".to_owned()),
            KwisatzHaderach::Dead => Some("lose the Kwisatz Haderach to the tanks".into()),
            _ => None,
        }),
    ];
    deeds.into_iter().flatten().map(|deed| format!("{}.", says(faction, &deed))).collect()
}

fn no_field(seen: &Seen, faction: Faction) -> Vec<String> {
    let section = Section::Faction(faction);
    if !seen.has_changed(section, "no-field") && !seen.has_changed(section, "last-no-field") {
        return Vec::new();
    }
    let (old, new) = seen.change::<Option<TokenOnTheMap>>(section, "no-field").unwrap_or_default();
    let is_own_journey = matches!(seen.verb_of(faction), Some(Verb::Ship | Verb::Move));
    let is_turned = seen.has_changed(section, "last-no-field") || (old.is_some() && new.is_none());
    let number = seen.after::<u8>(section, "last-no-field").filter(|_| is_turned);
    let token =
        old.as_ref().map_or("a No-Field token".into(), |old| format!("the No-Field token in {}", place(old.at)));
    let taken_off = match number {
        Some(number) => Some(format!("turn up {token}: it shows {number}")),
        None => (old.is_some() && new.is_none()).then(|| format!("take up {token}")),
    };
    let placed = new.filter(|_| !is_own_journey).map(|new| format!("have a No-Field token in {}", place(new.at)));
    taken_off.into_iter().chain(placed).map(|deed| format!("{}.", says(faction, &deed))).collect()
}

/// The choices that idle play made for the factions. Those that decline to act go unmentioned.
pub(super) fn idle_answers(seen: &Seen) -> Vec<String> {
    let chosen = seen.scene.idled.iter().filter(|(_, action)| !matches!(action, Action::Done | Action::Pass));
    let line = |(faction, action): &(Faction, Action)| {
        format!("By idle play, {}.", clause(*faction, &actions::as_heard(seen, *faction, action)))
    };
    chosen.map(line).collect()
}
