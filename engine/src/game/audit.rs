//! Checks that every piece is accounted for. A save that fails this audit cannot be restored.

use std::fmt::Display;

use crate::phases::setup;
use crate::prelude::*;

#[cfg(feature = "checks")]
impl super::Game {
    /// Counts forces, elites, spice, cards, traitor cards and leaders.
    ///
    /// # Errors
    /// The first count that is wrong. That is a fault in the engine.
    pub fn audit(&self) -> Result<(), Breach> {
        audit(&self.table)
    }
}

pub(super) fn audit(table: &Table) -> Result<(), Breach> {
    let mut census = Census::default();
    HOOKS.secrets.census.of(table).try_for_each(|count| count(table, &mut census))?;
    Faction::ALL.iter().try_for_each(|faction| seat(table, &census, *faction))?;
    spice(table)?;
    cards(table, &census)?;
    leaders(table, &census)
}

fn seat(table: &Table, census: &Census, faction: Faction) -> Result<(), Breach> {
    let seat = &table.seats[faction];
    let counted = seat.reserves + seat.tanks + table.board.forces_in(faction, Place::ANYWHERE);
    let is_mustered = table.is_seated(faction) && table.phase >= Phase::Forces;
    let army = if is_mustered { setup::army(table, faction) } else { Forces::NONE };
    ensure!(counted == army, format!("forces.{faction}"), format!("counted {counted}, and there should be {army}"),);

    let limit = if table.is_seated(faction) { faction.sheet().hand_limit } else { 0 };
    let fits = seat.hand.len() <= limit || census.may_exceed_hand_limit.contains(faction);
    ensure!(fits, format!("hand.{faction}"), "the hand is over its limit");
    ensure!(
        is_mustered || !(seat.spice + seat.bribes).is_some(),
        format!("spice.{faction}"),
        "it has spice that was never given out"
    );
    let is_mutual = seat
        .allies
        .iter()
        .all(|ally| table.is_seated(ally) && ally != faction && table.alliance(ally) == table.alliance(faction));
    ensure!(is_mutual, format!("allies.{faction}"), "its allies do not agree");
    Ok(())
}

/// Every purse holds what has been paid into it, less what has been paid out.
fn spice(table: &Table) -> Result<(), Breach> {
    let (counted, paid) = (Ledger::counted_on(table), &table.ledger);
    if counted == *paid {
        return Ok(());
    }
    let detail =
        |counted: &dyn Display, paid: &dyn Display| format!("counted {counted}, and payments add up to {paid}");
    for faction in table.factions() {
        let (held, booked) = (counted.behind_shields[faction], paid.behind_shields[faction]);
        ensure!(held == booked, format!("spice.{faction}"), detail(&held, &booked));
        let (held, booked) = (counted.in_front_of_shields[faction], paid.in_front_of_shields[faction]);
        ensure!(held == booked, format!("bribes.{faction}"), detail(&held, &booked));
    }
    Err(Breach { field: "spice.map".into(), detail: detail(&counted.on_the_map, &paid.on_the_map) })
}

fn cards(table: &Table, census: &Census) -> Result<(), Breach> {
    let decks = &table.decks;
    let piles = [decks.treachery, decks.discards, decks.out_of_the_game, census.cards];
    let loose = decks
        .returned
        .iter()
        .chain(&decks.bottom)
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
    spice_cards(table, census)
}

fn spice_cards(table: &Table, census: &Census) -> Result<(), Breach> {
    let (mut blows, mut count) = (Set::EMPTY, usize::from(table.worms.set_aside));
    for card in table.decks.spice.iter().chain(table.decks.spice_discards.iter().flatten()) {
        if let SpiceCard::Territory(territory) = *card {
            ensure!(!blows.contains(territory), "spice cards", format!("there are two for {territory}"));
            blows.insert(territory);
        }
        count += 1;
    }
    ensure!(
        (blows.len(), count) == (15, 21 + census.other_spice_cards),
        "spice cards",
        "there are not 15 territories and 6 worms"
    );
    Ok(())
}

fn leaders(table: &Table, census: &Census) -> Result<(), Breach> {
    let (in_game, dead, away) = (table.leaders.in_game, table.leaders.dead, table.leaders.away());
    let fives: Set<Leader> = table.factions().iter().map(Leader::five_of).collect();
    let owned: Set<Leader> = table.factions().iter().map(|faction| table.leaders.owned_by(faction)).collect();
    ensure!(in_game == owned | fives, "leaders", "they are not those of the factions in the game");
    ensure!(
        !dead.meets(away) && ((dead | away) - in_game).is_empty(),
        "leaders",
        "one is in two places, or not in the game",
    );
    let mut seen = census.traitor_cards.iter().copied().fold(table.decks.traitors, Set::with);
    let mut count = table.decks.traitors.len() + census.traitor_cards.len();
    for seat in table.factions().iter().map(|faction| &table.seats[faction]) {
        seen |= seat.traitor_choices.iter().copied().fold(seat.traitors | seat.face_dancers, Set::with);
        count += seat.traitors.len() + seat.face_dancers.len() + seat.traitor_choices.len();
    }
    let all = in_game | census.traitors_without_discs;
    ensure!(seen == all && count == all.len(), "traitor cards", "there is not exactly one for each leader");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    /// A game in its first turn, with spice behind the shields and on the map.
    fn with_spice() -> Table {
        let mut game = Game::new(&Start::new(Mode::Basic, &[Faction::Atreides, Faction::Guild])).unwrap();
        while game.phase() < Phase::Charity {
            match game.prompt().unwrap().factions.first() {
                Some(faction) => game.apply(faction, &game.options(faction)[0].action).unwrap(),
                None => game.let_pass().unwrap(),
            }
        }
        game.table
    }

    #[test]
    fn spice_that_goes_round_pay_is_a_breach() {
        type Bypass = fn(&mut Table);
        let bypasses: [(&str, Bypass); 4] = [
            ("spice.guild", |table| table.seats[Faction::Guild].spice += Spice(1)),
            ("bribes.guild", |table| table.seats[Faction::Guild].bribes += Spice(1)),
            ("spice.map", |table| table.board.spice = PerPlace::default()),
            // The total of spice is unchanged here, so only a check of each purse finds it.
            ("spice.atreides", |table| {
                table.seats[Faction::Atreides].spice -= Spice(2);
                table.seats[Faction::Guild].bribes += Spice(2);
            }),
        ];
        for (field, bypass) in bypasses {
            let mut table = with_spice();
            assert_eq!(audit(&table), Ok(()));
            bypass(&mut table);
            assert_eq!(audit(&table).unwrap_err().field, field);
        }
    }
}
