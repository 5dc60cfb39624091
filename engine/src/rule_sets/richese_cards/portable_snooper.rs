//! Portable Snooper, which can be added to a plan after the reveal.

use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    // Nobody knows who holds the card, so the window opens for both sides.
    hooks.amend.battle_window.add(30, |_, battle, prompt| {
        if prompt.name == PromptName::LateCards {
            prompt.factions |= battle.combatants();
        }
    });
    hooks.amend.arms.add(20, |_, battle, faction, arms| {
        if battle[faction].late_snooper {
            arms.defense = Some(Card::PortableSnooper);
        }
    });
}

pub(crate) const PORTABLE_SNOOPER: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::PortableSnooperLate]),
        Why::Depending(
            |table, faction, ()| table.why_not_after_the_reveal(faction),
            "Portable Snooper is added straight after the plans are revealed",
        ),
    ),
    judge: |table, faction, ()| portable_snooper(table, faction),
    options: Choices::All(|_, _| each([Action::PortableSnooper])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn portable_snooper(table: &Table, faction: Faction) -> Verdict {
    let (rule, card) = (Rule::PortableSnooperLate, Card::PortableSnooper);
    let side = &table.require_battle()?[faction];
    table.require_card(faction, card, rule)?;
    let plan = side.plan();
    require!(plan.leader.is_some(), rule => Rule::BattleNoLeaderNoCards, "your plan has no leader");
    require!(
        !plan.defense.is_some_and(|card| table.roles(faction, card).meets(Role::DEFENSES)),
        rule,
        "your plan has a defense"
    );
    require!(plan.weapon.and(plan.defense).is_none(), rule, "your plan has two cards");
    let is_too_late = table.is_asking(PromptName::Aggressor)
        && table.ruling::<PortableSnooperDeadline>() == PortableSnooperDeadline::BeforeOwnTraitorCall;
    require!(!is_too_late, rule, "traitors have been called");
    let forbidden = matches!(side.voice, Some(Voice::MustNot(kind)) if card.is(kind));
    require!(!forbidden, Rule::PortableSnooperVoice, "the Voice forbids it");
    let was_disclosed = side.asked == Some(Element::Defense);
    if plan.defense.is_some() {
        require_worthless_is_no_bar(table)?;
    }
    if was_disclosed {
        require_disclosure_is_no_bar(table)?;
    }
    accept(move |table| {
        table.assume_if(was_disclosed, Question::PortableSnooperAfterPrescience);
        table.update_side(faction, |side| (side.late_snooper, side.cards) = (true, side.cards.with(card)));
        table.assume_if(plan.defense.is_some(), Question::PortableSnooperWithWorthless);
        table.apply(rule);
    })
}

fn require_worthless_is_no_bar(table: &Table) -> Checked {
    match table.ruling() {
        PortableSnooperWithWorthless::Allowed => Ok(()),
        PortableSnooperWithWorthless::DefensePlaceMustBeEmpty => Err(Rule::PortableSnooperLate
            .refuses("your plan has a card in its defense place")
            .given(Question::PortableSnooperWithWorthless)),
    }
}

fn require_disclosure_is_no_bar(table: &Table) -> Checked {
    match table.ruling() {
        PortableSnooperAfterPrescience::Allowed => Ok(()),
        PortableSnooperAfterPrescience::Barred => Err(Rule::PortableSnooperLate
            .refuses("you have disclosed your defense")
            .given(Question::PortableSnooperAfterPrescience)),
    }
}
