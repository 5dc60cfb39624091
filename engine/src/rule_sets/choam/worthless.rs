//! How CHOAM plays a worthless card for its effect. All but Kulon and La La La have more to them, in files of their own.

use super::CHOAM;
use super::types::{ChoamStep, Worthless};
use crate::phases::movement;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.revival.add(10, |table, terms| {
        if table.choam.phase.la_la_la.contains(terms.reviver) {
            terms.none_free = true;
            terms.rules.push(Rule::ChoamWorthlessLaLaLa);
        }
    });
    hooks.amend.movement.add(20, apply_kulon);
    hooks.amend.movement.add(95, lengthen_the_flight);
    hooks.at.moved.add(10, |table, mover| {
        if mover == CHOAM && table.seats[CHOAM].turn.flight.is_none() && table.choam.phase.kulon > 0 {
            match table.ruling() {
                KulonWithHajr::OneMove => table.choam.phase.kulon = 0,
                KulonWithHajr::EveryMove => table.assume(Question::KulonWithHajr),
            }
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
                shown.add(effect.card());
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

/// Adds Kulon to the three territories of the Ornithopter card, where the table has ruled so.
fn lengthen_the_flight(table: &Table, terms: &mut MoveTerms) {
    let kulon = table.choam.phase.kulon;
    if terms.mover == CHOAM && kulon > 0 && table.seats[CHOAM].turn.flight == Some(Flight::OneGroup) {
        match table.ruling() {
            OrnithopterWithKulon::CapAtThree => {}
            OrnithopterWithKulon::AlwaysAdds => terms.borders = terms.borders.saturating_add(kulon),
        }
    }
}

impl Worthless {
    /// The card, the phase in which it is played if there is only one, and its clause.
    fn terms(self) -> (Card, Option<Phase>, Rule) {
        match self {
            Self::Baliset(..) => (Card::Baliset, Some(Phase::Shipment), Rule::ChoamWorthlessBaliset),
            Self::JubbaCloak(_) => (Card::JubbaCloak, Some(Phase::Storm), Rule::ChoamWorthlessJubbaCloak),
            Self::Kulon => (Card::Kulon, Some(Phase::Shipment), Rule::ChoamWorthlessKulon),
            Self::LaLaLa(_) => (Card::LaLaLa, Some(Phase::Revival), Rule::ChoamWorthlessLaLaLa),
            Self::TripToGamont(..) | Self::TripToGamontFor(..) => {
                (Card::TripToGamont, Some(Phase::Mentat), Rule::ChoamWorthlessTripToGamont)
            }
            Self::KullWahad => (Card::KullWahad, None, Rule::ChoamWorthlessKullWahad),
        }
    }

    pub(super) fn card(self) -> Card {
        self.terms().0
    }
}

/// Whether a Karama has barred this card's effect for the phase.
pub(super) fn is_barred(table: &Table, card: Card) -> bool {
    table.choam.phase.effects_barred || table.choam.phase.barred_effects.contains(card)
}

pub(super) const fn at_any_time<A>(is_at_hand: fn(&Table, Faction) -> bool) -> Timing<A> {
    Timing::AnyTime(AnyTime {
        is_at_hand,
        in_setup: Rule::SetupStagesWhoMayAct,
        interrupts: Interrupts::NeverAsAdvantage,
    })
}

pub(crate) const LA_LA_LA: VerbRules<Faction> = VerbRules {
    timing: at_any_time(|table, faction| faction == CHOAM && table.hand(CHOAM).has(Card::LaLaLa)),
    judge: |table, faction, &against| play(table, faction, Worthless::LaLaLa(against)),
    options: Choices::All(|table, _| each(table.factions().without(CHOAM).iter().map(Action::LaLaLa))),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

pub(crate) const KULON: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::ChoamWorthlessKulon]),
        Why::Depending(
            |table, faction, ()| {
                first_reason([(faction != CHOAM, "only CHOAM may do that")])
                    .or_else(|| table.why_not_held(faction, Card::Kulon))
                    .or_else(|| table.why_not_in_turn(faction, Phase::Shipment))
            },
            "Kulon is played in your own turn of Shipment and Movement",
        ),
    ),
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
    if let Some(phase) = phase {
        require!(table.phase == phase, rule, "{} is played in {}", card.name(), phase.name());
    }
    require!(!is_barred(table, card), Rule::ChoamKaramaTreachery, "a Karama has barred that effect for this phase");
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
        Worthless::Kulon => movement::require_move_left(table, faction, rule)?,
        Worthless::TripToGamont(other, from) | Worthless::TripToGamontFor(other, from, _) => {
            require!(table.board.presence(other).meets(from.places()), rule, "{other} has nothing there")
        }
        Worthless::JubbaCloak(_) | Worthless::LaLaLa(_) | Worthless::KullWahad => {}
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
