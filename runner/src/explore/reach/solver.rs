//! Runs attempts until one finds a way, and then for a fixed amount of work more, to find a better one.

use std::{collections::BTreeSet, ops::ControlFlow};

use dune_engine::{Draw, Mode, Question, Set};

use super::{
    beginning::Beginning,
    counts::{Proof, disproof},
    goal::Goal,
    playout::{Playout, play},
    points::likely_points,
    search::{Attempt, idle_sketch},
    shortfall::Shortfall,
    sketch::Sketch,
    writing::{Way, name_what_matters},
};
use crate::scenario::{NamedPosition, Scenario, Until};

// Work is counted in inputs to the engine, so that it is the same on every machine.

/// The work of the first attempt, for each value and each turn. Later attempts get up to [`LONGEST_ATTEMPT`] times that.
const WORK_OF_AN_ATTEMPT: u64 = 25_000;
const LONGEST_ATTEMPT: u64 = 16;
/// The work that goes into shortening a way: for each of its steps times each of its values, and at most.
const WORK_TO_SHORTEN: u64 = 10_000;
const MOST_WORK_TO_SHORTEN: u64 = 4_000_000;
/// The further work that goes into a way that is provisional, or that the first release would not play.
const WORK_TO_AVOID_A_QUESTION: u64 = 700_000;
/// What writing a way and replaying it under other rulings costs, for each of its inputs.
const WORK_OF_WRITING: u64 = 25;
/// After so much work without a way, every third attempt takes any point at which `until` holds, not only the first.
const WORK_BEFORE_LATER_POINTS: u64 = 3_000_000;

/// Why there is no way to show.
pub enum NoWay {
    /// The start is invalid, or one of the given steps fails.
    Unplayable,
    /// The scenario's deal names a card that is not there to be drawn, as early as idle play shows.
    Misdeal(Draw),
    /// With the game, if the proof holds in only one of the scenario's two.
    Impossible(Proof, Option<Mode>),
    /// The search was stopped. There may still be a way.
    GaveUp(Shortfall),
}

/// How far the search has come.
pub enum SearchProgress<'a> {
    Seeking(&'a Shortfall),
    /// It has a way of so many steps. From here on it cannot be stopped, so that the result depends on no clock.
    Shortening(usize),
}

/// Finds a short, legal way from the end of a scenario without branches to a position. The same arguments give the same
/// way. `watch` is told of the progress often, and may stop the search.
///
/// # Errors
/// No way was found.
pub fn reach(
    scenario: &Scenario,
    position: &NamedPosition,
    mut watch: impl FnMut(SearchProgress) -> ControlFlow<()>,
) -> Result<Way, NoWay> {
    let beginnings = scenario.opening.games.iter().map(|game| Beginning::new(scenario, *game));
    let beginnings: Vec<Beginning> = beginnings.collect::<Option<_>>().ok_or(NoWay::Unplayable)?;
    let goal = |until| Goal::new(until, &position.expected);
    let goals = match position.until {
        Some(until) => vec![goal(until)],
        None => likely_points(&position.expected, &beginnings[0].game).into_iter().map(goal).collect(),
    };
    let anywhere = Goal { takes_any_point: true, ..goal(Until::default()) };
    let claimed = if position.until.is_some() { &goals[0] } else { &anywhere };
    let mut proofs = Vec::from_iter(beginnings.iter().filter_map(|it| Some((disproof(it, claimed)?, it.start.game))));
    if let Some((proof, game)) = proofs.pop() {
        return Err(NoWay::Impossible(proof, (proofs.len() + 1 < beginnings.len()).then_some(game)));
    }
    let idle = beginnings.iter().filter_map(|it| play(it, &goals[0], idle_sketch(it, &goals[0]), &mut 0));
    if let Some(draw) = idle.filter_map(|playout| playout.game.misdeal()).next() {
        return Err(NoWay::Misdeal(draw));
    }

    let mut solver = Solver::default();
    let each_in_each = goals.iter().flat_map(|goal| beginnings.iter().map(move |beginning| (beginning, goal)));
    for (number, (beginning, goal)) in (0..).zip(each_in_each.cycle()) {
        let is_hard = solver.best.is_none() && solver.work > WORK_BEFORE_LATER_POINTS;
        let takes_later_points = is_hard && number % 3 == 0;
        let goal = &Goal { takes_any_point: goal.takes_any_point || takes_later_points, ..goal.clone() };
        if solver.attempt(beginning, goal, number, &mut watch).is_break() {
            break;
        }
    }
    solver.shortfall.has_both_games = beginnings.len() > 1;
    solver.best.map(|best| name_what_matters(best.way, &beginnings[0])).ok_or(NoWay::GaveUp(solver.shortfall))
}

#[derive(Default)]
struct Solver {
    best: Option<Best>,
    shortfall: Shortfall,
    /// The open questions on which any way so far was provisional.
    questions_met: Set<Question>,
    work: u64,
    /// The work that had been done when the first way was found.
    work_to_find: u64,
    /// Of each playout that has been written as a way: its length, how many inputs and errands it has, and whether it
    /// bribes in the Pause. Another that agrees in these is most likely the same way, and is not written.
    written: BTreeSet<(u32, usize, usize, bool)>,
}

struct Best {
    way: Way,
    /// The playout's own guess at its length.
    length: u32,
    sketch: Sketch,
    rank: Rank,
}

/// Of two ways, the lesser is the better. The fields are in the order of their weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_at_a_later_point: bool,
    open_questions: usize,
    bribes_in_the_pause: bool,
    steps: usize,
    turns: u8,
}

impl Solver {
    fn attempt(
        &mut self,
        beginning: &Beginning,
        goal: &Goal,
        number: u64,
        watch: &mut impl FnMut(SearchProgress) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let size = (2 + goal.expected.len() as u64) * (2 + u64::from(goal.turn().unwrap_or(3))) / 8;
        let mut allowed = WORK_OF_AN_ATTEMPT * size.max(1) * (1 << (number + 1).trailing_zeros()).min(LONGEST_ATTEMPT);
        // Every other attempt does without all the questions that have stopped a way, and the rest without the best way's.
        let of_the_best = self.best.iter().flat_map(|best| &best.way.provisional).copied().collect();
        let avoided = if number.is_multiple_of(2) { of_the_best } else { self.questions_met };
        let mut attempt = Attempt::new(beginning, goal, number, avoided);
        let mut has_found = false;
        while attempt.work < allowed {
            let before = attempt.work;
            for playout in attempt.advance() {
                self.shortfall.note(&playout);
                if playout.miss() == 0 {
                    self.consider(&playout, beginning, goal);
                    if !std::mem::replace(&mut has_found, true) {
                        allowed = attempt.work + attempt.work.max(WORK_OF_AN_ATTEMPT);
                    }
                }
            }
            self.work += attempt.work - before;
            match &self.best {
                None => watch(SearchProgress::Seeking(&self.shortfall))?,
                Some(Best { way, length, rank, .. }) => {
                    let _ = watch(SearchProgress::Shortening(way.steps().count()));
                    let allowed = (WORK_TO_SHORTEN * (4 + u64::from(*length)) * (1 + goal.expected.len() as u64))
                        .min(MOST_WORK_TO_SHORTEN)
                        + if way.provisional.is_empty() && !rank.bribes_in_the_pause {
                            0
                        } else {
                            WORK_TO_AVOID_A_QUESTION
                        };
                    if self.work - self.work_to_find > allowed || (*length == 0 && way.provisional.is_empty()) {
                        return ControlFlow::Break(());
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Keeps the way of this playout if it is the best so far, and then tries it without each of its errands in turn.
    fn consider(&mut self, playout: &Playout, beginning: &Beginning, goal: &Goal) {
        if !self.keeps(playout, beginning, goal) {
            return;
        }
        for index in (0..playout.sketch.errands.len()).rev() {
            let Some(mut sketch) = self.best.as_ref().map(|best| best.sketch.clone()) else { return };
            if sketch.errands.get(index).is_some_and(|errand| !errand.task.is_chance()) {
                sketch.errands.remove(index);
                if let Some(shorter) = play(beginning, goal, sketch, &mut self.work).filter(|it| it.miss() == 0) {
                    self.keeps(&shorter, beginning, goal);
                }
            }
        }
    }

    /// Whether the way of this playout is the best so far, in which case it is kept.
    fn keeps(&mut self, playout: &Playout, beginning: &Beginning, goal: &Goal) -> bool {
        let (bribes_in_the_pause, length, turns) =
            (playout.bribes_in_the_pause(), playout.length, playout.sketch.last_turn);
        let may_be_better = self.best.as_ref().is_none_or(|best| {
            let may_avoid = |question: &Question| length <= best.length + 2 || !playout.assumed.contains(*question);
            (bribes_in_the_pause, length, turns) < (best.rank.bribes_in_the_pause, best.length, best.rank.turns)
                || best.way.provisional.iter().any(may_avoid)
        });
        if !may_be_better
            || !self.written.insert((length, playout.inputs.len(), playout.sketch.errands.len(), bribes_in_the_pause))
        {
            return false;
        }
        self.work += WORK_OF_WRITING * playout.inputs.len() as u64;
        let Some(way) = Way::of(playout, beginning, goal) else { return false };
        self.questions_met |= way.provisional.iter().copied().collect();
        if self.best.is_none() {
            self.work_to_find = self.work;
        }
        let (is_at_a_later_point, open_questions, steps) =
            (way.is_at_a_later_point, way.provisional.len(), way.steps().count());
        let rank = Rank { is_at_a_later_point, open_questions, bribes_in_the_pause, steps, turns };
        let is_better = self.best.as_ref().is_none_or(|best| rank < best.rank);
        if is_better {
            self.best = Some(Best { way, length, sketch: playout.played_sketch(), rank });
        }
        is_better
    }
}
