//! Reads what scenarios and rulings files have in common: `format`, `title`, `notes`, and a link to another file.

use std::path::{Path, PathBuf};

use super::reader::{Fields, Reader};
use crate::input::{
    diagnostic::Diagnostic,
    limits,
    text::{joined, quoted},
    yaml::Node,
};

impl Reader<'_> {
    /// Refuses a file of another format, whose other keys may mean anything.
    pub(super) fn require_format_1(&mut self, root: &Node) -> Option<()> {
        let Some(format) = root.get("format").filter(|node| node.text().map(str::trim) != Some("1")) else {
            return Some(());
        };
        let message = format!("this release reads format 1, not {}", format.described());
        self.refuse(Diagnostic::at(self.file, format.span, message))
    }

    pub(super) fn title(&mut self, fields: &Fields) -> Option<String> {
        self.limited_text(fields.node("title")?, "the title", limits::SENTENCE_CHARS)
    }

    pub(super) fn notes(&mut self, fields: &Fields) -> Option<String> {
        let notes = fields.node("notes").filter(|node| node.text().map(str::trim) != Some("") && !node.is_empty())?;
        self.limited_text(notes, "`notes`", limits::NOTES_CHARS)
    }

    pub(super) fn beside(&self, named: &str) -> PathBuf {
        self.file.path.parent().unwrap_or(Path::new("")).join(named.replace('\\', "/"))
    }

    /// The path of the file that `key` names, unless reading it would go round in a cycle or too deep. `chain` holds the
    /// files that led to this one, and gains this one.
    pub(super) fn follow_link(
        &mut self,
        key: &str,
        link: &Node,
        named: &str,
        chain: &mut Vec<PathBuf>,
    ) -> Option<PathBuf> {
        let path = self.beside(named);
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        chain.push(real(&self.file.path));
        let target = real(&path);
        if let Some(first) = chain.iter().position(|earlier| *earlier == target) {
            let names = chain[first..].iter().chain([&target]).filter_map(|path| path.file_name());
            let cycle = joined(names.map(|name| name.display()), " -> ");
            return self.fail(link.span, format!("`{key}` goes round in a cycle: {cycle}"), None);
        }
        if chain.len() > limits::FROM_DEPTH {
            return self.fail(link.span, format!("`{key}` is deeper than the limit of {}", limits::FROM_DEPTH), None);
        }
        if path.exists() && !path.is_file() {
            return self.fail(link.span, format!("{} is not a file", quoted(named)), None);
        }
        Some(path)
    }
}
