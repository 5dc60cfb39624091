//! The advice that follows the refusal of an any-time action whose window went by.

use super::style::{GOOD, paint};
use crate::{
    input::text::counted,
    run::outcome::{EarlierStep, MissedWindow},
    scenario::{Until, write},
};

/// What happened and the steps to paste, as lines in colour.
pub fn lines(MissedWindow { window, stop, earlier, release }: &MissedWindow) -> Vec<String> {
    let pasted = |until: &Until| format!("  {}", paint(GOOD, format!("- until: {}", write::until(until))));
    let mut lines = match earlier {
        None => vec![format!("the window `{window}` went by, and would have taken this. Before this step, put:")],
        // The earlier step is not quoted, since its arguments may be another faction's secret.
        Some(EarlierStep { distance, must_follow_action }) => vec![
            format!("the window `{window}` went by {} earlier, and would have taken this.", counted(*distance, "step")),
            match must_follow_action {
                true => "Move this step up to just before that one, and before both put:".into(),
                false => "Before that step, put:".into(),
            },
        ],
    };
    lines.push(pasted(stop));
    if let Some(release) = release {
        lines.push(
            "That holds the game in its windows. For an `expect` to see the outcome, follow this step with:".into(),
        );
        lines.push(pasted(release));
    }
    lines
}
