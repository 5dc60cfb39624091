//! CHOAM's part in charity, and the Inflation token.

use super::CHOAM;
use super::types::{ChoamStep, Inflation};
use crate::prelude::*;

const INCOME_PER_FACTION: Spice = Spice(2);

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.turn_opens.add(40, |table| {
        table.choam.income_cancelled = false;
        turn_the_token(table, table.turn.saturating_sub(1), InflationFlipTime::AfterVictoryCheck);
    });
    hooks.at.phase_opens.add(30, |table| match table.phase {
        Phase::Charity if table.choam.inflation == Some(Inflation::Cancel) => table.apply(Rule::ChoamInflationCancel),
        Phase::Charity => table.declare(Ability::ChoamCharity, CHOAM, ChoamStep::Income),
        Phase::Mentat => turn_the_token(table, table.turn, InflationFlipTime::StartOfPause),
        _ => {}
    });
    hooks.at.phase_ends.add(10, |table| {
        if table.phase == Phase::Mentat {
            next!(table, ChoamStep::Inflation);
        }
    });
    hooks.amend.payment.add(30, |table, payment| {
        if payment.purpose == PaymentPurpose::Charity {
            pay_charity(table, payment);
        }
    });
    hooks.amend.charity.add(30, |_, terms| {
        terms.may_fall_short =
            |table| table.ruling::<ChoamCharityShortfall>() == ChoamCharityShortfall::ClaimantGoesShort;
    });
    // CHOAM is told how much each claimant is due, and so learns what little spice the claimant has.
    hooks.secrets.scramble.add(|twin| {
        if twin.own.contains(CHOAM) && twin.real.phase == Phase::Charity && !twin.changes_sealed_secrets {
            twin.being_tested = twin.rivals;
        }
    });
    hooks.refuse.objection.add(20, |table, _, action| obey_inflation(table, action));
    hooks.refuse.obstacle.add(|_, faction, _, obstacle, refusal| {
        refusal.also_if(obstacle == Obstacle::NotPoor && faction == CHOAM, Rule::ChoamOwnClaim)
    });
}

fn obey_inflation(table: &Table, action: &Action) -> Checked {
    match (action, table.choam.inflation) {
        (Action::Bribe { .. }, Some(Inflation::Double)) => {
            Err(Rule::ChoamInflationNoBribes.refuses("Inflation shows Double"))
        }
        (Action::ClaimCharity, Some(Inflation::Cancel)) => {
            Err(Rule::ChoamInflationCancel.refuses("Inflation shows Cancel"))
        }
        _ => Ok(()),
    }
}

fn inflated(table: &mut Table, amount: Spice) -> Spice {
    let doubled = table.choam.inflation == Some(Inflation::Double);
    table.apply_if(doubled, Rule::ChoamInflationDouble);
    if doubled { amount * 2 } else { amount }
}

pub(super) fn collect_income(table: &mut Table) {
    let income = inflated(table, INCOME_PER_FACTION * table.factions().len() as u8);
    table.pay(PaymentPurpose::Income, Purse::Bank, CHOAM, income);
    table.apply(Rule::ChoamOpeningIncome);
}

/// Makes CHOAM pay another faction's charity in the bank's place, unless a Karama has cancelled its income this turn.
fn pay_charity(table: &mut Table, payment: &mut Payment) {
    payment.amount = inflated(table, payment.amount);
    let is_own_claim = payment.payee == CHOAM.into();
    table.apply_if(is_own_claim, Rule::ChoamOwnClaim);
    table.apply_if(table.choam.income_cancelled, Rule::ChoamKaramaCharity);
    if is_own_claim || table.choam.income_cancelled || !payment.amount.is_some() {
        return;
    }
    // A cancelled claim of the Bene Gesserit is paid only if they are poor, which the others have not been told.
    let follows_a_cancel = payment.payee == Faction::BeneGesserit.into() && table.cancelled.contains(Ability::Charity);
    let audience = if follows_a_cancel { Set::of(CHOAM).with(Faction::BeneGesserit).into() } else { Audience::Public };
    table.apply_for(audience, Rule::ChoamPaysCharity);
    let (by_choam, by_bank) = parts_of(table, payment.amount);
    // The bank's part passes through CHOAM, since a payment in two parts would tell the claimant how little CHOAM has.
    table.pay(PaymentPurpose::CharityShortfall, Purse::Bank, CHOAM, by_bank);
    (payment.payer, payment.amount) = (CHOAM.into(), by_choam + by_bank);
}

/// What CHOAM pays of a claim, and what the bank does.
fn parts_of(table: &mut Table, due: Spice) -> (Spice, Spice) {
    let short = due - table.seats[CHOAM].spice;
    if !short.is_some() {
        return (due, Spice::NONE);
    }
    table.apply_for(CHOAM, Rule::ChoamCharityShortfall);
    table.assume_for(CHOAM, Question::ChoamCharityShortfall);
    match table.ruling() {
        ChoamCharityShortfall::BankPaysRest => (due - short, short),
        ChoamCharityShortfall::ClaimantGoesShort => (due - short, Spice::NONE),
        ChoamCharityShortfall::BankPaysAll => (Spice::NONE, due),
    }
}

pub(crate) const INFLATION: VerbRules<Inflation> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            vec![
                (true, Rule::ChoamInflationPlace),
                (table.choam.inflation_placed_on_turn.is_some(), Rule::ChoamInflationFlip),
            ]
        }),
        Why::Depending(
            |table, _, _| {
                first_reason([(
                    table.choam.inflation_placed_on_turn.is_some(),
                    "Inflation is placed once a game, and has been",
                )])
            },
            "Inflation is placed in the Mentat Pause, before the phase ends",
        ),
    ),
    judge: |table, _, &side| inflate(table, side),
    options: Choices::All(|_, _| each_of(Inflation::ALL, Action::Inflation)),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::ChoamInflation),
};

fn inflate(table: &Table, side: Inflation) -> Verdict {
    match (!table.is_advanced()).then(|| table.ruling()) {
        None | Some(InflationInBasic::BothGames) => {}
        Some(InflationInBasic::AdvancedOnly) => {
            let refusal = Rule::ChoamInflationPlace.refuses("Inflation is an advantage of the Advanced game");
            return Err(refusal.given(Question::InflationInBasic));
        }
    }
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::ChoamInflation, CHOAM, ChoamStep::Inflate(side));
    })
}

pub(super) fn place_inflation(table: &mut Table, side: Inflation) {
    (table.choam.inflation, table.choam.inflation_placed_on_turn) = (Some(side), Some(table.turn));
    table.apply(Rule::ChoamInflationPlace);
    table.assume_if(!table.is_advanced(), Question::InflationInBasic);
}

/// Flips the Inflation token in the turn after it was placed, and takes it away in the next. It does so only if `now`,
/// in this turn's Mentat Pause, is the time for that.
fn turn_the_token(table: &mut Table, turn: u8, now: InflationFlipTime) {
    let Some(showing) = table.choam.inflation else { return };
    if table.choam.inflation_placed_on_turn == Some(turn) || table.ruling::<InflationFlipTime>() != now {
        return;
    }
    let other = if showing == Inflation::Double { Inflation::Cancel } else { Inflation::Double };
    let placed_last_turn = table.choam.inflation_placed_on_turn == turn.checked_sub(1);
    table.choam.inflation = placed_last_turn.then_some(other);
    table.apply(Rule::ChoamInflationFlip);
    table.record_karama_immunity(CHOAM, Rule::ChoamKaramaInflation);
    table.note_immunity(Rule::KaramaImmuneUnlisted);
}
