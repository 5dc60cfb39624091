//! Holds a case's frames to a game that is played again on the bare engine. Of the runner's record it takes only who did
//! what, and so neither its views nor its scenes.

use dune_engine::{Game, PromptKind, Start, Verb, Viewer};
use dune_rules::{
    run::outcome::{Exchange, ExchangeKind, StepRecord},
    scenario::{ScriptStep, StepKind},
};

use super::picture::{Drawing, Frame, Shown};

/// A game on its way through the moves of a case.
#[derive(Clone)]
struct Cursor<'a> {
    game: Game,
    /// What happens in the real game, and not on a copy.
    moves: &'a [&'a ExchangeKind],
    done: usize,
}

impl Cursor<'_> {
    /// Makes the next move. After the last, windows go by. False if the game can go no further.
    fn advance(&mut self) -> bool {
        self.done += 1;
        self.game.take_events();
        match self.moves.get(self.done - 1) {
            Some(ExchangeKind::Idled(faction, action) | ExchangeKind::Acted(faction, action)) => {
                self.game.apply(*faction, action).is_ok()
            }
            _ => self.is_at_a_window() && self.game.let_pass().is_ok(),
        }
    }

    fn is_at_a_window(&self) -> bool {
        self.game.prompt().is_some_and(|prompt| prompt.kind() != PromptKind::Decision)
    }

    fn advance_to(&mut self, done: usize) {
        while self.done < done {
            assert!(self.advance());
        }
    }

    /// Goes on until `is_found`, but after `end` moves only as long as nobody acts.
    fn seek(&mut self, end: usize, is_found: impl Fn(&Game) -> bool) -> bool {
        while !is_found(&self.game) {
            let may_go_on = self.done < end || self.moves.get(self.done).is_none_or(|it| is_a_pass(it));
            if !(may_go_on && self.advance()) {
                return false;
            }
        }
        true
    }

    /// The game now, and after each of so many windows.
    fn letting_pass(&self, windows: usize) -> impl Iterator<Item = Game> + use<> {
        let mut copy = Cursor { game: self.game.clone(), moves: &[], done: 0 };
        let later = std::iter::from_fn(move || copy.advance().then(|| copy.game.clone()));
        [self.game.clone()].into_iter().chain(later.take(windows))
    }
}

fn is_a_pass(what: &ExchangeKind) -> bool {
    matches!(what, ExchangeKind::WentBy)
}

fn is_on_a_copy(record: &StepRecord) -> bool {
    record.step.as_ref().is_some_and(ScriptStep::asserts)
}

fn real_moves(record: &StepRecord) -> impl Iterator<Item = &ExchangeKind> {
    let is_a_move = |it: &&Exchange| !matches!(it.what, ExchangeKind::Started | ExchangeKind::Refused(..));
    record.exchanges.iter().filter(is_a_move).filter(|_| !is_on_a_copy(record)).map(|it| &it.what)
}

/// How many windows go by before anyone acts in the step.
fn passes(record: &StepRecord) -> usize {
    record.exchanges.iter().take_while(|it| is_a_pass(&it.what)).count()
}

/// How many windows go by before the first of these steps acts, or before any of them looks at the game.
fn passes_unwatched(steps: &[&StepRecord]) -> usize {
    let until_one_acts = steps.split_inclusive(|record| !is_on_a_copy(record)).next().unwrap_or_default();
    until_one_acts.iter().map(|record| passes(record)).min().unwrap_or(usize::MAX)
}

fn moves_pieces(step: &StepKind) -> bool {
    let verb = if let StepKind::Act { action, .. } = step { action.verb() } else { return false };
    matches!(verb, Verb::Ship | Verb::Move | Verb::Accompany | Verb::Ride)
}

/// What is wrong with the first frame that is not true to the game.
pub fn fault(shown: &Shown, frames: &[Frame], start: &Start, steps: &[&StepRecord]) -> Option<String> {
    let moves: Vec<_> = steps.iter().flat_map(|record| real_moves(record)).collect();
    // `real` stands where the script does, and `pictured` where the frames have come to.
    let mut real = Cursor { game: Game::new(start).unwrap(), moves: &moves, done: 0 };
    let mut pictured = real.clone();
    let of_steps: Vec<_> = frames.chunk_by(|one, other| one.step == other.step).collect();
    if of_steps.len() != steps.len() {
        return Some(format!("{} steps are shown, of {}", of_steps.len(), steps.len()));
    }
    for (number, (record, frames)) in steps.iter().zip(of_steps).enumerate() {
        let end = real.done + real_moves(record).count();
        let kind = record.step.as_ref().map(|step| &step.kind);
        for frame in frames {
            let is_of = |game: &Game| shown.is_of(frame, game);
            let is_true = match (kind, frame.moment) {
                _ if frame.is_look_ahead => shown.has_the_table_of(frame, &pictured.game),
                // Its prompt may be one that the real game never comes to, but its table may not.
                (Some(StepKind::Expect(_)), 0) => {
                    real.letting_pass(passes(record)).last().is_some_and(|settled| is_of(&settled))
                        && pictured.seek(end, |game| shown.has_the_table_of(frame, game))
                }
                (_, 0) if !is_on_a_copy(record) => {
                    let is_not_past = pictured.done <= end;
                    pictured.advance_to(end);
                    let may_go_on = matches!(kind, Some(StepKind::Act { .. }));
                    is_not_past && if may_go_on { pictured.seek(end, is_of) } else { is_of(&pictured.game) }
                }
                _ => pictured.seek(end, is_of),
            };
            if !is_true {
                return Some(format!("the game does not come to {frame:?}"));
            }
        }
        if kind.is_some_and(moves_pieces) {
            real.advance_to(end - 1);
            let drawn = |game: &Game| Drawing::of(&game.view(Viewer::Public));
            let before = drawn(&real.game);
            real.advance();
            let mut could_be_shown = real.letting_pass(passes_unwatched(&steps[number + 1..]));
            if drawn(&pictured.game) == before && could_be_shown.any(|game| drawn(&game) != before) {
                return Some(format!("step {number} does not show its effect"));
            }
        }
        real.advance_to(end);
    }
    None
}
