//! `dune-rules play`, with piped lines.

use std::fs;

use crate::support::{Folder, Ran, START};

const TWO: &[&str] = &["play", "--factions", "atreides,guild"];
const SHIPPED: &str = "until: {phase: shipment, faction: atreides}\natreides ship: {forces: 3, to: carthag}\n";

fn play(lines: &str) -> Ran {
    Folder::new().pipe(TWO, lines)
}

fn read(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

/// Asserts that the file passes, and has each text.
#[track_caller]
fn assert_saved(folder: &Folder, name: &str, texts: &[&str]) {
    folder.run(&["run", name]).assert(0, &["1 passed, 0 failed"]);
    let file = read(folder, name);
    texts.iter().for_each(|text| assert!(file.contains(text), "`{text}` is not in:\n{file}"));
}

#[test]
fn it_shows_the_table_the_options_and_what_a_step_changed() {
    play(SHIPPED).assert(
        0,
        &["board.arrakeen", "waiting for atreides at `shipment`", "  atreides done", "atreides.spice: 10 -> 7"],
    );
}

#[test]
fn flags_choose_the_decks_and_the_modules() {
    let folder = Folder::new();
    let flags = [TWO, &["--decks", "ix-tleilaxu", "--modules", "Tech Tokens"]].concat();
    folder.pipe(&flags, "until: bidding\nexpect factions.guild.tech-tokens\nsave a\n").assert(0, &[]);
    assert_saved(&folder, "a.yaml", &["decks: [base, ix-tleilaxu]", "modules: [tech-tokens]", "    tech-tokens: ["]);
    folder.pipe(&["play", "--modules", "tech"], "").assert(2, &["did you mean `tech-tokens`?"]);
    folder.pipe(&["play", "a.yaml", "--decks", "base"], "").assert(2, &["cannot be used with"]);
}

#[test]
fn a_seeded_game_of_the_ixians_and_the_tleilaxu_is_saved_with_its_draft_rows_and_face_dancers() {
    let folder = Folder::new();
    let lines =
        "start: {game: advanced, factions: [ixians, tleilaxu, harkonnen, guild], modules: [tech-tokens], seed: 8}
        until: {turn: 2, prompt: move-stronghold}
        help move-stronghold
        ixians move-stronghold: {route: [wind-pass@15]}
        until: {turn: 2, prompt: put-back}
        expect factions mobile-stronghold
        save a\n";
    let offered = ["ixians move-stronghold: {route: [", "each a place, required", "polar-sink@0 -> wind-pass@15"];
    folder.pipe(&["play"], lines).assert(0, &offered);
    assert_saved(&folder, "a.yaml", &["    face-dancers: [", "    row: ["]);
    folder.pipe(&["play", "a.yaml", "--as", "ixians"], "").assert(0, &["card-choices: [", "ixians put-back: {card"]);
    folder.pipe(&["play", "a.yaml", "--as", "guild"], "").assert_lacks("card-choices").assert_lacks("face-dancers");
}

#[test]
fn a_save_keeps_the_grounds_of_a_step() {
    let folder = Folder::new();
    let lines = "{atreides done: {}, without: storm.deck}\nexpect turn\n\
        {expect: {guild: {spice: 8}}, applies: secrecy.private-holdings}\nsave a\n";
    folder.pipe(TWO, &format!("{SHIPPED}{lines}")).assert(0, &["saved a.yaml"]);
    let texts = ["  - atreides done:\n    without: [storm.deck]\n", "    applies: [secrecy.private-holdings]\n"];
    assert_saved(&folder, "a.yaml", &texts);
}

#[test]
fn a_saved_scenario_passes_lints_clean_and_names_its_cards() {
    let folder = Folder::new();
    let lines = "expect atreides spice\nexpect board.carthag factions.guild.spice\nexpect guild factions.atreides.hand\n\
        title Shipping: 1 spice a \"force\" # in a city\ncite shipment.cost\nsave new/a\n";
    folder
        .pipe(TWO, &format!("deal: {{hands: {{atreides: [lasgun]}}}}\n{SHIPPED}{lines}"))
        .assert(0, &["saved new/a.yaml"]);
    let texts = [
        "title: \"Shipping: 1 spice a \\\"force\\\" # in a city\"\ncites:\n  - shipment.cost: rulebook p9\n",
        "    hands:\n      atreides: [lasgun]\n      guild: [",
        "    treachery: [",
        "      public: {board.carthag.atreides: 3, board.carthag.spice: 0}\n      atreides: {spice: 7}\n",
        "      guild: {spice: 8, factions.atreides.hand: hidden}\n",
    ];
    assert_saved(&folder, "new/a.yaml", &texts);
    folder.run(&["lint", "new"]).assert(0, &[]).assert_lacks("a.yaml:");
}

#[test]
fn a_seeded_game_is_saved_with_every_draw_so_that_the_seed_no_longer_matters() {
    let folder = Folder::new();
    let start = "start: {game: advanced, factions: {guild: 11, atreides: 5, fremen: 2}, seed: 7, turns: 4}\n";
    let lines = "until: {turn: 2, phase: storm}\nexpect factions board storm next-spice next-storm\nsave a";
    folder.pipe(&["play"], &format!("{start}{lines}")).assert(0, &[]);
    assert_saved(&folder, "a.yaml", &["factions: {guild: 11, atreides: 5, fremen: 2}", "turns: 4", "seed: 7"]);
    folder.write("b.yaml", read(&folder, "a.yaml").replace("seed: 7", "seed: 8"));
    assert_saved(&folder, "b.yaml", &[]);
}

#[test]
fn a_refusal_changes_nothing_and_can_be_recorded() {
    let folder = Folder::new();
    let tried = format!("{SHIPPED}atreides ship: {{forces: 1, to: arrakeen}}\n");
    play(&tried).assert(1, &["refused:", "Nothing has changed"]).assert_lacks("- atreides ship: {forces: 1");
    play(&format!("{tried}refused: battle.tie\n")).assert(1, &["refused, but not under battle.tie"]);
    folder.pipe(TWO, &format!("{tried}refused\nsave a.yaml\n")).assert(0, &[]);
    assert_saved(&folder, "a.yaml", &["cites:\n  - shipment.", "to: arrakeen}\n    refused: shipment."]);
}

#[test]
fn idle_play_that_stops_short_says_how_to_get_that_far() {
    let stopped = format!("{}until: mentat\n", SHIPPED.replace("carthag", "tueks-sietch"));
    play(&stopped).assert(1, &["Get there with `until: {turn: 1, prompt: fight}`"]);
}

#[test]
fn a_result_that_a_reaction_could_change_is_marked_and_the_reaction_is_told_from_before_it() {
    let battle = "deal: {traitors: {atreides: [guild-rep]}}\nuntil: shipment\natreides ship: {forces: 4, to: tueks-sietch}\n\
        until: battle\natreides fight: {in: tueks-sietch, against: guild}\natreides plan: {leader: duncan-idaho}\n\
        guild plan: {leader: guild-rep, dial: 5}\natreides call-traitor\n";
    let ran = play(battle);
    ran.assert(0, &["`call-traitor` is open to atreides, guild. If nobody reacts:", "battle.winner: guild\n"]);
    ran.assert(0, &["battle.winner: atreides\n"]).assert_lacks("guild -> atreides");
}

#[test]
fn a_rule_that_a_window_holds_up_can_be_cited() {
    let folder = Folder::new();
    folder.pipe(TWO, &format!("expect turn\n{SHIPPED}cite shipment.cost\nsave a\n")).assert(0, &[]);
    assert_saved(&folder, "a.yaml", &["shipment.cost: rulebook p9"]);
}

#[test]
fn a_file_of_both_games_is_gone_on_from_only_if_both_pass() {
    let folder = Folder::new();
    folder.write("a.yaml", crate::support::passing().replace("basic", "[basic, advanced]"));
    folder.pipe(&["play", "a.yaml"], "expect guild spice\nsave b\n").assert(0, &["passes in both games"]);
    assert!(read(&folder, "b.yaml").contains("from: a.yaml\n"));
    folder.pipe(&["play", "a.yaml"], "expect discards.spice-b\nsave c\n").assert(0, &[]);
    assert_saved(&folder, "c.yaml", &["game: basic\n", "spice-b: none"]);
}

#[test]
fn undo_takes_lines_back() {
    let undone = play(&format!("{SHIPPED}undo\nexpect: {{atreides: {{spice: 10}}}}\nundo 2\n"));
    undone.assert(0, &["undone: atreides ship", "undone: until"]).assert_lacks("unsaved");
    play("undo\n").assert(2, &["nothing to undo"]);
}

#[test]
fn a_faction_sees_only_its_own_secrets() {
    let lines = "deal: {hands: {atreides: [lasgun]}}\nuntil: bidding\noptions\nshow factions\nquit\ny\n";
    let as_guild = Folder::new().pipe(&[TWO, &["--as", "guild"]].concat(), lines);
    as_guild.assert(0, &["as guild> until", "spice: 5", "hand: hidden"]).assert_lacks("hand: [lasgun]");
    play(&lines.replace("options", "as atreides")).assert(0, &["hand: [lasgun]"]);
    play("as fremen\n").assert(2, &["`fremen` is not seated"]);
}

#[test]
fn a_file_is_replaced_only_after_a_yes() {
    let folder = Folder::new();
    folder.write("a.yaml", "mine");
    for answer in ["n\n", "", "show storm\n"] {
        folder.pipe(TWO, &format!("{SHIPPED}save a.yaml\n{answer}")).assert(2, &["a.yaml exists", "not saved"]);
        assert_eq!(read(&folder, "a.yaml"), "mine");
    }
    folder.pipe(TWO, &format!("{SHIPPED}save a.yaml\ny\n")).assert(0, &["checks only the turn and phase"]);
    assert_saved(&folder, "a.yaml", &["title: a\n", "to: carthag"]);
}

#[test]
fn unsaved_steps_are_dropped_only_after_a_yes() {
    let script = "  - atreides ship: {forces: 3, to: carthag}\n";
    play(&format!("{SHIPPED}quit\ny\nshow storm\n")).assert(0, &["drop 2 unsaved lines?"]).assert_lacks("show storm");
    play(&format!("{SHIPPED}quit\nn\nshow storm\n")).assert(0, &["> show storm", script]);
    play(&format!("{SHIPPED}save a\nundo\nquit\n")).assert(0, &["unsaved line"]);
    play(&format!("{SHIPPED}save a\nquit\n")).assert(0, &[]).assert_lacks("unsaved");
}

#[test]
fn it_goes_on_from_a_file_and_saves_only_what_is_new() {
    let folder = Folder::new();
    let opening = "title: An opening\nstart: {game: basic, factions: [atreides, guild], deal: {spice: [old-gap]}}\n\
        steps:\n  - until: charity\n  - expect: {public: {board.old-gap.spice: 6}}\n";
    folder.write("openings/a.yaml", opening);
    fs::create_dir(folder.path().join("mine")).unwrap();
    let lines =
        "deal: {spice: [red-chasm]}\nuntil: {turn: 2, phase: charity}\nexpect board.red-chasm.spice\nsave mine/b\n";
    folder.pipe(&["play", "openings/a.yaml"], lines).assert(0, &[]);
    assert_saved(&folder, "mine/b.yaml", &["from: ../openings/a.yaml\n", "  spice: [red-chasm]\n", "chasm.spice: 8"]);

    folder.pipe(&["play", "mine/b.yaml"], "until: bidding\nexpect phase\nsave mine/b\ny\n").assert(0, &["comments"]);
    assert_saved(&folder, "mine/b.yaml", &["from: ../openings/a.yaml\n", "chasm.spice: 8", "phase: bidding"]);
}

#[test]
fn it_goes_on_from_a_branch_or_from_before_a_failure() {
    let folder = Folder::new();
    let branches =
        "branches:\n  stay: [expect: {public: {turn: 0}}]\n  go: [until: bidding, expect: {guild: {spice: 99}}]\n";
    folder.write("a.yaml", format!("{START}{branches}"));
    let ran = folder.pipe(&["play", "a.yaml", "--case", "go"], "expect phase\nsave b\n");
    ran.assert(0, &["- spice: 99", "from before that step"]);
    assert_saved(&folder, "b.yaml", &["start:\n", "- until: bidding\n  - expect:\n      public: {phase: bidding}"]);
}

#[test]
fn steps_may_be_pasted_from_a_file() {
    let pasted = "\u{feff}# a comment\r\n  - until: {phase: shipment, faction: atreides}  # wait\r\n  - atreides ship:\r\n\
        \x20     forces: 3\r\n      to: Carthag\r\n  - atreides ship: {forces: 1, to: arrakeen}\r\n    refused:\r\n\
        \x20 - expect:\r\n      atreides: {spice: 7}\r\n  - atreides done:\r\nsave a\r\n";
    let folder = Folder::new();
    folder.pipe(TWO, pasted).assert(0, &[]);
    assert_saved(&folder, "a.yaml", &["{forces: 3, to: carthag}", "refused: ", "{spice: 7}", "- atreides done\n"]);
}

#[test]
fn a_bad_line_is_explained_and_play_goes_on() {
    let lines = "atreides shp: 1\nsvae a\nexpect strom\ncite battle.tie\nrefused\nsave\n\u{1b}[2J{\nhelp ship\nrules tie aggressor\n";
    let ran = play(lines);
    ran.assert(2, &["did you mean `ship`?", "did you mean `save`?", "did you mean `storm`?", "no step has applied"]);
    ran.assert(
        2,
        &["no action was just refused", "needs the name of a file", "Where it lands.", "battle.tie  rulebook"],
    );
    ran.assert_lacks("\u{1b}");
    play("until: traitors\nguild keep-traitor: staban-tuek\nstart: {game: basic, factions: [fremen, emperor]}\n")
        .assert(1, &[]);
    Folder::new().run(&["play", "--factions", "guild"]).assert(2, &["two to six"]);
}

#[test]
fn a_faction_learns_nothing_from_anothers_refusal_options_or_view() {
    let as_guild = |lines: &str| Folder::new().pipe(&[TWO, &["--as", "guild"]].concat(), &format!("{lines}quit\ny\n"));
    let bid = |faction: &str| format!("until: {{prompt: bid, faction: {faction}}}\n{faction} bid: 30\n");
    as_guild(&bid("atreides")).assert(1, &["not for this viewer to know"]).assert_lacks("to 10");
    as_guild(&(bid("atreides") + "refused\n")).assert(0, &["in secret"]).assert_lacks("bid-limit");
    as_guild(&bid("guild")).assert(1, &["guild could have played:"]);
    as_guild("expect: {atreides: {reserves: 99}}\n").assert(1, &["not for this viewer to know"]);
    for line in ["options atreides", "options all", "show atreides"] {
        as_guild(&format!("{line}\n")).assert(2, &["not for guild to know"]).assert_lacks("atreides keep-traitor");
    }
    as_guild("options guild\nshow public\nas atreides\noptions\n").assert(0, &["atreides keep-traitor"]);
    let stopped = format!("{}until: mentat\n", SHIPPED.replace("carthag", "tueks-sietch"));
    as_guild(&stopped).assert(1, &["idle play stopped"]).assert_lacks("atreides could have played");
}

#[test]
fn help_explains_steps_and_commands_too() {
    let said = ["Play idly", "What the game waits for.", "Replace the whole start", "Take back", "Beside a step"];
    play("help until\nhelp start\nhelp undo\nhelp without\n").assert(0, &said);
    play("help untl\n").assert(2, &["did you mean `until`?"]);
}

#[cfg(unix)]
#[test]
fn text_fits_the_terminal() {
    use std::io::{BufReader, Read};

    let size = nix::pty::Winsize { ws_row: 24, ws_col: 72, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = nix::pty::openpty(&size, None).unwrap();
    let folder = Folder::new();
    let input = fs::File::open(folder.write("lines", format!("help\n{SHIPPED}rules\noptions\nquit\ny\n"))).unwrap();
    let mut child = folder.command(TWO).env("NO_COLOR", "1").stdin(input).stdout(terminal.slave).spawn().unwrap();
    let (mut screen, mut shown) = (BufReader::new(fs::File::from(terminal.master)).bytes(), Vec::new());
    while !shown.ends_with(b"[y/N] yes") {
        shown.push(screen.next().unwrap().unwrap());
    }
    drop(screen);
    child.wait().unwrap();
    let shown = String::from_utf8(shown).unwrap();
    assert!(shown.contains("shipment.cost") && shown.lines().all(|line| line.chars().count() <= 72), "{shown}");
}
