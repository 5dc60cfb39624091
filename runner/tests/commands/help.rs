//! `--help` and shell completions.

use clap::{CommandFactory, Parser};
use dune_rules::cli::Cli;

use crate::support::Folder;

/// The arguments of an example: up to its description or a redirection, with double quotes holding one together.
fn arguments(example: &str) -> Vec<&str> {
    let call = example.split("  ").next().unwrap().split(['<', '>', '|', ')']).next().unwrap();
    let quoted_or_not = call.split('"').zip([false, true].into_iter().cycle());
    quoted_or_not
        .flat_map(|(part, quoted)| if quoted { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

#[test]
fn every_command_has_examples_that_it_accepts() {
    for command in Cli::command().get_subcommands().filter(|command| !command.is_hide_set()) {
        let ran = Folder::new().run(&[command.get_name(), "--help"]);
        let (_, examples) = ran.assert(0, &["Examples:"]).out.split_once("Examples:").unwrap();
        let examples = examples.lines().skip(1).take_while(|line| !line.is_empty());
        let calls: Vec<&str> = examples.filter_map(|line| Some(&line[line.find("dune-rules ")?..])).collect();
        assert!(!calls.is_empty(), "{}", ran.out);
        for call in calls {
            assert!(Cli::try_parse_from(arguments(call)).is_ok(), "{call}");
        }
    }
}

#[test]
fn each_shell_gets_a_script_with_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        Folder::new().run(&["completions", shell]).assert(0, &["dune-rules", "lint", "update", "storm"]);
    }
    Folder::new().run(&["completions", "dos"]).assert(2, &["bash"]);
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_the_options_of_a_command() {
    let folder = Folder::new();
    let script = folder.write("completions.bash", &folder.run(&["completions", "bash"]).out);
    let tab = r#"source "$0"; COMP_WORDS=(dune-rules lint --f); COMP_CWORD=2; _dune__rules dune-rules --f lint; echo "${COMPREPLY[@]}""#;
    let output = std::process::Command::new("bash").args(["-c", tab]).arg(script).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "--fix\n");
}
