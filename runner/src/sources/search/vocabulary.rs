//! From text to terms: its words are stemmed, the names for one thing become one term, and empty words are dropped.

use std::collections::{BTreeMap, BTreeSet};

use rust_stemmers::{Algorithm, Stemmer};
use serde::{Deserialize, Serialize};

/// What the search compares: the stem of a word, or the stems of a phrase with a space between them.
pub type Term = String;

const LISTS: &str = include_str!("vocabulary.yaml");
const LONGEST_PHRASE: usize = 3;

/// `vocabulary.yaml`, whose comments describe each part.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Lists {
    ignored: String,
    plain: String,
    same: BTreeMap<String, Vec<String>>,
    near: BTreeMap<String, Vec<String>>,
}

#[derive(Serialize)]
pub struct Vocabulary {
    /// The term for which each listed word or phrase stands, by its stems. None for one that is ignored.
    phrases: BTreeMap<String, Option<Term>>,
    /// The terms of everyday words.
    #[serde(skip)]
    pub plain: BTreeSet<Term>,
    /// For a term of a question, the terms that a rule may have in its place.
    #[serde(skip)]
    pub near: BTreeMap<Term, Vec<Term>>,
    /// Every word of the lists, as it is written there.
    #[serde(skip)]
    pub listed: Vec<String>,
}

/// The runs of letters and the runs of digits in `text`, in lower case. An apostrophe does not end a word.
pub fn words(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.to_lowercase().chars().filter(|&c| !"'‘’ʼ`´".contains(c)).collect();
    let kind = |c: &char| (c.is_numeric(), c.is_alphanumeric());
    let runs = letters.chunk_by(|one, next| kind(one) == kind(next));
    runs.filter(|run| run.iter().all(|c| c.is_alphanumeric())).map(String::from_iter).collect()
}

pub fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into_owned()
}

fn stems(text: &str) -> Vec<String> {
    words(text).iter().map(|word| stem(word)).collect()
}

/// A term for each two terms that stand side by side.
pub fn pairs(terms: &[Term]) -> impl Iterator<Item = Term> {
    terms.windows(2).map(|pair| pair.join("+"))
}

pub fn is_pair(term: &str) -> bool {
    term.contains('+')
}

impl Vocabulary {
    pub fn built_in() -> Vocabulary {
        let Lists { ignored, plain, same, near } = serde_yaml::from_str(LISTS).unwrap_or_default();
        let lists = same.iter().chain(&near).flat_map(|(first, others)| others.iter().chain([first]));
        let listed = lists.chain([&ignored, &plain]).flat_map(|text| words(text)).collect();
        let mut phrases: BTreeMap<_, _> = stems(&ignored).into_iter().map(|stem| (stem, None)).collect();
        for (first, others) in &same {
            let term = stems(first).join(" ");
            phrases.extend(others.iter().chain([first]).map(|name| (stems(name).join(" "), Some(term.clone()))));
        }
        let mut vocabulary = Vocabulary { phrases, plain: BTreeSet::new(), near: BTreeMap::new(), listed };
        vocabulary.plain = plain.split_whitespace().flat_map(|word| vocabulary.terms_of(word)).collect();
        for (sayings, meanings) in &near {
            let meanings: Vec<Term> = meanings.iter().flat_map(|meaning| vocabulary.terms_of(meaning)).collect();
            for saying in sayings.split(',').map(|saying| stems(saying).join(" ")) {
                if let Some(term) = vocabulary.phrases.entry(saying.clone()).or_insert(Some(saying)) {
                    vocabulary.near.entry(term.clone()).or_default().extend(meanings.iter().cloned());
                }
            }
        }
        vocabulary
    }

    pub fn terms_of(&self, text: &str) -> Vec<Term> {
        self.read(&stems(text)).into_iter().flatten().collect()
    }

    /// The terms of these stems, taking the longest phrase at each point. None stands for an ignored word.
    pub fn read(&self, mut stems: &[String]) -> Vec<Option<Term>> {
        let mut terms = Vec::new();
        while let Some(first) = stems.first() {
            let listed = |length| Some((length, self.phrases.get(&stems.get(..length)?.join(" "))?.clone()));
            let (length, term) = (1..=LONGEST_PHRASE).rev().find_map(listed).unwrap_or((1, Some(first.clone())));
            terms.push(term);
            stems = &stems[length..];
        }
        terms
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_listed_name_is_read_as_its_first_and_each_saying_as_one_term() {
        let Lists { same, near, .. } = serde_yaml::from_str(LISTS).unwrap();
        let vocabulary = Vocabulary::built_in();
        for (first, name) in same.iter().flat_map(|(first, others)| others.iter().map(move |name| (first, name))) {
            assert_eq!(vocabulary.terms_of(name), [stems(first).join(" ")], "{name}");
        }
        for saying in near.keys().flat_map(|sayings| sayings.split(',')) {
            assert!(
                matches!(&vocabulary.terms_of(saying)[..], [term] if vocabulary.near.contains_key(term)),
                "{saying}"
            );
        }
    }
}
