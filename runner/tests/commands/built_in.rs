//! The suite that the command carries.

use crate::support::{Folder, passing};

const OPENING: &str = "@built-in/scenarios/openings/every-hand-is-full.yaml";

#[test]
fn an_empty_folder_runs_the_built_in_suite_and_says_so() {
    Folder::new().run(&["run", "--verbose", "--name", "openings/every-hand-is-full"]).assert(
        0,
        &[
            "no scenarios/ here: using the built-in suite of dune-rules",
            &format!("pass {OPENING}"),
            "2 passed, 0 failed",
        ],
    );
}

#[test]
fn a_scenarios_folder_comes_first_even_if_it_is_empty() {
    let folder = Folder::new();
    folder.write("scenarios/notes.txt", "");
    folder.run(&["run"]).assert(2, &["nothing to run"]).assert_lacks("built-in");
    folder.write("scenarios/a.yaml", passing());
    folder.run(&["run"]).assert(0, &["1 passed, 0 failed"]).assert_lacks("built-in");
}

#[test]
fn a_built_in_file_is_run_by_the_name_that_reports_give_it() {
    Folder::new().run(&["run", OPENING]).assert(0, &["2 passed, 0 failed"]);
    Folder::new().run(&["run", "@built-in/scenarios/no-such.yaml"]).assert(2, &["cannot read"]);
}
