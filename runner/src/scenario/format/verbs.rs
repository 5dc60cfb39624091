//! Each verb with its arguments, in the order in which a game meets them.

use dune_engine::Verb;

use super::{
    COUNT, Field, Map, NONE, SPICE,
    Shape::{self, Either, Faction, Flag, Forces, List, Name, Place, Strength, Text},
    names::*,
    optional, required,
};

#[derive(Debug)]
pub struct VerbForm {
    pub verb: Verb,
    /// None for a verb that takes no arguments.
    pub arguments: Option<Shape>,
    pub about: &'static str,
}

/// The row of [`FORMS`] for this verb.
pub fn form(verb: Verb) -> Option<&'static VerbForm> {
    FORMS.iter().find(|form| form.verb == verb)
}

const fn alone(verb: Verb, about: &'static str) -> VerbForm {
    VerbForm { verb, arguments: None, about }
}

const fn with(verb: Verb, about: &'static str, arguments: Shape) -> VerbForm {
    VerbForm { verb, arguments: Some(arguments), about }
}

/// Named arguments, of which the first may be given bare.
macro_rules! named {
    ($($field:expr),* $(,)?) => { Shape::Map(&Map { fields: &[$($field),*], others: None, bare: true }) };
}

const CARD: Shape = Name(&CARDS);
const CARD_LIST: Shape = List(&CARD);
const TERRITORY: Shape = Name(&TERRITORIES);
const GROUPS: Shape = Shape::Map(&Map::keyed(Place, Forces));
const REVIVABLE: Shape = Either(&[Name(&LEADERS), Name(&HADERACH)]);
pub(super) const KIND: Shape = Either(&[Name(&GENERAL_KINDS), CARD]);

const ORIGIN: Field =
    required("from", Either(&[Place, GROUPS]), "One place, or the forces from each of several sectors.");
const ALLY_PAYS: Field = optional("ally", SPICE, "The part of the price that the ally pays.");
const RECEIVER: Field = optional("to", Faction, "Which ally receives it, in an alliance of more than two.");
const IN_PLACE_OF_KARAMA: Field =
    optional("with", CARD, "The worthless card that the Bene Gesserit spend as a Karama.");

const REVIVAL: Shape =
    named![optional("forces", Forces, "The forces revived."), optional("leader", REVIVABLE, "The leader revived."),];
const OFFER: Shape = named![
    required("card", CARD, "The card on offer."),
    required("method", Name(&METHODS), "How it is sold."),
    optional("direction", Name(&DIRECTIONS), "Which way a Once Around auction goes."),
];
pub(super) const PREDICTION: Shape =
    named![required("faction", Faction, "Who will win."), required("turn", COUNT, "In which turn.")];
pub(super) const VOICE: Shape = named![
    optional("must", KIND, "The opponent must play such a card."),
    optional("must-not", KIND, "The opponent must play no such card."),
];

/// A battle plan, as it is committed and as a view shows it.
pub(super) static PLAN: Shape = named![
    optional("leader", Either(&[Name(&LEADERS), Name(&CHEAP_HERO), NONE]), "Who leads."),
    optional("dial", Strength, "The strength dialed."),
    optional("spice", SPICE, "The spice that supports the forces, the ally's part included."),
    ALLY_PAYS,
    optional("weapon", Either(&[CARD, NONE]), "The card in the weapon slot."),
    optional("defense", Either(&[CARD, NONE]), "The card in the defense slot."),
    optional("kwisatz-haderach", Flag, "Whether the Kwisatz Haderach goes with the leader."),
];

/// What a Truthtrance asks. It contains itself, through `all`, `any` and `not`.
pub static CLAIM: Map = Map::of(&[
    optional("traitor", Name(&LEADERS), "The faction holds this traitor card."),
    optional("holds", KIND, "It holds such a treachery card."),
    optional("spice-at-least", SPICE, "It has at least this much spice."),
    optional("all", List(&Shape::Map(&CLAIM)), "All of these are so."),
    optional("any", List(&Shape::Map(&CLAIM)), "At least one of these is so."),
    optional("not", Shape::Map(&CLAIM), "This is not so."),
    optional("will-play", KIND, "It will play such a card in this battle."),
    optional("will-claim-charity", Flag, "It will claim charity this turn."),
    optional("will-ship-to", TERRITORY, "It will ship there this turn."),
]);

#[rustfmt::skip]
pub static FORMS: &[VerbForm] = &[
    with(Verb::Predict, "Name who will win, and when.", PREDICTION),
    with(Verb::KeepTraitor, "Keep one of the four traitor cards.", Name(&LEADERS)),
    with(Verb::Place, "Place starting forces.", GROUPS),
    with(Verb::Dial, "Dial the storm.", COUNT),
    with(Verb::WeatherControl, "Set the storm's distance.", COUNT),
    alone(Verb::FamilyAtomics, "Destroy the Shield Wall."),
    with(Verb::JubbaCloak, "Shelter CHOAM's forces in a territory.", TERRITORY),
    with(Verb::TakeLosses, "Choose which forces are lost.", GROUPS),
    with(Verb::SendWorm, "Place an additional worm.", TERRITORY),
    with(Verb::Ally, "Name an ally. It holds once each has named the other.", Faction),
    alone(Verb::BreakAlliance, "Leave an alliance."),
    alone(Verb::Done, "End one's nexus, charity, revival or shipment turn."),
    with(Verb::Ride, "Ride a worm.", named![
        optional("forces", Forces, "Who rides."),
        ORIGIN,
        required("to", Place, "Where they get off."),
    ]),
    alone(Verb::ClaimCharity, "Claim CHOAM Charity."),
    with(Verb::BlackMarket, "Offer a card from the hand.", OFFER),
    with(Verb::CacheAuction, "Say when the cache card is sold.", Name(&POSITIONS)),
    with(Verb::Offer, "Offer a card from the cache.", OFFER),
    with(Verb::Bid, "Bid on the card up for auction.", named![
        required("spice", SPICE, "The whole price offered."),
        ALLY_PAYS,
        optional("karama", Flag, "Whether a Karama pays if the bid wins."),
        IN_PLACE_OF_KARAMA,
    ]),
    alone(Verb::Pass, "Do not bid."),
    with(Verb::Unsold, "Keep or remove a cache card that nobody bid on.", Name(&UNSOLD)),
    with(Verb::Revive, "Revive forces or a leader.", REVIVAL),
    alone(Verb::TakeTurn, "Take the Guild's turn now."),
    with(Verb::Ship, "Ship forces.", named![
        optional("forces", Forces, "What is shipped."),
        Field { required: false, ..ORIGIN },
        required("to", Either(&[Place, Name(&RESERVES)]), "Where it lands."),
        ALLY_PAYS,
        optional("no-field", COUNT, "The number on the No-Field token that is shipped."),
    ]),
    with(Verb::Move, "Move a group.", named![
        optional("forces", Forces, "What moves."),
        ORIGIN,
        required("to", Place, "Where it stops."),
        optional("as", Name(&STANCES), "What Bene Gesserit forces are on arrival."),
        optional("no-field", Flag, "Whether the No-Field token goes too."),
    ]),
    alone(Verb::Hajr, "Gain a second move."),
    with(Verb::Ornithopter, "Play the Ornithopter card for the coming move.", Name(&FLIGHTS)),
    alone(Verb::Kulon, "Lengthen CHOAM's move."),
    alone(Verb::Wait, "Put off the Guild's turn."),
    alone(Verb::BecomeAdvisors, "Turn the fighters that were intruded on into advisors."),
    with(Verb::Accompany, "Send a free force with another faction's shipment.", Place),
    with(Verb::Fight, "Choose the next battle.", named![
        required("in", TERRITORY, "Where."),
        required("against", Faction, "The opponent."),
    ]),
    with(Verb::Voice, "Use the Voice.", VOICE),
    with(Verb::Prescience, "Ask for one element of the opposing plan.", Name(&ELEMENTS)),
    with(Verb::Disclose, "Answer Prescience.", Either(&[Name(&LEADERS), CARD, Strength, NONE])),
    with(Verb::Plan, "Commit a battle plan.", PLAN),
    alone(Verb::PortableSnooper, "Add a Portable Snooper to a revealed plan."),
    alone(Verb::PoisonTooth, "Use the Poison Tooth of a revealed plan."),
    with(Verb::StoneBurner, "Choose what the Stone Burner does to the leaders.", Name(&BURNS)),
    with(Verb::Undialed, "Commit to a number of undialed tokens.", COUNT),
    alone(Verb::CallTraitor, "Reveal a traitor."),
    with(Verb::Discard, "Discard cards that the winner played.", CARD_LIST),
    alone(Verb::Capture, "Take one of the loser's leaders."),
    with(Verb::Captive, "Keep or kill the leader just taken.", Name(&FATES)),
    alone(Verb::Audit, "Look at the opponent's cards."),
    alone(Verb::BuyOffAudit, "Pay to call the audit off."),
    with(Verb::Inflation, "Place the Inflation token.", Name(&INFLATIONS)),
    with(Verb::Sell, "Sell duplicate or worthless cards.", CARD_LIST),
    with(Verb::Trade, "Offer a card in the swap between CHOAM and its ally.", CARD),
    with(Verb::SemutaDrug, "Take a card just discarded.", CARD),
    with(Verb::Karama, "Play a Karama.", Either(&[Name(&BUY), Name(&ABILITIES), Faction, Shape::Map(&Map::of(&[
        optional("cancel", Name(&ABILITIES), "The ability just declared."),
        optional("ship", Faction, "Whose shipment costs half."),
        optional("buy", Flag, "Take the card up for auction."),
        IN_PLACE_OF_KARAMA,
    ]))])),
    with(Verb::SpecialKarama, "Spend a Karama on the faction's own power.", Either(&[COUNT, Faction, TERRITORY, CARD, CARD_LIST, named![
        optional("forces", Forces, "Emperor: the forces revived."),
        optional("leader", REVIVABLE, "Emperor: the leader revived."),
        optional("stop", Faction, "Guild: whose shipment is stopped."),
        optional("see", Faction, "Atreides: whose plan is seen."),
        optional("worm", TERRITORY, "Fremen: where the worm comes."),
        optional("take", COUNT, "Harkonnen: how many cards are taken blind."),
        optional("from", Faction, "Harkonnen: from whom."),
        optional("sell", CARD_LIST, "CHOAM: the cards sold."),
        optional("buy", CARD, "Richese: the cache card bought."),
    ]])),
    with(Verb::Answer, "Answer a Truthtrance.", Name(&ANSWERS)),
    with(Verb::TakeCard, "Take a card from the discard pile.", CARD),
    with(Verb::ReturnCards, "Hand back as many cards as were taken.", CARD_LIST),
    with(Verb::Bribe, "Pay a bribe.", named![
        required("to", Faction, "Who is paid."),
        required("spice", SPICE, "How much."),
    ]),
    with(Verb::Permit, "Set what the ally may draw on. A key left out keeps its value.", named![
        optional("spice", SPICE, "The most that the ally may draw in one payment."),
        optional("free-revival", Flag, "Whether the Fremen raise the ally's free revival."),
        optional("worm-protection", Flag, "Whether the Fremen spare the ally from worms."),
        optional("no-field", COUNT, "The No-Field token that Richese lend."),
    ]),
    with(Verb::Give, "Give the Emperor's ally spice.", named![required("spice", SPICE, "How much."), RECEIVER]),
    with(Verb::ReviveAlly, "Pay for extra revivals of the Emperor's ally.", named![
        required("forces", Forces, "The forces revived."),
        RECEIVER,
    ]),
    with(Verb::BecomeFighters, "Turn advisors into fighters.", TERRITORY),
    with(Verb::TleilaxuGhola, "Revive forces or a leader for free.", REVIVAL),
    with(Verb::Truthtrance, "Put a question to another faction.", named![
        required("ask", Faction, "Who must answer."),
        optional("whether", Shape::Map(&CLAIM), "The question, in a form that the game checks."),
        optional("text", Text, "Or the question in words, whose answer is not checked."),
    ]),
    with(Verb::JuiceOfSapho, "Go first, go last or be the aggressor.", named![
        required("mode", Name(&SAPHO_MODES), "Which of the three."),
        required("scope", Name(&SAPHO_SCOPES), "In what."),
    ]),
    alone(Verb::NullentropyBox, "Search the discard pile."),
    with(Verb::Distrans, "Give a card to any faction.", named![
        required("card", CARD, "The card given."),
        required("to", Faction, "Who receives it."),
    ]),
    alone(Verb::ResidualPoison, "Kill one of the opponent's leaders at random."),
    alone(Verb::RevealNoField, "Reveal the No-Field token."),
    with(Verb::GiveCard, "Give Richese's ally a Richese card.", named![required("card", CARD, "The card."), RECEIVER]),
    with(Verb::Baliset, "Bar a faction from moving into a territory.", named![
        required("against", Faction, "Who is barred."),
        required("in", TERRITORY, "From where."),
    ]),
    with(Verb::LaLaLa, "Deny a faction its free revival.", Faction),
    with(Verb::TripToGamont, "Send one force home.", named![
        required("faction", Faction, "Whose force."),
        required("from", Place, "From where."),
    ]),
];
