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
            Self::PileDone(pile) => finish_pile(table, pile),
            Self::Nexus => table.factions().iter().for_each(|faction| table.seats[faction].courting = Set::EMPTY),
            Self::Close if table.worms.called.is_some() => {
                table.worms.rides.extend(table.worms.called.take());
                next!(table, Self::Close);
                let mut brings_a_nexus = true;
                amend::called_worm(table, &mut brings_a_nexus);
                if brings_a_nexus { hold_nexus(table) } else { next!(table, Moment::NexusOver) }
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

/// Holds the Nexus that is due once a pile has its territory card.
fn finish_pile(table: &mut Table, pile: Pile) {
    notify::pile_finished(table, pile);
    let had_a_worm = std::mem::take(&mut table.worms.nexus_due);
    let was_put_off = std::mem::take(&mut table.worms.nexus_put_off);
    if !had_a_worm && !was_put_off {
        return;
    }
    table.worms.first = None;
    if pile == Pile::B {
        table.worms.rides.extend(table.worms.called.take());
    } else if table.is_advanced() {
        table.worms.pile_a_had_one = true;
        match table.ruling() {
            DoubleBlowNexus::PerPile => {}
            DoubleBlowNexus::OnceAtEnd => {
                table.worms.nexus_put_off = true;
                return table.assume(Question::DoubleBlowNexus);
            }
        }
    }
    table.apply_if(table.is_advanced() && !was_put_off, Rule::SpiceBlowDoubleNexus);
    hold_nexus(table);
}

fn hold_nexus(table: &mut Table) {
    table.awaited = table.factions();
    table.apply(Rule::SpiceBlowNexus);
    next!(table, SpiceBlowStep::Nexus, Moment::NexusOver);
}

fn draw(table: &mut Table, pile: Pile) -> Option<()> {
    let card = table.draw_spice()?;
    table.apply_all([Rule::SpiceBlowDraw, Rule::ComponentsSpiceDeck]);
    notify::spice_card_drawn(table);
    if let SpiceCard::Territory(territory) = card {
        table.decks.spice_discards[pile as usize].push(card);
        return blow(table, territory);
    }
    next!(table, SpiceBlowStep::Draw(pile));
    if card != SpiceCard::ShaiHulud {
        notify::other_spice_card(table, card);
    } else if table.turn == 1 {
        table.worms.set_aside = table.worms.set_aside.saturating_add(1);
        table.apply(Rule::SpiceBlowFirstTurnWorms);
    } else {
        worm(table, pile);
        table.decks.spice_discards[pile as usize].push(card);
    }
    Some(())
}

fn blow(table: &mut Table, territory: Territory) -> Option<()> {
    let (place, mut amount) = territory.spice_blow()?;
    amend::blow(table, &mut amount);
    if table.in_storm().contains(place) {
        table.apply(Rule::SpiceBlowInStorm);
        notify::blow_lost(table);
    } else {
        table.pay(PaymentPurpose::SpiceBlow, Purse::Bank, Purse::At(place), amount);
        table.apply(Rule::SpiceBlowTerritory);
        notify::spice_blown(table, place, amount);
    }
    Some(())
}

/// The territory in which a worm that comes to this pile would appear.
pub(crate) fn lair(table: &Table, pile: Pile) -> Option<Territory> {
    table.top_territory(pile).or(table.decks.former_tops[pile as usize])?.territory()
}

/// A worm comes to a pile, unless a rule set stops it.
pub(crate) fn worm(table: &mut Table, pile: Pile) {
    let mut is_stopped = false;
    amend::worm(table, pile, &mut is_stopped);
    if is_stopped {
        return;
    }
    table.apply(Rule::SpiceBlowWormRedraw);
    if std::mem::replace(&mut table.worms.nexus_due, true) {
        table.apply(Rule::SpiceBlowConsecutiveWorms);
        return next!(table, Moment::FurtherWorm);
    }
    if let Some(territory) = lair(table, pile) {
        table.worms.first = Some(territory);
    }
    let mut is_additional = false;
    if table.worms.pile_a_had_one {
        amend::second_piles_worm(table, &mut is_additional);
    }
    if is_additional {
        table.worms.first_is_held = true;
        next!(table, Moment::FurtherWorm);
    } else {
        strike(table);
    }
}

/// A pile's first worm appears in the territory of the card that it covered, if the pile had one.
pub(crate) fn strike(table: &mut Table) {
    let Some(territory) = table.worms.first else { return table.assume(Question::SpiceReshuffle) };
    table.worms.rides.push(territory);
    table.apply(Rule::SpiceBlowWormLocation);
    devour(table, territory);
}

/// A worm takes the spice in a territory, and the forces that nobody protects.
pub(crate) fn devour(table: &mut Table, territory: Territory) {
    notify::worm_surfaced(table, territory);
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
