//! Looks for a section's heading on the pages of a book.
//!
//! Only letters are compared, since a PDF's spaces, case and punctuation are the typesetter's.

use std::{collections::HashSet, iter::successors, ops::RangeInclusive};

use super::{
    columns::{Gap, Line, Rows},
    glyphs::UNKNOWN,
};

/// A heading may be broken over this many lines.
const MOST_LINES: usize = 3;
/// A longer line is no part of a wrapped heading.
const MOST_BYTES: usize = 500;
/// This many unknown glyphs in a row may be a word. Fewer are taken for bullets or icons.
const UNKNOWN_WORD: usize = 4;

#[derive(Default)]
pub(super) struct PageText {
    /// The letters of all that may be a heading.
    headings: HashSet<String>,
    /// The letters of each column.
    running: String,
    has_unknown_words: bool,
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
    /// It was not seen on the cited page, but that has words whose font does not say which letters they are.
    PartlyUnreadable,
}

/// In capitals, which also spells out ligatures.
fn letters(text: &str) -> String {
    // Adobe's fonts have their small capitals at U+F700 plus the small letter.
    let plain = |letter| if matches!(letter, '\u{f761}'..='\u{f77a}') { char::from(letter as u8) } else { letter };
    text.replace('&', "and").chars().map(plain).flat_map(char::to_uppercase).filter(|it| it.is_alphabetic()).collect()
}

/// The ways in which `CHOAM: Inflation (within pp. 7-8)` may be printed: whole, or from its colon on.
fn spellings(section: &str) -> Vec<String> {
    let heading = section.split('(').next().unwrap_or(section);
    let last_part = heading.rsplit_once(':').map(|(_, last)| last);
    [heading].into_iter().chain(last_part).map(letters).filter(|it| !it.is_empty()).collect()
}

/// The indices of the line `first` and of those below it in its column.
fn column(lines: &[Line], first: usize) -> impl Iterator<Item = usize> {
    successors(Some(first), |&index| lines[index].below)
}

/// Whether a line is the end of a paragraph, or words that a doubtful cut took from the middle of one.
/// A small first letter alone does not tell, as small capitals may be stored so.
fn is_running_text(line: &Line, cut: Gap) -> bool {
    line.text.starts_with(char::is_lowercase) && (line.text.ends_with('.') || cut == Gap::Doubtful)
}

impl PageText {
    /// None if the page has no letters.
    pub(super) fn of(rows: &Rows) -> Option<PageText> {
        let mut page = PageText::default();
        // A gap that may or may not be a gutter is read both ways.
        for cut in [Gap::Doubtful, Gap::Gutter] {
            let lines = rows.lines(cut);
            page.add_headings(&lines, cut);
            page.add_running_text(&lines);
            page.has_unknown_words |= lines.iter().any(|line| line.text.contains(&UNKNOWN.repeat(UNKNOWN_WORD)));
        }
        page.running.contains(char::is_alphabetic).then_some(page)
    }

    /// A heading is whole lines, or stands on one side of a colon, as in `Phase 1: Storm` and `Damage: Any forces…`.
    fn add_headings(&mut self, lines: &[Line], cut: Gap) {
        let parts = |line: &Line| line.text.split(':').map(letters).collect::<Vec<_>>();
        let parts: Vec<Vec<String>> = lines.iter().map(parts).collect();
        for first in (0..lines.len()).filter(|&index| !is_running_text(&lines[index], cut)) {
            // The letters so far: since the start of the first line, and since the last colon.
            let (mut whole, mut label) = (String::new(), String::new());
            for index in column(lines, first).take(MOST_LINES) {
                if index != first && lines[index].text.len() > MOST_BYTES {
                    break;
                }
                for (colons, part) in parts[index].iter().enumerate() {
                    if colons > 0 {
                        label.clear();
                    }
                    whole += part;
                    label += part;
                    self.headings.insert(label.clone());
                }
                self.headings.insert(whole.clone());
            }
        }
    }

    fn add_running_text(&mut self, lines: &[Line]) {
        let mut read = vec![false; lines.len()];
        for first in 0..lines.len() {
            let unread = |&index: &usize| !std::mem::replace(&mut read[index], true);
            let column: Vec<usize> = column(lines, first).take_while(unread).collect();
            self.running.extend(column.iter().map(|&index| letters(&lines[index].text)));
            // A column's last sentence may go on in the next one. A heading or a caption does not.
            if (1..=MOST_LINES).contains(&column.len()) {
                self.running.push('\n');
            }
        }
        self.running.push('\n');
    }
}

/// Looks for `section` on the `cited` pages of the PDF. If no page is cited, any match counts as `Elsewhere`.
pub(super) fn find(pages: &[Option<PageText>], section: &str, cited: Option<RangeInclusive<u16>>) -> HeadingMatch {
    let spellings = spellings(section);
    let pages = || (1..=u16::MAX).zip(pages).filter_map(|(number, text)| Some((number, text.as_ref()?)));
    let is_cited = |number: &u16| cited.as_ref().is_some_and(|cited| cited.contains(number));
    let headed = pages().filter(|(_, text)| spellings.iter().any(|heading| text.headings.contains(heading)));
    let headed: Vec<u16> = headed.map(|(number, _)| number).collect();
    let texts: Vec<&PageText> = pages().filter(|it| is_cited(&it.0)).map(|(_, text)| text).collect();
    if headed.iter().any(is_cited) {
        HeadingMatch::There
    } else if cited.is_some_and(|cited| texts.len() < cited.len()) {
        HeadingMatch::Unreadable
    } else if texts.iter().any(|text| text.has_unknown_words) {
        HeadingMatch::PartlyUnreadable
    } else if !headed.is_empty() {
        HeadingMatch::Elsewhere(headed)
    } else if texts.iter().any(|text| spellings.iter().any(|heading| text.running.contains(heading))) {
        HeadingMatch::InText
    } else {
        HeadingMatch::Missing
    }
}
