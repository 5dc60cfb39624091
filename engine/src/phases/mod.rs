//! The common rules, one module a phase, and the order of a turn. No phase names a faction, card set or module.

pub(crate) mod auction;
pub(crate) mod battle;
pub(crate) mod bidding;
pub(crate) mod charity;
mod collection;
pub(crate) mod deals;
pub(crate) mod groups;
mod mentat;
pub(crate) mod movement;
pub(crate) mod nexus;
pub(crate) mod revival;
mod separation;
pub(crate) mod setup;
pub(crate) mod shipment;
pub(crate) mod spice_blow;
pub(crate) mod storm;

use crate::prelude::*;

impl StepRules for TurnStep {
    fn asks(self, _: &Table) -> Option<Prompt> {
        (self == Self::Start).then_some(Prompt::new(PromptName::PhaseStart, Set::EMPTY))
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Begin(phase) => {
                (table.phase, table.queue, table.cancelled) = (phase, None, Set::EMPTY);
                table.stopped_gifts.clear();
                table.apply(Rule::GamePhaseOrder);
                next!(table, Self::Start, Moment::PhaseOpens, Self::Play, Moment::PhaseEnds, Self::End);
            }
            Self::Start if table.phase == Phase::Mentat => mentat::collect_bribes(table),
            Self::Start => {}
            Self::Play => play(table),
            Self::End if table.phase == Phase::Mentat => next!(table, MentatStep::Victory),
            Self::End => next!(table, Self::Begin(*Phase::ALL.get(table.phase as usize + 1)?)),
        }
        Some(())
    }
}

fn play(table: &mut Table) {
    match table.phase {
        Phase::Storm => storm::open(table),
        Phase::SpiceBlow => spice_blow::open(table),
        Phase::Charity => charity::open(table),
        Phase::Bidding => bidding::open(table),
        Phase::Revival => revival::open(table),
        Phase::Shipment => shipment::open(table),
        Phase::Battle => battle::open(table),
        Phase::Collection => collection::collect(table),
        _ => {}
    }
}

fn why_not_done(table: &Table, faction: Faction) -> Option<Reason> {
    match table.phase {
        Phase::Charity | Phase::Revival | Phase::Shipment => table.why_not_in_turn(faction, table.phase),
        _ => nexus::why_not_asked(table)
            .or_else(|| first_reason([(table.is_asking(PromptName::Fight), "every battle must be fought")])),
    }
}

pub(crate) const DONE: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, ()| match table.prompt.map(|prompt| prompt.name) {
            Some(PromptName::Charity) => charity::out_of_turn(table, faction),
            Some(PromptName::Revival) => vec![(table.is_advanced(), Rule::RevivalOrdered)],
            Some(PromptName::Fight) => vec![(true, Rule::BattleRequired)],
            _ => shipment::out_of_turn(table),
        }),
        Why::Depending(
            |table, faction, ()| why_not_done(table, faction),
            "`done` ends a turn in a Nexus, Charity, Revival or Shipment and Movement, and you have none now",
        ),
    ),
    judge: judged_by_its_step,
    options: Choices::All(|_, _| each([Action::Done])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

impl Table {
    /// Gives every faction one turn: in storm order by the clause `ordered`, or else all at once by `unordered`.
    fn give_each_a_turn(&mut self, is_ordered: bool, ordered: Rule, unordered: Rule) {
        if is_ordered {
            self.queue = Some(Queue::new(self.order));
            self.apply_all([ordered, Rule::StormOrder]);
        } else {
            self.awaited = self.factions();
            self.apply(unordered);
        }
    }
}
