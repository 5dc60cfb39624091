//! Runs the search for a position under a time limit and shows its progress, for `reach` and for `play`.

use std::{
    io::{IsTerminal, stderr},
    ops::ControlFlow,
    time::{Duration, Instant},
};

use indicatif::ProgressBar;

use crate::{
    explore::reach::{self, NoWay, SearchProgress, Way},
    input::text::counted,
    report::style::warn,
    scenario::{NamedPosition, Scenario},
};

/// How often progress is shown on a terminal, and how often a line of it is written anywhere else.
const REDRAW: Duration = Duration::from_millis(100);
const NEW_LINE: Duration = Duration::from_secs(2);

/// # Errors
/// No way was found within `timeout`, or before the search `is_interrupted`.
pub fn seek(
    scenario: &Scenario,
    position: &NamedPosition,
    timeout: Duration,
    is_interrupted: impl Fn() -> bool,
) -> Result<Way, NoWay> {
    let (began, spinner, is_terminal) = (Instant::now(), ProgressBar::new_spinner(), stderr().is_terminal());
    let mut next_shown = Duration::ZERO;
    let found = reach::reach(scenario, position, |progress| {
        let elapsed = began.elapsed();
        if elapsed >= next_shown {
            next_shown = elapsed + if is_terminal { REDRAW } else { NEW_LINE };
            let words = format!("{} s: {}", elapsed.as_secs(), words(&progress, position));
            if is_terminal { spinner.set_message(words) } else { warn(words) }
        }
        if elapsed < timeout && !is_interrupted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    spinner.finish_and_clear();
    found
}

fn words(progress: &SearchProgress, position: &NamedPosition) -> String {
    match progress {
        SearchProgress::Seeking(shortfall) if shortfall.games <= 1 => "looking for a way".into(),
        SearchProgress::Seeking(shortfall) => {
            let games = counted(shortfall.games, "game");
            format!(
                "{} of {} met together, in {games}",
                shortfall.most_met(),
                counted(position.expected.len(), "value")
            )
        }
        SearchProgress::Shortening(steps) => {
            format!("found a way of {}, and looking for a better", counted(*steps, "step"))
        }
    }
}
