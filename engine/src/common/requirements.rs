//! Checks that the judges of many verbs share.

use crate::prelude::*;

impl Table {
    pub fn require_seated(&self, faction: Faction, rule: Rule) -> Checked {
        require!(self.is_seated(faction), rule => Rule::PlayersAbsentFactions, "{faction} is not in this game");
        Ok(())
    }

    pub fn require_battle(&self) -> Checked<&Battle> {
        self.battle.as_ref().ok_or_else(|| Rule::GameOutOfTurn.refuses("no battle is being fought"))
    }

    pub fn require_auction(&self) -> Checked<&Auction> {
        self.auction.as_ref().ok_or_else(|| Rule::GameOutOfTurn.refuses("no card is up for auction"))
    }

    /// The ally that an action is for. It must be named only where there are several.
    pub fn require_ally(&self, faction: Faction, named: Option<Faction>, rule: Rule) -> Checked<Faction> {
        let allies = self.allies(faction);
        require!(!allies.is_empty(), rule => Rule::AllianceAbilities, "you have no ally");
        let ally = named.or(allies.only()).ok_or_else(|| rule.refuses("say which ally, with `to`"))?;
        require!(allies.contains(ally), rule => Rule::AllianceAbilities, "{ally} is not your ally");
        Ok(ally)
    }

    /// A faction's allies, each with the `to` argument that an action for it needs: `None` if it is the only ally.
    pub fn receivers(&self, faction: Faction) -> impl Iterator<Item = (Faction, Option<Faction>)> + use<> {
        let allies = self.allies(faction);
        allies.iter().map(move |ally| (ally, (allies.len() > 1).then_some(ally)))
    }
}
