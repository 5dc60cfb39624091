//! The cache auction and the Black Market: when each is held, and who is paid.

use super::types::{Direction, Offer, RicheseStep, Unsold};
use super::{RICHESE, bids, card_merchant, emperor_can_be_denied, gift, no_field, own_karama, settle_special_price};
use crate::phases::auction::{self, may_bid};
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.phase_opens.add(40, |table| match table.phase {
        Phase::Bidding if is_every_hand_full(table) => table.apply(Rule::RicheseCacheOnePerRound),
        Phase::Bidding => next!(table, RicheseStep::BlackMarket, RicheseStep::Cache),
        _ => {}
    });
    hooks.at.row_dealt.add(10, |table| {
        let peddled = std::mem::take(&mut table.richese.peddled);
        table.apply_if(peddled, Rule::RicheseBlackMarketResume);
        hold_if_announced(table, Position::First);
    });
    hooks.on.all_passed.add(10, |table| {
        if table.richese.announced.is_some() {
            match table.ruling() {
                CacheLastAfterAllPass::StillHeld => table.apply(Rule::RicheseCacheLastStillHeld),
                CacheLastAfterAllPass::PhaseEnds => {
                    table.richese.announced = None;
                    table.assume(Question::CacheLastAfterAllPass);
                }
            }
        }
    });
    hooks.at.row_over.add(10, |table| hold_if_announced(table, Position::Last));
    hooks.at.card_sold.add(20, |table| {
        if table.auction.as_ref().is_some_and(|sale| sale.seller() == Some(RICHESE)) {
            claim_the_price(table);
        }
    });
    hooks.amend.payment.add(40, |table, payment| {
        if payment.purpose == PaymentPurpose::WinningBid && [payment.payer, payment.payee] == [RICHESE.into(); 2] {
            payment.payee = payee_of_its_own_part(table);
        }
        let is_takings = payment.purpose == PaymentPurpose::WinningBid && payment.payee == RICHESE.into();
        if is_takings && table.richese.takings_go_to_the_bank {
            payment.payee = Purse::Bank;
        }
    });
    hooks.at.card_unsold.add(10, |table| match table.auction.take_if(|unsold| unsold.lot == Lot::Hand(RICHESE)) {
        Some(unsold) => {
            table.seats[RICHESE].hand.add(unsold.card);
            table.apply(Rule::RicheseBlackMarketUnsold);
        }
        None => next!(table, RicheseStep::Unsold),
    });

    hooks.refuse.ill_timed.add(45, |table, _, action, rules| {
        if matches!(action.verb(), Verb::BlackMarket | Verb::CacheAuction | Verb::Offer) && is_every_hand_full(table) {
            rules.extend([Rule::BiddingDeal, Rule::RicheseCacheOnePerRound]);
        }
    });
    hooks.refuse.objection.add(32, |table, _, action| require_cancel_in_time(table, action));

    hooks.secrets.view_rules.add(|sight, rules| {
        let lot = sight.table.auction.as_ref().map(|auction| auction.lot);
        rules.add(&[
            (lot == Some(Lot::Hand(RICHESE)), "auction.card", Rule::RicheseBlackMarketFaceDown),
            (lot == Some(Lot::Cache(RICHESE)), "auction.card", Rule::RicheseCacheReveal),
        ]);
    });
    hooks.secrets.shown_cards.add(|table, faction, shown| {
        for step in table.steps.iter().filter(|_| faction == RICHESE) {
            if let Step::Richese(RicheseStep::Peddle(offer)) = step {
                shown.add(offer.card);
            }
        }
    });
}

/// Whether the Bidding phase is skipped, and Richese's auctions with it.
fn is_every_hand_full(table: &Table) -> bool {
    !table.factions().iter().any(|faction| table.has_room(faction))
}

pub(crate) fn hold_if_announced(table: &mut Table, position: Position) {
    if table.richese.announced.take_if(|announced| *announced == position).is_some() {
        table.apply(Rule::RicheseCacheFirstOrLast);
        next!(table, RicheseStep::Offer);
    }
}

/// Who gets what Richese contributes to its ally's purchase of one of its cards.
fn payee_of_its_own_part(table: &mut Table) -> Purse {
    let keeps_it = keeps_its_own_part(table);
    let rule = if keeps_it { Rule::RicheseCachePayment } else { Rule::RicheseCacheAllyContribution };
    let parties = auction::buyer_and(table, RICHESE);
    table.apply_for(parties, rule);
    table.assume_for(parties, Question::RicheseAllyContribution);
    if table.richese.help_goes_to_the_bank {
        Purse::Bank
    } else if keeps_it {
        RICHESE.into()
    } else {
        card_merchant(table)
    }
}

/// Whether what Richese contributes to its ally's purchase comes back to it with the rest of the price.
fn keeps_its_own_part(table: &Table) -> bool {
    match table.ruling() {
        RicheseAllyContribution::EmperorInAdvanced => !table.is_advanced(),
        RicheseAllyContribution::AlwaysRichese => true,
        RicheseAllyContribution::AlwaysEmperor => false,
    }
}

fn claim_the_price(table: &mut Table) {
    let Some((sale, buyer)) = table.auction.and_then(|sale| Some((sale, sale.high_bidder()?))) else { return };
    table.auction = Some(Auction { payee: (buyer != RICHESE).then_some(RICHESE), ..sale });
    (table.richese.help_goes_to_the_bank, table.richese.takings_go_to_the_bank) = (false, false);
    if buyer != RICHESE {
        table.use_unlisted(Ability::RicheseTakings, RICHESE, RicheseStep::Takings);
    }
    // Whether Richese pays any of its ally's bid may be secret, so the window opens even when it pays none.
    let may_owe_the_emperor =
        table.are_allied(buyer, RICHESE) && table.is_seated(Faction::Emperor) && !keeps_its_own_part(table);
    if may_owe_the_emperor && emperor_can_be_denied(table) {
        table.declare(Ability::CardPayment, Faction::Emperor, RicheseStep::Help);
    }
    if sale.lot == Lot::Cache(RICHESE) {
        own_karama::note_keeper(table, buyer, sale.card);
        table.apply(Rule::RicheseCachePayment);
    } else {
        table.bidding.fewer = table.bidding.fewer.saturating_add(1);
        table.apply(if buyer == RICHESE { Rule::RicheseBlackMarketSelfBid } else { Rule::RicheseBlackMarketSold });
    }
}

impl StepRules for RicheseStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        let may_bid = |faction| table.auction.as_ref().is_some_and(|auction| may_bid(table, auction, faction));
        match self {
            Self::BlackMarket if table.is_advanced() && !table.hand(RICHESE).is_empty() => {
                PromptName::BlackMarket.of(RICHESE)
            }
            Self::Announce if !table.richese.cache.is_empty() => PromptName::CacheAuction.of(RICHESE),
            Self::Offer if !table.richese.cache.is_empty() => PromptName::Offer.of(RICHESE),
            Self::OnceAround => {
                PromptName::Bid.of(table.auction.as_ref()?.circle.current().filter(|due| may_bid(*due))?)
            }
            Self::Silent => {
                let sealed = &table.auction.as_ref()?.sealed;
                PromptName::Bid
                    .of_all(table.factions().such_that(|faction| sealed[faction].is_none() && may_bid(faction)))
            }
            Self::Unsold => PromptName::Unsold.of(RICHESE),
            _ => None,
        }
    }

    fn judge(self, table: &Table, faction: Faction, action: &Action) -> Option<Verdict> {
        let bid = match action {
            Action::Bid(bid) => Some(*bid),
            Action::Pass => None,
            _ => return None,
        };
        Some(if self == Self::Silent {
            bids::bid_silently(table, faction, bid)
        } else {
            bids::bid_once(table, faction, bid)
        })
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Peddle(offer) => {
                table.seats[RICHESE].hand.remove(offer.card);
                table.richese.peddled = true;
                table.apply_all([Rule::RicheseBlackMarketOffer, Rule::RicheseBlackMarketFaceDown]);
                open(table, offer, Lot::Hand(RICHESE));
            }
            Self::Cache | Self::Announce | Self::Announced if table.richese.cache.is_empty() => call_off(table),
            Self::Cache => table.declare(Ability::RicheseCacheAuction, RICHESE, Self::Announce),
            Self::Announced => {
                table.bidding.fewer = table.bidding.fewer.saturating_add(1);
                table.apply_all([Rule::RicheseCacheOnePerRound, Rule::RicheseCacheFirstOrLast]);
            }
            Self::OnceAround => bids::go_once_around(table)?,
            Self::Silent => bids::open_the_bids(table)?,
            Self::Gift(ally, card) => gift::make(table, ally, card),
            Self::SpecialPrice => settle_special_price(table, false),
            Self::Keep => dispose_of(table, Unsold::Keep)?,
            Self::Reveal => no_field::reveal_by_choice(table),
            Self::BlackMarket | Self::Announce | Self::Offer | Self::Unsold | Self::Help | Self::Takings => {}
        }
        Some(())
    }

    fn declared_by(self, _: &Table) -> Set<Faction> {
        Set::of(RICHESE).such_that(|_| matches!(self, Self::Peddle(_) | Self::Gift(..) | Self::Keep | Self::Reveal))
    }

    fn require_possible(self, table: &Table) -> Checked {
        match self {
            Self::Peddle(offer) => table.require_card(RICHESE, offer.card, Rule::RicheseBlackMarketOffer),
            Self::Gift(ally, card) => gift::require_possible(table, ally, card),
            Self::Keep => require_room_to_keep(table),
            _ => Ok(()),
        }
    }

    fn lapsed(self, table: &mut Table) {
        if self == Self::Keep {
            dispose_of(table, Unsold::Remove);
        }
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::Announce | Self::Announced => {
                table.assume_if(self == Self::Announced, Question::CacheAuctionCancelTime);
                call_off(table);
            }
            Self::Gift(ally, _) => table.stop_gifts(Ability::RicheseGift, ally),
            Self::SpecialPrice => settle_special_price(table, true),
            Self::Takings => table.richese.takings_go_to_the_bank = true,
            Self::Keep => self.lapsed(table),
            Self::Reveal => table.seats[RICHESE].turn.denied.insert(Ability::RicheseReveal),
            Self::Help => {
                table.richese.help_goes_to_the_bank = true;
                table.apply(Rule::RicheseKaramaEmperorPayment);
            }
            _ => {}
        }
    }
}

fn call_off(table: &mut Table) {
    table.richese.announced = None;
    match table.ruling() {
        CacheAuctionMissing::Restored => table.apply(Rule::RicheseCacheNoAuction),
        CacheAuctionMissing::StillOneFewer => {
            table.bidding.fewer = table.bidding.fewer.saturating_add(1);
            table.apply(Rule::RicheseCacheOnePerRound);
            table.assume(Question::CacheAuctionMissing);
        }
    }
}

/// Requires that a Karama against the cache auction comes before the announcement, where the table has ruled so.
fn require_cancel_in_time(table: &Table, action: &Action) -> Checked {
    let Action::Karama(Karama { purpose: Purpose::Cancel(Ability::RicheseCacheAuction), .. }) = action else {
        return Ok(());
    };
    if table.richese.announced.is_none() {
        return Ok(());
    }
    match table.ruling() {
        CacheAuctionCancelTime::BeforeOrJustAfter => Ok(()),
        CacheAuctionCancelTime::BeforeAnnouncement => Err(Rule::RicheseKaramaCacheAuction
            .refuses("Richese has announced its auction")
            .given(Question::CacheAuctionCancelTime)),
    }
}

pub(crate) const CACHE_AUCTION: VerbRules<Position> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            vec![(table.richese.cache.is_empty(), Rule::RicheseCacheNoAuction), (true, Rule::RicheseCacheFirstOrLast)]
        }),
        Why::Depending(
            |table, _, _| {
                first_reason([
                    (table.richese.cache.is_empty(), "your cache is empty"),
                    (table.richese.announced.is_some(), "you have already announced your auction"),
                    (
                        table.phase >= Phase::Bidding && is_every_hand_full(table),
                        "every hand is full, so no card is sold",
                    ),
                ])
            },
            "the cache auction is announced as Bidding opens, before the row is dealt",
        ),
    ),
    judge: |_, _, &position| announce(position),
    options: Choices::All(|_, _| each_of(Position::ALL, Action::CacheAuction)),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::RicheseCacheAuction),
};

/// Announces when the cache card will be sold. The ability is declared a second time here, so that a Karama can stop
/// the auction after hearing the announcement as well as before.
fn announce(position: Position) -> Verdict {
    accept(move |table| {
        table.close_prompt();
        table.richese.announced = Some(position);
        table.declare(Ability::RicheseCacheAuction, RICHESE, RicheseStep::Announced);
    })
}

fn require_direction(offer: Offer) -> Checked {
    let goes_around = offer.method == Method::OnceAround;
    require!(offer.direction.is_some() || !goes_around, Rule::RicheseOnceAroundOrder, "name a direction");
    require!(
        offer.direction.is_none() || goes_around,
        Rule::RicheseOnceAroundOrder,
        "only Once Around has a direction"
    );
    Ok(())
}

pub(crate) const BLACK_MARKET: VerbRules<Offer> = VerbRules {
    timing: Timing::Prompted(
        Clauses::AdvancedOnly(&[Rule::RicheseBlackMarketOffer]),
        Why::Depending(
            |table, _, _| {
                first_reason([
                    (table.richese.peddled, "you have already offered a card this turn"),
                    (
                        table.phase >= Phase::Bidding && is_every_hand_full(table),
                        "every hand is full, so no card is sold",
                    ),
                ])
            },
            "a Black Market card is offered as Bidding opens, before the cache auction is announced",
        ),
    ),
    judge: |table, _, &offered| black_market(table, offered),
    options: Choices::All(|table, _| each(offers(table.hand(RICHESE)).map(Action::BlackMarket))),
    audience: Heard::ByTheActor,
    declares: Declares::Only(Ability::RicheseBlackMarket),
};

fn black_market(table: &Table, offer: Offer) -> Verdict {
    table.require_card(RICHESE, offer.card, Rule::RicheseBlackMarketOffer)?;
    require_direction(offer)?;
    accept(move |table| {
        table.close_prompt();
        table.declare(Ability::RicheseBlackMarket, RICHESE, RicheseStep::Peddle(offer));
    })
}

pub(crate) const OFFER: VerbRules<Offer> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::RicheseCacheReveal, Rule::RicheseCacheOnePerRound]),
        Why::Depending(
            |table, _, _| {
                first_reason([
                    (table.richese.cache.is_empty(), "your cache is empty"),
                    (table.richese.announced == Some(Position::Last), "you announced your auction for last"),
                    (
                        table.phase >= Phase::Bidding && is_every_hand_full(table),
                        "every hand is full, so no card is sold",
                    ),
                ])
            },
            "one cache card is offered in Bidding, first or last as you announced",
        ),
    ),
    judge: |table, _, &offered| offer(table, offered),
    options: Choices::All(|table, _| each(offers(table.richese.cache).map(Action::Offer))),
    audience: Heard::ByAll,
    declares: Declares::Only(Ability::RicheseCacheAuction),
};

fn offer(table: &Table, offer: Offer) -> Verdict {
    let rule = Rule::RicheseCacheReveal;
    let is_cached = table.richese.cache.has(offer.card);
    require!(is_cached, Rule::RicheseCacheOnePerRound => Rule::RicheseCacheContents, "{} is not in your cache", offer.card.name());
    require!(offer.method != Method::Normal, rule, "a cache card is sold by Once Around or Silent bidding");
    require_direction(offer)?;
    accept(move |table| {
        table.close_prompt();
        table.richese.cache.remove(offer.card);
        table.apply(rule);
        open(table, offer, Lot::Cache(RICHESE));
    })
}

/// Every way to offer one of these cards.
fn offers(cards: Cards) -> impl Iterator<Item = Offer> {
    let around = Direction::ALL.iter().map(|direction| (Method::OnceAround, Some(*direction)));
    let ways = [(Method::Silent, None), (Method::Normal, None)].into_iter().chain(around);
    cards
        .distinct()
        .flat_map(move |card| ways.clone().map(move |(method, direction)| Offer { card, method, direction }))
}

fn open(table: &mut Table, offer: Offer, lot: Lot) {
    let mut auction = Auction::new(offer.card, lot, offer.method);
    match offer.method {
        Method::Normal => next!(table, Moment::CardOffered, BiddingStep::Open),
        Method::Silent => {
            table.richese.shown_bids = PerFaction::default();
            next!(table, Moment::CardOffered, RicheseStep::Silent);
        }
        Method::OnceAround => {
            // Storm order runs counterclockwise.
            let mut others = table.order.after(RICHESE).without(RICHESE);
            if offer.direction == Some(Direction::Clockwise) {
                others.reverse();
            }
            auction.circle = Queue::new(others.with_last(RICHESE));
            table.apply(Rule::RicheseOnceAroundOrder);
            next!(table, Moment::CardOffered, RicheseStep::OnceAround);
        }
    }
    table.auction = Some(auction);
}

pub(crate) const UNSOLD: VerbRules<Unsold> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            vec![(true, Rule::RicheseCacheUnbid), (table.richese.peddled, Rule::RicheseBlackMarketUnsold)]
        }),
        Why::Depending(
            |table, _, _| {
                first_reason([(
                    table.richese.peddled,
                    "only a cache card is kept or removed, and not a Black Market card",
                )])
            },
            "no cache card has just gone unsold",
        ),
    ),
    judge: |table, _, &fate| unsold(table, fate),
    options: Choices::All(|_, _| each_of(Unsold::ALL, Action::Unsold)),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn unsold(table: &Table, fate: Unsold) -> Verdict {
    table.require_auction()?;
    if fate == Unsold::Keep {
        require_room_to_keep(table)?;
    }
    accept(move |table| {
        table.close_prompt();
        if fate == Unsold::Keep {
            table.use_unlisted(Ability::RicheseTakings, RICHESE, RicheseStep::Keep);
        } else {
            dispose_of(table, fate);
        }
    })
}

fn require_room_to_keep(table: &Table) -> Checked {
    require!(table.has_room(RICHESE), Rule::RicheseCacheUnbid => Rule::BiddingHandLimit, "your hand is full");
    Ok(())
}

/// Ends the auction of a cache card that nobody bid on.
fn dispose_of(table: &mut Table, fate: Unsold) -> Option<()> {
    let card = table.auction.take()?.card;
    table.apply(Rule::RicheseCacheUnbid);
    if fate == Unsold::Keep {
        table.seats[RICHESE].hand.add(card);
        own_karama::note_keeper(table, RICHESE, card);
    } else {
        table.decks.out_of_the_game.add(card);
        table.report(Audience::Public, Happening::Removed { card });
    }
    Some(())
}
