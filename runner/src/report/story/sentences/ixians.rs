//! The Ixians' own deeds: their looks at cards, the Hidden Mobile Stronghold, and Suboids given up for Cyborgs.

use dune_engine::{Card, DeckEnd, Draw, Faction, Happening, Location, Place, PromptName, Rule, Verb};

use super::{
    seen::Seen,
    words::{cards, listed, place},
};
use crate::{input::text::counted, run::recorded_views::Section};

/// The words for `put-back`. Another engine may not say at which end.
pub(super) fn put_back(card: &str, end: Option<DeckEnd>) -> String {
    let end = match end {
        Some(DeckEnd::Top) => "on top of",
        Some(DeckEnd::Bottom) => "at the bottom of",
        _ => "into",
    };
    format!("put {card} back {end} the deck, and shuffle the rest for auction")
}

/// Where a card was seen to be put back.
pub(super) fn end_seen(seen: &Seen) -> Option<DeckEnd> {
    seen.events.iter().find_map(|event| if let Happening::PutBack { end, .. } = event { Some(*end) } else { None })
}

pub(super) fn technology(card: &str) -> String {
    format!("use Technology to swap {card} for the next card to be auctioned")
}

pub(super) fn exchange(count: u8) -> String {
    format!("give up {} to get back {}", counted(count.into(), "Suboid"), counted(count.into(), "Cyborg"))
}

pub(super) fn voyage(route: &[Location], takes_spice: Option<bool>) -> String {
    let way = match route {
        [] => return "keep the Hidden Mobile Stronghold where it is, as its move".into(),
        [end] => format!("to {}", place(*end)),
        [between @ .., end] => {
            format!("through {} to {}", listed(between.iter().copied().map(place), "and"), place(*end))
        }
    };
    let spice = if takes_spice == Some(false) { ", leaving the spice on its way" } else { "" };
    format!("move the Hidden Mobile Stronghold {way}{spice}")
}

/// What they do in a scene that its action does not say.
pub(super) fn news(seen: &Seen) -> Vec<String> {
    let own_verb = seen.verb_of(Faction::Ixians);
    let is_pointed = matches!(own_verb, Some(Verb::PlaceStronghold | Verb::MoveStronghold | Verb::SpecialKarama));
    let anchor = seen.change::<Option<Place>>(Section::Table, "mobile-stronghold").and_then(|(_, new)| new);
    let anchor = anchor.filter(|_| !is_pointed);
    let anchor = anchor.map(|at| format!("The Hidden Mobile Stronghold now points at {}.", place(at)));
    let swap = (seen.applies(Rule::IxiansTechnologyNotAPurchase) && own_verb != Some(Verb::Technology))
        .then(|| "The Ixians’ card takes the place of the next one to be auctioned.".to_owned());
    [anchor, look(seen), row(seen), swap].into_iter().flatten().collect()
}

/// Everyone sees them look at cards, and only they see which.
fn look(seen: &Seen) -> Option<String> {
    let (rule, which) = match seen.scene.reached.prompt_name()? {
        PromptName::KeepCard => (Rule::IxiansDraft, "the starting cards"),
        PromptName::PutBack => (Rule::IxiansBiddingLook, "the cards drawn for auction, with one to spare"),
        _ => return None,
    };
    match seen.gained::<Card>(Faction::Ixians, "card-choices") {
        Some(choices) => Some(format!("The Ixians look at {which}: {}.", cards(&choices))),
        None => seen.applies(rule).then(|| format!("The Ixians look at {which}.")),
    }
}

/// The order of a shuffled row, which no faction knows.
fn row(seen: &Seen) -> Option<String> {
    let drawn = |event: &Happening| match *event {
        Happening::Drew { draw: Draw::Row(card), .. } => Some(card.name()),
        _ => None,
    };
    let row: Vec<_> = seen.events.iter().filter_map(drawn).collect();
    (row.len() > 1).then(|| format!("The cards will come up in this order: {}.", row.join(", ")))
}
