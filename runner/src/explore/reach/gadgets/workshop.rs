//! What every gadget works with: the sketch that it changes, the playout that it reads, and dice.

use std::ops::RangeInclusive;

use dune_engine::{Action, Draw, Faction, Game, Phase, Set, Verb};

use super::super::{
    beginning::Beginning,
    goal::Goal,
    looking::seat,
    playout::{Drawn, Playout},
    sketch::{Errand, Sketch, Task},
};
use crate::{
    explore::bots::Dice,
    run::draws::{DealList, DealSlot},
};

pub struct Workshop<'a> {
    pub(super) beginning: &'a Beginning<'a>,
    pub(super) goal: &'a Goal<'a>,
    pub(super) playout: &'a Playout,
    pub(super) dice: &'a mut Dice,
    pub sketch: Sketch,
    /// The batch of the errands that are added.
    pub(super) batch: u32,
}

impl<'a> Workshop<'a> {
    /// Begins from what the playout played. Errands that it never began are dropped.
    pub fn new(beginning: &'a Beginning, goal: &'a Goal, playout: &'a Playout, dice: &'a mut Dice) -> Self {
        let batch = playout.sketch.errands.iter().map(|errand| errand.batch + 1).max().unwrap_or(0);
        Workshop { beginning, goal, playout, dice, sketch: playout.played_sketch(), batch }
    }

    pub(super) fn add(&mut self, turn: u8, task: Task) {
        self.sketch.errands.push(Errand { turn, task, batch: self.batch });
    }

    /// Adds an action for the first prompt that takes it.
    pub(super) fn act(&mut self, turn: u8, faction: Faction, action: Action) {
        self.add(turn, Task::Act { faction, action, during: None });
    }

    /// Adds an any-time action, for the first chance in this phase.
    pub(super) fn act_during(&mut self, turn: u8, phase: Phase, faction: Faction, action: Action) {
        self.add(turn, Task::Act { faction, action, during: Some(phase) });
    }

    /// Adds a use of a verb with any arguments: at its prompt or, for an any-time verb, in `phase`.
    pub(super) fn use_verb(&mut self, turn: u8, phase: Phase, faction: Faction, verb: Verb) {
        let (during, pick) = (Verb::ANY_TIME.contains(&verb).then_some(phase), self.dice.seed());
        let chances_let_go =
            if self.goal.takes_any_point && self.dice.one_in(2) { self.dice.below(4) as u8 } else { 0 };
        self.add(turn, Task::Use { faction, verb, during, pick, chances_let_go });
    }

    /// Names the outcome at one position of the deal, unless the scenario has named it.
    pub(super) fn name(&mut self, slot: DealSlot, draw: Draw) -> Option<()> {
        if self.beginning.given.contains_key(&slot) {
            return None;
        }
        self.sketch.errands.retain(|errand| !matches!(errand.task, Task::Name { slot: other, .. } if other == slot));
        self.add(0, Task::Name { slot, draw });
        Some(())
    }

    /// Whether neither the scenario nor an errand names this position of the deal.
    pub(super) fn is_open(&self, slot: DealSlot) -> bool {
        let names_it = |errand: &Errand| matches!(errand.task, Task::Name { slot: other, .. } if other == slot);
        !self.beginning.given.contains_key(&slot) && !self.sketch.errands.iter().any(names_it)
    }

    /// The outcomes of chance in the playout that the scenario does not name. A row is left out: it follows from the deck.
    pub(super) fn open_draws(&self) -> impl Iterator<Item = &'a Drawn> + use<'a> {
        let given = &self.beginning.given;
        self.playout.drawn.iter().filter(move |drawn| !given.contains_key(&drawn.slot) && drawn.slot.0 != DealList::Row)
    }

    /// Drops one of the errands that are `unwanted`.
    pub(super) fn drop_one(&mut self, unwanted: impl Fn(&Task) -> bool) -> Option<Errand> {
        let index = self.one_errand(unwanted)?;
        Some(self.sketch.errands.remove(index))
    }

    /// The index of one of the errands that `fit`.
    pub(super) fn one_errand(&mut self, fits: impl Fn(&Task) -> bool) -> Option<usize> {
        let fitting = self.sketch.errands.iter().enumerate().filter(|(_, errand)| fits(&errand.task));
        self.dice.one_of(Vec::from_iter(fitting.map(|(index, _)| index)).into_iter())
    }

    pub(super) fn one_of<T: Clone>(&mut self, things: impl IntoIterator<Item = T>) -> Option<T> {
        self.dice.one_of(Vec::from_iter(things).into_iter())
    }

    /// One of the things, and nearly always one of those that are `preferred` if there are any.
    pub(super) fn rather<T: Clone>(
        &mut self,
        things: impl IntoIterator<Item = T>,
        preferred: impl Fn(&T) -> bool,
    ) -> Option<T> {
        let things = Vec::from_iter(things);
        let best = self.one_of(things.iter().filter(|thing| preferred(thing)).cloned());
        best.filter(|_| !self.dice.one_in(8)).or_else(|| self.one_of(things))
    }

    /// A number from 1 to `most`, and `most` itself at least every other time.
    pub(super) fn up_to(&mut self, most: usize) -> usize {
        if self.dice.one_in(2) { most } else { most.min(1 + self.dice.below(most)) }
    }

    /// The phase in which the position stands. If `until` does not tell, the whole of the last turn may be used.
    pub(super) fn goal_phase(&self) -> Phase {
        let reached = self.playout.has_arrived.then(|| self.playout.game.phase());
        self.goal.phase().or(reached).unwrap_or(Phase::Mentat).min(Phase::Mentat)
    }

    /// The turns in which this phase comes after the given steps and before the goal.
    pub(super) fn turns_with(&self, phase: Phase) -> RangeInclusive<u8> {
        let (game, until) = (&self.beginning.game, self.goal.until);
        let is_under_way = self.goal.takes_any_point || until.prompt.is_some() || until.faction.is_some();
        let is_in_time = phase < self.goal_phase() || (phase == self.goal_phase() && is_under_way);
        let first = game.turn() + u8::from(phase < game.phase());
        first.max(1)..=self.sketch.last_turn.saturating_sub(u8::from(!is_in_time))
    }

    /// A turn in which something can be done in this phase: most often the last, and sometimes a new one.
    pub(super) fn turn_for(&mut self, phase: Phase) -> Option<u8> {
        self.turn_from(1, phase)
    }

    /// Like [`Workshop::turn_for`], but not before `earliest`.
    pub(super) fn turn_from(&mut self, earliest: u8, phase: Phase) -> Option<u8> {
        let turns = |own: &Self| earliest.max(*own.turns_with(phase).start())..=*own.turns_with(phase).end();
        if self.dice.one_in(5) {
            self.add_turn();
        }
        while turns(self).is_empty() {
            self.add_turn()?;
        }
        let turns = turns(self);
        if self.dice.one_in(2) { turns.last() } else { self.one_of(turns) }
    }

    /// Makes the game a turn longer, if the position allows. What is done in the last turn may stay with the goal.
    pub(super) fn add_turn(&mut self) -> Option<()> {
        let last = self.sketch.last_turn;
        let stays_with_the_goal = self.goal_phase() <= Phase::Battle || self.dice.one_in(2);
        self.insert_turn(if stays_with_the_goal { last } else { last + 1 })
    }

    /// The last turn, once the game is long enough for a battle in the turn before it.
    pub(super) fn last_turn_after_a_battle(&mut self) -> Option<u8> {
        while self.sketch.last_turn <= *self.turns_with(Phase::Battle).start() {
            self.insert_turn(self.sketch.last_turn)?;
        }
        Some(self.sketch.last_turn)
    }

    pub(super) fn insert_turn(&mut self, turn: u8) -> Option<()> {
        let may_grow = self.goal.turn().is_none() && self.sketch.last_turn < self.beginning.start.turns;
        may_grow.then(|| self.sketch.insert_turn(turn.max(1)))
    }

    pub(super) fn game_at(&self, turn: u8, phase: Phase) -> &'a Game {
        self.playout.game_at(turn, phase)
    }

    /// The game where the playout ended.
    pub(super) fn end(&self) -> &'a Game {
        &self.playout.game
    }

    pub(super) fn factions(&self) -> Set<Faction> {
        self.beginning.game.factions()
    }

    /// The factions that are neither this one nor its allies.
    pub(super) fn rivals(&self, game: &Game, faction: Faction) -> Vec<Faction> {
        let allies = seat(game, faction).map(|seat| seat.allies).unwrap_or_default();
        (self.factions() - allies).iter().filter(|other| *other != faction).collect()
    }

    /// A rival, and by preference one of which the position says nothing.
    pub(super) fn bystander(&mut self, game: &Game, faction: Faction) -> Option<Faction> {
        let goal = self.goal;
        self.rather(self.rivals(game, faction), |other| !goal.names_faction(*other))
    }
}
