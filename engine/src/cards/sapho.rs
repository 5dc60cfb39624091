//! Juice of Sapho: an operation on a queue, or a change of aggressor. It never edits storm order.

use super::truthtrance;
use crate::factions::guild;
use crate::phases::{auction::may_bid, bidding, movement};
use crate::prelude::*;

pub(crate) fn play(table: &Table, prompt: Prompt, holder: Faction, mode: SaphoMode, scope: SaphoScope) -> Verdict {
    let rule = Rule::JuiceOfSaphoOneMode;
    table
        .require_card(holder, Card::JuiceOfSapho, Rule::JuiceOfSaphoMustBeFree)
        .map_err(|refusal| refusal.also(rule))?;
    let fits = (mode == SaphoMode::Aggressor) == (scope == SaphoScope::Battle);
    require!(fits, rule => Rule::JuiceOfSaphoScope, "`aggressor` goes with `battle`, and `first` and `last` with an order");
    let position = if mode == SaphoMode::First { Position::First } else { Position::Last };
    let play = Play { table, prompt, holder, position };
    let change = match scope {
        SaphoScope::Battle => play.in_battle(),
        SaphoScope::Truthtrance => play.among_truthtrances(),
        SaphoScope::Auction => play.in_auction(),
        SaphoScope::Bidding => play.in_bidding(),
        SaphoScope::Charity => play.among_turns(Phase::Charity, Rule::JuiceOfSaphoCharity),
        SaphoScope::Revival => play.among_turns(Phase::Revival, Rule::JuiceOfSaphoRevival),
        SaphoScope::Shipment => play.among_turns(Phase::Shipment, Rule::JuiceOfSaphoMovement),
        SaphoScope::BattleOrder => play.among_turns(Phase::Battle, Rule::JuiceOfSaphoBattleOrder),
    }?;
    accept(move |table| {
        change(table);
        table.spend(holder, Card::JuiceOfSapho);
        table.apply_all([rule, Rule::JuiceOfSaphoScope, Rule::JuiceOfSaphoStormOrderUnchanged]);
        table.apply_all([Rule::JuiceOfSaphoNoExtraAction, Rule::JuiceOfSaphoPersists]);
        let again = std::mem::replace(&mut table.decks.sapho_played, true);
        table.apply_if(again, Rule::JuiceOfSaphoReuse);
    })
}

pub(crate) fn choices() -> Vec<Choice> {
    let uses = SaphoScope::ALL.iter().flat_map(|scope| SaphoMode::ALL.iter().map(move |mode| (*mode, *scope)));
    each(uses.map(|(mode, scope)| Action::JuiceOfSapho { mode, scope }))
}

/// Adds that going last gives no second shipment, move or claim, where that is why an action is refused.
pub(crate) fn no_second_helping(table: &Table, faction: Faction, refusal: Refusal) -> Refusal {
    let is_last = table.queue.is_some_and(|queue| queue.held_last == Some(faction));
    let has_had = |rule| match rule {
        Rule::ShipmentOne => table.seats[faction].turn.shipped,
        Rule::MovementOneGroup => movement::require_move_left(table, faction, rule).is_err(),
        _ => rule == Rule::CharityOnce,
    };
    let bears = is_last && has_had(refusal.rule());
    refusal.also_if(bears, Rule::JuiceOfSaphoNoExtraAction).also_if(bears, Rule::JuiceOfSaphoOwnTurnSuspended)
}

fn require_change(changes: bool) -> Checked {
    require!(changes, Rule::JuiceOfSaphoNoOpRefused, "that would change nothing");
    Ok(())
}

#[derive(Clone, Copy)]
struct Play<'a> {
    table: &'a Table,
    prompt: Prompt,
    holder: Faction,
    position: Position,
}

impl Play<'_> {
    /// Requires that the game waits at one of these prompts, and so has no other business pending.
    fn require_boundary(self, prompts: &[PromptName]) -> Checked {
        require!(
            prompts.contains(&self.prompt.name),
            Rule::JuiceOfSaphoCleanBoundary,
            "`{}` must be settled first",
            self.prompt.name
        );
        Ok(())
    }

    /// Requires that no other faction has secured the last place that the holder asks for.
    fn require_place_free(self, queue: &Queue) -> Checked {
        let is_taken = queue.held_last.is_some_and(|last| last != self.holder && queue.waiting.contains(&last));
        require!(
            !(is_taken && self.position == Position::Last),
            Rule::JuiceOfSaphoReuse,
            "another faction has secured the last place"
        );
        Ok(())
    }

    fn in_battle(self) -> Verdict {
        let (rule, window, holder) = (Rule::JuiceOfSaphoAggressor, Rule::JuiceOfSaphoAggressorWindow, self.holder);
        let battle = self.table.battle.filter(|battle| battle.progress != Progress::Resolved);
        let battle = battle
            .ok_or_else(|| Rule::JuiceOfSaphoScope.refuses("no battle is being fought").also(rule).also(window))?;
        require!(battle.combatants().contains(holder), rule => Rule::JuiceOfSaphoNoExtraAction, "this is not your battle");
        self.require_boundary(&[PromptName::Plan, PromptName::Aggressor])?;
        require_change(battle.aggressor != holder)?;
        truthtrance::require_unforsworn(self.table, holder, Card::JuiceOfSapho)
            .map_err(|refusal| refusal.also(Rule::JuiceOfSaphoMustBeFree))?;
        accept(move |table| {
            table.update_battle(|battle| battle.aggressor = holder);
            table.apply_all([
                rule,
                window,
                Rule::JuiceOfSaphoAggressorNothingElseChanges,
                Rule::JuiceOfSaphoNotAPlanCard,
            ]);
        })
    }

    fn among_truthtrances(self) -> Verdict {
        let (rule, Self { holder, position, .. }) = (Rule::JuiceOfSaphoTruthtrance, self);
        let Truthtrances { pending, begun, secured, .. } = &self.table.truthtrances;
        require!(!pending.is_empty() && !begun, Rule::JuiceOfSaphoScope => rule, "no Truthtrances are waiting for their first answer");
        require!(pending.iter().any(|it| it.asker == holder), rule => Rule::JuiceOfSaphoNoExtraAction, "none of those questions is yours");
        self.require_boundary(&[PromptName::Answer])?;
        let is_taken = secured.iter().any(|(other, place)| *other != holder && *place == position);
        require!(!is_taken, Rule::JuiceOfSaphoReuse, "another faction has secured that place");
        require_change(!pending.is_sorted_by_key(|it| (it.asker == holder) == (position == Position::Last)))?;
        accept(move |table| {
            table.truthtrances.secured.retain(|(other, _)| *other != holder);
            table.truthtrances.secured.push((holder, position));
            truthtrance::line_up(table);
            table.apply(rule);
        })
    }

    fn require_spoken_bids(self) -> Checked {
        let is_silent = self.table.auction.is_some_and(|auction| auction.method == Method::Silent);
        require!(!is_silent, Rule::JuiceOfSaphoSilent => Rule::JuiceOfSaphoNeedsTurnOrder, "a Silent auction has no order");
        Ok(())
    }

    /// The auction with the holder in its new place, if it has a turn to move.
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

    /// Whether the bidders come in another order, or the holder's full hand gains a bid.
    fn changes(self, before: &Auction, after: &Auction) -> bool {
        let bidders = |auction: &Auction| {
            let line: Line = auction.circle.waiting.each().filter(|it| may_bid(self.table, auction, *it)).collect();
            // An ordinary circle has no end, so it is read from the next to be heard.
            let next = line.each().find(|it| auction.method == Method::Normal && auction.is_to_speak(*it));
            next.map_or(line, |next| line.starting_at(next))
        };
        !may_bid(self.table, before, self.holder) || bidders(before) != bidders(after)
    }

    fn in_auction(self) -> Verdict {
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

    fn in_bidding(self) -> Verdict {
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
            // The rotation goes on among the others, so a card that the holder was to open falls to the next of them.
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

    /// The queue of a phase's turns, if the holder may move in it now.
    fn queue_of(self, phase: Phase, rule: Rule) -> Checked<Queue> {
        let Self { table, holder, .. } = self;
        require!(table.phase == phase, Rule::JuiceOfSaphoScope, "that phase is not in progress");
        let is_ordered = table.is_advanced() || phase > Phase::Revival;
        require!(is_ordered, Rule::JuiceOfSaphoNeedsTurnOrder, "in the Basic game that phase has no order");
        let in_progress =
            !table.steps.contains(&TurnStep::Start.into()) && table.steps.contains(&Moment::PhaseEnds.into());
        require!(in_progress, Rule::JuiceOfSaphoScope, "that phase's turns are not in progress");
        use PromptName::{Charity, Fight, GuildTiming, Revival, Shipment};
        self.require_boundary(&[Charity, Revival, Shipment, GuildTiming, Fight])
            .map_err(|it| it.also_if(phase == Phase::Battle, rule))?;
        let queue = table.queue.unwrap_or_default();
        if !queue.waiting.contains(&holder) {
            let refusal = Rule::JuiceOfSaphoAmongRemaining.refuses("you have no turn left in that order");
            return Err(refusal.also(Rule::JuiceOfSaphoNoExtraAction).also_if(phase == Phase::Battle, rule));
        }
        self.require_place_free(&queue)?;
        Ok(queue)
    }

    /// Whether the card breaks into another faction's started turn, or else waits behind it.
    fn interrupts_a_started_turn(self) -> Checked<bool> {
        match self.table.ruling() {
            SaphoOtherStartedTurn::QueueBehind => Ok(false),
            SaphoOtherStartedTurn::Interrupt => Ok(true),
            SaphoOtherStartedTurn::BetweenTurnsOnly => Err(Rule::JuiceOfSaphoStartedTurnProtected
                .refuses("another faction's turn has begun")
                .given(Question::SaphoOtherStartedTurn)),
        }
    }

    fn require_own_turn_can_pause(self) -> Checked {
        match self.table.ruling() {
            SaphoOwnStartedTurn::PauseAndResume => Ok(()),
            SaphoOwnStartedTurn::UnstartedOnly => Err(Rule::JuiceOfSaphoOwnTurnSuspended
                .refuses("your turn has begun")
                .given(Question::SaphoOwnStartedTurn)),
        }
    }

    /// Requires that the holder may go first although the Guild has yet to take its turn.
    fn require_guild_is_no_bar(self) -> Checked {
        match self.table.ruling() {
            SaphoFirstVersusGuild::GuildMayPrecede | SaphoFirstVersusGuild::SaphoWins => Ok(()),
            SaphoFirstVersusGuild::RefuseWhileGuildWaits => Err(Rule::JuiceOfSaphoFirstGuildMayPrecede
                .refuses("the Guild has yet to take its turn")
                .given(Question::SaphoFirstVersusGuild)),
        }
    }

    fn among_turns(self, phase: Phase, rule: Rule) -> Verdict {
        let Self { table, holder, position, .. } = self;
        let before = self.queue_of(phase, rule)?;
        // Choosing battles is no turn that a change of order could break into.
        let started = |faction: &Faction| phase != Phase::Battle && before.started.contains(*faction);
        let under_way = before.current().filter(started);
        let (own_turn, others_turn) = (under_way == Some(holder), under_way.is_some_and(|current| current != holder));
        require!(own_turn || !started(&holder), Rule::JuiceOfSaphoReuse, "your turn is already paused");
        let (protected, suspended) = (Rule::JuiceOfSaphoStartedTurnProtected, Rule::JuiceOfSaphoOwnTurnSuspended);
        let interrupts = others_turn && self.interrupts_a_started_turn()?;
        if own_turn && position == Position::Last {
            self.require_own_turn_can_pause()?;
        }
        let picks_its_moment = |rival: Faction| {
            rival != holder && before.granted != Some(rival) && rival.advantages().picks_its_moment(table)
        };
        let rival_waits = table.factions().iter().any(picks_its_moment);
        let guild_is_to_come =
            phase == Phase::Shipment && holder != Faction::Guild && before.waiting.contains(&Faction::Guild);
        if position == Position::First && guild_is_to_come && table.is_advanced() {
            self.require_guild_is_no_bar()?;
        }
        let mut after = Queue { rearranged: true, ..before };
        after.reorder(holder, position, phase == Phase::Battle || interrupts);
        let outlasts_rival = rival_waits
            && match position {
                Position::First => self.prompt.name != PromptName::Shipment && !guild::may_precede_sapho(table),
                Position::Last => before.held_last != Some(holder),
            };
        let is_granted = before.granted.is_some_and(|granted| granted != holder) && position == Position::First;
        require_change(after.waiting != before.waiting || outlasts_rival).map_err(|it| {
            it.also_if(others_turn, protected).also_if(is_granted, Rule::JuiceOfSaphoGuildChoiceStands)
        })?;
        accept(move |table| {
            table.queue = Some(after);
            table.apply_all([rule, Rule::JuiceOfSaphoAmongRemaining]);
            table.apply_if(others_turn, protected);
            table.assume_if(position == Position::First && !after.done.is_empty(), Question::SaphoLateFirst);
            table.assume_if(others_turn, Question::SaphoOtherStartedTurn);
            table.apply_if(own_turn, suspended);
            table.assume_if(own_turn, Question::SaphoOwnStartedTurn);
            let is_its_own = table.is_advanced() && phase == Phase::Shipment && holder == Faction::Guild;
            table.apply_if(is_its_own || (is_granted && !others_turn), Rule::JuiceOfSaphoGuildChoiceStands);
            table.apply_if(guild_is_to_come && position == Position::Last, Rule::JuiceOfSaphoLastAfterGuild);
            if after.current() != before.current() || (position == Position::First && after.current() == Some(holder)) {
                reopen_the_gap(table);
            }
        })
    }
}

/// Goes back to between two Shipment and Movement turns, since another faction is now next.
fn reopen_the_gap(table: &mut Table) {
    if let Some(turn) = table.steps.iter().rposition(|step| *step == ShipmentStep::Turn.into()) {
        table.steps.truncate(turn);
        next!(table, ShipmentStep::Next);
    }
}
