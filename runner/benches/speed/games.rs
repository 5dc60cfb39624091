//! Games to measure, as starts and moves that need no parsing.

use std::path::Path;

use dune_engine::{Faction, Game, Mode, PromptKind, Start};
use dune_rules::{
    explore::bots::{BotGame, GameInput, Lineup},
    input::text::joined,
    run::{
        checks::least_answer,
        outcome::{Exchange, ExchangeKind},
        player::{self, Recording, Settings},
        suite::Suite,
    },
    scenario,
};

use crate::Result;

/// Whole six-player Advanced games.
pub fn of_bots(count: u64) -> Result<Vec<BotGame>> {
    let lineup = Lineup::new(Some(6), Some(Mode::Advanced));
    (1..=count).map(|number| Ok(BotGame::play(&lineup, 1, number)?)).collect()
}

/// All that is really played in each case of a folder.
pub fn of_scenarios(folder: &Path) -> Result<Vec<BotGame>> {
    let (suite, mut games) = (Suite::open(&[folder.to_owned()])?, Vec::new());
    if let Some((_, diagnostic)) = suite.found.unreadable.first() {
        return Err(diagnostic.clone().into());
    }
    let settings = Settings { recording: Recording::Events, ..Settings::quiet() };
    for path in &suite.found.files {
        let scenario = scenario::load(path, &suite.sources).valid().map_err(|mistakes| joined(mistakes, "\n"))?;
        games.extend(player::play(&scenario, settings, |_| true)?.iter().map(|case| {
            let exchanges = case.history.record.iter().flat_map(|step| &step.exchanges);
            BotGame { start: scenario.start(case.case.game), inputs: exchanges.filter_map(play_of).collect() }
        }));
    }
    if games.is_empty() { Err(format!("no scenario in {}", folder.display()).into()) } else { Ok(games) }
}

fn play_of(exchange: &Exchange) -> Option<GameInput> {
    match &exchange.what {
        _ if exchange.on_copy => None,
        ExchangeKind::WentBy => Some(GameInput::LetPass),
        ExchangeKind::Acted(faction, action) | ExchangeKind::Idled(faction, action) => {
            Some(GameInput::Act(*faction, action.clone()))
        }
        ExchangeKind::Started | ExchangeKind::Refused(..) => None,
    }
}

/// A six-player Advanced game in which everyone does the least that they can, so that it lasts all its turns.
pub fn peaceful(turns: u8) -> Result<BotGame> {
    use Faction::{Atreides, BeneGesserit, Emperor, Fremen, Guild, Harkonnen};
    let mut start = Start::new(Mode::Advanced, &[Atreides, BeneGesserit, Emperor, Fremen, Guild, Harkonnen]);
    (start.turns, start.seed) = (turns, Some(1));
    let (mut game, mut inputs) = (Game::new(&start)?, Vec::new());
    while let Some(prompt) = game.prompt() {
        let input = match prompt.factions.iter().next().filter(|_| prompt.kind() == PromptKind::Decision) {
            Some(faction) => {
                GameInput::Act(faction, least_answer(&game, prompt, faction).ok_or("a decision has no answer")?)
            }
            None => GameInput::LetPass,
        };
        input.on(&mut game)?;
        inputs.push(input);
    }
    Ok(BotGame { start, inputs })
}
