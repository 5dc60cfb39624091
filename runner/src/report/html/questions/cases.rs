//! The cases of a run that bear on each open question.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    path::{self, Path},
};

use dune_engine::{Question, Ruling, Start};

use super::options::{KnownOption, options_of};
use crate::{
    input::text::joined,
    report::html::case_links::CaseLink,
    run::outcome::{CaseOutcome, CaseVerdict, Change},
    scenario::{
        Scenario,
        rulings::{Departure, played, under},
    },
    sources::Sources,
};

pub struct QuestionCases<'a> {
    departures: Vec<Departure>,
    resting: BTreeMap<Question, Resting>,
    /// The options that name a scenario in `shown_by`, by the name of its file.
    to_be_shown: BTreeMap<&'a OsStr, Vec<KnownOption<'a>>>,
    /// By the question's id, then the option's name.
    showing: BTreeMap<(&'a str, &'a str), Showing>,
}

/// The cases that rest on one question.
#[derive(Default)]
pub struct Resting {
    /// Those whose verdict another option would change.
    pub provisional: Vec<CaseLink>,
    /// Those that were played under their scenario's own ruling on it.
    pub by_own_ruling: BTreeMap<Ruling, Vec<CaseLink>>,
    /// Those that the table's ruling on it makes differ.
    pub differing: BTreeMap<(Ruling, Change), Vec<CaseLink>>,
}

/// The case of this run that shows an option.
pub struct Showing {
    pub case: CaseLink,
    /// Whether the run played that case under another option, so that its page does not show this one.
    pub is_under_another: bool,
}

static NONE_RESTING: Resting =
    Resting { provisional: Vec::new(), by_own_ruling: BTreeMap::new(), differing: BTreeMap::new() };

impl<'a> QuestionCases<'a> {
    pub fn new(sources: &'a Sources, departures: Vec<Departure>) -> Self {
        let mut to_be_shown = BTreeMap::<_, Vec<_>>::new();
        let questions = sources.topics().flat_map(|(_, topic)| &topic.questions);
        for option in questions.flat_map(|question| options_of(question, sources)) {
            if let Some(name) = option.shown_by.and_then(|path| Path::new(path).file_name()) {
                to_be_shown.entry(name).or_default().push(option);
            }
        }
        QuestionCases { departures, resting: BTreeMap::new(), to_be_shown, showing: BTreeMap::new() }
    }

    pub fn add(&mut self, scenario: &Scenario, cases: &[CaseOutcome]) {
        let shown = self.shown_by(&scenario.file.path);
        for (outcome, link) in CaseLink::each(scenario, cases) {
            let start = under(scenario.start(outcome.case.game), &self.departures);
            for &question in &outcome.provisional {
                self.resting.entry(question).or_default().provisional.push(link.clone());
            }
            for &ruling in scenario.opening.start.rulings.iter().filter(|&&own| plays(&start, own)) {
                let resting = self.resting.entry(ruling.question()).or_default();
                resting.by_own_ruling.entry(ruling).or_default().push(link.clone());
            }
            if let CaseVerdict::Differs { causes, .. } = &outcome.verdict {
                for (&ruling, &change) in causes {
                    let resting = self.resting.entry(ruling.question()).or_default();
                    resting.differing.entry((ruling, change)).or_default().push(link.clone());
                }
            }
            for option in &shown {
                let is_under_another = option.ruling.is_some_and(|ruling| !plays(&start, ruling));
                if self.showing.get(&option.key()).is_none_or(|earlier| earlier.is_under_another && !is_under_another) {
                    self.showing.insert(option.key(), Showing { case: link.clone(), is_under_another });
                }
            }
        }
    }

    /// The options whose `shown_by` names this file.
    fn shown_by(&self, file: &Path) -> Vec<KnownOption<'a>> {
        let Some(options) = file.file_name().and_then(|name| self.to_be_shown.get(name)) else { return Vec::new() };
        let whole = path::absolute(file).unwrap_or_else(|_| file.to_owned());
        options.iter().copied().filter(|option| option.shown_by.is_some_and(|path| whole.ends_with(path))).collect()
    }

    /// No case rests on a user's own question, since the engine does not play it.
    pub fn resting_on(&self, question: &str) -> &Resting {
        question.parse().ok().and_then(|question| self.resting.get(&question)).unwrap_or(&NONE_RESTING)
    }

    pub fn showing<'s>(&'s self, question: &'s str, option: &'s str) -> Option<&'s Showing> {
        self.showing.get(&(question, option))
    }
}

fn plays(start: &Start, ruling: Ruling) -> bool {
    played(start, ruling.question()) == Some(ruling)
}

impl Resting {
    /// How many cases there are of each kind: `3 provisional, 1 under its own ruling`. None if there is no case.
    pub fn counts(&self) -> Option<String> {
        let own: usize = self.by_own_ruling.values().map(Vec::len).sum();
        let counts = [
            (self.provisional.len(), "provisional"),
            (own, if own == 1 { "under its own ruling" } else { "under their own ruling" }),
            (self.differing.values().map(Vec::len).sum(), "changed by the table’s ruling"),
        ];
        let parts = counts.iter().filter(|(count, _)| *count > 0).map(|(count, kind)| format!("{count} {kind}"));
        Some(joined(parts, ", ")).filter(|words| !words.is_empty())
    }
}
