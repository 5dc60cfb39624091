//! What the steps of a script mean: routing, settling, idle play, matching and citations.

use crate::support::{Folder, Ran, START, passing, run_text};

const ANY_EXPECT: &str = "expect: {public: {shield-wall: standing}}";

fn script(steps: &[&str]) -> String {
    steps.iter().map(|step| format!("  - {step}\n")).collect()
}

fn play(steps: &[&str]) -> Ran {
    play_from("game: basic, factions: [atreides, guild]", steps)
}

fn play_from(start: &str, steps: &[&str]) -> Ran {
    run_text(format!("title: t\nstart: {{{start}}}\nsteps:\n{}  - {ANY_EXPECT}\n", script(steps)))
}

#[test]
fn an_action_passes_phase_starts_but_no_decision_and_no_turn() {
    play(&["until: storm", "guild dial: 3", "expect: {guild: {storm-dial: 3}}"]).assert(0, &[]);
    play(&["until: storm", "guild bid: 1"]).assert(1, &["refused", "at `dial`"]);
    play(&["until: mentat", "guild dial: 1"]).assert(1, &["refused", "at turn 1, mentat"]);
    play(&["until: {turn: 2}", "guild dial: 1"]).assert(0, &[]);
}

#[test]
fn a_refused_step_lets_nothing_go_by() {
    let refused = "guild dial: 21\n    refused: storm.first-dial";
    play(&["until: storm", refused, "expect: {public: {prompt.name: phase-start}}"]).assert(0, &[]);
    play(&["until: storm", &refused.replace("21", "20")]).assert(1, &["accepted, but it must be refused"]);
    play(&["until: storm", &refused.replace("storm.first-dial", "storm.deck")]).assert(1, &["not under storm.deck"]);
    play(&["until: storm", &refused.replace("storm.first-dial", "[storm.deck, storm.first-dial]")]).assert(0, &[]);
}

#[test]
fn a_step_rests_on_what_it_names_and_on_nothing_that_it_rules_out() {
    let dial = |grounds: &str| play(&["until: storm", "guild dial: 3", &format!("atreides dial: 3\n    {grounds}")]);
    dial("applies: storm.first-dial\n    without: [storm.deck, Battle under storm]").assert(0, &[]);
    dial("without: storm.first-dial").assert(1, &["step 3", "rests on storm.first-dial, but must not", "rulebook p"]);
    dial("applies: [storm.deck]").assert(1, &["must rest on storm.deck, but does not"]);
    dial("applies: battle-under-storm").assert(1, &["must rest on battle-under-storm"]);
    dial("applies: battle-under-strom").assert(2, &["unknown rule or open question", "battle-under-storm"]);
    dial("applies: storm.deck\n    without: storm.deck").assert(2, &["in both"]);
    dial("without: []").assert(2, &["the id of a rule or of an open question"]);
    let refused = "guild dial: 21\n    refused: storm.first-dial\n    applies: storm.deck";
    play(&["until: storm", refused]).assert(1, &["must rest on storm.deck"]);
}

#[test]
fn what_waits_behind_a_window_counts_at_the_step_that_lets_it_go_by() {
    let (until, ship) = ("until: {phase: shipment, faction: atreides}", "atreides ship: {forces: 3, to: carthag}");
    let grounded = |step: &str| format!("{step}\n    applies: shipment.cost");
    play(&[until, &grounded(ship)]).assert(1, &["must rest on shipment.cost", "at the step that lets it go by"]);
    play(&[until, ship, &grounded(ANY_EXPECT)]).assert(0, &[]);
    play(&[until, ship, &grounded("atreides done:")]).assert(0, &[]);
}

#[test]
fn idle_play_that_stops_at_a_decision_lists_what_could_be_played() {
    let steps = ["until: shipment", "atreides ship: {forces: 3, to: tueks-sietch}", "until: mentat"];
    play(&steps).assert(1, &["idle play stopped", "atreides could have played:", "atreides fight: {"]);
}

#[test]
fn an_expect_settles_a_copy_unless_an_until_holds_the_game() {
    let start = "game: basic, factions: [atreides, guild], deal: {hands: {guild: [weather-control]}}";
    let at = |prompt: &str| format!("expect: {{public: {{prompt.name: {prompt}}}}}");
    let then = |steps: &[&str]| {
        play_from(start, &[&["until: {turn: 2}", "guild dial: 1", "atreides dial: 1"], steps].concat())
    };
    let (window, bribe) = ("until: {prompt: storm-cards}", "guild bribe: {to: atreides, spice: 1}");

    then(&[&at("phase-start"), "guild weather-control: 5", "expect: {public: {storm: 6}}"]).assert(0, &[]);
    then(&[window, &at("storm-cards"), bribe, &at("storm-cards"), "guild weather-control: 5"]).assert(0, &[]);
    then(&[bribe, "guild weather-control: 5"]).assert(1, &["refused"]);
    then(&["skip: storm-cards", "guild weather-control: 5"]).assert(1, &["step 5", "refused"]);
    then(&["skip: voice"]).assert(1, &["no window `voice`"]);
}

#[test]
fn idle_play_makes_the_stated_choices() {
    let start =
        "game: advanced, turns: 7, factions: [bene-gesserit, guild, fremen], deal: {traitors: {guild: [stilgar]}}";
    let steps = [
        "until: spice-blow",
        "expect: {bene-gesserit: {prediction: {faction: guild, turn: 7}}, guild: {traitors: [stilgar]}}",
        "expect: {public: {storm: 1, board: {sietch-tabr.fremen: 10, polar-sink.bene-gesserit: 1}}}",
    ];
    play_from(start, &steps).assert(0, &[]);
}

#[test]
fn idle_play_says_where_it_stopped() {
    play(&["until: {prompt: voice}"]).assert(1, &["name its `turn`", "at turn 2, storm"]);
    play(&["until: bidding", "until: {prompt: voice}"]).assert(1, &["name its `turn`", "at turn 2, bidding"]);
    play(&["until: bidding", "until: charity", "expect: {public: {turn: 2}}"]).assert(0, &[]);
    play(&["until: bidding", "until: {turn: 1, phase: storm}"]).assert(1, &["went past"]);
    play_from("game: basic, turns: 1, factions: [atreides, guild]", &["until: {turn: 2}"]).assert(1, &["game ended"]);
    let invade = ["until: {phase: shipment, faction: guild}", "guild ship: {forces: 1, to: arrakeen}", "until: mentat"];
    play(&invade).assert(1, &["decision that the script must make", "at `fight`"]);
}

#[test]
fn idle_play_finishes_only_a_nexus_that_is_open() {
    let start = "game: advanced, factions: [atreides, guild, emperor], \
                 deal: {spice: [red-chasm, old-gap, shai-hulud, south-mesa, shai-hulud, broken-land]}";
    let (nexus, charity) = ("until: {turn: 2, prompt: nexus}", "until: {turn: 2, phase: charity}");
    play_from(start, &[charity]).assert(1, &["stopped at a Nexus"]);
    play_from(start, &[nexus, charity]).assert(1, &["step 2", "stopped at a Nexus"]);
    play_from(start, &[nexus, "atreides done", "guild done", "emperor done", nexus, charity]).assert(0, &[]);
}

#[test]
fn lists_and_forces_are_compared_whole() {
    let start = "game: advanced, factions: [fremen, harkonnen], deal: {hands: {harkonnen: [shield, lasgun]}}";
    let place = "fremen place: {false-wall-south@4: 4, false-wall-south@5: {regular: 5, elite: 1}}";
    let exit = |values: &str| {
        play_from(
            start,
            &["until: forces", place, "until: spice-blow", &format!("expect: {{harkonnen: {{{values}}}}}")],
        )
        .code
    };
    for sound in [
        "hand: [shield, lasgun]",
        "hand: [lasgun, shield]",
        "order: [fremen, harkonnen]",
        "board.false-wall-south.fremen: {regular: 9, elite: 1, advisors: 0}",
        "board.false-wall-south.fremen.regular: 9, board.false-wall-south.fremen.elite: 1",
        "board.false-wall-south@4: {fremen: {regular: 4}, harkonnen: 0, spice: 0}",
        "factions.fremen.hand: hidden, auction: none, auction.bid: none",
    ] {
        assert_eq!(exit(sound), 0, "{sound}");
    }
    for unsound in [
        "hand: [shield]",
        "hand: [shield, shield, lasgun]",
        "hand: hidden",
        "order: [harkonnen, fremen]",
        "board.false-wall-south.fremen: 10",
        "board.false-wall-south.fremen.regular: 9",
        "factions.fremen.spice: 3",
        "auction.bid: 0",
    ] {
        assert_eq!(exit(unsound), 1, "{unsound}");
    }
}

#[test]
fn a_named_card_must_be_there_to_be_drawn() {
    let start = "game: basic, factions: [atreides, guild], deal: {hands: {guild: [lasgun]}, treachery: [lasgun]}";
    play_from(start, &["until: revival"]).assert(1, &["`lasgun`, which was not there to be drawn"]);
}

#[test]
fn a_known_failure_is_reported_apart_until_it_passes() {
    let known =
        |turn: u8| play(&[&format!("expect: {{public: {{turn: {turn}}}}}\n    known-failure: Not yet"), "guild pass"]);
    known(3).assert(0, &["known failure a.yaml: Not yet", "1 known failure\n0 passed, 0 failed"]);
    known(0).assert(1, &["remove its `known-failure`"]);
    play(&["guild pass", "guild done:\n    known-failure: Not yet"]).assert(1, &["step 1"]);
}

#[test]
fn a_cited_rule_must_be_applied_in_some_case_of_the_files_own_steps() {
    let folder = Folder::new();
    let cites = "cites: [storm.first-dial]\n";
    folder.write("opening.yaml", passing() + cites);
    folder.run(&["run", "opening.yaml"]).assert(0, &[]);
    folder.write("a.yaml", format!("title: t\nfrom: opening.yaml\n{cites}steps: [{ANY_EXPECT}]\n"));
    folder.run(&["run", "a.yaml"]).assert(1, &["a.yaml:3", "applied in no case of this file: storm.first-dial"]);

    let branches =
        |late: &str| format!("{START}{cites}branches:\n  early: [{ANY_EXPECT}]\n  late: [{late}, {ANY_EXPECT}]\n");
    folder.write("a.yaml", branches("until: storm, {guild dial: 21, refused: storm.first-dial}"));
    folder.run(&["run", "a.yaml", "--name", "early"]).assert(0, &["1 passed"]);
    folder.write("a.yaml", branches("until: storm"));
    folder.run(&["run", "a.yaml", "--name", "early"]).assert(1, &["applied in no case"]);
}

#[test]
fn a_deal_beside_from_extends_the_inherited_lists() {
    let folder = Folder::new();
    folder.write("openings/o.yaml", passing().replace("guild]", "guild], deal: {spice: [red-chasm]}"));
    let steps = ["until: {turn: 2, phase: charity}", "expect: {public: {discards.spice-cards: [red-chasm, old-gap]}}"];
    folder.write(
        "topic/a.yaml",
        format!("title: t\nfrom: ../openings/o.yaml\ndeal: {{spice: [old-gap]}}\nsteps:\n{}", script(&steps)),
    );
    folder.run(&["run", "topic"]).assert(0, &["1 passed"]);
}

#[test]
fn branches_and_games_are_cases_of_their_own() {
    let branches = "branches:\n  pays: [guild bribe: {to: atreides, spice: 1}, expect: {guild: {spice: 4}}]\n  \
                    keeps: [expect: {guild: {spice: 5}}]\n  \
                    one blow: [expect: {public: {discards.spice-b: none}}]\n";
    let ran = run_text(passing().replace("basic", "[basic, advanced]") + branches);
    ran.assert(1, &["FAIL a.yaml::one blow::advanced", "step 1 of `one blow`", "5 passed, 1 failed"]);
}
