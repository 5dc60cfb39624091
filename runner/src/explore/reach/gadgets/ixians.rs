//! Gadgets for what only the Ixians have: their choices of cards, their stronghold and their Cyborgs.

use dune_engine::{
    Ability, Action, Card, Draw, Faction, Forces, Groups, Location, Mode, Phase, Plan, PromptName, PutBack, Set,
    Strength, Territory, Verb, Viewer,
};

use super::{
    super::{
        looking::{board, groups, hand, seat},
        sketch::{Course, March, Purchase, Task},
        want::{Want, less},
    },
    workshop::Workshop,
};
use crate::run::draws::DealList;

const IXIANS: Faction = Faction::Ixians;
/// What a Cyborg is worth at full strength.
const CYBORG: u8 = 2;

impl Workshop<'_> {
    /// Has the Ixians keep another card of the draft, so that a faction gets one that it lacks and the scenario deals.
    pub(super) fn keep_from_the_draft(&mut self, faction: Faction, lacking: &[Card]) -> Option<()> {
        let is_open = self.beginning.game.phase().is_setup() && self.factions().contains(IXIANS);
        let is_a_swap = |owner: Faction| is_open && owner != faction && (owner == IXIANS || faction == IXIANS);
        let dealt = self.beginning.given.values().find_map(|draw| match *draw {
            Draw::Hand(owner, card) if is_a_swap(owner) && lacking.contains(&card) => Some(card),
            _ => None,
        });
        let dealt = dealt.filter(|_| !self.dice.one_in(4))?;
        // The faction whose card they keep gets theirs.
        let own = self.playout.drawn.iter().find_map(|it| match it.draw {
            Draw::Hand(owner, card) if owner == faction => Some(card),
            _ => None,
        });
        self.drop_one(|task| matches!(task, Task::Act { action: Action::KeepCard(_), .. }));
        self.act(0, IXIANS, Action::KeepCard(if faction == IXIANS { dealt } else { own? }));
        Some(())
    }

    /// Now and then has the Ixians put back a card from above this position of the deck. Idle, they put back the last.
    pub(super) fn put_back_one_above(&mut self, position: usize, turn: u8) -> Option<()> {
        let is_wanted = self.factions().contains(IXIANS) && self.dice.one_in(2);
        let above = self.playout.drawn.iter().filter(|it| is_wanted && it.slot.1 < position);
        let last =
            above.filter_map(|it| if let Draw::Treachery(card) = it.draw { Some(card) } else { None }).next_back();
        self.act(turn, IXIANS, Action::PutBack(PutBack::new(last?)));
        Some(())
    }

    /// Has these cards drawn for the Ixians to choose from. A row is shorter by a card for each hand that is full.
    pub(super) fn set_card_choices(&mut self, wanted: &[Card]) -> Option<()> {
        let found = seat(self.end(), IXIANS)?.card_choices.seen()?.clone();
        if found.len() > wanted.len() && !self.end().phase().is_setup() && !self.dice.one_in(3) {
            let (goal, end, turn) = (self.goal, self.end(), self.last_turn_after_a_battle()? - 1);
            let bidders = self.factions().iter().filter(|it| hand(end, *it).len() < end.hand_limit(*it));
            let buyer = self.rather(bidders, |it| !goal.names_faction(*it))?;
            for _ in hand(end, buyer).len()..end.hand_limit(buyer) {
                self.add(turn, Task::Buy(Purchase::new(buyer, Vec::new())));
            }
            return Some(());
        }
        let is_a_card = |list| matches!(list, DealList::Hand(_) | DealList::Treachery);
        let mut open = Vec::from_iter(self.open_draws().filter(|it| is_a_card(it.slot.0)));
        let mut renamed = None;
        for (new, old) in less(wanted, &found).into_iter().zip(less(&found, wanted)) {
            let gave_it = open
                .iter()
                .rposition(|it| matches!(it.draw, Draw::Hand(_, card) | Draw::Treachery(card) if card == old));
            let Some(slot) = gave_it.map(|index| open.remove(index).slot) else { continue };
            renamed = self.name(slot, slot.0.draw_of(new.id())?);
        }
        renamed
    }

    /// Has the stronghold placed there or, failing that, moved there.
    pub(super) fn point_the_stronghold(&mut self, location: Location) -> Option<()> {
        let to = self.one_of(location.places())?;
        self.sketch.errands.retain(|errand| !matches!(errand.task, Task::Steer(_)));
        let is_placed = self.beginning.game.view(Viewer::Public).mobile_stronghold.is_some();
        let uses_karama = is_placed && self.beginning.start.game == Mode::Advanced && self.dice.one_in(3);
        let turn = match self.dice.below(4) {
            _ if uses_karama => self.turn_for(Phase::Shipment)?,
            0 => self.turn_from(2, Phase::Storm)?,
            _ => self.turn_for(Phase::Storm).and(Some(1))?,
        };
        if uses_karama {
            self.hand_over(IXIANS, Card::Karama, turn)?;
        }
        let names_spice = |want: &Want| matches!(want, Want::SpiceAt(..) | Want::Spice(IXIANS, _));
        let takes_spice = !self.goal.wants.iter().any(names_spice) || self.dice.one_in(2);
        self.add(turn, Task::Steer(Course { to, takes_spice, uses_karama }));
        Some(())
    }

    /// Gives the stronghold a turn in which it can move, and moves it if the position's prompt comes after that.
    pub(super) fn stage_a_voyage(&mut self) -> Option<()> {
        if self.sketch.last_turn < 2 || self.goal.until.prompt == Some(PromptName::MoveStronghold) {
            self.add_turn()?;
        }
        self.use_now(IXIANS, Verb::MoveStronghold)
    }

    /// Has an ally of the Ixians buy a card in the last turn, and ask to replace it.
    pub(super) fn stage_an_allys_purchase(&mut self) -> Option<()> {
        let named = self.goal.wants.iter().find_map(|want| match *want {
            Want::Allies(IXIANS, allies) => allies.iter().next(),
            Want::Allies(ally, allies) if allies.contains(IXIANS) => Some(ally),
            _ => None,
        });
        let (goal, held) = (self.goal, seat(self.end(), IXIANS)?.ally);
        let rivals = self.rivals(self.end(), IXIANS);
        let ally = held.or(named).or_else(|| self.rather(rivals, |it| goal.names_faction(*it)))?;
        if held.is_none() {
            self.set_allies(IXIANS, [ally].into_iter().collect())?;
        }
        self.add(self.sketch.last_turn, Task::Buy(Purchase::new(ally, Vec::new())));
        self.use_now(ally, Verb::ReplaceCard)
    }

    /// Has a Cyborg cross two borders in the last turn.
    pub(super) fn stage_a_long_walk(&mut self) -> Option<()> {
        let turn = self.sketch.last_turn;
        let game = self.game_at(turn, Phase::Shipment);
        let (from, _) = self.one_of(groups(&board(game), IXIANS).into_iter().filter(|(_, group)| group.elite > 0))?;
        let within = |borders| game.map().reach(from, borders, Set::default());
        let to = self.one_of(within(2) - within(1))?;
        self.add(turn, Task::March(March::new(IXIANS, Forces::new(0, 1), Some(from), to)));
        Some(())
    }

    /// Whether the position's prompt opens only in a battle in which the Ixians have a Cyborg.
    pub(super) fn is_about_cyborgs(&self) -> bool {
        use {Ability as A, PromptName as P};
        matches!(self.goal.until.prompt, Some(P::ReplaceCyborgs | P::Cancel(A::IxianCyborgs | A::IxianSuboids)))
    }

    /// Gives the Ixians the Cyborgs that their plan, or the position's prompt, needs in the battle at hand.
    pub(super) fn field_cyborgs(&mut self, plan: &mut Plan, territory: Territory, turn: u8) {
        let mut lost = u8::from(self.is_about_cyborgs());
        if lost > 0 && plan.dial.halves() == 0 {
            lost += self.dice.below(3) as u8;
            let at_full_strength = self.beginning.start.game == Mode::Basic;
            plan.dial = Strength::whole(if at_full_strength { CYBORG * lost } else { lost });
            self.act(
                turn,
                IXIANS,
                Action::TakeLosses(Groups::from([(Location::Territory(territory), Forces::new(0, lost))])),
            );
            self.act(turn, IXIANS, Action::ReplaceCyborgs(1));
        }
        let dialed = u8::try_from(plan.dial.halves() / u16::from(CYBORG)).unwrap_or(u8::MAX);
        let more = lost.max(self.dice.below(usize::from(dialed) + 1) as u8);
        self.enlarge_march(IXIANS, Forces::new(0, more), |to| to.territory() == territory);
    }
}
