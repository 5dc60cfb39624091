//! Juice of Sapho in one auction, or in all the ordinary bidding of a phase.

use super::{SaphoPlay, require_change};
use crate::phases::auction::may_bid;
use crate::phases::bidding;
use crate::prelude::*;

impl SaphoPlay<'_> {
    fn require_spoken_bids(self) -> Checked {
        let is_silent = self.table.auction.is_some_and(|auction| auction.method == Method::Silent);
        require!(!is_silent, Rule::JuiceOfSaphoSilent => Rule::JuiceOfSaphoNeedsTurnOrder, "a Silent auction has no order");
        Ok(())
    }

    /// The auction with the holder moved to first or last. It is refused if the holder has no bid left to make.
    fn moved_in(self, mut auction: Auction) -> Checked<Auction> {
        let holder = self.holder;
        if auction.method == Method::OnceAround {
            let has_acted = auction.circle.done.contains(&holder);
            require!(!has_acted, Rule::JuiceOfSaphoAmongRemaining => Rule::JuiceOfSaphoNoExtraAction, "you have had your bid");
            auction.circle.waiting =
                auction.circle.waiting.with_at(auction.circle.waiting.position(holder).unwrap_or(usize::MAX), holder);
            self.require_place_free(&auction.circle)?;
        } else {
            let must_wait = auction.passed.contains(holder) || auction.high_bidder() == Some(holder);
            require!(!must_wait, Rule::JuiceOfSaphoOrdinaryAuction => Rule::JuiceOfSaphoNoExtraAction, "wait until someone raises");
            self.require_place_free(&auction.circle)?;
            auction.skipped.remove(holder);
        }
        auction.circle.reorder(holder, self.position, true);
        Ok(auction)
    }

    /// Whether playing the card changes anything: the order of the bidders, or a full hand that now has room to bid.
    fn changes(self, before: &Auction, after: &Auction) -> bool {
        let bidders = |auction: &Auction| {
            let line: Line = auction.circle.waiting.each().filter(|it| may_bid(self.table, auction, *it)).collect();
            // An ordinary auction goes round and round, so its order is compared from the next faction due to bid.
            let next = line.each().find(|it| auction.method == Method::Normal && auction.is_to_speak(*it));
            next.map_or(line, |next| line.starting_at(next))
        };
        !may_bid(self.table, before, self.holder) || bidders(before) != bidders(after)
    }

    pub(super) fn in_auction(self) -> Verdict {
        let Self { table, holder, position, .. } = self;
        let before = table.auction.ok_or_else(|| {
            let refusal = Rule::JuiceOfSaphoScope.refuses("no card is up for auction");
            refusal.also_if(table.phase == Phase::Bidding, Rule::JuiceOfSaphoLotsNotReordered)
        })?;
        self.require_spoken_bids()?;
        self.require_boundary(&[PromptName::Bid])?;
        let after = self.moved_in(before)?;
        let was_full = !may_bid(table, &before, holder);
        require_change(self.changes(&before, &after))?;
        accept(move |table| {
            table.auction = Some(after);
            table.bidding.reordered |= after.method == Method::Normal;
            table.apply(match (after.method, position) {
                (Method::Normal, _) => Rule::JuiceOfSaphoOrdinaryAuction,
                (_, Position::First) => Rule::JuiceOfSaphoOnceAroundFirst,
                (_, Position::Last) => Rule::JuiceOfSaphoOnceAroundLast,
            });
            table.apply_if(after.method == Method::OnceAround, Rule::JuiceOfSaphoAmongRemaining);
            table.apply_if(was_full, Rule::JuiceOfSaphoFreesHandSlot);
            table.assume_if(after.method == Method::Normal, Question::SaphoCyclicAuction);
            table.assume_if(position == Position::First && !after.circle.done.is_empty(), Question::SaphoLateFirst);
        })
    }

    pub(super) fn in_bidding(self) -> Verdict {
        let (rule, Self { table, holder, position, .. }) = (Rule::JuiceOfSaphoBiddingPhase, self);
        let has_row =
            table.steps.iter().any(|step| [TurnStep::Play.into(), BiddingStep::NextCard.into()].contains(step));
        require!(table.phase == Phase::Bidding && has_row, Rule::JuiceOfSaphoScope => rule, "no ordinary bidding is in progress or to come");
        self.require_spoken_bids()?;
        self.require_boundary(&[PromptName::Bid, PromptName::PhaseStart])
            .map_err(|it| it.also(Rule::JuiceOfSaphoLotsNotReordered))?;
        require_change(!table.bidding.placed.contains(&(holder, position)))?;
        let is_taken =
            table.bidding.placed.iter().any(|(_, place)| *place == Position::Last && position == Position::Last);
        require!(!is_taken, Rule::JuiceOfSaphoReuse, "another faction has secured the last place");
        let ordinary = table.auction.filter(|auction| auction.method == Method::Normal);
        let moved = ordinary.and_then(|auction| self.moved_in(auction).ok());
        let is_the_last_card = table.bidding.row.is_empty()
            && !table.steps.contains(&Moment::RowDealt.into())
            && !table.steps.contains(&TurnStep::Play.into());
        require_change(
            !is_the_last_card || ordinary.zip(moved).is_some_and(|(before, after)| self.changes(&before, &after)),
        )?;
        accept(move |table| {
            table.auction = moved.or(table.auction);
            table.bidding.placed.retain(|(other, _)| *other != holder);
            table.bidding.placed.push((holder, position));
            // The opening bid goes on rotating among the other factions, so if the holder was to open this card, the
            // next of them counts as its opener.
            if let Some(auction) = moved.filter(|it| !it.begun && table.bidding.last_opener == Some(holder)) {
                table.bidding.last_opener =
                    bidding::opener_in(table, &auction, table.order.after(holder)).or(Some(holder));
            }
            table.apply_if(
                !table.richese.cache.is_empty() && (table.richese.announced.is_some() || table.is_at(TurnStep::Start)),
                Rule::JuiceOfSaphoLotsNotReordered,
            );
            table.apply(rule);
        })
    }
}
