//! The two favours that the Fremen may grant their ally: more free revival, and protection from worms.

use super::{FREE_REVIVAL, FREMEN};
use crate::phases::deals::require_own_favour;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.refuse.arguments.add_in_every_game(20, |_, faction, action| {
        let Action::Permit(permit) = action else { return Ok(()) };
        require_own_favour(permit.free_revival.is_some(), faction, FREMEN, Rule::FremenAllyRevival)?;
        require_own_favour(permit.worm_protection.is_some(), faction, FREMEN, Rule::FremenAllyWormProtection)
    });
    hooks.amend.options.add(20, |_, faction, verb, choices| {
        if verb == Verb::Permit && faction == FREMEN {
            choices.extend(each([true, false].into_iter().flat_map(favours).map(Action::Permit)));
        }
    });
    hooks.on.permitted.add(10, |table, _, permit| {
        let notes = &mut table.fremen;
        notes.withholds_revival = permit.free_revival.map_or(notes.withholds_revival, |given| !given);
        notes.withholds_protection = permit.worm_protection.map_or(notes.withholds_protection, |given| !given);
    });
    hooks.on.left_without_ally.add(10, |table, faction| {
        if faction == FREMEN {
            (table.fremen.withholds_revival, table.fremen.withholds_protection) = (false, false);
        }
    });
    hooks.amend.revival.add(30, raise_free_revival);
}

fn favours(given: bool) -> [Permit; 2] {
    [Permit { free_revival: Some(given), ..Permit::new() }, Permit { worm_protection: Some(given), ..Permit::new() }]
}

fn raise_free_revival(table: &Table, terms: &mut RevivalTerms) {
    let (had, count) = (table.seats[terms.reviver].turn.revived_free, terms.forces.total());
    let would_help = had < FREE_REVIVAL && had.saturating_add(count) > terms.free && count > 0;
    if !table.are_allied(FREMEN, terms.reviver) || !would_help || terms.none_free {
        return;
    }
    if table.is_denied(terms.reviver, Ability::FremenAllyHelp) {
        return terms.rules.push(Rule::KaramaCancelFremenAllyHelp);
    }
    terms.rules.push(Rule::FremenAllyRevival);
    if !table.fremen.withholds_revival {
        terms.free = FREE_REVIVAL;
        terms.needs.push((Ability::FremenAllyHelp, FREMEN));
    }
}
