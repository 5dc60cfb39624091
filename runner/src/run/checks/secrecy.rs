//! Nothing leaks: a viewer cannot tell the game from a twin in which the secrets kept from that viewer differ.
//!
//! This is the only code that asks for a twin, and no twin leaves it. The engine's `twin` says what is secret, and
//! shares no code with the views that it is used to check.

use std::hash::{DefaultHasher, Hash, Hasher};

use dune_engine::{Action, Audience, Choice, Event, Faction, Happening, Prompt, Refusal, Secrets, Viewer};

use super::{
    difference::FieldDifference,
    game_under_test::{GameUnderTest, act},
    hearers::{heard, heard_only_in, is_face_up},
    offers,
    violation::{Check, Violation},
    way_ahead::WayAhead,
};

pub fn viewers(game: &impl GameUnderTest) -> impl Iterator<Item = Viewer> {
    std::iter::once(Viewer::Public).chain(game.game().factions().iter().map(Viewer::from))
}

/// The twin depends on the point of play alone, so a scenario meets the same one as the soak that wrote it.
fn twin<G: GameUnderTest>(game: &G, viewer: Viewer, secrets: Secrets) -> G {
    let mut seed = DefaultHasher::new();
    (game.game().prompt_id(), viewer).hash(&mut seed);

    G::wrap(game.game().twin(viewer, secrets, seed.finish()))
}

fn leak(viewer: Viewer, difference: FieldDifference) -> Violation {
    let sides = ["in this game", "in a twin that differs only in secrets"];
    Violation { viewer: Some(viewer), ..Violation::between(Check::Secrecy, difference, sides) }
}

/// The viewer's view and options are the same in the twin, and agree with each other.
pub fn sight<G: GameUnderTest>(game: &G, viewer: Viewer) -> Result<(), Violation> {
    let twin = twin(game, viewer, Secrets::All);
    let (view, theirs) = (game.view(viewer), twin.view(viewer));
    if view != theirs {
        return Err(leak(viewer, FieldDifference::of_views(&view, &theirs)));
    }
    let Viewer::Faction(faction) = viewer else { return Ok(()) };
    let (ours, theirs) = (game.options(faction), twin.options(faction));
    let Some(at) = (0..ours.len().max(theirs.len())).find(|at| ours.get(*at) != theirs.get(*at)) else {
        return offers::listed(&view, faction, &ours);
    };
    let verb = ours.get(at).or(theirs.get(at)).map_or("", |choice| choice.verb().id());
    let (left, right) = (offer(ours.get(at)), offer(theirs.get(at)));
    Err(leak(viewer, FieldDifference { field: format!("options.{verb}"), left, right }))
}

fn offer(choice: Option<&Choice>) -> String {
    let Some(Choice { action, ranges, .. }) = choice else { return "nothing".into() };
    ranges.iter().fold(serde_json::json!(action).to_string(), |text, range| format!("{text} ({range})"))
}

/// Whether an action is refused, and in what words, tells the actor no secret.
pub fn verdict<G: GameUnderTest>(
    before: &G,
    faction: Faction,
    action: &Action,
    ours: &Result<(), Refusal>,
) -> Result<(), Violation> {
    let theirs = act(&mut twin(before, faction.into(), Secrets::All), faction, action);
    if *ours == theirs {
        return Ok(());
    }
    let shown = |verdict: &Result<(), Refusal>| match verdict {
        Ok(()) => "accepted".to_owned(),
        Err(refusal) => format!("refused under {} ({refusal})", refusal.rule()),
    };
    Err(leak(faction.into(), FieldDifference { field: "refusal".into(), left: shown(ours), right: shown(&theirs) }))
}

/// On the way ahead, a twin with other holdings opens the same prompts, and the viewer hears the same events.
pub fn holdings<G: GameUnderTest>(way: &WayAhead<G>, viewer: Viewer) -> Result<(), Violation> {
    let mut twin = twin(way.before, viewer, Secrets::Holdings);
    let mut is_revealed = false;
    for (index, leg) in way.legs.iter().enumerate() {
        let events = way.play_leg(index, &mut twin);
        if events.is_none() && index == 0 {
            // The twin refuses the action because a rival lacks the card or the spice there. To play it shows it.
            return Ok(());
        }
        let Some(events) = events.filter(|_| twin.prompt() == leg.prompt) else {
            let named = |prompt: Option<Prompt>| serde_json::json!({ "prompt": prompt });
            return Err(leak(viewer, FieldDifference::of_views(&named(leg.prompt), &named(twin.prompt()))));
        };
        is_revealed = is_revealed || reveals(way, index, viewer, (&twin, &events))?;
    }
    Ok(())
}

/// If the viewer hears of a draw on the way ahead, its view tells the game from a twin that drew something else.
pub fn draws<G: GameUnderTest>(way: &WayAhead<G>, viewer: Viewer) -> Result<(), Violation> {
    // A draw that the public hears is checked for the public alone: what it can see, every faction can.
    let is_to_check = |event: &Event| {
        matches!(event.what, Happening::Drew { .. } | Happening::Foresaw { .. })
            && event.audience.includes(viewer)
            && (event.audience == Audience::Public) == (viewer == Viewer::Public)
    };
    let Some(last) = way.legs.iter().rposition(|leg| leg.events.iter().any(is_to_check)) else { return Ok(()) };
    let mut twin = twin(way.before, viewer, Secrets::Chance);
    for index in 0..=last {
        let Some(events) = way.play_leg(index, &mut twin) else { break };
        if twin.prompt() != way.legs[index].prompt || reveals(way, index, viewer, (&twin, &events))? {
            break;
        }
    }
    Ok(())
}

/// Whether the viewer hears something else at this leg in the twin, which has just played it. That is a leak, unless
/// play has revealed the secret, so that the viewer's two views differ as well, or the pieces that lay face up do.
fn reveals<G: GameUnderTest>(
    way: &WayAhead<G>,
    leg: usize,
    viewer: Viewer,
    (twin, theirs): (&G, &[Event]),
) -> Result<bool, Violation> {
    let ours = &way.legs[leg].events;
    if heard(ours, viewer).eq(heard(theirs, viewer)) {
        return Ok(false);
    }
    let differing = [heard_only_in(ours, theirs, viewer), heard_only_in(theirs, ours, viewer)];
    if differing == [None, None] {
        return Ok(false);
    }
    let face_up = |events| heard(events, viewer).filter(is_face_up);
    if face_up(ours).ne(face_up(theirs)) || way.game_after(leg).view(viewer) != twin.view(viewer) {
        return Ok(true);
    }
    let [left, right] = differing.map(|what| what.map_or("no such event".into(), |what| format!("{what:?}")));
    Err(Violation { check: Check::Hearers, ..leak(viewer, FieldDifference { field: "events".into(), left, right }) })
}
