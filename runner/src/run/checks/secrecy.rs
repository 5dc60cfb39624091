//! Nothing leaks: a viewer cannot tell the game from a twin in which the secrets kept from that viewer differ.
//!
//! This is the only code that asks for a twin, and no twin leaves it. What is secret is the engine's `twin` to say,
//! which shares nothing with the code that builds views.

use std::hash::{DefaultHasher, Hash, Hasher};

use dune_engine::{Action, Choice, Faction, Prompt, Refusal, Secrets, Viewer};

use super::{
    difference::FieldDifference,
    game_under_test::{GameUnderTest, act},
    offers,
    violation::{Check, Violation},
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

/// After the accepted action, if there is one, the twin opens the same prompts as the game, which opened `ours`.
pub fn prompts<G: GameUnderTest>(
    before: &G,
    accepted: Option<(Faction, &Action)>,
    viewer: Viewer,
    ours: &[Option<Prompt>],
) -> Result<(), Violation> {
    let mut twin = twin(before, viewer, Secrets::Holdings);
    if accepted.is_some_and(|(faction, action)| act(&mut twin, faction, action).is_err()) {
        // In the twin a rival lacks the card or the spice, and to play them is to show them.
        return Ok(());
    }
    for (passed, prompt) in ours.iter().enumerate() {
        if passed > 0 && twin.let_pass().is_err() || twin.prompt() != *prompt {
            let named = |prompt: Option<Prompt>| serde_json::json!({ "prompt": prompt });
            return Err(leak(viewer, FieldDifference::of_views(&named(*prompt), &named(twin.prompt()))));
        }
    }
    Ok(())
}
