//! The search among sketches. Each attempt begins with idle play, and works on whichever sketch is nearest to the
//! position and has been tried least. The dice are seeded and work is counted in inputs, so no clock affects the result.

use std::collections::BTreeMap;

use dune_engine::{Phase, Question, Set};

use super::{
    beginning::Beginning,
    gadgets::Workshop,
    goal::Goal,
    playout::{Playout, play},
    sketch::Sketch,
};
use crate::explore::bots::Dice;

/// The gadgets that are tried each time that a sketch is taken up.
const TRIES: usize = 4;
/// How often what a gadget left unfinished is mended.
const MOST_MENDS: usize = 4;
/// How many gadgets are tried on what is left when something is taken out of a way.
const MOST_REPAIRS: usize = 5;
/// What it costs to rest on an open question that is avoided: more than several wrong values.
const AVOIDED_QUESTION: u32 = 1000;
/// How much less promising a sketch is for each time that it has been taken up.
const WEARINESS: u32 = 14;
/// A sketch that meets the position is taken up this often before one that does not is preferred.
const PATIENCE_WITH_A_WAY: u32 = 3;

/// The shortest sketch so far that misses the position in one particular way.
struct Candidate {
    sketch: Sketch,
    miss: u32,
    cost: u32,
    taken_up: u32,
}

/// How a playout misses: by how much at each value, whether it arrives, and in which turn.
type Likeness = (Vec<u32>, bool, u8);

pub struct Attempt<'a> {
    beginning: &'a Beginning<'a>,
    goal: &'a Goal<'a>,
    /// The open questions that it tries to do without.
    avoided: Set<Question>,
    dice: Dice,
    candidates: BTreeMap<Likeness, Candidate>,
    /// The inputs played so far.
    pub work: u64,
}

impl<'a> Attempt<'a> {
    pub fn new(beginning: &'a Beginning, goal: &'a Goal, number: u64, avoided: Set<Question>) -> Self {
        Attempt { beginning, goal, avoided, dice: Dice::new(0, number), candidates: BTreeMap::new(), work: 0 }
    }

    /// Takes up one sketch, and returns the playouts that came of it.
    pub fn advance(&mut self) -> Vec<Playout> {
        self.work += 1;
        let most_promising = self.candidates.values_mut().min_by_key(|candidate| {
            candidate.cost
                + candidate.taken_up * if candidate.miss == 0 { WEARINESS / PATIENCE_WITH_A_WAY } else { WEARINESS }
        });
        let Some(candidate) = most_promising else {
            return Vec::from_iter(self.try_out(idle_sketch(self.beginning, self.goal)));
        };
        candidate.taken_up += 1;
        let Some(parent) = play(self.beginning, self.goal, candidate.sketch.clone(), &mut self.work) else {
            return Vec::new();
        };
        let mut playouts = Vec::new();
        for _ in 0..TRIES {
            if parent.miss() > 0 {
                self.change_and_mend(&parent, |workshop| workshop.improve(), &mut playouts);
            } else {
                self.simplify(&parent, &mut playouts);
            }
        }
        playouts
    }

    /// Takes something out of a way and, while what is left is the shorter, puts right what that broke.
    fn simplify(&mut self, way: &Playout, playouts: &mut Vec<Playout>) {
        let Some(mut best) = self.change_and_mend(way, |workshop| workshop.simplify(), playouts) else { return };
        for _ in 0..MOST_REPAIRS {
            if playouts[best].miss() == 0 || playouts[best].length >= way.length {
                return;
            }
            let from = playouts[best].clone();
            let repaired = self.change_and_mend(&from, |workshop| workshop.improve(), playouts);
            best = repaired
                .filter(|it| playouts[*it].cost() < from.cost() && playouts[*it].length <= way.length)
                .unwrap_or(best);
        }
    }

    /// Uses a gadget, and mends what it leaves unfinished. Adds each playout to `playouts`, and returns the last's index.
    fn change_and_mend(
        &mut self,
        from: &Playout,
        gadget: impl Fn(&mut Workshop) -> Option<()>,
        playouts: &mut Vec<Playout>,
    ) -> Option<usize> {
        let mut playout = self.change(from, gadget)?;
        for _ in 0..MOST_MENDS {
            let Some(mended) =
                (playout.miss() > 0).then(|| self.change(&playout, |workshop| workshop.mend())).flatten()
            else {
                break;
            };
            playouts.push(std::mem::replace(&mut playout, mended));
        }
        playouts.push(playout);
        Some(playouts.len() - 1)
    }

    fn change(&mut self, playout: &Playout, gadget: impl Fn(&mut Workshop) -> Option<()>) -> Option<Playout> {
        let mut workshop = Workshop::new(self.beginning, self.goal, playout, &mut self.dice);
        gadget(&mut workshop)?;
        let sketch = workshop.sketch;
        self.work += 20;
        self.try_out(sketch)
    }

    /// Plays a sketch, and keeps it if no other misses in the same way at less cost.
    fn try_out(&mut self, sketch: Sketch) -> Option<Playout> {
        let playout =
            play(self.beginning, self.goal, sketch, &mut self.work).filter(|it| it.game.misdeal().is_none())?;
        let misses = playout.readings.iter().map(|reading| reading.miss).collect();
        let (miss, cost) =
            (playout.miss(), playout.cost() + AVOIDED_QUESTION * (playout.assumed & self.avoided).len() as u32);
        let likeness = (misses, playout.has_arrived, playout.sketch.last_turn);
        let (old_cost, taken_up) = self.candidates.get(&likeness).map_or((u32::MAX, 0), |old| (old.cost, old.taken_up));
        if cost <= old_cost {
            let taken_up = if cost < old_cost { taken_up / 2 } else { taken_up };
            self.candidates.insert(likeness, Candidate { sketch: playout.played_sketch(), miss, cost, taken_up });
        }
        Some(playout)
    }
}

/// No errand, and the first turn in which the position could stand.
pub fn idle_sketch(beginning: &Beginning, goal: &Goal) -> Sketch {
    let (game, phase) = (&beginning.game, goal.phase());
    let first = match phase {
        Some(Phase::GameOver) => beginning.start.turns,
        Some(phase) if phase.is_setup() => 0,
        _ => (game.turn() + u8::from(phase.is_some_and(|phase| phase < game.phase()))).max(1),
    };
    Sketch { last_turn: goal.turn().unwrap_or(first), errands: Vec::new() }
}
