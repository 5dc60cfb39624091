//! Juice of Sapho among the turns of a phase.

use super::{SaphoPlay, require_change};
use crate::phases::charity;
use crate::prelude::*;
use crate::rule_sets::guild::timing;

impl SaphoPlay<'_> {
    /// The queue of a phase's turns, if the holder may change its place in it now.
    fn queue_of(self, phase: Phase, rule: Rule) -> Checked<Queue> {
        let Self { table, holder, .. } = self;
        require!(table.phase == phase, Rule::JuiceOfSaphoScope, "that phase is not in progress");
        let is_ordered = table.is_advanced() || phase > Phase::Revival;
        require!(is_ordered, Rule::JuiceOfSaphoNeedsTurnOrder, "in the Basic game that phase has no order");
        let has_no_order = phase == Phase::Charity && !charity::is_ordered(table);
        require!(!has_no_order, Rule::JuiceOfSaphoNeedsTurnOrder, "at this table Charity has no order");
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
        if phase <= Phase::Revival {
            match table.ruling() {
                SaphoCharityAndRevival::AdvancedOnly => {}
                SaphoCharityAndRevival::Never => return Err(rule.refuses("the card is not played in that phase")),
            }
        }
        Ok(queue)
    }

    /// The order of a phase's turns, had the card never been played on it.
    fn usual_turns(self, phase: Phase) -> Line {
        let guild_waits = phase == Phase::Shipment && self.table.guild.waiting;
        if guild_waits { self.table.order.with_last(Faction::Guild) } else { self.table.order }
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

    pub(super) fn among_turns(self, phase: Phase, rule: Rule) -> Verdict {
        let Self { table, holder, position, .. } = self;
        let before = self.queue_of(phase, rule)?;
        let mut after =
            Queue { rearranged: true, ..self.make_way(before, self.usual_turns(phase), phase == Phase::Battle)? };
        // In the Battle phase, a faction that has already chosen a battle is not protected as having started its turn.
        let started = |faction: &Faction| phase != Phase::Battle && before.started.contains(*faction);
        let under_way = before.current().filter(started);
        let (own_turn, others_turn) = (under_way == Some(holder), under_way.is_some_and(|current| current != holder));
        let is_paused = started(&holder) && !own_turn;
        require!(!is_paused || self.replaces_earlier_use(), Rule::JuiceOfSaphoReuse, "your turn is already paused");
        let (protected, suspended) = (Rule::JuiceOfSaphoStartedTurnProtected, Rule::JuiceOfSaphoOwnTurnSuspended);
        let interrupts = others_turn && self.interrupts_a_started_turn()?;
        if started(&holder) && position == Position::Last {
            self.require_own_turn_can_pause()?;
        }
        let guild_may_choose =
            holder != Faction::Guild && before.granted != Some(Faction::Guild) && timing::may_choose_its_turn(table);
        let guild_is_to_come =
            phase == Phase::Shipment && holder != Faction::Guild && before.waiting.contains(&Faction::Guild);
        if position == Position::First && guild_is_to_come && table.is_advanced() {
            self.require_guild_is_no_bar()?;
        }
        after.reorder(holder, position, phase == Phase::Battle || interrupts);
        let binds_the_guild = guild_may_choose
            && match position {
                Position::First => !table.is_asking(PromptName::Shipment) && !timing::may_precede_sapho(table),
                Position::Last => before.held_last != Some(holder),
            };
        let is_granted = before.granted.is_some_and(|granted| granted != holder) && position == Position::First;
        require_change(after.waiting != before.waiting || binds_the_guild).map_err(|it| {
            it.also_if(others_turn, protected).also_if(is_granted, Rule::JuiceOfSaphoGuildChoiceStands)
        })?;
        self.require_not_too_late(!before.done.is_empty() || !before.started.is_empty())?;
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
                go_back_between_turns(table);
            }
        })
    }
}

/// Goes back to between two Shipment and Movement turns, since another faction is now next.
fn go_back_between_turns(table: &mut Table) {
    if let Some(turn) = table.steps.iter().rposition(|step| *step == ShipmentStep::Turn.into()) {
        table.steps.truncate(turn);
        next!(table, ShipmentStep::Next);
    }
}
