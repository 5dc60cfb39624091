//! The one way in which an ability is declared, offered to a Karama, and used or cancelled.

use crate::prelude::*;

impl Table {
    /// Declares the use of an ability: a window opens in which a Karama can cancel it, and then `step` is taken.
    pub fn declare(&mut self, ability: Ability, user: Faction, step: impl Into<Step>) {
        next!(self, KaramaStep::Window(ability, user), step.into());
    }

    /// Holds an accepted action until each ability that it needs has had its chance to be cancelled.
    ///
    /// The action is then checked once more, since cards may be played in those windows, and carried out.
    pub fn attempt(&mut self, actor: Faction, action: Action, needs: &Needs) {
        self.attempt = Some((actor, action));
        next!(self, KaramaStep::Attempt);
        self.need(actor, needs);
    }

    /// Declares each of these abilities for the table's attempt (the action being held). If one is cancelled, the
    /// attempt is withdrawn.
    pub fn need(&mut self, actor: Faction, needs: &Needs) {
        for (ability, user) in needs.iter().rev() {
            self.declare(*ability, *user, KaramaStep::Needed(*ability, actor));
        }
    }

    /// Drops the action being held, with the steps that were still to come for it, and returns the action.
    pub fn withdraw_attempt(&mut self) -> Option<Action> {
        let attempt = self.steps.iter().rposition(|step| *step == KaramaStep::Attempt.into())?;
        self.steps.truncate(attempt);
        self.attempt.take().map(|(_, action)| action)
    }

    /// Discards a Karama for its effect. Another card played as a Karama uses an ability, which can itself be cancelled.
    pub fn play_karama(&mut self, faction: Faction, card: Card, purpose: Purpose) {
        self.spend(faction, card);
        let play = KaramaStep::Play(faction, card, purpose);
        match self.card_terms(faction, card).karama_by {
            Some(ability) => self.declare(ability, faction, play),
            None => next!(self, play),
        }
    }

    /// Cancels an ability. The step on top of the stack, which was declared under it, gets `StepRules::cancelled` in
    /// place of `run`.
    pub fn cancel(&mut self, ability: Ability) {
        let AbilityRules { granted_by, cancelled_by, .. } = *ability.rules();
        self.cancelled.insert(ability);
        self.apply_all([Rule::KaramaCancel, cancelled_by].into_iter().chain(granted_by));
        next!(self, Step::Cancelled);
    }

    /// Cancels an ability for the rest of the battle in progress.
    pub fn cancel_in_battle(&mut self, ability: Ability) {
        self.update_battle(|battle| battle.notes.cancelled.insert(ability));
        self.apply(Rule::KaramaCancelBattleDeadline);
    }

    /// Whether an earlier cancel of this ability still holds.
    pub fn is_suspended(&self, ability: Ability) -> bool {
        self.cancelled.contains(ability)
            && match self.ruling() {
                KaramaDuration::OneUse => false,
                KaramaDuration::WholePhase => true,
            }
    }

    /// Whether a Karama has cancelled this ability for the faction's action, or for the whole phase.
    pub fn is_denied(&self, faction: Faction, ability: Ability) -> bool {
        self.seats[faction].turn.denied.contains(ability) || self.is_suspended(ability)
    }

    pub fn require_unsuspended(&self, ability: Ability) -> Checked {
        if self.is_suspended(ability) {
            let refusal = Rule::KaramaCancel.refuses("a Karama has cancelled that for the rest of the phase");
            return Err(refusal.also(ability.rules().cancelled_by).given(Question::KaramaDuration));
        }
        Ok(())
    }

    /// Records `rule`, which says that a Karama cannot cancel what `user` just did. Only the rivals that hold a Karama
    /// are told, since it matters only to them.
    pub fn record_karama_immunity(&mut self, user: Faction, rule: Rule) {
        let holders = self.factions().without(user).such_that(|rival| self.hand(rival).has(Card::Karama));
        if !holders.is_empty() {
            self.apply_for(holders, rule);
        }
    }
}
