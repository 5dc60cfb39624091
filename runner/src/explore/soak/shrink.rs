//! Shortens a failing game. Factions, turns and actions that are not needed to show the fault are dropped, and a
//! decision that is left without an action gets the least answer possible.

use dune_engine::{Alliances, Game, PromptKind, Start};

use super::{
    attempt::{CheckDepth, SoakAttempt, SoakFault},
    record::{FaultyGame, PromptPoint, RecordedInput, UntilTarget, scripted_actions},
};
use crate::{
    explore::bots::{Dice, GameInput},
    input::panics::catch_panic,
    run::checks::{GameUnderTest, act, least_answer},
};

/// A replay is abandoned after this many steps.
const MOST_STEPS: usize = 20_000;
/// How many of an offer's actions are tried in search of one that is refused.
const PICKS: usize = 200;

/// An action to try at a point that matches `target`, after skipping the first `after` such points.
#[derive(Clone)]
struct PlannedAction {
    target: UntilTarget,
    after: usize,
    attempt: SoakAttempt,
}

/// A game to replay. Its last action is the culprit: the one that should bring the fault out.
#[derive(Clone)]
struct GameOutline {
    start: Start,
    actions: Vec<PlannedAction>,
}

/// The shortest game found that shows a like fault, or else the game as it was.
pub fn shrink<G: GameUnderTest>(faulty: FaultyGame) -> FaultyGame {
    let Some(culprit) = faulty.culprit.clone().filter(|_| faulty.fault != SoakFault::Endless) else { return faulty };
    let (scripted_actions, idle) = scripted_actions(&faulty.steps);
    let actions = scripted_actions.into_iter().chain([(idle, culprit.0, culprit.1)]).map(|(idle, at, attempt)| {
        let target = UntilTarget::of(at, attempt.faction);
        PlannedAction { target, after: idle.iter().filter(|step| target.holds_at(step.at)).count(), attempt }
    });
    let outline = GameOutline { start: faulty.start.clone(), actions: actions.collect() };
    let mut shrinker = Shrinker { outline, faulty, replay: replay::<G> };
    while shrinker.simpler_start() | shrinker.fewer_turns() | shrinker.fewer_actions() {}
    shrinker.faulty
}

struct Shrinker {
    outline: GameOutline,
    faulty: FaultyGame,
    replay: fn(&GameOutline, &SoakFault) -> Option<FaultyGame>,
}

impl Shrinker {
    /// Keeps a change if the fault still shows.
    fn keeps(&mut self, change: impl FnOnce(&mut GameOutline)) -> bool {
        let mut outline = self.outline.clone();
        change(&mut outline);
        let Ok(Some(faulty)) = catch_panic(|| (self.replay)(&outline, &self.faulty.fault)) else { return false };
        (self.outline, self.faulty) = (outline, faulty);
        true
    }

    fn simpler_start(&mut self) -> bool {
        let Start { factions, rulings, alliances, decks, modules, .. } = self.outline.start.clone();
        let mut gained = false;
        for (faction, _) in factions {
            gained |= self.keeps(|outline| {
                outline.start.factions.retain(|(seated, _)| *seated != faction);
                outline.drop_actions(|planned| planned.attempt.faction == faction);
            });
        }
        for ruling in rulings {
            gained |= self.keeps(|outline| outline.start.rulings.retain(|chosen| *chosen != ruling));
        }
        for module in modules {
            gained |= self.keeps(|outline| outline.start.modules.retain(|chosen| *chosen != module));
        }
        let usual = Alliances::default();
        gained |= alliances != usual && self.keeps(|outline| outline.start.alliances = usual);
        gained | (!decks.is_empty() && self.keeps(|outline| outline.start.decks.clear()))
    }

    fn fewer_turns(&mut self) -> bool {
        let last = self.outline.actions.last().map_or(0, |planned| planned.target.turn);
        (1..last).rev().fold(false, |gained, turn| {
            gained
                | self.keeps(|outline| {
                    outline.drop_actions(|planned| planned.target.turn == turn);
                    outline
                        .actions
                        .iter_mut()
                        .filter(|planned| planned.target.turn > turn)
                        .for_each(|planned| planned.target.turn -= 1);
                })
        })
    }

    /// Drops runs of actions, ever shorter ones, and the later ones first since they may depend on the earlier.
    fn fewer_actions(&mut self) -> bool {
        let before = self.outline.actions.len();
        let mut run = before;
        while run > 0 {
            let mut end = self.outline.actions.len() - 1;
            while end > 0 {
                let from = end.saturating_sub(run);
                self.keeps(|outline| drop(outline.actions.drain(from..end)));
                end = from;
            }
            run /= 2;
        }
        for index in 0..self.outline.actions.len() {
            if self.outline.actions[index].after > 0 {
                self.keeps(|outline| outline.actions[index].after = 0);
            }
        }
        self.outline.actions.len() < before
    }
}

impl GameOutline {
    /// Drops the unwanted actions, except for the culprit.
    fn drop_actions(&mut self, unwanted: impl Fn(&PlannedAction) -> bool) {
        let culprit = self.actions.pop();
        self.actions.retain(|planned| !unwanted(planned));
        self.actions.extend(culprit);
    }
}

/// Plays the outline, and returns the game if it shows a fault like `wanted`. A planned action that is refused, or
/// whose target is never reached, is left out.
fn replay<G: GameUnderTest>(outline: &GameOutline, wanted: &SoakFault) -> Option<FaultyGame> {
    let mut game = G::wrap(Game::new(&outline.start).ok()?);
    let mut steps = Vec::new();
    let (culprit, actions) = outline.actions.split_last()?;
    for planned in actions {
        let SoakAttempt { faction, action, .. } = &planned.attempt;
        if let Some(at) = idle_until(&mut game, planned, &mut steps)
            && act(&mut game, *faction, action).is_ok()
        {
            steps.push(RecordedInput { at, input: GameInput::Act(*faction, action.clone()) });
        }
    }
    let at = idle_until(&mut game, culprit, &mut steps)?;
    if !game.game().factions().contains(culprit.attempt.faction) {
        return None;
    }
    let attempt = match wanted {
        SoakFault::OfferRefused(_) => refused_offer(&game, &culprit.attempt)?,
        _ => SoakAttempt { offered: false, ..culprit.attempt.clone() },
    };
    let outcome = catch_panic(|| attempt.make(&mut game, CheckDepth::Full));
    let fault = outcome.map_or_else(|panic| Some(SoakFault::Panic(panic.0)), Result::err)?;
    fault.is_like(wanted).then(|| FaultyGame {
        start: outline.start.clone(),
        steps,
        culprit: Some((at, attempt)),
        fault,
    })
}

/// Gives the least answers until the planned action's target is reached. None if its phase ends first.
fn idle_until(
    game: &mut impl GameUnderTest,
    planned: &PlannedAction,
    steps: &mut Vec<RecordedInput>,
) -> Option<PromptPoint> {
    let mut held = 0;
    while steps.len() < MOST_STEPS {
        let at =
            PromptPoint::of(game).filter(|at| (at.turn, at.phase) <= (planned.target.turn, planned.target.phase))?;
        held += usize::from(planned.target.holds_at(at));
        if held > planned.after {
            return Some(at);
        }
        let input = if at.prompt.kind() == PromptKind::Decision {
            // The planned action's faction answers last, so that the prompt still names it when the others are done.
            let faction = at.prompt.factions.iter().min_by_key(|faction| Some(*faction) == planned.target.faction)?;
            let action = least_answer(game, at.prompt, faction)?;
            act(game, faction, &action).ok()?;
            GameInput::Act(faction, action)
        } else {
            game.let_pass().ok()?;
            GameInput::LetPass
        };
        steps.push(RecordedInput { at, input });
    }
    None
}

/// An action of the culprit's verb that this game both offers and refuses.
fn refused_offer(game: &impl GameUnderTest, culprit: &SoakAttempt) -> Option<SoakAttempt> {
    let choices = game.options_for(culprit.faction, culprit.action.verb());
    let mut dice = Dice::new(0, 0);
    let mut picks = (0..PICKS).filter_map(|_| dice.pick(&choices));
    let action = picks.find(|action| act(&mut game.clone(), culprit.faction, action).is_err())?;
    Some(SoakAttempt { action, ..culprit.clone() })
}
