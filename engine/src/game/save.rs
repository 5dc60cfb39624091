//! Saving a game as JSON, and opening a save.

use std::fmt;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Game, audit, flow, start};
use crate::prelude::*;

/// The version of the save format that this release writes.
const FORMAT: u32 = 1;

/// A save that cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RestoreError {
    /// The text is cut short, altered, or not a save at all.
    Damaged(String),
    /// A later release wrote it.
    Newer {
        /// Its format version.
        format: u32,
    },
    /// It is well formed, but no game could reach it.
    Impossible(String),
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged(cause) => write!(f, "the save is damaged: {cause}"),
            Self::Newer { format } => {
                write!(f, "the save has format {format}, and this release reads up to format {FORMAT}")
            }
            Self::Impossible(cause) => write!(f, "the save is no possible game: {cause}"),
        }
    }
}

impl std::error::Error for RestoreError {}

#[derive(Deserialize)]
struct Envelope<'a> {
    format: u32,
    #[serde(borrow)]
    checksum: Option<&'a RawValue>,
    #[serde(borrow)]
    game: Option<&'a RawValue>,
}

/// The FNV-1a hash of the game's text without its white space, as a JSON string. It detects accidental damage, but not
/// deliberate forgery.
fn checksum(game: &str) -> String {
    let bytes = game.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let sum = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |sum, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("\"{sum:016x}\"")
}

fn damaged(cause: impl fmt::Display) -> RestoreError {
    RestoreError::Damaged(cause.to_string())
}

/// The game's text, from a save that is exactly as [`Game::save`] wrote it. This spares a second pass over the JSON.
fn game_as_written(save: &str) -> Option<&str> {
    let fields = save.strip_prefix(&format!(r#"{{"format":{FORMAT},"checksum":"#))?.strip_suffix('}')?;
    let (sum, game) = fields.split_once(r#","game":"#)?;
    (sum == checksum(game)).then_some(game)
}

/// The game's text, from a save that may have been indented afresh.
fn game_in_any_layout(save: &str) -> Result<&str, RestoreError> {
    match serde_json::from_str(save.trim_start_matches('\u{feff}')).map_err(damaged)? {
        Envelope { format, .. } if format > FORMAT => Err(RestoreError::Newer { format }),
        Envelope { format: FORMAT, checksum: Some(sum), game: Some(game) } if sum.get() == checksum(game.get()) => {
            Ok(game.get())
        }
        _ => Err(damaged("it does not match its format and checksum")),
    }
}

impl Game {
    /// The whole game, secrets included, as JSON. It may be indented afresh, but not otherwise edited.
    pub fn save(&self) -> String {
        // Every map key in the table is written as a string, so serialising it to JSON cannot fail.
        let game = serde_json::to_string(&self.table).unwrap_or_default();
        format!(r#"{{"format":{FORMAT},"checksum":{},"game":{game}}}"#, checksum(&game))
    }

    /// Opens a save of this release or an earlier one.
    ///
    /// # Errors
    /// The save is damaged, is of a later format, or holds a game that play could not reach.
    pub fn restore(save: &str) -> Result<Game, RestoreError> {
        let game = game_as_written(save).map_or_else(|| game_in_any_layout(save), Ok)?;
        let mut table: Table = serde_json::from_str(game).map_err(damaged)?;
        start::check(&table.agreed).map_err(|error| RestoreError::Impossible(error.reason))?;
        (table.rule_sets, table.ledger) = (table.agreed.rule_sets(), Ledger::counted_on(&table));
        audit::audit(&table).map_err(|it| RestoreError::Impossible(format!("{}: {}", it.field, it.detail)))?;
        table.prompt = flow::asks(&table);
        if table.prompt.is_none() != (table.phase == Phase::GameOver) {
            return Err(RestoreError::Impossible("it neither waits at a prompt nor is over".into()));
        }
        Ok(Game { table })
    }
}
