//! One value of a position, in the terms in which a gadget can work towards it.

use dune_engine::{
    Card, Faction, Forces, KwisatzHaderach, Leader, Location, Revivable, Sector, Set, Spice, TechToken, Victory, Viewer,
};
use serde::de::DeserializeOwned;

use crate::scenario::Expected;

/// What an expected value asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Want {
    Spice(Faction, Spice),
    Bribes(Faction, Spice),
    SpiceAt(Location, Spice),
    ForcesAt(Faction, Location, Forces),
    /// Neither forces nor spice.
    NothingAt(Location),
    Reserves(Faction, Forces),
    Tanks(Faction, Forces),
    BattleLosses(Faction, u8),
    KwisatzHaderach(Faction, KwisatzHaderach),
    Hand(Faction, Vec<Card>),
    HandSize(Faction, usize),
    Cache(Faction, Vec<Card>),
    /// The cards from which it is choosing one, to keep or to put back.
    CardChoices(Faction, Vec<Card>),
    TopDiscard(Card),
    Discards(Vec<Card>),
    DiscardCount(usize),
    Leaders(Faction, Set<Leader>),
    DeadLeaders(Faction, Set<Leader>),
    FaceDownLeaders(Faction, Set<Leader>),
    Captives(Faction, Set<Leader>),
    Traitors(Faction, Set<Leader>),
    FaceDancers(Faction, Set<Leader>),
    RevealedFaceDancers(Faction, Set<Leader>),
    Gholas(Faction, Set<Leader>),
    RevivalLimit(Faction, u8),
    /// The leader for whose revival the Tleilaxu have named a price to this faction.
    OfferedLeader(Faction, Revivable),
    OfferedPrice(Faction, Spice),
    TechTokens(Faction, Set<TechToken>),
    TechIncome(Spice),
    /// Where the Hidden Mobile Stronghold points.
    MobileStronghold(Location),
    WaitingSandtrout,
    Allies(Faction, Set<Faction>),
    PredictedWinner(Faction, Faction),
    PredictedTurn(Faction, u8),
    TokenAt(Faction, Location),
    TokenValue(Faction, u8),
    LastToken(Faction, u8),
    Storm(Sector),
    NextStorm(u8),
    /// Something that follows from storm order.
    Order,
    FallenWall,
    /// A card on a spice pile, or the next to be drawn.
    SpiceCards,
    /// A part of the battle at hand.
    Battle,
    /// The card on offer, as this viewer sees it.
    CardOnOffer(Viewer, Card),
    StandingBid(Spice),
    Bidder(Faction),
    /// How many cards of the row are still to be offered.
    CardsLeft(usize),
    ShownBid(Faction, Spice),
    ShownSpice(Faction, Spice),
    Winners(Set<Faction>),
    Victory(Victory),
    Turn(u8),
    /// A value with no gadget of its own.
    Other,
}

impl Want {
    pub fn of(expected: &Expected) -> Want {
        Want::typed(expected).unwrap_or(Want::Other)
    }

    fn typed(expected: &Expected) -> Option<Want> {
        Some(match expected.path.0[..] {
            _ if expected.value.is_hidden() => Want::Other,
            ["factions", faction, ref field @ ..] => return Want::of_faction(faction.parse().ok()?, field, expected),
            ["board", place] => Want::NothingAt(place.parse().ok()?),
            ["board", place, "spice"] => Want::SpiceAt(place.parse().ok()?, value(expected)?),
            ["board", place, faction] => Want::ForcesAt(faction.parse().ok()?, place.parse().ok()?, value(expected)?),
            ["discards", "treachery"] => Want::TopDiscard(value(expected)?),
            ["discards", "treachery-cards"] => Want::Discards(value(expected)?),
            ["discards", "size"] => Want::DiscardCount(value(expected)?),
            ["discards", _] | ["next-spice"] => Want::SpiceCards,
            ["sandtrout"] if expected.value.0 == "waiting" => Want::WaitingSandtrout,
            ["mobile-stronghold"] => Want::MobileStronghold(value(expected)?),
            ["tech-income"] => Want::TechIncome(value(expected)?),
            ["storm"] => Want::Storm(value(expected)?),
            ["next-storm"] => Want::NextStorm(value(expected)?),
            ["order" | "queue" | "prompt", ..] => Want::Order,
            ["shield-wall"] if expected.value.0 == "destroyed" => Want::FallenWall,
            ["battle", _, ..] => Want::Battle,
            ["auction", "card"] => Want::CardOnOffer(expected.viewer, value(expected)?),
            ["auction", "bid"] => Want::StandingBid(value(expected)?),
            ["auction", "bidder"] => Want::Bidder(value(expected)?),
            ["auction", "remaining"] => Want::CardsLeft(value(expected)?),
            ["winners"] => Want::Winners(value(expected)?),
            ["victory"] => Want::Victory(value(expected)?),
            ["turn"] => Want::Turn(value(expected)?),
            _ => Want::Other,
        })
    }

    fn of_faction(faction: Faction, field: &[&str], expected: &Expected) -> Option<Want> {
        Some(match field {
            ["spice"] => Want::Spice(faction, value(expected)?),
            ["bribes"] => Want::Bribes(faction, value(expected)?),
            ["reserves"] => Want::Reserves(faction, value(expected)?),
            ["tanks"] => Want::Tanks(faction, value(expected)?),
            ["battle-losses"] => Want::BattleLosses(faction, value(expected)?),
            ["kwisatz-haderach"] => Want::KwisatzHaderach(faction, value(expected)?),
            ["hand"] => Want::Hand(faction, value(expected)?),
            ["hand-size"] => Want::HandSize(faction, value(expected)?),
            ["cache"] => Want::Cache(faction, value(expected)?),
            ["leaders"] => Want::Leaders(faction, value(expected)?),
            ["dead-leaders"] => Want::DeadLeaders(faction, value(expected)?),
            ["face-down-leaders"] => Want::FaceDownLeaders(faction, value(expected)?),
            ["captives"] => Want::Captives(faction, value(expected)?),
            ["traitors"] => Want::Traitors(faction, value(expected)?),
            ["card-choices"] => Want::CardChoices(faction, value(expected)?),
            ["face-dancers"] => Want::FaceDancers(faction, value(expected)?),
            ["revealed-face-dancers"] => Want::RevealedFaceDancers(faction, value(expected)?),
            ["gholas"] => Want::Gholas(faction, value(expected)?),
            ["revival-limit"] => Want::RevivalLimit(faction, value(expected)?),
            ["revival-offer", "leader"] => Want::OfferedLeader(faction, value(expected)?),
            ["revival-offer", "spice"] => Want::OfferedPrice(faction, value(expected)?),
            ["tech-tokens"] => Want::TechTokens(faction, value(expected)?),
            ["ally"] => Want::Allies(faction, value::<Option<Faction>>(expected)?.into_iter().collect()),
            ["allies"] => Want::Allies(faction, value(expected)?),
            ["prediction", "faction"] => Want::PredictedWinner(faction, value(expected)?),
            ["prediction", "turn"] => Want::PredictedTurn(faction, value(expected)?),
            ["no-field", "at"] => Want::TokenAt(faction, value(expected)?),
            ["no-field", "value"] => Want::TokenValue(faction, value(expected)?),
            ["last-no-field"] => Want::LastToken(faction, value(expected)?),
            ["shown-bid" | "sealed-bid"] => Want::ShownBid(faction, value(expected)?),
            ["shown-spice"] => Want::ShownSpice(faction, value(expected)?),
            _ => Want::Other,
        })
    }
}

fn value<T: DeserializeOwned>(expected: &Expected) -> Option<T> {
    expected.value.typed()
}

/// The items of `whole` that are left when those of `part` are taken out, copies counted.
pub fn less<T: Clone + PartialEq>(whole: &[T], part: &[T]) -> Vec<T> {
    let mut left = whole.to_vec();
    for item in part {
        if let Some(index) = left.iter().position(|other| other == item) {
            left.remove(index);
        }
    }
    left
}
