//! Giving up surviving Suboids, after a win, for the Cyborgs that were lost in it.

use super::IXIANS;
use super::types::IxiansStep;
use crate::phases::battle::aftermath::lowest_first;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.battle_chosen.add(50, |table| table.seats[IXIANS].turn.denied.remove(Ability::IxianSuboids));
    hooks.on.winner_lost.add(10, |table, winner, lost| {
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
        table.declare(Ability::IxianSuboids, IXIANS, IxiansStep::ReplaceCyborgs(count));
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
