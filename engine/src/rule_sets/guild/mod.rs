//! The Spacing Guild: fares, its own ways to ship, and its victory.

mod abilities;
pub(crate) mod timing;
pub(crate) mod types;

use types::{GuildNotes, GuildStep};

use crate::phases::shipment;
use crate::prelude::*;

const GUILD: Faction = Faction::Guild;

const SHEET: Sheet = Sheet {
    garrison: Some((Territory::TueksSietch, Forces::new(5, 0))),
    ..Sheet::common(5, 1, Rule::GuildStart, Rule::GuildLeaders)
};

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Faction(GUILD, SHEET), cards: &[], abilities: abilities::ABILITIES, attach };

fn attach(hooks: &mut Hooks) {
    hooks.at.turn_opens.add(50, |table| table.guild = GuildNotes::default());
    hooks.at.between_turns.add(10, timing::offer_the_next_turn);
    hooks.at.shipment_declared.add(10, |table, shipper| {
        if shipper != GUILD {
            next!(table, GuildStep::StopShipment);
        }
    });

    hooks.amend.shipment.add(20, ship_by_guild_terms);
    hooks.refuse.obstacle.add(|_, _, _, obstacle, refusal| match obstacle {
        Obstacle::ShippedFromStorm => refusal.also(Rule::GuildCrossShip).also(Rule::GuildShipToReserves),
        Obstacle::ShippedNowhere => refusal.replacing_first_rule(Rule::GuildCrossShip),
        _ => refusal,
    });
    hooks.at.shipment_priced.add(10, claim_the_fare);
    hooks.refuse.interruption.add(35, |table| {
        let is_owed = table.steps.iter().any(|step| matches!(step, Step::Guild(GuildStep::Forfeit(_))));
        is_owed.then_some((Rule::GuildSpecialKarama, "play waits for the fare of the stopped shipment"))
    });
    hooks.amend.payment.add(20, |table, payment| {
        if payment.purpose == PaymentPurpose::Shipment && !table.guild.unpaid {
            collect_the_fare(table, payment);
        }
    });
    hooks
        .on
        .fare_paid
        .add_in_every_game(10, |table| table.apply_if(!table.is_seated(GUILD), Rule::PlayersAbsentFactions));

    hooks.at.last_turn_unwon.add(20, |table| {
        if table.result.is_none() {
            table.win(GUILD, Victory::Guild, Rule::GuildSpecialVictory, Rule::GuildAllyVictory);
        }
    });
}

/// The Guild and its ally ship at half price, and from one territory to another.
fn ship_by_guild_terms(table: &Table, terms: &mut ShipmentTerms) {
    let shipper = terms.shipper;
    if terms.free || !table.alliance(GUILD).contains(shipper) {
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

fn claim_the_fare(table: &mut Table, shipper: Faction) {
    let Some((_, Action::Ship(ship))) = &table.attempt else { return };
    let (by_token, crosses) = (ship.no_field.is_some(), ship.from.is_some());
    table.assume_if(crosses && shipper != GUILD, Question::AllyCrossShipmentPayee);
    table.assume_if(by_token && shipper == GUILD, Question::NoFieldAllyDiscount);
    // The Guild's own shipment with a No-Field token is paid to the bank, even the part that its ally pays.
    table.guild.unpaid = (shipper == GUILD && by_token) || is_an_allys_fare_to_the_bank(table, shipper);
    if !table.guild.unpaid && (shipper != GUILD || !table.allies(GUILD).is_empty()) {
        table.declare(Ability::ShipmentPayment, GUILD, GuildStep::Payment);
    }
}

/// Whether the declared shipment is a cross-shipment by the Guild's ally, and the bank is paid for those.
fn is_an_allys_fare_to_the_bank(table: &Table, shipper: Faction) -> bool {
    table.are_allied(GUILD, shipper)
        && shipment::is_declared_on_planet(table)
        && match table.ruling() {
            AllyCrossShipmentPayee::ToGuild => false,
            AllyCrossShipmentPayee::ToBank => true,
        }
}

/// Redirects to the Guild what any other faction pays toward a shipment. What the Guild itself pays goes to the bank.
fn collect_the_fare(table: &mut Table, payment: &mut Payment) {
    table.apply(Rule::GuildShipmentPayments);
    if let Purse::Of(payer) = payment.payer
        && payer != GUILD
    {
        payment.payee = GUILD.into();
        if table.whose_turn().contains(GUILD) {
            table.assume_for(Set::of(GUILD).with(payer), Question::GuildOwnShipmentAllyShare);
            match table.ruling() {
                GuildOwnShipmentAllyShare::ToGuild => {}
                GuildOwnShipmentAllyShare::ToBank => payment.payee = Purse::Bank,
            }
        }
    }
}

impl StepRules for GuildStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::Timing => PromptName::GuildTiming.of(GUILD),
            Self::StopShipment if table.has_special_power(GUILD) => PromptName::StopShipment.of(GUILD),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Timing | Self::StopShipment | Self::Payment => {}
            Self::Forfeit(shipper) => {
                shipment::pay_for_the_declared(table);
                end_stopped_shipment(table, shipper);
            }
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

pub(crate) const STOP: SpecialPower<Faction> = SpecialPower {
    owner: GUILD,
    rule: Rule::GuildSpecialKarama,
    window: Some(PromptName::StopShipment),
    judge: |table, &shipper| stop(table, shipper),
    options: |table| {
        each(table.factions().without(GUILD).iter().map(|stop| Action::SpecialKarama(SpecialKarama::Stop { stop })))
    },
    audience: Heard::ByAll,
};

fn stop(table: &Table, shipper: Faction) -> Verdict {
    let rule = Rule::GuildSpecialKarama;
    require!(table.attempt.as_ref().is_some_and(|(actor, _)| *actor == shipper), rule, "{shipper} is not shipping");
    accept(move |table| match table.ruling() {
        GuildStopSettlement::NothingPaidShipmentLost => end_stopped_shipment(table, shipper),
        GuildStopSettlement::SpiceForfeited => forfeit_the_fare(table, shipper),
    })
}

/// Of the steps that were still to come for the stopped shipment, leaves only the Guild's claim to its fare.
fn forfeit_the_fare(table: &mut Table, shipper: Faction) {
    let Some(attempt) = table.steps.iter().rposition(|step| *step == KaramaStep::Attempt.into()) else { return };
    let claim = Moment::ShipmentPriced(shipper);
    let is_claimed = table.steps.split_off(attempt + 1).contains(&claim.into());
    next!(table, GuildStep::Forfeit(shipper));
    if is_claimed {
        next!(table, claim);
    }
}

fn end_stopped_shipment(table: &mut Table, shipper: Faction) {
    table.withdraw_attempt();
    table.seats[shipper].turn.shipped = true;
    table.seats[shipper].turn.shipment_stopped_by = Some(Rule::GuildSpecialKarama);
}
