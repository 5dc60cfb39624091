//! Cuts the record of a case into *scenes*: what someone at the table would see, one after another.
//!
//! The record follows the script, not the eye. An action may take effect only as a later step lets its windows go by, and
//! an `expect` or a `refused` lets windows go by on a copy that the real game then goes through again. The scenes show
//! each action with its effect, each later consequence by itself, and each exchange once.

mod cutter;
mod horizon;

use std::collections::BTreeMap;

pub use cutter::Cutter;
pub use horizon::{Horizon, windows_before};

use super::{
    outcome::{CaseSteps, Exchange, Failure, KeptScenes, Scene, StepRecord},
    recorded_views::TableViews,
};
use crate::scenario::Scenario;

/// Takes scenes as soon as they are cut, on any thread. They are large, and a file may have very many.
pub trait SceneKeeper: Sync {
    fn keep(&self, stretch: &Stretch) -> KeptScenes;
}

/// Some scenes in a row.
pub struct Stretch<'a> {
    pub scenario: &'a Scenario,
    pub scenes: &'a [Scene],
    /// The picture before the first.
    pub shown: &'a TableViews,
    /// Those of a case that has these scenes.
    pub failures: &'a [&'a Failure],
}

/// A case whose scenes are to be cut and kept.
pub struct CaseToCut<'a> {
    pub scenario: &'a Scenario,
    pub record: &'a CaseSteps<StepRecord>,
    /// The windows that would go by after its last step.
    pub left_open: &'a [Exchange],
    pub failures: &'a [&'a Failure],
    pub keeper: &'a dyn SceneKeeper,
}

/// The scenes of the steps that the cases of one game share.
///
/// How the last of those steps are shown depends on how a branch goes on: a shipment has landed unless the branch
/// cancels it. So they are cut once for each [`Horizon`], of which there are no more than the windows allow.
pub struct SharedScenes {
    /// How many steps are shown alike in every branch.
    common_steps: usize,
    common: Progress,
    tails: BTreeMap<Horizon, Progress>,
}

/// The stretches of a case so far, and what is needed to cut the next.
#[derive(Clone, Default)]
struct Progress {
    kept: Vec<KeptScenes>,
    cutter: Cutter,
    shown: TableViews,
}

impl SharedScenes {
    pub fn new(first: &CaseToCut) -> SharedScenes {
        let shared = &first.record.shared;
        let common_steps = shared.iter().rposition(|record| !horizon::is_on_a_copy(record)).unwrap_or_default();
        let (common, tail) = shared.split_at(common_steps);
        let common = Progress::default().after(first, common, &Horizon::before(tail), windows_before(tail, &[]));
        SharedScenes { common_steps, common, tails: BTreeMap::new() }
    }

    pub fn of_case(&mut self, case: &CaseToCut) -> Vec<KeptScenes> {
        let CaseSteps { shared, own } = case.record;
        let before_its_own = self.tails.entry(Horizon::before(own)).or_insert_with_key(|horizon| {
            let tail = shared.get(self.common_steps..).unwrap_or_default();
            self.common.after(case, tail, horizon, windows_before(own, case.left_open))
        });
        before_its_own.after(case, own, &Horizon::END, case.left_open).kept
    }
}

impl Progress {
    fn after(&self, case: &CaseToCut, steps: &[StepRecord], horizon: &Horizon, next: &[Exchange]) -> Progress {
        let Progress { mut kept, mut cutter, shown } = self.clone();
        let scenes = &cutter.cut(steps, horizon, next);
        kept.push(case.keeper.keep(&Stretch {
            scenario: case.scenario,
            scenes,
            shown: &shown,
            failures: case.failures,
        }));
        Progress { kept, cutter, shown: scenes.iter().fold(&shown, |shown, scene| scene.picture(shown)).clone() }
    }
}
