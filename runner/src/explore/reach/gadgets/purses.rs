//! Gadgets that move spice into a purse, and out of one.

use dune_engine::{Action, Faction, Forces, Phase, Spice};

use super::{
    super::{
        looking::{purse, seat},
        sketch::{March, Purchase, Task},
    },
    workshop::Workshop,
};

/// What one claim of charity gives at most.
const CHARITY: Spice = Spice(2);

impl Workshop<'_> {
    pub(super) fn set_purse(&mut self, faction: Faction, wanted: Spice) -> Option<()> {
        let held = purse(self.end(), faction);
        if held < wanted {
            return self.fund(faction, wanted - held, self.sketch.last_turn);
        }
        let spare = held - wanted;
        let cheaper = match self.dice.below(4) {
            0 => self.change_price(|task| task.faction() == Some(faction), |price| price + spare),
            1 => self.change_price(|task| receiver(task) == Some(faction), |price| price - spare),
            2 => self.one_of(self.turns_with(Phase::Bidding)).map(|turn| self.buy_for(faction, spare, turn)),
            _ => None,
        };
        cheaper.or_else(|| self.give_away(faction, spare))
    }

    pub(super) fn set_bribes(&mut self, faction: Faction, wanted: Spice) -> Option<()> {
        let (end, found) = (self.end(), seat(self.end(), faction)?.bribes);
        if found > wanted {
            return self.change_price(|task| receiver(task) == Some(faction), |spice| spice - (found - wanted));
        }
        let donor = self.rather(self.rivals(end, faction), |donor| purse(end, *donor) >= wanted - found)?;
        let spice = if self.dice.one_in(2) { wanted - found } else { (wanted - found).min(purse(end, donor)) };
        let phase = self.last_phase_to_bribe(self.goal_phase());
        self.bribe(self.sketch.last_turn, phase, donor, faction, spice);
        Some(())
    }

    /// Has a faction claim charity in the last turn, with so much spice.
    pub(super) fn claim_charity_with(&mut self, faction: Faction, wanted: Spice) -> Option<()> {
        let turn = self.sketch.last_turn;
        let game = self.game_at(turn, Phase::Charity);
        let spare = purse(game, faction) - wanted;
        if spare > Spice(0) {
            let to = self.bystander(game, faction)?;
            self.bribe(turn, Phase::Charity, faction, to, spare);
        }
        self.act(turn, faction, Action::ClaimCharity);
        Some(())
    }

    /// Gets a faction more spice, to be had in turn `by`.
    pub(super) fn fund(&mut self, faction: Faction, amount: Spice, mut by: u8) -> Option<()> {
        let first = *self.turns_with(Phase::Collection).start();
        let may_collect = by == self.sketch.last_turn && self.turns_with(Phase::Collection).contains(&by);
        let at_once = match self.dice.below(14) {
            0 => self.change_price(|task| task.faction() == Some(faction), |price| price - amount),
            1 | 2 => self.change_price(|task| receiver(task) == Some(faction), |price| price + amount),
            3 if self.turns_with(Phase::Bidding).contains(&by) => self.pay_a_fee(faction, amount, by),
            4 => self.claim_charity(faction, amount, by),
            5 | 6 if may_collect => self.harvest(faction, amount, by).map(drop),
            7 => self.earn_a_bounty(faction, amount, if may_collect { by } else { by.saturating_sub(1) }),
            _ => None,
        };
        if at_once.is_some() {
            return at_once;
        }
        if by <= first || self.dice.one_in(6) {
            by += u8::from(self.insert_turn(first).is_some());
        }
        let Some(turn) = (if self.dice.one_in(2) { (first..by).last() } else { self.one_of(first..by) }) else {
            return self.pay_a_fee(faction, amount, by);
        };
        if self.dice.one_in(3) {
            return self.harvest(faction, amount, turn).map(drop);
        }
        self.collect_for(faction, amount, turn)
    }

    /// Has rivals bribe a faction before the end of this turn, with what they can spare or can harvest.
    fn collect_for(&mut self, faction: Faction, mut lacking: Spice, turn: u8) -> Option<()> {
        let phase = self.last_phase_to_bribe(Phase::Mentat);
        let game = self.game_at(turn, phase);
        let mut donors = Vec::new();
        for donor in self.rivals(game, faction) {
            let later = self.game_at(turn + 1, Phase::Storm);
            let needed = self.goal.spice_of(donor).filter(|_| !self.dice.one_in(4)).unwrap_or_default();
            let spare =
                [purse(game, donor), purse(later, donor), purse(self.end(), donor) - needed].into_iter().min()?;
            donors.push((spare, donor));
        }
        donors.sort_by_key(|(spare, _)| std::cmp::Reverse(*spare));
        if self.dice.one_in(3) {
            self.dice.shuffle(&mut donors);
        }
        let all: Spice = donors.iter().map(|(spare, _)| *spare).sum();
        if all < lacking && (all == Spice(0) || self.dice.one_in(2)) {
            let index = self.dice.below(donors.len());
            let (spare, donor) = donors.get_mut(index)?;
            let earlier =
                turn.saturating_sub(u8::from(phase < Phase::Mentat)).max(*self.turns_with(Phase::Collection).start());
            *spare += self.harvest(*donor, lacking - all, earlier)?;
        }
        for (spare, donor) in donors.into_iter().filter(|(spare, _)| *spare > Spice(0)) {
            if lacking > Spice(0) {
                self.bribe(turn, phase, donor, faction, spare.min(lacking));
            }
            lacking -= spare;
        }
        Some(())
    }

    /// Claims charity in one turn, or in as many as the amount needs.
    fn claim_charity(&mut self, faction: Faction, amount: Spice, by: u8) -> Option<()> {
        let turns = self.turns_with(Phase::Charity);
        let turn = self.one_of(*turns.start()..=by.min(*turns.end()))?;
        let claims = self.up_to(usize::from(amount.0.div_ceil(CHARITY.0)));
        (turn..=by).take(claims).for_each(|turn| self.act(turn, faction, Action::ClaimCharity));
        Some(())
    }

    /// Has a faction win a battle in which a leader dies whose strength is near the amount.
    fn earn_a_bounty(&mut self, faction: Faction, amount: Spice, by: u8) -> Option<()> {
        let turn = self.one_of(*self.turns_with(Phase::Battle).start()..=by)?;
        let game = self.game_at(turn, Phase::Battle);
        let victim = self.bystander(game, faction)?;
        let leaders = *seat(game, victim)?.leaders.seen()?;
        let leader = leaders.iter().min_by_key(|leader| u16::from(leader.strength()).abs_diff(amount.0))?;
        let territory = self.meet(faction, victim, turn)?;
        let duel = self.duel(turn, territory, faction, victim);
        self.kill_in(duel, leader)
    }

    /// Has another faction buy a card or ship, in the hope that this one is paid for it.
    fn pay_a_fee(&mut self, payee: Faction, amount: Spice, turn: u8) -> Option<()> {
        let game = self.game_at(turn, Phase::Bidding);
        let payer = self.bystander(game, payee)?;
        let fee = amount.min(purse(game, payer));
        if self.dice.one_in(2) {
            self.buy_for(payer, fee, turn);
        } else {
            let strongholds = self.empty_places(game, Some(payer)).into_iter();
            let to = self.one_of(strongholds.filter(|it| game.map().strongholds().contains(it.territory())))?;
            self.add(turn, Task::March(March::new(payer, Forces::new(u8::try_from(fee.0).ok()?, 0), None, to)));
        }
        Some(())
    }

    /// Bribes a rival at the last moment, and by preference one that is short.
    fn give_away(&mut self, faction: Faction, spice: Spice) -> Option<()> {
        let (goal, end) = (self.goal, self.end());
        let is_earlier = self.dice.one_in(4) && self.sketch.last_turn > self.beginning.game.turn().max(1);
        let (turn, phase) = match is_earlier {
            true => (self.sketch.last_turn - 1, Phase::Mentat),
            false => (self.sketch.last_turn, self.goal_phase()),
        };
        let phase = self.last_phase_to_bribe(phase);
        let is_welcome = |other: &Faction| goal.spice_of(*other).is_none_or(|wanted| wanted > purse(end, *other));
        let to = self.rather(self.rivals(self.game_at(turn, phase), faction), is_welcome)?;
        self.bribe(turn, phase, faction, to, spice);
        Some(())
    }

    /// `latest`, but the Mentat Pause only now and then: see `Playout::bribes_in_the_pause`.
    fn last_phase_to_bribe(&mut self, latest: Phase) -> Phase {
        if self.dice.one_in(5) { latest } else { latest.min(Phase::Collection) }
    }

    fn bribe(&mut self, turn: u8, phase: Phase, faction: Faction, to: Faction, spice: Spice) {
        self.add(turn, Task::Act { faction, action: Action::Bribe { to, spice }, during: Some(phase) });
    }

    fn buy_for(&mut self, faction: Faction, price: Spice, turn: u8) {
        self.add(turn, Task::Buy(Purchase { price, ..Purchase::new(faction, Vec::new()) }));
    }

    /// Changes the amount of a bid or a bribe that `fits`. One that comes to nothing is dropped.
    pub(super) fn change_price(&mut self, fits: impl Fn(&Task) -> bool, change: impl Fn(Spice) -> Spice) -> Option<()> {
        let index = self.one_errand(|task| fits(task) && (receiver(task).is_some() || matches!(task, Task::Buy(_))))?;
        let (Task::Buy(Purchase { price, .. }) | Task::Act { action: Action::Bribe { spice: price, .. }, .. }) =
            &mut self.sketch.errands[index].task
        else {
            return None;
        };
        *price = change(*price);
        if *price == Spice(0) {
            self.sketch.errands.remove(index);
        }
        Some(())
    }
}

/// Who is paid, if the task is a bribe.
fn receiver(task: &Task) -> Option<Faction> {
    if let Task::Act { action: Action::Bribe { to, .. }, .. } = task { Some(*to) } else { None }
}
