//! `dune-rules rulings`.

use dune_engine::Question;

use super::examples::{CLUB, club};
use crate::{
    small_suite::{AWKWARD, enforcing},
    support::Folder,
};

/// What a sheet says under one question, on one line.
fn entry(sheet: &str, question: &str) -> String {
    let entry = sheet.split("\n\n").find(|entry| entry.starts_with(&format!("{question}\n")));
    Vec::from_iter(entry.unwrap_or_default().split_whitespace()).join(" ")
}

/// The ids on a sheet, in its order.
fn questions(sheet: &str) -> Vec<&str> {
    sheet.lines().filter(|line| line.parse::<Question>().is_ok()).collect()
}

#[test]
fn a_sheet_has_every_question_in_play_order_with_its_words_pages_followers_and_scenario() {
    let sheet =
        club().run(&["rulings", "club.yaml"]).assert(0, &["Club night\n", "4 chosen by this table"]).out.clone();
    let listed = questions(&sheet);
    assert_eq!(listed.len(), Question::ALL.len());
    let some = ["first-storm-damage", "ally-separation", "battle-under-storm", "special-victory-order"];
    assert!(some.map(|id| listed.iter().position(|&it| it == id).unwrap()).is_sorted());

    let chosen = entry(&sheet, "battle-under-storm");
    for part in ["pages: ", "> battle: They fight", "also played by: ", "landsraad", "shown by: scenarios/10-battle/"] {
        assert!(chosen.contains(part), "`{part}` is not in: {chosen}");
    }
    assert!(!chosen.contains("provisional"), "{chosen}");
    let left = entry(&sheet, "ally-separation");
    for part in ["> later-mover (Basic game)", "> each-mover (Advanced game)", "our provisional default"] {
        assert!(left.contains(part), "`{part}` is not in: {left}");
    }
}

#[test]
fn a_scenario_that_a_sheet_names_can_be_found_without_a_checkout() {
    let folder = Folder::new();
    let sheet = folder.run(&["rulings"]).out;
    let path = sheet.lines().find_map(|line| line.trim().strip_prefix("shown by: ")).unwrap();
    let carried = format!("@built-in/{path}");
    folder.run(&["explain", path]).assert(2, &[&carried]);
    folder.run(&["explain", &carried]).assert(0, &[]);
}

#[test]
fn a_preset_says_where_its_source_has_no_known_position() {
    let sheet = Folder::new().run(&["rulings", "landsraad"]).out;
    assert!(entry(&sheet, "battle-under-storm").contains("the position of landsraad"));
    assert!(
        entry(&sheet, "baliset-scope").contains("our provisional default: landsraad is not known to have a position")
    );
}

#[test]
fn an_option_that_both_games_play_is_printed_once() {
    let folder = Folder::new();
    folder.write("club.yaml", "extends: landsraad\nrulings: {battle-under-storm: {advanced: battle}}");
    let told = entry(&folder.run(&["rulings", "club.yaml"]).out, "battle-under-storm");
    assert_eq!(told.matches("> battle").count(), 1, "{told}");
    assert!(told.contains("in Basic, the position of landsraad; in Advanced, chosen by this table"), "{told}");
}

#[test]
fn a_diff_has_only_what_two_sets_disagree_on() {
    let folder = club();
    folder.write("final.yaml", "extends: club.yaml\nrulings: {battle-under-storm: {advanced: no-battle}}");
    let diff = folder.run(&["rulings", "final.yaml", "--diff", "club.yaml"]);
    diff.assert(0, &["They disagree on 1 question.", "> no-battle (final, Advanced game)", "> battle (Club night)"]);
    assert_eq!(questions(&diff.out), ["battle-under-storm"]);
    assert_eq!(questions(&folder.run(&["rulings", "club.yaml", "--diff", "default"]).out).len(), 4);
    folder.run(&["rulings", "wbc", "--diff", "wbc"]).assert(0, &["They play every question alike."]);
}

#[test]
fn the_organisers_words_stay_text() {
    let folder = Folder::new();
    let words = serde_json::json!(format!("{AWKWARD} \u{1b}[2J"));
    folder.write("club.yaml", format!("title: {words}\nnotes: {words}\nextends: wbc"));
    folder.run(&["rulings", "club.yaml"]).assert(0, &[AWKWARD]).assert_lacks("\u{1b}");
    folder.run(&["rulings", "club.yaml", "--html", "sheet.html"]).assert(0, &[]);
    let page = folder.read("sheet.html");
    assert!(page.contains("Muad’Dib") && !page.contains("<img") && !page.contains("script>"), "{page}");
    assert_eq!(page.matches("<article").count(), Question::ALL.len());
}

#[test]
fn a_page_replaces_only_an_earlier_sheet() {
    let folder = club();
    for name in ["wbc", "club.yaml"] {
        folder.run(&["rulings", name, "--html", "sheet.html"]).assert(0, &[]);
    }
    assert!(folder.read("sheet.html").contains("<h1>Club night</h1>"));
    folder.write("mine.html", "<!doctype html><p>Mine");
    folder.run(&["rulings", "--html", "wbc"]).assert(2, &["a preset goes before it"]);
    for kept in ["mine.html", "club.yaml"] {
        folder.run(&["rulings", "club.yaml", "--html", kept]).assert(2, &[]);
    }
    assert_eq!([folder.read("mine.html"), folder.read("club.yaml")], ["<!doctype html><p>Mine", CLUB]);
}

#[test]
fn an_unbuilt_option_is_marked_where_it_is_offered_and_no_table_plays_it() {
    let folder = enforcing(&[]);
    let topic = folder.read("sources/rules/10-battle.yaml");
    let marked = topic.replacen("- name: battle\n", "- name: battle\n    unbuilt: It needs a second storm.\n", 1);
    folder.write("sources/rules/10-battle.yaml", marked);
    folder.write("club.yaml", CLUB);
    folder.run(&["rulings", "club.yaml"]).assert(2, &["is not built: It needs a second storm."]);
    folder.run(&["rulings", "--new", "new.yaml"]).assert(0, &[]);
    assert!(folder.read("new.yaml").contains("(Not built:"));
    let preset = entry(&folder.run(&["rulings", "landsraad"]).out, "battle-under-storm");
    assert!(
        preset.contains("> no-battle") && preset.contains("landsraad plays `battle`, which is not built"),
        "{preset}"
    );
}
