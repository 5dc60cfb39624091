//! What one step has gathered so far.

use dune_engine::{Happening, Question, Rule, Viewer};

use crate::{
    input::limits,
    run::{
        engine::{Broke, Event, Position},
        outcome::Moment,
        view::ViewTree,
    },
};

#[derive(Default)]
pub(super) struct Log {
    pub applied: Vec<Rule>,
    pub questions: Vec<Question>,
    pub moments: Vec<Moment>,
    /// Where the copy that an `expect` read stood, and its views.
    pub settled: Option<(Position, Vec<(Viewer, ViewTree)>)>,
    prompts: usize,
}

impl Log {
    pub fn take_in(&mut self, events: &[Event]) {
        for event in events {
            match event.what {
                Happening::Applied(rule) => self.applied.push(rule),
                Happening::Assumed(question) => self.questions.push(question),
                _ => {}
            }
        }
    }

    pub fn append(&mut self, of_copy: Log) {
        self.applied.extend(of_copy.applied);
        self.questions.extend(of_copy.questions);
        self.moments.extend(of_copy.moments);
    }

    /// Stops a game that goes round and round.
    pub fn count_prompt(&mut self) -> Result<(), Broke> {
        self.prompts += 1;
        if self.prompts > limits::PROMPTS_PER_STEP {
            return Err(Broke(format!("the game stalled: one step passed {} prompts", limits::PROMPTS_PER_STEP)));
        }
        Ok(())
    }
}
