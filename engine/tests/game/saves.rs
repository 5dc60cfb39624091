//! Saves of every release go on opening, and a damaged or impossible save does not.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use dune_engine::{Game, PromptName, RestoreError, Viewer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::play;

/// The files of `saves/`, which hold one save a line. They are never rewritten: new saves go in a new file.
static KEPT: LazyLock<Vec<String>> = LazyLock::new(|| {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/game/saves")).unwrap();
    let paths: BTreeSet<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
});

/// Steps that are taken as soon as they are put on the stack. No game waits with one pending, so no save holds one.
const NEVER_PENDING: [&str; 7] = [
    "Cancelled",
    "Turn.Begin",
    "Bidding.Deal",
    "Bidding.Sold",
    "Mentat.Victory",
    "Mentat.DefaultVictory",
    "Mentat.NextTurn",
];

/// The moments of which the same is true.
const MOMENTS_NEVER_PENDING: [&str; 18] = [
    "SetupOpens",
    "TurnOpens",
    "StormCardDrawn",
    "FurtherWorm",
    "RowDealt",
    "CardOffered",
    "CardSold",
    "CardUnsold",
    "CardBought",
    "BetweenTurns",
    "ShipmentDeclared",
    "ForcesStirred",
    "Discarded",
    "Orders",
    "StrongholdsWon",
    "LastTurnUnwon",
    "NoSpecialVictory",
    "WonOtherwise",
];

fn kept() -> impl Iterator<Item = &'static str> {
    KEPT.iter().flat_map(|file| file.lines())
}

/// A save of this game text, with the checksum that the format asks for.
fn sealed(game: &str) -> String {
    let bytes = game.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let sum = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!(r#"{{"format":1,"checksum":"{sum:016x}","game":{game}}}"#)
}

fn game_of(save: &str) -> &str {
    save.split_once(r#""game":"#).unwrap().1.strip_suffix('}').unwrap()
}

/// The variants that a save may have in place of the `?` in this step. The error for a wrong one lists them.
fn variants_at(step: Value) -> Vec<String> {
    let error = Game::restore(&sealed(&json!({"steps": [step]}).to_string())).unwrap_err().to_string();
    let listed = error.split_once("unknown variant `?`").map_or("", |(_, expected)| expected);
    listed.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

/// Every step that a save can name, as `Owner.Step`.
fn all_steps() -> BTreeSet<String> {
    let steps_of = |owner: String| match variants_at(json!({&owner: "?"})) {
        steps if steps.is_empty() => vec![owner],
        steps => steps.iter().map(|step| format!("{owner}.{step}")).collect(),
    };
    variants_at(json!("?")).into_iter().flat_map(steps_of).collect()
}

fn pending_steps(save: &str) -> Vec<String> {
    let variant = |value: &Value| value.as_str().or_else(|| Some(value.as_object()?.keys().next()?)).map(str::to_owned);
    let name = |step: &Value| {
        let owner = variant(step).unwrap();
        variant(&step[&owner]).map_or(owner.clone(), |step| format!("{owner}.{step}"))
    };
    let game: Value = serde_json::from_str(game_of(save)).unwrap();
    game["steps"].as_array().into_iter().flatten().map(name).collect()
}

#[test]
fn kept_saves_hold_every_step_that_a_save_can() {
    let pending: BTreeSet<String> = kept().flat_map(pending_steps).collect();
    let moments = MOMENTS_NEVER_PENDING.map(|moment| format!("Moment.{moment}"));
    let never_pending: BTreeSet<String> = NEVER_PENDING.map(str::to_owned).into_iter().chain(moments).collect();
    assert_eq!(&all_steps() - &pending, never_pending);
}

#[test]
fn kept_saves_wait_at_every_prompt() {
    let waiting: BTreeSet<PromptName> =
        kept().filter_map(|save| Game::restore(save).unwrap().prompt()).map(|prompt| prompt.name).collect();
    assert_eq!(waiting, PromptName::all().collect());
}

#[test]
fn kept_saves_open_whole_and_play_to_the_end() {
    assert!(kept().count() >= 134);
    for save in kept() {
        let mut game = Game::restore(save).unwrap();
        assert_eq!(game.save(), save);
        play::play_on(&mut game, 1, 100_000);
        assert!(!game.view(Viewer::Public).winners.is_empty());
    }
}

#[test]
fn a_save_opens_with_a_byte_order_mark_and_fresh_indentation() {
    let save = kept().next().unwrap();
    let retyped = format!("\u{feff}{}\r\n", save.replace(",\"", ",\r\n  \""));
    assert_eq!(Game::restore(&retyped), Game::restore(save));
}

#[test]
fn a_newer_save_says_so() {
    assert_eq!(Game::restore(r#"{"format": 2, "state": []}"#), Err(RestoreError::Newer { format: 2 }));
}

#[test]
fn an_impossible_game_is_refused_despite_its_checksum() {
    let mut game = play::start(0);
    play::play_on(&mut game, 0, 40);
    let save = game.save();
    assert_eq!(sealed(game_of(&save)), save);
    let edits = [
        (r#""reserves":"#, r#""tanks":1,"reserves":"#, "forces"),
        (r#""treachery":["#, r#""treachery":["lasgun","#, "cards"),
        (r#""spice":["#, r#""spice":["shai-hulud","#, "spice cards"),
        (r#""turns":10"#, r#""turns":0"#, "turns"),
        (r#"],"order""#, r#",{"Turn":"End"}],"order""#, "prompt"),
    ];
    for (from, to, cause) in edits {
        let restored = Game::restore(&sealed(&game_of(&save).replacen(from, to, 1)));
        assert!(
            matches!(&restored, Err(RestoreError::Impossible(why)) if why.contains(cause)),
            "{cause}: {:?}",
            restored.err()
        );
    }
}

fn a_kept_save() -> impl Strategy<Value = &'static str> {
    prop::sample::select(kept().collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_truncated_or_altered_save_is_an_error(save in a_kept_save(), at: prop::sample::Index, byte in 0x21..0x7f_u8) {
        let at = at.index(save.len());
        prop_assert!(matches!(Game::restore(&save[..at]), Err(RestoreError::Damaged(_))));
        let altered = format!("{}{}{}", &save[..at], char::from(byte), &save[at + 1..]);
        prop_assert_eq!(Game::restore(&altered).is_ok(), altered == save);
    }

    #[test]
    fn a_forged_number_gives_an_error_or_a_game_that_can_be_shown(save in a_kept_save(), at: prop::sample::Index, number: u8) {
        let game = game_of(save);
        let digits: Vec<usize> = game.match_indices(|letter: char| letter.is_ascii_digit()).map(|(at, _)| at).collect();
        let at = *at.get(&digits);
        if let Ok(mut game) = Game::restore(&sealed(&format!("{}{number}{}", &game[..at], &game[at + 1..]))) {
            prop_assert_eq!(Game::restore(&game.save()), Ok(game.clone()));
            for faction in game.factions() {
                prop_assert_eq!(game.view(faction.into()).prompt, game.prompt());
            }
            while game.let_pass().is_ok() {}
        }
    }
}
