//! What a faction could do. Each rule's module proposes choices, and only those that would be accepted are offered.

use super::Game;
use crate::cards::{after_reveal, any_time, karama, sapho, truthtrance};
use crate::factions::choam::{sales, worthless};
use crate::factions::fremen::{self, worms};
use crate::factions::richese::auctions;
use crate::factions::{bene_gesserit, emperor, harkonnen};
use crate::phases::battle::{self, aftermath, plan};
use crate::phases::{auction, deals, movement, revival, shipment, storm};
use crate::prelude::*;

impl Game {
    /// The verbs that are worth trying: the prompt's, then the any-time verbs whose card or faction is at hand.
    pub(super) fn verbs(&self, faction: Faction) -> impl Iterator<Item = Verb> {
        let prompt = self.prompt.filter(|_| self.table.is_seated(faction));
        let asked =
            prompt.filter(|prompt| prompt.factions.contains(faction)).map_or(&[][..], |prompt| prompt.name.verbs());
        let any_time = if prompt.is_some() && !self.table.phase.is_setup() { Verb::ANY_TIME } else { &[] };
        let at_hand = move |verb: &&Verb| !asked.contains(verb) && is_at_hand(&self.table, faction, **verb);
        asked.iter().chain(any_time.iter().filter(at_hand)).copied()
    }

    pub(super) fn choices(&self, faction: Faction, verb: Verb) -> impl Iterator<Item = Choice> {
        let proposed = self.prompt.map_or_else(Vec::new, |prompt| proposals(&self.table, prompt, faction, verb));
        proposed.into_iter().filter(move |choice| self.check(faction, &choice.action).is_ok())
    }
}

/// Whether an any-time verb is worth trying. One that is not listed here is never offered.
fn is_at_hand(table: &Table, faction: Faction, verb: Verb) -> bool {
    let (has, is_allied) = (|card| table.hand(faction).has(card), !table.allies(faction).is_empty());
    match verb {
        Verb::Bribe => true,
        Verb::Karama => table.karamas(faction).next().is_some(),
        Verb::SpecialKarama => has(Card::Karama),
        Verb::Permit => is_allied,
        Verb::Give | Verb::ReviveAlly => is_allied && faction == Faction::Emperor,
        Verb::GiveCard => is_allied && faction == Faction::Richese,
        Verb::BecomeFighters => faction == Faction::BeneGesserit,
        Verb::RevealNoField => table.board.token_in(faction, Place::ALL).is_some(),
        Verb::TleilaxuGhola => has(Card::TleilaxuGhola),
        Verb::Truthtrance => has(Card::Truthtrance),
        Verb::JuiceOfSapho => has(Card::JuiceOfSapho),
        Verb::NullentropyBox => has(Card::NullentropyBox),
        Verb::Distrans => has(Card::Distrans),
        Verb::ResidualPoison => has(Card::ResidualPoison),
        Verb::Baliset | Verb::LaLaLa | Verb::TripToGamont => faction == Faction::Choam,
        _ => false,
    }
}

fn every<T: Copy>(arguments: &[T], action: fn(T) -> Action) -> Vec<Choice> {
    each(arguments.iter().copied().map(action))
}

fn proposals(table: &Table, prompt: Prompt, faction: Faction, verb: Verb) -> Vec<Choice> {
    let (others, hand) = (table.factions().without(faction), || table.free_cards(faction).distinct());
    let (one, only) = (Vec::from_iter::<Option<Choice>>, |action| each([action]));
    let battle = table.battle.iter();
    match verb {
        Verb::Predict => one(bene_gesserit::predictions(table)),
        Verb::KeepTraitor => every(&table.seats[faction].traitor_choices, Action::KeepTraitor),
        Verb::Place if faction == Faction::Fremen => one(fremen::placements(table)),
        Verb::Place => one(bene_gesserit::placements()),
        Verb::Dial => one(storm::dial_choices(table)),
        Verb::WeatherControl => one(storm::weather_control_choices()),
        Verb::FamilyAtomics => only(Action::FamilyAtomics),
        Verb::JubbaCloak => each(worthless::threatened(table).iter().map(Action::JubbaCloak)),
        Verb::TakeLosses if prompt.name == PromptName::StormLosses => fremen::loss_choices(table),
        Verb::TakeLosses => aftermath::loss_choices(table, faction),
        Verb::SendWorm => one(Action::SendWorm(Territory::PolarSink).over(worms::sands())),
        Verb::Ally => each(others.iter().map(Action::Ally)),
        Verb::BreakAlliance => only(Action::BreakAlliance),
        Verb::Done => only(Action::Done),
        Verb::Ride => worms::rides(table),
        Verb::ClaimCharity => only(Action::ClaimCharity),
        Verb::BlackMarket => each(auctions::offers(table.hand(faction)).map(Action::BlackMarket)),
        Verb::CacheAuction => every(Position::ALL, Action::CacheAuction),
        Verb::Offer => each(auctions::offers(table.richese.cache).map(Action::Offer)),
        Verb::Bid => auction::bid_choices(table, faction),
        Verb::Pass => only(Action::Pass),
        Verb::Unsold => every(Unsold::ALL, Action::Unsold),
        Verb::Revive => revival::choices(table, faction),
        Verb::TakeTurn => only(Action::TakeTurn),
        Verb::Ship => shipment::choices(table, faction, truthtrance::may_ship_to(table, faction)),
        Verb::Move => movement::choices(table, faction),
        Verb::Hajr => only(Action::Hajr),
        Verb::Ornithopter => every(Flight::ALL, Action::Ornithopter),
        Verb::Kulon => only(Action::Kulon),
        Verb::Wait => only(Action::Wait),
        Verb::BecomeAdvisors => only(Action::BecomeAdvisors),
        Verb::Accompany => bene_gesserit::accompaniments(table),
        Verb::Fight => battle::fight_choices(table, faction),
        Verb::Voice => bene_gesserit::voices(table),
        Verb::Prescience => every(Element::ALL, Action::Prescience),
        Verb::Disclose => {
            each(battle.flat_map(|battle| plan::disclosures(table, battle, faction)).map(Action::Disclose))
        }
        Verb::Plan => plan::choices(table, faction),
        Verb::PortableSnooper => only(Action::PortableSnooper),
        Verb::PoisonTooth => only(Action::PoisonTooth),
        Verb::StoneBurner => every(Burn::ALL, Action::StoneBurner),
        Verb::Undialed => {
            each(battle.flat_map(|battle| after_reveal::counts(table, battle, faction)).map(Action::Undialed))
        }
        Verb::CallTraitor => only(Action::CallTraitor),
        Verb::Discard => one(aftermath::discard_choices(table, faction)),
        Verb::Capture => only(Action::Capture),
        Verb::Captive => every(Fate::ALL, Action::Captive),
        Verb::Audit => only(Action::Audit),
        Verb::BuyOffAudit => only(Action::BuyOffAudit),
        Verb::Inflation => every(Inflation::ALL, Action::Inflation),
        Verb::Sell => one(sales::sales(table)),
        Verb::Trade => each(hand().map(Action::Trade)),
        Verb::SemutaDrug => each(
            table
                .decks
                .just_discarded
                .iter()
                .map(|(_, card)| *card)
                .collect::<Cards>()
                .distinct()
                .map(Action::SemutaDrug),
        ),
        Verb::Karama => karama::choices(table, prompt, faction),
        Verb::SpecialKarama => special_powers(table, faction),
        Verb::Answer => every(Answer::ALL, Action::Answer),
        Verb::TakeCard => each(table.decks.discards.distinct().map(Action::TakeCard)),
        Verb::ReturnCards => one(harkonnen::returns(table)),
        Verb::Bribe => one(deals::bribe_choices(table, faction)),
        Verb::Permit => deals::permit_choices(table, faction),
        Verb::Give => emperor::gifts(table),
        Verb::ReviveAlly => emperor::extra_revivals(table),
        Verb::BecomeFighters => each(table.board.advisors.iter().map(Action::BecomeFighters)),
        Verb::TleilaxuGhola => any_time::gholas(table, faction),
        Verb::Truthtrance => truthtrance::questions(table, faction),
        Verb::JuiceOfSapho => sapho::choices(),
        Verb::NullentropyBox => only(Action::NullentropyBox),
        Verb::Distrans => each(hand().flat_map(|card| others.iter().map(move |to| Action::Distrans { card, to }))),
        Verb::ResidualPoison => only(Action::ResidualPoison),
        Verb::RevealNoField => only(Action::RevealNoField),
        Verb::GiveCard => {
            each(hand().flat_map(|card| table.receivers(faction).map(move |(_, to)| Action::GiveCard { card, to })))
        }
        Verb::Baliset => one(worthless::balisets(table)),
        Verb::LaLaLa => each(others.iter().map(Action::LaLaLa)),
        Verb::TripToGamont => worthless::trips(table),
    }
}

fn special_powers(table: &Table, faction: Faction) -> Vec<Choice> {
    let others = table.factions().without(faction).iter();
    match faction {
        Faction::Atreides => each(others.map(|see| Action::SpecialKarama(SpecialKarama::See { see }))),
        Faction::BeneGesserit => Vec::new(),
        Faction::Choam => Vec::from_iter(sales::liquidations(table)),
        Faction::Emperor => emperor::special_revivals(table),
        Faction::Fremen => Vec::from_iter(
            Action::SpecialKarama(SpecialKarama::Worm { worm: Territory::PolarSink }).over(worms::sands()),
        ),
        Faction::Guild => each(others.map(|stop| Action::SpecialKarama(SpecialKarama::Stop { stop }))),
        Faction::Harkonnen => harkonnen::takings(table),
        Faction::Richese => {
            each(table.richese.cache.iter().map(|buy| Action::SpecialKarama(SpecialKarama::Buy { buy })))
        }
    }
}
