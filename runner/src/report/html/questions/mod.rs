//! The pages of open questions: their list, a page for each, and the sheet of the run's rulings.

mod cases;
mod options;
mod pages;

use std::collections::BTreeMap;

use cases::QuestionCases;
use options::OptionCard;
use pages::{ListPage, QuestionPage, SheetPage};

use super::{address, site::Site};
use crate::{
    input::diagnostic::Diagnostic,
    report::sheet::{Naming, Sheet},
    run::{coverage::Coverage, outcome::FileOutcome},
    scenario::rulings::RulingSet,
    sources::{Clause, OpenQuestion, Sources},
};

pub struct Questions<'a> {
    sources: &'a Sources,
    /// The set that `--rulings` named.
    table: Option<RulingSet>,
    cases: QuestionCases<'a>,
}

impl<'a> Questions<'a> {
    pub fn new(sources: &'a Sources, table: Option<&RulingSet>) -> Self {
        let departures = table.map(RulingSet::departures).unwrap_or_default();
        Questions { sources, table: table.cloned(), cases: QuestionCases::new(sources, departures) }
    }

    pub fn add(&mut self, outcome: &FileOutcome) {
        if let FileOutcome::Played { scenario, cases } = outcome {
            self.cases.add(scenario, cases);
        }
    }

    pub fn table_title(&self) -> Option<&str> {
        self.table.as_ref().map(|table| table.title.as_str())
    }

    /// The question's options, as a rule's page shows them.
    pub fn options(&self, question: &'a OpenQuestion) -> Vec<OptionCard<'a>> {
        OptionCard::each(question, self.table.as_ref(), self.sources)
    }

    /// # Errors
    /// A page cannot be written.
    pub fn write(&self, site: &mut Site, coverage: &Coverage) -> Result<(), Diagnostic> {
        let (sources, table, cases) = (self.sources, self.table.as_ref(), &self.cases);
        let mut rules = BTreeMap::<&str, Vec<&Clause>>::new();
        for clause in sources.clauses() {
            sources.questions_on(clause).for_each(|question| rules.entry(&question.id).or_default().push(clause));
        }
        for (file, topic) in sources.topics() {
            let home = &address::topic(&file.path);
            for question in &topic.questions {
                let rules = rules.remove(question.id.as_str()).unwrap_or_default();
                let page = QuestionPage { question, topic, home, rules, sources, table, coverage, cases };
                site.write(&address::question(&question.id), page)?;
            }
        }
        site.write(address::QUESTIONS, ListPage { sources, table, cases, provisional: coverage.provisional })?;
        let sheet = Sheet::of(table.unwrap_or(&RulingSet::default()), sources, Naming::Names);
        site.write(address::RULINGS, SheetPage { sheet, cases })
    }
}
