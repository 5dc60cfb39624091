//! Helpers for the factions' advantages: checking the owner, using a special Karama power, and special victories.

use crate::prelude::*;

/// Requires that an advantage is used by the faction that has it.
pub(crate) fn require_owner(faction: Faction, owner: Faction, rule: Rule) -> Checked {
    require!(faction == owner, rule, "only {} may do that", owner.name());
    Ok(())
}

impl Table {
    /// Requires that `faction` is `owner`, and can spend a Karama on the special power that `rule` grants.
    pub fn require_special_power(&self, faction: Faction, owner: Faction, rule: Rule) -> Checked {
        require!(self.is_advanced(), Rule::KaramaSpecial => Rule::GameMode => rule, "the Basic game has no special Karama powers");
        require!(faction == owner, Rule::KaramaSpecial => rule; Obstacle::AnothersPower, "only {} has that power", owner.name());
        require!(!self.seats[faction].special_karama_spent, Rule::KaramaSpecial, "you have used your special power");
        self.require_card(faction, Card::Karama, Rule::KaramaSpecial).map_err(|refusal| refusal.also(rule))?;
        self.require_karama_to_spare(faction)
    }

    /// Whether a faction has yet to use its special power. That is public, though its hand is not.
    pub fn has_special_power(&self, faction: Faction) -> bool {
        self.is_advanced() && !self.seats[faction].special_karama_spent
    }

    pub fn use_special_power(&mut self, faction: Faction, rule: Rule) {
        self.spend(faction, Card::Karama);
        self.seats[faction].special_karama_spent = true;
        self.apply_all([rule, Rule::KaramaSpecial, Rule::KaramaOnePurpose]);
        self.record_karama_immunity(faction, Rule::KaramaImmuneVictory);
    }

    /// Ends the game in favour of a faction by `rule`, and of its allies by `shared`.
    pub fn win(&mut self, faction: Faction, victory: Victory, rule: Rule, shared: Rule) {
        self.result = Some((victory, self.alliance(faction)));
        self.apply(rule);
        self.apply_if(!self.allies(faction).is_empty(), shared);
        self.record_karama_immunity(faction, Rule::KaramaImmuneVictory);
    }

    /// The battle in progress, if this faction fights in it and the game is Advanced.
    pub fn advanced_battle_of(&self, faction: Faction) -> Option<&Battle> {
        self.battle.as_ref().filter(|battle| self.is_advanced() && battle.combatants().contains(faction))
    }
}
