//! What worthless cards do in CHOAM's hands.

use super::CHOAM;
use super::types::{ChoamStep, Worthless};
use crate::phases::{movement, storm};
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.storm_about_to_move.add(10, |table| next!(table, ChoamStep::JubbaCloak));
    hooks.amend.peril.add(20, |table, peril| {
        if peril.disaster == Disaster::Storm
            && peril.victim == CHOAM
            && table.choam.phase.cloaked.places().meets(peril.places)
        {
            table.apply(Rule::ChoamWorthlessJubbaCloak);
            peril.is_averted = true;
        }
    });
    hooks.amend.revival.add(10, |table, terms| {
        if table.choam.phase.la_la_la.contains(terms.reviver) {
            terms.none_free = true;
            terms.rules.push(Rule::ChoamWorthlessLaLaLa);
        }
    });
    hooks.amend.movement.add(20, apply_kulon_and_baliset);
    hooks.at.moved.add(10, |table, mover| {
        if mover == CHOAM && table.seats[CHOAM].turn.flight.is_none() {
            table.choam.phase.kulon = 0;
        }
    });
    // Notes the open question of playing Kulon with the Ornithopter card. Each is discarded as it is played, so
    // checking after every discard finds the pair in either order.
    hooks.at.discarded.add(10, |table| {
        let has_both = table.choam.phase.kulon > 0 && table.seats[CHOAM].turn.flight.is_some();
        table.assume_if(table.phase == Phase::Shipment && has_both, Question::OrnithopterWithKulon);
    });
    hooks.secrets.shown_cards.add(|table, faction, shown| {
        for step in table.steps.iter().filter(|_| faction == CHOAM) {
            if let Step::Choam(ChoamStep::Effect(effect)) = step {
                shown.add(effect.terms().0);
            }
        }
    });
}

fn apply_kulon_and_baliset(table: &Table, terms: &mut MoveTerms) {
    let notes = &table.choam.phase;
    if terms.mover == CHOAM && notes.kulon > 0 {
        (terms.borders, terms.rule) = (terms.borders.saturating_add(notes.kulon), Rule::ChoamWorthlessKulon);
    }
    let barred = notes.baliset.iter().filter(|(against, _)| *against == terms.mover);
    let barred: Set<Place> = barred.map(|(_, territory)| territory.places()).collect();
    if !barred.is_empty() {
        terms.closed.push((barred, Rule::ChoamWorthlessBaliset));
    }
}

impl Worthless {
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

const fn at_any_time<A>(is_at_hand: fn(&Table, Faction) -> bool) -> Timing<A> {
    Timing::AnyTime(AnyTime { is_at_hand, in_setup: Rule::SetupStagesWhoMayAct, interrupts: Interrupts::Never })
}

pub(crate) const JUBBA_CLOAK: VerbRules<Territory> = VerbRules {
    timing: Timing::Prompted(Clauses::Depending(|_, faction, _| {
        vec![(faction != CHOAM, Rule::ChoamWorthlessEffectInstead), (true, Rule::ChoamWorthlessJubbaCloak)]
    })),
    judge: |table, faction, &territory| play(table, faction, Worthless::JubbaCloak(territory)),
    options: Choices::All(|table, _| each(threatened(table).iter().map(Action::JubbaCloak))),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

pub(crate) const LA_LA_LA: VerbRules<Faction> = VerbRules {
    timing: at_any_time(|table, faction| faction == CHOAM && table.hand(CHOAM).has(Card::LaLaLa)),
    judge: |table, faction, &against| play(table, faction, Worthless::LaLaLa(against)),
    options: Choices::All(|table, _| each(table.factions().without(CHOAM).iter().map(Action::LaLaLa))),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

pub(crate) const KULON: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(Clauses::Always(&[Rule::ChoamWorthlessKulon])),
    judge: |table, faction, ()| play(table, faction, Worthless::Kulon),
    options: Choices::All(|_, _| each([Action::Kulon])),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

pub(crate) const BALISET: VerbRules<(Faction, Territory)> = VerbRules {
    timing: at_any_time(|table, faction| faction == CHOAM && table.hand(CHOAM).has(Card::Baliset)),
    judge: |table, faction, &(against, territory)| play(table, faction, Worthless::Baliset(against, territory)),
    options: Choices::All(|table, _| Vec::from_iter(balisets(table))),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

pub(crate) const TRIP_TO_GAMONT: VerbRules<(Faction, Location)> = VerbRules {
    timing: at_any_time(|table, faction| faction == CHOAM && table.hand(CHOAM).has(Card::TripToGamont)),
    judge: |table, faction, &(owner, from)| play(table, faction, Worthless::TripToGamont(owner, from)),
    options: Choices::All(|table, _| trips(table)),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

fn play(table: &Table, faction: Faction, effect: Worthless) -> Verdict {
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
    table.require_no_cancel_under_way(Ability::ChoamTreachery)?;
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

pub(super) fn require_card(table: &Table, effect: Worthless) -> Checked {
    let (card, _, rule) = effect.terms();
    table.require_card(CHOAM, card, rule)
}

pub(super) fn take_effect(table: &mut Table, effect: Worthless) {
    let (card, _, rule) = effect.terms();
    // An effect that was waiting behind its window falls with a later one that a Karama stopped.
    if table.choam.phase.effects_barred {
        return table.apply(Rule::ChoamKaramaTreachery);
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

/// Sends one force back to reserves: a regular one in preference to an elite. A No-Field token is revealed for this
/// only if the owner has no other forces there.
fn send_home(table: &mut Table, owner: Faction, places: Set<Place>) {
    if !table.board.forces_in(owner, places).is_some() && table.expose(owner, places) {
        table.apply(Rule::RicheseNoFieldTripToGamont);
    }
    let forces = &table.board.forces[owner];
    if let Some(place) = (forces.places() & places).iter().min_by_key(|place| forces[*place].regular == 0) {
        table.shift(owner, table.board.forces[owner][place].cheapest(1), Spot::Map(place), Spot::Reserves);
        table.apply_if(table.in_storm().contains(place), Rule::ChoamWorthlessTripToGamontStorm);
    }
}

fn balisets(table: &Table) -> Option<Choice> {
    let baliset = Action::Baliset { against: CHOAM, territory: Territory::PolarSink };
    baliset
        .with_range(Range::Faction(table.factions().without(CHOAM)))?
        .with_range(Range::Territory(table.board.presence(CHOAM).territories()))
}

fn trips(table: &Table) -> Vec<Choice> {
    let from = Location::Territory(Territory::PolarSink);
    let trip = |faction| Action::TripToGamont { faction, from }.with_range(Range::To(table.board.presence(faction)));
    table.factions().without(CHOAM).iter().filter_map(trip).collect()
}
