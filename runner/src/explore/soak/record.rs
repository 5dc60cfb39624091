//! The record of a game, and its steps as a script would give them: only what happens, and where.

use dune_engine::{Action, Faction, Phase, Prompt, PromptKind, PromptName, Start};

use super::attempt::{Attempt, Fault};
use crate::{explore::bots::Play, run::checks::Subject};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub turn: u8,
    pub phase: Phase,
    pub prompt: Prompt,
}

impl Point {
    /// `None` once the game is over.
    pub fn of(game: &impl Subject) -> Option<Self> {
        Some(Self { turn: game.game().turn(), phase: game.game().phase(), prompt: game.prompt()? })
    }
}

/// An accepted action, or a window that went by.
#[derive(Clone, Debug)]
pub struct Step {
    pub at: Point,
    pub play: Play,
}

impl Step {
    /// Whether a scenario's idle play would do the same.
    pub fn is_idle(&self) -> bool {
        match self.play {
            Play::LetPass => true,
            Play::Act(_, Action::Done | Action::Pass) => self.at.prompt.name != PromptName::Nexus,
            Play::Act(..) => false,
        }
    }
}

/// The keys of an `until` that finds a point again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cue {
    pub turn: u8,
    pub phase: Phase,
    pub prompt: PromptName,
    pub faction: Option<Faction>,
}

impl Cue {
    pub fn of(at: Point, actor: Faction) -> Self {
        let asked = at.prompt.factions;
        let faction = if asked.contains(actor) { Some(actor) } else { asked.iter().next() };
        let faction = faction.filter(|_| at.prompt.kind() == PromptKind::Decision);
        Self { turn: at.turn, phase: at.phase, prompt: at.prompt.name, faction }
    }

    pub fn holds_at(self, at: Point) -> bool {
        (self.turn, self.phase, self.prompt) == (at.turn, at.phase, at.prompt.name)
            && self.faction.is_none_or(|faction| at.prompt.factions.contains(faction))
    }
}

/// An action: the idle steps that lead up to it, where it is played, and what it is.
pub type Deed<'a> = (&'a [Step], Point, Attempt);

/// Each step that is not idle; then the idle ones that are left.
pub fn deeds(steps: &[Step]) -> (Vec<Deed<'_>>, &[Step]) {
    let (mut deeds, mut from) = (Vec::new(), 0);
    for (index, step) in steps.iter().enumerate().filter(|(_, step)| !step.is_idle()) {
        if let Play::Act(faction, action) = &step.play {
            let attempt = Attempt { faction: *faction, action: action.clone(), offered: false };
            deeds.push((&steps[from..index], step.at, attempt));
            from = index + 1;
        }
    }
    (deeds, &steps[from..])
}

/// A game that shows a fault: after `steps` it stands `at` a point where the `culprit` brings the fault out.
#[derive(Clone, Debug)]
pub struct Finding {
    pub start: Start,
    pub steps: Vec<Step>,
    /// `None` if the game could not even begin.
    pub culprit: Option<(Point, Attempt)>,
    pub fault: Fault,
}
