//! The counts of the pieces that any game may have.

use std::collections::BTreeMap;

use dune_engine::{Card, Faction, Forces, Game, Leader, Location, Mode, Phase, Place, PromptName, Set, forms::Named};

use super::{
    super::{beginning::Beginning, goal::Goal, looking::seat, want::Want},
    proof::{Proof, tally, traitor_cards},
};
use crate::{explore::bots::least_input, input::text::counted};

pub fn disproof(beginning: &Beginning, goal: &Goal) -> Option<Proof> {
    let game = &beginning.game;
    let factions = || game.factions().iter();
    (turn_that_cannot_come(beginning, goal).or_else(|| two_values(goal)))
        .or_else(|| Card::ALL.iter().find_map(|card| too_many_copies(game, goal, *card)))
        .or_else(|| factions().find_map(|faction| too_many_forces(game, goal, faction)))
        .or_else(|| factions().find_map(|faction| too_many_cards(beginning, goal, faction)))
        .or_else(|| Leader::ALL.iter().find_map(|leader| leader_twice(game, goal, *leader)))
        .or_else(|| behind_a_shield(goal).or_else(|| dealt_to_another(beginning, goal)))
        .or_else(|| wrong_number_of_traitors(game, goal))
        .or_else(|| prompt_of_the_absent(game, goal))
        .or_else(|| too_many_allies(beginning, goal))
}

fn turn_that_cannot_come(beginning: &Beginning, goal: &Goal) -> Option<Proof> {
    let (game, turns) = (&beginning.game, beginning.start.turns);
    let (turn, phase) = (goal.turn().unwrap_or(turns), goal.until.phase.unwrap_or(Phase::GameOver));
    let why = if turn > turns {
        format!("the game has {}", counted(turns.into(), "turn"))
    } else if goal
        .until
        .turn
        .is_some_and(|turn| goal.wants.iter().any(|it| matches!(it, Want::Turn(other) if *other != turn)))
    {
        format!("`until` names turn {turn}")
    } else if (turn, phase) < (game.turn(), game.phase()) || (phase.is_setup() && game.turn() > 0) {
        format!("the game is in turn {}, at {}, already", game.turn(), game.phase())
    } else if goal.turn().is_some() && goal.until.phase.is_some() && phase.is_setup() != (turn == 0) {
        "set-up is turn 0, and the nine phases begin with turn 1".into()
    } else {
        return None;
    };
    Some(Proof { values: tally(goal, |want| usize::from(matches!(want, Want::Turn(_)))).0, why })
}

/// One path with two values, neither of them hidden. Only where all who see a value see the same.
fn two_values(goal: &Goal) -> Option<Proof> {
    let mut first_at = BTreeMap::new();
    let plain = (0..goal.wants.len()).filter(|index| {
        matches!(
            goal.wants[*index],
            Want::Spice(..)
                | Want::Hand(..)
                | Want::HandSize(..)
                | Want::ForcesAt(..)
                | Want::Storm(_)
                | Want::Reserves(..)
                | Want::Tanks(..)
                | Want::SpiceAt(..)
                | Want::TechTokens(..)
                | Want::TechIncome(_)
        )
    });
    plain.into_iter().find_map(|index| {
        let first = *first_at.entry(&goal.expected[index].path).or_insert(index);
        let why = || "all who see that value see the same".to_owned();
        (goal.wants[first] != goal.wants[index]).then(|| Proof { values: vec![first, index], why: why() })
    })
}

fn too_many_copies(game: &Game, goal: &Goal, card: Card) -> Option<Proof> {
    let has_whole_pile = goal.wants.iter().any(|want| matches!(want, Want::Discards(_)));
    let (values, needed) = tally(goal, |want| match want {
        Want::Hand(_, cards) | Want::Cache(_, cards) | Want::CardChoices(_, cards) | Want::Discards(cards) => {
            cards.iter().filter(|it| **it == card).count()
        }
        Want::TopDiscard(top) => usize::from(*top == card && !has_whole_pile),
        _ => 0,
    });
    let has = match game.copies(card) {
        copies if needed <= copies => return None,
        0 => format!("this game has no {}", card.name()),
        1 => format!("there is one {}, and they need {needed}", card.name()),
        copies => format!("there are {copies} copies of {}, and they need {needed}", card.name()),
    };
    Some(Proof { values, why: has })
}

fn too_many_forces(game: &Game, goal: &Goal, faction: Faction) -> Option<Proof> {
    type Count = fn(Forces) -> usize;
    // A territory sums its sectors, so a sector of a territory that is named too is not counted again.
    let is_within_another = |places: Set<Place>| {
        let holds_it = |other: Set<Place>| other != places && (places - other).is_empty();
        goal.wants
            .iter()
            .any(|it| matches!(it, Want::ForcesAt(own, other, _) if *own == faction && holds_it(other.places())))
    };
    let is_second_name = |want: &Want| {
        let Want::ForcesAt(_, location @ Location::Place(_), _) = *want else { return false };
        let same = |other: Location| other != location && other.places() == location.places();
        goal.wants.iter().any(|it| matches!(it, Want::ForcesAt(own, other, _) if *own == faction && same(*other)))
    };
    let forces = |want: &Want| match *want {
        Want::ForcesAt(_, location, _) if is_within_another(location.places()) || is_second_name(want) => {
            Forces::default()
        }
        Want::ForcesAt(own, _, forces) | Want::Reserves(own, forces) | Want::Tanks(own, forces) if own == faction => {
            forces
        }
        _ => Forces::default(),
    };
    let kinds: [(&str, Count); 3] = [
        ("force", |forces| usize::from(forces.regular) + usize::from(forces.elite) + usize::from(forces.advisors)),
        ("elite force", |forces| forces.elite.into()),
        ("regular force", |forces| usize::from(forces.regular) + usize::from(forces.advisors)),
    ];
    kinds.into_iter().find_map(|(kind, count)| {
        let ((values, needed), owned) = (tally(goal, |want| count(forces(want))), count(game.army(faction)));
        let why = || format!("`{faction}` has {} in this game, and they need {needed}", counted(owned, kind));
        (needed > owned).then(|| Proof { values, why: why() })
    })
}

fn too_many_cards(beginning: &Beginning, goal: &Goal, faction: Faction) -> Option<Proof> {
    let sizes = goal.wants.iter().enumerate().filter_map(|(index, want)| match want {
        Want::Hand(own, cards) if *own == faction => Some((index, cards.len())),
        Want::HandSize(own, size) if *own == faction => Some((index, *size)),
        _ => None,
    });
    let ((least, fewest), (most, size)) = (sizes.clone().min_by_key(|it| it.1)?, sizes.max_by_key(|it| it.1)?);
    let limit = beginning.game.hand_limit(faction);
    // Until they hand cards back, a special Karama may leave the Harkonnen over their limit.
    let may_exceed = faction == Faction::Harkonnen && beginning.start.game == Mode::Advanced;
    if fewest != size {
        Some(Proof { values: vec![least.min(most), least.max(most)], why: "a hand has one size".into() })
    } else if size > limit && !may_exceed {
        Some(Proof { values: vec![most], why: format!("`{faction}` may keep {} at most", counted(limit, "card")) })
    } else {
        None
    }
}

fn leader_twice(game: &Game, goal: &Goal, leader: Leader) -> Option<Proof> {
    let name = leader.name();
    let is_dead = goal.wants.iter().any(|want| matches!(want, Want::DeadLeaders(_, dead) if dead.contains(leader)));
    let (discs, places) = tally(goal, |want| match want {
        Want::Leaders(_, all) | Want::DeadLeaders(_, all) | Want::Captives(_, all) | Want::Gholas(_, all) => {
            usize::from(all.contains(leader))
        }
        Want::FaceDownLeaders(_, all) => usize::from(all.contains(leader) && !is_dead),
        _ => 0,
    });
    let (cards, holders) = traitor_cards(goal, leader);
    let (strangers, _) = tally(goal, |want| {
        usize::from(
            matches!(want, Want::Leaders(own, all) | Want::DeadLeaders(own, all) if all.contains(leader) && *own != leader.faction()),
        )
    });
    let is_in_the_game = game.leaders_owned(leader.faction()).contains(leader);
    let (values, why) = if !is_in_the_game && places + holders > 0 {
        ([discs, cards].concat(), format!("{name} is not in this game"))
    } else if !strangers.is_empty() {
        (strangers, format!("{name} is a leader of `{}`", leader.faction()))
    } else if places > 1 {
        let is_a_ghola = discs.iter().any(|index| matches!(goal.wants[*index], Want::Gholas(..)));
        let last = if is_a_ghola { ", a captive or a ghola" } else { " or a captive" };
        (discs, format!("there is one {name}, who is alive, dead{last}"))
    } else if holders > 1 {
        (cards, format!("there is one traitor card for {name}"))
    } else {
        return None;
    };
    Some(Proof { values, why })
}

fn too_many_allies(beginning: &Beginning, goal: &Goal) -> Option<Proof> {
    let most = usize::from(beginning.start.alliances.members?);
    beginning.game.factions().iter().find_map(|faction| {
        let members = |want: &Want| match *want {
            Want::Allies(own, allies) if !allies.is_empty() && (own == faction || allies.contains(faction)) => {
                allies.iter().chain([own]).collect()
            }
            _ => Set::default(),
        };
        let needed = goal.wants.iter().map(members).collect::<Set<Faction>>().len();
        let why = format!("an alliance has {} at most, and they need {needed}", counted(most, "member"));
        (needed > most).then(|| Proof { values: tally(goal, |want| members(want).len()).0, why })
    })
}

/// How many traitors a faction keeps is the same in every game, so it is counted in one.
fn wrong_number_of_traitors(game: &Game, goal: &Goal) -> Option<Proof> {
    let mut game = game.clone();
    while let Some(prompt) = game.prompt().filter(|_| game.phase().is_setup()) {
        least_input(&game, prompt)?.on(&mut game).ok()?;
    }
    goal.wants.iter().enumerate().find_map(|(index, want)| {
        let Want::Traitors(faction, wanted) = *want else { return None };
        let kept = seat(&game, faction)?.traitors.seen()?.len();
        let why = format!("`{faction}` keeps {}, and a list is compared whole", counted(kept, "traitor card"));
        (!wanted.is_empty() && wanted.len() != kept).then(|| Proof { values: vec![index], why })
    })
}

/// A value that only its owner ever sees, asked for in another view.
fn behind_a_shield(goal: &Goal) -> Option<Proof> {
    goal.wants.iter().enumerate().find_map(|(index, want)| {
        let (Want::Spice(owner, _)
        | Want::Hand(owner, _)
        | Want::CardChoices(owner, _)
        | Want::Traitors(owner, _)
        | Want::FaceDancers(owner, _)) = *want
        else {
            return None;
        };
        let why = format!("only `{owner}` sees it: ask for it under `{owner}`");
        (goal.expected[index].viewer != owner.into()).then(|| Proof { values: vec![index], why })
    })
}

/// A traitor card that the scenario's own deal gives to another faction.
fn dealt_to_another(beginning: &Beginning, goal: &Goal) -> Option<Proof> {
    let mut dealt = beginning.scenario.opening.start.deal.traitors.iter();
    dealt.find_map(|(holder, cards)| {
        cards.iter().flatten().find_map(|leader| {
            let is_taken =
                |want: &Want| matches!(want, Want::Traitors(own, all) if own != holder && all.contains(*leader));
            let why = format!("`deal` gives the one traitor card for {} to `{holder}`", leader.name());
            Some(Proof { values: vec![goal.wants.iter().position(is_taken)?], why })
        })
    })
}

/// A prompt that opens only in a game with some faction.
fn prompt_of_the_absent(game: &Game, goal: &Goal) -> Option<Proof> {
    let prompt = goal.until.prompt.or((goal.until.phase == Some(Phase::Prediction)).then_some(PromptName::Predict))?;
    let (Named::Only(faction) | Named::OpponentOf(faction) | Named::AllianceOf(faction) | Named::AllyOf(faction)) =
        prompt.declared().names
    else {
        return None;
    };
    let why = format!("`{prompt}` opens only in a game with `{faction}`");
    (!game.factions().contains(faction)).then(|| Proof { values: Vec::new(), why })
}
