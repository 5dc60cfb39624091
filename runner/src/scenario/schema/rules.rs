//! The part of the schema that comes from `sources/`: rules, their pages, and open questions.

use dune_engine::Question;
use serde_json::{Map as Object, Value, json};

use super::{
    SchemaBuilder, closed, described, explained,
    offers::{unmixed, unoffered},
};
use crate::{
    input::text::Span,
    scenario::{
        format::rulings_file::BY_GAME,
        model::{Citation, RuleId},
        rewrite::pages::{Correction, correction},
    },
    sources::{Clause, OpenQuestion, Page},
};

fn about_rule(clause: &Clause) -> String {
    format!("{}\n\n{}", clause.says, clause.pages())
}

impl SchemaBuilder<'_> {
    /// Each id of a rule, with what the rule says.
    fn rule_ids(&self) -> impl Iterator<Item = (String, String)> {
        self.sources.clauses().flat_map(|clause| clause.ids().map(|id| (id.into(), about_rule(clause))))
    }

    /// The open questions that the engine can play, each with its text.
    fn questions(&self) -> impl Iterator<Item = (Question, &OpenQuestion)> {
        Question::ALL.iter().filter_map(|&question| Some((question, self.sources.question(question.id())?)))
    }

    pub(super) fn rule(&mut self) -> Value {
        explained(self.rule_ids())
    }

    pub(super) fn ground(&mut self) -> Value {
        explained(self.rule_ids().chain(self.questions().map(|(_, it)| (it.id.clone(), it.question.clone()))))
    }

    pub(super) fn citation(&mut self) -> Value {
        let mut rules = Object::new();
        for clause in self.sources.clauses() {
            let pages = self.pages(clause);
            rules.extend(clause.ids().map(|id| (id.to_owned(), pages.clone())));
        }
        json!({ "anyOf": [unmixed(self.rule()), unmixed(closed(rules))] })
    }

    /// The pages at which a rule may be cited. An editor fills in the one that `lint --fix` would.
    fn pages(&self, clause: &Clause) -> Value {
        let mut pages = Vec::new();
        for source in clause.citable() {
            for number in [source.page, None] {
                let page = Page { doc: source.doc.clone(), number }.to_string();
                pages.extend((!pages.contains(&page)).then_some(page));
            }
        }
        let pages = (!pages.is_empty()).then(|| json!({ "enum": pages }));
        let forms = Value::from_iter(pages.into_iter().chain([unoffered(json!({ "type": "null" }))]));
        let mut schema = described(json!({ "anyOf": forms }), &about_rule(clause));
        let bare = Citation { rule: RuleId(clause.id.clone()), span: Span::default(), page: None, stale: false };
        if let Some(Correction::Page(page)) = correction(&bare, self.sources) {
            schema["default"] = page.to_string().into();
        }
        schema
    }

    /// A map of the open questions. `answer` makes a question's value from the schema of its options.
    pub(super) fn rulings(&self, answer: impl Fn(Value) -> Value) -> Value {
        let entries = self.questions().map(|(question, text)| {
            let options = question.rulings().filter_map(|ruling| self.sources.option(ruling));
            let options = explained(options.map(|option| (option.name.clone(), option.marked_words())));
            (text.id.clone(), described(answer(options), &text.question))
        });
        closed(entries.collect())
    }

    /// The `rulings` of a rulings file, which is empty until its first ruling is made.
    pub(super) fn rulings_by_game(&self) -> Value {
        let rulings = self.rulings(|options| {
            let games = BY_GAME.fields.iter().map(|game| (game.key.into(), described(options.clone(), game.about)));
            let games = closed(games.collect());
            json!({ "anyOf": [options, games] })
        });
        json!({ "anyOf": [rulings, unoffered(json!({ "type": "null" }))] })
    }
}
