//! Finds cases that pass only because of a card that open chance gave: one that the file's `deal` does not name.
//!
//! A case is played again with every such draw changed. If it then fails, each draw is changed on its own. The case
//! relies on a draw only if it fails with each of two different replacement cards, since a single replacement might
//! itself be what breaks the case.
//!
//! Cases that drew the same cards are given the same other deals, so they are played together and share their steps.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use dune_engine::{Deal, Draw, Leader, SpiceCard};

use super::{
    draws::{DealList, DealSlot, Draws, lists, name},
    outcome::{CaseOutcome, CaseSteps, CaseVerdict, Failure, Fault},
    player::{self, Settings},
};
use crate::scenario::{Case, Scenario};

/// The number of traitor cards dealt to a faction.
const TRAITOR_HAND: usize = 4;
/// Open chance avoids any card that the deal names, so a card is kept from being drawn by naming it far down its list.
/// This is the margin, in positions, beyond those that the case can reach.
const OUT_OF_REACH: usize = 32;

/// An open draw without which a case fails.
pub struct Reliance {
    pub slot: DealSlot,
    pub draw: Draw,
    /// How the first such case fails with another card there.
    pub failure: Arc<Failure>,
}

/// Each open draw that a case relies on. The outcomes must have been played with their events recorded.
pub fn reliances(scenario: &Scenario, outcomes: &[CaseOutcome]) -> Vec<Reliance> {
    let mut varied = Scenario { cites: Vec::new(), ..scenario.clone() };
    varied.opening.start.seed = None;
    let (mut found, on_purpose) = (BTreeMap::new(), left_open_on_purpose(&scenario.opening.start.deal));
    for (given, cases) in by_draws(outcomes) {
        let open = open_draws(given).filter(|(slot, _)| !on_purpose.contains(slot));
        let open: Vec<DealSlot> = open.map(|(&slot, _)| slot).collect();
        if open.is_empty() {
            continue;
        }
        let mut trial = DealExperiment { scenario, varied: &mut varied, given };
        let suspects = trial.play(&cases, &open, None).into_iter().filter(|outcome| !outcome.is_played_through());
        let suspects: Vec<Case> = suspects.map(|outcome| outcome.case).collect();
        for slot in open {
            // The failure is that of the first case, so only those before the one found so far are worth playing.
            let is_earlier = |case: &Case| found.get(&slot).is_none_or(|(first, _)| order(scenario, *case) < *first);
            let cases = &suspects[..suspects.partition_point(is_earlier)];
            if let Some((case, failure)) = trial.reliance(cases, slot) {
                found.insert(slot, (order(scenario, case), Reliance { slot, draw: given[&slot].0, failure }));
            }
        }
    }
    found.into_values().map(|(_, reliance)| reliance).collect()
}

/// The draws that the deal does not name. A row is left out: left open, it is its cards in the order drawn, and changes
/// with them.
fn open_draws(given: &Draws) -> impl Iterator<Item = (&DealSlot, &(Draw, bool))> {
    given.iter().filter(|((list, _), (_, named))| !named && *list != DealList::Row)
}

/// A key by which cases sort as they come in the file.
fn order(scenario: &Scenario, case: Case) -> (Option<usize>, Option<usize>) {
    (scenario.opening.games.iter().position(|&game| game == case.game), case.branch)
}

/// The cases that were played through, gathered by what they drew.
fn by_draws(outcomes: &[CaseOutcome]) -> Vec<(&Draws, Vec<Case>)> {
    let mut groups: Vec<(&Draws, Vec<Case>)> = Vec::new();
    for outcome in outcomes.iter().filter(|outcome| outcome.is_played_through()) {
        let given = &outcome.history.draws.given;
        match groups.iter_mut().find(|(own, _)| *own == given) {
            Some((_, cases)) => cases.push(outcome.case),
            None => groups.push((given, vec![outcome.case])),
        }
    }
    groups
}

/// The slots that are written as `any` at the end of a list. Such an `any` changes no draw, so it can only mean that
/// the writer relies on open chance on purpose.
fn left_open_on_purpose(deal: &Deal) -> BTreeSet<DealSlot> {
    let trailing = |(list, named): (DealList, Vec<Option<Draw>>)| {
        let first = named.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        (first..named.len()).map(move |position| (list, position))
    };
    lists(deal).into_iter().flat_map(trailing).collect()
}

/// Plays cases that passed, and that were `given` the same draws, under other deals.
struct DealExperiment<'a> {
    scenario: &'a Scenario,
    varied: &'a mut Scenario,
    given: &'a Draws,
}

impl DealExperiment<'_> {
    /// The first of the cases that fails with each of two different replacements for the card drawn in this slot, and
    /// how it fails.
    fn reliance(&mut self, cases: &[Case], slot: DealSlot) -> Option<(Case, Arc<Failure>)> {
        let mut failures = self.failures(cases, slot, None);
        let mut relying = Vec::new();
        while let Some(&(_, _, tried)) = failures.first() {
            let alike: Vec<_> = failures.extract_if(.., |(_, _, stand_in)| *stand_in == tried).collect();
            let again = self.failures(&Vec::from_iter(alike.iter().map(|it| it.0)), slot, Some(tried));
            relying.extend(again.first().and_then(|first| alike.into_iter().find(|it| it.0 == first.0)));
        }
        relying.into_iter().map(|(case, failure, _)| (case, failure)).min_by_key(|it| order(self.scenario, it.0))
    }

    /// Plays the cases with a different card in this slot, other than `tried`. Returns each that fails, with how, and
    /// which card was drawn instead.
    fn failures(&mut self, cases: &[Case], slot: DealSlot, tried: Option<Draw>) -> Vec<(Case, Arc<Failure>, Draw)> {
        self.play(cases, &[slot], tried).iter().filter_map(|outcome| self.failure(outcome, slot)).collect()
    }

    fn failure(&self, outcome: &CaseOutcome, slot: DealSlot) -> Option<(Case, Arc<Failure>, Draw)> {
        let CaseVerdict::Failed(failure) = &outcome.verdict else { return None };
        let (stand_in, _) = *outcome.history.draws.given.get(&slot)?;
        // Two kinds of failure do not count. One is a replacement that open chance would never give, such as a worm.
        // The other is in an inherited step, which is linted with its own file.
        let is_fair = stand_in != Draw::Spice(SpiceCard::ShaiHulud) && !matches!(failure.fault, Fault::Misdeal(_));
        let is_own = failure.step.as_ref().is_some_and(|step| Arc::ptr_eq(&step.file, &self.scenario.file));
        (is_fair && is_own).then(|| (outcome.case, failure.clone(), stand_in))
    }

    /// Plays the cases with different cards in the `changed` slots and the same cards in all others. The card `tried` is
    /// not used as a replacement.
    fn play(&mut self, cases: &[Case], changed: &[DealSlot], tried: Option<Draw>) -> Vec<CaseOutcome> {
        if cases.is_empty() {
            return Vec::new();
        }
        let mut deal = self.scenario.opening.start.deal.clone();
        for (slot, &(draw, _)) in open_draws(self.given) {
            if changed.binary_search(slot).is_err() && slot.0 != DealList::TechTokens {
                name(&mut deal, slot.1, draw);
            }
        }
        let (traitors, others): (Vec<DealSlot>, Vec<DealSlot>) =
            changed.iter().partition(|(list, _)| matches!(list, DealList::Traitors(_)));
        self.change_traitors(&mut deal, &traitors, tried);
        self.change_tokens(&mut deal, changed, tried);
        let out_of_reach =
            lists(&deal).iter().map(|(_, list)| list.len()).max().unwrap_or_default() + self.given.len() + OUT_OF_REACH;
        for draw in others.iter().map(|slot| self.given[slot].0).chain(tried) {
            match draw {
                Draw::Traitor(..) | Draw::TechToken(_) => {}
                Draw::Hand(_, card) => name(&mut deal, out_of_reach, Draw::Treachery(card)),
                draw => name(&mut deal, out_of_reach, draw),
            }
        }
        self.varied.opening.start.deal = deal;
        let key = |case: &Case| order(self.scenario, *case);
        let wanted = |case| cases.binary_search_by_key(&key(&case), key).is_ok();
        let drop_record = |outcome: &mut CaseOutcome| outcome.history.record = CaseSteps::default();
        player::play_each(self.varied, Settings::with_events(), wanted, drop_record).unwrap_or_default()
    }

    /// Names the open Tech Tokens, with those in the `changed` slots passed round. A single one changes places with
    /// another, which is `tried` only if there is no third.
    fn change_tokens(&self, deal: &mut Deal, changed: &[DealSlot], tried: Option<Draw>) {
        let open = open_draws(self.given).filter(|(slot, _)| slot.0 == DealList::TechTokens);
        let (mut moved, mut kept): (Vec<_>, Vec<_>) =
            open.map(|(slot, (draw, _))| (*slot, *draw)).partition(|(slot, _)| changed.contains(slot));
        if moved.len() == 1 {
            kept.sort_by_key(|(_, draw)| Some(*draw) != tried);
            moved.extend(kept.pop());
        }
        let passed = moved.iter().zip(moved.iter().cycle().skip(1)).map(|((slot, _), (_, draw))| (*slot, *draw));
        passed.chain(kept).for_each(|(slot, draw)| name(deal, slot.1, draw));
    }

    /// Fills these slots with other traitor cards: their own cards, followed by the undealt ones, are shifted along by
    /// one faction's hand.
    fn change_traitors(&self, deal: &mut Deal, slots: &[DealSlot], tried: Option<Draw>) {
        let leader = |draw| if let Draw::Traitor(_, card) | Draw::FaceDancer(card) = draw { Some(card) } else { None };
        let used: BTreeSet<Leader> =
            self.given.values().map(|(draw, _)| *draw).chain(tried).filter_map(leader).collect();
        let is_seated =
            |leader: &Leader| self.scenario.opening.start.factions.iter().any(|it| it.0 == leader.faction());
        let undealt = Leader::ALL.iter().copied().filter(|leader| is_seated(leader) && !used.contains(leader));
        let cards: Vec<Leader> = slots.iter().filter_map(|slot| leader(self.given[slot].0)).chain(undealt).collect();
        for (&(list, position), &card) in slots.iter().zip(cards.iter().cycle().skip(slots.len().min(TRAITOR_HAND))) {
            if let DealList::Traitors(faction) = list {
                name(deal, position, Draw::Traitor(faction, card));
            }
        }
    }
}
