//! `.ci/` and the workflows, as far as they can be tried without GitHub.

use std::fs;

use serde_json::Value;

use crate::support::workspace;

fn read(path: &str) -> String {
    fs::read_to_string(workspace().join(path)).unwrap()
}

fn workflow(name: &str) -> Value {
    serde_yaml::from_str(&read(&format!(".github/workflows/{name}.yml"))).unwrap()
}

/// Runs `.ci/run` in an empty folder, with these browsers on `PATH` and stand-ins for the other programs. It stops at
/// `cargo test`, and says what that would be given.
#[cfg(unix)]
fn run_up_to_the_tests(browsers: &[&str], npm: &str) -> crate::support::Ran {
    const STAND_INS: &str = r#"
        dirname() { echo "${1%/*}"; }
        python3() { :; }
        node() { return 1; }
        cargo() { if [ "$1" = test ]; then echo "browser=${CHROMIUM##*/} server=$YAML_LANGUAGE_SERVER"; exit; fi; }"#;
    let folder = crate::support::Folder::new();
    let script = folder.write(".ci/run", read(".ci/run"));
    for browser in browsers {
        std::os::unix::fs::symlink("/bin/sh", folder.path().join(browser)).unwrap();
    }
    let mut shell = std::process::Command::new("/bin/sh");
    shell.arg("-c").arg(format!("{STAND_INS}\nnpm() {{ {npm}; }}\n. \"$0\"")).arg(script);
    shell.env_clear().env("PATH", folder.path()).output().unwrap().into()
}

#[cfg(unix)]
#[test]
fn ci_prefers_chrome_to_chromium() {
    run_up_to_the_tests(&["chromium", "google-chrome"], ":").assert(0, &["browser=google-chrome "]);
    run_up_to_the_tests(&["chromium"], ":").assert(0, &["browser=chromium "]);
}

#[cfg(unix)]
#[test]
fn ci_installs_one_version_of_the_language_server_and_cannot_pass_without_it() {
    let ran = run_up_to_the_tests(&["chromium"], r#"echo "npm $*""#);
    ran.assert(
        0,
        &["npm install", " yaml-language-server@1.", "server=/", "/target/yaml-language-server/node_modules/"],
    );
    run_up_to_the_tests(&["chromium"], "return 7").assert(7, &[]).assert_lacks("browser=");
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn the_glibc_check_refuses_a_program_that_needs_more_than_the_floor() {
    let check = |program: &str, floor: &str| {
        let mut script = std::process::Command::new(workspace().join(".ci/check-glibc"));
        crate::support::Ran::from(script.args([program, floor]).output().unwrap())
    };
    let program = env!("CARGO_BIN_EXE_dune-rules");
    let ran = check(program, "2.100");
    let needed = ran.assert(0, &["needs glibc 2."]).out.split_whitespace().last().unwrap();
    check(program, needed).assert(0, &[]);
    check(program, "2.9").assert(1, &["newer than 2.9"]);
    check("Cargo.toml", "2.100").assert(1, &["names no version of glibc"]);
}

#[test]
fn the_manual_states_the_glibc_floor_that_the_release_checks() {
    let build = &workflow("release")["jobs"]["build"];
    let builds = build["strategy"]["matrix"]["include"].as_array().unwrap();
    let floor = builds.iter().find_map(|build| build["glibc"].as_str()).expect("no build has a floor");
    assert!(build["steps"].to_string().contains(".ci/check-glibc"));
    assert!(read("docs/installing.md").contains(&format!("glibc {floor} or later")));
}
