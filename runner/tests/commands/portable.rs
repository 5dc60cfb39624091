//! What must be the same on every system, and is most easily broken on Windows.

use std::path::Path;

use crate::support::{Folder, Ran, passing};

#[test]
fn names_reports_and_pages_have_forward_slashes() {
    let folder = Folder::new();
    folder.write("scenarios/03/a.yaml", passing());
    let named = Path::new("scenarios").join("03");
    let ran = folder.run(&["run", "-v", named.to_str().unwrap(), "--json", "json", "--junit", "junit", "--html", "h"]);
    ran.assert(0, &["pass scenarios/03/a.yaml"]);
    assert!(folder.read("json").contains(r#""file": "scenarios/03/a.yaml""#));
    assert!(folder.read("junit").contains(r#"<testsuite name="scenarios/03/a.yaml""#));
    // The first ten digits of the SHA-256 of that path.
    assert!(folder.path().join("h/cases/a_e0e2ae03ea.html").is_file());
}

#[test]
fn an_engine_may_be_named_with_a_dot_and_a_slash() {
    let folder = Folder::new();
    let scenario = folder.write("a.yaml", passing());
    let mut command = folder.command(&["run", scenario.to_str().unwrap(), "--engine", "./dune-rules serve"]);
    command.current_dir(Path::new(env!("CARGO_BIN_EXE_dune-rules")).parent().unwrap());
    Ran::from(command.output().unwrap()).assert(0, &["engine: dune-rules", "1 passed"]);
}
