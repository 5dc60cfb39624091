//! How far ahead of the real game a scene may show it, given the steps that follow.

use crate::{
    run::outcome::{Exchange, ExchangeKind, StepRecord},
    scenario::ScriptStep,
};

/// Two limits, each a number of windows and phase starts that go by from where the real game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Horizon {
    /// So many go by in the real game before anyone acts, or before a step stops it. What lies beyond may never happen.
    pub(super) certain: usize,
    /// No later step looks at the game, or tries an action, before so many have gone by.
    pub(super) unwatched: usize,
}

impl Horizon {
    /// That of a case's last step.
    pub const END: Horizon = Horizon { certain: usize::MAX, unwatched: usize::MAX };

    /// The horizon before the last steps of a case.
    pub fn before(steps: &[StepRecord]) -> Horizon {
        steps.iter().rfold(Horizon::END, Horizon::before_step)
    }

    /// A horizon that holds whichever of the two ways the game goes on.
    pub fn nearer(self, other: Horizon) -> Horizon {
        Horizon { certain: self.certain.min(other.certain), unwatched: self.unwatched.min(other.unwatched) }
    }

    /// The horizon before a step, if this is the one after it.
    pub(super) fn before_step(self, record: &StepRecord) -> Horizon {
        let passed = went_by(record).len();
        match is_on_a_copy(record) {
            true => Horizon { unwatched: self.unwatched.min(passed), ..self },
            false => Horizon { certain: passed, unwatched: passed },
        }
    }
}

/// Whether the step leaves the real game where it stands.
pub(super) fn is_on_a_copy(record: &StepRecord) -> bool {
    record.step.as_ref().is_some_and(ScriptStep::asserts)
}

/// The windows that go by before these last steps of a case act. With no steps, they are those `left_open` at its end.
pub fn windows_before<'a>(steps: &'a [StepRecord], left_open: &'a [Exchange]) -> &'a [Exchange] {
    steps.first().map_or(left_open, went_by)
}

/// The windows and phase starts that went by before anyone acted in the step.
pub(super) fn went_by(record: &StepRecord) -> &[Exchange] {
    let count = record.exchanges.iter().take_while(|it| matches!(it.what, ExchangeKind::WentBy)).count();
    &record.exchanges[..count]
}
