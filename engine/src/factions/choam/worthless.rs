//! What worthless cards do in CHOAM's hands.

use super::CHOAM;
use crate::factions::require_owner;
use crate::phases::{movement, storm};
use crate::prelude::*;

impl Worthless {
    #[cfg(feature = "checks")]
    pub(crate) fn card(self) -> Card {
        self.terms().0
    }

    /// The card, the phase in which it is played, and its clause.
    fn terms(self) -> (Card, Phase, Rule) {
        match self {
            Self::Baliset(..) => (Card::Baliset, Phase::Shipment, Rule::ChoamWorthlessBaliset),
            Self::JubbaCloak(_) => (Card::JubbaCloak, Phase::Storm, Rule::ChoamWorthlessJubbaCloak),
            Self::Kulon => (Card::Kulon, Phase::Shipment, Rule::ChoamWorthlessKulon),
            Self::LaLaLa(_) => (Card::LaLaLa, Phase::Revival, Rule::ChoamWorthlessLaLaLa),
            Self::TripToGamont(..) => (Card::TripToGamont, Phase::Mentat, Rule::ChoamWorthlessTripToGamont),
        }
    }
}

/// Where the coming storm would kill CHOAM's forces.
pub(crate) fn threatened(table: &Table) -> Set<Territory> {
    (table.board.presence(CHOAM) & storm::path(table)).such_that(|place| storm::is_exposed(table, place)).territories()
}

pub(crate) fn play(table: &Table, faction: Faction, effect: Worthless) -> Verdict {
    let (card, phase, rule) = effect.terms();
    require_owner(faction, CHOAM, Rule::ChoamWorthlessEffectInstead)
        .map_err(|refusal| refusal.also(Rule::CardWorthless))?;
    table.require_card(faction, card, rule)?;
    require!(table.phase == phase, rule, "{} is played in {}", card.name(), phase.name());
    require!(
        !table.choam.phase.effects_barred,
        Rule::ChoamKaramaTreachery,
        "a Karama has barred those effects for this phase"
    );
    let is_rival = |other| table.factions().without(CHOAM).contains(other);
    match effect {
        Worthless::Baliset(other, _) | Worthless::LaLaLa(other) | Worthless::TripToGamont(other, _)
            if !is_rival(other) =>
        {
            return Err(rule.refuses("name another faction in the game"));
        }
        Worthless::Baliset(_, territory) => {
            require!(table.board.occupies(CHOAM, territory), rule, "you do not occupy {}", territory.name())
        }
        Worthless::JubbaCloak(territory) => {
            require!(threatened(table).contains(territory), rule, "the storm threatens no force of yours there")
        }
        Worthless::Kulon => movement::require_move_left(table, faction, rule)?,
        Worthless::TripToGamont(other, from) => {
            require!(table.board.presence(other).meets(from.places()), rule, "{other} has nothing there")
        }
        Worthless::LaLaLa(_) => {}
    }
    accept(move |table| table.declare(Ability::ChoamTreachery, CHOAM, ChoamStep::Effect(effect)))
}

pub(super) fn take_effect(table: &mut Table, effect: Worthless) {
    let (card, _, rule) = effect.terms();
    if !table.holds(CHOAM, card) {
        return;
    }
    table.spend(CHOAM, card);
    table.apply_all([rule, Rule::ChoamWorthlessEffectInstead]);
    let notes = &mut table.choam.phase;
    match effect {
        Worthless::Baliset(against, territory) => notes.baliset.push((against, territory)),
        Worthless::JubbaCloak(territory) => notes.cloaked.insert(territory),
        Worthless::Kulon => notes.kulon = notes.kulon.saturating_add(1),
        Worthless::LaLaLa(against) => notes.la_la_la.insert(against),
        Worthless::TripToGamont(owner, from) => send_home(table, owner, from.places()),
    }
}

/// Sends home a regular force before an elite one, and one that is showing before one under a token.
fn send_home(table: &mut Table, owner: Faction, places: Set<Place>) {
    if !table.board.forces_in(owner, places).is_some() && table.uncover(owner, places) {
        table.apply(Rule::RicheseNoFieldTripToGamont);
    }
    let forces = &table.board.forces[owner];
    if let Some(place) = (forces.places() & places).iter().min_by_key(|place| forces[*place].regular == 0) {
        table.shift(owner, table.board.forces[owner][place].cheapest(1), Spot::Map(place), Spot::Reserves);
        table.apply_if(table.in_storm().contains(place), Rule::ChoamWorthlessTripToGamontStorm);
    }
}

pub(crate) fn balisets(table: &Table) -> Option<Choice> {
    let baliset = Action::Baliset { against: CHOAM, territory: Territory::PolarSink };
    baliset
        .over(Range::Faction(table.factions().without(CHOAM)))?
        .over(Range::Territory(table.board.presence(CHOAM).territories()))
}

pub(crate) fn trips(table: &Table) -> Vec<Choice> {
    let from = Location::Territory(Territory::PolarSink);
    let trip = |faction| Action::TripToGamont { faction, from }.over(Range::To(table.board.presence(faction)));
    table.factions().without(CHOAM).iter().filter_map(trip).collect()
}
