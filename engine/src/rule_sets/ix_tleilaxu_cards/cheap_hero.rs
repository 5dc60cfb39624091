//! The Cheap Hero traitor card. The common rules treat it as the card that names whichever Cheap Hero leads a plan.

use crate::phases::battle::traitors::opposing_plan;
use crate::prelude::*;

const RULE: Rule = Rule::CheapHeroTraitorCall;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.leader_betrayed.add(20, |table, leader| table.apply_if(leader == Leader::CheapHero, RULE));
    hooks.on.acting.add(20, |table, faction, action| {
        if *action == Action::KeepTraitor(Leader::CheapHero) {
            table.apply_for(faction, RULE);
        }
    });
    // A side that holds the card may be kept from calling it by the Kwisatz Haderach.
    hooks.on.plan_revealed.add(50, |table, faction| {
        let Some(battle) = table.battle.as_ref().filter(|battle| battle[faction].plan().kwisatz_haderach) else {
            return;
        };
        let opponent = battle.opponent(faction);
        if faces_a_hero(table, opponent) && holds_it(table, opponent) {
            table.apply_for(opponent, RULE);
        }
    });
    hooks.refuse.clauses.add(10, |table, faction, action, refusal| {
        let bears = *action == Action::CallTraitor && (faces_a_hero(table, faction) || holds_it(table, faction));
        refusal.also_if(bears, RULE)
    });
    hooks.secrets.census.add(|_, census| {
        census.traitors_without_discs.insert(Leader::CheapHero);
        Ok(())
    });
}

fn holds_it(table: &Table, faction: Faction) -> bool {
    table.seats[faction].traitors.contains(Leader::CheapHero)
}

fn faces_a_hero(table: &Table, faction: Faction) -> bool {
    opposing_plan(table, faction).is_some_and(|plan| plan.leader == Some(Commander::CheapHero))
}
