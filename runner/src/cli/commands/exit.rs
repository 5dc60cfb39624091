//! The exit codes.

/// How a command ends. A command that returns a mistake ends as `Invalid`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Passed = 0,
    Failed = 1,
    Invalid = 2,
}
