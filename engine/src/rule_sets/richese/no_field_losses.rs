//! What Richese loses when the storm or a worm destroys a token that stands for more forces than its reserves hold.

use super::RICHESE;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.forces_struck.add(30, |table, faction, places, disaster| {
        if let (Some(token), Disaster::Storm | Disaster::Worm) = (table.board.token_in(faction, places), disaster) {
            table.richese.token_shortfall = token.value.saturating_sub(table.seats[faction].reserves.total());
        }
    });
    // The shortfall waits until the disaster has taken its own toll, so that it falls on forces that survived.
    hooks.at.forces_stirred.add(5, |table, _| {
        let shortfall = std::mem::take(&mut table.richese.token_shortfall);
        if shortfall > 0 && largest_group(table).is_some() {
            match table.ruling() {
                NoFieldLossShortReserves::ReservesOnly => {}
                NoFieldLossShortReserves::FullNumber => lose_from_the_board(table, shortfall),
            }
        }
    });
}

fn largest_group(table: &Table) -> Option<Place> {
    table.board.largest_group(RICHESE, table.board.forces[RICHESE].places())
}

fn lose_from_the_board(table: &mut Table, mut count: u8) {
    while let Some(place) = largest_group(table).filter(|_| count > 0) {
        let lost = table.board.forces[RICHESE][place].cheapest(count);
        table.shift(RICHESE, lost, Spot::Map(place), Spot::Tanks);
        count -= lost.total();
    }
}
