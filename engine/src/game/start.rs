//! From a [`Start`] to a table that is ready for set-up.

use crate::phases::setup;
use crate::prelude::*;

fn ensure(holds: bool, key: &'static str, reason: impl ToString) -> Result<(), StartError> {
    if holds { Ok(()) } else { Err(StartError { key, reason: reason.to_string() }) }
}

/// Checks what the players settled, in a start or in a save.
pub(super) fn check(agreed: &Agreed) -> Result<(), StartError> {
    ensure((2..=6).contains(&agreed.factions.len()), "factions", "a game has two to six factions")?;
    let taken = |circle: &Sector| agreed.factions.iter().any(|faction| agreed.circles[faction] == Some(*circle));
    let each_has_one = Sector::CIRCLES.iter().filter(|circle| taken(circle)).count() == agreed.factions.len();
    ensure(each_has_one, "factions", "each faction needs its own player circle: sector 2, 5, 8, 11, 14 or 17")?;
    ensure(
        (1..=Start::MOST_TURNS).contains(&agreed.turns),
        "turns",
        format_args!("a game has 1 to {} turns", Start::MOST_TURNS),
    )?;
    let Alliances { members, strongholds } = agreed.alliances;
    ensure(matches!(members, None | Some(2 | 3)), "alliances", "an alliance has 2, 3 or any number of members")?;
    ensure(matches!(strongholds, 3 | 4), "alliances", "an alliance needs 3 or 4 strongholds")?;
    ensure(agreed.decks.contains(CardSet::Base), "decks", "every game uses the `base` deck")?;
    let can_be_paired = agreed.factions.len() == 4 || !agreed.modules.contains(Module::DoubleFactions);
    ensure(can_be_paired, "modules", "`double-factions` needs exactly four factions")?;
    let mut answered = Set::<Question>::default();
    for ruling in &agreed.rulings {
        let question = ruling.question();
        ensure(!answered.contains(question), "rulings", format_args!("`{question}` is answered twice"))?;
        answered.insert(question);
        ensure(
            ruling.is_built_for(agreed.mode),
            "rulings",
            format_args!("option `{}` of `{question}` is not built", ruling.name()),
        )?;
    }
    Ok(())
}

fn check_deal(agreed: &Agreed, deal: &Deal) -> Result<(), StartError> {
    for faction in deal.traitors.keys().chain(deal.hands.keys()) {
        ensure(agreed.factions.contains(*faction), "deal", format_args!("{faction} is not in this game"))?;
    }
    for (faction, traitors) in &deal.traitors {
        let may_be_dealt = traitors.is_empty() || faction.sheet().has_no_traitors.is_none();
        ensure(
            may_be_dealt,
            "deal",
            format_args!("{faction} is dealt no traitor cards: name its cards under `face-dancers`"),
        )?;
        ensure(
            traitors.len() <= setup::TRAITORS_DEALT,
            "deal",
            format_args!("{faction} is dealt only four traitor cards"),
        )?;
    }
    for (faction, hand) in &deal.hands {
        let dealt = faction.sheet().starting_cards;
        ensure(hand.len() <= dealt, "deal", format_args!("{faction} starts with a hand of {dealt}"))?;
    }
    ensure(deal.storm.iter().flatten().all(|card| (1..=6).contains(card)), "deal", "a storm card is from 1 to 6")
}

impl Start {
    /// The sets in the treachery deck: those that `decks` names, or else the base set and those of the seated factions.
    pub fn decks_in_play(&self) -> Vec<CardSet> {
        let brought: Set<CardSet> = self.factions.iter().map(|(faction, _)| faction.sheet().deck).collect();
        if self.decks.is_empty() { brought.with(CardSet::Base).iter().collect() } else { self.decks.clone() }
    }
}

pub(super) fn lay_out(start: &Start) -> Result<Table, StartError> {
    let factions: Set<Faction> = start.factions.iter().map(|(faction, _)| *faction).collect();
    ensure(factions.len() == start.factions.len(), "factions", "a faction is seated twice")?;
    let mut circles = PerFaction::default();
    start.factions.iter().for_each(|(faction, circle)| circles[*faction] = Some(*circle));
    let decks = start.decks_in_play().into_iter().collect();
    let Start { game: mode, turns, alliances, .. } = *start;
    let modules = start.modules.iter().copied().collect();
    let agreed = Agreed { mode, factions, circles, turns, alliances, decks, modules, rulings: start.rulings.clone() };
    check(&agreed)?;
    check_deal(&agreed, &start.deal)?;
    let rule_sets = agreed.rule_sets();
    let mut table = Table::new(agreed, rule_sets);
    (table.chance.seed, table.chance.deal) = (start.seed, start.deal.clone());
    setup::begin(&mut table);
    Ok(table)
}
