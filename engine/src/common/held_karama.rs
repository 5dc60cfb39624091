//! A Karama that has been declared, and stays in its player's hand while a rival may answer it.

use crate::prelude::*;

impl Table {
    /// Holds back the play of a Karama, if a rule set gives a rival the chance to answer it, and says whether it did.
    /// That rule set's step then releases the play or withdraws it.
    pub fn holds_back_karama(&mut self, player: Faction, play: impl FnOnce() -> Action) -> bool {
        let mut answer = None;
        amend::karama_answer(self, player, &mut answer);
        let Some(step) = answer.filter(|_| self.held_karama.is_none()) else { return false };
        self.held_karama = Some((player, play()));
        next!(self, step);
        true
    }

    /// The card that is being held back, if it is this faction's.
    pub fn karama_held_by(&self, faction: Faction) -> Option<Card> {
        let (_, play) = self.held_karama.as_ref().filter(|(player, _)| *player == faction)?;
        Some(if let Action::Karama(Karama { with: Some(card), .. }) = play { *card } else { Card::Karama })
    }

    /// Whether a Karama with which this faction is buying a card is being held back.
    pub fn is_buying_with_held_karama(&self, faction: Faction) -> bool {
        matches!(self.held_karama, Some((buyer, Action::Karama(Karama { purpose: Purpose::Buy, .. }))) if buyer == faction)
    }

    /// Requires that what the held Karama was declared for can still be done.
    pub fn require_held_karama_possible(&self) -> Checked {
        self.held_karama.as_ref().map_or(Ok(()), |(player, play)| play.require_possible(self, *player))
    }

    /// Lets the held Karama be played.
    pub fn release_karama(&mut self) -> Option<()> {
        let (player, play) = self.held_karama.take()?;
        play.carry_out(self, player)
    }

    /// Whether a rule set forbids this faction to play a Karama for this purpose in this phase, even to pay for a card
    /// that it has bid on.
    pub fn is_barred_from_karama(&self, faction: Faction, purpose: Purpose) -> bool {
        self.require_no_objection(faction, &Action::Karama(Karama::new(purpose))).is_err()
    }

    /// Whether a faction holds a Karama with which it may buy a card.
    pub fn could_buy_with_karama(&self, faction: Faction) -> bool {
        self.karamas(faction).next().is_some() && !self.is_barred_from_karama(faction, Purpose::Buy)
    }
}
