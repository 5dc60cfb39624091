//! Cyborgs and Suboids: what they are worth, how far they walk, what they carry, and the exchange of one for the other.
//!
//! A Cyborg is an elite force and a Suboid a regular one.

use super::IXIANS;
use super::types::IxiansStep;
use crate::phases::battle::aftermath::lowest_first;
use crate::prelude::*;

const CARRIED_BY_A_CYBORG: Spice = Spice(3);

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.movement.add(12, walk_two_territories);
    hooks.at.moved.add(30, |table, mover| {
        if mover == IXIANS {
            table.seats[IXIANS].turn.denied.remove(Ability::IxianMovement);
        }
    });
    hooks.amend.harvest.add(10, |table, faction, place, rate, most| {
        let forces = table.board.forces[faction][place];
        if faction == IXIANS {
            *most = CARRIED_BY_A_CYBORG * forces.elite + rate * forces.regular;
            table.apply(Rule::IxiansCyborgsCollection);
            table.note_immunity(Rule::IxiansKaramaImmune);
        }
    });

    hooks.on.battle_chosen.add(50, |table| table.seats[IXIANS].turn.denied.remove(Ability::IxianSuboids));
    hooks.at.strengths.add(45, declare_strength);
    hooks.amend.army.add(25, count_strengths);
    hooks.on.winner_lost.add(10, |table, winner, lost| {
        if winner == IXIANS {
            table.apply(Rule::IxiansDialBasic);
        }
        if winner == IXIANS && lost.elite > 0 {
            next!(table, IxiansStep::LostCyborgs(lost.elite));
        }
    });
    hooks.on.battle_resolved.add(40, |table| {
        let is_lost = |battle: &Battle| battle.combatants().contains(IXIANS) && battle.notes.winner != Some(IXIANS);
        table.apply_if(table.battle.as_ref().is_some_and(is_lost), Rule::IxiansSuboidsReplaceLimits);
    });
    hooks.on.forces_struck.add(40, |table, faction, places, _| {
        let loses_a_cyborg = faction == IXIANS && table.board.forces_in(IXIANS, places).elite > 0;
        table.apply_if(loses_a_cyborg, Rule::IxiansSuboidsReplaceLimits);
    });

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

/// How many Suboids survived the battle just fought.
pub(super) fn suboids_left(table: &Table) -> u8 {
    table.battle.as_ref().map_or(0, |battle| table.board.forces_in(IXIANS, battle.front).regular)
}

/// How many Suboids may be given up at the open window.
fn most_exchanged(table: &Table) -> u8 {
    let Some(Step::Ixians(IxiansStep::LostCyborgs(lost))) = table.step() else { return 0 };
    lost.min(suboids_left(table)).min(table.seats[IXIANS].tanks.elite)
}

pub(crate) const REPLACE_CYBORGS: VerbRules<u8> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            vec![
                (true, Rule::IxiansSuboidsReplaceCyborgs),
                (true, Rule::IxiansSuboidsReplaceLimits),
                (table.is_denied(IXIANS, Ability::IxianSuboids), Rule::IxiansKaramaSuboids),
            ]
        }),
        Why::Only(
            "Suboids replace Cyborgs once, straight after a win in which you lost a Cyborg and have a Suboid left",
        ),
    ),
    judge: |table, _, &count| ask_to_exchange(table, count),
    options: Choices::All(|table, _| {
        Vec::from_iter(Action::ReplaceCyborgs(1).with_range(Range::numbers(1..=most_exchanged(table))))
    }),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::IxianSuboids),
};

fn ask_to_exchange(table: &Table, count: u8) -> Verdict {
    let most = most_exchanged(table);
    require!(
        (1..=most).contains(&count),
        Rule::IxiansSuboidsReplaceCyborgs => Rule::IxiansSuboidsReplaceLimits,
        "this battle lets you exchange from 1 to {most}"
    );
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::IxianSuboids, IXIANS, IxiansStep::Exchange(count));
    })
}

/// Each Cyborg comes to stand where its Suboid stood. A card may have revived some of them meanwhile.
pub(super) fn exchange(table: &mut Table, count: u8) -> Option<()> {
    let (front, count) = (table.battle.as_ref()?.front, count.min(table.seats[IXIANS].tanks.elite));
    for (place, suboids) in lowest_first(table, IXIANS, front, Forces::new(count, 0)) {
        table.shift(IXIANS, suboids, Spot::Map(place), Spot::Tanks);
        table.shift(IXIANS, Forces::new(0, suboids.regular), Spot::Tanks, Spot::Map(place));
    }
    table.apply_all([Rule::IxiansSuboidsReplaceCyborgs, Rule::IxiansSuboidsReplaceLimits]);
    Some(())
}
