//! The Guild's choice of when to take its Shipment and Movement turn.

use super::GUILD;
use super::types::GuildStep;
use crate::prelude::*;

/// Whether the Guild can still choose when to take its turn.
pub(crate) fn may_choose_its_turn(table: &Table) -> bool {
    let is_free = |queue: Queue| {
        queue.waiting.contains(&GUILD) && !queue.started.contains(GUILD) && queue.held_last != Some(GUILD)
    };
    let has_power = table.is_advanced() && table.phase == Phase::Shipment && !table.is_denied(GUILD, Ability::AnyOrder);
    has_power && table.queue.is_some_and(is_free)
}

/// Whether the Guild may still take its turn ahead of a faction that Juice of Sapho has put first.
pub(crate) fn may_precede_sapho(table: &Table) -> bool {
    match table.ruling() {
        SaphoFirstVersusGuild::GuildMayPrecede | SaphoFirstVersusGuild::RefuseWhileGuildWaits => true,
        SaphoFirstVersusGuild::SaphoWins => false,
    }
}

/// Lets the Guild take its turn ahead of the one that is about to begin.
pub(super) fn offer_the_next_turn(table: &mut Table) {
    let Some(queue) = table.queue.filter(|queue| queue.current() != Some(GUILD) && !queue.is_under_way()) else {
        return;
    };
    let by_card = queue.held_first == queue.current();
    if !may_choose_its_turn(table) {
        let stopped = queue.waiting.contains(&GUILD) && table.is_denied(GUILD, Ability::AnyOrder);
        return table.apply_if(by_card && stopped, Rule::JuiceOfSaphoGuildChoiceStands);
    }
    table.apply_if(by_card, Rule::JuiceOfSaphoFirstGuildMayPrecede);
    table.assume_if(by_card, Question::SaphoFirstVersusGuild);
    if !by_card || may_precede_sapho(table) {
        next!(table, GuildStep::Timing);
    }
}

/// The clauses under which a faction may not take its turn out of order now.
fn out_of_turn(table: &Table, faction: Faction) -> ConditionalClauses {
    let is_put_first = table.queue.is_some_and(|queue| queue.held_first.is_some_and(|it| queue.current() == Some(it)));
    let is_shut_out = faction == GUILD && is_put_first && may_choose_its_turn(table) && !may_precede_sapho(table);
    vec![
        (!table.is_advanced(), Rule::GameMode),
        (table.is_denied(faction, Ability::AnyOrder), Rule::KaramaCancelAnyOrder),
        (true, Rule::GuildAnyOrder),
        (is_shut_out, Rule::JuiceOfSaphoFirstGuildMayPrecede),
    ]
}

/// Why the Guild cannot take its turn ahead of the faction whose turn is next.
fn why_not_now(table: &Table) -> Option<Reason> {
    let queue = table.queue.filter(|_| table.phase == Phase::Shipment)?;
    let is_put_first = queue.held_first.is_some() && queue.held_first == queue.current();
    first_reason([
        (table.has_finished(GUILD), "you have had your turn"),
        (table.is_denied(GUILD, Ability::AnyOrder), "a Karama holds you to storm order"),
        (queue.current() == Some(GUILD), "it is your turn already"),
        (queue.held_last == Some(GUILD), "Juice of Sapho holds you last"),
        (queue.is_under_way(), "another faction's turn has begun"),
        (
            is_put_first && may_choose_its_turn(table) && !may_precede_sapho(table),
            "Juice of Sapho has put another faction first",
        ),
    ])
}

pub(crate) const TAKE_TURN: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, ()| out_of_turn(table, faction)),
        Why::Depending(
            |table, _, ()| why_not_now(table),
            "the Guild takes its turn early in Shipment and Movement, just before another faction's turn begins",
        ),
    ),
    judge: |_, _, ()| take_turn(),
    options: Choices::All(|_, _| each([Action::TakeTurn])),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

/// Takes the Guild's turn now. If the Guild has already put off its turn, it declared the advantage then, so no second
/// window to cancel it opens.
fn take_turn() -> Verdict {
    accept(|table| {
        table.close_prompt();
        if table.guild.waiting {
            next!(table, GuildStep::TakeTurn);
        } else {
            table.declare(Ability::AnyOrder, GUILD, GuildStep::TakeTurn);
        }
    })
}

pub(crate) const WAIT: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, ()| out_of_turn(table, faction)),
        Why::Depending(
            |table, faction, ()| {
                first_reason([(faction != GUILD, "only Spacing Guild may do that")])
                    .or_else(|| table.why_not_in_turn(faction, Phase::Shipment))
            },
            "the Guild puts off its turn in Shipment and Movement, when that turn comes",
        ),
    ),
    judge: |table, faction, ()| wait(table, faction),
    options: Choices::All(|_, _| each([Action::Wait])),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

fn wait(table: &Table, faction: Faction) -> Verdict {
    let (rule, queue) = (Rule::GuildAnyOrder, table.queue.unwrap_or_default());
    require_owner(faction, GUILD, rule).map_err(|refusal| refusal.also(Rule::ShipmentTurnOrder))?;
    require!(table.is_advanced(), Rule::GameMode => rule => Rule::ShipmentTurnOrder, "in the Basic game you keep storm order");
    require!(
        !table.is_denied(GUILD, Ability::AnyOrder),
        Rule::KaramaCancelAnyOrder,
        "a Karama holds you to storm order"
    );
    require!(!queue.is_under_way() && queue.granted != Some(GUILD), rule, "you have begun your turn");
    require!(queue.waiting.len() > 1, rule, "no other turn is left");
    let is_free_to_precede = |other: &Faction| *other != GUILD && queue.held_last != Some(*other);
    require!(queue.waiting.iter().any(is_free_to_precede), Rule::JuiceOfSaphoLastAfterGuild => rule, "the only other turn is held last");
    accept(|table| table.declare(Ability::AnyOrder, GUILD, GuildStep::Wait))
}
