//! The spice that changes hands in a scene.

use dune_engine::{Action, Happening, Payment, PaymentPurpose, Purse, Rule};

use super::{
    actions::is_a_fare,
    seen::Seen,
    tech_tokens, tleilaxu,
    words::{capitalized, clause, place, spaced, the},
};

/// A sentence for each payment that the viewer sees. Those alike in all but their amounts are added up.
pub(super) fn of(seen: &Seen) -> Vec<String> {
    let parties = |paid: &Payment| (paid.purpose, paid.payer, paid.payee);
    let mut payments: Vec<Payment> = Vec::new();
    for event in &seen.events {
        let Happening::Paid(paid) = event else { continue };
        match payments.iter_mut().find(|earlier| parties(earlier) == parties(paid)) {
            Some(earlier) => earlier.amount += paid.amount,
            None => payments.push(*paid),
        }
    }
    payments.iter().filter_map(|paid| sentence(seen, paid)).collect()
}

fn sentence(seen: &Seen, &Payment { purpose, payer, payee, amount, .. }: &Payment) -> Option<String> {
    let is_said = seen.action().is_some_and(|(actor, action)| match action {
        Action::Ship(_) => is_a_fare(purpose) && payer == actor.into() && payee == Purse::Bank,
        Action::Bribe { .. } => purpose == PaymentPurpose::Bribe,
        _ => false,
    });
    let why = match purpose {
        PaymentPurpose::StartingSpice => " to start with".into(),
        PaymentPurpose::Charity | PaymentPurpose::CharityShortfall => " in charity".into(),
        PaymentPurpose::WinningBid | PaymentPurpose::CardPurchase => " for the card".into(),
        PaymentPurpose::CardSale => " for the sale".into(),
        PaymentPurpose::Shipment | PaymentPurpose::KaramaShipment => " for the shipment".into(),
        PaymentPurpose::Support => " for the forces in battle".into(),
        PaymentPurpose::Bounty => " for the dead".into(),
        PaymentPurpose::Revival => " for the revival".into(),
        PaymentPurpose::BribeCollection => " in bribes".into(),
        PaymentPurpose::AllyShare => " as the ally’s part".into(),
        PaymentPurpose::Collection => String::new(),
        PaymentPurpose::Income if let Some(token) = tech_tokens::emptied(seen) => format!(" from {token}"),
        PaymentPurpose::Income => " in income".into(),
        PaymentPurpose::Levy if seen.applies(Rule::AmalEffect) => " for Amal".into(),
        other => format!(" as a {}", spaced(other.id())),
    };
    let sentence = match (payer, payee) {
        _ if is_said => return None,
        (Purse::At(from), Purse::Of(collector)) => {
            clause(collector, &format!("collect {amount} spice in {}", place(from)))
        }
        (Purse::Bank | Purse::InFrontOf(_), Purse::Of(payee)) => clause(payee, &format!("take {amount} spice{why}")),
        (Purse::Of(payer), Purse::Of(payee) | Purse::InFrontOf(payee)) => {
            clause(payer, &format!("pay {} {amount} spice{why}", the(payee)))
        }
        // The bank only holds the price until the Tleilaxu's claim to it is settled.
        (Purse::Of(payer), _) if purpose == PaymentPurpose::Revival && tleilaxu::may_be_paid_by(seen, payer) => {
            clause(payer, &format!("pay {amount} spice{why}"))
        }
        (Purse::Of(payer), _) => clause(payer, &format!("pay the bank {amount} spice{why}")),
        _ => return None,
    };
    Some(format!("{}.", capitalized(&sentence)))
}
