//! Finds the options that would change a case's verdict, by replaying it under each beside the play that counts.
//!
//! Two things keep this cheap, and neither changes what is found. An option can change nothing before its question is
//! read, so its replay begins at that step, from a copy of the game. And a replay whose game has come to stand as the
//! real one is dropped, until the question is read again.

use std::collections::{BTreeMap, btree_map::Entry};

use dune_engine::{Game, Question, Ruling, Set, Start};

use super::{progress::Progress, settings::Settings, state::ScriptPlayer};
use crate::{
    run::outcome::{CaseHistory, CaseVerdict, Fault},
    scenario::{ScriptStep, rulings},
};

/// The plays of one script under other options, one option each.
pub(super) struct Replays<'a> {
    /// The questions on which the scenario has no ruling of its own.
    open: Set<Question>,
    /// Those that have parted from the real play, and those that have ended.
    parted: BTreeMap<Ruling, Progress<'a>>,
}

/// The other built options of these questions, in a game from `start`.
fn other_options(start: &Start, questions: Set<Question>) -> impl Iterator<Item = Ruling> {
    let played = questions.iter().filter_map(|question| rulings::played(start, question));
    let others = played.flat_map(|played| played.question().rulings().filter(move |&other| other != played));
    others.filter(|other| other.is_built_for(start.game))
}

impl<'a> Replays<'a> {
    /// Replays nothing.
    pub fn none() -> Self {
        Replays { open: Set::default(), parted: BTreeMap::new() }
    }

    /// Begins beside a game that has just been started. `own` is the scenario's start, without the table's rulings.
    pub fn beside(real: &ScriptPlayer<'a>, own: &Start) -> Self {
        let open: Set<Question> = Question::ALL.iter().copied().filter(|&it| !rulings::rules_on(own, it)).collect();
        let started_under = |ruling: Ruling| {
            let mut start = Start::clone(&real.start);
            start.rulings.retain(|other| other.question() != ruling.question());
            start.rulings.push(ruling);
            match ScriptPlayer::start(Settings::quiet(), start, real.inherited) {
                Ok(mut player) => {
                    player.is_a_replay = true;
                    Progress::going_on(player)
                }
                Err(error) => {
                    Progress::ended(CaseVerdict::failed(None, Fault::EngineError(error.into())), CaseHistory::default())
                }
            }
        };
        let parted = other_options(&real.start, real.history.read & open).map(|it| (it, started_under(it))).collect();
        Replays { open, parted }
    }

    pub fn begin_own_steps(&mut self) {
        self.parted.values_mut().filter_map(Progress::player_mut).for_each(ScriptPlayer::begin_own_steps);
    }

    /// Plays the step in the real play, and in each replay that it may affect.
    pub fn play_beside(&mut self, real: &mut Progress<'a>, step: &ScriptStep) {
        let before = real.player().filter(|_| !self.open.is_empty()).and_then(|real| real.quiet_copy(Game::clone));
        let read_earlier = std::mem::take(&mut real.history_mut().read);
        real.play(step);
        let read_now = real.history().read;
        real.history_mut().read |= read_earlier;

        if let Some(before) = before {
            for ruling in other_options(&before.start, read_now & self.open) {
                if let Entry::Vacant(vacant) = self.parted.entry(ruling)
                    && let Some(replay) = before.quiet_copy(|game| game.going_on_under(ruling))
                {
                    vacant.insert(Progress::going_on(replay));
                }
            }
        }
        self.parted.retain(|_, replay| {
            replay.play(step);
            !replay.player().zip(real.player()).is_some_and(|(replay, real)| replay.stands_as(real))
        });
    }

    pub fn fork(&self) -> Self {
        Replays { open: self.open, parted: self.parted.iter().map(|(&ruling, it)| (ruling, it.fork())).collect() }
    }

    /// The options under which the script, played to its end, has a verdict other than `real`. None where the
    /// engine broke or a standing check failed, since a replay makes no such check.
    pub fn other_verdicts(self, real: &CaseVerdict) -> BTreeMap<Ruling, CaseVerdict> {
        if real.failure().is_some_and(|failure| failure.fault.is_a_defect()) {
            return BTreeMap::new();
        }
        let verdicts = self.parted.into_iter().map(|(ruling, replay)| (ruling, replay.verdict));
        verdicts.filter(|(_, verdict)| verdict.id() != real.id()).collect()
    }
}

impl<'a> ScriptPlayer<'a> {
    /// A player that checks and records nothing, before the game that `copy` makes of this one. None on another engine.
    fn quiet_copy(&self, copy: impl FnOnce(&Game) -> Game) -> Option<ScriptPlayer<'a>> {
        Some(self.quietly_with(copy(self.game.own_game()?)))
    }

    /// Whether the rest of any script would play alike in both, until a ruling on which they differ is read.
    fn stands_as(&self, other: &ScriptPlayer) -> bool {
        let holds = |it: &ScriptPlayer| (it.at, it.is_held_by_until, it.is_in_brief_window, it.in_nexus);
        let games: Option<(&Game, &Game)> = self.game.own_game().zip(other.game.own_game());
        holds(self) == holds(other)
            && self.held_karama == other.held_karama
            && games.is_some_and(|(own, other)| own.stands_as(other))
    }
}
