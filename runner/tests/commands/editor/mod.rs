//! The schema in the real YAML language server: every completion inserts valid text, and mistakes are underlined.
//!
//! `|` marks the cursor. Inside `{}` the server offers no key until a letter is typed. After `z`, which starts no key,
//! it offers them all and leaves the editor to choose among them.

mod server;
mod typist;

use std::fs;

use dune_engine::{Question, Verb};
use dune_rules::{
    run::suite::discover,
    scenario::format::{
        Map, Shape,
        file::{DEAL, START, STEP, UNTIL},
        verbs,
        views::VIEW,
    },
};
use server::Server;
use typist::Typist;

use crate::{schema::MISSPELLINGS, spellings::CLEAN};

const TITLE: &str = "title: A test\n";
const GAME: &str = "start: {game: advanced, factions: [atreides, guild]}\n";
const CHECK: &str = "  - expect: {public: {turn: 0}}\n";

/// A scenario with these lines among its top keys.
fn at_top(lines: &str) -> String {
    format!("{TITLE}{GAME}{lines}\nsteps:\n{CHECK}")
}

/// A scenario with these lines in place of its start.
fn as_start(lines: &str) -> String {
    format!("{TITLE}{lines}\nsteps:\n{CHECK}")
}

/// A scenario with these lines at the end of its start.
fn in_start(lines: &str) -> String {
    as_start(&format!("start:\n  game: advanced\n  factions: [atreides, guild]\n  {}", lines.replace('\n', "\n  ")))
}

/// A scenario with these lines before its last step.
fn in_steps(lines: &str) -> String {
    format!("{TITLE}{GAME}steps:\n  {}\n{CHECK}", lines.replace('\n', "\n  "))
}

/// Completes the value of `key` in both styles: as a word, as an item of a list, and as each key of a map. `around`
/// makes a scenario of the lines from `key` on, where `key` is indented by `indent`.
fn complete_value(typist: &mut Typist, around: &dyn Fn(&str) -> String, key: &str, indent: usize, shape: &Shape) {
    let below = " ".repeat(indent + 2);
    typist.complete(&around(&format!("{key}: |")), &shape.words());
    if let Some(item) = shape.item() {
        for list in [" [|]".into(), format!("\n{below}- |")] {
            typist.complete(&around(&format!("{key}:{list}")), &item.words());
        }
    }
    let Some(map) = shape.map() else { return };
    let keys: Vec<&str> = map.keys().chain(map.others.iter().flat_map(|(key, _)| key.words())).collect();
    let with_colons: Vec<String> = keys.iter().map(|key| format!("{key}: ")).collect();
    for map in [" {z|}".into(), format!("\n{below}|")] {
        typist.complete(&around(&format!("{key}:{map}")), &Vec::from_iter(with_colons.iter().map(String::as_str)));
    }
}

/// Completes the value of each key of a map in flow style, and the key after it.
fn complete_entries(typist: &mut Typist, around: &dyn Fn(&str) -> String, map: &Map) {
    for field in map.fields {
        let place = around(&format!("{}: |", field.key));
        let words = field.shape.words().into_iter().filter(|&word| (field.key, word) != ("buy", "false"));
        typist.complete(&place, &words.collect::<Vec<_>>());
        if let Some(value) = typist.value_for(&place) {
            typist.complete(&around(&format!("{}: {value}, z|", field.key)), &[]);
        }
    }
}

#[test]
fn completions_of_the_top_keys_and_the_start_are_valid() {
    let Some(mut typist) = Typist::start() else { return };
    for (place, wanted) in [
        (at_top("|"), &["cites: ", "notes: ", "branches: ", "format: "][..]),
        (format!("{TITLE}{GAME}steps:\n{CHECK}no|\n"), &["notes: "]),
        (at_top("notes: |"), &[]),
        (at_top("format: |"), &["1"]),
        (format!("|\n{GAME}steps:\n{CHECK}"), &["title: "]),
        (as_start("from: |"), &[]),
        (as_start("from: example.yaml\n|"), &["deal: "]),
        (as_start("from: example.yaml\ndeal: {treachery: [|]}"), &["lasgun", "any"]),
        (as_start("start: {t|, game: basic, factions: [atreides, guild]}"), &["turns"]),
        (as_start("start:\n  factions: [atreides, guild]\n  ga|"), &["game: "]),
        (as_start("start:\n  factions: [atreides, guild]\n  game: |"), &["basic", "advanced"]),
        (as_start("start: {factions: [atreides, guild], game: [|]}"), &["basic", "advanced"]),
        (as_start("start:\n  game: basic\n  |"), &["factions: ", "turns: "]),
        (as_start("start:\n  game: basic\n  factions: |"), &[]),
        (as_start("start:\n  game: basic\n  factions:\n    atreides: 5\n    guild: 11\n    |"), &["fremen: "]),
        (in_start("alliances: {members: |}"), &["2", "3", "any"]),
        (in_start("deal: {hands: {guild: [karama, las|]}}"), &["lasgun"]),
        (in_start("deal:\n  traitors:\n    guild:\n      - sti|"), &["stilgar"]),
        (in_start("deal: {storm: [1, |]}"), &["6", "any"]),
        (in_start("rulings: {z|}"), &[&format!("{}: ", Question::ALL[0])]),
        (in_start("rulings:\n  |"), &[]),
    ] {
        typist.complete(&place, wanted);
    }
    for field in START.fields.iter().filter(|field| !field.required) {
        complete_value(&mut typist, &in_start, field.key, 0, &field.shape);
    }
    for field in DEAL.fields {
        complete_value(&mut typist, &|lines| in_start(&format!("deal:\n  {lines}")), field.key, 2, &field.shape);
    }
    for question in Question::ALL {
        let options: Vec<&str> = question.rulings().map(|ruling| ruling.name()).collect();
        typist.complete(&in_start(&format!("rulings: {{{question}: |}}")), &options);
    }
    typist.assert_no_mistakes();
}

#[test]
fn completions_of_rules_are_valid_and_fill_in_the_page() {
    let Some(mut typist) = Typist::start() else { return };
    for (lines, wanted) in [
        ("cites:\n  - |", "storm.shelter: rulebook p7"),
        ("cites:\n  -|", " storm.shelter: rulebook p7"),
        ("cites:\n  - storm.order\n  - storm.sh|", "storm.shelter: rulebook p7"),
        ("cites:\n  - storm.shelter: |", "rulebook p7"),
        ("cites:\n  |", "storm.shelter: rulebook p7"),
        ("cites: |", "storm.shelter"),
        ("cites: [|]", "storm.shelter"),
        ("cites: [storm.order, storm.sh|]", "storm.shelter"),
        ("cites: [{storm.shelter: |}]", "rulebook p7"),
    ] {
        typist.complete(&at_top(lines), &[wanted]);
    }
    typist.complete(&at_top("cites:\n  - storm.order\n  |"), &[]);
    for key in ["refused", "applies"] {
        for value in [" |", " storm.sh|", " [|]", " [storm.sh|]", "\n    - |", "\n    - storm.sh|"] {
            typist.complete(&in_steps(&format!("- guild done:\n  {key}:{value}")), &["storm.shelter"]);
        }
    }
    typist.complete(&in_steps("- until: bidding\n  without: [storm.order, |]"), &[Question::ALL[0].id()]);
    typist.assert_no_mistakes();
}

#[test]
fn completions_of_steps_are_valid_and_verbs_follow_a_faction() {
    let Some(mut typist) = Typist::start() else { return };
    let in_last_step = |lines: &str| format!("{TITLE}{GAME}steps:\n{CHECK}  {}\n", lines.replace('\n', "\n  "));
    let in_branch = |lines: &str| at_top(&format!("branches:\n  a:\n    {}\n  {CHECK}", lines.replace('\n', "\n    ")));
    for around in [&in_steps as &dyn Fn(&str) -> String, &in_last_step, &in_branch] {
        for (lines, wanted) in [
            ("- |", &["atreides done", "atreides ship: ", "expect: ", "until: ", "skip: "][..]),
            ("- atreides|", &["atreides done", "atreides ship: "]),
            ("- atreides sh|", &["atreides ship: "]),
            ("- bene-gesserit |", &["done", "accompany: "]),
            ("- guild bid: 1\n  ref|", &["refused: ", "applies: ", "without: ", "known-failure: "]),
            ("- until: bidding\n  app|", &["applies: "]),
            ("- guild done |", &[]),
            ("- guild done\n  ref|", &[]),
            ("|", &[]),
        ] {
            typist.complete(&around(lines), wanted);
        }
        assert_eq!(typist.complete(&around("- atreides |"), &["done", "ship: "]).len(), Verb::ALL.len());
    }
    for (place, wanted) in [
        (in_last_step("- atreides |").trim_end().into(), &["done", "ship: "][..]),
        (in_steps("- guild bid: 1\n  |"), &["refused: "]),
        (in_steps("- {guild bid: 1, r|}"), &["refused"]),
        (in_steps("- guild bid: 1\n  known-failure: |"), &[]),
        (in_steps("- until: bi|"), &["bidding"]),
        (in_steps("- guild ship: {forces: 1, to: arr|}"), &["arrakeen"]),
        (in_steps("- guild ship:\n    forces: 1\n    t|"), &["to: "]),
        (in_steps("- guild move: {from: {a|}, to: carthag}"), &["arrakeen"]),
        (in_steps("- guild move: {forces: {e|}, from: arrakeen, to: carthag}"), &["elite"]),
        (in_steps("- guild truthtrance: {ask: atreides, whether: {t|}}"), &["traitor", "all: "]),
        (in_steps("- guild truthtrance: {ask: atreides, whether: {holds: lasgun, z|}}"), &[]),
        (in_steps("- guild truthtrance: {ask: atreides, whether: {will-claim-charity: |}}"), &["true"]),
        (in_steps("- guild truthtrance: {ask: atreides, whether: {all: [|]}}"), &[]),
        (in_steps("- guild truthtrance:\n    ask: atreides\n    whether:\n      any:\n        - |"), &["holds: "]),
        (format!("{TITLE}{GAME}steps: [expect: {{public: {{turn: 0}}}}, |]\n"), &[]),
        (format!("{TITLE}{GAME}steps: [expect: {{public: {{turn: 0}}}}, guild d|]\n"), &["guild done"]),
    ] {
        typist.complete(&place, wanted);
    }
    for field in STEP.fields.iter().filter(|it| ["until", "skip"].contains(&it.key)) {
        complete_value(&mut typist, &in_steps, &format!("- {}", field.key), 2, &field.shape);
    }
    complete_entries(&mut typist, &|entries| in_steps(&format!("- until: {{{entries}}}")), &UNTIL);
    typist.assert_no_mistakes();
}

#[test]
fn completions_of_each_verbs_arguments_are_valid() {
    let Some(mut typist) = Typist::start() else { return };
    for form in verbs::all() {
        let action = format!("- guild {}", form.verb);
        complete_value(&mut typist, &in_steps, &action, 2, &form.arguments.unwrap_or(Shape::Either(&[])));
        if let Some(map) = form.arguments.and_then(|shape| shape.map()) {
            complete_entries(&mut typist, &|entries| in_steps(&format!("{action}: {{{entries}}}")), map);
        }
    }
    typist.assert_no_mistakes();
}

/// Completes each path of a map in a view, and all the paths under them.
fn complete_paths(typist: &mut Typist, above: &str, map: &Map) {
    let in_view = |lines: &str| in_steps(&format!("- expect:\n    guild:\n      {lines}"));
    let other =
        map.others.map(|(key, shape)| (if key.words().contains(&"guild") { "guild" } else { "carthag" }, shape));
    for (key, shape) in map.fields.iter().map(|field| (field.key, field.shape)).chain(other) {
        let path = format!("{above}{key}");
        // The paths of the board are too many to list, so an editor completes them a level at a time.
        if !path.starts_with("board.carthag.") {
            complete_value(typist, &in_view, &path, 6, &shape);
            if let Shape::Map(map) = shape {
                complete_paths(typist, &format!("{path}."), map);
            }
        }
    }
}

#[test]
fn completions_of_each_view_path_are_valid() {
    let Some(mut typist) = Typist::start() else { return };
    for (lines, wanted) in [
        ("- expect: |", &[][..]),
        ("- expect: {|}", &[]),
        ("- expect: {p|}", &["public", "guild: "]),
        ("- expect:\n    |", &["public: ", "guild: "]),
        ("- expect:\n    public: |", &[]),
        ("- expect:\n    public: {turn: 1, factions.guild.sp|}", &["factions.guild.spice"]),
        ("- expect:\n    guild:\n      ha|", &["hand: ", "storm: "]),
        ("- expect:\n    guild: {hand: [lasgun, |]}", &["karama"]),
        ("- expect:\n    guild: {spice: |}", &["hidden"]),
        ("- expect:\n    guild: {tanks: {elite: |}}", &[]),
        ("- expect:\n    guild: {tanks.elite: |}", &[]),
        ("- expect:\n    public: {board: {carthag: {guild: {e|}}}}", &["elite"]),
    ] {
        typist.complete(&in_steps(lines), wanted);
    }
    complete_paths(&mut typist, "", &VIEW);
    typist.assert_no_mistakes();
}

#[test]
fn the_server_underlines_each_kind_of_misspelling_and_nothing_in_a_new_folder() {
    let Some(mut server) = Server::start() else { return };
    let files = discover(&[server.scenarios()]).files;
    let valid: Vec<String> = files.iter().map(|path| fs::read_to_string(path).unwrap()).chain([CLEAN.into()]).collect();
    assert_eq!(server.faults(&valid).concat(), [""; 0]);

    let misspelt: Vec<String> = MISSPELLINGS.iter().map(|(right, wrong, _)| CLEAN.replacen(right, wrong, 1)).collect();
    for (faults, (_, wrong, _)) in server.faults(&misspelt).iter().zip(MISSPELLINGS) {
        assert!(!faults.is_empty(), "`{wrong}` is not underlined");
    }
}
