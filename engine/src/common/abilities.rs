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

    /// Plays a Karama, once any rival that may answer it has had its chance.
    pub fn play_karama(&mut self, faction: Faction, card: Card, purpose: Purpose) {
        let play = || Action::Karama(Karama::by(card, purpose));
        if !self.holds_back_karama(faction, play) {
            self.spend_karama(faction, card, purpose);
        }
    }

    /// Discards a Karama for its effect. Another card played as a Karama uses an ability, which can itself be cancelled.
    pub fn spend_karama(&mut self, faction: Faction, card: Card, purpose: Purpose) {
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

    /// Requires that no Karama played against this ability is still waiting to take effect. An ability that may be used
    /// at any time could otherwise be used again ahead of it.
    pub fn require_no_cancel_under_way(&self, ability: Ability) -> Checked {
        let cancels =
            |step: &Step| matches!(*step, Step::Karama(KaramaStep::Play(_, _, Purpose::Cancel(it))) if it == ability);
        require!(!self.steps.iter().any(cancels), ability.rules().cancelled_by => Rule::KaramaCancel, "a Karama has been played against that");
        Ok(())
    }

    /// Notes that a Karama has stopped a gift to `receiver`.
    pub fn stop_gifts(&mut self, ability: Ability, receiver: Faction) {
        self.stopped_gifts.push((ability, receiver));
    }

    /// Ends the bar on gifts to these factions, since what such a gift could have been for is over.
    pub fn end_purpose_of_gifts(&mut self, receivers: Set<Faction>) {
        self.stopped_gifts.retain(|(_, receiver)| !receivers.contains(*receiver));
    }

    /// Requires that no Karama bars a gift to `receiver`.
    pub fn require_gift_unbarred(&self, ability: Ability, receiver: Faction) -> Checked {
        self.require_unsuspended(ability)?;
        self.require_no_cancel_under_way(ability)?;
        let is_barred = self.stopped_gifts.contains(&(ability, receiver))
            && match self.ruling() {
                CancelledGiftDuration::AfterThatPurpose => true,
                CancelledGiftDuration::AtOnce => false,
            };
        if is_barred {
            let refusal = ability.rules().cancelled_by.refuses("a Karama has stopped a gift for that purpose");
            return Err(refusal.also(Rule::KaramaCancel).given(Question::CancelledGiftDuration));
        }
        Ok(())
    }

    /// Whether a gift that was waiting behind its window can be made. It falls with a later one that a Karama stopped.
    pub fn lets_gift_through(&mut self, ability: Ability, receiver: Faction) -> bool {
        self.assume_if(self.cancelled.contains(ability), Question::CancelledGiftDuration);
        let is_barred = self.require_gift_unbarred(ability, receiver).is_err();
        self.apply_if(is_barred, ability.rules().cancelled_by);
        !is_barred
    }
}
