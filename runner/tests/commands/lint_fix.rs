//! `lint --fix`, on citations in every layout.

use std::fs;

use crate::support::Folder;

const REST: &str =
    "start: {game: basic, factions: [atreides, guild]}\nsteps:\n  - until: bidding\n  - expect: {guild: {spice: 5}}\n";

#[track_caller]
fn assert_fixes(before: &str, after: &str) {
    let saved_as: [fn(&str) -> String; 2] = [
        |cites| format!("title: Tuek’s  # “kept”\n{cites}\n{REST}"),
        |cites| format!("\u{feff}---\ntitle: A test\n{REST}{cites}").replace('\n', "\r\n"),
    ];
    for saved in saved_as {
        let folder = Folder::new();
        let path = folder.write("a.yaml", saved(before));
        let ran = folder.run(&["lint", "--fix", "a.yaml"]);
        assert_eq!(fs::read_to_string(&path).unwrap(), saved(after), "{ran:?}");
        assert_eq!(ran.out.contains("fixed a.yaml"), before != after, "{ran:?}");
        folder.run(&["lint", "--fix", "a.yaml"]).assert_lacks("fixed");
    }
}

#[test]
fn a_page_is_filled_in_however_the_citation_is_written() {
    for (before, after) in [
        ("cites:\n  - setup.spice   # why\n  # more\n", "cites:\n  - setup.spice: rulebook p6   # why\n  # more\n"),
        ("cites:\n- setup.spice\n- 'storm.order'", "cites:\n- setup.spice: rulebook p6\n- 'storm.order': rulebook p7"),
        ("cites: [setup.spice, \"storm.order\"]", "cites: [setup.spice: rulebook p6, \"storm.order\": rulebook p7]"),
        ("cites: setup.spice # one", "cites: [setup.spice: rulebook p6] # one"),
        ("cites:\n  - setup.spice:  # empty", "cites:\n  - setup.spice: rulebook p6  # empty"),
        ("cites:\n  setup.spice: ~\n  storm.order:", "cites:\n  setup.spice: rulebook p6\n  storm.order: rulebook p7"),
        ("cites: {setup.spice, storm.order: }", "cites: {setup.spice: rulebook p6, storm.order: rulebook p7 }"),
        ("cites:\n- setup.spice", "cites:\n- setup.spice: rulebook p6"),
        ("cites:\n-   setup.spice: # a", "cites:\n-   setup.spice: rulebook p6 # a"),
        ("cites:\n  -\n    setup.spice", "cites:\n  -\n    setup.spice: rulebook p6"),
        ("cites:\n  setup.spice", "cites:\n  [setup.spice: rulebook p6]"),
        ("cites:\n  ? setup.spice", "cites:\n  setup.spice: rulebook p6"),
        ("cites:\n- ? setup.spice\n  : null", "cites:\n- setup.spice: rulebook p6"),
        ("cites:\n- >- # a\n  setup.spice", "cites:\n- setup.spice: rulebook p6  # a"),
        ("cites: [\n  setup.spice, # a\n]", "cites: [\n  setup.spice: rulebook p6, # a\n]"),
        ("Cites:\n  - setup.spice: Rulebook", "Cites:\n  - setup.spice: rulebook p6"),
    ] {
        assert_fixes(before, after);
    }
}

#[test]
fn a_stale_page_is_corrected_and_a_sound_one_is_left() {
    for (before, after) in [
        ("cites:\n  - setup.spice: \"rulebook p9\" # x", "cites:\n  - setup.spice: rulebook p6 # x"),
        ("cites: [{storm.first-dial: revised-2.3 p9}]", "cites: [{storm.first-dial: revised-2.3 p4}]"),
        ("cites:\n- setup.spice: | # a\n    rulebook p9\n# b", "cites:\n- setup.spice: rulebook p6  # a\n# b"),
        (
            "cites: [setup.spice: rulebook, p. 9, storm.order]",
            "cites: [setup.spice: rulebook p6, storm.order: rulebook p7]",
        ),
        ("cites:\n- setup.spice: pp. 8-9", "cites:\n- setup.spice: rulebook p6"),
        ("cites:\n  - setup.spice: Rulebook, p. 6", "cites:\n  - setup.spice: Rulebook, p. 6"),
    ] {
        assert_fixes(before, after);
    }
}

/// `sources/` places this rule somewhere in two pages, so neither may be cited.
#[test]
fn no_page_is_invented() {
    assert_fixes("cites:\n  - storm.polar-sink", "cites:\n  - storm.polar-sink");
    assert_fixes("cites:\n  - storm.polar-sink: rulebook p9 # x", "cites:\n  - storm.polar-sink # x");
    assert_fixes("cites:\n- storm.polar-sink: # a\n    rulebook p9", "cites:\n- storm.polar-sink  # a");
    assert_fixes("cites:\n  storm.polar-sink: rulebook p9", "cites:\n  storm.polar-sink: ~");
}

#[test]
fn a_page_that_an_alias_shares_is_left_and_still_reported() {
    let shared = "cites:\n  - setup.spice: &page rulebook p7\n  - storm.order: *page\n  - setup.forces";
    assert_fixes(shared, &format!("{shared}: rulebook p6"));
    let folder = Folder::new();
    folder.write("a.yaml", format!("title: A test\n{shared}\n{REST}"));
    folder.run(&["lint", "--fix", "a.yaml"]).assert(2, &["`setup.spice` is not known to be at `rulebook p7`"]);
}

#[test]
fn each_citation_that_is_left_is_named_with_the_reason() {
    for (cites, left) in [
        (
            "- setup.spice: &page rulebook p7\n- storm.order: *page",
            "left a.yaml:3: an alias shares it with another value (write `setup.spice: rulebook p6` by hand)",
        ),
        ("  !!str setup.spice", "left a.yaml:3: its layout is not one that can be edited safely (write `setup.spice"),
        ("- setup.forces\n- setup.spice: rulebook six", "left a.yaml:4: `rulebook six` is not a document and a page"),
        ("- setup.spise", "left a.yaml:3: unknown rule `setup.spise`"),
    ] {
        let folder = Folder::new();
        folder.write("a.yaml", format!("title: A test\ncites:\n{cites}\n{REST}"));
        folder.run(&["lint", "a.yaml"]).assert_lacks("left a.yaml");
        let ran = folder.run(&["lint", "--fix", "a.yaml"]);
        assert!(ran.out.contains(left) && ran.out.matches("left a.yaml").count() == 1, "{ran:?}");
    }
}

#[test]
fn only_fix_writes_and_it_mends_a_file_with_other_mistakes() {
    let folder = Folder::new();
    let text = format!("title: A test\ncites: [setup.spice]\n{REST}  - giuld done\n");
    let path = folder.write("a.yaml", &text);
    folder.run(&["lint", "a.yaml"]).assert(2, &["cited without its page", "`--fix` would correct 1 citation"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    folder.run(&["lint", "a.yaml", "--fix"]).assert(2, &["fixed a.yaml: 1 citation", "did you mean `guild`?"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), text.replace("setup.spice", "setup.spice: rulebook p6"));
}

#[cfg(unix)]
#[test]
fn links_and_permissions_survive_and_a_read_only_file_is_left() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let text = format!("title: A test\ncites: [setup.spice]\n{REST}");
    let path = folder.write("real/a.yaml", &text);
    symlink("real/a.yaml", folder.path().join("link.yaml")).unwrap();

    fs::set_permissions(&path, fs::Permissions::from_mode(0o444)).unwrap();
    folder.run(&["lint", "--fix", "link.yaml"]).assert(2, &["cannot rewrite link.yaml: it is read-only"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), text);

    fs::set_permissions(&path, fs::Permissions::from_mode(0o664)).unwrap();
    folder.run(&["lint", "--fix", "link.yaml"]).assert(0, &["fixed link.yaml"]);
    assert!(folder.path().join("link.yaml").is_symlink());
    assert!(fs::read_to_string(&path).unwrap().contains("rulebook p6"));
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o664);
    assert_eq!(fs::read_dir(folder.path().join("real")).unwrap().count(), 1);
}
