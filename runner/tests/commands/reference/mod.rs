//! Writes the entries of `docs/reference/`, and the tables of prompts in `docs/protocol.md`. They come from the engine's
//! declarations, from `sources/`, and from `entries.yaml`, which has each entry's notes and names its examples.

mod entries;
mod example;
mod pages;
mod protocol;
mod suggestions;
mod words;

use std::{fs, path::PathBuf, sync::LazyLock};

use dune_engine::{Ability, PromptName, Verb};
use dune_rules::sources::Sources;

use self::{
    entries::{ENTRIES, Topic},
    example::PlayedBranch,
};
use crate::support::{Folder, START, workspace};

static SOURCES: LazyLock<Sources> = LazyLock::new(Sources::built_in);

/// The comments between which a page has what is generated. The rest of the page is written by hand.
const BEGIN: &str = "<!-- Written by: DUNE_RULES_WRITE_DOCS=1 cargo test --test commands reference:: -->";
const END: &str = "<!-- End of what that command writes. -->";

fn suite() -> PathBuf {
    workspace().join("scenarios")
}

/// Requires that the generated part of a page is `wanted`, after writing it so if `DUNE_RULES_WRITE_DOCS` is set.
fn assert_up_to_date(page: &str, wanted: &str) {
    let path = workspace().join(page);
    let kept = fs::read_to_string(&path).unwrap();
    let (before, rest) = kept.split_once(BEGIN).expect("the comment before what is generated");
    let (_, after) = rest.split_once(END).expect("the comment after what is generated");
    let wanted = format!("{before}{BEGIN}\n\n{}\n\n{END}{after}", wanted.trim());
    if std::env::var_os("DUNE_RULES_WRITE_DOCS").is_some() {
        fs::write(&path, wanted).unwrap();
    } else {
        assert!(kept.lines().eq(wanted.lines()), "{page} is out of date; it has the command that writes it again");
    }
}

#[test]
fn every_verb_prompt_and_view_path_has_an_entry_with_an_example() {
    let mut faults = Vec::new();
    for topic in Topic::all() {
        match ENTRIES.of(&topic).map(|entry| entry.examples) {
            None => faults.push((topic, "it has no entry".to_owned())),
            Some([]) => faults.push((topic, "its entry names no example".to_owned())),
            Some(names) => {
                let unfit = names.iter().find_map(|name| example::named(&suite(), name, &topic).err());
                faults.extend(unfit.map(|why| (topic, why)));
            }
        }
    }
    assert!(faults.is_empty(), "mend {}:\n{}", entries::FILE, suggestions::for_faults(&suite(), &faults));
}

#[test]
fn the_page_of_verbs_is_up_to_date() {
    assert_up_to_date("docs/reference/verbs.md", &pages::verbs());
}

#[test]
fn the_page_of_prompts_is_up_to_date() {
    assert_up_to_date("docs/reference/prompts.md", &pages::prompts());
}

#[test]
fn the_page_of_view_paths_is_up_to_date() {
    assert_up_to_date("docs/reference/views.md", &pages::view_paths());
}

#[test]
fn the_page_of_other_rulings_is_up_to_date() {
    assert_up_to_date("docs/reference/other-rulings.md", &pages::other_rulings());
}

#[test]
fn the_protocol_says_when_each_prompt_opens_as_the_engine_declares_it() {
    assert_up_to_date("docs/protocol.md", &protocol::tables_of_prompts());
}

const AUCTION: &str = "  - until: {prompt: bid}
branches:
  sold:
    # The First Player opens.
    - atreides bid: 2
    - guild pass
    - expect:
        atreides: {spice: 8, tanks: 0, ally: none}  # 10 - 2
        public: {auction.card: hidden}
    - expect: {guild: {spice: 5}}
    - until: revival
  too high:
    - atreides bid: 11
      refused: bidding.bid-limit
    - expect: {atreides: {spice: 10}}
  wrong:
    - atreides bid: 2
    - expect: {public: {auction.bid: 3}}
  unchecked:
    - expect: {atreides: {spice: 10}}
    - atreides bid: 2
";

fn suite_of_one_auction() -> Folder {
    let folder = Folder::new();
    folder.write("auction.yaml", format!("{START}{AUCTION}"));
    folder
}

#[test]
fn an_excerpt_keeps_the_start_and_the_comments_and_ends_at_the_last_check() {
    let folder = suite_of_one_auction();
    let example = example::named(folder.path(), "auction.yaml::sold", &Topic::Verb(Verb::Bid)).unwrap();
    let wanted = "\
start: {game: basic, factions: [atreides, guild]}
steps:
  - until: {prompt: bid}
  # The First Player opens.
  - atreides bid: 2
  - guild pass
  - expect:
      atreides: {spice: 8, tanks: 0, ally: none}  # 10 - 2
      public: {auction.card: hidden}
  - expect: {guild: {spice: 5}}
";
    assert_eq!(example.excerpt, wanted);
}

#[test]
fn an_example_must_pass_and_show_its_topic() {
    let folder = suite_of_one_auction();
    let shows = |branch: &str, topic: Topic| {
        PlayedBranch::named(folder.path(), &format!("auction.yaml::{branch}")).unwrap().example_of(&topic).is_some()
    };
    let path = |path: &str| Topic::Path(path.into());
    assert!(shows("sold", Topic::Prompt(PromptName::Bid)) && shows("sold", path("factions.FACTION.spice")));
    assert!(!shows("sold", Topic::Verb(Verb::Done)), "only idle play says it");
    assert!(!shows("sold", Topic::Prompt(PromptName::Cancel(Ability::SeeAuctionCard))), "it only goes by");
    for blank in ["factions.FACTION.tanks", "factions.FACTION.ally", "auction.card", "auction"] {
        assert!(!shows("sold", path(blank)), "{blank}");
    }
    assert!(!shows("too high", Topic::Verb(Verb::Bid)) && !shows("unchecked", Topic::Verb(Verb::Bid)));
    for (name, why) in [("auction.yaml::wrong", "does not pass"), ("auction.yaml", "has the branches")] {
        assert!(PlayedBranch::named(folder.path(), name).is_err_and(|said| said.contains(why)), "{name}");
    }
}

#[test]
fn a_missing_example_comes_with_a_suggestion() {
    let faults = [Verb::Pass, Verb::Hajr].map(|verb| (Topic::Verb(verb), "it has no entry".to_owned()));
    let advice = suggestions::for_faults(suite_of_one_auction().path(), &faults);
    let (pass, hajr) = advice.split_once("the verb `hajr`").unwrap();
    assert!(pass.contains("examples: [\"auction.yaml::sold\"]"), "{advice}");
    assert!(hajr.contains("No scenario shows it"), "{advice}");
}
