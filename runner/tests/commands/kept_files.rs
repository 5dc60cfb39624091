//! No command removes or replaces a file that it did not write or is reading, and no lost output goes unreported.

use std::fs;

use crate::{small_suite::storm, support::Folder};

const MINE: &str = "<!doctype html><p>Mine";

fn one_scenario() -> Folder {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", storm("Right", 8));
    folder
}

#[test]
fn a_report_replaces_only_an_earlier_report() {
    let folder = one_scenario();
    for option in ["--json", "--junit"] {
        folder.run(&["run", option, "scenarios/a.yaml"]).assert(2, &["a scenario's name"]);
        folder.run(&["run", option, "scenarios"]).assert(2, &["cannot write scenarios"]).assert_lacks("passed");
        for own in ["{\"name\": \"mine\"}", "<?xml version=\"1.0\"?><pom/>", &format!("{:300}late", "")] {
            folder.write("own", own);
            folder.run(&["run", option, "own"]).assert(2, &["something other than an earlier report"]);
            assert_eq!(folder.read("own"), own);
        }

        folder.run(&["run", option, "report"]).assert(0, &[]);
        let whole = folder.read("report");
        for length in [0, 9, 300, whole.len()] {
            folder.write("report", &whole[..length]);
            folder.run(&["run", option, "report"]).assert(0, &[]);
            assert!(folder.read("report").contains("storm.first-dial"));
        }
    }
    assert_eq!(folder.read("scenarios/a.yaml"), storm("Right", 8));
}

#[test]
fn a_report_never_replaces_what_the_run_reads() {
    let folder = one_scenario();
    for list in ["", "b.yaml  # why\n"] {
        folder.write("list", list);
        folder.run(&["run", "--expect-failures", "list", "--json", "./list"]).assert(2, &["this run reads as list"]);
        assert_eq!(folder.read("list"), list);
    }
    fs::hard_link(folder.path().join("scenarios/a.yaml"), folder.path().join("hard.json")).unwrap();
    folder.run(&["run", "--json", "hard.json"]).assert(2, &["this run reads as scenarios/a.yaml"]);
    assert_eq!(folder.read("scenarios/a.yaml"), storm("Right", 8));
}

#[test]
fn two_outputs_never_share_a_file() {
    let folder = one_scenario();
    for junit in ["r", "./r", "scenarios/../r"] {
        folder.run(&["run", "--json", "r", "--junit", junit]).assert(2, &["the same file"]);
        assert!(!folder.path().join("r").exists());
    }
    folder.run(&["run", "--json", "r"]).assert(0, &[]);
    let earlier = folder.read("r");
    folder.run(&["run", "--json", "r", "--junit", "./r"]).assert(2, &["the same file"]);
    assert_eq!(folder.read("r"), earlier);

    let log = fs::File::create(folder.path().join("log")).unwrap();
    assert_eq!(folder.command(&["run", "--json", "log"]).stdout(log).output().unwrap().status.code(), Some(2));

    folder.run(&["run", "--html", "h", "--json", "h/index.html"]).assert(2, &["index.html is in the way"]);
    assert!(folder.read("h/index.html").starts_with('{'));
    folder
        .run(&["run", "--html", "styled", "--json", "styled/report.css"])
        .assert(2, &["other than an earlier report"]);
    folder.run(&["run", "--html", "new", "--json", "new/run.json"]).assert(0, &[]);
}

#[test]
fn a_refused_call_updates_nothing() {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", storm("Wrong", 9));
    folder.write("h/index.html", MINE);
    folder.run(&["run", "--update", "--html", "h"]).assert(2, &["in the way"]);
    assert_eq!(folder.read("scenarios/a.yaml"), storm("Wrong", 9));
}

#[test]
fn an_html_report_leaves_the_users_own_copied_and_edited_pages() {
    let folder = one_scenario();
    let report = || folder.run(&["run", "--html", "h"]);
    report().assert(0, &[]);
    let page = folder.read("h/rules/storm.shelter.html");
    let kept = [("h/rules/mine.html", MINE), ("h/cases/empty.html", ""), ("h/rules/copy.html", &page)];
    kept.iter().for_each(|(name, text)| drop(folder.write(name, text)));
    report().assert(0, &[]);
    kept.iter().for_each(|(name, text)| assert_eq!(folder.read(name), *text));

    for name in ["h/rules/storm.shelter.html", "h/index.html", "h/report.css"] {
        let edited = folder.read(name) + "/* and mine */";
        folder.write(name, &edited);
        report().assert(2, &["is in the way"]);
        assert_eq!(folder.read(name), edited);
        assert!(folder.path().join("h/index.html").exists());
        folder.write(name, "");
        report().assert(0, &[]);
    }
}

#[test]
fn an_html_report_replaces_one_of_the_first_release() {
    let folder = one_scenario();
    let page = "<!doctype html>\n<a class=\"skip\" href=\"#main\">Skip to the content</a>\n<header><nav>";
    // The second style is what a full disk left.
    for style in ["/* The report of dune-rules. */\n:root {}", ""] {
        folder.write("h/report.css", style);
        folder.write("h/search.js", MINE);
        folder.run(&["run", "--html", "h"]).assert(2, &["search.js is in the way"]);
        assert_eq!(folder.read("h/search.js"), MINE);

        folder.write("h/search.js", "");
        for name in ["h/index.html", "h/rules/storm.shelter.html", "h/rules/copy.html"] {
            folder.write(name, page);
        }
        let stale = folder.write("h/cases/stale_0123456789.html", page);
        folder.run(&["run", "--html", "h"]).assert(0, &[]);
        assert!(!stale.exists() && folder.read("h/rules/copy.html") == page);
        assert!(folder.read("h/rules/storm.shelter.html").contains("Polar Sink"));
    }
}

#[cfg(unix)]
mod unix {
    use std::{
        os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink},
        process::Command,
    };

    use super::*;
    use crate::support::Ran;

    /// Runs the command where no file can grow past so many blocks of 512 bytes, as on a disk that fills.
    fn with_room(blocks: usize, folder: &Folder, arguments: &str) -> Ran {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_dune-rules")]).current_dir(folder.path());
        shell.output().unwrap().into()
    }

    #[test]
    fn a_report_never_follows_a_link_to_a_scenario() {
        let folder = one_scenario();
        folder.write("other/b.yaml", "");
        for (link, target) in [("a", "scenarios/a.yaml"), ("b", "other/b.yaml"), ("c", "scenarios/c.yaml"), ("d", "c")]
        {
            symlink(target, folder.path().join(link)).unwrap();
            folder.run(&["run", "--json", link]).assert(2, &["a link to the scenario"]);
        }
        assert_eq!((folder.read("scenarios/a.yaml"), folder.read("other/b.yaml")), (storm("Right", 8), String::new()));
        assert!(!folder.path().join("scenarios/c.yaml").exists());
        folder.run(&["run", "--json", "/dev/stdout"]).assert(0, &["\"format\": 1"]);

        folder.run(&["run", "--html", "h"]).assert(0, &[]);
        fs::remove_file(folder.path().join("h/games.js")).unwrap();
        symlink("../scenarios/a.yaml", folder.path().join("h/games.js")).unwrap();
        folder.run(&["run", "--html", "h"]).assert(2, &["games.js is in the way"]);
        assert_eq!(folder.read("scenarios/a.yaml"), storm("Right", 8));
    }

    #[test]
    fn a_report_to_a_standard_stream_follows_what_is_there() {
        let folder = one_scenario();
        folder.write("log", "Earlier\n");
        with_room(1000, &folder, "run --json /dev/stdout --junit /dev/stderr >> log 2> junit").assert(0, &[]);
        let (log, junit) = (folder.read("log"), folder.read("junit"));
        assert!(log.starts_with("Earlier\n{") && log.ends_with("1 passed, 0 failed\n"), "{log}");
        assert!(junit.starts_with("<?xml") && junit.ends_with("</testsuites>\n"), "{junit}");
    }

    #[test]
    fn an_html_report_that_met_a_full_disk_is_replaced_by_the_next() {
        // The disk fills at the first file, or at a late one; in a new folder, and then over a whole report.
        for blocks in [0, 100] {
            let folder = one_scenario();
            for _ in 0..2 {
                with_room(blocks, &folder, "run --html h").assert(2, &["cannot write h/"]);
                folder.run(&["run", "--html", "h"]).assert(0, &[]);
            }
        }
    }

    #[test]
    fn a_rewritten_file_keeps_its_owner_its_permissions_and_its_other_names() {
        let folder = Folder::new();
        let wrong = storm("Wrong", 9).replace(": rulebook p7", "");
        let (owned, linked) = (folder.write("scenarios/a.yaml", &wrong), folder.write("scenarios/b.yaml", &wrong));
        fs::hard_link(linked, folder.path().join("other-name")).unwrap();
        fs::set_permissions(&owned, fs::Permissions::from_mode(0o640)).unwrap();
        if nix::unistd::geteuid().is_root() {
            chown(&owned, Some(1234), Some(5678)).unwrap();
        }
        let identity = || owned.metadata().map(|it| (it.uid(), it.gid(), it.mode())).unwrap();
        let before = identity();
        folder.run(&["run", "--update"]).assert(0, &["updated 2 values"]);
        folder.run(&["lint", "--fix"]).assert(0, &["fixed"]);
        assert_eq!(identity(), before);
        assert_eq!(
            [folder.read("scenarios/a.yaml"), folder.read("other-name")],
            [storm("Wrong", 8), storm("Wrong", 8)]
        );
    }

    #[test]
    fn output_that_cannot_be_written_is_an_error() {
        let folder = one_scenario();
        for call in ["run", "lint", "schema", "explain scenarios/a.yaml", "board", "completions bash", "--help", "-V"] {
            with_room(0, &folder, &format!("{call} > out")).assert(2, &["cannot write to standard output"]);
        }
    }
}
