//! How much each term counts for each rule: BM25F over the rule's fields.

use std::collections::{BTreeMap, BTreeSet};

use dune_engine::{Ability, Card, Faction, forms::AbilityDeclaration};

use super::vocabulary::{Term, Vocabulary, is_pair, pairs};
use crate::sources::{
    Sources,
    model::{Applies, Clause, Topic},
};

/// For each term, the rules that it counts for, by their place in play order, and how much.
pub type Weights = BTreeMap<Term, BTreeMap<usize, u32>>;

/// A weight is a whole number of these, so that the report's script adds them up to just the same.
const PARTS: f64 = 100.0;
/// The number of mentions that earns half of a term's full weight: BM25's `k1`.
const HALF_WEIGHT_AT: f64 = 1.8;
/// How far a field's length thins its mentions: BM25's `b`.
const BY_LENGTH: f64 = 0.7;
/// Below 1, since a word that is rare in a few hundred short rules is often just an everyday one.
const RARITY_POWER: f64 = 0.75;

// The share of a term's weight that goes to two terms side by side, to an everyday word, and to a near meaning.
const PAIR: f64 = 0.15;
const PLAIN: f64 = 0.5;
const NEAR: f64 = 0.9;

// What a rule's weights are multiplied by if the publisher prints it, if it is the first under its part of an id, and
// for each dot in its id. So a main rule comes before its fine points.
const IF_OFFICIAL: f64 = 1.15;
const IF_FIRST: f64 = 1.1;
const FOR_EACH_DOT: f64 = 0.92;

/// A part of what is known about a rule.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Field {
    Id,
    Says,
    /// The printed headings under which it stands.
    Heading,
    /// Its topic, its faction, and the one game in which it applies.
    Topic,
    /// Its other ids, its open questions, its documents, and the id of the advantage whose cancelling it describes.
    Related,
}

impl Field {
    /// How many mentions in the paraphrase one mention here is worth.
    fn worth(self) -> f64 {
        match self {
            Field::Id => 2.0,
            Field::Says | Field::Heading | Field::Topic => 1.0,
            Field::Related => 0.25,
        }
    }
}

/// All the text by which one rule is found.
pub struct RuleText {
    passages: Vec<(Field, String)>,
    /// The names of the faction and the card that it is a special rule of.
    pub subjects: BTreeSet<&'static str>,
    prominence: f64,
}

impl RuleText {
    /// That of each rule, in play order.
    pub fn of_all(sources: &Sources) -> Vec<RuleText> {
        let mut begun = BTreeSet::new();
        let in_topics = sources.topics().flat_map(|(_, topic)| topic.rules.iter().map(move |clause| (clause, topic)));
        let mut texts = Vec::new();
        for (clause, topic) in in_topics {
            let is_first = begun.insert(clause.id.rsplit_once('.').map_or("", |(start, _)| start));
            begun.insert(&clause.id);
            texts.push(RuleText::of(clause, topic, is_first, sources));
        }
        texts
    }

    fn of(clause: &Clause, topic: &Topic, is_first: bool, sources: &Sources) -> RuleText {
        let mut abilities = Ability::ALL.iter().filter_map(|ability| ability.declared());
        let cancelled = abilities.find(|ability| ability.cancelled_by.id() == clause.id);
        let owner = cancelled.map(|AbilityDeclaration { faction, .. }| faction);
        let factions = Faction::ALL.iter().filter(|&&it| clause.id.contains(it.id()) || owner == Some(it));
        let is_of = |card: Card| clause.is_under(card.id()) || (card == Card::Karama && cancelled.is_some());
        let cards = Card::ALL.iter().filter(|&&card| is_of(card));
        let subjects = factions.map(|faction| faction.name()).chain(cards.map(|card| card.name())).collect();

        let headings: BTreeSet<&str> = clause.sources.iter().filter_map(|source| source.section.as_deref()).collect();
        let game = Some(clause.applies).filter(|&applies| applies != Applies::Both).map(Applies::id);
        let questions = sources.questions_on(clause).flat_map(|it| [it.id.as_str(), &it.question]);
        // The version in `revised-2.3` is no number of the game's.
        let unversioned = clause.citable().map(|source| source.doc.trim_end_matches(|c: char| !c.is_alphabetic()));
        let documents: BTreeSet<&str> = unversioned.collect();
        let advantage = cancelled.and_then(|ability| ability.granted_by).map(|rule| rule.id());
        let related = clause.also.iter().map(String::as_str).chain(questions).chain(documents).chain(advantage);

        let passages = [(Field::Id, clause.id.as_str()), (Field::Says, &clause.says), (Field::Topic, &topic.title)]
            .into_iter()
            .chain(headings.into_iter().map(|heading| (Field::Heading, heading)))
            .chain(owner.map(Faction::name).into_iter().chain(game).map(|name| (Field::Topic, name)))
            .chain(related.map(|text| (Field::Related, text)));
        let passages = passages.map(|(field, text)| (field, text.to_owned())).collect();

        let is_official = clause.citable().any(|source| sources.document(&source.doc).is_ok_and(|it| it.official));
        let bonuses = [(is_official, IF_OFFICIAL), (is_first, IF_FIRST)].into_iter().filter(|&(has, _)| has);
        let factors = bonuses.map(|(_, factor)| factor).chain(clause.id.matches('.').map(|_| FOR_EACH_DOT));
        RuleText { passages, subjects, prominence: factors.product() }
    }

    pub fn passages(&self) -> impl Iterator<Item = &str> {
        self.passages.iter().map(|(_, text)| text.as_str())
    }
}

pub fn weigh(rules: &[RuleText], vocabulary: &Vocabulary) -> Weights {
    let mentions = mentions(rules, vocabulary);
    let rarity =
        |count: usize| (1.0 + ((rules.len() - count) as f64 + 0.5) / (count as f64 + 0.5)).ln().powf(RARITY_POWER);
    let mut weights = Weights::new();
    // Lets the rules that mention `mentioned` answer to `term`, with a weight of up to `most`.
    let mut add = |term: &Term, mentioned: &Term, most: f64| {
        let kind = if is_pair(mentioned) {
            PAIR
        } else if vocabulary.plain.contains(mentioned) {
            PLAIN
        } else {
            1.0
        };
        for (&rule, &count) in mentions.get(mentioned).into_iter().flatten() {
            let weight = PARTS * most * kind * rules[rule].prominence * count / (count + HALF_WEIGHT_AT);
            let best = weights.entry(term.clone()).or_default().entry(rule).or_default();
            *best = (*best).max(weight.ceil() as u32);
        }
    };
    mentions.iter().for_each(|(term, rules)| add(term, term, rarity(rules.len())));
    for (saying, meanings) in &vocabulary.near {
        // They are as rare as all of them together, or one rare meaning would outweigh the rest of the question.
        let with_any = meanings.iter().chain([saying]).filter_map(|term| mentions.get(term)).flat_map(BTreeMap::keys);
        let most = NEAR * rarity(with_any.collect::<BTreeSet<_>>().len());
        meanings.iter().for_each(|meaning| add(saying, meaning, most));
    }
    weights
}

/// How often each rule mentions each term and each pair of terms. A mention counts by its field, and for less where
/// that field is longer than usual.
fn mentions(rules: &[RuleText], vocabulary: &Vocabulary) -> BTreeMap<Term, BTreeMap<usize, f64>> {
    let mut fields: BTreeMap<Field, BTreeMap<usize, Vec<Term>>> = BTreeMap::new();
    for (rule, text) in rules.iter().enumerate() {
        for (field, passage) in &text.passages {
            let terms = vocabulary.terms_of(passage);
            let all = fields.entry(*field).or_default().entry(rule).or_default();
            all.extend(pairs(&terms).filter(|_| *field != Field::Related));
            all.extend(terms);
        }
    }
    let mut mentions: BTreeMap<Term, BTreeMap<usize, f64>> = BTreeMap::new();
    for (field, rules) in fields {
        let usual = rules.values().map(Vec::len).sum::<usize>() as f64 / rules.len() as f64;
        for (rule, terms) in rules {
            let worth = field.worth() / (1.0 - BY_LENGTH + BY_LENGTH * terms.len() as f64 / usual);
            terms.into_iter().for_each(|term| *mentions.entry(term).or_default().entry(rule).or_default() += worth);
        }
    }
    mentions
}
