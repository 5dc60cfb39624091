//! What GitHub Actions makes of the output.

use std::fs::File;

use crate::{
    small_suite::{AWKWARD, add_topic, enforcing, mixed, storm},
    support::{Folder, Ran},
};

fn in_workflow(folder: &Folder, arguments: &[&str], input: &str) -> Ran {
    let mut command = folder.command(arguments);
    command.env("GITHUB_ACTIONS", "true").env("GITHUB_WORKSPACE", folder.path());
    command.stdin(File::open(folder.write(".input", input)).unwrap()).output().unwrap().into()
}

/// The lines that GitHub would obey, the pauses left out. A pause covers standard output alone, since GitHub reads the
/// two streams apart.
fn obeyed(ran: &Ran) -> Vec<&str> {
    let is_command = |line: &&str| line.trim_start().starts_with("::") || line.contains("##[");
    let (mut commands, mut resume) = (Vec::new(), None);
    for line in ran.out.lines().filter(is_command) {
        match (&resume, line.strip_prefix("::stop-commands::")) {
            (Some(word), _) if line == word => resume = None,
            (Some(_), _) => {}
            (None, Some(word)) => resume = Some(format!("::{word}::")),
            (None, None) => commands.push(line),
        }
    }
    assert_eq!(resume, None, "the pause never ends:\n{}", ran.out);
    commands.into_iter().chain(ran.err.lines().filter(is_command)).collect()
}

#[test]
fn each_failure_is_annotated_on_its_line() {
    let folder = mixed();
    folder.run(&["run"]).assert_lacks("::error file").assert_lacks("::stop-commands::");

    let mut command = folder.command(&["run", "."]);
    command.current_dir(folder.path().join("scenarios"));
    let ran = Ran::from(command.env("GITHUB_ACTIONS", "true").env("GITHUB_WORKSPACE", folder.path()).output().unwrap());
    let [failed, invalid] = obeyed(&ran)[..] else { panic!("{ran:?}") };
    assert!(failed.starts_with("::error file=scenarios/b%2C c.yaml,line=8,title="), "{failed}");
    assert!(failed.contains("100%25") && failed.contains("storm.first-dial  rulebook p7 (inferred)"), "{failed}");
    assert!(invalid.starts_with("::error file=scenarios/e.yaml,line=7,"), "{invalid}");
    assert!(ran.out.contains(AWKWARD) && ran.out.ends_with("1 passed, 1 failed\n"));
}

#[test]
fn no_command_lets_a_users_text_be_obeyed() {
    let folder = enforcing(&["storm.first-dial"]);
    let rule = "says: '::warning::PLANTED ##[error]PLANTED', applies: both, sources: [{doc: rulebook}]";
    add_topic(&folder, &format!("  - {{id: house.rule, {rule}}}\n"));
    let commented = storm("::error::PLANTED", 9).replace("}}\n", "}}  # ##[error]PLANTED\n");
    folder.write("scenarios/a.yaml", commented.replace("steps:", "notes: |\n  ::error::PLANTED\nsteps:"));
    folder.write("scenarios/##[error]PLANTED.yaml", storm("Misspelt", 8).replace("guild dial", "guild dail"));
    folder.write("list.txt", "::error::PLANTED\n##[error]PLANTED\n");
    for call in [
        &["run"][..],
        &["run", "--expect-failures", "list.txt"],
        &["run", "--engine", "echo ::error::PLANTED 1>&2"],
        &["run", "--##[error]PLANTED"],
        &["explain", "scenarios/a.yaml"],
        &["lint"],
        &["trace", "scenarios/a.yaml"],
        &["trace", "storm.first-dial"],
        &["trace", "house.rule"],
        &["coverage"],
        &["schema"],
        &["run", "--update"],
        &["play", "scenarios/a.yaml"],
    ] {
        let ran = in_workflow(&folder, call, "title ##[error]PLANTED\n");
        assert!(ran.out.contains("PLANTED") || ran.err.contains("PLANTED"), "{call:?} shows none of it: {ran:?}");
        let is_annotation = |line: &&str| call[0] == "run" && line.starts_with("::error file=scenarios/");
        assert_eq!(obeyed(&ran).into_iter().find(|line| !is_annotation(line)), None, "{call:?}");
    }
    let schema = |ran: Ran| serde_json::from_str::<serde_json::Value>(&ran.out).unwrap();
    assert!(schema(in_workflow(&folder, &["schema"], "")).to_string().contains("##[error]PLANTED"));
}

#[test]
fn annotations_are_no_more_and_no_longer_than_github_keeps() {
    let failing = |count: usize| {
        let folder = Folder::new();
        (0..count).for_each(|number| drop(folder.write(&format!("scenarios/{number}.yaml"), storm("Wrong", 9))));
        in_workflow(&folder, &["run"], "")
    };
    let (ten, many) = (failing(10), failing(25));
    assert_eq!(obeyed(&ten).iter().filter(|line| line.starts_with("::error file=")).count(), 10);
    assert!(matches!(obeyed(&many)[..], [_, _, _, _, _, _, _, _, _, last] if last.contains("::16 more errors")));

    // The three titles move the cut through each byte of an escape.
    for padding in ["", "x", "xx"] {
        let folder = Folder::new();
        let name = format!("scenarios/{}a.yaml", "%".repeat(100));
        folder.write(&name, storm(&format!("{padding}{}", "𝄞".repeat(990)), 9));
        let ran = in_workflow(&folder, &["run"], "");
        let [command] = obeyed(&ran)[..] else { panic!("{ran:?}") };
        let (_, message) = command.split_once("a.yaml::").unwrap();
        assert!(message.len() <= 4096 && message.ends_with("the log has the rest"), "{message}");
        assert!(message.split('%').skip(1).all(|rest| rest.starts_with("25") || rest.starts_with("0A")), "{message}");
    }
}

#[test]
fn a_case_with_no_file_in_the_checkout_is_annotated_without_one() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    let name = "fremen-left-in-the-storm-are-not-hit-again.yaml";
    folder.write("list.txt", name);
    let built_in = format!("@built-in/scenarios/03-storm/{name}");
    let outside = elsewhere.write("a.yaml", storm("Wrong", 9));
    let ran = in_workflow(&folder, &["run", &built_in, outside.to_str().unwrap(), "--expect-failures", "list.txt"], "");
    let commands = obeyed(&ran);
    assert!(commands[0].starts_with("::error title=@built-in/scenarios/03-storm/"), "{ran:?}");
    assert!(commands.len() > 1 && commands.iter().all(|line| line.starts_with("::error title=")), "{ran:?}");
}
