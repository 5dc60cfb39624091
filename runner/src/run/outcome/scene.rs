//! A game as someone at the table would see it. [`scenes`](crate::run::scenes) makes these from a case's record.

use std::sync::Arc;

use dune_engine::{Action, Faction, Phase, Rule, Set};

use crate::{
    run::{
        engine::{GamePoint, ReportedEvent, ReportedRefusal},
        recorded_views::TableViews,
    },
    scenario::ScriptStep,
};

/// The number by which a [`SceneKeeper`](crate::run::scenes::SceneKeeper) knows some scenes that it has kept.
#[derive(Clone, Copy, Debug)]
pub struct KeptScenes(pub usize);

/// One picture of the table, with what led to it. A step has one scene of its own, after those of any consequences that
/// come before it.
#[derive(Clone, Debug)]
pub struct Scene {
    /// None for the start.
    pub step: Option<Arc<ScriptStep>>,
    pub kind: SceneKind,
    /// Where it happened.
    pub at: GamePoint,
    /// The point by whose turn and phase it goes: `at`, but for an attempt that is not shown where it was made.
    pub heading: GamePoint,
    /// Where its picture stands.
    pub reached: GamePoint,
    /// The phases that it passes through.
    pub phases: Vec<Phase>,
    /// Whether it tells of a copy of the game that the real one does not follow, as when a later step acts first. Its
    /// views are then not to be drawn, and its `heading` and `reached` are the real game's.
    pub is_look_ahead: bool,
    /// The answers of idle play.
    pub idled: Vec<(Faction, Action)>,
    pub events: Vec<ReportedEvent>,
    pub before: TableViews,
    pub after: TableViews,
}

#[derive(Clone, Debug)]
pub enum SceneKind {
    Start,
    /// Something happened that no step says.
    Consequence,
    /// Phases went by in which nothing changed.
    Lull,
    /// An action was accepted. It has yet to take effect if it `waits_for` the reaction of any faction.
    Action {
        faction: Faction,
        action: Action,
        waits_for: Set<Faction>,
    },
    /// Unless it `is_shown_there`, the action was tried at another prompt than the picture has come to.
    Refusal {
        faction: Faction,
        action: Action,
        refusal: ReportedRefusal,
        is_shown_there: bool,
    },
    /// An `expect`, with the rules that decide who sees its values.
    Check {
        rules: Vec<Rule>,
    },
    /// Where an `until` or a `skip` left the game.
    Arrival,
}

impl Scene {
    /// What is drawn, if `shown` was drawn before it. A look ahead changes nothing, so that time never runs backwards.
    pub fn picture<'a>(&'a self, shown: &'a TableViews) -> &'a TableViews {
        if self.is_look_ahead { shown } else { &self.after }
    }

    /// Whether it is the scene of its step, and not one on the way there.
    pub fn is_the_steps_own(&self) -> bool {
        !matches!(self.kind, SceneKind::Consequence | SceneKind::Lull)
    }
}
