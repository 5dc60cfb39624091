//! Spice that passes between factions by agreement: bribes, and what an ally may draw on.

use crate::prelude::*;

pub(crate) const BRIBE: VerbRules<(Faction, Spice)> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: |_, _| true,
        in_setup: Rule::SetupNoDeals,
        interrupts: Interrupts::Never,
    }),
    judge: |table, faction, &(to, spice)| bribe(table, faction, to, spice),
    options: Choices::All(|table, faction| Vec::from_iter(bribe_choices(table, faction))),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn bribe(table: &Table, faction: Faction, to: Faction, spice: Spice) -> Verdict {
    table.require_seated(to, Rule::BribesWho)?;
    require!(to != faction, Rule::BribesWho, "a bribe goes to another faction");
    require!(!table.are_allied(faction, to), Rule::BribesWho => Rule::AllianceNoOtherFunding, "allies cannot bribe each other");
    require!(spice.is_some(), Rule::BribesEscrow => Rule::BribesWho, "a bribe is at least 1 spice");
    table.require_spice(faction, spice, Rule::BribesEscrow)?;
    if !table.is_advanced() && table.ruling::<BribesInBasic>() == BribesInBasic::AdvancedOnly {
        return Err(Rule::BribesWho.refuses("the Basic game has no bribes").given(Question::BribesInBasic));
    }
    accept(move |table| {
        table.pay(PaymentPurpose::Bribe, faction, Purse::InFrontOf(to), spice);
        table.apply_all([Rule::BribesWho, Rule::BribesEscrow]);
        table.apply_if(table.phase == Phase::Mentat, Rule::BribesNotInMentat);
        table.assume_if(!table.is_advanced(), Question::BribesInBasic);
        if table.phase == Phase::Charity && table.queue.is_some() && !table.whose_turn().contains(faction) {
            table.apply(Rule::CharityOrderOthersUnchanged);
        }
    })
}

fn bribe_choices(table: &Table, faction: Faction) -> Option<Choice> {
    let bribe = Action::Bribe { to: faction, spice: Spice::NONE };
    bribe
        .with_range(Range::spice(Spice(1), table.spendable(faction)))?
        .with_range(Range::Faction(table.factions() - table.alliance(faction)))
}

/// The least that a faction's offer can be set to: what its ally's bid may be counting on.
fn least_offer(table: &Table, faction: Faction) -> Spice {
    match &table.auction {
        Some(auction) if auction.method == Method::Silent => table.offer_behind_sealed_bids(faction),
        Some(auction) => {
            auction.high.filter(|high| high.bidder != faction).map_or(Spice::NONE, |high| high.shares[faction])
        }
        None => Spice::NONE,
    }
}

/// If a permit sets a favour (`is_set`), requires that it comes from `owner`, who alone may grant that by `rule`.
pub(crate) fn require_own_favour(is_set: bool, faction: Faction, owner: Faction, rule: Rule) -> Checked {
    require!(!is_set || faction == owner, rule => Rule::AllianceAbilities, "that favour is not yours to give");
    Ok(())
}

pub(crate) const PERMIT: VerbRules<Permit> = VerbRules {
    timing: Timing::AnyTime(AnyTime {
        is_at_hand: |table, faction| !table.allies(faction).is_empty(),
        in_setup: Rule::SetupNoDeals,
        interrupts: Interrupts::Never,
    }),
    judge: |table, faction, &offer| permit(table, faction, offer),
    options: Choices::Examples(permit_choices),
    audience: Heard::Depending("the actor and its allies", |table, faction, _| table.alliance(faction).into()),
    declares: Declares::Nothing,
};

fn permit(table: &Table, faction: Faction, permit: Permit) -> Verdict {
    let funding = Rule::AllianceFundBid;
    require!(!table.allies(faction).is_empty(), funding => Rule::AllianceFundShipment => Rule::AllianceAbilities, "you have no ally");
    table.check_added_arguments(faction, &Action::Permit(permit))?;
    let is_enough = permit.spice.is_none_or(|spice| spice >= least_offer(table, faction));
    require!(is_enough, funding; Obstacle::OfferPledged, "your ally's bid may be counting on that spice");
    accept(move |table| {
        table.seats[faction].offer = permit.spice.unwrap_or(table.seats[faction].offer);
        notify::permitted(table, faction, permit);
    })
}

fn permit_choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let least = least_offer(table, faction);
    Vec::from_iter(Action::Permit(Permit::new()).with_range(Range::spice(least, table.seats[faction].spice.max(least))))
}
