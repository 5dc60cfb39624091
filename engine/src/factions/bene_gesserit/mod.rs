//! The Bene Gesserit: the prediction, spiritual advisors, the Voice and their charity.

pub(crate) mod advisors;

use crate::phases::{charity, groups};
use crate::prelude::*;

const SISTERS: Faction = Faction::BeneGesserit;

pub(crate) struct BeneGesserit;

impl Advantages for BeneGesserit {
    fn sheet(&self) -> &'static Sheet {
        &const { Sheet::common(5, 1, Rule::BeneGesseritStart, Rule::BeneGesseritLeaders) }
    }

    fn at(&self, moment: Moment, table: &mut Table) {
        match moment {
            Moment::SetupOpens => next!(table, BeneGesseritStep::Predict),
            Moment::Placement if !table.is_advanced() => send(table, Territory::PolarSink.places()),
            Moment::LastPlacement if table.is_advanced() => next!(table, BeneGesseritStep::Place),
            Moment::Landed(SISTERS, _) | Moment::ShippedOnPlanet(_) => {
                table.apply(Rule::BeneGesseritSpiritualAdvisorTriggers)
            }
            Moment::Landed(_, place) => next!(table, BeneGesseritStep::Accompany(place)),
            Moment::Orders if table.champion_of(SISTERS).is_some() => next!(table, BeneGesseritStep::Voice),
            Moment::StrongholdsWon if came_true(table) => {
                table.result = Some((Victory::Prediction, Set::of(SISTERS)));
                table.apply(Rule::BeneGesseritPredictionWin);
                table.beyond_karama(SISTERS, Rule::KaramaImmuneVictory);
            }
            Moment::StrongholdsWon => table.apply(Rule::BeneGesseritPredictionWin),
            Moment::WonOtherwise if came_true(table) => table.apply(Rule::BeneGesseritPredictionNotSpecial),
            _ if table.is_advanced() => advisors::at(moment, table),
            _ => {}
        }
    }

    fn always_gets_charity(&self, table: &Table) -> bool {
        table.is_advanced()
    }

    /// The chance to cancel comes whatever they hold, so that it tells nothing of their wealth.
    fn claim_charity(&self, table: &mut Table) {
        table.declare(Ability::Charity, SISTERS, BeneGesseritStep::Charity);
    }

    fn plays_as_karama(&self, table: &Table, card: Card) -> Option<Ability> {
        (table.is_advanced() && card.is_worthless()).then_some(Ability::WorthlessAsKarama)
    }

    fn arrival(&self, table: &Table, journey: Journey) -> Checked<Arrival> {
        advisors::arrival(table, journey)
    }

    fn arrive(&self, table: &mut Table, journey: Journey, place: Place) {
        advisors::arrive(table, journey, place);
    }

    fn turned_back(&self, table: &mut Table, ability: Ability, from: Set<Place>, to: Territory) {
        if ability == Ability::AdvisorFlip {
            table.bene_gesserit.turned_back.push((from, to));
            table.apply(Rule::BeneGesseritAdvisorsMatchingCancelled);
            table.assume(Question::CancelMandatoryFlip);
        }
    }
}

fn came_true(table: &Table) -> bool {
    let outcome = table.bene_gesserit.prediction.zip(table.result);
    outcome
        .is_some_and(|(prediction, (_, winners))| prediction.turn == table.turn && winners.contains(prediction.faction))
}

/// Puts one force from their reserves in the first of these places.
fn send(table: &mut Table, places: Set<Place>) {
    if let Some(place) = places.first() {
        table.shift(SISTERS, Forces::ONE, Spot::Reserves, Spot::Map(place));
    }
}

impl Stage for BeneGesseritStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Predict => PromptName::Predict.of(SISTERS),
            Self::Place => PromptName::Place.of(SISTERS),
            Self::Accompany(_) if table.seats[SISTERS].reserves.is_some() => PromptName::Accompany.of(SISTERS),
            Self::Voice => PromptName::Voice.of(SISTERS),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Predict | Self::Place => {}
            Self::Accompany(_) | Self::Voice => table.apply(Rule::GameOptionalAdvantages),
            Self::Charity => {
                table.apply(Rule::BeneGesseritCharity);
                charity::pay(table, SISTERS, charity::CHARITY);
            }
            Self::Send(place) => {
                table.apply(Rule::BeneGesseritSpiritualAdvisor);
                advisors::accompany(table, place);
                send(table, Set::of(place));
                groups::note_company(table, SISTERS, place.territory());
            }
            Self::Command(voice) => {
                let (battle, champion) = (table.battle?, table.champion_of(SISTERS)?);
                table.update_side(battle.opponent(champion), |side| side.voice = Some(voice));
                table.apply(if champion == SISTERS { Rule::BeneGesseritVoice } else { Rule::BeneGesseritAllyVoice });
                table.apply_if(champion != SISTERS, Rule::AllianceAbilities);
            }
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        if self == Self::Charity {
            charity::pay_the_poor(table, SISTERS);
        }
    }
}

/// The last turn that can be predicted.
fn horizon(table: &Table) -> u8 {
    table.agreed.turns.max(10)
}

pub(crate) fn predict(table: &Table, prediction: Prediction) -> Verdict {
    let rule = Rule::BeneGesseritPredictionChoose;
    require!(table.factions().without(SISTERS).contains(prediction.faction), rule, "name another faction in the game");
    require!((1..=horizon(table)).contains(&prediction.turn), rule, "name a turn from 1 to {}", horizon(table));
    accept(move |table| {
        table.bene_gesserit.prediction = Some(prediction);
        table.close_prompt();
        table.apply_all([rule, Rule::SetupPredictionTiming, Rule::SetupStagePrediction]);
    })
}

pub(crate) fn predictions(table: &Table) -> Option<Choice> {
    let turns =
        Action::Predict(Prediction::new(SISTERS, 1)).over(Range::Number { least: 1, most: horizon(table).into() });
    turns?.over(Range::Faction(table.factions().without(SISTERS)))
}

pub(crate) fn place(placed: &Groups) -> Verdict {
    let rule = Rule::BeneGesseritAdvisorsStart;
    let total: Forces = placed.values().map(|forces| forces.tokens()).sum();
    let location = placed.iter().find(|(_, forces)| forces.is_some()).filter(|_| total == Forces::ONE);
    let (location, _) = location.ok_or_else(|| rule.refuses("you place exactly one force").also(Rule::SetupForces))?;
    let place = groups::place(*location, rule)?;
    accept(move |table| {
        table.close_prompt();
        table.board.advisors.set(place.territory(), place.territory() != Territory::PolarSink);
        send(table, Set::of(place));
        table.apply_all([rule, Rule::SetupStageForcesBeneGesserit]);
        table.apply_if(place.territory() == Territory::PolarSink, Rule::BeneGesseritAdvisorsPolarSink);
    })
}

pub(crate) fn placements() -> Option<Choice> {
    Action::Place(Groups::new()).over(Range::Spread { places: Place::ALL, pool: Forces::ONE, total: 1 })
}

/// Where the shipment that they may accompany has landed.
fn landing(table: &Table) -> Option<Place> {
    match table.step()? {
        Step::BeneGesserit(BeneGesseritStep::Accompany(place)) => Some(place),
        _ => None,
    }
}

pub(crate) fn accompany(table: &Table, to: Location) -> Verdict {
    let (free_force, as_advisor) = (Rule::BeneGesseritSpiritualAdvisor, Rule::BeneGesseritAdvisorsAccompany);
    let allowed = landing(table).filter(|_| table.is_advanced()).into_iter().collect::<Set<Place>>()
        | Territory::PolarSink.places();
    let place = (allowed & to.places()).first().ok_or_else(|| match table.is_advanced() {
        true => as_advisor.refuses("the force goes to the Polar Sink or with the shipment").also(free_force),
        false => free_force.refuses("the force goes to the Polar Sink").also(Rule::GameMode),
    })?;
    let territory = place.territory();
    require!(
        territory == Territory::PolarSink || !table.board.occupies(SISTERS, territory),
        as_advisor,
        "you have fighters there"
    );
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::SpiritualAdvisor, SISTERS, BeneGesseritStep::Send(place));
    })
}

pub(crate) fn accompaniments(table: &Table) -> Vec<Choice> {
    let places = landing(table).into_iter().fold(Territory::PolarSink.places(), Set::with);
    each(places.iter().map(|place| Action::Accompany(place.into())))
}

/// What the Voice can name in this game. A Shield and a Snooper go by their own names too.
fn commands(table: &Table) -> impl Iterator<Item = Kind> + use<> {
    let cards = table.cards_in_the_game().distinct();
    let named = cards.filter(|card| card.is_special_weapon() || card.is_defense() || *card == Card::CheapHero);
    Kind::GENERAL.iter().copied().chain(named.map(Kind::Card))
}

pub(crate) fn voice(table: &Table, voice: Voice) -> Verdict {
    let (Voice::Must(kind) | Voice::MustNot(kind)) = voice;
    require!(commands(table).any(|known| known == kind), Rule::BeneGesseritVoice, "the Voice cannot name {kind}");
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::Voice, SISTERS, BeneGesseritStep::Command(voice));
    })
}

pub(crate) fn voices(table: &Table) -> Vec<Choice> {
    each(commands(table).flat_map(|kind| [Voice::Must(kind), Voice::MustNot(kind)]).map(Action::Voice))
}
