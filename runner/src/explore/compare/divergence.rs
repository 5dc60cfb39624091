//! Where and how two engines part.

use dune_engine::Rule;

use super::views::ViewDifference;
use crate::{
    explore::bots::GameInput,
    run::engine::{EngineError, GamePoint, ReportedRefusal},
};

/// The first difference in one game.
#[derive(Clone, Debug)]
pub struct Divergence {
    /// The step's file and line, or the number of a bot's move.
    pub place: Option<String>,
    /// Where both stood, and what was played there. None if they part at the start.
    pub after: Option<(GamePoint, GameInput)>,
    pub kind: DivergenceKind,
    /// The rules that may have made the difference.
    pub suspects: Vec<Rule>,
}

/// Each pair is ours, then theirs.
#[derive(Clone, Debug)]
pub enum DivergenceKind {
    Answers([Option<ReportedRefusal>; 2]),
    Points([GamePoint; 2]),
    Views(Vec<ViewDifference>),
    OursBroke(EngineError),
    TheirsBroke(EngineError),
}

pub(super) type Compared<T = ()> = Result<T, Box<Divergence>>;

impl Divergence {
    pub fn new(kind: DivergenceKind) -> Divergence {
        Divergence { place: None, after: None, kind, suspects: Vec::new() }
    }

    pub(super) fn placed(mut self: Box<Self>, place: Option<String>) -> Box<Self> {
        self.place = place;
        self
    }
}
