//! A way to a position, as a scenario would hold it.

use std::collections::BTreeSet;

use dune_engine::{Deal, Game, Phase, Question, Viewer};
use serde_json::json;

use super::{
    super::{
        beginning::{Beginning, Naming, continued},
        goal::Goal,
        playout::Playout,
    },
    captions::caption,
    script::WrittenSteps,
};
use crate::{
    run::{
        engine::GamePoint,
        outcome::CaseOutcome,
        player::{self, Settings},
    },
    scenario::{
        Expected, Scenario, StepKind,
        view::{ViewPath, ViewValue},
    },
};

#[derive(Clone)]
pub struct Way {
    /// The whole deal: the given one, with what matters named where that was open.
    pub deal: Deal,
    /// What comes after the given steps. The last stretch is the position's own `until` and `expect`.
    pub stretches: Vec<Stretch>,
    /// The open questions on which another option would stop it.
    pub provisional: BTreeSet<Question>,
    /// Whether it ends at a later point of the turn than the position would have by its values alone.
    pub is_at_a_later_point: bool,
    /// What it names beyond the given deal.
    pub(super) naming: Naming,
}

/// Steps that achieve one thing.
#[derive(Clone)]
pub struct Stretch {
    pub caption: String,
    pub steps: Vec<StepKind>,
}

impl Way {
    /// The way that this playout took. None unless its steps pass in every game of the scenario.
    pub fn of(playout: &Playout, beginning: &Beginning, goal: &Goal) -> Option<Way> {
        let mut naming = beginning.naming(&playout.sketch);
        let script = WrittenSteps::write(beginning.play(&naming)?, &beginning.start, &playout.inputs, goal.until)?;
        let expected = if goal.expected.is_empty() { turn_and_phase(&playout.game) } else { goal.expected.to_vec() };
        let mut stretches = stretches(&script, beginning, goal);
        let mut steps = vec![StepKind::Until(goal.until), StepKind::Expect(expected)];
        let lead = script.steps.iter().rev().take_while(|(step, _)| !matches!(step, StepKind::Act { .. }));
        lead.for_each(|(step, _)| steps.insert(0, step.clone()));
        stretches.push(Stretch { caption: "The position".into(), steps });
        if beginning.is_seeded() {
            // What a seed gives is one engine's own, so all of it is named.
            naming.extend(playout.drawn.iter().map(|drawn| (drawn.slot, drawn.draw)));
        }
        let held_earlier = script.games.iter().rev().skip(1).take_while(|game| game.turn() == playout.game.turn());
        let held_earlier = held_earlier.map(GamePoint::of).any(|at| goal.until.holds(&at));
        let is_at_a_later_point =
            held_earlier && goal.takes_any_point && !Goal::new(goal.until, goal.expected).takes_any_point;
        let mut way =
            Way { deal: beginning.deal(&naming), stretches, provisional: BTreeSet::new(), is_at_a_later_point, naming };
        way.provisional = way.questions(beginning)?;
        Some(way)
    }

    pub fn steps(&self) -> impl Iterator<Item = &StepKind> {
        self.stretches.iter().flat_map(|stretch| &stretch.steps)
    }

    /// The given start with this deal, and the given steps and these, all as one file.
    pub(super) fn scenario(&self, beginning: &Beginning) -> Scenario {
        continued(beginning.scenario, &beginning.scenario.opening.games, self.deal.clone(), self.steps().cloned())
    }

    /// Its cases. None unless all pass.
    pub(super) fn play(&self, beginning: &Beginning, settings: Settings) -> Option<Vec<CaseOutcome>> {
        let outcomes = player::play(&self.scenario(beginning), settings, |_| true).ok()?;
        outcomes.iter().all(CaseOutcome::is_played_through).then_some(outcomes)
    }

    /// The open questions on which it is provisional. None unless it passes.
    pub(super) fn questions(&self, beginning: &Beginning) -> Option<BTreeSet<Question>> {
        let outcomes = self.play(beginning, Settings { replays: true, ..Settings::quiet() })?;
        Some(outcomes.into_iter().flat_map(|outcome| outcome.provisional).collect())
    }
}

/// The steps up to the last action, parted by phase. A turn's battles go with the shipments that bring them about.
fn stretches(script: &WrittenSteps, beginning: &Beginning, goal: &Goal) -> Vec<Stretch> {
    let part_of = |game: &Game| match game.phase() {
        Phase::Battle => (game.turn(), Phase::Shipment),
        phase => (game.turn(), phase),
    };
    let mut parts: Vec<(usize, usize, Vec<StepKind>)> = Vec::new();
    let mut lead = Vec::new();
    for (step, end) in &script.steps {
        lead.push(step.clone());
        if matches!(step, StepKind::Act { .. }) {
            let input = end - 1;
            match parts.last_mut().filter(|(first, ..)| part_of(&script.games[*first]) == part_of(&script.games[input]))
            {
                Some((_, last, steps)) => {
                    *last = input;
                    steps.append(&mut lead);
                }
                None => parts.push((input, input, std::mem::take(&mut lead))),
            }
        }
    }
    let stretch = |(first, last, steps): (usize, usize, Vec<StepKind>)| {
        let (first, later) = (&script.games[first], &script.games[last..]);
        let after = later.iter().find(|game| part_of(game) != part_of(first)).or(later.last()).unwrap_or(first);
        let actors = steps
            .iter()
            .filter_map(|step| if let StepKind::Act { faction, .. } = step { Some(*faction) } else { None });
        // One script for both games may do a little more in one of them than in the other.
        let game = (beginning.scenario.opening.games.len() > 1).then_some(beginning.start.game);
        Stretch { caption: caption(first, after, actors.collect(), game, goal), steps }
    };
    parts.into_iter().map(stretch).collect()
}

/// What a position with no values of its own expects, since a scenario must check something.
fn turn_and_phase(game: &Game) -> Vec<Expected> {
    let values = [("turn", json!(game.turn())), ("phase", json!(game.phase()))];
    let expected = |(key, value)| Expected {
        viewer: Viewer::Public,
        path: ViewPath(vec![key]),
        value: ViewValue(value),
        span: Default::default(),
        by_kind: false,
    };
    values.map(expected).into()
}
