//! The parts of a view that take more than a line to work out.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::api::forms::{Form, HasForm, Key, Keys, written_as};
use crate::phases::auction::may_bid;
use crate::phases::battle::plan::is_leaderless;
use crate::phases::battle::resolution::arms;
use crate::prelude::*;

/// What lies in one place. A view has only the places that hold forces or spice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlaceView {
    /// Only the factions with forces there.
    #[serde(flatten)]
    pub forces: BTreeMap<Faction, Forces>,
    /// The spice lying there.
    pub spice: Spice,
}

/// One side's plan. The fields are those of a [`Plan`] but for `undialed`, and each is hidden or known on its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct PlanView {
    pub leader: Known<Option<Commander>>,
    pub dial: Known<Strength>,
    pub spice: Known<Spice>,
    pub ally: Known<Spice>,
    pub weapon: Known<Option<Card>>,
    pub defense: Known<Option<Card>>,
    pub kwisatz_haderach: Known<bool>,
}

written_as! {
    PlaceView => Form::Keys(Keys {
        others: Some(Box::new((Form::Faction, Form::Forces))),
        ..Keys::of(vec![Key::optional::<Spice>("spice", "The spice lying there.")])
    }),
    PlanView => shown_keys_of_a_plan(),
}

/// A count of undialed tokens is in no view, whether it is named in a plan or after the reveal.
fn shown_keys_of_a_plan() -> Form {
    let mut form = Plan::form();
    if let Form::Keys(keys) = &mut form {
        keys.named.retain(|key| key.name != "undialed");
    }
    form
}

pub(super) fn next_storm(sight: Sight) -> Known<u8> {
    let weather = &sight.table.weather;
    let foreseen = weather.card.filter(|_| sight.is_among(weather.foreseen_by));
    weather.distance.or(foreseen).map_or(Known::Hidden, Known::Seen)
}

/// The turns that have been taken and those that remain, unless none remains.
pub(super) fn turns_in_progress(table: &Table) -> Option<(Line, Line)> {
    let once_around = table.auction.as_ref().filter(|auction| auction.method == Method::OnceAround);
    let queue = once_around.map(|auction| auction.circle).or(table.queue)?;
    let has_a_turn = |faction: &Faction| once_around.is_none_or(|auction| may_bid(table, auction, *faction));
    let waiting: Line = queue.waiting.each().filter(has_a_turn).collect();
    (!waiting.is_empty()).then_some((queue.done, waiting))
}

/// The spice discards that may be seen.
pub(super) fn spice_discards(table: &Table) -> Vec<SpiceCard> {
    let piles = &table.decks.spice_discards;
    let are_all_seen = piles.iter().all(|pile| pile.len() <= 1)
        || match table.ruling() {
            SpiceDiscardVisibility::OpenPile => true,
            SpiceDiscardVisibility::SeenThenHidden => false,
        };
    if are_all_seen { piles.concat() } else { piles.iter().filter_map(|pile| pile.last().copied()).collect() }
}

pub(super) fn treachery_discards(table: &Table) -> Known<Vec<Card>> {
    let pile = table.decks.discards;
    let are_all_seen = pile.len() <= 1
        || match table.ruling() {
            DiscardPileVisibility::SeenThenHidden => false,
            DiscardPileVisibility::OpenPile => true,
        };
    Known::when(are_all_seen, || pile.iter().collect())
}

pub(super) fn board(table: &Table) -> BTreeMap<Place, PlaceView> {
    let board = &table.board;
    let forces_at = |place: Place, faction| match board.forces[faction][place] {
        Forces::NONE => None,
        forces if board.are_advisors(faction, place.territory()) => {
            Some((faction, Forces { advisors: forces.total(), ..Forces::NONE }))
        }
        forces => Some((faction, forces)),
    };
    let filled = table.factions().iter().map(|faction| board.forces[faction].places()).collect::<Set<Place>>()
        | board.spice.places();
    let at = |place| PlaceView {
        forces: map_of(table.factions().iter().filter_map(|faction| forces_at(place, faction))),
        spice: board.spice[place],
    };
    map_of(filled.iter().map(|place| (place, at(place))))
}

/// The same as `collect`, which would first copy the entries to a list and sort it. For a few entries this is quicker.
pub(super) fn map_of<K: Ord, V>(entries: impl Iterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

pub(super) fn card_on_offer(sight: Sight, auction: &Auction) -> Known<Card> {
    let knows = match auction.lot {
        Lot::Cache(_) => true,
        Lot::Hand(seller) => sight.is_among(auction.seen_by.with(seller)),
        Lot::Row => sight.is_among(auction.seen_by),
    };
    Known::when(knows, || auction.card)
}

pub(super) fn plan(sight: Sight, battle: &Battle, faction: Faction) -> PlanView {
    let side = &battle[faction];
    let may_look =
        battle.progress != Progress::Planning || sight.is(faction) || side.watched_by.is_some_and(|it| sight.is(it));
    let whole = may_look && side.plan.is_some();
    let heard = side.asked.zip(side.told).filter(|_| sight.hears_disclosures);
    let mut plan = if whole { side.plan() } else { Plan::new() };
    match heard.filter(|_| !whole).map(|(element, told)| (element, told.value)) {
        Some((_, Some(Disclosure::Leader(leader)))) => plan.leader = Some(leader),
        Some((_, Some(Disclosure::Dial(dial)))) => plan.dial = dial,
        Some((Element::Weapon, Some(Disclosure::Card(card)))) => plan.weapon = Some(card),
        Some((_, Some(Disclosure::Card(card)))) => plan.defense = Some(card),
        _ => {}
    }
    let knows = |element| whole || heard.is_some_and(|(asked, _)| asked == element);
    PlanView {
        leader: Known::when(knows(Element::Leader) || is_leaderless(sight.table, battle, faction), || plan.leader),
        dial: Known::when(knows(Element::Dial) && !sight.hidden_dials.contains(faction), || plan.dial),
        spice: Known::when(whole, || plan.spice),
        ally: Known::when(whole, || plan.ally),
        weapon: Known::when(knows(Element::Weapon), || plan.weapon),
        defense: Known::when(knows(Element::Defense), || {
            if whole { arms(sight.table, battle, faction).defense.or(plan.defense) } else { plan.defense }
        }),
        kwisatz_haderach: Known::when(whole, || plan.kwisatz_haderach),
    }
}
