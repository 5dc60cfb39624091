//! How CHOAM plays a worthless card for its effect. Baliset and Trip to Gamont have more to them, in files of their own.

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
    hooks.amend.movement.add(20, apply_kulon);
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

fn apply_kulon(table: &Table, terms: &mut MoveTerms) {
    let notes = &table.choam.phase;
    if terms.mover == CHOAM && notes.kulon > 0 {
        (terms.borders, terms.rule) = (terms.borders.saturating_add(notes.kulon), Rule::ChoamWorthlessKulon);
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
            Self::TripToGamont(..) | Self::TripToGamontFor(..) => {
                (Card::TripToGamont, Phase::Mentat, Rule::ChoamWorthlessTripToGamont)
            }
        }
    }
}

/// Where the coming storm would kill CHOAM's forces.
pub(crate) fn threatened(table: &Table) -> Set<Territory> {
    (table.board.presence(CHOAM) & storm::path(table)).such_that(|place| storm::is_exposed(table, place)).territories()
}

pub(super) const fn at_any_time<A>(is_at_hand: fn(&Table, Faction) -> bool) -> Timing<A> {
    Timing::AnyTime(AnyTime {
        is_at_hand,
        in_setup: Rule::SetupStagesWhoMayAct,
        interrupts: Interrupts::NeverAsAdvantage,
    })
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

pub(super) fn play(table: &Table, faction: Faction, effect: Worthless) -> Verdict {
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
        Worthless::Baliset(other, _)
        | Worthless::LaLaLa(other)
        | Worthless::TripToGamont(other, _)
        | Worthless::TripToGamontFor(other, ..)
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
        Worthless::TripToGamont(other, from) | Worthless::TripToGamontFor(other, from, _) => {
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

/// Discards the card for its effect.
pub(super) fn spend(table: &mut Table, effect: Worthless) {
    let (card, _, rule) = effect.terms();
    table.spend(CHOAM, card);
    table.apply_all([rule, Rule::ChoamWorthlessEffectInstead]);
}
