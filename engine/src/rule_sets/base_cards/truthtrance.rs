//! Truthtrance: asking a question, and checking its answer.

use super::promises::{could_claim, might_ship, owed_shipment};
use super::types::{Answer, Asked, Claim, Truthtrance, TruthtranceStep, Truthtrances};
use crate::phases::battle::open_plans::OpenPlans;
use crate::prelude::*;

/// How deep facts may be nested in one question.
const MOST_NESTED: usize = 16;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.turn_opens.add(10, |table| table.truthtrances = Truthtrances::default());
    hooks.refuse.interruption.add(10, |table| {
        (!table.truthtrances.pending.is_empty()).then_some((Rule::CardTruthtrance, "play waits for the answer"))
    });
    hooks.amend.committed_cards.add(10, |table, faction, cards| {
        for _ in table.truthtrances.pending.iter().filter(|question| question.asker == faction) {
            cards.add(Card::Truthtrance);
        }
    });
}

views! {
    /// The latest Truthtrance of this turn.
    TruthtranceView(latest: (Faction, Faction, Option<Answer>)) {
        asker: Faction = "Who played the card." => latest.0,
        asked: Faction = "Who answers." => latest.1,
        answer: Option<Answer> = "The answer given." => latest.2,
    }
}

/// The view's `truthtrance`.
pub(crate) fn as_seen(sight: Sight) -> Option<TruthtranceView> {
    let Truthtrances { pending, answered, .. } = &sight.table.truthtrances;
    let answered = answered.map(|(asker, asked, answer)| (asker, asked, Some(answer)));
    pending.first().map(|question| (question.asker, question.asked, None)).or(answered).map(TruthtranceView::of)
}

impl StepRules for TruthtranceStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        PromptName::Answer.of(table.truthtrances.pending.first()?.asked)
    }

    fn run(self, table: &mut Table) -> Option<()> {
        table.truthtrances = Truthtrances { answered: table.truthtrances.answered, ..Truthtrances::default() };
        Some(())
    }
}

fn is_fact(claim: &Claim, depth: usize) -> bool {
    match claim {
        Claim::Traitor(_) | Claim::FaceDancer(_) | Claim::Holds(_) | Claim::SpiceAtLeast(_) => true,
        _ if depth == MOST_NESTED => false,
        Claim::All(claims) | Claim::Any(claims) => {
            !claims.is_empty() && claims.iter().all(|claim| is_fact(claim, depth + 1))
        }
        Claim::Not(claim) => is_fact(claim, depth + 1),
        _ => false,
    }
}

fn reaches_the_future(table: &Table) -> bool {
    match table.ruling() {
        TruthtranceScope::BindsThisTurn => true,
        TruthtranceScope::FactsOnly => false,
    }
}

pub(crate) const TRUTHTRANCE: VerbRules<Truthtrance> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: |table, faction| table.hand(faction).has(Card::Truthtrance),
        in_setup: Rule::SetupStagesWhoMayAct,
        interrupts: Interrupts::At(PromptName::Answer),
    }),
    judge: ask,
    options: Choices::Examples(questions),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn ask(table: &Table, asker: Faction, question: &Truthtrance) -> Verdict {
    let (rule, asked) = (Rule::CardTruthtrance, question.ask);
    table.require_card(asker, Card::Truthtrance, rule)?;
    require!(table.factions().without(asker).contains(asked), rule, "ask another faction in the game");
    require!(question.whether.is_some() != question.text.is_some(), rule, "give either `whether` or `text`");
    match &question.whether {
        Some(Claim::WillPlay(_)) => {
            let is_planning = table.planning().is_some_and(|battle| battle.combatants().contains(asked));
            require!(is_planning, Rule::CardTruthtranceBinding => rule, "{asked} is not planning a battle");
        }
        Some(Claim::WillClaimCharity(_) | Claim::WillShipTo(_)) | None => {}
        Some(claim) => require!(
            is_fact(claim, 0),
            rule,
            "combine one or more facts, at most {MOST_NESTED} deep; a promise stands alone"
        ),
    }
    let is_a_promise = question.whether.as_ref().is_some_and(|claim| !is_fact(claim, 0));
    if is_a_promise && !reaches_the_future(table) {
        return Err(rule.refuses("ask about the present or the past").given(Question::TruthtranceScope));
    }
    let claim = question.whether.clone();
    accept(move |table| {
        if table.truthtrances.pending.is_empty() {
            next!(table, TruthtranceStep::Answer);
        }
        table.truthtrances.pending.push(Asked { asker, asked, claim });
        if !table.truthtrances.begun {
            line_up(table);
        }
        table.apply_if(table.phase == Phase::Charity && table.queue.is_some(), Rule::CharityOrderOthersUnchanged);
        table.apply(rule);
    })
}

/// Sorts the questions that were played together into storm order, except that a faction which Juice of Sapho has made
/// first or last keeps that place.
pub(crate) fn line_up(table: &mut Table) {
    let (order, Truthtrances { pending, secured, .. }) = (table.order, &mut table.truthtrances);
    let has = |asker, position| secured.contains(&(asker, position));
    pending
        .sort_by_key(|it| (!has(it.asker, Position::First), has(it.asker, Position::Last), order.position(it.asker)));
}

fn questions(table: &Table, asker: Faction) -> Vec<Choice> {
    let ask = |asked| {
        let facts = Kind::GENERAL.iter().map(|kind| Claim::Holds(*kind)).chain([Claim::SpiceAtLeast(Spice(5))]);
        let has_no_traitors = Faction::sheet(asked).has_no_traitors.is_some();
        let traitors =
            Leader::five_of(asker).iter().map(if has_no_traitors { Claim::FaceDancer } else { Claim::Traitor });
        let plays = Kind::GENERAL.iter().map(|kind| Claim::WillPlay(*kind)).filter(|_| table.planning().is_some());
        let promises = table.map().strongholds.iter().map(Claim::WillShipTo).chain([Claim::WillClaimCharity(true)]);
        let claims = facts.chain(traitors).chain(plays).chain(promises);
        claims.map(move |claim| Action::Truthtrance(Truthtrance { whether: Some(claim), ..Truthtrance::new(asked) }))
    };
    each(table.factions().without(asker).iter().flat_map(ask))
}

fn is_so(table: &Table, faction: Faction, fact: &Claim) -> bool {
    let seat = &table.seats[faction];
    match fact {
        Claim::Traitor(leader) => seat.traitors.contains(*leader),
        Claim::FaceDancer(leader) => seat.face_dancers.contains(*leader),
        Claim::Holds(kind) => seat.hand.iter().any(|card| card.is(*kind)),
        Claim::SpiceAtLeast(spice) => seat.spice >= *spice,
        Claim::All(facts) => facts.iter().all(|fact| is_so(table, faction, fact)),
        Claim::Any(facts) => facts.iter().any(|fact| is_so(table, faction, fact)),
        Claim::Not(fact) => !is_so(table, faction, fact),
        Claim::WillPlay(_) | Claim::WillClaimCharity(_) | Claim::WillShipTo(_) => false,
    }
}

/// Whether an answer is true, or can be made true.
fn can_stand(table: &Table, faction: Faction, claim: &Claim, yes: bool) -> bool {
    let turn = &table.seats[faction].turn;
    match claim {
        // Whether it will have a chance to play the card is for `game/promised_cards.rs` to say.
        Claim::WillPlay(kind) if yes && table.verbs_to_play(faction, *kind).next().is_some() => {
            !turn.promises.play.contains(&(*kind, false))
        }
        Claim::WillPlay(kind) => table.planning().is_none_or(|battle| match battle[faction].plan {
            Some(plan) => Demand::Plays(*kind, yes).is_met_by(&plan),
            None => OpenPlans::of(table, battle, faction).allows(Demand::Plays(*kind, yes)),
        }),
        Claim::WillClaimCharity(will) if could_claim(table, faction) => {
            turn.promises.claim_charity != Some(*will != yes)
        }
        Claim::WillClaimCharity(will) => turn.claimed_charity == (*will == yes),
        Claim::WillShipTo(to) if might_ship(table, faction, *to) => match owed_shipment(table, faction) {
            Some(owed) => (owed == *to) == yes,
            None => !(yes && turn.promises.not_ship_to.contains(*to)),
        },
        Claim::WillShipTo(to) => (turn.shipped_to == Some(*to)) == yes,
        fact => is_so(table, faction, fact) == yes,
    }
}

/// The kind of card that the action promises to play, if it is a yes to such a question.
pub(crate) fn card_promised_by(table: &Table, action: &Action) -> Option<Kind> {
    match (action, &table.truthtrances.pending.first()?.claim) {
        (Action::Answer(Answer::Yes), Some(Claim::WillPlay(kind))) => Some(*kind),
        _ => None,
    }
}

pub(crate) const ANSWER: VerbRules<Answer> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            vec![(table.truthtrances.pending.len() > 1, Rule::CardTruthtrancePriority), (true, Rule::CardTruthtrance)]
        }),
        Why::Depending(
            |table, _, _| {
                let asked = table.prompt.filter(|it| it.name == PromptName::Answer)?.factions.first()?;
                Some(format!("the question to be answered now was put to {asked}").into())
            },
            "no Truthtrance is waiting for an answer",
        ),
    ),
    judge: |table, faction, &given| answer(table, faction, given),
    options: Choices::All(|_, _| each_of(Answer::ALL, Action::Answer)),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn answer(table: &Table, faction: Faction, answer: Answer) -> Verdict {
    let rule = Rule::CardTruthtrance;
    let Asked { asker, claim, .. } =
        table.truthtrances.pending.first().cloned().ok_or_else(|| rule.refuses("nothing has been asked"))?;
    let yes = answer == Answer::Yes;
    if let Some(claim) = &claim {
        require!(answer != Answer::Unknown, Rule::CardTruthtranceUnknown => rule, "that is yours to know or to decide");
        if !can_stand(table, faction, claim, yes) {
            let in_order = table.is_advanced() && matches!(claim, Claim::WillClaimCharity(_));
            let refusal =
                rule.refuses("that answer is not true").also_if(!is_fact(claim, 0), Rule::CardTruthtranceBinding);
            return Err(refusal.also_if(in_order, Rule::CharityOrderTruthtrance));
        }
    }
    accept(move |table| {
        let together = table.truthtrances.pending.iter().any(|other| other.asker != asker) && !table.truthtrances.begun;
        table.apply_if(together && table.truthtrances.secured.is_empty(), Rule::CardTruthtrancePriority);
        table.truthtrances.pending.drain(..1);
        (table.truthtrances.begun, table.truthtrances.answered) = (true, Some((asker, faction, answer)));
        if answer == Answer::Unknown {
            return table.apply(Rule::CardTruthtranceUnknown);
        }
        table.spend(asker, Card::Truthtrance);
        table.apply(rule);
        let promises = &mut table.seats[faction].turn.promises;
        match claim {
            Some(Claim::WillPlay(kind)) => promises.play.push((kind, yes)),
            Some(Claim::WillClaimCharity(will)) => promises.claim_charity = Some(will == yes),
            Some(Claim::WillShipTo(to)) if yes => promises.ship_to = Some(to),
            Some(Claim::WillShipTo(to)) => promises.not_ship_to.insert(to),
            _ => {}
        }
    })
}
