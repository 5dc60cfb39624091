//! Rewrites the expected values that differ from what the game shows. It changes nothing else: in particular, it never
//! touches a `refused`.

use std::{
    collections::{BTreeMap, HashSet},
    sync::Arc,
};

use serde_json::Value;

use super::{
    outcome::Fault,
    player::{ScriptPlayer, Settings},
};
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{TextFile, joined},
        yaml::{self, Content, MapEntry, Node},
    },
    scenario::{
        self, Case, Expected, Scenario, ScriptStep, StepKind,
        rewrite::{Change, expected::respell, rewrite, shared_values::are_shared},
        view::ViewValue,
        write,
    },
    sources::Sources,
};

/// A file with its expected values brought up to date.
pub struct UpdatedFile {
    pub file: Arc<TextFile>,
    pub values: usize,
    /// The values that differ and were left, each with the reason.
    pub left: Vec<Diagnostic>,
}

/// The actual values that a file's cases found for one expected value.
struct Observation<'a> {
    expected: &'a Expected,
    /// Each different value, with the first case that showed it.
    actual: Vec<(ViewValue, Case)>,
    /// Whether it differs in a case that is wanted.
    differs: bool,
}

/// Updates the values that differ in the `wanted` cases. A value that several cases read must suit them all.
pub fn update(
    scenario: &Scenario,
    sources: &Sources,
    settings: Settings,
    wanted: impl Fn(Case) -> bool,
) -> UpdatedFile {
    let file = &scenario.file;
    let mut updated = UpdatedFile { file: file.clone(), values: 0, left: Vec::new() };
    let mut observations = observations(scenario, settings, wanted);
    observations.retain(|_, observation| observation.differs);
    let parsed = (!observations.is_empty()).then(|| yaml::parse_with_aliases(file));
    let Some(Ok((root, aliases))) = parsed else { return updated };
    let mut entries = BTreeMap::new();
    index(&root, &mut entries);

    let (mut changes, mut changed): (Vec<Change>, Vec<&Expected>) = (Vec::new(), Vec::new());
    for (start, Observation { expected, actual, .. }) in &observations {
        let [(actual, _)] = &actual[..] else {
            updated.left.push(disputed(scenario, expected, actual));
            continue;
        };
        match entries.get(start).and_then(|&(map, position)| respell(file, map, position, expected, actual)) {
            Some(change) => {
                changes.push(change);
                changed.push(expected);
            }
            None => updated.left.push(by_hand(file, expected, "write these forces as one map, and update again")),
        }
    }
    let shared = are_shared(file, &root, &aliases, &changes);
    let (mut unshared, mut tried) = (Vec::new(), Vec::new());
    for ((change, expected), is_shared) in changes.into_iter().zip(changed).zip(shared) {
        if is_shared {
            updated.left.push(by_hand(file, expected, "an alias shares it with another value: change it by hand"));
        } else {
            unshared.push(change);
            tried.push(expected);
        }
    }
    let played = outline(scenario);
    let rewritten = rewrite(file, &root, &unshared, |new, _| {
        let new = scenario::parse(new, sources).valid();
        new.is_ok_and(|new| new.opening.start == scenario.opening.start && outline(&new) == played)
    });
    let unmade = tried.iter().enumerate().filter(|(index, _)| rewritten.made.binary_search(index).is_err());
    let help = "no way was found to write it there that leaves all else as it is: change it by hand";
    updated.left.extend(unmade.map(|(_, expected)| by_hand(file, expected, help)));
    UpdatedFile { file: rewritten.file, values: rewritten.made.len(), ..updated }
}

/// Collects the actual values for each expected value, keyed by its offset in the file. A case plays on past a failed
/// `expect`, which cannot change the game, and stops at any other fault or at a known failure.
fn observations<'a>(
    scenario: &'a Scenario,
    settings: Settings,
    wanted: impl Fn(Case) -> bool,
) -> BTreeMap<usize, Observation<'a>> {
    let mut observer = Observer { scenario, observations: BTreeMap::new(), seen: HashSet::new() };
    let all: Vec<Case> = scenario.cases().collect();
    let playable = all.iter().zip(settings.engine.lacks(scenario, &[], &all)).filter(|(_, lack)| lack.is_none());
    let playable: Vec<(Case, bool)> = playable.map(|(&case, _)| (case, wanted(case))).collect();
    for of_game in playable.chunk_by(|a, b| a.0.game == b.0.game) {
        let (first, any_wanted) = (of_game[0].0, of_game.iter().any(|&(_, is_wanted)| is_wanted));
        let Ok(mut trunk) = ScriptPlayer::start(settings, scenario.start(first.game), false) else { continue };
        let mut shared = [&scenario.inherited, &scenario.steps].into_iter();
        if !shared.all(|steps| observer.play(&mut trunk, steps, first, any_wanted)) {
            continue;
        }
        for &(case, is_wanted) in of_game {
            if let Some(branch) = scenario.branch(case)
                && let Ok(mut player) = trunk.fork()
            {
                observer.play(&mut player, &branch.steps, case, is_wanted);
            }
        }
    }
    observer.observations
}

struct Observer<'a> {
    scenario: &'a Scenario,
    observations: BTreeMap<usize, Observation<'a>>,
    /// Each actual value that an observation has, with its key.
    seen: HashSet<(usize, Value)>,
}

impl<'a> Observer<'a> {
    /// Plays the steps, and notes what their `expect`s find. Returns whether the case goes on after them.
    fn play(&mut self, player: &mut ScriptPlayer, steps: &'a [ScriptStep], case: Case, is_wanted: bool) -> bool {
        for step in steps {
            if step.known_failure.is_some() {
                return false;
            }
            let differences = match player.step(step).map_err(|fault| *fault) {
                Ok(()) => Vec::new(),
                Err(Fault::Differs { differences, .. }) => differences,
                Err(_) => return false,
            };
            let StepKind::Expect(values) = &step.kind else { continue };
            // The differences come in the order of the values.
            let mut differences = differences.iter().peekable();
            for expected in values.iter().filter(|_| Arc::ptr_eq(&step.file, &self.scenario.file)) {
                let is_this =
                    |it: &Expected| (it.span, it.viewer, &it.path) == (expected.span, expected.viewer, &expected.path);
                let differing = differences.next_if(|it| is_this(&it.expected)).map(|it| &it.actual);
                let (start, actual) = (expected.span.range().start, differing.unwrap_or(&expected.value));
                let unseen = Observation { expected, actual: Vec::new(), differs: false };
                let observation = self.observations.entry(start).or_insert(unseen);
                observation.differs |= differing.is_some() && is_wanted;
                if self.seen.insert((start, actual.0.clone())) {
                    observation.actual.push((actual.clone(), case));
                }
            }
        }
        true
    }
}

/// Records the map and position of each entry under `node`, keyed by the offset at which its value starts. If nested
/// values start at the same offset, the innermost is kept.
fn index<'n, 'a>(node: &'n Node<'a>, found: &mut BTreeMap<usize, (&'n [MapEntry<'a>], usize)>) {
    if let Content::List(items) = &node.content {
        items.iter().for_each(|item| index(item, found));
    }
    for (position, entry) in node.entries().iter().enumerate() {
        found.insert(entry.value.span.range().start, (node.entries(), position));
        index(&entry.value, found);
    }
}

/// Every step but the `expect`s, as text.
fn outline(scenario: &Scenario) -> Vec<Vec<String>> {
    let steps = scenario.steps.iter().chain(scenario.branches.iter().flat_map(|branch| &branch.steps));
    steps.filter(|step| !matches!(step.kind, StepKind::Expect(_))).map(|step| write::step(&step.kind)).collect()
}

fn by_hand(file: &Arc<TextFile>, expected: &Expected, help: &str) -> Diagnostic {
    Diagnostic::at(file, expected.span, format!("`{}` was not updated", expected.path)).help(help.to_owned())
}

fn disputed(scenario: &Scenario, expected: &Expected, actual: &[(ViewValue, Case)]) -> Diagnostic {
    let shown = actual.iter().map(|(value, case)| {
        let value = write::view_value(&expected.path, value);
        match scenario.case_suffix(*case).strip_prefix("::") {
            Some(case) => format!("{value} in {case}"),
            None => value,
        }
    });
    by_hand(&scenario.file, expected, &format!("no one value suits all that read it: {}", joined(shown, ", ")))
}
