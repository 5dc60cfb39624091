//! The common clauses that decide what a viewer sees, so that an expectation about a secret can cite one.

use crate::phases::battle::plan::is_leaderless;
use crate::prelude::*;

pub(super) fn of(sight: Sight) -> ViewRules {
    let mut rules = ViewRules::default();
    of_the_table(sight.table, &mut rules);
    sight.table.battle.iter().for_each(|battle| of_plans(sight.table, battle, &mut rules));
    sight.table.factions().iter().for_each(|faction| of_faction(sight, faction, &mut rules));
    HOOKS.secrets.view_rules.of(sight.table).for_each(|add| add(sight, &mut rules));
    rules
}

fn of_the_table(table: &Table, rules: &mut ViewRules) {
    let (in_setup, lot) = (table.phase.is_setup(), table.auction.as_ref().map(|auction| auction.lot));
    let state = ["turn", "phase", "storm", "order", "board", "shield-wall"];
    rules.add(&state.map(|path| (true, path, Rule::SecrecyPublicState)));
    let events = [
        "auction.bid",
        "auction.bidder",
        "discards.treachery",
        "discards.spice-a",
        "discards.spice-b",
        "battle.traitors",
    ];
    rules.add(&events.map(|path| (true, path, Rule::SecrecyPublicEvents)));
    rules.add(&[
        (in_setup, "prompt", Rule::SetupStagesPublic),
        (in_setup, "prompt", Rule::SetupStages),
        (table.is_asking(PromptName::KeepTraitor), "prompt", Rule::SetupStageTraitors),
        (table.is_asking(PromptName::Place), "prompt", Rule::SetupStageForces),
        (in_setup, "phase", Rule::SetupOrder),
        (in_setup, "phase", Rule::SetupStagesPublic),
        (true, "next-storm", Rule::SecrecyHiddenFromAll),
        (true, "next-spice", Rule::SecrecyHiddenFromAll),
        (lot == Some(Lot::Row), "auction.card", Rule::SecrecyHiddenFromAll),
        (true, "discards.treachery", Rule::SecrecyDiscards),
        (true, "discards.size", Rule::SecrecyDiscards),
        (true, "discards.treachery-cards", Rule::SecrecyDiscards),
        (true, "discards.spice-cards", Rule::SecrecySpiceDiscards),
    ]);
}

fn of_plans(table: &Table, battle: &Battle, rules: &mut ViewRules) {
    let sealed = battle.progress == Progress::Planning;
    for faction in battle.factions {
        rules.add_for_plan(
            faction,
            &[
                (sealed, "", Rule::SecrecySealedChoices),
                (sealed, "", Rule::BattlePlanSecret),
                (sealed && table.is_advanced(), ".spice", Rule::BattleAdvancedSpiceInPlan),
                (!sealed, "", Rule::SecrecyPublicEvents),
                (is_leaderless(table, battle, faction), ".leader", Rule::BattleNoLeaderAnnounced),
            ],
        );
    }
}

fn of_faction(sight: Sight, faction: Faction, rules: &mut ViewRules) {
    let in_setup = sight.table.phase.is_setup();
    let private = ["spice", "hand", "traitors", "traitor-choices"];
    rules.add_for_faction(faction, &private.map(|path| (true, path, Rule::SecrecyPrivateHoldings)));
    let public = ["bribes", "reserves", "tanks", "ally", "allies"];
    rules.add_for_faction(faction, &public.map(|path| (true, path, Rule::SecrecyPublicState)));
    rules.add_for_faction(
        faction,
        &[
            (true, "hand-size", Rule::SecrecyHandSize),
            (in_setup, "traitor-choices", Rule::SetupStagesPublic),
            (in_setup, "prediction", Rule::SetupStagesPublic),
            (sight.knows_leaders_of(faction), "dead-leaders", Rule::SecrecyPublicState),
            (sight.knows_leaders_of(faction), "face-down-leaders", Rule::RevivalLeaderDeadAgain),
            (sight.table.is_advanced(), "shown-spice", Rule::CharityShowsSpice),
            (true, "ally", Rule::AlliancePublic),
            (true, "storm-dial", Rule::SecrecySealedChoices),
        ],
    );
}
