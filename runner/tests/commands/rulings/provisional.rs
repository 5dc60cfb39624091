//! A case is provisional on a question only if another option would change its verdict.

use super::examples::{ON_A_CIRCLE, club};
use crate::support::{Folder, run_text};

#[test]
fn a_question_that_the_game_meets_marks_only_a_case_that_it_would_change() {
    let marked = run_text(ON_A_CIRCLE);
    assert_eq!(marked.out, "provisional: 1 pass rests on storm-on-player-circle\n1 passed, 0 failed\n");
    let unmarked = run_text(ON_A_CIRCLE.replace("order: [guild, atreides]", "storm: 2"));
    assert_eq!(unmarked.out, "1 passed, 0 failed\n");
}

#[test]
fn a_question_on_which_the_scenario_rules_marks_nothing() {
    let ruled = ON_A_CIRCLE.replace("guild]}", "guild], rulings: {storm-on-player-circle: counts-as-passed}}");
    assert_eq!(run_text(ruled).out, "1 passed, 0 failed\n");
}

#[test]
fn each_branch_has_its_own_marks_though_the_question_arose_before_they_part() {
    let branches = "branches:\n  storm: [expect: {public: {storm: 2}}]\n  order:\n    - expect:";
    let folder = Folder::new();
    folder.write("a.yaml", ON_A_CIRCLE.replace("  - expect:", branches));
    let ran = folder.run(&["run", "--verbose", "a.yaml"]);
    ran.assert(0, &["a.yaml::storm\n", "a.yaml::order  provisional: storm-on-player-circle\n"]);
}

#[test]
fn applies_and_without_go_by_the_engines_note() {
    let unmarked = ON_A_CIRCLE.replace("order: [guild, atreides]", "storm: 2");
    let beside = |key| unmarked.replace("dial: 0\n", &format!("dial: 0\n    {key}: [storm-on-player-circle]\n"));
    run_text(beside("applies")).assert(0, &[]);
    run_text(beside("without")).assert(1, &["storm-on-player-circle"]);
}

#[test]
fn a_clean_run_counts_its_marks_in_one_line_and_verbose_names_them() {
    let folder = club();
    assert_eq!(folder.run(&["run"]).out.lines().count(), 2);
    folder.run(&["run", "--verbose"]).assert(0, &["  bribes-in-basic (1)\n", "  storm-on-player-circle (1)\n"]);
}
