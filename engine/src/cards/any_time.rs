//! Tleilaxu Ghola, and the Richese cards that move other cards or strike a leader.

use super::truthtrance;
use crate::phases::deals::require_spice;
use crate::phases::revival;
use crate::prelude::*;

const GHOLA_FORCES: u8 = 5;
const SEARCH_PRICE: Spice = Spice(2);

pub(crate) fn tleilaxu_ghola(table: &Table, faction: Faction, asked: Revival) -> Verdict {
    let rule = Rule::CardTleilaxuGhola;
    table.require_card(faction, Card::TleilaxuGhola, rule)?;
    revival::require_free_revival(table, faction, asked, GHOLA_FORCES, rule)?;
    accept(move |table| {
        table.spend(faction, Card::TleilaxuGhola);
        revival::raise(table, faction, asked);
        table.apply_all([rule, Rule::GamePrecedence]);
        table.beyond_karama(faction, Rule::KaramaImmuneVictory);
        if let Some(Revivable::Leader(leader)) = asked.leader {
            table.apply_if(leader == Leader::Auditor, Rule::ChoamAuditorImmunities);
            table.leaders.just_raised.set(leader, table.phase == Phase::Battle);
        }
    })
}

pub(crate) fn gholas(table: &Table, faction: Faction) -> Vec<Choice> {
    let range = Range::Forces { pool: revival::revivable_forces(table, faction), limit: GHOLA_FORCES };
    let leaders = revival::the_dead(table, faction)
        .map(|who| Action::TleilaxuGhola(Revival { leader: Some(who), ..Revival::new() }));
    Action::TleilaxuGhola(Revival::new()).over(range).into_iter().chain(each(leaders)).collect()
}

/// Everyone who has just seen another faction discard.
pub(super) fn may_scavenge(table: &Table) -> Set<Faction> {
    table.decks.just_discarded.iter().map(|(discarder, _)| table.factions().without(*discarder)).collect()
}

pub(crate) fn semuta_drug(table: &Table, faction: Faction, card: Card) -> Verdict {
    let (rule, discards) = (Rule::SemutaDrugTake, &table.decks.just_discarded);
    table.require_card(faction, Card::SemutaDrug, rule)?;
    let is_on_offer = discards.iter().any(|(discarder, discarded)| *discarder != faction && *discarded == card);
    require!(is_on_offer, rule => Rule::SemutaDrugSeveral, "no other faction has just discarded {}", card.name());
    let several = discards.len() > 1;
    accept(move |table| {
        table.close_prompt();
        table.decks.just_discarded.clear();
        table.note_full_hand(faction);
        table.pick_up_discard(faction, card);
        table.spend(faction, Card::SemutaDrug);
        table.apply_all([rule, Rule::SemutaDrugEffectStands]);
        table.apply_if(several, Rule::SemutaDrugSeveral);
        table.apply_if(card == Card::JuiceOfSapho, Rule::JuiceOfSaphoSemutaAfter);
    })
}

pub(crate) fn nullentropy_box(table: &Table, faction: Faction) -> Verdict {
    let rule = Rule::NullentropyBoxSearch;
    table.require_card(faction, Card::NullentropyBox, rule)?;
    require!(!table.decks.discards.is_empty(), Rule::NullentropyBoxMustTake, "the discard pile is empty");
    require_spice(table, faction, SEARCH_PRICE, rule)?;
    accept(move |table| {
        table.pay(faction, Purse::Bank, SEARCH_PRICE);
        table.decks.just_discarded.clear();
        table.apply(rule);
        next!(table, CardStep::Search(faction));
    })
}

pub(crate) fn take_card(table: &Table, faction: Faction, card: Card) -> Verdict {
    require!(card != Card::NullentropyBox, Rule::NullentropyBoxNotItself, "the Box cannot take a Box");
    require!(table.decks.discards.has(card), Rule::NullentropyBoxSearch, "{} is not in the discard pile", card.name());
    accept(move |table| {
        table.close_prompt();
        table.note_full_hand(faction);
        table.pick_up_discard(faction, card);
        table.spend(faction, Card::NullentropyBox);
        table.apply_all([Rule::NullentropyBoxMustTake, Rule::NullentropyBoxShuffle]);
    })
}

pub(crate) fn distrans(table: &Table, faction: Faction, card: Card, to: Faction) -> Verdict {
    let rule = Rule::DistransGive;
    table.require_card(faction, Card::Distrans, rule)?;
    let during_a_bid = table.auction.is_some_and(|auction| auction.begun || auction.lot != Lot::Row);
    require!(!during_a_bid, Rule::DistransTiming, "a bid is under way");
    require!(table.free_cards(faction).without(Card::Distrans).has(card), rule, "name another card of your hand");
    require!(table.factions().without(faction).contains(to), rule, "name another faction in the game");
    require!(table.has_spare_room(to), rule, "{to} has no room for it");
    accept(move |table| {
        table.hand_over(faction, to, card);
        table.spend(faction, Card::Distrans);
        table.apply_all([rule, Rule::DistransTiming]);
    })
}

pub(crate) fn residual_poison(table: &Table, faction: Faction) -> Verdict {
    let rule = Rule::ResidualPoisonKill;
    table.require_card(faction, Card::ResidualPoison, rule)?;
    let battle = table.planning().filter(|battle| battle.combatants().contains(faction));
    let battle = battle.ok_or_else(|| rule.refuses("it is played in your own battle, before leaders are chosen"))?;
    let has_chosen = |side: &Side| side.plan.is_some() || (side.asked == Some(Element::Leader) && side.told.is_some());
    require!(!battle.sides.iter().any(has_chosen), rule, "a leader has been chosen");
    truthtrance::require_unforsworn(table, faction, Card::ResidualPoison)?;
    let victims = table.leaders.available(battle.opponent(faction), battle.territory);
    require!(!victims.is_empty(), Rule::ResidualPoisonAvailable, "your opponent has no leader here");
    accept(move |table| {
        table.spend(faction, Card::ResidualPoison);
        let Some(victim) = table.pick_leader(victims, Audience::Public) else { return };
        table.leaders.secret.remove(victim);
        table.kill_leader(victim);
        table.free_unguarded_captives();
        table.apply_all([rule, Rule::ResidualPoisonAvailable]);
    })
}
