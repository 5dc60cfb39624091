//! Looks for a section's heading on the pages of a book.
//!
//! Only letters are compared, since a PDF's spaces, case and punctuation are the typesetter's.

use std::ops::RangeInclusive;

/// A heading may be broken over this many lines.
const MOST_LINES: usize = 3;

pub(super) struct PageText {
    /// The letters of each line.
    lines: Vec<String>,
    /// The letters on either side of each colon, for `Phase 1: Storm` and `Damage: Any forces…`.
    labels: Vec<String>,
}

/// Where a citation's heading was found in the PDF. Pages are the PDF's, counted from 1.
#[derive(Debug, PartialEq, Eq)]
pub enum HeadingMatch {
    /// The heading stands on the cited page.
    There,
    /// It stands on these other pages.
    Elsewhere(Vec<u16>),
    /// Its words are in the running text of the cited page, and stand as a heading nowhere.
    InText,
    /// It is not on the cited page, and stands as a heading nowhere.
    Missing,
    /// The cited page has no text that can be read, or is not in the file.
    Unreadable,
}

fn letters(text: &str) -> String {
    let mut letters = text.to_lowercase();
    for (ligature, plain) in [('ﬀ', "ff"), ('ﬁ', "fi"), ('ﬂ', "fl"), ('ﬃ', "ffi"), ('ﬄ', "ffl"), ('&', "and")]
    {
        letters = letters.replace(ligature, plain);
    }
    letters.retain(char::is_alphabetic);
    letters
}

/// The ways in which `CHOAM: Inflation (within pp. 7-8)` may be printed: whole, or from its colon on.
fn spellings(section: &str) -> Vec<String> {
    let heading = section.split('(').next().unwrap_or(section);
    let last_part = heading.rsplit_once(':').map(|(_, last)| last);
    [heading].into_iter().chain(last_part).map(letters).filter(|it| !it.is_empty()).collect()
}

impl PageText {
    pub(super) fn of(text: &str) -> Option<PageText> {
        let lines: Vec<String> = text.lines().map(letters).filter(|line| !line.is_empty()).collect();
        let labels = text.lines().filter(|line| line.contains(':')).flat_map(|line| line.split(':')).map(letters);
        (!lines.is_empty()).then(|| PageText { lines, labels: labels.collect() })
    }

    fn has_heading(&self, heading: &String) -> bool {
        let stands_alone = |count| self.lines.windows(count).any(|lines| lines.concat() == *heading);
        self.labels.contains(heading) || (1..=MOST_LINES).any(stands_alone)
    }
}

/// Looks for `section` on the `cited` pages of the PDF. If no page is cited, any match counts as `Elsewhere`.
pub(super) fn find(pages: &[Option<PageText>], section: &str, cited: Option<RangeInclusive<u16>>) -> HeadingMatch {
    let spellings = spellings(section);
    let pages = || (1..=u16::MAX).zip(pages).filter_map(|(number, text)| Some((number, text.as_ref()?)));
    let is_cited = |number: &u16| cited.as_ref().is_some_and(|cited| cited.contains(number));
    let headed = pages().filter(|(_, text)| spellings.iter().any(|heading| text.has_heading(heading)));
    let headed: Vec<u16> = headed.map(|(number, _)| number).collect();
    let texts: Vec<String> = pages().filter(|it| is_cited(&it.0)).map(|(_, text)| text.lines.concat()).collect();
    if headed.iter().any(is_cited) {
        HeadingMatch::There
    } else if cited.is_some_and(|cited| texts.len() < cited.len()) {
        HeadingMatch::Unreadable
    } else if !headed.is_empty() {
        HeadingMatch::Elsewhere(headed)
    } else if texts.iter().any(|text| spellings.iter().any(|heading| text.contains(heading))) {
        HeadingMatch::InText
    } else {
        HeadingMatch::Missing
    }
}
