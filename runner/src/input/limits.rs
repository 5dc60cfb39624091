//! The limits on input that `docs/running.md` states.

/// The size of a file, with every alias written out.
pub const FILE_BYTES: usize = 8 << 20;
/// Keys and values in a file, which bounds the memory that reading it takes.
pub const VALUES: usize = 2_500_000;
/// Lists and maps inside one another.
pub const NESTING: usize = 64;
/// Links in a chain of `from`.
pub const FROM_DEPTH: usize = 32;
/// Cases in a file: its branches times its games.
pub const CASES: usize = 1000;
/// Mistakes reported for one file.
pub const MISTAKES: usize = 100;
/// Prompts that one step may pass before the game counts as stalled.
pub const PROMPTS_PER_STEP: usize = 100_000;
