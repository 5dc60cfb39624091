//! Making and breaking alliances.

use crate::prelude::*;

/// Why an open Nexus does not ask a faction. `None` outside one.
pub(super) fn why_not_asked(table: &Table) -> Option<Reason> {
    first_reason([(table.is_asking(PromptName::Nexus), "you have already said `done` in this Nexus")])
}

pub(crate) const ALLY: VerbRules<Faction> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::AllianceOnlyAtNexus]),
        Why::Depending(|table, _, _| why_not_asked(table), "alliances are made only in a Nexus"),
    ),
    judge: |table, faction, &other| ally(table, faction, other),
    options: Choices::All(|table, faction| each(table.factions().without(faction).iter().map(Action::Ally))),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn ally(table: &Table, faction: Faction, other: Faction) -> Verdict {
    table.require_seated(other, Rule::AllianceForm)?;
    require!(other != faction, Rule::AllianceForm, "an alliance needs another faction");
    require!(!table.are_allied(faction, other), Rule::AllianceForm => Rule::AllianceSize, "you are allies already");
    let (ours, theirs) = (table.alliance(faction), table.alliance(other));
    let most = table.agreed.alliances.members.map_or(usize::MAX, usize::from);
    let is_variant = table.agreed.alliances != Alliances::default();
    if (ours | theirs).len() > most {
        let refusal = Rule::AllianceSize.refuses(format!("an alliance has at most {most} members"));
        return Err(refusal.also_if(is_variant, Rule::AllianceVariants));
    }
    accept(move |table| {
        table.seats[faction].courting.insert(other);
        table.apply_all([Rule::AllianceForm, Rule::AllianceOnlyAtNexus]);
        let all_name =
            |side: Set<Faction>, others| side.iter().all(|member| table.seats[member].courting.meets(others));
        if all_name(ours, theirs) && all_name(theirs, ours) {
            let members = ours | theirs;
            for member in members {
                let seat = &mut table.seats[member];
                (seat.allies, seat.allied_on_turn) = (members.without(member), table.turn);
                seat.courting = if members.len() < most { seat.courting - members } else { Set::EMPTY };
            }
            table.apply_all([
                Rule::AlliancePublic,
                if members.len() > 2 { Rule::AllianceVariants } else { Rule::AllianceSize },
            ]);
        }
    })
}

pub(crate) const BREAK_ALLIANCE: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::AllianceOnlyAtNexus]),
        Why::Depending(|table, _, ()| why_not_asked(table), "alliances are broken only in a Nexus"),
    ),
    judge: |table, faction, ()| break_alliance(table, faction),
    options: Choices::All(|_, _| each([Action::BreakAlliance])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn break_alliance(table: &Table, faction: Faction) -> Verdict {
    require!(!table.allies(faction).is_empty(), Rule::AllianceBreak, "you have no ally");
    let is_new = table.seats[faction].allied_on_turn == table.turn;
    if is_new && table.ruling::<BreakInSameNexus>() == BreakInSameNexus::StandsForTheTurn {
        return Err(Rule::AllianceBreak.refuses("your alliance was made this turn").given(Question::BreakInSameNexus));
    }
    accept(move |table| {
        table.assume_if(is_new, Question::BreakInSameNexus);
        leave_alliance(table, faction);
        table.apply_all([Rule::AllianceBreak, Rule::AllianceOnlyAtNexus]);
    })
}

pub(crate) fn leave_alliance(table: &mut Table, faction: Faction) {
    let members = table.alliance(faction);
    table.seats[faction].allies = Set::EMPTY;
    for member in members {
        table.seats[member].allies.remove(faction);
        if table.allies(member).is_empty() {
            table.seats[member].offer = Spice::NONE;
            notify::left_without_ally(table, member);
        }
    }
}

pub(crate) fn done(faction: Faction) -> Verdict {
    accept(move |table| {
        table.awaited.remove(faction);
        table.apply_if(table.allies(faction).is_empty(), Rule::AllianceForm);
    })
}
