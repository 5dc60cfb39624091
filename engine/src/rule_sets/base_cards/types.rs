//! The steps, notes and arguments of the base cards. Only Truthtrance has any.

use serde::{Deserialize, Serialize};

use crate::api::Position;
use crate::api::forms::{Form, HasForm, Key, Keys, Words, written_as};
use crate::pieces::{Faction, Kind, Leader, Spice, Territory};
use crate::table::state;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TruthtranceStep {
    Answer,
}

state! {
    /// The Truthtrances of this turn.
    Truthtrances {
        /// The unanswered questions, in the order in which they will be answered.
        pending: Vec<Asked>,
        /// Whether any of the questions that were played together has been answered.
        begun: bool,
        /// The askers that Juice of Sapho has made first or last among those questions.
        secured: Vec<(Faction, Position)>,
        /// The last answered: who asked, who was asked, and the answer.
        answered: Option<(Faction, Faction, Answer)>,
    }
}

/// A Truthtrance that waits for its answer. A question in words has no claim.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Asked {
    pub asker: Faction,
    pub asked: Faction,
    pub claim: Option<Claim>,
}

arguments! {
    /// A Truthtrance question.
    Truthtrance {
        required ask: Faction = "Who must answer.",
        optional whether: Option<Claim> = "The question, in a form that the game checks." => Form::Claim,
        optional text: Option<String> = "Or the question in words, whose answer is not checked.",
    }
}

/// What a Truthtrance asks about: a fact, facts combined, or one promise alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Claim {
    /// The faction holds this traitor card.
    Traitor(Leader),
    /// It holds such a treachery card.
    Holds(Kind),
    /// It has at least this much spice behind its shield.
    SpiceAtLeast(Spice),
    /// All of these are so.
    All(Vec<Claim>),
    /// At least one of these is so.
    Any(Vec<Claim>),
    /// This is not so.
    Not(Box<Claim>),
    /// It will play such a card in this battle.
    WillPlay(Kind),
    /// It will, or will not, claim charity this turn.
    WillClaimCharity(bool),
    /// It will ship there this turn.
    WillShipTo(Territory),
    /// It holds this card as an unrevealed Face Dancer.
    FaceDancer(Leader),
}

written_as! {
    Claim => Form::Keys(Keys::of(vec![
        Key::new("traitor", Form::TRAITOR_CARD, false, "The faction holds this traitor card."),
        Key::new("face-dancer", Form::TRAITOR_CARD, false, "It holds this card as an unrevealed Face Dancer."),
        Key::optional::<Kind>("holds", "It holds such a treachery card."),
        Key::optional::<Spice>("spice-at-least", "It has at least this much spice."),
        Key::new("all", Form::List(Box::new(Form::Claim)), false, "All of these are so."),
        Key::new("any", Form::List(Box::new(Form::Claim)), false, "At least one of these is so."),
        Key::new("not", Form::Claim, false, "This is not so."),
        Key::optional::<Kind>("will-play", "It will play such a card in this battle."),
        Key::optional::<bool>("will-claim-charity", "It will claim charity this turn."),
        Key::optional::<Territory>("will-ship-to", "It will ship there this turn."),
    ])),
}

ids! {
    /// An answer to a Truthtrance.
    pub enum Answer("answer") { Yes = "yes", No = "no", Unknown = "unknown" }
}

impl HasForm for Answer {
    fn form() -> Form {
        let list = || vec![("yes".into(), Some("true")), ("no".into(), Some("false")), ("unknown".into(), None)];
        Form::Word(Words { wanted: "`yes`, `no` or `unknown`", list })
    }
}
