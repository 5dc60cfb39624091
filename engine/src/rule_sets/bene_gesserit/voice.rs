//! The Voice.

use super::SISTERS;
use super::types::BeneGesseritStep;
use crate::phases::battle::plan::allows_late_advantages;
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.orders.add(10, |table| {
        if table.combatant_for(SISTERS).is_some() {
            next!(table, BeneGesseritStep::Voice);
        }
    });
    hooks.on.plan_sealed.add(30, |table, _| offer_again(table));
    hooks.on.plan_withdrawn.add(10, offer_again);
    hooks.amend.bonds.add(10, |_, battle, faction, bonds| {
        let demand = battle[faction].voice.map(|voice| match voice {
            Voice::Must(kind) => Demand::Ordered { kind, plays: true, exempt: Set::EMPTY },
            Voice::MustNot(kind) => Demand::Ordered { kind, plays: false, exempt: Set::EMPTY },
        });
        bonds.extend(demand.map(|demand| Bond { demand, rule: Rule::BeneGesseritVoiceCompliance, refusal: disobeyed }));
    });
}

/// Opens the window of the Voice once more, if it is unused and may follow a plan.
fn offer_again(table: &mut Table) {
    let is_to_come = table.steps.contains(&BeneGesseritStep::Voice.into());
    if !is_to_come && is_still_possible(table) && allows_late_advantages(table) {
        next!(table, BeneGesseritStep::Voice);
    }
}

/// Whether the Bene Gesserit have a side in this battle, and neither the Voice nor Prescience has been tried in it.
fn is_still_possible(table: &Table) -> bool {
    let is_untried = |battle: &Battle| {
        battle.sides.iter().all(|side| side.voice.is_none() && side.asked.is_none())
            && !battle.is_cancelled(Ability::Voice)
            && !battle.is_cancelled(Ability::Prescience)
    };
    table.combatant_for(SISTERS).is_some() && table.planning().is_some_and(is_untried)
}

fn disobeyed(demand: Demand) -> Refusal {
    let refusal =
        Rule::BeneGesseritVoiceCompliance.refuses("you can obey the Voice, so you must").also(Rule::BeneGesseritVoice);
    let Demand::Ordered { kind, .. } = demand else { return refusal };
    let names_a_special_weapon = matches!(kind, Kind::Card(card) if card.is_printed_as(Role::SpecialWeapon));
    refusal
        .because(Obstacle::Disobeyed(kind))
        .also_if(names_a_special_weapon, Rule::ChoamRicheseVoiceByName)
        .also_if(Card::PortableSnooper.is(kind), Rule::PortableSnooperVoice)
}

fn why_no_voice(table: &Table) -> Option<Reason> {
    let any_side = |test: fn(&Side) -> bool| table.planning().is_some_and(|battle| battle.sides.iter().any(test));
    table.why_not_before_the_reveal(SISTERS).or_else(|| {
        first_reason([
            (any_side(|side| side.voice.is_some()), "you have already used the Voice in this battle"),
            (any_side(|side| side.asked.is_some()), "the Voice comes before Prescience, which has been used"),
        ])
    })
}

pub(crate) const VOICE: VerbRules<Voice> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, _| {
            let battle = table.unresolved_battle();
            let follows_prescience = battle.is_some_and(|battle| battle.sides.iter().any(|side| side.asked.is_some()));
            vec![
                (follows_prescience, Rule::BattleVoiceBeforePrescience),
                (true, Rule::BeneGesseritVoice),
                (battle.is_some_and(|battle| !battle.combatants().contains(faction)), Rule::BeneGesseritAllyVoice),
            ]
        }),
        Why::Depending(
            |table, _, _| why_no_voice(table),
            "the Voice is used as the battle opens, before Prescience and the plans",
        ),
    ),
    judge: |table, _, &order| voice(table, order),
    options: Choices::All(|table, _| voices(table)),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::Voice),
};

/// What the Voice can name in this game: each general kind, and by name any defense, special weapon or Cheap Hero.
fn commands(table: &Table) -> impl Iterator<Item = Kind> + use<> {
    let cards = table.cards_in_the_game().distinct();
    let by_name = Role::DEFENSES.with(Role::SpecialWeapon);
    let named = cards
        .filter(move |card| card.rules().roles.meets(by_name) || card.is_of_mixed_kind() || *card == Card::CheapHero);
    Kind::GENERAL.iter().copied().chain(named.map(Kind::Card))
}

fn voice(table: &Table, voice: Voice) -> Verdict {
    let (Voice::Must(kind) | Voice::MustNot(kind)) = voice;
    require!(commands(table).any(|known| known == kind), Rule::BeneGesseritVoice, "the Voice cannot name {kind}");
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::Voice, SISTERS, BeneGesseritStep::Command(voice));
    })
}

fn voices(table: &Table) -> Vec<Choice> {
    each(commands(table).flat_map(|kind| [Voice::Must(kind), Voice::MustNot(kind)]).map(Action::Voice))
}
