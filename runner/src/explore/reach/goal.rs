//! The position that is sought, and how far a game is from it.

use dune_engine::{Ability, Card, Faction, Forces, Game, Leader, Phase, PromptName, Spice, Territory};
use serde_json::Value;

use super::want::{Want, less};
use crate::{
    run::engine::RunningGame,
    scenario::{Expected, Until, format::Shape, view::ViewValue},
};

/// What any wrong value costs, however near it is. A step of the script costs [`STEP_COST`].
pub const WRONG_VALUE: u32 = 100;
pub const STEP_COST: u32 = 3;

/// A point of the game, with the values that must hold there.
#[derive(Clone)]
pub struct Goal<'a> {
    pub until: Until,
    pub expected: &'a [Expected],
    /// What each of `expected` asks for.
    pub wants: Vec<Want>,
    /// Whether any point of the turn at which `until` holds will do. Otherwise it must be the first.
    pub takes_any_point: bool,
}

/// What a game holds at one expected path.
#[derive(Clone)]
pub struct Reading {
    pub actual: ViewValue,
    /// 0 if it is the expected value, and otherwise more the further it is from it.
    pub miss: u32,
}

impl<'a> Goal<'a> {
    pub fn new(until: Until, expected: &'a [Expected]) -> Self {
        let wants = expected.iter().map(Want::of).collect();
        Goal { until, expected, wants, takes_any_point: expected.iter().any(is_about_business_in_hand) }
    }

    /// The turn in which the position must stand, if that is given.
    pub fn turn(&self) -> Option<u8> {
        let expected =
            || self.wants.iter().find_map(|want| if let Want::Turn(turn) = want { Some(*turn) } else { None });
        self.until.turn.or_else(expected)
    }

    /// The phase that `until` names, or that of its prompt.
    pub fn named_phase(&self) -> Option<Phase> {
        self.until.phase.or(self.until.prompt.and_then(phase_of))
    }

    /// The phase in which the position stands, as far as `until` tells. A turn alone first holds as that turn opens.
    pub fn phase(&self) -> Option<Phase> {
        let is_a_turn_alone = self.until.prompt.is_none() && self.until.faction.is_none() && !self.takes_any_point;
        let first = if self.until.turn == Some(0) { Phase::Forces } else { Phase::Storm };
        self.named_phase().or(is_a_turn_alone.then_some(first))
    }

    /// Each expected value, as this game has it.
    pub fn read(&self, game: &Game) -> Vec<Reading> {
        let mut readings = Vec::with_capacity(self.expected.len());
        for block in self.expected.chunk_by(|one, other| one.viewer == other.viewer) {
            let paths: Vec<_> = block.iter().map(|expected| &expected.path).collect();
            let view = game.view_with(block[0].viewer, &paths).ok();
            readings.extend(block.iter().map(|expected| {
                let actual = view.as_ref().map_or(ViewValue(Value::Null), |view| view.read(&expected.path));
                let actual = actual.canonical(&expected.path);
                let is_met = expected.value.is_met_by(&actual, &expected.path);
                Reading { miss: if is_met { 0 } else { WRONG_VALUE + distance(expected, &actual) }, actual }
            }));
        }
        readings
    }

    /// The spice that a faction must have, if that is given.
    pub fn spice_of(&self, faction: Faction) -> Option<Spice> {
        self.wants.iter().find_map(|want| match *want {
            Want::Spice(own, spice) if own == faction => Some(spice),
            _ => None,
        })
    }

    /// Whether the position has this among the Face Dancers, face up or not.
    pub fn wants_face_dancer(&self, card: Leader) -> bool {
        let lists_it = |want: &Want| matches!(want, Want::FaceDancers(_, all) | Want::RevealedFaceDancers(_, all) if all.contains(card));
        self.wants.iter().any(lists_it)
    }

    /// Whether the position has this card in this faction's hand.
    pub fn wants_card(&self, faction: Faction, card: Card) -> bool {
        self.wants.iter().any(|want| matches!(want, Want::Hand(own, cards) if *own == faction && cards.contains(&card)))
    }

    /// Whether the position says anything of a hand or a cache.
    pub fn names_cards(&self) -> bool {
        self.wants.iter().any(|want| matches!(want, Want::Hand(..) | Want::HandSize(..) | Want::Cache(..)))
    }

    /// Whether the position says what this faction has in this territory.
    pub fn names_forces(&self, faction: Faction, territory: Territory) -> bool {
        self.wants.iter().any(|want| match *want {
            Want::ForcesAt(own, location, _) => own == faction && location.territory() == territory,
            Want::NothingAt(location) => location.territory() == territory,
            _ => false,
        })
    }

    /// Whether the position says anything of this territory.
    pub fn names(&self, territory: Territory) -> bool {
        self.wants.iter().any(|want| match *want {
            Want::ForcesAt(_, location, _)
            | Want::SpiceAt(location, _)
            | Want::NothingAt(location)
            | Want::TokenAt(_, location) => location.territory() == territory,
            _ => false,
        })
    }

    /// Whether the position names a value of this faction's, other than its forces in some territory.
    pub fn names_faction(&self, faction: Faction) -> bool {
        self.expected.iter().any(|expected| matches!(expected.path.0[..], ["factions", id, ..] if id == faction.id()))
    }
}

/// Whether the value is one of an auction, a battle or the like, which a phase does not have as it opens.
fn is_about_business_in_hand(expected: &Expected) -> bool {
    let value = &expected.value;
    !value.0.is_null()
        && match expected.path.0[..] {
            ["auction" | "battle" | "queue" | "prompt", ..] | ["factions", _, "storm-dial" | "sealed-bid" | "may"] => {
                true
            }
            ["factions", _, "revival-limit" | "revival-offer", ..] => !value.is_hidden(),
            ["factions", _, "card-choices"] => value.0.as_array().is_some_and(|cards| !cards.is_empty()),
            ["tech-income"] => value.0 != 0,
            _ => false,
        }
}

/// How much work a wrong value is likely to need, beyond [`WRONG_VALUE`].
fn distance(expected: &Expected, actual: &ViewValue) -> u32 {
    if let Some(Shape::Forces) = expected.path.shape()
        && let Some((wanted, found)) = expected.value.typed::<Forces>().zip(actual.typed::<Forces>())
    {
        return 12 * u32::from((wanted - found).total()) + 13 * u32::from((found - wanted).total());
    }
    match (&expected.value.0, &actual.0) {
        // Any cards to choose from are nearer than none, since they can be renamed.
        (Value::Array(wanted), Value::Array(found))
            if found.is_empty() && expected.path.0.ends_with(&["card-choices"]) =>
        {
            90 * (1 + wanted.len() as u32)
        }
        (Value::Array(wanted), Value::Array(found)) if !expected.path.is_ordered() => {
            // To have one item in the place of another is no more work than to add one, or to take one away.
            let (lacking, spare) = (less(wanted, found).len(), less(found, wanted).len());
            (70 * lacking.max(spare) + 10 * lacking.min(spare)) as u32
        }
        (Value::Number(wanted), Value::Number(found)) => {
            let (wanted, found) = (wanted.as_u64().unwrap_or(0), found.as_u64().unwrap_or(0));
            let gap = wanted.abs_diff(found).min(1000) as u32;
            match expected.path.0[..] {
                ["storm"] => 0,
                // Once a token has been triggered, its holder only has to win or lose others.
                ["tech-income"] if found == 0 => 90,
                // Any amount of spice can be given away in one step.
                ["factions", _, "spice"] if found > wanted => 0,
                [.., "spice" | "bribes"] => 6 * gap,
                // Too many is told from too few, since the way to a number may lead past it.
                [.., "hand-size" | "size"] => 40 * gap + u32::from(found > wanted),
                _ => 12 * gap + u32::from(found > wanted),
            }
        }
        // A wrong value can be changed, but one that is not there needs its auction or battle first.
        _ if actual.0.is_null() || actual.is_hidden() => 90,
        _ => 60,
    }
}

/// The phase in which a prompt opens. None for one that may open in several, or that is not listed here.
fn phase_of(prompt: PromptName) -> Option<Phase> {
    use {Ability as A, PromptName as P};
    Some(match prompt {
        P::Predict => Phase::Prediction,
        P::KeepTraitor => Phase::Traitors,
        P::Place | P::KeepCard => Phase::Forces,
        P::Dial | P::StormCards | P::JubbaCloak | P::StormLosses | P::WeatherControl => Phase::Storm,
        P::MoveStronghold | P::PlaceStronghold | P::Cancel(A::IxianStronghold) => Phase::Storm,
        P::Thumper | P::Harvester => Phase::SpiceBlow,
        P::SendWorm | P::Nexus | P::Ride | P::Cancel(A::WormImmunity | A::ExtraWorm | A::WormRide) => Phase::SpiceBlow,
        P::Charity => Phase::Charity,
        P::BlackMarket | P::CacheAuction | P::Offer | P::Bid | P::Unsold | P::Cancel(A::BonusCard) => Phase::Bidding,
        P::PutBack | P::Technology | P::ReplaceCard => Phase::Bidding,
        P::Cancel(A::IxianBidding | A::IxianTechnology | A::IxianAllyCard) => Phase::Bidding,
        P::Revival | P::StopRevival | P::Cancel(A::TleilaxuEarlyRevival | A::Ghola) => Phase::Revival,
        P::Cancel(A::TleilaxuLimit | A::TleilaxuPrice | A::TleilaxuPayment) => Phase::Revival,
        P::Cancel(A::IxianMovement) => Phase::Shipment,
        P::GuildTiming | P::Shipment | P::StopShipment | P::Intrusion | P::Accompany | P::Baliset => Phase::Shipment,
        P::Fight | P::Voice | P::Prescience | P::Disclose | P::SeePlan | P::Plan | P::LateCards | P::StoneBurner => {
            Phase::Battle
        }
        P::ReplaceCyborgs | P::TakeToken | P::FaceDance | P::Cancel(A::IxianCyborgs | A::IxianSuboids) => Phase::Battle,
        P::Undialed | P::CallTraitor | P::Aggressor | P::BattleLosses | P::Discard | P::Capture | P::Captive => {
            Phase::Battle
        }
        P::Audit | P::BuyOffAudit | P::Cancel(A::Voice | A::Prescience | A::KwisatzHaderach | A::Capture) => {
            Phase::Battle
        }
        P::Cancel(A::Sardaukar | A::Fedaykin | A::FreeSupport | A::AllyTraitor | A::ChoamSupport | A::ChoamAuditor) => {
            Phase::Battle
        }
        P::Inflation | P::ExchangeFaceDancer | P::Cancel(A::TleilaxuFaceDancer) => Phase::Mentat,
        _ => return None,
    })
}
