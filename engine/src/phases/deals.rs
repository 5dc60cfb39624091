//! Spice that passes between factions by agreement: bribes, and what an ally may draw on.

use crate::prelude::*;

/// Requires that a faction can part with this much spice now.
pub(crate) fn require_spice(table: &Table, faction: Faction, amount: Spice, rule: Rule) -> Checked {
    let seat = &table.seats[faction];
    if amount > seat.spice {
        let refusal = rule.refuses(format!("that takes {amount} spice, and you have {}", seat.spice));
        return Err(refusal.also_if(amount <= seat.spice + seat.bribes, Rule::BribesEscrow));
    }
    if amount > table.spendable(faction) {
        let pledge = match &table.auction {
            Some(auction) if auction.method == Method::Silent => Rule::RicheseSilentFundsLocked,
            Some(_) => Rule::BiddingBidLimit,
            None => Rule::BattleAdvancedSpiceInPlan,
        };
        return Err(pledge.refuses("that spice stands behind a bid or a plan").also(rule));
    }
    Ok(())
}

pub(crate) fn bribe(table: &Table, faction: Faction, to: Faction, spice: Spice) -> Verdict {
    table.require_seated(to, Rule::BribesWho)?;
    require!(to != faction, Rule::BribesWho, "a bribe goes to another faction");
    require!(!table.are_allied(faction, to), Rule::BribesWho => Rule::AllianceNoOtherFunding, "allies cannot bribe each other");
    require!(table.phase != Phase::Mentat, Rule::BribesNotInMentat, "no bribe is paid in the Mentat Pause");
    require!(spice.is_some(), Rule::BribesEscrow => Rule::BribesWho, "a bribe is at least 1 spice");
    require_spice(table, faction, spice, Rule::BribesEscrow)?;
    accept(move |table| {
        table.seats[faction].spice -= spice;
        table.seats[to].bribes += spice;
        table.apply_all([Rule::BribesWho, Rule::BribesEscrow]);
        table.assume_if(!table.is_advanced(), Question::BribesInBasic);
        if table.phase == Phase::Charity && table.queue.is_some() && !table.whose_turn().contains(faction) {
            table.apply(Rule::CharityOrderOthersUnchanged);
        }
    })
}

pub(crate) fn bribe_choices(table: &Table, faction: Faction) -> Option<Choice> {
    let bribe = Action::Bribe { to: faction, spice: Spice::NONE };
    bribe
        .over(Range::spice(Spice(1), table.spendable(faction)))?
        .over(Range::Faction(table.factions() - table.alliance(faction)))
}

/// The least that a faction's offer can be set to: what its ally's bid may be counting on.
fn least_offer(table: &Table, faction: Faction) -> Spice {
    match &table.auction {
        Some(auction) if auction.method == Method::Silent => table.seats[faction].offer,
        Some(auction) => {
            auction.high.filter(|high| high.bidder != faction).map_or(Spice::NONE, |high| high.shares[faction])
        }
        None => Spice::NONE,
    }
}

pub(crate) fn permit(table: &Table, faction: Faction, permit: Permit) -> Verdict {
    let funding = Rule::AllianceFundBid;
    require!(!table.allies(faction).is_empty(), funding => Rule::AllianceFundShipment => Rule::AllianceAbilities, "you have no ally");
    faction.advantages().check_permit(table, &permit)?;
    if permit.spice.is_some_and(|spice| spice < least_offer(table, faction)) {
        let sealed = table.auction.as_ref().is_some_and(|auction| auction.method == Method::Silent);
        let rule = if sealed { Rule::RicheseSilentFundsLocked } else { funding };
        let refusal = rule.refuses("your ally's bid may be counting on that spice");
        return Err(if sealed { refusal.given(Question::SilentAllyFunding) } else { refusal });
    }
    accept(move |table| {
        table.seats[faction].offer = permit.spice.unwrap_or(table.seats[faction].offer);
        faction.advantages().permit(table, permit);
    })
}

pub(crate) fn permit_choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let least = least_offer(table, faction);
    let spice = Action::Permit(Permit::new()).over(Range::spice(least, table.seats[faction].spice.max(least)));
    spice.into_iter().chain(each(faction.advantages().favours().into_iter().map(Action::Permit))).collect()
}
