//! The game's nouns as they stand in a sentence.

use dune_engine::{
    Ability, Card, Commander, Faction, Forces, Kind, Leader, Location, Phase, Revivable, SpiceCard, Terrain, Territory,
    Victory,
};

use crate::input::text::{counted, joined};

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `a, b and c`, with this word before the last.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [] => "none".into(),
        [only] => only.clone(),
        [first @ .., last] => format!("{} {word} {last}", joined(first, ", ")),
    }
}

/// `the Guild`, `CHOAM`.
pub fn the(faction: Faction) -> String {
    match faction {
        Faction::Choam | Faction::Richese => faction.name().into(),
        Faction::Guild => "the Guild".into(),
        _ => format!("the {}", faction.name()),
    }
}

/// `the Guild’s`, `the Atreides’`.
pub fn of_the(faction: Faction) -> String {
    let name = the(faction);
    format!("{name}’{}", if name.ends_with('s') { "" } else { "s" })
}

pub fn subjects(factions: impl IntoIterator<Item = Faction>) -> String {
    listed(factions.into_iter().map(the), "and")
}

/// The faction and what it does, for the middle of a sentence. `deed` begins with a verb in the plural.
pub fn clause(faction: Faction, deed: &str) -> String {
    let (verb, rest) = deed.split_at(deed.find([' ', ',', ':']).unwrap_or(deed.len()));
    let verb = match verb {
        _ if !matches!(faction, Faction::Choam | Faction::Emperor | Faction::Guild) => verb.to_owned(),
        "may" | "cannot" | "will" => verb.to_owned(),
        "are" => "is".into(),
        "have" => "has".into(),
        "try" | "deny" | "ally" => format!("{}ies", verb.trim_end_matches('y')),
        "do" | "go" | "pass" | "finish" => format!("{verb}es"),
        _ => format!("{verb}s"),
    };
    format!("{} {verb}{rest}", the(faction))
}

/// Like [`clause`], for the start of a sentence.
pub fn says(faction: Faction, deed: &str) -> String {
    capitalized(&clause(faction, deed))
}

/// Like [`clause`], for any number of factions.
pub fn joint_clause(factions: &[Faction], deed: &str) -> String {
    match factions {
        [] => format!("no factions {deed}"),
        [only] => clause(*only, deed),
        _ => format!("{} {deed}", subjects(factions.iter().copied())),
    }
}

/// `3 forces`, `2 regular forces and 1 Sardaukar`, `1 advisor`, `3 Suboids and 1 Cyborg`.
pub fn forces(owner: Faction, forces: Forces) -> String {
    let regular = match owner {
        Faction::Ixians => "Suboid",
        _ if forces.elite > 0 => "regular force",
        _ => "force",
    };
    let elite = match owner {
        Faction::Emperor => format!("{} Sardaukar", forces.elite),
        Faction::Fremen => format!("{} Fedaykin", forces.elite),
        Faction::Ixians => counted(forces.elite.into(), "Cyborg"),
        _ => counted(forces.elite.into(), "elite force"),
    };
    let kinds = [
        (forces.regular, counted(forces.regular.into(), regular)),
        (forces.elite, elite),
        (forces.advisors, counted(forces.advisors.into(), "advisor")),
    ];
    match forces.total() {
        0 => "no forces".into(),
        _ => listed(kinds.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words), "and"),
    }
}

pub fn territory(territory: Territory) -> String {
    match (territory.terrain(), territory.name()) {
        (terrain, name) if terrain == Terrain::Polar || territory == Territory::HiddenMobileStronghold => {
            format!("the {name}")
        }
        (_, name) => name.strip_prefix("The ").map_or(name.to_owned(), |name| format!("the {name}")),
    }
}

/// A sector is named only where the territory has several.
pub fn place(location: impl Into<Location>) -> String {
    match location.into() {
        Location::Place(place) if place.territory().places().len() > 1 => {
            format!("{} (sector {})", territory(place.territory()), place.sector())
        }
        location => territory(location.territory()),
    }
}

pub fn cards<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    listed(cards.into_iter().map(|card| card.name()), "and")
}

pub fn commander(commander: Commander) -> &'static str {
    commander.leader().map_or("a Cheap Hero", |leader| leader.name())
}

/// Whom a traitor card names.
pub fn traitor_card(card: Leader) -> &'static str {
    if card == Leader::CheapHero { "the Cheap Hero" } else { card.name() }
}

pub fn revivable(revivable: Revivable) -> &'static str {
    revivable.leader().map_or("the Kwisatz Haderach", |leader| leader.name())
}

/// `a poison weapon`, `Lasgun`.
pub fn kind(kind: Kind) -> String {
    match kind {
        Kind::Card(card) => card.name().into(),
        Kind::Worthless => "a worthless card".into(),
        _ => format!("a {}", spaced(kind.id())),
    }
}

pub fn spice_card(card: SpiceCard) -> &'static str {
    match card {
        SpiceCard::Territory(territory) => territory.name(),
        SpiceCard::ShaiHulud => "Shai-Hulud",
        SpiceCard::Sandtrout => "Sandtrout",
        _ => "`another card`",
    }
}

/// `the Battle phase`, `the choice of traitors`.
pub fn phase_name(phase: Phase) -> String {
    match phase {
        Phase::Prediction => "the prediction".into(),
        Phase::Traitors => "the choice of traitors".into(),
        Phase::Forces => "the placing of forces".into(),
        Phase::GameOver => "the end of the game".into(),
        Phase::Storm | Phase::Battle => format!("the {} phase", phase.name()),
        Phase::SpiceBlow => "the Spice Blow".into(),
        Phase::Mentat => format!("the {}", phase.name()),
        _ => phase.name().into(),
    }
}

/// How a game is won.
pub fn victory(victory: Victory) -> String {
    match victory {
        Victory::Strongholds => "by holding the strongholds".into(),
        Victory::Prediction => "by the prediction".into(),
        Victory::Fremen => "by the Fremen’s special victory".into(),
        Victory::Guild => "by the Guild’s special victory".into(),
        Victory::Default => "by default, as the last turn ends".into(),
        _ => format!("by the {} victory", spaced(victory.id())),
    }
}

/// An id as words.
pub fn spaced(id: &str) -> String {
    id.replace('-', " ")
}

/// What a Karama cancels. None for an ability that has no words yet.
pub fn ability(ability: Ability) -> Option<&'static str> {
    Some(match ability {
        Ability::SeeAuctionCard => "the Atreides’ look at the card up for auction",
        Ability::SeeSpiceCard => "the Atreides’ look at the next spice card",
        Ability::Prescience => "Prescience",
        Ability::KwisatzHaderach => "the Kwisatz Haderach",
        Ability::Voice => "the Voice",
        Ability::SpiritualAdvisor => "the Bene Gesserit’s spiritual advisor",
        Ability::AdvisorFlip => "the Bene Gesserit’s change between advisors and fighters",
        Ability::Charity => "the Bene Gesserit’s charity",
        Ability::WorthlessAsKarama => "the use of a worthless card as a Karama",
        Ability::CardPayment => "the payment to the Emperor for a card",
        Ability::EmperorGift => "the Emperor’s gift of spice",
        Ability::EmperorRevival => "the Emperor’s extra revivals for an ally",
        Ability::Sardaukar => "the double strength of the Sardaukar",
        Ability::FremenMovement => "the Fremen’s longer move",
        Ability::WormImmunity => "the Fremen’s safety from the worm",
        Ability::FremenAllyHelp => "the Fremen’s help to their ally",
        Ability::StormForesight => "the Fremen’s look at the next storm card",
        Ability::ExtraWorm => "the Fremen’s placing of an additional worm",
        Ability::StormLosses => "the Fremen’s halved losses in the storm",
        Ability::Fedaykin => "the double strength of the Fedaykin",
        Ability::FreeSupport => "the Fremen’s full strength without spice",
        Ability::ShipmentPayment => "the payment to the Guild for a shipment",
        Ability::HalfPrice => "the Guild’s half price",
        Ability::SpecialShipment => "the Guild’s shipment across or off the planet",
        Ability::AnyOrder => "the Guild’s choice of when to ship and move",
        Ability::BonusCard => "the Harkonnen’s extra card",
        Ability::AllyTraitor => "the Harkonnen’s traitor in their ally’s battle",
        Ability::Capture => "the Harkonnen’s capture of a leader",
        Ability::ChoamCharity => "CHOAM’s income in the Charity phase",
        Ability::ChoamTreachery => "CHOAM’s sale or special use of a card",
        Ability::ChoamRevival => "CHOAM’s cheaper and unlimited revival",
        Ability::ChoamInflation => "CHOAM’s Inflation",
        Ability::ChoamForces => "CHOAM’s share of the spice paid in battle",
        Ability::ChoamAuditor => "CHOAM’s audit",
        Ability::ChoamTrade => "CHOAM’s trade of cards with its ally",
        Ability::ChoamSupport => "CHOAM’s payment for its ally’s forces in battle",
        Ability::RicheseCacheAuction => "Richese’s auction from the cache",
        Ability::RicheseNoField => "Richese’s No-Field token",
        Ability::RicheseBlackMarket => "Richese’s Black Market",
        Ability::RicheseGift => "Richese’s gift of a card",
        Ability::RicheseTakings => "Richese’s takings from the auction",
        Ability::RicheseReveal => "the revealing of Richese’s No-Field token",
        Ability::FreeRevival => "a faction’s free revival",
        Ability::SpecialRevival => "the revival of the Kwisatz Haderach or the Auditor",
        Ability::WormRide => "the Fremen’s worm ride",
        Ability::IxianBidding => "the Ixians’ look at the cards for auction",
        Ability::IxianTechnology => "the Ixians’ Technology",
        Ability::IxianAllyCard => "the replacing of the card that the Ixians’ ally has bought",
        Ability::IxianStronghold => "the move of the Hidden Mobile Stronghold",
        Ability::IxianMovement => "the Cyborgs’ longer move",
        Ability::IxianCyborgs => "the double strength of the Cyborgs",
        Ability::IxianSuboids => "the exchange of Suboids for lost Cyborgs",
        Ability::TleilaxuLimit => "a revival past the limit of 3 forces",
        Ability::TleilaxuPrice => "the Tleilaxu’s half price",
        Ability::TleilaxuPayment => "the payment to the Tleilaxu for a revival",
        Ability::TleilaxuIncome => "the Tleilaxu’s income from the bank",
        Ability::TleilaxuEarlyRevival => "the early revival of a leader",
        Ability::TleilaxuFaceDancer => "the exchange of a Face Dancer",
        Ability::Ghola => "the revival of a ghola",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ability_has_its_words() {
        assert_eq!(Vec::from_iter(Ability::ALL.iter().filter(|&&it| ability(it).is_none())), [&Ability::Voice; 0]);
    }

    #[test]
    fn a_verb_agrees_with_its_faction() {
        assert_eq!(says(Faction::Guild, "ship 3 forces"), "The Guild ships 3 forces");
        assert_eq!(says(Faction::Atreides, "ship 3 forces"), "The Atreides ship 3 forces");
        assert_eq!(says(Faction::Choam, "pass"), "CHOAM passes");
        assert_eq!(says(Faction::Emperor, "try something"), "The Emperor tries something");
        assert_eq!(says(Faction::Emperor, "may not bid"), "The Emperor may not bid");
    }
}
