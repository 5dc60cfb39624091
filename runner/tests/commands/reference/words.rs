//! The manual's words for what the engine declares: values, kinds of prompt, and whom a prompt names.

use std::fmt::Display;

use dune_engine::{PromptKind, PromptName, forms::Named};
use dune_rules::scenario::format::{Map, Shape};

pub fn code(word: impl Display) -> String {
    format!("`{word}`")
}

/// Words for a value. A list of a few names is spelt out, and the keys of a map are left to a table.
pub fn value(shape: &Shape) -> String {
    match shape {
        Shape::Either(shapes) => shapes.iter().map(value).collect::<Vec<_>>().join(" or "),
        Shape::List(item) => format!("a list, each {}", value(item)),
        Shape::Name(_) if shape.words().len() <= 8 => {
            shape.words().into_iter().map(code).collect::<Vec<_>>().join(" or ")
        }
        Shape::Number(..) => "a whole number".into(),
        Shape::Forces => "[forces](file.md#values)".into(),
        Shape::Place => "[a place](file.md#values)".into(),
        Shape::Claim(_) => "a claim".into(),
        Shape::Map(Map { fields: [], others: Some((key, entry)), .. }) => {
            format!("a map from {} to {}", value(key), value(entry))
        }
        Shape::Map(_) => "a map".into(),
        _ => shape.wanted(),
    }
}

pub fn kind(name: PromptName) -> &'static str {
    match name.kind() {
        PromptKind::Decision => "decision",
        PromptKind::Window => "window",
        _ => "the start of a phase",
    }
}

pub fn is_cancel(name: &PromptName) -> bool {
    matches!(name, PromptName::Cancel(_))
}

pub fn whom(named: Named) -> String {
    match named {
        Named::Nobody => "nobody".into(),
        Named::Everyone => "everyone".into(),
        Named::Only(faction) => code(faction),
        Named::AllBut(faction) => format!("all but `{faction}`"),
        Named::AllianceOf(faction) => format!("`{faction}` and its allies"),
        Named::AllyOf(faction) => format!("an ally of `{faction}`"),
        Named::OneAtATime(factions) => factions.iter().map(code).collect::<Vec<_>>().join(", then "),
        Named::WhoSaid(verb) => format!("whoever said `{verb}`"),
        Named::AllButWhoSaid(verb) => format!("all but whoever said `{verb}`"),
        Named::AllButTheDiscarder => "all but whoever discarded, or everyone if several did".into(),
        Named::Asked => "whoever is asked".into(),
        Named::WhoseTurn => "the faction whose turn it is (`queue.current`)".into(),
        Named::YetToBeDone => "all who have yet to say `done`".into(),
        Named::InTurnOrYetToBeDone => {
            format!("in Advanced, {}; in Basic, {}", whom(Named::WhoseTurn), whom(Named::YetToBeDone))
        }
        Named::YetToKeepATraitor => "all who have yet to keep one, and never `harkonnen`".into(),
        Named::Dialers => "until each has dialed, the sides of the game's last battle, or before any the two whose \
                           circles are on either side of Storm Start"
            .into(),
        Named::Bidders => "the next to bid, or in a Silent auction all who have yet to".into(),
        Named::Sides => "both sides".into(),
        Named::SidesAndAlly(faction) => format!("both sides, and `{faction}` if its ally is one"),
        Named::OpponentOf(faction) => format!("the side against `{faction}` or its ally"),
        Named::YetToPlan => "the sides that have yet to plan, but first `battle.watched` alone".into(),
        Named::SidesWithLateCards => {
            "both sides if Richese is seated, else the Tooth's; in a Mirror Weapon's own, its side".into()
        }
        Named::SideWielding(card) => format!("that side, whose weapon is or copies `{card}`"),
        Named::SidesYetToCount => "each side whose dial fits several counts, until it has named one".into(),
        Named::Winner => "the winner (`battle.winner`)".into(),
    }
}
