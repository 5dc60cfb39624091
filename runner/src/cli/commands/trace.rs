//! `dune-rules trace`.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use dune_engine::Rule;

use super::{
    exit::Exit,
    inputs,
    jobs::JobsArgs,
    survey::{settings, survey},
};
use crate::{
    input::{
        built_in,
        diagnostic::Diagnostic,
        text::{counted, joined, printable, quoted},
        yaml::is_yaml,
    },
    report::{
        failure::{headline, rule_lines},
        found::{brief_lines, unsure_line},
        style::{BAD, DOUBTFUL, FAINT, GOOD, PLACE, STRONG, complain, paint, say, wrapped},
    },
    run::{
        bearing,
        coverage::{Coverage, RuleStatus},
        outcome::{CaseOutcome, CaseVerdict, FileOutcome},
        suite::{Suite, play_file},
    },
    scenario::Scenario,
    sources::{Clause, OpenQuestion, Source, Sources},
};

/// Find where a rule is printed, shown and applied, or which rules a scenario rests on
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct TraceArgs {
    /// A rule id or its start, an open question, a page such as "rulebook p8", a question in your own words, or a scenario file
    #[arg(value_name = "QUERY", required = true)]
    query: Vec<String>,
    /// List every rule that answers a question, not only the best five
    #[arg(long)]
    all: bool,
    /// Look for the rules' scenarios here [default: scenarios]
    #[arg(long = "in", value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    jobs: JobsArgs,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules trace storm.shelter      One rule: its pages, open questions, scenarios and engine lines
  dune-rules trace bidding            Every rule under `bidding.`
  dune-rules trace rulebook p8        The rules on a printed page
  dune-rules trace \"who wins a tie?\"  The five rules that best answer a question
  dune-rules trace lasgun --all       Every rule that answers it, best first
  dune-rules trace my-question.yaml   The rules that a scenario cites, and those that it applied

Exit code: 0, or 2 if nothing was found or the file or the call was invalid.";

const WIDTH: usize = 92;

impl TraceArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        self.jobs.apply()?;
        let query = self.query.join(" ");
        let path = Path::new(&query);
        if is_yaml(path) || (path.is_file() && query.contains(std::path::is_separator)) {
            return trace_file(path);
        }
        let suite = inputs::suite(&self.paths)?;
        if let Some((_, diagnostic)) = suite.found.unreadable.first() {
            return Err(diagnostic.clone());
        }
        let found = suite.sources.find(&query)?;
        if found.is_ranked {
            brief_lines(&found, self.all, &suite.sources).into_iter().for_each(say);
            say(paint(FAINT, "`dune-rules trace RULE` gives a rule's open questions, scenarios and engine lines"));
            return Ok(Exit::Passed);
        }
        suite.notice().into_iter().for_each(say);
        let coverage = survey(&suite);
        let mut asked = BTreeSet::new();
        for clause in &found.rules {
            say_rule(clause, &suite, &coverage, &mut asked);
        }
        say(counted(found.rules.len(), "rule"));
        unsure_line(&found, found.rules.len()).into_iter().for_each(say);
        let is_built_in = suite.paths.iter().any(|path| path.starts_with(built_in::FOLDER));
        if !is_built_in && found.rules.iter().any(|it| it.is_enforced() && coverage.citing(it).next().is_none()) {
            let (played, all) = (played(&suite), built_in::FOLDER);
            say(paint(FAINT, format!("played only {played}: add `--in \"{all}\"` to ask the built-in suite")));
        }
        Ok(Exit::Passed)
    }
}

fn played(suite: &Suite) -> String {
    joined(suite.paths.iter().map(|path| quoted(&path.to_string_lossy())), ", ")
}

fn say_section(heading: &str, lines: impl IntoIterator<Item = String>) {
    let mut lines = lines.into_iter().peekable();
    if lines.peek().is_some() {
        say(format!("  {heading}"));
        lines.for_each(|line| say(format!("    {line}")));
    }
}

/// Prints the full entry for one rule. `asked` holds the open questions already printed in full, which are not
/// repeated.
fn say_rule<'a>(clause: &'a Clause, suite: &'a Suite, coverage: &Coverage, asked: &mut BTreeSet<&'a str>) {
    let status = coverage.status(clause).words();
    say(format!("{}  ({}, {status})", paint(STRONG, printable(&clause.id)), clause.applies.words()));
    wrapped(&clause.says, WIDTH + 4).iter().for_each(|line| say(format!("  {line}")));
    say_section("also called:", clause.also.iter().map(|id| printable(id).into_owned()));
    say_section("sources:", clause.sources.iter().map(source_line));
    let reviews_of = |source| clause.reviews_of(source).into_iter().map(move |review| format!("{source} {review}"));
    say_section("reviews:", clause.citable().flat_map(reviews_of).map(|line| printable(&line).into_owned()));
    for question in suite.sources.questions_on(clause) {
        let heading = format!("{} {}", paint(DOUBTFUL, "open question:"), printable(&question.id));
        let is_new = asked.insert(&question.id);
        say_section(&heading, if is_new { question_lines(question) } else { vec!["as above".into()] });
    }
    if !clause.is_enforced() {
        say_section("not enforceable:", wrapped(clause.why.as_deref().unwrap_or("no reason is given"), WIDTH));
    }
    say_section("needs the expansion:", clause.needs.iter().map(|doc| printable(doc).into_owned()));
    say_section("scenarios:", scenario_lines(clause, suite, coverage));
    let lines = clause.id.parse().map(Rule::source_lines).unwrap_or_default();
    say_section("engine:", lines.iter().map(|(file, line)| paint(PLACE, format!("engine/{file}:{line}"))));
    say("");
}

fn source_line(source: &Source) -> String {
    let section = source.section.as_ref().map(|section| format!("  \"{}\"", printable(section)));
    let via = source.via.as_ref().map(|via| paint(FAINT, format!("  via {}", printable(via))));
    [paint(PLACE, printable(&source.to_string()))].into_iter().chain(section).chain(via).collect()
}

fn question_lines(question: &OpenQuestion) -> Vec<String> {
    let mut lines = wrapped(&question.question, WIDTH);
    for option in &question.options {
        let default = question.default_in(option).map(|games| format!(" (our provisional default in {games})"));
        let words =
            wrapped(&format!("{}{}: {}", option.name, default.unwrap_or_default(), option.marked_words()), WIDTH - 2);
        lines
            .extend(words.iter().enumerate().map(|(row, line)| format!("{} {line}", if row == 0 { '-' } else { ' ' })));
    }
    lines
}

fn scenario_lines(clause: &Clause, suite: &Suite, coverage: &Coverage) -> Vec<String> {
    let mut lines = Vec::new();
    for (file, status) in coverage.citing(clause) {
        let mark = if status == RuleStatus::Shown { String::new() } else { format!("  ({})", status.words()) };
        lines.push(paint(PLACE, printable(&file.path.to_string_lossy())) + &paint(BAD, mark));
        lines.extend(wrapped(&file.title, WIDTH - 2).iter().map(|line| format!("  {line}")));
    }
    if lines.is_empty() {
        lines.push(format!("none in {} cites it", played(suite)));
    }
    if let Some(first) = coverage.in_passing(clause).next() {
        let files = counted(coverage.in_passing(clause).len(), "file");
        let first = first.path.to_string_lossy();
        lines.push(paint(FAINT, format!("applied in passing in {files}, such as {}", printable(&first))));
    }
    lines
}

fn trace_file(path: &Path) -> Result<Exit, Diagnostic> {
    let sources = inputs::sources_beside(path)?;
    match play_file(path, &sources, settings(), |_, _| true) {
        FileOutcome::Played { scenario, cases } => {
            say_scenario(&scenario, &cases, &sources);
            Ok(Exit::Passed)
        }
        FileOutcome::Invalid { diagnostics, .. } => {
            diagnostics.iter().for_each(complain);
            Ok(Exit::Invalid)
        }
    }
}

fn say_scenario(scenario: &Scenario, cases: &[CaseOutcome], sources: &Sources) {
    say(paint(STRONG, printable(&scenario.title)));
    let verdicts = cases.iter().map(|outcome| {
        let verdict = match &outcome.verdict {
            CaseVerdict::Passed => paint(GOOD, "passed"),
            CaseVerdict::Failed(failure) => paint(BAD, format!("failed: {}", headline(&failure.fault))),
            CaseVerdict::KnownFailure { why, .. } => paint(DOUBTFUL, format!("known failure: {}", printable(why))),
            CaseVerdict::Differs { .. } => paint(DOUBTFUL, "differs"),
            CaseVerdict::Skipped(lack) => paint(DOUBTFUL, format!("skipped: {}", printable(lack))),
        };
        format!("{}  {verdict}", scenario.case_name(outcome.case))
    });
    say_section("cases:", verdicts);

    let mut applied: BTreeSet<Rule> = cases.iter().flat_map(|case| &case.history.applied).copied().collect();
    let traced = scenario.cites.iter().filter(|cite| !cite.rule.is_untraced());
    let (mut borne_out, unapplied): (Vec<_>, Vec<_>) =
        traced.partition(|cite| cite.rule.rule().is_some_and(|rule| applied.contains(&rule)));
    applied.retain(|&rule| !scenario.cites.iter().any(|cite| cite.rule.rule() == Some(rule)));
    let decorative = bearing::decorative(scenario, cases.iter().map(|case| &case.history));
    borne_out.retain(|cite| !decorative.iter().any(|other| other.rule == cite.rule));
    say_section("cited and applied:", borne_out.iter().flat_map(|cite| rule_lines(&cite.rule.0, sources)));
    say_section(
        "cited, but nothing checked depends on it:",
        decorative.iter().flat_map(|cite| rule_lines(&cite.rule.0, sources)),
    );
    say_section("cited, but not applied:", unapplied.iter().flat_map(|cite| rule_lines(&cite.rule.0, sources)));
    let untraced = scenario.untraced_rules().into_iter().flat_map(|id| rule_lines(&id.0, sources));
    say_section("untraced, since the engine does not name it:", untraced);
    let names_and_pages = applied.iter().flat_map(|rule| rule_lines(rule.id(), sources).into_iter().take(1));
    say_section("applied in passing:", names_and_pages);

    let questions: BTreeSet<_> = cases.iter().flat_map(|case| &case.provisional).collect();
    say_section("provisional, resting on:", wrapped(&joined(questions, ", "), WIDTH));
}
