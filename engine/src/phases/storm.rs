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
    next!(table, StormStep::Cards);

    if let Some(card) = table.weather.card.take() {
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
    timing: Timing::Prompted(Clauses::Depending(|table, faction, _| {
        let (is_first, has_dialed) = (table.turn == 1, table.weather.dials[faction].is_some());
        vec![
            (is_first, Rule::StormFirstDialers),
            (!is_first && (table.weather.card.is_some() || table.is_advanced()), Rule::StormDeck),
            (!is_first, Rule::StormLaterDialers),
            (has_dialed, dial_rule(table)),
        ]
    })),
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

/// The places that the storm's coming move enters. The first storm is placed directly, so it enters only the sector
/// where it stops.
pub(crate) fn path(table: &Table) -> Set<Place> {
    let distance = table.weather.distance.unwrap_or(0);
    let nearest = if table.turn == 1 { distance } else { 1 };
    (nearest..=distance).map(|step| table.storm.ahead(step).places()).collect()
}

pub(crate) fn is_exposed(table: &Table, place: Place) -> bool {
    !table.map().shelters(place.territory())
}

fn travel(table: &mut Table) {
    let (path, left) = (path(table), table.in_storm());
    let distance = table.weather.distance.take().unwrap_or(0);
    let at_risk = |table: &Table, places: Set<Place>| {
        !table.present_in(places.such_that(|place| is_exposed(table, place))).is_empty()
    };
    if table.turn == 1 {
        let flown_over = (1..distance).map(|step| table.storm.ahead(step).places()).collect::<Set<Place>>() - path;
        table.assume_if(at_risk(table, flown_over), Question::FirstStormDamage);
    } else if at_risk(table, left) || table.board.spice.places().meets(left) {
        table.apply(Rule::StormStartSector);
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
    table.weather.foreseen_by = Set::EMPTY;
    if uses_the_deck(table) {
        table.weather.card = table.draw_storm();
        table.apply_if(table.turn > 1, Rule::StormDeckReplacement);
        next!(table, Moment::StormCardDrawn);
    }
}
