//! The ranked search of the rules, for questions as players ask them.
//!
//! All that takes judgement is settled when the [`Index`] is built. The HTML report is given that index, and its
//! `ranking.js` repeats only [`Index::ask`] and [`Index::rank`]. A browser test holds the two to the same answers.

mod pages;
mod spellings;
mod vocabulary;
mod weights;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use dune_engine::{Card, Faction, Territory};
use pages::{DocumentNames, PAGE, take_pages};
use serde_json::json;
use spellings::Spellings;
use vocabulary::{Term, Vocabulary, is_pair, pairs, words};
use weights::{RuleText, Weights, weigh};

use super::{Sources, model::Clause, page::PageRange};

/// How many of the ranked rules are shown unless all are asked for.
pub const BEST_FEW: usize = 5;
/// The percentage that a rule gains for each term of the question that it has.
const GAIN_FOR_EACH_TERM: u64 = 20;
/// The percentage of its score that a rule keeps for each of its subjects that the question does not name. So the
/// common rule of revival comes before CHOAM's, unless the question is about CHOAM.
const KEPT_IF_UNNAMED: u64 = 75;
/// A rule that lacks some term of the question is left out below this percentage of the best score.
const LEAST_OF_BEST: u64 = 40;

pub struct Index<'a> {
    sources: &'a Sources,
    /// Every rule in play order, with a term for each faction or card that it is a special rule of.
    rules: Vec<(&'a Clause, Vec<Term>)>,
    vocabulary: Vocabulary,
    spellings: Spellings,
    documents: Vec<DocumentNames>,
    weights: Weights,
}

/// A question, as the search reads it.
pub struct Asked {
    pub pages: Option<PageRange>,
    /// The terms besides those that name the pages, in order.
    terms: Vec<Term>,
    /// How many of the terms are words that some rule has.
    known: usize,
    /// The words that no rule has.
    pub unknown: Vec<Term>,
    /// Whether it has none of the small words that make a sentence.
    is_bare: bool,
}

impl Asked {
    /// Whether it names pages and says nothing else, as `FAQ page 3` does.
    pub fn is_only_pages(&self) -> bool {
        self.pages.is_some() && self.is_bare && self.terms.is_empty()
    }

    /// False if it is mostly about something else, or is a page of an unknown document, as `rulebok p7` is.
    pub fn is_about_the_rules(&self) -> bool {
        match self.pages {
            Some(_) => !(self.is_bare && self.known == 0 && !self.unknown.is_empty()),
            None => self.unknown.len() <= self.known,
        }
    }
}

impl<'a> Index<'a> {
    /// Reads every rule, so it is built only for a search.
    pub fn new(sources: &'a Sources) -> Index<'a> {
        let vocabulary = Vocabulary::built_in();
        let texts = RuleText::of_all(sources);
        let weights = weigh(&texts, &vocabulary);

        let titles = sources.documents().iter().flat_map(|document| [document.id.as_str(), &document.title]);
        let written = texts.iter().flat_map(RuleText::passages).chain(titles).flat_map(words);
        let mut counts: BTreeMap<String, usize> = BTreeMap::new();
        written.chain(vocabulary.listed.iter().cloned()).for_each(|word| *counts.entry(word).or_default() += 1);
        let names = Faction::ALL.iter().map(|it| it.name()).chain(Card::ALL.iter().map(|it| it.name()));
        let names = names.chain(Territory::ALL.iter().map(|it| it.id()));
        let names = names.chain(sources.rule_ids().flat_map(|id| id.split('.')));
        let spellings = Spellings::new(counts, &names.collect());

        let rarest =
            |name: &&str| vocabulary.terms_of(name).into_iter().min_by_key(|it| weights.get(it).map(BTreeMap::len));
        let subjects = texts.iter().map(|text| text.subjects.iter().filter_map(rarest).collect());
        let rules = sources.clauses().zip(subjects).collect();
        let documents = DocumentNames::of_all(sources.documents(), &vocabulary);
        Index { sources, rules, vocabulary, spellings, documents, weights }
    }

    pub fn ask(&self, question: &str) -> Asked {
        let typed = words(question);
        let stems = typed.iter().flat_map(|word| self.spellings.stem_of(word).unwrap_or(word).split(' '));
        let read = self.vocabulary.read(&stems.map(str::to_owned).collect::<Vec<_>>());
        let is_bare = read.iter().all(Option::is_some);
        let mut terms: Vec<Term> = read.into_iter().flatten().collect();
        let pages = take_pages(&mut terms, &self.documents);
        terms.retain(|term| term != PAGE);
        let worded = terms.iter().filter(|term| !term.starts_with(char::is_numeric));
        let (known, unknown): (Vec<_>, Vec<_>) = worded.cloned().partition(|term| self.weights.contains_key(term));
        Asked { pages, known: known.len(), unknown, terms, is_bare }
    }

    /// The rules that answer a question, best first, and in play order where they are equal. If it names pages, they
    /// are all the rules that may be there, and of two equals the one that is surely there comes first.
    pub fn rank(&self, asked: &Asked) -> Vec<&'a Clause> {
        let terms: BTreeSet<Term> = asked.terms.iter().cloned().collect();
        let (mut scores, mut matched) = (vec![0_u64; self.rules.len()], vec![0; self.rules.len()]);
        for term in terms.iter().cloned().chain(pairs(&asked.terms).collect::<BTreeSet<_>>()) {
            for (&rule, &weight) in self.weights.get(&term).into_iter().flatten() {
                scores[rule] += u64::from(weight);
                matched[rule] += usize::from(!is_pair(&term));
            }
        }
        for (rule, (_, subjects)) in self.rules.iter().enumerate() {
            scores[rule] *= 100 + GAIN_FOR_EACH_TERM * matched[rule] as u64;
            for _ in subjects.iter().filter(|&subject| !terms.contains(subject)) {
                scores[rule] = scores[rule] * KEPT_IF_UNNAMED / 100;
            }
        }

        let best = scores.iter().copied().max().unwrap_or_default();
        let answers = |&rule: &usize| match &asked.pages {
            Some(pages) => self.rules[rule].0.may_be_on(pages),
            None => scores[rule] > 0 && (scores[rule] * 100 >= best * LEAST_OF_BEST || matched[rule] == terms.len()),
        };
        let is_unsure = |rule: usize| asked.pages.as_ref().is_some_and(|pages| !self.rules[rule].0.is_within(pages));
        let mut found: Vec<usize> = (0..self.rules.len()).filter(answers).collect();
        found.sort_by_key(|&rule| (Reverse(scores[rule]), is_unsure(rule)));
        found.into_iter().map(|rule| self.rules[rule].0).collect()
    }

    /// All that `ranking.js` needs to answer as [`Sources::find`] does.
    pub fn to_json(&self) -> String {
        let rules = self.rules.iter().map(|(clause, subjects)| {
            let questions: Vec<_> = self.sources.questions_on(clause).map(|question| &question.id).collect();
            let places: Vec<_> = clause.citable().map(|source| (&source.doc, source.range())).collect();
            let ids: Vec<_> = clause.ids().collect();
            json!({"ids": ids, "questions": questions, "places": places, "subjects": subjects})
        });
        let index = json!({
            "bestFew": BEST_FEW, "gainForEachTerm": GAIN_FOR_EACH_TERM,
            "keptIfUnnamed": KEPT_IF_UNNAMED, "leastOfBest": LEAST_OF_BEST,
            "rules": rules.collect::<Vec<_>>(), "documents": self.documents, "vocabulary": self.vocabulary,
            "spellings": self.spellings.table(), "weights": self.weights,
        });
        index.to_string()
    }
}
