//! A file whose lines end in CR alone, or in CR LF, gives what one with LF gives.

use std::fs;

use crate::support::{Folder, passing};

/// Asserts that a command prints the same and leaves the same in `file`, whatever ends the lines of the `inputs`. Gives
/// what it printed, with its exit code.
#[track_caller]
fn same_for_each_line_end(inputs: &[(&str, &str)], arguments: &[&str], file: &str) -> (i32, String) {
    let [lf, others @ ..] = ["\n", "\r", "\r\n"].map(|end| {
        let folder = Folder::new();
        for (name, text) in inputs {
            folder.write(name, text.replace('\n', end));
        }
        let ran = folder.run(arguments);
        let left = fs::read_to_string(folder.path().join(file)).unwrap();
        let is_input = inputs.iter().any(|(name, _)| *name == file);
        let left = if is_input { left.replace(end, "¶") } else { left };
        (ran.code, ran.out + &ran.err, left)
    });
    for other in others {
        assert_eq!(other, lf);
    }
    (lf.0, lf.1)
}

fn failing() -> String {
    passing() + "  - expect:\n      guild:\n        spice: 6\n"
}

#[test]
fn a_list_of_failures() {
    let list = "# Ours\na.yaml # too rich\n\ngone.yaml\n";
    let arguments = ["run", "a.yaml", "--expect-failures", "known.txt"];
    let (code, said) = same_for_each_line_end(&[("a.yaml", &failing()), ("known.txt", list)], &arguments, "known.txt");
    assert!(code == 0 && said.contains("1 known failure") && said.contains("known.txt:4"), "{said}");
}

#[test]
fn line_numbers_and_quoted_lines() {
    for (step, exit) in [("guild done", 1), ("giuld done", 2), ("[", 2)] {
        let text = passing() + &format!("  - {step}\n  - until: battle\n");
        let (code, said) = same_for_each_line_end(&[("a.yaml", &text)], &["run", "a.yaml"], "a.yaml");
        assert!(code == exit && !said.contains("a.yaml:1:"), "{said}");
    }
}

#[test]
fn a_rewritten_file_keeps_its_line_ends() {
    let lists = "        allies:\n          - atreides\n      public:\n        order:\n          - guild # a\n";
    let text = failing() + lists + "cites:\n  - setup.spice\n";
    let (code, said) = same_for_each_line_end(&[("a.yaml", &text)], &["run", "--update", "a.yaml"], "a.yaml");
    assert!(code == 0 && said.contains("updated 3 values"), "{said}");
    let (_, said) = same_for_each_line_end(&[("a.yaml", &text)], &["lint", "--fix", "a.yaml"], "a.yaml");
    assert!(said.contains("fixed a.yaml"), "{said}");
}

#[test]
fn a_page_of_the_html_report() {
    let page = |end: &str| {
        let folder = Folder::new();
        folder.write("a.yaml", failing().replace('\n', end));
        folder.run(&["run", "a.yaml", "--html", "h"]).assert(1, &[]);
        let files = walkdir::WalkDir::new(folder.path().join("h")).sort_by_file_name().into_iter().flatten();
        let mut pages = files.filter_map(|file| fs::read_to_string(file.path()).ok());
        pages.find(|page| page.contains("until: bidding")).unwrap()
    };
    assert!(page("\r") == page("\n"));
}

#[test]
fn lines_that_are_piped_to_the_prompt() {
    let lines = "until: bidding\rexpect: {guild: {spice: 5}}\r";
    Folder::new().pipe(&["play", "--factions", "atreides,guild"], lines).assert(0, &["That holds"]);
}
