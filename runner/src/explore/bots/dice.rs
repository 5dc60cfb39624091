//! The bots' random numbers, which are separate from those of the game.

use dune_engine::{Action, Choice};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// A repeatable run of random numbers.
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice for one stream of a seed. The streams of a seed are independent of each other.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut chacha = ChaCha8Rng::seed_from_u64(seed);
        chacha.set_stream(stream);
        Self(chacha)
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn one_of<T>(&mut self, mut things: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = things.clone().count();
        things.nth(self.below(count))
    }

    /// Any action of any of these choices.
    pub fn pick(&mut self, choices: &[Choice]) -> Option<Action> {
        Some(self.one_of(choices.iter())?.pick(|count| self.below(count)))
    }

    pub fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in 1..things.len() {
            things.swap(last, self.below(last + 1));
        }
    }
}
