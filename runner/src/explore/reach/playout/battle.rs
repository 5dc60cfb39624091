//! Fights battles: it fills in what a duel leaves open, so that the side which should win does.

use dune_engine::{Action, Choice, Commander, Faction, Game, Leader, Plan, Prompt, PromptKind, Range, Spice, Strength};
use dune_engine::{Territory, Verb, Viewer};

use super::{
    super::sketch::{Duel, Task},
    underway::{ErrandStage, GameUnderway},
};

impl GameUnderway {
    /// Chooses the battle of the first duel that is due, if the faction can.
    pub fn choose_battle(&mut self, faction: Faction) -> bool {
        let choices = self.game.options_for(faction, Verb::Fight);
        let chosen = self.duels().find_map(|(_, duel)| {
            let is_it = |(territory, against)| duel.territory == territory && duel.is_between(faction, against);
            choices.iter().find(|choice| battle_of(&choice.action).is_some_and(is_it))
        });
        chosen.cloned().is_some_and(|choice| self.act(faction, choice.action))
    }

    /// Plays the plan of one side. `waiting` keeps the other side's for the next call.
    pub fn plan(&mut self, prompt: Prompt, waiting: &mut Vec<(Faction, Plan)>) -> bool {
        if !waiting.iter().any(|(faction, _)| prompt.factions.contains(*faction)) {
            *waiting = self.plans(prompt);
        }
        let next = waiting.iter().position(|(faction, _)| prompt.factions.contains(*faction));
        next.map(|index| waiting.remove(index)).is_some_and(|(faction, plan)| self.act(faction, Action::Plan(plan)))
    }

    fn duels(&self) -> impl Iterator<Item = (usize, Duel)> {
        self.due().filter_map(|(errand, task)| if let Task::Fight(duel) = task { Some((errand, *duel)) } else { None })
    }

    /// The plans of the sides that are asked.
    fn plans(&mut self, prompt: Prompt) -> Vec<(Faction, Plan)> {
        let Some(battle) = self.game.view(Viewer::Public).battle else { return Vec::new() };
        let [one, other] = Vec::from_iter(battle.plans.into_keys())[..] else { return Vec::new() };
        let due = self.duels().find(|(_, duel)| duel.territory == battle.territory && duel.is_between(one, other));
        let duel = match due {
            Some((errand, duel)) => {
                self.advance(errand, ErrandStage::Done, self.game.turn());
                duel
            }
            None => {
                Duel { territory: battle.territory, sides: [(one, Plan::new()), (other, Plan::new())], winner: None }
            }
        };
        let asked = duel.sides.into_iter().filter(|(faction, _)| prompt.factions.contains(*faction));
        let sides: Vec<ChosenPlan> = asked
            .filter_map(|(faction, wish)| ChosenPlan::of(&self.game, faction, wish, duel.winner == Some(faction)))
            .collect();
        let mut plans: Vec<(Faction, Plan)> = sides.iter().map(|side| (side.faction, side.plan)).collect();
        if let Some(index) = sides.iter().position(|side| Some(side.faction) == duel.winner) {
            let ChosenPlan { faction, plan, ref higher_dials } = sides[index];
            let mut raised = higher_dials.iter();
            while loses(&self.game, &plans, faction) {
                let Some(&(dial, spice)) = raised.next() else {
                    plans[index].1 = plan;
                    break;
                };
                (plans[index].1.dial, plans[index].1.spice) = (dial, spice);
            }
        }
        plans
    }
}

fn battle_of(action: &Action) -> Option<(Territory, Faction)> {
    match *action {
        Action::Fight { territory, against } => Some((territory, against)),
        Action::FightAt(fight) => Some((fight.location.territory(), fight.against)),
        _ => None,
    }
}

/// The legal plan that is nearest to a side's wish.
struct ChosenPlan {
    faction: Faction,
    plan: Plan,
    /// The dials that it could have instead, from the lowest up, each with the least spice that supports it.
    higher_dials: Vec<(Strength, Spice)>,
}

impl ChosenPlan {
    fn of(game: &Game, faction: Faction, wish: Plan, should_win: bool) -> Option<ChosenPlan> {
        let choices = game.options_for(faction, Verb::Plan);
        let unlikeness = |plan: &Plan| {
            let cards = usize::from(plan.weapon != wish.weapon) + usize::from(plan.defense != wish.defense);
            (cards, plan.kwisatz_haderach != wish.kwisatz_haderach, plan.ally != wish.ally)
        };
        let plans =
            choices.iter().filter_map(|it| if let Action::Plan(plan) = it.action { Some((it, plan)) } else { None });
        let (Choice { ranges, .. }, mut plan) = plans.min_by_key(|(_, plan)| unlikeness(plan))?;
        let mut higher_dials = Vec::new();
        for range in ranges {
            match range {
                Range::Leader(leaders) => {
                    let rank = |commander: &Commander| match commander.leader().map(|it| i16::from(it.strength())) {
                        _ if Some(*commander) == wish.leader => i16::MIN,
                        // He has no strength of his own, but only ever draws level.
                        _ if *commander == Commander::Leader(Leader::Zoal) => i16::MAX - 1,
                        Some(strength) if should_win => -strength,
                        Some(strength) => strength,
                        None => i16::MAX,
                    };
                    plan.leader = leaders.iter().copied().min_by_key(rank);
                }
                Range::Support(dials) => {
                    let gap = |(dial, spice): &(Strength, Spice)| {
                        (dial.halves().abs_diff(wish.dial.halves()), spice.0.abs_diff(wish.spice.0))
                    };
                    (plan.dial, plan.spice) = dials.iter().copied().min_by_key(gap)?;
                    higher_dials.extend(dials.iter().filter(|(dial, _)| dial.halves() > plan.dial.halves()));
                    higher_dials.sort_by_key(|(dial, spice): &(Strength, Spice)| (dial.halves(), spice.0));
                    higher_dials.dedup_by_key(|(dial, _)| *dial);
                }
                _ => {}
            }
        }
        // Options leave an ally only what the faction cannot pay, and it may pay more.
        let mut backed = plan;
        (backed.dial, backed.spice, backed.ally) = (wish.dial, wish.spice, wish.ally);
        if wish.ally > plan.ally && game.check(faction, &Action::Plan(backed)).is_ok() {
            plan = backed;
        }
        Some(ChosenPlan { faction, plan, higher_dials })
    }
}

/// Whether these plans, with no card or traitor after them, give the battle to the faction's opponent.
fn loses(game: &Game, plans: &[(Faction, Plan)], faction: Faction) -> bool {
    let mut game = game.clone();
    for (side, plan) in plans {
        let _ = game.apply(*side, &Action::Plan(*plan));
        while game.prompt().is_some_and(|prompt| prompt.kind() == PromptKind::Window) && game.let_pass().is_ok() {}
    }
    game.view(Viewer::Public).battle.and_then(|battle| battle.winner).is_some_and(|winner| winner != faction)
}
