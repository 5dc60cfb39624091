//! Writes a game as a scenario that plays it again, step for step.

use dune_engine::{Action, Faction, Game, PromptKind, Refusal, Rule, Start, Viewer};
use serde_json::{Value, json};

use super::{
    attempt::{SoakAttempt, SoakFault},
    record::{FaultyGame, PromptPoint, RecordedInput, UntilTarget, scripted_actions},
};
use crate::{
    explore::bots::{BotGame, GameInput},
    input::panics::catch_panic,
    scenario::{RuleId, StepKind, Until, format::Shape, write, write_start},
};

/// The text of a scenario that fails as long as the engine has the fault. `origin` says which soak found it.
pub fn reproducing(faulty: &FaultyGame, origin: &str) -> String {
    let FaultyGame { start, steps, culprit, fault } = faulty;
    let notes = format!("Found by {origin}: {fault}. Give it a title and citations, and expect what the rules say.");
    let mut script = Script::new("A game in which the soak found a fault", &notes, start);
    let idle = script.play(steps);
    let Some((at, SoakAttempt { faction, action, .. })) = culprit else {
        script.expect(json!({ "turn": 0 }));
        return script.0;
    };
    script.reach(idle, *at, *faction);
    script.expect(json!({ "turn": at.turn, "phase": at.phase }));
    match fault {
        SoakFault::Endless => script.step(StepKind::Until(Until { turn: Some(at.turn + 1), ..Until::default() })),
        SoakFault::OfferRefused(_) => script.act(*faction, action, None),
        SoakFault::IllegalAccepted => script.act(*faction, action, Some(Rule::GameOutOfTurn)),
        _ => script.act(*faction, action, refusal(faulty).map(|refusal| refusal.rule())),
    }
    script.0
}

/// A whole bot game as a scenario that expects its winners. `None` if the engine refuses one of its plays.
pub fn script_of(BotGame { start, inputs }: &BotGame) -> Option<String> {
    let mut game = Game::new(start).ok()?;
    let step = |input: &GameInput| {
        let at = PromptPoint::of(&game)?;
        input.on(&mut game).ok().map(|()| RecordedInput { at, input: input.clone() })
    };
    let steps = inputs.iter().map(step).collect::<Option<Vec<_>>>()?;
    let mut script = Script::new("A game that bots played", "Its ending is the engine's own, not a rule's.", start);
    script.play(&steps);
    script.step(StepKind::Until(Until { turn: Some(game.turn()), phase: Some(game.phase()), ..Until::default() }));
    script.expect(json!({ "turn": game.turn(), "winners": game.view(Viewer::Public).winners }));
    Some(script.0)
}

/// The engine's refusal of the culprit, if it gets as far as one.
fn refusal(FaultyGame { start, steps, culprit, .. }: &FaultyGame) -> Option<Refusal> {
    let (_, SoakAttempt { faction, action, .. }) = culprit.as_ref()?;
    let replay = || {
        let mut game = Game::new(start).ok()?;
        steps.iter().try_for_each(|step| step.input.on(&mut game)).ok()?;
        game.check(*faction, action).err()
    };
    catch_panic(replay).ok()?
}

struct Script(String);

impl Script {
    fn new(title: &str, notes: &str, start: &Start) -> Self {
        let start = write_start::start(start).join("\n");
        Self(format!("title: {title}\nnotes: {}\n{start}\nsteps:\n", write::text(notes)))
    }

    fn step(&mut self, step: StepKind) {
        self.0 += &format!("  - {}\n", write::step(&step).join("\n    "));
    }

    fn expect(&mut self, public: Value) {
        self.0 += &format!("  - expect:\n      public: {}\n", write::flow(&public, &Shape::Views));
    }

    fn act(&mut self, faction: Faction, action: &Action, refused: Option<Rule>) {
        let action = action.clone();
        self.step(match refused {
            Some(rule) => StepKind::Refused { faction, action, rules: vec![RuleId(rule.to_string())] },
            None => StepKind::Act { faction, action },
        });
    }

    /// Scripts the steps up to the last that is not idle, and returns the rest.
    fn play<'a>(&mut self, steps: &'a [RecordedInput]) -> &'a [RecordedInput] {
        let (scripted_actions, rest) = scripted_actions(steps);
        for (idle, at, SoakAttempt { faction, action, .. }) in scripted_actions {
            let goes_by = |step: &RecordedInput| {
                step.input == GameInput::LetPass && step.at.turn == at.turn && !step.at.prompt.takes(faction, &action)
            };
            let finds_its_way = match action.is_any_time() {
                true => idle.is_empty() && at.prompt.kind() != PromptKind::Window,
                false => idle.iter().all(goes_by),
            };
            if !finds_its_way {
                self.reach(idle, at, faction);
            }
            self.act(faction, &action, None);
        }
        rest
    }

    /// Writes the steps that lead through `idle` to exactly the point `at`. An `until` stops at its first match, so
    /// each earlier match is written out and passed.
    fn reach(&mut self, idle: &[RecordedInput], at: PromptPoint, actor: Faction) {
        let target = UntilTarget::of(at, actor);
        let UntilTarget { turn, phase, prompt, faction } = target;
        let until = Until { turn: (turn > 0).then_some(turn), phase: Some(phase), prompt: Some(prompt), faction };
        for step in idle.iter().filter(|step| target.holds_at(step.at)) {
            self.step(StepKind::Until(until));
            match &step.input {
                GameInput::Act(faction, action) => self.act(*faction, action, None),
                GameInput::LetPass => self.step(StepKind::Skip(prompt)),
            }
        }
        self.step(StepKind::Until(until));
    }
}
