//! An engine that panics or stalls fails its own case, and the cases after it are still played.

use dune_engine::{Action, Choice, Draw, Faction, Rule, Start, Viewer};
use dune_rules::{
    input::text::TextFile,
    report::{failure, style::unpainted},
    run::{
        engine::{Engine, EngineError, GamePoint, NotStarted, OwnEngine, ReportedEvent, ReportedRefusal, RunningGame},
        outcome::CaseVerdict,
        player::{self, Settings},
        view::ViewTree,
    },
    scenario,
    sources::Sources,
};

use crate::support::passing;

/// Our engine, except that it panics at a bid and lets no window go by after a bribe.
struct MisbehavingEngine;

struct MisbehavingGame {
    sound: Box<dyn RunningGame>,
    stalled: bool,
}

impl Engine for MisbehavingEngine {
    fn start(&self, start: &Start) -> Result<Box<dyn RunningGame>, NotStarted> {
        Ok(Box::new(MisbehavingGame { sound: OwnEngine.start(start)?, stalled: false }))
    }
}

impl RunningGame for MisbehavingGame {
    fn apply(&mut self, faction: Faction, action: &Action) -> Result<Option<ReportedRefusal>, EngineError> {
        assert!(!matches!(action, Action::Bid(_)), "a planted panic");
        self.stalled |= matches!(action, Action::Bribe { .. });
        self.sound.apply(faction, action)
    }

    fn let_pass(&mut self) -> Result<(), EngineError> {
        if self.stalled { Ok(()) } else { self.sound.let_pass() }
    }

    fn copy(&self) -> Result<Box<dyn RunningGame>, EngineError> {
        Ok(Box::new(MisbehavingGame { sound: self.sound.copy()?, ..*self }))
    }

    fn point(&self) -> Result<GamePoint, EngineError> {
        self.sound.point()
    }

    fn view(&self, viewer: Viewer) -> Result<ViewTree, EngineError> {
        self.sound.view(viewer)
    }

    fn view_rules(&self, viewer: Viewer) -> Result<Vec<(String, Rule)>, EngineError> {
        self.sound.view_rules(viewer)
    }

    fn options(&self, faction: Faction) -> Result<Vec<Choice>, EngineError> {
        self.sound.options(faction)
    }

    fn take_events(&mut self) -> Vec<ReportedEvent> {
        self.sound.take_events()
    }

    fn misdeal(&self) -> Option<Draw> {
        self.sound.misdeal()
    }
}

#[test]
fn a_panic_or_a_stall_fails_one_case() {
    let branches = "branches:
  panics: [{guild bid: 1, known-failure: No excuse for a crash}, expect: {public: {turn: 1}}]
  stalls: [guild bribe: {to: atreides, spice: 1}, until: revival, expect: {public: {turn: 1}}]
  sound: [until: revival, expect: {public: {turn: 1}}]
";
    let sources = Sources::built_in();
    let scenario = scenario::parse(&TextFile::new("a.yaml", passing() + branches), &sources).valid().unwrap();
    let outcomes =
        player::play(&scenario, Settings { engine: &MisbehavingEngine, ..Settings::default() }, |_| true).unwrap();
    let account = |index: usize| match &outcomes[index].verdict {
        CaseVerdict::Failed(failure) => unpainted(&failure::describe(&scenario, &outcomes[index], failure, &sources)),
        other => panic!("{other:?}"),
    };
    for text in ["a.yaml:7, step 1", "the engine broke", "a planted panic", "faulty_engines.rs"] {
        assert!(account(0).contains(text), "{}", account(0));
    }
    assert!(account(1).contains("stalled"), "{}", account(1));
    assert!(matches!(outcomes[2].verdict, CaseVerdict::Passed));
}
