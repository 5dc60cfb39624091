//! The Tleilaxu's three Face Dancers: drawing them, keeping them secret, and exchanging one.

use super::TLEILAXU;
use super::types::TleilaxuStep;
use crate::prelude::*;
use crate::rule_sets::base_cards::types::Claim;

const IN_A_SET: usize = 3;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.on.traitors_kept.add(10, |table| {
        draw(table, IN_A_SET);
        table.apply(Rule::FaceDancersDraw);
    });
    hooks.at.phase_ends.add(8, |table| {
        if table.phase == Phase::Mentat {
            next!(table, TleilaxuStep::ExchangeFaceDancer);
        }
    });

    // A Face Dancer is no traitor, to call or to ask about.
    hooks.refuse.clauses.add(90, |table, faction, action, refusal| {
        let bears = *action == Action::CallTraitor || (action.verb() == Verb::Answer && is_asked_about_traitors(table));
        refusal.also_if(faction == TLEILAXU && bears, Rule::TleilaxuNoTraitors)
    });
    hooks.on.acting.add(120, |table, faction, action| {
        let answers = faction == TLEILAXU && action.verb() == Verb::Answer;
        table.apply_if(answers && is_asked_about_traitors(table), Rule::TleilaxuNoTraitors);
    });

    hooks.secrets.view_rules.add(|_, rules| {
        rules.add_for_faction(
            TLEILAXU,
            &[
                (true, "face-dancers", Rule::FaceDancersDraw),
                (true, "revealed-face-dancers", Rule::FaceDancersRevealedStay),
                (true, "traitors", Rule::TleilaxuNoTraitors),
                (true, "traitor-choices", Rule::TleilaxuNoTraitors),
            ],
        );
    });
    hooks.secrets.scramble.add(change_the_unrevealed);
    hooks.secrets.census.add(|table, census| {
        let (unrevealed, revealed) = (table.seats[TLEILAXU].face_dancers, table.tleilaxu.revealed);
        let due = if table.phase < Phase::Forces { 0 } else { IN_A_SET };
        ensure!(unrevealed.len() + revealed.len() == due, "face-dancers", format!("there are not {due}"));
        census.traitor_cards.extend(revealed);
        Ok(())
    });
}

/// The view's `factions.FACTION.revealed-face-dancers`.
pub(crate) fn revealed(table: &Table, faction: Faction) -> Set<Leader> {
    if faction == TLEILAXU { table.tleilaxu.revealed } else { Set::EMPTY }
}

fn is_asked_about_traitors(table: &Table) -> bool {
    let claim = table.truthtrances.pending.first().and_then(|question| question.claim.as_ref());
    matches!(claim, Some(Claim::Traitor(_) | Claim::FaceDancer(_)))
}

fn draw(table: &mut Table, count: usize) {
    let drawn: Set<Leader> = (0..count).filter_map(|_| table.draw_face_dancer(TLEILAXU)).collect();
    table.seats[TLEILAXU].face_dancers |= drawn;
}

/// Turns a Face Dancer face up. After the third, they all go back and a new set is drawn.
pub(super) fn reveal(table: &mut Table, card: Leader) {
    table.seats[TLEILAXU].face_dancers.remove(card);
    table.tleilaxu.revealed.insert(card);
    if !table.seats[TLEILAXU].face_dancers.is_empty() {
        return table.apply(Rule::FaceDancersRevealedStay);
    }
    table.decks.traitors |= std::mem::take(&mut table.tleilaxu.revealed);
    draw(table, IN_A_SET);
    table.apply(Rule::FaceDancersNewSet);
}

/// In a twin, draws the unrevealed ones afresh, but for one that is about to be exchanged.
fn change_the_unrevealed(twin: &mut Twin) {
    let is_named = |card| twin.real.steps.contains(&TleilaxuStep::Redraw(card).into());
    let changed =
        twin.real.seats[TLEILAXU].face_dancers.such_that(|card| !is_named(card) && twin.rivals.contains(TLEILAXU));
    twin.table.seats[TLEILAXU].face_dancers -= changed;
    twin.table.decks.traitors |= changed;
    for _ in changed {
        let deck = twin.table.decks.traitors;
        let Some(card) = deck.iter().nth(twin.below(deck.len())) else { return };
        twin.table.decks.traitors.remove(card);
        twin.table.seats[TLEILAXU].face_dancers.insert(card);
    }
}

pub(crate) const EXCHANGE: VerbRules<Leader> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::FaceDancersExchange]),
        Why::Only("one Face Dancer is exchanged in each Mentat Pause"),
    ),
    judge: |table, _, &card| exchange(table, card),
    options: Choices::All(|table, _| each(table.seats[TLEILAXU].face_dancers.iter().map(Action::ExchangeFaceDancer))),
    audience: Heard::ByTheActor,
    declares: Declares::Only(Ability::TleilaxuFaceDancer),
};

fn exchange(table: &Table, card: Leader) -> Verdict {
    if !table.seats[TLEILAXU].face_dancers.contains(card) {
        let refusal =
            Rule::FaceDancersExchange.refuses(format!("{} is not an unrevealed Face Dancer of yours", card.name()));
        return Err(refusal.also_if(table.tleilaxu.revealed.contains(card), Rule::FaceDancersRevealedStay));
    }
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::TleilaxuFaceDancer, TLEILAXU, TleilaxuStep::Redraw(card));
    })
}

pub(super) fn redraw(table: &mut Table, card: Leader) {
    table.seats[TLEILAXU].face_dancers.remove(card);
    table.decks.traitors.insert(card);
    draw(table, 1);
    table.apply(Rule::FaceDancersExchange);
}
