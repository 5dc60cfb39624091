//! The keys of a file, of its start and of a step.

use dune_engine::Start;

use super::{
    Map,
    Shape::{self, Absent, Either, Faction, List, Name, Number, Text},
    names::*,
    optional, required,
};

const ANY: Shape = Absent("any");
const TURN: Shape = Number(1, Start::MOST_TURNS as u64);
const STEPS: Shape = List(&Shape::Step);
/// A faction in `start.factions`. Unlike [`Shape::Faction`], it need not be seated already.
pub static NEW_FACTION: Shape = Name(&FACTIONS);
pub const CIRCLE: Shape = Number(1, 18);

pub static FILE: Map = Map::of(&[
    required("title", Text, "One sentence: the behaviour shown."),
    optional("notes", Text, "Free text."),
    optional("cites", List(&Shape::Citation), "The rules shown: `rule-id: doc pN`, or `rule-id` alone."),
    optional("start", Shape::Map(&START), "How the game begins."),
    optional("from", Text, "In place of `start`: the relative path of a scenario whose start and steps come first."),
    optional("deal", Shape::Map(&DEAL), "Beside `from`: chance outcomes that extend the inherited lists."),
    optional(
        "rulings",
        Shape::Rulings,
        "Beside `from`: rulings that are added to the inherited ones, or replace them.",
    ),
    optional("steps", STEPS, "The script."),
    optional(
        "branches",
        Shape::Map(&Map::keyed(Text, STEPS)),
        "Name to steps. Each goes on from the end of `steps` and is a case of its own.",
    ),
    optional("reach", Shape::Map(&REACH), "For `dune-rules reach`: the position to find a way to, after `steps`."),
    optional("reviews", List(&Shape::Map(&REVIEW)), "Who has approved the scenario. `dune-rules review` writes it."),
    optional("format", Number(1, 1), "The version of the scenario format."),
]);

pub static REVIEW: Map = Map::of(&[
    required("by", Text, "The reviewer's name."),
    required("date", Text, "The day of the review, such as 2025-01-31."),
    required("digest", Text, "A digest of what was approved. The review is stale once that changes."),
]);

/// The keys of `start` that may also stand beside `from`.
pub const BESIDE_FROM: [&str; 2] = ["deal", "rulings"];

pub static START: Map = Map::of(&[
    required("game", List(&Name(&GAMES)), "`basic`, `advanced`, or a list of both for a case each."),
    required(
        "factions",
        Either(&[List(&NEW_FACTION), Shape::Map(&Map::keyed(NEW_FACTION, CIRCLE))]),
        "Two to six. A list takes the circles in sectors 2, 5, 8, 11, 14, 17 in turn; a map names each circle.",
    ),
    optional("turns", TURN, "The turn limit; 10 if left out."),
    optional("alliances", Shape::Map(&ALLIANCES), "A variant of the alliance rules."),
    optional("decks", List(&Name(&DECKS)), "The sets whose treachery cards are used."),
    optional("modules", List(&Name(&MODULES)), "The optional modules in play."),
    optional("rulings", Shape::Rulings, "Open question to the option chosen, where the default is not wanted."),
    optional("deal", Shape::Map(&DEAL), "Chance outcomes, by name. `any` leaves a position open."),
    optional("seed", Number(0, u64::MAX), "Shuffles whatever `deal` leaves open."),
]);

pub static ALLIANCES: Map = Map::of(&[
    optional("members", Either(&[Number(2, 3), ANY]), "The most members of an alliance; 2 if left out."),
    optional("strongholds", Number(3, 4), "The strongholds that an alliance needs; 4 if left out."),
]);

const TRAITOR_CARD_LIST: Shape = List(&Either(&[Name(&TRAITOR_CARDS), ANY]));
static DEALT_CARDS: Shape = List(&Either(&[Name(&CARDS), ANY]));

pub static DEAL: Map = Map::of(&[
    optional(
        "traitors",
        Shape::Map(&Map::keyed(Faction, TRAITOR_CARD_LIST)),
        "Faction to leaders that are among the four dealt to it, first in that order.",
    ),
    optional("hands", Shape::Map(&Map::keyed(Faction, DEALT_CARDS)), "Faction to its starting treachery cards."),
    optional("treachery", DEALT_CARDS, "The treachery deck's draws after the starting hands."),
    optional("spice", List(&Either(&[Name(&SPICE_CARDS), ANY])), "The spice deck's draws."),
    optional("storm", List(&Either(&[Number(1, 6), ANY])), "The storm deck's draws."),
    optional("blind", List(&Either(&[Name(&LEADERS), Name(&CARDS), ANY])), "Blind picks, in the order they happen."),
    optional("face-dancers", TRAITOR_CARD_LIST, "The traitor cards drawn as Face Dancers."),
    optional("row", DEALT_CARDS, "The order in which the Ixians' shuffled rows come up, one row after another."),
    optional(
        "tech-tokens",
        List(&Either(&[Name(&TECH_TOKENS), ANY])),
        "The unowned Tech Tokens, in the order in which they are handed out.",
    ),
]);

/// The keys of a step other than `FACTION VERB`.
pub static STEP: Map = Map::of(&[
    optional("expect", Shape::Views, "Compares views, and never changes the game."),
    optional("until", POINT, "Idle play up to the first point where every given key holds."),
    optional("skip", Name(&WINDOWS), "Lets the next window of this name go by."),
    optional("fight", Shape::Map(&PAIRING), "Whichever of two factions is to choose a battle fights the other."),
    optional("refused", List(&Shape::Rule), "Beside an action: it must be refused under one of these rules."),
    optional("applies", List(&Shape::Ground), "Beside a step: rules that it must apply, or questions it must rest on."),
    optional("without", List(&Shape::Ground), "Beside a step: rules and questions that must play no part in it."),
    optional("known-failure", Text, "Beside a step: why it fails for now. The case ends there."),
]);

pub static PAIRING: Map = Map::of(&[
    required("in", Shape::Place, "Where. A sector picks that side of the storm, where each side has a battle."),
    required("between", List(&Faction), "The two factions, in either order."),
]);

pub static REACH: Map = Map::of(&[
    optional("until", POINT, "Where the game stands: in any turn, unless one is given."),
    optional("expect", Shape::Views, "What the views show there."),
]);

/// The value of an `until`.
static POINT: Shape = Either(&[Name(&PHASES), Shape::Map(&UNTIL)]);

pub static UNTIL: Map = Map::of(&[
    optional("turn", Number(0, Start::MOST_TURNS as u64), "The turn; set-up is turn 0."),
    optional("phase", Name(&PHASES), "The phase."),
    optional("prompt", Name(&PROMPTS), "What the game waits for."),
    optional("faction", Faction, "Holds at a decision that this faction must make."),
]);
