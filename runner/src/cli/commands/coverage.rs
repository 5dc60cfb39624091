//! `dune-rules coverage`.

use std::path::PathBuf;

use super::{exit::Exit, inputs, jobs::JobsArgs, survey::survey};
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{counted, joined, printable},
    },
    report::{
        failure::rule_lines,
        reviews::ReviewLists,
        style::{BAD, DOUBTFUL, FAINT, GOOD, STRONG, complain, paint, say, wrapped},
    },
    run::coverage::{Coverage, Grade, RuleStatus, by_page},
    sources::{Clause, Sources, review::ReviewStatus},
};

/// Count the rules that the scenarios show, by topic and by printed page, and what is reviewed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CoverageArgs {
    /// Scenario files, or folders to search for them [default: scenarios]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Leave out the tables, and fail if an enforceable rule is not shown or sources/ is inconsistent
    #[arg(long)]
    check: bool,
    /// List every scenario and page that is reviewed, stale or unreviewed, and not only the first few
    #[arg(long)]
    reviews: bool,
    #[command(flatten)]
    jobs: JobsArgs,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules coverage             Show the tables, and every rule that is not shown
  dune-rules coverage --check     Stop a change that leaves a rule without a passing scenario
  dune-rules coverage --reviews   List all that is reviewed, stale and unreviewed

Exit code: 0, or 1 if --check failed, or 2 if a file or the call was invalid or nothing was found.";

impl CoverageArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        self.jobs.apply()?;
        let suite = inputs::suite(&self.paths)?;
        if suite.found.files.is_empty() {
            let paths = joined(suite.paths.iter().map(|path| path.display()), ", ");
            let empty = Diagnostic::new(format!("nothing to count: no .yaml or .yml file in {paths}"));
            return Err(suite.found.unreadable.first().map_or(empty, |(_, diagnostic)| diagnostic.clone()));
        }
        suite.notice().into_iter().for_each(say);
        let (sources, coverage) = (&suite.sources, survey(&suite));
        let inconsistencies = sources.audit();
        inconsistencies.iter().for_each(complain);

        if !self.check {
            say_tables(sources, &coverage);
        }
        for status in RuleStatus::ALL.into_iter().filter(|&status| status != RuleStatus::Shown) {
            let lists_all = !self.check || status == RuleStatus::Untraced;
            let listed = |it: &&Clause| coverage.status(it) == status && (lists_all || coverage.is_gap(it));
            say_rules(status, &sources.clauses().filter(listed).collect::<Vec<_>>(), sources, &coverage);
        }
        let reviews = ReviewLists::new(&coverage, sources);
        let is_listed = |status: &ReviewStatus| self.reviews || !self.check || *status == ReviewStatus::Stale;
        ReviewStatus::ALL.into_iter().filter(is_listed).flat_map(|it| reviews.lines(it, self.reviews)).for_each(say);
        say(format!("scenarios: {}", reviews.file_counts()));
        say(format!("pages of rules: {}", reviews.placement_counts()));

        let gaps = sources.clauses().filter(|clause| coverage.is_gap(clause)).count();
        say_totals(sources, &coverage, gaps, inconsistencies.len());

        // Inconsistent sources come first, since they can be what makes a file invalid.
        Ok(if self.check && !inconsistencies.is_empty() {
            Exit::Failed
        } else if coverage.tally.invalid_files > 0 {
            Exit::Invalid
        } else if self.check && gaps > 0 {
            Exit::Failed
        } else {
            Exit::Passed
        })
    }
}

fn say_tables(sources: &Sources, coverage: &Coverage) {
    let all = coverage.count(sources.clauses());
    // Only a suite with rules of its own has a column for the untraced ones.
    let has_column = |status: &RuleStatus| *status != RuleStatus::Untraced || all[*status as usize] > 0;
    let columns: Vec<RuleStatus> = RuleStatus::ALL.into_iter().filter(has_column).collect();
    let headings: Vec<String> = columns.iter().map(|status| status.words().to_owned()).collect();
    let cells = |counts: [usize; RuleStatus::ALL.len()]| columns.iter().map(|&it| counts[it as usize]).collect();
    let topics = sources.topics().map(|(_, topic)| (topic.title.clone(), cells(coverage.count(&topic.rules))));
    say_table("Rules by topic", &headings, topics.chain([("all topics".to_owned(), cells(all))]).collect());

    let pages = by_page(sources).into_iter().map(|(page, clauses)| {
        let name = if page.number.is_some() { page.to_string() } else { format!("{page} (no page)") };
        (name, cells(coverage.count(clauses)))
    });
    say_table("Rules by page", &headings, pages.collect());

    let graded =
        |grades: Vec<Grade>| Grade::ALL.map(|grade| grades.iter().filter(|&&own| own == grade).count()).to_vec();
    let documents = sources.documents().iter().map(|document| {
        let cited = sources.clauses().flat_map(|clause| &clause.sources).filter(|source| source.doc == document.id);
        (document.id.clone(), graded(cited.map(Grade::of).collect()))
    });
    let best = ("each rule's best".to_owned(), graded(sources.clauses().map(Grade::best).collect()));
    say_table("Citations by grade", &Grade::ALL.map(Grade::words), documents.chain([best]).collect());
}

/// Prints a table of counts with a total for each row. A column heading of two words is split over two lines, so that
/// the table fits a terminal.
fn say_table(title: &str, headings: &[String], rows: Vec<(String, Vec<usize>)>) {
    let names = rows.iter().map(|(name, _)| printable(name).chars().count());
    let width = names.chain([title.len()]).max().unwrap_or_default();
    let headings: Vec<_> = headings.iter().map(|heading| heading.split_once(' ').unwrap_or(("", heading))).collect();
    let line = |name: &str, total: &str, cells: Vec<String>| {
        let widths = headings.iter().map(|(upper, lower)| upper.len().max(lower.len()));
        let cells = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}"));
        format!("{name:width$}  {total:>5}  {}", joined(cells, "  ")).trim_end().to_owned()
    };
    say(paint(STRONG, line("", "", headings.iter().map(|&(upper, _)| upper.into()).collect())));
    say(paint(STRONG, line(title, "total", headings.iter().map(|&(_, lower)| lower.into()).collect())));
    for (name, counts) in rows {
        let cells = counts.iter().map(|&count| if count == 0 { "-".into() } else { count.to_string() }).collect();
        say(line(&printable(&name), &counts.iter().sum::<usize>().to_string(), cells));
    }
    say("");
}

fn say_rules(status: RuleStatus, clauses: &[&Clause], sources: &Sources, coverage: &Coverage) {
    if clauses.is_empty() {
        return;
    }
    let heading = match status {
        RuleStatus::Shown => "Shown",
        RuleStatus::Untraced => "Untraced, since the engine does not name it",
        RuleStatus::InPassing => "Only applied in passing",
        RuleStatus::KnownFailure => "Cited by a known failure",
        RuleStatus::Failing => "Cited by a scenario that fails",
        RuleStatus::NeverApplied => "Never applied",
        RuleStatus::NotEnforceable => "Not enforceable",
        RuleStatus::OtherExpansion => "Needing another expansion",
    };
    say(paint(STRONG, format!("{heading}: {}", counted(clauses.len(), "rule"))));
    for clause in clauses {
        rule_lines(&clause.id, sources).iter().for_each(|line| say(format!("  {line}")));
        let citing = coverage.citing(clause).filter(|&(_, own)| own == status);
        let notes: Vec<String> = match status {
            RuleStatus::NotEnforceable => {
                wrapped(&format!("why: {}", clause.why.as_deref().unwrap_or("not given")), 94)
            }
            RuleStatus::OtherExpansion => clause.needs.iter().map(|doc| format!("needs {doc}")).collect(),
            RuleStatus::NeverApplied if clause.is_untraced() => {
                vec!["the engine does not name it, so it needs a case that cites it".into()]
            }
            RuleStatus::InPassing => {
                let decorative = citing.map(|(file, _)| {
                    format!("cited by {}, which checks nothing that depends on it", file.path.display())
                });
                decorative
                    .chain(
                        coverage.in_passing(clause).take(1).map(|file| format!("applied in {}", file.path.display())),
                    )
                    .collect()
            }
            _ => citing.map(|(file, _)| format!("cited by {}", file.path.display())).collect(),
        };
        notes.iter().for_each(|note| say(format!("    {}", paint(FAINT, printable(note)))));
    }
    say("");
}

fn say_totals(sources: &Sources, coverage: &Coverage, gaps: usize, inconsistencies: usize) {
    let tally = coverage.tally;
    say(format!(
        "{}: {} passed, {} failed, {}; {} provisional",
        counted(tally.passed + tally.failed + tally.known_failures, "case"),
        tally.passed,
        tally.failed,
        counted(tally.known_failures, "known failure"),
        coverage.provisional
    ));
    if tally.invalid_files > 0 {
        say(paint(BAD, format!("{} left out", counted(tally.invalid_files, "invalid file"))));
    }
    if inconsistencies > 0 {
        say(paint(BAD, format!("sources/ is inconsistent: {}", counted(inconsistencies, "mistake"))));
    }
    if let untraced @ 1.. = coverage.count(sources.clauses())[RuleStatus::Untraced as usize] {
        say(paint(DOUBTFUL, format!("{} cited, and counted apart", counted(untraced, "untraced rule"))));
    }
    let enforceable = sources.clauses().filter(|clause| coverage.status(clause).is_enforceable()).count();
    let style = if gaps == 0 { GOOD } else { BAD };
    say(paint(style.bold(), format!("{} of {enforceable} enforceable rules shown", enforceable - gaps)));
}
