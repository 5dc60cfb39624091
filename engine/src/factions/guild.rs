//! The Spacing Guild: fares, its own ways to ship, its timing and its victory.

use super::{has_special, require_owner, require_special, use_special, win};
use crate::prelude::*;

const GUILD: Faction = Faction::Guild;

pub(crate) struct Guild;

impl Advantages for Guild {
    fn sheet(&self) -> &'static Sheet {
        &const {
            Sheet {
                garrison: Some((Territory::TueksSietch, 5)),
                ..Sheet::common(5, 1, Rule::GuildStart, Rule::GuildLeaders)
            }
        }
    }

    fn at(&self, moment: Moment, table: &mut Table) {
        match moment {
            Moment::TurnOpens => table.guild = GuildNotes::default(),
            Moment::BetweenTurns => offer_the_gap(table),
            Moment::ShipmentDeclared(shipper) if shipper != GUILD => next!(table, GuildStep::StopShipment),
            Moment::ShipmentPriced(shipper) => {
                // The Guild's own shipment by token is paid to the bank, whichever ally pays.
                let by_token = matches!(&table.attempt, Some((_, Action::Ship(ship))) if ship.no_field.is_some());
                let crosses = matches!(&table.attempt, Some((_, Action::Ship(ship))) if ship.from.is_some());
                table.assume_if(crosses && shipper != GUILD, Question::AllyCrossShipmentPayee);
                table.assume_if(by_token && shipper == GUILD, Question::NoFieldAllyDiscount);
                table.guild.unpaid = shipper == GUILD && by_token;
                if shipper != GUILD || !(by_token || table.allies(GUILD).is_empty()) {
                    table.declare(Ability::ShipmentPayment, GUILD, GuildStep::Payment);
                }
            }
            Moment::LastTurnUnwon if table.result.is_none() => {
                win(table, GUILD, Victory::Guild, Rule::GuildSpecialVictory, Rule::GuildAllyVictory);
            }
            _ => {}
        }
    }

    fn picks_its_moment(&self, table: &Table) -> bool {
        let is_free = |queue: Queue| {
            queue.waiting.contains(&GUILD) && !queue.started.contains(GUILD) && queue.held_last != Some(GUILD)
        };
        let has_power =
            table.is_advanced() && table.phase == Phase::Shipment && !table.is_denied(GUILD, Ability::AnyOrder);
        has_power && table.queue.is_some_and(is_free)
    }

    fn amend_shipment(&self, table: &Table, terms: &mut ShipmentTerms) {
        let shipper = terms.shipper;
        if terms.free {
            return;
        }
        if !terms.off_planet {
            terms.forbidden = match (shipper, terms.to) {
                _ if table.is_denied(shipper, Ability::SpecialShipment) => {
                    Some(Rule::KaramaCancelSpecialShipment.refuses("a Karama leaves you only an ordinary shipment"))
                }
                (GUILD, _) | (_, Some(_)) => None,
                (_, None) => Some(
                    Rule::GuildAllyShipping.refuses("only the Guild ships back to reserves").also(Rule::ShipmentOneWay),
                ),
            };
            terms.needs.push((Ability::SpecialShipment, shipper));
            terms.rules.push(match terms.to {
                None => Rule::GuildShipToReserves,
                Some(_) if terms.from_map => Rule::GuildCrossShip,
                Some(_) => Rule::GuildAllyFremenReserves,
            });
        }
        if shipper != GUILD {
            terms.rules.extend([Rule::GuildAllyShipping, Rule::AllianceAbilities]);
        }
        if table.is_denied(shipper, Ability::HalfPrice) {
            terms.rules.push(Rule::KaramaCancelHalfPrice);
        } else if terms.from_map || !table.seats[shipper].turn.karama_shipment {
            terms.half_price = true;
            terms.needs.push((Ability::HalfPrice, shipper));
            terms.rules.push(Rule::GuildHalfPrice);
        }
    }

    fn collects_fare(&self, table: &mut Table, payer: Faction) -> bool {
        table.apply_if(!table.guild.unpaid, Rule::GuildShipmentPayments);
        payer != GUILD && !table.guild.unpaid
    }
}

/// Whether the Guild may still take its turn ahead of a faction that Juice of Sapho has put first.
pub(crate) fn may_precede_sapho(table: &Table) -> bool {
    match table.ruling() {
        SaphoFirstVersusGuild::GuildMayPrecede | SaphoFirstVersusGuild::RefuseWhileGuildWaits => true,
        SaphoFirstVersusGuild::SaphoWins => false,
    }
}

/// Lets the Guild take its turn ahead of the one that is about to begin.
fn offer_the_gap(table: &mut Table) {
    let Some(queue) = table.queue.filter(|queue| queue.current() != Some(GUILD) && !queue.is_under_way()) else {
        return;
    };
    let by_card = queue.held_first == queue.current();
    if !Guild.picks_its_moment(table) {
        let stopped = queue.waiting.contains(&GUILD) && table.is_denied(GUILD, Ability::AnyOrder);
        return table.apply_if(by_card && stopped, Rule::JuiceOfSaphoGuildChoiceStands);
    }
    table.apply_if(by_card, Rule::JuiceOfSaphoFirstGuildMayPrecede);
    table.assume_if(by_card, Question::SaphoFirstVersusGuild);
    if !by_card || may_precede_sapho(table) {
        next!(table, GuildStep::Timing);
    }
}

impl Stage for GuildStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Timing => PromptName::GuildTiming.of(GUILD),
            Self::StopShipment if has_special(table, GUILD) => PromptName::StopShipment.of(GUILD),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Timing | Self::StopShipment | Self::Payment => {}
            Self::TakeTurn => {
                table.queue.as_mut()?.grant(GUILD);
                table.apply(Rule::GuildAnyOrder);
            }
            Self::Wait => {
                let queue = table.queue.as_mut()?;
                queue.postpone(GUILD);
                let is_before_another = queue.waiting.last() != Some(&GUILD);
                table.guild.waiting = true;
                table.apply(Rule::GuildAnyOrder);
                table.apply_if(is_before_another, Rule::JuiceOfSaphoLastAfterGuild);
                table.close_prompt();
                next!(table, ShipmentStep::Next);
            }
        }
        Some(())
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::Payment => table.guild.unpaid = true,
            _ => table.seats[GUILD].turn.denied.insert(Ability::AnyOrder),
        }
    }
}

/// A Guild that has already put off its turn has used its advantage, so there is nothing left to cancel.
pub(crate) fn take_turn() -> Verdict {
    accept(|table| {
        table.close_prompt();
        if table.guild.waiting {
            next!(table, GuildStep::TakeTurn);
        } else {
            table.declare(Ability::AnyOrder, GUILD, GuildStep::TakeTurn);
        }
    })
}

pub(crate) fn wait(table: &Table, faction: Faction) -> Verdict {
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

pub(crate) fn stop(table: &Table, faction: Faction, shipper: Faction) -> Verdict {
    let rule = Rule::GuildSpecialKarama;
    require_special(table, faction, GUILD, rule)?;
    require!(table.attempt.as_ref().is_some_and(|(actor, _)| *actor == shipper), rule, "{shipper} is not shipping");
    accept(move |table| {
        use_special(table, faction, rule);
        table.withdraw_attempt();
        table.seats[shipper].turn.shipped = true;
        table.seats[shipper].turn.shipment_stopped_by = Some(rule);
    })
}
