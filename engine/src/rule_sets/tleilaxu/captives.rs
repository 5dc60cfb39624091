//! Who knows of a ghola that the Harkonnen have captured, and what the Tleilaxu see of those that they execute.

use super::TLEILAXU;
use crate::prelude::*;

/// The gholas that have been captured, living or executed, while that is not known to all.
fn secretly_captured(table: &Table) -> Set<Leader> {
    (table.tleilaxu.captured_gholas | table.leaders.adopted) & table.leaders.secret
}

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.acting.add(110, |table, _, action| {
        let captured = table.leaders.adopted & table.leaders.secret;
        if action.verb() == Verb::Captive && !(captured - table.tleilaxu.captured_gholas).is_empty() {
            table.tleilaxu.captured_gholas |= captured;
            table.apply_for(Set::of(TLEILAXU).with(Faction::Harkonnen), Rule::TleilaxuGholasCapture);
        }
    });
    // A captured ghola is known to the Tleilaxu and not to its first owner, unless it comes to lie among that one's dead.
    hooks.secrets.sight.add(|sight| {
        let (gholas, leaders) = (secretly_captured(sight.table), &sight.table.leaders);
        if sight.is(TLEILAXU) {
            sight.shown_leaders |= gholas | (leaders.secret & leaders.dead);
        } else if !sight.is(Faction::Harkonnen) {
            sight.hidden_leaders |= gholas - leaders.dead;
            sight.hidden_holders.set(TLEILAXU, !gholas.is_empty());
            // Whose dead an executed captive has joined would tell who it was, so every pile that it might lie on is hidden.
            let executed = (gholas | Leader::all_of(TLEILAXU)) & leaders.secret & leaders.dead;
            if !executed.is_empty() && !executed.iter().any(|leader| sight.is(leader.faction())) {
                let first_owners: Set<Faction> = (gholas | leaders.adopted).iter().map(Leader::faction).collect();
                sight.hidden_holders |= first_owners.such_that(|owner| !sight.is(owner));
            }
        }
    });
    hooks.secrets.view_rules.add(|sight, rules| {
        let (table, leaders) = (sight.table, &sight.table.leaders);
        let is_captured = !secretly_captured(table).is_empty();
        rules.add_for_faction(
            TLEILAXU,
            &[
                (table.is_advanced(), "gholas", Rule::TleilaxuGholasUse),
                (is_captured, "gholas", Rule::TleilaxuGholasCapture),
            ],
        );
        for faction in table.factions() {
            let has_a_secret = sight.is(TLEILAXU) && leaders.secret.meets(leaders.owned_by(faction));
            let paths = ["leaders", "dead-leaders", "face-down-leaders"];
            rules.add_for_faction(faction, &paths.map(|path| (has_a_secret, path, Rule::TleilaxuSeesExecuted)));
        }
    });
}
