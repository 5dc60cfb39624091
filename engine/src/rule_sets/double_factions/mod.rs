//! The game for two people who run two factions each.

use crate::prelude::*;

const LONE_TARGET: u8 = 4;

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Module(Module::DoubleFactions), cards: &[], abilities: &[], attach };

fn attach(hooks: &mut Hooks) {
    hooks.at.setup_opens.add(90, |table| {
        table.apply(Rule::PlayersTwoDoubleFactions);
        if are_alliances_fixed(table) {
            ally_each_persons_factions(table);
        }
    });
    hooks.refuse.objection.add(90, |table, _, action| {
        let changes_an_alliance = matches!(action, Action::Ally(_) | Action::BreakAlliance);
        require!(
            !(changes_an_alliance && are_alliances_fixed(table)),
            Rule::PlayersTwoDoubleFactions,
            "the alliances are fixed for the whole game"
        );
        Ok(())
    });
    hooks.amend.lone_target.add(10, |table, strongholds| {
        *strongholds = LONE_TARGET;
        table.apply(Rule::PlayersTwoDoubleFactions);
    });
}

fn are_alliances_fixed(table: &Table) -> bool {
    match table.ruling() {
        TwoPlayerDoubleFactions::Independent => false,
        TwoPlayerDoubleFactions::FixedAlliance => true,
    }
}

/// The two people's factions alternate round the map, so each faction's partner is two seats on.
fn ally_each_persons_factions(table: &mut Table) {
    let seating = table.seating_from(Sector::STORM_START);
    for (faction, partner) in seating.iter().zip(seating.iter().cycle().skip(2)) {
        table.seats[*faction].allies = Set::of(*partner);
    }
}
