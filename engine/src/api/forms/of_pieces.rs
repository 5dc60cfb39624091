//! The forms of numbers, pieces and collections of them.

use std::collections::BTreeMap;

use super::*;
use crate::api::Known;
use crate::set::{Member, Set};

written_as_ids! {
    Leader: "a leader",
    Card: "a treachery card",
    Ability: "an ability",
    Verb: "a verb",
    Phase: "a phase",
    Mode: "a game",
    CardSet: "a deck",
    Module: "a module",
    TechToken: "a Tech Token",
}
written_as_ids!(@words Faction: "a faction");
written_as_ids!(@words Territory: "a territory");

written_as! {
    bool => Form::Flag,
    String => Form::Text,
    usize => u8::form(),
    Sector => Form::Number(18),
    Place => Form::Place,
    Kind => Form::Word(GENERAL_KINDS).or(Card::form()),
    Revivable => Leader::form().or(Form::Word(KWISATZ_HADERACH)),
    SpiceCard => Form::Word(SpiceCard::WORDS),
    PromptName => Form::Word(PromptName::WORDS),
    Vec<Faction> => Form::list_of::<Faction>(),
    Vec<Location> => Form::list_of::<Location>(),
    Vec<Leader> => Form::list_of::<Leader>(),
    Vec<SpiceCard> => Form::list_of::<SpiceCard>(),
    Vec<Verb> => Form::list_of::<Verb>(),
}

/// Gives a form to types that are one variant of [`ArgumentValue`].
macro_rules! ranged {
    ($($type:ty as $variant:ident => $form:expr,)*) => {$(
        impl HasForm for $type {
            fn form() -> Form {
                $form
            }

            fn from_value(value: &ArgumentValue) -> Option<Self> {
                if let ArgumentValue::$variant(value) = value { Some(Clone::clone(value)) } else { None }
            }

            fn add_values(&self, values: &mut Vec<ArgumentValue>) {
                values.push(ArgumentValue::$variant(Clone::clone(self)));
            }
        }
    )*};
}

ranged! {
    Forces as Forces => Form::Forces,
    Origin as From => Form::Place.or(Groups::form()),
    Location as Place => Form::Place,
    Territory as Territory => Form::Word(Territory::WORDS),
    Faction as Faction => Form::Faction,
    Vec<Card> as Cards => Form::list_of::<Card>(),
    Commander as Leader => Leader::form().or(Form::Word(CHEAP_HERO)),
    Strength as Dial => Form::Strength,
    Groups as Groups => keyed(Form::Place, Form::Forces),
}

impl HasForm for Spice {
    fn form() -> Form {
        Form::Number(u16::MAX)
    }

    fn from_value(value: &ArgumentValue) -> Option<Self> {
        if let ArgumentValue::Number(amount) = value { Some(Self(*amount)) } else { None }
    }

    fn add_values(&self, values: &mut Vec<ArgumentValue>) {
        values.push(ArgumentValue::Number(self.0));
    }
}

impl HasForm for u8 {
    fn form() -> Form {
        Form::Number(u8::MAX.into())
    }

    fn from_value(value: &ArgumentValue) -> Option<Self> {
        Spice::from_value(value)?.0.try_into().ok()
    }

    fn add_values(&self, values: &mut Vec<ArgumentValue>) {
        values.push(ArgumentValue::Number((*self).into()));
    }
}

impl<T: HasForm> HasForm for Option<T> {
    fn form() -> Form {
        T::form()
    }

    fn from_value(value: &ArgumentValue) -> Option<Self> {
        T::from_value(value).map(Some)
    }

    fn add_values(&self, values: &mut Vec<ArgumentValue>) {
        self.iter().for_each(|given| given.add_values(values));
    }
}

impl<T: HasForm> HasForm for Known<T> {
    fn form() -> Form {
        T::form()
    }
}

impl<T: HasForm + Member> HasForm for Set<T> {
    fn form() -> Form {
        Form::list_of::<T>()
    }
}

impl<T: HasForm> HasForm for BTreeMap<Faction, T> {
    fn form() -> Form {
        keyed(Form::Faction, T::form())
    }
}

impl<T: HasForm> HasForm for BTreeMap<Place, T> {
    fn form() -> Form {
        keyed(Form::Place, T::form())
    }
}

/// What names a traitor card: a leader, or the Cheap Hero.
pub const TRAITOR_CARDS: Words =
    Words { wanted: "a leader or `cheap-hero`", list: || [(Leader::WORDS.list)(), (CHEAP_HERO.list)()].concat() };

impl Form {
    pub(crate) const TRAITOR_CARD: Self = Self::Word(TRAITOR_CARDS);

    pub(crate) fn traitor_cards() -> Self {
        Self::List(Box::new(Self::TRAITOR_CARD))
    }
}

fn keyed(key: Form, value: Form) -> Form {
    Form::Keys(Keys { others: Some(Box::new((key, value))), ..Keys::default() })
}

const GENERAL_KINDS: Words =
    Words { wanted: "a kind of card", list: || Kind::GENERAL.iter().map(|kind| (kind.id().into(), None)).collect() };
const CHEAP_HERO: Words =
    Words { wanted: "`cheap-hero`", list: || vec![(Commander::CheapHero.id().into(), Some("Cheap Heroine"))] };
const KWISATZ_HADERACH: Words =
    Words { wanted: "`kwisatz-haderach`", list: || vec![(Revivable::KwisatzHaderach.id().into(), None)] };

impl HasWords for SpiceCard {
    const WORDS: Words = Words {
        wanted: "a spice card",
        list: || {
            let mut deck = SpiceCard::deck();
            deck.dedup();
            deck.push(SpiceCard::Sandtrout);
            let printed = |card| if let SpiceCard::Territory(territory) = card { Some(territory.name()) } else { None };
            deck.into_iter().map(|card| (card.id().into(), printed(card))).collect()
        },
    };
}

impl HasWords for PromptName {
    const WORDS: Words = Words { wanted: "a prompt", list: || Self::all().map(|name| (name.id(), None)).collect() };
}
