//! What a No-Field token in a battle does to Richese's dial: how high it may be, and who may see it.

use super::RICHESE;
use super::no_field::forces_under;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.army.add(40, count_the_token);
    hooks.refuse.objection.add(30, |table, _, action| require_dial_unasked(table, action));

    hooks.secrets.sight.add(|sight| {
        if is_kept_from_watcher(sight.table, |watcher| sight.is(watcher)) {
            sight.hidden_dials.insert(RICHESE);
        }
    });
    hooks.secrets.view_rules.add(|sight, rules| {
        rules.add_for_plan(RICHESE, &[(sight.hidden_dials.contains(RICHESE), ".dial", Rule::RicheseNoFieldPrescience)]);
    });
    hooks.secrets.scramble.add(|twin| {
        if twin.changes_sealed_secrets && is_kept_from_watcher(twin.real, |watcher| twin.own.contains(watcher)) {
            let dial = Strength::whole(twin.below(4) as u8);
            twin.table.update_side(RICHESE, |side| side.plan = side.plan.map(|plan| Plan { dial, ..plan }));
        }
    });
}

/// Until the plans are revealed, an army with a token is the forces that it may dial.
fn count_the_token(table: &Table, battle: &Battle, army: &mut Army) {
    let Some(token) = table.board.token_in(army.faction, battle.front) else { return };
    army.forces += forces_under(table, token);
    army.forces_rule = Some(Rule::RicheseNoFieldBattle);
    let reserves = table.seats[army.faction].reserves.total();
    if army.forces.total() > reserves {
        match table.ruling() {
            NoFieldMixedDial::ForcesPlusToken => {}
            NoFieldMixedDial::ReservesCapAll => army.forces = army.forces.cheapest(reserves),
        }
    }
}

fn require_dial_unasked(table: &Table, action: &Action) -> Checked {
    if let (Action::Prescience(Element::Dial), Some(battle)) = (action, &table.battle) {
        let is_asked =
            table.combatant_for(Faction::Atreides).is_some_and(|champion| battle.opponent(champion) == RICHESE);
        let is_hidden = table.board.token_in(RICHESE, battle.front).is_some();
        require!(!(is_asked && is_hidden), Rule::RicheseNoFieldPrescience, "a No-Field hides that dial");
    }
    Ok(())
}

/// Whether the viewer is shown Richese's sealed plan by a special Karama, and a token still hides the dial.
fn is_kept_from_watcher(table: &Table, is_viewer: impl Fn(Faction) -> bool) -> bool {
    let Some(battle) = table.planning() else { return false };
    let is_shown =
        battle.side(RICHESE).is_some_and(|side| side.plan.is_some() && side.watched_by.is_some_and(is_viewer));
    is_shown
        && table.board.token_in(RICHESE, battle.front).is_some()
        && match table.ruling() {
            NoFieldAtreidesKarama::WholePlan => false,
            NoFieldAtreidesKarama::DialHidden => true,
        }
}
