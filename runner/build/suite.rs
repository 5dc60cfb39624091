//! Generates Rust source for the built-in suite: a slice with the path and text of each scenario file.

use std::{collections::BTreeMap, fs, path::Path};

use crate::Result;

pub fn generate(folder: &Path) -> Result<String> {
    let mut files = BTreeMap::new();
    gather(folder, "", &mut files)?;
    Ok(format!("&{:?}", Vec::from_iter(files)))
}

fn gather(folder: &Path, prefix: &str, files: &mut BTreeMap<String, String>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.starts_with('.') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            gather(&path, &format!("{prefix}{name}/"), files)?;
        } else if name.ends_with(".yaml") || name.ends_with(".yml") {
            let text = fs::read_to_string(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            files.insert(format!("{prefix}{name}"), text);
        }
    }
    Ok(())
}
