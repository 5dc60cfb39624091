//! The files of a scenario as its page shows them, and where each step stands in them.

use std::sync::Arc;

use crate::{
    input::text::{self, Span, TextFile, joined, printable},
    scenario::{Scenario, ScriptStep},
};

pub struct Files<'a> {
    scenario: &'a Scenario,
    /// Each file that `from` brings. The scenario's own comes after these.
    pub brought: Vec<&'a Arc<TextFile>>,
}

impl<'a> Files<'a> {
    pub fn of(scenario: &'a Scenario) -> Files<'a> {
        let inherited = scenario.inherited.iter().map(|step| &step.file);
        let mut brought: Vec<_> = [&scenario.opening.file].into_iter().chain(inherited).collect();
        brought.dedup_by(|a, b| Arc::ptr_eq(a, b));
        brought.retain(|file| !Arc::ptr_eq(file, &scenario.file));
        Files { scenario, brought }
    }

    /// The number of the file that has a step, or else the start, then its first and its last line there.
    pub fn place_of(&self, step: Option<&ScriptStep>) -> [usize; 3] {
        let (file, [first, last]) = match step {
            Some(step) => (&step.file, lines(&step.file, step.span)),
            None => (&self.scenario.opening.file, start_lines(self.scenario)),
        };
        [self.brought.iter().position(|own| Arc::ptr_eq(own, file)).unwrap_or(self.brought.len()), first, last]
    }
}

pub fn file_name(file: &TextFile) -> String {
    printable(&file.path.file_name().unwrap_or_default().to_string_lossy()).into_owned()
}

/// A file's text as a page shows it, line for line.
pub fn shown(text: &str) -> String {
    joined(text::lines(text::unmarked(text)).map(|(_, line)| printable(&line.replace('\t', " ")).into_owned()), "\n")
}

fn lines(file: &TextFile, span: Span) -> [usize; 2] {
    let first = file.line(span);
    [first, first + text::lines(file.slice(span).trim_end()).skip(1).count()]
}

/// The line of `start`, and the indented lines under it.
fn start_lines(scenario: &Scenario) -> [usize; 2] {
    let file = &scenario.opening.file;
    let first = scenario.opening.keys.first().map_or(1, |&(_, span)| file.line(span));
    [first, first + file.lines().skip(first).take_while(|&line| file.slice(line).starts_with(' ')).count()]
}
