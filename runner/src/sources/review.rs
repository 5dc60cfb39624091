//! The record of an approval, of a scenario or of a rule's page: who gave it, when, and a digest of what they saw.
//!
//! Digests are stored in people's files, so how one is made must never change.

use std::{fmt, str::FromStr, time::SystemTime};

use chrono::{DateTime, NaiveDate, Utc};
use serde::Deserialize;
use serde_json::Value;

use crate::input::{
    hash::short_hash,
    limits,
    text::{joined, printable, quoted},
};

const SUBJECT_DIGITS: usize = 16;
const WORDING_DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Review {
    pub by: Reviewer,
    pub date: Day,
    pub digest: Digest,
}

/// A person's name: one line, with a letter or a digit in it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Reviewer(String);

/// A day, written `2025-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Day(NaiveDate);

/// What was approved, as two hashes with a hyphen between them.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Digest {
    /// Of the scenario's meaning, or of the page.
    subject: String,
    /// Of the words of the rules concerned.
    wording: String,
}

/// Why a review no longer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Staleness {
    Changed,
    Reworded,
}

/// How a scenario, or a rule's page, stands with its reviewers. The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReviewStatus {
    /// A review of it holds.
    Reviewed,
    /// It has reviews, and none of them holds.
    Stale,
    Unreviewed,
}

/// A review, held against what it is of as that is now.
#[derive(Clone, Debug)]
pub struct CheckedReview {
    pub review: Review,
    pub stale: Option<Staleness>,
}

impl Review {
    /// A review that is given today, in UTC.
    pub fn today(by: Reviewer, digest: Digest) -> Review {
        Review { by, date: Day(DateTime::<Utc>::from(SystemTime::now()).date_naive()), digest }
    }

    pub fn checked(&self, now: &Digest) -> CheckedReview {
        let changed = (self.digest.subject != now.subject).then_some(Staleness::Changed);
        let reworded = (self.digest.wording != now.wording).then_some(Staleness::Reworded);
        CheckedReview { review: self.clone(), stale: changed.or(reworded) }
    }

    /// Puts it in the place of its reviewer's earlier review, or else last.
    pub fn enter_in(&self, reviews: &mut Vec<Review>) {
        match reviews.iter_mut().find(|earlier| earlier.by.is(&self.by)) {
            Some(earlier) => *earlier = self.clone(),
            None => reviews.push(self.clone()),
        }
    }
}

impl Reviewer {
    /// Whether the two are one person: case does not count.
    pub fn is(&self, other: &Reviewer) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
}

impl Digest {
    pub fn of(subject: Value, wording: Value) -> Digest {
        let hash = |mut value: Value, digits| {
            value.sort_all_objects();
            short_hash(&[value.to_string().as_bytes()], digits)
        };
        Digest { subject: hash(subject, SUBJECT_DIGITS), wording: hash(wording, WORDING_DIGITS) }
    }
}

/// Text as a digest takes it: its words, however they are spaced or broken into lines.
pub fn words_of(text: &str) -> String {
    joined(text.split_whitespace(), " ")
}

impl ReviewStatus {
    pub const ALL: [ReviewStatus; 3] = [ReviewStatus::Reviewed, ReviewStatus::Stale, ReviewStatus::Unreviewed];

    pub fn of(reviews: &[CheckedReview]) -> ReviewStatus {
        reviews.iter().map(CheckedReview::status).min().unwrap_or(ReviewStatus::Unreviewed)
    }

    pub fn word(self) -> &'static str {
        match self {
            ReviewStatus::Reviewed => "reviewed",
            ReviewStatus::Stale => "stale",
            ReviewStatus::Unreviewed => "unreviewed",
        }
    }
}

impl CheckedReview {
    pub fn status(&self) -> ReviewStatus {
        if self.stale.is_some() { ReviewStatus::Stale } else { ReviewStatus::Reviewed }
    }
}

impl TryFrom<String> for Reviewer {
    type Error = String;

    fn try_from(name: String) -> Result<Reviewer, String> {
        let name = name.trim();
        if let Some(message) = limits::too_long("the reviewer's name", name, limits::NAME_CHARS) {
            Err(message)
        } else if !name.contains(char::is_alphanumeric) {
            Err("a reviewer's name needs a letter or a digit".into())
        } else if printable(name) != name {
            Err(format!("a reviewer's name is one line without control characters, not {}", quoted(name)))
        } else {
            Ok(Reviewer(words_of(name)))
        }
    }
}

impl FromStr for Reviewer {
    type Err = String;

    fn from_str(name: &str) -> Result<Reviewer, String> {
        name.to_owned().try_into()
    }
}

impl TryFrom<String> for Day {
    type Error = String;

    fn try_from(text: String) -> Result<Day, String> {
        let day = text.parse::<NaiveDate>().ok().filter(|day| day.to_string() == text);
        day.map(Day).ok_or_else(|| format!("{} is not a date such as `2025-01-31`", quoted(&text)))
    }
}

impl TryFrom<String> for Digest {
    type Error = String;

    fn try_from(text: String) -> Result<Digest, String> {
        let is_hash = |part: &str, digits| part.len() == digits && part.bytes().all(|it| it.is_ascii_hexdigit());
        match text.to_lowercase().split_once('-') {
            Some((subject, wording)) if is_hash(subject, SUBJECT_DIGITS) && is_hash(wording, WORDING_DIGITS) => {
                Ok(Digest { subject: subject.into(), wording: wording.into() })
            }
            _ => Err(format!("{} is not a digest that `dune-rules review` writes", quoted(&text))),
        }
    }
}

impl fmt::Display for Reviewer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.subject, self.wording)
    }
}

/// `by NAME on 2025-01-31`, and why it is stale if it is.
impl fmt::Display for CheckedReview {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "by {} on {}", self.review.by, self.review.date)?;
        f.write_str(match self.stale {
            None => "",
            Some(Staleness::Changed) => " (stale: it has changed since)",
            Some(Staleness::Reworded) => " (stale: a rule has been reworded since)",
        })
    }
}
