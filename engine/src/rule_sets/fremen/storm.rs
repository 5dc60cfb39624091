//! The Fremen and the storm: they foresee it, and lose only half of what it catches.

use super::FREMEN;
use super::types::FremenStep;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    // The storm deck is printed as a Fremen advantage, so it is an open question whether a game without them uses it.
    hooks.amend.storm_uses_the_deck.add_in_every_game(10, |table, uses_the_deck| {
        if is_advanced_without_them(table) {
            *uses_the_deck = match table.ruling() {
                StormDeckWithoutFremen::Dials => false,
                StormDeckWithoutFremen::AlwaysDeck => true,
            };
        }
    });
    hooks.at.phase_opens.add_in_every_game(50, |table| {
        let is_a_later_storm = table.phase == Phase::Storm && table.turn > 1;
        table.assume_if(is_a_later_storm && is_advanced_without_them(table), Question::StormDeckWithoutFremen);
    });
    hooks.at.storm_card_drawn.add(10, |table| table.declare(Ability::StormForesight, FREMEN, FremenStep::Foresight));
    hooks.amend.peril.add(30, |table, peril| {
        if peril.disaster == Disaster::Storm && peril.victim == FREMEN && table.is_advanced() {
            let forces = &table.board.forces[FREMEN];
            table.fremen.caught.extend(peril.places.iter().map(|place| (place, forces[place])));
            peril.is_averted = true;
        }
    });
    hooks.at.storm_has_moved.add(10, |table| {
        next!(table, FremenStep::StormLosses);
        for (place, _) in table.fremen.caught.clone().into_iter().rev() {
            table.declare(Ability::StormLosses, FREMEN, FremenStep::Weather(place));
        }
    });
    hooks.on.shipment_landed.add(10, |table, faction, to, forces| {
        if faction == FREMEN && table.in_storm().contains(to) {
            table.fremen.caught.push((to, forces));
            next!(table, FremenStep::StormLosses);
        }
    });
}

fn is_advanced_without_them(table: &Table) -> bool {
    table.is_advanced() && !table.is_seated(FREMEN)
}

pub(super) fn take_least_losses(table: &mut Table) {
    for (place, caught) in table.fremen.caught.clone() {
        let lost = halves(table, caught).next().unwrap_or(caught);
        lose_to_storm(table, place, lost);
    }
}

/// How many losses one Fedaykin of this group absorbs. Half of a group of one kind is the same under either ruling.
fn fedaykin_worth(table: &Table, caught: Forces) -> u8 {
    if caught.regular == 0 || caught.elite == 0 {
        return 1;
    }
    match table.ruling() {
        FremenStormLossChoice::OwnerPicksTokens => 1,
        FremenStormLossChoice::ByStrength => 2,
    }
}

/// The losses that a group must take: half of what it is worth, rounded up.
fn toll(table: &Table, caught: Forces) -> u8 {
    caught.regular.saturating_add(caught.elite.saturating_mul(fedaykin_worth(table, caught))).div_ceil(2)
}

/// Each way to take those losses, from the one with the fewest Fedaykin.
fn halves(table: &Table, caught: Forces) -> impl Iterator<Item = Forces> + use<> {
    let (worth, toll) = (fedaykin_worth(table, caught), toll(table, caught));
    (0..=toll / worth)
        .map(move |elite| Forces::new(toll - elite * worth, elite))
        .filter(move |lost| caught.covers(*lost))
}

fn lose_to_storm(table: &mut Table, place: Place, lost: Forces) {
    let with_fedaykin = table.fremen.caught.iter().any(|(at, caught)| *at == place && caught.elite > 0);
    table.assume_if(with_fedaykin, Question::FremenStormLossChoice);
    table.fremen.caught.retain(|(at, _)| *at != place);
    table.shift(FREMEN, lost, Spot::Map(place), Spot::Tanks);
    table.apply(loss_rule(table));
}

fn loss_rule(table: &Table) -> Rule {
    if table.phase == Phase::Storm { Rule::FremenStormLosses } else { Rule::FremenShipIntoStorm }
}

pub(super) fn take_losses(table: &Table, named: &Groups) -> Verdict {
    let (rule, mut parts) = (loss_rule(table), Vec::new());
    for (location, lost) in named {
        let mut meant = table.fremen.caught.iter().filter(|(place, _)| location.places().contains(*place));
        let (Some((place, caught)), None) = (meant.next(), meant.next()) else {
            return Err(rule.refuses(format!("{location} is not one place where the storm has caught you")));
        };
        require!(parts.iter().all(|(taken, _)| taken != place), rule, "{place} is named twice");
        let counting = if fedaykin_worth(table, *caught) > 1 { ", and a Fedaykin counts as two" } else { "" };
        require!(
            halves(table, *caught).any(|half| half == *lost),
            rule,
            "you lose {} of the {caught} in {place}{counting}",
            toll(table, *caught)
        );
        parts.push((*place, *lost));
    }
    require!(!parts.is_empty(), rule, "name the forces that you lose");
    accept(move |table| parts.into_iter().for_each(|(place, lost)| lose_to_storm(table, place, lost)))
}

pub(super) fn loss_choices(table: &Table) -> Vec<Choice> {
    let mut choices = Vec::new();
    for &(place, caught) in &table.fremen.caught {
        let spread = |pool, total| {
            Action::TakeLosses(Groups::new()).with_range(Range::Spread { places: Set::of(place), pool, total })
        };
        if fedaykin_worth(table, caught) == 1 {
            choices.extend(spread(caught, toll(table, caught)));
        } else {
            choices.extend(halves(table, caught).filter_map(|lost| spread(lost, lost.total())));
        }
    }
    choices
}
