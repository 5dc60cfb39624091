//! Files that people wrote, places in them, and their words made safe to show.

use std::{
    borrow::Cow,
    fmt::Display,
    ops::Range,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use super::paths::with_slashes;

/// The characters of which a line break is made. As in YAML, it is LF, CR LF or CR alone.
pub const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Advice for a value that is written as a comparison.
pub const ONLY_EQUALITY: &str = "the format has no \"not\", \"more than\" or \"less than\": write the exact value";

/// The bytes of a file whose characters are counted together.
const BLOCK: usize = 256;

/// A range of bytes in a [`TextFile`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(range: Range<usize>) -> Span {
        let narrow = |offset| u32::try_from(offset).unwrap_or(u32::MAX);
        Span { start: narrow(range.start), end: narrow(range.end.max(range.start)) }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: self.end.max(last.end) }
    }
}

/// The text of a file exactly as it was saved, with the path by which the user knows it.
#[derive(Debug)]
pub struct TextFile {
    pub path: PathBuf,
    pub text: String,
    line_starts: OnceLock<Vec<usize>>,
    /// The number of characters before each [`BLOCK`], so that a column is found without reading all of a long line.
    characters: OnceLock<Vec<usize>>,
}

impl TextFile {
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>) -> Arc<TextFile> {
        Arc::new(TextFile {
            path: with_slashes(path.into()),
            text: text.into(),
            line_starts: OnceLock::new(),
            characters: OnceLock::new(),
        })
    }

    pub fn slice(&self, span: Span) -> &str {
        self.text.get(span.range()).unwrap_or_default()
    }

    fn line_starts(&self) -> &[usize] {
        let after_last_break = (self.text.is_empty() || self.text.ends_with(LINE_ENDS)).then_some(self.text.len());
        self.line_starts.get_or_init(|| lines(&self.text).map(|(start, _)| start).chain(after_last_break).collect())
    }

    /// Each line, without its line break.
    pub fn lines(&self) -> impl Iterator<Item = Span> {
        lines(&self.text).map(|(start, line)| Span::new(start..start + line.len()))
    }

    /// The line break to use in new text: the one that ends the first line.
    pub fn line_break(&self) -> &'static str {
        let rest = &self.text[self.line_around(Span::default()).range().end..];
        ["\r\n", "\r"].into_iter().find(|end| rest.starts_with(end)).unwrap_or("\n")
    }

    /// The line on which `span` starts, counted from 1.
    pub fn line(&self, span: Span) -> usize {
        self.line_starts().partition_point(|&start| start <= span.range().start)
    }

    /// The whole line on which `span` starts, without its line break.
    pub fn line_around(&self, span: Span) -> Span {
        let (starts, number) = (self.line_starts(), self.line(span));
        let (start, next) = (starts[number - 1], starts.get(number).copied().unwrap_or(self.text.len()));
        Span::new(start..start + self.text[start..next].trim_end_matches(LINE_ENDS).len())
    }

    /// The character of its line at which `span` starts, counted from 1.
    pub fn column(&self, span: Span) -> usize {
        let line = self.line_around(span).range();
        let start = line.end - unmarked(&self.text[line]).len();
        self.characters_before(span.range().start).saturating_sub(self.characters_before(start)) + 1
    }

    fn characters_before(&self, offset: usize) -> usize {
        let count = |bytes: Range<usize>| bytes.filter(|&at| self.text.is_char_boundary(at)).count();
        let before_blocks = self.characters.get_or_init(|| {
            let blocks = (0..=self.text.len()).step_by(BLOCK);
            blocks.scan(0, |sum, start| Some(std::mem::replace(sum, *sum + count(start..start + BLOCK)))).collect()
        });
        let offset = offset.min(self.text.len());
        before_blocks[offset / BLOCK] + count(offset / BLOCK * BLOCK..offset)
    }

    /// `path:line`, safe to show.
    pub fn place(&self, span: Span) -> String {
        format!("{}:{}", printable(&self.path.to_string_lossy()), self.line(span))
    }
}

/// Each line of a user's text, without its line break, after the offset at which it starts.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (next, text.get(next..).filter(|rest| !rest.is_empty())?);
        let (line, after) = rest.split_at(rest.find(LINE_ENDS).unwrap_or(rest.len()));
        next += line.len() + if after.starts_with("\r\n") { 2 } else { 1 };
        Some((start, line))
    })
}

/// `text` without a byte order mark.
pub fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// `text` on one line, with the characters that a terminal would obey written as escapes.
pub fn printable(text: &str) -> Cow<'_, str> {
    let obeyed = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(obeyed) {
        return Cow::Borrowed(text);
    }
    text.chars().map(|c| if obeyed(c) { c.escape_default().collect() } else { String::from(c) }).collect()
}

/// The words of `text`, made [`printable`], with one space between them.
pub fn on_one_line(text: &str) -> String {
    joined(text.split_whitespace().map(printable), " ")
}

/// A user's word in backticks, cut short if it is long.
pub fn quoted(word: &str) -> String {
    match word.char_indices().nth(80) {
        Some((end, _)) => format!("`{}…`", printable(&word[..end])),
        None => format!("`{}`", printable(word)),
    }
}

/// The items with `separator` between them.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The count with its noun in the singular or plural: `1 case`, `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Whether a word is negated or compared, as in `!= none`, `-karama`, `✗ guild` or `spice >`.
fn is_comparison(word: &str) -> bool {
    let word = word.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')).unwrap_or(word);
    // Outside ASCII there are too many signs to list, so there it is the other characters that are listed.
    let is_sign = |c: char| match c.is_ascii() {
        true => "!~^-".contains(c),
        false => !c.is_whitespace() && !"“”„‘’‚«»‹›「」（）\u{200b}\u{2060}\u{feff}".contains(c),
    };
    word.contains(['<', '>', '≤', '≥', '≠', '¬'])
        || ["!=", "/=", "~="].iter().any(|sign| word.contains(sign))
        || word.chars().take_while(|c| !c.is_alphanumeric()).any(is_sign)
}

/// Whether two spellings name one thing: case, spaces and punctuation do not count, but a sign such as `≠` does.
pub fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    const LONGEST_NAME: usize = 200;
    one.len().max(other.len()) <= LONGEST_NAME
        && letters(one).eq(letters(other))
        && (one == other || !(is_comparison(one) || is_comparison(other)))
}

/// Advice for an unknown word: the nearest valid one, or all of them if they are few and none is near. YAML reads
/// `forces:3` as one word, so for a valid word followed by a colon the advice is to add the space.
pub fn suggestion<'a>(word: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<String> {
    if is_comparison(word) || word.starts_with("not ") {
        return Some(ONLY_EQUALITY.into());
    }
    let valid: Vec<&str> = valid.into_iter().collect();
    if let Some((key, value)) = word.split_once(':')
        && value.starts_with(|c: char| !c.is_whitespace())
        && valid.iter().any(|id| same_name(id, key))
    {
        return Some(format!("put a space after the colon: {}", quoted(&format!("{key}: {value}"))));
    }
    let word = word.chars().take(80).collect::<String>().to_lowercase().replace([' ', '_'], "-");
    let likeness = |candidate: &str| {
        let part = word.len() > 2 && candidate.contains(&word);
        strsim::normalized_damerau_levenshtein(&word, candidate) + if part { 0.5 } else { 0.0 }
    };
    let (score, nearest) = valid.iter().rev().map(|&id| (likeness(id), id)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(match valid.len() {
        _ if score >= 0.5 => format!("did you mean `{nearest}`?"),
        ..=16 => format!("use one of: {}", valid.join(", ")),
        _ => format!("the nearest is `{nearest}`"),
    })
}
