//! Spice Collection.

use crate::prelude::*;

const INCOME: [(Territory, Spice); 3] =
    [(Territory::Arrakeen, Spice(2)), (Territory::Carthag, Spice(2)), (Territory::TueksSietch, Spice(1))];

pub(super) fn collect(table: &mut Table) {
    for faction in table.order.each() {
        harvest(table, faction);
        if table.is_advanced() {
            earn(table, faction);
        }
    }
}

fn harvest(table: &mut Table, faction: Faction) {
    let spiced = table.board.spice.places();
    let (presence, fighters) = (table.board.presence(faction), table.board.fighters(faction));
    table.apply_if(presence.meets(spiced.whole_territories()), Rule::CollectionSameSector);
    notify::forces_counted(table, faction, spiced, Benefit::Harvest);
    let in_a_city = table.board.holds_a_city(faction);
    for place in fighters & spiced {
        let token = table.board.token_in(faction, Set::of(place)).is_some();
        let carriers = table.board.forces[faction][place].total().saturating_add(token.into());
        let rate = if in_a_city { Spice(3) } else { Spice(2) };
        let mut most = rate * carriers;
        amend::spice_carried(table, faction, place, rate, &mut most);
        let taken = table.board.spice[place].min(most);
        table.pay(PaymentPurpose::Collection, Purse::At(place), faction, taken);
        table.apply_all([Rule::CollectionRate, Rule::CollectionRemainder]);

        table.apply_if(
            !in_a_city && table.allies(faction).iter().any(|ally| table.board.holds_a_city(ally)),
            Rule::AllianceNoPooling,
        );
    }
}

fn pays_when_contested(table: &Table) -> bool {
    match table.ruling() {
        ContestedStrongholdIncome::EachOccupant => true,
        ContestedStrongholdIncome::Nobody => false,
    }
}

fn earn(table: &mut Table, faction: Faction) {
    for (stronghold, income) in INCOME {
        notify::forces_counted(table, faction, stronghold.places(), Benefit::Control);
        if table.board.occupies(faction, stronghold) {
            let is_contested = !(table.occupants(stronghold) - table.alliance(faction)).is_empty();
            if !is_contested || pays_when_contested(table) {
                table.pay(PaymentPurpose::Income, Purse::Bank, faction, income);
            }
            table.apply_all([Rule::CollectionStrongholdIncome, Rule::BoardOccupy]);
            table.assume_if(table.occupants(stronghold).len() > 1, Question::ContestedStrongholdIncome);
        }
    }
}
