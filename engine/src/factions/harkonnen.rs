//! The Harkonnen: their cards, their traitors and their captives.

use super::{advanced_battle, require_special, use_special};
use crate::phases::battle::resolution::{betray, opposing_plan};
use crate::prelude::*;

const HARKONNEN: Faction = Faction::Harkonnen;
const MOST_TAKEN: u8 = 4;

pub(crate) struct Harkonnen;

impl Advantages for Harkonnen {
    fn sheet(&self) -> &'static Sheet {
        &const {
            Sheet {
                garrison: Some((Territory::Carthag, 10)),
                hand_limit: 8,
                hand_rule: Rule::HarkonnenHandLimit,
                starting_cards: 2,
                keeps_all_traitors: true,
                ..Sheet::common(10, 2, Rule::HarkonnenStart, Rule::HarkonnenLeaders)
            }
        }
    }

    fn at(&self, moment: Moment, table: &mut Table) {
        match moment {
            Moment::CardBought(HARKONNEN, lot) => {
                table.apply_if(lot != Lot::Row, Rule::RicheseCacheHarkonnenBonus);

                if table.has_room(HARKONNEN) {
                    table.declare(Ability::BonusCard, HARKONNEN, HarkonnenStep::BonusCard);
                } else {
                    table.apply(Rule::HarkonnenBonusCard);
                }
            }
            Moment::TraitorsCalled => {
                if let Some(leader) = called_for_ally(table) {
                    table.declare(Ability::AllyTraitor, HARKONNEN, HarkonnenStep::AllyTraitor(leader));
                }
            }
            Moment::Spoils
                if advanced_battle(table, HARKONNEN).is_some_and(|battle| battle.notes.winner == Some(HARKONNEN)) =>
            {
                next!(table, HarkonnenStep::Capture);
            }
            _ => {}
        }
    }

    fn calls_for_ally(&self) -> bool {
        true
    }
}

fn called_for_ally(table: &Table) -> Option<Leader> {
    table.battle.filter(|battle| (battle.notes.callers - battle.combatants()).contains(HARKONNEN))?;
    opposing_plan(table, HARKONNEN)?.leader?.leader()
}

/// The loser's leaders that were within reach of the battle.
fn quarry(table: &Table) -> Set<Leader> {
    let Some(battle) = &table.battle else { return Set::EMPTY };
    table.leaders.available(battle.opponent(HARKONNEN), battle.territory)
}

impl Stage for HarkonnenStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Capture if !quarry(table).without(Leader::Auditor).is_empty() => PromptName::Capture.of(HARKONNEN),
            Self::Captive(_) => PromptName::Captive.of(HARKONNEN),
            Self::Return(..) => PromptName::ReturnCards.of(HARKONNEN),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::BonusCard if table.has_room(HARKONNEN) => {
                let card = table.draw_treachery(HARKONNEN.into())?;
                table.seats[HARKONNEN].hand.add(card);
                table.apply(Rule::HarkonnenBonusCard);
            }
            Self::AllyTraitor(leader) => {
                betray(table, leader);
                table.apply_all([Rule::HarkonnenAllyTraitor, Rule::AllianceAbilities]);
            }
            Self::Capture => table.apply(Rule::GameOptionalAdvantages),
            Self::Seize => {
                let (quarry, loser) = (quarry(table), table.battle?.opponent(HARKONNEN));
                table.apply_if(quarry.contains(Leader::Auditor), Rule::ChoamAuditorImmunities);
                let captive =
                    table.pick_leader(quarry.without(Leader::Auditor), Set::of(HARKONNEN).with(loser).into())?;
                table.leaders.capture(captive);
                table.apply(Rule::HarkonnenCapture);
                next!(table, Self::Captive(captive));
            }
            Self::Take(victim, named) => {
                let count = Some(named.min(most_taken(table, victim))).filter(|count| *count > 0)?;
                let taken = table.pick_cards(table.hand(victim), count.into(), Set::of(HARKONNEN).with(victim).into());
                taken.iter().for_each(|card| table.hand_over(victim, HARKONNEN, card));
                next!(table, Self::Return(victim, count));
            }
            Self::BonusCard | Self::Captive(_) | Self::Return(..) => {}
        }
        Some(())
    }
}

pub(crate) fn capture() -> Verdict {
    accept(|table| {
        table.close_prompt();
        table.declare(Ability::Capture, HARKONNEN, HarkonnenStep::Seize);
    })
}

pub(crate) fn decide(fate: Fate) -> Verdict {
    accept(move |table| {
        let Some(Step::Harkonnen(HarkonnenStep::Captive(captive))) = table.steps.pop() else { return };
        if fate == Fate::Kill {
            table.kill_leader(captive);
            table.pay(Purse::Bank, HARKONNEN, Spice(2));
        }
        table.apply(if fate == Fate::Kill { Rule::HarkonnenCaptureExecute } else { Rule::HarkonnenCaptureUseOnce });
        table.free_unguarded_captives();
    })
}

fn most_taken(table: &Table, victim: Faction) -> u8 {
    table.hand(victim).len().min(MOST_TAKEN.into()) as u8
}

pub(crate) fn take(table: &Table, faction: Faction, count: u8, victim: Faction) -> Verdict {
    let rule = Rule::HarkonnenSpecialKarama;
    require_special(table, faction, HARKONNEN, rule)?;
    require!(table.phase == Phase::Bidding, rule, "that power is used in the Bidding phase");
    require!(table.factions().without(faction).contains(victim), rule, "name another faction in the game");
    require!(
        (1..=most_taken(table, victim)).contains(&count),
        rule,
        "you take from one to four cards, and no more than it has"
    );
    accept(move |table| {
        use_special(table, faction, rule);
        next!(table, HarkonnenStep::Take(victim, count));
    })
}

pub(crate) fn takings(table: &Table) -> Vec<Choice> {
    let from = |from| {
        let count = Range::Number { least: 1, most: most_taken(table, from).into() };
        Action::SpecialKarama(SpecialKarama::Take { take: 1, from }).over(count)
    };
    table.factions().without(HARKONNEN).iter().filter_map(from).collect()
}

/// To whom cards are owed, and how many.
fn debt(table: &Table) -> (Faction, usize) {
    match table.step() {
        Some(Step::Harkonnen(HarkonnenStep::Return(victim, count))) => (victim, count.into()),
        _ => (HARKONNEN, 0),
    }
}

pub(crate) fn return_cards(table: &Table, listed: &[Card]) -> Verdict {
    let (rule, (victim, count)) = (Rule::HarkonnenSpecialKarama, debt(table));
    let cards: Cards = listed.iter().copied().collect();
    require!(listed.len() == count, rule, "you hand back exactly {count}");
    require!(table.hand(HARKONNEN).has_all(cards), rule, "you do not hold those cards");
    accept(move |table| {
        table.close_prompt();
        cards.iter().for_each(|card| table.hand_over(HARKONNEN, victim, card));
    })
}

pub(crate) fn returns(table: &Table) -> Option<Choice> {
    let count = debt(table).1;
    Action::ReturnCards(Vec::new()).over(Range::Cards {
        pool: table.hand(HARKONNEN).iter().collect(),
        least: count,
        most: count,
    })
}
