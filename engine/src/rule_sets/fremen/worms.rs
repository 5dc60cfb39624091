//! The Fremen and the worms: they are spared, and they ride, send and call them.

use super::FREMEN;
use super::types::{FremenStep, Ride};
use crate::phases::{groups, spice_blow};
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.peril.add(40, |table, peril| {
        if peril.disaster == Disaster::Worm {
            protect(table, peril);
        }
    });
    hooks.on.spared_from_worm.add(10, |table, victim| match victim {
        FREMEN => table.apply_all([Rule::FremenWormImmunity, Rule::GamePrecedence]),
        _ => table.apply_all([Rule::FremenAllyWormProtection, Rule::AllianceAbilities]),
    });
    hooks.amend.second_piles_worm.add(10, |table, is_additional| {
        *is_additional = match table.ruling() {
            ExtraWormScope::Consecutive => false,
            ExtraWormScope::AnyAfterFirst => true,
        };
    });
    hooks.amend.called_worm.add(10, |table, brings_a_nexus| {
        *brings_a_nexus = match table.ruling() {
            FremenKaramaWorm::NexusAfterTurnOne | FremenKaramaWorm::NexusAnyTurn => true,
            FremenKaramaWorm::NoNexus => false,
        };
    });
    hooks.at.further_worm.add(10, |table| next!(table, FremenStep::SendWorm));
    hooks.at.nexus_over.add(10, |table| next!(table, FremenStep::Ride));
    hooks.on.action_withdrawn.add(20, |table, _, _, action| {
        if let Action::Ride(order) = action {
            lose_the_worm(table, order);
        }
    });
}

/// Spares the Fremen from a worm, and their ally too unless that favour is withheld. A Karama can still cancel this.
fn protect(table: &mut Table, peril: &mut Peril) {
    let (is_ally, withholds) = (table.are_allied(FREMEN, peril.victim), table.fremen.withholds_protection);
    table.apply_if(is_ally && withholds, Rule::FremenAllyWormProtection);
    // An alliance made in the coming Nexus is too late for this worm.
    table.apply_if(peril.victim != FREMEN && !is_ally, Rule::SpiceBlowDevourBeforeNexus);
    let ability = match peril.victim {
        FREMEN => Some(Ability::WormImmunity),
        _ => (is_ally && !withholds).then_some(Ability::FremenAllyHelp),
    };
    if let Some((ability, territory)) = ability.zip(peril.places.territories().only()) {
        table.declare(ability, FREMEN, SpiceBlowStep::Spared(peril.victim, territory));
        peril.is_averted = true;
    }
}

/// Where there are Fremen with a worm to ride.
pub(super) fn riders(table: &Table) -> Set<Place> {
    let boarding: Set<Place> = table.worms.rides.iter().map(|territory| territory.places()).collect();
    (table.board.presence(FREMEN) & boarding).such_that(|place| groups::free_to_move(table, FREMEN, place).is_some())
}

/// A further worm that is not sent elsewhere appears where the first did, and can be ridden from there too. If it
/// is itself the first of its pile, it strikes as usual.
pub(super) fn return_to_the_first(table: &mut Table) {
    if std::mem::take(&mut table.worms.first_is_held) {
        spice_blow::strike(table);
    } else {
        table.worms.rides.extend(table.worms.first);
    }
}

pub(super) fn surface(table: &mut Table, territory: Territory) {
    if std::mem::take(&mut table.worms.first_is_held) {
        table.worms.first = Some(territory);
    }
    table.worms.rides.push(territory);
    table.apply(Rule::FremenExtraWorms);
    spice_blow::devour(table, territory);
}

pub(super) fn dismount(table: &mut Table) {
    table.apply_if(!riders(table).is_empty(), Rule::GameOptionalAdvantages);
    (table.worms.rides, table.worms.ridden) = Default::default();
    table.seats[FREMEN].turn.landed.clear();
}

fn sands() -> Range {
    Range::Territory(Territory::ALL.iter().copied().filter(|territory| territory.terrain() == Terrain::Sand).collect())
}

pub(crate) const SEND_WORM: VerbRules<Territory> = VerbRules {
    timing: Timing::Prompted(
        Clauses::AdvancedOnly(&[Rule::FremenExtraWorms]),
        Why::Only("no additional worm is waiting to be placed"),
    ),
    judge: |_, _, &territory| send(territory),
    options: Choices::All(|_, _| Vec::from_iter(Action::SendWorm(Territory::PolarSink).with_range(sands()))),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::ExtraWorm),
};

fn send(territory: Territory) -> Verdict {
    require!(territory.terrain() == Terrain::Sand, Rule::FremenExtraWorms, "{} is not sand", territory.name());
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::ExtraWorm, FREMEN, FremenStep::Worm(territory));
    })
}

pub(crate) const CALL_WORM: SpecialPower<Territory> = SpecialPower {
    owner: FREMEN,
    rule: Rule::FremenSpecialKarama,
    window: None,
    judge: |table, &territory| call(table, territory),
    options: |_| {
        Vec::from_iter(Action::SpecialKarama(SpecialKarama::Worm { worm: Territory::PolarSink }).with_range(sands()))
    },
    audience: Heard::ByAll,
};

fn call(table: &Table, territory: Territory) -> Verdict {
    let rule = Rule::FremenSpecialKarama;
    let is_riding = matches!(table.attempt, Some((_, Action::Ride(_))));
    require!(!is_riding, Rule::GameDeclaredAction => rule, "finish the ride that you have declared");
    let is_to_close =
        table.steps.iter().any(|step| [TurnStep::Play.into(), SpiceBlowStep::Close.into()].contains(step));
    require!(
        table.phase == Phase::SpiceBlow && is_to_close,
        rule,
        "that power is used in the Spice Blow and Nexus phase"
    );
    require!(table.turn > 1 || may_call_on_turn_one(table), rule => Rule::SpiceBlowFirstTurnWorms, "no worm comes in the first turn");
    require!(territory.terrain() == Terrain::Sand, rule, "{} is not sand", territory.name());
    accept(move |table| {
        table.worms.called = Some(territory);
        spice_blow::devour(table, territory);
    })
}

fn may_call_on_turn_one(table: &Table) -> bool {
    match table.ruling() {
        FremenKaramaWorm::NexusAfterTurnOne => false,
        FremenKaramaWorm::NexusAnyTurn | FremenKaramaWorm::NoNexus => true,
    }
}

/// Where a ride may not end.
fn off_limits(table: &Table) -> Set<Place> {
    table.in_storm() | table.strongholds_full_for(FREMEN) | groups::held_by_ally(table, FREMEN, false)
}

pub(crate) const RIDE: VerbRules<Ride> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, _| {
            vec![(table.are_allied(faction, FREMEN), Rule::FremenAllyWormProtection), (true, Rule::FremenWormRide)]
        }),
        Why::Depending(
            |table, _, _| first_reason([(table.is_asking(PromptName::Nexus), "a worm is ridden after the Nexus")]),
            "no worm is waiting to be ridden",
        ),
    ),
    judge: |table, _, order| ride(table, order),
    options: Choices::All(|table, _| rides(table)),
    audience: Heard::ByAll,
    declares: Declares::AnAttempt {
        check: |table, _, order| check_ride(table, order).map(drop),
        carry_out: |table, _, order| check_ride(table, order).ok().map(|set_off| set_off(table)),
    },
};

fn ride(table: &Table, order: &Ride) -> Verdict {
    let (set_off, action) = (check_ride(table, order)?, Action::Ride(order.clone()));
    table.require_unsuspended(Ability::WormRide)?;
    accept(move |table| match table.unlisted_can_be_cancelled() {
        true => table.attempt(FREMEN, action, &vec![(Ability::WormRide, FREMEN)]),
        false => set_off(table),
    })
}

/// A worm whose ride a Karama has cancelled carries nobody.
fn lose_the_worm(table: &mut Table, order: &Ride) {
    let from = order.from.places().territories();
    if let Some(boarded) = table.worms.rides.iter().position(|territory| from.contains(*territory)) {
        table.worms.rides.remove(boarded);
    }
}

fn check_ride(table: &Table, ride: &Ride) -> Verdict {
    let (rule, limits) = (Rule::FremenWormRide, Rule::FremenWormRideLimits);
    let group = groups::gather(table, FREMEN, &ride.from, ride.forces, rule)?;
    let boarded = table.worms.rides.iter().position(|territory| *territory == group.territory);
    let boarded = boarded.ok_or_else(|| rule.refuses("there is no worm there to ride"))?;
    require!(group.forces().is_some(), rule, "a ride takes at least one force");
    let rested = group.parts.iter().all(|(place, forces)| groups::free_to_move(table, FREMEN, *place).covers(*forces));
    require!(rested, rule => Rule::FremenWormRideAgain, "those forces have had their ride");
    let to = groups::place(ride.to, rule).map_err(|refusal| refusal.also(Rule::MovementEndSector))?;
    require!(to.territory() != group.territory, rule, "a ride goes to another territory");
    require!(!group.places().with(to).meets(table.in_storm()), limits => Rule::StormObstruction, "a ride neither starts nor ends in the storm");
    if table.is_full_for(FREMEN, to.territory()) {
        return Err(groups::full_stronghold(to.territory(), limits));
    }
    require!(!off_limits(table).contains(to), limits => Rule::AllianceNoEndingTogether, "your ally has forces there");
    accept(move |table| {
        table.worms.rides.remove(boarded);
        group.shift(table, FREMEN, Spot::Map(to));
        table.seats[FREMEN].turn.landed.push((to, group.forces()));
        table.apply(rule);
        table.apply_if(table.worms.ridden.contains(group.territory), Rule::FremenWormRideAgain);
        table.worms.ridden.insert(group.territory);
        table.note_unlisted_use();
        notify::company_kept(table, FREMEN, to.territory());
        next!(table, Moment::Entered(FREMEN, to.territory()));
    })
}

fn rides(table: &Table) -> Vec<Choice> {
    let from = |place: Place| {
        let riders = Range::Forces { pool: groups::free_to_move(table, FREMEN, place), limit: u8::MAX };
        let ends = table.map().places - off_limits(table) - place.territory().places();
        Action::Ride(Ride::new(Origin::One(place.into()), place.into())).with_range(riders)?.with_range(Range::To(ends))
    };
    riders(table).iter().filter_map(from).collect()
}
