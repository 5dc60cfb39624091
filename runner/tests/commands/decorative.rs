//! Citations on which nothing that a file checks could depend: in `lint`, `coverage`, `trace` and `run`. And which
//! rules count as applied in each game.

use std::fs;

use dune_engine::{Mode, Rule};
use serde_yaml::Value;

use crate::{
    small_suite::enforcing,
    support::{Folder, workspace},
};

const IDLE_TURN: &str = "until: {turn: 2, phase: spice-blow}";
const TURN: &str = "expect: {public: {turn: 2}}";
const BATTLE: &str = "until: {phase: shipment, faction: atreides}, atreides ship: {forces: 3, to: carthag}, \
                      until: {prompt: fight}, atreides fight: {in: carthag, against: harkonnen}, \
                      atreides plan: {leader: thufir-hawat, dial: 1}, harkonnen plan: {leader: feyd-rautha}";

fn scenario(cites: &[&str], steps: &[&str]) -> String {
    let start = "{game: advanced, factions: [atreides, harkonnen], deal: {storm: [1]}}";
    format!("title: A test\ncites: [{}]\nstart: {start}\nsteps: [{}]\n", cites.join(", "), steps.join(", "))
}

/// The cited rules of which `lint` does not warn. The file must pass.
fn borne_out<'a>(folder: &Folder, cites: &[&'a str], steps: &[&str]) -> Vec<&'a str> {
    borne_out_by(folder, cites, scenario(cites, steps))
}

/// The same for a Basic game, whose start has these keys.
fn borne_out_in_basic<'a>(start: &str, cites: &[&'a str], steps: &[&str]) -> Vec<&'a str> {
    let (listed, steps) = (cites.join(", "), steps.join(", "));
    let file = format!("title: A test\ncites: [{listed}]\nstart: {{game: basic, {start}}}\nsteps: [{steps}]\n");
    borne_out_by(&Folder::new(), cites, file)
}

fn borne_out_by<'a>(folder: &Folder, cites: &[&'a str], file: String) -> Vec<&'a str> {
    folder.write("scenarios/a.yaml", file);
    folder.run(&["run"]).assert(0, &["1 passed, 0 failed"]);
    let ran = folder.run(&["lint"]);
    ran.assert(0, &["0 errors"]);
    let is_warned_of = |id: &str| ran.out.contains(&format!("`{id}` is cited, but nothing that this file checks"));
    cites.iter().copied().filter(|id| !is_warned_of(id)).collect()
}

#[test]
fn each_check_of_an_idle_turn_bears_out_its_own_rules_alone() {
    let cites = [
        "atreides.start",
        "atreides.leaders",
        "harkonnen.start",
        "setup.spice",
        "storm.deck",
        "storm.order",
        "spice-blow.territory",
        "bidding.first-opener",
        "collection.stronghold-income",
        "mentat.next-turn",
    ];
    for (check, rules) in [
        (TURN, &["mentat.next-turn"][..]),
        (
            "expect: {public: {phase: spice-blow}}, expect: {public: {factions.atreides.spice: hidden}}",
            &["mentat.next-turn"],
        ),
        ("expect: {public: {storm: 2}}", &["storm.deck", "mentat.next-turn"]),
        ("expect: {public: {order: [harkonnen, atreides]}}", &["storm.deck", "storm.order", "mentat.next-turn"]),
        (
            "expect: {atreides: {spice: 12}}",
            &["atreides.start", "setup.spice", "collection.stronghold-income", "mentat.next-turn"],
        ),
    ] {
        assert_eq!(borne_out(&Folder::new(), &cites, &[IDLE_TURN, check]), rules, "{check}");
    }
}

#[test]
fn a_check_that_comes_before_the_rule_does_not_bear_it_out() {
    let steps = ["until: storm, expect: {atreides: {spice: 10}}", IDLE_TURN, TURN];
    assert_eq!(borne_out(&Folder::new(), &["setup.spice", "collection.stronghold-income"], &steps), ["setup.spice"]);
}

#[test]
fn applies_is_no_check() {
    let steps = [&format!("{{{IDLE_TURN}, applies: [storm.deck]}}"), TURN];
    assert!(borne_out(&Folder::new(), &["storm.deck"], &steps).is_empty());
}

#[test]
fn a_rule_is_borne_out_through_the_rules_that_read_what_it_decides() {
    let cites = ["shipment.one", "battle.tie", "battle.loser-forces", "atreides.see-spice-card"];
    for (check, borne) in [("turn: 1", 1), ("battle.winner: atreides", 2), ("factions.harkonnen.tanks: 10", 3)] {
        let steps = [BATTLE, &format!("expect: {{public: {{{check}}}}}")];
        assert_eq!(borne_out(&Folder::new(), &cites, &steps), cites[..borne], "{check}");
    }
}

#[test]
fn a_refusal_bears_out_its_rule_and_what_that_rests_on() {
    let steps = ["until: {phase: bidding, faction: atreides}, {atreides bid: 11, refused: bidding.bid-limit}"];
    let cites = ["bidding.bid-limit", "atreides.start", "guild.start", "spice-blow.territory"];
    assert_eq!(borne_out_in_basic("factions: [atreides, guild]", &cites, &steps), cites[..2]);
}

/// The Emperor and the Guild, with this deal.
fn dealt(deal: &str) -> String {
    format!("factions: {{emperor: 8, guild: 11}}, deal: {{{deal}}}")
}

fn assert_borne_out(rule: &str, start: &str, steps: &[&str]) {
    assert_eq!(borne_out_in_basic(start, &[rule], steps), [rule]);
}

const EMPERORS_TURN: &str = "until: {phase: shipment, faction: emperor}";
const STORM_OF_FOUR: &str = "until: {turn: 2, prompt: dial}, emperor dial: 2, guild dial: 2";

#[test]
fn a_factions_advantage_is_borne_out_by_its_allys_values() {
    let steps = [
        "until: {turn: 2, prompt: nexus}, emperor ally: guild, guild ally: emperor",
        EMPERORS_TURN,
        "emperor ship: {forces: 4, to: carthag}, expect: {emperor: {spice: 8}}",
    ];
    assert_borne_out("guild.half-price", &dealt("spice: [the-great-flat, shai-hulud, red-chasm]"), &steps);
}

#[test]
fn a_card_played_unasked_bears_out_the_promise_and_the_card() {
    let start = "factions: {atreides: 8, guild: 11}, deal: {hands: {atreides: [truthtrance], guild: [karama]}}";
    let steps = [
        "until: {phase: shipment, faction: atreides}, atreides ship: {forces: 1, to: tueks-sietch}",
        "until: {prompt: fight}, atreides fight: {in: tueks-sietch, against: guild}, until: {prompt: prescience}",
        "atreides truthtrance: {ask: guild, whether: {will-play: karama}}, guild answer: yes",
        "atreides prescience: weapon, expect: {guild: {hand: []}}",
    ];
    let cites = ["card.truthtrance.binding", "karama.cancel", "karama.cancel.prescience"];
    assert_eq!(borne_out_in_basic(start, &cites, &steps), cites);
}

#[test]
fn may_checks_what_each_action_needs() {
    let steps = [
        "until: revival, emperor truthtrance: {ask: guild, whether: {holds: lasgun}}, guild answer: no",
        "expect: {emperor: {may: [bribe]}}",
    ];
    assert_borne_out("card.discard-after-use", &dealt("hands: {emperor: [truthtrance]}"), &steps);

    let steps = [
        EMPERORS_TURN,
        "emperor ship: {forces: 1, to: cielago-south@2}",
        STORM_OF_FOUR,
        "until: {phase: revival, faction: emperor}, expect: {emperor: {may: [revive, done, bribe]}}",
    ];
    assert_borne_out("storm.kills-forces", &dealt("spice: [cielago-south]"), &steps);
}

#[test]
fn a_rule_is_borne_out_by_what_it_keeps_a_later_rule_from_doing() {
    let start = "factions: {emperor: 8, atreides: 11}, deal: {hands: {emperor: [crysknife], atreides: [shield]}}";
    let no_bounty = [
        EMPERORS_TURN,
        "emperor ship: {forces: 5, to: arrakeen}, until: {prompt: fight}",
        "emperor fight: {in: arrakeen, against: atreides}",
        "emperor plan: {leader: hasimir-fenring, dial: 3, weapon: crysknife}",
        "atreides plan: {leader: thufir-hawat, defense: shield}, expect: {emperor: {spice: 5}}",
    ];
    assert_borne_out("card.shield", start, &no_bounty);

    let no_losses = [
        EMPERORS_TURN,
        "emperor ship: {forces: 2, to: cielago-west@18}",
        "until: {turn: 2, prompt: dial}, emperor dial: 1, guild dial: 1",
        "expect: {public: {board.cielago-west.emperor: 2}}",
    ];
    assert_borne_out("storm.direction", &dealt(""), &no_losses);

    let nothing_collected = [
        STORM_OF_FOUR,
        EMPERORS_TURN,
        "emperor ship: {forces: 2, to: cielago-south@2}, until: mentat, expect: {emperor: {spice: 6}}",
    ];
    assert_borne_out("storm.removes-spice", &dealt("spice: [cielago-south, the-great-flat]"), &nothing_collected);

    let no_battle = [
        EMPERORS_TURN,
        "emperor ship: {forces: 1, to: cielago-south@2}",
        STORM_OF_FOUR,
        "until: {phase: shipment, faction: guild}, guild ship: {forces: 1, to: cielago-south@2}, until: mentat",
        TURN,
    ];
    assert_borne_out("storm.kills-forces", &dealt("spice: [red-chasm, the-great-flat]"), &no_battle);
}

#[test]
fn a_third_factions_forces_elsewhere_bear_out_nothing_of_a_battle() {
    let start = "factions: {emperor: 8, atreides: 11, guild: 14}, deal: {hands: {emperor: [crysknife]}}";
    let battle = "emperor ship: {forces: 5, to: arrakeen}, until: {prompt: fight}, \
                  emperor fight: {in: arrakeen, against: atreides}, \
                  emperor plan: {leader: bashar, dial: 1, weapon: crysknife}, \
                  atreides plan: {leader: thufir-hawat, dial: 2}";
    let cites = [
        "battle.loser-forces",
        "battle.winner-forces",
        "battle.weapon-kills",
        "card.projectile-weapons",
        "guild.leaders",
    ];
    for (check, borne) in [("tueks-sietch.guild: 5", 0), ("arrakeen.guild: 0", 5), ("carthag.atreides: 0", 5)] {
        let steps = [EMPERORS_TURN, battle, &format!("expect: {{public: {{board.{check}}}}}")];
        assert_eq!(borne_out_in_basic(start, &cites, &steps), cites[..borne], "{check}");
    }
}

#[test]
fn one_branch_is_enough() {
    let folder = Folder::new();
    let branches = format!("branches:\n  turn: [{TURN}]\n  storm: [expect: {{public: {{storm: 2}}}}]\n");
    folder.write("scenarios/a.yaml", scenario(&["storm.deck"], &[IDLE_TURN]) + &branches);
    folder.run(&["lint"]).assert(0, &[]).assert_lacks("could depend");
}

#[test]
fn a_decorative_citation_does_not_show_its_rule() {
    let folder = enforcing(&["storm.deck", "mentat.next-turn"]);
    let cites = ["storm.deck", "mentat.next-turn"];
    folder.write("scenarios/a.yaml", scenario(&cites, &[IDLE_TURN, TURN]));
    let said = ["in passing: 1 rule\n  storm.deck", "a.yaml, which checks nothing that depends on it", "1 of 2"];
    folder.run(&["coverage", "--check"]).assert(1, &said);
    folder.run(&["trace", "storm.deck"]).assert(0, &["scenarios/a.yaml  (in passing)"]);
    folder.run(&["trace", "scenarios/a.yaml"]).assert(0, &["nothing checked depends on it:\n    storm.deck"]);
    folder.run(&["lint"]).assert(0, &["check what it decides once it is applied: the storm"]);

    folder.write("scenarios/a.yaml", scenario(&cites, &[IDLE_TURN, "expect: {public: {storm: 2}}"]));
    folder.run(&["coverage", "--check"]).assert(0, &["2 of 2"]);
}

#[test]
fn a_folders_own_word_on_a_rule_comes_before_the_built_in_one() {
    let folder = enforcing(&[]);
    folder.write("sources/decides.yaml", "rules:\n  storm.deck: {values: [turn]}\n");
    assert_eq!(borne_out(&folder, &["storm.deck", "storm.order"], &[IDLE_TURN, TURN]), ["storm.deck"]);

    let built_in = fs::read_to_string(workspace().join("sources/decides.yaml")).unwrap();
    folder.write("sources/decides.yaml", built_in + "  storm.dek: {values: [storm]}\n");
    folder.run(&["coverage", "--check"]).assert(1, &["`storm.dek` is not the id of a rule", "decides.yaml:"]);
    folder.write("sources/decides.yaml", "rules:\n  storm.deck: {values: [weather]}\n");
    folder.run(&["lint"]).assert(2, &["weather", "decides.yaml:2"]);
}

#[test]
fn a_rule_of_the_other_game_is_not_applied() {
    let folder = Folder::new();
    let won = scenario(&["battle.winner-forces"], &[BATTLE, "expect: {atreides: {tanks: 1}}"]);
    folder.write("scenarios/a.yaml", won.replace("advanced", "basic").replace("storm: [1]", ""));
    folder.run(&["run"]).assert(0, &[]);
    folder.write("scenarios/a.yaml", won.replace("tanks: 1", "tanks: 2"));
    folder.run(&["run"]).assert(1, &["battle.winner-forces"]);

    for (rules, code) in [("harkonnen.capture", 0), ("[harkonnen.capture, game.mode]", 1)] {
        let step = format!("until: bidding, {{harkonnen capture: , refused: {rules}}}");
        folder.write(
            "scenarios/a.yaml",
            scenario(&["harkonnen.capture"], &[&step]).replace("advanced", "basic").replace("storm: [1]", ""),
        );
        folder.run(&["run"]).assert(code, &[]);
    }
}

#[test]
fn only_the_stated_exceptions_are_recorded_in_the_other_game() {
    let mut exceptions = Vec::new();
    for entry in fs::read_dir(workspace().join("sources/rules")).unwrap() {
        let topic: Value = serde_yaml::from_slice(&fs::read(entry.unwrap().path()).unwrap()).unwrap();
        for clause in topic["rules"].as_sequence().unwrap() {
            let rule: Rule = clause["id"].as_str().unwrap().parse().unwrap();
            for game in [Mode::Basic, Mode::Advanced] {
                if clause["applies"] == "both" || clause["applies"] == game.id() {
                    assert!(rule.is_recorded_in(game), "{rule} in {game}");
                } else if rule.is_recorded_in(game) {
                    exceptions.push(rule.id());
                }
            }
        }
    }
    exceptions.sort();
    let stated = [
        "alliance.separation-advanced",
        "alliance.separation-basic",
        "charity.unordered",
        "emperor.ally.funded-bid-advanced",
        "emperor.ally.funded-bid-basic",
        "karama.special",
        "spice-blow.draw",
    ];
    assert_eq!(exceptions, stated);
}

#[test]
fn out_of_turn_may_not_stand_in_for_a_particular_rule() {
    let folder = Folder::new();
    for (rules, is_warned_of) in [
        ("[bidding.raise-or-pass, game.out-of-turn]", true),
        ("game.out-of-turn", false),
        ("bidding.raise-or-pass", false),
    ] {
        let step = format!("until: {{phase: bidding, faction: atreides}}, {{harkonnen bid: 1, refused: {rules}}}");
        folder.write("scenarios/a.yaml", scenario(&["bidding.raise-or-pass"], &[&step]));
        let warning = "offers `game.out-of-turn` beside `bidding.raise-or-pass`, which then goes unchecked";
        assert_eq!(folder.run(&["lint"]).assert(0, &[]).out.contains(warning), is_warned_of, "{rules}");
    }
}
