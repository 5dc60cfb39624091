//! Gadgets that hand out, win and trigger Tech Tokens.

use dune_engine::{Action, Draw, Faction, Forces, Game, Phase, Set, Spice, TechToken, Viewer};

use super::{
    super::{
        looking::seat,
        sketch::{March, Task},
        want::Want,
    },
    workshop::Workshop,
};

impl Workshop<'_> {
    pub(super) fn set_tech_tokens(&mut self, faction: Faction, wanted: Set<TechToken>) -> Option<()> {
        let held = seat(self.end(), faction)?.tech_tokens;
        let (lacking, spare) = (self.one_of(wanted - held), self.one_of(held - wanted));
        let is_drawn = |token| self.open_draws().any(|it| it.draw == Draw::TechToken(token));
        let is_by_chance = lacking.or(spare).is_some_and(is_drawn) || holder(self.end(), lacking.or(spare)?).is_none();
        if is_by_chance && !self.dice.one_in(3) {
            // Those that nobody owns go out in storm order.
            return lacking
                .zip(spare)
                .and_then(|(new, old)| self.hand_out_instead(old, new))
                .or_else(|| self.turn_the_storm());
        }
        let turn = self.turn_for(Phase::Battle)?;
        match lacking.filter(|_| spare.is_none() || !self.dice.one_in(3)) {
            Some(token) => self.take_token(faction, token, turn),
            None => self.lose_token(faction, spare?, turn),
        }
    }

    /// Triggers the token of the position's phase, or changes how many its holder has.
    pub(super) fn set_tech_income(&mut self, wanted: Spice) -> Option<()> {
        let (phase, token) = match self.goal.named_phase() {
            Some(Phase::Charity) => (Phase::Charity, TechToken::SpiceProduction),
            Some(Phase::Revival) => (Phase::Revival, TechToken::AxlotlTanks),
            _ => (Phase::Shipment, TechToken::Heighliners),
        };
        let Some(owner) = holder(self.end(), token) else {
            let drawn = self.open_draws().find(|it| matches!(it.draw, Draw::TechToken(_)))?;
            return self.name(drawn.slot, Draw::TechToken(token));
        };
        let (held, count) = (seat(self.end(), owner)?.tech_tokens, usize::from(wanted.0));
        let is_triggered = self.end().view(Viewer::Public).tech_income > Spice(0);
        if count == 0 || (is_triggered && held.len() == count) {
            return None;
        }
        if held.len() != count && (is_triggered || self.dice.one_in(2)) {
            let last = self.last_turn_after_a_battle()?;
            let turn = self.one_of(*self.turns_with(Phase::Battle).start()..last)?;
            let others =
                TechToken::ALL.iter().copied().filter(|it| *it != token && held.contains(*it) == (held.len() > count));
            let other = self.one_of(others)?;
            if held.len() > count { self.lose_token(owner, other, turn)? } else { self.take_token(owner, other, turn)? }
        }
        if is_triggered { Some(()) } else { self.trigger_token(phase) }
    }

    /// Has a faction do in the last turn what triggers this phase's token.
    fn trigger_token(&mut self, phase: Phase) -> Option<()> {
        let exempt = match phase {
            Phase::Charity => Faction::BeneGesserit,
            Phase::Revival => Faction::Tleilaxu,
            _ => Faction::Guild,
        };
        let goal = self.goal;
        let others = self.factions().iter().filter(|faction| *faction != exempt);
        let faction = self.rather(others, |faction| !goal.names_faction(*faction))?;
        match phase {
            Phase::Charity => self.claim_charity_with(faction, Spice(1)),
            Phase::Revival => {
                let turn = self.last_turn_after_a_battle()?;
                self.lose_and_revive(faction, 1, turn)
            }
            _ => {
                let turn = self.sketch.last_turn;
                let to = self.resting_place(faction, turn, None)?;
                self.add(turn, Task::March(March::new(faction, Forces::new(1, 0), None, to)));
                Some(())
            }
        }
    }

    /// Has the draw that gave the `old` token give the `new` one.
    fn hand_out_instead(&mut self, old: TechToken, new: TechToken) -> Option<()> {
        let slot = self.open_draws().find(|it| it.draw == Draw::TechToken(old))?.slot;
        self.drop_one(|task| matches!(task, Task::Name { draw, .. } if *draw == Draw::TechToken(new)));
        self.name(slot, Draw::TechToken(new))
    }

    /// Has a faction beat the holder of a token, and take it.
    fn take_token(&mut self, winner: Faction, token: TechToken, turn: u8) -> Option<()> {
        let loser = holder(self.game_at(turn, Phase::Collection), token).filter(|loser| *loser != winner)?;
        let territory = self.meet(winner, loser, turn)?;
        self.duel(turn, territory, winner, loser);
        self.act(turn, winner, Action::TakeToken(token));
        Some(())
    }

    /// Has a token taken from a faction, by preference by one that should have it.
    fn lose_token(&mut self, loser: Faction, token: TechToken, turn: u8) -> Option<()> {
        let heir = self.goal.wants.iter().find_map(|want| match *want {
            Want::TechTokens(heir, tokens) if tokens.contains(token) => Some(heir),
            _ => None,
        });
        let winner = heir.or_else(|| self.bystander(self.game_at(turn, Phase::Battle), loser))?;
        self.take_token(winner, token, turn)
    }
}

fn holder(game: &Game, token: TechToken) -> Option<Faction> {
    let mut factions = game.view(Viewer::Public).factions.into_iter();
    factions.find(|(_, own)| own.tech_tokens.contains(token)).map(|(faction, _)| faction)
}
