//! Records Richese's clauses wherever a No-Field token decided something. The common rules already count it as one
//! force.

use super::RICHESE;
use super::no_field::forces_under;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.forces_counted.add(20, |table, faction, places, _| note_counted(table, faction, places));
    hooks.on.group_moved.add(10, |table, _, moved| table.apply_if(moved.with_token, Rule::RicheseNoFieldCountsAsOne));
    hooks.on.battle_chosen.add(10, |table| {
        let front = table.battle.as_ref().filter(|battle| battle.side(RICHESE).is_some()).map(|battle| battle.front);
        note_counted(table, RICHESE, front.unwrap_or_default());
    });
    hooks.on.plan_revealed.add(20, note_revealed);
    hooks.on.forces_struck.add(20, note_struck);
    hooks.refuse.obstacle.add_in_every_game(|table, _, _, obstacle, refusal| match obstacle {
        Obstacle::NoToken => refusal.with_first_rule(Rule::RicheseNoFieldCountsAsOne),
        Obstacle::StrongholdFull(stronghold) => refusal
            .also_if(table.board.token_in(RICHESE, stronghold.places()).is_some(), Rule::RicheseNoFieldCountsAsOne),
        _ => refusal,
    });
}

fn note_counted(table: &mut Table, faction: Faction, places: Set<Place>) {
    table.apply_if(table.board.token_in(faction, places).is_some(), Rule::RicheseNoFieldCountsAsOne);
}

fn note_revealed(table: &mut Table, faction: Faction) {
    let front = table.battle.as_ref().map_or(Set::EMPTY, |battle| battle.front);
    let Some(token) = table.board.token_in(faction, front) else { return };
    let showing = table.board.forces_in(faction, front);
    table.assume_if(showing.is_some(), Question::NoFieldMixedDial);
    table.apply_if(!(showing + forces_under(table, token)).is_some(), Rule::RicheseNoFieldZeroFights);
}

fn note_struck(table: &mut Table, faction: Faction, places: Set<Place>, disaster: Disaster) {
    let Some(token) = table.board.token_in(faction, places) else { return };
    table.apply(match disaster {
        Disaster::Storm | Disaster::Worm => Rule::RicheseNoFieldStormWorm,
        Disaster::Explosion => Rule::RicheseNoFieldExplosion,
        Disaster::Blast => Rule::RicheseNoFieldAtomics,
    });
    // The blast takes forces, and the token is one until it is revealed.
    table.apply_if(disaster == Disaster::Blast, Rule::RicheseNoFieldCountsAsOne);
    table.assume_if(token.value > table.seats[faction].reserves.total(), Question::NoFieldLossShortReserves);
}
