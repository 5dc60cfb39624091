//! A sheet on the terminal.

use super::{Choice, Entry, Sheet};
use crate::report::style::{FAINT, PLACE, STRONG, paint, width, wrapped};

/// Text filled to the width, with its first line at `indent` and the others at `hanging`.
fn filled(text: &str, indent: usize, hanging: usize) -> impl Iterator<Item = String> + use<> {
    let lines = wrapped(text, width() - hanging).into_iter().enumerate();
    lines.map(move |(row, line)| format!("{:1$}{line}", "", if row == 0 { indent } else { hanging }))
}

impl Sheet {
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![paint(STRONG, &self.title)];
        lines.extend(self.preamble.iter().flat_map(|paragraph| filled(paragraph, 0, 0)));
        for topic in &self.topics {
            lines.extend([String::new(), paint(STRONG.underline(), &topic.title)]);
            lines.extend(topic.entries.iter().flat_map(Entry::lines));
        }
        lines
    }
}

impl Entry {
    fn lines(&self) -> Vec<String> {
        let mut lines = vec![String::new(), paint(STRONG, self.id)];
        lines.extend(filled(&self.question, 2, 2));
        lines.extend(filled(&format!("pages: {}", self.pages), 2, 4).map(|line| paint(PLACE, line)));
        lines.extend(self.choices.iter().flat_map(Choice::lines));
        lines
    }
}

impl Choice {
    fn lines(&self) -> Vec<String> {
        let label = self.label.as_ref().map(|label| format!(" ({label})")).unwrap_or_default();
        let mut lines = Vec::from_iter(filled(&format!("> {}{label}: {}", self.ruling.name(), self.says), 2, 4));
        let remarks = [("", &self.authority), ("also played by: ", &self.also_played_by)];
        let remarks = remarks.into_iter().filter_map(|(label, text)| Some(format!("{label}{}", text.as_ref()?)));
        lines.extend(remarks.flat_map(|remark| filled(&remark, 4, 6)).map(|line| paint(FAINT, line)));
        lines.extend(self.shown_by.iter().map(|path| paint(FAINT, format!("    shown by: {path}"))));
        lines
    }
}
