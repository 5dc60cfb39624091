//! Characters that another keyboard, language or word processor puts in a file. The message names the character.

use crate::support::{Folder, passing, run_text};

#[track_caller]
fn assert_named(plain: &str, typed: &str, texts: &[&str]) {
    assert!(passing().contains(plain), "{plain}");
    run_text(passing().replace(plain, typed)).assert(2, texts);
}

#[test]
fn a_comma_in_a_number() {
    for (step, number, mended) in [
        ("guild plan: {dial: 0,5}", "0,5", "0.5"),
        ("guild plan: {dial: 2, 5, spice: 1}", "2, 5", "2.5"),
        ("guild plan:\n      dial: 1,5", "1,5", "1.5"),
        ("guild plan: {dial: '1,5'}", "1,5", "1.5"),
        ("guild bid: 1,000", "1,000", "1000"),
        ("expect: {guild: {spice: 1,000}}", "1,000", "1000"),
    ] {
        let texts = [format!("the number `{number}` is written with a comma"), format!("write `{mended}`")];
        assert_named("until: bidding", step, &[&texts[0], &texts[1], "a.yaml:"]);
    }
    run_text(passing() + "branches: {b: [guild bid: 1,000]}\n").assert(2, &["write `1000`"]);
    run_text(passing().replace("guild]", "guild], deal: {storm: [1,5]}")).assert(0, &[]);
}

#[test]
fn a_comma_that_ends_a_value_inside_braces() {
    for step in ["guild truthtrance: {ask: atreides, text: Will you, sir}", "expect: {guild: {hand: karama, shield}}"] {
        assert_named("until: bidding", step, &["a comma ends a value"]);
    }
}

#[test]
fn another_dash_or_a_bullet_in_a_list() {
    for dash in ['–', '—', '−', '•', '*', '+'] {
        let cause = format!("this is `{dash}` (U+{:04X}), which YAML does not take for the dash", u32::from(dash));
        assert_named("- until", &format!("{dash} until"), &[&cause, "a.yaml:4:3"]);
        assert_named("- expect", &format!("{dash} expect"), &[&cause, "a.yaml:5:3"]);
        assert_named("  - ", &format!("  {dash} "), &[&cause]);
    }
    assert_named("- expect", "•\texpect", &["this is `•`", "a.yaml:5:3"]);
    assert_named("- expect", "-expect", &["needs a space after it", "a.yaml:5:3"]);
    let bullets_in_notes = "notes: |\n  • one\n  – two\n".to_owned() + &passing();
    run_text(&bullets_in_notes).assert(0, &[]);
    run_text(bullets_in_notes + "  - [\n").assert(2, &["not valid YAML"]);
}

#[test]
fn a_false_space_before_a_comment() {
    for (space, name) in [('\u{a0}', "no-break"), ('\u{2003}', "typographic"), ('\u{200b}', "zero-width")] {
        for (value, place) in [("A test", "a.yaml:1:14"), ("bidding", "a.yaml:4:19"), ("5}}", "a.yaml:5:32")] {
            assert_named(value, &format!("{value}{space}# why"), &[&format!("a {name} space"), place]);
        }
    }
    assert_named("bidding", "bidding\u{a0}# ...", &["a no-break space"]);
    assert_named("bidding", "bidding# why", &["a comment needs a space before its `#`"]);
    for title in ["Bid\u{a0}#1", "'A\u{a0}# test'"] {
        run_text(passing().replace("A test", title)).assert(0, &[]);
    }
}

#[test]
fn curly_quotes_and_full_width_marks() {
    assert_named("A test", "“Bids: a test”", &["curly quote", "a.yaml:1:8"]);
    assert_named("spice: 5", "spice: “5”", &["curly quotes"]);
    assert_named("steps:", "steps：", &["`：` is a full-width character", "a.yaml:3:6"]);
    assert_named("until: ", "until：", &["`：` is a full-width character"]);
    assert_named("basic, ", "basic，", &["`，` is a full-width character"]);
    assert_named("spice: 5", "spice: 5\u{200b}", &["zero-width space"]);
    run_text(passing().replace("A test", "“测试”：一，二").replace("bidding", "“bidding”")).assert(0, &[]);
}

#[test]
fn a_lookalike_in_a_comment_or_a_branchs_name_hides_no_other_mistake() {
    assert_named("spice: 5}}", "spise: 5}}  # see FAQ\u{a0}#3", &["unknown view path `spise`"]);
    for name in ["−1 force", "+ one spice", "— the end", "-x flag"] {
        let with = |steps: &str| run_text(format!("{}branches:\n  {name}: [{steps}]\n", passing()));
        with("expect: {public: {trun: 1}}").assert(2, &["unknown view path `trun`"]);
        with("until: revival").assert(2, &["checks nothing of its own"]);
    }
    let twice = "  “quiet” 嵐（大）: [expect: {public: {turn: 1}}]\n".repeat(2);
    run_text(format!("{}branches:\n{twice}", passing())).assert(2, &["duplicate key"]).assert_lacks("curly");
}

#[test]
fn a_list_of_failures_may_have_the_colours_of_a_run() {
    let folder = Folder::new();
    folder.write("a.yaml", passing().replace("spice: 5", "spice: 6"));
    folder.write("known.txt", "\x1b[1m\x1b[31mFAIL\x1b[0m \x1b[1ma.yaml\x1b[0m\n");
    folder.run(&["run", "a.yaml", "--expect-failures", "known.txt"]).assert(0, &["1 known failure"]);
}
