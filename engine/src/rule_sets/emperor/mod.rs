//! The Emperor: the price of cards, help for the ally, and the Sardaukar.

mod abilities;
pub(crate) mod types;

use types::EmperorStep;

use crate::phases::auction;
use crate::phases::revival::{self, FORCE_PRICE};
use crate::prelude::*;

const EMPEROR: Faction = Faction::Emperor;
const EXTRA_REVIVALS: u8 = 3;

const SHEET: Sheet = Sheet {
    elites: Some((5, Rule::EmperorSardaukar)),
    ..Sheet::common(10, 1, Rule::EmperorStart, Rule::EmperorLeaders)
};

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Faction(EMPEROR, SHEET), cards: &[], abilities: abilities::ABILITIES, attach };

fn attach(hooks: &mut Hooks) {
    hooks.at.card_sold.add(10, claim_the_price);
    hooks.amend.payment.add_in_every_game(10, |table, payment| {
        let is_for_the_bank = payment.purpose == PaymentPurpose::WinningBid && payment.payee == Purse::Bank;
        table.apply_if(is_for_the_bank && !table.is_seated(EMPEROR), Rule::PlayersAbsentFactions);
        if payment.purpose == PaymentPurpose::WinningBid && [payment.payer, payment.payee] == [EMPEROR.into(); 2] {
            payment.payee = payee_of_his_own_part(table);
        }
    });
    hooks.at.strengths.add(20, |table| {
        if table.advanced_battle_of(EMPEROR).is_some_and(|battle| sardaukar_matter(table, battle)) {
            table.declare(Ability::Sardaukar, EMPEROR, EmperorStep::Sardaukar);
        }
    });
    hooks.amend.army.add(10, |table, battle, army| {
        if army.faction == EMPEROR && table.is_advanced() {
            let rule = sardaukar_rule(battle);
            (army.elites_double, army.elite_rule) = (rule == Rule::EmperorSardaukar, Some(rule));
        }
    });
}

/// Claims the price of the card just sold for the Emperor. He is not paid for a card that one faction sells to another,
/// nor for one that he buys himself.
fn claim_the_price(table: &mut Table) {
    let Some(sale) = &table.auction else { return };
    if sale.seller().is_some_and(|seller| sale.high_bidder() != Some(seller)) {
        return;
    }
    if sale.high_bidder() == Some(EMPEROR) {
        table.apply(Rule::EmperorCardPayments);
    } else {
        table.declare(Ability::CardPayment, EMPEROR, EmperorStep::CardPayment);
    }
}

/// Who is paid the part that the Emperor contributes to his ally's winning bid.
fn payee_of_his_own_part(table: &mut Table) -> Purse {
    let (payee, rule) = match table.ruling() {
        EmperorFundsAllyBid::ReturnsToEmperor => (EMPEROR.into(), Rule::EmperorAllyFundedBidBasic),
        EmperorFundsAllyBid::GoesToBank => (Purse::Bank, Rule::EmperorAllyFundedBidAdvanced),
    };
    let parties = auction::buyer_and(table, EMPEROR);
    table.apply_for(parties, rule);
    table.assume_for(parties, Question::EmperorFundsAllyBid);
    payee
}

fn sardaukar_matter(table: &Table, battle: &Battle) -> bool {
    table.board.forces_in(EMPEROR, battle.front).elite > 0 && battle.opponent(EMPEROR) != Faction::Fremen
}

/// The clause that says what the Sardaukar are worth in this battle.
fn sardaukar_rule(battle: &Battle) -> Rule {
    match () {
        () if battle.opponent(EMPEROR) == Faction::Fremen => Rule::EmperorSardaukarAgainstFremen,
        () if battle.is_cancelled(Ability::Sardaukar) => Rule::KaramaCancelSardaukar,
        () => Rule::EmperorSardaukar,
    }
}

impl StepRules for EmperorStep {
    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::CardPayment => {
                table.auction.as_mut()?.payee = Some(EMPEROR);
                table.apply(Rule::EmperorCardPayments);
            }
            Self::Gift(ally, spice) if table.lets_gift_through(Ability::EmperorGift, ally) => {
                table.pay(PaymentPurpose::Gift, EMPEROR, ally, spice);
                table.apply_all([Rule::EmperorAllyGift, Rule::AllianceAbilities]);
            }
            Self::Revive(ally, forces) => {
                let price = price_of_extra(table, ally, forces);
                table.pay(PaymentPurpose::Revival, EMPEROR, Purse::Bank, price);
                table.seats[ally].turn.revived_by_ally += forces.total();
                revival::raise_forces(table, ally, forces);
                table.apply_all([Rule::EmperorAllyRevival, Rule::AllianceAbilities]);
                table.apply_all(dearer_elites(ally, forces));
                notify::revived(table, Revived { act: revival_for(ally), forces, free: 0, price: Some(price) });
            }
            Self::Gift(..) | Self::Sardaukar => {}
        }
        Some(())
    }

    fn declared_by(self, _: &Table) -> Set<Faction> {
        Set::of(EMPEROR).such_that(|_| matches!(self, Self::Gift(..) | Self::Revive(..)))
    }

    fn require_possible(self, table: &Table) -> Checked {
        match self {
            Self::Gift(_, spice) => table.require_spice(EMPEROR, spice, Rule::EmperorAllyGift),
            Self::Revive(ally, forces) => check_extra_revival(table, ally, forces),
            _ => Ok(()),
        }
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::Revive(ally, _) => table.seats[ally].turn.denied.insert(Ability::EmperorRevival),
            Self::Sardaukar => table.cancel_in_battle(Ability::Sardaukar),
            Self::Gift(ally, _) => table.stop_gifts(Ability::EmperorGift, ally),
            Self::CardPayment => {}
        }
    }
}

fn is_the_allied_emperor(table: &Table, faction: Faction) -> bool {
    faction == EMPEROR && !table.allies(faction).is_empty()
}

pub(crate) const GIVE: VerbRules<(Spice, Option<Faction>)> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: is_the_allied_emperor,
        in_setup: Rule::SetupNoDeals,
        interrupts: Interrupts::NeverAsAdvantage,
    }),
    judge: |table, faction, &(spice, to)| give(table, faction, spice, to),
    options: Choices::All(|table, _| gifts(table)),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::EmperorGift),
};

fn give(table: &Table, faction: Faction, spice: Spice, to: Option<Faction>) -> Verdict {
    let rule = Rule::EmperorAllyGift;
    require_owner(faction, EMPEROR, rule).map_err(|refusal| refusal.also(Rule::AllianceNoOtherFunding))?;
    let ally = table.require_ally(faction, to, rule)?;
    table.require_gift_unbarred(Ability::EmperorGift, ally)?;
    require!(spice.is_some(), rule, "a gift is at least 1 spice");
    table.require_spice(faction, spice, rule)?;
    accept(move |table| table.declare(Ability::EmperorGift, EMPEROR, EmperorStep::Gift(ally, spice)))
}

fn gifts(table: &Table) -> Vec<Choice> {
    let spice = || Range::spice(Spice(1), table.spendable(EMPEROR));
    table.receivers(EMPEROR).filter_map(|(_, to)| Action::Give { spice: Spice::NONE, to }.with_range(spice())).collect()
}

fn extra_revivals_left(table: &Table, ally: Faction) -> u8 {
    EXTRA_REVIVALS.saturating_sub(table.seats[ally].turn.revived_by_ally)
}

fn revival_for(ally: Faction) -> RevivalAct {
    RevivalAct { receiver: ally, ..RevivalAct::ordinary(EMPEROR) }
}

fn price_of_extra(table: &Table, ally: Faction, forces: Forces) -> Spice {
    let mut price = revival::price_of(ally, forces, FORCE_PRICE);
    amend::revival_for_an_ally(table, ally, &mut price);
    price
}

/// The clause by which he pays more for the elites among these forces, if he does.
fn dearer_elites(ally: Faction, forces: Forces) -> Option<Rule> {
    ally.sheet().elite_price.filter(|_| forces.elite > 0).map(|(_, rule)| rule)
}

fn check_extra_revival(table: &Table, ally: Faction, forces: Forces) -> Checked {
    let rule = Rule::EmperorAllyRevival;
    require!(table.phase == Phase::Revival, rule, "that is done in the Revival phase");
    require!(
        !table.is_denied(ally, Ability::EmperorRevival),
        Rule::KaramaCancelEmperorRevival,
        "a Karama has stopped that this turn"
    );
    require!(
        (1..=extra_revivals_left(table, ally)).contains(&forces.total()),
        rule,
        "you pay for one to three extra forces in a turn"
    );
    revival::require_in_tanks(table, ally, forces, rule)?;
    table.require_revival_allowed(revival_for(ally))?;
    let paid = table.require_spice(EMPEROR, price_of_extra(table, ally, forces), rule);
    paid.map_err(|refusal| dearer_elites(ally, forces).into_iter().fold(refusal, Refusal::also))
}

pub(crate) const REVIVE_ALLY: VerbRules<(Forces, Option<Faction>)> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: is_the_allied_emperor,
        in_setup: Rule::SetupStagesWhoMayAct,
        interrupts: Interrupts::NeverAsAdvantage,
    }),
    judge: |table, faction, &(forces, to)| revive_ally(table, faction, forces, to),
    options: Choices::All(|table, _| extra_revivals(table)),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

fn revive_ally(table: &Table, faction: Faction, forces: Forces, to: Option<Faction>) -> Verdict {
    require_owner(faction, EMPEROR, Rule::EmperorAllyRevival)
        .map_err(|refusal| refusal.also(Rule::AllianceNoOtherFunding))?;
    let ally = table.require_ally(faction, to, Rule::EmperorAllyRevival)?;
    check_extra_revival(table, ally, forces)?;
    table.require_no_cancel_under_way(Ability::EmperorRevival)?;
    accept(move |table| {
        let beneath = table.steps.len();
        table.declare(Ability::EmperorRevival, EMPEROR, EmperorStep::Revive(ally, forces));
        notify::revival_declared(table, revival_for(ally), table.steps.len() - beneath);
    })
}

fn extra_revivals(table: &Table) -> Vec<Choice> {
    let choices = |(ally, to)| {
        let ranges = revival::ranges_of_forces(table, ally, |forces| {
            forces.total() <= extra_revivals_left(table, ally)
                && price_of_extra(table, ally, forces) <= table.spendable(EMPEROR)
        });
        ranges.into_iter().filter_map(move |range| Action::ReviveAlly { forces: Forces::NONE, to }.with_range(range))
    };
    table.receivers(EMPEROR).flat_map(choices).collect()
}

pub(crate) const REVIVE_FORCES: SpecialPower<Forces> = SpecialPower {
    owner: EMPEROR,
    rule: Rule::EmperorSpecialKarama,
    window: None,
    judge: |table, &forces| special_revival(table, Revival { forces, leader: None }),
    options: |table| {
        let range = Range::Forces { pool: revival::revivable_forces(table, EMPEROR), limit: EXTRA_REVIVALS };
        Vec::from_iter(Action::SpecialKarama(SpecialKarama::Forces { forces: Forces::NONE }).with_range(range))
    },
    audience: Heard::ByAll,
};

pub(crate) const REVIVE_LEADER: SpecialPower<Revivable> = SpecialPower {
    owner: EMPEROR,
    rule: Rule::EmperorSpecialKarama,
    window: None,
    judge: |table, &leader| special_revival(table, Revival { leader: Some(leader), ..Revival::new() }),
    options: |table| {
        each(revival::the_dead(table, EMPEROR).map(|leader| Action::SpecialKarama(SpecialKarama::Leader { leader })))
    },
    audience: Heard::ByAll,
};

fn special_revival(table: &Table, asked: Revival) -> Verdict {
    let rule = Rule::EmperorSpecialKarama;
    require!(table.phase == Phase::Revival, rule, "that power is used in the Revival phase");
    revival::require_free_revival(table, EMPEROR, asked, EXTRA_REVIVALS, rule)?;
    accept(move |table| revival::raise(table, EMPEROR, asked, rule))
}
