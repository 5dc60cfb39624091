//! Puts a scenario's text on disk, so that a write that fails loses nothing.

use std::{
    fs::{self, File, Metadata},
    io::{self, Seek, Write},
    path::Path,
};

use tempfile::NamedTempFile;

use crate::input::{diagnostic::Diagnostic, text::TextFile};

/// Puts `new` in the place of `old` through symbolic links. The file keeps its owner, its permissions and its other
/// names.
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
        let can_stand_in = takes_identity(draft.as_file(), &metadata);
        draft.as_file().set_permissions(metadata.permissions())?;
        draft.as_file().sync_all()?;
        if fs::read(&path)? != old.text.as_bytes() {
            return Err(io::Error::other("it has changed since it was read"));
        }
        if can_stand_in {
            // A rename is one step, so that nobody ever reads half a file.
            draft.persist(&path).map(drop).map_err(|failed| failed.error)
        } else {
            let mut file = File::options().write(true).open(&path)?;
            overwrite(&mut file, &new.text).inspect_err(|_| drop(overwrite(&mut file, &old.text)))
        }
    };
    write().map_err(|cause| Diagnostic::new(format!("cannot rewrite {}: {cause}", old.path.display())))
}

/// Gives the draft the owner and group of the original. False if it cannot have them, or the original has another hard
/// link, which a rename would leave behind.
#[cfg(unix)]
fn takes_identity(draft: &File, original: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    original.nlink() == 1 && fchown(draft, Some(original.uid()), Some(original.gid())).is_ok()
}

/// A new file on Windows has its folder's access rights and its maker as owner, so it never stands in for the original.
#[cfg(not(unix))]
fn takes_identity(_draft: &File, _original: &Metadata) -> bool {
    false
}

/// Writes over the file without emptying it first, so that there is room to put the old text back if the disk is full.
fn overwrite(file: &mut File, text: &str) -> io::Result<()> {
    file.rewind()?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)?;
    file.sync_all()
}

/// Writes `new` in place of `old`, or as a new file if there was none.
///
/// # Errors
/// Those of [`replace`] or [`create`].
pub fn replace_or_create(old: Option<&TextFile>, new: &TextFile) -> Result<(), Diagnostic> {
    match old {
        Some(old) => replace(old, new),
        None => create(&new.path, &new.text),
    }
}

/// Writes a new file, and the folders that lead to it.
///
/// # Errors
/// Something has that path already, or the file cannot be written. No part of it is then left.
pub fn create(path: &Path, text: &str) -> Result<(), Diagnostic> {
    let write = || -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))
    };
    write().map_err(|cause| Diagnostic::new(format!("cannot write {}: {cause}", path.display())))
}
