//! CHOAM: its revivals, and its part in the battles of others.

pub(crate) mod auditor;
pub(crate) mod baliset;
pub(crate) mod charity;
pub(crate) mod gamont;
pub(crate) mod sales;
pub(crate) mod trade;
pub(crate) mod types;
pub(crate) mod worthless;

use types::{ChoamStep, Worthless};

use crate::prelude::*;

const CHOAM: Faction = Faction::Choam;

const SHEET: Sheet = Sheet {
    deck: CardSet::ChoamRichese,
    hand_limit: 5,
    hand_rule: Rule::ChoamHandLimit,
    revival_rule: Rule::ChoamRevival,
    ..Sheet::common(2, 0, Rule::ChoamSetup, Rule::ChoamLeaders)
};

pub(super) const RULES: RuleSet = RuleSet {
    in_play: InPlay::Faction(CHOAM, SHEET),
    cards: &[],
    abilities: &[
        AbilityRules::new(Ability::ChoamCharity, Rule::ChoamOpeningIncome, Rule::ChoamKaramaCharity),
        AbilityRules::of_several_clauses(Ability::ChoamTreachery, Rule::ChoamKaramaTreachery),
        AbilityRules::new(Ability::ChoamRevival, Rule::ChoamRevival, Rule::ChoamKaramaRevival),
        AbilityRules::new(Ability::ChoamInflation, Rule::ChoamInflationPlace, Rule::ChoamKaramaInflation),
        AbilityRules::new(Ability::ChoamForces, Rule::ChoamForcesIncome, Rule::ChoamKaramaForces),
        AbilityRules::new(Ability::ChoamAuditor, Rule::ChoamAuditorAudit, Rule::ChoamKaramaAuditor),
        AbilityRules::new(Ability::ChoamTrade, Rule::ChoamAllianceTrade, Rule::ChoamKaramaTrade),
        AbilityRules::new(Ability::ChoamSupport, Rule::ChoamAlliancePayForForces, Rule::ChoamKaramaPayForForces)
            .bearing_on_plans(),
    ],
    attach,
};

fn attach(hooks: &mut Hooks) {
    hooks.amend.revival.add(20, revive_without_limit);
    hooks.at.support_paid.add(10, |table| {
        if table.is_advanced() {
            claim_battle_income(table);
        }
    });

    attach_support(hooks);
    attach_hand_limit(hooks);
    charity::attach(hooks);
    sales::attach(hooks);
    trade::attach(hooks);
    worthless::attach(hooks);
    baliset::attach(hooks);
    auditor::attach(hooks);
}

/// CHOAM's paying for its ally's forces.
fn attach_support(hooks: &mut Hooks) {
    // What CHOAM has offered its ally is secret, so the window opens even when it has offered nothing.
    hooks.at.strengths.add(40, |table| {
        if table.allies(CHOAM).iter().any(|ally| table.advanced_battle_of(ally).is_some()) {
            table.declare(Ability::ChoamSupport, CHOAM, ChoamStep::Support);
        }
    });
    hooks.amend.army.add(30, |table, battle, army| {
        if table.are_allied(army.faction, CHOAM) && !battle.is_cancelled(Ability::ChoamSupport) {
            army.backer = Some((CHOAM, Rule::ChoamAlliancePayForForces));
        }
    });
    hooks.refuse.obstacle.add(|table, faction, _, obstacle, refusal| match obstacle {
        Obstacle::NoBacker if table.are_allied(faction, CHOAM) => {
            refusal.with_first_rule(Rule::ChoamKaramaPayForForces)
        }
        _ => refusal,
    });
}

/// A Karama cannot stop CHOAM bidding for a fifth card, or keeping it.
fn attach_hand_limit(hooks: &mut Hooks) {
    hooks.refuse.immunity.add(|table, ability| {
        let leads_the_bidding = table.auction.as_ref().and_then(Auction::high_bidder) == Some(CHOAM);
        let is_aimed_at_it = ability == Ability::ChoamTreachery || leads_the_bidding;
        (is_aimed_at_it && table.bids_beyond_the_usual_hand(CHOAM)).then_some(Rule::KaramaImmuneUnlisted)
    });
    hooks.at.card_bought.add(20, |table, buyer, _| {
        if buyer == CHOAM && table.hand(CHOAM).len() > Sheet::HAND_LIMIT {
            table.note_immunity(Rule::KaramaImmuneUnlisted);
        }
    });
}

fn revive_without_limit(table: &Table, terms: &mut RevivalTerms) {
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

fn take_effect(table: &mut Table, effect: Worthless) -> Option<()> {
    // An effect that was waiting behind its window falls with a later one that a Karama stopped.
    if table.choam.phase.effects_barred {
        table.apply(Rule::ChoamKaramaTreachery);
        return None;
    }
    worthless::spend(table, effect);
    let notes = &mut table.choam.phase;
    match effect {
        Worthless::Baliset(against, territory) => notes.baliset.push((against, territory)),
        Worthless::JubbaCloak(territory) => notes.cloaked.insert(territory),
        Worthless::Kulon => notes.kulon = notes.kulon.saturating_add(1),
        Worthless::LaLaLa(against) => notes.la_la_la.insert(against),
        Worthless::TripToGamont(owner, from) => gamont::send_home(table, owner, from, None)?,
        Worthless::TripToGamontFor(owner, from, piece) => gamont::send_home(table, owner, from, Some(piece))?,
    }
    Some(())
}

impl StepRules for ChoamStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Inflation if table.choam.inflation_placed_on_turn.is_none() => PromptName::Inflation.of(CHOAM),
            Self::Audit => PromptName::Audit.of(CHOAM),
            Self::BuyOff => PromptName::BuyOffAudit.of(auditor::audited(table)?),
            Self::PhaseEnd => PromptName::PhaseEnd.of_all(table.alliance(CHOAM)),
            Self::JubbaCloak if !worthless::threatened(table).is_empty() => PromptName::JubbaCloak.of(CHOAM),
            Self::Baliset if baliset::has_its_window(table) => PromptName::Baliset.of(CHOAM),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Income => charity::collect_income(table),
            Self::Inflate(side) => charity::place_inflation(table, side),
            Self::BattleIncome => {
                table.pay(PaymentPurpose::Income, Purse::Bank, CHOAM, Spice(support_by_others(table).0 / 2));

                table.apply(Rule::ChoamForcesIncome);
            }
            Self::BuyOff => auditor::look(table)?,
            Self::PhaseEnd => (table.choam.phase, table.choam.trade_offer) = Default::default(),
            Self::Sell(card) => sales::sell_one(table, card)?,
            Self::Effect(effect) => take_effect(table, effect)?,
            Self::Baliset => baliset::note_a_stopped_move(table)?,
            Self::Trade(swap) => trade::make(table, swap),
            Self::Inflation | Self::Audit | Self::JubbaCloak | Self::Support => {}
        }
        Some(())
    }

    fn declared_by(self, _: &Table) -> Set<Faction> {
        match self {
            Self::Sell(_) | Self::Effect(_) => Set::of(CHOAM),
            Self::Trade(swap) => Set::of(swap.offer.0).with(swap.answer.0),
            _ => Set::EMPTY,
        }
    }

    fn require_possible(self, table: &Table) -> Checked {
        match self {
            Self::Sell(card) => sales::require_salable(table, card),
            Self::Effect(effect) => worthless::require_card(table, effect),
            _ => Ok(()),
        }
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::Income => table.choam.income_cancelled = true,
            Self::Sell(card) => table.choam.phase.unsellable.add(card),
            Self::Effect(_) => table.choam.phase.effects_barred = true,
            Self::Trade(_) => table.seats[CHOAM].turn.denied.insert(Ability::ChoamTrade),
            Self::Support => table.cancel_in_battle(Ability::ChoamSupport),
            _ => {}
        }
    }
}
