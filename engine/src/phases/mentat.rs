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

/// How many strongholds an alliance, or a lone faction, occupies with no other side in them.
fn strongholds_held(table: &mut Table, side: Set<Faction>) -> u8 {
    let (strongholds, mut held) = (table.map().strongholds, 0);
    for faction in side {
        notify::forces_counted(table, faction, strongholds.places(), Benefit::Control);
    }
    for stronghold in strongholds {
        let occupants = table.occupants(stronghold);
        if occupants.meets(side) {
            let contested = !(occupants - side).is_empty();
            held += u8::from(!contested);
            table.apply_if(contested, Rule::VictoryContested);
        }
    }
    held
}

/// Each alliance and each unallied faction, with its strongholds.
fn standings(table: &mut Table) -> Vec<(Set<Faction>, u8)> {
    let heads = table.factions().such_that(|faction| table.alliance(faction).first() == Some(faction));
    heads.iter().map(|head| (table.alliance(head), strongholds_held(table, table.alliance(head)))).collect()
}

fn test_victory(table: &mut Table) {
    let players = table.factions().len();
    let mut winners = Set::EMPTY;
    for (side, held) in standings(table).into_iter().filter(|(_, held)| *held >= 2) {
        let allied = side.len() > 1;
        let target = match (allied, players) {
            (true, _) => table.agreed.alliances.strongholds,
            (false, 2) => 4,
            (false, _) => 3,
        };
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
            winners |= side;
        }
    }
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

fn most_strongholds(table: &mut Table) {
    let standings = standings(table);
    let most = standings.iter().map(|(_, held)| *held).max();
    let winners = standings.iter().filter(|(_, held)| Some(*held) == most).map(|(side, _)| *side).collect();
    table.result = Some((Victory::Default, winners));
    table.apply(Rule::VictoryDefaultMostStrongholds);
    table.assume_if(standings.iter().any(|(side, _)| side.len() > 1), Question::DefaultVictoryAllies);
}
