//! Keeps GitHub Actions from obeying what is printed. It takes a line of a step's output for a workflow command if the
//! line begins with `::` or holds `##[`, and a scenario's title, a file's name or an engine's message can do either.

use std::{
    borrow::Cow,
    env,
    hash::{BuildHasher, RandomState},
    sync::LazyLock,
};

use anstream::adapter::strip_str;

use crate::input::text::joined;

/// Whether this is a step of a GitHub Actions workflow.
pub fn is_running() -> bool {
    static IS_RUNNING: LazyLock<bool> = LazyLock::new(|| env::var_os("GITHUB_ACTIONS").is_some_and(|it| it == "true"));
    *IS_RUNNING
}

/// Text for standard output. If it would be obeyed, it is put between the commands that pause and resume obeying.
pub fn paused(text: &str) -> Cow<'_, str> {
    if !would_be_obeyed(text) {
        return text.into();
    }
    // Text could resume obeying if it could guess this word.
    let word = format!("dune-rules-{:016x}", RandomState::new().hash_one(()));
    format!("::stop-commands::{word}\n{text}\n::{word}::").into()
}

/// Text with a backslash in whatever would be obeyed. This is for standard error, which GitHub reads at a pace of its
/// own, so that no pause is sure to cover it, and for text that a test harness prints.
pub fn escaped(text: &str) -> Cow<'_, str> {
    if !would_be_obeyed(text) {
        return text.into();
    }
    let escape = |line: &str| if begins_as_command(line) { line.replacen(':', r"\:", 1) } else { line.to_owned() };
    joined(strip_str(text).to_string().replace("##[", r"##\[").split('\n').map(escape), "\n").into()
}

fn would_be_obeyed(text: &str) -> bool {
    is_running() && {
        let plain = strip_str(text).to_string();
        plain.contains("##[") || plain.lines().any(begins_as_command)
    }
}

fn begins_as_command(line: &str) -> bool {
    line.trim_start_matches(|c: char| !c.is_ascii_graphic()).starts_with("::")
}
