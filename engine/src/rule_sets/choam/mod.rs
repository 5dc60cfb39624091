//! CHOAM: its revivals, and its part in the battles of others.

mod abilities;
pub(crate) mod auditor;
pub(crate) mod baliset;
pub(crate) mod charity;
pub(crate) mod gamont;
pub(crate) mod jubba_cloak;
mod karama;
pub(crate) mod kull_wahad;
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

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Faction(CHOAM, SHEET), cards: &[], abilities: abilities::ABILITIES, attach };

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
    jubba_cloak::attach(hooks);
    kull_wahad::attach(hooks);
    gamont::attach(hooks);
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
    if terms.reviver != CHOAM || !terms.forces.is_some() {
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

/// What each of the other factions paid to support forces in the battle.
fn support_by_others(table: &Table) -> impl Iterator<Item = Spice> {
    let payers = table.factions().without(CHOAM);
    table.battle.iter().flat_map(move |battle| payers.iter().map(|payer| battle.notes.paid[payer]))
}

/// Whether CHOAM's share depends on where it is rounded.
fn has_two_odd_payments(table: &Table) -> bool {
    support_by_others(table).filter(|paid| paid.0 % 2 == 1).count() > 1
}

fn share_of_support(table: &Table) -> Spice {
    let half = |paid: Spice| Spice(paid.0 / 2);
    match has_two_odd_payments(table).then(|| table.ruling()) {
        None | Some(ChoamForcesRounding::RoundTotal) => half(support_by_others(table).sum()),
        Some(ChoamForcesRounding::RoundEach) => support_by_others(table).map(half).sum(),
    }
}

fn claim_battle_income(table: &mut Table) {
    let Some(notes) = table.battle.map(|battle| battle.notes) else { return };
    table.apply_if(notes.paid[CHOAM].is_some(), Rule::ChoamForcesOwnSpice);
    table.assume_if(has_two_odd_payments(table), Question::ChoamForcesRounding);
    match support_by_others(table).sum() {
        Spice::NONE => {}
        _ if !notes.traitors.is_empty() => table.apply(Rule::ChoamForcesTraitor),
        _ if !share_of_support(table).is_some() => table.apply_all([Rule::ChoamForcesIncome, Rule::GameNothingToActOn]),
        _ => table.declare(Ability::ChoamForces, CHOAM, ChoamStep::BattleIncome),
    }
}

fn take_effect(table: &mut Table, effect: Worthless) -> Option<()> {
    // An effect that was waiting behind its window falls with a later one that a Karama stopped.
    if worthless::is_barred(table, effect.card()) {
        table.apply(Rule::ChoamKaramaTreachery);
        return None;
    }
    worthless::spend(table, effect);
    let notes = &mut table.choam.phase;
    match effect {
        Worthless::Baliset(against, territory) => notes.baliset.push((against, territory)),
        Worthless::JubbaCloak(territory) => jubba_cloak::shelter(table, territory),
        Worthless::KullWahad => kull_wahad::stop_the_karama(table)?,
        Worthless::Kulon => notes.kulon = notes.kulon.saturating_add(1),
        Worthless::LaLaLa(against) => notes.la_la_la.insert(against),
        Worthless::TripToGamont(owner, from) => gamont::set_out(table, owner, from, None)?,
        Worthless::TripToGamontFor(owner, from, piece) => gamont::set_out(table, owner, from, Some(piece))?,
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
            Self::JubbaCloak if !jubba_cloak::threatened(table).is_empty() => PromptName::JubbaCloak.of(CHOAM),
            Self::Baliset if baliset::has_its_window(table) => PromptName::Baliset.of(CHOAM),
            Self::KullWahad if kull_wahad::has_its_window(table) => PromptName::KullWahad.of(CHOAM),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Income => charity::collect_income(table),
            Self::Inflate(side) => charity::place_inflation(table, side),
            Self::BattleIncome => {
                table.pay(PaymentPurpose::Income, Purse::Bank, CHOAM, share_of_support(table));
                table.apply(Rule::ChoamForcesIncome);
            }
            Self::BuyOff => auditor::go_on_unpaid(table)?,
            Self::Look => auditor::look(table)?,
            Self::KullWahad => kull_wahad::let_it_be_played(table)?,
            Self::PhaseEnd => (table.choam.phase, table.choam.trade_offer) = Default::default(),
            Self::Sell(card) => sales::sell_one(table, card)?,
            Self::Effect(effect) => take_effect(table, effect)?,
            Self::Baliset => baliset::note_a_stopped_move(table)?,
            Self::Trade(swap) => trade::make(table, swap),
            Self::Inflation | Self::Audit | Self::JubbaCloak | Self::Support => {}
        }
        Some(())
    }

    fn declared_by(self, table: &Table) -> Set<Faction> {
        match self {
            Self::Sell(_) | Self::Effect(_) => Set::of(CHOAM),
            Self::KullWahad => table.held_karama.iter().map(|(player, _)| *player).collect(),
            Self::Trade(swap) => Set::of(swap.offer.0).with(swap.answer.0),
            _ => Set::EMPTY,
        }
    }

    fn require_possible(self, table: &Table) -> Checked {
        match self {
            Self::Sell(card) => sales::require_salable(table, card),
            Self::Effect(effect) => worthless::require_card(table, effect),
            Self::KullWahad => table.require_held_karama_possible(),
            _ => Ok(()),
        }
    }

    fn lapsed(self, table: &mut Table) {
        if self == Self::KullWahad {
            table.held_karama = None;
        }
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::Income => table.choam.income_cancelled = true,
            Self::Sell(card) => karama::stop_sale(table, card),
            Self::Effect(effect) => karama::stop_effect(table, effect.card()),
            Self::Trade(_) => table.seats[CHOAM].turn.denied.insert(Ability::ChoamTrade),
            Self::Support => table.cancel_in_battle(Ability::ChoamSupport),
            _ => {}
        }
    }
}
