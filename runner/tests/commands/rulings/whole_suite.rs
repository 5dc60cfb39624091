//! What holds of `scenarios/` under other rulings.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use dune_engine::{Question, Ruling};
use dune_rules::{
    run::{
        differs,
        outcome::{CaseOutcome, CaseVerdict},
        player::{Settings, play},
        suite::discover,
    },
    scenario::{
        self, Scenario,
        rulings::{self, Departure, Preset, RulingSet},
    },
    sources::Sources,
};

use crate::support::workspace;

static SOURCES: LazyLock<Sources> = LazyLock::new(Sources::built_in);
static FILES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| discover(&[workspace().join("scenarios")]).files);

fn load(path: &Path) -> Scenario {
    scenario::load(path, &SOURCES).valid().unwrap_or_else(|_| panic!("{} is not valid", path.display()))
}

/// Every so-manyth file of the suite, from the one at `first`.
fn sample(first: usize, every: usize) -> impl Iterator<Item = Scenario> {
    FILES.iter().skip(first).step_by(every).map(|path| load(path))
}

/// Whether the case was played to its end as written. What its file cites is left aside.
fn plays_through(outcome: &CaseOutcome) -> bool {
    outcome.verdict.failure().is_none_or(|failure| failure.step.is_none() && !failure.fault.is_a_defect())
}

fn is_built(ruling: &Ruling) -> bool {
    SOURCES.why_unbuilt(*ruling).is_none()
}

#[test]
fn each_option_has_a_scenario_that_passes_under_it_and_under_no_other() {
    let mut wrong = Vec::new();
    for ruling in Ruling::ALL.iter().copied().filter(is_built) {
        let question = ruling.question();
        let path = SOURCES.option(ruling).unwrap().shown_by.as_ref().unwrap_or_else(|| panic!("{ruling} has none"));
        let mut scenario = load(&workspace().join("scenarios").join(path));
        let games = scenario.opening.games.iter().copied();
        let games =
            Vec::from_iter(games.filter(|&game| rulings::played(&scenario.start(game), question) == Some(ruling)));
        for option in question.rulings().filter(is_built) {
            scenario.opening.start.rulings.retain(|own| own.question() != question);
            scenario.opening.start.rulings.push(option);
            let outcomes = play(&scenario, Settings::quiet(), |case| games.contains(&case.game)).unwrap();
            if outcomes.is_empty() || outcomes.iter().all(plays_through) != (option == ruling) {
                wrong.push(format!("{path}, for {ruling}, under {option}"));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn at_most_a_fifth_of_the_cases_are_provisional() {
    let (mut cases, mut provisional) = (0, 0);
    for scenario in sample(0, 1) {
        for outcome in play(&scenario, Settings { replays: true, ..Settings::quiet() }, |_| true).unwrap() {
            cases += 1;
            provisional += usize::from(!outcome.provisional.is_empty());
        }
    }
    assert!(provisional > 0 && provisional * 5 <= cases, "{provisional} of {cases}");
}

/// The runner replays from a question's first reading, and only while the game has parted from the real one.
#[test]
fn the_runners_replays_find_what_whole_replays_do() {
    let mut marked = 0;
    for scenario in sample(0, 40) {
        for outcome in play(&scenario, Settings { replays: true, ..Settings::quiet() }, |_| true).unwrap() {
            let (case, start) = (outcome.case, scenario.start(outcome.case.game));
            let others = |question: Question| {
                let played = rulings::played(&start, question);
                let others =
                    question.rulings().filter(is_built).filter(move |&it| played.is_some_and(|played| played != it));
                others.map(|ruling| Departure { game: case.game, ruling, is_fixed: false })
            };
            let is_changed_by = |rulings: &[Departure]| {
                !play(&scenario, Settings { rulings, ..Settings::quiet() }, |it| it == case)
                    .unwrap()
                    .iter()
                    .all(plays_through)
            };
            let (read, unread): (Vec<_>, Vec<_>) =
                Question::ALL.iter().partition(|&&it| outcome.history.read.contains(it));
            let changing = read.into_iter().filter(|&question| others(question).any(|other| is_changed_by(&[other])));
            let has_unbuilt = |question: &Question| !question.rulings().all(|it| is_built(&it));
            let untested = outcome.history.assumed.iter().copied().filter(has_unbuilt);
            let changing = changing.chain(untested.filter(|question| !rulings::rules_on(&start, *question)));
            assert_eq!(outcome.provisional, BTreeSet::from_iter(changing), "{}", scenario.case_name(case));
            let all_unread = Vec::from_iter(unread.into_iter().filter_map(|question| others(question).next()));
            assert!(!is_changed_by(&all_unread), "{}", scenario.case_name(case));
            marked += outcome.provisional.len();
        }
    }
    assert!(marked > 10, "{marked}");
}

/// Each preset has a sample of its own, with the standing checks.
#[test]
fn no_case_fails_under_a_preset() {
    let mut differing = 0;
    for (first, preset) in Preset::ALL.into_iter().enumerate() {
        let rulings = &RulingSet::of_preset(preset, &SOURCES).departures();
        let settings = Settings { rulings, replays: false, ..Settings::default() };
        for scenario in sample(first, 40) {
            let mut outcomes = play(&scenario, settings, |_| true).unwrap();
            differs::judge(&scenario, settings, &mut outcomes);
            for outcome in outcomes {
                assert!(!outcome.verdict.is_failed(), "{} under {}", scenario.case_name(outcome.case), preset.id());
                differing += usize::from(matches!(outcome.verdict, CaseVerdict::Differs { .. }));
            }
        }
    }
    assert!(differing > 0);
}
