//! What went wrong at one step.

use std::collections::BTreeSet;

use dune_engine::{Action, Choice, Draw, Faction, PromptName, Rule, Ruling};

use crate::{
    run::{
        checks::Violation,
        engine::{EngineError, GamePoint, ReportedRefusal},
    },
    scenario::{Citation, Expected, Grounds, Pairing, RuleId, ScriptStep, Until, view::ViewValue},
};

#[derive(Clone, Debug)]
pub struct Failure {
    /// None if the start or a citation is at fault.
    pub step: Option<ScriptStep>,
    pub fault: Fault,
}

#[derive(Clone, Debug)]
pub enum Fault {
    /// An `expect` found values other than those expected.
    Differs {
        at: GamePoint,
        differences: Vec<ValueDifference>,
    },
    /// An action was refused at `at`. The step began at `began`, and any prompts in between went by.
    Refused {
        began: GamePoint,
        at: GamePoint,
        faction: Faction,
        refusal: ReportedRefusal,
        /// What the faction could have played. None from an engine that does not list options.
        options: Option<Vec<Choice>>,
        note: Option<RefusalNote>,
    },
    /// An action that had to be refused was accepted.
    Accepted {
        at: GamePoint,
        wanted: Vec<RuleId>,
    },
    /// An engine that takes a Karama ahead accepted the action which that Karama stops, under these rules.
    NotStopped {
        faction: Faction,
        action: Action,
        rules: Vec<Rule>,
    },
    /// An action that had to be refused was refused, but under none of the rules named.
    OtherRule {
        at: GamePoint,
        refusal: ReportedRefusal,
        wanted: Vec<RuleId>,
    },
    /// The step did not rest on the grounds that it names. `unmet` holds the entries of its `applies` that were not
    /// applied, and the entries of its `without` that were.
    OtherGrounds {
        unmet: Grounds,
        applied: BTreeSet<Rule>,
    },
    /// Idle play did not reach the point that an `until` names.
    Stopped {
        at: GamePoint,
        why: IdleStop,
        /// At a decision, what each faction that is asked could play, if the engine lists that.
        options: Vec<(Faction, Vec<Choice>)>,
    },
    /// `skip` found no such window.
    NoWindow {
        at: GamePoint,
        window: PromptName,
    },
    /// Another engine waits at `theirs` and ours at `ours`, and nothing that the script says leads from one to the other.
    OutOfStep {
        ours: GamePoint,
        theirs: GamePoint,
    },
    /// The deal named an outcome that was not there to be drawn.
    Misdeal(Draw),
    /// A step marked `known-failure` passed.
    NoLongerFails,
    /// The case passed, although the line of the `--expect-failures` file at `place` lists it as failing.
    Listed {
        place: String,
    },
    /// The step passed on another engine, although these rulings of the table change what it checks.
    Unchanged(Vec<Ruling>),
    /// No case of the file applied these cited rules.
    NotApplied(Vec<Citation>),
    Violation(Violation),
    EngineError(EngineError),
}

/// What the runner knows of a refusal, beyond what the engine said.
#[derive(Clone, Debug)]
pub enum RefusalNote {
    /// The step was a `fight` that names no faction. `waits_for` is a third faction that must choose a battle first.
    OfPairing {
        battle: Pairing,
        waits_for: Option<Faction>,
    },
    MissedWindow(Box<MissedWindow>),
}

/// A window that went by, and that would have taken an any-time action which was then refused.
#[derive(Clone, Debug)]
pub struct MissedWindow {
    pub window: PromptName,
    /// What stops the game there.
    pub stop: Until,
    /// None if it went by in the refused step itself.
    pub earlier: Option<EarlierStep>,
    /// What lets the windows go by that the `until` would still hold open after the action. None if there are none.
    pub release: Option<Until>,
}

/// The any-time step that let a missed window go by. The `until` goes before it.
#[derive(Clone, Debug)]
pub struct EarlierStep {
    /// How many steps before the refused one it is.
    pub distance: usize,
    /// Whether the refused action must move up too, as the steps from this one on do not all pass in the window.
    pub must_follow_action: bool,
}

#[derive(Clone, Debug)]
pub struct ValueDifference {
    pub expected: Expected,
    pub actual: ViewValue,
    /// The rules that the engine says decide this path.
    pub rules: Vec<Rule>,
}

/// Why idle play stopped short.
#[derive(Clone, Debug)]
pub enum IdleStop {
    /// A decision that only the script can make.
    Decision,
    /// A Nexus that was not open when idle play began.
    Nexus,
    GameOver,
    /// The game is past the turn or phase named.
    Past,
    /// A whole round went by, and no turn was named.
    RoundGone,
    /// The engine refused idle play's own answer.
    Refused(Faction, Action, ReportedRefusal),
}

impl From<EngineError> for Fault {
    fn from(error: EngineError) -> Fault {
        Fault::EngineError(error)
    }
}

impl Fault {
    /// Whether the engine is at fault under any rulings: it broke, or failed a standing check.
    pub fn is_a_defect(&self) -> bool {
        matches!(self, Fault::EngineError(_) | Fault::Violation(_))
    }

    /// Whether only a check has failed, so that the script could be played on.
    pub fn is_of_a_check(&self) -> bool {
        matches!(
            self,
            Fault::Differs { .. } | Fault::Accepted { .. } | Fault::OtherRule { .. } | Fault::OtherGrounds { .. }
        )
    }

    /// Whether the game is none the worse for it, so that a case on another engine can go on: an illegal action was
    /// accepted in a copy, or a value was only shown or hidden wrongly.
    pub fn is_a_lapse(&self) -> bool {
        match self {
            Fault::Accepted { .. } => true,
            Fault::Differs { differences, .. } => differences.iter().all(ValueDifference::is_of_secrecy),
            _ => false,
        }
    }
}

impl ValueDifference {
    /// Whether it lies in who sees the value.
    pub fn is_of_secrecy(&self) -> bool {
        self.expected.value.has_hidden() || self.actual.has_hidden()
    }
}

impl Failure {
    /// Whether this value is among those that differ.
    pub fn differs_on(&self, value: &Expected) -> bool {
        let Fault::Differs { differences, .. } = &self.fault else { return false };
        differences.iter().any(|it| it.expected.viewer == value.viewer && it.expected.path == value.path)
    }

    /// Whether it happened at this step.
    pub fn is_at(&self, step: &ScriptStep) -> bool {
        self.step.as_ref().is_some_and(|own| own.is(step))
    }
}
