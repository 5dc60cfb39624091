//! What is reviewed, stale and unreviewed, for `coverage` and the HTML report.

use super::style::{DOUBTFUL, FAINT, STRONG, paint};
use crate::{
    input::text::{joined, printable},
    run::coverage::{Coverage, PlayedFile},
    sources::{Clause, Placement, Sources, review::ReviewStatus},
};

/// The entries of one list that the terminal shows, unless all are asked for.
const FEW: usize = 5;

/// The scenarios of a run and the pages of all rules, by how they stand.
pub struct ReviewLists<'a> {
    files: [Vec<&'a PlayedFile>; ReviewStatus::ALL.len()],
    /// In the order of the documents and their pages. A rule with no page or range in a document has no entry for it.
    placements: [Vec<Placement<'a>>; ReviewStatus::ALL.len()],
}

impl<'a> ReviewLists<'a> {
    pub fn new(coverage: &'a Coverage, sources: &'a Sources) -> Self {
        let mut lists = ReviewLists { files: Default::default(), placements: Default::default() };
        coverage.files().iter().for_each(|file| lists.files[ReviewStatus::of(&file.reviews) as usize].push(file));
        let mut paged: Vec<Placement> =
            sources.clauses().flat_map(Clause::placements).filter(|it| it.pages.range.is_some()).collect();
        paged.sort_by_key(|it| (sources.documents().iter().position(|doc| doc.id == it.pages.doc), it.pages.range));
        paged.into_iter().for_each(|placement| lists.placements[placement.status() as usize].push(placement));
        lists
    }

    pub fn files(&self, status: ReviewStatus) -> &[&'a PlayedFile] {
        &self.files[status as usize]
    }

    pub fn placements(&self, status: ReviewStatus) -> &[Placement<'a>] {
        &self.placements[status as usize]
    }

    /// `3 reviewed, 1 stale, 20 unreviewed`, of the scenarios.
    pub fn file_counts(&self) -> String {
        counts(|status| self.files(status).len())
    }

    /// The same, of the pages of rules.
    pub fn placement_counts(&self) -> String {
        counts(|status| self.placements(status).len())
    }

    /// The two lists of one standing, in colour. Each is cut short unless `all`.
    pub fn lines(&self, status: ReviewStatus, all: bool) -> Vec<String> {
        let files = self.files(status).iter().map(|it| (it.path.display().to_string(), joined(&it.reviews, "; ")));
        let pages = self.placements(status).iter();
        let pages = pages.map(|it| (format!("{}  {}", it.pages, it.clause.id), joined(it.reviews(), "; ")));
        [list("Scenarios", status, files, all), list("Pages of rules", status, pages, all)].concat()
    }
}

fn counts(count: impl Fn(ReviewStatus) -> usize) -> String {
    joined(ReviewStatus::ALL.map(|status| format!("{} {}", count(status), status.word())), ", ")
}

/// Each entry is a name and its reviews.
fn list(
    things: &str,
    status: ReviewStatus,
    entries: impl ExactSizeIterator<Item = (String, String)>,
    all: bool,
) -> Vec<String> {
    let count = entries.len();
    if count == 0 {
        return Vec::new();
    }
    let shown = if all { count } else { count.min(FEW) };
    let style = if status == ReviewStatus::Stale { DOUBTFUL } else { FAINT };
    let mut lines = vec![paint(STRONG, format!("{things} that are {}: {count}", status.word()))];
    for (name, reviews) in entries.take(shown) {
        let reviews = if reviews.is_empty() { reviews } else { paint(style, format!("  {reviews}")) };
        lines.push(format!("  {}{reviews}", printable(&name)));
    }
    if shown < count {
        lines.push(paint(FAINT, format!("  and {} more, which `--reviews` lists", count - shown)));
    }
    lines.push(String::new());
    lines
}
