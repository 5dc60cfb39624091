//! What one step has gathered so far.

use dune_engine::{Happening, Question, Rule};

use crate::{
    input::limits,
    run::{
        engine::{EngineError, GamePoint, ReportedEvent},
        outcome::Exchange,
        recorded_views::TableViews,
    },
};

#[derive(Default)]
pub(super) struct StepLog {
    pub applied: Vec<Rule>,
    /// Those of the rules applied that decide what an `expect` saw.
    pub applied_by_views: Vec<Rule>,
    pub questions: Vec<Question>,
    pub exchanges: Vec<Exchange>,
    /// Where the copy that an `expect` read stood, and its views.
    pub settled: Option<(GamePoint, TableViews)>,
    prompt_count: usize,
}

impl StepLog {
    pub fn take_in(&mut self, events: &[ReportedEvent]) {
        for event in events {
            match event.what {
                Happening::Applied(rule) => self.applied.push(rule),
                Happening::Assumed(question) => self.questions.push(question),
                _ => {}
            }
        }
    }

    pub fn append(&mut self, of_copy: StepLog) {
        self.applied.extend(of_copy.applied);
        self.questions.extend(of_copy.questions);
        self.exchanges.extend(of_copy.exchanges);
    }

    /// Counts a prompt, and fails if this step has passed so many that the game must be in a loop.
    pub fn count_prompt(&mut self) -> Result<(), EngineError> {
        self.prompt_count += 1;
        if self.prompt_count > limits::PROMPTS_PER_STEP {
            return Err(EngineError::Broke(format!(
                "the game stalled: one step passed {} prompts",
                limits::PROMPTS_PER_STEP
            )));
        }
        Ok(())
    }
}
