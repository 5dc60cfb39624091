//! What remains to do in a game, kept as a stack of steps. A reaction goes on top of the step that it interrupts.

use serde::{Deserialize, Serialize};

use super::{Moment, Pile, Table};
use crate::api::Purpose;
use crate::pieces::{Ability, Card, Faction, Phase, Territory};
use crate::rule_sets::every_rule_set;

/// Declares the steps of each phase, and [`Step`] as the sum of those and the rule sets' own.
macro_rules! steps {
    (
        { $($phase:ident($phase_steps:ident) $variants:tt)* }
        $($folder:ident { steps: [$($owner:ident($own_steps:ident)),*] $(, notes: $notes:ident $notes_type:tt)? })*
    ) => {
        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
            pub(crate) enum $phase_steps $variants
        )*

        steps!(@sum $($phase($phase_steps))* $($($owner(crate::rule_sets::$folder::types::$own_steps))*)*);
    };
    (@sum $($owner:ident($type:ty))*) => {
        /// One thing that the game has yet to do. Saves hold the names of steps, so none is ever renamed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) enum Step {
            /// Lets the rule sets act at a named point.
            Moment(Moment),
            /// Marks the step beneath as cancelled, so that `StepRules::cancelled` is called for it in place of `run`.
            Cancelled,
            $($owner($type)),*
        }

        $(
            impl From<$type> for Step {
                fn from(step: $type) -> Self {
                    Self::$owner(step)
                }
            }
        )*

        /// Evaluates `$call` with `$own` bound to the phase's or rule set's step inside a [`Step`]. For `Moment` and
        /// `Cancelled`, which hold none, it evaluates `$other`.
        macro_rules! by_owner {
            ($step:expr, $own:ident => $call:expr, else $other:expr) => {
                match $step {
                    $(Step::$owner($own) => $call,)*
                    Step::Moment(_) | Step::Cancelled => $other,
                }
            };
        }
        pub(crate) use by_owner;
    };
}

every_rule_set!(steps {
    Turn(TurnStep) { Begin(Phase), Start, Play, End }
    Setup(SetupStep) { DealTraitors, KeepTraitors, Muster, DealCards }
    Storm(StormStep) { Dial, Cards, Move, Settle, BeforeDistance }
    SpiceBlow(SpiceBlowStep) { Draw(Pile), Spared(Faction, Territory), PileDone(Pile), Nexus, Close }
    Charity(CharityStep) { Turns }
    Bidding(BiddingStep) { Deal, NextCard, Open, Bid, Sold, Unpaid, Pay, Deliver, Offer }
    Revival(RevivalStep) { Turns }
    Shipment(ShipmentStep) { Next, Turn }
    Battle(BattleStep) { Next, Fight, Disclose, Plans, LateCards, CallTraitors, Resolve, Losses, Discard }
    Mentat(MentatStep) { Victory, DefaultVictory, NextTurn }
    Karama(KaramaStep) {
        /// The chance to cancel the step beneath, which this faction has declared.
        Window(Ability, Faction),
        /// An ability that this faction's attempt needs. If this step is cancelled, the attempt is withdrawn.
        Needed(Ability, Faction),
        /// Carries out the attempt.
        Attempt,
        /// A Karama, or the card that stands for one, takes effect.
        Play(Faction, Card, Purpose),
    }
});

impl From<Moment> for Step {
    fn from(moment: Moment) -> Self {
        Self::Moment(moment)
    }
}

/// Puts steps on the stack so that they are taken next, in the order written.
macro_rules! next {
    ($table:expr, $($step:expr),+ $(,)?) => {{
        let steps = [$($crate::table::Step::from($step)),+];
        $table.steps.extend(steps.into_iter().rev());
    }};
}
pub(crate) use next;

impl Table {
    /// The step at which the game waits.
    pub fn step(&self) -> Option<Step> {
        self.steps.last().copied()
    }

    pub fn is_at(&self, step: impl Into<Step>) -> bool {
        self.step() == Some(step.into())
    }

    /// Ends the present prompt, without what would happen if it went by unanswered.
    pub fn close_prompt(&mut self) {
        self.steps.pop();
    }
}
