//! Sends each action to the rule that judges it.

use super::timing;
use crate::cards::{after_reveal, any_time, karama, sapho, truthtrance};
use crate::factions::bene_gesserit::{self, advisors};
use crate::factions::choam::{self, auditor, sales, worthless};
use crate::factions::fremen::{self, worms};
use crate::factions::richese::{self, auctions, no_field};
use crate::factions::{atreides, emperor, guild, harkonnen};
use crate::phases::battle::{self, aftermath, plan, resolution};
use crate::phases::{bidding, charity, deals, movement, nexus, revival, setup, shipment, storm};
use crate::prelude::*;

/// Checks the action's time, its own rule, the factions' objections and the actor's promises, in that order.
pub(super) fn judge(table: &Table, prompt: Option<Prompt>, faction: Faction, action: &Action) -> Verdict {
    let prompt = prompt.ok_or_else(timing::game_over)?;
    table.require_seated(faction, Rule::GameOutOfTurn)?;
    timing::require_in_time(table, prompt, faction, action)?;
    let deed =
        by_its_rule(table, prompt, faction, action).map_err(|it| sapho::no_second_helping(table, faction, it))?;
    karama::declared_by(action).map_or(Ok(()), |ability| table.require_unsuspended(ability))?;
    table.advantages().try_for_each(|(_, advantages)| advantages.objects(table, action))?;
    if !truthtrance::require_promises_kept(table, faction, action)? {
        return Ok(deed);
    }
    accept(|table| {
        table.apply(Rule::CardTruthtranceBinding);
        table.apply_if(table.phase == Phase::Charity && table.is_advanced(), Rule::CharityOrderTruthtrance);
        deed(table);
    })
}

fn by_its_rule(table: &Table, prompt: Prompt, faction: Faction, action: &Action) -> Verdict {
    match *action {
        Action::Predict(prediction) => bene_gesserit::predict(table, prediction),
        Action::KeepTraitor(leader) => setup::keep_traitor(table, faction, leader),
        Action::Place(ref groups) if faction == Faction::Fremen => fremen::place(table, groups),
        Action::Place(ref groups) => bene_gesserit::place(groups),
        Action::Dial(number) => storm::dial(table, faction, number),
        Action::WeatherControl(distance) => storm::weather_control(table, faction, distance),
        Action::FamilyAtomics => storm::family_atomics(table, faction),
        Action::TakeLosses(ref groups) if prompt.name == PromptName::StormLosses => fremen::take_losses(table, groups),
        Action::TakeLosses(ref groups) => aftermath::take_losses(table, faction, groups),
        Action::SendWorm(territory) => worms::send(territory),
        Action::Ally(other) => nexus::ally(table, faction, other),
        Action::BreakAlliance => nexus::break_alliance(table, faction),
        Action::Done => match prompt.name {
            PromptName::Nexus => nexus::done(faction),
            PromptName::Charity => charity::done(faction),
            PromptName::Revival => revival::done(faction),
            _ => shipment::done(faction),
        },
        Action::Ride(ref ride) => worms::ride(table, ride),
        Action::ClaimCharity => charity::claim(table, faction),
        Action::BlackMarket(offer) => auctions::black_market(table, offer),
        Action::CacheAuction(position) => auctions::announce(position),
        Action::Offer(offer) => auctions::offer(table, offer),
        Action::Bid(offered) => bid(table, faction, Some(offered)),
        Action::Pass => bid(table, faction, None),
        Action::Unsold(fate) => auctions::unsold(table, fate),
        Action::Revive(asked) => revival::revive(table, faction, asked),
        Action::TakeTurn => guild::take_turn(),
        Action::Ship(ref ship) => shipment::ship(table, faction, ship),
        Action::Move(ref order) => movement::make(table, faction, order),
        Action::Hajr => movement::hajr(table, faction),
        Action::Ornithopter(flight) => movement::ornithopter(table, faction, flight),
        Action::Wait => guild::wait(table, faction),
        Action::BecomeAdvisors => advisors::become_advisors(),
        Action::BecomeFighters(territory) => advisors::become_fighters(table, faction, territory),
        Action::Accompany(to) => bene_gesserit::accompany(table, to),
        Action::Fight { territory, against } => battle::fight(table, faction, territory, against),
        Action::Voice(voice) => bene_gesserit::voice(table, voice),
        Action::Prescience(element) => atreides::prescience(element),
        Action::Disclose(value) => plan::disclose(table, faction, value),
        Action::Plan(plan) => plan::commit(table, faction, plan),
        Action::PortableSnooper => after_reveal::portable_snooper(table, faction),
        Action::PoisonTooth => after_reveal::poison_tooth(table, faction),
        Action::StoneBurner(burn) => after_reveal::stone_burner(table, faction, burn),
        Action::Undialed(count) => after_reveal::undialed(table, faction, count),
        Action::CallTraitor => resolution::call_traitor(table, faction),
        Action::Discard(ref cards) => aftermath::discard(table, faction, cards),
        Action::Capture => harkonnen::capture(),
        Action::Captive(fate) => harkonnen::decide(fate),
        Action::ReturnCards(ref cards) => harkonnen::return_cards(table, cards),
        Action::Audit => auditor::audit(),
        Action::BuyOffAudit => auditor::buy_off(table, faction),
        Action::Inflation(side) => choam::inflate(side),
        Action::Sell(ref cards) => sales::sell(table, faction, cards),
        Action::Trade(card) => sales::trade(table, faction, card),
        Action::JubbaCloak(territory) => worthless::play(table, faction, Worthless::JubbaCloak(territory)),
        Action::Kulon => worthless::play(table, faction, Worthless::Kulon),
        Action::Baliset { against, territory } => {
            worthless::play(table, faction, Worthless::Baliset(against, territory))
        }
        Action::LaLaLa(against) => worthless::play(table, faction, Worthless::LaLaLa(against)),
        Action::TripToGamont { faction: owner, from } => {
            worthless::play(table, faction, Worthless::TripToGamont(owner, from))
        }
        Action::Karama(play) => karama::play(table, faction, play),
        Action::SpecialKarama(ref power) => special(table, faction, power),
        Action::Truthtrance(ref question) => truthtrance::ask(table, faction, question),
        Action::Answer(answer) => truthtrance::answer(table, faction, answer),
        Action::Bribe { to, spice } => deals::bribe(table, faction, to, spice),
        Action::Permit(permit) => deals::permit(table, faction, permit),
        Action::Give { spice, to } => emperor::give(table, faction, spice, to),
        Action::ReviveAlly { forces, to } => emperor::revive_ally(table, faction, forces, to),
        Action::TleilaxuGhola(asked) => any_time::tleilaxu_ghola(table, faction, asked),
        Action::JuiceOfSapho { mode, scope } => sapho::play(table, prompt, faction, mode, scope),
        Action::SemutaDrug(card) => any_time::semuta_drug(table, faction, card),
        Action::NullentropyBox => any_time::nullentropy_box(table, faction),
        Action::TakeCard(card) => any_time::take_card(table, faction, card),
        Action::Distrans { card, to } => any_time::distrans(table, faction, card, to),
        Action::ResidualPoison => any_time::residual_poison(table, faction),
        Action::RevealNoField => no_field::reveal(table, faction),
        Action::GiveCard { card, to } => richese::give_card(table, faction, card, to),
    }
}

fn bid(table: &Table, faction: Faction, bid: Option<Bid>) -> Verdict {
    match (table.require_auction()?.method, bid) {
        (Method::Normal, Some(bid)) => bidding::bid(table, faction, bid),
        (Method::Normal, None) => bidding::pass(faction),
        (Method::OnceAround, _) => auctions::bid_once(table, faction, bid),
        (Method::Silent, _) => auctions::bid_silently(table, faction, bid),
    }
}

fn special(table: &Table, faction: Faction, power: &SpecialKarama) -> Verdict {
    match *power {
        SpecialKarama::Stop { stop } => guild::stop(table, faction, stop),
        SpecialKarama::See { see } => atreides::see_plan(table, faction, see),
        SpecialKarama::Forces { forces } => emperor::special_revival(table, faction, Revival { forces, leader: None }),
        SpecialKarama::Leader { leader } => {
            emperor::special_revival(table, faction, Revival { leader: Some(leader), ..Revival::new() })
        }
        SpecialKarama::Worm { worm } => worms::call(table, faction, worm),
        SpecialKarama::Take { take, from } => harkonnen::take(table, faction, take, from),
        SpecialKarama::Sell { ref sell } => sales::liquidate(table, faction, sell),
        SpecialKarama::Buy { buy } => richese::buy(table, faction, buy),
    }
}

/// Who may know an action's arguments.
pub(super) fn audience(table: &Table, faction: Faction, action: &Action) -> Audience {
    let is_silent = table.auction.as_ref().is_some_and(|auction| auction.method == Method::Silent);
    let with = |other: Option<Faction>| other.into_iter().fold(Set::of(faction), Set::with).into();
    match action {
        Action::Predict(_) | Action::KeepTraitor(_) | Action::Dial(_) | Action::Plan(_) | Action::Undialed(_) => {
            faction.into()
        }
        Action::CallTraitor | Action::TakeCard(_) | Action::BlackMarket(_) | Action::ReturnCards(_) => faction.into(),
        Action::SpecialKarama(SpecialKarama::Buy { .. }) | Action::Trade(_) => faction.into(),
        Action::Bid(_) | Action::Pass if is_silent => faction.into(),
        Action::Bid(bid) if bid.karama || bid.with.is_some() => faction.into(),
        Action::Ship(ship) if ship.no_field.is_some() => faction.into(),
        Action::Permit(_) | Action::GiveCard { to: None, .. } => table.alliance(faction).into(),
        Action::GiveCard { to, .. } => with(*to),
        Action::Distrans { to, .. } => with(Some(*to)),
        Action::Disclose(_) => plan::hearing(table, faction).into(),
        _ => Audience::Public,
    }
}
