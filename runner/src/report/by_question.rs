//! The summaries with which a run ends, by open question: what is provisional, and what the table's rulings change.

use std::{cmp::Reverse, collections::BTreeMap};

use dune_engine::{Question, Ruling};

use super::style::{DOUBTFUL, FAINT, STRONG, paint};
use crate::{
    input::text::{counted, joined},
    run::outcome::{CaseOutcome, CaseVerdict, Change},
    scenario::{Scenario, rulings::written},
    sources::Sources,
};

/// Without `--verbose`, the line on provisional passes names this many questions.
const MOST_QUESTIONS: usize = 4;
/// Without `--verbose`, this many cases are named for each kind of change that a ruling makes.
const MOST_CASES: usize = 10;

#[derive(Default)]
pub struct ByQuestion {
    provisional_passes: usize,
    resting_on: BTreeMap<Question, usize>,
    /// The names of the cases that each ruling changes.
    changed: BTreeMap<Ruling, BTreeMap<Change, Vec<String>>>,
}

impl ByQuestion {
    pub fn add(&mut self, scenario: &Scenario, outcome: &CaseOutcome) {
        match &outcome.verdict {
            CaseVerdict::Passed if !outcome.provisional.is_empty() => {
                self.provisional_passes += 1;
                outcome.provisional.iter().for_each(|&question| *self.resting_on.entry(question).or_default() += 1);
            }
            CaseVerdict::Differs { causes, .. } => {
                for (&ruling, &change) in causes {
                    let cases = self.changed.entry(ruling).or_default().entry(change).or_default();
                    cases.push(scenario.case_name(outcome.case));
                }
            }
            _ => {}
        }
    }

    /// A paragraph for each ruling that changes a case, in play order.
    pub fn changes(&self, sources: &Sources, verbose: bool) -> Vec<String> {
        if self.changed.is_empty() {
            return Vec::new();
        }
        let rulings = sources.played_questions().flat_map(|(_, question, _)| question.rulings());
        let mut lines = Vec::new();
        for (ruling, by_change) in rulings.filter_map(|ruling| Some((ruling, self.changed.get(&ruling)?))) {
            let these = match by_change.values().map(Vec::len).sum() {
                1 => "this case".to_owned(),
                count => format!("these {count} cases"),
            };
            lines.push(format!("{} changes {these}", paint(STRONG, written(ruling))));
            for (change, cases) in by_change {
                let (named, rest) = cases.split_at(if verbose { cases.len() } else { cases.len().min(MOST_CASES) });
                lines.push(format!("  {} in {}:", change.words(), cases.len()));
                lines.extend(named.iter().map(|name| format!("    {name}")));
                if !rest.is_empty() {
                    lines.push(paint(FAINT, format!("    and {} more, which --verbose names", rest.len())));
                }
            }
            lines.push(String::new());
        }
        lines
    }

    /// One line on the provisional passes or, if `verbose`, a line for each question too. The commonest come first.
    pub fn provisional(&self, verbose: bool) -> Vec<String> {
        let mut questions = Vec::from_iter(&self.resting_on);
        questions.sort_by_key(|&(_, passes)| Reverse(passes));
        let passes = match self.provisional_passes {
            0 => return Vec::new(),
            1 => format!("{} 1 pass rests on", paint(DOUBTFUL, "provisional:")),
            passes => format!("{} {passes} passes rest on", paint(DOUBTFUL, "provisional:")),
        };
        let all = counted(questions.len(), "open question");
        if verbose {
            let counts = questions.iter().map(|(question, passes)| format!("  {question} ({passes})"));
            [format!("{passes} {all}")].into_iter().chain(counts).collect()
        } else if questions.len() <= MOST_QUESTIONS {
            vec![format!("{passes} {}", joined(questions.iter().map(|(question, _)| question), ", "))]
        } else {
            vec![format!("{passes} {all} (--verbose names them)")]
        }
    }
}
