//! Karama: cancelling an ability, halving a fare, or taking the card up for auction.

use crate::api::forms::Named;
use crate::phases::{bidding, shipment};
use crate::prelude::*;

/// The abilities that belong to no one faction.
pub(super) const REVIVALS: &[AbilityRules] = &[
    AbilityRules::unlisted(
        Ability::FreeRevival,
        Named::AllButWhoSaid(Verb::Revive),
        "Only under `karama-unlisted-advantages: cancellable`: after a `revive` that uses only the faction's own \
         free revival for its free forces.",
    ),
    AbilityRules::unlisted(
        Ability::SpecialRevival,
        Named::AllButWhoSaid(Verb::Revive),
        "Only under `karama-unlisted-advantages: cancellable`: after a `revive` of the Kwisatz Haderach or the \
         Auditor.",
    ),
];

pub(super) fn attach(hooks: &mut Hooks) {
    // Each faction has these of its own. However long a cancel lasts, it leaves another faction's alone.
    hooks.on.action_withdrawn.add(5, |table, _, ability, _| {
        if REVIVALS.iter().any(|revival| revival.ability == ability) {
            table.cancelled.remove(ability);
        }
    });
    hooks.refuse.immunity.add(|table, _| table.phase.is_setup().then_some(Rule::KaramaImmuneStart));
    // Only a card or a special power makes all other play wait.
    hooks.refuse.immunity.add(|table, _| table.interruption().map(|_| Rule::KaramaImmuneVictory));
    hooks.at.turn_opens.add(5, |table| table.immunities = Set::EMPTY);

    // The purposes that a stopped gift may have had: a card, a shipment turn and a battle.
    hooks.at.card_bought.add(5, |table, _, _| table.end_purpose_of_gifts(table.factions()));
    hooks.at.card_unsold.add(5, |table| table.end_purpose_of_gifts(table.factions()));
    hooks.at.between_turns.add(5, |table| {
        let just_done = table.queue.and_then(|queue| queue.done.last().copied());
        table.end_purpose_of_gifts(just_done.into_iter().collect());
    });
    hooks.at.battle_over.add(5, |table| {
        table.end_purpose_of_gifts(table.battle.as_ref().map_or(Set::EMPTY, Battle::combatants));
    });
}

pub(crate) const KARAMA: VerbRules<Karama> = VerbRules {
    timing: Timing::ByPurpose {
        occasion: |karama| match karama.purpose {
            Purpose::Cancel(ability) => Occasion::Prompt(PromptName::Cancel(ability)),
            Purpose::Buy => Occasion::Prompt(PromptName::Bid),
            Purpose::Ship(_) => Occasion::Unprompted,
        },
        clauses: Clauses::Depending(out_of_turn),
        why: Why::Depending(why_not, "no card is up for auction"),
        any_time: AnyTime {
            is_at_hand: |table, faction| table.karamas(faction).next().is_some(),
            in_setup: Rule::KaramaOnePurpose,
            interrupts: Interrupts::Never,
        },
    },
    judge: |table, faction, &karama| play(table, faction, karama),
    options: Choices::All(choices),
    audience: Heard::ByAll,
    declares: Declares::AnAttempt {
        check: |_, _, _| Ok(()),
        carry_out: |table, faction, karama| {
            table.spend_karama(faction, karama.with.unwrap_or(Card::Karama), karama.purpose);
            Some(())
        },
    },
};

fn out_of_turn(table: &Table, faction: Faction, karama: &Karama) -> ConditionalClauses {
    match karama.purpose {
        Purpose::Cancel(ability) => {
            let is_late = table.battle.is_some() && ability.rules().bears_on_plans;
            let others =
                table.immunities_from(ability).iter().chain([Rule::KaramaCancel, ability.rules().cancelled_by]);
            [(is_late, Rule::KaramaCancelBattleDeadline)].into_iter().chain(others.map(|rule| (true, rule))).collect()
        }
        Purpose::Buy => {
            let cannot_buy = table.auction.is_none() || !table.has_room(faction);
            let own = [(cannot_buy, Rule::KaramaPurchase), (is_open_to(table, faction), Rule::KaramaPurchaseOwnTurn)];
            own.into_iter().chain(bidding::out_of_turn(table, faction)).collect()
        }
        Purpose::Ship(_) => ConditionalClauses::new(),
    }
}

fn why_not(table: &Table, faction: Faction, karama: &Karama) -> Option<Reason> {
    table.why_not_held(faction, karama.with.unwrap_or(Card::Karama)).or_else(|| match karama.purpose {
        Purpose::Cancel(ability) => Some(why_no_cancel(table, ability)),
        Purpose::Buy if table.auction.is_some_and(|it| it.lot != Lot::Row) => {
            Some("a Karama cannot take this card".into())
        }
        Purpose::Buy => bidding::why_no_bid(table, faction),
        Purpose::Ship(_) => None,
    })
}

fn why_no_cancel(table: &Table, ability: Ability) -> Reason {
    if table.is_asking(PromptName::Cancel(ability)) {
        return "you cannot cancel your own use of an advantage".into();
    }
    let immunities = table.immunities_from(ability);
    let immune = match () {
        () if immunities.contains(Rule::KaramaImmuneStart) => Some("what is done in set-up"),
        () if immunities.contains(Rule::KaramaImmuneVictory) => Some("a victory, a special power or a card's effect"),
        () => immunities.first().map(|_| "the advantage last used"),
    };
    let has_plans = table.battle.as_ref().is_some_and(|battle| battle.sides.iter().any(|side| side.plan.is_some()));
    let is_late = has_plans && ability.rules().bears_on_plans;
    match immune {
        Some(what) => format!("a Karama cannot stop {what}, and no use of `{ability}` is waiting"),
        None if is_late => format!("`{ability}` can be cancelled only before the battle plans are made"),
        None => format!("no use of `{ability}` is waiting to be cancelled"),
    }
    .into()
}

/// Whether a bid is awaited on a card that a Karama could buy for this faction.
fn is_open_to(table: &Table, faction: Faction) -> bool {
    table.is_asking(PromptName::Bid) && table.auction.is_some_and(|it| it.lot == Lot::Row) && table.has_room(faction)
}

/// Whether this is a purchase that need not wait for the faction's turn to bid.
pub(crate) fn buys_out_of_turn(table: &Table, faction: Faction, action: &Action) -> bool {
    matches!(action, Action::Karama(Karama { purpose: Purpose::Buy, .. }))
        && is_open_to(table, faction)
        && match table.ruling() {
            KaramaPurchaseOutOfTurn::OwnTurnOnly => false,
            KaramaPurchaseOutOfTurn::AnyTurn => true,
        }
}

/// Gives a Karama its effect. The step at which it was played is on top of the stack again by now, and a cancel or a
/// purchase closes that step's prompt.
pub(crate) fn take_effect(table: &mut Table, faction: Faction, card: Card, purpose: Purpose) -> Option<()> {
    table.apply(Rule::KaramaOnePurpose);
    table.apply_all(table.card_terms(faction, card).karama_by.and_then(|ability| ability.rules().granted_by));
    match purpose {
        Purpose::Cancel(ability) => {
            table.close_prompt();
            table.apply(Rule::GamePrecedence);
            table.cancel(ability);
        }
        Purpose::Ship(shipper) => table.seats[shipper].turn.karama_shipment = true,
        Purpose::Buy => {
            table.auction.as_mut()?.high = Some(Tender::unfunded(faction, Spice::NONE));
            table.close_prompt();
            table.apply(Rule::KaramaPurchase);
            next!(table, BiddingStep::Deliver);
        }
    }
    Some(())
}

fn play(table: &Table, faction: Faction, Karama { purpose, with }: Karama) -> Verdict {
    let rule = match purpose {
        Purpose::Cancel(_) => Rule::KaramaCancel,
        Purpose::Ship(_) => Rule::KaramaShipment,
        Purpose::Buy => Rule::KaramaPurchase,
    };
    let card = with.unwrap_or(Card::Karama);
    if card != Card::Karama {
        let stands_in = table.card_terms(faction, card).karama_by;
        require!(stands_in.is_some(), Rule::CardWorthless; Obstacle::NoKaramaRole, "you cannot play {} as a Karama", card.name());
        stands_in.map_or(Ok(()), |ability| table.require_unsuspended(ability))?;
    }
    table.require_card(faction, card, rule).map_err(|refusal| refusal.also(Rule::KaramaOnePurpose))?;
    match purpose {
        Purpose::Cancel(_) => table.require_karama_to_spare(faction)?,
        Purpose::Ship(shipper) => {
            table.require_seated(shipper, rule)?;
            require!(table.phase == Phase::Shipment, rule, "that is done in Shipment and Movement");
            require!(!table.has_finished(shipper), rule, "that faction's turn is over");
            shipment::require_shipment_left(table, shipper).map_err(|refusal| refusal.also(rule))?;
            require!(!table.seats[shipper].turn.karama_shipment, rule, "a Karama already covers that shipment");
        }
        Purpose::Buy => {
            let is_ordinary = table.require_auction()?.lot == Lot::Row;
            require!(is_ordinary, rule; Obstacle::CardNotForKarama, "a Karama cannot take this card");
        }
    }
    let is_out_of_turn = purpose == Purpose::Buy && table.prompt.is_some_and(|it| !it.factions.contains(faction));
    accept(move |table| {
        table.assume_if(is_out_of_turn, Question::KaramaPurchaseOutOfTurn);
        table.play_karama(faction, card, purpose);
    })
}

fn choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let answer = match table.prompt.map(|prompt| prompt.name) {
        Some(PromptName::Cancel(ability)) => Some(Purpose::Cancel(ability)),
        Some(PromptName::Bid) => Some(Purpose::Buy),
        _ => None,
    };
    let shippers = table.factions().iter().filter(|_| table.phase == Phase::Shipment);
    let purposes = answer.into_iter().chain(shippers.map(Purpose::Ship));
    let plays = |card| purposes.clone().map(move |purpose| Karama::by(card, purpose));
    each(table.karamas(faction).flat_map(plays).map(Action::Karama))
}
