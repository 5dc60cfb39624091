//! The soak: bots play many whole games under the standing checks, and each fault becomes a short scenario.

mod attempt;
mod game;
mod record;
mod scenario;
mod shard;
mod shrink;
mod unoffered;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::num::NonZero;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

pub use game::Tally;
use record::Finding;
pub use scenario::script_of;
pub use shard::Shard;

use super::bots::{Lineup, Table};
use crate::run::checks::Subject;

/// When no game has ended for this long, those still being played are stuck inside the engine.
const PATIENCE: Duration = Duration::from_secs(120);

/// Which games to play, and how closely to check them.
#[derive(Clone, Debug)]
pub struct Soak {
    pub lineup: Lineup,
    pub games: u64,
    pub seed: u64,
    pub shard: Shard,
    pub thorough: bool,
}

/// What a soak found. It does not depend on the number of threads.
#[derive(Default)]
pub struct Results {
    pub tally: Tally,
    /// The games that showed a fault, in groups that seem to have one cause, in the order of their first games.
    pub failures: Vec<Failure>,
    /// The games in which a call to the engine never returned.
    pub stuck: BTreeSet<u64>,
}

pub struct Failure {
    /// The first game that showed it.
    pub game: u64,
    pub games: u64,
    finding: Finding,
}

enum Progress {
    Began(u64),
    Ended(u64, Tally, Option<Box<Finding>>),
}

impl Soak {
    /// Plays the shard's games, and calls `ended` after each.
    pub fn run<G: Subject>(&self, threads: NonZero<usize>, mut ended: impl FnMut(&Results)) -> Results {
        let numbers = Arc::new(Mutex::new(self.shard.of(self.games)));
        let (report, reports) = mpsc::channel();
        // Threads that are never joined: a game stuck inside the engine must not hold up the report.
        for _ in 0..threads.get() {
            let (soak, numbers, report) = (self.clone(), Arc::clone(&numbers), report.clone());
            thread::spawn(move || {
                while let Some(number) = numbers.lock().ok().and_then(|mut numbers| numbers.next()) {
                    report.send(Progress::Began(number)).ok()?;
                    let (tally, finding) = game::play::<G>(Table::new(&soak.lineup, soak.seed, number), soak.thorough);
                    report.send(Progress::Ended(number, tally, finding.map(Box::new))).ok()?;
                }
                Some(())
            });
        }
        drop(report);

        let mut results = Results::default();
        let mut playing = BTreeSet::new();
        while let Ok(progress) = reports.recv_timeout(PATIENCE) {
            match progress {
                Progress::Began(number) => drop(playing.insert(number)),
                Progress::Ended(number, tally, finding) => {
                    playing.remove(&number);
                    results.tally.add(&tally);
                    finding.into_iter().for_each(|finding| results.note(number, *finding));
                    ended(&results);
                }
            }
        }
        results.failures.sort_by_key(|failure| failure.game);
        Results { stuck: playing, ..results }
    }
}

impl Results {
    /// The number of games that failed.
    pub fn failed(&self) -> u64 {
        self.failures.iter().map(|failure| failure.games).sum::<u64>() + self.stuck.len() as u64
    }

    fn note(&mut self, game: u64, finding: Finding) {
        match self.failures.iter_mut().find(|failure| failure.finding.fault.is_like(&finding.fault)) {
            Some(failure) if game < failure.game => *failure = Failure { game, games: failure.games + 1, finding },
            Some(failure) => failure.games += 1,
            None => self.failures.push(Failure { game, games: 1, finding }),
        }
    }
}

impl Failure {
    /// What went wrong, in a sentence.
    pub fn fault(&self) -> String {
        self.finding.fault.to_string()
    }

    /// The text of a scenario that shows the fault, shrunk as far as it will go.
    pub fn scenario<G: Subject>(&self, seed: u64) -> String {
        let origin = format!("`dune-rules soak` in game {} of seed {seed}", self.game);
        scenario::reproducing(&shrink::shrink::<G>(self.finding.clone()), &origin)
    }
}
