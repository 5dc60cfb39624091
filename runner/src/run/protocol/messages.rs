//! The messages of the line protocol. A reader ignores the keys that it does not know, so a version may gain keys.
//!
//! `#[serde(expecting)]` sets the name by which an error message calls a malformed reply, so that the message does not
//! depend on the name of the Rust type.

use dune_engine::{
    Action, Blind, Card, Draw, Event, Faction, Game, Happening, Leader, Phase, Prompt, Refusal, SpiceCard, Start,
    TechToken, Viewer,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::run::engine::GamePoint;

pub const VERSION: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
pub enum Request {
    Hello { protocol: u32 },
    Start { start: Box<Start> },
    Act { faction: Faction, action: Action },
    LetPass,
    View { viewer: Viewer },
    ViewRules { viewer: Viewer },
    Save,
    Restore { save: Value },
}

/// The answer to `start`, `act`, `let-pass` and `restore`. Rule ids are kept as text, since the other engine may know
/// rules that this release does not.
#[derive(Debug, Serialize, Deserialize)]
#[serde(expecting = "struct Standing")]
pub struct StateReply {
    pub turn: u8,
    pub phase: Phase,
    #[serde(deserialize_with = "Option::deserialize")]
    pub prompt: Option<Prompt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refused: Option<WireRefusal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub applied: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assumed: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub misdeal: Option<Misdeal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unasked: Vec<Unasked>,
}

/// An action that an engine took for a faction by itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unasked {
    pub faction: Faction,
    pub action: Action,
}

impl StateReply {
    /// Our own engine's answer, where it has just had these events.
    pub fn own(game: &Game, events: &[Event], refusal: Option<&Refusal>) -> StateReply {
        let mut applied = Vec::new();
        let mut assumed: Vec<_> = refusal.iter().flat_map(|it| it.questions()).map(|it| it.to_string()).collect();
        for event in events {
            match event.what {
                Happening::Applied(rule) => applied.push(rule.to_string()),
                Happening::Assumed(question) => assumed.push(question.to_string()),
                _ => {}
            }
        }
        let refused = refusal
            .map(|it| WireRefusal { reason: it.to_string(), rules: it.rules().map(|rule| rule.to_string()).collect() });
        let GamePoint { turn, phase, prompt } = GamePoint::of(game);
        let misdeal = game.misdeal().and_then(Misdeal::of);
        StateReply { turn, phase, prompt, refused, applied, assumed, misdeal, unasked: Vec::new() }
    }

    pub fn point(&self) -> GamePoint {
        GamePoint { turn: self.turn, phase: self.phase, prompt: self.prompt }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(expecting = "struct Refusal")]
pub struct WireRefusal {
    pub reason: String,
    #[serde(default)]
    pub rules: Vec<String>,
}

/// An outcome that was not there to be drawn, under its key in the deal.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Misdeal {
    Traitors(Faction, Leader),
    Hands(Faction, Card),
    Treachery(Card),
    Spice(SpiceCard),
    Storm(u8),
    Blind(Blind),
    FaceDancers(Leader),
    Row(Card),
    TechTokens(TechToken),
}

impl Misdeal {
    pub fn of(draw: Draw) -> Option<Misdeal> {
        Some(match draw {
            Draw::Traitor(faction, leader) => Misdeal::Traitors(faction, leader),
            Draw::Hand(faction, card) | Draw::Draft(faction, card) => Misdeal::Hands(faction, card),
            Draw::Treachery(card) => Misdeal::Treachery(card),
            Draw::Spice(card) => Misdeal::Spice(card),
            Draw::Storm(card) => Misdeal::Storm(card),
            Draw::Blind(pick) => Misdeal::Blind(pick),
            Draw::FaceDancer(leader) => Misdeal::FaceDancers(leader),
            Draw::Row(card) => Misdeal::Row(card),
            Draw::TechToken(token) => Misdeal::TechTokens(token),
            _ => return None,
        })
    }
}

impl From<Misdeal> for Draw {
    fn from(misdeal: Misdeal) -> Draw {
        match misdeal {
            Misdeal::Traitors(faction, leader) => Draw::Traitor(faction, leader),
            Misdeal::Hands(faction, card) => Draw::Hand(faction, card),
            Misdeal::Treachery(card) => Draw::Treachery(card),
            Misdeal::Spice(card) => Draw::Spice(card),
            Misdeal::Storm(card) => Draw::Storm(card),
            Misdeal::Blind(pick) => Draw::Blind(pick),
            Misdeal::FaceDancers(leader) => Draw::FaceDancer(leader),
            Misdeal::Row(card) => Draw::Row(card),
            Misdeal::TechTokens(token) => Draw::TechToken(token),
        }
    }
}

/// The answer to `view`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(expecting = "struct Seen")]
pub struct ViewReply<V> {
    pub view: V,
}

/// The answer to `view-rules`: dotted paths, each with a rule that decides it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(expecting = "struct Deciding")]
pub struct ViewRulesReply {
    pub rules: Vec<(String, String)>,
}

/// The answer to `save`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(expecting = "struct Saved")]
pub struct SaveReply {
    pub save: Value,
}

/// The answer to a request that the engine cannot serve.
#[derive(Debug, Serialize, Deserialize)]
pub struct ErrorReply {
    pub error: String,
}

/// The answer to a request that the engine cannot be told.
#[derive(Debug, Deserialize)]
pub struct UnsupportedReply {
    pub unsupported: Value,
}

/// A message as one line, without its line break.
pub fn line(message: &impl Serialize) -> String {
    serde_json::to_string(message).unwrap_or_else(|error| serde_json::json!({ "error": error.to_string() }).to_string())
}
