//! One game of a soak.

use dune_engine::{Action, Faction, Game, Happening, Refusal, Rule, Viewer};

use super::{
    attempt::{Attempt, Depth, Fault},
    record::{Finding, Point, Step},
    unoffered,
};
use crate::{
    explore::bots::{Dice, Play, Table},
    input::panics::catch_panic,
    run::checks::{self, Subject},
};

/// Every standing check is made at one action in this many.
const FULL_CHECKS: usize = 50;
/// A stale action follows one action in this many, and so does each kind of stray one.
const STRAYS: usize = 25;
/// More steps than this in one phase are a stall.
const MOST_STEPS_IN_A_PHASE: usize = 5_000;

/// What games add up to, in whatever order they are played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    /// Accepted actions. A window that goes by is none.
    pub actions: u64,
    pub refused: u64,
    pub fully_checked: u64,
    reached: Vec<bool>,
}

impl Default for Tally {
    fn default() -> Self {
        Self { games: 0, actions: 0, refused: 0, fully_checked: 0, reached: vec![false; Rule::ALL.len()] }
    }
}

impl Tally {
    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.actions += other.actions;
        self.refused += other.refused;
        self.fully_checked += other.fully_checked;
        self.reached.iter_mut().zip(&other.reached).for_each(|(ours, theirs)| *ours |= theirs);
    }

    /// The rules that the engine names, and that no event, refusal or view did.
    pub fn never_reached(&self) -> impl Iterator<Item = Rule> {
        Rule::ALL.iter().copied().filter(|rule| !self.reached[*rule as usize] && !rule.source_lines().is_empty())
    }

    fn reach(&mut self, rules: impl Iterator<Item = Rule>) {
        rules.for_each(|rule| self.reached[rule as usize] = true);
    }
}

/// Plays the table's game to its end or to its first fault.
pub fn play<G: Subject>(mut table: Table, thorough: bool) -> (Tally, Option<Finding>) {
    // With dice of their own, the checks change no game: a thorough soak plays the same ones.
    let dice = Dice::new(table.dice.seed(), 0);
    let tally = Tally { games: 1, ..Tally::default() };
    let mut run = Run { table, dice, thorough, tally, steps: Vec::new(), culprit: None };
    let fault = catch_panic(|| run.whole_game::<G>()).unwrap_or_else(|broke| Err(Fault::Panic(broke.0))).err();
    let Run { table, tally, steps, culprit, .. } = run;
    (tally, fault.map(|fault| Finding { start: table.start, steps, culprit, fault }))
}

struct Run {
    table: Table,
    dice: Dice,
    thorough: bool,
    tally: Tally,
    steps: Vec<Step>,
    /// What to blame if a fault shows now.
    culprit: Option<(Point, Attempt)>,
}

impl Run {
    fn whole_game<G: Subject>(&mut self) -> Result<(), Fault> {
        let begun = Game::new(&self.table.start).map_err(|error| Fault::NoStart(error.to_string()))?;
        let mut game = G::wrap(begun);
        let mut phase_began = 0;
        while let Some(at) = Point::of(&game) {
            self.culprit = Some((at, Attempt::probe(self.table.start.factions[0].0)));
            if self.steps.last().is_some_and(|last| (last.at.turn, last.at.phase) != (at.turn, at.phase)) {
                phase_began = self.steps.len();
            } else if self.steps.len() - phase_began > MOST_STEPS_IN_A_PHASE {
                return Err(Fault::Endless);
            }
            self.step(&mut game, at)?;
            let events = game.game_mut().take_events();
            self.tally.reach(events.iter().filter_map(|event| match event.what {
                Happening::Applied(rule) => Some(rule),
                _ => None,
            }));
        }
        Ok(())
    }

    fn step(&mut self, game: &mut impl Subject, at: Point) -> Result<(), Fault> {
        let seated = game.game().factions();
        if self.dice.one_in(STRAYS)
            && let Some(stray) = unoffered::repeated(&self.steps, at.prompt, seated, &mut self.dice)
        {
            return self.attempt(game, at, stray).map(drop);
        }
        let Play::Act(faction, action) = self.table.next(game, at.prompt) else {
            // Where nobody can act and nothing can go by, the standing checks say why.
            if game.let_pass().is_err() {
                return Attempt::probe(self.table.start.factions[0].0).make(game, Depth::Full).and(Err(Fault::Endless));
            }
            checks::pieces(game)?;
            self.steps.push(Step { at, play: Play::LetPass });
            return Ok(());
        };
        // Options cannot list every question, so most of those asked are made up here.
        let odds = if matches!(action, Action::Truthtrance(_)) { 1 } else { STRAYS / 3 };
        if self.dice.one_in(odds)
            && let Some(stray) = unoffered::altered(faction, &action, seated, &mut self.dice)
            && self.attempt(game, at, stray)?.is_ok()
        {
            return Ok(());
        }
        self.attempt(game, at, Attempt { faction, action, offered: true }).map(drop)
    }

    fn attempt(&mut self, game: &mut impl Subject, at: Point, attempt: Attempt) -> Result<Result<(), Refusal>, Fault> {
        let (full, stale) = (self.dice.one_in(FULL_CHECKS), self.dice.one_in(STRAYS));
        let depth = match (full || self.thorough, stale || !attempt.offered) {
            (true, _) => Depth::Full,
            (false, true) => Depth::Refusals,
            (false, false) => Depth::Pieces,
        };
        let verdict = self.culprit.insert((at, attempt.clone())).1.make(game, depth)?;
        self.tally.fully_checked += u64::from(depth == Depth::Full);
        if full {
            self.note_view_rules(game.game(), attempt.faction);
        }
        match &verdict {
            Ok(()) => {
                self.tally.actions += 1;
                self.steps.push(Step { at, play: Play::Act(attempt.faction, attempt.action) });
            }
            Err(refusal) => {
                self.tally.refused += 1;
                self.tally.reach(refusal.rules());
            }
        }
        Ok(verdict)
    }

    /// Some rules only ever decide what someone sees.
    fn note_view_rules(&mut self, game: &Game, faction: Faction) {
        self.tally.reach(game.view_rules(Viewer::Faction(faction)).into_iter().map(|(_, rule)| rule));
    }
}
