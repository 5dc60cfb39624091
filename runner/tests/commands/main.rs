//! The commands, tested as whole processes on their output and exit code.

mod support;

mod bad_files;
mod soak;
