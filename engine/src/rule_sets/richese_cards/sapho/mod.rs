//! Juice of Sapho, which moves its holder to first or last in a `Queue`, or makes it the aggressor in a battle. It
//! never changes storm order.

mod bidding;
mod clauses;
mod deferred;
mod reuse;
mod turns;

use super::types::{CardStep, SaphoMode, SaphoScope, SaphoUse};
use crate::prelude::*;
use crate::rule_sets::base_cards::truthtrance;
use crate::rule_sets::base_cards::types::Truthtrances;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.last_chance.add(10, |table| next!(table, CardStep::Aggressor));
    hooks.on.battle_chosen.add(19, |table| {
        let Some(aggressor) = table.battle.as_ref().map(|battle| usual_aggressor(table, battle)) else { return };
        table.update_battle(|battle| battle.aggressor = aggressor);
    });
    bidding::attach(hooks);
    clauses::attach(hooks);
    deferred::attach(hooks);
}

/// A battle's aggressor until the card makes another. Only a changed order of choosing lets the combatant that is later
/// in storm order choose the battle.
fn usual_aggressor(table: &Table, battle: &Battle) -> Faction {
    let [chooser, chosen] = battle.factions;
    if table.order.position(chooser) < table.order.position(chosen) {
        return chooser;
    }
    match table.ruling() {
        SaphoBattleOrderTies::ChooserOnly => chosen,
        SaphoBattleOrderTies::ChooserIsAggressor => chooser,
    }
}

pub(crate) const JUICE_OF_SAPHO: VerbRules<(SaphoMode, SaphoScope)> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: |table, faction| table.hand(faction).has(Card::JuiceOfSapho),
        in_setup: Rule::SetupStagesWhoMayAct,
        interrupts: Interrupts::Always,
    }),
    judge: |table, holder, &(mode, scope)| play(table, holder, mode, scope),
    options: Choices::All(|_, _| choices()),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn play(table: &Table, holder: Faction, mode: SaphoMode, scope: SaphoScope) -> Verdict {
    let rule = Rule::JuiceOfSaphoOneMode;
    table
        .require_card(holder, Card::JuiceOfSapho, Rule::JuiceOfSaphoMustBeFree)
        .map_err(|refusal| refusal.also(rule))?;
    let fits = (mode == SaphoMode::Aggressor) == (scope == SaphoScope::Battle);
    require!(fits, rule => Rule::JuiceOfSaphoScope, "`aggressor` goes with `battle`, and `first` and `last` with an order");
    let declared = SaphoUse { holder, mode, scope };
    let change = match judge_use(table, declared) {
        Err(refusal) if refusal.rule() == Rule::JuiceOfSaphoCleanBoundary && deferred::is_allowed(table, declared) => {
            deferred::put_off(table, declared)
        }
        verdict => verdict,
    }?;
    reuse::require_phase_is_open(table)?;
    accept(move |table| {
        change(table);
        table.spend(holder, Card::JuiceOfSapho);
        table.apply_all([rule, Rule::JuiceOfSaphoScope, Rule::JuiceOfSaphoStormOrderUnchanged]);
        table.apply_all([Rule::JuiceOfSaphoNoExtraAction, Rule::JuiceOfSaphoPersists]);
        let again = std::mem::replace(&mut table.decks.order_card_played, true);
        table.apply_if(again, Rule::JuiceOfSaphoReuse);
        table.sapho.last_played = Some((table.turn, table.phase));
    })
}

/// The change that a use would make now, apart from what becomes of the card.
fn judge_use(table: &Table, SaphoUse { holder, mode, scope }: SaphoUse) -> Verdict {
    let position = if mode == SaphoMode::First { Position::First } else { Position::Last };
    let play = SaphoPlay { table, holder, position };
    let verdict = match scope {
        SaphoScope::Battle => play.in_battle(),
        SaphoScope::Truthtrance => play.among_truthtrances(),
        SaphoScope::Auction => play.in_auction(),
        SaphoScope::Bidding => play.in_bidding(),
        SaphoScope::Charity => play.among_turns(Phase::Charity, Rule::JuiceOfSaphoCharity),
        SaphoScope::Revival => play.among_turns(Phase::Revival, Rule::JuiceOfSaphoRevival),
        SaphoScope::Shipment => play.among_turns(Phase::Shipment, Rule::JuiceOfSaphoMovement),
        SaphoScope::BattleOrder => play.among_turns(Phase::Battle, Rule::JuiceOfSaphoBattleOrder),
    };
    match verdict {
        Err(refusal) if refusal.rule() == Rule::JuiceOfSaphoNoOpRefused => match table.ruling() {
            SaphoNoOp::Refused => Err(refusal),
            SaphoNoOp::Allowed => accept(|table| table.apply(Rule::JuiceOfSaphoNoOpRefused)),
        },
        verdict => verdict,
    }
}

fn choices() -> Vec<Choice> {
    let uses = SaphoScope::ALL.iter().flat_map(|scope| SaphoMode::ALL.iter().map(move |mode| (*mode, *scope)));
    each(uses.map(|(mode, scope)| Action::JuiceOfSapho { mode, scope }))
}

fn require_change(changes: bool) -> Checked {
    require!(changes, Rule::JuiceOfSaphoNoOpRefused, "that would change nothing");
    Ok(())
}

/// One play of Juice of Sapho that is being judged: who holds it, and whether they ask to be first or last.
#[derive(Clone, Copy)]
struct SaphoPlay<'a> {
    table: &'a Table,

    holder: Faction,
    position: Position,
}

impl SaphoPlay<'_> {
    /// Requires that the game waits at one of these prompts, and so has no other business pending.
    fn require_boundary(self, prompts: &[PromptName]) -> Checked {
        if let Some(pending) = self.table.prompt.map(|prompt| prompt.name) {
            require!(prompts.contains(&pending), Rule::JuiceOfSaphoCleanBoundary, "`{pending}` must be settled first");
        }
        Ok(())
    }

    /// If the holder asks to be first once someone has acted in that order, requires that the table allows it.
    fn require_not_too_late(self, has_begun: bool) -> Checked {
        if self.position == Position::Last || !has_begun {
            return Ok(());
        }
        match self.table.ruling() {
            SaphoLateFirst::FirstOfRemaining => Ok(()),
            SaphoLateFirst::StartOnly => Err(Rule::JuiceOfSaphoAmongRemaining
                .refuses("someone has already acted in that order")
                .given(Question::SaphoLateFirst)),
        }
    }

    fn in_battle(self) -> Verdict {
        let (rule, window, holder) = (Rule::JuiceOfSaphoAggressor, Rule::JuiceOfSaphoAggressorWindow, self.holder);
        let battle = self.table.battle.filter(|battle| battle.progress != Progress::Resolved);
        let battle = battle
            .ok_or_else(|| Rule::JuiceOfSaphoScope.refuses("no battle is being fought").also(rule).also(window))?;
        require!(battle.combatants().contains(holder), rule => Rule::JuiceOfSaphoNoExtraAction, "this is not your battle");
        self.require_boundary(&[PromptName::Plan, PromptName::Aggressor])?;
        require_change(battle.aggressor != holder)?;
        let is_too_late = battle.sides.iter().any(|side| side.plan.is_some())
            && self.table.ruling::<SaphoAggressorDeadline>() == SaphoAggressorDeadline::BeforePlans;
        require!(!is_too_late, window, "a plan has been committed");
        accept(move |table| {
            table.update_battle(|battle| battle.aggressor = holder);
            table.apply_all([
                rule,
                window,
                Rule::JuiceOfSaphoAggressorNothingElseChanges,
                Rule::JuiceOfSaphoNotAPlanCard,
            ]);
        })
    }

    fn among_truthtrances(self) -> Verdict {
        let (rule, Self { holder, position, .. }) = (Rule::JuiceOfSaphoTruthtrance, self);
        let Truthtrances { pending, begun, secured, .. } = &self.table.truthtrances;
        require!(!pending.is_empty() && !begun, Rule::JuiceOfSaphoScope => rule, "no Truthtrances are waiting for their first answer");
        require!(pending.iter().any(|it| it.asker == holder), rule => Rule::JuiceOfSaphoNoExtraAction, "none of those questions is yours");
        self.require_boundary(&[PromptName::Answer])?;
        let is_fixed = pending.iter().any(|it| it.asker != holder)
            && self.table.ruling::<SaphoTruthtranceOrder>() == SaphoTruthtranceOrder::StormOrderOnly;
        require!(!is_fixed, rule, "those questions go in storm order");
        let places = self.take_place(secured, true)?;
        require_change(!pending.is_sorted_by_key(|it| (it.asker == holder) == (position == Position::Last)))?;
        accept(move |table| {
            table.truthtrances.secured = places;
            truthtrance::line_up(table);
            table.apply(rule);
        })
    }
}
