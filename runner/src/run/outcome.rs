//! What came of playing a file. Reporters read this and never play a game.

use std::{collections::BTreeSet, path::PathBuf, sync::Arc, time::Duration};

use dune_engine::{Action, Choice, Draw, Faction, PromptName, Question, Rule, Viewer};

use super::{
    checks::Breach,
    engine::{Broke, Event, Position, Refused},
    view::ViewTree,
};
use crate::{
    input::diagnostic::Mistake,
    scenario::{Case, Citation, Expected, Grounds, RuleId, Scenario, Step, view::ViewValue},
};

#[derive(Debug)]
pub enum FileOutcome {
    Invalid {
        path: PathBuf,
        mistakes: Vec<Mistake>,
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
    pub verdict: Verdict,
    pub trail: Trail,
    /// Playing its start and all its steps, shared ones included.
    pub duration: Duration,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Passed,
    Failed(Box<Failure>),
    /// The step marked `known-failure` failed, as the file says that it does.
    KnownFailure {
        why: String,
        failure: Box<Failure>,
    },
    /// The engine lacks this.
    Skipped(String),
}

/// What a case leaves behind, whatever its verdict.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    /// The rules applied in the file's own steps: the ones that it may cite.
    pub applied: BTreeSet<Rule>,
    /// The open questions on which the case rested, in inherited steps too. Any makes it provisional.
    pub questions: BTreeSet<Question>,
    /// The start, then each step played. Empty unless recording was asked for.
    pub record: Vec<Arc<StepRecord>>,
}

/// All that happened in one step.
#[derive(Clone, Debug)]
pub struct StepRecord {
    /// None for the start of the game.
    pub step: Option<Step>,
    pub moments: Vec<Moment>,
    /// The rules that this step applied, by events, by a refusal or through the views that it read.
    pub applied: BTreeSet<Rule>,
    /// Where the game stands after the step. For an `expect`, this and `views` are of the settled copy.
    pub after: Position,
    /// The public view, then each faction's.
    pub views: Vec<(Viewer, ViewTree)>,
}

/// One answer to one prompt.
#[derive(Clone, Debug)]
pub struct Moment {
    pub at: Position,
    pub what: Deed,
    /// Whether it happened in a copy, for an `expect` or a `refused`, and so left the game alone.
    pub on_copy: bool,
    pub events: Vec<Event>,
    /// The views after it. Empty unless every moment's views were asked for.
    pub views: Vec<(Viewer, ViewTree)>,
}

#[derive(Clone, Debug)]
pub enum Deed {
    Started,
    /// The window or phase start went by.
    WentBy,
    /// Idle play chose this.
    Idled(Faction, Action),
    /// The script said this.
    Acted(Faction, Action),
    Refused(Faction, Action, Refused),
}

#[derive(Clone, Debug)]
pub struct Failure {
    /// None if the start or a citation is at fault.
    pub step: Option<Step>,
    pub fault: Fault,
}

#[derive(Clone, Debug)]
pub enum Fault {
    /// An `expect` read other values.
    Differs {
        at: Position,
        differences: Vec<Difference>,
    },
    /// An action was refused at `at`, where it came to from `began`.
    Refused {
        began: Position,
        at: Position,
        faction: Faction,
        refusal: Refused,
        /// None from an engine that does not list them.
        options: Option<Vec<Choice>>,
    },
    /// An action that had to be refused was accepted.
    Accepted {
        at: Position,
        wanted: Vec<RuleId>,
    },
    /// It was refused, but under none of the rules named.
    OtherRule {
        at: Position,
        refusal: Refused,
        wanted: Vec<RuleId>,
    },
    /// The step did not rest on these of its `applies`, and did on these of its `without`.
    OtherGrounds {
        unmet: Grounds,
        applied: BTreeSet<Rule>,
    },
    /// Idle play did not reach its point.
    Stopped {
        at: Position,
        why: Stop,
        /// At a decision, what each faction that is asked could play, if the engine lists that.
        options: Vec<(Faction, Vec<Choice>)>,
    },
    /// `skip` found no such window.
    NoWindow {
        at: Position,
        window: PromptName,
    },
    /// The deal named an outcome that was not there to be drawn.
    Misdeal(Draw),
    /// A step marked `known-failure` passed.
    NoLongerFails,
    /// The case passed, and this line of `--expect-failures` lists it.
    Listed {
        place: String,
    },
    /// No case of the file applied these cited rules.
    NotApplied(Vec<Citation>),
    Breach(Breach),
    Broke(Broke),
}

#[derive(Clone, Debug)]
pub struct Difference {
    pub expected: Expected,
    pub actual: ViewValue,
    /// The rules that the engine says decide this path.
    pub rules: Vec<Rule>,
}

/// Why idle play stopped short.
#[derive(Clone, Debug)]
pub enum Stop {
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
    Refused(Faction, Action, Refused),
}

impl From<Broke> for Fault {
    fn from(broke: Broke) -> Fault {
        Fault::Broke(broke)
    }
}

impl Verdict {
    pub fn is_failed(&self) -> bool {
        matches!(self, Verdict::Failed(_))
    }

    /// Its name in reports.
    pub fn id(&self) -> &'static str {
        match self {
            Verdict::Passed => "passed",
            Verdict::Failed(_) => "failed",
            Verdict::KnownFailure { .. } => "known-failure",
            Verdict::Skipped(_) => "skipped",
        }
    }

    /// Why it is a known failure, or was skipped.
    pub fn why(&self) -> Option<&str> {
        if let Verdict::KnownFailure { why, .. } | Verdict::Skipped(why) = self { Some(why) } else { None }
    }

    /// What failed, known or not.
    pub fn failure(&self) -> Option<&Failure> {
        if let Verdict::Failed(failure) | Verdict::KnownFailure { failure, .. } = self { Some(failure) } else { None }
    }
}

/// The counts with which a run ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub known_failures: usize,
    pub skipped: usize,
    pub invalid_files: usize,
}

impl Tally {
    pub fn add(&mut self, outcome: &FileOutcome) {
        let FileOutcome::Played { cases, .. } = outcome else { return self.invalid_files += 1 };
        for case in cases {
            *match case.verdict {
                Verdict::Passed => &mut self.passed,
                Verdict::Failed(_) => &mut self.failed,
                Verdict::KnownFailure { .. } => &mut self.known_failures,
                Verdict::Skipped(_) => &mut self.skipped,
            } += 1;
        }
    }
}
