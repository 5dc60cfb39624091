//! What a Truthtrance asks.

use dune_engine::{Claim, Truthtrance};

use super::words::{self, listed, territory, traitor_card};
use crate::input::text::{on_one_line, printable};

const FACE_DANCER: &str = "one of your unrevealed Face Dancers";

/// The question of a Truthtrance, as it is put.
pub fn question_of(asked: &Truthtrance) -> String {
    match (&asked.whether, &asked.text) {
        (Some(Claim::Traitor(leader)), _) => format!("Is {} your traitor?", traitor_card(*leader)),
        (Some(Claim::FaceDancer(card)), _) => format!("Is {} {FACE_DANCER}?", traitor_card(*card)),
        (Some(Claim::Holds(kind)), _) => format!("Do you hold {}?", words::kind(*kind)),
        (Some(Claim::SpiceAtLeast(spice)), _) => format!("Do you have at least {spice} spice?"),
        (Some(promise), _) if let Some(deed) = promised(promise) => format!("Will you {deed}?"),
        (Some(other), _) => format!("Is it true that {}?", claim(other)),
        (None, text) => printable(&on_one_line(text.as_deref().unwrap_or_default())).into_owned(),
    }
}

fn promised(claim: &Claim) -> Option<String> {
    Some(match claim {
        Claim::WillPlay(kind) => format!("play {} in this battle", words::kind(*kind)),
        Claim::WillClaimCharity(true) => "claim charity this turn".into(),
        Claim::WillClaimCharity(false) => "go without charity this turn".into(),
        Claim::WillShipTo(to) => format!("ship to {} this turn", territory(*to)),
        _ => return None,
    })
}

/// A claim as a statement. One that combines others is in brackets where it is itself a part.
fn claim(asked: &Claim) -> String {
    let part = |part: &Claim| match part {
        Claim::All(_) | Claim::Any(_) => format!("({})", claim(part)),
        _ => claim(part),
    };
    match asked {
        Claim::Traitor(leader) => format!("{} is your traitor", traitor_card(*leader)),
        Claim::FaceDancer(card) => format!("{} is {FACE_DANCER}", traitor_card(*card)),
        Claim::Holds(kind) => format!("you hold {}", words::kind(*kind)),
        Claim::SpiceAtLeast(spice) => format!("you have at least {spice} spice"),
        Claim::All(parts) => listed(parts.iter().map(part), "and"),
        Claim::Any(parts) => listed(parts.iter().map(part), "or"),
        Claim::Not(denied) => match &**denied {
            Claim::Traitor(leader) => format!("{} is not your traitor", traitor_card(*leader)),
            Claim::FaceDancer(card) => format!("{} is not {FACE_DANCER}", traitor_card(*card)),
            Claim::Holds(kind) => format!("you do not hold {}", words::kind(*kind)),
            Claim::SpiceAtLeast(spice) => format!("you have less than {spice} spice"),
            other => format!("it is not so that ({})", claim(other)),
        },
        _ => promised(asked).map_or("`something else` is so".into(), |deed| format!("you will {deed}")),
    }
}
