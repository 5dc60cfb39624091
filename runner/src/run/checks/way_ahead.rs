//! The way from an action to the next decision: the prompts that open if nobody acts, and what happens between them.

use dune_engine::{Action, Event, Faction, Prompt, PromptKind};

use super::{
    game_under_test::{GameUnderTest, act, least_answer},
    violation::{Check, Violation},
};

/// More windows than this between two decisions are a stall.
const MOST_WINDOWS: usize = 500;

/// Forces, elites, cards, traitor cards, leaders and spice are all accounted for.
pub fn pieces(game: &impl GameUnderTest) -> Result<(), Violation> {
    game.audit().map_err(|(field, detail)| Violation::new(Check::Pieces, field, detail))
}

/// What the action led to, or one window that went by after it.
pub struct Leg {
    pub events: Vec<Event>,
    /// The prompt that then opened.
    pub prompt: Option<Prompt>,
}

pub struct WayAhead<'a, G> {
    /// The game before the action.
    pub before: &'a G,
    /// `None` if the action was refused. The first leg is then the game as it was.
    pub accepted: Option<(Faction, &'a Action)>,
    pub legs: Vec<Leg>,
}

impl<'a, G: GameUnderTest> WayAhead<'a, G> {
    /// Goes the way on a copy of the game. The pieces must add up at each leg, and each faction that the decision at
    /// the end names must be offered an answer.
    pub fn walk(before: &'a G, accepted: Option<(Faction, &'a Action)>) -> Result<Self, Violation> {
        let stall = |detail: String| Err(Violation::new(Check::Progress, "prompt", detail));
        let (mut way, mut game) = (WayAhead { before, accepted, legs: Vec::new() }, before.clone());
        while way.legs.len() < MOST_WINDOWS {
            let Some(events) = way.play_leg(way.legs.len(), &mut game) else {
                return stall(format!("`{}` cannot go by", game.prompt().map_or("none".into(), |it| it.name.id())));
            };
            pieces(&game)?;
            way.legs.push(Leg { events, prompt: game.prompt() });
            let Some(prompt) = game.prompt() else { return Ok(way) };
            if prompt.kind() == PromptKind::Decision {
                return match prompt.factions.iter().find(|faction| least_answer(&game, prompt, *faction).is_none()) {
                    Some(faction) => stall(format!("{faction} is offered no answer to `{}`", prompt.name)),
                    None if prompt.factions.is_empty() => stall(format!("`{}` asks nobody", prompt.name)),
                    None => Ok(way),
                };
            }
        }
        stall(format!("{MOST_WINDOWS} windows went by without a decision"))
    }

    /// Plays one leg on a game that has been through those before it. Returns its events, unless it was refused.
    pub fn play_leg(&self, leg: usize, game: &mut G) -> Option<Vec<Event>> {
        if leg > 0 {
            game.let_pass().ok()?;
        } else {
            game.take_events();
            self.accepted.map_or(Ok(()), |(faction, action)| act(game, faction, action)).ok()?;
        }
        Some(game.take_events())
    }

    /// The real game at the end of this leg.
    pub fn game_after(&self, leg: usize) -> G {
        let mut game = self.before.clone();
        (0..=leg).for_each(|leg| drop(self.play_leg(leg, &mut game)));
        game
    }
}
