//! The figures of `docs/reach.md`: `cargo bench --bench reach`, or with `-- N` for the first N positions of bot games.
//!
//! The positions are left in `target/tmp/reach/`, to be tried again by hand.

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    fs,
    path::Path,
    process::{Command, ExitCode},
    time::{Duration, Instant},
};

use dune_engine::{Game, PromptKind, Start, Viewer};
use dune_rules::{
    explore::bots::{BotGame, Dice, Lineup},
    input::text::joined,
    report::style::{say, warn},
    run::{
        player::{ScriptPlayer, Settings},
        suite::Suite,
    },
    scenario::{self, StepKind, Until, format::Shape, write, write_start},
    sources::Sources,
};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const POSITIONS: u64 = 500;
/// The seed of the bot games. `REACH_SEED` gives another.
const SEED: u64 = 1;

fn main() -> ExitCode {
    let count = env::args().skip(1).find_map(|argument| argument.parse().ok()).unwrap_or(POSITIONS);
    let seed = env::var("REACH_SEED").ok().and_then(|seed| seed.parse().ok()).unwrap_or(SEED);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("reach");
    let ended = fs::create_dir_all(&folder).map_err(Box::from).and_then(|()| {
        against_openings(&folder)?;
        of_bot_games(&folder, seed, count)
    });
    ended.inspect_err(|error| warn(format!("error: {error}"))).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// One run of `dune-rules reach`.
struct Trial {
    time: Duration,
    /// None if it found no way.
    steps: Option<usize>,
    is_provisional: bool,
}

fn reach(position: &Path, sources: &Sources) -> Result<Trial> {
    let (opening, began) = (position.with_extension("opening"), Instant::now());
    let output = Command::new(env!("CARGO_BIN_EXE_dune-rules"))
        .arg("reach")
        .arg(position)
        .args(["--force", "--out"])
        .arg(&opening)
        .output()?;
    let (time, said) = (began.elapsed(), String::from_utf8_lossy(&output.stderr));
    if output.status.code() != Some(0) && !said.contains("gave up") {
        return Err(format!("{} arose in a real game, and yet:\n{said}", position.display()).into());
    }
    let written = output.status.success().then(|| scenario::load(&opening, sources).scenario).flatten();
    Ok(Trial { time, steps: written.map(|it| it.steps.len()), is_provisional: said.contains("provisional") })
}

fn position_text(start: &Start, until: &Until, expect: &[String]) -> String {
    let reach = [format!("until: {}", write::until(until))].into_iter().chain(expect.iter().cloned());
    [write_start::start(start), write_start::under("reach", reach)].concat().join("\n") + "\n"
}

/// The item that this share of the others do not exceed.
fn quantile<T: Copy + PartialOrd>(mut items: Vec<T>, share: f64) -> Result<T> {
    items.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
    Ok(*items.get((items.len().saturating_sub(1) as f64 * share).round() as usize).ok_or("nothing was measured")?)
}

/// Asks for the last `expect` of each of the suite's openings, at the point where it stands and from a bare start.
fn against_openings(folder: &Path) -> Result<()> {
    let suite = Suite::open(&[Path::new(env!("CARGO_MANIFEST_DIR")).join("../scenarios/openings")])?;
    let (paths, sources) = (suite.found.files, suite.sources);
    let (mut ratios, mut ours, mut theirs) = (Vec::new(), 0, 0);
    for path in &paths {
        let written = scenario::load(path, &sources).valid().map_err(|mistakes| joined(mistakes, "\n"))?;
        let script = Vec::from_iter(written.inherited.iter().chain(&written.steps));
        let last = script.iter().rposition(|step| matches!(step.kind, StepKind::Expect(_))).ok_or("no `expect`")?;
        let mut start = written.opening.start.clone();
        let mut player =
            ScriptPlayer::start(Settings::quiet(), start.clone(), true).map_err(|error| format!("{error:?}"))?;
        script[..last].iter().try_for_each(|step| player.step(step)).map_err(|fault| format!("{fault:?}"))?;
        let at = player.settled().map_err(|error| error.to_string())?.point();
        let prompt = at.prompt.filter(|prompt| prompt.kind() != PromptKind::PhaseStart);
        let faction = prompt.filter(|it| it.kind() == PromptKind::Decision).and_then(|it| it.factions.iter().next());
        let until = Until { turn: None, phase: Some(at.phase), prompt: prompt.map(|prompt| prompt.name), faction };
        start.deal = Default::default();
        let position = folder.join(path.file_name().ok_or("no name")?);
        fs::write(&position, position_text(&start, &until, &write::step(&script[last].kind)))?;
        // The checks along the way of a hand-written opening are not counted against it.
        let by_hand = 1 + script[..last].iter().filter(|step| !step.asserts()).count();
        match reach(&position, &sources)?.steps {
            Some(steps) => {
                ratios.push(steps as f64 / by_hand as f64);
                (ours, theirs) = (ours + steps, theirs + by_hand);
                if 2 * steps > 3 * by_hand {
                    say(format!("  {steps} steps against {by_hand}: {}", position.display()));
                }
            }
            None => say(format!("  not reached: {}", position.display())),
        }
    }
    let (median, most) = (quantile(ratios.clone(), 0.5)?, quantile(ratios.clone(), 1.0)?);
    say(format!("openings: {} of {} reached, in {ours} steps against {theirs} by hand", ratios.len(), paths.len()));
    say(format!("  ratio of lengths: median {median:.2}, most {most:.2}"));
    Ok(())
}

/// Takes from each bot game the start of one phase, and three to six of its values. Every other position names its turn.
fn of_bot_games(folder: &Path, seed: u64, count: u64) -> Result<()> {
    let (lineup, sources) = (Lineup::new(None, None), Sources::beside(&[folder]).map_err(|error| error.to_string())?);
    let mut trials = Vec::new();
    for number in 1..=count {
        let BotGame { mut start, inputs } = BotGame::play(&lineup, seed, number)?;
        let (mut game, mut phases, mut dice) = (Game::new(&start)?, Vec::new(), Dice::new(seed + 1, number));
        for input in &inputs {
            let prompt = game.prompt().map(|prompt| prompt.kind());
            let is_new = |last: &Game| (last.turn(), last.phase()) != (game.turn(), game.phase());
            if prompt == Some(PromptKind::PhaseStart) && phases.last().is_none_or(is_new) {
                phases.push(game.clone());
            }
            input.on(&mut game)?;
            game.take_events();
        }
        let game = dice.one_of(phases.iter()).ok_or("a game has no phase")?;
        let until =
            Until { turn: (number % 2 == 0).then(|| game.turn()), phase: Some(game.phase()), ..Until::default() };
        let mut blocks = BTreeMap::<Viewer, Vec<String>>::new();
        for (viewer, path, value) in sample(game, 3 + dice.below(4), &mut dice) {
            blocks.entry(viewer).or_default().push(format!("{path}: {}", write::flow(&value, &Shape::Views)));
        }
        let blocks = blocks.into_iter().map(|(viewer, values)| format!("{viewer}: {{{}}}", values.join(", ")));
        start.seed = None;
        let position = folder.join(format!("bots-{number:03}.yaml"));
        fs::write(&position, position_text(&start, &until, &write_start::under("expect", blocks)))?;
        let trial = reach(&position, &sources)?;
        if trial.steps.is_none() {
            say(format!("  not reached: {}", position.display()));
        }
        trials.push(trial);
    }
    let steps = Vec::from_iter(trials.iter().filter_map(|trial| trial.steps));
    let times = Vec::from_iter(trials.iter().map(|trial| trial.time.as_secs_f64()));
    let provisional = trials.iter().filter(|trial| trial.is_provisional).count();
    say(format!("bot games: {} of {count} reached, {provisional} of them provisional", steps.len()));
    say(format!(
        "  seconds, failures included: median {:.2}, 90th percentile {:.2}",
        quantile(times.clone(), 0.5)?,
        quantile(times, 0.9)?
    ));
    say(format!("  steps: median {}, most {}", quantile(steps.clone(), 0.5)?, quantile(steps, 1.0)?));
    Ok(())
}

/// So many different values: each of a kind drawn evenly among the top-level paths and the fields of a faction, then drawn
/// evenly within that kind. What is hidden, absent, or an empty list or a 0 other than a hand or a purse, is never drawn.
fn sample(game: &Game, count: usize, dice: &mut Dice) -> Vec<(Viewer, String, Value)> {
    let mut kinds = BTreeMap::<String, Vec<(Viewer, String, Value)>>::new();
    let public = json!(game.view(Viewer::Public));
    let own = game.factions().iter().map(|it| (it.into(), json!(game.view(it.into()))["factions"][it.id()].take()));
    for (viewer, view) in [(Viewer::Public, public)].into_iter().chain(own) {
        for (kind, value) in view.as_object().into_iter().flatten() {
            if !["turn", "phase", "prompt", "factions", "may"].contains(&kind.as_str()) {
                leaves(kind.clone(), value, &mut |path, value| {
                    kinds.entry(kind.clone()).or_default().push((viewer, path, value))
                });
            }
        }
    }
    let mut kinds = Vec::from_iter(kinds.into_values());
    let mut sampled = Vec::new();
    while sampled.len() < count && !kinds.is_empty() {
        let kind = dice.below(kinds.len());
        let index = dice.below(kinds[kind].len());
        sampled.push(kinds[kind].remove(index));
        kinds.retain(|values| !values.is_empty());
    }
    sampled
}

fn leaves(path: String, value: &Value, found: &mut impl FnMut(String, Value)) {
    let is_forces =
        |parts: &serde_json::Map<_, _>| ["regular", "elite", "advisors"].iter().any(|key| parts.contains_key(*key));
    let is_empty =
        [json!([]), json!(0), json!(0.0), json!(false)].contains(value) && !["spice", "hand"].contains(&path.as_str());
    match value {
        Value::Object(parts) if !is_forces(parts) => {
            parts.iter().for_each(|(key, part)| leaves(format!("{path}.{key}"), part, found))
        }
        _ if is_empty || value.is_null() || *value == "hidden" => {}
        _ => found(path, value.clone()),
    }
}
