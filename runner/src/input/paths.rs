//! How paths are spelt, and when two are one file.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

/// The same path with `/` between its folders, which Windows takes too. So a case has one name, and one page in
/// the report, on every system.
pub fn with_slashes(path: PathBuf) -> PathBuf {
    // Windows takes no `/` in a path with the prefix `\\?\`.
    match path.to_str().filter(|text| MAIN_SEPARATOR != '/' && !text.starts_with(r"\\?\")) {
        Some(text) => text.replace(MAIN_SEPARATOR, "/").into(),
        None => path,
    }
}

/// Whether two paths lead to one file on disk, by any spelling or link.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // Opening a pipe to compare it could block.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// The relative path by which a file at `path` names `target`.
pub fn way_to(target: &Path, path: &Path) -> Option<String> {
    let folder: PathBuf = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
    let target = target.canonicalize().ok()?;
    let (ups, rest) = folder.ancestors().enumerate().find_map(|(up, it)| Some((up, target.strip_prefix(it).ok()?)))?;
    Some("../".repeat(ups) + &with_slashes(rest.into()).to_string_lossy())
}
