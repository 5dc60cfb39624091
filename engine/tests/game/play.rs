//! Seeded random play, through the public API alone.

use dune_engine::{Faction, Game, Mode, PromptKind, Start};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// An Advanced game of six factions, which differ with the seed.
pub fn six_factions(seed: u64) -> Start {
    let factions: Vec<Faction> = Faction::ALL.iter().copied().cycle().skip(seed as usize % 8).take(6).collect();
    let mut start = Start::new(Mode::Advanced, &factions);
    start.seed = Some(seed);
    start
}

pub fn start(seed: u64) -> Game {
    Game::new(&six_factions(seed)).unwrap()
}

/// Answers up to so many prompts at random.
pub fn play_on(game: &mut Game, seed: u64, prompts: usize) {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    let mut below = |count: usize| dice.next_u32() as usize % count;
    for _ in 0..prompts {
        let Some(prompt) = game.prompt() else { return };
        let faction = prompt.factions.iter().next().filter(|_| prompt.kind() == PromptKind::Decision || below(2) == 0);
        let verbs = prompt.name.verbs().iter();
        let options: Vec<_> = verbs.flat_map(|verb| faction.map(|it| game.options_for(it, *verb))).flatten().collect();
        match faction.filter(|_| !options.is_empty()) {
            Some(faction) => game.apply(faction, &options[below(options.len())].pick(&mut below)).unwrap(),
            None => game.let_pass().unwrap(),
        }
    }
}
