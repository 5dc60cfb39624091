//! The gadget for a position that is one of a battle: where it is, who fights, and with what.

use dune_engine::{
    Ability, Action, Blind, Card, Commander, Element, Faction, Forces, Leader, Permit, Phase, Plan, PromptName, Role,
    SpecialKarama, Spice, Strength, Territory, Verb, Viewer, Voice,
};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    super::{
        looking::{board, groups, seat, tokens},
        sketch::{Duel, Errand, Task},
        want::Want,
    },
    workshop::Workshop,
};

impl Workshop<'_> {
    /// Arranges the battle at hand, in the last turn, with all that the position says of it.
    pub(super) fn stage_the_battle(&mut self) -> Option<()> {
        let last = self.sketch.last_turn;
        let fought = self.end().view(Viewer::Public).battle.map(|battle| battle.territory);
        let is_at_hand = |errand: &Errand| {
            errand.turn == last && matches!(errand.task, Task::Fight(duel) if Some(duel.territory) == fought)
        };
        let staged = self.sketch.errands.iter().position(is_at_hand);
        if let Some(index) = staged {
            match self.dice.below(4) {
                0 => return self.turn_the_storm(),
                1 => return self.dress_the_battle(index),
                2 => return self.duel_at(index).map(|duel| duel.sides.reverse()),
                _ => {
                    let batch = self.sketch.errands[index].batch;
                    self.sketch.errands.retain(|errand| errand.batch != batch);
                }
            }
        }
        let [one, other] = self.combatants()?;
        let leader = self.named_plan(Faction::Tleilaxu).and_then(|plan| plan.leader?.leader());
        if leader.is_some_and(|leader| leader.faction() != Faction::Tleilaxu) {
            self.last_turn_after_a_battle()?;
        }
        let turn = self.sketch.last_turn;
        let territory = match self.battle_value::<Territory>(&["in"]) {
            Some(territory) => self.meet_in(territory, [one, other], turn)?,
            None if self.dice.one_in(2) => self.meet(one, other, turn)?,
            None => self.meet(other, one, turn)?,
        };
        let index = self.duel(turn, territory, one, other);
        if self.dice.one_in(3) {
            self.turn_the_storm();
        }
        self.dress_the_battle(index)
    }

    /// The two sides of the battle at hand: those that the position names, and by preference those that are there.
    fn combatants(&mut self) -> Option<[Faction; 2]> {
        let audited = self.battle_value::<Vec<Card>>(&["audit"]).filter(|cards| !cards.is_empty());
        let named = ["winner", "aggressor", "watched"].map(|key| self.battle_value(&[key]));
        let ixians = self.is_about_cyborgs().then_some(Faction::Ixians);
        let named =
            named.into_iter().chain([ixians, self.goal.until.faction, audited.map(|_| Leader::Auditor.faction())]);
        let planning = self.factions().iter().filter(|faction| self.named_plan(*faction).is_some());
        let betrayed = self.battle_value::<Vec<Leader>>(&["traitors"]).into_iter().flatten();
        let betrayed = betrayed
            .filter_map(|card| if card == Leader::CheapHero { self.holder_of(card) } else { Some(card.faction()) });
        let mut sides: Vec<Faction> = Vec::new();
        for faction in named.flatten().chain(planning).chain(betrayed) {
            if !sides.contains(&faction) {
                sides.push(faction);
            }
        }
        let (there, territory) = (board(self.end()), self.battle_value::<Territory>(&["in"]));
        let is_there =
            |faction: &Faction| groups(&there, *faction).iter().any(|it| Some(it.0.territory()) == territory);
        while sides.len() < 2 {
            let others = self.factions().iter().filter(|faction| !sides.contains(faction));
            sides.push(self.rather(Vec::from_iter(others), is_there)?);
        }
        Some([sides[0], sides[1]])
    }

    fn meet_in(&mut self, territory: Territory, sides: [Faction; 2], turn: u8) -> Option<Territory> {
        let there = board(self.game_at(turn, Phase::Battle));
        let within = |faction| groups(&there, faction).into_iter().find(|(place, _)| place.territory() == territory);
        let place =
            sides.into_iter().find_map(within).map(|(place, _)| place).or_else(|| self.one_of(territory.places()))?;
        for faction in sides {
            let dial = self.named_plan(faction).map_or(0, |plan| plan.dial.halves());
            let needed = if self.dice.one_in(2) { dial.div_ceil(2) } else { dial }.clamp(1, u8::MAX.into()) as u8;
            let lacking = needed.saturating_sub(within(faction).map_or(0, |(_, group)| tokens(group).total()));
            if lacking > 0 {
                self.bring(faction, Forces::new(lacking, 0), place, turn)?;
            }
        }
        Some(territory)
    }

    /// Gives a battle the plans, the cards and the calls that the position names, and whatever opens its prompt.
    fn dress_the_battle(&mut self, index: usize) -> Option<()> {
        let (mut duel, turn) = (*self.duel_at(index)?, self.sketch.last_turn);
        duel.winner = self.battle_value(&["winner"]).or(duel.winner.filter(|_| self.dice.one_in(2)));
        let opponents = duel.sides.map(|(faction, _)| faction);
        for (faction, plan) in &mut duel.sides {
            *plan = self.named_plan(*faction).unwrap_or(*plan);
            plan.spice = plan.spice.max(plan.ally);
            if plan.dial.halves() == 0 {
                plan.dial = Strength::from_halves(plan.spice.0.saturating_mul(2));
            }
            let hero = (plan.leader == Some(Commander::CheapHero)).then_some(Card::CheapHero);
            for card in [plan.weapon, plan.defense, hero].into_iter().flatten() {
                self.hand_over(*faction, card, turn)?;
            }
            if *faction == Faction::Ixians {
                self.field_cyborgs(plan, duel.territory, turn);
            }
            if let Some(leader) = plan.leader.and_then(Commander::leader).filter(|it| it.faction() != *faction)
                && *faction == Faction::Tleilaxu
            {
                self.make_ghola(leader, turn)?;
            }
            if plan.ally > Spice(0) {
                self.back_the_plan(*faction, plan.ally, opponents, turn)?;
            }
            if plan.spice > Spice(0) || plan.dial.halves() > 0 {
                let (place, more) =
                    (duel.territory, Forces::new(self.dice.below(usize::from(plan.dial.halves()) + 1) as u8, 0));
                self.enlarge_march(*faction, more, |to| to.territory() == place);
            }
        }
        for traitor in self.battle_value::<Vec<Leader>>(&["traitors"]).unwrap_or_default() {
            if traitor == Leader::CheapHero {
                self.betray_a_hero(&mut duel, turn)?;
                continue;
            }
            duel.plan_of(traitor.faction())?.leader = Some(Commander::Leader(traitor));
            self.betray(duel.opponent_of(traitor.faction())?, traitor, turn)?;
        }
        let voice = self.battle_value(&["voice", "must"]).map(Voice::Must);
        let voice = voice.or(self.battle_value(&["voice", "must-not"]).map(Voice::MustNot));
        for (faction, plan) in &mut duel.sides {
            voice.into_iter().for_each(|voice| self.act(turn, *faction, Action::Voice(voice)));
            self.prepare_prompt(*faction, plan, turn);
        }
        self.look_into_plans(&duel, turn);
        self.audit(&mut duel, turn);
        *self.duel_at(index)? = duel;
        Some(())
    }

    /// The faction among whose traitors the position has this card.
    fn holder_of(&self, card: Leader) -> Option<Faction> {
        self.goal.wants.iter().find_map(|want| match *want {
            Want::Traitors(holder, all) if all.contains(card) => Some(holder),
            _ => None,
        })
    }

    /// Has one side led by a Cheap Hero, and the other call it as its traitor.
    fn betray_a_hero(&mut self, duel: &mut Duel, turn: u8) -> Option<()> {
        let (holder, hero) = (self.holder_of(Leader::CheapHero).or(duel.winner), Some(Commander::CheapHero));
        let led = duel.sides.iter().find(|(_, plan)| plan.leader == hero).map(|(side, _)| *side);
        let led = led.or_else(|| self.rather(duel.sides.map(|(side, _)| side), |side| Some(*side) != holder))?;
        if duel.plan_of(led)?.leader.replace(Commander::CheapHero) != hero {
            self.hand_over(led, Card::CheapHero, turn)?;
        }
        self.betray(duel.opponent_of(led)?, Leader::CheapHero, turn)
    }

    /// Has an ally, which is not one of the battle's `sides`, offer to pay so much of a faction's plan.
    fn back_the_plan(&mut self, faction: Faction, spice: Spice, sides: [Faction; 2], turn: u8) -> Option<()> {
        let held = seat(self.end(), faction)?.ally;
        let ally = held.or_else(|| self.one_of(self.factions().iter().filter(|other| !sides.contains(other))))?;
        if held.is_none() {
            self.set_allies(faction, [ally].into_iter().collect())?;
        }
        let mut permit = Permit::new();
        permit.spice = Some(spice);
        self.add(turn, Task::Act { faction: ally, action: Action::Permit(permit), during: Some(Phase::Battle) });
        Some(())
    }

    /// Lets a viewer see what the position says that it sees of another's plan: one part by Prescience, or all by a Karama.
    fn look_into_plans(&mut self, duel: &Duel, turn: u8) -> Option<()> {
        let seen = self.goal.expected.iter().filter_map(|it| match (it.viewer, &it.path.0[..]) {
            (_, ["battle", "watched"]) => Some((None, it.value.typed::<Faction>()?, None)),
            (Viewer::Faction(viewer), ["battle", "plans", side, part])
                if viewer.id() != *side && !it.value.is_hidden() =>
            {
                Some((
                    Some(viewer),
                    side.parse().ok()?,
                    part.parse::<Element>().ok().map(|element| (element, &it.value)),
                ))
            }
            _ => None,
        });
        let (viewer, side, part) = self.one_of(Vec::from_iter(seen))?;
        let is_before_the_reveal = matches!(self.goal.until.prompt, Some(PromptName::Plan | PromptName::SeePlan));
        match part.filter(|_| !self.dice.one_in(4)) {
            Some(_) if !is_before_the_reveal => {}
            Some((element, value)) => {
                for asker in self.factions() {
                    self.act(turn, asker, Action::Prescience(element));
                }
                self.act(turn, side, Action::Disclose(value.typed()));
            }
            None => {
                let watcher =
                    viewer.or_else(|| self.rather(self.factions(), |it| duel.opponent_of(side) == Some(*it)))?;
                self.hand_over(watcher, Card::Karama, turn)?;
                self.act(turn, watcher, Action::SpecialKarama(SpecialKarama::See { see: side }));
            }
        }
        Some(())
    }

    /// Has the Auditor lead, and see the cards that the position names.
    fn audit(&mut self, duel: &mut Duel, turn: u8) -> Option<()> {
        let cards = self.battle_value::<Vec<Card>>(&["audit"]).filter(|cards| !cards.is_empty())?;
        let auditor = Leader::Auditor.faction();
        duel.plan_of(auditor)?.leader = Some(Commander::Leader(Leader::Auditor));
        self.act(turn, auditor, Action::Audit);
        for card in cards {
            self.hand_over(duel.opponent_of(auditor)?, card, turn)?;
            self.add(turn, Task::Pick { pick: Blind::Card(card), position: 0 });
        }
        Some(())
    }

    /// What one side may have to do for the goal's prompt to open in a battle.
    fn prepare_prompt(&mut self, faction: Faction, plan: &mut Plan, turn: u8) -> Option<()> {
        let mut verb = None;
        let weapon = match self.goal.until.prompt? {
            PromptName::StoneBurner | PromptName::Undialed => Some(Card::StoneBurner),
            PromptName::LateCards => Some(Card::PoisonTooth),
            PromptName::Discard | PromptName::SemutaDrug => self.spare_card(faction, &[Role::Worthless]),
            PromptName::BattleLosses => {
                plan.dial = Strength::whole(1);
                None
            }
            prompt => {
                verb = match prompt {
                    PromptName::Disclose | PromptName::Cancel(Ability::Prescience) => Some(Verb::Prescience),
                    PromptName::Cancel(Ability::Voice) => Some(Verb::Voice),
                    PromptName::Captive | PromptName::Cancel(Ability::Capture) => Some(Verb::Capture),
                    PromptName::BuyOffAudit | PromptName::Cancel(Ability::ChoamAuditor) => Some(Verb::Audit),
                    _ => None,
                };
                if matches!(prompt, PromptName::Audit) || verb == Some(Verb::Audit) {
                    plan.leader = Some(Commander::Leader(Leader::Auditor));
                }
                None
            }
        };
        verb.into_iter().for_each(|verb| self.use_verb(turn, Phase::Battle, faction, verb));
        plan.weapon = weapon.filter(|_| self.dice.one_in(2)).or(plan.weapon);
        self.hand_over(faction, plan.weapon?, turn)
    }

    /// The value that the position names at `battle.KEY`.
    fn battle_value<T: DeserializeOwned>(&self, key: &[&str]) -> Option<T> {
        let named = self.goal.expected.iter().filter(|it| it.path.0.split_first() == Some((&"battle", key)));
        named.filter_map(|it| it.value.typed()).next()
    }

    /// The parts of a faction's plan that the position names. None if it names none, not even a hidden one.
    fn named_plan(&self, faction: Faction) -> Option<Plan> {
        let parts = self.goal.expected.iter().filter(|it| it.path.0.starts_with(&["battle", "plans", faction.id()]));
        let parts = Vec::from_iter(parts);
        let shown = parts.iter().filter(|it| !it.value.is_hidden() && !it.value.0.is_null());
        let keys = shown.filter_map(|it| Some(((*it.path.0.get(3)?).to_owned(), it.value.0.clone())));
        serde_json::from_value(Value::Object(keys.collect())).ok().filter(|_| !parts.is_empty())
    }
}
