//! Thumper and Harvester, the two cards that are played on the Spice Blow. Nobody knows who holds them, so their windows
//! open for all.

use super::types::BlowCardStep;
use crate::phases::spice_blow;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.phase_opens.add(60, |table| {
        if table.phase == Phase::SpiceBlow {
            next!(table, BlowCardStep::Thumper(Pile::A));
        }
    });
    hooks.on.pile_finished.add(10, |table, pile| {
        if pile == Pile::A && table.is_advanced() {
            match table.ruling() {
                ThumperPile::PileAOnly => {}
                ThumperPile::EitherPile => next!(table, BlowCardStep::Thumper(Pile::B)),
            }
        }
    });
    hooks.amend.worm.add(20, |table, _, is_stopped| {
        let follows_thumper = std::mem::take(&mut table.blow_cards.thumper_was_last);
        table.apply_if(follows_thumper && !*is_stopped, Rule::ThumperNextWorm);
    });
    hooks.amend.blow.add(20, |table, _| table.blow_cards.thumper_was_last = false);
    hooks.on.spice_blown.add(10, |table, place, amount| next!(table, BlowCardStep::Harvester(place, amount)));
    hooks.on.blow_lost.add(10, |table| table.apply(Rule::HarvesterOneBlow));
}

impl StepRules for BlowCardStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Thumper(_) => PromptName::Thumper.of_all(table.factions()),
            Self::Harvester(..) => PromptName::Harvester.of_all(table.factions()),
        }
    }

    fn run(self, _: &mut Table) -> Option<()> {
        None
    }
}

pub(crate) const THUMPER: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::ThumperEffect]),
        Why::Only("Thumper is played in the Spice Blow, before the first card is turned"),
    ),
    judge: |table, faction, ()| thumper(table, faction),
    options: Choices::All(|_, _| each([Action::Thumper])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn thumper(table: &Table, faction: Faction) -> Verdict {
    table.require_card(faction, Card::Thumper, Rule::ThumperEffect)?;
    let on_turn_one = (table.turn == 1).then(|| table.ruling());
    require!(
        on_turn_one != Some(ThumperFirstTurn::Refused),
        Rule::ThumperFirstTurn => Rule::ThumperEffect,
        "no worm comes in the first turn"
    );
    accept(move |table| {
        let Some(Step::BlowCard(BlowCardStep::Thumper(pile))) = table.steps.pop() else { return };
        table.spend(faction, Card::Thumper);
        if let Some(ruling) = on_turn_one {
            table.worms.nexus_due = ruling == ThumperFirstTurn::Nexus;
            return table.apply(Rule::ThumperFirstTurn);
        }
        table.apply_all([Rule::ThumperEffect, Rule::ThumperNoCard]);
        table.apply_if(table.blow_cards.sandtrout_waits, Rule::SandtroutCalledWorms);
        spice_blow::worm(table, pile);
        table.blow_cards.thumper_was_last = table.worms.nexus_due;
    })
}

pub(crate) const HARVESTER: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::HarvesterEffect, Rule::HarvesterOneBlow]),
        Why::Only("Harvester is played straight after a territory card has put spice on the map"),
    ),
    judge: |table, faction, ()| harvester(table, faction),
    options: Choices::All(|_, _| each([Action::Harvester])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn harvester(table: &Table, faction: Faction) -> Verdict {
    table.require_card(faction, Card::Harvester, Rule::HarvesterEffect)?;
    let is_still_there =
        |step| matches!(step, Step::BlowCard(BlowCardStep::Harvester(place, _)) if table.board.spice[place].is_some());
    require!(table.step().is_some_and(is_still_there), Rule::HarvesterEffect, "a worm has taken that spice");
    accept(move |table| {
        let Some(Step::BlowCard(BlowCardStep::Harvester(place, blown))) = table.steps.pop() else { return };
        let pile = table.board.spice[place];
        let added = match (pile > blown).then(|| table.ruling()) {
            None | Some(HarvesterOldSpice::NewBlowOnly) => blown,
            Some(HarvesterOldSpice::WholePile) => pile,
        };
        table.spend(faction, Card::Harvester);
        table.pay(PaymentPurpose::SpiceBlow, Purse::Bank, Purse::At(place), added);
        table.apply_all([Rule::HarvesterEffect, Rule::HarvesterOneBlow]);
    })
}
