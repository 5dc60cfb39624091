//! What came of playing a file. Reporters read this and never play a game.

mod assessment;
mod failure;
mod scene;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

pub use assessment::{Aspect, Assessment, CheckCounts, Finding, Onset, Unchecked};
use dune_engine::{Action, Faction, Question, Rule, Ruling, Set};
pub use failure::{EarlierStep, Failure, Fault, IdleStop, MissedWindow, RefusalNote, ValueDifference};
pub use scene::{KeptScenes, Scene, SceneKind};

use super::{
    draws::DrawLog,
    engine::{EngineError, GamePoint, ReportedEvent, ReportedRefusal},
    recorded_views::TableViews,
};
use crate::{
    input::{diagnostic::Diagnostic, text::joined},
    scenario::{Case, Scenario, ScriptStep, rulings::written},
};

#[derive(Debug)]
pub enum FileOutcome {
    Invalid {
        path: PathBuf,
        diagnostics: Vec<Diagnostic>,
    },
    /// `cases` holds the selected cases only, and may be empty.
    Played {
        scenario: Box<Scenario>,
        cases: Vec<CaseOutcome>,
    },
}

#[derive(Clone, Debug)]
pub struct CaseOutcome {
    pub case: Case,
    pub verdict: CaseVerdict,
    pub history: CaseHistory,
    /// The time taken to play its start and all its steps, including those that it shares with other branches.
    pub duration: Duration,
    /// If it failed in the steps that it shares with an earlier case, that case.
    pub fails_with: Option<Case>,
    /// The options under which a replay had another verdict.
    pub other_verdicts: BTreeMap<Ruling, CaseVerdict>,
    /// The open questions of those options, and any that the engine noted and that has an unbuilt option. A question on
    /// which the scenario has its own ruling is never among them.
    pub provisional: BTreeSet<Question>,
    /// On another engine: what was checked, and what was found.
    pub assessment: Option<Box<Assessment>>,
}

#[derive(Clone, Debug)]
pub enum CaseVerdict {
    Passed,
    Failed(Arc<Failure>),
    /// The step marked `known-failure` failed, as the file says that it does.
    KnownFailure {
        why: String,
        failure: Arc<Failure>,
    },
    /// It does not fail under our defaults, and fails under the table's rulings because of these.
    Differs {
        causes: BTreeMap<Ruling, Change>,
        failure: Arc<Failure>,
    },
    /// The case was not played to its end, or nothing in it could be checked. The text says what the engine lacks.
    Skipped(String),
}

/// What a ruling does to a case that passes without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// One of the file's own checks finds something else.
    Outcome,
    /// The script no longer gets to its point: an action is refused, a prompt does not come, or an opening fails.
    Script,
}

/// What a case leaves behind, whatever its verdict.
#[derive(Clone, Debug, Default)]
pub struct CaseHistory {
    /// The rules applied in the file's own steps: the ones that it may cite.
    pub applied: BTreeSet<Rule>,
    /// The open questions that the engine noted, in inherited steps too.
    pub assumed: BTreeSet<Question>,
    /// Those whose ruling our own engine read. No other ruling can have changed the case.
    pub read: Set<Question>,
    /// Each failure in turn, if the case went on after the first, as it does on another engine
    /// after a [lapse](Fault::is_a_lapse).
    pub failures: Vec<Arc<Failure>>,
    /// On another engine: the failure, left out of `failures`, that the table's rulings bring about on ours too.
    pub departure: Option<Arc<Failure>>,
    /// What chance gave. Empty unless recording was asked for.
    pub draws: DrawLog,
    /// The start, then each step played. Empty unless recording was asked for.
    pub record: CaseSteps<StepRecord>,
    /// If views are recorded and the last step's effect is held back, the windows that would go by on a copy.
    pub left_open: Vec<Exchange>,
    /// Once `record` is [digested](super::digest), the rules that each step applied, in the order in which they came.
    pub rules_by_step: CaseSteps<Vec<Rule>>,
    /// Once it is digested with a keeper of scenes, the stretches of its game. The last is that of its own branch.
    pub scenes: Vec<KeptScenes>,
    /// Once it is digested, the rules that [bear](super::bearing) on a check of this case, or of another in its game that
    /// passed if this did and did not if this did not.
    pub bearing: Arc<BTreeSet<Rule>>,
}

/// Something for the start and for each step of a case.
#[derive(Clone, Debug)]
pub struct CaseSteps<T> {
    /// Those before the branches part. All the cases of a game hold the same list.
    pub shared: Arc<[T]>,
    pub own: Vec<T>,
}

/// All that happened in one step.
#[derive(Clone, Debug)]
pub struct StepRecord {
    /// None for the start of the game.
    pub step: Option<ScriptStep>,
    pub exchanges: Vec<Exchange>,
    /// The rules that this step applied, by events, by a refusal or through the views that it read.
    pub applied: BTreeSet<Rule>,
    /// Those of them that decide what the views that it read show.
    pub applied_by_views: Vec<Rule>,
    /// Where the game stands after the step. For an `expect`, this and `views` are of the settled copy.
    pub after: GamePoint,
    /// The views after the step. Empty unless they were asked for.
    pub views: TableViews,
}

/// One answer to one prompt.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub at: GamePoint,
    pub what: ExchangeKind,
    /// Whether it happened in a copy, for an `expect` or a `refused`, and so left the game alone.
    pub on_copy: bool,
    pub events: Vec<ReportedEvent>,
    pub after: GamePoint,
    /// The views after it. Empty unless they were asked for. A faction's `may` can be that of an earlier exchange.
    pub views: TableViews,
}

#[derive(Clone, Debug)]
pub enum ExchangeKind {
    Started,
    /// The window or phase start went by.
    WentBy,
    /// Idle play chose this action.
    Idled(Faction, Action),
    /// A step of the script played this action.
    Acted(Faction, Action),
    Refused(Faction, Action, ReportedRefusal),
}

impl<T> Default for CaseSteps<T> {
    fn default() -> Self {
        CaseSteps { shared: Arc::default(), own: Vec::new() }
    }
}

impl<T> CaseSteps<T> {
    /// Ends the steps that the branches share, so that no copy repeats them.
    pub fn share(&mut self) {
        self.shared = std::mem::take(&mut self.own).into();
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.shared.iter().chain(&self.own)
    }

    pub fn last(&self) -> Option<&T> {
        self.iter().next_back()
    }
}

impl Change {
    pub fn of(failure: &Failure, scenario: &Scenario) -> Change {
        let is_own = failure.step.as_ref().is_some_and(|step| Arc::ptr_eq(&step.file, &scenario.file));
        match failure.fault {
            Fault::NoLongerFails if is_own => Change::Outcome,
            ref fault if is_own && fault.is_of_a_check() => Change::Outcome,
            _ => Change::Script,
        }
    }

    /// Its name in reports.
    pub fn id(self) -> &'static str {
        match self {
            Change::Outcome => "outcome",
            Change::Script => "script",
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Change::Outcome => "the outcome changes",
            Change::Script => "the script no longer gets to its point",
        }
    }
}

impl CaseOutcome {
    /// Whether every step of the case passed, whatever came of the file's citations.
    pub fn is_played_through(&self) -> bool {
        match &self.verdict {
            CaseVerdict::Failed(failure) => matches!(failure.fault, Fault::NotApplied(_)),
            verdict => matches!(verdict, CaseVerdict::Passed),
        }
    }

    /// Each step's failure, in turn.
    pub fn failures(&self) -> impl Iterator<Item = &Failure> {
        let only = self.verdict.failure().filter(|_| self.history.failures.is_empty());
        self.history.failures.iter().map(|failure| &**failure).chain(only)
    }
}

impl CaseVerdict {
    /// The verdict on a case that ends with this fault. What an engine cannot be told skips the case.
    pub fn failed(step: Option<&ScriptStep>, fault: Fault) -> CaseVerdict {
        match fault {
            Fault::EngineError(EngineError::Unsupported(why)) => CaseVerdict::Skipped(why),
            fault => CaseVerdict::Failed(Arc::new(Failure { step: step.cloned(), fault })),
        }
    }

    pub fn is_failed(&self) -> bool {
        matches!(self, CaseVerdict::Failed(_))
    }

    /// Its name in reports.
    pub fn id(&self) -> &'static str {
        match self {
            CaseVerdict::Passed => "passed",
            CaseVerdict::Failed(_) => "failed",
            CaseVerdict::KnownFailure { .. } => "known-failure",
            CaseVerdict::Differs { .. } => "differs",
            CaseVerdict::Skipped(_) => "skipped",
        }
    }

    /// Why it is a known failure, differs, or was skipped.
    pub fn why(&self) -> Option<String> {
        match self {
            CaseVerdict::KnownFailure { why, .. } | CaseVerdict::Skipped(why) => Some(why.clone()),
            CaseVerdict::Differs { causes, .. } => {
                let cause = |(&ruling, change): (_, &Change)| format!("{} ({})", written(ruling), change.words());
                Some(joined(causes.iter().map(cause), ", "))
            }
            CaseVerdict::Passed | CaseVerdict::Failed(_) => None,
        }
    }

    /// What failed, whether or not that counts as a failure.
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            CaseVerdict::Failed(failure)
            | CaseVerdict::KnownFailure { failure, .. }
            | CaseVerdict::Differs { failure, .. } => Some(failure),
            CaseVerdict::Passed | CaseVerdict::Skipped(_) => None,
        }
    }
}

/// The counts with which a run ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub known_failures: usize,
    pub differs: usize,
    pub skipped: usize,
    pub invalid_files: usize,
}

impl Tally {
    pub fn add(&mut self, outcome: &FileOutcome) {
        let FileOutcome::Played { cases, .. } = outcome else { return self.invalid_files += 1 };
        for case in cases {
            *match case.verdict {
                CaseVerdict::Passed => &mut self.passed,
                CaseVerdict::Failed(_) => &mut self.failed,
                CaseVerdict::KnownFailure { .. } => &mut self.known_failures,
                CaseVerdict::Differs { .. } => &mut self.differs,
                CaseVerdict::Skipped(_) => &mut self.skipped,
            } += 1;
        }
    }
}
