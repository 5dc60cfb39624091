//! Enters a review in a scenario.

use std::sync::Arc;

use super::{
    TextEdit,
    entries::{push, set, with_edits},
};
use crate::{
    input::{
        diagnostic::Diagnostic,
        limits,
        text::TextFile,
        yaml::{self, Node},
    },
    scenario::{self, Scenario, items, write},
    sources::{Sources, review::Review},
};

const KEY: &str = "reviews";

/// The scenario's file with this review, in the place of any earlier one by its reviewer.
///
/// # Errors
/// The file cannot be edited without changing something else, or has as many reviews as it may.
pub fn reviewed(scenario: &Scenario, review: &Review, sources: &Sources) -> Result<Arc<TextFile>, Diagnostic> {
    let (file, mut reviews) = (&scenario.file, scenario.reviews.clone());
    review.enter_in(&mut reviews);
    let root = yaml::parse(file)?;
    let place = root.get(KEY).unwrap_or(&root).span;
    if reviews.len() > limits::REVIEWS {
        return Err(Diagnostic::at(file, place, format!("the file has the limit of {} reviews", limits::REVIEWS)));
    }
    let is_sound = |new: &Arc<TextFile>| {
        scenario::parse(new, sources).valid().is_ok_and(|new| {
            new.reviews == reviews && new.notes == scenario.notes && new.digest(sources) == review.digest
        })
    };
    edits(file, &root, &scenario.reviews, review).and_then(|edits| with_edits(file, &root, edits, is_sound)).ok_or_else(
        || {
            Diagnostic::at(file, place, "the review cannot be entered safely in this layout")
                .help(format!("add it to `{KEY}` by hand: {}", written(review)))
        },
    )
}

/// The edits that enter a review under `reviews` in a map, which has the `earlier` ones there.
pub(super) fn edits(file: &TextFile, map: &Node, earlier: &[Review], review: &Review) -> Option<Vec<TextEdit>> {
    let Some(position) = earlier.iter().position(|it| it.by.is(&review.by)) else {
        return Some(vec![push(file, map, KEY, &written(review))?]);
    };
    let entry = items(map.get(KEY)?).get(position)?;
    parts(review).iter().map(|(key, value)| set(file, entry, key, value)).collect()
}

/// A review in flow style.
pub fn written(review: &Review) -> String {
    format!("{{{}}}", parts(review).map(|(key, value)| format!("{key}: {value}")).join(", "))
}

fn parts(Review { by, date, digest }: &Review) -> [(&'static str, String); 3] {
    [("by", write::text(&by.to_string())), ("date", date.to_string()), ("digest", write::text(&digest.to_string()))]
}
