//! The tables of the format against the engine and the reference page, and properties of the reader.

use std::{collections::BTreeSet, sync::LazyLock};

use annotate_snippets::Level;
use dune_engine::{Faction, Game, Mode, Question, Rule, Start, Verb};
use dune_rules::{
    input::text::TextFile,
    run::{
        player::{self, Settings},
        view::ViewTree,
    },
    scenario::{
        self, ScriptStep, StepKind,
        format::{Map, Shape, file, verbs, views},
        write,
    },
    sources::Sources,
};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

use crate::{spellings::CLEAN, support::workspace};

static SOURCES: LazyLock<Sources> = LazyLock::new(Sources::built_in);

#[test]
fn the_built_in_sources_hold_exactly_what_the_engine_names() {
    let rules: BTreeSet<&str> = SOURCES.clauses().map(|clause| clause.id.as_str()).collect();
    assert_eq!(rules, Rule::ALL.iter().map(|rule| rule.id()).collect());
    assert!(Question::ALL.iter().all(|question| SOURCES.question(question.id()).is_some()));
    assert!(SOURCES.document("rulebook").is_ok());
}

#[test]
fn the_tables_have_every_path_of_a_view() {
    let game = Game::new(&Start::new(Mode::Advanced, &[Faction::Atreides, Faction::Guild])).unwrap();
    let view = ViewTree::from(&game.view(Faction::Guild.into())).0;
    for (tree, map) in [(&view, &*views::VIEW), (&view["factions"]["guild"], &*views::FACTION)] {
        let keys: BTreeSet<&str> = tree.as_object().unwrap().keys().map(String::as_str).collect();
        assert_eq!(keys, map.keys().collect());
    }
    assert!(views::FACTION.keys().all(|key| views::VIEW.field(key).is_none()));
}

#[test]
fn the_reference_names_every_key_of_a_file() {
    let page = std::fs::read_to_string(workspace().join("docs/reference/file.md")).unwrap();
    let code = page.split('`').skip(1).step_by(2);
    let words: BTreeSet<&str> = code.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '-')).collect();
    let keys = [&file::FILE, &file::START, &file::DEAL, &file::STEP].into_iter().flat_map(Map::keys);
    assert_eq!(keys.filter(|key| !words.contains(key)).collect::<Vec<_>>(), [""; 0]);
}

fn read_step(text: &str) -> Option<ScriptStep> {
    scenario::parse_step(&TextFile::new("step", text), Faction::ALL.iter().copied().collect(), &SOURCES).ok()
}

/// Something that fits the shape, in YAML.
fn example(shape: &Shape, pick: &mut dyn FnMut(usize) -> usize, depth: usize) -> String {
    let shape = &shape.alternatives()[pick(shape.alternatives().len())];
    match *shape {
        Shape::Text => write::text(["null", "a: \"b\" #c\\", "\u{1b}\n\u{85}\u{2028}é"][pick(3)]),
        Shape::Number(least, most) => (least + pick(30) as u64).min(most).to_string(),
        Shape::Strength => (pick(40) as f64 / 2.0).to_string(),
        Shape::Forces => ["3", "{elite: 1}", "{regular: 2, advisors: 1}"][pick(3)].into(),
        Shape::List(item) => {
            format!("[{}]", (0..pick(3)).map(|_| example(item, pick, depth + 1)).collect::<Vec<_>>().join(", "))
        }
        Shape::Claim(keys) => example(&Shape::Map(keys), pick, depth),
        Shape::Map(map) => {
            let mut entries = Vec::new();
            let alone = if pick(2) == 0 && depth < 4 { pick(map.fields.len().max(1)) } else { usize::MAX };
            for (index, field) in map.fields.iter().enumerate() {
                if field.required || index == alone || (alone == usize::MAX && depth == 0 && pick(2) == 0) {
                    entries.push(format!("{}: {}", field.key, example(&field.shape, pick, depth + 1)));
                }
            }
            if let Some((key, value)) = &map.others {
                entries.push(format!("{}: {}", example(key, pick, depth), example(value, pick, depth + 1)));
            }
            format!("{{{}}}", entries.join(", "))
        }
        _ => shape.words()[pick(shape.words().len())].into(),
    }
}

#[test]
fn every_verb_reads_and_writes_back_to_the_same_action() {
    use rand_chacha::rand_core::{Rng, SeedableRng};
    let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut pick = |count: usize| chance.next_u32() as usize % count;
    let action = |text: &str| match read_step(text)?.kind {
        StepKind::Act { action, .. } => Some(action),
        _ => None,
    };
    for form in verbs::all() {
        let texts: Vec<String> =
            (0..800).map(|_| form.arguments.map(|it| example(&it, &mut pick, 0)).unwrap_or_default()).collect();
        let read: Vec<_> =
            texts.iter().filter_map(|text| Some((text, action(&format!("guild {}: {text}", form.verb))?))).collect();
        for key in form.arguments.and_then(|shape| shape.map()).into_iter().flat_map(Map::keys) {
            // These are accepted only beside one other key, which the examples may not hit on.
            let is_paired = form.verb == Verb::SpecialKarama && ["take", "from", "take-spice"].contains(&key);
            assert!(is_paired || read.iter().any(|(text, _)| text.contains(key)), "`{}` never took `{key}`", form.verb);
        }
        assert!(!read.is_empty(), "`{}` was never read", form.verb);
        for (_, played) in read {
            let written = write::act(Faction::Guild, &played);
            assert_eq!(action(&written), Some(played), "{written}");
        }
    }
    assert!(action("harkonnen special-karama: {take: 2, from: guild}").is_some());
}

#[test]
fn a_karamas_bare_argument_is_that_of_the_purpose_that_it_fits() {
    let action = |text: &str| match read_step(text).map(|step| step.kind) {
        Some(StepKind::Act { action, .. }) => action,
        _ => panic!("`{text}` is no action"),
    };
    for (verb, bare, keyed) in [
        ("guild karama", "buy", "buy: true"),
        ("guild karama", "voice", "cancel: voice"),
        ("guild karama", "fremen", "ship: fremen"),
        ("emperor special-karama", "3", "forces: 3"),
        ("emperor special-karama", "bashar", "leader: bashar"),
        ("atreides special-karama", "fremen", "see: fremen"),
        ("guild special-karama", "fremen", "stop: fremen"),
        ("fremen special-karama", "the-great-flat", "worm: the-great-flat"),
        ("choam special-karama", "kulon", "sell: [kulon]"),
        ("richese special-karama", "[kulon]", "sell: [kulon]"),
        ("richese special-karama", "distrans", "buy: distrans"),
        ("guild special-karama", "distrans", "buy: distrans"),
    ] {
        assert_eq!(action(&format!("{verb}: {bare}")), action(&format!("{verb}: {{{keyed}}}")));
    }
}

/// Any text is a scenario that plays, or has mistakes that can be shown.
fn reads_without_panic(text: &str) {
    match scenario::parse(&TextFile::new("a.yaml", text), &SOURCES).valid() {
        Ok(scenario) => drop(player::play(&scenario, Settings::default(), |_| true)),
        Err(diagnostics) => {
            assert!(!diagnostics.is_empty(), "invalid for no reason:\n{text}");
            assert!(
                diagnostics.iter().all(|diagnostic| diagnostic.render(Level::ERROR).contains("a.yaml")),
                "{diagnostics:?}"
            );
        }
    }
}

const SCRAPS: &[&str] = &[
    "",
    " ",
    "\n",
    "\t",
    "\r",
    "- ",
    ": ",
    ", ",
    "[",
    "]",
    "{",
    "}",
    "{}",
    "[]",
    "&a ",
    "*a",
    "<<: ",
    "? ",
    "!t ",
    "|\n",
    "#",
    "\"",
    "'",
    "---\n",
    "~",
    ".",
    "@",
    "é",
    "\u{feff}",
    "\0",
    "-1",
    "256",
    "1e99",
    "none",
    "hidden",
    "guild",
    "elite",
    "branches:\n",
];

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_scenario_never_panics(edits in prop::collection::vec((any::<Index>(), 0..12usize, select(SCRAPS)), 1..4)) {
        let mut text = CLEAN.to_owned();
        for (at, length, scrap) in edits {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), scrap);
        }
        reads_without_panic(&text);
    }

    #[test]
    fn scraps_of_yaml_never_panic(scraps in prop::collection::vec(select(SCRAPS), 0..20)) {
        reads_without_panic(&scraps.concat());
    }

    #[test]
    fn any_text_can_be_written_as_a_title(title in "x.{0,20}x") {
        let file = TextFile::new("a.yaml", CLEAN.replace("Spellings", &write::text(&title)));
        prop_assert_eq!(scenario::parse(&file, &SOURCES).valid().unwrap().title, title);
    }
}
