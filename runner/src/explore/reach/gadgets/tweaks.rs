//! Changes that need no knowledge of the game. They serve the values that have no gadget, as those of a new faction
//! will not at first, and they shorten a way that has been found.

use dune_engine::{Action, Card, Faction, Forces, Phase, Spice, Strength, Verb};
use serde_json::Value;

use super::{
    super::{
        sketch::{March, Purchase, Task},
        want::less,
    },
    workshop::Workshop,
};
use crate::{run::draws, scenario::view::ViewValue};

impl Workshop<'_> {
    /// Any small change.
    pub(super) fn tweak(&mut self) -> Option<()> {
        match self.dice.below(8) {
            0 => self.turn_the_storm(),
            1 => self.add_turn(),
            2 => self.drop_turn(),
            3 | 4 => self.reschedule(),
            _ => self.use_any_verb(),
        }
    }

    /// A change that may give a shorter way, or one that rests on fewer open questions.
    pub fn simplify(&mut self) -> Option<()> {
        match self.dice.below(10) {
            0 | 1 => self.drop_turn(),
            2 | 3 => self.reschedule(),
            4 => self.turn_the_storm(),
            5 => self.merge(),
            _ => self.drop_something(),
        }
    }

    /// Drops one errand, or all that one gadget added.
    pub(super) fn drop_something(&mut self) -> Option<()> {
        let dropped = self.drop_one(|_| true)?;
        if self.dice.one_in(2) {
            self.sketch.errands.retain(|errand| errand.batch != dropped.batch);
        }
        Some(())
    }

    pub(super) fn drop_turn(&mut self) -> Option<()> {
        let first = self.beginning.game.turn().max(1);
        let turn = self.one_of(first..self.sketch.last_turn).filter(|_| self.goal.turn().is_none())?;
        self.sketch.remove_turn(turn);
        Some(())
    }

    /// Moves one errand, or all that one gadget added, to another turn or to the front of its own.
    fn reschedule(&mut self) -> Option<()> {
        let index = self.one_errand(|task| !matches!(task, Task::Name { .. }))?;
        if self.dice.one_in(4) {
            self.sketch.errands[..=index].rotate_right(1);
            return Some(());
        }
        let (from, batch) = (self.sketch.errands[index].turn, self.sketch.errands[index].batch);
        let (to, whole) = (self.one_of(1..=self.sketch.last_turn)?, !self.dice.one_in(3));
        for (_, errand) in
            (0..).zip(&mut self.sketch.errands).filter(|(it, errand)| *it == index || (whole && errand.batch == batch))
        {
            if errand.turn > 0 {
                errand.turn = (errand.turn + to).saturating_sub(from).max(1);
            }
        }
        Some(())
    }

    /// Joins two marches of one faction, or two of its payments, into one.
    fn merge(&mut self) -> Option<()> {
        let dropped =
            self.drop_one(|task| matches!(task, Task::March(_) | Task::Act { action: Action::Bribe { .. }, .. }))?;
        match dropped.task {
            Task::March(march) => self.enlarge_march(march.faction, march.forces, |_| true),
            Task::Act { faction, action: Action::Bribe { spice, .. }, .. } => {
                let own = self.dice.one_in(2);
                self.change_price(|task| !own || task.faction() == Some(faction), |price| price + spice)
            }
            _ => None,
        }
    }

    /// Changes some number in the sketch by as much as this value is out.
    pub(super) fn retune(&mut self, index: usize) -> Option<()> {
        let count = |value: &ViewValue| value.typed::<u16>().or(value.typed::<Forces>().map(|it| it.total().into()));
        let gap = count(&self.goal.expected[index].value)?.abs_diff(count(&self.playout.readings[index].actual)?);
        let gap = u8::try_from(self.rather([gap, gap / 2, 2 * gap.min(100), 1], |it| *it == gap)?).ok()?;
        let change = if self.dice.one_in(2) { u8::saturating_add } else { u8::saturating_sub };
        let errand = self
            .one_errand(|task| matches!(task, Task::March(_) | Task::Revive { .. } | Task::Fight(_) | Task::Buy(_)))?;
        let side = self.dice.below(2);
        match &mut self.sketch.errands[errand].task {
            Task::March(March { forces, .. }) | Task::Revive { forces, .. } => {
                forces.regular = change(forces.regular, gap)
            }
            Task::Buy(Purchase { price, .. }) => *price = Spice(change(u8::try_from(price.0).ok()?, gap).into()),
            Task::Fight(duel) => {
                let dial = &mut duel.sides[side].1.dial;
                *dial = Strength::from_halves(change(u8::try_from(dial.halves()).ok()?, gap).into());
            }
            _ => {}
        }
        Some(())
    }

    /// If this value shows cards or leaders that chance gave, has chance give the wanted ones instead.
    pub(super) fn rename(&mut self, index: usize) -> Option<()> {
        let (wanted, found) = (ids(&self.goal.expected[index].value.0), ids(&self.playout.readings[index].actual.0));
        let owner = self.goal.expected[index].path.0.get(1).and_then(|id| id.parse::<Faction>().ok());
        let mut renamed = Vec::new();
        for (new, old) in less(&wanted, &found).into_iter().zip(less(&found, &wanted)) {
            let gave_it = self.open_draws().filter(|it| draws::id(it.draw) == old && !renamed.contains(&it.slot));
            let slots = Vec::from_iter(gave_it.map(|drawn| drawn.slot));
            let slot = self.rather(slots, |slot| slot.0.keys().1 == owner)?;
            self.name(slot, slot.0.draw_of(&new)?)?;
            renamed.push(slot);
        }
        renamed.first().map(drop)
    }

    /// Has a faction use the verb that shares its name with a part of this value's path, such as `inflation`.
    pub(super) fn use_verb_of(&mut self, index: usize) -> Option<()> {
        let expected = &self.goal.expected[index];
        let listed = ids(&expected.value.0);
        let words = expected.path.0.iter().copied().chain(listed.iter().map(String::as_str));
        let verb = self.one_of(words.filter_map(|word| word.parse::<Verb>().ok()))?;
        let named =
            self.goal.expected.iter().flat_map(|it| ids(&it.value.0)).filter_map(|id| id.parse::<Faction>().ok());
        let named = Vec::from_iter(named);
        let faction = self.rather(self.factions(), |faction| named.contains(faction))?;
        self.try_verb(faction, verb)
    }

    fn use_any_verb(&mut self) -> Option<()> {
        let (faction, verb) = (self.one_of(self.factions())?, self.one_of(Verb::ALL.iter().copied())?);
        self.try_verb(faction, verb)
    }

    /// Has a faction use a verb with any arguments, most often in the last turn. It gets the card of that name.
    pub(super) fn try_verb(&mut self, faction: Faction, verb: Verb) -> Option<()> {
        let is_last = self.dice.one_in(2);
        let turn = if is_last { self.sketch.last_turn } else { self.turn_for(Phase::Mentat)? };
        let phases =
            Phase::ALL.iter().copied().filter(|phase| !phase.is_setup() && (!is_last || *phase <= self.goal_phase()));
        let phase = self.one_of(Vec::from_iter(phases))?;
        let card = if verb == Verb::SpecialKarama { Ok(Card::Karama) } else { verb.id().parse::<Card>() };
        if let Ok(card) = card {
            self.hand_over(faction, card, turn)?;
        }
        self.use_verb(turn, phase, faction, verb);
        Some(())
    }
}

/// The ids in a value: itself, or the items of its list.
fn ids(value: &Value) -> Vec<String> {
    match value {
        Value::String(id) => vec![id.clone()],
        Value::Array(items) => items.iter().flat_map(ids).collect(),
        _ => Vec::new(),
    }
}
