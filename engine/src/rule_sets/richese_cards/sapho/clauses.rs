//! Records Juice of Sapho's clauses wherever an order that it changed decided something. The common rules simply follow
//! the order that they find.

use super::usual_aggressor;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.bidding_opened.add(10, |table, afresh| {
        table.apply_if(!table.bidding.placed.is_empty(), Rule::JuiceOfSaphoBiddingPhase);
        let follows_a_reordering = !afresh && std::mem::take(&mut table.bidding.reordered);
        table.apply_if(follows_a_reordering, Rule::JuiceOfSaphoNextOpenerUnchanged);
    });
    hooks.on.bid_raised.add(10, |table| {
        let Some(auction) = &table.auction else { return };
        let last = auction.circle.held_last.or(table.sapho.last_for_a_circuit);
        let overtakes_the_last = last.is_some_and(|last| auction.high_bidder() == Some(last));
        table.apply_if(overtakes_the_last, Rule::JuiceOfSaphoOrdinaryAuctionNoPurchaseRight);
    });
    hooks.on.allies_parting.add(10, note_order_of_allies);
    hooks.on.battle_chosen.add(20, |table| {
        let is_chosen_by_the_other = table.battle.as_ref().is_some_and(|battle| battle.aggressor != battle.factions[0]);
        table.apply_if(is_chosen_by_the_other, Rule::JuiceOfSaphoBattleOrderNotAggressor);
    });
    hooks.on.battle_tied.add(10, |table| {
        table.apply_if(
            table.battle.as_ref().is_some_and(|battle| has_changed_aggressor(table, battle)),
            Rule::JuiceOfSaphoAggressor,
        );
    });
    hooks.refuse.obstacle.add_in_every_game(add_clauses);
    hooks.secrets.view_rules.add(cite_in_views);
}

fn has_changed_aggressor(table: &Table, battle: &Battle) -> bool {
    battle.aggressor != usual_aggressor(table, battle)
}

/// Records Juice of Sapho's clause if the card changed which of two allies in a territory took its turn later.
fn note_order_of_allies(table: &mut Table, faction: Faction, territory: Territory) {
    let hosts = table.allies(faction) & table.present_in(territory.places());
    let follows_storm_order =
        |host| (table.order.position(host) < table.order.position(faction)) == table.has_finished(host);
    let by_card = table.queue.is_some_and(|queue| queue.rearranged) && !hosts.iter().all(follows_storm_order);
    table.apply_if(by_card, Rule::JuiceOfSaphoAlliesActualOrder);
}

fn add_clauses(table: &Table, faction: Faction, _: &Action, obstacle: Obstacle, refusal: Refusal) -> Refusal {
    let has_had_it = match obstacle {
        Obstacle::WrongSlot(Card::JuiceOfSapho) => return refusal.also(Rule::JuiceOfSaphoNotAPlanCard),
        Obstacle::NoShipmentLeft => table.seats[faction].turn.shipped,
        Obstacle::NoMoveLeft => refusal.rule() == Rule::MovementOneGroup,
        Obstacle::NoClaimLeft => true,
        _ => false,
    };
    // Going last gives no second shipment, move or claim.
    let bears = has_had_it && table.queue.is_some_and(|queue| queue.held_last == Some(faction));
    refusal.also_if(bears, Rule::JuiceOfSaphoNoExtraAction).also_if(bears, Rule::JuiceOfSaphoOwnTurnSuspended)
}

fn cite_in_views(Sight { table, .. }: Sight, rules: &mut ViewRules) {
    let (secrecy, is_last_chance) = (Rule::JuiceOfSaphoSecrecy, table.is_asking(PromptName::Aggressor));
    rules.add(&[
        (table.queue.is_some_and(|queue| queue.rearranged), "queue", secrecy),
        (is_last_chance, "prompt", secrecy),
        (is_last_chance, "prompt", Rule::JuiceOfSaphoAggressorWindow),
        (table.bidding.reordered, "auction.card", secrecy),
    ]);
    if let Some(battle) = table.planning().filter(|battle| has_changed_aggressor(table, battle)) {
        battle.factions.into_iter().for_each(|faction| rules.add_for_plan(faction, &[(true, "", secrecy)]));
    }
}
