//! A count is a proof, and a search that gives up is not.

use super::support::{position, reach};
use crate::support::Folder;

const TWO: &str = "basic: atreides, guild";

#[test]
fn a_count_names_the_values_that_cannot_hold_together() {
    let folder = Folder::new();
    let expect = "atreides: {hand: [lasgun], spice: 3}, guild: {hand: [lasgun]}";
    let said = "impossible: these values cannot hold together\n  atreides: {hand: [lasgun]}\n  guild: {hand: [lasgun]}\n\
                because there is one Lasgun, and they need 2\n";
    reach(&folder, &position(TWO, "battle", expect)).assert(1, &[said]);
    assert!(!folder.path().join("opening.yaml").exists());
}

#[test]
fn each_count_is_a_proof() {
    let cases = [
        (
            TWO,
            "battle",
            "guild: {reserves: 12, tanks: 4, board.carthag.guild: 5}",
            "has 20 forces in this game, and they need 21",
        ),
        ("advanced: emperor, guild", "battle", "emperor: {tanks: {elite: 6}}", "has 5 elite forces"),
        ("basic: emperor, guild", "battle", "emperor: {tanks: {elite: 1}}", "has 0 elite forces"),
        ("advanced: fremen, guild", "battle", "fremen: {reserves: 18}", "has 17 regular forces"),
        (TWO, "battle", "guild: {hand: [distrans]}", "this game has no Distrans"),
        (
            TWO,
            "battle",
            "guild: {hand: [karama, karama]}, public: {discards.treachery: karama}",
            "are 2 copies of Karama",
        ),
        (TWO, "battle", "guild: {hand-size: 5}", "may keep 4 cards at most"),
        (TWO, "battle", "guild: {hand: [shield], hand-size: 2}", "a hand has one size"),
        (TWO, "battle", "guild: {leaders: [guild-rep], dead-leaders: [guild-rep]}", "there is one Guild Rep"),
        (TWO, "battle", "guild: {dead-leaders: [duncan-idaho]}", "is a leader of `atreides`"),
        (TWO, "battle", "guild: {traitors: [stilgar]}", "Stilgar is not in this game"),
        (TWO, "battle", "guild: {traitors: [guild-rep]}, atreides: {traitors: [guild-rep]}", "one traitor card"),
        (TWO, "battle", "guild: {traitors: [guild-rep, duncan-idaho]}", "keeps 1 traitor card"),
        (
            "basic: atreides, emperor, guild",
            "battle",
            "guild: {ally: emperor}, atreides: {ally: guild}",
            "has 2 members at most",
        ),
        (TWO, "battle", "guild: {storm: 3}, public: {storm: 4}", "see the same"),
        (TWO, "battle", "public: {factions.guild.spice: 5}", "only `guild` sees it"),
        (
            "[basic, advanced]: emperor, guild",
            "battle",
            "emperor: {tanks: {elite: 1}}",
            "cannot hold in the basic game",
        ),
        ("basic: guild, harkonnen", "battle", "harkonnen: {traitors: [guild-rep]}", "keeps 4 traitor cards"),
        (TWO, "{prompt: voice}", "guild: {spice: 5}", "`voice` opens only in a game with `bene-gesserit`"),
        (TWO, "{turn: 11}", "guild: {spice: 5}", "the game has 10 turns"),
        (TWO, "{turn: 2, phase: forces}", "guild: {spice: 5}", "set-up is turn 0"),
    ];
    for (seats, until, expect, why) in cases {
        reach(&Folder::new(), &position(seats, until, expect)).assert(1, &["impossible:", why]);
    }
}

#[test]
fn pieces_that_are_named_twice_are_counted_once() {
    let expect = "public: {board.arrakeen.atreides: 10, board.arrakeen@10.atreides: 10, factions.atreides.reserves: 10}, \
                  atreides: {reserves: 10, board.arrakeen.atreides: 10}";
    reach(&Folder::new(), &position(TWO, "storm", expect)).assert(0, &[]);
}

#[test]
fn a_turn_that_the_steps_have_passed_is_out_of_reach() {
    let text =
        "start: {game: basic, factions: [atreides, guild]}\nsteps: [{until: {turn: 2}}]\nreach: {until: {turn: 1}}\n";
    reach(&Folder::new(), text).assert(1, &["impossible: that point cannot come", "the game is in turn 2"]);
}

fn giving_up(text: &str, seconds: &str, said: &[&str]) {
    let folder = Folder::new();
    folder.write("position.yaml", text);
    let ran = folder.run(&["reach", "position.yaml", "--out", "opening.yaml", "--timeout", seconds]);
    ran.assert(1, &["0 s: looking for a way", "the search gave up"]).assert(1, said).assert_lacks("impossible");
    assert!(!folder.path().join("opening.yaml").exists());
}

#[test]
fn a_search_that_gives_up_names_the_value_that_it_never_met() {
    let text = position(TWO, "{turn: 1, phase: storm}", "atreides: {spice: 10}, guild: {spice: 50}");
    giving_up(
        &text,
        "0.2",
        &["it never met this value:\n  guild: {spice: 50}\n", "where it had:\n  guild: {spice: 5}"],
    );
}

#[test]
fn a_search_that_gives_up_names_the_values_that_it_met_only_apart() {
    // The first dial places the storm, and with it the First Player.
    let text = position(TWO, "{turn: 1, phase: charity}", "public: {storm: 1, order: [guild, atreides], turn: 1}");
    let said =
        "it never met these values together:\n  public: {storm: 1}\n  public: {order: [guild, atreides]}\nthe nearest";
    giving_up(&text, "3", &[said]);
}

#[test]
fn a_search_that_gives_up_says_if_the_point_never_came() {
    giving_up(
        &position("basic: guild, harkonnen", "{prompt: capture}", "guild: {spice: 5}"),
        "0.2",
        &["none of them came to `until: {prompt: capture}`"],
    );
}

#[test]
fn a_deal_that_stands_in_the_way_is_named() {
    let dealt =
        |deal: &str, expect| position(TWO, "battle", expect).replace("game:", &format!("deal: {{{deal}}}, game:"));
    let twice = dealt("treachery: [lasgun, lasgun]", "guild: {spice: 4}");
    reach(&Folder::new(), &twice).assert(1, &["`deal` names the treachery card `lasgun`, which is not there"]);
    let taken = dealt("traitors: {atreides: [guild-rep]}", "guild: {traitors: [guild-rep]}");
    reach(&Folder::new(), &taken).assert(1, &["impossible:", "to `atreides`"]);
}

#[test]
fn a_hand_may_be_over_its_limit_until_cards_are_handed_back() {
    let text = "start: {game: advanced, factions: [emperor, harkonnen]}\n\
                reach: {until: {prompt: return-cards}, expect: {harkonnen: {hand-size: 9}}}\n";
    let folder = Folder::new();
    folder.write("position.yaml", text);
    folder.run(&["reach", "position.yaml", "--timeout", "0.1"]).assert_lacks("impossible");
    folder.write("position.yaml", text.replace("{prompt: return-cards}", "bidding"));
    folder.run(&["reach", "position.yaml", "--timeout", "0.1"]).assert_lacks("impossible");
}

#[test]
fn each_count_of_the_ixians_the_tleilaxu_and_the_tech_tokens_is_a_proof() {
    let (both, advanced) = ("basic: ixians, tleilaxu, guild; modules: [tech-tokens]", "advanced: tleilaxu, guild");
    let cases = [
        (TWO, "battle", "public: {mobile-stronghold: old-gap}", "only in a game with `ixians`"),
        (TWO, "battle", "public: {board.hidden-mobile-stronghold.guild: 1}", "only in a game with `ixians`"),
        (TWO, "battle", "public: {sandtrout: waiting}", "the deck `ix-tleilaxu`"),
        (TWO, "battle", "guild: {traitors: [cheap-hero]}", "the deck `ix-tleilaxu`"),
        (TWO, "battle", "guild: {tech-tokens: [heighliners]}", "the module `tech-tokens`"),
        (TWO, "revival", "guild: {revival-limit: 5}", "only in a game with `tleilaxu`"),
        (TWO, "{prompt: thumper}", "guild: {spice: 5}", "`thumper` opens only in a game with the deck"),
        (TWO, "{prompt: replace-card}", "guild: {spice: 5}", "opens only in a game with `ixians`"),
        (TWO, "{prompt: cancel-tleilaxu-price}", "guild: {spice: 5}", "opens only in a game with `tleilaxu`"),
        (both, "{prompt: technology}", "guild: {spice: 5}", "opens only in the Advanced game"),
        (both, "battle", "public: {mobile-stronghold: carthag}", "cannot point at a stronghold"),
        (both, "forces", "public: {mobile-stronghold: old-gap}", "placed after the first storm"),
        (both, "battle", "ixians: {tanks: {elite: 8}}", "has 7 elite forces"),
        (both, "battle", "ixians: {card-choices: [lasgun]}", "only at `keep-card` and `put-back`"),
        (both, "bidding", "ixians: {card-choices: [lasgun], hand: [lasgun]}", "there is one Lasgun"),
        (both, "battle", "tleilaxu: {traitors: [guild-rep]}", "the Tleilaxu have no traitors"),
        (both, "battle", "guild: {face-dancers: [zoal]}", "only the Tleilaxu have Face Dancers"),
        (both, "battle", "tleilaxu: {face-dancers: [zoal, blin, wykk, guild-rep]}", "have 3 Face Dancers"),
        (both, "battle", "tleilaxu: {face-dancers: []}", "draw 3 new Face Dancers"),
        (both, "battle", "tleilaxu: {revealed-face-dancers: [zoal, blin, wykk]}", "2 Face Dancers lie face up at most"),
        (both, "battle", "tleilaxu: {face-dancers: [zoal], revealed-face-dancers: [blin]}", "and these are 2"),
        (both, "battle", "tleilaxu: {face-dancers: [zoal]}, guild: {traitors: [zoal]}", "one traitor card for Zoal"),
        (both, "battle", "ixians: {traitors: [cheap-hero]}, guild: {traitors: [cheap-hero]}", "for the Cheap Hero"),
        (both, "battle", "public: {factions.tleilaxu.face-dancers: [zoal]}", "only `tleilaxu` sees it"),
        (both, "battle", "tleilaxu: {gholas: [guild-rep]}", "only in the Advanced game"),
        (advanced, "battle", "tleilaxu: {gholas: [zoal]}", "a leader of another faction"),
        (advanced, "battle", "tleilaxu: {gholas: [guild-rep]}, guild: {dead-leaders: [guild-rep]}", "or a ghola"),
        (both, "revival", "guild: {revival-limit: 4}", "raised to 5"),
        (both, "battle", "guild: {revival-limit: 5}", "only while Revival does"),
        (both, "revival", "guild: {revival-offer: {leader: zoal, spice: 1}}", "only its own leaders"),
        (
            both,
            "battle",
            "guild: {tech-tokens: [heighliners]}, ixians: {tech-tokens: [heighliners]}",
            "one Heighliners",
        ),
        (both, "shipment", "public: {tech-income: 4}", "and there are 3"),
        (both, "battle", "public: {tech-income: 1}", "only in Charity, Revival"),
    ];
    for (seats, until, expect, why) in cases {
        reach(&Folder::new(), &position(seats, until, expect)).assert(1, &["impossible:", why]);
    }
}
