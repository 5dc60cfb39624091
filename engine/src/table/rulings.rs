//! The only way to read a ruling, and the record of which rulings have been read.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Table;
use crate::rule::{Question, RulingOptions};
use crate::set::Set;

/// The open questions whose ruling has been read. They are not part of the game's state.
///
/// Judging an action and building a view or options read rulings through `&Table`, so the bits are atomic to allow
/// recording that.
#[derive(Default)]
pub(crate) struct Readings([AtomicU64; Question::COUNT.div_ceil(64)]);

impl Readings {
    fn place_of(&self, question: Question) -> (&AtomicU64, u64) {
        (&self.0[question as usize / 64], 1 << (question as usize % 64))
    }

    fn has(&self, question: Question) -> bool {
        let (word, bit) = self.place_of(question);
        word.load(Relaxed) & bit != 0
    }

    fn record(&self, question: Question) {
        if !self.has(question) {
            let (word, bit) = self.place_of(question);
            word.fetch_or(bit, Relaxed);
        }
    }

    pub fn questions(&self) -> Set<Question> {
        Question::ALL.iter().copied().filter(|question| self.has(*question)).collect()
    }
}

impl Clone for Readings {
    fn clone(&self) -> Self {
        Self(self.0.each_ref().map(|word| word.load(Relaxed).into()))
    }
}

impl PartialEq for Readings {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Readings {}

impl fmt::Debug for Readings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Readings").finish_non_exhaustive()
    }
}

impl Table {
    /// Examines a copy of the table, which may be changed at will. The rulings read there count as read here.
    pub fn supposing<T>(&self, examine: impl FnOnce(&mut Table) -> T) -> T {
        let mut copy = self.without_events();
        let found = examine(&mut copy);
        for (word, read) in self.readings.0.iter().zip(copy.readings.0) {
            word.fetch_or(read.into_inner(), Relaxed);
        }
        found
    }

    /// This game's answer to an open question, by choice or by default. The reading is recorded.
    pub fn ruling<O: RulingOptions>(&self) -> O {
        self.readings.record(O::QUESTION);
        let chosen = self.agreed.rulings.iter().copied().find(|chosen| chosen.question() == O::QUESTION);
        O::of(chosen.or(O::QUESTION.played_by_default(self.agreed.mode)))
    }
}
