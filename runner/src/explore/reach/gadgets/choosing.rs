//! Chooses a value that is still wrong, and a gadget for it.

use dune_engine::{Faction, Known, Leader, Set};

use super::{
    super::{looking::seat, want::Want},
    workshop::Workshop,
};

impl Workshop<'_> {
    /// Changes the sketch towards the position. None if the gadget that the dice chose does not fit.
    pub fn improve(&mut self) -> Option<()> {
        if !self.playout.has_arrived && (self.dice.one_in(2) || self.wrong_value().is_none()) {
            return if self.dice.one_in(5) { self.tweak() } else { self.open_the_prompt() };
        }
        let index = self.wrong_value()?;
        match self.dice.below(16) {
            0 => self.tweak(),
            1 => self.retune(index),
            2 => self.drop_something(),
            _ => self.work_on(index).or_else(|| self.fall_back(index)),
        }
    }

    /// The storm comes first, since it changes what every other gadget does. Purses come last, since nearly every other
    /// gadget changes them.
    fn wrong_value(&mut self) -> Option<usize> {
        let (wants, readings) = (&self.goal.wants, &self.playout.readings);
        let wrong = (0..wants.len()).filter(|index| readings[*index].miss > 0);
        let storm = wrong.clone().find(|index| matches!(wants[*index], Want::Storm(_)));
        if storm.is_some() && !self.dice.one_in(3) {
            return storm;
        }
        self.rather(wrong, |index| !matches!(wants[*index], Want::Spice(..) | Want::Bribes(..)))
    }

    fn work_on(&mut self, index: usize) -> Option<()> {
        let own = |faction: Faction| seat(self.end(), faction);
        let seen = |leaders: Known<Set<Leader>>| leaders.seen().copied();
        match self.goal.wants[index].clone() {
            Want::Spice(faction, spice) => self.set_purse(faction, spice),
            Want::Bribes(faction, spice) => self.set_bribes(faction, spice),
            Want::SpiceAt(location, spice) => self.set_spice_at(location, spice),
            Want::ForcesAt(faction, location, forces) => self.set_forces_at(faction, location, forces),
            Want::NothingAt(location) => self.clear(location),
            Want::Reserves(faction, forces) => self.set_reserves(faction, forces),
            Want::Tanks(faction, forces) => self.set_tanks(faction, forces),
            Want::BattleLosses(faction, count) => self.set_battle_losses(faction, count),
            Want::KwisatzHaderach(faction, state) => self.set_kwisatz_haderach(faction, state),
            Want::Hand(faction, cards) => self.set_hand(faction, &cards),
            Want::HandSize(faction, size) => self.set_hand_size(faction, size),
            Want::Cache(faction, cards) => self.set_cache(faction, &cards),
            Want::CardChoices(_, cards) => self.set_card_choices(&cards),
            Want::TopDiscard(card) => self.discard(Some(card)),
            Want::Discards(cards) => self.set_discards(&cards),
            Want::DiscardCount(count) => self.set_discard_count(count),
            Want::Leaders(faction, wanted) => {
                let living = seen(own(faction)?.leaders)?;
                self.kill_and_revive(living - wanted, wanted - living)
            }
            Want::DeadLeaders(faction, wanted) => {
                let dead = seen(own(faction)?.dead_leaders)?;
                self.kill_and_revive(wanted - dead, dead - wanted)
            }
            Want::FaceDownLeaders(faction, wanted) => {
                self.turn_face_down(wanted - seen(own(faction)?.face_down_leaders)?)
            }
            Want::Captives(faction, wanted) => self.capture_one(faction, wanted - seen(own(faction)?.captives)?),
            Want::Traitors(faction, wanted) => self.deal_traitors(faction, wanted),
            Want::FaceDancers(_, wanted) => self.set_face_dancers(wanted),
            Want::RevealedFaceDancers(_, wanted) => self.set_revealed_face_dancers(wanted),
            Want::Gholas(faction, wanted) => self.add_ghola(wanted - seen(own(faction)?.gholas)?),
            Want::RevivalLimit(faction, _) => self.raise_limit(faction, self.sketch.last_turn),
            Want::OfferedLeader(faction, _) | Want::OfferedPrice(faction, _) => self.stage_an_offer(faction).map(drop),
            Want::TechTokens(faction, wanted) => self.set_tech_tokens(faction, wanted),
            Want::TechIncome(spice) => self.set_tech_income(spice),
            Want::MobileStronghold(location) => self.point_the_stronghold(location),
            Want::WaitingSandtrout => self.leave_sandtrout_waiting(),
            Want::Allies(faction, allies) => self.set_allies(faction, allies),
            Want::PredictedWinner(seer, _) | Want::PredictedTurn(seer, _) => self.predict(seer, None),
            Want::TokenAt(faction, _) | Want::TokenValue(faction, _) => self.ship_token(faction),
            Want::LastToken(faction, value) => self.show_token(faction, value),
            Want::Storm(sector) => self.place_storm(sector),
            Want::NextStorm(distance) => self.set_next_storm(distance),
            Want::Order => self.change_the_order(),
            Want::FallenWall => self.destroy_the_wall(),
            Want::SpiceCards => self.set_spice_cards(index),
            Want::Battle => self.stage_the_battle(),
            Want::StandingBid(_) | Want::Bidder(_) => self.stage_the_bid(),
            Want::CardOnOffer(viewer, card) => self.put_up(viewer, card),
            Want::CardsLeft(count) => self.sell_down_to(count),
            Want::ShownBid(faction, price) => self.bid_silently(faction, price),
            Want::ShownSpice(faction, spice) => self.claim_charity_with(faction, spice),
            Want::Winners(winners) => self.win(winners),
            Want::Victory(victory) => self.win_by(victory),
            Want::Turn(_) | Want::Other => None,
        }
    }

    /// For a value that has no gadget, or whose gadget does not fit: ways that need no knowledge of the game.
    fn fall_back(&mut self, index: usize) -> Option<()> {
        self.sketch = self.playout.played_sketch();
        let first = match self.dice.below(4) {
            0 => self.rename(index),
            1 => self.use_verb_of(index),
            2 => self.drop_something(),
            _ => None,
        };
        first.or_else(|| self.rename(index)).or_else(|| self.tweak())
    }
}
