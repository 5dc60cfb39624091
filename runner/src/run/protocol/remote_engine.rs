//! Another program as an engine. One copy of it runs for each game in play, and serves later games too.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use dune_engine::{Game, Question, Start};

use super::{pool::ProcessPool, remote_game::RemoteGame, support::Support};
use crate::{
    run::{
        engine::{Engine, EngineError, NotStarted, RunningGame},
        player::{self, Settings},
    },
    scenario::{Case, Scenario, ScriptStep},
};

pub struct RemoteEngine(Arc<ProcessPool>);

impl RemoteEngine {
    /// Starts the program and asks what it supports.
    ///
    /// # Errors
    /// It does not answer `hello` in this version of the protocol.
    pub fn connect(command: &str, timeout: Duration) -> Result<RemoteEngine, EngineError> {
        Ok(RemoteEngine(Arc::new(ProcessPool::open(command, timeout)?)))
    }

    pub fn support(&self) -> &Support {
        &self.0.support
    }

    /// # Errors
    /// The program broke.
    pub fn game(&self, start: &Start) -> Result<RemoteGame, EngineError> {
        RemoteGame::start(self.0.clone(), start)
    }

    /// What is lacking for each of these cases, which are of one game.
    fn lacks_in_game(&self, scenario: &Scenario, cases: &[Case]) -> Vec<Option<String>> {
        let Some(&Case { game, .. }) = cases.first() else { return Vec::new() };
        let (support, start) = (self.support(), scenario.start(game));
        let for_steps = |steps: &[ScriptStep]| steps.iter().find_map(|step| support.lacks_for(&step.kind));
        let for_all = (support.lacks_to_start(&start))
            .or_else(|| for_steps(&scenario.inherited))
            .or_else(|| for_steps(&scenario.steps));
        if for_all.is_some() {
            return vec![for_all; cases.len()];
        }
        let default = |question: Question| {
            question.default_in(game).filter(|_| start.rulings.iter().all(|it| it.question() != question))
        };
        // Finding the open questions means playing the cases on our own engine, so do that only if the other engine
        // lacks at least one default ruling.
        let questions = match support.lacks_rulings(Question::ALL.iter().copied().filter_map(default)) {
            Some(_) => questions_of(scenario, cases),
            None => vec![BTreeSet::new(); cases.len()],
        };
        let for_case = |(&case, questions): (&Case, BTreeSet<Question>)| {
            (scenario.branch(case).and_then(|branch| for_steps(&branch.steps)))
                .or_else(|| support.lacks_rulings(questions.into_iter().filter_map(default)))
        };
        cases.iter().zip(questions).map(for_case).collect()
    }
}

/// The open questions on which each of the cases rests when our own engine plays it. They must be in the file's order.
pub fn questions_of(scenario: &Scenario, cases: &[Case]) -> Vec<BTreeSet<Question>> {
    let settings = Settings { check: None, ..Settings::default() };
    match player::play(scenario, settings, |case| cases.contains(&case)) {
        Ok(played) => played.into_iter().map(|outcome| outcome.history.questions).collect(),
        Err(_) => vec![BTreeSet::new(); cases.len()],
    }
}

impl Engine for RemoteEngine {
    fn start(&self, start: &Start) -> Result<Box<dyn RunningGame>, NotStarted> {
        // An invalid start is a mistake in the file whatever the engine, so our own engine checks it first. The rulings
        // are left out, since each engine decides which of them it supports.
        let mut plain = start.clone();
        plain.rulings.clear();
        Game::new(&plain).map_err(|error| NotStarted::Invalid { key: error.key.into(), reason: error.reason })?;
        Ok(Box::new(self.game(start).map_err(NotStarted::EngineError)?))
    }

    fn names_rules(&self) -> bool {
        self.support().names_rules
    }

    fn lacks(&self, scenario: &Scenario, cases: &[Case]) -> Vec<Option<String>> {
        cases.chunk_by(|a, b| a.game == b.game).flat_map(|of_game| self.lacks_in_game(scenario, of_game)).collect()
    }
}
