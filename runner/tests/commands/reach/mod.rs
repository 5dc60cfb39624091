//! `reach`: the ways that it finds, what it says when there is none, and the files that it reads and writes.

mod files;
mod ix_tleilaxu;
mod no_way;
mod prompt;
mod support;
mod ways;
