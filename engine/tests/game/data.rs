//! The sheets and decks that the engine states in code are those of `sources/data/`.

use dune_engine::{Card, Faction, Forces, Game, Known, Mode, Spice, Start};
use serde::Deserialize;
use serde_yaml::Value;

use crate::play;

fn read<T: for<'de> Deserialize<'de>>(text: &str, path: &[&str]) -> T {
    let whole: Value = serde_yaml::from_str(text).unwrap();
    serde_yaml::from_value(path.iter().fold(&whole, |value, key| &value[*key]).clone()).unwrap()
}

#[derive(Deserialize)]
struct Sheet {
    id: String,
    starting_spice: u16,
    reserves: u8,
    elite_forces: Option<Elites>,
}

#[derive(Deserialize)]
struct Elites {
    count: u8,
}

#[test]
fn each_faction_starts_as_its_sheet_says() {
    let sheets: Vec<Sheet> = read(include_str!("../../sources/data/factions.yaml"), &["factions"]);
    for faction in Faction::ALL {
        let sheet = sheets.iter().find(|sheet| sheet.id == faction.id()).unwrap();
        let other = if *faction == Faction::Guild { Faction::Atreides } else { Faction::Guild };
        let mut game = Game::new(&Start::new(Mode::Advanced, &[*faction, other])).unwrap();
        while game.phase().is_setup() {
            play::play_on(&mut game, 0, 1);
        }
        let view = game.view((*faction).into());
        let own = &view.factions[faction];
        let placed: Forces = view.board.values().filter_map(|place| place.forces.get(faction).copied()).sum();
        assert_eq!((own.spice, own.reserves.total()), (Known::Seen(Spice(sheet.starting_spice)), sheet.reserves));
        assert_eq!((own.reserves + placed).elite, sheet.elite_forces.as_ref().map_or(0, |elites| elites.count));
    }
}

#[derive(Deserialize)]
struct Copies {
    id: Card,
    copies: usize,
}

fn listed(set: &str) -> Vec<Card> {
    let cards: Vec<Copies> = read(include_str!("../../sources/data/cards.yaml"), &["treachery", set]);
    let mut cards: Vec<Card> = cards.iter().flat_map(|it| std::iter::repeat_n(it.id, it.copies)).collect();
    cards.sort();
    cards
}

#[test]
fn the_base_deck_and_the_cache_hold_the_listed_cards() {
    let base = Game::new(&Start::new(Mode::Basic, &[Faction::Atreides, Faction::Guild])).unwrap();
    assert_eq!(read::<Vec<Card>>(&base.save(), &["game", "decks", "treachery"]), listed("base"));
    let richese = Game::new(&Start::new(Mode::Basic, &[Faction::Atreides, Faction::Richese])).unwrap();
    assert_eq!(richese.view(Faction::Richese.into()).factions[&Faction::Richese].cache, Known::Seen(listed("richese")));
}
