//! CHOAM: its part in charity, Inflation, its revivals and its share of battles.

pub(crate) mod auditor;
pub(crate) mod sales;
pub(crate) mod worthless;

use crate::prelude::*;

const CHOAM: Faction = Faction::Choam;

pub(crate) struct Choam;

impl Advantages for Choam {
    fn sheet(&self) -> &'static Sheet {
        &const {
            let common = Sheet::common(2, 0, Rule::ChoamSetup, Rule::ChoamLeaders);
            Sheet {
                deck: CardSet::ChoamRichese,
                hand_limit: 5,
                hand_rule: Rule::ChoamHandLimit,
                revival_rule: Rule::ChoamRevival,
                ..common
            }
        }
    }

    fn at(&self, moment: Moment, table: &mut Table) {
        match (moment, table.phase) {
            (Moment::TurnOpens, _) => table.choam.income_cancelled = false,
            (Moment::PhaseOpens, Phase::Charity) if table.choam.inflation == Some(Inflation::Cancel) => {
                table.apply(Rule::ChoamInflationCancel);
            }
            (Moment::PhaseOpens, Phase::Charity) => table.declare(Ability::ChoamCharity, CHOAM, ChoamStep::Income),
            (Moment::PhaseOpens, Phase::Mentat) => turn_the_token(table),
            (Moment::PhaseEnds, Phase::Mentat) => next!(table, ChoamStep::Inflation, ChoamStep::PhaseEnd),
            (Moment::PhaseEnds, _) => next!(table, ChoamStep::PhaseEnd),
            (Moment::Discarded, Phase::Shipment) => {
                table.assume_if(
                    table.choam.phase.kulon > 0 && table.seats[CHOAM].turn.flight.is_some(),
                    Question::OrnithopterWithKulon,
                );
            }
            (Moment::StormAboutToMove, _) => next!(table, ChoamStep::JubbaCloak),
            (Moment::Moved(CHOAM), _) if table.seats[CHOAM].turn.flight.is_none() => table.choam.phase.kulon = 0,
            (Moment::SupportPaid, _) if table.is_advanced() => claim_battle_income(table),
            (Moment::BattleOver, _) if auditor::audited(table).is_some() => next!(table, ChoamStep::Audit),
            _ => {}
        }
    }

    fn objects(&self, table: &Table, action: &Action) -> Checked {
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

    fn extra_leaders(&self, table: &mut Table) -> Set<Leader> {
        table.apply(Rule::ChoamAuditorSetup);
        table.is_advanced().then_some(Leader::Auditor).into_iter().collect()
    }

    fn weathers_storm(&self, table: &mut Table, place: Place) -> bool {
        let cloaked = table.choam.phase.cloaked.contains(place.territory());
        table.apply_if(cloaked, Rule::ChoamWorthlessJubbaCloak);
        cloaked
    }

    fn pays_charity(&self, table: &mut Table, claimant: Faction, due: Spice) -> bool {
        let due = inflated(table, due);
        let by_bank = claimant == CHOAM || table.choam.income_cancelled;
        table.apply_if(claimant == CHOAM, Rule::ChoamOwnClaim);
        table.apply_if(table.choam.income_cancelled, Rule::ChoamKaramaCharity);
        if by_bank {
            table.pay(Purse::Bank, claimant, due);
        } else if due.is_some() {
            pay_charity(table, claimant, due);
        }
        true
    }

    fn amend_revival(&self, table: &Table, terms: &mut RevivalTerms) {
        if table.choam.phase.la_la_la.contains(terms.reviver) {
            terms.none_free = true;
            terms.rules.push(Rule::ChoamWorthlessLaLaLa);
        }
        if terms.reviver != CHOAM || terms.count == 0 {
            return;
        }
        if table.is_denied(CHOAM, Ability::ChoamRevival) {
            terms.rules.push(Rule::ChoamKaramaRevival);
        } else {
            (terms.limit, terms.price) = (u8::MAX, Spice(1));
            terms.needs.push((Ability::ChoamRevival, CHOAM));
            terms.rules.push(Rule::ChoamRevival);
        }
    }

    fn special_revival(&self, _: &Table, who: Revivable) -> Option<Checked<(Spice, Rule)>> {
        (who == Revivable::Leader(Leader::Auditor)).then_some(Ok((Spice(2), Rule::ChoamAuditorRevival)))
    }

    fn amend_pace(&self, table: &Table, pace: &mut Pace) {
        if table.choam.phase.kulon > 0 {
            *pace = Pace {
                borders: pace.borders.saturating_add(table.choam.phase.kulon),
                rule: Rule::ChoamWorthlessKulon,
                ..*pace
            };
        }
    }

    fn bars(&self, table: &Table, mover: Faction) -> Option<(Set<Place>, Rule)> {
        let barred = table.choam.phase.baliset.iter().filter(|(against, _)| *against == mover);
        Some((barred.map(|(_, territory)| territory.places()).collect(), Rule::ChoamWorthlessBaliset))
    }

    fn supports_ally(&self) -> Option<Rule> {
        Some(Rule::ChoamAlliancePayForForces)
    }
}

fn inflated(table: &mut Table, amount: Spice) -> Spice {
    let doubled = table.choam.inflation == Some(Inflation::Double);
    table.apply_if(doubled, Rule::ChoamInflationDouble);
    if doubled { amount * 2 } else { amount }
}

fn pay_charity(table: &mut Table, claimant: Faction, due: Spice) {
    let short = due - table.seats[CHOAM].spice;
    table.apply(Rule::ChoamPaysCharity);
    if !short.is_some() {
        return table.pay(CHOAM, claimant, due);
    }
    table.apply_for(CHOAM, Rule::ChoamCharityShortfall);
    table.assume_for(CHOAM, Question::ChoamCharityShortfall);
    let (by_choam, by_bank) = match table.ruling() {
        ChoamCharityShortfall::BankPaysRest => (due - short, short),
        ChoamCharityShortfall::ClaimantGoesShort => (due - short, Spice::NONE),
        ChoamCharityShortfall::BankPaysAll => (Spice::NONE, due),
    };
    table.pay(CHOAM, claimant, by_choam);
    table.pay(Purse::Bank, claimant, by_bank);
}

/// Flips the Inflation token in the turn after it was placed, and takes it away in the next.
fn turn_the_token(table: &mut Table) {
    let Some(showing) = table.choam.inflation else { return };
    let other = if showing == Inflation::Double { Inflation::Cancel } else { Inflation::Double };
    let placed_last_turn = table.choam.inflation_placed_on_turn == table.turn.checked_sub(1);
    table.choam.inflation = placed_last_turn.then_some(other);
    table.apply(Rule::ChoamInflationFlip);
    table.beyond_karama(CHOAM, Rule::ChoamKaramaInflation);
}

/// What the other factions paid to support forces in the battle.
fn support_by_others(table: &Table) -> Spice {
    table.battle.map_or(Spice::NONE, |battle| {
        table.factions().without(CHOAM).iter().map(|payer| battle.notes.paid[payer]).sum()
    })
}

fn claim_battle_income(table: &mut Table) {
    let Some(notes) = table.battle.map(|battle| battle.notes) else { return };
    table.apply_if(notes.paid[CHOAM].is_some(), Rule::ChoamForcesOwnSpice);
    let odd_payers = table.factions().without(CHOAM).such_that(|payer| notes.paid[payer].0 % 2 == 1);
    table.assume_if(odd_payers.len() > 1, Question::ChoamForcesRounding);
    match support_by_others(table) {
        Spice::NONE => {}
        _ if !notes.traitors.is_empty() => table.apply(Rule::ChoamForcesTraitor),
        Spice(1) => table.apply(Rule::ChoamForcesIncome),
        _ => table.declare(Ability::ChoamForces, CHOAM, ChoamStep::BattleIncome),
    }
}

impl Stage for ChoamStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Inflation if table.choam.inflation_placed_on_turn.is_none() => PromptName::Inflation.of(CHOAM),
            Self::Audit => PromptName::Audit.of(CHOAM),
            Self::BuyOff => PromptName::BuyOffAudit.of(auditor::audited(table)?),
            Self::PhaseEnd => PromptName::PhaseEnd.of_all(table.alliance(CHOAM)),
            Self::JubbaCloak if !worthless::threatened(table).is_empty() => PromptName::JubbaCloak.of(CHOAM),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Income => {
                let income = inflated(table, Spice(2) * table.factions().len() as u8);
                table.pay(Purse::Bank, CHOAM, income);
                table.apply(Rule::ChoamOpeningIncome);
            }
            Self::Inflate(side) => {
                (table.choam.inflation, table.choam.inflation_placed_on_turn) = (Some(side), Some(table.turn));
                table.apply(Rule::ChoamInflationPlace);
                table.assume_if(!table.is_advanced(), Question::InflationInBasic);
            }
            Self::BattleIncome => {
                table.pay(Purse::Bank, CHOAM, Spice(support_by_others(table).0 / 2));

                table.apply(Rule::ChoamForcesIncome);
            }
            Self::BuyOff => auditor::look(table)?,
            Self::PhaseEnd => (table.choam.phase, table.choam.trade_offer) = Default::default(),
            Self::Sell(card) => sales::sell_one(table, card)?,
            Self::Effect(effect) => worthless::take_effect(table, effect),
            Self::Inflation | Self::Audit | Self::JubbaCloak => {}
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::Income => table.choam.income_cancelled = true,
            Self::Sell(card) => table.choam.phase.unsellable.add(card),
            Self::Effect(_) => table.choam.phase.effects_barred = true,
            _ => {}
        }
    }
}

pub(crate) fn inflate(side: Inflation) -> Verdict {
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::ChoamInflation, CHOAM, ChoamStep::Inflate(side));
    })
}
