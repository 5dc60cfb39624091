//! Mends a sketch of which an errand was left unfinished: it lacked spice, or time.

use dune_engine::{Action, Faction, Phase, Spice};

use super::{
    super::{
        looking::{cheap_landings, purse},
        sketch::{Errand, March, Purchase, Task},
    },
    workshop::Workshop,
};

/// The most that one force costs to ship or, but for a Cyborg, to revive.
const PRICE_OF_A_FORCE: Spice = Spice(2);

impl Workshop<'_> {
    /// None if every errand was finished, or if there is no more spice or time to be had.
    pub fn mend(&mut self) -> Option<()> {
        let &(index, is_begun) = self.playout.unfinished.first()?;
        self.sketch = self.playout.sketch.clone();
        let Errand { turn, ref task, batch } = self.playout.sketch.errands[index];
        self.batch = batch;
        let price = match *task {
            Task::March(March { faction, forces, from: None, to, landing, .. }) if !is_begun => {
                let is_cheap = cheap_landings(self.end(), faction).contains(landing.unwrap_or(to).territory());
                Some((Phase::Shipment, if is_cheap { Spice(1) } else { PRICE_OF_A_FORCE } * forces.total()))
            }
            Task::Revive { faction, forces } if self.dice.one_in(2) => {
                let cyborgs = if faction == Faction::Ixians { forces.elite } else { 0 };
                Some((Phase::Revival, PRICE_OF_A_FORCE * forces.total() + Spice(cyborgs.into())))
            }
            Task::Buy(Purchase { price, .. }) => Some((Phase::Bidding, price)),
            Task::Act { action: Action::Bribe { spice, .. }, during: Some(phase), .. } => Some((phase, spice)),
            Task::Act { action: Action::Ship(_) | Action::Revive(_), .. } => Some((Phase::Shipment, Spice(3))),
            _ => None,
        };
        let last = price.map_or(turn, |(phase, _)| turn.max(*self.turns_with(phase).end()));
        if let Some(((phase, price), faction)) = price.zip(task.faction())
            && let lacking = price - purse(self.game_at(last, phase), faction)
            && lacking > Spice(0)
        {
            return self.fund(faction, lacking, last);
        }
        match self.dice.below(5) {
            0 | 1 if turn > 1 => {
                let whole = self.dice.one_in(2);
                let earlier = self.sketch.errands.iter_mut().enumerate();
                let earlier = earlier
                    .filter(|(other, errand)| (*other == index || (whole && errand.batch == batch)) && errand.turn > 1);
                earlier.for_each(|(_, errand)| errand.turn -= 1);
                Some(())
            }
            2 => self.turn_the_storm(),
            _ => {
                // What is done at the goal itself stays with it, and the rest gains a turn.
                self.insert_turn((turn + 1).min(self.sketch.last_turn))?;
                self.sketch.errands[index].turn = turn;
                Some(())
            }
        }
    }
}
