//! `reach {...}`: finds a way on from the present point, and adds it to the draft.

use std::time::Duration;

use super::{LineError, LineResult, Session, tell, typed};
use crate::{
    cli::{
        composing::item,
        seeking::{USUAL_TIMEOUT_SECONDS, seek},
        workbench::draft::DraftEdit,
    },
    input::text::Span,
    report::{
        reached::{no_way_lines, provisional_note, way_lines},
        style::say,
    },
    scenario::{self, Grounds, ScriptStep, StepKind, write, write_start},
};

impl Session<'_> {
    pub(super) fn reach(&mut self, position: &str, line: &str) -> LineResult {
        // The position is read as the value of a key, whether or not the line has the colon.
        let gap = if line.contains('\n') {
            line.split_once(':').map_or("", |(_, block)| block).to_owned()
        } else {
            format!(" {position}")
        };
        let position = scenario::parse_reach(&typed(&format!("reach:{gap}")), self.draft.seated(), self.sources)?;
        let way = seek(&self.draft.scenario(), &position, Duration::from_secs(USUAL_TIMEOUT_SECONDS))
            .map_err(|no_way| LineError::Unreached(no_way_lines(&no_way, &position)))?;
        let step = |(kind, number): (&StepKind, usize)| {
            let (file, grounds) = (typed(&write::step(kind).join("\n")), Grounds::default());
            ScriptStep {
                span: Span::new(0..file.text.len()),
                file,
                number,
                kind: kind.clone(),
                grounds,
                known_failure: None,
            }
        };
        let steps = way.steps().zip(self.draft.steps.len() + 1..).map(step).collect();
        if self.perspective.0.is_some() {
            say("A way was found. `script` shows it, with every faction's secrets.");
        } else {
            tell(write_start::deal(&way.deal).into_iter().filter(|_| way.deal != self.draft.start().deal));
            tell(way_lines(&way, |step| item(write::step(step)).collect()));
        }
        tell(provisional_note(&way).into_iter().chain([String::new()]));
        self.replay(DraftEdit::Reach(way.deal, steps), line)
    }
}
