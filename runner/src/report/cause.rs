//! A failure in one line that can stand in a list: unlike its headline, it says what was done or read.

use super::failure::headline;
use crate::{
    input::text::{joined, printable},
    run::outcome::{Failure, Fault},
    scenario::{StepKind, write},
};

/// How many of a step's differing values are quoted.
const MOST_VALUES: usize = 2;

/// What happened, after the action that brought it if there is one. It is safe to show.
pub fn in_one_line(failure: &Failure) -> String {
    let line = match failure.step.as_ref().map(|step| &step.kind) {
        Some(StepKind::Act { faction, action } | StepKind::Refused { faction, action, .. }) => {
            format!("`{}`: {}", write::act(*faction, action), what_happened(&failure.fault))
        }
        Some(StepKind::Fight { battle, .. }) => {
            format!("`{}`: {}", write::fight(battle), what_happened(&failure.fault))
        }
        _ => what_happened(&failure.fault),
    };
    printable(&line).into_owned()
}

pub fn what_happened(fault: &Fault) -> String {
    match fault {
        Fault::Differs { differences, .. } => {
            let values = differences.iter().take(MOST_VALUES).map(|it| {
                let [expected, actual] =
                    [&it.expected.value, &it.actual].map(|value| write::view_value(&it.expected.path, value));
                let viewer = if it.is_of_secrecy() { format!(" to {}", it.expected.viewer) } else { String::new() };
                format!("{} is {actual}{viewer}, not {expected}", it.expected.path)
            });
            joined(values.chain((differences.len() > MOST_VALUES).then(|| "…".to_owned())), "; ")
        }
        Fault::Accepted { .. } => "accepted, but it must be refused".into(),
        Fault::EngineError(error) => {
            format!("the engine broke: {}", error.to_string().lines().next().unwrap_or_default())
        }
        fault => headline(fault),
    }
}
