//! The standing checks: what must hold after any action, whatever a scenario asserts. They never change the game.

mod commitments;
mod difference;
mod game_under_test;
mod hearers;
mod offers;
mod secrecy;
mod violation;
mod way_ahead;

#[cfg(test)]
pub mod planted_faults;
#[cfg(test)]
mod tests;

use difference::FieldDifference;
use dune_engine::{Action, Faction, PromptId, PromptKind, Refusal};
pub use game_under_test::{GameUnderTest, act, least_answer};
#[cfg(test)]
pub use secrecy::sight;
pub use violation::{Check, Violation};

use way_ahead::WayAhead;
pub use way_ahead::pieces;

/// Plays an action at the present prompt and makes every check. The inner result is the game's own answer.
pub fn apply<G: GameUnderTest>(
    game: &mut G,
    faction: Faction,
    action: &Action,
) -> Result<Result<(), Refusal>, Violation> {
    let before = game.clone();
    let verdict = act(game, faction, action);
    all(&before, game, faction, action, &verdict).map(|()| verdict)
}

/// Makes every check on an action that led from `before` to `game`, with this verdict.
pub fn all<G: GameUnderTest>(
    before: &G,
    game: &G,
    faction: Faction,
    action: &Action,
    verdict: &Result<(), Refusal>,
) -> Result<(), Violation> {
    let accepted = verdict.is_ok().then_some((faction, action));
    let choices = accepted.map_or(Vec::new(), |_| before.options_for(faction, action.verb()));
    match verdict {
        Ok(()) => {
            stale(before, game, faction, action).and_then(|()| offers::offers(before, faction, action, &choices))?
        }
        Err(_) => unchanged(before, game)?,
    }
    let way = WayAhead::walk(before, accepted)?;
    commitments::kept(&way, game)?;
    save(game)?;
    for viewer in secrecy::viewers(game) {
        secrecy::holdings(&way, viewer)?;
        secrecy::sight(game, viewer)?;
        secrecy::draws(&way, viewer)?;
    }
    hearers::parties(&way)?;
    hearers::arguments(&way, game, &choices)?;
    secrecy::verdict(before, faction, action, verdict)
}

/// A refusal left the game as it was.
pub fn unchanged<G: GameUnderTest>(before: &G, after: &G) -> Result<(), Violation> {
    same(before, after, Check::Refusal, ["before the refusal", "after it"])
}

/// An accepted action, which led from `before` to `after`, cost its faction no commitment.
pub fn good_faith<G: GameUnderTest>(before: &G, after: &G, faction: Faction, action: &Action) -> Result<(), Violation> {
    commitments::kept(&WayAhead::walk(before, Some((faction, action)))?, after)
}

fn same<G: GameUnderTest>(left: &G, right: &G, check: Check, sides: [&str; 2]) -> Result<(), Violation> {
    if left == right { Ok(()) } else { Err(Violation::between(check, FieldDifference::of_states(left, right), sides)) }
}

/// An action that led from `before` to `after` is refused if it comes twice, or carries an old prompt's id.
pub fn stale<G: GameUnderTest>(before: &G, after: &G, faction: Faction, action: &Action) -> Result<(), Violation> {
    let (first, answered) = (PromptId::default(), before.game().prompt_id());
    let outdated = (first != answered).then_some((before, first));
    for (game, id) in outdated.into_iter().chain([(after, answered)]) {
        let mut copy = game.clone();
        if copy.answer(id, faction, action).is_ok() {
            return Err(Violation::new(Check::Refusal, "prompt", "an answer to an earlier prompt was accepted"));
        }
        unchanged(game, &copy)?;
    }
    Ok(())
}

/// A game saved and restored is the same game, and takes the next step the same way.
fn save<G: GameUnderTest>(game: &G) -> Result<(), Violation> {
    let mut restored =
        G::restore(&game.game().save()).map_err(|error| Violation::new(Check::Save, "save", error.to_string()))?;
    same(game, &restored, Check::Save, ["when saved", "when restored"])?;

    let Some(prompt) = game.prompt() else { return Ok(()) };
    let decider = prompt.factions.iter().next().filter(|_| prompt.kind() == PromptKind::Decision);
    let answer = decider.and_then(|faction| Some((faction, least_answer(game, prompt, faction)?)));
    let step = |game: &mut G| {
        game.take_events();
        let verdict = match &answer {
            Some((faction, action)) => act(game, *faction, action),
            None => game.let_pass(),
        };
        StepOutput { verdict, events: game.take_events() }
    };
    let mut original = game.clone();
    let (ours, theirs) = (step(&mut original), step(&mut restored));
    let sides = ["one step after the save", "one step after restoring it"];
    same(&original, &restored, Check::Save, sides)?;
    if ours == theirs {
        Ok(())
    } else {
        Err(Violation::between(Check::Save, FieldDifference::of_states(&ours, &theirs), sides))
    }
}

/// All that one step tells a client.
#[derive(Debug, PartialEq)]
struct StepOutput {
    verdict: Result<(), Refusal>,
    events: Vec<dune_engine::Event>,
}
