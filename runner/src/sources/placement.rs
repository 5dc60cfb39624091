//! Where the sources place a rule, as an owner of the book is asked about it.

use serde_json::json;

use super::{
    model::{Clause, Evidence, Source},
    page::PageRange,
    review::{CheckedReview, Digest, ReviewStatus, Reviewer, words_of},
};

/// A rule on one page of a document, in a range of its pages, or somewhere in it.
#[derive(Debug)]
pub struct Placement<'a> {
    pub clause: &'a Clause,
    pub pages: PageRange,
    /// The sources that place it so, as indices into [`Clause::sources`].
    pub positions: Vec<usize>,
}

impl Clause {
    /// Each place that its citable sources give, but for a range or a whole document within which its page is known.
    pub fn placements(&self) -> Vec<Placement<'_>> {
        let mut all: Vec<Placement> = Vec::new();
        for (position, source) in self.sources.iter().enumerate().filter(|(_, source)| !source.disputed) {
            let pages = PageRange { doc: source.doc.clone(), range: source.range() };
            match all.iter_mut().find(|placement| placement.pages == pages) {
                Some(placement) => placement.positions.push(position),
                None => all.push(Placement { clause: self, pages, positions: vec![position] }),
            }
        }
        let is_narrowed = |pages: &PageRange| {
            self.citable().filter(|source| source.doc == pages.doc).filter_map(|it| it.page).any(|it| pages.has(it))
        };
        all.retain(|placement| placement.page().is_some() || !is_narrowed(&placement.pages));
        all
    }

    /// The digest of a review that finds this rule, as it is now worded, on that page.
    pub fn digest_on(&self, doc: &str, page: Option<u16>) -> Digest {
        Digest::of(json!([doc, page]), json!(words_of(&self.says)))
    }

    /// The reviews of one of its sources.
    pub fn reviews_of(&self, source: &Source) -> Vec<CheckedReview> {
        source.reviews.iter().map(|review| review.checked(&self.digest_on(&source.doc, source.page))).collect()
    }
}

impl<'a> Placement<'a> {
    pub fn sources(&self) -> impl Iterator<Item = &'a Source> {
        self.positions.iter().map(|&position| &self.clause.sources[position])
    }

    /// The page, if a single one is known.
    pub fn page(&self) -> Option<u16> {
        self.sources().find_map(|source| source.page)
    }

    /// The reviews of the sources that are graded `read`, each once.
    pub fn reviews(&self) -> Vec<CheckedReview> {
        let mut reviews: Vec<CheckedReview> = Vec::new();
        for checked in self.read().flat_map(|source| self.clause.reviews_of(source)) {
            if reviews.iter().all(|earlier| earlier.review != checked.review) {
                reviews.push(checked);
            }
        }
        reviews
    }

    /// A grade of `read` that was written by hand has no review that could go stale, and counts as reviewed.
    pub fn status(&self) -> ReviewStatus {
        match self.reviews() {
            reviews if reviews.is_empty() && self.read().next().is_some() => ReviewStatus::Reviewed,
            reviews => ReviewStatus::of(&reviews),
        }
    }

    pub fn is_confirmed_by(&self, reviewer: &Reviewer) -> bool {
        self.reviews().iter().any(|checked| checked.stale.is_none() && checked.review.by.is(reviewer))
    }

    fn read(&self) -> impl Iterator<Item = &'a Source> {
        self.sources().filter(|source| source.evidence == Some(Evidence::Read))
    }
}
