//! Tells a file that the command wrote, and may therefore replace, from one that someone has made or edited.

use std::path::Path;

use crate::input::hash::short_hash;

pub const LABEL: &str = "written by dune-rules:";
const DIGITS: usize = 16;

/// A kind of plain text file that the command writes. Each replaces only its own kind.
#[derive(Clone, Copy)]
pub enum Sealed {
    Rulings,
    Transcript,
    Opening,
}

impl Sealed {
    /// The text, which ends a line, with a last line that is a `#` comment and holds its hash.
    pub fn text(self, text: &str) -> String {
        format!("{text}# {LABEL} {}\n", short_hash(&[&[self as u8], text.as_bytes()], DIGITS))
    }

    /// Whether this is a plain file that holds just what [`Sealed::text`] gave.
    pub fn is_at(self, path: &Path) -> bool {
        let is_plain = path.symlink_metadata().is_ok_and(|it| it.is_file());
        let file = is_plain.then(|| std::fs::read_to_string(path).ok()).flatten().unwrap_or_default();
        file.rsplit_once(&format!("# {LABEL}")).is_some_and(|(text, _)| self.text(text) == file)
    }
}
