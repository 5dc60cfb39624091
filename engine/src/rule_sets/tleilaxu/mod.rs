//! The Tleilaxu: their sheet, and the steps of their advantages.

mod abilities;
mod captives;
pub(crate) mod early_revival;
pub(crate) mod face_dance;
pub(crate) mod face_dancers;
pub(crate) mod gholas;
mod income;
mod karama;
pub(crate) mod limit;
mod price;
pub(crate) mod stop;
pub(crate) mod types;
mod zoal;

use types::{RevivalNotes, TleilaxuStep};

use crate::prelude::*;

const TLEILAXU: Faction = Faction::Tleilaxu;

const SHEET: Sheet = Sheet {
    has_no_traitors: Some(Rule::TleilaxuNoTraitors),
    deck: CardSet::IxTleilaxu,
    ..Sheet::common(5, 2, Rule::TleilaxuSetup, Rule::TleilaxuLeaders)
};

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Faction(TLEILAXU, SHEET), cards: &[], abilities: abilities::ABILITIES, attach };

fn attach(hooks: &mut Hooks) {
    hooks.at.phase_opens.add(80, |table| {
        // What they grant at the start of Revival, before it opens, holds for that phase.
        if table.phase != Phase::Revival {
            table.tleilaxu.revival = RevivalNotes::default();
        }
    });
    hooks.refuse.clauses.add(70, |_, _, action, refusal| {
        let is_ill_timed = refusal.names(Rule::GameOutOfTurn);
        match action {
            Action::RaiseLimit(_) => refusal.also_if(is_ill_timed, Rule::TleilaxuLimitRaise),
            Action::OfferRevival(_) => refusal.also_if(is_ill_timed, Rule::TleilaxuEarlyRevival),
            Action::Permit(permit) => refusal.also_if(permit.revival_discount.is_some(), Rule::TleilaxuAllyHalfPrice),
            _ => refusal,
        }
    });
    hooks.on.acting.add(90, |table, faction, action| {
        let is_a_favour = matches!(action, Action::RaiseLimit(_) | Action::OfferRevival(_))
            || matches!(action, Action::Permit(permit) if permit.revival_discount.is_some());
        if is_a_favour && table.phase == Phase::Revival && !table.whose_turn().contains(faction) {
            table.apply_for(action.audience(table, faction), Rule::TleilaxuRevivalOutOfTurn);
        }
    });
    hooks.refuse.ill_timed.add(70, |table, faction, action, rules| {
        if faction == TLEILAXU && action.verb() == Verb::Revive && table.is_advanced() && table.phase == Phase::Revival
        {
            rules.push(Rule::TleilaxuRevivalOutOfTurn);
        }
    });

    face_dancers::attach(hooks);
    face_dance::attach(hooks);
    zoal::attach(hooks);
    limit::attach(hooks);
    price::attach(hooks);
    income::attach(hooks);
    early_revival::attach(hooks);
    gholas::attach(hooks);
    captives::attach(hooks);
    stop::attach(hooks);
    karama::attach(hooks);
}

/// The timing of what they may grant another faction at any point of Revival.
const IN_REVIVAL: AnyTime = AnyTime {
    is_at_hand: |table, faction| faction == TLEILAXU && table.phase == Phase::Revival,
    in_setup: Rule::SetupStagesWhoMayAct,
    interrupts: Interrupts::NeverAsAdvantage,
};

/// Requires that `faction` is the Tleilaxu, and that by `rule` they may now grant something for `other`'s revivals.
fn require_favour_in_time(table: &Table, faction: Faction, other: Faction, rule: Rule) -> Checked {
    require_owner(faction, TLEILAXU, rule)?;
    require!(table.phase == Phase::Revival, rule, "that is done in the Revival phase");
    require!(table.factions().without(TLEILAXU).contains(other), rule, "that is for another faction in the game");
    if table.has_finished(other) {
        let refusal = rule.refuses(format!("the Revival turn of {other} is over"));
        return Err(refusal.also_if(table.is_advanced(), Rule::TleilaxuRevivalOutOfTurn));
    }
    Ok(())
}

/// Requires that none of these factions has declared a revival, whose terms could otherwise change before it is made.
fn require_none_declared(table: &Table, revivers: Set<Faction>, rule: Rule) -> Checked {
    let is_declared = matches!(table.attempt, Some((reviver, Action::Revive(_))) if revivers.contains(reviver));
    require!(!is_declared, Rule::GameDeclaredAction => rule, "a revival has been declared on the present terms");
    Ok(())
}

impl StepRules for TleilaxuStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::FaceDance => PromptName::FaceDance.of(TLEILAXU),
            Self::ExchangeFaceDancer => PromptName::ExchangeFaceDancer.of(TLEILAXU),
            Self::StopRevival { .. } if table.has_special_power(TLEILAXU) => PromptName::StopRevival.of(TLEILAXU),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::FaceDance => table.apply_all([Rule::FaceDancersReveal, Rule::FaceDancersWinnerOnly]),
            Self::ExchangeFaceDancer => table.apply(Rule::GameOptionalAdvantages),
            Self::Redraw(leader) => face_dancers::redraw(table, leader),
            Self::StopRevival { .. } => {}
            Self::Payment(price) => income::receive_payment(table, price),
            Self::FreeRevivalIncome => income::receive(table, Rule::TleilaxuIncomeFreeRevival),
            Self::GholaCardIncome => income::receive(table, Rule::TleilaxuIncomeGholaCard),
        }
        Some(())
    }
}
