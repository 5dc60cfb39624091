//! Counts the pieces. No save that fails the count is opened.

use crate::phases::setup;
use crate::prelude::*;

/// Pieces that do not add up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// What was counted, such as `forces.fremen`.
    pub field: String,
    /// What was found.
    pub detail: String,
}

/// Ends the audit with a breach unless the condition holds.
macro_rules! ensure {
    ($holds:expr, $field:expr, $detail:expr $(,)?) => {
        if !$holds {
            return Err(Breach { field: $field.to_string(), detail: $detail.to_string() });
        }
    };
}

#[cfg(feature = "checks")]
impl super::Game {
    /// Counts forces, elites, cards, traitor cards and leaders.
    pub fn audit(&self) -> Result<(), Breach> {
        audit(&self.table)
    }
}

pub(super) fn audit(table: &Table) -> Result<(), Breach> {
    Faction::ALL.iter().try_for_each(|faction| seat(table, *faction))?;
    cards(table)?;
    leaders(table)
}

fn seat(table: &Table, faction: Faction) -> Result<(), Breach> {
    let seat = &table.seats[faction];
    let counted = seat.reserves + seat.tanks + table.board.forces_in(faction, Place::ALL);
    let is_mustered = table.is_seated(faction) && table.phase >= Phase::Forces;
    let army = if is_mustered { setup::army(table, faction) } else { Forces::NONE };
    ensure!(counted == army, format!("forces.{faction}"), format!("counted {counted}, and there should be {army}"),);
    let is_swapping = || table.steps.iter().any(|step| matches!(step, Step::Harkonnen(HarkonnenStep::Return(..))));
    let limit = if table.is_seated(faction) { faction.sheet().hand_limit } else { 0 };
    ensure!(seat.hand.len() <= limit || is_swapping(), format!("hand.{faction}"), "the hand is over its limit");
    let is_mutual = seat
        .allies
        .iter()
        .all(|ally| table.is_seated(ally) && ally != faction && table.alliance(ally) == table.alliance(faction));
    ensure!(is_mutual, format!("allies.{faction}"), "its allies do not agree");
    Ok(())
}

fn cards(table: &Table) -> Result<(), Breach> {
    let decks = &table.decks;
    let piles = [decks.treachery, decks.discards, decks.out_of_the_game, table.richese.cache];
    let loose = decks
        .returned
        .iter()
        .chain(&table.bidding.row)
        .copied()
        .chain(table.auction.as_ref().map(|auction| auction.card));
    let counted = piles
        .into_iter()
        .chain(table.factions().iter().map(|faction| table.hand(faction)))
        .fold(loose.collect(), Cards::plus);
    let all = table.cards_in_the_game();
    let list = |cards: Cards| cards.iter().map(Card::id).collect::<Vec<_>>().join(", ");
    ensure!(
        counted == all,
        "cards",
        format!("missing [{}], extra [{}]", list(all.less(counted)), list(counted.less(all)))
    );
    spice_cards(table)
}

fn spice_cards(table: &Table) -> Result<(), Breach> {
    let (mut blows, mut count) = (Set::EMPTY, usize::from(table.worms.set_aside));
    for card in table.decks.spice.iter().chain(table.decks.spice_discards.iter().flatten()) {
        if let SpiceCard::Territory(territory) = *card {
            ensure!(!blows.contains(territory), "spice cards", format!("there are two for {territory}"));
            blows.insert(territory);
        }
        count += 1;
    }
    ensure!((blows.len(), count) == (15, 21), "spice cards", "there are not 15 territories and 6 worms");
    Ok(())
}

fn leaders(table: &Table) -> Result<(), Breach> {
    let Leaders { in_game, dead, captive, .. } = table.leaders;
    let fives: Set<Leader> = table.factions().iter().map(Leader::five_of).collect();
    let owned: Set<Leader> = table.factions().iter().map(|faction| table.leaders.owned_by(faction)).collect();
    ensure!(in_game == owned | fives, "leaders", "they are not those of the factions in the game");
    ensure!(
        !dead.meets(captive) && ((dead | captive) - in_game).is_empty(),
        "leaders",
        "one is in two places, or not in the game",
    );
    let (mut seen, mut count) = (table.decks.traitors, table.decks.traitors.len());
    for seat in table.factions().iter().map(|faction| &table.seats[faction]) {
        seen |= seat.traitor_choices.iter().copied().fold(seat.traitors, Set::with);
        count += seat.traitors.len() + seat.traitor_choices.len();
    }
    ensure!(seen == in_game && count == in_game.len(), "traitor cards", "there is not exactly one for each leader");
    Ok(())
}
