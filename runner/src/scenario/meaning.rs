//! The digest of what a scenario means, by which a review of it is known to be stale.
//!
//! Reviews are stored with their digests, so nothing here may change for a file that an earlier release could read. Starts,
//! actions and views are taken in the forms of the protocol, which leave out whatever is at its default: a new optional
//! argument or key changes no digest. Whatever is added here must be left out in the same way.

use std::collections::{BTreeMap, BTreeSet};

use dune_engine::{Faction, Start};
use serde_json::{Value, json};

use super::model::{Ground, Opening, Scenario, ScriptStep, StepKind};
use crate::sources::{
    Sources,
    review::{CheckedReview, Digest, words_of},
};

impl Scenario {
    /// The digest that a review given now would have.
    pub fn digest(&self, sources: &Sources) -> Digest {
        let cited: BTreeSet<&str> = self.cites.iter().map(|cite| cite.rule.0.as_str()).collect();
        let wording = cited.iter().map(|id| sources.clause(id).map(|clause| words_of(&clause.says)));
        let branches: BTreeMap<_, _> = self.branches.iter().map(|it| (&it.name, steps(&it.steps))).collect();
        let meaning = json!({
            "title": words_of(&self.title),
            "cites": cited,
            "start": start(&self.opening),
            "inherited": steps(&self.inherited),
            "steps": steps(&self.steps),
            "branches": branches,
        });
        Digest::of(meaning, wording.collect())
    }

    /// Its reviews, each held against the file as it is now.
    pub fn checked_reviews(&self, sources: &Sources) -> Vec<CheckedReview> {
        let now = (!self.reviews.is_empty()).then(|| self.digest(sources));
        now.iter().flat_map(|now| self.reviews.iter().map(|review| review.checked(now))).collect()
    }
}

fn start(Opening { start, games, .. }: &Opening) -> Value {
    let Start { factions, decks, modules, rulings, .. } = start;
    let mut meaning = json!(start);
    meaning["game"] = in_any_order(games.iter().map(|game| game.id()));
    meaning["factions"] = factions.iter().map(|(faction, circle)| (faction.id(), circle.number())).collect();
    // The order in which the factions are written decides one thing: whom idle play has the Bene Gesserit predict.
    let seated = || factions.iter().map(|&(faction, _)| faction);
    if seated().any(|faction| faction == Faction::BeneGesserit) {
        meaning["idle-prediction"] = json!(seated().find(|&faction| faction != Faction::BeneGesserit));
    }
    if !decks.is_empty() {
        meaning["decks"] = in_any_order(decks.iter().map(|deck| deck.id()));
    }
    if !modules.is_empty() {
        meaning["modules"] = in_any_order(modules.iter().map(|module| module.id()));
    }
    if !rulings.is_empty() {
        meaning["rulings"] = rulings.iter().map(|ruling| (ruling.question().id(), ruling.name())).collect();
    }
    meaning
}

fn steps(steps: &[ScriptStep]) -> Value {
    steps.iter().map(step).collect()
}

fn step(ScriptStep { kind, grounds, known_failure, .. }: &ScriptStep) -> Value {
    let mut meaning = match kind {
        StepKind::Act { faction, action } => json!({ faction.id(): action }),
        StepKind::Refused { faction, action, rules } => {
            json!({ faction.id(): action, "refused": in_any_order(rules.iter().map(|rule| &rule.0)) })
        }
        StepKind::Fight { battle, refused } => {
            let between = in_any_order(battle.between.iter().map(|faction| faction.id()));
            let mut meaning = json!({ "fight": { "in": battle.location, "between": between } });
            if let Some(rules) = refused {
                meaning["refused"] = in_any_order(rules.iter().map(|rule| &rule.0));
            }
            meaning
        }
        StepKind::Expect(expected) => {
            let values = expected.iter().map(|it| format!("{} {} {}", it.viewer.id(), it.path, sorted(&it.value.0)));
            json!({ "expect": in_any_order(values) })
        }
        StepKind::Until(until) => json!({ "until": until }),
        StepKind::Skip(window) => json!({ "skip": window }),
    };
    for (key, grounds) in [("applies", &grounds.applies), ("without", &grounds.without)] {
        if !grounds.is_empty() {
            meaning[key] = in_any_order(grounds.iter().map(Ground::to_string));
        }
    }
    if let Some(reason) = known_failure {
        meaning["known-failure"] = words_of(reason).into();
    }
    meaning
}

fn sorted(value: &Value) -> Value {
    let mut value = value.clone();
    value.sort_all_objects();
    value
}

/// A list whose order means nothing, and in which a repeat adds nothing.
fn in_any_order(words: impl Iterator<Item = impl Into<String>>) -> Value {
    json!(words.map(Into::into).collect::<BTreeSet<String>>())
}
