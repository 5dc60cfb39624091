//! What the game waits for, in words.

use dune_engine::{Faction, PromptKind, PromptName};

use super::words::{self, joint_clause, phase_name};
use crate::run::engine::GamePoint;

/// `the Guild is to bid or pass`, `the Atreides may use Prescience`. None once the game is over.
pub(super) fn awaited(at: GamePoint) -> Option<String> {
    let prompt = at.prompt?;
    let factions: Vec<Faction> = prompt.factions.iter().collect();
    let deed = chance(prompt.name).unwrap_or_else(|| format!("answer `{}`", prompt.name));
    Some(match prompt.kind() {
        PromptKind::Decision => joint_clause(&factions, &format!("are to {deed}")),
        PromptKind::Window => format!("{} may {deed}", words::listed(factions.into_iter().map(words::the), "or")),
        _ => format!("{} is about to start", phase_name(at.phase)),
    })
}

/// What can be done at a prompt. None for one that has no words yet.
pub(super) fn chance(prompt: PromptName) -> Option<String> {
    let words = match prompt {
        PromptName::Cancel(ability) => return Some(format!("cancel {} with a Karama", words::ability(ability)?)),
        PromptName::PhaseStart => "act before the phase starts",
        PromptName::Predict => "predict the winner",
        PromptName::KeepTraitor => "keep a traitor",
        PromptName::Place => "place starting forces",
        PromptName::Dial => "dial the storm",
        PromptName::StormCards => "play a card on the storm",
        PromptName::WeatherControl => "play Weather Control",
        PromptName::JubbaCloak => "play Jubba Cloak",
        PromptName::StormLosses => "choose the losses to the storm",
        PromptName::SendWorm => "place an additional worm",
        PromptName::Nexus => "make or break alliances",
        PromptName::Ride => "ride the worm",
        PromptName::Charity => "claim or forgo charity",
        PromptName::BlackMarket => "offer a card on the Black Market",
        PromptName::CacheAuction => "say when the cache card is sold",
        PromptName::Offer => "offer a card from the cache",
        PromptName::Bid => "bid or pass",
        PromptName::Unsold => "keep or remove the unsold card",
        PromptName::Revival => "revive",
        PromptName::GuildTiming => "ship and move out of turn",
        PromptName::Shipment => "ship and move",
        PromptName::StopShipment => "stop the shipment",
        PromptName::Intrusion => "turn their fighters into advisors",
        PromptName::Accompany => "send a force along with the shipment",
        PromptName::Baliset => "bar the move with Baliset",
        PromptName::Fight => "choose a battle",
        PromptName::Voice => "use the Voice",
        PromptName::Prescience => "use Prescience",
        PromptName::Disclose => "answer Prescience",
        PromptName::SeePlan => "see a whole battle plan",
        PromptName::Plan => "make a battle plan",
        PromptName::LateCards => "use a card after the reveal",
        PromptName::StoneBurner => "say what the Stone Burner does",
        PromptName::Undialed => "name the number of undialed forces",
        PromptName::CallTraitor => "call a traitor",
        PromptName::Aggressor => "play a last card before the result",
        PromptName::BattleLosses => "choose the winner’s losses",
        PromptName::Discard => "discard the cards played",
        PromptName::Capture => "capture a leader",
        PromptName::Captive => "keep or kill the captive",
        PromptName::Audit => "audit the opponent’s cards",
        PromptName::BuyOffAudit => "buy off the audit",
        PromptName::Inflation => "place the Inflation token",
        PromptName::PhaseEnd => "sell or trade cards as the phase ends",
        PromptName::SemutaDrug => "take a discarded card with Semuta Drug",
        PromptName::Answer => "answer the Truthtrance",
        PromptName::TakeCard => "take a card from the discard pile",
        PromptName::ReturnCards => "hand back as many cards as were taken",
        PromptName::KullWahad => "stop the Karama with Kull Wahad",
        PromptName::KeepCard => "keep one of the starting cards",
        PromptName::PlaceStronghold => "place the Hidden Mobile Stronghold",
        PromptName::MoveStronghold => "move the Hidden Mobile Stronghold",
        PromptName::Thumper => "call a worm with Thumper",
        PromptName::Harvester => "double the blow with Harvester",
        PromptName::PutBack => "put back one of the cards drawn for auction",
        PromptName::Technology => "swap the next card for auction by Technology",
        PromptName::ReplaceCard => "replace the card just bought",
        PromptName::StopRevival => "stop the revival",
        PromptName::ReplaceCyborgs => "give up Suboids for the lost Cyborgs",
        PromptName::TakeToken => "choose which of the loser’s Tech Tokens to take",
        PromptName::FaceDance => "reveal the winning leader as a Face Dancer",
        PromptName::ExchangeFaceDancer => "exchange a Face Dancer",
        _ => return None,
    };
    Some(words.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_prompt_has_its_words() {
        let lacking = PromptName::all().filter(|&name| chance(name).is_none());
        assert_eq!(Vec::from_iter(lacking), []);
    }
}
