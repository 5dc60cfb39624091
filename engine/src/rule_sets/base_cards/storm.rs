//! Weather Control and Family Atomics, the two cards that are played on the storm.

use std::ops::RangeInclusive;

use crate::prelude::*;

const DISTANCES: RangeInclusive<u8> = 0..=10;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.map.add(10, |table, map| {
        if table.weather.shield_wall_destroyed {
            map.shelter_lost |= Territory::BEHIND_THE_SHIELD_WALL;
        }
    });
    hooks.amend.peril.add(10, |table, peril| {
        let was_sheltered = peril.places.territories().meets(Territory::BEHIND_THE_SHIELD_WALL);
        table.apply_if(peril.disaster == Disaster::Storm && was_sheltered, Rule::CardFamilyAtomicsExposure);
    });
}

fn why_no_storm_card(table: &Table) -> Option<Reason> {
    first_reason([
        (table.turn <= 1, "no card is played on the first turn's storm"),
        (table.phase > Phase::Storm, "the storm has already moved this turn"),
    ])
}

pub(crate) const WEATHER_CONTROL: VerbRules<u8> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::CardWeatherControl, Rule::StormCardWindow]),
        Why::Depending(
            |table, _, _| why_no_storm_card(table),
            "Weather Control is played in its window of the Storm phase, before the storm moves",
        ),
    ),
    judge: |table, faction, &distance| weather_control(table, faction, distance),
    options: Choices::All(|_, _| Vec::from_iter(Action::WeatherControl(0).with_range(Range::numbers(DISTANCES)))),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn weather_control(table: &Table, faction: Faction, distance: u8) -> Verdict {
    table.require_card(faction, Card::WeatherControl, Rule::CardWeatherControl)?;
    if table.is_asking(PromptName::StormCards)
        && table.ruling::<WeatherControlTiming>() == WeatherControlTiming::BeforeDistanceKnown
    {
        let refusal = Rule::CardWeatherControl.refuses("the distance is already known").also(Rule::StormCardWindow);
        return Err(refusal.given(Question::WeatherControlTiming));
    }
    require!(DISTANCES.contains(&distance), Rule::CardWeatherControl, "the distance is from 0 to 10");
    accept(move |table| {
        table.weather.distance = Some(distance);
        table.spend(faction, Card::WeatherControl);
        table.apply(Rule::CardWeatherControl);
        table.assume(Question::WeatherControlTiming);
        note_card(table);
    })
}

fn note_card(table: &mut Table) {
    table.apply(Rule::StormCardWindow);
    table.apply_if(table.weather.card_played, Rule::CardWeatherControlWithAtomics);
    table.weather.card_played = true;
}

pub(crate) const FAMILY_ATOMICS: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::CardFamilyAtomicsCondition, Rule::StormCardWindow]),
        Why::Depending(
            |table, _, ()| why_no_storm_card(table),
            "Family Atomics is played once the storm's distance is known, before it moves",
        ),
    ),
    judge: |table, faction, ()| family_atomics(table, faction),
    options: Choices::All(|_, _| each([Action::FamilyAtomics])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

/// Whether a force here is on the Shield Wall, or beside it with no storm in between.
fn commands_the_wall(table: &Table, place: Place) -> bool {
    let (own, wall) = (place.territory().places(), Territory::ShieldWall.places());
    let barred = (Place::ANYWHERE - own - wall) | (table.in_storm() - wall).without(place);
    let barred = if table.in_storm().contains(place) { barred - own } else { barred };
    let beside = place.territory().is_beside_the_shield_wall() || table.board.anchors.pointing_at(wall).contains(place);
    wall.contains(place) || (beside && table.map().reach(place, 1, barred).meets(wall))
}

fn family_atomics(table: &Table, faction: Faction) -> Verdict {
    let rule = Rule::CardFamilyAtomicsCondition;
    table.require_card(faction, Card::FamilyAtomics, rule)?;
    let in_range = |places: Set<Place>| places.iter().any(|place| commands_the_wall(table, place));
    if !in_range(table.board.fighters(faction)) {
        let refusal = rule.refuses("you have no fighters on the Shield Wall, or beside it with no storm between");
        return Err(if in_range(table.board.presence(faction)) {
            refusal.because(Obstacle::OnlyAdvisors)
        } else {
            refusal
        });
    }
    accept(move |table| {
        table.seats[faction].hand.remove(Card::FamilyAtomics);
        table.decks.out_of_the_game.add(Card::FamilyAtomics);
        table.weather.shield_wall_destroyed = true;
        table.note_immunity(Rule::KaramaImmuneVictory);
        for victim in table.factions() {
            table.devastate(victim, Territory::ShieldWall.places(), Disaster::Blast);
        }
        table.apply_all([rule, Rule::CardFamilyAtomicsBlast]);
        note_card(table);
    })
}
