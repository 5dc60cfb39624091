//! Another program as an engine. One copy of it runs for each game in play, and serves later games too.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use dune_engine::{Game, Question, Start};

use super::{pool::ProcessPool, remote_game::RemoteGame, support::Support};
use crate::{
    run::{
        engine::{Engine, EngineError, NotStarted, RunningGame},
        player::{self, Settings},
    },
    scenario::{Case, Scenario},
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
}

/// The open questions on which a case rests when our own engine plays it.
pub fn questions_of(scenario: &Scenario, case: Case) -> BTreeSet<Question> {
    let played = player::play(scenario, Settings { check: None, ..Settings::default() }, |other| other == case);
    played.into_iter().flatten().flat_map(|outcome| outcome.history.questions).collect()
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

    fn lacks(&self, scenario: &Scenario, case: Case) -> Option<String> {
        let (support, start) = (self.support(), scenario.start(case.game));
        let default = |question: Question| {
            question.default_in(case.game).filter(|_| start.rulings.iter().all(|it| it.question() != question))
        };
        (support.lacks_to_start(&start))
            .or_else(|| scenario.script(case).find_map(|step| support.lacks_for(&step.kind)))
            .or_else(|| {
                // Finding the case's open questions means playing it on our own engine, so do that only if the other
                // engine lacks at least one default ruling.
                support.lacks_rulings(Question::ALL.iter().copied().filter_map(default))?;
                support.lacks_rulings(questions_of(scenario, case).into_iter().filter_map(default))
            })
    }
}
