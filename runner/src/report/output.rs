//! A report's file. It is created before the run, so that a bad path is reported at once and an interrupted run does
//! not leave an old report in place.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use crate::input::{diagnostic::Diagnostic, yaml::is_yaml};

pub struct ReportFile {
    path: PathBuf,
    file: BufWriter<File>,
}

pub fn unwritable(path: &Path, cause: &io::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot write {}: {cause}", path.display()))
}

impl ReportFile {
    /// Creates the file and its folders.
    ///
    /// # Errors
    /// It cannot be written, or is named like a scenario, as in `run --json my.yaml`.
    pub fn create(path: &Path) -> Result<ReportFile, Diagnostic> {
        if is_yaml(path) {
            return Err(Diagnostic::new(format!("a report is not written to {}, a scenario's name", path.display()))
                .help("the option takes the report's own file, as in `--json report.json`".to_owned()));
        }
        let file = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create(path));
        Ok(ReportFile { path: path.to_owned(), file: BufWriter::new(file.map_err(|cause| unwritable(path, &cause))?) })
    }

    /// # Errors
    /// The write failed.
    pub fn write(&mut self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Diagnostic> {
        content(&mut self.file).and_then(|()| self.file.flush()).map_err(|cause| unwritable(&self.path, &cause))
    }
}
