//! Gadgets for face-down tokens that stand for forces.

use dune_engine::{Action, Destination, Faction, Phase, Place, Ship, Verb};

use super::{
    super::{sketch::Task, want::Want},
    workshop::Workshop,
};

impl Workshop<'_> {
    /// Ships a face-down token with the number, and to the place, that the position names.
    pub(super) fn ship_token(&mut self, faction: Faction) -> Option<()> {
        let turn = self.turn_for(Phase::Shipment)?;
        let (mut to, mut value) = (self.resting_place(faction, turn, None), self.one_of(self.token_values(faction)));
        for want in &self.goal.wants {
            match *want {
                Want::TokenAt(own, location) if own == faction => to = self.one_of(location.places()),
                Want::TokenValue(own, wanted) if own == faction => value = Some(wanted),
                _ => {}
            }
        }
        if self.dice.one_in(2) {
            self.drop_one(|task| {
                matches!(task, Task::Act { action: Action::Ship(Ship { no_field: Some(_), .. }), .. })
            });
        }
        self.act(turn, faction, token_shipment(to?, value?));
        Some(())
    }

    /// Ships a token and reveals it, so that it lies face up.
    pub(super) fn show_token(&mut self, faction: Faction, value: u8) -> Option<()> {
        let turn = self.turn_for(Phase::Shipment)?;
        let to = self.resting_place(faction, turn, None)?;
        self.act(turn, faction, token_shipment(to, value));
        if self.dice.one_in(2) {
            self.add(turn, Task::Act { faction, action: Action::RevealNoField, during: Some(Phase::Shipment) });
        }
        Some(())
    }

    /// The numbers on the tokens that a faction was first offered to ship.
    fn token_values(&self, faction: Faction) -> Vec<u8> {
        let shipments = self.playout.first_options(faction, Verb::Ship).into_iter().map(|choice| choice.action);
        shipments.filter_map(|action| if let Action::Ship(ship) = action { ship.no_field } else { None }).collect()
    }
}

fn token_shipment(to: Place, value: u8) -> Action {
    let mut ship = Ship::new(Destination::Map(to.into()));
    ship.no_field = Some(value);
    Action::Ship(ship)
}
