//! The exit codes.

/// A command's exit code. A command that returns a `Diagnostic` as its error exits with `Invalid`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Passed = 0,
    Failed = 1,
    Invalid = 2,
}
