//! Gadgets that arrange a battle: to lose forces in it, or because the position is one of a battle.

use dune_engine::{Ability, Role, Set, Spice, Strength, Terrain, Territory, Verb, Voice};
use dune_engine::{Action, Card, Commander, Faction, Forces, KwisatzHaderach, Leader, Phase, Place, Plan, PromptName};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    super::sketch::{Duel, Task},
    workshop::{Workshop, board, groups, out_of, seat, some_of, tokens},
};

/// The losses in battle that wake the Kwisatz Haderach.
const WAKING_LOSSES: u8 = 7;

impl Workshop<'_> {
    /// Brings two factions together in this turn, with one force from each that is not there already.
    pub(super) fn meet(&mut self, host: Faction, guest: Faction, turn: u8) -> Option<Territory> {
        self.receive(host, guest, None, turn)
    }

    /// Brings the guest's `forces`, or else any one, to where the host is. A host with no fit place ships to an empty one.
    fn receive(&mut self, host: Faction, guest: Faction, forces: Option<Forces>, turn: u8) -> Option<Territory> {
        let (goal, game) = (self.goal, self.game_at(turn, Phase::Battle));
        let there = board(game);
        let is_alone = |territory: Territory| {
            let places = territory.places().iter().filter_map(|place| there.get(&place));
            places.flat_map(|there| there.forces.keys()).all(|faction| *faction == host)
        };
        let homes = groups(&there, host).into_iter().filter(|(place, forces)| {
            forces.advisors == 0 && place.territory().terrain() != Terrain::Polar && is_alone(place.territory())
        });
        let is_stronghold = |place: &Place| game.map().strongholds().contains(place.territory());
        let home = self
            .rather(homes.map(|(place, _)| place), |it| is_stronghold(it) && !goal.names_forces(guest, it.territory()));
        let place = match home.filter(|_| !self.dice.one_in(8)) {
            Some(home) => home,
            None => {
                let mut places = self.empty_places(game, None);
                places.retain(|place| place.territory().terrain() != Terrain::Polar);
                let place = self.rather(places, is_stronghold)?;
                self.bring_one(host, place, turn)?;
                place
            }
        };
        match forces {
            Some(forces) => self.bring(guest, forces, place, turn).map(drop)?,
            None => self.bring_one(guest, place, turn)?,
        }
        Some(place.territory())
    }

    pub(super) fn bring_one(&mut self, faction: Faction, to: Place, turn: u8) -> Option<()> {
        self.bring(faction, Forces::new(1, 0), to, turn).map(drop)
    }

    /// Adds a battle that `winner` wins, and returns its index among the errands.
    pub(super) fn duel(&mut self, turn: u8, territory: Territory, winner: Faction, loser: Faction) -> usize {
        let sides = [(winner, Plan::new()), (loser, Plan::new())];
        self.add(turn, Task::Fight(Duel { territory, sides, winner: Some(winner) }));
        self.sketch.errands.len() - 1
    }

    /// The index of a battle of this faction's that `fits`: one that is fought already, or a new one that it loses.
    pub(super) fn battle_of(&mut self, faction: Faction, fits: impl Fn(&Duel) -> bool) -> Option<usize> {
        let is_own =
            |task: &Task| matches!(task, Task::Fight(duel) if duel.opponent_of(faction).is_some() && fits(duel));
        if let Some(index) = self.one_errand(is_own).filter(|_| !self.dice.one_in(3)) {
            return Some(index);
        }
        let turn = self.turn_for(Phase::Battle)?;
        let winner = self.bystander(self.game_at(turn, Phase::Battle), faction)?;
        let territory = self.meet(winner, faction, turn)?;
        Some(self.duel(turn, territory, winner, faction))
    }

    pub(super) fn duel_at(&mut self, index: usize) -> Option<&mut Duel> {
        if let Task::Fight(duel) = &mut self.sketch.errands.get_mut(index)?.task { Some(duel) } else { None }
    }

    pub(super) fn lose_in_battle(&mut self, faction: Faction, forces: Forces) -> Option<()> {
        let lost_in = self.sketch.errands.iter().filter_map(|errand| match errand.task {
            Task::Fight(duel) if duel.winner.is_some() && duel.opponent_of(faction) == duel.winner => {
                Some(duel.territory)
            }
            _ => None,
        });
        let lost_in: Set<Territory> = lost_in.collect();
        if self.dice.one_in(2) && self.enlarge_march(faction, forces, |to| lost_in.contains(to.territory())).is_some() {
            return Some(());
        }
        let turn = self.turn_for(Phase::Battle)?;
        if self.dice.one_in(2) && self.lose_from_the_board(faction, forces, turn).is_some() {
            return Some(());
        }
        let winner = self.bystander(self.game_at(turn, Phase::Battle), faction)?;
        let count = self.up_to(forces.total().into()) as u8;
        let forces = if self.dice.one_in(2) { forces } else { some_of(forces, count) };
        let territory = self.receive(winner, faction, Some(forces), turn)?;
        self.duel(turn, territory, winner, faction);
        Some(())
    }

    /// A rival attacks a group, which loses if no more than these forces would die, and otherwise dials them. Returns
    /// the forces that should be lost.
    pub(super) fn lose_from_the_board(&mut self, faction: Faction, forces: Forces, turn: u8) -> Option<Forces> {
        let (goal, game) = (self.goal, self.game_at(turn, Phase::Battle));
        let mut own = groups(&board(game), faction);
        own.retain(|&(place, group)| {
            place.territory().terrain() != Terrain::Polar && out_of(group, forces).total() > 0
        });
        let (place, group) = self.rather(own, |(place, _)| !goal.names_forces(faction, place.territory()))?;
        let (rival, lost) = (self.bystander(game, faction)?, out_of(group, forces));
        self.bring_one(rival, place, turn)?;
        if lost == group {
            self.duel(turn, place.territory(), rival, faction);
            return Some(lost);
        }
        // A force without spice counts half in the Advanced game, and an elite one double.
        let worth = u16::from(lost.regular) + 2 * u16::from(lost.elite);
        let halves = if self.beginning.start.game == dune_engine::Mode::Advanced && !self.dice.one_in(3) {
            worth
        } else {
            2 * worth
        };
        let duel = self.duel(turn, place.territory(), faction, rival);
        self.duel_at(duel)?.plan_of(faction)?.dial = Strength::from_halves(halves);
        Some(lost)
    }

    pub(super) fn set_battle_losses(&mut self, faction: Faction, wanted: u8) -> Option<()> {
        let lacking = wanted.checked_sub(*seat(self.end(), faction)?.battle_losses.seen()?).filter(|it| *it > 0)?;
        let own = seat(self.end(), faction)?;
        if lacking > own.reserves.total() && own.tanks.total() > 0 && self.dice.one_in(2) {
            self.revive(faction, some_of(own.tanks, lacking))?;
        }
        let army = self.end().army(faction) - own.tanks;
        self.lose_in_battle(faction, some_of(if army.total() > 0 { army } else { own.tanks }, lacking))
    }

    pub(super) fn set_kwisatz_haderach(&mut self, faction: Faction, wanted: KwisatzHaderach) -> Option<()> {
        match (wanted, (*seat(self.end(), faction)?.kwisatz_haderach.seen()?)?) {
            (KwisatzHaderach::Inactive, _) => return None,
            (KwisatzHaderach::Active, _) => return self.set_battle_losses(faction, WAKING_LOSSES),
            (_, KwisatzHaderach::Inactive) => self.set_battle_losses(faction, WAKING_LOSSES)?,
            _ => {}
        }
        // Only an explosion kills it.
        let woken = self.sketch.errands.iter().filter(|it| matches!(it.task, Task::Fight(_))).map(|it| it.turn).max();
        let turn = self.turn_from(woken.unwrap_or(0) + 1, Phase::Battle)?;
        let rival = self.bystander(self.game_at(turn, Phase::Battle), faction)?;
        let territory = self.meet(rival, faction, turn)?;
        let index = self.duel(turn, territory, rival, faction);
        self.hand_over(rival, Card::Lasgun, turn)?;
        self.hand_over(faction, Card::Shield, turn)?;
        let duel = self.duel_at(index)?;
        duel.plan_of(rival)?.weapon = Some(Card::Lasgun);
        let plan = duel.plan_of(faction)?;
        (plan.defense, plan.kwisatz_haderach) = (Some(Card::Shield), true);
        Some(())
    }

    /// The value that the position names at `battle.KEY`.
    fn battle_value<T: DeserializeOwned>(&self, key: &[&str]) -> Option<T> {
        let named = self.goal.expected.iter().find(|it| it.path.0.split_first() == Some((&"battle", key)))?;
        named.value.typed()
    }

    /// The parts of a faction's plan that the position names. None if it names none, not even a hidden one.
    fn named_plan(&self, faction: Faction) -> Option<Plan> {
        let parts = self.goal.expected.iter().filter(|it| it.path.0.starts_with(&["battle", "plans", faction.id()]));
        let parts = Vec::from_iter(parts);
        let shown = parts.iter().filter(|it| !it.value.is_hidden() && !it.value.0.is_null());
        let keys = shown.filter_map(|it| Some(((*it.path.0.get(3)?).to_owned(), it.value.0.clone())));
        serde_json::from_value(Value::Object(keys.collect())).ok().filter(|_| !parts.is_empty())
    }

    /// Arranges the battle at hand, in the last turn, with all that the position says of it.
    pub(super) fn stage_the_battle(&mut self) -> Option<()> {
        let last = self.sketch.last_turn;
        let fought = self.end().view(dune_engine::Viewer::Public).battle.map(|battle| battle.territory);
        let is_at_hand = |errand: &super::super::sketch::Errand| {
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
        let named = [self.battle_value(&["winner"]), self.battle_value(&["aggressor"]), self.goal.until.faction];
        let planning = self.factions().iter().filter(|faction| self.named_plan(*faction).is_some());
        let betrayed = self.battle_value::<Vec<Leader>>(&["traitors"]).into_iter().flatten().map(Leader::faction);
        let mut sides: Vec<Faction> = Vec::new();
        for faction in named.into_iter().flatten().chain(planning).chain(betrayed) {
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
        for (faction, plan) in &mut duel.sides {
            *plan = self.named_plan(*faction).unwrap_or(*plan);
            let hero = (plan.leader == Some(Commander::CheapHero)).then_some(Card::CheapHero);
            for card in [plan.weapon, plan.defense, hero].into_iter().flatten() {
                self.hand_over(*faction, card, turn)?;
            }
            if plan.spice > Spice(0) || plan.dial.halves() > 0 {
                let (place, more) =
                    (duel.territory, Forces::new(self.dice.below(usize::from(plan.dial.halves()) + 1) as u8, 0));
                self.enlarge_march(*faction, more, |to| to.territory() == place);
            }
        }
        for traitor in self.battle_value::<Vec<Leader>>(&["traitors"]).unwrap_or_default() {
            duel.plan_of(traitor.faction())?.leader = Some(Commander::Leader(traitor));
            self.betray(duel.opponent_of(traitor.faction())?, traitor, turn)?;
        }
        let voice = self.battle_value(&["voice", "must"]).map(Voice::Must);
        let voice = voice.or(self.battle_value(&["voice", "must-not"]).map(Voice::MustNot));
        for (faction, plan) in &mut duel.sides {
            voice.into_iter().for_each(|voice| self.act(turn, *faction, Action::Voice(voice)));
            self.prepare_prompt(*faction, plan, turn);
        }
        *self.duel_at(index)? = duel;
        Some(())
    }

    /// What one side may have to do for the goal's prompt to open in a battle.
    fn prepare_prompt(&mut self, faction: Faction, plan: &mut Plan, turn: u8) -> Option<()> {
        let mut verb = None;
        let weapon = match self.goal.until.prompt? {
            PromptName::StoneBurner | PromptName::Undialed => Some(Card::StoneBurner),
            PromptName::LateCards => Some(Card::PoisonTooth),
            PromptName::Discard | PromptName::SemutaDrug => self.spare_card(faction, &[Role::Worthless]),
            PromptName::BattleLosses => return Some(plan.dial = Strength::whole(1)),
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
}
