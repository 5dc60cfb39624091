//! The traits through which the runner uses any engine, and their implementation for our own.

use std::fmt;

use dune_engine::{
    Action, Audience, Choice, Draw, Faction, Game, Happening, Phase, Prompt, PromptKind, PromptName, Question, Refusal,
    Rule, Set, Start, Viewer,
};

use super::view::ViewTree;
use crate::{
    input::{panics::catch_panic, text::joined},
    scenario::{Case, Scenario, rulings::Departure, view::ViewPath},
};

/// Something that can start games. One is shared by all threads of a run.
pub trait Engine: Sync {
    /// # Errors
    /// The start is no game that this engine can play, or the engine broke.
    fn start(&self, start: &Start) -> Result<Box<dyn RunningGame>, NotStarted>;

    /// Whether its refusals and events name rules. If not, any refusal satisfies a `refused` step, and citations are
    /// not checked.
    fn names_rules(&self) -> bool {
        true
    }

    /// Whether it is the engine that is built into the command.
    fn is_built_in(&self) -> bool {
        false
    }

    /// For each of the cases, what it needs at a table with these rulings and this engine lacks. Such a case is skipped.
    fn lacks(&self, _scenario: &Scenario, _rulings: &[Departure], cases: &[Case]) -> Vec<Option<String>> {
        vec![None; cases.len()]
    }
}

/// One game in progress. Every call may find that the engine broke.
pub trait RunningGame {
    /// An independent copy of the game in the same state. An engine may make it by replaying this game.
    fn copy(&self) -> Result<Box<dyn RunningGame>, EngineError>;

    fn point(&self) -> Result<GamePoint, EngineError>;

    /// Plays the action at the present prompt, or answers with why it was refused.
    fn apply(&mut self, faction: Faction, action: &Action) -> Result<Option<ReportedRefusal>, EngineError>;

    /// Lets the open window or phase start go by.
    fn let_pass(&mut self) -> Result<(), EngineError>;

    fn view(&self, viewer: Viewer) -> Result<ViewTree, EngineError>;

    /// A view that has at least these paths. It may lack others, where that saves time.
    ///
    /// # Errors
    /// The engine broke.
    fn view_with(&self, viewer: Viewer, _paths: &[&ViewPath]) -> Result<ViewTree, EngineError> {
        self.view(viewer)
    }

    /// The rules that decide what this viewer sees, each with the dotted path that it decides.
    fn view_rules(&self, viewer: Viewer) -> Result<Vec<(String, Rule)>, EngineError>;

    /// What the faction could do now, to be listed in a failure report. An engine may return an empty list.
    fn options(&self, faction: Faction) -> Result<Vec<Choice>, EngineError>;

    /// What has happened since this was last called.
    fn take_events(&mut self) -> Vec<ReportedEvent>;

    /// The first outcome that the deal named and that was not there to be drawn.
    fn misdeal(&self) -> Option<Draw>;

    /// The open questions whose ruling it has read since this was last called. Only our own engine tells.
    fn take_questions_read(&mut self) -> Set<Question> {
        Set::default()
    }

    /// The underlying `Game`, if this is our own engine running in this process.
    fn own_game(&self) -> Option<&Game> {
        None
    }
}

/// Why an engine did not serve a request.
#[derive(Clone, Debug)]
pub enum EngineError {
    /// It crashed, hung or gave an answer that could not be understood.
    Broke(String),
    /// It cannot be told this, for the reason given. That is no fault of its rules.
    Unsupported(String),
}

impl fmt::Display for EngineError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (EngineError::Broke(account) | EngineError::Unsupported(account)) = self;
        f.write_str(account)
    }
}

/// Runs `work`, which calls an engine. A game that it was changing when it panicked must not be used again.
///
/// # Errors
/// It panicked.
pub fn catch_engine_panic<T>(work: impl FnOnce() -> T) -> Result<T, EngineError> {
    catch_panic(work).map_err(|panic| EngineError::Broke(panic.0))
}

#[derive(Clone, Debug)]
pub enum NotStarted {
    /// The file is invalid at this key of `start`.
    Invalid {
        key: String,
        reason: String,
    },
    EngineError(EngineError),
}

impl From<NotStarted> for EngineError {
    fn from(error: NotStarted) -> EngineError {
        match error {
            NotStarted::Invalid { reason, .. } => EngineError::Broke(reason),
            NotStarted::EngineError(error) => error,
        }
    }
}

/// One step of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameInput {
    /// A faction acts at the present prompt.
    Act(Faction, Action),
    /// The open window or phase start goes by.
    LetPass,
}

impl GameInput {
    /// Plays this step on `game`.
    pub fn on(&self, game: &mut Game) -> Result<(), Refusal> {
        match self {
            Self::Act(faction, action) => game.apply(*faction, action),
            Self::LetPass => game.let_pass(),
        }
    }

    /// Plays this step on any engine, and answers with why it was refused, if it was.
    ///
    /// # Errors
    /// The engine did not serve it.
    pub fn tell(&self, game: &mut impl RunningGame) -> Result<Option<ReportedRefusal>, EngineError> {
        match self {
            Self::Act(faction, action) => game.apply(*faction, action),
            Self::LetPass => game.let_pass().map(|()| None),
        }
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GamePoint {
    pub turn: u8,
    pub phase: Phase,
    /// None once the game is over.
    pub prompt: Option<Prompt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReportedEvent {
    pub what: Happening,
    pub audience: Audience,
}

/// Why an engine refused an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportedRefusal {
    /// The rules that forbid the action, the most specific first. Empty from an engine that names no rules.
    pub rules: Vec<Rule>,
    pub questions: Vec<Question>,
    pub reason: String,
}

impl From<Refusal> for ReportedRefusal {
    fn from(refusal: Refusal) -> ReportedRefusal {
        ReportedRefusal {
            rules: refusal.rules().collect(),
            questions: refusal.questions().collect(),
            reason: refusal.to_string(),
        }
    }
}

impl GamePoint {
    pub fn of(game: &Game) -> GamePoint {
        GamePoint { turn: game.turn(), phase: game.phase(), prompt: game.prompt() }
    }

    /// Whether it is a window in which something that has been declared may yet be stopped.
    pub fn holds_back(&self) -> bool {
        use PromptName::{Baliset, Cancel, KullWahad, SemutaDrug, StopRevival, StopShipment};
        matches!(self.prompt_name(), Some(Cancel(_) | StopShipment | StopRevival | Baliset | KullWahad | SemutaDrug))
    }

    pub fn kind(&self) -> Option<PromptKind> {
        self.prompt.map(|prompt| prompt.kind())
    }

    pub fn prompt_name(&self) -> Option<PromptName> {
        self.prompt.map(|prompt| prompt.name)
    }

    /// Whether this lies in an earlier phase or turn than `other`.
    pub fn is_before(&self, other: &GamePoint) -> bool {
        (self.turn, self.phase) < (other.turn, other.phase)
    }
}

/// Where the game stands and what it waits for, in words.
impl fmt::Display for GamePoint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(prompt) = self.prompt else { return write!(f, "turn {}: the game is over", self.turn) };
        match self.turn {
            0 => write!(f, "set-up, {}: ", self.phase)?,
            turn => write!(f, "turn {turn}, {}: ", self.phase)?,
        }
        let factions = joined(prompt.factions, ", ");
        match prompt.kind() {
            PromptKind::Decision => write!(f, "waiting for {factions} at `{}`", prompt.name),
            PromptKind::Window => write!(f, "the window `{}` is open to {factions}", prompt.name),
            _ => f.write_str("the phase is about to start"),
        }
    }
}

/// The engine that is built into the command.
pub struct OwnEngine;

impl Engine for OwnEngine {
    fn start(&self, start: &Start) -> Result<Box<dyn RunningGame>, NotStarted> {
        match Game::new(start) {
            Ok(game) => Ok(Box::new(game)),
            Err(error) => Err(NotStarted::Invalid { key: error.key.into(), reason: error.reason }),
        }
    }

    fn is_built_in(&self) -> bool {
        true
    }
}

impl RunningGame for Game {
    fn copy(&self) -> Result<Box<dyn RunningGame>, EngineError> {
        Ok(Box::new(self.clone()))
    }

    fn point(&self) -> Result<GamePoint, EngineError> {
        Ok(GamePoint::of(self))
    }

    fn apply(&mut self, faction: Faction, action: &Action) -> Result<Option<ReportedRefusal>, EngineError> {
        Ok(Game::apply(self, faction, action).err().map(ReportedRefusal::from))
    }

    fn let_pass(&mut self) -> Result<(), EngineError> {
        Game::let_pass(self).map_err(|refusal| EngineError::Broke(format!("a window could not go by: {refusal}")))
    }

    fn view(&self, viewer: Viewer) -> Result<ViewTree, EngineError> {
        Ok(ViewTree::from(&Game::view(self, viewer)))
    }

    fn view_with(&self, viewer: Viewer, paths: &[&ViewPath]) -> Result<ViewTree, EngineError> {
        Ok(ViewTree(self.view_at(viewer, paths.iter().map(|path| &path.0[..]))))
    }

    fn view_rules(&self, viewer: Viewer) -> Result<Vec<(String, Rule)>, EngineError> {
        Ok(Game::view_rules(self, viewer))
    }

    fn options(&self, faction: Faction) -> Result<Vec<Choice>, EngineError> {
        Ok(Game::options(self, faction))
    }

    fn take_events(&mut self) -> Vec<ReportedEvent> {
        Game::take_events(self)
            .into_iter()
            .map(|event| ReportedEvent { what: event.what, audience: event.audience })
            .collect()
    }

    fn misdeal(&self) -> Option<Draw> {
        Game::misdeal(self)
    }

    fn take_questions_read(&mut self) -> Set<Question> {
        Game::take_questions_read(self)
    }

    fn own_game(&self) -> Option<&Game> {
        Some(self)
    }
}
