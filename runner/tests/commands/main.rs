//! The commands, tested as whole processes on their output and exit code.

mod support;

mod bad_files;
mod board;
mod built_in;
mod faulty_engines;
mod format_model;
mod help;
mod lint_fix;
mod run;
mod schema;
mod scripts;
mod soak;
mod spellings;
