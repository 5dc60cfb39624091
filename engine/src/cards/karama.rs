//! Karama, and the one way in which an ability is declared, offered to it and settled.

use crate::phases::{auction, movement, revival, shipment};
use crate::prelude::*;

impl Stage for KaramaStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        let Self::Window(ability, user) = self else { return None };
        PromptName::Cancel(ability).of_all(table.factions().without(user)).filter(|_| !table.is_suspended(ability))
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Window(ability, _) if table.cancelled.contains(ability) => {
                table.apply(Rule::KaramaCancel);
                table.assume(Question::KaramaDuration);
                if table.is_suspended(ability) {
                    cancel(table, ability);
                }
            }
            Self::Window(..) | Self::Needed(..) => {}
            Self::Attempt => match table.attempt.take()? {
                (actor, Action::Ship(ship)) => shipment::carry_out(table, actor, &ship)?,
                (actor, Action::Move(order)) => movement::carry_out(table, actor, &order)?,
                (actor, Action::Revive(asked)) => revival::carry_out(table, actor, asked)?,
                _ => {}
            },
            Self::Play(faction, card, purpose) => take_effect(table, faction, card, purpose)?,
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        let Self::Needed(ability, actor) = self else { return };
        table.seats[actor].turn.denied.insert(ability);
        table.apply(Rule::KaramaCancelReviseAction);
        let (from, to) = match table.withdraw_attempt() {
            Some(Action::Ship(Ship { from, to: Destination::Map(to), .. })) => (from, to),
            Some(Action::Move(Move { from, to, .. })) => (Some(from), to),
            _ => return,
        };
        actor.advantages().turned_back(
            table,
            ability,
            from.as_ref().map_or(Set::EMPTY, Origin::places),
            to.territory(),
        );
    }
}

/// The ability that an action does nothing but declare.
pub(crate) fn declared_by(action: &Action) -> Option<Ability> {
    Some(match action {
        Action::SendWorm(_) => Ability::ExtraWorm,
        Action::Accompany(_) => Ability::SpiritualAdvisor,
        Action::BecomeAdvisors | Action::BecomeFighters(_) => Ability::AdvisorFlip,
        Action::Voice(_) => Ability::Voice,
        Action::Prescience(_) => Ability::Prescience,
        Action::Give { .. } => Ability::EmperorGift,
        Action::Capture => Ability::Capture,
        Action::Audit => Ability::ChoamAuditor,
        Action::Sell(_) => Ability::ChoamTreachery,
        Action::Inflation(_) => Ability::ChoamInflation,
        Action::CacheAuction(_) | Action::Offer(_) => Ability::RicheseCacheAuction,
        Action::BlackMarket(_) => Ability::RicheseBlackMarket,
        _ => return None,
    })
}

/// Has the step that was declared under an ability take its cancelled form.
fn cancel(table: &mut Table, ability: Ability) {
    table.cancelled.insert(ability);
    table.apply_all([Rule::KaramaCancel, ability.cancel_rule()].into_iter().chain(ability.granting_rule()));
    next!(table, Step::Cancelled);
}

/// The prompt at which the card was played is on top of the stack again, and ends if the card answers it.
fn take_effect(table: &mut Table, faction: Faction, card: Card, purpose: Purpose) -> Option<()> {
    table.apply(Rule::KaramaOnePurpose);
    table.apply_if(card != Card::Karama, Rule::BeneGesseritWorthlessAsKarama);
    match purpose {
        Purpose::Cancel(ability) => {
            table.close_prompt();
            table.apply(Rule::GamePrecedence);
            cancel(table, ability);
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

pub(crate) fn play(table: &Table, faction: Faction, Karama { purpose, with }: Karama) -> Verdict {
    let rule = match purpose {
        Purpose::Cancel(_) => Rule::KaramaCancel,
        Purpose::Ship(_) => Rule::KaramaShipment,
        Purpose::Buy => Rule::KaramaPurchase,
    };
    let card = with.unwrap_or(Card::Karama);
    if card != Card::Karama {
        let (stands_in, stand_in_rule) =
            (faction.advantages().plays_as_karama(table, card), Rule::BeneGesseritWorthlessAsKarama);
        require!(stands_in.is_some(), stand_in_rule => Rule::CardWorthless, "you cannot play {} as a Karama", card.name());
        stands_in.map_or(Ok(()), |ability| table.require_unsuspended(ability))?;
    }
    table.require_card(faction, card, rule).map_err(|refusal| refusal.also(Rule::KaramaOnePurpose))?;
    match purpose {
        Purpose::Cancel(_) => auction::require_karama_to_spare(table, faction)?,
        Purpose::Ship(shipper) => {
            table.require_seated(shipper, rule)?;
            require!(table.phase == Phase::Shipment, rule, "that is done in Shipment and Movement");
            require!(!table.has_finished(shipper), rule, "that faction's turn is over");
            shipment::require_shipment_left(table, shipper).map_err(|refusal| refusal.also(rule))?;
            require!(!table.seats[shipper].turn.karama_shipment, rule, "a Karama already covers that shipment");
        }
        Purpose::Buy => require!(
            table.require_auction()?.lot == Lot::Row,
            Rule::RicheseCacheNoKarama,
            "a Karama cannot take this card"
        ),
    }
    accept(move |table| table.play_karama(faction, card, purpose))
}

pub(crate) fn choices(table: &Table, prompt: Prompt, faction: Faction) -> Vec<Choice> {
    let answer = match prompt.name {
        PromptName::Cancel(ability) => Some(Purpose::Cancel(ability)),
        PromptName::Bid => Some(Purpose::Buy),
        _ => None,
    };
    let shippers = table.factions().iter().filter(|_| table.phase == Phase::Shipment);
    let purposes = answer.into_iter().chain(shippers.map(Purpose::Ship));
    let plays =
        |card| purposes.clone().map(move |purpose| Karama { purpose, with: (card != Card::Karama).then_some(card) });
    each(table.karamas(faction).flat_map(plays).map(Action::Karama))
}
