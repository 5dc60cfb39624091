//! Gadgets that make the position's prompt open, and in the order that it names.

use dune_engine::{Ability, Action, Card, Faction, Forces, Phase, PromptName, SpiceCard, Territory, Verb};

use super::{
    super::sketch::{Purchase, Task},
    revivals::follows_a_revival,
    workshop::Workshop,
};

impl Workshop<'_> {
    /// Tries to have the goal's point come: a game that has ended too soon is changed, and a prompt is given a cause.
    pub(super) fn open_the_prompt(&mut self) -> Option<()> {
        let until = self.goal.until;
        if self.end().prompt().is_none() && until.phase != Some(Phase::GameOver) {
            return self.drop_something().or_else(|| self.drop_turn());
        }
        if self.dice.one_in(6) {
            return self.add_turn();
        }
        let faction = until.faction.or_else(|| self.one_of(self.factions()))?;
        match (self.goal.phase(), until.prompt) {
            (Some(Phase::GameOver), _) => self.conquer([faction].into_iter().collect()).map(drop),
            (_, Some(PromptName::MoveStronghold | PromptName::Cancel(Ability::IxianStronghold))) => {
                self.stage_a_voyage()
            }
            (_, Some(PromptName::ReplaceCard | PromptName::Cancel(Ability::IxianAllyCard))) => {
                self.stage_an_allys_purchase()
            }
            (_, Some(PromptName::Cancel(Ability::IxianMovement))) => self.stage_a_long_walk(),
            (_, Some(PromptName::Cancel(Ability::IxianTechnology))) => self.use_now(Faction::Ixians, Verb::Technology),
            (_, Some(PromptName::Cancel(Ability::TleilaxuFaceDancer))) => {
                self.use_now(Faction::Tleilaxu, Verb::ExchangeFaceDancer)
            }
            (_, Some(PromptName::KullWahad)) if !self.dice.one_in(4) => self.stage_a_karama(),
            (_, Some(PromptName::Harvester)) => self.turn_the_storm(),
            (_, Some(prompt)) if follows_a_revival(prompt) => self.stage_a_revival(prompt),
            (Some(Phase::Battle), _) => self.stage_the_battle(),
            (None, Some(PromptName::Cancel(_) | PromptName::SemutaDrug)) if self.dice.one_in(4) => {
                self.stage_the_battle()
            }
            (Some(Phase::SpiceBlow), _) => self.stage_a_worm(faction),
            (Some(Phase::Storm), _) => self.stage_a_storm(faction),
            (_, Some(prompt)) => {
                let verb = self.rather(Verb::ALL.iter().copied(), |verb| leads_to(*verb, prompt))?;
                if self.dice.one_in(3) {
                    let other = self.one_of(self.factions())?;
                    self.meet(other, faction, self.sketch.last_turn)?;
                }
                if verb != Verb::Bid {
                    return self.try_verb(faction, verb);
                }
                self.add(self.sketch.last_turn, Task::Buy(Purchase::new(faction, Vec::new())));
                Some(())
            }
            _ => self.tweak(),
        }
    }

    /// Changes who comes when: by the storm or, if the turns in progress are named, by a verb that changes their order.
    pub(super) fn change_the_order(&mut self) -> Option<()> {
        if !self.goal.takes_any_point || self.dice.one_in(3) {
            return self.turn_the_storm();
        }
        let (faction, verb) =
            (self.one_of(self.factions())?, self.one_of([Verb::JuiceOfSapho, Verb::TakeTurn, Verb::Wait, Verb::Done])?);
        let turn = self.sketch.last_turn;
        if verb == Verb::JuiceOfSapho {
            self.hand_over(faction, Card::JuiceOfSapho, turn)?;
        }
        if verb == Verb::TakeTurn {
            self.act(turn, faction, Action::Wait);
        }
        self.use_verb(turn, self.goal_phase(), faction, verb);
        Some(())
    }

    /// Has a faction use a verb in the last turn.
    pub(super) fn use_now(&mut self, faction: Faction, verb: Verb) -> Option<()> {
        self.use_verb(self.sketch.last_turn, self.goal_phase(), faction, verb);
        Some(())
    }

    /// Has any faction but CHOAM play a Karama in the last turn.
    fn stage_a_karama(&mut self) -> Option<()> {
        let goal = self.goal;
        let others = self.factions().iter().filter(|faction| *faction != Faction::Choam);
        let player = self.rather(others, |it| goal.wants_card(*it, Card::Karama) || !goal.names_faction(*it))?;
        self.hand_over(player, Card::Karama, self.sketch.last_turn)?;
        self.use_now(player, Verb::Karama)
    }

    /// A worm comes in the last turn, perhaps with a second, and perhaps to where a faction stands.
    fn stage_a_worm(&mut self, faction: Faction) -> Option<()> {
        while self.sketch.last_turn < 2 {
            self.add_turn()?;
        }
        let turn = self.sketch.last_turn;
        for _ in 0..=self.dice.below(2) {
            self.send_worm(0, turn);
        }
        if self.dice.one_in(2) {
            let (place, _) = self.one_of(Territory::ALL.iter().filter_map(|it| it.spice_blow()))?;
            self.blow_on(0, SpiceCard::Territory(place.territory()), turn - 1);
            self.bring_one(faction, place, turn - 1)?;
        }
        Some(())
    }

    fn stage_a_storm(&mut self, faction: Faction) -> Option<()> {
        let count = 1 + self.dice.below(3) as u8;
        self.lose_to_the_storm(faction, Forces::new(count, 0))
    }
}

/// Whether a use of this verb is a likely cause of this prompt.
fn leads_to(verb: Verb, prompt: PromptName) -> bool {
    use PromptName as P;
    match prompt {
        P::Answer => verb == Verb::Truthtrance,
        P::TakeCard => verb == Verb::NullentropyBox,
        P::ReturnCards => verb == Verb::SpecialKarama,
        P::KullWahad | P::SemutaDrug => matches!(verb, Verb::Karama | Verb::Hajr),
        P::StopShipment | P::Intrusion | P::Accompany | P::Baliset => matches!(verb, Verb::Ship | Verb::Move),
        P::Cancel(ability) => match Verb::ALL.iter().find(|verb| verb.declared().declares == Some(ability)) {
            Some(_) => verb.declared().declares == Some(ability),
            None => {
                matches!(verb, Verb::Ship | Verb::Move | Verb::Bid | Verb::ClaimCharity | Verb::Revive | Verb::Karama)
            }
        },
        _ => false,
    }
}
