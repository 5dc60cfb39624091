//! Where and how two engines part.

use dune_engine::Rule;

use super::views::Unlike;
use crate::{
    explore::bots::Play,
    run::engine::{Broke, Position, Refused},
};

/// The first difference in one game.
#[derive(Clone, Debug)]
pub struct Parting {
    /// The step's file and line, or the number of a bot's move.
    pub place: Option<String>,
    /// Where both stood, and what was played there. None if they part at the start.
    pub after: Option<(Position, Play)>,
    pub how: How,
    /// The rules that may have made the difference.
    pub suspects: Vec<Rule>,
}

/// Each pair is ours, then theirs.
#[derive(Clone, Debug)]
pub enum How {
    Verdicts([Option<Refused>; 2]),
    Positions([Position; 2]),
    Views(Vec<Unlike>),
    OursBroke(Broke),
    TheirsBroke(Broke),
}

pub(super) type Compared<T = ()> = Result<T, Box<Parting>>;

impl Parting {
    pub fn new(how: How) -> Parting {
        Parting { place: None, after: None, how, suspects: Vec::new() }
    }

    pub(super) fn placed(mut self: Box<Self>, place: Option<String>) -> Box<Self> {
        self.place = place;
        self
    }
}
