//! A list of the cases that an engine is known to fail.

use std::{
    collections::HashMap,
    ffi::OsString,
    path::{self, Component, Path, PathBuf},
    sync::Arc,
};

use super::outcome::{CaseVerdict, Failure, Fault, FileOutcome};
use crate::input::{
    built_in,
    diagnostic::Diagnostic,
    file::read_text,
    limits,
    text::{Span, TextFile, quoted, unmarked},
    yaml::is_yaml,
};

pub struct ExpectedFailures {
    file: Arc<TextFile>,
    /// The listed failures, keyed by the file name of their scenario.
    entries: HashMap<OsString, Vec<ListedFailure>>,
}

struct ListedFailure {
    span: Span,
    /// The scenario's path as it is listed. It matches any path that ends with it.
    path: PathBuf,
    /// What follows the path in a case's name. If empty, every case of the file is meant.
    suffix: String,
    why: Option<String>,
    was_run: bool,
}

impl ListedFailure {
    /// Parses one line: `NAME` or `FAIL NAME`, as a run prints it, then an optional `# reason`.
    fn parse(line: &str, span: Span) -> ListedFailure {
        let comment = line.match_indices('#').map(|(at, _)| at).find(|&at| line[..at].ends_with(char::is_whitespace));
        let (name, why) = comment.map_or((line, None), |at| (line[..at].trim_end(), Some(line[at + 1..].trim())));
        let name = name.strip_prefix("FAIL ").unwrap_or(name).trim_start();
        let (path, suffix) = name.split_at(name.find("::").unwrap_or(name.len()));
        let path = path.replace('\\', "/").replace(built_in::FOLDER, "scenarios");
        let path = Path::new(&path).components().filter(|part| *part != Component::CurDir).collect();
        ListedFailure { span, path, suffix: suffix.to_owned(), why: why.map(str::to_owned), was_run: false }
    }

    fn names(&self, path: &Path, suffix: &str) -> bool {
        path.ends_with(&self.path)
            && suffix.strip_prefix(&self.suffix).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
    }
}

impl ExpectedFailures {
    /// # Errors
    /// The file is unreadable, or a line of it names no scenario or gives too long a reason.
    pub fn read(path: &Path) -> Result<ExpectedFailures, Diagnostic> {
        let file = read_text(path)?;
        let mut entries = HashMap::<_, Vec<_>>::new();
        for span in file.lines() {
            // A list that is made from a run's output may have its colours.
            let line = anstream::adapter::strip_str(unmarked(file.slice(span))).to_string();
            let line = line.trim();
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            let entry = ListedFailure::parse(line, span);
            let Some(name) = entry.path.file_name().filter(|_| is_yaml(&entry.path)) else {
                return Err(Diagnostic::at(&file, span, format!("{} is not the name of a case", quoted(line)))
                    .help("write one case a line, as a run names it: `scenarios/a.yaml::BRANCH  # why`".to_owned()));
            };
            let reason = entry.why.as_deref().unwrap_or_default();
            if let Some(message) = limits::too_long("the reason", reason, limits::SENTENCE_CHARS) {
                let help = "shorten it, and put the rest on a `#` line of its own".to_owned();
                return Err(Diagnostic::at(&file, span, message).help(help));
            }
            entries.entry(name.to_owned()).or_default().push(entry);
        }
        Ok(ExpectedFailures { file, entries })
    }

    /// Makes a known failure of each listed case that failed, and a failure of each that passed.
    pub fn judge(&mut self, outcome: &mut FileOutcome) {
        let FileOutcome::Played { scenario, cases } = outcome else { return };
        let Some(entries) = scenario.file.path.file_name().and_then(|name| self.entries.get_mut(name)) else { return };
        let path = path::absolute(&scenario.file.path).unwrap_or_else(|_| scenario.file.path.clone());
        for case in cases {
            let suffix = scenario.case_suffix(case.case);
            let naming = entries.iter_mut().filter(|entry| entry.names(&path, &suffix));
            let Some(entry) = naming.fold(None, |_, entry| {
                entry.was_run = true;
                Some(entry)
            }) else {
                continue;
            };
            let place = self.file.place(entry.span);
            case.verdict = match case.verdict.clone() {
                CaseVerdict::Passed => {
                    CaseVerdict::Failed(Arc::new(Failure { step: None, fault: Fault::Listed { place } }))
                }
                CaseVerdict::Failed(failure) => CaseVerdict::KnownFailure {
                    why: entry.why.clone().unwrap_or(format!("listed at {place}")),
                    failure,
                },
                other => other,
            };
        }
    }

    /// The lines that named no case of the run, in order.
    pub fn unused(&self) -> Vec<Diagnostic> {
        let mut spans: Vec<Span> = self.entries.values().flatten().filter(|it| !it.was_run).map(|it| it.span).collect();
        spans.sort_by_key(|span| span.range().start);
        spans.into_iter().map(|span| Diagnostic::at(&self.file, span, "no case of this run has that name")).collect()
    }
}
