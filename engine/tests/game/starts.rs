use dune_engine::{Action, Card, CardSet, Faction, Game, Leader, Mode, Rule, Ruling, Sector, Start};

use crate::play;

fn two_players() -> Start {
    Start::new(Mode::Basic, &[Faction::Atreides, Faction::Guild])
}

#[test]
fn a_start_that_is_no_game_names_its_key() {
    type Spoil = fn(&mut Start);
    let faults: [(&str, Spoil); 15] = [
        ("factions", |start| start.factions.truncate(1)),
        ("factions", |start| *start = Start::new(Mode::Basic, &Faction::ALL[..7])),
        ("factions", |start| start.factions.push((Faction::Guild, Sector::CIRCLES[4]))),
        ("factions", |start| start.factions[1].1 = Sector::CIRCLES[0]),
        ("factions", |start| start.factions[1].1 = Sector::STORM_START),
        ("turns", |start| start.turns = 0),
        ("turns", |start| start.turns = Start::MOST_TURNS + 1),
        ("alliances", |start| start.alliances.members = Some(1)),
        ("alliances", |start| start.alliances.strongholds = 5),
        ("decks", |start| start.decks = vec![CardSet::ChoamRichese]),
        ("rulings", |start| start.rulings = vec![Ruling::KaramaDurationOneUse, Ruling::KaramaDurationWholePhase]),
        ("deal", |start| start.deal.hands = [(Faction::Fremen, vec![Some(Card::Shield)])].into()),
        ("deal", |start| start.deal.hands = [(Faction::Guild, vec![None; 2])].into()),
        ("deal", |start| start.deal.traitors = [(Faction::Guild, vec![Some(Leader::GuildRep); 5])].into()),
        ("deal", |start| start.deal.storm = vec![Some(7)]),
    ];
    for (key, spoil) in faults {
        let mut start = two_players();
        spoil(&mut start);
        assert_eq!(Game::new(&start).unwrap_err().key, key, "{start:?}");
    }
}

#[test]
fn an_option_starts_a_game_if_it_is_built_and_not_otherwise() {
    for (&ruling, &game) in Ruling::ALL.iter().flat_map(|ruling| Mode::ALL.iter().map(move |game| (ruling, game))) {
        let mut start = two_players();
        (start.game, start.rulings) = (game, vec![ruling]);
        assert_eq!(Game::new(&start).is_ok(), ruling.is_built_for(game), "{ruling} in {game}");
    }
}

#[test]
fn a_decision_cannot_be_let_pass_nor_answered_twice() {
    let mut game = Game::new(&two_players()).unwrap();
    assert_eq!(game.let_pass().unwrap_err().rule(), Rule::GameOutOfTurn);
    let (id, keep) = (game.prompt_id(), |game: &Game, faction| game.options(faction).remove(0).action);
    game.answer(id, Faction::Atreides, &keep(&game, Faction::Atreides)).unwrap();
    let stale = game.answer(id, Faction::Guild, &keep(&game, Faction::Guild));
    assert_eq!(stale.unwrap_err().rule(), Rule::GameOutOfTurn);
}

#[test]
fn a_finished_game_takes_no_action() {
    let mut game = play::start(1);
    play::play_on(&mut game, 1, 100_000);
    assert_eq!(game.prompt(), None);
    assert!(game.apply(Faction::Guild, &Action::Done).unwrap_err().names(Rule::GameLength));
    assert!(game.let_pass().is_err() && game.options(Faction::Guild).is_empty());
}
