//! Parts of the public API that no view shows.

use dune_engine::{Action, Card, Faction, Game, Mode, Phase, PromptKind, PromptName, Rule, Sector, Start, Verb};
use serde_json::{Value, json};

fn action(written: Value) -> Action {
    serde_json::from_value(written).unwrap()
}

/// Gives the least answer to each decision until `stop` holds.
fn idle(game: &mut Game, stop: impl Fn(&Game) -> bool) {
    while !stop(game) {
        let prompt = game.prompt().unwrap();
        let Some(faction) = prompt.factions.iter().next().filter(|_| prompt.kind() == PromptKind::Decision) else {
            game.let_pass().unwrap();
            continue;
        };
        let verbs = [Verb::Done, Verb::Pass].into_iter().chain(prompt.name.verbs().iter().copied());
        let choice = verbs.flat_map(|verb| game.options_for(faction, verb)).next().unwrap();
        game.apply(faction, &choice.action).unwrap();
    }
}

#[test]
fn the_favours_for_an_ally_are_on_offer() {
    let mut start = Start::new(Mode::Basic, &[Faction::Fremen, Faction::Richese]);
    start.deal.spice = ["red-chasm", "shai-hulud"].map(|card| card.parse().ok()).into();
    let mut game = Game::new(&start).unwrap();
    idle(&mut game, |game| game.prompt().is_some_and(|prompt| prompt.name == PromptName::Nexus));
    game.apply(Faction::Fremen, &Action::Ally(Faction::Richese)).unwrap();
    game.apply(Faction::Richese, &Action::Ally(Faction::Fremen)).unwrap();

    let favours = |faction| -> Vec<Action> {
        let choices = game.options_for(faction, Verb::Permit).into_iter();
        choices.filter(|choice| choice.ranges.is_empty()).map(|choice| choice.action).collect()
    };
    let permit = |key: &str, value: Value| action(json!({"permit": {key: value}}));
    let of_fremen = [true, false].map(|given| ["free-revival", "worm-protection"].map(|key| permit(key, given.into())));
    assert_eq!(favours(Faction::Fremen), of_fremen.concat());
    assert_eq!(favours(Faction::Richese), [0, 3, 5].map(|token| permit("no-field", token.into())));
}

#[test]
fn the_facts_of_a_truthtrance_nest_sixteen_deep() {
    let mut start = Start::new(Mode::Basic, &[Faction::Atreides, Faction::Guild]);
    start.deal.hands = [(Faction::Atreides, vec![Some(Card::Truthtrance)])].into();
    let mut game = Game::new(&start).unwrap();
    idle(&mut game, |game| game.phase() == Phase::Storm);

    let wraps: [fn(Value) -> Value; 3] =
        [|it| json!({"not": it}), |it| json!({"all": [it]}), |it| json!({"any": [it]})];
    for wrap in wraps {
        let ask = |depth| {
            let whether = (0..depth).fold(json!({"spice-at-least": 1}), |claim, _| wrap(claim));
            game.check(Faction::Atreides, &action(json!({"truthtrance": {"ask": "guild", "whether": whether}})))
        };
        assert_eq!(ask(16), Ok(()));
        assert!(ask(17).unwrap_err().names(Rule::CardTruthtrance));
    }
}

#[test]
fn a_karama_answers_only_the_prompt_of_its_purpose() {
    let (buy, ship) = (action(json!({"karama": {"buy": true}})), action(json!({"karama": {"ship": "guild"}})));
    assert!(PromptName::Bid.lists(&buy));
    assert!(!PromptName::Shipment.lists(&buy));
    assert!(!PromptName::Bid.lists(&ship));
    assert!(!PromptName::Shipment.lists(&ship));
}

#[test]
fn the_storm_counts_sectors_counterclockwise() {
    let [second, fifth, .., seventeenth] = Sector::CIRCLES;
    let distances = [(second, fifth), (fifth, second), (seventeenth, second), (fifth, fifth)];
    assert_eq!(distances.map(|(from, to)| from.distance_to(to)), [3, 15, 3, 18]);
}

#[test]
fn a_verb_with_two_variants_is_read_as_the_released_one_where_that_can_say_it() {
    let fight = |place| json!({"fight": {"in": place, "against": "guild"}});
    let trip = json!({"trip-to-gamont": {"faction": "guild", "from": "carthag"}});
    let for_a_token = json!({"trip-to-gamont": {"faction": "guild", "from": "carthag", "no-field": true}});
    assert!(matches!(action(fight("old-gap")), Action::Fight { .. }));
    assert!(matches!(action(fight("old-gap@9")), Action::FightAt(_)));
    assert!(matches!(action(trip.clone()), Action::TripToGamont { .. }));
    assert!(matches!(action(for_a_token.clone()), Action::TripToGamontFor(_)));
    for written in [fight("old-gap"), fight("old-gap@9"), trip, for_a_token] {
        assert_eq!(json!(action(written.clone())), written);
    }
    assert_eq!(action(fight("old-gap@9")).verb(), Verb::Fight);
    assert!(serde_json::from_value::<Action>(json!({"bribe": {"to": "guild", "spice": 1, "in": "carthag"}})).is_err());
}

#[test]
fn both_sides_of_the_storm_are_on_offer_where_each_has_a_battle() {
    let (atreides, harkonnen) = (Faction::Atreides, Faction::Harkonnen);
    let mut game = Game::new(&Start::new(Mode::Basic, &[atreides, harkonnen])).unwrap();
    idle(&mut game, |game| game.prompt().is_some_and(|prompt| prompt.name == PromptName::Dial));
    game.apply(atreides, &Action::Dial(6)).unwrap();
    game.apply(harkonnen, &Action::Dial(0)).unwrap();
    for (faction, home) in [(atreides, "arrakeen"), (harkonnen, "carthag")] {
        let at_its_turn = |game: &Game| game.check(faction, &Action::Done).is_ok() && game.phase() == Phase::Shipment;
        idle(&mut game, at_its_turn);
        game.apply(faction, &action(json!({"ship": {"forces": 1, "to": "pasty-mesa@6"}}))).unwrap();
        game.apply(faction, &action(json!({"move": {"forces": 1, "from": home, "to": "pasty-mesa@8"}}))).unwrap();
    }
    idle(&mut game, |game| game.prompt().is_some_and(|prompt| prompt.name == PromptName::Fight));

    let offered = game.options_for(atreides, Verb::Fight).into_iter().map(|choice| choice.action);
    let places = ["pasty-mesa", "pasty-mesa@5", "pasty-mesa@8"];
    assert_eq!(Vec::from_iter(offered), places.map(|at| action(json!({"fight": {"in": at, "against": "harkonnen"}}))));
}
