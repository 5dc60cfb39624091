//! Kull Wahad, which stops a Karama as it is played. The card comes with the Ixians & Tleilaxu box, or by a ruling.

use super::CHOAM;
use super::types::{ChoamStep, Worthless};
use super::worthless::{is_barred, play};
use crate::phases::auction;
use crate::prelude::*;

const RULE: Rule = Rule::ChoamWorthlessKullWahad;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.deck.add(10, |table, cards| {
        if !comes_with_its_box(table) && is_in_the_game(table) {
            cards.add(Card::KullWahad);
        }
    });
    hooks.amend.karama_answer.add(10, |table, player, answer| {
        if player != CHOAM && is_in_the_game(table) && has_its_window(table) {
            *answer = Some(ChoamStep::KullWahad.into());
        }
    });
    hooks.refuse.interruption.add(40, |table| {
        table.held_karama.as_ref().map(|_| (RULE, "play waits for the Karama that has been declared"))
    });
    hooks.refuse.objection.add(25, |table, faction, action| match action {
        Action::Karama(karama) => require_unstopped(table, faction, Some(karama.purpose)),
        Action::SpecialKarama(_) => require_unstopped(table, faction, None),
        Action::Bid(bid) => require_safe_bid(table, faction, *bid),
        _ => Ok(()),
    });
    hooks.amend.options.add(25, |table, faction, verb, choices| {
        if verb == Verb::Bid {
            *choices = choices.drain(..).filter_map(|choice| within_means(table, faction, choice)).collect();
        }
    });
    hooks.amend.karama_bid.add(10, keep_the_spice);
    hooks.on.acting.add(10, note_a_bid_on_a_karama);
    hooks.secrets.view_rules.add(|sight, rules| {
        rules.add(&[(sight.table.is_asking(PromptName::KullWahad), "prompt", Rule::KullWahadWindow)]);
    });
    hooks.refuse.ill_timed.add(50, |table, _, action, rules| {
        if matches!(action, Action::KullWahad) && comes_with_its_box(table) {
            rules.push(Rule::KullWahadWindow);
        }
    });
    hooks.refuse.obstacle.add(|table, faction, _, obstacle, refusal| match obstacle {
        Obstacle::SpicePledged if table.standing_bid_on_a_karama(faction).is_some() => {
            refusal.with_first_rule(RULE).also(Rule::KullWahadNoOverbid).given(Question::KullWahadOverbid)
        }
        _ => refusal,
    });
}

fn comes_with_its_box(table: &Table) -> bool {
    !Card::KullWahad.is_added_by_a_ruling(table.agreed.decks)
}

fn is_in_the_game(table: &Table) -> bool {
    comes_with_its_box(table)
        || match table.ruling() {
            KullWahadAvailability::OnlyWithItsBox => false,
            KullWahadAvailability::AddedWithChoam => true,
        }
}

/// Whether a Karama waits for CHOAM. It does whether or not CHOAM holds the card, which is secret.
pub(super) fn has_its_window(table: &Table) -> bool {
    !is_barred(table, Card::KullWahad) && !table.is_suspended(Ability::ChoamTreachery)
}

pub(crate) const KULL_WAHAD: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, ()| {
            vec![
                (faction != CHOAM, Rule::ChoamWorthlessEffectInstead),
                (is_barred(table, Card::KullWahad), Rule::ChoamKaramaTreachery),
                (true, RULE),
            ]
        }),
        Why::Depending(
            |table, _, ()| {
                first_reason([(
                    is_barred(table, Card::KullWahad),
                    "a Karama has been played against that effect in this phase",
                )])
            },
            "no other faction's Karama is waiting to be stopped",
        ),
    ),
    judge: |table, faction, ()| answer(table, faction),
    options: Choices::All(|_, _| each([Action::KullWahad])),
    audience: Heard::ByAll,
    declares: Declares::InItsDeed,
};

fn answer(table: &Table, faction: Faction) -> Verdict {
    let open_to_a_karama = play(table, faction, Worthless::KullWahad)?;
    accept(|table| match table.ruling() {
        KullWahadCounter::DifferentKarama | KullWahadCounter::KaramaLost => open_to_a_karama(table),
        KullWahadCounter::NoCounter => next!(table, ChoamStep::Effect(Worthless::KullWahad)),
    })
}

/// Withdraws the held Karama, whose window is the step on top of the stack, and bars its player.
pub(super) fn stop_the_karama(table: &mut Table) -> Option<()> {
    let card = table.karama_held_by(table.held_karama.as_ref()?.0)?;
    let (player, play) = table.held_karama.take()?;
    table.close_prompt();
    let purpose = if let Action::Karama(karama) = play { Some(karama.purpose) } else { None };
    table.choam.phase.stopped_karamas.push((player, purpose));
    table.apply_if(comes_with_its_box(table), Rule::KullWahadWindow);
    table.assume_if(!comes_with_its_box(table), Question::KullWahadAvailability);
    match table.ruling() {
        KullWahadCounter::DifferentKarama | KullWahadCounter::NoCounter => {
            table.apply(Rule::ChoamWorthlessKullWahadCardKept)
        }
        KullWahadCounter::KaramaLost => table.discard(player, card),
    }
    Some(())
}

/// Requires that Kull Wahad has not barred the faction from playing a Karama for this purpose, or with `None` for its
/// special power.
fn require_unstopped(table: &Table, faction: Faction, purpose: Option<Purpose>) -> Checked {
    let bars_every_purpose = || match table.ruling() {
        KullWahadDuration::WholePhase => true,
        KullWahadDuration::OneEffect => false,
    };
    let mut stopped = table.choam.phase.stopped_karamas.iter().filter(|(player, _)| *player == faction);
    if stopped.any(|(_, attempted)| *attempted == purpose || bars_every_purpose()) {
        return Err(RULE
            .refuses("Kull Wahad has barred that Karama for this phase")
            .given(Question::KullWahadDuration));
    }
    Ok(())
}

/// Whether a faction must be able to pay in spice even a bid that it means to pay with a Karama.
fn may_not_overbid(table: &Table, faction: Faction) -> bool {
    faction != CHOAM
        && is_in_the_game(table)
        && match table.ruling() {
            KullWahadOverbid::ForbidOverbid => true,
            KullWahadOverbid::RestartAuction => false,
        }
}

fn overbid() -> Refusal {
    let refusal = RULE.refuses("Kull Wahad could stop your Karama, so you must be able to pay your bid in spice");
    refusal.also(Rule::KullWahadNoOverbid).also(Rule::BiddingBidLimit).given(Question::KullWahadOverbid)
}

fn spice_would_do(table: &Table, tender: Tender) -> bool {
    table.split(tender.bidder, tender.price, tender.ally_part).is_ok()
}

/// Requires that Kull Wahad forbids nothing of a bid, which it can only if the bid rests on a Karama.
fn require_safe_bid(table: &Table, faction: Faction, bid: Bid) -> Checked {
    let Some(tender) = auction::tender(table, faction, bid).ok().filter(|tender| tender.karama.is_some()) else {
        return Ok(());
    };
    require_unstopped(table, faction, Some(Purpose::Buy))?;
    if !spice_would_do(table, tender) && may_not_overbid(table, faction) { Err(overbid()) } else { Ok(()) }
}

/// Records, for the bidder alone, the limit within which a bid on a Karama stays or from which CHOAM is free.
fn note_a_bid_on_a_karama(table: &mut Table, faction: Faction, action: &Action) {
    let Action::Bid(bid) = action else { return };
    if comes_with_its_box(table) && auction::tender(table, faction, *bid).is_ok_and(|tender| tender.karama.is_some()) {
        table.apply_for(faction, Rule::KullWahadNoOverbid);
    }
}

/// Lets the held Karama be played, now that CHOAM has not stopped it.
pub(super) fn let_it_be_played(table: &mut Table) -> Option<()> {
    if comes_with_its_box(table) {
        table.apply(Rule::KullWahadWindow);
        table.apply_if(
            table.held_karama.as_ref().is_some_and(|(player, _)| table.is_buying_with_held_karama(*player)),
            Rule::KullWahadNoOverbid,
        );
    }
    table.release_karama()
}

/// A choice of bids, less those on a Karama that the faction's spice would have to cover and does not.
fn within_means(table: &Table, faction: Faction, choice: Choice) -> Option<Choice> {
    match choice.action {
        Action::Bid(bid) if bid.karama && may_not_overbid(table, faction) => {
            choice.action.with_range(Range::spice(bid.spice, table.spice_with_allies(faction)))
        }
        _ => Some(choice),
    }
}

/// Where a faction may not overbid, ties up its spice and its ally's behind a bid on a Karama, as behind any other.
fn keep_the_spice(table: &Table, bid: &mut Tender) {
    if let Ok(shares) = table.split(bid.bidder, bid.price, bid.ally_part)
        && may_not_overbid(table, bid.bidder)
    {
        bid.shares = shares;
    }
}
