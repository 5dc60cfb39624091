//! What a Karama cannot stop. No window opens for it, so a cancel that no window takes is read as aimed at the last
//! thing done, whichever ability it names.

use crate::prelude::*;

impl Table {
    /// Notes that by `rule` a Karama cannot stop what has just been done. Everyone must know that it was done.
    pub fn note_immunity(&mut self, rule: Rule) {
        self.immunities.insert(rule);
    }

    /// Whether a Karama can cancel an advantage that the Karama tables leave out.
    pub fn unlisted_can_be_cancelled(&self) -> bool {
        match self.ruling() {
            KaramaUnlistedAdvantages::Immune => false,
            KaramaUnlistedAdvantages::Cancellable => true,
        }
    }

    /// Notes that such an advantage has just been used, and that a Karama could not have stopped it, if that is so.
    pub fn note_unlisted_use(&mut self) {
        if !self.unlisted_can_be_cancelled() {
            self.note_immunity(Rule::KaramaImmuneUnlisted);
        }
    }

    /// Takes the step of such an advantage, behind a window if a Karama can cancel it.
    pub fn use_unlisted(&mut self, ability: Ability, user: Faction, step: impl Into<Step>) {
        if self.unlisted_can_be_cancelled() {
            self.declare(ability, user, step);
        } else {
            self.note_immunity(Rule::KaramaImmuneUnlisted);
            next!(self, step.into());
        }
    }

    /// Like `note_immunity`, and records the rule. Only the rivals of `user` that hold a Karama are told, since it
    /// matters only to them.
    pub fn record_karama_immunity(&mut self, user: Faction, rule: Rule) {
        self.note_immunity(rule);
        let holders = self.factions().without(user).such_that(|rival| self.hand(rival).has(Card::Karama));
        if !holders.is_empty() {
            self.apply_for(holders, rule);
        }
    }

    /// Forgets what was last done, as an action that this audience hears takes its place. An action that others cannot
    /// know of forgets nothing, and nor does one that completes the effect of a card or a special power.
    pub fn forget_immunities(&mut self, action: &Action, audience: Audience) {
        let is_awaited = || self.prompt.is_some_and(|it| it.kind() == PromptKind::Decision) && !action.is_any_time();
        if !self.immunities.is_empty()
            && (audience == Audience::Public || is_awaited())
            && self.interruption().is_none()
        {
            self.immunities = Set::EMPTY;
        }
    }

    /// The clauses under which a cancel that names this ability is aimed at something immune.
    pub fn immunities_from(&self, ability: Ability) -> Set<Rule> {
        if self.is_asking(PromptName::Cancel(ability)) {
            return Set::EMPTY;
        }
        let standing = HOOKS.refuse.immunity.of(self).filter_map(|immunity| immunity(self, ability));
        standing.fold(self.immunities, Set::with)
    }

    /// Whether a faction is in Bidding with a hand that the usual limit would keep out of it. Hand sizes are public then.
    pub fn bids_beyond_the_usual_hand(&self, faction: Faction) -> bool {
        self.phase == Phase::Bidding && self.hand(faction).len() >= Sheet::HAND_LIMIT
    }
}
