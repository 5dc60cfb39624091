//! The Storm phase, with the two cards that are played in it.

use std::ops::RangeInclusive;

use crate::prelude::*;

const WEATHER_CONTROL: RangeInclusive<u8> = 0..=10;

pub(super) fn open(table: &mut Table) {
    next!(table, Moment::StormAboutToMove, StormStep::Move, Moment::StormHasMoved, StormStep::Settle);
    if table.turn == 1 {
        let seating = table.seating_from(Sector::STORM_START);
        table.weather.dialers = [seating.first(), seating.last()].into_iter().flatten().copied().collect();
        table.apply(Rule::StormFirstDialers);
        return next!(table, StormStep::Dial);
    }
    next!(table, StormStep::Cards);
    table.assume_if(table.is_advanced() && !is_foreseen(table), Question::StormDeckWithoutFremen);
    if let Some(card) = table.weather.card.take() {
        table.weather.distance = Some(card);
        table.apply_all([Rule::StormDeck, Rule::ComponentsStormDeck]);
    } else {
        table.apply(Rule::StormLaterDialers);
        next!(table, StormStep::Dial);
    }
}

fn is_foreseen(table: &Table) -> bool {
    table.advantages().any(|(_, advantages)| advantages.reads_storm_cards())
}

impl Stage for StormStep {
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

pub(crate) fn dial(table: &Table, faction: Faction, number: u8) -> Verdict {
    let range = dial_range(table);
    require!(range.contains(&number), dial_rule(table), "the dial is from {} to {}", range.start(), range.end());
    accept(move |table| table.weather.dials[faction] = Some(number))
}

fn numbers(range: RangeInclusive<u8>) -> Range {
    Range::Number { least: (*range.start()).into(), most: (*range.end()).into() }
}

pub(crate) fn dial_choices(table: &Table) -> Option<Choice> {
    Action::Dial(0).over(numbers(dial_range(table)))
}

pub(crate) fn weather_control(table: &Table, faction: Faction, distance: u8) -> Verdict {
    table.require_card(faction, Card::WeatherControl, Rule::CardWeatherControl)?;
    require!(WEATHER_CONTROL.contains(&distance), Rule::CardWeatherControl, "the distance is from 0 to 10");
    accept(move |table| {
        table.weather.distance = Some(distance);
        table.spend(faction, Card::WeatherControl);
        table.apply(Rule::CardWeatherControl);
        table.assume(Question::WeatherControlTiming);
        note_card(table);
    })
}

pub(crate) fn weather_control_choices() -> Option<Choice> {
    Action::WeatherControl(0).over(numbers(WEATHER_CONTROL))
}

fn note_card(table: &mut Table) {
    table.apply(Rule::StormCardWindow);
    table.apply_if(table.weather.card_played, Rule::CardWeatherControlWithAtomics);
    table.weather.card_played = true;
}

/// Whether a force here is on the Shield Wall, or beside it with no storm in between.
fn commands_the_wall(table: &Table, place: Place) -> bool {
    let (own, wall) = (place.territory().places(), Territory::ShieldWall.places());
    let barred = (Place::ALL - own - wall) | (table.in_storm() - wall).without(place);
    let barred = if table.in_storm().contains(place) { barred - own } else { barred };
    let beside = place.territory().is_beside_the_shield_wall();
    wall.contains(place) || (beside && place.reach(1, barred).meets(wall))
}

pub(crate) fn family_atomics(table: &Table, faction: Faction) -> Verdict {
    let rule = Rule::CardFamilyAtomicsCondition;
    table.require_card(faction, Card::FamilyAtomics, rule)?;
    let in_range = |places: Set<Place>| places.iter().any(|place| commands_the_wall(table, place));
    if !in_range(table.board.fighters(faction)) {
        let refusal = rule.refuses("you have no fighters on the Shield Wall, or beside it with no storm between");
        return Err(refusal.also_if(in_range(table.board.presence(faction)), Rule::BeneGesseritAdvisorsNoBenefits));
    }
    accept(move |table| {
        table.seats[faction].hand.remove(Card::FamilyAtomics);
        table.decks.out_of_the_game.add(Card::FamilyAtomics);
        table.weather.shield_wall_destroyed = true;
        for victim in table.factions() {
            table.devastate(victim, Territory::ShieldWall.places(), Rule::RicheseNoFieldCountsAsOne);
        }
        table.apply_all([rule, Rule::CardFamilyAtomicsBlast]);
        note_card(table);
    })
}

/// The places that the storm's coming move enters. The first storm is put down, and sweeps nothing.
pub(crate) fn path(table: &Table) -> Set<Place> {
    let distance = table.weather.distance.unwrap_or(0);
    let nearest = if table.turn == 1 { distance } else { 1 };
    (nearest..=distance).map(|step| table.storm.ahead(step).places()).collect()
}

pub(crate) fn is_exposed(table: &Table, place: Place) -> bool {
    let territory = place.territory();
    !territory.is_sheltered() || (territory.is_behind_shield_wall() && table.weather.shield_wall_destroyed)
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
    if table.board.clear_spice(path) {
        table.apply(Rule::StormRemovesSpice);
    }
    for (faction, advantages) in table.advantages() {
        for place in table.board.presence(faction) & path {
            table.apply_all([Rule::BoardTerritoryKinds, Rule::BoardSectors]);
            if !is_exposed(table, place) {
                table.apply(Rule::StormShelter);
                continue;
            }
            table.apply_if(place.territory().is_sheltered(), Rule::CardFamilyAtomicsExposure);
            if !advantages.weathers_storm(table, place) {
                table.devastate(faction, Set::of(place), Rule::RicheseNoFieldStormWorm);
                table.apply(Rule::StormKillsForces);
            }
        }
    }
}

/// Whether the storm moves by a card after the first turn, and not by the dials.
fn uses_the_deck(table: &Table) -> bool {
    let even_unforeseen = || match table.ruling() {
        StormDeckWithoutFremen::Dials => false,
        StormDeckWithoutFremen::AlwaysDeck => true,
    };
    table.is_advanced() && (is_foreseen(table) || even_unforeseen())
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
