//! The Fremen: their landings, their pace, the storm, the Fedaykin and their victory.

pub(crate) mod worms;

use super::{advanced_battle, cancel_in_battle, win};
use crate::phases::groups;
use crate::prelude::*;

const FREMEN: Faction = Faction::Fremen;
const FREE_REVIVAL: u8 = 3;
const PLACED: u8 = 10;
const HOMES: [Territory; 3] = [Territory::FalseWallSouth, Territory::FalseWallWest, Territory::SietchTabr];

pub(crate) struct Fremen;

impl Advantages for Fremen {
    fn sheet(&self) -> &'static Sheet {
        &const {
            let common = Sheet::common(3, FREE_REVIVAL, Rule::FremenStart, Rule::FremenLeaders);
            Sheet { elites: Some((3, Rule::FremenFedaykin)), revival_rule: Rule::FremenRevival, ..common }
        }
    }

    fn at(&self, moment: Moment, table: &mut Table) {
        match moment {
            Moment::Placement => next!(table, FremenStep::Place),
            Moment::StormCardDrawn => table.declare(Ability::StormForesight, FREMEN, FremenStep::Foresight),
            Moment::StormHasMoved => {
                next!(table, FremenStep::StormLosses);
                for (place, _) in table.fremen.caught.clone().into_iter().rev() {
                    table.declare(Ability::StormLosses, FREMEN, FremenStep::Weather(place));
                }
            }
            Moment::FurtherWorm => next!(table, FremenStep::SendWorm),
            Moment::NexusOver => next!(table, FremenStep::Ride),
            Moment::ShippedOnPlanet(FREMEN) => table.beyond_karama(FREMEN, Rule::KaramaImmuneAdvantages),
            Moment::Moved(FREMEN) => table.seats[FREMEN].turn.denied.remove(Ability::FremenMovement),
            Moment::Strengths => declare_strengths(table),
            Moment::LastTurnUnwon => test_special_victory(table),
            Moment::NoSpecialVictory if table.result.is_none() => {
                win(table, FREMEN, Victory::Default, Rule::VictoryDefaultFremen, Rule::VictoryDefaultFremen);
                table.assume_if(!table.allies(FREMEN).is_empty(), Question::DefaultVictoryAllies);
            }
            _ => {}
        }
    }

    fn reads_storm_cards(&self) -> bool {
        true
    }

    fn weathers_storm(&self, table: &mut Table, place: Place) -> bool {
        if table.is_advanced() {
            table.fremen.caught.push((place, table.board.forces[FREMEN][place]));
        }
        table.is_advanced()
    }

    fn spares_from_worm(&self, table: &mut Table, victim: Faction) -> Option<Ability> {
        let is_ally = table.are_allied(FREMEN, victim);
        table.apply_if(is_ally && table.fremen.withholds_protection, Rule::FremenAllyWormProtection);
        let helps = is_ally && !table.fremen.withholds_protection;
        if victim == FREMEN { Some(Ability::WormImmunity) } else { helps.then_some(Ability::FremenAllyHelp) }
    }

    fn spared_from_worm(&self, table: &mut Table, victim: Faction) {
        table.apply(if victim == FREMEN { Rule::FremenWormImmunity } else { Rule::FremenAllyWormProtection });
        table.apply(if victim == FREMEN { Rule::GamePrecedence } else { Rule::AllianceAbilities });
    }

    fn check_permit(&self, _: &Table, permit: &Permit) -> Checked {
        require_favours(permit, &[Rule::FremenAllyRevival, Rule::FremenAllyWormProtection])
    }

    fn favours(&self) -> Vec<Permit> {
        let both = |given| {
            [
                Permit { free_revival: Some(given), ..Permit::new() },
                Permit { worm_protection: Some(given), ..Permit::new() },
            ]
        };
        [true, false].into_iter().flat_map(both).collect()
    }

    fn permit(&self, table: &mut Table, permit: Permit) {
        let notes = &mut table.fremen;
        notes.withholds_revival = permit.free_revival.map_or(notes.withholds_revival, |given| !given);
        notes.withholds_protection = permit.worm_protection.map_or(notes.withholds_protection, |given| !given);
    }

    fn lose_ally(&self, table: &mut Table) {
        (table.fremen.withholds_revival, table.fremen.withholds_protection) = (false, false);
    }

    fn amend_revival(&self, table: &Table, terms: &mut RevivalTerms) {
        let had = table.seats[terms.reviver].turn.revived_free;
        let would_help = had < FREE_REVIVAL && had.saturating_add(terms.count) > terms.free && terms.count > 0;
        if !table.are_allied(FREMEN, terms.reviver) || !would_help || terms.none_free {
            return;
        }
        if table.is_denied(terms.reviver, Ability::FremenAllyHelp) {
            return terms.rules.push(Rule::KaramaCancelFremenAllyHelp);
        }
        terms.rules.push(Rule::FremenAllyRevival);
        if !table.fremen.withholds_revival {
            terms.free = FREE_REVIVAL;
            terms.needs.push((Ability::FremenAllyHelp, FREMEN));
        }
    }

    fn amend_shipment(&self, table: &Table, terms: &mut ShipmentTerms) {
        let Some(to) = terms.to.filter(|_| terms.shipper == FREMEN && !terms.from_map) else { return };
        terms.off_planet = false;
        if !Place::near_the_great_flat().contains(to) {
            terms.forbidden =
                Some(Rule::FremenShipment.refuses("you land at most two territories from the Great Flat"));
            return;
        }
        terms.free = true;
        terms.rules.extend([Rule::FremenShipment, Rule::GamePrecedence]);
        if table.is_advanced() && table.in_storm().contains(to) {
            terms.may_enter_storm = !table.is_denied(FREMEN, Ability::StormLosses);
            terms.rules.push(if terms.may_enter_storm {
                Rule::FremenShipIntoStorm
            } else {
                Rule::KaramaCancelStormLosses
            });
            terms.needs.push((Ability::StormLosses, FREMEN));
        }
    }

    fn lands_in_storm(&self, table: &mut Table, place: Place, forces: Forces) {
        table.fremen.caught.push((place, forces));
        next!(table, FremenStep::StormLosses);
    }

    fn amend_pace(&self, table: &Table, pace: &mut Pace) {
        if pace.borders == 1 && table.is_denied(FREMEN, Ability::FremenMovement) {
            pace.rule = Rule::KaramaCancelFremenMovement;
        } else if pace.borders == 1 {
            *pace = Pace { borders: 2, rule: Rule::FremenMovement, aid: Some(Ability::FremenMovement), unaided: 1 };
        }
    }

    fn amend_worth(&self, battle: &Battle, worth: &mut Worth) {
        worth.elites_double = !battle.is_cancelled(Ability::Fedaykin);
        worth.elite_rule = Some(if worth.elites_double { Rule::FremenFedaykin } else { Rule::KaramaCancelFedaykin });
        worth.needs_support = battle.is_cancelled(Ability::FreeSupport);
        worth.support_rule =
            Some(if worth.needs_support { Rule::KaramaCancelFreeSupport } else { Rule::FremenFreeSupport });
    }
}

fn declare_strengths(table: &mut Table) {
    let Some(battle) = advanced_battle(table, FREMEN) else { return };
    table.declare(Ability::FreeSupport, FREMEN, FremenStep::Strength(Ability::FreeSupport));
    if table.board.forces_in(FREMEN, battle.front).elite > 0 {
        table.declare(Ability::Fedaykin, FREMEN, FremenStep::Strength(Ability::Fedaykin));
    }
}

fn test_special_victory(table: &mut Table) {
    let in_sietches =
        (table.occupants(Territory::SietchTabr) | table.occupants(Territory::HabbanyaSietch)).without(FREMEN);
    let at_tueks = table.occupants(Territory::TueksSietch);
    let great_houses = [Faction::Atreides, Faction::Harkonnen, Faction::Emperor].into_iter().collect();
    if !in_sietches.is_empty() || at_tueks.meets(great_houses) {
        table.apply(Rule::FremenSpecialVictory);
    } else if at_tueks.contains(Faction::Richese) {
        table.apply(Rule::RicheseFremenVictory);
    } else {
        win(table, FREMEN, Victory::Fremen, Rule::FremenSpecialVictory, Rule::FremenAllyVictory);
        table.assume_if(table.is_seated(Faction::Guild), Question::SpecialVictoryOrder);
    }
}

impl Stage for FremenStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Place => PromptName::Place.of(FREMEN),
            Self::StormLosses if !table.fremen.caught.is_empty() => PromptName::StormLosses.of(FREMEN),
            Self::SendWorm if table.is_advanced() => PromptName::SendWorm.of(FREMEN),
            Self::Ride if !worms::riders(table).is_empty() => PromptName::Ride.of(FREMEN),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Place | Self::Weather(_) | Self::Strength(_) => {}
            Self::Foresight => {
                table.weather.foreseen_by.insert(FREMEN);
                table.apply(Rule::FremenStormForesight);
            }
            Self::StormLosses => {
                for (place, caught) in table.fremen.caught.clone() {
                    lose_to_storm(table, place, caught.cheapest(half(caught)));
                }
            }
            Self::SendWorm => worms::return_to_the_first(table),
            Self::Worm(territory) => worms::surface(table, territory),
            Self::Ride => worms::dismount(table),
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::Weather(place) => {
                table.fremen.caught.retain(|(at, _)| *at != place);
                table.destroy(FREMEN, Set::of(place));
                table.apply(Rule::StormKillsForces);
            }
            Self::Strength(ability) => cancel_in_battle(table, ability),
            Self::Worm(_) => worms::return_to_the_first(table),
            _ => {}
        }
    }
}

fn homes() -> Set<Place> {
    HOMES.into_iter().map(Territory::places).collect()
}

pub(crate) fn place(table: &Table, placed: &Groups) -> Verdict {
    let (rule, start) = (Rule::SetupStageForcesFremen, Rule::FremenStart);
    let mut parts = Vec::new();
    for (location, forces) in placed.iter().filter(|(_, forces)| forces.is_some()) {
        require!(homes().meets(location.places()), rule => start, "{location} is not one of your starting territories");
        groups::require_kinds(table, *forces).map_err(|refusal| refusal.also(rule))?;
        parts.push((groups::place(*location, rule)?, *forces));
    }
    let total: Forces = parts.iter().map(|(_, forces)| *forces).sum();
    require!(total.total() == PLACED, rule => start, "you place exactly {PLACED} forces");
    require!(table.seats[FREMEN].reserves.covers(total), rule => Rule::FremenFedaykin, "your reserves are {}", table.seats[FREMEN].reserves);
    accept(move |table| {
        table.close_prompt();
        parts.into_iter().for_each(|(place, forces)| table.shift(FREMEN, forces, Spot::Reserves, Spot::Map(place)));
        table.apply_all([rule, start]);
        table.apply_if(table.is_advanced(), Rule::FremenFedaykin);
    })
}

pub(crate) fn placements(table: &Table) -> Option<Choice> {
    Action::Place(Groups::new()).over(Range::Spread {
        places: homes(),
        pool: table.seats[FREMEN].reserves,
        total: PLACED,
    })
}

fn half(caught: Forces) -> u8 {
    caught.total().div_ceil(2)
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

pub(crate) fn take_losses(table: &Table, named: &Groups) -> Verdict {
    let (rule, mut parts) = (loss_rule(table), Vec::new());
    for (location, lost) in named {
        let mut meant = table.fremen.caught.iter().filter(|(place, _)| location.places().contains(*place));
        let (Some((place, caught)), None) = (meant.next(), meant.next()) else {
            return Err(rule.refuses(format!("{location} is not one place where the storm has caught you")));
        };
        require!(parts.iter().all(|(taken, _)| taken != place), rule, "{place} is named twice");
        require!(
            caught.covers(*lost) && lost.total() == half(*caught),
            rule,
            "you lose {} of the {caught} in {place}",
            half(*caught)
        );
        parts.push((*place, *lost));
    }
    require!(!parts.is_empty(), rule, "name the forces that you lose");
    accept(move |table| parts.into_iter().for_each(|(place, lost)| lose_to_storm(table, place, lost)))
}

pub(crate) fn loss_choices(table: &Table) -> Vec<Choice> {
    let spread = |(place, caught): &(Place, Forces)| Range::Spread {
        places: Set::of(*place),
        pool: *caught,
        total: half(*caught),
    };
    table.fremen.caught.iter().filter_map(|caught| Action::TakeLosses(Groups::new()).over(spread(caught))).collect()
}
