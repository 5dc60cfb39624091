//! The paths of a view. At any of them `none` and `hidden` may be expected in place of the shape given.

use super::{
    COUNT, Map, NONE, SPICE,
    Shape::{self, Either, Faction, Forces, List, Name, Number, Place},
    names::*,
    optional as path,
    verbs::{PLAN, PREDICTION, VOICE},
};

/// What may be expected at any path.
pub const NO_VALUE: Shape = Either(&[NONE, Name(&HIDDEN)]);
pub const VIEWER: Shape = Either(&[Name(&PUBLIC), Faction]);

/// The viewer that `word` stands for, however it is spelt.
pub fn viewer_named(word: &str) -> Option<dune_engine::Viewer> {
    PUBLIC.id_of(word).or(FACTIONS.id_of(word))?.parse().ok()
}

const FACTION_LIST: Shape = List(&Faction);
const CARD_LIST: Shape = List(&Name(&CARDS));
const LEADER_LIST: Shape = List(&Name(&LEADERS));
const SPICE_CARD: Shape = Name(&SPICE_CARDS);

pub static VIEW: Map = Map::of(&[
    path("turn", COUNT, "The turn; set-up is turn 0."),
    path("phase", Name(&PHASES), "The phase."),
    path("prompt", Shape::Map(&PROMPT), "What the game waits for."),
    path("storm", Number(0, 18), "The storm's sector."),
    path("next-storm", COUNT, "The storm card that someone may have foreseen."),
    path("next-spice", SPICE_CARD, "The spice card that someone may have foreseen."),
    path("order", FACTION_LIST, "Storm order, First Player first."),
    path("queue", Shape::Map(&QUEUE), "The ordered turns in progress."),
    path(
        "board",
        Shape::Map(&Map::keyed(Place, Shape::Map(&PLACE))),
        "Forces and spice; a territory sums its sectors.",
    ),
    path("shield-wall", Name(&SHIELD_WALL), "Whether the Shield Wall stands."),
    path("inflation", Name(&INFLATIONS), "The side of the Inflation token that is up."),
    path("discards", Shape::Map(&DISCARDS), "The discard piles."),
    path("truthtrance", Shape::Map(&TRUTHTRANCE), "The latest question of this turn."),
    path("auction", Shape::Map(&AUCTION), "The auction in progress."),
    path("battle", Shape::Map(&BATTLE), "The battle in progress, else the last of this turn."),
    path("winners", FACTION_LIST, "Who has won."),
    path("victory", Name(&VICTORIES), "How they won."),
    path("factions", Shape::Map(&Map::keyed(Faction, Shape::Map(&FACTION))), "What each faction has."),
]);

static PROMPT: Map = Map::of(&[
    path("name", Name(&PROMPTS), "Which prompt it is."),
    path("factions", FACTION_LIST, "Who has yet to answer."),
]);

static QUEUE: Map = Map::of(&[
    path("done", FACTION_LIST, "The turns taken, in order."),
    path("current", Faction, "Whose turn it is."),
    path("waiting", FACTION_LIST, "The turns to come, in order."),
]);

static PLACE: Map =
    Map { fields: &[path("spice", SPICE, "The spice lying there.")], others: Some((Faction, Forces)), bare: false };

static DISCARDS: Map = Map::of(&[
    path("treachery", Name(&CARDS), "The top treachery discard."),
    path("size", COUNT, "The number of treachery discards."),
    path("spice-a", SPICE_CARD, "The top card of spice pile A, the only pile in Basic."),
    path("spice-b", SPICE_CARD, "The top card of spice pile B."),
    path("spice-cards", List(&SPICE_CARD), "Every discarded spice card, of both piles."),
]);

static TRUTHTRANCE: Map = Map::of(&[
    path("asker", Faction, "Who played the card."),
    path("asked", Faction, "Who answers."),
    path("answer", Name(&ANSWERS), "The answer given."),
]);

static AUCTION: Map = Map::of(&[
    path("card", Name(&CARDS), "The card on offer."),
    path("bid", SPICE, "The standing bid."),
    path("bidder", Faction, "Who made it."),
    path("remaining", COUNT, "The cards still to be offered after this one."),
]);

static BATTLE: Map = Map::of(&[
    path("in", Name(&TERRITORIES), "Where it is fought."),
    path("aggressor", Faction, "Who wins a tie."),
    path("voice", VOICE, "The order given with the Voice."),
    path("plans", Shape::Map(&Map::keyed(Faction, PLAN)), "Each part of a plan is hidden or known on its own."),
    path("winner", Faction, "Who won."),
    path("traitors", LEADER_LIST, "The leaders revealed as traitors."),
    path("audit", CARD_LIST, "The cards that CHOAM saw."),
]);

static NO_FIELD: Map =
    Map::of(&[path("at", Place, "Where the token lies."), path("value", COUNT, "The number on the token.")]);

/// The paths under `factions.FACTION`, which a faction's own block may give bare.
pub static FACTION: Map = Map::of(&[
    path("spice", SPICE, "The spice behind its shield."),
    path("bribes", SPICE, "Bribes received and not yet collected."),
    path("hand", CARD_LIST, "Its treachery cards."),
    path("hand-size", COUNT, "How many they are. Rivals see it in Bidding only."),
    path("traitors", LEADER_LIST, "The traitor cards that it kept."),
    path("traitor-choices", LEADER_LIST, "The traitor cards that it was dealt."),
    path("prediction", PREDICTION, "The Bene Gesserit prediction."),
    path("reserves", Forces, "Its forces in reserve."),
    path("tanks", Forces, "Its forces in the tanks."),
    path("leaders", LEADER_LIST, "Its own living leaders that it holds."),
    path("dead-leaders", LEADER_LIST, "Its leaders in the tanks."),
    path("captives", LEADER_LIST, "The leaders that it holds captive."),
    path("ally", Faction, "Its ally."),
    path("allies", FACTION_LIST, "Every ally, where an alliance may be larger than two."),
    path("battle-losses", COUNT, "The forces that it has lost in battles, which wake the Kwisatz Haderach."),
    path("kwisatz-haderach", Name(&HADERACH_STATES), "The state of the Kwisatz Haderach."),
    path("cache", CARD_LIST, "The Richese cards not yet sold."),
    path("no-field", Shape::Map(&NO_FIELD), "Its No-Field token on the planet."),
    path("last-no-field", COUNT, "The No-Field token lying face up."),
    path("storm-dial", COUNT, "Its storm dial, until both are shown."),
    path("sealed-bid", SPICE, "Its bid in a Silent auction."),
    path("may", List(&Name(&VERBS)), "The verbs open to it now."),
]);
