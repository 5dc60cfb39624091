//! Gadgets that get treachery cards out of hands, and on to the discard pile.

use dune_engine::{Action, Card, Commander, Faction, Phase, Role, Verb, Viewer};

use super::{
    super::{
        looking::{hand, plain_roles},
        sketch::{Duel, Task},
        want::less,
    },
    workshop::Workshop,
};

/// Cards that their holder can play whenever it likes, to no effect on anything else.
const DISPOSABLE: [Card; 3] = [Card::Hajr, Card::Truthtrance, Card::Karama];
/// The roles of cards that can be lost in a battle without killing anyone.
const HARMLESS: [Role; 3] = [Role::Worthless, Role::PoisonDefense, Role::ProjectileDefense];

impl Workshop<'_> {
    pub(super) fn set_discards(&mut self, wanted: &[Card]) -> Option<()> {
        let pile = self.end().view(Viewer::Public).discards.treachery_cards;
        let card = self.one_of(less(wanted, pile.seen()?))?;
        self.discard(Some(card))
    }

    pub(super) fn set_discard_count(&mut self, wanted: usize) -> Option<()> {
        (self.end().view(Viewer::Public).discards.size < wanted).then(|| self.discard(None))?
    }

    /// Puts a card on the discard pile: this one, or any.
    pub(super) fn discard(&mut self, card: Option<Card>) -> Option<()> {
        let (goal, end) = (self.goal, self.end());
        let holder = self.factions().iter().find(|it| card.is_some_and(|card| hand(end, *it).contains(&card)));
        let holder = holder.filter(|_| self.dice.one_in(2));
        let faction = holder.or_else(|| self.rather(self.factions(), |faction| !goal.names_faction(*faction)))?;
        let card = card.or_else(|| match self.dice.below(3) {
            0 => self.one_of(hand(end, faction)),
            1 => self.spare_card(faction, &HARMLESS),
            _ => self.disposable_card(faction),
        })?;
        let turn = self.play_away(faction, card)?;
        self.hand_over(faction, card, turn)
    }

    /// Leaves a faction without a card: it is not bought, or is played, or another is dealt and played in its place.
    pub(super) fn get_rid_of(&mut self, faction: Faction, mut card: Card) -> Option<()> {
        if self.dice.one_in(2) && self.drop_one(|task| matches!(task, Task::Buy(it) if it.faction == faction)).is_some()
        {
            return Some(());
        }
        let instead = match self.dice.below(3) {
            0 => self.spare_card(faction, &HARMLESS),
            _ => self.disposable_card(faction),
        };
        let is_used =
            |task: &Task| matches!(task, Task::Fight(duel) if duel.sides.iter().any(|it| it.1.weapon == Some(card)));
        let stays = self.dice.one_in(5) || self.sketch.errands.iter().any(|errand| is_used(&errand.task));
        if let Some(instead) = instead.filter(|_| !stays)
            && self.deal_instead(faction, card, instead).is_some()
        {
            card = instead;
        }
        self.play_away(faction, card).map(drop)
    }

    fn disposable_card(&mut self, faction: Faction) -> Option<Card> {
        self.one_of(Vec::from_iter(DISPOSABLE.into_iter().filter(|card| self.is_spare(faction, *card))))
    }

    /// Deals a faction a card that it can play at will in the place of this one, and has it played before this turn's Bidding.
    pub(super) fn play_instead(&mut self, faction: Faction, card: Card, turn: u8) -> Option<()> {
        self.deal_instead(faction, card, Card::Truthtrance)?;
        self.use_verb(turn, Phase::Charity, faction, Verb::Truthtrance);
        Some(())
    }

    /// Has a faction play a card, by the verb of that name or in a battle. Returns the turn.
    fn play_away(&mut self, faction: Faction, card: Card) -> Option<u8> {
        let roles = plain_roles(self.end(), faction, card);
        let is_for_battle = card == Card::CheapHero || roles.iter().any(|role| role != Role::Karama);
        if let Some(verb) = card.id().parse::<Verb>().ok().filter(|_| !is_for_battle || self.dice.one_in(4)) {
            let phase = if self.dice.one_in(2) { Phase::Shipment } else { self.goal_phase() };
            let turn = if phase == Phase::Shipment { self.turn_for(phase)? } else { self.sketch.last_turn };
            self.use_verb(turn, phase, faction, verb);
            return Some(turn);
        }
        let is_defense = roles.contains(Role::PoisonDefense) || roles.contains(Role::ProjectileDefense);
        let has_room = |duel: &Duel| {
            let mut own = duel.sides.iter().filter(|(side, _)| *side == faction);
            own.any(|(_, plan)| if is_defense { plan.defense } else { plan.weapon }.is_none_or(|other| other == card))
        };
        let index = self.battle_of(faction, has_room)?;
        let (turn, duel) = (self.sketch.errands[index].turn, self.duel_at(index)?);
        let (wins, plan) = (duel.winner == Some(faction), duel.plan_of(faction)?);
        match card {
            Card::CheapHero => plan.leader = Some(Commander::CheapHero),
            _ if is_defense => plan.defense = Some(card),
            _ => plan.weapon = Some(card),
        }
        if wins && card != Card::CheapHero {
            self.act(turn, faction, Action::Discard(vec![card]));
        }
        Some(turn)
    }
}
