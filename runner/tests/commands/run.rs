//! What `run` selects and prints.

use std::process::Stdio;

use crate::support::{Folder, Ran, START, passing, run_text};

#[test]
fn a_passing_run_is_quiet_and_ends_with_its_counts() {
    let folder = Folder::new();
    folder.write("scenarios/deep/a.yaml", passing());
    folder.write("scenarios/b.YML", passing());
    folder.write("scenarios/.hidden/c.yaml", "not a scenario");
    let ran = folder.run(&["run"]);
    assert_eq!((ran.code, ran.err.as_str(), ran.out.lines().last()), (0, "", Some("2 passed, 0 failed")));
    assert!(ran.out.lines().all(|line| !line.starts_with("pass") || line.contains("provisional")), "{ran:?}");
    folder.run(&["run", "--verbose"]).assert(0, &["pass scenarios/b.YML", "pass scenarios/deep/a.yaml"]);
}

#[test]
fn a_diff_shows_only_what_differs_and_whose_view_it_is() {
    let expect = "  - until: bidding\n  - expect:\n      public: {turn: 1}\n      guild: {spice: 6, reserves: 15}\n";
    let ran = run_text(format!("{START}{expect}cites: [storm.first-dial]\n"));
    ran.assert(1, &["FAIL a.yaml", "a.yaml:7, step 2", "in the view of guild", "- spice: 6\n", "+ spice: 5\n"]);
    ran.assert(1, &["storm.first-dial  rulebook p7 (inferred)", "0 passed, 1 failed"]);
    ran.assert_lacks("reserves").assert_lacks("public view");
}

#[test]
fn a_refusal_shows_its_rule_the_prompt_and_the_options() {
    let ran = run_text(format!("{START}  - until: storm\n  - guild dial: 21\n  - expect: {{public: {{turn: 1}}}}\n"));
    ran.assert(1, &["a.yaml:5, step 2", "- guild dial: 21", "storm.first-dial  rulebook p7 (inferred)"]);
    ran.assert(1, &["whole number from 0 to 20", "waiting for atreides, guild at `dial`"]);
    ran.assert(1, &["guild could have played:", "guild dial: 0  # from 0 to 20"]);
}

#[test]
fn cases_are_selected_by_name_rule_and_page() {
    let folder = Folder::new();
    folder.write("scenarios/first-storm.yaml", passing() + "cites: [storm.first-dial]\n");
    let branches = "branches: {left: [expect: {public: {turn: 1}}], right: [expect: {public: {turn: 2}}]}\n";
    folder.write("scenarios/other.yaml", passing().replace("A test", "Lasgun meets shield") + branches);
    let run = |arguments: &[&str]| folder.run(&[&["run", "-v"], arguments].concat());

    run(&["--name", "First Storm"]).assert(0, &["first-storm.yaml", "1 passed, 0 failed"]);
    run(&["--name", "left"]).assert(0, &["other.yaml::left", "1 passed, 0 failed"]);
    run(&["--name", "lasgun"]).assert(1, &["FAIL scenarios/other.yaml::right", "1 passed, 1 failed"]);
    for selection in [["--rule", "storm.first-dial"], ["--rule", "storm"], ["--page", "Rulebook p. 7"]] {
        run(&selection).assert(0, &["first-storm.yaml", "1 passed, 0 failed"]);
    }
    run(&["--rule", "storm.first-dialers"]).assert(2, &["nothing to run"]);
    run(&["--page", "rulebook p8"]).assert(2, &["nothing to run"]);
    run(&["--rule", "storm", "--name", "left"]).assert(2, &["nothing to run"]);
    run(&["--rule", "storm.dekc"]).assert(2, &["did you mean `storm.deck`?"]);
    run(&["--page", "rulbook p7"]).assert(2, &["did you mean `rulebook`?"]);
}

#[test]
fn colour_is_for_terminals_and_no_color_turns_it_off() {
    let folder = Folder::new();
    folder.write("a.yaml", passing().replace("spice: 5", "spice: 6"));
    let with = |variables: &[&str]| {
        let mut command = folder.command(&["run", "a.yaml"]);
        Ran::from(command.envs(variables.iter().map(|name| (name, "1"))).output().unwrap())
    };
    with(&[]).assert_lacks("\x1b");
    with(&["CLICOLOR_FORCE"]).assert(1, &["\x1b[31m- spice: ", "\x1b[32m+ spice: "]);
    with(&["CLICOLOR_FORCE", "NO_COLOR"]).assert_lacks("\x1b");
}

#[test]
fn a_files_words_stay_text_on_a_terminal() {
    let folder = Folder::new();
    let branch = "branches: {\"b\\e[2J\": [expect: {public: {turn: 9}}]}\n";
    folder.write("a.yaml", passing().replace("A test", r#""t\e[2J\n9 passed, 0 failed""#) + branch);
    folder.write("b.yaml", "\"k\\e[2J\": 1\n");
    let ran = Ran::from(folder.command(&["run", "."]).env("CLICOLOR_FORCE", "1").output().unwrap());
    ran.assert(2, &[r"t\u{1b}[2J\n9 passed", r"b\u{1b}[2J", r"k\u{1b}[2J"]).assert_lacks("\x1b[2J");
}

#[test]
fn a_closed_pipe_leaves_the_exit_code_alone() {
    let folder = Folder::new();
    folder.write("a.yaml", passing().replace("spice: 5", "spice: 6"));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = Ran::from(folder.command(&["run", "a.yaml"]).stdout(Stdio::from(writer)).output().unwrap());
    assert_eq!((ran.code, ran.err.as_str()), (1, ""));
}

#[test]
fn failures_come_in_the_order_of_the_files() {
    let folder = Folder::new();
    let names: Vec<String> = (0..60).map(|n| format!("scenarios/{n:02}.yaml")).collect();
    names.iter().for_each(|name| drop(folder.write(name, passing().replace("spice: 5", "spice: 6"))));
    let ran = folder.run(&["run"]);
    assert_eq!(ran.out.lines().filter_map(|line| line.strip_prefix("FAIL ")).collect::<Vec<_>>(), names);
}

#[test]
fn help_has_examples() {
    Folder::new().run(&["--help"]).assert(0, &["Examples:"]);
    Folder::new().run(&["run", "--help"]).assert(0, &["--rule battle.traitor", "Exit code"]);
}
