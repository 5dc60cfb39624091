//! The verb `special-karama`: what the factions' special powers have in common.

use super::*;
use crate::declare::*;
use crate::rule::Rule;

pub(super) const SPECIAL_KARAMA: VerbRules<SpecialKarama> = VerbRules {
    timing: Timing::ByPurpose {
        occasion: |power| match *power.windows() {
            [Some(one), Some(other)] => Occasion::EitherPrompt(one, other),
            [Some(window)] => Occasion::Prompt(window),
            _ => Occasion::Unprompted,
        },
        clauses: Clauses::Depending(|table, faction, power| {
            vec![
                (!table.is_advanced(), Rule::GameMode),
                (true, by_power!(faction, power, |rules, _| rules.rule)),
                (true, Rule::KaramaSpecial),
            ]
        }),
        why: Why::Depending(why_not, "the window for that power is not open"),
        any_time: AnyTime {
            is_at_hand: |table, faction| table.hand(faction).has(Card::Karama),
            in_setup: Rule::KaramaOnePurpose,
            interrupts: Interrupts::NeverAsAdvantage,
        },
    },
    judge,
    options: Choices::All(|table, faction| {
        let own = OPTIONS_OF_POWERS.iter().filter(|(owner, _)| *owner == faction);
        own.flat_map(|(_, options)| options(table)).collect()
    }),
    audience: Heard::Depending(
        "everyone, but the actor alone if it names a card that stays secret",
        |table, faction, power| {
            by_power!(faction, power, |rules, arguments| rules.audience.by(table, faction, arguments))
        },
    ),
    declares: Declares::AnAttempt {
        check: |table, faction, power| use_of(table, faction, power).map(drop),
        carry_out: |table, faction, power| use_of(table, faction, power).ok().map(|deed| deed(table)),
    },
};

/// Why a power that has a window of its own cannot be used.
fn why_not(table: &Table, faction: Faction, power: &SpecialKarama) -> Option<Reason> {
    first_reason([(table.seats[faction].special_karama_spent, "you have used your special power")])
        .or_else(|| table.why_not_held(faction, Card::Karama))
        .or_else(|| match by_power!(faction, power, |rules, _| rules.window)? {
            PromptName::StopRevival => Some("no rival's revival is waiting to be stopped".into()),
            PromptName::StopShipment => Some("no rival's shipment from off-planet is waiting to be stopped".into()),
            PromptName::SeePlan => Some("that power is used in a battle, just before the plans are made".into()),
            _ => None,
        })
}

fn judge(table: &Table, faction: Faction, power: &SpecialKarama) -> Verdict {
    let (owner, rule) = by_power!(faction, power, |rules, _| (rules.owner, rules.rule));
    table.require_special_power(faction, owner, rule)?;
    let (deed, power) = (use_of(table, faction, power)?, power.clone());
    accept(move |table| {
        if !table.holds_back_karama(faction, || Action::SpecialKarama(power)) {
            deed(table);
        }
    })
}

/// Makes the checks that are particular to a power, and returns its use: the Karama is spent and the power takes effect.
fn use_of(table: &Table, faction: Faction, power: &SpecialKarama) -> Verdict {
    let rule = by_power!(faction, power, |rules, _| rules.rule);
    let deed = by_power!(faction, power, |rules, arguments| (rules.judge)(table, arguments))?;
    accept(move |table| {
        table.use_special_power(faction, rule);
        deed(table);
    })
}
