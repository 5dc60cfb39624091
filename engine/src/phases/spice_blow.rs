//! The Spice Blow, and the worms that come with it.

use super::nexus;
use crate::prelude::*;

pub(super) fn open(table: &mut Table) {
    next!(table, SpiceBlowStep::Close);
    if table.is_advanced() {
        next!(table, SpiceBlowStep::Draw(Pile::B), SpiceBlowStep::PileDone(Pile::B));
        table.apply(Rule::SpiceBlowDouble);
    }
    next!(table, SpiceBlowStep::Draw(Pile::A), SpiceBlowStep::PileDone(Pile::A));
}

impl StepRules for SpiceBlowStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        PromptName::Nexus.of_all(table.awaited).filter(|_| self == Self::Nexus)
    }

    fn judge(self, _: &Table, faction: Faction, action: &Action) -> Option<Verdict> {
        matches!(action, Action::Done).then(|| nexus::done(faction))
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Draw(pile) => draw(table, pile)?,
            Self::Spared(victim, _) => notify::spared_from_worm(table, victim),
            Self::PileDone(pile) if std::mem::take(&mut table.worms.nexus_due) => {
                table.apply_if(table.is_advanced(), Rule::SpiceBlowDoubleNexus);
                if pile == Pile::B {
                    table.worms.rides.extend(table.worms.called.take());
                }
                hold_nexus(table);
            }
            Self::PileDone(_) => {}
            Self::Nexus => table.factions().iter().for_each(|faction| table.seats[faction].courting = Set::EMPTY),
            Self::Close if table.worms.called.is_some() => {
                table.worms.rides.extend(table.worms.called.take());
                next!(table, Self::Close);
                hold_nexus(table);
            }
            Self::Close => {
                let set_aside = std::mem::take(&mut table.worms).set_aside;
                table.decks.spice.extend(std::iter::repeat_n(SpiceCard::ShaiHulud, set_aside.into()));
            }
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        if let Self::Spared(victim, territory) = self {
            swallow(table, victim, territory);
        }
    }
}

fn hold_nexus(table: &mut Table) {
    table.awaited = table.factions();
    table.worms.first = None;
    table.apply(Rule::SpiceBlowNexus);
    next!(table, SpiceBlowStep::Nexus, Moment::NexusOver);
}

fn draw(table: &mut Table, pile: Pile) -> Option<()> {
    let card = table.draw_spice()?;
    table.apply_all([Rule::SpiceBlowDraw, Rule::ComponentsSpiceDeck]);
    notify::spice_card_drawn(table);
    let top = table.decks.spice_discards[pile as usize].last().copied();
    if card == SpiceCard::ShaiHulud {
        next!(table, SpiceBlowStep::Draw(pile));
        if table.turn == 1 {
            table.worms.set_aside = table.worms.set_aside.saturating_add(1);
            table.apply(Rule::SpiceBlowFirstTurnWorms);
            return None;
        }
    }
    table.decks.spice_discards[pile as usize].push(card);
    match card {
        SpiceCard::Territory(territory) => blow(table, territory)?,
        SpiceCard::ShaiHulud => worm(table, top),
    }
    Some(())
}

fn blow(table: &mut Table, territory: Territory) -> Option<()> {
    let (place, amount) = territory.spice_blow()?;
    if table.in_storm().contains(place) {
        table.apply(Rule::SpiceBlowInStorm);
    } else {
        table.pay(PaymentPurpose::SpiceBlow, Purse::Bank, Purse::At(place), amount);
        table.apply(Rule::SpiceBlowTerritory);
    }
    Some(())
}

fn worm(table: &mut Table, top: Option<SpiceCard>) {
    table.apply(Rule::SpiceBlowWormRedraw);
    if std::mem::replace(&mut table.worms.nexus_due, true) {
        table.apply(Rule::SpiceBlowConsecutiveWorms);
        next!(table, Moment::FurtherWorm);
    } else if let Some(SpiceCard::Territory(territory)) = top {
        table.worms.first = Some(territory);
        table.worms.rides.push(territory);
        table.apply(Rule::SpiceBlowWormLocation);
        devour(table, territory);
    } else {
        table.assume(Question::SpiceReshuffle);
    }
}

/// A worm takes the spice in a territory, and the forces that nobody protects.
pub(crate) fn devour(table: &mut Table, territory: Territory) {
    if table.destroy_spice(territory.places()) {
        table.apply(Rule::SpiceBlowWormDevours);
    }
    let victims = table.order.each().filter(|victim| table.board.is_in(*victim, territory)).collect::<Line>();
    for victim in victims.each().rev() {
        if !table.averts(Disaster::Worm, victim, territory.places()) {
            swallow(table, victim, territory);
        }
    }
}

fn swallow(table: &mut Table, victim: Faction, territory: Territory) {
    table.devastate(victim, territory.places(), Disaster::Worm);
    table.apply(Rule::SpiceBlowWormDevours);
}
