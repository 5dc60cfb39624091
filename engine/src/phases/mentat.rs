//! The Mentat Pause: bribes are collected, and the game is won or goes on.

use crate::prelude::*;

pub(super) fn collect_bribes(table: &mut Table) {
    for faction in table.factions() {
        let bribes = table.seats[faction].bribes;
        if bribes.is_some() {
            table.pay(PaymentPurpose::BribeCollection, Purse::InFrontOf(faction), faction, bribes);
            table.apply_all([Rule::MentatCollectBribes, Rule::BribesEscrow]);
        }
    }
}

impl StepRules for MentatStep {
    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Victory => test_victory(table),
            Self::DefaultVictory if table.result.is_none() => most_strongholds(table),
            Self::DefaultVictory => {}
            Self::NextTurn if table.result.is_some() => {
                table.phase = Phase::GameOver;
                table.apply(Rule::GameLength);
            }
            Self::NextTurn => {
                table.turn = table.turn.saturating_add(1);
                table.factions().iter().for_each(|faction| table.seats[faction].turn = ThisTurn::default());
                table.battle = None;
                table.apply(Rule::MentatNextTurn);
                next!(table, Moment::TurnOpens, TurnStep::Begin(Phase::Storm));
            }
        }
        Some(())
    }
}

/// How many strongholds these factions occupy with nobody but their allies in them.
fn strongholds_held(table: &mut Table, side: Set<Faction>) -> u8 {
    let (strongholds, mut held) = (table.map().strongholds, 0);
    let friends: Set<Faction> = side.iter().map(|faction| table.alliance(faction)).collect();
    for faction in side {
        notify::forces_counted(table, faction, strongholds.places(), Benefit::Control);
    }
    for stronghold in strongholds {
        let occupants = table.occupants(stronghold);
        if occupants.meets(side) {
            let contested = !(occupants - friends).is_empty();
            held += u8::from(!contested);
            table.apply_if(contested, Rule::VictoryContested);
        }
    }
    amend::strongholds_held(table, side, &mut held);
    held
}

/// Each alliance and each unallied faction, with its strongholds.
fn standings(table: &mut Table) -> Vec<(Set<Faction>, u8)> {
    let heads = table.factions().such_that(|faction| table.alliance(faction).first() == Some(faction));
    heads.iter().map(|head| (table.alliance(head), strongholds_held(table, table.alliance(head)))).collect()
}

/// How many strongholds a faction without an ally needs, when it has `held`.
fn lone_target(table: &mut Table, held: u8) -> u8 {
    let mut target = if table.factions().len() == 2 { 4 } else { 3 };
    if held >= 3 {
        amend::lone_target(table, &mut target);
    }
    target
}

fn test_victory(table: &mut Table) {
    let players = table.factions().len();
    let mut victors = Vec::new();
    for (side, held) in standings(table).into_iter().filter(|(_, held)| *held >= 2) {
        let allied = side.len() > 1;
        let target = if allied { table.agreed.alliances.strongholds } else { lone_target(table, held) };
        table.apply_all([
            Rule::BoardStrongholds,
            Rule::BoardOccupy,
            if allied { Rule::VictoryAlliance } else { Rule::VictorySolo },
        ]);
        if held >= 3 {
            table.apply_if(players == 2, Rule::PlayersTwo);
            table.apply_if(players == 3, Rule::PlayersThree);
            table.apply_if(allied && held < target, Rule::VictoryAlliedThree);
            table.apply_if(allied && table.agreed.alliances != Alliances::default(), Rule::AllianceVariants);
        }
        if held >= target {
            victors.push((side, held));
        }
    }
    if victors.len() > 1 {
        amend::victors(table, &mut victors);
        table.apply_if(victors.len() > 1, Rule::VictorySimultaneous);
    }
    let winners: Set<Faction> = victors.into_iter().map(|(side, _)| side).collect();
    table.apply(Rule::VictoryTiming);
    next!(table, MentatStep::NextTurn);
    table.apply_if(table.turn >= table.agreed.turns, Rule::VictoryLastTurnOrder);
    if !winners.is_empty() {
        table.result = Some((Victory::Strongholds, winners));
        next!(table, Moment::StrongholdsWon);
    } else if table.turn >= table.agreed.turns {
        next!(table, Moment::LastTurnUnwon, Moment::NoSpecialVictory, MentatStep::DefaultVictory, Moment::WonOtherwise);
    }
}

/// The sides with the most strongholds.
fn leading(standings: &[(Set<Faction>, u8)]) -> Set<Faction> {
    let most = standings.iter().map(|(_, held)| *held).max();
    standings.iter().filter(|(_, held)| Some(*held) == most).map(|(side, _)| *side).collect()
}

fn most_strongholds(table: &mut Table) {
    let standings = standings(table);
    let has_alliances = standings.iter().any(|(side, _)| side.len() > 1);
    let mut winners = leading(&standings);
    if has_alliances || winners.len() > 1 {
        winners = match table.ruling() {
            DefaultVictoryAllies::AlliesShare => winners,
            DefaultVictoryAllies::IndividualsOnly => {
                let singly = table.factions().iter().map(Set::of).map(|side| (side, strongholds_held(table, side)));
                leading(&Vec::from_iter(singly))
            }
            DefaultVictoryAllies::StormOrderTiebreak => {
                let earliest = table.order.each().find(|faction| winners.contains(*faction));
                earliest.map_or(winners, |faction| table.alliance(faction))
            }
        };
    }
    table.result = Some((Victory::Default, winners));
    table.apply(Rule::VictoryDefaultMostStrongholds);
    table.assume_if(has_alliances, Question::DefaultVictoryAllies);
}
