//! The Fremen: their start, their landings and their pace, the Fedaykin and their victory.

mod abilities;
mod favours;
mod storm;
pub(crate) mod types;
pub(crate) mod worms;

use types::FremenStep;

use crate::phases::groups;
use crate::prelude::*;

const FREMEN: Faction = Faction::Fremen;
const FREE_REVIVAL: u8 = 3;
const PLACED: u8 = 10;
const HOMES: [Territory; 3] = [Territory::FalseWallSouth, Territory::FalseWallWest, Territory::SietchTabr];

const SHEET: Sheet = Sheet {
    elites: Some((3, Rule::FremenFedaykin)),
    revival_rule: Rule::FremenRevival,
    ..Sheet::common(3, FREE_REVIVAL, Rule::FremenStart, Rule::FremenLeaders)
};

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Faction(FREMEN, SHEET), cards: &[], abilities: abilities::ABILITIES, attach };

fn attach(hooks: &mut Hooks) {
    hooks.at.placement.add(20, |table| next!(table, FremenStep::Place));
    hooks.secrets.view_rules.add(|sight, rules| {
        rules.add(&[(sight.table.prompt == PromptName::Place.of(FREMEN), "prompt", Rule::SetupStageForcesFremen)]);
    });

    hooks.amend.shipment.add(10, land_from_the_desert);
    hooks.at.shipped_on_planet.add(20, |table, shipper| {
        if shipper == FREMEN {
            table.record_karama_immunity(FREMEN, Rule::KaramaImmuneAdvantages);
        }
    });
    hooks.amend.movement.add(10, walk_two_territories);
    hooks.at.moved.add(20, |table, mover| {
        if mover == FREMEN {
            table.seats[FREMEN].turn.denied.remove(Ability::FremenMovement);
        }
    });

    hooks.at.strengths.add(30, declare_strengths);
    hooks.amend.army.add(20, count_strengths);

    hooks.at.last_turn_unwon.add(10, test_special_victory);
    hooks.at.no_special_victory.add(10, |table| {
        if table.result.is_none() {
            win_by_default(table);
        }
    });

    storm::attach(hooks);
    worms::attach(hooks);
    favours::attach(hooks);
}

fn land_from_the_desert(table: &Table, terms: &mut ShipmentTerms) {
    let Some(to) = terms.to.filter(|_| terms.shipper == FREMEN && !terms.from_map) else { return };
    terms.off_planet = false;
    if !Place::near_the_great_flat().contains(to) {
        terms.forbidden = Some(Rule::FremenShipment.refuses("you land at most two territories from the Great Flat"));
        return;
    }
    terms.free = true;
    terms.rules.extend([Rule::FremenShipment, Rule::GamePrecedence]);
    if table.is_advanced() && table.in_storm().contains(to) {
        terms.may_enter_storm = !table.is_denied(FREMEN, Ability::StormLosses);
        terms.rules.push(if terms.may_enter_storm { Rule::FremenShipIntoStorm } else { Rule::KaramaCancelStormLosses });
        terms.needs.push((Ability::StormLosses, FREMEN));
    }
}

fn walk_two_territories(table: &Table, terms: &mut MoveTerms) {
    if terms.mover != FREMEN || terms.borders != 1 {
        return;
    }
    if table.is_denied(FREMEN, Ability::FremenMovement) {
        terms.rule = Rule::KaramaCancelFremenMovement;
    } else {
        (terms.borders, terms.rule, terms.aid) = (2, Rule::FremenMovement, Some((Ability::FremenMovement, 1)));
    }
}

fn count_strengths(table: &Table, battle: &Battle, army: &mut Army) {
    if army.faction != FREMEN || !table.is_advanced() {
        return;
    }
    army.elites_double = !battle.is_cancelled(Ability::Fedaykin);
    army.elite_rule = Some(if army.elites_double { Rule::FremenFedaykin } else { Rule::KaramaCancelFedaykin });
    army.needs_support = battle.is_cancelled(Ability::FreeSupport);
    army.support_rule = Some(if army.needs_support { Rule::KaramaCancelFreeSupport } else { Rule::FremenFreeSupport });
}

fn declare_strengths(table: &mut Table) {
    let Some(front) = table.advanced_battle_of(FREMEN).map(|battle| battle.front) else { return };
    table.declare(Ability::FreeSupport, FREMEN, FremenStep::Strength(Ability::FreeSupport));
    if table.board.forces_in(FREMEN, front).elite > 0 {
        table.declare(Ability::Fedaykin, FREMEN, FremenStep::Strength(Ability::Fedaykin));
    }
}

fn test_special_victory(table: &mut Table) {
    let in_sietches =
        (table.occupants(Territory::SietchTabr) | table.occupants(Territory::HabbanyaSietch)).without(FREMEN);
    let at_tueks = table.occupants(Territory::TueksSietch);
    let great_houses = [Faction::Atreides, Faction::Harkonnen, Faction::Emperor].into_iter().collect();
    let guild_is_a_rival = table.is_seated(Faction::Guild) && !table.allies(FREMEN).contains(Faction::Guild);
    if !in_sietches.is_empty() || at_tueks.meets(great_houses) {
        table.apply(Rule::FremenSpecialVictory);
    } else if at_tueks.contains(Faction::Richese) && richese_denies_the_victory(table) {
        table.apply(Rule::RicheseFremenVictory);
        table.assume_if(!table.is_advanced(), Question::RicheseTueksInBasic);
    } else if guild_is_a_rival && table.ruling::<SpecialVictoryOrder>() == SpecialVictoryOrder::GuildFirst {
        table.assume(Question::SpecialVictoryOrder);
    } else {
        table.win(FREMEN, Victory::Fremen, Rule::FremenSpecialVictory, Rule::FremenAllyVictory);
        table.assume_if(guild_is_a_rival, Question::SpecialVictoryOrder);
        table.assume_if(at_tueks.contains(Faction::Richese), Question::RicheseTueksInBasic);
    }
}

fn win_by_default(table: &mut Table) {
    table.win(FREMEN, Victory::Default, Rule::VictoryDefaultFremen, Rule::VictoryDefaultFremen);
    if !table.allies(FREMEN).is_empty() {
        table.assume(Question::DefaultVictoryAllies);
        match table.ruling() {
            DefaultVictoryAllies::AlliesShare | DefaultVictoryAllies::StormOrderTiebreak => {}
            DefaultVictoryAllies::IndividualsOnly => table.result = Some((Victory::Default, Set::of(FREMEN))),
        }
    }
}

/// Whether Richese in Tuek's Sietch counts as a great house there does.
fn richese_denies_the_victory(table: &Table) -> bool {
    table.is_advanced()
        || match table.ruling() {
            RicheseTueksInBasic::BothGames => true,
            RicheseTueksInBasic::AdvancedOnly => false,
        }
}

impl StepRules for FremenStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Place => PromptName::Place.of(FREMEN),
            Self::StormLosses if !table.fremen.caught.is_empty() => PromptName::StormLosses.of(FREMEN),
            Self::SendWorm if table.is_advanced() => PromptName::SendWorm.of(FREMEN),
            Self::Ride if !worms::riders(table).is_empty() => PromptName::Ride.of(FREMEN),
            _ => None,
        }
    }

    fn judge(self, table: &Table, _: Faction, action: &Action) -> Option<Verdict> {
        match action {
            Action::Place(placed) => Some(place(table, placed)),
            Action::TakeLosses(lost) => Some(storm::take_losses(table, lost)),
            _ => None,
        }
    }

    fn options(self, table: &Table, _: Faction, verb: Verb) -> Option<Vec<Choice>> {
        match verb {
            Verb::Place => Some(Vec::from_iter(placements(table))),
            Verb::TakeLosses => Some(storm::loss_choices(table)),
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
            Self::StormLosses => storm::take_least_losses(table),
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
            Self::Strength(ability) => table.cancel_in_battle(ability),
            Self::Worm(_) => worms::return_to_the_first(table),
            _ => {}
        }
    }
}

fn homes() -> Set<Place> {
    HOMES.into_iter().map(Territory::places).collect()
}

fn place(table: &Table, placed: &Groups) -> Verdict {
    let (rule, start) = (Rule::SetupStageForcesFremen, Rule::FremenStart);
    let mut parts = Vec::new();
    for (location, forces) in placed.iter().filter(|(_, forces)| forces.is_some()) {
        require!(homes().meets(location.places()), rule => start, "{location} is not one of your starting territories");
        groups::require_kinds(table, FREMEN, *forces).map_err(|refusal| refusal.also(rule))?;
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

fn placements(table: &Table) -> Option<Choice> {
    Action::Place(Groups::new()).with_range(Range::Spread {
        places: homes(),
        pool: table.seats[FREMEN].reserves,
        total: PLACED,
    })
}
