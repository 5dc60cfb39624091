//! Finds the scenario files under the paths that a user names.

use std::{
    collections::HashSet,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use crate::{
    input::{built_in, diagnostic::Diagnostic, paths::with_slashes, yaml::is_yaml},
    sources::is_sources_folder,
};

/// The files to run, and the paths that could not be searched.
#[derive(Debug, Default)]
pub struct DiscoveredFiles {
    pub files: Vec<PathBuf>,
    pub unreadable: Vec<(PathBuf, Diagnostic)>,
}

/// Each named file, and the YAML files in each named folder in order of name. A file that is reached twice counts once.
pub fn discover(paths: &[impl AsRef<Path>]) -> DiscoveredFiles {
    let mut found = DiscoveredFiles::default();
    let mut seen = HashSet::new();
    for root in paths.iter().map(AsRef::as_ref) {
        let built_in = built_in::files_under(root);
        if !built_in.is_empty() {
            found.files.extend(built_in.into_iter().filter(|path| seen.insert(path.clone())));
            continue;
        }
        let first_visit = |entry: &DirEntry| {
            is_wanted(entry) && seen.insert(entry.path().canonicalize().unwrap_or_else(|_| entry.path().to_owned()))
        };
        for entry in WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter().filter_entry(first_visit) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => found.files.push(with_slashes(entry.into_path())),
                Err(error) => {
                    // An error without an I/O cause is a link back to a folder above, which is being searched already.
                    let (path, Some(cause)) = (error.path().unwrap_or(root), error.io_error()) else { continue };
                    if error.depth() == 0 || is_yaml(path) || cause.kind() == ErrorKind::PermissionDenied {
                        let path = with_slashes(path.to_owned());
                        found.unreadable.push((path.clone(), Diagnostic::unreadable(&path, cause)));
                    }
                }
            }
        }
    }
    found
}

fn is_wanted(entry: &DirEntry) -> bool {
    if entry.depth() == 0 {
        true
    } else if entry.file_type().is_dir() {
        !entry.file_name().as_encoded_bytes().starts_with(b".") && !is_sources_folder(entry.path())
    } else {
        entry.file_type().is_file() && is_yaml(entry.path())
    }
}
