//! A game under a script, and the small operations of which every step is made.

use std::{rc::Rc, sync::Arc};

use dune_engine::{Action, Faction, Phase, PromptKind, PromptName, Start, Viewer};

use super::{
    log::Log,
    settings::{Recording, Settings},
};
use crate::{
    run::{
        engine::{Broke, NotStarted, Position, Refused, Table, catch_engine_panic},
        outcome::{Deed, Fault, Moment, StepRecord, Trail},
        view::ViewTree,
    },
    scenario::Step,
};

pub(super) type Played<T = ()> = Result<T, Box<Fault>>;

/// A game under a script.
pub struct Player<'a> {
    pub(super) settings: Settings<'a>,
    pub(super) start: Rc<Start>,
    pub(super) table: Box<dyn Table>,
    pub(super) at: Position,
    /// After an `until`, nothing goes by for an `expect` or an any-time verb.
    pub(super) held: bool,
    /// Whether a Nexus has opened and not yet ended, though another prompt may have interrupted it.
    pub(super) in_nexus: bool,
    on_copy: bool,
    pub(super) inherited: bool,
    pub(super) log: Log,
    pub(super) trail: Trail,
}

impl<'a> Player<'a> {
    /// Starts the game. If `inherited`, what it applies does not count until [`Player::begin_own_steps`].
    ///
    /// # Errors
    /// The start is invalid, or the engine broke.
    pub fn start(settings: Settings<'a>, start: Start, inherited: bool) -> Result<Self, NotStarted> {
        let started = catch_engine_panic(|| {
            let table = settings.engine.start(&start)?;
            let at = table.position().map_err(NotStarted::Broke)?;
            let mut player = Player {
                settings,
                start: Rc::new(start),
                table,
                at,
                held: false,
                in_nexus: false,
                on_copy: false,
                inherited,
                log: Log::default(),
                trail: Trail::default(),
            };
            player.note(|| Deed::Started).and_then(|()| player.close(None)).map_err(NotStarted::Broke)?;
            Ok(player)
        });
        started.map_err(NotStarted::Broke)?
    }

    pub fn begin_own_steps(&mut self) {
        self.inherited = false;
    }

    /// The same game and trail, to be played on separately.
    ///
    /// # Errors
    /// The engine broke.
    pub fn fork(&self) -> Result<Self, Broke> {
        Ok(Player { on_copy: self.on_copy, trail: self.trail.clone(), ..self.copy()? })
    }

    /// The copy that an `expect` would read now.
    ///
    /// # Errors
    /// The engine broke.
    pub fn settled(&self) -> Result<Self, Broke> {
        let mut copy = self.copy()?;
        copy.settle()?;
        Ok(copy)
    }

    /// What goes by on the way to the copy that an `expect` would read now, if moments are recorded.
    ///
    /// # Errors
    /// The engine broke.
    pub fn moments_to_settle(&self) -> Result<Vec<Moment>, Broke> {
        Ok(self.settled()?.log.moments)
    }

    pub fn table(&self) -> &dyn Table {
        &*self.table
    }

    pub fn position(&self) -> Position {
        self.at
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// The public view, then each faction's in the order of the start.
    ///
    /// # Errors
    /// The engine broke.
    pub fn views(&self) -> Result<Vec<(Viewer, ViewTree)>, Broke> {
        let viewers =
            [Viewer::Public].into_iter().chain(self.start.factions.iter().map(|&(faction, _)| faction.into()));
        viewers.map(|viewer| Ok((viewer, self.table.view(viewer)?))).collect()
    }

    pub(super) fn views_if(&self, recording: Recording) -> Result<Vec<(Viewer, ViewTree)>, Broke> {
        if self.settings.recording >= recording { self.views() } else { Ok(Vec::new()) }
    }

    pub(super) fn copy(&self) -> Result<Self, Broke> {
        let (table, start) = (catch_engine_panic(|| self.table.copy())??, self.start.clone());
        Ok(Player { table, start, on_copy: true, log: Log::default(), trail: Trail::default(), ..*self })
    }

    /// Takes in what the engine just did.
    fn note(&mut self, what: impl FnOnce() -> Deed) -> Result<(), Broke> {
        let events = self.table.take_events();
        self.log.take_in(&events);
        if self.settings.recording > Recording::Off {
            let views = self.views_if(Recording::MomentViews)?;
            self.log.moments.push(Moment { at: self.at, what: what(), on_copy: self.on_copy, events, views });
        }
        self.at = self.table.position()?;
        let at_nexus = self.at.prompt.is_some_and(|prompt| prompt.name == PromptName::Nexus);
        self.in_nexus = at_nexus || (self.in_nexus && self.at.phase == Phase::SpiceBlow);
        Ok(())
    }

    /// Ends a step, or the start: its log joins the trail.
    pub(super) fn close(&mut self, step: Option<&Step>) -> Result<(), Broke> {
        let log = std::mem::take(&mut self.log);
        self.trail.questions.extend(log.questions);
        if !self.inherited {
            self.trail.applied.extend(&log.applied);
        }
        if self.settings.recording > Recording::Off {
            let (after, views) = match log.settled {
                Some(settled) => settled,
                None => (self.at, self.views_if(Recording::StepViews)?),
            };
            let (moments, applied) = (log.moments, log.applied.into_iter().collect());
            self.trail.record.push(Arc::new(StepRecord { step: step.cloned(), moments, applied, after, views }));
        }
        Ok(())
    }

    /// Whether this action, if accepted, is the last `done` of a Nexus.
    pub(super) fn ends_nexus(&self, action: &Action) -> bool {
        *action == Action::Done
            && self.at.prompt.is_some_and(|prompt| prompt.name == PromptName::Nexus && prompt.factions.len() == 1)
    }

    pub(super) fn apply(
        &mut self,
        faction: Faction,
        action: &Action,
        deed: fn(Faction, Action) -> Deed,
    ) -> Result<Option<Refused>, Broke> {
        self.log.count_prompt()?;
        let refusal = self.table.apply(faction, action)?;
        match &refusal {
            None => {
                self.in_nexus &= !self.ends_nexus(action);
                self.note(|| deed(faction, action.clone()))?;
            }
            Some(refusal) => {
                self.log.questions.extend(&refusal.questions);
                self.note(|| Deed::Refused(faction, action.clone(), refusal.clone()))?;
            }
        }
        Ok(refusal)
    }

    /// Lets the open window or phase start go by, outside any step.
    ///
    /// # Errors
    /// The engine broke.
    pub fn let_pass(&mut self) -> Result<(), Broke> {
        self.log.count_prompt()?;
        self.table.let_pass()?;
        self.note(|| Deed::WentBy)
    }

    pub(super) fn is_settled(&self) -> bool {
        self.held || self.at.kind() != Some(PromptKind::Window)
    }

    /// Lets open windows go by, up to the next decision or phase start.
    pub(super) fn settle(&mut self) -> Result<(), Broke> {
        while !self.is_settled() {
            self.let_pass()?;
        }
        Ok(())
    }

    /// Lets windows and phase starts go by up to a prompt that is `wanted`, a decision or the turn's last prompt.
    pub(super) fn seek(&mut self, wanted: impl Fn(&dune_engine::Prompt) -> bool) -> Result<(), Broke> {
        while self.at.prompt.is_some_and(|prompt| !wanted(&prompt) && prompt.kind() != PromptKind::Decision) {
            if self.at.phase == Phase::Mentat {
                let mut ahead = self.table.copy()?;
                ahead.let_pass()?;
                if ahead.position()?.turn != self.at.turn {
                    break;
                }
            }
            self.let_pass()?;
        }
        Ok(())
    }
}

impl From<Broke> for Box<Fault> {
    fn from(broke: Broke) -> Self {
        Box::new(broke.into())
    }
}
