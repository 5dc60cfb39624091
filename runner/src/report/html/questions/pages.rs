//! The list of open questions, the page of each, and the sheet of rulings as a page of the report.

use std::slice;

use askama::Template;
use dune_engine::{Question, Ruling};

use super::{
    cases::{QuestionCases, Showing},
    options::OptionCard,
};
use crate::{
    input::text::{counted, printable},
    report::{
        html::{
            address,
            case_links::{CaseLink, CaseLinks, MOST_UNFOLDED},
            key::{CaseStanding, Key},
            listing::RuleRows,
        },
        sheet::{
            Sheet,
            html::{SheetBody, SheetLinks},
        },
    },
    run::coverage::Coverage,
    scenario::rulings::RulingSet,
    sources::{Clause, OpenQuestion, Sources, Topic},
};

#[derive(Template)]
#[template(path = "questions.html")]
pub struct ListPage<'a> {
    pub sources: &'a Sources,
    pub table: Option<&'a RulingSet>,
    pub cases: &'a QuestionCases<'a>,
    /// How many cases are provisional on any question.
    pub provisional: usize,
}

#[derive(Template)]
#[template(path = "question.html")]
pub struct QuestionPage<'a> {
    pub question: &'a OpenQuestion,
    pub topic: &'a Topic,
    /// The topic's address.
    pub home: &'a str,
    /// The rules on which it bears.
    pub rules: Vec<&'a Clause>,
    pub sources: &'a Sources,
    pub table: Option<&'a RulingSet>,
    pub coverage: &'a Coverage,
    pub cases: &'a QuestionCases<'a>,
}

#[derive(Template)]
#[template(path = "rulings.html")]
pub struct SheetPage<'a> {
    pub sheet: Sheet,
    pub cases: &'a QuestionCases<'a>,
}

/// What the list and each question's page call a provisional case.
impl<'a> ListPage<'a> {
    /// The topics that have questions.
    fn topics(&self) -> impl Iterator<Item = &'a Topic> {
        self.sources.topics().map(|(_, topic)| topic).filter(|topic| !topic.questions.is_empty())
    }

    fn options(&self, question: &'a OpenQuestion) -> Vec<OptionCard<'a>> {
        OptionCard::each(question, self.table, self.sources)
    }
}

impl<'a> QuestionPage<'a> {
    fn options(&self) -> Vec<OptionCard<'a>> {
        OptionCard::each(self.question, self.table, self.sources)
    }

    /// None for a user's own question.
    fn played(&self) -> Option<Question> {
        self.question.id.parse().ok()
    }

    fn is_answered_by_table(&self) -> bool {
        self.options().iter().any(|card| card.chosen_in.is_some())
    }

    fn links<'c>(&self, cases: &'c [CaseLink]) -> impl Iterator<Item = CaseLinks<'c>> + use<'c> {
        CaseLinks::from_question(cases, self.played())
    }

    fn link_to<'c>(&self, showing: &'c Showing) -> Option<CaseLinks<'c>> {
        self.links(slice::from_ref(&showing.case)).next()
    }
}

impl SheetPage<'_> {
    fn body(&self) -> SheetBody<'_> {
        SheetBody { sheet: &self.sheet, links: Some(self) }
    }
}

impl SheetLinks for SheetPage<'_> {
    fn question(&self, question: Question) -> String {
        format!("../{}", address::question(question.id()))
    }

    fn scenario(&self, ruling: Ruling) -> Option<String> {
        let showing = self.cases.showing(ruling.question().id(), ruling.name()).filter(|it| !it.is_under_another)?;
        Some(format!("../{}", showing.case.address_at(Some(ruling.question()))))
    }
}
