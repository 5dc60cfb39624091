//! Whom each prompt is declared to name, held to what games do. Who that should be is worked out from views and from
//! what was said, as an adapter would have to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use dune_engine::forms::Named;
use dune_engine::{Card, Faction, FactionView, Game, Happening, Known, Mode, Prompt, PromptName, Verb, View, Viewer};
use dune_rules::explore::bots::{BotGame, BotRulings, GameInput, Lineup};

use crate::support::workspace;

const BOT_GAMES: u64 = 40;

type Factions = BTreeSet<Faction>;

/// Who a prompt must name.
#[derive(Debug)]
enum Expected {
    Exactly(Factions),
    OneOf(Factions),
    SomeOf(Factions),
}

impl Expected {
    fn is_met_by(&self, named: &Factions) -> bool {
        match self {
            Self::Exactly(factions) => named == factions,
            Self::OneOf(factions) => named.len() == 1 && named.is_subset(factions),
            Self::SomeOf(factions) => !named.is_empty() && named.is_subset(factions),
        }
    }
}

/// What no view shows, and whoever has followed the game from its start knows.
struct History {
    mode: Mode,
    last_to_say: BTreeMap<Verb, Faction>,
    /// Who has said `done` since everyone last had.
    done: Factions,
    last_to_discard: Factions,
    wheel_holders: Factions,
    /// Who has said `undialed` in this battle.
    counted: Factions,
}

impl History {
    fn new(game: &Game, mode: Mode) -> Self {
        // Until the first storm, storm order begins and ends on either side of Storm Start.
        let order = game.view(Viewer::Public).order;
        Self {
            mode,
            last_to_say: BTreeMap::new(),
            done: Factions::new(),
            last_to_discard: Factions::new(),
            wheel_holders: order.first().into_iter().chain(order.last()).copied().collect(),
            counted: Factions::new(),
        }
    }

    /// Notes an input that the game has just taken.
    fn follow(&mut self, input: &GameInput, game: &mut Game) {
        let discarders = game.take_events().into_iter().filter_map(|event| match event.what {
            Happening::Discarded { faction, .. } => Some(faction),
            _ => None,
        });
        let discarders: Factions = discarders.collect();
        if !discarders.is_empty() {
            self.last_to_discard = discarders;
        }
        let GameInput::Act(faction, action) = input else { return };
        self.last_to_say.insert(action.verb(), *faction);
        match action.verb() {
            Verb::Done if self.done.len() + 1 == game.factions().len() => self.done.clear(),
            Verb::Done => self.done.extend([faction]),
            Verb::Undialed => self.counted.extend([faction]),
            Verb::Fight => (self.wheel_holders, self.counted) = (sides(&game.view(Viewer::Public)), Factions::new()),
            _ => {}
        }
    }
}

fn sides(view: &View) -> Factions {
    view.battle.iter().flat_map(|battle| battle.plans.keys().copied()).collect()
}

fn such_that(factions: &Factions, test: impl Fn(Faction) -> bool) -> Factions {
    factions.iter().copied().filter(|faction| test(*faction)).collect()
}

fn own_part(game: &Game, faction: Faction) -> FactionView {
    game.view(faction.into()).factions.remove(&faction).unwrap()
}

/// Without a history, as for a save, some prompts can be held only to a bound.
fn expected(named: Named, game: &Game, history: Option<&History>) -> Expected {
    use Expected::{Exactly, OneOf, SomeOf};
    let (view, everyone) = (game.view(Viewer::Public), Factions::from_iter(game.factions()));
    let all_but = |faction| such_that(&everyone, |other| other != faction);
    let alliance = |faction| Factions::from_iter(view.factions[&faction].allies.iter().chain([faction]));
    let whose_turn = Factions::from_iter(view.queue.as_ref().and_then(|queue| queue.current));
    let (sides, battle) = (sides(&view), view.battle.as_ref());
    let wielding = |card| such_that(&sides, |side| battle.unwrap().plans[&side].weapon == Known::Seen(Some(card)));
    match (named, history) {
        (Named::Nobody, _) => Exactly(Factions::new()),
        (Named::Everyone, _) => Exactly(everyone),
        (Named::Only(faction), _) => Exactly([faction].into()),
        (Named::AllBut(faction), _) => Exactly(all_but(faction)),
        (Named::AllianceOf(faction), _) => Exactly(alliance(faction)),
        (Named::AllyOf(faction), _) => OneOf(&alliance(faction) - &[faction].into()),
        (Named::OneAtATime(factions), _) => {
            let is_on_the_map = |faction| view.board.values().any(|place| place.forces.contains_key(faction));
            let to_come = factions.iter().filter(|faction| everyone.contains(faction) && !is_on_the_map(*faction));
            Exactly(to_come.take(1).copied().collect())
        }
        (Named::WhoSaid(verb), Some(history)) => Exactly([history.last_to_say[&verb]].into()),
        (Named::WhoSaid(_), None) => OneOf(everyone),
        (Named::AllButWhoSaid(verb), Some(history)) => Exactly(all_but(history.last_to_say[&verb])),
        (Named::AllButWhoSaid(_), None) if !whose_turn.is_empty() => Exactly(&everyone - &whose_turn),
        (Named::AllButTheDiscarder, Some(history)) => {
            Exactly(history.last_to_discard.iter().flat_map(|discarder| all_but(*discarder)).collect())
        }
        (Named::Asked, _) => Exactly(view.truthtrance.iter().map(|question| question.asked).collect()),
        (Named::WhoseTurn, _) => Exactly(whose_turn),
        (Named::InTurnOrYetToBeDone, Some(History { mode: Mode::Advanced, .. })) => Exactly(whose_turn),
        (Named::YetToBeDone | Named::InTurnOrYetToBeDone, Some(history)) => Exactly(&everyone - &history.done),
        (Named::YetToKeepATraitor, _) => {
            Exactly(such_that(&everyone, |faction| own_part(game, faction).traitor_choices != Known::Seen(Vec::new())))
        }
        (Named::Dialers, Some(history)) => {
            Exactly(such_that(&history.wheel_holders, |holder| own_part(game, holder).storm_dial == Known::Seen(None)))
        }
        (Named::Bidders, _) => bidders(game, &view),
        (Named::Sides, _) => Exactly(sides),
        (Named::SidesAndAlly(ally), _) if everyone.contains(&ally) && !alliance(ally).is_disjoint(&sides) => {
            Exactly(&sides | &[ally].into())
        }
        (Named::SidesAndAlly(_), _) => Exactly(sides),
        (Named::OpponentOf(faction), _) => Exactly(&sides - &alliance(faction)),
        (Named::YetToPlan, _) => {
            let unplanned = |side: Faction| game.view(side.into()).battle.unwrap().plans[&side].spice == Known::Hidden;
            let watched = battle.unwrap().watched.filter(|side| unplanned(*side));
            Exactly(watched.map_or_else(|| such_that(&sides, unplanned), |side| [side].into()))
        }
        (Named::SidesWithLateCards, _) => match (wielding(Card::PoisonTooth), wielding(Card::MirrorWeapon)) {
            (tooth, mirror) if !tooth.is_empty() && !mirror.is_empty() => SomeOf(sides),
            _ if everyone.contains(&Faction::Richese) => Exactly(sides),
            (tooth, _) => Exactly(tooth),
        },
        (Named::SideWielding(card), _) => OneOf(&wielding(card) | &wielding(Card::MirrorWeapon)),
        (Named::SidesYetToCount, Some(history)) => SomeOf(&sides - &history.counted),
        (Named::SidesYetToCount, None) => SomeOf(sides),
        (Named::Winner, _) => Exactly(battle.unwrap().winner.into_iter().collect()),
        (Named::AllButWhoSaid(_) | Named::AllButTheDiscarder | Named::Dialers, None)
        | (Named::YetToBeDone | Named::InTurnOrYetToBeDone, None) => SomeOf(everyone),
    }
}

/// Only Richese hold an auction that has a queue or sealed bids, and no view says that one is Silent.
fn bidders(game: &Game, view: &View) -> Expected {
    let high_bidder = view.auction.as_ref().unwrap().bidder;
    let yet_to_speak = such_that(&Factions::from_iter(game.factions()), |faction| {
        high_bidder != Some(faction) && own_part(game, faction).sealed_bid == Known::Seen(None)
    });
    match &view.queue {
        Some(once_around) => Expected::Exactly(once_around.current.into_iter().collect()),
        None if high_bidder.is_none() && game.factions().contains(Faction::Richese) => Expected::SomeOf(yet_to_speak),
        None => Expected::OneOf(yet_to_speak),
    }
}

fn check(prompt: Prompt, game: &Game, history: Option<&History>, source: &str) {
    let (names, named) = (prompt.name.declared().names, Factions::from_iter(prompt.factions));
    let expected = expected(names, game, history);
    assert!(expected.is_met_by(&named), "{source}: `{}` names {named:?}, but {names:?} is {expected:?}", prompt.name);
}

#[test]
fn in_bot_games_each_prompt_names_whom_it_declares() {
    let lineup = Lineup::new(None, None).under(BotRulings::OfTable(Vec::new()));
    for number in 0..BOT_GAMES {
        let BotGame { start, inputs } = BotGame::play(&lineup, 1, number).unwrap();
        let mut game = Game::new(&start).unwrap();
        let mut history = History::new(&game, start.game);
        for input in inputs {
            check(game.prompt().unwrap(), &game, Some(&history), &format!("bot game {number}"));
            input.on(&mut game).unwrap();
            history.follow(&input, &mut game);
        }
    }
}

#[test]
fn in_the_kept_saves_every_prompt_names_whom_it_declares() {
    let mut met = BTreeSet::new();
    for file in fs::read_dir(workspace().join("engine/tests/game/saves")).unwrap() {
        let path = file.unwrap().path();
        for (save, line) in fs::read_to_string(&path).unwrap().lines().zip(1..) {
            let game = Game::restore(save).unwrap();
            let Some(prompt) = game.prompt() else { continue };
            check(prompt, &game, None, &format!("{}:{line}", path.display()));
            met.insert(prompt.name);
        }
    }
    assert_eq!(met, PromptName::all().collect());
}
