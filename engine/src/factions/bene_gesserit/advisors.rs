//! Advisors, and every way in which they change to and from fighters.

use super::SISTERS;
use crate::factions::require_owner;
use crate::phases::groups;
use crate::prelude::*;

pub(super) fn at(moment: Moment, table: &mut Table) {
    match moment {
        Moment::TurnOpens => {
            let notes = &mut table.bene_gesserit;
            (notes.fresh, notes.kept_peaceful, notes.turned_back) = Default::default();
        }
        Moment::PhaseOpens if !table.bene_gesserit.held.is_empty() => table.apply(Rule::BeneGesseritAdvisorsHeldLasts),
        Moment::ForcesStirred(cause) => look_around(table, cause),
        Moment::Entered(faction, territory) if faction != SISTERS && table.board.occupies(SISTERS, territory) => {
            if territory == Territory::PolarSink {
                note_polar_sink(table, true);
            } else {
                next!(table, AdvisorsStep::Intrusion(territory));
            }
        }
        _ => {}
    }
}

fn has_company(table: &Table, territory: Territory) -> bool {
    !table.present_in(territory.places()).without(SISTERS).is_empty()
}

/// Records it if the Polar Sink has kept forces from being advisors.
fn note_polar_sink(table: &mut Table, decided: bool) {
    table.apply_if(decided, Rule::BeneGesseritAdvisorsPolarSink);
    table.assume_if(decided && has_company(table, Territory::PolarSink), Question::PolarSinkStance);
}

fn forced_flips_can_be_cancelled(table: &Table) -> bool {
    match table.ruling() {
        CancelMandatoryFlip::VoluntaryOnly => false,
        CancelMandatoryFlip::BlocksOrHolds => true,
    }
}

/// Ends the holds that are over, and starts the change of each group that has just been left alone.
fn look_around(table: &mut Table, cause: Cause) {
    let advisors = table.board.advisors.such_that(|territory| table.board.is_in(SISTERS, territory));
    let alone = advisors.such_that(|territory| !has_company(table, territory));
    table.board.advisors = advisors;
    table.apply_if(!(table.bene_gesserit.held - alone).is_empty(), Rule::BeneGesseritAdvisorsHeldEnds);
    table.apply_if(table.bene_gesserit.held.meets(alone), Rule::BeneGesseritAdvisorsHeldLasts);
    let notes = &mut table.bene_gesserit;
    let newly_alone: Vec<Territory> = (alone - notes.held - notes.flipping).iter().collect();
    (notes.held, notes.flipping) = (notes.held & alone, alone - notes.held);
    let several = notes.flipping.len() > 1;
    for territory in newly_alone.into_iter().rev() {
        let change = AdvisorsStep::Alone(territory, cause);
        if table.phase.is_setup() {
            table.apply(Rule::BeneGesseritAdvisorsAloneAtSetup);
            next!(table, change);
        } else if forced_flips_can_be_cancelled(table) {
            table.apply_if(cause == Cause::Move, Rule::BeneGesseritAdvisorsAloneCancellable);
            table.apply_if(several, Rule::BeneGesseritAdvisorsAloneSeveralGroups);
            table.declare(Ability::AdvisorFlip, SISTERS, change);
        } else {
            table.assume(Question::CancelMandatoryFlip);
            next!(table, change);
        }
    }
}

impl Stage for AdvisorsStep {
    fn asks(self, _: &Table) -> Option<Prompt> {
        PromptName::Intrusion.of(SISTERS).filter(|_| matches!(self, Self::Intrusion(_)))
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Alone(territory, _) if table.bene_gesserit.flipping.contains(territory) => {
                table.bene_gesserit.flipping.remove(territory);
                table.apply(Rule::BeneGesseritAdvisorsAlone);
                table.assume_if(table.phase == Phase::Battle, Question::AdvisorsAloneTiming);
                table.apply_if(has_fresh(table, territory), Rule::BeneGesseritAdvisorsFresh);
                take_up_arms(table, territory);
            }
            Self::Alone(..) => {}
            Self::Intrusion(_) => table.apply_all([Rule::BeneGesseritAdvisorsIntrusion, Rule::GameOptionalAdvantages]),
            Self::Withdraw(territory) => {
                table.board.advisors.insert(territory);
                table.board.stirred = Some(Cause::Other);
                table.apply_all([Rule::BeneGesseritAdvisorsIntrusion, Rule::BeneGesseritAdvisorsOneKind]);
            }
            Self::TakeUpArms(territory) => take_up_arms(table, territory),
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::Alone(territory, cause) if table.bene_gesserit.flipping.contains(territory) => {
                table.bene_gesserit.flipping.remove(territory);
                table.bene_gesserit.held.insert(territory);
                table.apply(Rule::BeneGesseritAdvisorsAlone);
                table.assume(Question::CancelMandatoryFlip);
                match cause {
                    Cause::Move => {
                        table.apply_all([
                            Rule::BeneGesseritAdvisorsAloneCancellable,
                            Rule::BeneGesseritAdvisorsAloneMoveStands,
                        ]);
                    }
                    Cause::Other => table.apply(Rule::BeneGesseritAdvisorsAloneOtherCauses),
                }
            }
            Self::TakeUpArms(territory) => table.bene_gesserit.kept_peaceful.insert(territory),
            _ => {}
        }
    }
}

fn take_up_arms(table: &mut Table, territory: Territory) {
    table.board.advisors.remove(territory);
    table.bene_gesserit.fresh.retain(|at| at.territory() != territory);
    table.apply(Rule::BeneGesseritAdvisorsOneKind);
}

/// Makes an advisor of the free force that is about to land here.
pub(super) fn accompany(table: &mut Table, place: Place) {
    let territory = place.territory();
    if territory == Territory::PolarSink {
        return note_polar_sink(table, table.is_advanced() && has_company(table, territory));
    }
    table.board.advisors.insert(territory);
    table.bene_gesserit.fresh.push(place);
    table.apply(Rule::BeneGesseritAdvisorsAccompany);
}

pub(crate) fn become_advisors() -> Verdict {
    accept(|table| {
        if let Some(Step::Advisors(AdvisorsStep::Intrusion(territory))) = table.steps.pop() {
            table.declare(Ability::AdvisorFlip, SISTERS, AdvisorsStep::Withdraw(territory));
        }
    })
}

/// Requires that advisors may choose to be fighters in a territory.
fn require_room_to_fight(table: &Table, territory: Territory, rule: Rule) -> Checked {
    let with_ally = table.present_in(territory.places()).meets(table.allies(SISTERS));
    require!(!with_ally, Rule::BeneGesseritAdvisorsFlipLimits, "your ally has forces there");
    if table.is_full_for(SISTERS, territory) {
        return Err(groups::full_stronghold(table, territory, rule).also(Rule::MovementStrongholdLimit));
    }
    Ok(())
}

pub(crate) fn become_fighters(table: &Table, faction: Faction, territory: Territory) -> Verdict {
    let (rule, notes) = (Rule::BeneGesseritAdvisorsDeclareBattle, &table.bene_gesserit);
    require_owner(faction, SISTERS, rule)?;
    require!(table.is_advanced(), Rule::GameMode => rule, "the Basic game has no advisors");
    require!(table.board.are_advisors(faction, territory), rule, "you have no advisors there");
    require!(!notes.held.contains(territory), Rule::BeneGesseritAdvisorsHeldLasts, "a Karama holds those advisors");
    require!(!has_fresh(table, territory), Rule::BeneGesseritAdvisorsFresh => rule, "an advisor came there this turn");
    let none_shipped = table.factions().iter().all(|other| !table.seats[other].turn.shipped) && table.attempt.is_none();
    let in_time =
        (Phase::Charity..Phase::Shipment).contains(&table.phase) || (table.phase == Phase::Shipment && none_shipped);
    require!(in_time, rule, "that is done after Spice Blow and Nexus, and before the turn's first shipment");
    require!(
        !notes.kept_peaceful.contains(territory),
        Rule::KaramaCancelAdvisorFlip,
        "a Karama has stopped that change this turn"
    );
    let under_storm = table.board.presence(faction).meets(territory.places() & table.in_storm());
    require!(!under_storm, Rule::BeneGesseritAdvisorsFlipLimits, "those advisors are in the storm");
    require_room_to_fight(table, territory, rule)?;
    let change = AdvisorsStep::TakeUpArms(territory);
    require!(
        !table.steps.contains(&change.into()) && !notes.flipping.contains(territory),
        rule,
        "that change is under way"
    );
    accept(move |table| {
        table.apply(rule);
        table.declare(Ability::AdvisorFlip, SISTERS, change);
    })
}

/// Whether an advisor that accompanied a shipment this turn is there.
fn has_fresh(table: &Table, territory: Territory) -> bool {
    table.bene_gesserit.fresh.iter().any(|at| at.territory() == territory)
}

/// How many of the forces that leave a place must be such advisors.
fn fresh_among(table: &Table, (place, forces): (Place, Forces)) -> usize {
    let fresh = table.bene_gesserit.fresh.iter().filter(|at| **at == place).count();
    fresh.saturating_sub((table.board.forces[SISTERS][place] - forces).total().into())
}

/// Whether a Karama has stopped this group, or a part of it, going there.
fn was_turned_back(table: &Table, journey: Journey) -> bool {
    let starts: Set<Place> = journey.parts.iter().map(|(place, _)| *place).collect();
    let stopped = &table.bene_gesserit.turned_back;
    stopped.iter().any(|(from, to)| *to == journey.to && (*from == starts || from.meets(starts)))
}

/// What a group is as it sets out, and what any forces already at its destination are.
fn stances(table: &Table, journey: Journey) -> (Stance, Option<Stance>) {
    let stance = |territory| if table.board.advisors.contains(territory) { Stance::Advisors } else { Stance::Fighters };
    (journey.from.map_or(Stance::Fighters, stance), table.board.is_in(SISTERS, journey.to).then(|| stance(journey.to)))
}

pub(super) fn arrival(table: &Table, journey: Journey) -> Checked<Arrival> {
    let (was, there) = stances(table, journey);
    let fresh = journey.parts.iter().any(|part| fresh_among(table, *part) > 0);
    let asks_peace = journey.stance == Some(Stance::Advisors);
    require!(table.is_advanced() || !asks_peace, Rule::GameMode, "the Basic game has no advisors");
    if journey.to == Territory::PolarSink {
        require!(!asks_peace, Rule::BeneGesseritAdvisorsPolarSink, "forces in the Polar Sink are fighters");
        return Ok(Arrival::default());
    }
    if let Some(there) = there {
        let agrees = journey.stance.is_none_or(|stance| stance == there);
        require!(agrees, Rule::BeneGesseritAdvisorsMatching => Rule::BeneGesseritAdvisorsOneKind, "your forces there are {there}");
        require!(
            !fresh || there == Stance::Advisors,
            Rule::BeneGesseritAdvisorsFresh,
            "an advisor of that group came this turn"
        );
        let needs = (was != there && forced_flips_can_be_cancelled(table)).then_some(Ability::AdvisorFlip);
        require!(
            needs.is_none() || !was_turned_back(table, journey),
            Rule::BeneGesseritAdvisorsMatchingCancelled,
            "a Karama has stopped that group going there"
        );
        needs.map_or(Ok(()), |ability| table.require_unsuspended(ability))?;
        return Ok(Arrival { peaceful: there == Stance::Advisors, needs });
    }
    if was == Stance::Fighters {
        require!(!asks_peace, Rule::BeneGesseritAdvisorsMoveToOccupied, "fighters who move stay fighters");
        return Ok(Arrival::default());
    }
    let chooses_to_fight = journey.stance == Some(Stance::Fighters) && has_company(table, journey.to);
    if chooses_to_fight {
        require!(!fresh, Rule::BeneGesseritAdvisorsFresh, "an advisor of that group came this turn");
        require_room_to_fight(table, journey.to, Rule::BeneGesseritAdvisorsMoveToOccupied)?;
    }
    Ok(Arrival { peaceful: !chooses_to_fight, needs: None })
}

/// Has the mark of a fresh advisor go with it, unless the Polar Sink makes a fighter of it.
fn carry_fresh(table: &mut Table, journey: Journey, to: Place) {
    let leaving: Vec<_> = journey.parts.iter().map(|part| (part.0, fresh_among(table, *part))).collect();
    let fresh = &mut table.bene_gesserit.fresh;
    for (from, count) in leaving {
        fresh.iter_mut().filter(|at| **at == from).take(count).for_each(|at| *at = to);
    }
    fresh.retain(|at| at.territory() != Territory::PolarSink);
}

pub(super) fn arrive(table: &mut Table, journey: Journey, place: Place) {
    carry_fresh(table, journey, place);
    if !table.is_advanced() || journey.from == Some(journey.to) {
        return;
    }
    let ((was, there), to) = (stances(table, journey), journey.to);
    let lands_as = if to == Territory::PolarSink { Stance::Fighters } else { there.unwrap_or(was) };
    let held = table.bene_gesserit.held;
    table.board.advisors.set(to, lands_as == Stance::Advisors);
    table.apply_if(journey.from.is_none(), Rule::BeneGesseritAdvisorsOwnShipment);
    table.apply_if(journey.from.is_some_and(|from| held.contains(from)), Rule::BeneGesseritAdvisorsHeldMoving);
    table.apply_if(held.contains(to), Rule::BeneGesseritAdvisorsHeldJoining);
    if to == Territory::PolarSink {
        note_polar_sink(table, was == Stance::Advisors);
    } else if there.is_some() {
        table.apply_if(was != lands_as, Rule::BeneGesseritAdvisorsOneKind);
        table.apply_if(was != lands_as && journey.from.is_some(), Rule::BeneGesseritAdvisorsMatching);
        table.assume_if(was != lands_as && !forced_flips_can_be_cancelled(table), Question::CancelMandatoryFlip);
    } else if has_company(table, to) && journey.from.is_some() {
        table.apply(Rule::BeneGesseritAdvisorsMoveToOccupied);
        if was == Stance::Advisors && journey.stance == Some(Stance::Fighters) {
            table.declare(Ability::AdvisorFlip, SISTERS, AdvisorsStep::TakeUpArms(to));
        }
    }
}
