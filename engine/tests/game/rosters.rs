use dune_engine::{Faction, Game, Known, Mode, Phase, Range, Start, Viewer};

const BASE: [Faction; 6] =
    [Faction::Atreides, Faction::BeneGesserit, Faction::Emperor, Faction::Fremen, Faction::Guild, Faction::Harkonnen];

/// Applies every offered option on a copy, with each of its ranges at both ends and at points between.
fn try_every_option(game: &Game) {
    for faction in game.factions() {
        let options = game.options(faction);
        assert_eq!(!options.is_empty(), game.prompt().unwrap().factions.contains(faction));
        for choice in options {
            let picks = match choice.ranges.first() {
                None => 1,
                Some(Range::Spread { places, .. }) => places.len(),
                Some(_) => 10,
            };
            for pick in 0..picks {
                for action in [choice.pick(|_| pick), choice.pick(|count| count - 1 - pick % count)] {
                    game.clone()
                        .apply(faction, &action)
                        .unwrap_or_else(|refusal| panic!("{faction} {action:?}: {refusal}"));
                }
            }
        }
    }
}

fn hand_size(game: &Game, faction: Faction) -> Known<usize> {
    game.view(Viewer::Faction(faction)).factions[&faction].hand_size
}

fn complete_set_up(mode: Mode, roster: &[Faction]) {
    let mut game = Game::new(&Start::new(mode, roster)).unwrap();
    let mut stages = Vec::new();
    while game.phase().is_setup() {
        try_every_option(&game);
        let faction = game.prompt().unwrap().factions.iter().next().unwrap();
        assert_eq!(hand_size(&game, faction), Known::Seen(0));
        stages.push(game.phase());
        let action = game.options(faction).remove(0).action;
        game.apply(faction, &action).unwrap();
    }
    stages.dedup();

    let predicts = roster.contains(&Faction::BeneGesserit);
    let places = roster.contains(&Faction::Fremen) || (predicts && mode == Mode::Advanced);
    let expected = [predicts.then_some(Phase::Prediction), Some(Phase::Traitors), places.then_some(Phase::Forces)];
    assert_eq!(stages, expected.into_iter().flatten().collect::<Vec<_>>(), "{mode} {roster:?}");
    assert_eq!((game.turn(), game.phase()), (1, Phase::Storm));
    for faction in roster {
        assert_eq!(hand_size(&game, *faction), Known::Seen(if *faction == Faction::Harkonnen { 2 } else { 1 }));
    }
}

#[test]
fn all_57_rosters_complete_set_up_in_both_games_and_both_seat_orders() {
    let roster =
        |members: u32| (0..6).filter(|seat| members >> seat & 1 == 1).map(|seat| BASE[seat]).collect::<Vec<_>>();
    let rosters: Vec<_> = (0..64).map(roster).filter(|roster| roster.len() >= 2).collect();
    assert_eq!(rosters.len(), 57);
    for mut roster in rosters {
        for mode in [Mode::Basic, Mode::Basic, Mode::Advanced, Mode::Advanced] {
            complete_set_up(mode, &roster);
            roster.reverse();
        }
    }
}
