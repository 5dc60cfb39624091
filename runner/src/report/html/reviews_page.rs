//! The page that lists what is stale, reviewed and unreviewed.

use askama::Template;

use super::address;
use crate::{input::text::printable, report::reviews::ReviewLists, sources::review::ReviewStatus};

/// What needs attention comes first.
const ORDER: [ReviewStatus; 3] = [ReviewStatus::Stale, ReviewStatus::Reviewed, ReviewStatus::Unreviewed];

#[derive(Template)]
#[template(path = "reviews.html")]
pub struct ReviewsPage<'a> {
    pub lists: &'a ReviewLists<'a>,
}
