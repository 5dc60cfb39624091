//! The Storm phase.

use std::ops::RangeInclusive;

use crate::prelude::*;

pub(super) fn open(table: &mut Table) {
    next!(table, Moment::StormAboutToMove, StormStep::Move, Moment::StormHasMoved, StormStep::Settle);
    if table.turn == 1 {
        let seating = table.seating_from(Sector::STORM_START);
        table.weather.dialers = [seating.first(), seating.last()].into_iter().flatten().copied().collect();
        table.apply(Rule::StormFirstDialers);
        return next!(table, StormStep::Dial);
    }
    match table.ruling() {
        WeatherControlTiming::AfterDistanceKnown => find_distance(table),
        WeatherControlTiming::BeforeDistanceKnown => next!(table, StormStep::BeforeDistance),
    }
}

/// Turns up the storm card or calls for the dials, unless a card has already set the distance.
fn find_distance(table: &mut Table) {
    next!(table, StormStep::Cards);
    let card = table.weather.card.take();
    if table.weather.distance.is_some() {
        return;
    }
    if let Some(card) = card.filter(|_| uses_the_deck(table)) {
        table.weather.distance = Some(card);
        table.apply_all([Rule::StormDeck, Rule::ComponentsStormDeck]);
    } else {
        table.apply(Rule::StormLaterDialers);
        next!(table, StormStep::Dial);
    }
}

impl StepRules for StormStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        let weather = &table.weather;
        match self {
            Self::Dial => PromptName::Dial.of_all(weather.dialers.such_that(|dialer| weather.dials[dialer].is_none())),
            Self::BeforeDistance => PromptName::WeatherControl.of_all(table.factions()),
            Self::Cards => PromptName::StormCards.of_all(table.factions()),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Dial => {
                let dials = std::mem::take(&mut table.weather.dials);
                let total = table.factions().iter().filter_map(|faction| dials[faction]).fold(0, u8::saturating_add);
                table.weather.distance = Some(total);
                table.apply(dial_rule(table));
            }
            Self::BeforeDistance => find_distance(table),
            Self::Cards => table.weather.card_played = false,
            Self::Move => travel(table),
            Self::Settle => settle(table),
        }
        Some(())
    }
}

fn dial_rule(table: &Table) -> Rule {
    if table.turn == 1 { Rule::StormFirstDial } else { Rule::StormLaterDial }
}

fn dial_range(table: &Table) -> RangeInclusive<u8> {
    if table.turn == 1 { 0..=20 } else { 1..=3 }
}

pub(crate) const DIAL: VerbRules<u8> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, _| {
            let (is_first, has_dialed) = (table.turn == 1, table.weather.dials[faction].is_some());
            vec![
                (is_first, Rule::StormFirstDialers),
                (!is_first && (table.weather.card.is_some() || table.is_advanced()), Rule::StormDeck),
                (!is_first, Rule::StormLaterDialers),
                (has_dialed, dial_rule(table)),
            ]
        }),
        Why::Depending(
            |table, faction, _| {
                first_reason([
                    (table.weather.dials[faction].is_some(), "you have already dialed"),
                    (table.is_asking(PromptName::Dial), "you do not hold a battle wheel for this storm"),
                ])
            },
            "the storm is dialed at the start of the Storm phase, unless a card moves it",
        ),
    ),
    judge: |table, faction, &number| dial(table, faction, number),
    options: Choices::All(|table, _| Vec::from_iter(Action::Dial(0).with_range(Range::numbers(dial_range(table))))),
    audience: Heard::ByTheActor,
    declares: Declares::Nothing,
};

fn dial(table: &Table, faction: Faction, number: u8) -> Verdict {
    let range = dial_range(table);
    require!(range.contains(&number), dial_rule(table), "the dial is from {} to {}", range.start(), range.end());
    accept(move |table| table.weather.dials[faction] = Some(number))
}

/// The places that the storm's coming move harms.
pub(crate) fn path(table: &Table) -> Set<Place> {
    let (entered, disputed) = (entered(table), disputed(table));
    if has_something_to_lose(table, disputed) && harms_the_disputed(table) { entered | disputed } else { entered }
}

fn distance(table: &Table) -> u8 {
    table.weather.distance.unwrap_or(0)
}

/// The places that the coming move enters. The first storm is placed directly, so it enters only the sector where it
/// stops.
fn entered(table: &Table) -> Set<Place> {
    let nearest = if table.turn == 1 { distance(table) } else { 1 };
    (nearest..=distance(table)).map(|step| table.storm.ahead(step).places()).collect()
}

/// The places that only some rulings harm: those that the first storm is counted through, or those where a later storm
/// begins.
fn disputed(table: &Table) -> Set<Place> {
    if table.turn > 1 {
        return table.in_storm();
    }
    (1..distance(table)).map(|step| table.storm.ahead(step).places()).collect::<Set<Place>>() - entered(table)
}

fn harms_the_disputed(table: &Table) -> bool {
    if table.turn == 1 {
        return match table.ruling() {
            FirstStormDamage::LandingOnly => false,
            FirstStormDamage::WholePath => true,
        };
    }
    match table.ruling() {
        StormStartSector::EnteredOnly => false,
        StormStartSector::ZeroMoveHits => distance(table) == 0,
        StormStartSector::StartIncluded => true,
    }
}

/// Whether there is spice in these places, or a force without shelter.
fn has_something_to_lose(table: &Table, places: Set<Place>) -> bool {
    table.board.spice.places().meets(places)
        || !table.present_in(places.such_that(|place| is_exposed(table, place))).is_empty()
}

pub(crate) fn is_exposed(table: &Table, place: Place) -> bool {
    !table.map().shelters(place.territory())
}

fn travel(table: &mut Table) {
    let (path, disputed) = (path(table), disputed(table));
    let distance = table.weather.distance.take().unwrap_or(0);
    if table.turn == 1 {
        table.assume_if(has_something_to_lose(table, disputed), Question::FirstStormDamage);
    } else if has_something_to_lose(table, disputed) {
        table.apply_if(!path.meets(disputed), Rule::StormStartSector);
        table.assume(Question::StormStartSector);
    }
    table.storm = table.storm.ahead(distance);
    table.apply_if(distance > 0, Rule::StormDirection);
    table.apply_if(!table.present_in(Territory::PolarSink.places()).is_empty(), Rule::StormPolarSink);
    if table.destroy_spice(path) {
        table.apply(Rule::StormRemovesSpice);
    }
    for faction in table.factions() {
        for place in table.board.presence(faction) & path {
            table.apply_all([Rule::BoardTerritoryKinds, Rule::BoardSectors]);
            if !is_exposed(table, place) {
                table.apply(Rule::StormShelter);
                continue;
            }
            if !table.averts(Disaster::Storm, faction, Set::of(place)) {
                table.devastate(faction, Set::of(place), Disaster::Storm);
                table.apply(Rule::StormKillsForces);
            }
        }
    }
}

/// Whether the storm moves by a card after the first turn, and not by the dials.
fn uses_the_deck(table: &Table) -> bool {
    let mut uses_the_deck = table.is_advanced();
    amend::storm_uses_the_deck(table, &mut uses_the_deck);
    uses_the_deck
}

/// Names the First Player, and lays next turn's storm card face down.
fn settle(table: &mut Table) {
    table.order = table.seating_from(table.storm);
    table.apply_all([Rule::StormFirstPlayer, Rule::StormOrder]);
    let on_a_circle = table.factions().iter().any(|faction| table.agreed.circles[faction] == Some(table.storm));
    table.assume_if(on_a_circle, Question::StormOnPlayerCircle);
    if on_a_circle {
        match table.ruling() {
            StormOnPlayerCircle::CountsAsPassed => {}
            StormOnPlayerCircle::CountsAsFirst => table.order.rotate_right(1),
        }
    }
    table.weather.foreseen_by = Set::EMPTY;
    // Whether the first card is used need not be settled until it would be turned up.
    if table.is_advanced() && (table.turn == 1 || uses_the_deck(table)) {
        table.weather.card = table.draw_storm();
        table.apply_if(table.turn > 1, Rule::StormDeckReplacement);
        next!(table, Moment::StormCardDrawn);
    }
}
