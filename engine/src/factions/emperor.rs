//! The Emperor: the price of cards, help for the ally, and the Sardaukar.

use super::{advanced_battle, cancel_in_battle, require_owner, require_special, use_special};
use crate::phases::deals::require_spice;
use crate::phases::revival::{self, FORCE_PRICE};
use crate::prelude::*;

const EMPEROR: Faction = Faction::Emperor;
const EXTRA_REVIVALS: u8 = 3;

pub(crate) struct Emperor;

impl Advantages for Emperor {
    fn sheet(&self) -> &'static Sheet {
        &const {
            Sheet {
                elites: Some((5, Rule::EmperorSardaukar)),
                ..Sheet::common(10, 1, Rule::EmperorStart, Rule::EmperorLeaders)
            }
        }
    }

    fn at(&self, moment: Moment, table: &mut Table) {
        match (moment, table.auction) {
            (Moment::CardSold, Some(sale)) if sale.seller().is_none_or(|seller| sale.high_bidder() == Some(seller)) => {
                if sale.high_bidder() == Some(EMPEROR) {
                    table.apply(Rule::EmperorCardPayments);
                } else {
                    table.declare(Ability::CardPayment, EMPEROR, EmperorStep::CardPayment);
                }
            }
            (Moment::Strengths, _)
                if advanced_battle(table, EMPEROR).is_some_and(|battle| sardaukar_count(table, &battle)) =>
            {
                table.declare(Ability::Sardaukar, EMPEROR, EmperorStep::Sardaukar);
            }
            _ => {}
        }
    }

    fn own_contribution(&self, table: &mut Table) -> Purse {
        let (payee, rule) = match table.ruling() {
            EmperorFundsAllyBid::ReturnsToEmperor => (EMPEROR.into(), Rule::EmperorAllyFundedBidBasic),
            EmperorFundsAllyBid::GoesToBank => (Purse::Bank, Rule::EmperorAllyFundedBidAdvanced),
        };
        table.apply(rule);
        table.assume(Question::EmperorFundsAllyBid);
        payee
    }

    fn amend_worth(&self, battle: &Battle, worth: &mut Worth) {
        let rule = match () {
            () if battle.opponent(EMPEROR) == Faction::Fremen => Rule::EmperorSardaukarAgainstFremen,
            () if battle.is_cancelled(Ability::Sardaukar) => Rule::KaramaCancelSardaukar,
            () => Rule::EmperorSardaukar,
        };
        (worth.elites_double, worth.elite_rule) = (rule == Rule::EmperorSardaukar, Some(rule));
    }
}

fn sardaukar_count(table: &Table, battle: &Battle) -> bool {
    table.board.forces_in(EMPEROR, battle.front).elite > 0 && battle.opponent(EMPEROR) != Faction::Fremen
}

impl Stage for EmperorStep {
    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::CardPayment => {
                table.auction.as_mut()?.payee = Some(EMPEROR);
                table.apply_all([Rule::EmperorCardPayments, Rule::GamePrecedence]);
            }
            Self::Gift(ally, spice) => {
                table.pay(EMPEROR, ally, spice.min(table.spendable(EMPEROR)));
                table.apply_all([Rule::EmperorAllyGift, Rule::AllianceAbilities]);
            }
            Self::Revive(ally, forces) => {
                check_extra_revival(table, ally, forces).ok()?;
                table.pay(EMPEROR, Purse::Bank, FORCE_PRICE * forces.total());
                table.seats[ally].turn.revived_by_ally += forces.total();
                revival::raise_forces(table, ally, forces);
                table.apply_all([Rule::EmperorAllyRevival, Rule::AllianceAbilities]);
            }
            Self::Sardaukar => {}
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::Revive(ally, _) => table.seats[ally].turn.denied.insert(Ability::EmperorRevival),
            Self::Sardaukar => cancel_in_battle(table, Ability::Sardaukar),
            Self::CardPayment | Self::Gift(..) => {}
        }
    }
}

pub(crate) fn give(table: &Table, faction: Faction, spice: Spice, to: Option<Faction>) -> Verdict {
    let rule = Rule::EmperorAllyGift;
    require_owner(faction, EMPEROR, rule).map_err(|refusal| refusal.also(Rule::AllianceNoOtherFunding))?;
    let ally = table.require_ally(faction, to, rule)?;

    require!(spice.is_some(), rule, "a gift is at least 1 spice");
    require_spice(table, faction, spice, rule)?;
    accept(move |table| table.declare(Ability::EmperorGift, EMPEROR, EmperorStep::Gift(ally, spice)))
}

pub(crate) fn gifts(table: &Table) -> Vec<Choice> {
    let spice = || Range::spice(Spice(1), table.spendable(EMPEROR));
    table.receivers(EMPEROR).filter_map(|(_, to)| Action::Give { spice: Spice::NONE, to }.over(spice())).collect()
}

fn extra_revivals_left(table: &Table, ally: Faction) -> u8 {
    EXTRA_REVIVALS.saturating_sub(table.seats[ally].turn.revived_by_ally)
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
    require_spice(table, EMPEROR, FORCE_PRICE * forces.total(), rule)
}

pub(crate) fn revive_ally(table: &Table, faction: Faction, forces: Forces, to: Option<Faction>) -> Verdict {
    require_owner(faction, EMPEROR, Rule::EmperorAllyRevival)
        .map_err(|refusal| refusal.also(Rule::AllianceNoOtherFunding))?;
    let ally = table.require_ally(faction, to, Rule::EmperorAllyRevival)?;
    check_extra_revival(table, ally, forces)?;
    accept(move |table| table.declare(Ability::EmperorRevival, EMPEROR, EmperorStep::Revive(ally, forces)))
}

pub(crate) fn extra_revivals(table: &Table) -> Vec<Choice> {
    let affordable = u8::try_from(table.spendable(EMPEROR).0 / FORCE_PRICE.0).unwrap_or(u8::MAX);
    let choice = |(ally, to)| {
        let (pool, limit) = (revival::revivable_forces(table, ally), extra_revivals_left(table, ally).min(affordable));
        Action::ReviveAlly { forces: Forces::NONE, to }.over(Range::Forces { pool, limit })
    };
    table.receivers(EMPEROR).filter_map(choice).collect()
}

pub(crate) fn special_revival(table: &Table, faction: Faction, asked: Revival) -> Verdict {
    let rule = Rule::EmperorSpecialKarama;
    require_special(table, faction, EMPEROR, rule)?;
    require!(table.phase == Phase::Revival, rule, "that power is used in the Revival phase");
    revival::require_free_revival(table, faction, asked, EXTRA_REVIVALS, rule)?;
    accept(move |table| {
        use_special(table, faction, rule);
        revival::raise(table, faction, asked);
    })
}

pub(crate) fn special_revivals(table: &Table) -> Vec<Choice> {
    let range = Range::Forces { pool: revival::revivable_forces(table, EMPEROR), limit: EXTRA_REVIVALS };
    let forces = Action::SpecialKarama(SpecialKarama::Forces { forces: Forces::NONE }).over(range);
    let leaders =
        revival::the_dead(table, EMPEROR).map(|leader| Action::SpecialKarama(SpecialKarama::Leader { leader }));
    forces.into_iter().chain(each(leaders)).collect()
}
