//! `dune-rules soak`.

use std::{num::NonZero, path::PathBuf};

use dune_engine::{Faction, Game, Mode};

use super::{exit::Exit, found_games, jobs::JobsArgs, table_rulings::TableRulingsArgs};
use crate::{
    explore::{
        bots::{BotRulings, Lineup},
        soak::{self, Shard, SoakResults},
    },
    input::{
        diagnostic::Diagnostic,
        text::{counted, joined},
    },
    report::{
        style::{BAD, GOOD, paint, say, wrapped},
        terminal::progress_bar,
    },
    run::checks::GameUnderTest,
    scenario::format::names::{FACTIONS, GAMES},
};

/// Have bots play whole games under the standing checks, and write each fault as a scenario
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SoakArgs {
    /// How many games, over all shards
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Another seed plays other games
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Make every check at every action, not at one in 50
    #[arg(long)]
    thorough: bool,
    /// Play only part I of N: games I, I+N, I+2N and so on
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Seat this many factions [default: every roster of 2 to 6]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=6))]
    players: Option<u8>,
    /// Seat this faction in every game. Give several with commas
    #[arg(long, value_name = "FACTION", value_parser = faction, value_delimiter = ',')]
    with: Vec<Faction>,
    /// Play only `basic` or `advanced` [default: both]
    #[arg(long, value_parser = game)]
    game: Option<Mode>,
    /// Where failing games are written
    #[arg(long, value_name = "FOLDER", default_value = "soak-failures")]
    out: PathBuf,
    #[command(flatten)]
    rulings: TableRulingsArgs,
    #[command(flatten)]
    jobs: JobsArgs,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules soak                                 Play 1,000 games, of every roster and both games
  dune-rules soak --games 100 --thorough          Make every check at every action
  dune-rules soak --games 100000 --shard 2/8      Play one machine's part of a long soak
  dune-rules soak --players 6 --game advanced     Play six-player Advanced games only
  dune-rules soak --with ixians,tleilaxu          Play only the rosters that have these factions
  dune-rules soak --rulings landsraad             Play one table's rulings in every game

Without --rulings, half of the games draw every open question by chance.
Exit code: 0 if no game failed, 1 if one did, 2 if the call was invalid.";

/// At most this many faults are written as scenarios. Shrinking one takes a while, and later faults often have the same
/// cause as earlier ones.
const MOST_WRITTEN: usize = 20;

fn game(word: &str) -> Result<Mode, &'static str> {
    GAMES.id_of(word).and_then(|id| id.parse().ok()).ok_or("a game is `basic` or `advanced`")
}

fn faction(word: &str) -> Result<Faction, String> {
    let known = FACTIONS.id_of(word.trim()).and_then(|id| id.parse().ok());
    known.ok_or_else(|| format!("a faction is one of {}", joined(Faction::ALL, ", ")))
}

impl SoakArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        self.jobs.apply()?;
        self.execute_on::<Game>()
    }

    fn execute_on<G: GameUnderTest>(self) -> Result<Exit, Diagnostic> {
        let Self { games, seed, thorough, shard, players, game, .. } = self;
        let mut lineup = (Lineup::new(players.map(usize::from), game).seating(&self.with))
            .ok_or_else(|| Diagnostic::new("nothing to play: `--with` names more factions than a game has seats"))?;
        if let Some(table) = self.rulings.open_here()? {
            lineup = lineup.under(BotRulings::OfTable(table.departures()));
        }
        let soak = soak::Soak { lineup, games: games.into(), seed, shard, thorough };
        let count = shard.of(soak.games).count();
        if count == 0 {
            return Err(Diagnostic::new(format!(
                "nothing to play: this shard has none of {}",
                counted(games as usize, "game")
            )));
        }

        let progress = progress_bar(count, "games");
        let threads = NonZero::new(rayon_core::current_num_threads()).unwrap_or(NonZero::<usize>::MIN);
        let results = soak.run::<G>(threads, |so_far| {
            progress.inc(1);
            if so_far.failed() > 0 {
                progress.set_message(format!("{} failed", so_far.failed()));
            }
        });
        progress.finish_and_clear();

        for (index, failure) in results.failures.iter().enumerate() {
            let others = match failure.games - 1 {
                0 => String::new(),
                others => format!(" and {others} more"),
            };
            say(format!("{} game {}{others}", paint(BAD, "FAILED"), failure.game));
            wrapped(&failure.fault(), 116).iter().for_each(|line| say(format!("  {line}")));
            if index < MOST_WRITTEN {
                let name = format!("seed-{seed}-game-{}", failure.game);
                let written = found_games::write(&self.out, &name, &failure.scenario::<G>(seed));
                written.iter().for_each(|path| say(format!("  reproduce it: dune-rules run {path}")));
            }
        }
        for number in &results.stuck {
            say(format!(
                "{} game {number}\n  the game stalled: a call to the engine never returned",
                paint(BAD, "FAILED")
            ));
            say(format!("  play it alone: the same command with --shard {number}/{games}"));
        }
        summarise(&results);
        Ok(if results.failed() == 0 { Exit::Passed } else { Exit::Failed })
    }
}

fn summarise(results: &SoakResults) {
    let soak::SoakTally { games, actions, refused, fully_checked, .. } = results.tally;
    let unreached: Vec<_> = results.tally.never_reached().collect();
    say(format!("{} of the engine never reached", counted(unreached.len(), "rule")));
    wrapped(&joined(unreached, ", "), 116).iter().for_each(|line| say(format!("  {line}")));
    say(format!("{refused} illegal actions refused, {fully_checked} actions given every check"));
    let failures = paint(if results.failed() == 0 { GOOD } else { BAD }, counted(results.failed() as usize, "failure"));
    let games = counted(games as usize + results.stuck.len(), "game");
    say(format!("{games}, {actions} actions, {failures}"));
}

#[cfg(test)]
mod tests {
    use std::fs;

    use clap::Parser;

    use super::*;
    use crate::run::checks::planted_faults::OffersTooMuch;

    #[derive(Parser)]
    struct Call {
        #[command(flatten)]
        soak: SoakArgs,
    }

    #[test]
    fn a_failure_exits_with_1_and_is_written_beside_an_edited_file() {
        let folder = tempfile::tempdir().unwrap();
        let soak = || {
            let call = Call::parse_from([
                "soak",
                "--games",
                "2",
                "--seed",
                "3",
                "--players",
                "6",
                "--out",
                folder.path().to_str().unwrap(),
            ]);
            assert_eq!(call.soak.execute_on::<OffersTooMuch>().unwrap(), Exit::Failed);
            fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>()
        };
        let written = soak();
        assert_eq!((written.len(), soak().len()), (1, 1));
        fs::write(&written[0], "edited").unwrap();
        assert_eq!(soak().len(), 2);
        assert_eq!(fs::read_to_string(&written[0]).unwrap(), "edited");
    }
}
