//! Amal, which costs every faction half of its spice.

use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.refuse.clauses.add(15, |_, _, action, refusal| {
        let bears = *action == Action::Amal;
        refusal.also_if(bears, Rule::AmalTiming).also_if(bears, Rule::AmalEffect)
    });
}

pub(crate) const AMAL: VerbRules<()> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: |table, faction| table.hand(faction).has(Card::Amal),
        in_setup: Rule::AmalTiming,
        interrupts: Interrupts::Never,
    }),
    judge: |table, faction, ()| amal(table, faction),
    options: Choices::All(|_, _| each([Action::Amal])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn amal(table: &Table, player: Faction) -> Verdict {
    table.require_card(player, Card::Amal, Rule::AmalEffect).map_err(|refusal| refusal.also(Rule::AmalTiming))?;
    require!(table.is_asking(PromptName::PhaseStart), Rule::AmalTiming => Rule::AmalEffect, "Amal is played as a phase opens");
    accept(move |table| {
        table.spend(player, Card::Amal);
        for faction in table.order.each() {
            table.pay(PaymentPurpose::Levy, faction, Purse::Bank, table.seats[faction].spice.half_rounded_up());
        }
        table.apply_all([Rule::AmalEffect, Rule::AmalTiming]);
    })
}
