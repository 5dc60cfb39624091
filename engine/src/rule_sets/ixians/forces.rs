//! Cyborgs and Suboids: what they are worth, how far they walk, what they carry and how they are revived.
//!
//! A Cyborg is an elite force and a Suboid a regular one.

use super::IXIANS;
use super::types::IxiansStep;
use crate::prelude::*;

const CARRIED_BY_A_CYBORG: Spice = Spice(3);

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.movement.add(12, walk_two_territories);
    hooks.at.moved.add(30, |table, mover| {
        if mover == IXIANS {
            table.seats[IXIANS].turn.denied.remove(Ability::IxianMovement);
        }
    });
    hooks.amend.spice_carried.add(10, |table, faction, place, rate, most| {
        let forces = table.board.forces[faction][place];
        if faction == IXIANS {
            *most = CARRIED_BY_A_CYBORG * forces.elite + rate * forces.regular;
            table.apply(Rule::IxiansCyborgsCollection);
            table.note_immunity(Rule::IxiansKaramaImmune);
        }
    });

    hooks.at.strengths.add(45, declare_strength);
    hooks.amend.army.add(25, count_strengths);
    hooks.on.winner_lost.add(5, |table, winner, _| table.apply_if(winner == IXIANS, Rule::IxiansDialBasic));

    hooks
        .on
        .shipment_landed
        .add(20, |table, faction, _, _| table.apply_if(faction == IXIANS, Rule::IxiansForcesOneToken));
    hooks.on.forces_counted.add(30, |table, faction, places, benefit| {
        let holds = faction == IXIANS && benefit == Benefit::Control && table.board.presence(IXIANS).meets(places);
        table.apply_if(holds && table.phase == Phase::Collection, Rule::IxiansForcesOneToken);
    });
    hooks.on.forces_revived.add(10, |table, faction, forces| {
        let is_a_further_cyborg = forces.elite > 0 && table.seats[faction].turn.revived_elite > 1;
        table.apply_if(faction == IXIANS && is_a_further_cyborg, Rule::IxiansRevivalNoCyborgLimit);
        table.apply_if(faction == IXIANS && forces.elite > 0, Rule::IxiansForcesOneToken);
    });
    hooks.on.revived.add(60, |table, Revived { act, forces, free, .. }| {
        let is_mixed = act.receiver == IXIANS && forces.elite > 0 && forces.regular > 0;
        table.assume_if(is_mixed && (1..forces.total()).contains(&free), Question::CyborgFreeRevival);
    });
    hooks.refuse.clauses.add(40, add_clauses);
}

fn walk_two_territories(table: &Table, terms: &mut MoveTerms) {
    if terms.mover != IXIANS || terms.borders != 1 {
        return;
    }
    terms.rule = Rule::IxiansCyborgsMovement;
    if terms.has_elites && table.is_denied(IXIANS, Ability::IxianMovement) {
        terms.rule = Rule::IxiansKaramaMovement;
    } else if terms.has_elites {
        (terms.borders, terms.aid) = (2, Some((Ability::IxianMovement, 1)));
    }
}

fn declare_strength(table: &mut Table) {
    let battle = table.battle.as_ref().filter(|battle| battle.combatants().contains(IXIANS));
    if battle.is_none_or(|battle| table.board.forces_in(IXIANS, battle.front).elite == 0) {
        return;
    }
    match table.is_advanced().then(|| table.ruling()) {
        None | Some(CyborgKaramaInAdvanced::BothGames) => {
            table.declare(Ability::IxianCyborgs, IXIANS, IxiansStep::Cyborgs)
        }
        Some(CyborgKaramaInAdvanced::BasicOnly) => table.assume(Question::CyborgKaramaInAdvanced),
    }
}

fn count_strengths(table: &Table, battle: &Battle, army: &mut Army) {
    if army.faction != IXIANS {
        return;
    }
    army.elites_double = !battle.is_cancelled(Ability::IxianCyborgs);
    army.elite_rule = Some(if army.elites_double { Rule::IxiansCyborgsStrength } else { Rule::IxiansKaramaCyborgs });
    army.regulars_halved_by = Some(Rule::IxiansSuboidsStrength);
    army.support_rule = (!table.is_advanced()).then_some(Rule::IxiansDialBasic);
}

fn add_clauses(table: &Table, faction: Faction, action: &Action, refusal: Refusal) -> Refusal {
    let names_any = |rules: &[Rule]| faction == IXIANS && rules.iter().any(|rule| refusal.names(*rule));
    let counts_tokens = names_any(&[Rule::ShipmentCost, Rule::RevivalForceLimit]);
    let is_about_price = matches!(action, Action::Revive(_)) && names_any(&[Rule::RevivalPaid]);
    let is_about_range = names_any(&[Rule::MovementOrnithopters]) && !refusal.names(Rule::IxiansCyborgsMovement);
    let is_about_losses = names_any(&[Rule::BattleWinnerForces]) && !table.is_advanced();
    (refusal.also_if(counts_tokens, Rule::IxiansForcesOneToken).also_if(is_about_price, Rule::IxiansRevival))
        .also_if(is_about_range, Rule::IxiansCyborgsMovement)
        .also_if(is_about_losses, Rule::IxiansDialBasic)
}
