//! Sandtrout, the spice card that ends alliances, stops the next worm and doubles the blow after that.

use std::mem::take;

use super::types::Sandtrout;
use crate::phases::{nexus, spice_blow};
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.other_spice_card.add(10, |table, card| {
        if card == SpiceCard::Sandtrout {
            come(table);
        }
    });
    hooks.amend.worm.add(10, stop_the_worm);
    hooks.amend.blow.add(10, |table, amount| {
        table.apply_if(table.blow_cards.sandtrout_waits, Rule::SandtroutWaits);
        if take(&mut table.blow_cards.doubles_the_next) {
            *amount = *amount * 2;
            table.apply(Rule::SandtroutDoubles);
        }
    });
    hooks.at.phase_ends.add(2, |table| {
        if take(&mut table.blow_cards.sandtrout_is_set_aside) {
            table.decks.spice.push(SpiceCard::Sandtrout);
        }
    });
    hooks.on.acting.add(30, |table, _, action| {
        let is_called = matches!(action, Action::SpecialKarama(SpecialKarama::Worm { .. }));
        table.apply_if(is_called && table.blow_cards.sandtrout_waits, Rule::SandtroutCalledWorms);
    });

    hooks.secrets.view_rules.add(|sight, rules| {
        rules.add(&[(sight.table.blow_cards.sandtrout_waits, "sandtrout", Rule::SandtroutWaits)]);
    });
    hooks.secrets.census.add(|table, census| {
        let (decks, notes) = (&table.decks, &table.blow_cards);
        let cards = decks.spice.iter().chain(decks.spice_discards.iter().flatten());
        let among_the_cards = cards.filter(|card| **card == SpiceCard::Sandtrout).count();
        let beside_them = usize::from(notes.sandtrout_waits) + usize::from(notes.sandtrout_is_set_aside);
        ensure!(among_the_cards + beside_them == 1, "spice cards", "there is not exactly one Sandtrout");
        census.other_spice_cards += among_the_cards;
        Ok(())
    });
}

/// The view's `sandtrout`.
pub(crate) fn as_seen(table: &Table) -> Option<Sandtrout> {
    table.blow_cards.sandtrout_waits.then_some(Sandtrout::Waiting)
}

fn come(table: &mut Table) {
    table.blow_cards.doubles_the_next = false;
    if table.turn == 1 && table.ruling::<SandtroutFirstTurn>() == SandtroutFirstTurn::ShuffledBack {
        table.blow_cards.sandtrout_is_set_aside = true;
        return table.assume(Question::SandtroutFirstTurn);
    }
    // An alliance that a module fixes for the whole game stays.
    let may_end = |faction| table.require_no_objection(faction, &Action::BreakAlliance).is_ok();
    for faction in table.factions().such_that(|faction| !table.allies(faction).is_empty() && may_end(faction)) {
        nexus::leave_alliance(table, faction);
    }
    table.blow_cards.sandtrout_waits = true;
    table.apply_all([Rule::SandtroutEndsAlliances, Rule::SandtroutWaits]);
}

fn stop_the_worm(table: &mut Table, pile: Pile, is_stopped: &mut bool) {
    let follows_a_stopped_one = take(&mut table.blow_cards.doubles_the_next);
    table.apply_if(follows_a_stopped_one, Rule::SandtroutSecondWorm);
    if !take(&mut table.blow_cards.sandtrout_waits) {
        return;
    }
    (*is_stopped, table.blow_cards.doubles_the_next) = (true, true);
    table.decks.spice_discards[pile as usize].push(SpiceCard::Sandtrout);
    table.apply_all([Rule::SandtroutStopsWorm, Rule::SandtroutWaits]);
    // A further worm would have had nothing left to devour.
    let Some(territory) = spice_blow::lair(table, pile).filter(|_| !table.worms.nexus_due) else { return };
    match table.ruling() {
        SandtroutWormDevours::Harmless => {}
        SandtroutWormDevours::Devours => spice_blow::devour(table, territory),
    }
}
