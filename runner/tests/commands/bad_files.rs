//! Files and calls that are invalid: each gets a message with its cause and place, and exit code 2.

use crate::support::{Folder, START, passing, run_text, workspace};

#[track_caller]
fn invalid_steps(steps: &str, texts: &[&str]) {
    run_text(format!("{START}{steps}\n  - expect: {{public: {{turn: 0}}}}\n")).assert(2, texts);
}

#[track_caller]
fn invalid_start(start: &str, texts: &[&str]) {
    run_text(format!("title: t\nstart: {start}\nsteps: [expect: {{public: {{turn: 0}}}}]\n")).assert(2, texts);
}

#[test]
fn text_that_is_not_one_yaml_document() {
    run_text("title: t\nsteps:\n\t- guild done\n").assert(2, &["a tab indents", "a.yaml:3:1"]);
    run_text("title: t\nstart:\n\tgame: basic\n").assert(2, &["a tab indents", "a.yaml:3:1"]);
    run_text("title: t\nnotes: n\ntitle: u\n").assert(2, &["duplicate key `title`", "a.yaml:3:1", "line 1"]);
    run_text(passing() + "---\ntitle: u\n").assert(2, &["second YAML document", "a.yaml:7:1"]);
    run_text(b"title: t\nnotes: caf\xe9\n").assert(2, &["not UTF-8", "a.yaml:2:11"]);
    run_text(b"\xff\xfet\0i\0").assert(2, &["not UTF-8", "a.yaml:1:1"]);
    run_text("title: [t\n").assert(2, &["not valid YAML", "a.yaml:1"]);
    run_text("- title\n").assert(2, &["found a list"]);
    for empty in ["", "\n\n", "# a comment\n", "---\n", "\u{feff}"] {
        run_text(empty).assert(2, &["the file is empty", "a.yaml"]);
    }
}

#[test]
fn what_comes_with_pasted_text_is_named() {
    for (plain, pasted, place) in [
        ("title: ", "title:\u{a0}", "a.yaml:1:7"),
        ("until: ", "until:\u{a0}", "a.yaml:4:11"),
        ("spice: ", "spice:\u{a0}", "a.yaml:5:28"),
        ("  - until", "\u{a0}\u{a0}- until", "a.yaml:4:1"),
        ("  - expect", "\u{a0} - expect", "a.yaml:5:1"),
        ("- until", "-\u{202f}until", "a.yaml:4:4"),
    ] {
        run_text(passing().replace(plain, pasted)).assert(2, &["no-break space", place]);
    }
    let in_text = passing().replace("A test", "A:\u{a0}test");
    run_text(&in_text).assert(0, &[]);
    run_text(format!("notes: |\n  \u{a0}a\n{}  - [\n", passing())).assert(2, &["not valid YAML"]);
    run_text(format!("```yaml\n{}```\n", passing())).assert(2, &["Markdown fence", "a.yaml:1:1"]);
    run_text(format!("\n~~~\n{}~~~\n", passing())).assert(2, &["Markdown fence", "a.yaml:2:1"]);
    run_text(passing() + "```\n").assert(2, &["Markdown fence", "a.yaml:6:1"]);
}

#[test]
fn a_colon_needs_its_space() {
    for step in ["guild ship: {forces:3}", "until:bidding", "expect: {guild: {spice:3}}", "expect: {guild:{spice: 3}}"]
    {
        invalid_steps(&format!("  - {step}"), &["put a space after the colon"]);
    }
}

#[test]
fn every_faction_has_a_sector_or_none_has() {
    for factions in ["{atreides: 5, guild}", "[atreides: 5, guild]"] {
        invalid_start(&format!("{{game: basic, factions: {factions}}}"), &["give every faction a sector, or none"]);
    }
}

#[test]
fn an_unknown_word_gets_its_place_and_the_nearest_valid_one() {
    invalid_steps("  - atriedes done", &["a.yaml:4:5", "`atriedes`", "did you mean `atreides`?"]);
    invalid_steps("  - guild shipp: {forces: 1, to: arrakeen}", &["a.yaml:4:11", "did you mean `ship`?"]);
    invalid_steps("  - guild ship: {forces: 1, to: arakeen}", &["a.yaml:4:33", "did you mean `arrakeen`?"]);
    invalid_steps("  - guild ship: {force: 1, to: arrakeen}", &["unknown key `force`", "did you mean `forces`?"]);
    invalid_steps("  - guild ship: {forces: 1, to: old-gap@3}", &["old-gap@9, old-gap@10, old-gap@11"]);
    invalid_steps("  - guild plan: {weapon: lasergun}", &["did you mean `lasgun`?"]);
    invalid_steps("  - until: biding", &["did you mean `bidding`?"]);
    invalid_steps("  - expekt: {public: {turn: 0}}", &["did you mean `expect`?"]);
    invalid_steps("  - expect: {guild: {spise: 0}}", &["unknown view path `spise`", "did you mean `spice`?"]);
    invalid_steps("  - expect: {public: {board.carthag.gild: 0}}", &["a.yaml:4:37", "did you mean `guild`?"]);
    invalid_steps("  - guild done:\n    refused: game.out-of-tunr", &["did you mean `game.out-of-turn`?"]);
}

#[test]
fn a_faction_must_be_seated() {
    for step in ["fremen done", "guild ally: fremen", "expect: {fremen: {turn: 0}}", "until: {faction: fremen}"] {
        invalid_steps(&format!("  - {step}"), &["`fremen` is not seated", "atreides, guild"]);
    }
    invalid_steps("  - expect: {public: {board.carthag.fremen: 0}}", &["`fremen` is not seated"]);
    invalid_start("{game: basic, factions: [atreides, guild], deal: {hands: {fremen: [karama]}}}", &["not seated"]);
}

#[test]
fn malformed_steps() {
    invalid_steps("  - guild bid 3", &["write `bid: 3`"]);
    invalid_steps("  - guild bid: -1", &["a whole number from 0", "`-1`"]);
    invalid_steps("  - guild bid", &["the key `spice` is missing"]);
    invalid_steps("  - guild plan: {dial: 1.25}", &["steps of 0.5"]);
    invalid_steps("  - guild done: 3", &["`done` takes no arguments"]);
    invalid_steps("  - guild done\n    refused: game.out-of-turn", &["needs its colon"]);
    invalid_steps("  - guild done:\n      refused: game.out-of-turn", &["indent `refused`"]);
    invalid_steps("  - refused: game.out-of-turn", &["`refused` needs an action"]);
    invalid_steps("  - guild pass:\n    atreides pass:", &["a.yaml:5:5", "a second step"]);
    invalid_steps("  - guild karama: {buy: true, ship: guild}", &["exactly one of"]);
    invalid_steps("  - guild bid: {spice: 1, Spice: 2}", &["duplicate key `spice`"]);
    invalid_steps("  - skip: bid", &["expected a window"]);
    invalid_steps("  - until: {}", &["`until` needs"]);
}

#[test]
fn an_expect_must_compare_something() {
    for expect in ["{}", "{public: {}}", "{public: {auction: {}}}", "{guild: {tanks: {}}}"] {
        invalid_steps(&format!("  - expect: {expect}"), &["an empty map compares nothing"]);
    }
    invalid_steps("  - expect:\n      guild:\n        ally:", &["a.yaml:6:9", "has no value"]);
    invalid_steps("  - expect: {public: {spice: 1}}", &["factions.FACTION.spice"]);
    invalid_steps("  - expect: {turn: 1}", &["not a viewer"]);
    run_text(format!("{START}  - until: bidding\n")).assert(2, &["checks nothing"]);
    run_text(passing() + "branches:\n  idle: [guild pass]\n").assert(2, &["a.yaml:7:3", "`idle` checks nothing"]);
}

#[test]
fn malformed_starts() {
    invalid_start("{game: basic, factions: [guild]}", &["two to six factions, not 1"]);
    invalid_start("{game: basic, factions: [guild, Spacing Guild]}", &["seated twice"]);
    invalid_start("{game: basic, factions: {guild: 2, fremen: 3}}", &["sector 3 has no player circle"]);
    invalid_start("{game: basic, factions: {guild: 2, fremen: 2}}", &["`guild` already has"]);
    invalid_start("{factions: [guild, fremen]}", &["the key `game` is missing"]);
    invalid_start("{game: [basic, basic], factions: [guild, fremen]}", &["each game once"]);
    invalid_start("{game: basic, factions: [guild, fremen], spice: 30}", &["unknown key `spice`"]);
    let ruled = |ruling: &str| format!("{{game: basic, factions: [guild, fremen], rulings: {{{ruling}}}}}");
    invalid_start(&ruled("storm-deck-without-fremen: dial"), &["did you mean `dials`?"]);
    invalid_start(&ruled("first-storm-damage: [whole-path]"), &["a.yaml:2", "landing-only, whole-path"]);
    run_text(passing() + "format: 2\n").assert(2, &["reads format 1"]);
}

#[test]
fn all_mistakes_of_a_file_come_together_in_order() {
    let ran = run_text(format!("{START}  - gild done\n  - until: biding\ncites: [storm.first-dial: rulebook p9]\n"));
    ran.assert(2, &["`storm.first-dial` is not known to be at `rulebook p9`", "rulebook p7 (inferred)"]);
    let places = ["a.yaml:4:", "a.yaml:5:", "a.yaml:6:"].map(|place| ran.err.find(place).unwrap());
    assert!(places.is_sorted());
}

#[test]
fn from_must_lead_to_a_start() {
    let folder = Folder::new();
    let from = |name: &str| format!("title: t\nfrom: {name}\nsteps: [expect: {{public: {{turn: 0}}}}]\n");
    folder.write("a.yaml", from("sub/b.yaml"));
    folder.write("sub/b.yaml", from("../a.yaml"));
    folder.run(&["run", "a.yaml"]).assert(2, &["cycle: a.yaml -> b.yaml -> a.yaml", "b.yaml:2:7"]);
    folder.write("sub/b.yaml", from("gone.yaml"));
    folder.run(&["run", "a.yaml"]).assert(2, &["cannot read", "gone.yaml", "b.yaml:2:7"]);
    folder.write("sub/b.yaml", passing() + "branches: {one: [expect: {public: {turn: 1}}]}\n");
    folder.run(&["run", "a.yaml"]).assert(2, &["has branches", "a.yaml:2:7"]);
}

#[test]
fn nothing_to_run() {
    let folder = Folder::new();
    folder.run(&["run", "gone.yaml"]).assert(2, &["cannot read gone.yaml"]);
    folder.write("empty/notes.txt", "");
    folder.run(&["run", "empty"]).assert(2, &["nothing to run"]);
}

#[test]
fn a_bad_file_does_not_stop_the_others() {
    let folder = Folder::new();
    folder.write("s/a.yaml", "\t");
    folder.write("s/b.yml", passing());
    #[cfg(unix)]
    for (target, link) in
        [(".", "s/loop"), ("self.yaml", "s/self.yaml"), ("gone", "s/dangling.yaml"), ("gone", "s/other")]
    {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    let ran = folder.run(&["run", "s", "s/b.yml"]);
    ran.assert(2, &[if cfg!(unix) { "3 invalid files" } else { "1 invalid file" }]);
    assert!(ran.out.ends_with("1 passed, 0 failed\n"), "{ran:?}");
}

#[test]
fn the_size_limit_from_both_sides() {
    let padded = |size: usize| passing() + "#" + &"x".repeat(size - passing().len() - 1);
    run_text(padded(8 << 20)).assert(0, &["1 passed"]);
    run_text(padded((8 << 20) + 1)).assert(2, &["limit of 8 MiB"]);
}

#[test]
fn the_nesting_limit_from_both_sides() {
    // The file, its steps, the step and its arguments are four levels, and the innermost claim is a fifth.
    let nested = |depth: usize| {
        let claim = format!("{}{{holds: karama}}{}", "{not: ".repeat(depth - 5), "}".repeat(depth - 5));
        passing() + &format!("  - guild truthtrance: {{ask: atreides, whether: {claim}}}\n")
    };
    run_text(nested(64)).assert(1, &["refused"]);
    run_text(nested(65)).assert(2, &["limit of 64"]);
    run_text("[".repeat(1 << 20)).assert(2, &["limit of 64"]);
    let through_aliases: String = (0..70).map(|n| format!("- &a{} [*a{n}]\n", n + 1)).collect();
    run_text(format!("- &a0 x\n{through_aliases}")).assert(2, &["limit of 64"]);
}

#[test]
fn a_file_of_too_many_values_is_refused() {
    run_text(format!("[{}]", "{a},".repeat(840_000))).assert(2, &["more keys and values than the limit"]);
}

#[test]
fn an_alias_bomb_is_refused() {
    let levels: String = (0..30).map(|n| format!("- &a{} [{}]\n", n + 1, format!("*a{n},").repeat(9))).collect();
    run_text(format!("- &a0 x\n{levels}")).assert(2, &["aliases written out", "limit of 8 MiB"]);
    run_text("&a [*a]").assert(2, &["inside the value that it stands for"]);
}

#[test]
fn the_from_limit_from_both_sides() {
    let folder = Folder::new();
    folder.write("0.yaml", passing());
    for n in 1..=33 {
        folder.write(
            &format!("{n}.yaml"),
            format!("title: t\nfrom: {}.yaml\nsteps: [expect: {{public: {{turn: 1}}}}]", n - 1),
        );
    }
    folder.run(&["run", "32.yaml"]).assert(0, &["1 passed"]);
    folder.run(&["run", "33.yaml"]).assert(2, &["limit of 32"]);
}

#[test]
fn the_case_limit_from_both_sides() {
    let with_branches = |count: usize| {
        let branches: String = (0..count).map(|n| format!("  b{n}: [expect: {{public: {{turn: 1}}}}]\n")).collect();
        passing().replace("basic", "[basic, advanced]") + "branches:\n" + &branches
    };
    run_text(with_branches(500)).assert(0, &["1000 passed"]);
    run_text(with_branches(501)).assert(2, &["1002 cases", "limit of 1000"]);
}

#[test]
fn a_sources_folder_beside_the_suite_is_preferred_and_checked() {
    let folder = Folder::new();
    let original = |name: &str| std::fs::read_to_string(workspace().join("sources").join(name)).unwrap();
    folder.write("sources/documents.yaml", original("documents.yaml"));
    for topic in dune_rules::sources::BUILT_IN_TOPICS {
        folder.write(&format!("sources/rules/{}", topic.name), topic.text);
    }
    folder.write("scenarios/a.yaml", passing() + "cites: [storm.first-dial: rulebook p9]\n");
    folder.run(&["run"]).assert(2, &["not known to be at"]);

    let (path, storm) = ("sources/rules/03-storm.yaml", original("rules/03-storm.yaml"));
    folder.write(path, storm.replace("page: 7", "page: 9"));
    folder.run(&["run"]).assert(0, &["1 passed"]);
    folder.write(path, storm.replace("id: storm.first-dial\n", "id: storm.renamed\n"));
    folder.run(&["run"]).assert(2, &["sources/ has it at rulebook p7"]);
    folder.write(path, storm.replace("id: storm.first-dial\n", "id: storm.deck\n"));
    folder.run(&["run"]).assert(2, &["`storm.deck` is used twice"]);
    folder.write(path, storm.replacen("applies: both", "applies: all", 1));
    folder.run(&["run"]).assert(2, &["03-storm.yaml:10", "`all`"]);
}

#[test]
fn sources_from_an_earlier_release_take_newer_rules_from_the_built_in_copy() {
    let folder = Folder::new();
    folder.write("sources/documents.yaml", dune_rules::sources::BUILT_IN_DOCUMENTS);
    for topic in dune_rules::sources::BUILT_IN_TOPICS {
        let mut text = topic.text.to_owned();
        for newer in ["  - id: game.declared-action\n", "  - id: breaking-a-commitment\n"] {
            if let Some(start) = text.find(newer) {
                text.replace_range(start..text[start..].find("\n\n").map_or(text.len(), |length| start + length), "");
            }
        }
        assert_eq!(text != topic.text, topic.name == "01-game.yaml");
        folder.write(&format!("sources/rules/{}", topic.name), text);
    }
    let scenario = workspace().join("scenarios/acceptance/advanced/declared-shipment-locks-its-spice.yaml");
    folder.write("scenarios/a.yaml", std::fs::read_to_string(scenario).unwrap());
    folder.run(&["run", "--html", "report"]).assert(0, &["breaking-a-commitment", "1 passed"]);
    folder.run(&["lint", "--strict"]).assert(0, &[]);
    folder.run(&["trace", "game.declared-action"]).assert(0, &["stays binding"]);
}
