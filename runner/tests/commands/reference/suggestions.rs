//! Searches the suite for the examples that entries lack. It plays every scenario, so it runs only once a test has failed.

use std::path::Path;

use dune_rules::input::{text::joined, yaml::is_yaml};
use walkdir::WalkDir;

use super::{
    entries::Topic,
    example::{Example, PlayedBranch},
};

const SUGGESTIONS: usize = 4;

/// For each topic: what is wrong with its entry, and the lines that would mend it, the best first.
pub fn for_faults(suite: &Path, faults: &[(Topic, String)]) -> String {
    let mut found: Vec<Vec<(usize, String)>> = vec![Vec::new(); faults.len()];
    for path in WalkDir::new(suite).into_iter().map(|entry| entry.unwrap().into_path()).filter(|path| is_yaml(path)) {
        let file = joined(path.strip_prefix(suite).unwrap().iter().map(|part| part.display()), "/");
        let branches = PlayedBranch::all_of(suite, &file);
        for ((topic, _), found) in faults.iter().zip(&mut found) {
            let examples = branches.iter().filter_map(|branch| branch.example_of(topic));
            found.extend(examples.map(|example| (reading_effort(&example, topic), example.name())).min());
        }
    }
    let advice = |((topic, fault), mut found): (&(Topic, String), Vec<(usize, String)>)| {
        found.sort();
        let lines = found.iter().take(SUGGESTIONS).map(|(_, name)| format!("    examples: [{name:?}]\n"));
        match lines.collect::<String>() {
            lines if lines.is_empty() => format!("\n{topic}: {fault}. No scenario shows it: write one.\n"),
            lines => format!("\n{topic}: {fault}. One of these would serve:\n  - name: {}\n{lines}", topic.name()),
        }
    };
    faults.iter().zip(found).map(advice).collect()
}

/// A guess, counted in lines. The best example is short and whole, plays under our defaults, and is about its topic.
fn reading_effort(example: &Example, topic: &Topic) -> usize {
    let (scenario, quoted) = (&example.scenario, topic.quoted_rules());
    let name = topic.name();
    let is_in_title = |word: &str| scenario.title.to_lowercase().contains(word);
    let last_key = name.rsplit('.').find(|key| *key != "FACTION").unwrap();
    let drawbacks = [
        (12, !scenario.cited_rules().any(|rule| quoted.contains(&rule))),
        (8, !scenario.cited_rules().any(|rule| topic.is_decided_by(rule.id()))),
        (6, !last_key.trim_start_matches("cancel-").split('-').all(is_in_title)),
        (15, !scenario.opening.start.rulings.is_empty()),
        (10, example.steps_left_out > 0),
        (4, scenario.is_continuation()),
        (3, example.branch.is_some()),
    ];
    let extra: usize = drawbacks.into_iter().filter(|&(_, has_it)| has_it).map(|(lines, _)| lines).sum();
    example.excerpt.lines().count() + example.steps_to_check + extra
}
