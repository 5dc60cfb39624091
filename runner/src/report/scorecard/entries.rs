//! Sorts failures into entries, one for each first cause.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use dune_engine::{Rule, Set};

use super::card::{Entry, Example};
use crate::{
    input::text::printable,
    report::{cause, failure},
    run::{
        outcome::{Aspect, Fault, Finding, Onset},
        suspects,
    },
    scenario::{Case, Scenario, write},
    sources::Sources,
};

/// What a failure counts against a suspect that its file does not cite, where one that it cites counts 1.
const UNCITED_WEIGHT: f64 = 0.25;

/// One failure, as much of it as an entry needs.
pub struct Noted {
    aspect: Aspect,
    suspects: Vec<Rule>,
    cited: Set<Rule>,
    /// The action that brought it, as a script writes it.
    action: Option<String>,
    /// What it has in common with failures of the same cause, for when it has no suspect.
    likeness: String,
    example: Example,
    /// The steps of its whole case.
    script_length: usize,
    is_known: bool,
}

impl Noted {
    pub fn of(scenario: &Scenario, case: Case, finding: &Finding, is_known: bool) -> Noted {
        let Finding { failure, action, suspects, onset, steps } = finding;
        let (file, span) = failure::place(scenario, failure);
        let example = Example {
            case: scenario.case_name(case),
            file: scenario.file.path.display().to_string(),
            place: file.place(span),
            steps: *steps,
            message: cause::in_one_line(failure),
            onset: onset.as_ref().map(onset_in_words),
        };
        let likeness = match (onset, &failure.fault) {
            (Some(Onset { at, path, .. }), _) => format!("{} {:?} {:?}", at.phase, path.0.first(), path.0.get(2)),
            (None, Fault::Differs { .. } | Fault::Refused { .. }) => example.place.clone(),
            (None, fault) => cause::what_happened(fault),
        };
        let aspect = if onset.is_some() { Aspect::Outcomes } else { Aspect::of(&failure.fault) };
        let cited = scenario.cited_rules().collect();
        Noted {
            aspect,
            suspects: suspects.clone(),
            cited,
            action: action.as_ref().map(write::action),
            likeness,
            example,
            script_length: scenario.script(case).count(),
            is_known,
        }
    }
}

fn onset_in_words(Onset { at, place, path, values, .. }: &Onset) -> String {
    let [ours, theirs] = values.each_ref().map(|value| write::view_value(path, value));
    let place = place.as_ref().map(|place| format!(" ({place})")).unwrap_or_default();
    printable(&format!("by turn {}, {}{place}, {path} is {theirs}, not {ours}", at.turn, at.phase)).into_owned()
}

/// What the cases that passed have to say for the suspects.
#[derive(Default)]
pub struct Passes {
    /// How many of them bear out each rule.
    pub of_rule: BTreeMap<Rule, usize>,
    /// How many of them play each action, as a script writes it.
    pub of_action: BTreeMap<String, usize>,
}

/// Failures, with the rules that they all suspect.
type Group = (Vec<Rule>, Vec<Noted>);

/// The entries, those with the most cases first.
pub fn ranked(failures: Vec<Noted>, passes: &Passes, sources: &Sources) -> Vec<Entry> {
    let mut apart = BTreeMap::<(Aspect, Option<String>), Vec<Noted>>::new();
    for noted in failures {
        let likeness = noted.suspects.is_empty().then(|| noted.likeness.clone());
        apart.entry((noted.aspect, likeness)).or_default().push(noted);
    }
    // The Ochiai measure of fault localisation: a rule that many passes bear out is a poor suspect,
    // however many failures apply it.
    let suspicion = |rule: Rule, failures: &[&Noted]| {
        let failed: f64 = failures.iter().map(|it| if it.cited.contains(rule) { 1.0 } else { UNCITED_WEIGHT }).sum();
        failed / (failed + passes.of_rule.get(&rule).copied().unwrap_or_default() as f64).sqrt()
    };
    let groups = apart.into_values().flat_map(|alike| suspects::grouped(alike, |noted| &noted.suspects, suspicion));
    let groups = joined_by_action(groups.collect(), passes).into_iter();
    let mut entries = Vec::from_iter(groups.filter_map(|(rules, failures)| entry(&rules, &failures, sources)));
    entries.sort_by_key(|entry| (Reverse(entry.cases.len()), entry.shortest.steps));
    entries
}

/// Joins the groups whose failures all come of one action that more cases fail on than pass with. Such an action is at fault
/// whichever rules it meets. The largest of those groups names the rules.
fn joined_by_action(mut groups: Vec<Group>, passes: &Passes) -> Vec<Group> {
    let mut failed = BTreeMap::<String, usize>::new();
    let actions = groups.iter().flat_map(|(_, failures)| failures).filter_map(|noted| noted.action.clone());
    actions.for_each(|action| *failed.entry(action).or_default() += 1);
    failed.retain(|action, count| *count > passes.of_action.get(action).copied().unwrap_or_default());

    groups.sort_by_key(|(_, failures)| Reverse(failures.len()));
    let (mut kept, mut home) = (Vec::<Group>::new(), BTreeMap::<String, usize>::new());
    for (rules, failures) in groups {
        let first =
            failures.first().and_then(|first| first.action.clone()).filter(|action| failed.contains_key(action));
        let shared = first.filter(|action| failures.iter().all(|noted| noted.action.as_ref() == Some(action)));
        match shared.map(|action| *home.entry(action).or_insert(kept.len())).and_then(|index| kept.get_mut(index)) {
            Some((_, earlier)) => earlier.extend(failures),
            None => kept.push((rules, failures)),
        }
    }
    kept
}

fn entry(shared: &[Rule], failures: &[Noted], sources: &Sources) -> Option<Entry> {
    let shortest = failures.iter().min_by_key(|noted| (noted.example.steps, noted.script_length))?;
    let mut rules = shared.iter().map(Rule::to_string);
    let rule = rules.next();
    let cases: BTreeSet<_> = failures.iter().map(|noted| (&noted.example.case, noted.is_known)).collect();
    Some(Entry {
        aspect: failures.first()?.aspect,
        pages: rule.as_ref().and_then(|rule| sources.clause(rule)).map(|clause| clause.pages()),
        other_suspects: rules.collect(),
        rule,
        shortest: shortest.example.clone(),
        known: cases.iter().filter(|(_, is_known)| *is_known).count(),
        cases: cases.into_iter().map(|(case, _)| case.clone()).collect(),
    })
}
