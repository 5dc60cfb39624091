//! The reasons that several verbs give for an ill-timed action. Each is `None` where that is not what is wrong.

use crate::prelude::*;

impl Table {
    pub fn why_not_held(&self, faction: Faction, card: Card) -> Option<Reason> {
        (!self.hand(faction).has(card)).then(|| format!("you do not hold {}", card.name()).into())
    }

    /// The reason for an action that must wait until the present prompt is out of the way.
    pub fn pending_business(&self) -> Option<Reason> {
        Some(match self.prompt?.name {
            PromptName::PhaseStart => "the phase has yet to start".into(),
            name => format!("`{name}` must be settled first").into(),
        })
    }

    /// Why a faction cannot act in its turn of a phase that gives each faction one. `None` before that phase.
    pub fn why_not_in_turn(&self, faction: Faction, phase: Phase) -> Option<Reason> {
        if self.phase != phase {
            return (self.phase > phase).then(|| format!("{} is over for this turn", phase.name()).into());
        }
        if self.has_finished(faction) {
            return Some(format!("your turn in {} is over", phase.name()).into());
        }
        match self.whose_turn().only().filter(|other| *other != faction) {
            Some(other) => Some(format!("your turn has not come: it is the turn of {other}").into()),
            None => self.pending_business(),
        }
    }

    /// Why a faction has no side in a battle that is still undecided.
    pub fn why_not_in_battle(&self, faction: Faction) -> Option<Reason> {
        let is_a_side = self.battle.as_ref().is_some_and(|battle| battle.combatants().contains(faction));
        let is_fought = self.unresolved_battle().is_some();
        first_reason([
            (is_fought && !is_a_side, "you are not in this battle"),
            (!is_fought && is_a_side, "your battle is over"),
            (!is_fought, "no battle is being fought"),
        ])
    }

    /// Why a faction cannot use an advantage, for itself or its ally, that comes before the plans are revealed.
    pub fn why_not_before_the_reveal(&self, faction: Faction) -> Option<Reason> {
        let is_fought = self.unresolved_battle().is_some();
        first_reason([
            (!is_fought, "no battle is being fought"),
            (self.combatant_for(faction).is_none(), "neither you nor an ally is in this battle"),
            (self.planning().is_none(), "the plans have been revealed"),
        ])
    }

    /// Why a faction cannot do what a side does between the reveal of the plans and the result.
    pub fn why_not_after_the_reveal(&self, faction: Faction) -> Option<Reason> {
        (self.why_not_in_battle(faction))
            .or_else(|| first_reason([(self.planning().is_some(), "the plans have not been revealed yet")]))
    }
}
