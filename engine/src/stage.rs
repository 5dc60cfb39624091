//! The two shapes that a rule takes in code: a step that the game takes, and a verdict on an action.

use crate::face::{Action, Choice, Prompt, PromptName, Purpose, Refusal, require};
use crate::pieces::{Ability, Card, Faction};
use crate::rule::options::KaramaDuration;
use crate::rule::{Question, Rule};
use crate::set::Set;
use crate::table::{Auction, Battle, KaramaStep, Table, next};

/// A module's steps.
pub(crate) trait Stage: Copy {
    /// The prompt at which the game waits while this step is on top. It may depend on public facts alone.
    fn asks(self, _table: &Table) -> Option<Prompt> {
        None
    }

    /// Takes the step, once it asks nothing or its window has gone by. `None` only means an early end.
    fn run(self, table: &mut Table) -> Option<()>;

    /// What happens in place of `run` when a Karama cancels the ability that the step was declared under.
    fn cancelled(self, _table: &mut Table) {}
}

impl PromptName {
    /// This prompt for these factions, unless there are none.
    pub(crate) fn of_all(self, factions: Set<Faction>) -> Option<Prompt> {
        (!factions.is_empty()).then_some(Prompt::new(self, factions))
    }

    pub(crate) fn of(self, faction: Faction) -> Option<Prompt> {
        self.of_all(Set::of(faction))
    }
}

/// What an accepted action does. Checking sees the table but cannot change it, so a refusal changes nothing.
pub(crate) type Deed = Box<dyn FnOnce(&mut Table)>;
pub(crate) type Verdict = Result<Deed, Refusal>;
pub(crate) type Checked<T = ()> = Result<T, Refusal>;

pub(crate) fn accept(deed: impl FnOnce(&mut Table) + 'static) -> Verdict {
    Ok(Box::new(deed))
}

/// Choices of one action each.
pub(crate) fn each(actions: impl IntoIterator<Item = Action>) -> Vec<Choice> {
    actions.into_iter().map(Choice::from).collect()
}

/// The cancellable abilities that an action needs, each with the faction that uses it.
pub(crate) type Needs = Vec<(Ability, Faction)>;

impl Table {
    /// Holds an accepted action until each ability that it needs has had its chance to be cancelled.
    ///
    /// The action is then checked once more, since cards may be played in those windows, and carried out.
    pub fn attempt(&mut self, actor: Faction, action: Action, needs: &Needs) {
        self.attempt = Some((actor, action));
        next!(self, KaramaStep::Attempt);
        self.need(actor, needs);
    }

    pub fn need(&mut self, actor: Faction, needs: &Needs) {
        for (ability, user) in needs.iter().rev() {
            self.declare(*ability, *user, KaramaStep::Needed(*ability, actor));
        }
    }

    /// Discards a Karama for its effect, which a stand-in has only if that is not itself cancelled.
    pub fn play_karama(&mut self, faction: Faction, card: Card, purpose: Purpose) {
        self.spend(faction, card);
        let play = KaramaStep::Play(faction, card, purpose);
        match faction.advantages().plays_as_karama(self, card) {
            Some(ability) => self.declare(ability, faction, play),
            None => next!(self, play),
        }
    }

    /// Drops the attempt, with all that was still to come of it.
    pub fn withdraw_attempt(&mut self) -> Option<Action> {
        let attempt = self.steps.iter().rposition(|step| *step == KaramaStep::Attempt.into())?;
        self.steps.truncate(attempt);
        self.attempt.take().map(|(_, action)| action)
    }

    /// Whether an earlier cancel of this ability still holds.
    pub fn is_suspended(&self, ability: Ability) -> bool {
        self.cancelled.contains(ability)
            && match self.ruling() {
                KaramaDuration::OneUse => false,
                KaramaDuration::WholePhase => true,
            }
    }

    /// Whether a Karama has taken this ability from a faction's action.
    pub fn is_denied(&self, faction: Faction, ability: Ability) -> bool {
        self.seats[faction].turn.denied.contains(ability) || self.is_suspended(ability)
    }

    pub fn require_unsuspended(&self, ability: Ability) -> Checked {
        if self.is_suspended(ability) {
            let refusal = Rule::KaramaCancel.refuses("a Karama has cancelled that for the rest of the phase");
            return Err(refusal.also(ability.cancel_rule()).given(Question::KaramaDuration));
        }
        Ok(())
    }

    pub fn require_card(&self, faction: Faction, card: Card, rule: Rule) -> Checked {
        if !self.hand(faction).has(card) {
            let is_cached = faction == Faction::Richese && self.richese.cache.has(card);
            let refusal = rule.refuses(format!("you do not hold {}", card.name()));
            return Err(refusal.also_if(is_cached, Rule::RicheseCacheContents));
        }
        require!(self.holds(faction, card), rule, "your {} is already committed", card.name());
        Ok(())
    }

    pub fn require_seated(&self, faction: Faction, rule: Rule) -> Checked {
        require!(self.is_seated(faction), rule => Rule::PlayersAbsentFactions, "{faction} is not in this game");
        Ok(())
    }

    pub fn require_battle(&self) -> Checked<&Battle> {
        self.battle.as_ref().ok_or_else(|| Rule::GameOutOfTurn.refuses("no battle is being fought"))
    }

    pub fn require_auction(&self) -> Checked<&Auction> {
        self.auction.as_ref().ok_or_else(|| Rule::GameOutOfTurn.refuses("no card is up for auction"))
    }

    /// The ally that an action is for. It must be named only where there are several.
    pub fn require_ally(&self, faction: Faction, named: Option<Faction>, rule: Rule) -> Checked<Faction> {
        let allies = self.allies(faction);
        require!(!allies.is_empty(), rule => Rule::AllianceAbilities, "you have no ally");
        let ally = named.or(allies.only()).ok_or_else(|| rule.refuses("say which ally, with `to`"))?;
        require!(allies.contains(ally), rule => Rule::AllianceAbilities, "{ally} is not your ally");
        Ok(ally)
    }

    /// A faction's allies, each with the `to` that names it.
    pub fn receivers(&self, faction: Faction) -> impl Iterator<Item = (Faction, Option<Faction>)> + use<> {
        let allies = self.allies(faction);
        allies.iter().map(move |ally| (ally, (allies.len() > 1).then_some(ally)))
    }

    /// Records that no Karama could stop something, if a rival holds one that otherwise might have.
    pub fn beyond_karama(&mut self, user: Faction, rule: Rule) {
        let holders = self.factions().without(user).such_that(|rival| self.hand(rival).has(Card::Karama));
        if !holders.is_empty() {
            self.apply_for(holders, rule);
        }
    }
}
