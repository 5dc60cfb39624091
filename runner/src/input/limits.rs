//! The limits on input that `docs/running.md` states.

/// The size of a file, with every alias written out.
pub const FILE_BYTES: usize = 8 << 20;
/// The size of a JSON report that is read for its scorecard.
pub const REPORT_BYTES: u64 = 256 << 20;
/// Keys and values in a file, which bounds the memory that reading it takes.
pub const VALUES: usize = 2_500_000;
/// Lists and maps inside one another.
pub const NESTING: usize = 64;
/// Links in a chain of `from` or `extends`.
pub const FROM_DEPTH: usize = 32;
/// Cases in a file: its branches times its games.
pub const CASES: usize = 1000;
/// Characters of a title, a branch's name, the reason of a known failure or a Truthtrance's question. Like the next two
/// limits, it bounds what a report repeats for every case.
pub const SENTENCE_CHARS: usize = 1000;
/// Characters of a scenario's notes.
pub const NOTES_CHARS: usize = 10_000;
/// Rules that one `cites`, `refused`, `applies` or `without` names.
pub const NAMED_RULES: usize = 1000;
/// Values that one `reach` names.
pub const POSITION_VALUES: usize = 500;
/// Reviews of one scenario.
pub const REVIEWS: usize = 100;
/// Characters of a reviewer's name.
pub const NAME_CHARS: usize = 100;
/// Mistakes reported for one file.
pub const MISTAKES: usize = 100;
/// Prompts that one step may pass before the game counts as stalled.
pub const PROMPTS_PER_STEP: usize = 100_000;

/// The mistake in a text that has more than `most` characters. `what` names the text, as in "the title".
pub fn too_long(what: &str, text: &str, most: usize) -> Option<String> {
    let length = text.chars().count();
    (length > most).then(|| format!("{what} has {length} characters, more than the limit of {most}"))
}
