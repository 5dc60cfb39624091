//! The Bene Gesserit: their start, spiritual advisors, their charity and their worthless cards.

mod abilities;
pub(crate) mod advisors;
mod alone;
mod arrivals;
mod peace;
pub(crate) mod prediction;
pub(crate) mod types;
pub(crate) mod voice;

use types::BeneGesseritStep;

use crate::phases::battle::plan;
use crate::phases::{charity, groups};
use crate::prelude::*;

const SISTERS: Faction = Faction::BeneGesserit;

const SHEET: Sheet =
    Sheet { has_advisors: true, ..Sheet::common(5, 1, Rule::BeneGesseritStart, Rule::BeneGesseritLeaders) };

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Faction(SISTERS, SHEET), cards: &[], abilities: abilities::ABILITIES, attach };

fn attach(hooks: &mut Hooks) {
    hooks.at.placement.add(10, |table| {
        if !table.is_advanced() {
            send(table, Territory::PolarSink.places());
        }
    });
    hooks.at.last_placement.add(10, |table| {
        if table.is_advanced() {
            next!(table, BeneGesseritStep::Place);
        }
    });
    hooks.refuse.ill_timed.add(20, |table, faction, action, rules| {
        if matches!(action, Action::Place(_)) && faction == SISTERS && table.is_advanced() {
            rules.push(Rule::SetupStageForcesBeneGesserit);
        }
    });
    hooks.secrets.view_rules.add(|sight, rules| {
        rules.add(&[(
            sight.table.prompt == PromptName::Place.of(SISTERS),
            "prompt",
            Rule::SetupStageForcesBeneGesserit,
        )]);
    });

    hooks.at.landed.add(10, |table, shipper, place| match shipper {
        SISTERS => table.apply(Rule::BeneGesseritSpiritualAdvisorTriggers),
        _ => next!(table, BeneGesseritStep::Accompany(place)),
    });
    hooks.at.shipped_on_planet.add(10, |table, _| table.apply(Rule::BeneGesseritSpiritualAdvisorTriggers));

    // Their claim always uses the ability, however much spice they hold, so that the window to cancel it tells nothing
    // of their wealth.
    hooks.amend.charity.add(10, |table, terms| {
        if terms.claimant == SISTERS && table.is_advanced() {
            terms.by_ability = Some((Ability::Charity, BeneGesseritStep::Charity.into()));
        }
    });

    hooks.amend.card.add(10, |table, terms| {
        if terms.holder == SISTERS && table.is_advanced() && terms.roles.contains(Role::Worthless) {
            terms.roles.insert(Role::Karama);
            terms.karama_by = Some(Ability::WorthlessAsKarama);
        }
    });

    hooks.refuse.obstacle.add_in_every_game(|_, faction, _, obstacle, refusal| match obstacle {
        Obstacle::NoKaramaRole => refusal.with_first_rule(Rule::BeneGesseritWorthlessAsKarama),
        Obstacle::AnothersPower if faction == SISTERS => refusal.also(Rule::BeneGesseritWorthlessAsKarama),
        _ => refusal,
    });

    prediction::attach(hooks);
    voice::attach(hooks);
    advisors::attach(hooks);
    alone::attach(hooks);
    arrivals::attach(hooks);
    peace::attach(hooks);
}

/// Puts one force from their reserves in the first of these places.
fn send(table: &mut Table, places: Set<Place>) {
    if let Some(place) = places.first() {
        table.shift(SISTERS, Forces::ONE, Spot::Reserves, Spot::Map(place));
    }
}

impl StepRules for BeneGesseritStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Predict => PromptName::Predict.of(SISTERS),
            Self::Place => PromptName::Place.of(SISTERS),
            Self::Accompany(_) if table.seats[SISTERS].reserves.is_some() => PromptName::Accompany.of(SISTERS),
            Self::Voice => PromptName::Voice.of(SISTERS),
            _ => None,
        }
    }

    fn judge(self, _: &Table, _: Faction, action: &Action) -> Option<Verdict> {
        if let Action::Place(placed) = action { Some(place(placed)) } else { None }
    }

    fn options(self, table: &Table, _: Faction, verb: Verb) -> Option<Vec<Choice>> {
        (verb == Verb::Place).then(|| Vec::from_iter(placements(table)))
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Predict | Self::Place => {}
            Self::Accompany(_) | Self::Voice => table.apply(Rule::GameOptionalAdvantages),
            Self::Charity => {
                table.apply(Rule::BeneGesseritCharity);
                table.pay(PaymentPurpose::Charity, Purse::Bank, SISTERS, charity::CHARITY);
            }
            Self::Send(place) => {
                table.apply(Rule::BeneGesseritSpiritualAdvisor);
                advisors::accompany(table, place);
                send(table, Set::of(place));
                notify::free_force_landed(table, SISTERS, place);
                notify::company_kept(table, SISTERS, place.territory());
            }
            Self::Command(voice) => {
                let (battle, champion) = (table.battle?, table.combatant_for(SISTERS)?);
                table.update_side(battle.opponent(champion), |side| side.voice = Some(voice));
                plan::reopen(table, battle.combatants());
                table.apply(if champion == SISTERS { Rule::BeneGesseritVoice } else { Rule::BeneGesseritAllyVoice });
                table.apply_if(champion != SISTERS, Rule::AllianceAbilities);
            }
        }
        Some(())
    }

    fn declared_by(self, _: &Table) -> Set<Faction> {
        Set::of(SISTERS).such_that(|_| matches!(self, Self::Charity | Self::Send(_)))
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::Charity => charity::pay_the_poor(table, SISTERS),
            Self::Command(_) => table.update_battle(|battle| battle.notes.cancelled.insert(Ability::Voice)),
            _ => {}
        }
    }
}

fn place(placed: &Groups) -> Verdict {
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

fn placements(table: &Table) -> Option<Choice> {
    Action::Place(Groups::new()).with_range(Range::Spread { places: table.map().places, pool: Forces::ONE, total: 1 })
}

/// Where the shipment that they may accompany has landed.
fn landing(table: &Table) -> Option<Place> {
    match table.step()? {
        Step::BeneGesserit(BeneGesseritStep::Accompany(place)) => Some(place),
        _ => None,
    }
}

pub(crate) const ACCOMPANY: VerbRules<Location> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::BeneGesseritSpiritualAdvisor, Rule::BeneGesseritSpiritualAdvisorTriggers]),
        Why::Depending(
            |table, faction, _| first_reason([(!table.seats[faction].reserves.is_some(), "you have no reserves")]),
            "a free force goes only with another faction's shipment from off-planet, straight after it",
        ),
    ),
    judge: |table, _, &to| accompany(table, to),
    options: Choices::Examples(|table, _| accompaniments(table)),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::SpiritualAdvisor),
};

fn accompany(table: &Table, to: Location) -> Verdict {
    let (free_force, as_advisor) = (Rule::BeneGesseritSpiritualAdvisor, Rule::BeneGesseritAdvisorsAccompany);
    let allowed = landing(table).filter(|_| table.is_advanced()).into_iter().collect::<Set<Place>>()
        | Territory::PolarSink.places();
    let beside = place_beside_the_shipment(table, to);
    let place = (allowed & to.places()).first().or(beside).ok_or_else(|| match table.is_advanced() {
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
        table.assume_if(beside.is_some(), Question::AdvisorSector);
        table.declare(Ability::SpiritualAdvisor, SISTERS, BeneGesseritStep::Send(place));
    })
}

/// The place named, if it is another clear sector of the shipment's territory and the table lets the advisor go there.
fn place_beside_the_shipment(table: &Table, to: Location) -> Option<Place> {
    let landing = landing(table).filter(|landing| table.is_advanced() && !to.places().contains(*landing))?;
    let place = ((to.places() & landing.territory().places()) - table.in_storm()).first()?;
    match table.ruling() {
        AdvisorSector::SameSector => None,
        AdvisorSector::AnyClearSector => Some(place),
    }
}

fn accompaniments(table: &Table) -> Vec<Choice> {
    let territory = landing(table).map_or(Set::EMPTY, |landing| landing.territory().places());
    let beside = territory.such_that(|place| place_beside_the_shipment(table, place.into()).is_some());
    let places = landing(table).into_iter().fold(Territory::PolarSink.places() | beside, Set::with);
    each(places.iter().map(|place| Action::Accompany(place.into())))
}
