//! The commands, tested as whole processes on their output and exit code.

mod small_suite;
mod support;

mod bad_files;
mod board;
mod built_in;
mod coverage;
mod decorative;
mod docs;
mod edited_sources;
mod editor;
#[cfg(unix)]
mod engine_processes;
mod explain;
mod faulty_engines;
mod fight_between;
mod format_model;
mod github;
#[cfg(unix)]
mod growth;
#[cfg(unix)]
mod habits;
mod headlines;
mod hearers;
mod help;
mod html;
mod html_board;
mod html_pages;
mod html_story;
mod html_suite;
mod init;
mod kept_files;
mod line_ends;
mod lint;
mod lint_fix;
mod misreads;
mod missed_windows;
mod other_engines;
mod own_rules;
mod pages;
mod play;
mod portable;
mod prompt_names;
mod reach;
mod reference;
mod reports;
mod reviews;
mod rulings;
mod run;
mod schema;
mod scripts;
mod search;
mod sent_actions;
mod sentences;
mod serve;
mod soak;
mod spellings;
mod text_limits;
mod trace;
mod typing_slips;
mod update;
mod verify_pages;
mod workflows;
