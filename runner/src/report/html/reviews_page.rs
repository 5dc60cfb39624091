//! The page that lists what is stale, reviewed and unreviewed.

use askama::Template;

use super::address;
use crate::{input::text::printable, report::reviews::ReviewLists, sources::review::ReviewStatus};

/// What needs attention comes first.
const ORDER: [ReviewStatus; 3] = [ReviewStatus::Stale, ReviewStatus::Reviewed, ReviewStatus::Unreviewed];

/// The page holds this many of the unreviewed scenarios, and its script takes the rest from the search's entries.
const MOST_UNREVIEWED: usize = 100;
const SCRIPT: &str = include_str!("reviews.js");

#[derive(Template)]
#[template(path = "reviews.html")]
pub struct ReviewsPage<'a> {
    pub lists: &'a ReviewLists<'a>,
}

impl ReviewsPage<'_> {
    /// How many scenarios with this standing are left to the script.
    fn left_out(&self, status: ReviewStatus) -> usize {
        let most = if status == ReviewStatus::Unreviewed { MOST_UNREVIEWED } else { usize::MAX };
        self.lists.files(status).len().saturating_sub(most)
    }
}
