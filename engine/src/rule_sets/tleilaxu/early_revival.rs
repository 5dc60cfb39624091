//! Leaders that come back before the usual rules allow: the Tleilaxu's own, and another faction's at a named price.

use super::gholas::{MOST_LEADERS, living_leaders};
use super::karama::require_unstopped;
use super::types::RevivalOffer;
use super::{IN_REVIVAL, TLEILAXU, require_favour_in_time, require_none_declared, zoal};
use crate::phases::revival;
use crate::prelude::*;

const RULE: Rule = Rule::TleilaxuEarlyRevival;
const NEEDS: Option<(Ability, Faction)> = Some((Ability::TleilaxuEarlyRevival, TLEILAXU));

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.amend.leader_revival.add(10, |table, reviver, who, terms| {
        if revival::the_dead(table, reviver).any(|dead| dead == who) {
            let usual = terms.clone();
            *terms = if reviver == TLEILAXU {
                own_leader(table, who, usual)
            } else {
                at_a_price(table, reviver, who, usual)
            };
        }
    });
    hooks.amend.revival.add(50, |_, terms| terms.needs.extend(terms.leader.and_then(|leader| leader.needs)));
    hooks.on.leader_revived.add(30, close_the_offer);
    hooks.on.acting.add(100, |table, faction, action| {
        if *action == Action::Done && table.phase == Phase::Revival {
            table.tleilaxu.revival.offers[faction] = None;
        }
    });

    hooks.secrets.view_rules.add(|sight, rules| {
        for faction in sight.table.factions() {
            rules.add_for_faction(faction, &[(true, "revival-offer", RULE)]);
        }
    });
    hooks.secrets.scramble.add(|twin| {
        let real = twin.real;
        if !twin.changes_sealed_secrets || real.attempt.is_some() || twin.own.contains(TLEILAXU) {
            return;
        }
        for rival in twin.rivals {
            if let Some(offer) = real.tleilaxu.revival.offers[rival].filter(|_| !are_offers_public(real)) {
                let spice = Spice(twin.below(8) as u16);
                twin.table.tleilaxu.revival.offers[rival] = Some(RevivalOffer { spice, ..offer });
            }
        }
    });
}

fn are_offers_public(table: &Table) -> bool {
    match table.ruling() {
        EarlyRevivalSecrecy::TwoParties => false,
        EarlyRevivalSecrecy::Public => true,
    }
}

/// The view's `factions.FACTION.revival-offer`.
pub(crate) fn as_seen(sight: Sight, faction: Faction) -> Known<Option<RevivalOffer>> {
    let table = sight.table;
    let is_told = || table.is_seated(TLEILAXU) && table.phase == Phase::Revival && are_offers_public(table);
    Known::when(sight.is(faction) || sight.is(TLEILAXU) || is_told(), || table.tleilaxu.revival.offers[faction])
}

/// The terms on which the Tleilaxu revive a dead leader of their own.
fn own_leader(table: &Table, who: Revivable, usual: Checked<LeaderTerms>) -> Checked<LeaderTerms> {
    let rule = Rule::TleilaxuRevivalOwnLeaders;
    let is_a_sixth_too_many = living_leaders(table) >= MOST_LEADERS
        && match table.ruling() {
            TleilaxuSixthLeader::Allowed => false,
            TleilaxuSixthLeader::FiveAtMost => true,
        };
    require!(!is_a_sixth_too_many, rule => Rule::TleilaxuGholasRevive, "you have five living leaders");
    let terms = usual.or_else(|_| {
        require_unstopped(table, Ability::TleilaxuEarlyRevival, who)?;
        let price = Spice(who.leader().map_or(0, Leader::strength).into());
        Checked::Ok(LeaderTerms { uses_the_turns_one: false, needs: NEEDS, ..LeaderTerms::new(price, rule) })
    })?;
    Ok(if who == Revivable::Leader(Leader::Zoal) { zoal::priced(table, terms) } else { terms })
}

/// The terms on which another faction revives a dead leader of its own. The usual ones come before any offer.
fn at_a_price(table: &Table, reviver: Faction, who: Revivable, usual: Checked<LeaderTerms>) -> Checked<LeaderTerms> {
    let Err(refusal) = usual else { return usual };
    let notes = &table.tleilaxu.revival;
    let offer = notes.offers[reviver].filter(|offer| offer.leader == who);
    if table.seats[reviver].turn.revived_leader {
        let bears = offer.is_some() || notes.revived_early.contains(reviver);
        return Err(refusal.also_if(bears, Rule::TleilaxuEarlyRevivalOneATurn));
    }
    require_unstopped(table, Ability::TleilaxuEarlyRevival, who)?;
    let offer = offer.ok_or_else(|| refusal.also(RULE))?;
    Ok(LeaderTerms { is_fixed_price: true, needs: NEEDS, ..LeaderTerms::new(offer.spice, RULE) })
}

/// An offer ends when its leader comes back, by whatever means. If that is at the price, all now learn it.
fn close_the_offer(table: &mut Table, who: Revivable, by: Rule) {
    let faction = owner_of(who);
    let Some(offer) = table.tleilaxu.revival.offers[faction].take_if(|offer| offer.leader == who) else {
        let is_by_the_usual_rules = by == Rule::RevivalLeaderCost && faction != TLEILAXU;
        return table.apply_if(is_by_the_usual_rules, Rule::TleilaxuEarlyRevivalOnlyEarly);
    };
    if by == RULE {
        table.tleilaxu.revival.revived_early.insert(faction);
        table.apply(Rule::TleilaxuEarlyRevivalOneATurn);
        table.report(Audience::Public, Happening::PriceAccepted { faction, leader: who, spice: offer.spice });
    }
}

fn owner_of(who: Revivable) -> Faction {
    who.leader().map_or(Faction::Atreides, Leader::faction)
}

pub(crate) const OFFER_REVIVAL: VerbRules<RevivalOffer> = VerbRules {
    timing: Timing::AnyTime(IN_REVIVAL),
    judge: |table, faction, &named| offer(table, faction, named),
    options: Choices::All(|table, _| {
        let dead = table.factions().without(TLEILAXU).iter().flat_map(|faction| revival::the_dead(table, faction));
        let any_price = || Range::spice(Spice::NONE, Spice(u16::MAX));
        dead.filter_map(|who| Action::OfferRevival(RevivalOffer::new(who, Spice::NONE)).with_range(any_price()))
            .collect()
    }),
    audience: Heard::Depending("the two factions, or everyone where offers are public", |table, faction, offer| {
        if are_offers_public(table) { Audience::Public } else { Set::of(faction).with(owner_of(offer.leader)).into() }
    }),
    declares: Declares::Nothing,
};

fn offer(table: &Table, faction: Faction, offer: RevivalOffer) -> Verdict {
    let (who, owner, only_early) = (offer.leader, owner_of(offer.leader), Rule::TleilaxuEarlyRevivalOnlyEarly);
    require_favour_in_time(table, faction, owner, RULE)?;
    let is_a_ghola = who.leader().is_some_and(|leader| table.leaders.adopted.contains(leader));
    require!(!is_a_ghola, Rule::TleilaxuGholasOwner => RULE, "{who} is a living ghola");
    require!(revival::the_dead(table, owner).any(|dead| dead == who), RULE, "{who} is not dead");
    require!(
        !table.leaders.at_home(owner).is_empty(),
        only_early,
        "{owner} has no leader left, so the usual rules apply"
    );
    require!(
        revival::usual_price(table, owner, who).is_err(),
        only_early,
        "{who} can be revived under the usual rules"
    );
    require_none_declared(table, Set::of(owner), RULE)?;
    let audience = Action::OfferRevival(offer).audience(table, faction);
    accept(move |table| {
        table.tleilaxu.revival.offers[owner] = Some(offer);
        table.apply_for(audience, RULE);
        table.apply_for(audience, only_early);
    })
}
