//! Puts a scenario's text on disk, so that a write that fails loses nothing.

use std::{fs, io, io::Write, path::Path};

use tempfile::NamedTempFile;

use crate::input::{diagnostic::Diagnostic, text::TextFile};

/// Puts `new` in the place of `old` in one step, through symbolic links and with the same permissions.
///
/// # Errors
/// The file is read-only, has changed since it was read, or cannot be replaced. It is then left as it is.
pub fn replace(old: &TextFile, new: &TextFile) -> Result<(), Diagnostic> {
    let write = || -> io::Result<()> {
        let path = old.path.canonicalize()?;
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() || metadata.permissions().readonly() {
            return Err(io::Error::other(if metadata.is_file() { "it is read-only" } else { "it is not a file" }));
        }
        let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        draft.write_all(new.text.as_bytes())?;
        draft.as_file().set_permissions(metadata.permissions())?;
        draft.as_file().sync_all()?;
        if fs::read(&path)? != old.text.as_bytes() {
            return Err(io::Error::other("it has changed since it was read"));
        }
        draft.persist(&path).map(drop).map_err(|failed| failed.error)
    };
    write().map_err(|cause| Diagnostic::new(format!("cannot rewrite {}: {cause}", old.path.display())))
}

/// Writes a new file, and the folders that lead to it.
///
/// # Errors
/// Something has that path already, or the file cannot be written. No part of it is then left.
pub fn create(path: &Path, text: &str) -> Result<(), Diagnostic> {
    let write = || -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))
    };
    write().map_err(|cause| Diagnostic::new(format!("cannot write {}: {cause}", path.display())))
}
