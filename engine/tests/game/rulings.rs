//! A game records each ruling that it reads.

use dune_engine::{Action, Faction, Game, Mode, Question, Ruling, Set, Start, Viewer};

use crate::play;

#[test]
fn a_ruling_is_read_when_it_is_needed_and_not_before() {
    let mut game = Game::new(&Start::new(Mode::Advanced, &[Faction::Atreides, Faction::Harkonnen])).unwrap();
    play::play_on(&mut game, 0, 2);
    game.apply(Faction::Atreides, &Action::Dial(1)).unwrap();
    assert_eq!(game.questions_read(), Set::default());

    // The first storm stops on the Atreides' circle, and the game must know who is first player.
    game.apply(Faction::Harkonnen, &Action::Dial(0)).unwrap();
    assert_eq!(Vec::from_iter(game.questions_read()), [Question::StormOnPlayerCircle]);
    assert_eq!(game.clone().questions_read(), game.questions_read());
    assert_eq!(Game::restore(&game.save()).unwrap().questions_read(), Set::default());
}

#[test]
fn another_option_of_a_question_that_was_not_read_gives_the_same_game() {
    let played = |start: &Start, seed| {
        let mut game = Game::new(start).unwrap();
        play::play_on(&mut game, seed, 100_000);
        (game.take_events(), game.view(Viewer::Public), game.questions_read())
    };
    let mut read_in_some_game = Set::<Question>::default();
    for seed in 0..16 {
        let mut start = play::six_factions(seed);
        let by_default = played(&start, seed);
        read_in_some_game |= by_default.2;

        let is_other = |ruling: &Ruling| {
            ruling.is_built_for(start.game) && ruling.question().default_in(start.game) != Some(*ruling)
        };
        let unread = Question::ALL.iter().filter(|question| !by_default.2.contains(**question));
        start.rulings = unread.filter_map(|question| question.rulings().find(is_other)).collect();
        assert!(!start.rulings.is_empty());
        assert!(played(&start, seed) == by_default, "seed {seed}: {:?}", start.rulings);
    }
    assert!(read_in_some_game.len() >= 3, "{read_in_some_game:?}");
}

#[cfg(feature = "checks")]
#[test]
fn a_path_reads_the_same_in_a_part_of_a_view_as_in_the_whole() {
    fn check(game: &Game, viewer: Viewer, path: &[&str], whole: &serde_json::Value) {
        let part = game.view_at(viewer, [path]);
        assert_eq!(path.iter().fold(&part, |tree, key| &tree[key]), whole, "{path:?}");
        for (key, value) in whole.as_object().into_iter().flatten() {
            check(game, viewer, &[path, &[key]].concat(), value);
        }
    }
    for seed in 0..8 {
        let mut game = play::start(seed);
        play::play_on(&mut game, seed, 40 * seed as usize);
        for viewer in game.factions().iter().take(2).map(Viewer::from).chain([Viewer::Public]) {
            check(&game, viewer, &[], &serde_json::json!(game.view(viewer)));
        }
    }
}
