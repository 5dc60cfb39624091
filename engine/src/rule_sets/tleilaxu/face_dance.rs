//! Revealing the leader who has won a battle as a Face Dancer, and what then becomes of the winner's forces.

use super::types::{FaceDance, TleilaxuStep};
use super::{TLEILAXU, face_dancers};
use crate::phases::{battle, groups};
use crate::prelude::*;

const REPLACE: Rule = Rule::FaceDancersReplace;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.battle_chosen.add(40, |table| {
        let Some(battle) = &table.battle else { return };
        let occupied: Set<Place> = battle.factions.iter().map(|faction| table.board.presence(*faction)).collect();
        table.tleilaxu.battlefield = occupied & battle.front;
    });
    hooks.at.battle_over.add(20, |table| match winning_side(table) {
        Some(_) => next!(table, TleilaxuStep::FaceDance),
        None => table.apply(Rule::FaceDancersWinnerOnly),
    });
    hooks
        .refuse
        .immunity
        .add(|table, _| table.is_asking(PromptName::FaceDance).then_some(Rule::TleilaxuKaramaFaceDancers));
    hooks.refuse.clauses.add(100, |table, _, action, refusal| {
        let is_too_late = action.verb() == Verb::JuiceOfSapho && table.is_asking(PromptName::FaceDance);
        refusal.also_if(is_too_late, Rule::FaceDancersWinStands)
    });
    hooks.secrets.view_rules.add(|sight, rules| {
        rules.add(&[(sight.table.is_asking(PromptName::FaceDance), "prompt", Rule::FaceDancersWinnerOnly)]);
    });
}

/// The battle just fought, its winner and the card that names the winning leader, if another faction won with one.
fn winning_side(table: &Table) -> Option<(&Battle, Faction, Leader)> {
    let battle = table.battle.as_ref()?;
    let winner = battle.notes.winner.filter(|winner| *winner != TLEILAXU)?;
    Some((battle, winner, battle[winner].traitor_card()?))
}

/// Whether the winner's forces go home from beyond the storm too, and the Tleilaxu's cannot come out of it.
fn takes_the_whole_territory(table: &Table) -> bool {
    match table.ruling() {
        FaceDancersAndStorm::BattleGroupFromAnywhere => false,
        FaceDancersAndStorm::WholeTerritoryNotFromStorm => true,
    }
}

/// The places from which the winner's forces go home.
fn vacated(table: &Table, battle: &Battle, winner: Faction) -> Set<Place> {
    let held = table.board.presence(winner) & battle.territory.places();
    if (held - battle.front).is_empty() || takes_the_whole_territory(table) { held } else { held & battle.front }
}

/// Whether an ally of theirs will still have fighters in the territory once the winner's have gone home.
fn is_held_by_an_ally(table: &Table, battle: &Battle, winner: Faction) -> bool {
    table.allies(TLEILAXU).iter().any(|ally| {
        let gone = if ally == winner { vacated(table, battle, winner) } else { Set::EMPTY };
        (table.board.fighters(ally) - gone).meets(battle.territory.places())
    })
}

pub(crate) const FACE_DANCE: VerbRules<FaceDance> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            let is_to_come = table.steps.contains(&Moment::BattleOver.into());
            vec![
                (true, Rule::FaceDancersReveal),
                (true, Rule::FaceDancersWinnerOnly),
                (is_to_come, Rule::FaceDancersWinStands),
            ]
        }),
        Why::Only(
            "a Face Dancer is revealed last in a battle that another faction has won with a leader or a Cheap Hero",
        ),
    ),
    judge: |table, _, dance| face_dance(table, dance),
    options: Choices::Examples(|table, _| choices(table).unwrap_or_default()),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn require_the_card(table: &Table, battle: &Battle, winner: Faction, card: Leader) -> Checked {
    let held = table.seats[TLEILAXU].face_dancers;
    if held.contains(card) {
        return Ok(());
    }
    let names_the_loser = battle[battle.opponent(winner)].traitor_card().is_some_and(|loser| held.contains(loser));
    Err((Rule::FaceDancersReveal.refuses(format!("{} is not an unrevealed Face Dancer of yours", card.name())))
        .also_if(names_the_loser, Rule::FaceDancersWinnerOnly)
        .also_if(table.tleilaxu.revealed.contains(card), Rule::FaceDancersRevealedStay)
        .also_if(card == Leader::CheapHero || held.contains(Leader::CheapHero), Rule::CheapHeroTraitorFaceDancer))
}

/// Forces that take the winner's place.
struct Replacements {
    from_reserves: Forces,
    from_the_board: Vec<(Place, Forces)>,
    to: Place,
}

/// Checks the forces that are to take the winner's place. `None` if there are none.
fn replacements(table: &Table, battle: &Battle, winner: Faction, dance: &FaceDance) -> Checked<Option<Replacements>> {
    let (reserves, from_reserves) = (table.seats[TLEILAXU].reserves, dance.forces);
    require!(reserves.covers(from_reserves), REPLACE => Rule::ComponentsForces, "your reserves are {reserves}");
    let from_the_board = groups::locate(table, TLEILAXU, &dance.from, Place::ANYWHERE, REPLACE)?;
    let count = (from_reserves + from_the_board.iter().map(|(_, forces)| *forces).sum()).total();
    let sectors = dance.to.map_or(table.tleilaxu.battlefield, |to| to.places() & battle.front);
    require!(!sectors.is_empty(), REPLACE, "the battle was not fought there");
    if count == 0 {
        return Ok(None);
    }
    let most = table.board.forces_in(winner, vacated(table, battle, winner)).total();
    require!(count <= most, REPLACE, "only {most} of the winner's forces go home");
    require!(!is_held_by_an_ally(table, battle, winner), Rule::FaceDancersNotWithAlly, "your ally has fighters there");
    let leaves_the_storm = from_the_board.iter().any(|(place, _)| table.in_storm().contains(*place));
    require!(!(leaves_the_storm && takes_the_whole_territory(table)), REPLACE, "those forces are in the storm");
    let to = sectors.only().or((sectors & table.tleilaxu.battlefield).only());
    let to = to.ok_or_else(|| REPLACE.refuses("the battle spanned several sectors: name one with `to`"))?;
    Ok(Some(Replacements { from_reserves, from_the_board, to }))
}

fn face_dance(table: &Table, dance: &FaceDance) -> Verdict {
    let (battle, winner, card) =
        winning_side(table).ok_or_else(|| Rule::FaceDancersWinnerOnly.refuses("nobody has won"))?;
    require_the_card(table, battle, winner, card)?;
    let replacements = replacements(table, battle, winner, dance)?;
    let (side, vacated) = (battle[winner], vacated(table, battle, winner));
    let is_there = |ally| table.board.presence(ally).meets(battle.territory.places());
    let is_with_an_ally = table.allies(TLEILAXU).iter().any(is_there);
    accept(move |table| {
        table.close_prompt();
        table.apply_all([Rule::FaceDancersReveal, Rule::FaceDancersWinnerOnly, Rule::FaceDancersWinStands]);
        let battles_before = battle::battles_left(table);
        kill_the_leader(table, &side);
        table.expose(winner, vacated);
        for place in vacated {
            table.shift(winner, table.board.forces[winner][place], Spot::Map(place), Spot::Reserves);
        }
        table.apply_all([Rule::FaceDancersForcesGoHome, REPLACE]);
        table.apply_if(is_with_an_ally || table.are_allied(TLEILAXU, winner), Rule::FaceDancersNotWithAlly);
        if let Some(replacements) = replacements {
            land(table, replacements);
        }
        table.apply_if(battle::battles_left(table) != battles_before, Rule::FaceDancersLaterBattles);
        battle::admit_new_battles(table);
        face_dancers::reveal(table, card);
        table.note_immunity(Rule::TleilaxuKaramaFaceDancers);
    })
}

fn kill_the_leader(table: &mut Table, side: &Side) {
    table.apply_if(side.plan().kwisatz_haderach, Rule::FaceDancersKwisatzHaderach);
    let Some(leader) = side.leader() else { return table.apply(Rule::CheapHeroTraitorFaceDancer) };
    table.apply(Rule::FaceDancersLeaderDies);
    if !side.killed && !table.leaders.dead.contains(leader) {
        table.kill_leader(leader);
        notify::leaders_killed(table);
    }
}

fn land(table: &mut Table, Replacements { from_reserves, from_the_board, to }: Replacements) {
    table.shift(TLEILAXU, from_reserves, Spot::Reserves, Spot::Map(to));
    for (place, forces) in from_the_board {
        table.shift(TLEILAXU, forces, Spot::Map(place), Spot::Map(to));
    }
    table.apply(Rule::FaceDancersNotAShipment);
}

/// A reveal with no forces, one with any number from reserves, and one with each group on the board.
fn choices(table: &Table) -> Option<Vec<Choice>> {
    let (battle, winner, _) = winning_side(table)?;
    let (limit, to) = (table.board.forces_in(winner, vacated(table, battle, winner)).total(), Range::To(battle.front));
    let from_reserves =
        Action::FaceDance(FaceDance::new()).with_range(Range::Forces { pool: table.seats[TLEILAXU].reserves, limit });
    let groups = &table.board.forces[TLEILAXU];
    let from_the_board = groups.places().iter().map(|place| {
        let from = Groups::from([(place.into(), groups[place].cheapest(limit))]);
        Choice::from(Action::FaceDance(FaceDance { from, ..FaceDance::new() }))
    });
    let with_forces = from_reserves.into_iter().chain(from_the_board).filter(|_| limit > 0);
    let landed = with_forces.filter_map(|choice| choice.with_range(to.clone()));
    Some([Action::FaceDance(FaceDance::new()).into()].into_iter().chain(landed).collect())
}
