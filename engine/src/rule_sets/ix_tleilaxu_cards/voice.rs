//! How the Voice reaches the box's special weapons and defenses.

use super::battle_cards::is_plain;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.bonds.add(15, |table, _, faction, bonds| {
        for bond in bonds {
            if let Demand::Ordered { kind, exempt, .. } = &mut bond.demand {
                *exempt = beyond_its_reach(table, faction, *kind);
            }
        }
    });
    hooks.on.plan_sealed.add(50, |table, faction| {
        clauses(table, faction).for_each(|rule| table.apply_for(faction, rule));
    });
    hooks.refuse.obstacle.add(|table, faction, _, obstacle, refusal| match obstacle {
        Obstacle::Disobeyed(_) => clauses(table, faction).fold(refusal, Refusal::also),
        _ => refusal,
    });
    hooks.on.acting.add(50, |table, _, action| {
        let Action::Voice(Voice::Must(Kind::Card(card)) | Voice::MustNot(Kind::Card(card))) = action else { return };
        table.apply_if(is_special(*card), Rule::IxTleilaxuVoiceByName);
    });
}

fn is_special(card: Card) -> bool {
    card.is_of_mixed_kind() || card == Card::ArtilleryStrike
}

fn is_in_second_role(card: Card, kind: Kind) -> bool {
    card.rules().second_role.and_then(Role::kind) == Some(kind)
}

/// The special cards of a hand that are of a general kind, in either role.
fn special_cards_of(table: &Table, faction: Faction, kind: Kind) -> Set<Card> {
    let is_of_the_kind = |card: Card| kind != Kind::Card(card) && (card.is(kind) || is_in_second_role(card, kind));
    table.hand(faction).kinds().such_that(|card| card.is_of_mixed_kind() && is_of_the_kind(card))
}

/// The cards of a hand that an order about this kind does not reach, though they are of it.
fn beyond_its_reach(table: &Table, faction: Faction, kind: Kind) -> Set<Card> {
    let special = special_cards_of(table, faction, kind);
    match (!special.is_empty()).then(|| table.ruling()) {
        None | Some(VoiceSpecialCards::ByKind) => Set::EMPTY,
        Some(VoiceSpecialCards::ByNameOnly) => special,
    }
}

/// The clauses that say what the Voice's order means for a side's hand.
fn clauses(table: &Table, faction: Faction) -> impl Iterator<Item = Rule> + use<> {
    let order = table.battle.as_ref().and_then(|battle| battle.side(faction)?.voice);
    let bearing = order.map(|order| {
        let (Voice::Must(kind) | Voice::MustNot(kind)) = order;
        let special = special_cards_of(table, faction, kind);
        let with_two_roles = special.such_that(|card| card.rules().second_role.is_some());
        let escapes_a_kind = matches!(kind, Kind::PoisonWeapon | Kind::ProjectileWeapon)
            && table.hand(faction).has(Card::ArtilleryStrike);
        [
            (matches!(kind, Kind::Card(card) if is_special(card)), Rule::IxTleilaxuVoiceByName),
            (table.hand(faction).iter().any(|card| is_plain(card) && card.is(kind)), Rule::IxTleilaxuPlainCards),
            (special != with_two_roles || escapes_a_kind, Rule::IxTleilaxuVoiceKinds),
            (!with_two_roles.is_empty() && order == Voice::Must(kind), Rule::IxTleilaxuVoiceDemand),
            (!with_two_roles.is_empty() && order == Voice::MustNot(kind), Rule::IxTleilaxuVoiceForbid),
        ]
    });
    bearing.into_iter().flatten().filter(|(bears, _)| *bears).map(|(_, rule)| rule)
}
