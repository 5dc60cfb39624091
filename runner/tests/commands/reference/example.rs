//! Plays a scenario of the suite, finds the step of it that shows a topic, and cuts an excerpt around that step.

use std::{path::Path, rc::Rc};

use dune_engine::{Faction, PromptName};
use dune_rules::{
    input::text::joined,
    run::{
        outcome::{CaseOutcome, CaseVerdict, ExchangeKind},
        player::{self, Settings},
    },
    scenario::{self, Expected, Scenario, ScriptStep, StepKind},
};
use serde_json::json;

use super::{SOURCES, entries::Topic};

/// An excerpt has at most this many steps before the one that shows its topic.
const MOST_STEPS_BEFORE: usize = 9;
/// It goes on for at most this many steps after that step's check.
const MOST_STEPS_AFTER: usize = 5;
const MOST_LINES: usize = 36;

/// One branch of a scenario, or a scenario without any, that has passed in each of its games.
pub struct PlayedBranch {
    /// Its path under the suite's folder.
    file: String,
    scenario: Rc<Scenario>,
    outcomes: Vec<CaseOutcome>,
}

pub struct Example {
    /// Its scenario's path under the suite's folder.
    pub file: String,
    pub branch: Option<String>,
    pub scenario: Rc<Scenario>,
    /// The scenario's start, and its steps up to a check that follows the topic, as the file has them.
    pub excerpt: String,
    /// How many of the file's first steps the excerpt leaves out.
    pub steps_left_out: usize,
    /// How many steps after the topic the check comes.
    pub steps_to_check: usize,
}

/// The example that `entries.yaml` names as `FILE` or `FILE::BRANCH`, or why that is none.
pub fn named(suite: &Path, name: &str, topic: &Topic) -> Result<Example, String> {
    let needed = match topic {
        Topic::Verb(_) => "a step of its own that says the verb, is accepted, and is followed by a check",
        Topic::Prompt(_) => "a step of its own that acts at the prompt or names it, and a check there or later",
        Topic::Path(_) => "an `expect` of its own with a value at the path that is not none, hidden, false, 0 or []",
    };
    let example = PlayedBranch::named(suite, name)?.example_of(topic);
    example.ok_or_else(|| format!("{name} needs {needed}, within an excerpt of {MOST_LINES} lines"))
}

fn load(suite: &Path, file: &str) -> Result<Rc<Scenario>, String> {
    let scenario = scenario::load(&suite.join(file), &SOURCES).valid();
    scenario.map(Rc::new).map_err(|_| format!("{file} is missing, or is no valid scenario"))
}

impl PlayedBranch {
    pub fn named(suite: &Path, name: &str) -> Result<PlayedBranch, String> {
        let (file, branch) = name.split_once("::").map_or((name, None), |(file, branch)| (file, Some(branch)));
        let scenario = load(suite, file)?;
        let names: Vec<&str> = scenario.branches.iter().map(|branch| branch.name.as_str()).collect();
        let index = names.iter().position(|&own| Some(own) == branch);
        if index.is_none() && (branch.is_some() || !names.is_empty()) {
            return Err(format!("{name} names no case: {file} has the branches [{}]", joined(names, ", ")));
        }
        PlayedBranch::play(file, scenario, index).ok_or_else(|| format!("{name} does not pass"))
    }

    /// Each branch of a file that passes.
    pub fn all_of(suite: &Path, file: &str) -> Vec<PlayedBranch> {
        let Ok(scenario) = load(suite, file) else { return Vec::new() };
        let of_one_game = scenario.cases().filter(|case| case.game == scenario.opening.games[0]);
        of_one_game.filter_map(|case| PlayedBranch::play(file, scenario.clone(), case.branch)).collect()
    }

    fn play(file: &str, scenario: Rc<Scenario>, branch: Option<usize>) -> Option<PlayedBranch> {
        let passed = |case| {
            let outcome = player::play_alone(&scenario, Settings::with_events(), case);
            outcome.filter(|outcome| matches!(outcome.verdict, CaseVerdict::Passed))
        };
        let outcomes = scenario.cases().filter(|case| case.branch == branch).map(passed).collect::<Option<_>>()?;
        Some(PlayedBranch { file: file.into(), scenario, outcomes })
    }

    /// Where several steps show the topic, an action is taken before a mention, and then the one nearest to its check.
    pub fn example_of(&self, topic: &Topic) -> Option<Example> {
        let (scenario, case) = (&self.scenario, self.outcomes[0].case);
        let steps: Vec<&ScriptStep> = scenario.script(case).skip(scenario.inherited.len()).collect();
        let showing = (0..steps.len()).filter(|&index| self.shows(steps[index], topic));
        let checked = showing.filter_map(|index| Some((index, steps_to_check(&steps[index..])?)));
        let (shown, steps_to_check) = checked.min_by_key(|&(index, distance)| (!steps[index].kind.acts(), distance))?;

        let steps_left_out = shown.saturating_sub(MOST_STEPS_BEFORE);
        let marked = if let Topic::Prompt(prompt) = topic { Some((shown, *prompt)) } else { None };
        // The title often tells of a later check, so a case that is nearly over is shown to its last one.
        let first_check = shown + steps_to_check;
        let last_check = steps.iter().rposition(|step| step.asserts());
        let ends = last_check.filter(|last| last - first_check <= MOST_STEPS_AFTER).into_iter().chain([first_check]);
        let mut excerpts = ends.filter_map(|end| excerpt(scenario, &steps[..=end], steps_left_out, marked));
        let excerpt = excerpts.find(|excerpt| excerpt.lines().count() <= MOST_LINES)?;

        let (file, branch) = (self.file.clone(), scenario.branch(case).map(|branch| branch.name.clone()));
        Some(Example { file, branch, scenario: scenario.clone(), excerpt, steps_left_out, steps_to_check })
    }

    /// The branch has passed, so its actions were accepted, its `until`s arrived and its values were met.
    fn shows(&self, step: &ScriptStep, topic: &Topic) -> bool {
        match (topic, &step.kind) {
            (Topic::Verb(verb), StepKind::Act { action, .. }) => action.verb() == *verb,
            (Topic::Prompt(prompt), StepKind::Until(until)) => until.prompt == Some(*prompt),
            (Topic::Prompt(prompt), StepKind::Expect(values)) => {
                values.iter().any(|it| it.path.0 == ["prompt", "name"] && it.value.typed() == Some(*prompt))
            }
            (Topic::Prompt(prompt), _) => self.outcomes.iter().all(|outcome| acts_at(outcome, step, *prompt)),
            (Topic::Path(path), StepKind::Expect(values)) => values.iter().any(|it| is_at(it, path) && is_telling(it)),
            _ => false,
        }
    }
}

impl Example {
    /// As `entries.yaml` names it.
    pub fn name(&self) -> String {
        joined([&self.file].into_iter().chain(&self.branch), "::")
    }
}

fn acts_at(outcome: &CaseOutcome, step: &ScriptStep, prompt: PromptName) -> bool {
    let records = outcome.history.record.iter().filter(|record| record.step.as_ref().is_some_and(|own| own.is(step)));
    records.flat_map(|record| &record.exchanges).any(|exchange| {
        matches!(exchange.what, ExchangeKind::Acted(..)) && exchange.at.prompt.is_some_and(|at| at.name == prompt)
    })
}

/// Whether a value is expected at this declared path, or under it.
fn is_at(expected: &Expected, declared: &str) -> bool {
    let mut keys = expected.path.0.iter();
    declared.split('.').all(|wanted| {
        keys.next().is_some_and(|&key| match wanted {
            "PLACE" => true,
            "FACTION" => key.parse::<Faction>().is_ok(),
            _ => key == wanted,
        })
    })
}

fn is_telling(expected: &Expected) -> bool {
    let blanks = [json!(null), json!("none"), json!("hidden"), json!(false), json!(0), json!([]), json!({})];
    !blanks.contains(&expected.value.0)
}

/// How far it is from the first of these steps to an `expect` or, if there is none, to a `refused`.
fn steps_to_check(steps: &[&ScriptStep]) -> Option<usize> {
    let to_expect = steps.iter().position(|step| matches!(step.kind, StepKind::Expect(_)));
    to_expect.or_else(|| steps.iter().position(|step| step.asserts()))
}

/// The start, and the steps but for those left out. A comment says at which prompt the marked step is played.
fn excerpt(
    scenario: &Scenario,
    steps: &[&ScriptStep],
    left_out: usize,
    marked: Option<(usize, PromptName)>,
) -> Option<String> {
    let mut excerpt = start_as_written(scenario) + "steps:\n";
    if left_out > 0 {
        excerpt += "  # … earlier steps are left out here\n";
    }
    for (index, step) in steps.iter().enumerate().skip(left_out) {
        if let Some((_, prompt)) = marked.filter(|&(marked, _)| marked == index && step.kind.acts()) {
            excerpt += &format!("  # The next step is played at `{prompt}`.\n");
        }
        excerpt += &step_as_written(step)?;
    }
    Some(excerpt)
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The lines of the keys that say how the game begins.
fn start_as_written(scenario: &Scenario) -> String {
    let mut is_within = false;
    let lines = scenario.file.text.lines().filter(|line| {
        if indent(line) == 0 {
            is_within = ["start:", "from:", "deal:", "rulings:"].iter().any(|key| line.starts_with(key));
        }
        is_within
    });
    lines.map(|line| format!("{line}\n")).collect()
}

/// A step's lines and the comments above it, indented as under `steps`. None unless it begins a line with its dash.
fn step_as_written(step: &ScriptStep) -> Option<String> {
    let lines: Vec<&str> = step.file.text.lines().collect();
    let (above, rest) = lines.split_at(step.file.line(step.span) - 1);
    let depth = indent(rest.first().filter(|line| line.trim_start().starts_with("- "))?);
    let is_comment = |line: &&&str| indent(line) == depth && line.trim_start().starts_with('#');
    let comments = &above[above.len() - above.iter().rev().take_while(is_comment).count()..];
    let own = &rest[..=rest[1..].iter().take_while(|line| indent(line) > depth).count()];
    Some(comments.iter().chain(own).map(|line| format!("  {}\n", &line[depth..])).collect())
}
