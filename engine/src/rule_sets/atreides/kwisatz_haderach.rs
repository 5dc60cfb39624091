//! The Kwisatz Haderach: when he wakes, what he adds to a plan, and how he dies and returns.

use super::ATREIDES;
use super::types::{AtreidesStep, KwisatzHaderach};
use crate::phases::battle::resolution::count_losses;
use crate::phases::battle::traitors;
use crate::phases::revival;
use crate::prelude::*;
use crate::rule_sets::base_cards::weapons::explodes;

const LOSSES_THAT_WAKE_HIM: u8 = 7;
const BONUS: Strength = Strength::whole(2);
const REVIVAL_PRICE: Spice = Spice(2);

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.turn_opens.add(20, |table| table.atreides.kwisatz_haderach_used_in = None);
    // Whether he is active is secret, so the window to cancel him opens even when he is not.
    hooks.at.strengths.add(10, |table| {
        if table.advanced_battle_of(ATREIDES).is_some() && !table.atreides.kwisatz_haderach_dead {
            table.declare(Ability::KwisatzHaderach, ATREIDES, AtreidesStep::KwisatzHaderach);
        }
    });
    hooks.at.spoils.add(10, after_battle);
    hooks.on.forces_struck.add(5, |table, faction, places, disaster| {
        if faction == ATREIDES && disaster == Disaster::Explosion {
            count_bystanders(table, places);
        }
    });
    // Any battle may have woken him, so the refusal does not tell whether this one did.
    hooks.refuse.immunity.add(|table, ability| {
        let has_fought = table.advanced_battle_of(ATREIDES).is_some() && table.unresolved_battle().is_none();
        (ability == Ability::KwisatzHaderach && has_fought).then_some(Rule::KaramaImmuneAdvantages)
    });

    hooks.refuse.arguments.add_in_every_game(10, |table, faction, action| match action {
        Action::Plan(plan) if plan.kwisatz_haderach => require_he_can_join(table, faction, plan),
        _ => Ok(()),
    });
    hooks.amend.options.add(10, offer_him);
    hooks.refuse.objection.add(10, keep_his_leader_loyal);
    hooks.amend.clash.add(50, |_, battle, clash| {
        if clash.undialed.is_none() && battle.side(ATREIDES).is_some_and(|side| side.plan().kwisatz_haderach) {
            clash.leader_bonuses[battle.place_of(ATREIDES)] = BONUS;
            clash.rules.push(Rule::AtreidesKwisatzHaderachBonus);
        }
    });

    hooks.amend.the_dead.add(10, |table, faction, dead| {
        if faction == ATREIDES && table.atreides.kwisatz_haderach_dead {
            dead.push(Dead { who: Revivable::KwisatzHaderach, own_terms: Some(revival_terms) });
        }
    });
    hooks.on.leader_revived.add(10, |table, who, by| {
        if who == Revivable::KwisatzHaderach {
            table.atreides.kwisatz_haderach_dead = false;
            if by == Rule::AtreidesKwisatzHaderachRevival {
                table.note_unlisted_use();
            }
            table.assume_if(by == Rule::AtreidesKwisatzHaderachRevival, Question::KwisatzHaderachRevival);
        }
    });

    hooks.secrets.view_rules.add(|sight, rules| {
        let (has_him, rule) = (sight.table.is_advanced(), Rule::AtreidesKwisatzHaderachSecretCount);
        rules.add_for_faction(ATREIDES, &[(has_him, "battle-losses", rule), (has_him, "kwisatz-haderach", rule)]);
    });
}

/// The state of the Kwisatz Haderach, in a game that has him.
fn state(table: &Table) -> Option<KwisatzHaderach> {
    table.is_advanced().then(|| match table.seats[ATREIDES].battle_losses {
        _ if table.atreides.kwisatz_haderach_dead => KwisatzHaderach::Dead,
        LOSSES_THAT_WAKE_HIM.. => KwisatzHaderach::Active,
        _ => KwisatzHaderach::Inactive,
    })
}

/// The view's `factions.FACTION.kwisatz-haderach`. Rivals know only whether he is dead.
pub(crate) fn as_seen(sight: Sight, faction: Faction) -> Known<Option<KwisatzHaderach>> {
    let state = state(sight.table).filter(|_| faction == ATREIDES);
    Known::when(sight.is(faction) || matches!(state, None | Some(KwisatzHaderach::Dead)), || state)
}

fn require_he_can_join(table: &Table, faction: Faction, plan: &Plan) -> Checked {
    require!(faction == ATREIDES, Rule::AtreidesKwisatzHaderachBonus, "the Kwisatz Haderach is not yours");
    let battle = table.require_battle()?;
    let (state, activation) = (state(table), Rule::AtreidesKwisatzHaderachActivation);
    require!(state.is_some(), Rule::GameMode => activation, "the Basic game has no Kwisatz Haderach");
    require!(state != Some(KwisatzHaderach::Dead), Rule::AtreidesKwisatzHaderachDeath, "the Kwisatz Haderach is dead");
    require!(state == Some(KwisatzHaderach::Active), activation, "you have not yet lost seven forces in battles");
    require!(
        !battle.is_cancelled(Ability::KwisatzHaderach),
        Rule::KaramaCancelKwisatzHaderach,
        "a Karama keeps him out of this battle"
    );
    require!(plan.leader.is_some(), Rule::AtreidesKwisatzHaderachBonus, "he goes with a leader or a Cheap Hero");
    let is_free = table.atreides.kwisatz_haderach_used_in.is_none_or(|used_in| used_in == battle.territory);
    require!(is_free, Rule::AtreidesKwisatzHaderachOneTerritory, "he has fought in another territory this turn");
    Ok(())
}

/// Offers each plan again with him in it.
fn offer_him(table: &Table, faction: Faction, verb: Verb, choices: &mut Vec<Choice>) {
    if verb != Verb::Plan || faction != ATREIDES || state(table) != Some(KwisatzHaderach::Active) {
        return;
    }
    let with_him = |choice: &Choice| match choice.action {
        Action::Plan(plan) => {
            Some(Choice { action: Action::Plan(Plan { kwisatz_haderach: true, ..plan }), ..choice.clone() })
        }
        _ => None,
    };
    *choices = choices.iter().flat_map(|choice| [Some(choice.clone()), with_him(choice)]).flatten().collect();
}

fn keep_his_leader_loyal(table: &Table, faction: Faction, action: &Action) -> Checked {
    let is_called_against_him = matches!(action, Action::CallTraitor)
        && traitors::opposing_plan(table, faction).is_some_and(|plan| plan.kwisatz_haderach);
    require!(
        !is_called_against_him,
        Rule::AtreidesKwisatzHaderachLoyalty,
        "the Kwisatz Haderach keeps that leader loyal"
    );
    Ok(())
}

fn after_battle(table: &mut Table) {
    let Some(battle) = table.advanced_battle_of(ATREIDES).copied() else { return };
    table.apply_for(ATREIDES, Rule::AtreidesKwisatzHaderachActivation);
    if battle[ATREIDES].plan().kwisatz_haderach {
        let again = table.atreides.kwisatz_haderach_used_in.replace(battle.territory).is_some();
        table.apply_if(again, Rule::AtreidesKwisatzHaderachOneTerritory);
        table.atreides.kwisatz_haderach_dead = explodes(table, &battle) && battle.notes.traitors.is_empty();
        table.apply_if(battle[ATREIDES].killed, Rule::AtreidesKwisatzHaderachDeath);
    }
}

/// Settles whether the forces that an explosion is about to kill count toward him, if the battle is not the Atreides'.
fn count_bystanders(table: &mut Table, places: Set<Place>) {
    if !table.is_advanced() || table.advanced_battle_of(ATREIDES).is_some() {
        return;
    }
    table.apply_for(ATREIDES, Rule::AtreidesKwisatzHaderachActivation);
    table.assume(Question::KwisatzHaderachBystanders);
    match table.ruling() {
        KwisatzHaderachBystanders::Ignore => {}
        KwisatzHaderachBystanders::Count => {
            count_losses(table, ATREIDES, table.board.forces_in(ATREIDES, places).total());
        }
    }
}

fn revival_terms(table: &Table) -> Checked<(Spice, Rule)> {
    let rule = Rule::AtreidesKwisatzHaderachRevival;
    let must_wait = !revival::is_open(table, ATREIDES)
        && match table.ruling() {
            KwisatzHaderachRevival::AnyRevivalPhase => false,
            KwisatzHaderachRevival::WithOtherLeaders => true,
        };
    if must_wait {
        return Err(rule.refuses("he waits until your leaders can be revived").given(Question::KwisatzHaderachRevival));
    }
    Ok((REVIVAL_PRICE, rule))
}
