//! How forces that stay where they are change between advisors and fighters.

use super::SISTERS;
use super::types::AdvisorsStep;
use crate::phases::groups;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.turn_opens.add(30, |table| {
        let notes = &mut table.bene_gesserit;
        (notes.fresh, notes.kept_peaceful, notes.kept_out, notes.turned_back) = Default::default();
    });
    hooks
        .at
        .phase_opens
        .add(20, |table| table.apply_if(!table.bene_gesserit.held.is_empty(), Rule::BeneGesseritAdvisorsHeldLasts));
    hooks.refuse.immunity.add(|table, ability| {
        let names_advisors = matches!(ability, Ability::AdvisorFlip | Ability::SpiritualAdvisor);
        let are_at_peace = || table.board.advisors.iter().any(|territory| has_company(table, territory));
        (names_advisors && table.phase >= Phase::Battle && are_at_peace()).then_some(Rule::KaramaImmuneUnlisted)
    });
    hooks.at.entered.add(10, |table, faction, territory| {
        if !table.is_advanced() || faction == SISTERS || !table.board.occupies(SISTERS, territory) {
            return;
        }
        if bars_advisors(table, territory) {
            note_polar_sink(table, true);
        } else {
            next!(table, AdvisorsStep::Intrusion(territory));
        }
    });
}

pub(super) fn has_company(table: &Table, territory: Territory) -> bool {
    !table.present_in(territory.places()).without(SISTERS).is_empty()
}

/// Whether forces in this territory are always fighters.
pub(super) fn bars_advisors(table: &Table, territory: Territory) -> bool {
    territory == Territory::PolarSink
        && match table.ruling() {
            PolarSinkStance::Fighter => true,
            PolarSinkStance::AsElsewhere => false,
        }
}

/// If `decided`, records the rule that forces in the Polar Sink are not advisors.
pub(super) fn note_polar_sink(table: &mut Table, decided: bool) {
    table.apply_if(decided, Rule::BeneGesseritAdvisorsPolarSink);
    table.assume_if(decided && has_company(table, Territory::PolarSink), Question::PolarSinkStance);
}

pub(super) fn forced_flips_can_be_cancelled(table: &Table) -> bool {
    match table.ruling() {
        CancelMandatoryFlip::VoluntaryOnly => false,
        CancelMandatoryFlip::BlocksOrHolds => true,
    }
}

impl StepRules for AdvisorsStep {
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

    fn declared_by(self, _: &Table) -> Set<Faction> {
        Set::of(SISTERS).such_that(|_| matches!(self, Self::Withdraw(_) | Self::TakeUpArms(_)))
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
            Self::TakeUpArms(territory) => {
                let has_moved = table.seats[SISTERS].turn.moves_made > 0;
                table.assume_if(has_moved, Question::CancelledMoveAsFighters);
                table.bene_gesserit.kept_peaceful.insert(territory);
            }
            _ => {}
        }
    }
}

fn take_up_arms(table: &mut Table, territory: Territory) {
    table.board.advisors.remove(territory);
    table.bene_gesserit.fresh.retain(|at| at.territory() != territory);
    table.apply(Rule::BeneGesseritAdvisorsOneKind);
}

/// Whether the free force would be an advisor in the Polar Sink, if that were like any other territory: it joins
/// advisors, or goes with the shipment and finds no fighters.
fn would_advise_in_the_polar_sink(table: &Table) -> bool {
    let sink = Territory::PolarSink;
    let is_landing = table.whose_turn().iter().any(|shipper| table.seats[shipper].turn.shipped_to == Some(sink));
    table.is_advanced() && !table.board.occupies(SISTERS, sink) && (is_landing || table.board.is_in(SISTERS, sink))
}

/// Makes an advisor of the free force that is about to land here.
pub(super) fn accompany(table: &mut Table, place: Place) {
    let territory = place.territory();
    if territory == Territory::PolarSink && (!would_advise_in_the_polar_sink(table) || bars_advisors(table, territory))
    {
        return note_polar_sink(table, table.is_advanced() && has_company(table, territory));
    }
    table.board.advisors.insert(territory);
    table.bene_gesserit.fresh.push(place);
    table.apply(Rule::BeneGesseritAdvisorsAccompany);
}

pub(crate) const BECOME_ADVISORS: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, ()| {
            vec![
                (!table.is_advanced(), Rule::GameMode),
                (true, Rule::BeneGesseritAdvisorsIntrusion),
                (table.board.is_in(faction, Territory::PolarSink), Rule::BeneGesseritAdvisorsPolarSink),
            ]
        }),
        Why::Only(
            "fighters become advisors only as another faction enters their territory, and none has just done so where they may",
        ),
    ),
    judge: |_, _, ()| become_advisors(),
    options: Choices::All(|_, _| each([Action::BecomeAdvisors])),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::AdvisorFlip),
};

fn become_advisors() -> Verdict {
    accept(|table| {
        if let Some(Step::Advisors(AdvisorsStep::Intrusion(territory))) = table.steps.pop() {
            table.declare(Ability::AdvisorFlip, SISTERS, AdvisorsStep::Withdraw(territory));
        }
    })
}

/// Requires that advisors may choose to be fighters in a territory.
pub(super) fn require_room_to_fight(table: &Table, territory: Territory, rule: Rule) -> Checked {
    let with_ally = table.present_in(territory.places()).meets(table.allies(SISTERS));
    require!(!with_ally, Rule::BeneGesseritAdvisorsFlipLimits, "your ally has forces there");
    if table.is_full_for(SISTERS, territory) {
        let refusal = groups::full_stronghold(territory, rule).also(Rule::BeneGesseritAdvisorsFlipLimits);
        return Err(refusal.also(Rule::MovementStrongholdLimit));
    }
    Ok(())
}

pub(crate) const BECOME_FIGHTERS: VerbRules<Territory> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: |_, faction| faction == SISTERS,
        in_setup: Rule::SetupStagesWhoMayAct,
        interrupts: Interrupts::NeverAsAdvantage,
    }),
    judge: |table, faction, &territory| become_fighters(table, faction, territory),
    options: Choices::All(|table, _| each(table.board.advisors.iter().map(Action::BecomeFighters))),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::AdvisorFlip),
};

fn become_fighters(table: &Table, faction: Faction, territory: Territory) -> Verdict {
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
    require_turns_not_begun(table)?;
    require_declaration_unbarred(table, territory)?;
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
        table.assume_if(table.bene_gesserit.kept_peaceful.contains(territory), Question::CancelledDeclarationDuration);
        table.declare(Ability::AdvisorFlip, SISTERS, change);
    })
}

/// Requires that the turns of Shipment and Movement have not begun, where that is ruled to end the time to declare.
fn require_turns_not_begun(table: &Table) -> Checked {
    if table.phase != Phase::Shipment || table.steps.contains(&TurnStep::Play.into()) {
        return Ok(());
    }
    match table.ruling() {
        DeclareBattleDeadline::FirstShipment => Ok(()),
        DeclareBattleDeadline::BeforeThePhase => Err(Rule::BeneGesseritAdvisorsDeclareBattle
            .refuses("the turns of Shipment and Movement have begun")
            .given(Question::DeclareBattleDeadline)),
    }
}

/// Requires that no Karama played this turn still keeps the advisors of a territory from declaring battle.
fn require_declaration_unbarred(table: &Table, territory: Territory) -> Checked {
    let is_barred = table.bene_gesserit.kept_peaceful.contains(territory)
        && match table.ruling() {
            CancelledDeclarationDuration::RestOfTurn => true,
            CancelledDeclarationDuration::AtOnce => false,
        };
    if is_barred {
        let refusal = Rule::KaramaCancelAdvisorFlip.refuses("a Karama has stopped that change this turn");
        return Err(refusal.given(Question::CancelledDeclarationDuration));
    }
    Ok(())
}

/// Whether an advisor that accompanied a shipment this turn is there.
fn has_fresh(table: &Table, territory: Territory) -> bool {
    table.bene_gesserit.fresh.iter().any(|at| at.territory() == territory)
}
