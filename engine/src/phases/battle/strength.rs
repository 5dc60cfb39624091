//! What forces are worth: which dials they can make, and which of them a dial stands for.

use crate::prelude::*;

impl Army {
    pub fn of(table: &Table, battle: &Battle, faction: Faction) -> Self {
        let mut army = Self {
            faction,
            forces: table.board.forces_in(faction, battle.front),
            elites_double: true,
            needs_support: table.is_advanced(),
            regulars_halved_by: None,
            forces_rule: None,
            elite_rule: None,
            support_rule: None,
            backer: None,
        };
        amend::army(table, battle, &mut army);
        army
    }

    /// The most that the side's ally could pay toward its support.
    pub fn backing(self, table: &Table) -> Spice {
        self.backer.map_or(Spice::NONE, |(ally, _)| table.on_offer_from(ally))
    }

    /// The most that the side could spend on support, its ally's part included.
    pub fn spice_with_allies(self, table: &Table) -> Spice {
        table.spendable(self.faction) + self.backing(table)
    }

    /// Each set of forces that adds up to this dial when supported by exactly this much spice.
    pub fn matching(self, dial: Strength, spice: Spice) -> impl Iterator<Item = Forces> {
        let elite_worth = if self.elites_double { 2 } else { 1 };
        let (halves, spice) = (i32::from(dial.halves()), i32::from(spice.0));
        (0..=self.forces.elite).flat_map(move |elite| {
            let count = i32::from(elite);
            (0..=count.min(spice)).filter_map(move |supported_elite| {
                let supported_regular = spice - supported_elite;
                let regular = if self.regulars_halved_by.is_some() {
                    let at_full_worth = if self.needs_support { supported_elite } else { count };
                    let can_be_spent = supported_regular == 0 && (self.needs_support || spice == 0);
                    can_be_spent.then_some(halves - elite_worth * (count + at_full_worth))
                } else if self.needs_support {
                    // Every force gives half of its worth, and a supported one the other half.
                    Some(halves - elite_worth * (count + supported_elite) - supported_regular)
                } else {
                    (spice == 0 && halves % 2 == 0).then_some(halves / 2 - elite_worth * count)
                };
                let regular = u8::try_from(regular.filter(|regular| *regular >= supported_regular)?).ok()?;
                (regular <= self.forces.regular).then_some(Forces::new(regular, elite))
            })
        })
    }

    /// The losses taken when the winner does not choose: the fewest elites, then the fewest tokens.
    pub fn least(self, plan: &Plan, undialed: Option<u8>) -> Option<Forces> {
        self.losses(plan, undialed).min_by_key(|lost| (lost.elite, lost.total()))
    }

    /// Each set of losses that fits a plan. If `undialed` is given, only those that leave that many tokens.
    pub fn losses(self, plan: &Plan, undialed: Option<u8>) -> impl Iterator<Item = Forces> + use<> {
        self.matching(plan.dial, plan.spice)
            .filter(move |lost| undialed.is_none_or(|left| (self.forces - *lost).total() == left))
    }

    /// Every legal dial, with its spice, for a side that has this much to spend.
    pub fn dials(self, purse: Spice) -> Vec<(Strength, Spice)> {
        let most_spice = if self.needs_support { purse.0.min(self.forces.total().into()) } else { 0 };
        let most_halves = 2 * u16::from(self.forces.total()) + 2 * u16::from(self.forces.elite);
        let all =
            (0..=most_halves).flat_map(|halves| (0..=most_spice.min(halves / 2)).map(move |spice| (halves, spice)));
        let all = all.map(|(halves, spice)| (Strength::from_halves(halves), Spice(spice)));
        all.filter(|(dial, spice)| self.matching(*dial, *spice).next().is_some()).collect()
    }

    /// The clauses, beyond the common ones, that settle what these forces are worth.
    pub fn rules(self) -> impl Iterator<Item = Rule> {
        let elites = self.elite_rule.filter(|_| self.forces.elite > 0);
        let regulars = self.regulars_halved_by.filter(|_| self.forces.regular > 0);
        [elites, regulars, self.support_rule, self.forces_rule].into_iter().flatten()
    }
}
