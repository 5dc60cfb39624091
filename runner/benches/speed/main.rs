//! The figures of `docs/performance.md`: `cargo bench --bench speed`, or with `-- FOLDER` for the games of those scenarios.

mod games;
mod process;
mod scaling;

use std::{
    env,
    error::Error,
    hint::black_box,
    path::{Path, PathBuf},
    process::ExitCode,
    time::{Duration, Instant},
};

use dune_engine::Game;
use dune_rules::{
    explore::bots::{BotGame, GameInput},
    report::style::{say, warn},
};
use process::Cost;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SHORT_SCENARIO: &str = "scenarios/22-cards/weather-control-sets-zero-to-ten.yaml";
const BOT_GAMES: u64 = 200;
const SOAK_GAMES: u32 = 1000;
const REPLAY_TIME: Duration = Duration::from_secs(3);

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let ended = match &arguments[..] {
        [flag, call @ ..] if flag == process::METER => process::meter(call),
        [] => measure(None),
        [folder] => measure(Some(folder.into())),
        _ => Err("give one folder of scenarios, or none".into()),
    };
    ended.inspect_err(|error| warn(format!("error: {error}"))).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn measure(folder: Option<PathBuf>) -> Result<()> {
    // Cargo starts a benchmark in its crate, and people name folders from the workspace.
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))?;
    let games = folder.as_deref().map_or_else(|| games::of_bots(BOT_GAMES), games::of_scenarios)?;
    replay(&games)?;

    say(format!("one short scenario: {}", Cost::median(51, &["run", SHORT_SCENARIO])?));

    let suite = folder.unwrap_or("scenarios".into());
    let cost = Cost::median(5, &["run", &suite.to_string_lossy()])?;
    let cases: f64 = cost.last_line.split(' ').next().unwrap_or_default().parse()?;
    let [wall, cpu] = [cost.wall, cost.cpu].map(|time| time.as_secs_f64() * 1000.0 / cases);
    say(format!("{}: {wall:.2} s for each 1,000 cases ({cpu:.2} s of CPU)\n  {cases} cases: {cost}", suite.display()));

    let cost = Cost::median(3, &["soak", "--players", "6", "--game", "advanced", "--games", &SOAK_GAMES.to_string()])?;
    let [wall, cpu] = [cost.wall, cost.cpu].map(|time| f64::from(SOAK_GAMES) / time.as_secs_f64());
    say(format!("soak: {wall:.0} games a second ({cpu:.0} a second of CPU)\n  {}: {cost}", cost.last_line));

    scaling::more_files(&suite)?;
    scaling::longer_script()
}

/// Starts and plays every game, again and again. Windows that go by take time and are not counted.
fn replay(games: &[BotGame]) -> Result<()> {
    let inputs = || games.iter().flat_map(|game| &game.inputs);
    let actions = inputs().filter(|input| matches!(input, GameInput::Act(..))).count();
    let (began, cpu_before, mut rounds) = (Instant::now(), process::own_cpu()?, 0);
    while began.elapsed() < REPLAY_TIME {
        for BotGame { start, inputs } in games {
            let mut game = Game::new(start)?;
            inputs.iter().try_for_each(|input| input.on(&mut game))?;
            black_box(game.take_events());
        }
        rounds += 1;
    }
    let [wall, cpu] =
        [began.elapsed(), process::own_cpu()? - cpu_before].map(|time| (rounds * actions) as f64 / time.as_secs_f64());
    say(format!("engine alone: {wall:.0} actions a second ({cpu:.0} a second of CPU)"));
    say(format!("  {} games, {actions} actions, {} prompts that go by", games.len(), inputs().count() - actions));
    Ok(())
}
