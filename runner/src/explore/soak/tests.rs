use dune_engine::{Game, Mode};

use super::{attempt::SoakFault, *};
use crate::{
    explore::bots::BotGame,
    input::text::TextFile,
    run::{
        checks::{self, Check, planted_faults::*},
        outcome::{self, CaseVerdict},
        player::{self, Settings, TriedAction},
    },
    sources::Sources,
};

fn soak(games: u64, shard: &str) -> Soak {
    Soak { lineup: Lineup::new(None, None), games, seed: 1, shard: shard.parse().unwrap(), thorough: false }
}

fn run<G: GameUnderTest>(soak: &Soak, threads: usize) -> SoakResults {
    soak.run::<G>(NonZero::new(threads).unwrap(), |_| ())
}

fn play(text: &str, check: Option<player::StandingCheck>) -> CaseVerdict {
    let parsed = crate::scenario::parse(&TextFile::new("found.yaml", text), &Sources::built_in());
    let scenario = parsed.valid().unwrap_or_else(|diagnostics| panic!("{diagnostics:?}\n{text}"));
    player::play(&scenario, Settings { check, ..Settings::default() }, |_| true).unwrap().remove(0).verdict
}

/// The first fault of a small soak, and its scenario.
fn first_fault<G: GameUnderTest>() -> (SoakFault, String) {
    let six_players = Soak { lineup: Lineup::new(Some(6), Some(Mode::Advanced)), ..soak(3, "1/1") };
    let results = run::<G>(&six_players, 1);
    let failure = results.failures.first().expect("the planted fault is found");
    (failure.faulty.fault.clone(), failure.scenario::<G>(1))
}

/// The standing checks of a scenario, with the faulty engine in place of ours.
fn checked_on<G: GameUnderTest>(attempt: &TriedAction) -> Result<(), checks::Violation> {
    checks::apply(&mut G::wrap(attempt.before.clone()), attempt.faction, attempt.action).map(drop)
}

fn fault_of(verdict: CaseVerdict) -> outcome::Fault {
    let CaseVerdict::Failed(failure) = verdict else { panic!("the scenario does not reproduce the fault") };
    failure.fault.clone()
}

#[test]
fn shards_add_up_to_the_whole_on_any_number_of_threads() {
    let whole = run::<Game>(&soak(6, "1/1"), 2);
    let mut parts = SoakTally::default();
    for shard in ["1/4", "2/4", "3/4", "4/4"] {
        parts.add(&run::<Game>(&soak(6, shard), 1).tally);
    }
    assert_eq!((whole.tally.games, whole.failed()), (6, 0));
    assert_eq!(parts, whole.tally);
}

#[test]
fn every_roster_plays_both_games() {
    let lineup = Lineup::new(None, None);
    let bots = |number| {
        let start = Bots::new(&lineup, 1, number).start;
        (start.game, start.factions.iter().map(|(faction, _)| *faction).collect::<Vec<_>>())
    };
    // The ways to choose two to six of the ten factions, in each of the two games.
    let rosters = 2 * (45 + 120 + 210 + 252 + 210);
    assert_eq!((1..=rosters).map(bots).collect::<BTreeSet<_>>().len() as u64, rosters);
}

#[test]
fn a_bot_game_written_as_a_scenario_plays_to_the_same_end() {
    for number in 1..=6 {
        let text = script_of(&BotGame::play(&Lineup::new(None, None), 2, number).unwrap()).unwrap();
        let verdict = play(&text, None);
        assert!(matches!(verdict, CaseVerdict::Passed), "game {number}: {verdict:?}");
    }
}

#[test]
fn a_panic_is_shrunk_to_a_scenario_that_panics_only_on_the_faulty_engine() {
    let (fault, text) = first_fault::<PanicsAtBattle>();
    assert!(matches!(&fault, SoakFault::Panic(message) if message.contains("planted")), "{fault}");
    assert!(text.lines().count() < 40, "{text}");
    assert!(matches!(fault_of(play(&text, Some(checked_on::<PanicsAtBattle>))), outcome::Fault::EngineError(_)));
    assert!(matches!(play(&text, Some(checked_on::<Game>)), CaseVerdict::Passed));
}

#[test]
fn a_stall_is_a_failure_that_its_scenario_shows() {
    let (fault, text) = first_fault::<StallsAtRevival>();
    assert!(matches!(&fault, SoakFault::Violation(violation) if violation.check == Check::Progress), "{fault}");
    let shown = fault_of(play(&text, Some(checked_on::<StallsAtRevival>)));
    assert!(matches!(shown, outcome::Fault::Violation(violation) if violation.check == Check::Progress));
}

#[test]
fn a_phase_without_end_is_a_failure() {
    let (fault, _) = first_fault::<NeverEnds>();
    let stalled =
        |fault: &SoakFault| matches!(fault, SoakFault::Violation(violation) if violation.check == Check::Progress);
    assert!(fault == SoakFault::Endless || stalled(&fault), "{fault}");
}

#[test]
fn pieces_are_counted_after_every_step() {
    let results = run::<LosesACard>(&soak(3, "1/1"), 1);
    let [failure] = &results.failures[..] else { panic!("one cause is one failure") };
    assert_eq!((failure.game, failure.games), (1, 3));
    assert!(failure.faulty.steps.iter().all(|step| step.at.phase < dune_engine::Phase::Bidding));
}

#[test]
fn an_offer_that_is_refused_is_a_failure_that_its_scenario_shows() {
    let (fault, text) = first_fault::<OffersTooMuch>();
    assert!(matches!(fault, SoakFault::OfferRefused(_)), "{fault}");
    assert!(matches!(fault_of(play(&text, None)), outcome::Fault::Refused { .. }));
}

#[test]
fn an_action_accepted_out_of_turn_is_a_failure() {
    let (fault, text) = first_fault::<LetsAnyonePass>();
    assert_eq!(fault, SoakFault::IllegalAccepted);
    assert!(text.ends_with("pass:\n    refused: game.out-of-turn\n"), "{text}");
}

#[test]
fn a_stale_action_that_is_accepted_is_a_failure() {
    let (fault, _) = first_fault::<IgnoresPromptIds>();
    assert!(matches!(&fault, SoakFault::Violation(violation) if violation.check == Check::Refusal), "{fault}");
}
