//! Records the clauses that say what advisors cannot do: occupy a territory, collect spice or fight.
//!
//! The common rules already leave advisors out. This module only records the clause wherever that decided something.

use super::SISTERS;
use super::advisors::has_company;
use crate::phases::groups;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.phase_opens.add(25, |table| {
        let keeps_a_truce = || table.board.advisors.iter().any(|territory| has_company(table, territory));
        table.apply_if(table.phase == Phase::Battle && keeps_a_truce(), Rule::BeneGesseritAdvisorsPeaceful);
    });
    hooks.on.company_kept.add(10, note_company);
    hooks.on.forces_counted.add(10, note_no_benefit);
    hooks.on.forces_struck.add(10, |table, faction, places, _| {
        table.apply_if(faction == SISTERS && advisors(table).meets(places), Rule::BeneGesseritAdvisorsVulnerable);
    });
    hooks.refuse.obstacle.add_in_every_game(add_clauses);
}

fn advisors(table: &Table) -> Set<Place> {
    table.board.presence(SISTERS) & table.board.advisors.places()
}

/// Records the advisors' clause if it is only because of them that two allies share a territory, or that three factions
/// share a stronghold.
fn note_company(table: &mut Table, faction: Faction, territory: Territory) {
    if !table.board.are_advisors(SISTERS, territory) || !table.board.is_in(SISTERS, territory) {
        return;
    }
    let present = table.present_in(territory.places());
    table.apply_if(table.is_stronghold(territory) && present.len() > 2, Rule::BeneGesseritAdvisorsPeaceful);
    let allies = present & table.alliance(faction);
    if allies.len() > 1 && allies.contains(SISTERS) {
        table.apply_if(!groups::must_separate(table, true), Rule::AllianceAdvisorsExempt);
        table.assume(Question::AdvisorsWithAlly);
    }
}

fn note_no_benefit(table: &mut Table, faction: Faction, places: Set<Place>, benefit: Benefit) {
    let counted = if faction == SISTERS { (advisors(table) & places).territories() } else { Set::EMPTY };
    if !counted.is_empty() {
        let rule = match benefit {
            Benefit::Harvest => Rule::BeneGesseritAdvisorsNoBenefits,
            Benefit::Control => Rule::BeneGesseritAdvisorsNoControl,
        };
        table.apply_all([rule, Rule::BoardOccupy]);
        table.apply_if(table.bene_gesserit.held.meets(counted), Rule::BeneGesseritAdvisorsHeldNoBenefits);
    }
}

fn add_clauses(table: &Table, faction: Faction, action: &Action, obstacle: Obstacle, refusal: Refusal) -> Refusal {
    match obstacle {
        Obstacle::AtPeace => refusal.replacing_first_rule(Rule::BeneGesseritAdvisorsPeaceful),
        Obstacle::NotAdvisors => {
            let is_own_shipment = faction == SISTERS && matches!(action, Action::Ship(Ship { from: None, .. }));
            refusal
                .with_first_rule(Rule::BeneGesseritAdvisorsOneKind)
                .also_if(is_own_shipment, Rule::BeneGesseritAdvisorsOwnShipment)
        }
        Obstacle::TooFarOnFoot if faction == SISTERS => {
            let cities = Territory::Arrakeen.places() | Territory::Carthag.places();
            refusal.also_if(advisors(table).meets(cities), Rule::BeneGesseritAdvisorsNoBenefits)
        }
        Obstacle::OnlyAdvisors => refusal.also(Rule::BeneGesseritAdvisorsNoBenefits),
        _ => refusal,
    }
}
