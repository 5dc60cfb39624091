//! How much a Karama against CHOAM's Treachery advantage stops for the rest of the phase.

use super::sales;
use crate::prelude::*;

pub(super) fn stop_sale(table: &mut Table, card: Card) {
    match table.ruling() {
        ChoamKaramaScope::ThatCard | ChoamKaramaScope::OneSaleOrAllEffects => table.choam.phase.unsellable.add(card),
        ChoamKaramaScope::OneSetOrOneEffect => table.choam.phase.barred_sales.insert(card),
        ChoamKaramaScope::AllDiscards => stop_all_discards(table),
    }
    sales::drop_barred_sales(table);
}

pub(super) fn stop_effect(table: &mut Table, card: Card) {
    match table.ruling() {
        ChoamKaramaScope::ThatCard | ChoamKaramaScope::OneSetOrOneEffect => {
            table.choam.phase.barred_effects.insert(card)
        }
        ChoamKaramaScope::OneSaleOrAllEffects => table.choam.phase.effects_barred = true,
        ChoamKaramaScope::AllDiscards => stop_all_discards(table),
    }
}

fn stop_all_discards(table: &mut Table) {
    let notes = &mut table.choam.phase;
    (notes.barred_sales, notes.effects_barred) = (Card::ALL.iter().copied().collect(), true);
}
