//! The HTML report of the whole suite.

mod picture;
mod timeline;

use std::{fs, path::Path};

use dune_rules::{
    report::{
        Reporter,
        html::{GameStore, Html},
    },
    run::{
        outcome::{FileOutcome, Tally},
        player::{Recording, Settings, play},
        suite::{discover, in_order, play_file},
    },
    scenario::Scenario,
    sources::Sources,
};
use picture::Shown;
use walkdir::WalkDir;

use crate::{
    html::browse,
    support::{Folder, workspace},
};

/// The report must stay within this size until the suite has [`MOST_CASES`], and within its share of it before.
const MOST_BYTES: u64 = 40_000_000;
const MOST_CASES: u64 = 19_000;

/// Writes the report as `run --html` does, less the standing checks. Gives the scenarios in the order of their pages.
fn write_report(folder: &Path, sources: &Sources) -> Vec<Scenario> {
    let store = GameStore::default();
    let mut report = Html::new(folder, None, sources, None, Vec::new(), &store).unwrap();
    let settings =
        || Settings { recording: Recording::Views, keeper: Some(&store), check: None, ..Settings::default() };
    let mut scenarios = Vec::new();
    let files = discover(&[workspace().join("scenarios")]).files;
    in_order(
        &files,
        |path| play_file(path, sources, settings(), |_, _| true),
        |outcome| {
            report.file(&outcome);
            let FileOutcome::Played { scenario, .. } = outcome else { panic!("{outcome:?}") };
            scenarios.push(*scenario);
        },
    );
    report.finish(&Tally::default()).unwrap();
    scenarios
}

#[test]
fn in_chromium_every_picture_of_the_suite_agrees_with_the_engine_and_the_report_is_small() {
    let (folder, sources) = (Folder::new(), Sources::built_in());
    let scenarios = write_report(folder.path(), &sources);
    let files = WalkDir::new(folder.path()).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
    let bytes: u64 = files.map(|file| file.metadata().unwrap().len()).sum();
    let cases = scenarios.iter().map(|scenario| scenario.cases().count() as u64).sum::<u64>();
    assert!(bytes <= MOST_BYTES * cases.min(MOST_CASES) / MOST_CASES, "{bytes} bytes for {cases} cases");

    let page = fs::read_dir(folder.path().join("cases")).unwrap().next().unwrap().unwrap().path();
    let Some(seen) = browse(&page, "", &format!("{{ {} }}", include_str!("pictures.js"))) else { return };
    let [shown]: [Shown; 1] = serde_json::from_value(seen).unwrap();
    assert_eq!((shown.files.len(), &shown.unworded), (scenarios.len(), &Vec::new()));

    let faults_of = |&(scenario, frames): &(&Scenario, &Vec<Vec<_>>)| {
        let outcomes = play(scenario, Settings::with_events(), |_| true).unwrap();
        assert_eq!(outcomes.len(), frames.len());
        let faults = outcomes.iter().zip(frames).filter_map(|(outcome, frames)| {
            let steps = Vec::from_iter(outcome.history.record.iter());
            let fault = timeline::fault(&shown, frames, &scenario.start(outcome.case.game), &steps)?;
            Some(format!("{}: {fault}", scenario.case_name(outcome.case)))
        });
        Vec::from_iter(faults)
    };
    let mut faults = Vec::new();
    in_order(&Vec::from_iter(scenarios.iter().zip(&shown.files)), faults_of, |found| faults.extend(found));
    assert!(faults.is_empty(), "{} cases, such as:\n{}", faults.len(), faults[..faults.len().min(20)].join("\n"));
}
