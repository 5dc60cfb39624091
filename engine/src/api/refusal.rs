//! Why an action was not accepted.

use std::borrow::Cow;
use std::fmt;

use crate::pieces::{Card, Kind, Leader, Territory};
use crate::rule::{Question, Rule};

/// An action that the rules forbid. The game is unchanged, and the text tells the actor nothing secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    rule: Rule,
    also: Vec<Rule>,
    given: Option<Question>,
    reason: Cow<'static, str>,
    /// What stood in the action's way. It is cleared once the rule sets have added their clauses for it.
    obstacle: Option<Obstacle>,
}

/// The result of a check.
pub(crate) type Checked<T = ()> = Result<T, Refusal>;

/// Why the common rules refused an action, in terms that name no faction or card set. A rule set reads it to add its
/// own clause to the refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The actor does not hold this card.
    CardNotHeld(Card),
    /// The card that was named in place of a Karama cannot be played as one.
    NoKaramaRole,
    /// The special Karama power is another faction's.
    AnothersPower,
    /// The spice is committed to a bid or a battle plan.
    SpicePledged,
    /// The actor's offer to its ally cannot be lowered, because the ally's bid may depend on it.
    OfferPledged,
    /// The actor has had its charity for this turn.
    NoClaimLeft,
    /// The actor has too much spice for charity.
    NotPoor,
    /// The actor cannot pay its part of the bid.
    BidUnfunded,
    /// A Karama cannot take or pay for a card that a faction is selling.
    CardNotForKarama,
    /// The shipment of this turn has been made.
    NoShipmentLeft,
    /// Every move of this turn has been made.
    NoMoveLeft,
    /// Some of the forces have already gone in an earlier part of this move.
    AlreadyMoved,
    /// The action names advisors, but those forces are not advisors.
    NotAdvisors,
    /// The action moves a No-Field token, and the actor has none there.
    NoToken,
    /// The forces to be shipped are in the storm.
    ShippedFromStorm,
    /// The shipment would end in the territory where it starts.
    ShippedNowhere,
    /// The destination is too far for a group without ornithopters.
    TooFarOnFoot,
    /// Two other factions occupy this stronghold.
    StrongholdFull(Territory),
    /// The actor's only forces in range are advisors, and the action needs fighters.
    OnlyAdvisors,
    /// One of the two factions has only advisors there.
    AtPeace,
    /// The actor does not hold this leader.
    LeaderNotHeld(Leader),
    /// This leader has died more often than another of its faction.
    LeaderFaceDown(Leader),
    /// The plan disobeys an order about this kind of card.
    Disobeyed(Kind),
    /// This card does not fit its slot in a plan.
    WrongSlot(Card),
    /// The plan names a part for an ally, and no ally may pay one.
    NoBacker,
    /// The winner's losses do not fit its plan.
    WrongLosses,
}

impl Refusal {
    /// The most particular rule that forbids the action.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// That rule, then any other clauses that forbid the action for the same fault.
    pub fn rules(&self) -> impl Iterator<Item = Rule> + '_ {
        std::iter::once(self.rule).chain(self.also.iter().copied())
    }

    /// Whether the action was refused under this rule.
    pub fn names(&self, rule: Rule) -> bool {
        self.rules().any(|named| named == rule)
    }

    /// The open questions on which the refusal rests.
    pub fn questions(&self) -> impl Iterator<Item = Question> + '_ {
        self.rule.rests_on().chain(self.given)
    }

    pub(crate) fn also(mut self, rule: Rule) -> Self {
        self.also.push(rule);
        self
    }

    pub(crate) fn also_if(self, bears: bool, rule: Rule) -> Self {
        if bears { self.also(rule) } else { self }
    }

    pub(crate) fn given(self, question: Question) -> Self {
        Self { given: Some(question), ..self }
    }

    /// Names the obstacle, so that the rule sets can add their clauses.
    pub(crate) fn because(self, obstacle: Obstacle) -> Self {
        Self { obstacle: Some(obstacle), ..self }
    }

    pub(crate) fn take_obstacle(&mut self) -> Option<Obstacle> {
        self.obstacle.take()
    }

    /// Makes `rule` the most particular rule. The present one is kept as the next.
    pub(crate) fn with_first_rule(mut self, rule: Rule) -> Self {
        self.also.insert(0, self.rule);
        self.replacing_first_rule(rule)
    }

    /// Makes `rule` the most particular rule. The present one is dropped.
    pub(crate) fn replacing_first_rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }
}

impl fmt::Display for Refusal {
    /// The fault in a player's words, without the rule's id.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Refusal {}

impl Rule {
    pub(crate) fn refuses(self, reason: impl Into<Cow<'static, str>>) -> Refusal {
        Refusal { rule: self, also: Vec::new(), given: None, reason: reason.into(), obstacle: None }
    }
}

/// Returns a refusal unless the condition holds: `require!(CONDITION, RULE => ALSO; OBSTACLE, "reason", ...)`. Any
/// number of further rules may follow the first with `=>`, and the obstacle is optional.
macro_rules! require {
    ($condition:expr, $rule:expr $(=> $also:expr)* $(; $obstacle:expr)?, $reason:literal $(, $fact:expr)* $(,)?) => {
        if !$condition {
            let refusal = $crate::api::refuse($rule, format_args!($reason $(, $fact)*));
            return Err(refusal $(.also($also))* $(.because($obstacle))?);
        }
    };
}
pub(crate) use require;

#[cold]
pub(crate) fn refuse(rule: Rule, reason: fmt::Arguments<'_>) -> Refusal {
    match reason.as_str() {
        Some(fixed) => rule.refuses(fixed),
        None => rule.refuses(reason.to_string()),
    }
}
