//! Cuts the record of a case into *scenes*: what someone at the table would see, one after another.
//!
//! The record follows the script, not the eye. An action may take effect only as a later step lets its windows go by, and
//! an `expect` or a `refused` lets windows go by on a copy that the real game then goes through again. The scenes show
//! each action with its effect, each later consequence by itself, and each exchange once.

mod cutter;
mod horizon;

use std::{collections::BTreeMap, sync::Arc};

pub use cutter::Cutter;
pub use horizon::{Horizon, windows_before};

use super::outcome::{CaseScenes, CaseSteps, Exchange, Scene, StepRecord};

/// The scenes of the steps that the cases of one game share.
///
/// How the last of those steps are shown depends on how a branch goes on: a shipment has landed unless the branch
/// cancels it. So they are cut once for each [`Horizon`], of which there are no more than the windows allow.
pub struct SharedScenes {
    /// How many steps are shown alike in every branch.
    common_steps: usize,
    common: Arc<[Scene]>,
    after_common: Cutter,
    tails: BTreeMap<Horizon, (Arc<[Scene]>, Cutter)>,
}

impl SharedScenes {
    pub fn new(shared: &[StepRecord]) -> SharedScenes {
        let common_steps = shared.iter().rposition(|record| !horizon::is_on_a_copy(record)).unwrap_or_default();
        let (common, tail) = shared.split_at(common_steps);
        let mut cutter = Cutter::default();
        let common = cutter.cut(common, &Horizon::before(tail), windows_before(tail, &[])).into();
        SharedScenes { common_steps, common, after_common: cutter, tails: BTreeMap::new() }
    }

    /// `left_open` are the windows that would go by after its last step.
    pub fn of_case(&mut self, record: &CaseSteps<StepRecord>, left_open: &[Exchange]) -> CaseScenes {
        let (tail, cutter) = self.tails.entry(Horizon::before(&record.own)).or_insert_with_key(|horizon| {
            let mut cutter = self.after_common.clone();
            let tail = record.shared.get(self.common_steps..).unwrap_or_default();
            (cutter.cut(tail, horizon, windows_before(&record.own, left_open)).into(), cutter)
        });
        let own = cutter.clone().cut(&record.own, &Horizon::END, left_open).into();
        CaseScenes { parts: [self.common.clone(), tail.clone(), own] }
    }
}
