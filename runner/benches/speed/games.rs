//! Games to measure, as starts and moves that need no parsing.

use std::path::Path;

use dune_engine::{Faction, Game, Mode, PromptKind, Start};
use dune_rules::{
    explore::bots::{BotGame, Lineup, Play},
    run::{
        checks::least_answer,
        outcome::{Deed, FileOutcome, Moment},
        player::{Recording, Settings},
        suite::{Selection, Suite},
    },
};

use crate::Result;

/// Whole six-player Advanced games.
pub fn of_bots(count: u64) -> Result<Vec<BotGame>> {
    let lineup = Lineup::new(Some(6), Some(Mode::Advanced));
    (1..=count).map(|number| Ok(BotGame::play(&lineup, 1, number)?)).collect()
}

/// All that is really played in each case of a folder.
pub fn of_scenarios(folder: &Path) -> Result<Vec<BotGame>> {
    let (mut games, mut mistakes) = (Vec::new(), Vec::new());
    let settings = Settings { check: None, recording: Recording::Events, ..Settings::default() };
    Suite::open(&[folder.to_owned()])?.play(settings, &Selection::default(), |outcome| match outcome {
        FileOutcome::Invalid { mistakes: more, .. } => mistakes.extend(more),
        FileOutcome::Played { scenario, cases } => games.extend(cases.iter().map(|case| {
            let moments = case.trail.record.iter().flat_map(|step| &step.moments);
            BotGame { start: scenario.start(case.case.game), plays: moments.filter_map(play_of).collect() }
        })),
    });
    match mistakes.into_iter().next() {
        Some(mistake) => Err(mistake.into()),
        None if games.is_empty() => Err(format!("no scenario in {}", folder.display()).into()),
        None => Ok(games),
    }
}

fn play_of(moment: &Moment) -> Option<Play> {
    match &moment.what {
        _ if moment.on_copy => None,
        Deed::WentBy => Some(Play::LetPass),
        Deed::Acted(faction, action) | Deed::Idled(faction, action) => Some(Play::Act(*faction, action.clone())),
        Deed::Started | Deed::Refused(..) => None,
    }
}

/// A six-player Advanced game in which everyone does the least that they can, so that it lasts all its turns.
pub fn peaceful(turns: u8) -> Result<BotGame> {
    use Faction::{Atreides, BeneGesserit, Emperor, Fremen, Guild, Harkonnen};
    let mut start = Start::new(Mode::Advanced, &[Atreides, BeneGesserit, Emperor, Fremen, Guild, Harkonnen]);
    (start.turns, start.seed) = (turns, Some(1));
    let (mut game, mut plays) = (Game::new(&start)?, Vec::new());
    while let Some(prompt) = game.prompt() {
        let play = match prompt.factions.iter().next().filter(|_| prompt.kind() == PromptKind::Decision) {
            Some(faction) => {
                Play::Act(faction, least_answer(&game, prompt, faction).ok_or("a decision has no answer")?)
            }
            None => Play::LetPass,
        };
        play.on(&mut game)?;
        plays.push(play);
    }
    Ok(BotGame { start, plays })
}
